//! The names that a resource could go by, best first.

use lectern_logic::provenance::IRI;
use lectern_logic::words::{capitalised, hexadecimal, spell_out};
use lectern_logic::{Name, Value, name};
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use super::translate::Kind;

const NAME_WORDS: usize = 12;
const WORD_CHARS: usize = 40;
/// Parts of an IRI that say nothing of whose it is.
const GENERIC: [&str; 26] = [
    "classes",
    "com",
    "concepts",
    "core",
    "data",
    "def",
    "elements",
    "entity",
    "file",
    "http",
    "https",
    "id",
    "net",
    "ns",
    "ontologies",
    "ontology",
    "org",
    "owl",
    "properties",
    "rdf",
    "relations",
    "resource",
    "terms",
    "ttl",
    "vocab",
    "www",
];

/// The names that one resource could go by.
pub struct Candidates {
    /// The names, best first. There is at least one.
    pub names: Vec<Name>,
    /// The first is the resource's own name, and not one that was made up for it.
    pub is_own: bool,
}

/// Gives the names for a resource. A blank node's IRI ends in its number, and `class` is its class's name, if it has
/// one.
pub fn candidates(kind: Kind, iri: &str, label: Option<&str>, class: Option<&str>) -> Candidates {
    // In `…/people/ada#me`, the document has the name.
    let document = iri.strip_suffix("#me").or(iri.strip_suffix("#this")).unwrap_or(iri);
    let named = if kind == Kind::Individual { document } else { iri };
    let mut local = words(&percent_decode_str(split(named).1).decode_utf8_lossy());
    let is_numbered =
        kind == Kind::Individual && local.first().is_none_or(|first| !first.starts_with(name::is_letter));
    if is_numbered {
        local.splice(0..0, words(class.unwrap_or("item")));
    }
    let label = words(label.unwrap_or_default());
    let (plain, code) = if is_opaque(&local, &label) { (&label, &local[..]) } else { (&local, &[][..]) };
    let qualifier = [qualifier(iri)];
    let has = ["has".to_owned()];
    // A name is stored with its IRI, so a later load finds it whatever becomes of this.
    let hash = hexadecimal(&Sha256::digest(iri)[..4]);
    let ways = [
        plain.clone(),
        if kind == Kind::Property && plain.len() == 1 { [&has[..], plain].concat() } else { Vec::new() },
        if kind == Kind::Individual { [plain, code].concat() } else { Vec::new() },
        [&qualifier[..], plain].concat(),
        [&qualifier[..], plain, std::slice::from_ref(&hash)].concat(),
        vec!["term".into(), hash],
    ];
    let mut names: Vec<_> = ways.iter().filter_map(|words| spell(kind, words)).collect();
    names.dedup();
    let is_own = spell(kind, plain).is_some() && !(is_numbered && code.is_empty());
    Candidates { names, is_own }
}

/// Gives a word for an IRI's namespace, such as `foaf`. It comes from the IRI, so every syntax gives the same.
pub fn qualifier(iri: &str) -> String {
    let namespace = split(iri).0.to_lowercase();
    let (host, path) =
        namespace.split_once("//").and_then(|(_, rest)| rest.split_once('/')).unwrap_or(("", &namespace));
    let last_distinctive = |text: &str, in_host: bool| {
        let mut words = text.rsplit(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1);
        words.find(|word| !GENERIC.contains(word) || (*word == "org" && !in_host)).map(str::to_owned)
    };
    let found = last_distinctive(path, false).or_else(|| last_distinctive(host, true));
    found.unwrap_or_else(|| "imported".into())
}

/// Says whether a name is spelled as one of this kind must be.
pub fn suits(kind: Kind, name: &str) -> bool {
    match kind {
        Kind::Class => name::is_type(name),
        Kind::Property => name::is_predicate(name),
        Kind::Graph => name::is_context(name),
        Kind::Individual => name::is_individual(name),
    }
}

/// Joins words as a name of this kind is spelled, unless that gives no usable name.
fn spell(kind: Kind, words: &[String]) -> Option<Name> {
    let raised = |words: &[String]| words.iter().map(|word| capitalised(word)).collect::<String>();
    let (first, later) = words.split_first()?;
    let spelled = match kind {
        Kind::Class => words.join("_").to_lowercase(),
        Kind::Property => first.to_lowercase() + &raised(later),
        Kind::Graph => format!("{}Context", raised(words).trim_end_matches("Context")),
        Kind::Individual => raised(words),
    };
    // Reading it back puts it in NFC, and rules out `true`, `nil` and names that are too long.
    let Ok(Value::Symbol(spelled)) = lectern_logic::syntax::read(&spelled) else { return None };
    let is_reserved =
        name::is_frame(&spelled) || name::is_structural(&spelled) || [name::THING, IRI].contains(&&*spelled);
    (suits(kind, &spelled) && !is_reserved).then_some(spelled)
}

/// Says whether a local name such as `Q5` or `E21_Person` is worse than the label.
fn is_opaque(local: &[String], label: &[String]) -> bool {
    let joined = local.concat().to_lowercase();
    let is_shared = |word: &String| joined.contains(&word.to_lowercase());
    let is_code = joined.is_empty() || joined.contains(name::is_digit);
    !label.is_empty()
        && is_code
        && (label.iter().all(is_shared) || !label.iter().any(|word| word.len() > 2 && is_shared(word)))
}

/// Cuts an IRI into its namespace and its local name.
fn split(iri: &str) -> (&str, &str) {
    let iri = iri.trim_end_matches(['/', '#']);
    let cut = iri.rfind(['#', '/']).or_else(|| iri.rfind(':'));
    iri.split_at(cut.map_or(0, |cut| cut + 1))
}

fn words(text: &str) -> Vec<String> {
    let spelled = spell_out(&text.replace(['\'', '’'], ""));
    let words = spelled.split(|c| !name::is_name_char(c)).filter(|word| !word.is_empty());
    words.take(NAME_WORDS).map(|word| word.chars().take(WORD_CHARS).collect()).collect()
}
