//! One row of the gutter.

use lectern_api::RowKind;
use lectern_api::logic::{Confidence, Span};
use lectern_api::reviewer::{Row, RowState};
use lectern_logic::flags::Flag;
use lectern_review_client::acts::{self, Act, Offer};
use lectern_review_client::{filters, notes};

use super::document::Lighting;
use super::line::LineView;

pub struct Chip {
    pub label: String,
    /// A verdict's name, `flag`, or `clear` for an axis with nothing to report.
    pub tone: &'static str,
}

pub struct Button {
    pub key: String,
    pub label: String,
    pub act: String,
    pub is_main: bool,
}

pub struct Shape {
    pub button: Option<Button>,
    pub gloss: String,
    pub text: String,
    pub is_chosen: bool,
}

pub struct RowView {
    pub row: Row,
    pub state: &'static str,
    pub glyph: &'static str,
    pub verdict: &'static str,
    pub line: LineView,
    /// What a removal does, to go before its line.
    pub removing: String,
    /// The sentence as proposed, if a rewrite or an edit stands in its place.
    pub original: String,
    pub quote: String,
    /// The words that the quote stands under.
    pub under: String,
    pub lighting: Lighting,
    /// Only if it is known to cut the quote from the document that is shown.
    pub span: Option<Span>,
    /// Where its quote starts, counted from 1, or 0 if it has no place in the document.
    pub sentence: usize,
    pub status: String,
    pub chips: Vec<Chip>,
    pub notes: Vec<String>,
    pub shapes: Vec<Shape>,
    pub buttons: Vec<Button>,
    pub is_editable: bool,
}

/// The axes, and then the flags that they do not already show.
fn chips(row: &Row) -> Vec<Chip> {
    let (Some(grade), Some(chosen)) = (&row.grade, row.chosen()) else { return Vec::new() };
    let chip = |found: Option<String>, tone, clear: &str| match found {
        Some(label) => Chip { label, tone },
        None => Chip { label: clear.into(), tone: "clear" },
    };
    let correction = grade.correction.as_ref();
    let confidence = correction.map(|correction| match correction.confidence() {
        Confidence::High => ("confidence high", "flag"),
        Confidence::Medium => ("confidence medium", "flag"),
        Confidence::Low | Confidence::Unspecified => ("? confidence low", "uncertain"),
    });
    let coined =
        Vec::from_iter(chosen.coined.iter().map(|coinage| format!("{} {}", coinage.kind, coinage.predicate)));
    let axes = [
        chip(chosen.problems.first().map(|problem| format!("✗ {}", problem.r#type)), "refused", "admissible"),
        chip(correction.map(|correction| format!("corrected: {}", correction.rule)), "flag", "right shape"),
        chip((!coined.is_empty()).then(|| format!("+ {}", coined.join(", "))), "coins", "known words"),
        chip(
            confidence.map(|(label, _)| label.into()),
            confidence.map_or("", |(_, tone)| tone),
            "nothing to settle",
        ),
    ];
    let support = row.support.map(|support| {
        let percent = (support * 100.0).floor();
        let is_low = row.known_flags().any(|flag| flag == Flag::Unsupported);
        chip(is_low.then(|| format!("low support: {percent}%")), "flag", &format!("support: {percent}%"))
    });
    let have_own_chips = [Flag::Refused, Flag::Corrected, Flag::Coins, Flag::Similar, Flag::Unsupported];
    let others = row.known_flags().filter(|flag| !have_own_chips.contains(flag)).map(|flag| flag.to_string());
    let hints = row.suggestions.first().map(|_| "similar name".to_owned());
    let known = chosen.same_as.as_ref().and_then(|same| same.handle()).map(|_| "adds evidence".to_owned());
    axes.into_iter()
        .chain(support)
        .chain(others.chain(hints).chain(known).map(|label| Chip { label, tone: "flag" }))
        .collect()
}

impl From<Row> for RowView {
    fn from(row: Row) -> Self {
        let grade = row.grade.clone().unwrap_or_default();
        let button = |offer: Offer| Button {
            key: offer.key.map(String::from).unwrap_or_default(),
            is_main: offer.key == Some(if grade.storable { 'a' } else { 'r' })
                && row.state() == RowState::Open
                && row.grade.is_some(),
            label: offer.label,
            act: serde_json::to_string(&offer.act).unwrap_or_default(),
        };
        let (choices, others): (Vec<_>, Vec<_>) =
            acts::offers(&row).into_iter().partition(|offer| matches!(offer.act, Act::Choose(_)));
        let mut choices = choices.into_iter().map(button);
        let shapes =
            grade.shapes.iter().zip(1..).filter(|_| grade.shapes.len() > 1).map(|(shape, number)| Shape {
                button: choices.next(),
                gloss: shape.gloss.clone(),
                text: shape.text.clone(),
                is_chosen: row.chosen().is_some_and(|chosen| chosen.number == number),
            });
        let shown = if row.kind() == RowKind::Removes { row.shown() } else { acts::current_line(&row) };
        let first =
            acts::sentence_of(if row.proposed_line.is_empty() { row.shown() } else { &row.proposed_line });
        let (glyph, verdict) = notes::sign(grade.chosen_verdict());
        Self {
            state: filters::STATES.get((row.state as usize).wrapping_sub(1)).unwrap_or(&""),
            glyph,
            verdict,
            line: LineView::new(shown, notes::gloss(&row).unwrap_or_default()),
            removing: row
                .removal
                .iter()
                .filter(|_| row.kind() == RowKind::Removes)
                .map(notes::removing)
                .collect(),
            original: if first == acts::sentence_of(shown) { String::new() } else { first },
            quote: row.cited().iter().map(|cited| cited.quote.as_str()).collect(),
            under: row.cited().map(|cited| notes::under(cited.surroundings())).unwrap_or_default(),
            lighting: Lighting::default(),
            span: None,
            sentence: 0,
            status: notes::status(&row),
            chips: chips(&row),
            notes: notes::of_row(&row),
            shapes: shapes.collect(),
            buttons: others.into_iter().map(button).collect(),
            is_editable: acts::is_editable(&row),
            row,
        }
    }
}
