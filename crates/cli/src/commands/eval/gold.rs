//! A gold set's files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use lectern_api::files::Upload;
use lectern_api::reader::{Document, FileFormat};
use lectern_eval::{Statements, Triple};
use lectern_formats::document::FILE_BYTES;
use lectern_logic::{Line, Sentence, Value, syntax};
use serde::Deserialize;

use crate::commands::files;
use crate::input::{Input, files_in};
use crate::session::Clients;
use crate::show;

const VOCABULARY_EXTENSIONS: [&str; 9] = ["kb", "ttl", "rdf", "owl", "nt", "nq", "trig", "jsonld", "xml"];

#[derive(Deserialize)]
struct Entity {
    names: Vec<String>,
}

/// One line of `test.jsonl` or `train.jsonl`.
#[derive(Deserialize)]
struct Record {
    id: serde_json::Value,
    text: Option<String>,
    /// A path from the gold set's folder, in place of `text`.
    file: Option<PathBuf>,
    #[serde(default)]
    entities: Vec<Entity>,
    triples: Option<Vec<Triple>>,
    lines: Option<Vec<String>>,
    /// Only training reads this, so it is checked only then.
    facts: Option<serde_json::Value>,
}

/// One text of a gold set, with what is expected of its reading.
pub struct Text {
    /// The id as the file has it, which may be a number.
    pub id: serde_json::Value,
    pub document: Document,
    /// The file that is still to become the document.
    file: Option<Upload>,
    /// The names of each individual that has several.
    pub individuals: Vec<Vec<String>>,
    pub expected: Statements,
    facts: Option<serde_json::Value>,
}

/// Reads a file of JSON Lines, with one text on each.
pub async fn texts(path: &Path) -> Result<Vec<Text>> {
    let input = Input::open(path).await?;
    let name = &input.name;
    let whole = input.whole_text(FILE_BYTES)?;
    let mut found = Vec::new();
    let mut ids = HashSet::new();
    for record in serde_json::Deserializer::from_str(&whole).into_iter::<Record>() {
        let record = record
            .with_context(|| format!("{name} is not JSON Lines of {{id, text or file, triples or lines}}"))?;
        let place = format!("{name}, the record {}", record.id);
        let text = Text::from_record(record, path.parent().unwrap_or(path)).await.context(place)?;
        ensure!(ids.insert(text.name()), "{name} has the id {} twice; give each text its own", text.id);
        found.push(text);
    }
    Ok(found)
}

/// Lists the folder's vocabulary files, in order of name.
pub fn vocabularies(folder: &Path) -> Result<Vec<PathBuf>> {
    let name = folder.display();
    let paths =
        files_in(folder, &VOCABULARY_EXTENSIONS).with_context(|| format!("cannot read the folder {name}"))?;
    ensure!(!paths.is_empty(), "{name} holds no vocabulary; add a file of lines (.kb) or RDF (such as .ttl)");
    Ok(paths)
}

impl Text {
    async fn from_record(record: Record, folder: &Path) -> Result<Self> {
        let Record { id, text, file, entities, triples, lines, facts } = record;
        let (text, file) = match (text, file) {
            (Some(text), None) => (text, None),
            (None, Some(file)) => {
                (String::new(), Some(files::opened(&folder.join(file), FileFormat::Unspecified).await?))
            }
            _ => bail!("give it either `text` or `file`"),
        };
        ensure!(file.is_some() || !text.trim().is_empty(), "its text is empty");
        let parsed =
            |written: &String| sentence(written).with_context(|| format!("`{written}` is not a sentence"));
        let expected = match (triples, lines) {
            (Some(triples), None) => Statements::Triples(triples),
            (None, Some(lines)) => Statements::Sentences(lines.iter().map(parsed).collect::<Result<_>>()?),
            _ => bail!("give it either `triples` or `lines`"),
        };
        let individuals = entities.into_iter().map(|entity| entity.names).collect();
        Ok(Self {
            id,
            document: Document { text, ..Document::default() },
            file,
            individuals,
            expected,
            facts,
        })
    }

    /// Has the reader parse the text's file, if it has one, as `lectern read` would.
    pub async fn parse_file(&mut self, clients: &Clients) -> Result<()> {
        let Some(upload) = self.file.take() else { return Ok(()) };
        let name = upload.file.name.clone();
        let mut parsed = files::parse_one(clients, upload).await?.refusing_blanks(&name);
        show::notes(&parsed.remarks);
        if let Some(refusal) = parsed.refusals.first() {
            bail!("the record {}: {refusal}", self.id);
        }
        ensure!(parsed.documents.len() == 1, "{name} holds several documents; give each its own row");
        self.document = parsed.documents.remove(0);
        Ok(())
    }

    /// Gives the triples that a review would leave of it, if its `facts` say which sentences state each.
    pub fn stated(&self) -> Result<Option<Statements>> {
        let Some(facts) = &self.facts else { return Ok(None) };
        let form = "each of its `facts` must be [entity's number, relation, entity's number, [sentences that state it]]";
        let facts = Vec::<(usize, String, usize, Vec<usize>)>::deserialize(facts).context(form)?;
        let name = |entity: usize| {
            self.individuals.get(entity).and_then(|names| names.first().cloned()).context(form)
        };
        let stated = facts.into_iter().filter(|(.., sentences)| !sentences.is_empty());
        let triples =
            stated.map(|(subject, relation, object, _)| Ok([name(subject)?, relation, name(object)?]));
        Ok(Some(Statements::Triples(triples.collect::<Result<_>>()?)))
    }

    /// Gives its id as a string.
    pub fn name(&self) -> String {
        self.id.as_str().map_or_else(|| self.id.to_string(), str::to_owned)
    }
}

/// Parses an expected sentence. It may be a whole line, whose context is then ignored.
fn sentence(written: &str) -> Result<Value> {
    let value = match syntax::read(written)? {
        line @ Value::Vector(_) => Line::from_value(line)?.sentence,
        bare => bare,
    };
    Sentence::parse(&value)?;
    Ok(value)
}
