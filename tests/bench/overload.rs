//! The checks a second that the KB answers when it is sent ten times too many, over those that it answers at best.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use lectern_api::kb::kb_service_client::KbServiceClient;
use lectern_api::kb::{CheckRequest, CheckedLine};
use lectern_runtime::access::Role;
use tokio::task::JoinSet;
use tonic::transport::{Channel, Endpoint};

use crate::figures::{Spread, rate};
use crate::scale::scaled;
use crate::site::{KB, SMALLEST, Site};

const CALLERS: usize = 20;
const LINES: usize = 1000;
const DEADLINE: Duration = Duration::from_secs(10);

/// A plain client, since Lectern's own would wait and call again. Gives how the call ended.
async fn check((channel, token): (Channel, String), lines: Vec<CheckedLine>) -> String {
    let mut request = tonic::Request::new(CheckRequest { kb: KB.into(), lines, ..CheckRequest::default() });
    request.metadata_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
    request.set_timeout(DEADLINE);
    match KbServiceClient::new(channel).check(request).await {
        Ok(_) => "OK".into(),
        Err(status) => lectern_runtime::Error::from(status).summary().chars().take(60).collect(),
    }
}

pub async fn ratio() -> f64 {
    let (site, time) = (Site::filled(SMALLEST).await, Duration::from_secs(scaled(30, 1)));
    let (kb, endpoint) =
        (&site.fleet.services[0].1, Endpoint::new(site.fleet.json.addresses["kb"].clone()).unwrap());
    let token = |caller| site.fleet.lectern.token(&format!("caller-{caller}"), &[KB], &[Role::Read]);
    let callers = Vec::from_iter((0..CALLERS).map(|caller| (endpoint.connect_lazy(), token(caller))));
    let lines = site.world.lines().skip(SMALLEST - LINES).take(LINES);
    let lines = Vec::from_iter(lines.map(|line| CheckedLine { line, ..Default::default() }));
    let at_best = async || {
        let answered = async |caller: &mut &(Channel, String)| {
            assert_eq!(check(caller.clone(), lines.clone()).await, "OK")
        };
        rate(callers.iter().take(4), time / 3, answered).await
    };
    let best = at_best().await;
    println!("at best: {best:.1} checks a second, in {:.0} MB", kb.peak_megabytes());

    let (began, mut calls) = (Instant::now(), JoinSet::new());
    let mut beat = tokio::time::interval(Duration::from_secs_f64(0.1 / best));
    for caller in callers.iter().cycle().take((best * 10.0 * time.as_secs_f64()) as usize) {
        beat.tick().await;
        let (sent, calling) = (Instant::now(), check(caller.clone(), lines.clone()));
        calls.spawn(async move { (calling.await, sent.elapsed()) });
    }
    println!("sent: {:.1} a second", calls.len() as f64 / began.elapsed().as_secs_f64());
    let mut endings = BTreeMap::<_, Vec<_>>::new();
    for (ending, time) in calls.join_all().await {
        endings.entry(ending).or_default().push(time);
    }
    let answered = endings.get("OK").map_or(0, Vec::len) as f64 / began.elapsed().as_secs_f64();
    for (ending, times) in endings {
        println!("{ending}: {} calls, in {} ms", times.len(), Spread::from_iter(times));
    }
    println!("afterwards: {:.1} a second; at most {:.0} MB", at_best().await, kb.peak_megabytes());
    answered / best
}
