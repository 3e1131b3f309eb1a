//! TLS to Postgres, with libpq's meanings for `sslmode`. Where none is given, a server on another host is verified.

use std::net::IpAddr;
use std::sync::Arc;

use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{
    CryptoProvider, WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature,
};
use rustls::pki_types::pem::{self, PemObject};
use rustls::pki_types::{CertificateDer, CertificateRevocationListDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::address::TlsSettings;

/// Sets the server's mode of TLS, and gives what connects by it. It gives `None` if TLS is turned off.
pub(super) fn connector(
    settings: &TlsSettings,
    server: &mut tokio_postgres::Config,
) -> Result<Option<MakeRustlsConnect>, String> {
    let setting = |key: &str| settings.get(key).map(String::as_str);
    if setting("gssencmode") == Some("require") {
        return Err("GSSAPI encryption is not supported; leave gssencmode out, and use TLS".into());
    }
    let named_roots = setting("sslrootcert");
    let is_verified = named_roots == Some("system") || !is_on_this_host(server);
    // The driver has read the mode of an address that is not a URL.
    let mode = setting("sslmode").unwrap_or(match server.get_ssl_mode() {
        SslMode::Disable => "disable",
        SslMode::Require => "require",
        _ if is_verified => "verify-full",
        _ => "prefer",
    });
    let (negotiation, authority) = match mode {
        "disable" => return Ok(None),
        "allow" | "prefer" => (SslMode::Prefer, named_roots),
        "require" => (SslMode::Require, named_roots),
        "verify-ca" | "verify-full" => (SslMode::Require, named_roots.or(Some("system"))),
        _ => return Err("sslmode must be disable, prefer, require, verify-ca or verify-full".into()),
    };
    if setting("sslcrl").is_some() && authority.is_none() {
        return Err("sslcrl needs a server that is verified; add sslrootcert, or sslmode=verify-full".into());
    }
    server.ssl_mode(negotiation);
    #[expect(deprecated, reason = "ring is the one provider that the workspace builds")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let checks = Checks {
        chain: authority.map(|path| chain(path, setting("sslcrl"), provider.clone())).transpose()?,
        // Anyone can get a public authority's signature for a name of their own.
        checks_name: mode == "verify-full" || authority == Some("system"),
        algorithms: provider.signature_verification_algorithms,
    };
    let builder = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(|error| error.to_string())?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(checks));
    let mut config = match (setting("sslcert"), setting("sslkey")) {
        (None, None) => builder.with_no_client_auth(),
        (Some(own), Some(key)) => {
            let secret =
                PrivateKeyDer::from_pem_file(key).map_err(|_| format!("cannot read a PEM key in {key}"))?;
            builder.with_client_auth_cert(certificates(own)?, secret).map_err(|error| error.to_string())?
        }
        _ => return Err("sslcert and sslkey go together".into()),
    };
    config.alpn_protocols = vec![b"postgresql".into()];
    Ok(Some(MakeRustlsConnect::new(config)))
}

fn is_on_this_host(server: &tokio_postgres::Config) -> bool {
    let is_own = |host: &Host| match host {
        Host::Tcp(name) => {
            name == "localhost" || name.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
        }
        Host::Unix(_) => true,
    };
    match server.get_hostaddrs() {
        [] => server.get_hosts().iter().all(is_own),
        addresses => addresses.iter().all(IpAddr::is_loopback),
    }
}

fn chain(
    authority: &str,
    revoked: Option<&str>,
    provider: Arc<CryptoProvider>,
) -> Result<Arc<WebPkiServerVerifier>, String> {
    let read = |path: &str| match read_pem::<CertificateRevocationListDer>(path) {
        Ok(lists) if !lists.is_empty() => Ok(lists),
        _ => Err(format!("cannot read a PEM revocation list in {path}")),
    };
    WebPkiServerVerifier::builder_with_provider(roots(authority)?.into(), provider)
        .with_crls(revoked.map(read).transpose()?.unwrap_or_default())
        .build()
        .map_err(|error| format!("cannot verify a server by the certificates of {authority} ({error}); name its authority with sslrootcert"))
}

fn roots(path: &str) -> Result<RootCertStore, String> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(match path {
        "system" => rustls_native_certs::load_native_certs().certs,
        _ => certificates(path)?,
    });
    Ok(roots)
}

fn certificates(path: &str) -> Result<Vec<CertificateDer<'static>>, String> {
    let found = read_pem::<CertificateDer>(path).map_err(|error| format!("cannot read {path}: {error}"))?;
    if found.is_empty() { Err(format!("{path} holds no PEM certificate")) } else { Ok(found) }
}

fn read_pem<T: PemObject>(path: &str) -> Result<Vec<T>, pem::Error> {
    T::pem_file_iter(path)?.collect()
}

/// What is checked of a server's certificate.
#[derive(Debug)]
struct Checks {
    /// This checks who signed the certificate. Without it, the connection is encrypted to whoever answers.
    chain: Option<Arc<WebPkiServerVerifier>>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Checks {
    fn verify_server_cert(
        &self,
        own: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let Some(chain) = &self.chain else { return Ok(ServerCertVerified::assertion()) };
        // The name is checked last, so a fault in it means that all else is sound.
        match chain.verify_server_cert(own, intermediates, name, &[], now) {
            Err(rustls::Error::InvalidCertificate(
                CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. },
            )) if !self.checks_name => Ok(ServerCertVerified::assertion()),
            outcome => outcome,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature(message, certificate, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

#[test]
fn only_a_server_on_this_host_may_go_without_tls_unasked() {
    for (address, wanted) in [
        ("postgres://u@db.example/one", SslMode::Require),
        ("host=localhost,db.example", SslMode::Require),
        ("host=localhost hostaddr=192.0.2.1", SslMode::Require),
        ("postgres://u@db.example/one?sslmode=prefer", SslMode::Prefer),
        ("postgres://u@[::1]/one", SslMode::Prefer),
        ("host=/run/postgresql", SslMode::Prefer),
        ("host=db.example sslmode=disable", SslMode::Disable),
    ] {
        assert_eq!(super::Config::parse(address).unwrap().server.get_ssl_mode(), wanted, "{address}");
    }
}
