//! Streams one revision whole, a few hundred sentexes at a time.

use std::collections::HashMap;
use std::sync::Arc;

use lectern_api::kb::{ExportRequest, ExportResponse, SupportedSentex};
use lectern_api::logic::Evidence;
use lectern_logic::export::{PASSES, Pass, Stage, contexts_in_order};
use lectern_logic::lookup::Sentex;
use lectern_runtime::Result;
use lectern_runtime::bases::parse_reference;
use lectern_runtime::page::by_bytes;
use lectern_runtime::stream::Sender;

use super::evidence;
use crate::Kb;
use crate::store::{Snapshot, handle_number};

const SENTEXES: usize = 500;
const PIECES: usize = 1000;
/// With quotes at their longest, this many pieces still fit in one message.
const PIECES_TOGETHER: usize = 50;

pub async fn export(kb: Kb, request: ExportRequest, receiver: Sender<ExportResponse>) -> Result<()> {
    let (_, at) = kb.newest(&request.kb, request.min_revision).await?;
    let export = Export { kb, at, receiver };
    for pass in PASSES {
        export.pass(pass).await?;
    }
    // A deletion purges rows from under an export, which must then not end as if it were whole.
    export.kb.newest(&format!("{}@{}", parse_reference(&request.kb)?.0, at.kb), 0).await.map(drop)
}

struct Export {
    kb: Kb,
    at: Snapshot,
    receiver: Sender<ExportResponse>,
}

impl Export {
    async fn pass(&self, pass: Pass) -> Result<()> {
        let (mut after, mut contexts) = (0, Vec::new());
        loop {
            let connection = self.kb.readers.connection().await?;
            let lines = self.at.scan(&connection, Some(pass.stage()), after, SENTEXES as i64).await?;
            let Some(last) = lines.last() else { break };
            after = handle_number(last);
            let taken: Vec<_> = self
                .at
                .solve(&connection, |view| {
                    lines.iter().filter(|line| pass.takes(view, line)).cloned().collect()
                })
                .await?;
            drop(connection);
            match pass.stage() {
                Stage::Contexts => contexts.extend(taken),
                _ => self.send(&taken).await?,
            }
        }
        for lines in contexts_in_order(contexts).chunks(SENTEXES) {
            self.send(lines).await?;
        }
        Ok(())
    }

    /// Sends the lines in order, each with its evidence.
    async fn send(&self, lines: &[Arc<Sentex>]) -> Result<()> {
        let mut rest = lines;
        let mut after = 0;
        while !rest.is_empty() {
            let pieces = self.evidence(rest, after).await?;
            // A full page may end within a sentex's evidence, and the next then starts with that sentex.
            let unfinished = pieces
                .last()
                .filter(|_| pieces.len() == PIECES)
                .map(|last| (last.handle as i64, last.id as i64));
            let reached =
                unfinished.and_then(|(handle, _)| rest.iter().position(|line| handle_number(line) == handle));
            let mut by_handle: HashMap<i64, Vec<Evidence>> = HashMap::new();
            pieces
                .into_iter()
                .for_each(|piece| by_handle.entry(piece.handle as i64).or_default().push(piece));

            let mut supported = Vec::new();
            for (index, line) in rest[..reached.map_or(rest.len(), |index| index + 1)].iter().enumerate() {
                let with = |evidence: &[Evidence]| SupportedSentex {
                    sentex: Some((&**line).into()),
                    evidence: evidence.to_vec(),
                    supported_elsewhere: false,
                };
                match by_handle.get(&handle_number(line)) {
                    Some(pieces) => supported.extend(pieces.chunks(PIECES_TOGETHER).map(with)),
                    None if index == 0 && after > 0 => {}
                    None => supported.push(with(&[])),
                }
            }
            for sentexes in by_bytes(supported) {
                self.receiver.send(ExportResponse { sentexes, revision: self.at.number() }).await?;
            }
            (rest, after) = (&rest[reached.unwrap_or(rest.len())..], unfinished.map_or(0, |(_, id)| id));
        }
        Ok(())
    }

    /// A page of the lines' evidence in their order, starting after the first line's piece `after`.
    async fn evidence(&self, lines: &[Arc<Sentex>], after: i64) -> Result<Vec<Evidence>> {
        let chosen = "
            select place, own.* from unnest($3::bigint[]) with ordinality line (handle, place) cross join lateral (
                select * from evidence
                where kb = $1 and handle = line.handle and id > case place when 1 then $4::bigint else 0 end
                    and added <= $2 and (removed is null or removed > $2)
                order by id limit $5) own
            order by place, id limit $5";
        let handles: Vec<_> = lines.iter().map(|line| handle_number(line)).collect();
        let connection = self.kb.readers.connection().await?;
        evidence::select(
            &connection,
            chosen,
            "place, id",
            &[&self.at.kb, &self.at.revision, &handles, &after, &(PIECES as i64)],
        )
        .await
    }
}
