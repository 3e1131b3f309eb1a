//! Storing an import's lines, a part at a time.

use lectern_api::kb::{Addition, EditRequest, ImportOutcome, ImportRdfRequest, RefusedLine};
use lectern_formats::rdf::Converted;
use lectern_logic::limits::{LINE_BYTES, PartSize};
use lectern_logic::provenance::{Cited, Provenance};
use lectern_runtime::Result;

use crate::edit::load::Load;

const REFUSALS_GIVEN: usize = 20;

/// The part that is being gathered, and what became of those before it.
pub struct Parts<'a, 'l> {
    load: &'a Load<'l>,
    request: &'a ImportRdfRequest,
    provenance: Provenance,
    /// Each line, with the text that is stored for it.
    lines: Vec<(Converted, String)>,
    size: PartSize,
    pub lines_done: u64,
    pub outcome: ImportOutcome,
}

impl<'a, 'l> Parts<'a, 'l> {
    /// Starts with an empty part. Every line that has no evidence of its own will cite the file.
    pub fn new(load: &'a Load<'l>, request: &'a ImportRdfRequest) -> Self {
        // The file is cited by its name, so that a copy in another folder adds no evidence.
        let path = if request.path.is_empty() { &request.name } else { &request.path };
        let document = path.rsplit('/').next().unwrap_or_default().into();
        let provenance =
            Provenance { cited: Some(Cited { document, ..Cited::default() }), ..Provenance::default() };
        let outcome = ImportOutcome::default();
        Self {
            load,
            request,
            provenance,
            lines: Vec::new(),
            size: PartSize::default(),
            lines_done: 0,
            outcome,
        }
    }

    /// Says whether the part must be stored before this line is added.
    pub fn ends_before(&self, next: &Converted) -> bool {
        self.size.is_full() && !next.is_glued
    }

    /// Adds a line to the part, with its citation.
    pub fn add(&mut self, converted: Converted) {
        let with_its_own = converted.evidence.as_ref().map(|own| own.attach(&converted.line).to_string());
        // Evidence that would make a line too long must not cost the line.
        let fitting = with_its_own.filter(|text| text.len() <= LINE_BYTES);
        let mut text = fitting.unwrap_or_else(|| self.provenance.attach(&converted.line).to_string());
        // This is enough for the critic to refuse it as too long, which the whole of it might be for an edit.
        text.truncate(text.ceil_char_boundary(LINE_BYTES + 4));
        self.size.add(&text);
        self.lines.push((converted, text));
    }

    /// Stores the part without the refused lines. It gives `false` if one of those may not be left out.
    pub async fn store(&mut self) -> Result<bool> {
        let (lines, texts): (Vec<_>, Vec<_>) = std::mem::take(&mut self.lines).into_iter().unzip();
        self.size = PartSize::default();
        self.lines_done += lines.len() as u64;
        let edit = EditRequest {
            add: texts.into_iter().map(|line| Addition { line, ..Addition::default() }).collect(),
            note: format!("load {}", self.request.name),
            allow_breaking: self.request.allow_breaking,
            ..EditRequest::default()
        };
        let may_go = |place: usize| self.request.skip_refused || lines[place].is_axiom;
        let (answer, refusals) = self.load.apply_what_is_admitted(edit, may_go).await?;
        let is_admitted = answer.stored;
        if is_admitted {
            self.outcome.edit.get_or_insert_default().add_part(&answer);
        } else {
            self.outcome = ImportOutcome { edit: Some(answer), ..ImportOutcome::default() };
        }
        self.outcome.refused_count += refusals.len() as u32;
        for refusal in refusals.into_iter().take(REFUSALS_GIVEN - self.outcome.refused.len()) {
            let mut line = lines[refusal.index as usize].line.to_string();
            line.truncate(line.floor_char_boundary(LINE_BYTES));
            self.outcome.refused.push(RefusedLine { line, problem: refusal.problem });
        }
        Ok(is_admitted)
    }
}
