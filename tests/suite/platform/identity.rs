//! Whose tokens a service takes.

use std::sync::{Arc, Mutex};

use axum::routing::get;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use lectern_api::client::Connection;
use lectern_api::kb::{Addition, EditRequest};
use lectern_testkit::{Stack, eventually};
use serde_json::{Value, json};
use tonic::Code;

use super::{SERVE_KB, get_default, on_new_database};

async fn answer(address: &str, token: &str) -> Code {
    let called = get_default(&Connection::new(address, token).unwrap()).await;
    called.map_or_else(|status| status.code(), |()| Code::Ok)
}

#[tokio::test]
async fn every_named_key_is_trusted_and_no_other() {
    let (lectern, _database) = on_new_database().await;
    let mut tokens = vec![lectern.run(&["token"]).await.ok()];
    for key in ["old", "new", "other"] {
        lectern.write(&format!("{key}.json"), lectern.run(&["token", "--new-key", key]).await.ok());
        tokens.push(lectern.run(&["token", "--key", key]).await.ok());
    }
    let (_kb, address) = lectern.with("LECTERN_KEYS", "old.json,new.json").start(SERVE_KB).await;
    for (token, expected) in
        tokens.iter().zip([Code::Unauthenticated, Code::Ok, Code::Ok, Code::Unauthenticated])
    {
        assert_eq!(answer(&address, token).await, expected);
    }
    lectern.run(&["token", "--new-key", "old"]).await.fails_with(&["does not exist"]);
    lectern.with("LECTERN_KEYS", "old").run(SERVE_KB).await.fails_with(&["cannot use the keys in old"]);
}

#[tokio::test]
async fn a_service_with_no_keys_named_stays_on_loopback() {
    let (lectern, _database) = on_new_database().await;
    lectern.run(&["serve", "kb", "--listen", "0.0.0.0:0"]).await.fails_with(&["LECTERN_KEYS"]);
}

/// A provider's P-256 key.
struct Key(rcgen::KeyPair);

impl Key {
    fn new() -> Self {
        Self(rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256).unwrap())
    }

    fn published(&self) -> Value {
        let (x, y) = self.0.public_key_raw()[1..].split_at(32);
        let [x, y] = [x, y].map(|half| URL_SAFE_NO_PAD.encode(half));
        json!({"keys": [{"kty": "of-the-future"}, {"kty": "EC", "crv": "P-256", "x": x, "y": y}]})
    }

    fn sign(&self, changes: Value) -> String {
        let mut claims = json!({
            "iss": "https://id.example", "aud": ["other", "lectern"], "sub": "someone", "exp": u32::MAX,
            "groups": ["staff", "lectern:default:read", "lectern:default:write"],
        });
        claims.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let key = EncodingKey::from_ec_der(self.0.serialized_der());
        jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &key).unwrap()
    }
}

#[tokio::test]
async fn a_providers_tokens_are_taken_as_its_keys_change_and_never_as_a_services() {
    let (first, second) = (Key::new(), Key::new());
    let published = Arc::new(Mutex::new(first.published()));
    let (listener, shown) = (tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap(), published.clone());
    let (lectern, _database) = on_new_database().await;
    let lectern = lectern.with("LECTERN_JWKS_URL", format!("http://{}/keys", listener.local_addr().unwrap()));
    let routes = axum::Router::new().route("/keys", get(async move || shown.lock().unwrap().to_string()));
    tokio::spawn(axum::serve(listener, routes).into_future());
    lectern.run(SERVE_KB).await.fails_with(&["LECTERN_ISSUER"]);
    let lectern = lectern.with("LECTERN_ISSUER", "https://id.example").with("LECTERN_SUBJECT_CLAIM", "upn");
    let (_kb, address) = lectern.start(SERVE_KB).await;

    for (changes, expected) in [
        (json!({}), Code::Ok),
        (json!({"groups": null, "roles": ["lectern:*:read"]}), Code::Ok),
        // Keycloak's groups, realm roles and client roles, and then Auth0's permissions and custom claims.
        (json!({"groups": ["/lectern:default:read"]}), Code::Ok),
        (json!({"groups": null, "realm_access": {"roles": ["lectern:default:read"]}}), Code::Ok),
        (
            json!({"groups": null, "resource_access": {"lectern": {"roles": ["lectern:default:read"]}}}),
            Code::Ok,
        ),
        (json!({"groups": null, "permissions": ["lectern:default:read"]}), Code::Ok),
        (json!({"groups": null, "https://example.org/roles": ["lectern:default:read"]}), Code::Ok),
        (
            json!({"groups": null, "resource_access": {"other": {"roles": ["lectern:default:read"]}}}),
            Code::PermissionDenied,
        ),
        (json!({"groups": ["/staff/lectern:default:read"]}), Code::PermissionDenied),
        (json!({"groups": ["lectern:elsewhere:admin"]}), Code::PermissionDenied),
        (json!({"iss": "https://other.example"}), Code::Unauthenticated),
        (json!({"aud": "other"}), Code::Unauthenticated),
        (json!({"exp": 1}), Code::Unauthenticated),
        (json!({"nbf": u32::MAX}), Code::Unauthenticated),
        (json!({"sub": ""}), Code::Unauthenticated),
    ] {
        assert_eq!(answer(&address, &first.sign(changes.clone())).await, expected, "{changes}");
    }
    let mut kb = Connection::new(&address, &first.sign(json!({"delegate": true}))).unwrap().kb();
    let line = "[(genl person thing) DefaultContext]".into();
    let add = vec![Addition { line, citation: None, actor: "another".into(), ..Default::default() }];
    let refusal = kb.edit(EditRequest { add, ..Stack::adding("") }).await.unwrap_err();
    assert_eq!(refusal.code(), Code::PermissionDenied);

    // Entra's `sub` means nothing to a person.
    let token =
        first.sign(json!({"groups": null, "roles": ["lectern:default:admin"], "upn": "staff@example.org"}));
    let entra = lectern.with("LECTERN_SERVER", &address).with("LECTERN_TOKEN", token);
    entra.write("a.kb", "[(genl person thing) DefaultContext]");
    entra.run(&["load", "a.kb"]).await.ok();
    assert!(entra.run(&["export"]).await.ok().contains("staff@example.org"));
    let unchecked = format!("{}.e30.c2ln", URL_SAFE_NO_PAD.encode(r#"{"alg":"ES512"}"#));
    entra.with("LECTERN_TOKEN", unchecked).run(&["export"]).await.fails_with(&["ES512", "ES256"]);

    let [old, new] = [&first, &second].map(|key| key.sign(json!({})));
    assert_eq!(answer(&address, &new).await, Code::Unauthenticated);
    *published.lock().unwrap() = second.published();
    eventually("the new key was fetched", async || answer(&address, &new).await == Code::Ok).await;
    assert_eq!(answer(&address, &old).await, Code::Unauthenticated);
}

#[tokio::test]
async fn a_providers_keys_are_read_up_to_a_mebibyte() {
    let (key, (lectern, _database)) = (Key::new(), on_new_database().await);
    for (bytes, expected) in [(1 << 20, Code::Ok), ((1 << 20) + 1, Code::Unavailable)] {
        let published = key.published().to_string();
        let padded = " ".repeat(bytes - published.len()) + &published;
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let lectern =
            lectern.with("LECTERN_JWKS_URL", format!("http://{}/keys", listener.local_addr().unwrap()));
        let routes = axum::Router::new().route("/keys", get(async move || padded.clone()));
        tokio::spawn(axum::serve(listener, routes).into_future());
        let (_kb, address) = lectern.with("LECTERN_ISSUER", "https://id.example").start(SERVE_KB).await;
        assert_eq!(answer(&address, &key.sign(json!({}))).await, expected);
    }
}
