//! Finding out which terms some words name, without asking about any spelling twice.

use lectern_logic::limits::QUOTE_BYTES;
use lectern_logic::location::Surrounding;
use lectern_text::document::Unit;
use lectern_text::resolution::{Roster, Wanted};

use crate::ports::{Interrupted, Vocabulary};

#[derive(Debug, Default)]
pub struct Lookup {
    asked: Wanted,
    pub roster: Roster,
}

/// Every way in which any stretch of the texts could name a term. A text that is too long to quote is never read.
pub fn wanted<'a>(texts: impl IntoIterator<Item = &'a str>) -> Wanted {
    let mut wanted = Wanted::default();
    texts.into_iter().filter(|text| text.len() <= QUOTE_BYTES).for_each(|text| wanted.add(text));
    wanted
}

/// The unit's own words, and then those around it from the nearest outwards.
pub fn texts_of<'a>(unit: &Unit<'a>, surroundings: &'a [Surrounding]) -> Vec<&'a str> {
    [unit.text].into_iter().chain(surroundings.iter().rev().map(|around| around.text.as_str())).collect()
}

impl Lookup {
    pub async fn add(&mut self, vocabulary: &dyn Vocabulary, wanted: Wanted) -> Result<(), Interrupted> {
        let new = wanted.without(&self.asked);
        let found = vocabulary.resolve(new.clone()).await?;
        self.asked.spellings.extend(new.spellings);
        self.asked.labels.extend(new.labels);
        self.roster.spellings.extend(found.spellings);
        self.roster.labels.extend(found.labels);
        Ok(())
    }
}
