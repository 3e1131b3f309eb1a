//! TLS between the services, and to Postgres.

use lectern_testkit::{Authority, Lectern, OwnPostgres};

use super::{SERVE_KB, on_new_database};
use crate::LECTERN;

fn showing(lectern: &Lectern, folder: &str) -> Lectern {
    lectern
        .with("LECTERN_TLS_CERT", format!("{folder}/tls.crt"))
        .with("LECTERN_TLS_KEY", format!("{folder}/tls.key"))
}

#[tokio::test]
async fn mutual_tls_needs_each_side_to_trust_the_other() {
    let (lectern, _database) = on_new_database().await;
    Authority::default().issue(&lectern.folder().join("own"), &["127.0.0.1"]);
    Authority::default().issue(&lectern.folder().join("foreign"), &["127.0.0.1"]);
    let (_kb, address) =
        showing(&lectern, "own").with("LECTERN_TLS_CLIENT_CA", "own/ca.crt").start(SERVE_KB).await;
    let anonymous = lectern.with("LECTERN_SERVER", &address).with("LECTERN_TLS_CA", "own/ca.crt");
    let known = showing(&anonymous, "own");
    known.run(&["context"]).await.ok();
    for (client, cause) in [
        (showing(&anonymous, "foreign"), "LECTERN_TLS_CERT"),
        (anonymous.clone(), "LECTERN_TLS_CERT"),
        (known.with("LECTERN_TLS_CA", "foreign/ca.crt"), "UnknownIssuer"),
        (known.with("LECTERN_SERVER", address.replace("127.0.0.1", "localhost")), "not valid for name"),
        (known.with("LECTERN_SERVER", address.replace("https", "http")), "https"),
    ] {
        client.run(&["context"]).await.fails_with(&[cause]);
    }
}

#[tokio::test]
async fn postgres_is_verified_as_far_as_sslmode_asks() {
    let (lectern, authority) = (Lectern::new(LECTERN), Authority::default());
    authority.issue(lectern.folder(), &["client"]);
    Authority::default().issue(&lectern.folder().join("foreign"), &["localhost"]);
    let postgres = OwnPostgres::with_tls(&authority).await;
    let migrate = async |host: &str, settings: &str| {
        let url = format!("postgres://postgres@{host}:{}/postgres?{settings}", postgres.port);
        let url = url.replace("OWN", "sslcert=tls.crt&sslkey=tls.key");
        lectern.with("LECTERN_DATABASE_URL", url).run(&["migrate"]).await
    };
    migrate("localhost", "OWN&sslmode=verify-full&sslrootcert=ca.crt").await.ok();
    migrate("127.0.0.1", "OWN&sslmode=verify-ca&sslrootcert=ca.crt").await.ok();
    migrate("127.0.0.1", "OWN").await.ok();
    lectern.write("none.crl", authority.revocations(false));
    lectern.write("all.crl", authority.revocations(true));
    let of_libpq = "gssencmode=disable&client_encoding=UTF8&target_session_attrs=primary&sslcrl=none.crl";
    migrate("127.0.0.1", &format!("OWN&sslmode=verify-ca&sslrootcert=ca.crt&{of_libpq}")).await.ok();
    for (settings, cause) in [
        ("OWN&sslmode=verify-ca&sslrootcert=ca.crt&sslcrl=all.crl", "Revoked"),
        ("OWN&gssencmode=require", "GSSAPI"),
        ("OWN&sslmode=verify-full&sslrootcert=ca.crt", "not valid for name"),
        ("OWN&sslmode=verify-ca&sslrootcert=foreign/ca.crt", "UnknownIssuer"),
        ("OWN&sslmode=require&sslrootcert=foreign/ca.crt", "UnknownIssuer"),
        ("sslmode=require", "client certificate"),
        ("sslmode=disable", "no pg_hba.conf entry"),
        ("sslmode=strict", "sslmode must be"),
    ] {
        migrate("127.0.0.1", settings).await.fails_with(&[cause]);
    }
    postgres.stop().await;
}
