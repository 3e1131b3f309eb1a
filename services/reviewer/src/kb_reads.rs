//! The reads of the KB that several parts of the service make.

use std::collections::HashMap;

use lectern_api::kb::{
    CheckMode, CheckRequest, CheckedLine, GetSentexesRequest, ResolveNamesRequest, ResolveNamesResponse,
};
use lectern_api::logic::{Sentex, VerdictRow};
use lectern_runtime::Result;
use lectern_runtime::bases::Base;

use crate::Reviewer;

/// Stored lines, by handle.
pub type Sentexes = HashMap<u64, Sentex>;

impl Reviewer {
    /// Has the critic grade each line by itself, as if the others had not been sent.
    pub async fn check_each(
        &self,
        base: &Base,
        lines: Vec<CheckedLine>,
        with_glosses: bool,
    ) -> Result<Vec<VerdictRow>> {
        let kb = base.reference.clone();
        let request =
            CheckRequest { kb, lines, mode: CheckMode::Each.into(), with_glosses, ..Default::default() };
        Ok(self.kb.clone().check(request).await?.into_inner().rows)
    }

    /// Gives the lines under these handles at a revision, or now if that is 0. Those that are gone are left
    /// out.
    pub async fn sentexes(&self, base: &Base, handles: Vec<u64>, at_revision: u64) -> Result<Sentexes> {
        let request =
            GetSentexesRequest { kb: base.reference.clone(), handles, at_revision, min_revision: 0 };
        let found = self.kb.clone().get_sentexes(request).await?.into_inner().sentexes;
        Ok(found.into_iter().filter_map(|sentex| Some((sentex.handle()?, sentex))).collect())
    }

    /// Gives the terms that these spellings and labels name.
    pub async fn resolve(
        &self,
        base: &Base,
        spellings: Vec<String>,
        labels: Vec<String>,
    ) -> Result<ResolveNamesResponse> {
        let request = ResolveNamesRequest { kb: base.reference.clone(), spellings, labels, min_revision: 0 };
        Ok(self.kb.clone().resolve_names(request).await?.into_inner())
    }
}
