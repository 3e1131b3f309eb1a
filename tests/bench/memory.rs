//! The most that any role has had resident, after the load, an export and many reads, over 200 MB.

use lectern_api::kb::ExportRequest;

use crate::figures::{rate, timed};
use crate::pgbench::{CLIENTS, round_time};
use crate::scale::scaled;
use crate::site::{KB, OPEN_MODEL, Site};
use crate::{flat, reads};

const ALLOWED_MEGABYTES: f64 = 200.0;

async fn export(site: &Site) {
    let request = ExportRequest { kb: KB.into(), min_revision: 0, ..Default::default() };
    let (mut stream, mut count) = (site.fleet.kb.clone().export(request).await.unwrap().into_inner(), 0);
    while let Some(message) = stream.message().await.unwrap() {
        count += message.sentexes.len();
    }
    assert!(count >= site.world.size, "only {count} were exported");
}

pub async fn ratio(site: &Site) -> f64 {
    let exported = timed(export(site)).await;
    println!("the export: {:.0} sentexes a second", site.world.size as f64 / exported.as_secs_f64());
    rate((0..CLIENTS).map(|_| site.asker()), round_time() * scaled(5, 1), async |asker| {
        reads::slice(&site.fleet.kb, asker).await;
        flat::document_prompt(site, OPEN_MODEL, asker.context()).await;
        flat::verdicts(site, asker.context()).await;
    })
    .await;
    site.read(scaled(100, 10)).await;
    let services = site.fleet.services.iter().map(|(name, role)| (*name, role));
    let workers = [("reader worker", &site.reader_worker), ("review worker", &site.fleet.review_worker)];
    let peaks = services.chain(workers).map(|(name, role)| (name, role.peak_megabytes()));
    let peaks = peaks.inspect(|(name, peak)| println!("{name}: at most {peak:.0} MB"));
    peaks.map(|(_, peak)| peak).fold(0.0, f64::max) / ALLOWED_MEGABYTES
}
