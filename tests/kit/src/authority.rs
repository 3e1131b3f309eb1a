//! A certificate authority of a test's own.

use std::path::Path;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

const SERIAL_NUMBER: u64 = 7;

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
    /// A list in PEM that revokes all that it has issued, or none of it.
    pub fn revocations(&self, of_all: bool) -> String {
        let then = rcgen::date_time_ymd(2020, 1, 1);
        let revoked = rcgen::RevokedCertParams {
            serial_number: SERIAL_NUMBER.into(),
            revocation_time: then,
            reason_code: None,
            invalidity_date: None,
        };
        let list = rcgen::CertificateRevocationListParams {
            this_update: then,
            next_update: rcgen::date_time_ymd(2120, 1, 1),
            crl_number: 1.into(),
            issuing_distribution_point: None,
            revoked_certs: Vec::from_iter(of_all.then_some(revoked)),
            key_identifier_method: rcgen::KeyIdMethod::Sha256,
        };
        list.signed_by(&self.0).unwrap().pem().unwrap()
    }

    /// Writes `tls.crt` and `tls.key` for these hosts, and its own `ca.crt`.
    pub fn issue(&self, folder: &Path, hosts: &[&str]) {
        let mut params =
            CertificateParams::new(Vec::from_iter(hosts.iter().map(ToString::to_string))).unwrap();
        params.serial_number = Some(SERIAL_NUMBER.into());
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
