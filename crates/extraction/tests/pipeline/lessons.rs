//! What the learned reader is given to read, and to learn from.

use lectern_extraction::learned::{Excerpt, Individual, Judgement, Lesson, Lessons, Teaching, cut, group};
use lectern_logic::syntax;
use lectern_text::document::Document;

fn judged(teaching: Teaching, fact: [&str; 3], unit: Option<usize>) -> Judgement {
    let arguments = vec![vec![fact[0].into()], vec![fact[2].into()]];
    Judgement { teaching, relation: fact[1].into(), arguments, unit }
}

fn marks(lesson: &Lesson) -> Vec<String> {
    let name = |end: usize| lesson.excerpt.written(&lesson.individuals[end][0]);
    let marks = lesson.marks.iter();
    marks
        .map(|(claim, own)| {
            format!("{own:?}: {} {} {}", name(claim.subject), claim.relation, name(claim.object))
        })
        .collect()
}

#[test]
fn an_excerpt_has_its_units_surroundings_and_the_opening_of_its_section() {
    let items = String::from_iter((0..60).map(|number| format!("- tool{number}\n")));
    let text =
        format!("# Billing\n\nTeam Blue runs billing.\n\nIt owns:\n\n{items}\n# Sales\n\nTeam Red sells.");
    let document = Document::of_plain_text(&text);
    let runs = cut(&document);
    assert_eq!(runs, [0..48, 48..63, 63..65]);
    let later = Excerpt::of(&document, runs[1].clone());
    assert!(later.text.starts_with("Billing\nIt owns:\nTeam Blue runs billing.\ntool45\n"), "{}", later.text);
    // Only a pair with an end in its own units is the excerpt's to read.
    assert_eq!((later.unit_of([&(0..1), &(4..6)]), later.unit_of([&(4..6), &(9..10)])), (None, Some(48)));
}

#[test]
fn each_character_is_a_word_where_a_script_has_no_spaces() {
    let excerpt = Excerpt::of(&Document::of_plain_text("Jose\u{301}'s 東京, x2"), 0..1);
    let words = Vec::from_iter((0..excerpt.words.len()).map(|word| excerpt.word(word)));
    assert_eq!(words, ["Jose\u{301}", "'", "s", "東", "京", ",", "x2"]);
}

#[test]
fn names_are_joined_only_where_the_text_supports_it() {
    let text = "Eva Jordan chairs the Harbour Board (HB). Jordan was born in Jordan. HB paid Ann Lee and Bo Lee. Lee left.";
    let excerpt = Excerpt::of(&Document::of_plain_text(text), 0..4);
    let places = vec![0..2, 4..6, 7..8, 10..11, 14..15, 16..17, 18..20, 21..23, 24..25];
    let written =
        |own: &Individual| Vec::from_iter(own.iter().map(|place| excerpt.written(place))).join(" = ");
    let individuals = Vec::from_iter(group(&excerpt, places).iter().map(written));
    assert_eq!(
        individuals,
        ["Eva Jordan = Jordan", "Harbour Board = HB = HB", "Jordan", "Ann Lee", "Bo Lee", "Lee"]
    );
}

#[test]
fn a_fact_that_was_both_accepted_and_rejected_for_one_sentence_teaches_nothing() {
    let document =
        Document::of_plain_text("Ada joined Acme and Bolt. Acme pays Ada. Ada left Sund Ferries for Sund.");
    let judgements = [
        judged(Teaching::Stated, ["Ada", "worksFor", "Bolt"], Some(0)),
        judged(Teaching::Rejected, ["Ada", "worksFor", "Bolt"], Some(0)),
        judged(Teaching::Stated, ["Ada", "worksFor", "Acme"], Some(0)),
        judged(Teaching::Rejected, ["Ada", "worksFor", "Acme"], Some(1)),
        judged(Teaching::Unexamined, ["Ada", "livesIn", "Sund"], Some(2)),
        judged(Teaching::Stated, ["Ada", "livesIn", "Oslo"], None),
    ];
    let taught = Lessons::of(&document, &judgements);
    assert_eq!((taught.contradicted, taught.unplaced), (1, 1));
    let lesson = &taught.lessons[0];
    assert_eq!(
        marks(lesson),
        ["Unexamined: Ada livesIn Sund", "Unexamined: Ada worksFor Bolt", "Stated: Ada worksFor Acme"]
    );
    // "Sund" is not marked inside "Sund Ferries".
    assert_eq!(Vec::from_iter(lesson.individuals.iter().map(Vec::len)), [3, 1, 2, 1]);
}

#[test]
fn rows_that_nobody_examined_make_no_lesson_and_what_gave_no_row_makes_one_for_each_that_does() {
    let document = Document::of_plain_text(
        "# A\n\nAda joined Acme.\n\n# C\n\nIt rained.\n\n# D\n\nIt snowed.\n\n# B\n\nBo joined Bolt.",
    );
    let judgements = [
        judged(Teaching::Stated, ["Ada", "worksFor", "Acme"], Some(1)),
        judged(Teaching::Unexamined, ["Bo", "worksFor", "Bolt"], Some(7)),
    ];
    let lessons = Lessons::of(&document, &judgements).lessons;
    assert_eq!(
        Vec::from_iter(lessons.iter().map(|own| &own.excerpt.text)),
        ["A\nAda joined Acme.", "C\nIt rained."]
    );
}

#[test]
fn a_line_is_found_in_the_text_by_its_words_its_spelling_or_its_value_and_a_denial_is_a_no() {
    let document = Document::of_plain_text("José Núñez was born on 7 May 1867, and never worked for K8s.");
    let of = |sentence: &str, read: &[(lectern_logic::Value, &str)]| {
        Judgement::of_sentence(&syntax::read(sentence).unwrap(), Teaching::Stated, &document, 0, read)
    };
    let by_label = [(syntax::read("Kubernetes").unwrap(), "K8s")];
    let judgements = [
        of("(birthDate JoséNúñez \"1867-05-07\")", &[]),
        of("(not (worksFor JoséNúñez Kubernetes))", &by_label),
    ];
    let lessons = Lessons::of(&document, &judgements.map(Option::unwrap)).lessons;
    assert_eq!(
        marks(&lessons[0]),
        ["Stated: José Núñez birthDate 7 May 1867", "Corrected: José Núñez worksFor K8s"]
    );
    assert!(of("(implies (person ?x) (mortal ?x))", &[]).is_none() && of("(sameAs Ada Bo)", &[]).is_none());
}
