//! A certificate authority of a test's own.

use std::path::Path;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

pub struct Authority(CertifiedIssuer<'static, KeyPair>);

impl Default for Authority {
    fn default() -> Self {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, uuid::Uuid::new_v4().to_string());
        Self(CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap())
    }
}

impl Authority {
    /// Writes `tls.crt` and `tls.key` for these hosts, and its own `ca.crt`.
    pub fn issue(&self, folder: &Path, hosts: &[&str]) {
        let params = CertificateParams::new(Vec::from_iter(hosts.iter().map(ToString::to_string))).unwrap();
        let key = KeyPair::generate().unwrap();
        let own = params.signed_by(&key, &self.0).unwrap();
        std::fs::create_dir_all(folder).unwrap();
        for (name, pem) in
            [("tls.crt", own.pem()), ("tls.key", key.serialize_pem()), ("ca.crt", self.0.pem())]
        {
            std::fs::write(folder.join(name), pem).unwrap();
        }
    }
}
