//! The certificates that a process shows, and the authorities that it trusts.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use tonic::transport::{Certificate, ClientTlsConfig, Identity, ServerTlsConfig};

/// The flags that name certificates and authorities.
#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "TLS")]
pub struct Tls {
    /// The PEM certificate that `serve` shows its callers, and that any command shows a server which asks
    #[arg(long, global = true, env = "LECTERN_TLS_CERT", value_name = "FILE", hide_short_help = true)]
    tls_cert: Option<PathBuf>,
    /// That certificate's private key
    #[arg(long, global = true, env = "LECTERN_TLS_KEY", value_name = "FILE", hide_short_help = true)]
    tls_key: Option<PathBuf>,
    /// The authorities of the services that are called over https [default: the system's]
    #[arg(long, global = true, env = "LECTERN_TLS_CA", value_name = "FILE", hide_short_help = true)]
    tls_ca: Option<PathBuf>,
    /// Makes `serve` take only callers with a certificate from these authorities
    #[arg(long, global = true, env = "LECTERN_TLS_CLIENT_CA", value_name = "FILE", hide_short_help = true)]
    tls_client_ca: Option<PathBuf>,
}

impl Tls {
    /// Gives the settings for calling a server over https.
    pub fn of_client(&self) -> Result<ClientTlsConfig> {
        let trusting = match &self.tls_ca {
            Some(file) => ClientTlsConfig::new().ca_certificate(authorities(file)?),
            None => ClientTlsConfig::new().with_native_roots(),
        };
        let Some(identity) = self.identity()? else { return Ok(trusting) };
        Ok(trusting.identity(identity))
    }

    /// Gives the settings for serving over https, or `None` if no certificate is named.
    pub fn of_server(&self) -> Result<Option<ServerTlsConfig>> {
        let plain = self.identity()?.map(|identity| ServerTlsConfig::new().identity(identity));
        let Some(file) = &self.tls_client_ca else { return Ok(plain) };
        let plain = plain
            .context("LECTERN_TLS_CLIENT_CA needs LECTERN_TLS_CERT and LECTERN_TLS_KEY; set them too")?;
        Ok(Some(plain.client_ca_root(authorities(file)?)))
    }

    fn identity(&self) -> Result<Option<Identity>> {
        match (&self.tls_cert, &self.tls_key) {
            (Some(own), Some(key)) => {
                Ok(Some(Identity::from_pem(pem(own, "CERTIFICATE")?, pem(key, "PRIVATE KEY")?)))
            }
            (None, None) => Ok(None),
            _ => bail!("LECTERN_TLS_CERT and LECTERN_TLS_KEY go together; set both"),
        }
    }
}

fn authorities(file: &Path) -> Result<Certificate> {
    pem(file, "CERTIFICATE").map(Certificate::from_pem)
}

fn pem(file: &Path, kind: &str) -> Result<String> {
    let name = file.display();
    let text = crate::input::setting_text(file).with_context(|| format!("cannot read {name}"))?;
    ensure!(text.contains(&format!("{kind}-----")), "{name} holds no {} in PEM form", kind.to_lowercase());
    Ok(text)
}
