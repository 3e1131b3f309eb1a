//! Worked examples in a vocabulary of their own, for whatever a context's examples do not show.

use lectern_logic::location::{Surrounding, SurroundingKind};
use lectern_prompt::{Fenced, Prompt};
use serde_json::Value;

use super::facts::read_answer;
use super::meanings::{which_places, which_relation};
use super::relations::{NONE, write_choice};
use super::worked::Worked;
use crate::antecedents::Antecedents;
use crate::card::{Card, Relation};
use crate::shared::support::show_claims;
use crate::showing::about_unit;

/// With fewer examples than this, a context gets every demonstration that applies to it.
const ENOUGH_EXAMPLES: usize = 4;

struct Demonstration {
    earlier: &'static [&'static str],
    sentence: &'static str,
    answer: &'static str,
    /// Whether an example shows the same.
    is_shown_by: fn(&Worked) -> bool,
}

/// The sentences that are shown with their answers. Their relations are not their own words, so that the
/// model learns to look in the vocabulary.
const DEMONSTRATIONS: [Demonstration; 6] = [
    Demonstration {
        earlier: &[],
        sentence: "Ines Marlow commands the trawler Grey Petrel, a Swedish ship that Holm Yard made on 3 May 1998.",
        answer: r#"{"facts":[["Ines Marlow","master of","Grey Petrel"],["Grey Petrel","registry","Sweden"],["Grey Petrel","maker","Holm Yard"],["Grey Petrel","launchDay","3 May 1998"]]}"#,
        is_shown_by: |worked| worked.facts().count() > 2,
    },
    Demonstration {
        earlier: &["Grey Petrel", "Ines Marlow"],
        sentence: "The vessel is 84 metres long, and carries salt and timber.",
        answer: r#"{"facts":[["Grey Petrel","hullLength","84 metres"],["Grey Petrel","cargo","salt"],["Grey Petrel","cargo","timber"]]}"#,
        is_shown_by: |worked| !worked.antecedents.0.is_empty(),
    },
    Demonstration {
        earlier: &[],
        sentence: "Everyone wishes that Holm Yard would build a ship.",
        answer: r#"{"facts":[]}"#,
        is_shown_by: |worked| worked.answer.items.is_empty(),
    },
    Demonstration {
        earlier: &[],
        sentence: "The Skua sails out of Sund in Norway, where Anders Vik is the harbourmaster.",
        answer: r#"{"facts":[["Skua","base","Sund"],["Sund","nation","Norway"],["Anders Vik","harbourmaster of","Sund"]]}"#,
        is_shown_by: |worked| worked.facts().any(|fact| fact.functor.ends_with(" of")),
    },
    Demonstration {
        earlier: &["Holm Yard", "Anders Vik"],
        sentence: "He no longer works there.",
        answer: r#"{"He":"Anders Vik","there":"Holm Yard","facts":[["Anders Vik","not","onStaffOf","Holm Yard"]]}"#,
        is_shown_by: |worked| worked.facts().any(|fact| fact.negated),
    },
    Demonstration {
        earlier: &["Ines Marlow", "Skua"],
        sentence: "She loaned Anders Vik the Tern.",
        answer: r#"{"She":"Ines Marlow","facts":[["Ines Marlow","lent","Tern","Anders Vik"]]}"#,
        is_shown_by: has_three_places,
    },
];

/// Gives the demonstrations that a context with this card and these examples needs, and the card that they
/// use.
pub(super) fn needed(card: &Card, examples: &[Worked]) -> (Card, Vec<Worked>) {
    let is_needed =
        |shown: &&Demonstration| examples.len() < ENOUGH_EXAMPLES || !examples.iter().any(shown.is_shown_by);
    let worked = |shown: &Demonstration| {
        let antecedents = Antecedents(shown.earlier.iter().map(|name| (*name).into()).collect());
        let answer = read_answer(&shown.answer.into())?;
        Some(Worked { surroundings: Vec::new(), antecedents, sentence: shown.sentence.into(), answer })
    };
    let applies = |worked: &Worked| {
        !has_three_places(worked) || card.relations.iter().any(|relation| relation.arguments.len() > 2)
    };
    let shown = Vec::from_iter(DEMONSTRATIONS.iter().filter(is_needed).filter_map(worked).filter(applies));
    // The demonstrations of choices and entries use these.
    let is_used = |name: &str| {
        ["maker", "onStaffOf", "pilotAt", "phone", "runs", "master", "base"].contains(&name)
            || shown.iter().flat_map(Worked::facts).any(|fact| fact.functor.starts_with(name))
    };
    let relations = vocabulary().into_iter().filter(|relation| is_used(&relation.name)).collect();
    (Card { relations, types: Vec::new() }, shown)
}

/// Shows, with its answer, each kind of question that is asked of a list or a table.
pub(super) fn show_entries(prompt: &mut Prompt) {
    use SurroundingKind::{Heading, LeadIn, ParentItem};
    let pilot = listed(
        &[(Heading, "Port of Sund"), (Heading, "People"), (Heading, "Pilots")],
        "Anders Vik (555-0142), Holm Yard",
    );
    prompt.ask(pilot.clone());
    prompt.show_answer(
        r#"{"facts":[["Anders Vik","phone","555-0142"],["Anders Vik","onStaffOf","Holm Yard"]]}"#,
    );
    show_entry(prompt, pilot, ["Pilots", "Anders Vik"], Some(("pilotAt", ["Anders Vik", "Port of Sund"])));
    let claims =
        [("Anders Vik is a pilot at Holm Yard", "no"), ("Anders Vik is a pilot at Port of Sund", "yes")];
    show_claims(prompt, Vec::new(), &claims);

    let around = [
        (Heading, "Fleet"),
        (LeadIn, "These ships are run by Vik Line:"),
        (Heading, "Skua"),
        (ParentItem, "Crew:"),
    ];
    let captain = listed(&around, "Captain: Ines Marlow");
    show_entry(prompt, captain, ["Captain", "Ines Marlow"], Some(("master", ["Skua", "Ines Marlow"])));

    let row = listed(&[], "vessel: Tern; operator: Vik Line; colour: red; home port: Sund");
    show_entry(prompt, row, ["colour", "red"], None);
    show_entry(prompt, Vec::new(), ["operator", "Vik Line"], Some(("runs", ["Vik Line", "Tern"])));
    let claims =
        [("Vik Line runs Tern", "yes"), ("Tern's base is Sund", "yes"), ("Tern's maker is Vik Line", "no")];
    show_claims(prompt, Vec::new(), &claims);
}

/// Says whether the handle is that of a relation in the demonstrations' vocabulary.
pub(super) fn has_relation(handle: &str) -> bool {
    vocabulary().iter().any(|relation| handle.trim_end_matches(" of") == &*relation.name)
}

/// Shows the questions about one entry, with their answers. `about` is empty if the unit was shown just
/// before.
fn show_entry(
    prompt: &mut Prompt,
    about: Vec<Fenced>,
    [label, value]: [&str; 2],
    meaning: Option<(&str, [&str; 2])>,
) {
    prompt.ask(about.into_iter().chain(which_relation(label, value)));
    prompt.show_answer(&write_choice(meaning.map_or(NONE, |(name, _)| name)));
    let Some((name, places)) = meaning else { return };
    for relation in vocabulary().iter().filter(|relation| &*relation.name == name) {
        let (blocks, keys) = which_places(relation);
        prompt.ask(blocks);
        prompt.show_answer(&Value::from_iter(keys.into_iter().zip(places)).to_string());
    }
}

fn listed(around: &[(SurroundingKind, &str)], text: &str) -> Vec<Fenced> {
    let surrounding = |(kind, text): &(SurroundingKind, &str)| Surrounding {
        kind: *kind,
        span: None,
        text: (*text).into(),
        mentions: Vec::new(),
    };
    about_unit(&Vec::from_iter(around.iter().map(surrounding)), &Antecedents::default(), text)
}

fn vocabulary() -> [Relation; 14] {
    let (ship, firm, person, place) = (Some("ship"), Some("firm"), Some("person"), Some("place"));
    let noun = |name, owner, owned| Relation::described(name, &[owner, owned], "");
    [
        noun("maker", ship, firm),
        noun("cargo", ship, None),
        noun("nation", place, None),
        noun("base", ship, place),
        noun("launchDay", ship, None),
        noun("hullLength", ship, None),
        Relation::described("lent", &[None, None, None], "{1} lent {2} to {3}"),
        noun("master", ship, person),
        noun("harbourmaster", place, person),
        Relation::described("onStaffOf", &[person, firm], "{1} is on the staff of {2}"),
        Relation::described("pilotAt", &[person, place], "{1} is a pilot at {2}"),
        Relation::described("phone", &[None, None], "{1} has the phone number {2}"),
        Relation::described("runs", &[firm, ship], "{1} runs {2}"),
        noun("registry", ship, Some("country")),
    ]
}

fn has_three_places(worked: &Worked) -> bool {
    worked.facts().any(|fact| fact.arguments.len() > 2)
}
