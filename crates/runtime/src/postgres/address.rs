//! Taking out of an address those of libpq's settings that the driver does not know, or knows only in part.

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

/// The first `key = value` of the text, and what follows it.
fn first_pair(text: &str) -> Option<(&str, String, &str)> {
    let (key, rest) = text.split_once('=')?;
    let (is_quoted, rest) =
        rest.trim_start().strip_prefix('\'').map_or((false, rest.trim_start()), |rest| (true, rest));
    let (mut value, mut characters) = (String::new(), rest.chars());
    while let Some(character) = characters.next() {
        match character {
            '\\' => value.extend(characters.next()),
            '\'' if is_quoted => break,
            _ if !is_quoted && character.is_whitespace() => break,
            _ => value.push(character),
        }
    }
    Some((key.trim(), value, characters.as_str()))
}

pub(super) fn apart(address: &str) -> (String, TlsSettings) {
    let (mut kept, mut settings) = (Vec::new(), TlsSettings::new());
    if address.starts_with("postgres://") || address.starts_with("postgresql://") {
        // The driver lets a password hold a bare `?`.
        let host = address.find('@').unwrap_or(0);
        let Some(mark) = address[host..].find('?').map(|mark| host + mark) else {
            return (address.into(), settings);
        };
        for pair in address[mark + 1..].split('&') {
            match pair.split_once('=').filter(|(key, _)| KEYS.contains(key)) {
                Some((key, value)) => {
                    settings.insert(key.into(), percent_decode_str(value).decode_utf8_lossy().into());
                }
                None => kept.push(pair),
            }
        }
        return (format!("{}?{}", &address[..mark], kept.join("&")), settings);
    }
    let mut rest = address;
    while let Some((key, value, after)) = first_pair(rest) {
        match KEYS.contains(&key) {
            true => drop(settings.insert(key.into(), value)),
            false => kept.push(&rest[..rest.len() - after.len()]),
        }
        rest = after;
    }
    (kept.concat() + rest, settings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_give_up_their_tls_settings_and_keep_the_rest() {
        for address in [
            "postgres://u:a?b%20sslmode=x@db/one?sslmode=verify-full&application_name=n&sslrootcert=/a%20b.pem",
            r"user=u sslmode = verify-full password='a?b sslmode=x' host=db sslrootcert='/a b.pem' dbname=one application_name=n",
        ] {
            let (rest, settings) = apart(address);
            let server: tokio_postgres::Config = rest.parse().unwrap();
            assert_eq!(server.get_password(), Some(&b"a?b sslmode=x"[..]));
            assert_eq!((server.get_dbname(), server.get_application_name()), (Some("one"), Some("n")));
            assert_eq!(Vec::from_iter(settings.values()), ["verify-full", "/a b.pem"]);
        }
    }
}
