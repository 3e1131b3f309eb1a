//! A real kube-apiserver with its etcd. It has no nodes, so it admits and stores, and runs nothing.

use lectern_testkit::{Lectern, Output, Running, eventually, free_port};
use serde_json::Value;
use tokio::process::Command;

pub struct Cluster {
    /// Only its folder is used.
    files: Lectern,
    connection: String,
    _running: [Running; 2],
}

impl Cluster {
    pub async fn start(files: &Lectern) -> Self {
        let (key, token) = (rcgen::KeyPair::generate().unwrap(), uuid::Uuid::new_v4());
        files.write("accounts.key", key.serialize_pem());
        files.write("accounts.pub", key.public_key_pem());
        files.write("tokens.csv", format!("{token},tester,tester,system:masters\n"));
        files.write("kubeconfig", "");
        let [store, peer, port] = [(); 3].map(|()| free_port());
        let start = |program: &str, flags: String| {
            let (mut command, log) = (Command::new(program), files.folder().join(format!("{program}.log")));
            Running::logging(command.current_dir(files.folder()).args(flags.split_whitespace()), &log)
        };
        let etcd = format!(
            "--data-dir=etcd --listen-client-urls=http://127.0.0.1:{store} --advertise-client-urls=http://127.0.0.1:{store}
            --listen-peer-urls=http://127.0.0.1:{peer}"
        );
        let server = format!(
            "--etcd-servers=http://127.0.0.1:{store} --bind-address=127.0.0.1 --secure-port={port} --cert-dir=certificates
            --advertise-address=127.0.0.1 --endpoint-reconciler-type=none --service-cluster-ip-range=10.96.0.0/24
            --token-auth-file=tokens.csv --authorization-mode=RBAC --service-account-issuer=https://127.0.0.1
            --service-account-key-file=accounts.pub --service-account-signing-key-file=accounts.key"
        );
        let cluster = Self {
            _running: [start("etcd", etcd), start("kube-apiserver", server)],
            connection: format!(
                "--kubeconfig=kubeconfig --cache-dir=kubectl --namespace=lectern --server=https://127.0.0.1:{port}
                --certificate-authority=certificates/apiserver.crt --token={token}"
            ),
            files: files.clone(),
        };
        eventually("kube-apiserver was ready", async || {
            cluster.kubectl(&["get", "--raw=/readyz"]).await.code == Some(0)
        })
        .await;
        cluster
    }

    pub async fn kubectl(&self, arguments: &[&str]) -> Output {
        let mut command = Command::new("kubectl");
        command.current_dir(self.files.folder()).args(self.connection.split_whitespace()).args(arguments);
        Running::of(&mut command).finish().await
    }

    pub async fn create(&self, object: &Value, flags: &[&str]) -> Output {
        self.files.write("object.json", object.to_string());
        self.kubectl(&[&["create", "--filename=object.json"], flags].concat()).await
    }

    pub async fn list(&self, kinds: &str) -> Vec<Value> {
        super::items(&self.kubectl(&["get", kinds, "--output=json"]).await.json()["items"]).cloned().collect()
    }
}
