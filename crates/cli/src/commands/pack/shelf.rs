//! The packs that can be loaded: those that are built in, and those of a folder.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use lectern_api::logic::Pack;
use lectern_formats::lines::Lines;
use lectern_formats::text::TextReader;
use lectern_logic::{Line, Value, name};

use crate::input::{Input, files_in};

const BUILT_IN: [&str; 4] = [
    include_str!("../../../../../packs/people.kb"),
    include_str!("../../../../../packs/kinship.kb"),
    include_str!("../../../../../packs/animals.kb"),
    include_str!("../../../../../packs/software.kb"),
];

pub struct Shelved {
    pub pack: Pack,
    /// Its context's comment.
    pub about: String,
    pub lines: Vec<Line>,
}

/// The second argument of each fact that has this functor, and the context as its first.
fn said_of<'a>(lines: &'a [Line], functor: &'a str, context: &'a str) -> impl Iterator<Item = &'a Value> {
    lines.iter().filter_map(move |line| match line.sentence.as_call()? {
        (head, [subject, object]) if head == functor && subject.is_symbol(|own| own == context) => {
            Some(object)
        }
        _ => None,
    })
}

impl Shelved {
    async fn read(path: &Path) -> Result<Self> {
        let input = Input::open(path).await?;
        if input.rdf_format()?.is_some() {
            bail!("{} is RDF, and a pack is a file of lines; use `lectern load` for it", input.name);
        }
        let line = |(at, value)| Line::from_value(value).with_context(|| input.place(at));
        Self::new(&input.name, input.values()?.map(|value| line(value?)).collect::<Result<_>>()?)
    }

    fn built_in(text: &str) -> Result<Self> {
        let values = Lines::new(TextReader::new(Cursor::new(text))?);
        Self::new(
            "a built-in file",
            values.map(|value| Ok(Line::from_value(value?.1)?)).collect::<Result<_>>()?,
        )
    }

    fn new(file: &str, lines: Vec<Line>) -> Result<Self> {
        let stated = lines
            .iter()
            .filter_map(|line| line.sentence.as_call())
            .filter(|(head, _)| *head == name::VOCABULARY_PACK);
        let [Some(pack)] = &Vec::from_iter(stated.map(|(_, arguments)| Pack::stated(arguments)))[..] else {
            bail!(
                "{file} is not a pack; it needs one line such as [(vocabularyPack ShipsContext \"ships\" 1) ShipsContext]"
            )
        };
        let about =
            said_of(&lines, "comment", &pack.context).find_map(Value::as_string).unwrap_or_default().into();
        Ok(Self { pack: pack.clone(), about, lines })
    }

    /// Adds it to `order`, after the packs whose contexts it sees. A cycle is left for the critic to refuse.
    pub fn after_its_needs<'a>(&'a self, shelf: &'a [Self], order: &mut Vec<&'a Self>, depth: usize) {
        let is_placed = |order: &[&Self]| order.iter().any(|placed| placed.pack.name == self.pack.name);
        if depth < shelf.len() && !is_placed(order) {
            for seen in said_of(&self.lines, "genlContext", &self.pack.context) {
                shelf
                    .iter()
                    .filter(|other| seen.is_symbol(|seen| seen == other.pack.context))
                    .for_each(|needed| needed.after_its_needs(shelf, order, depth + 1));
            }
            order.extend((!is_placed(order)).then_some(self));
        }
    }
}

async fn in_folder(folder: &Path) -> Result<Vec<Shelved>> {
    let paths = files_in(folder, &["kb"])
        .with_context(|| format!("cannot read the folder of packs {}", folder.display()))?;
    let mut found: Vec<Shelved> = Vec::new();
    for path in paths {
        let own = Shelved::read(&path).await?;
        ensure!(
            found.iter().all(|other| other.pack.name != own.pack.name),
            "two files in {} are the pack `{}`; keep one",
            folder.display(),
            own.pack.name
        );
        found.push(own);
    }
    Ok(found)
}

/// One in the folder takes the place of a built-in one of its name.
pub async fn all(folder: Option<&Path>) -> Result<Vec<Shelved>> {
    let own = match folder {
        Some(folder) => in_folder(folder).await?,
        None => Vec::new(),
    };
    let mut shelf = BUILT_IN.into_iter().map(Shelved::built_in).collect::<Result<Vec<_>>>()?;
    shelf.retain(|built_in| own.iter().all(|other| other.pack.name != built_in.pack.name));
    shelf.extend(own);
    Ok(shelf)
}
