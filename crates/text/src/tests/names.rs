use lectern_logic::identity::{Sighting, identify, written};
use lectern_logic::lookup::MemoryStore;
use lectern_logic::names::label_for;
use lectern_logic::names::likeness::{Likeness, likeness};
use lectern_logic::{CORE_VOCABULARY, Name, Value};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::aliases::aliases;
use crate::cast::{Cast, Member};
use crate::naming::{name_of_type, without_article};
use crate::unnamed::{Descriptions, Unnamed};

#[test]
fn an_individual_is_unnamed_if_the_model_numbered_it_or_the_text_only_describes_it() {
    let descriptions = Descriptions::of([
        "An old lion met an engineer in Van 2. The engineer wrote to the harbour board and the University of Ghana.",
        "Ann chairs SIG Storage. Ask in the sig-storage channel about the kube-proxy or the etcd team.",
        "etcd is old.",
    ]);
    assert_eq!(descriptions.unnamed("Lion1"), Some(Unnamed::Numbered));
    for described in ["OldLion", "Engineer", "HarbourBoard"] {
        assert_eq!(descriptions.unnamed(described), Some(Unnamed::Described), "{described}");
    }
    for named in ["Van2", "UniversityOfGhana", "SIGStorage", "KubeProxy", "Etcd", "lion"] {
        assert_eq!(descriptions.unnamed(named), None, "{named}");
    }
}

#[test]
fn names_are_alike_for_a_reason_and_numbers_keep_them_apart() {
    let cases = [
        ("José Núñez", "JOSE NUNEZ", Some(Likeness::Same)),
        ("St. Olav's", "St Olavs", Some(Likeness::Punctuation)),
        ("Skarvik Ferries AS", "Skarvik Ferries", Some(Likeness::LegalForm)),
        ("SIG Testing", "Testing SIG", Some(Likeness::WordOrder)),
        ("Mara T. Voss", "Mara Voss", Some(Likeness::Initials)),
        ("NHB", "Northern Harbour Board", Some(Likeness::Acronym)),
        ("WG Audit", "Audit Working Group", Some(Likeness::Acronym)),
        ("Skarvik Feries", "Skarvik Ferries", Some(Likeness::Misspelling)),
        ("Unit 1-12", "Unit 11-2", None),
        ("Ledger 1.2", "Ledger 1.20", None),
        ("Mara Voss", "Ivar Voss", None),
        ("Ivar Voss Jr", "Ivar Voss", None),
        ("Plan A", "Plan B", None),
        ("C++", "C", None),
    ];
    for (a, b, expected) in cases {
        assert_eq!((likeness(a, b), likeness(b, a)), (expected, expected), "{a} and {b}");
    }
}

#[test]
fn a_document_offers_its_fuller_names_and_aliases_for_the_later_ones() {
    let quote = "Sund, also known as Old Harbour, has the Harbour Board (HBD), and Mara Voss leads it.";
    assert_eq!(aliases("Sund", quote), ["Old Harbour"]);
    let names = ["Sund", "Old Harbour", "Harbour Board", "HBD", "Mara Voss", "Voss", "Mara", "Sund County"];
    let cast = Cast::new(names.map(|written| Member { written, quotes: vec![quote] }).into());
    let offered =
        (0..names.len()).map(|place| cast.offers(place).first().map_or("", |(other, _)| names[*other]));
    assert_eq!(Vec::from_iter(offered), ["", "Sund", "", "Harbour Board", "", "Mara Voss", "Mara Voss", ""]);
}

/// A name without its case, accents and spacing. A hyphen after a letter and before more of the name is spacing.
fn essence(name: &str) -> String {
    let letters = Vec::from_iter(name.to_lowercase().replace('é', "e").chars());
    let is_spacing = |at: usize| {
        let (before, after) = (letters[..at].last().unwrap_or(&' '), letters.get(at + 1).unwrap_or(&' '));
        let is_hyphen = after.is_alphabetic() || before.is_alphabetic() && after.is_numeric();
        letters[at] == ' ' && !(before.is_numeric() && after.is_numeric()) || letters[at] == '-' && is_hyphen
    };
    (0..letters.len()).filter(|at| !is_spacing(*at)).map(|at| letters[at]).collect()
}

/// Names of few pieces, so that two often differ only slightly.
fn names() -> impl Strategy<Value = String> {
    let word =
        select(&["A", "An", "Macy", "Macys", "macy", "É", "E", "1", "11", "2", "12", "Dot", "No", "東"][..]);
    let gap = select(&[" ", " ", "", "-", " -", ".", ", ", "'s ", "&", "/", "+"][..]);
    let ending = select(&["", "", "", "'s", "+", "-", "!"][..]);
    (word.clone(), prop::collection::vec((gap, word), 0..2), ending).prop_map(|(first, rest, ending)| {
        format!("{first}{}{ending}", String::from_iter(rest.into_iter().flat_map(|(gap, word)| [gap, word])))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_name_keeps_its_spelling_and_a_different_one_never_becomes_it_without_a_doubt(all in prop::collection::vec(names(), 200)) {
        let mut store = MemoryStore::default();
        store.load(CORE_VOCABULARY).unwrap();
        let (mut stored, mut doubted) = (std::collections::HashMap::<Name, &str>::new(), 0);
        for whole in &all {
            let (name, words) = (Name::from(name_of_type(whole, "unit").unwrap()), without_article(whole));
            let seen = Sighting { name: name.clone(), words: words.into(), aliases: Vec::new() };
            let identity = store.solve(|view| identify(view, &seen, &[])).unwrap();
            if let Some(first) = stored.get(&name) {
                doubted += usize::from(identity.doubt.is_some());
                prop_assert!(essence(first) == essence(words) || identity.doubt.is_some(), "{} and {}", first, words);
                continue;
            }
            prop_assert_eq!(identity.label.as_deref(), label_for(&name, words));
            let label = identity.label.map(|label| format!("[(label {name} {}) CoreContext]", Value::string(&label)));
            store.load(&format!("[(thing {name}) CoreContext] {}", label.unwrap_or_default())).unwrap();
            prop_assert_eq!(store.solve(|view| written(view, &name)).unwrap(), words);
            stored.insert(name, words);
        }
        prop_assert!(doubted > 0, "no two names met in one symbol");
    }
}
