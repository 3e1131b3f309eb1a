//! Spreading calls over every address of a name. One HTTP/2 connection would take them all to one replica.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::sync::mpsc::Sender;
use tonic::transport::channel::Change;
use tonic::transport::{Channel, ClientTlsConfig, Endpoint};

const LOOK_AGAIN: Duration = Duration::from_secs(5);

/// `None` stands for the name itself. It is used while the name has no address, so that calls fail and do not wait.
type Replica = Option<SocketAddr>;

/// Makes a channel whose replicas follow what DNS says of the name.
pub(super) fn balance(named: Endpoint, tls: Option<ClientTlsConfig>) -> Channel {
    let (channel, changes) = Channel::balance_channel(64);
    tokio::spawn(async move {
        tokio::select! {
            _ = follow(&named, tls.as_ref(), &changes) => {}
            () = changes.closed() => {}
        }
    });
    channel
}

/// Tells the channel of each address that the name gains or loses, until the channel is gone.
async fn follow(
    named: &Endpoint,
    tls: Option<&ClientTlsConfig>,
    changes: &Sender<Change<Replica, Endpoint>>,
) -> Option<()> {
    let uri = named.uri();
    let (scheme, host) = (uri.scheme_str()?, uri.host()?.trim_matches(['[', ']']));
    let port = uri.port_u16().unwrap_or(if tls.is_some() { 443 } else { 80 });
    let mut known = BTreeSet::<Replica>::new();
    loop {
        let addresses = tokio::net::lookup_host((host, port)).await;
        let mut found = BTreeSet::from_iter(addresses.into_iter().flatten().map(Some));
        // A failed lookup may be the resolver's fault, so the replicas that were known are kept.
        if found.is_empty() {
            found = if known.is_empty() { [None].into() } else { known.clone() };
        }
        for replica in found.difference(&known) {
            let endpoint = match replica {
                Some(address) => {
                    super::endpoint(format!("{scheme}://{address}"), tls).ok()?.origin(uri.clone())
                }
                None => named.clone(),
            };
            changes.send(Change::Insert(*replica, endpoint)).await.ok()?;
        }
        for replica in known.difference(&found) {
            changes.send(Change::Remove(*replica)).await.ok()?;
        }
        known = found;
        tokio::time::sleep(LOOK_AGAIN).await;
    }
}
