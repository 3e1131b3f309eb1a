//! Finding the services, and the token to call them with.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use lectern_api::client::{Connection, KbClient, ReaderClient, ReviewerClient};
use lectern_local::{Beacon, Home};
use lectern_logic::words::hexadecimal;
use lectern_review_client::ReviewClient;
use lectern_runtime::access::{Caller, EVERY_KB, Role};
use nix::unistd::{Uid, User};
use sha2::{Digest, Sha256};

use super::{Session, bind};
use crate::settings::Service;

/// These tokens never leave memory, and `up` may run for as long as it likes.
pub(super) const LOCAL_TOKEN_LIFETIME: Duration = Duration::from_secs(10 * 365 * 24 * 3600);
const UP: &str = "up.ready";

pub struct Clients {
    /// The knowledge base's name.
    pub name: String,
    pub kb: KbClient,
    pub reader: ReaderClient,
    pub reviewer: ReviewerClient,
    pub json: bool,
    pub home: Home,
}

impl Clients {
    pub fn desk(&self) -> ReviewClient {
        ReviewClient { name: self.name.clone(), kb: self.kb.clone(), reviewer: self.reviewer.clone() }
    }
}

pub fn user_name() -> String {
    let uid = Uid::effective();
    User::from_uid(uid).ok().flatten().map_or_else(|| format!("uid-{uid}"), |user| user.name)
}

fn is_loopback(address: &str) -> bool {
    let uri = address.parse::<tonic::transport::Uri>().ok();
    let host = uri.as_ref().and_then(|uri| uri.host()).unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
}

impl Session {
    /// Connects to the servers that are named, or else to `lectern up`, or else to services started for this command.
    pub async fn clients(&mut self) -> Result<Clients> {
        let mut up = None;
        if !self.settings.names_a_server() {
            // A folder of answers is for this process's own worker alone.
            up = self.running_stack()?.filter(|_| !matches!(self.cache, lectern_reader::Cache::Folder(_)));
            if up.is_none() {
                self.start_stack(
                    bind(([127, 0, 0, 1], 0).into()).await?,
                    lectern_reader::WorkerAffinity::OwnCommand,
                )
                .await?;
            }
        }
        let user = Caller::new(&user_name(), &[EVERY_KB], &[Role::Admin], LOCAL_TOKEN_LIFETIME);
        let connect = |service| self.connect(up.as_deref().unwrap_or(self.address(service)), &user);
        Ok(Clients {
            name: self.settings.kb.clone(),
            kb: connect(Service::Kb)?.kb(),
            reader: connect(Service::Reader)?.reader(),
            reviewer: connect(Service::Reviewer)?.reviewer(),
            json: self.settings.json,
            home: self.home.clone(),
        })
    }

    pub fn runs_own_stack(&self) -> bool {
        self.own_address.is_some()
    }

    pub(super) fn address(&self, service: Service) -> &str {
        self.own_address
            .as_deref()
            .or(self.settings.named_address(service))
            .unwrap_or(service.usual_address())
    }

    /// Calls with `LECTERN_TOKEN`, or else as `caller` under the home's key.
    pub(super) fn connect(&self, address: &str, caller: &Caller) -> Result<Connection> {
        let token = match self.settings.token() {
            Some(token) if !self.runs_own_stack() => token.to_owned(),
            _ if self.runs_own_stack() || is_loopback(address) => self.home.signer()?.sign(caller)?,
            _ => bail!(
                "a server on another machine, {address}, needs a token; set LECTERN_TOKEN to one that `lectern token` made there"
            ),
        };
        Ok(Connection::with_tls(address, &token, self.settings.tls.of_client()?)?)
    }

    /// As hashes, since a database's address may hold its password.
    fn stack_settings(&self) -> Vec<Option<String>> {
        let hash = |value: String| hexadecimal(&Sha256::digest(value));
        self.settings.of_stack().into_iter().map(|value| value.map(hash)).collect()
    }

    /// Tells the other commands of this home where to find this process's services.
    pub fn announce(&self, address: &str) -> Result<Beacon> {
        Beacon::light(&self.home, UP, &serde_json::to_string(&(address, self.stack_settings()))?)
    }

    pub fn announced(&self) -> Result<Option<(String, Vec<Option<String>>)>> {
        Beacon::read(&self.home, UP)?
            .map(|message| serde_json::from_str(&message).context("cannot read what `lectern up` announced"))
            .transpose()
    }

    /// The address of `lectern up`, unless this command names another database or model than it has.
    fn running_stack(&self) -> Result<Option<String>> {
        let agrees = |theirs: &[Option<String>]| {
            self.stack_settings().iter().zip(theirs).all(|(ours, theirs)| ours.is_none() || ours == theirs)
        };
        Ok(self.announced()?.filter(|(_, theirs)| agrees(theirs)).map(|(address, _)| address))
    }
}
