//! What a name is known to be, from the places that it has taken in facts nearby.

use super::spelling::without_article;
use super::{Card, Fact, Mentioned};

pub(super) struct Roles<'a> {
    pub card: &'a Card,
    pub mentioned: &'a Mentioned,
    /// The facts of the sentence in hand.
    pub facts: &'a [Fact],
}

impl Roles<'_> {
    /// Whether some fact under a functor other than `apart_from` gives the name this type, or asks it of the name.
    pub fn has(&self, name: &str, kind: &str, apart_from: &str) -> bool {
        let own = self.facts.iter().map(|fact| (fact.functor.as_str(), &fact.arguments[..]));
        let mut others = self.mentioned.facts().chain(own).filter(|(functor, _)| *functor != apart_from);
        others.any(|(functor, arguments)| {
            let wanted = |place: usize| match arguments.len() {
                1 => Some(functor),
                _ => self.card.relation(functor)?.arguments.get(place)?.as_deref(),
            };
            let mut places = arguments.iter().enumerate();
            places.any(|(place, words)| without_article(words) == name && wanted(place) == Some(kind))
        })
    }

    /// Whether each of the fact's two arguments is known to fit the other's place, and not its own.
    pub fn is_backwards(&self, fact: &Fact) -> bool {
        let wanted = self.card.relation(&fact.functor).map(|relation| &relation.arguments[..]);
        let (Some([Some(first), Some(second)]), [subject, object]) = (wanted, &fact.arguments[..]) else {
            return false;
        };
        let fits = |name: &str, kind: &str| self.has(without_article(name), kind, &fact.functor);
        fits(subject, second) && fits(object, first) && !fits(subject, first) && !fits(object, second)
    }
}
