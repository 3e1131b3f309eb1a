//! Filing the names that an edit brings, for listing and for finding by likeness.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use lectern_logic::CoreFunctor::Label;
use lectern_logic::lookup::{Fetched, Sentex};
use lectern_logic::words::label_surface;
use lectern_logic::{Literal, Name, name, similarity};
use lectern_runtime::postgres::{Rows, Table, Transaction, pipelined};
use lectern_runtime::{KbId, Result};
use tokio_postgres::types::Type;

use crate::spellings;

static LIKENESSES: Table<3> =
    Table { name: "likenesses", columns: [("kb", Type::INT4), ("key", Type::TEXT), ("name", Type::TEXT)] };

/// The keys of so few names are sent without waiting to hear which of the names are new.
const FEW_NAMES: usize = 8;

/// The names that the edit has come across so far.
#[derive(Default)]
pub struct Names(HashSet<Name>);

/// Names that may be new, and the keys to file them under, ready to be written.
pub struct NewNames {
    kb: KbId,
    /// The names and the labels. Some may turn out to be stored.
    names: Vec<Name>,
    /// The names' keys by spelling, in the index's order.
    spelled: Vec<(String, Name)>,
    /// Keys that may be there already, such as those that a label, gloss or comment adds.
    others: BTreeSet<(String, Name)>,
}

impl Names {
    /// Gives the names and labels of new sentexes, less the names that this edit or its check has already
    /// met.
    pub fn new_among(&mut self, kb: KbId, created: &[Arc<Sentex>], fetched: &Fetched) -> NewNames {
        let symbols = created.iter().flat_map(|sentex| sentex.sentence.literals()).flat_map(Literal::symbols);
        let is_new = |name: &&Name| {
            !name::is_variable(name) && self.0.insert(Name::clone(name)) && !fetched.has_met(name)
        };
        let mut names = Vec::from_iter(symbols.filter(is_new).cloned());
        let filed = |(name, keys): (&Name, BTreeSet<String>)| {
            Vec::from_iter(keys.into_iter().map(|key| (key, name.clone())))
        };
        let mut spelled =
            Vec::from_iter(names.iter().map(|name| (name, similarity::keys(name))).flat_map(filed));
        let described = created.iter().filter_map(|sentex| similarity::describing_keys(sentex.asserted()?));
        let mut described = BTreeSet::from_iter(described.flat_map(filed));
        if names.len() <= FEW_NAMES {
            described.extend(spelled.drain(..));
        }
        let labels = created.iter().filter_map(|sentex| sentex.declares(Label)?.get(1)?.as_string());
        names.extend(labels.map(|label| spellings::of_label(&label_surface(label)).into()));
        names.sort_unstable();
        spelled.sort_unstable();
        NewNames { kb, names, spelled, others: described }
    }
}

impl NewNames {
    async fn store_names(&self, transaction: &Transaction<'_>) -> Result<()> {
        if self.names.is_empty() {
            return Ok(());
        }
        let insert = "insert into terms select $1, unnest($2::text[]) on conflict do nothing returning name";
        let names = Vec::from_iter(self.names.iter().map(|name| &**name));
        let new = transaction.query(&transaction.prepare_cached(insert).await?, &[&self.kb, &names]).await?;
        // A name that was not stored has no keys yet, so these cannot conflict.
        let new = HashSet::<&str>::from_iter(new.iter().map(|row| row.get(0)));
        let mut rows = Rows::new(&LIKENESSES);
        for (key, name) in self.spelled.iter().filter(|(_, name)| new.contains(&**name)) {
            rows.push([&self.kb, key, &&**name])?;
        }
        rows.insert(transaction).await
    }

    async fn store_others(&self, transaction: &Transaction<'_>) -> Result<()> {
        if !self.others.is_empty() {
            let (keys, names): (Vec<_>, Vec<_>) =
                self.others.iter().map(|(key, name)| (key, &**name)).unzip();
            let insert = "insert into likenesses select $1, * from unnest($2::text[], $3::text[]) on conflict do nothing";
            let statement = transaction.prepare_cached(insert).await?;
            transaction.execute(&statement, &[&self.kb, &keys, &names]).await?;
        }
        Ok(())
    }

    /// Writes the names and their keys.
    pub async fn store(self, transaction: &Transaction<'_>) -> Result<()> {
        if self.spelled.is_empty() {
            return pipelined(self.store_names(transaction), self.store_others(transaction)).await.map(drop);
        }
        self.store_names(transaction).await?;
        self.store_others(transaction).await
    }
}
