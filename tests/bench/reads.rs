//! Slices of 20 terms a second, over `pgbench` running the SQL that such slices are seen to send.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use bytes::Buf;
use lectern_api::client::KbClient;
use lectern_api::kb::GetSliceRequest;
use lectern_logic::words::hexadecimal;
use lectern_runtime::access::Role;
use lectern_testkit::{Asker, Sender};
use tokio_postgres::types::{FromSql, Kind, Type};

use crate::figures::{compare, rate};
use crate::pgbench::{self, CLIENTS, ROUNDS, round_time};
use crate::scale::round_count;
use crate::site::{KB, Site};

const TERMS: usize = 20;
/// As on a card.
const CAP: u32 = 16;
/// Slices that `pgbench` chooses among in a round. Their parameters must fit on its command line.
const RECORDED: usize = 12;
/// Slices after which both processes remember most of the declarations that they ever will.
const WARMING: usize = 2000;

pub async fn slice(kb: &KbClient, asker: &mut Asker) {
    let (terms, context) = (asker.terms(TERMS), asker.context());
    let request = GetSliceRequest { kb: KB.into(), terms, context, cap: CAP, ..Default::default() };
    assert!(kb.clone().get_slice(request).await.unwrap().into_inner().terms.iter().all(|term| term.known));
}

/// The statements that one caller's calls execute, as a script for `pgbench`.
#[derive(Default)]
struct Recording {
    /// By name: the text, and the types of the parameters.
    prepared: HashMap<String, (String, Vec<Type>)>,
    last_prepared: String,
    script: String,
    variables: Vec<String>,
}

fn text(body: &mut &[u8]) -> String {
    let (text, rest) = body.split_at(body.iter().position(|byte| *byte == 0).unwrap());
    *body = &rest[1..];
    String::from_utf8(text.to_vec()).unwrap()
}

/// A parameter in Postgres's text format.
struct Written(String);

impl FromSql<'_> for Written {
    fn from_sql(kind: &Type, raw: &[u8]) -> Result<Self, Box<dyn std::error::Error + Sync + Send>> {
        Ok(Self(match (kind.name(), kind.kind()) {
            (_, Kind::Array(_)) => {
                let items = Vec::<Self>::from_sql(kind, raw)?;
                format!("{{{}}}", Vec::from_iter(items.iter().map(|item| format!("{:?}", item.0))).join(","))
            }
            ("int4", _) => i32::from_sql(kind, raw)?.to_string(),
            ("int8", _) => i64::from_sql(kind, raw)?.to_string(),
            ("bool", _) => bool::from_sql(kind, raw)?.to_string(),
            ("bytea", _) => format!("\\x{}", hexadecimal(raw)),
            _ => String::from_sql(kind, raw)?,
        }))
    }

    fn accepts(_: &Type) -> bool {
        true
    }
}

impl Recording {
    fn observe(&mut self, sender: &Sender, tag: u8, mut body: &[u8]) {
        match (sender, tag) {
            (Sender::Client, b'P') => {
                let (name, sql) = (text(&mut body), text(&mut body));
                // The service's background work prepares its own meanwhile, which have no parameters.
                if sql.contains('$') {
                    self.last_prepared.clone_from(&name);
                }
                self.prepared.insert(name, (sql, Vec::new()));
            }
            (Sender::Server, b't') if body != [0, 0] => {
                let types = (0..body.get_u16()).map(|_| Type::from_oid(body.get_u32()).unwrap());
                self.prepared.get_mut(&self.last_prepared).unwrap().1 = types.collect();
            }
            (Sender::Client, b'B') => self.bind(body),
            _ => {}
        }
    }

    fn bind(&mut self, mut body: &[u8]) {
        let (_portal, (mut sql, types)) = (text(&mut body), self.prepared[&text(&mut body)].clone());
        let formats = usize::from(body.get_u16());
        body.advance(formats * 2 + 2);
        let mut places = Vec::new();
        for kind in &types {
            let raw = usize::try_from(body.get_i32()).ok().map(|length| body.copy_to_bytes(length));
            places.push(raw.map_or("null".into(), |raw| {
                let name = format!("v{}", self.variables.len());
                self.variables.push(format!("{name}={}", Written::from_sql(kind, &raw).unwrap().0));
                format!(":{name}")
            }));
        }
        for (index, place) in places.iter().enumerate().rev() {
            sql = sql.replace(&format!("${}", index + 1), &format!("({place}::{})", types[index].name()));
        }
        self.script += &(sql + ";\n");
    }
}

pub async fn ratio(site: &Site) -> f64 {
    let (recording, lectern) = (Arc::new(Mutex::new(Recording::default())), &site.fleet.lectern);
    let observer = recording.clone();
    let relay = site
        .fleet
        .database
        .relay(move |sender, tag, body| observer.lock().unwrap().observe(sender, tag, body))
        .await;
    let (_service, observed) = lectern.with("LECTERN_DATABASE_URL", &relay.url).serve_kb(Role::Read).await;
    let (mut asker, mut rounds) = (site.asker(), Vec::new());
    for kb in [&observed, &site.fleet.kb] {
        for _ in 0..round_count(WARMING) {
            slice(kb, &mut asker).await;
            recording.lock().unwrap().variables.clear();
        }
    }
    for _ in 0..round_count(ROUNDS) {
        let askers = (0..CLIENTS).map(|_| site.asker());
        let ours = rate(askers, round_time(), async |asker| slice(&site.fleet.kb, asker).await).await;
        let mut scripts = Vec::new();
        recording.lock().unwrap().variables.clear();
        for _ in 0..RECORDED {
            recording.lock().unwrap().script.clear();
            slice(&observed, &mut asker).await;
            scripts.push(recording.lock().unwrap().script.clone());
        }
        let variables = recording.lock().unwrap().variables.clone();
        rounds.push([ours, pgbench::rate(site, &scripts, &variables).await]);
    }
    compare(&format!("slices a second from {CLIENTS} clients"), ["gRPC", "pgbench"], &rounds)
}
