//! Which kinds of mention may stand in a relation's places.

use std::collections::HashMap;

use lectern_logic::words::{spell_out, with_article};
use lectern_text::values::{holds_a_date, holds_a_number};

use super::Encoders;
use super::mentions::Kind;
use crate::card::Relation;
use crate::ports::Interrupted;

/// What a type's members may be, in the words that the entailment model is asked.
const KINDS: [(Kind, &str); 3] =
    [(Kind::Person, "a person"), (Kind::Organisation, "an organization"), (Kind::Place, "a place")];
/// The log-odds above which a type's members are taken to be of a kind.
const IS_SO: f64 = 1.0;

/// The kind of each type that has come up. A vocabulary names its types as it likes, so the entailment model says
/// whether a `captain` is a person.
#[derive(Default)]
pub struct Places(HashMap<String, Kind>);

impl Places {
    /// Gives how many of the relation's declarations bear these arguments out, or `None` if one is against them.
    pub async fn fit(
        &mut self,
        encoders: &dyn Encoders,
        relation: &Relation,
        kinds: [Kind; 2],
    ) -> Result<Option<usize>, Interrupted> {
        if !kinds[0].may_be_a_subject() {
            return Ok(None);
        }
        let mut declared = usize::from(relation.is_transitive);
        for (place, kind) in kinds.into_iter().enumerate() {
            let wanted = match relation.individual_at(place) {
                Some(of_type) => Some(self.kind_of(encoders, of_type).await?),
                None if place == 1 => value_held_by(relation),
                None => None,
            };
            match wanted {
                Some(wanted) if wanted == kind => declared += 1,
                Some(Kind::Place) if kind == Kind::Nationality => declared += 1,
                _ if kind == Kind::Nationality => return Ok(None),
                // The encoder that finds names has only four kinds, and may call a ship a firm or a person.
                Some(Kind::Other) if !kind.is_a_value() => {}
                None if kind != Kind::Number => {}
                _ => return Ok(None),
            }
        }
        Ok(Some(declared))
    }

    async fn kind_of(&mut self, encoders: &dyn Encoders, of_type: &str) -> Result<Kind, Interrupted> {
        if let Some(known) = self.0.get(of_type) {
            return Ok(*known);
        }
        let premise = format!("This is {}.", with_article(&spell_out(of_type)));
        let claims = KINDS.iter().map(|(_, words)| format!("This is {words}.")).collect();
        let odds = encoders.entailment(&premise, claims).await?;
        let likely = KINDS.iter().zip(odds).filter(|(_, odds)| *odds > IS_SO);
        let kind =
            likely.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(Kind::Other, |(own, _)| own.0);
        self.0.insert(of_type.into(), kind);
        Ok(kind)
    }
}

/// Gives the kind of value that the relation's words, or the type of its second place, say that it holds.
fn value_held_by(relation: &Relation) -> Option<Kind> {
    let of_type = relation.arguments[1].as_deref().map(spell_out).unwrap_or_default();
    let words = format!("{} {of_type}", relation.description());
    if holds_a_date(&words) { Some(Kind::Date) } else { holds_a_number(&words).then_some(Kind::Number) }
}
