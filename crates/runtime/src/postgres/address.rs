//! Takes out of a URL those of libpq's settings that the driver does not know, or knows only in part.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

const KEYS: [&str; 13] = [
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "sslcrl",
    "gssencmode",
    // These make no difference: text is always UTF-8, only a primary is used, and a pooler is noticed.
    "client_encoding",
    "target_session_attrs",
    "fallback_application_name",
    "krbsrvname",
    "sslcompression",
    "sslsni",
    "pgbouncer",
];

pub(super) type TlsSettings = BTreeMap<String, String>;

/// Gives the address for the driver to parse, and the settings that were taken out of it.
pub(super) fn apart(address: &str) -> (String, TlsSettings) {
    let (mut kept, mut settings) = (Vec::new(), TlsSettings::new());
    let Some((server, query)) = address.rsplit_once('?') else { return (address.into(), settings) };
    for pair in query.split('&') {
        match pair.split_once('=') {
            Some((key, value)) if KEYS.contains(&key) => {
                settings.insert(key.into(), percent_decode_str(value).decode_utf8_lossy().into());
            }
            _ => kept.push(pair),
        }
    }
    (format!("{server}?{}", kept.join("&")), settings)
}

#[test]
fn a_url_gives_up_its_tls_settings_and_keeps_the_rest() {
    let (rest, settings) = apart(
        "postgres://u:a?b%20sslmode=x@db/one?sslmode=verify-full&application_name=n&sslrootcert=/a%20b.pem",
    );
    let server: tokio_postgres::Config = rest.parse().unwrap();
    assert_eq!(server.get_password(), Some(&b"a?b sslmode=x"[..]));
    assert_eq!((server.get_dbname(), server.get_application_name()), (Some("one"), Some("n")));
    assert_eq!(Vec::from_iter(settings.values()), ["verify-full", "/a b.pem"]);
}
