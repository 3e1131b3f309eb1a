//! A gold set's files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use lectern_api::files::Upload;
use lectern_api::reader::{Document, FileFormat};
use lectern_eval::Triple;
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

#[derive(Deserialize)]
struct Record {
    id: serde_json::Value,
    text: Option<String>,
    /// In place of `text`, a path from the gold set's folder.
    file: Option<PathBuf>,
    #[serde(default)]
    entities: Vec<Entity>,
    triples: Option<Vec<Triple>>,
    lines: Option<Vec<String>>,
}

pub enum Expected {
    Triples(Vec<Triple>),
    Sentences(Vec<Value>),
}

pub struct Text {
    /// As the file has it, which may be a number.
    pub id: serde_json::Value,
    pub document: Document,
    /// The file that is still to become the document.
    file: Option<Upload>,
    /// The names of each individual that has several.
    pub individuals: Vec<Vec<String>>,
    pub expected: Expected,
}

/// It may be a whole line, whose context is then ignored.
fn sentence(written: &str) -> Result<Value> {
    let value = match syntax::read(written)? {
        line @ Value::Vector(_) => Line::from_value(line)?.sentence,
        bare => bare,
    };
    Sentence::parse(&value)?;
    Ok(value)
}

/// As `lectern read` would take it.
impl Text {
    async fn from(
        Record { id, text, file, entities, triples, lines }: Record,
        folder: &Path,
    ) -> Result<Self> {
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
            (Some(triples), None) => Expected::Triples(triples),
            (None, Some(lines)) => Expected::Sentences(lines.iter().map(parsed).collect::<Result<_>>()?),
            _ => bail!("give it either `triples` or `lines`"),
        };
        Ok(Self {
            id,
            document: Document { text, ..Document::default() },
            file,
            individuals: entities.into_iter().map(|entity| entity.names).collect(),
            expected,
        })
    }

    pub async fn parse_file(&mut self, clients: &Clients) -> Result<()> {
        let Some(upload) = self.file.take() else { return Ok(()) };
        let name = upload.file.name.clone();
        let mut parsed = files::parse_one(clients, upload).await?.refusing_blanks(&name);
        parsed.remarks.iter().for_each(|remark| show::note(remark));
        if let Some(refusal) = parsed.refusals.first() {
            bail!("the record {}: {refusal}", self.id);
        }
        ensure!(parsed.documents.len() == 1, "{name} holds several documents; give each its own row");
        self.document = parsed.documents.remove(0);
        Ok(())
    }

    pub fn name(&self) -> String {
        self.id.as_str().map_or_else(|| self.id.to_string(), str::to_owned)
    }
}

pub async fn texts(path: &Path) -> Result<Vec<Text>> {
    let input = Input::open(path).await?;
    let (mut reader, mut whole) = (input.text()?, String::new());
    while reader.fill(&mut whole).with_context(|| format!("cannot read {}", input.name))? {
        ensure!(
            whole.len() <= FILE_BYTES,
            "{} is over the limit of {FILE_BYTES} bytes; split it",
            input.name
        );
    }
    let (mut found, mut ids) = (Vec::new(), HashSet::new());
    for record in serde_json::Deserializer::from_str(&whole).into_iter::<Record>() {
        let record = record.with_context(|| {
            format!("{} is not JSON Lines of {{id, text or file, triples or lines}}", input.name)
        })?;
        let place = format!("{}, the record {}", input.name, record.id);
        let text = Text::from(record, path.parent().unwrap_or(path)).await.context(place)?;
        ensure!(
            ids.insert(text.name()),
            "{} has the id {} twice; give each text its own",
            input.name,
            text.id
        );
        found.push(text);
    }
    Ok(found)
}

/// In order of name.
pub fn vocabularies(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = files_in(folder, &VOCABULARY_EXTENSIONS)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    ensure!(
        !paths.is_empty(),
        "{} holds no vocabulary; add a file of lines (.kb) or RDF (such as .ttl)",
        folder.display()
    );
    Ok(paths)
}
