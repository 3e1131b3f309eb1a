//! The packs that can be loaded: those that are built in, and those that a caller sends.

use lectern_api::BATCH_LINES;
use lectern_api::kb::PackFile;
use lectern_api::logic::Pack;
use lectern_logic::CoreFunctor::{self, Comment, GenlContext};
use lectern_logic::limits::BATCH_BYTES;
use lectern_logic::syntax::read_all;
use lectern_logic::{Line, Literal, Value, name};
use lectern_runtime::{Error, Result, validate};

const BUILT_IN: [&str; 4] = [
    include_str!("../../../../packs/people.kb"),
    include_str!("../../../../packs/kinship.kb"),
    include_str!("../../../../packs/animals.kb"),
    include_str!("../../../../packs/software.kb"),
];
const MOST_FILES: usize = 200;
const MOST_BYTES: usize = 8 * 1024 * 1024;

/// The packs on offer in one call.
pub struct Catalog(pub Vec<OfferedPack>);

/// A pack with its lines.
pub struct OfferedPack {
    pub pack: Pack,
    pub lines: Vec<Line>,
}

impl Catalog {
    /// Gathers the built-in packs and the caller's. A caller's pack takes the place of a built-in one of its
    /// name.
    pub fn with(files: &[PackFile]) -> Result<Self> {
        validate::count("files of packs", files.len(), MOST_FILES)?;
        validate::count("bytes of packs", files.iter().map(|file| file.text.len()).sum(), MOST_BYTES)?;
        let mut own = Vec::<OfferedPack>::new();
        for file in files {
            let offered = OfferedPack::parse(&file.name, &file.text)?;
            let name = &offered.pack.name;
            if own.iter().any(|other| other.pack.name == *name) {
                return Err(Error::invalid(format!("two files are the pack `{name}`; keep one")));
            }
            own.push(offered);
        }
        let mut packs = Vec::new();
        for text in BUILT_IN {
            let built_in = OfferedPack::parse("a built-in file", text)?;
            if own.iter().all(|other| other.pack.name != built_in.pack.name) {
                packs.push(built_in);
            }
        }
        packs.extend(own);
        Ok(Self(packs))
    }

    /// Gives the name of every pack on offer.
    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|offered| offered.pack.name.clone()).collect()
    }

    /// Gives the named packs, each after those whose contexts it sees. A cycle is left for the critic to
    /// refuse.
    pub fn in_order_of_need(&self, names: &[String]) -> Result<Vec<&OfferedPack>> {
        let (mut order, mut visited) = (Vec::new(), Vec::new());
        for name in names {
            let Some(named) = self.0.iter().find(|offered| offered.pack.name == *name) else {
                let choices = self.names().join(", ");
                return Err(Error::invalid(format!(
                    "there is no pack `{name}`; choose from {choices}, or give a pack of your own"
                )));
            };
            self.visit(named, &mut visited, &mut order);
        }
        Ok(order)
    }

    fn visit<'a>(
        &'a self,
        offered: &'a OfferedPack,
        visited: &mut Vec<&'a str>,
        order: &mut Vec<&'a OfferedPack>,
    ) {
        if visited.contains(&offered.pack.name.as_str()) {
            return;
        }
        visited.push(&offered.pack.name);
        for seen in offered.said_of_its_context(GenlContext) {
            for needed in self.0.iter().filter(|other| seen.is_symbol(|seen| seen == other.pack.context)) {
                self.visit(needed, visited, order);
            }
        }
        order.push(offered);
    }
}

impl OfferedPack {
    /// Gives the names and labels of its relations.
    pub fn phrases(&self) -> Vec<String> {
        let facts = Vec::from_iter(self.lines.iter().filter_map(|line| Literal::parse(&line.sentence).ok()));
        let stated = |core: CoreFunctor| facts.iter().filter(move |fact| fact.core() == Some(core));
        let relations = Vec::from_iter(stated(CoreFunctor::Gloss).filter_map(|fact| fact.args.first()));
        let labels = stated(CoreFunctor::Label).filter_map(|fact| match &fact.args[..] {
            [term, label] if relations.contains(&term) => label.as_string().map(str::to_owned),
            _ => None,
        });
        relations.iter().map(ToString::to_string).chain(labels).collect()
    }

    fn parse(file: &str, text: &str) -> Result<Self> {
        validate::count("bytes of lines in a pack", text.len(), BATCH_BYTES)?;
        let mut lines = Vec::new();
        for value in read_all(text) {
            let (at, value) = value.map_err(|error| Error::invalid(format!("{file}:{error}")))?;
            let misshapen = |problem| Error::invalid(format!("{file}:{}:{}: {problem}", at.line, at.column));
            lines.push(Line::from_value(value).map_err(misshapen)?);
            validate::count("lines in a pack", lines.len(), BATCH_LINES)?;
        }
        let calls = lines.iter().filter_map(|line| line.sentence.as_call());
        let naming = calls.filter(|(functor, _)| *functor == name::VOCABULARY_PACK);
        let [Some(pack)] = &Vec::from_iter(naming.map(|(_, arguments)| Pack::stated(arguments)))[..] else {
            return Err(Error::invalid(format!(
                "{file} is not a pack; it needs one line such as [(vocabularyPack ShipsContext \"ships\" 1) ShipsContext]"
            )));
        };
        Ok(Self { pack: pack.clone(), lines })
    }

    /// Gives what the pack covers, which is its context's comment.
    pub fn comment(&self) -> &str {
        self.said_of_its_context(Comment).find_map(Value::as_string).unwrap_or_default()
    }

    /// Gives the second argument of each fact that has this functor, and the pack's context as its first.
    fn said_of_its_context(&self, functor: CoreFunctor) -> impl Iterator<Item = &Value> {
        self.lines.iter().filter_map(move |line| match line.sentence.as_call()? {
            (head, [subject, object])
                if head == functor.as_ref() && subject.is_symbol(|own| own == self.pack.context) =>
            {
                Some(object)
            }
            _ => None,
        })
    }
}
