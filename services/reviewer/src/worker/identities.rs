//! Whom the individuals of some rows stand for: as the knowledge base knows them, and as their own document does.

use std::collections::{BTreeSet, HashMap, HashSet};

use lectern_api::kb::{IdentifyNamesRequest, NameCandidate, Sighting};
use lectern_api::logic::Citation;
use lectern_api::reviewer::ProposedLine;
use lectern_logic::limits::{MENTION_BYTES, MENTIONS};
use lectern_logic::names::{is_namesake_of, is_private, is_same_name, spelled_out};
use lectern_logic::{Line, name};
use lectern_runtime::Result;
use lectern_runtime::bases::Base;
use lectern_text::aliases::aliases;
use lectern_text::cast::{Cast, Member};
use prost::Message;

use super::affected::{Outline, doubted};
use crate::Reviewer;
use crate::proposal_key::ProposalKey;
use crate::rows::grades::Graded;

const NAMES_IN_ONE_CALL: usize = 500;
const NAMES_IN_ONE_ROW: usize = 8;
/// The rows this near to a graded one are read with their quotes. Of the others, only the symbols count.
const NEARBY_ROWS: u32 = 200;
const QUOTES_OF_ONE_NAME: usize = 4;
const OFFERED: usize = 3;

/// Gives each row the identities of its individuals. `all` are the proposal's rows that still wait.
pub async fn give(
    reviewer: &Reviewer,
    base: &Base,
    key: ProposalKey,
    all: &[Outline],
    rows: &mut [&mut Graded<'_>],
) -> Result<()> {
    identify(reviewer, base, rows).await?;
    let with_new_names = rows.iter().filter(|own| own.identities.iter().any(|named| !named.is_known()));
    let numbers = Vec::from_iter(with_new_names.map(|own| own.row.number));
    if let (Some(first), Some(last)) = (numbers.first(), numbers.last()) {
        let nearby = nearby(reviewer, key, first.saturating_sub(NEARBY_ROWS), last + NEARBY_ROWS).await?;
        tokio::task::block_in_place(|| offer_within_the_proposal(&nearby, all, rows));
    }
    share_doubts(all, rows);
    Ok(())
}

/// Asks the KB about each name, once for each way in which it is written.
async fn identify(reviewer: &Reviewer, base: &Base, rows: &mut [&mut Graded<'_>]) -> Result<()> {
    let mut places = HashMap::<(String, String), usize>::new();
    let (mut sightings, mut of_rows) = (Vec::<Sighting>::new(), Vec::new());
    for graded in rows.iter() {
        let quote = graded.row.citation.as_ref().map_or("", |cited| &cited.quote);
        let mut own = Vec::new();
        for name in individuals(&graded.row.line) {
            let words = graded.row.words_of(&name).unwrap_or_default();
            let place = *places.entry((name.clone(), words.into())).or_insert_with(|| {
                sightings.push(Sighting { name, words: words.into(), aliases: Vec::new() });
                sightings.len() - 1
            });
            let known = &mut sightings[place].aliases;
            let given = if words.is_empty() { Vec::new() } else { aliases(words, quote) };
            let new = given.into_iter().filter(|alias| alias.len() <= MENTION_BYTES).map(str::to_owned);
            *known = BTreeSet::from_iter(known.drain(..).chain(new)).into_iter().take(MENTIONS).collect();
            own.push(place);
        }
        of_rows.push(own);
    }
    let mut found = Vec::new();
    for names in sightings.chunks(NAMES_IN_ONE_CALL) {
        let request =
            IdentifyNamesRequest { kb: base.reference.clone(), names: names.to_vec(), min_revision: 0 };
        found.extend(reviewer.kb.clone().identify_names(request).await?.into_inner().identities);
    }
    for (graded, places) in rows.iter_mut().zip(of_rows) {
        graded.identities = places.into_iter().map(|place| found[place].clone()).collect();
        let names = Vec::from_iter(graded.identities.iter().map(|own| own.name.clone()));
        for identity in &mut graded.identities {
            // The town that a firm is based in, and named after, is not the firm.
            identity.candidates.retain(|candidate| !names.contains(&candidate.term));
            if identity.is_known() && graded.row.was_given(&identity.name) {
                identity.doubt.clear();
            }
        }
    }
    Ok(())
}

/// Gives the first few individuals of a line, in order.
fn individuals(line: &str) -> Vec<String> {
    let Ok(line) = Line::parse(line) else { return Vec::new() };
    let mut seen = HashSet::new();
    let is_sound = |symbol: &str| name::is_individual(symbol) && symbol.chars().count() <= name::NAME_CHARS;
    let all = line.sentence.symbols().filter(|symbol| is_sound(symbol) && seen.insert(*symbol));
    all.take(NAMES_IN_ONE_ROW).map(ToString::to_string).collect()
}

/// A row that still stands, or has been stored.
struct Nearby {
    line: String,
    names: Vec<String>,
    cited: Citation,
}

/// Reads the rows with these numbers.
async fn nearby(reviewer: &Reviewer, key: ProposalKey, first: u32, last: u32) -> Result<Vec<Nearby>> {
    let select = "
        select proposed, edited from rows
        where kb = $1 and proposal = $2 and number between $3 and $4 and state not in ('rejected', 'superseded') order by number";
    let connection = reviewer.database.connection().await?;
    let found = connection.query(select, &[&key.kb, &key.id, &(first as i32), &(last as i32)]).await?;
    let read = |row: &tokio_postgres::Row| {
        let proposed = ProposedLine::decode(row.get::<_, &[u8]>(0))?;
        let line = row.get::<_, Option<String>>(1).unwrap_or(proposed.line);
        Ok(Nearby { names: individuals(&line), line, cited: proposed.citation.unwrap_or_default() })
    };
    found.iter().map(read).collect()
}

/// One individual of the proposal.
struct Appearance<'a> {
    name: &'a str,
    written: String,
    quotes: Vec<&'a str>,
    /// The names that a row relates it to, none of which it can be.
    related: HashSet<&'a str>,
}

/// Gives the proposal's individuals that have names, in the order in which they appear.
fn appearances<'a>(nearby: &'a [Nearby], all: &'a [Outline]) -> Vec<Appearance<'a>> {
    let (mut places, mut found) = (HashMap::<&str, usize>::new(), Vec::<Appearance>::new());
    let cited = nearby.iter().map(|row| (&row.names, Some(row)));
    for (names, row) in cited.chain(all.iter().filter(|row| !row.removes).map(|row| (&row.names, None))) {
        let named =
            || names.iter().filter(|own| name::is_individual(own) && !is_private(own)).take(NAMES_IN_ONE_ROW);
        for name in named() {
            let place = *places.entry(name).or_insert_with(|| {
                let words = row.and_then(|row| row.cited.words_of(name, &row.line));
                let written = words.map_or_else(|| spelled_out(name), str::to_owned);
                found.push(Appearance { name, written, quotes: Vec::new(), related: HashSet::new() });
                found.len() - 1
            });
            let own = &mut found[place];
            own.related.extend(named().map(String::as_str));
            if let Some(cited) =
                row.map(|row| &row.cited).filter(|cited| !own.quotes.contains(&cited.quote.as_str()))
            {
                own.quotes.push(&cited.quote);
                own.quotes.truncate(QUOTES_OF_ONE_NAME);
            }
        }
    }
    found
}

/// Adds, for each new name, the proposal's other names that it may be meant as.
fn offer_within_the_proposal(nearby: &[Nearby], all: &[Outline], rows: &mut [&mut Graded<'_>]) {
    let found = appearances(nearby, all);
    let places = HashMap::<_, _>::from_iter(found.iter().enumerate().map(|(place, own)| (own.name, place)));
    let cast = Cast::new(
        found.iter().map(|own| Member { written: &own.written, quotes: own.quotes.clone() }).collect(),
    );
    let mut offers = HashMap::new();
    for graded in rows {
        let row = graded.row;
        for identity in graded.identities.iter_mut().filter(|own| !own.is_known()) {
            let Some(&place) = places.get(identity.name.as_str()) else { continue };
            let own = &found[place];
            if let Some(words) = row.words_of(own.name).filter(|words| !is_same_name(words, &own.written)) {
                identity.doubt =
                    format!("the text has “{words}” here, and “{}” in an earlier row", own.written);
            }
            for (other, likeness) in offers.entry(place).or_insert_with(|| cast.offers(place)) {
                let Appearance { name, written, .. } = &found[*other];
                let is_offered = identity.candidates.iter().any(|candidate| candidate.term == *name);
                if !is_offered && !own.related.contains(name) && !is_namesake_of(name, own.name) {
                    let known_as = format!("{written}, in this proposal");
                    identity.candidates.push(NameCandidate {
                        term: (*name).into(),
                        known_as,
                        reason: likeness.reason().into(),
                    });
                }
            }
            identity.candidates.truncate(OFFERED);
        }
    }
}

/// One row's clash puts the name in doubt in all the others, which would otherwise be accepted in bulk.
fn share_doubts(all: &[Outline], rows: &mut [&mut Graded<'_>]) {
    let open = all.iter().rev().filter(|row| row.is_open);
    let casting =
        HashMap::<_, _>::from_iter(open.flat_map(|row| doubted(&row.touches).map(|name| (name, row.number))));
    for graded in rows {
        let has_its_own = |name: &str| doubted(&graded.touches).any(|own| own == name);
        for identity in &mut graded.identities {
            let Some(number) = casting.get(identity.name.as_str()) else { continue };
            if !has_its_own(&identity.name) && !graded.row.was_given(&identity.name) {
                identity.doubt = format!("row {number} casts doubt on who {} is", identity.name);
            }
        }
    }
}
