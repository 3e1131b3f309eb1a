//! `lectern check`.

use std::path::Path;

use anyhow::{Result, bail};
use lectern_api::BATCH_LINES;
use lectern_api::kb::{CheckMode, CheckRequest, CheckedLine};
use lectern_review_client::notes;

use crate::Refused;
use crate::input::Input;
use crate::session::Session;
use crate::show::{self, bold, count, gutter, out};

/// Has the KB grade a file's lines without storing them, and prints each verdict.
pub async fn run(session: &mut Session, file: &Path, each: bool) -> Result<()> {
    let input = Input::open(file).await?;
    let name = &input.name;
    if input.rdf_format()?.is_some() {
        bail!("{name} is RDF, and `check` takes lines; to try it, load it into a scratch knowledge base");
    }
    let values = input.values()?.take(BATCH_LINES + 1).collect::<Result<Vec<_>>>()?;
    if values.len() > BATCH_LINES {
        bail!(
            "{name} has more than {BATCH_LINES} lines, the most that one check takes; split it, or load it into a scratch knowledge base"
        );
    }
    let clients = session.clients().await?;
    let lines = values.iter().map(|(_, value)| CheckedLine::from(value.to_string())).collect();
    let mode = if each { CheckMode::Each } else { CheckMode::Batch };
    let request = CheckRequest { kb: clients.name.clone(), lines, mode: mode.into(), ..Default::default() };
    let checked = clients.kb.clone().check(request).await?.into_inner();
    let summary = checked.summary.unwrap_or_default();
    if clients.json {
        show::json(&checked)?;
    } else {
        for (row, (at, _)) in checked.rows.iter().zip(&values) {
            out!("  {} {:>3}  {}", gutter::glyph(row.verdict()), at.line, bold(&row.line))?;
            let notes =
                notes::of_shape(row, &row.as_written(), &|index| format!("line {}", values[index].0.line));
            gutter::print_notes(&[notes, gutter::shapes(row)].concat())?;
        }
        out!("\n{}: {}", count(checked.rows.len(), "line"), gutter::tally(summary))?;
    }
    if summary.refused > 0 { Err(Refused.into()) } else { Ok(()) }
}
