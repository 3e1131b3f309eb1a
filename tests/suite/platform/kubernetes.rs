//! The overlays, as a real API server admits them and as a kubelet would run them.

use std::collections::BTreeMap;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lectern_testkit::{Authority, Database, Lectern, Pages, Running, ScriptedModel};
use nix::sys::signal::Signal;
use serde_json::{Value, json};
use tokio::process::Command;

use super::cluster::Cluster;
use super::{in_checkout, items, run_main_job, text};
use crate::LECTERN;

const ROLES: [&str; 9] = [
    "kb",
    "reader",
    "reviewer",
    "web",
    "gateway",
    "reader-worker",
    "learning-worker",
    "review-worker",
    "migrate",
];

async fn apply(cluster: &Cluster, overlay: &str) {
    let folder = in_checkout("deploy/k8s").join(overlay).display().to_string();
    cluster
        .kubectl(&["apply", "--warnings-as-errors", "--validate=strict", "--kustomize", &folder])
        .await
        .ok();
}

/// The profile is enforced on pods alone, and no controller is here to make them.
async fn assert_pods_are_admitted(cluster: &Cluster) {
    for workload in cluster.list("deployments,statefulsets,jobs").await {
        let mut pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pod"}});
        pod["metadata"]["labels"] = workload["spec"]["template"]["metadata"]["labels"].clone();
        pod["spec"] = workload["spec"]["template"]["spec"].clone();
        let claims = items(&workload["spec"]["volumeClaimTemplates"]).map(
            |claim| json!({"name": claim["metadata"]["name"], "persistentVolumeClaim": {"claimName": "own"}}),
        );
        pod["spec"]["volumes"] = items(&pod["spec"]["volumes"]).cloned().chain(claims).collect();
        cluster.create(&pod, &["--dry-run=server"]).await.ok();
        pod["spec"]["securityContext"]["runAsNonRoot"] = false.into();
        let refusal = cluster.create(&pod, &["--dry-run=server"]).await.stderr;
        assert!(refusal.contains("forbidden: violates PodSecurity \"restricted"), "{refusal}");
    }
}

/// As docs/deploying.md says to.
async fn create_secrets(cluster: &Cluster, lectern: &Lectern, database: &Database) {
    let programs = Path::new(LECTERN).parent().unwrap().display();
    let mut script = Command::new(in_checkout("deploy/credentials"));
    script.arg("credentials").current_dir(lectern.folder());
    Running::of(script.env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap())))
        .finish()
        .await
        .ok();
    lectern.write("credentials/database.env", format!("LECTERN_DATABASE_URL={}", database.url()));
    let files = [("keys", "--from-file=credentials/keys.json".into()), ("tls", "--from-file=tls".into())];
    let variables = ["database", "reader", "reviewer", "review-worker"]
        .map(|name| (name, format!("--from-env-file=credentials/{name}.env")));
    for (name, source) in files.into_iter().chain(variables) {
        cluster.kubectl(&["create", "secret", "generic", &format!("lectern-{name}"), &source]).await.ok();
    }
}

/// Runs the statements in docs/deploying.md.
async fn create_logins(cluster: &Cluster, database: &Database) {
    let guide = std::fs::read_to_string(in_checkout("docs/deploying.md")).unwrap();
    let statements = guide.split("```").find_map(|block| block.strip_prefix("sql")).unwrap();
    for service in ["kb", "reader", "reviewer"] {
        // Logins belong to the whole server.
        let user = format!("user_{}", fastrand::u64(..));
        let statements = statements
            .replace("schema lectern_kb", &format!("schema lectern_{service}"))
            .replace("user lectern_kb", &format!("user {user}"))
            .replace("to lectern_kb", &format!("to {user}"))
            .replace('…', "secret");
        database.client().await.batch_execute(&statements).await.unwrap();
        let url =
            format!("--from-literal=LECTERN_DATABASE_URL={} user={user} password=secret", database.url());
        cluster
            .kubectl(&["create", "secret", "generic", &format!("lectern-{service}-database"), &url])
            .await
            .ok();
    }
}

/// Runs a pod's program as a process. Each pod has a loopback address and a folder, and nothing else is changed.
struct Node {
    lectern: Lectern,
    /// The secrets and the config maps.
    stored: Vec<Value>,
    subnet: u8,
    model: String,
}

fn pod_address(subnet: u8, role: &str) -> String {
    format!("127.{subnet}.0.{}", ROLES.iter().position(|own| *own == role).unwrap() + 1)
}

impl Node {
    fn data(&self, reference: &Value) -> BTreeMap<String, String> {
        let name = reference.get("secretName").unwrap_or(&reference["name"]);
        let Some(object) = self.stored.iter().find(|own| own["metadata"]["name"] == *name) else {
            assert_eq!(reference["optional"], true, "a pod needs {name}, which does not exist");
            return BTreeMap::new();
        };
        let plain = |value: &Value| match object["kind"] == "Secret" {
            true => String::from_utf8(STANDARD.decode(text(value)).unwrap()).unwrap(),
            false => text(value).into(),
        };
        object["data"].as_object().unwrap().iter().map(|(key, value)| (key.clone(), plain(value))).collect()
    }

    fn localised(&self, role: &str, value: &str) -> String {
        let value = value
            .replace("0.0.0.0", &pod_address(self.subnet, role))
            .replace("/etc/", &format!("{role}/etc/"));
        let value = value
            .replace("http://ollama.models:11434", &self.model)
            .replace("http://ollama:11434", &self.model);
        let service = |value: String, own: &&str| {
            value.replace(&format!("//lectern-{own}:"), &format!("//{}:", pod_address(self.subnet, own)))
        };
        ROLES.iter().fold(value, service)
    }

    fn settings(&self, role: &str, pod: &Value) -> Lectern {
        let container = &pod["containers"][0];
        for mount in items(&container["volumeMounts"]) {
            let volume = items(&pod["volumes"]).find(|volume| volume["name"] == mount["name"]).unwrap();
            let sources = ["secret", "configMap"].into_iter().filter_map(|kind| volume.get(kind));
            for (file, content) in sources.flat_map(|source| self.data(source)) {
                self.lectern.write(
                    &format!("{role}{}/{file}", text(&mount["mountPath"])),
                    self.localised(role, &content),
                );
            }
        }
        let sources = items(&container["envFrom"]).flat_map(|source| source.as_object().unwrap().values());
        let own = items(&container["env"]).map(|one| (text(&one["name"]).into(), text(&one["value"]).into()));
        // No role may need a home, since the root of its file system is read-only.
        let homeless = self.lectern.with("LECTERN_HOME", "/dev/null/home");
        let variables = sources.flat_map(|source| self.data(source)).chain(own);
        variables.fold(homeless, |lectern, (name, value)| lectern.with(&name, self.localised(role, &value)))
    }

    fn start(&self, workload: &Value) -> Running {
        let pod = &workload["spec"]["template"]["spec"];
        self.settings(role_of(workload), pod)
            .spawn(&Vec::from_iter(items(&pod["containers"][0]["args"]).map(text)))
    }

    async fn probe(&self, workload: &Value, kind: &str) {
        let container = &workload["spec"]["template"]["spec"]["containers"][0];
        let probe = &container[kind]["httpGet"];
        let port =
            &items(&container["ports"]).find(|port| port["name"] == probe["port"]).unwrap()["containerPort"];
        let address = format!("http://{}:{port}", pod_address(self.subnet, role_of(workload)));
        Pages::new(&address, "").comes_to(text(&probe["path"]), 200).await;
    }
}

fn role_of(workload: &Value) -> &str {
    text(&workload["metadata"]["name"]).trim_start_matches("lectern-")
}

async fn admit_and_run(overlay: &str, subnet: u8) -> Cluster {
    let (lectern, database) = (Lectern::new(LECTERN), Database::create(LECTERN.as_ref()).await);
    let cluster = Cluster::start(&lectern).await;
    apply(&cluster, overlay).await;
    assert_pods_are_admitted(&cluster).await;

    let addresses = ROLES.map(|role| pod_address(subnet, role));
    Authority::default().issue(&lectern.folder().join("tls"), &addresses.each_ref().map(String::as_str));
    create_secrets(&cluster, &lectern, &database).await;
    if overlay == "production" {
        create_logins(&cluster, &database).await;
    }
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let node =
        Node { lectern, stored: cluster.list("secrets,configmaps").await, subnet, model: model.url.clone() };
    let deployments = cluster.list("deployments").await;
    let roles = Vec::from_iter(deployments.iter().map(|deployment| node.start(deployment)));
    assert_eq!(roles.len(), 8);
    for deployment in &deployments {
        node.probe(deployment, "livenessProbe").await;
    }
    node.start(&cluster.list("jobs").await[0]).finish().await.ok();
    for deployment in &deployments {
        node.probe(deployment, "readinessProbe").await;
    }

    let token =
        node.lectern.run(&["token", "--key", "credentials/signing.key", "--roles", "admin"]).await.ok();
    let web = deployments.iter().find(|deployment| role_of(deployment) == "web").unwrap();
    let caller = node.settings("web", &web["spec"]["template"]["spec"]).with("LECTERN_TOKEN", token);
    run_main_job(&caller.with("LECTERN_HOME", node.lectern.home().display().to_string())).await;
    for role in roles {
        role.signal(Signal::SIGTERM);
        role.finish().await.ok();
    }
    cluster
}

#[tokio::test]
#[ignore = "needs kube-apiserver, etcd and kubectl"]
async fn the_trial_overlay_is_admitted_and_its_roles_do_the_main_job() {
    admit_and_run("trial", 74).await;
}

#[tokio::test]
#[ignore = "needs kube-apiserver, etcd and kubectl"]
async fn the_production_overlay_is_admitted_and_its_roles_do_the_main_job_over_mutual_tls() {
    let cluster = admit_and_run("production", 75).await;

    // It stands in for KEDA's own definition, and checks none of its fields.
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    let definition = json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": "scaledobjects.keda.sh"},
        "spec": {
            "group": "keda.sh", "scope": "Namespaced", "names": {"kind": "ScaledObject", "plural": "scaledobjects"},
            "versions": [{"name": "v1alpha1", "served": true, "storage": true, "schema": schema}],
        },
    });
    cluster.create(&definition, &[]).await.ok();
    cluster.kubectl(&["wait", "--for=condition=established", "crd/scaledobjects.keda.sh"]).await.ok();
    cluster.kubectl(&["delete", "hpa", "lectern-reader-worker"]).await.ok();
    apply(&cluster, "production-keda").await;
    let scalers = cluster.list("hpa,scaledobjects").await;
    assert_eq!(Vec::from_iter(scalers.iter().map(|scaler| text(&scaler["kind"]))), ["ScaledObject"]);
}
