//! Finding the services, and the token to call them with.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use lectern_api::client::{Connection, KbClient, ReaderClient, ReviewerClient};
use lectern_api::kb::{GetDeclaredRequest, GetKnowledgeBaseRequest, KnowledgeBase};
use lectern_gateway::Services;
use lectern_local::{Beacon, Home};
use lectern_logic::words::hexadecimal;
use lectern_reader::{Cache, WorkerAffinity};
use lectern_review_client::ReviewClient;
use lectern_runtime::access::{Caller, EVERY_KB, Role};
use nix::unistd::{Uid, User};
use sha2::{Digest, Sha256};

use super::{Session, bind};
use crate::settings::Service;

/// These tokens never leave memory, and `up` may run for as long as it likes.
pub(super) const LOCAL_TOKEN_LIFETIME: Duration = Duration::from_secs(10 * 365 * 24 * 3600);
const UP: &str = "up.ready";

/// What a command needs to call the three services about one knowledge base.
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
    /// Gives the client for the calls that the terminal shares with the web page.
    pub fn review(&self) -> ReviewClient {
        ReviewClient { name: self.name.clone(), kb: self.kb.clone(), reviewer: self.reviewer.clone() }
    }

    /// Fetches the knowledge base's id, revision and counts.
    pub async fn knowledge_base(&self) -> Result<KnowledgeBase> {
        let request = GetKnowledgeBaseRequest { kb: self.name.clone() };
        Ok(self.kb.clone().get_knowledge_base(request).await?.into_inner().knowledge_base.unwrap_or_default())
    }

    /// Says whether the context sees any declared relation. An empty name stands for the default context.
    pub async fn has_relations(&self, context: &str) -> Result<bool> {
        let request =
            GetDeclaredRequest { kb: self.name.clone(), context: context.into(), cap: 1, min_revision: 0 };
        Ok(!self.kb.clone().get_declared(request).await?.into_inner().declarations.is_empty())
    }
}

impl Session {
    /// Connects to the servers that are named, or else to `lectern up`, or else to services started for this command.
    pub async fn clients(&mut self) -> Result<Clients> {
        let Services { kb, reader, reviewer } = self.services(&user_name(), &[Role::Admin]).await?;
        Ok(Clients {
            name: self.settings.kb.clone(),
            kb: kb.kb(),
            reader: reader.reader(),
            reviewer: reviewer.reviewer(),
            json: self.settings.json,
            home: self.home.clone(),
        })
    }

    /// Connects as [`Self::clients`] does. Unless a token is given, the home's key signs one with this subject and roles.
    pub async fn services(&mut self, subject: &str, roles: &[Role]) -> Result<Services> {
        let mut up = None;
        if !self.settings.names_a_server() {
            // A folder of answers is for this process's own worker alone.
            match self.running_stack()? {
                Some(address) if !matches!(self.cache, Cache::Folder(_)) => up = Some(address),
                _ => {
                    let listener = bind(([127, 0, 0, 1], 0).into()).await?;
                    self.start_stack(listener, WorkerAffinity::OwnCommand).await?;
                }
            }
        }
        let user = Caller::new(subject, &[EVERY_KB], roles, LOCAL_TOKEN_LIFETIME);
        let connect = |service| self.connect(up.as_deref().unwrap_or(self.address(service)), &user);
        Ok(Services {
            kb: connect(Service::Kb)?,
            reader: connect(Service::Reader)?,
            reviewer: connect(Service::Reviewer)?,
        })
    }

    /// Says whether this process runs all three services itself.
    pub fn runs_own_stack(&self) -> bool {
        self.own_address.is_some()
    }

    /// Gives where a service is: in this process, where the settings say, or else at its usual address.
    pub(super) fn address(&self, service: Service) -> &str {
        let known = self.own_address.as_deref().or(self.settings.named_address(service));
        known.unwrap_or(service.usual_address())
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

    /// Gives the settings that decide a stack's database and model. They are hashed, since a database's
    /// address may hold its password.
    fn stack_settings(&self) -> Vec<Option<String>> {
        let hash = |value: String| hexadecimal(&Sha256::digest(value));
        self.settings.of_stack().into_iter().map(|value| value.map(hash)).collect()
    }

    /// Tells the other commands of this home where to find this process's services.
    pub fn announce(&self, address: &str) -> Result<Beacon> {
        Beacon::light(&self.home, UP, &serde_json::to_string(&(address, self.stack_settings()))?)
    }

    /// Gives the address and the hashed settings of this home's `lectern up`, if that is running.
    pub fn announced(&self) -> Result<Option<(String, Vec<Option<String>>)>> {
        Beacon::read(&self.home, UP)?
            .map(|message| serde_json::from_str(&message).context("cannot read what `lectern up` announced"))
            .transpose()
    }

    /// Gives the address of `lectern up`, unless this command names another database or model than it has.
    fn running_stack(&self) -> Result<Option<String>> {
        let agrees = |theirs: &[Option<String>]| {
            self.stack_settings().iter().zip(theirs).all(|(ours, theirs)| ours.is_none() || ours == theirs)
        };
        Ok(self.announced()?.filter(|(_, theirs)| agrees(theirs)).map(|(address, _)| address))
    }
}

/// Gives the name of the account that this process runs as.
pub fn user_name() -> String {
    let uid = Uid::effective();
    User::from_uid(uid).ok().flatten().map_or_else(|| format!("uid-{uid}"), |user| user.name)
}

fn is_loopback(address: &str) -> bool {
    let uri = address.parse::<tonic::transport::Uri>().ok();
    let host = uri.as_ref().and_then(|uri| uri.host()).unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
}
