//! Holding a knowledge base to its models and its daily budget.

use std::time::Duration;

use lectern_api::Reason;
use lectern_models::{Allowance, Allowances};
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{GenericClient, TracedClient, signed};
use lectern_runtime::{Error, Result};

use crate::prepared;

/// Postgres's clock decides the day, so that every process agrees on it.
const SPENT: &str = "
    select extract(epoch from day + 1 - (now() at time zone 'UTC'))::float8 from spending
    where kb_name = $1 and day = (now() at time zone 'UTC')::date and tokens >= $2";

const CHARGE: &str = "
    insert into spending as old values ($1, (now() at time zone 'UTC')::date, greatest($2::int8, 0), $3)
    on conflict (kb_name) do update set day = excluded.day, budget = $3,
        tokens = greatest($2 + case when old.day = excluded.day then old.tokens else 0 end, 0)";

/// What one knowledge base may ask of models: which ones, and how many tokens a day.
pub struct Account<'a> {
    kb: &'a str,
    pub allowance: Allowance,
}

impl<'a> Account<'a> {
    /// Looks up the knowledge base's allowance.
    pub fn new(allowances: &Allowances, base: &'a Base) -> Self {
        Self { kb: base.name(), allowance: allowances.of(base.name()) }
    }

    /// Refuses a model that the knowledge base may not use.
    pub fn check_model(&self, model: &str) -> Result<()> {
        if self.allowance.permits(model) {
            return Ok(());
        }
        let allowed = self.allowance.models.clone().unwrap_or_default().join(", ");
        let message = format!(
            "the knowledge base `{}` may not use the model `{model}`; choose one of: {allowed}",
            self.kb
        );
        Err(Error::new(Reason::ModelNotAllowed, message))
    }

    /// Fails if today's tokens are spent. The error says how long it is until midnight UTC.
    pub async fn check_budget(&self, client: &TracedClient<impl GenericClient>) -> Result<()> {
        let Some(budget) = self.allowance.daily_tokens else { return Ok(()) };
        let spent = prepared::query_opt(client, SPENT, &[&self.kb, &signed(budget.get())]).await?;
        let Some(spent) = spent else { return Ok(()) };
        let message = format!(
            "the knowledge base `{}` has spent its {budget} tokens for today; wait until midnight UTC, or ask for more `daily_tokens`",
            self.kb
        );
        Err(Error::busy(Reason::BudgetSpent, message, Duration::from_secs_f64(spent.get(0))))
    }

    /// Charges `tokens` in place of what was `paid` already.
    pub async fn charge(
        &self,
        client: &TracedClient<impl GenericClient>,
        paid: u64,
        tokens: u64,
    ) -> Result<()> {
        let Some(budget) = self.allowance.daily_tokens else { return Ok(()) };
        // A server may report any number, and the sum must not overflow.
        let tokens = signed(tokens.min(u32::MAX.into())) - signed(paid);
        prepared::execute(client, CHARGE, &[&self.kb, &tokens, &signed(budget.get())]).await?;
        Ok(())
    }
}
