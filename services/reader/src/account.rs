//! Holding a knowledge base to its models and its daily budget.

use std::time::Duration;

use lectern_api::Reason;
use lectern_models::{Allowance, Allowances};
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{GenericClient, TracedClient, signed};
use lectern_runtime::{Error, Result};

/// Postgres's clock decides the day, so that every process agrees on it.
const SPENT: &str = "
    select extract(epoch from day + 1 - (now() at time zone 'UTC'))::float8 from spending
    where kb_name = $1 and day = (now() at time zone 'UTC')::date and tokens >= $2";

const CHARGE: &str = "
    insert into spending as old values ($1, (now() at time zone 'UTC')::date, greatest($2::int8, 0), $3)
    on conflict (kb_name) do update set day = excluded.day, budget = $3,
        tokens = greatest($2 + case when old.day = excluded.day then old.tokens else 0 end, 0)";

pub struct Account<'a> {
    kb: &'a str,
    pub allowance: Allowance,
}

impl<'a> Account<'a> {
    pub fn new(allowances: &Allowances, base: &'a Base) -> Self {
        Self { kb: base.name(), allowance: allowances.of(base.name()) }
    }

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

    pub fn has_budget(&self) -> bool {
        self.allowance.daily_tokens.is_some()
    }

    pub async fn check_budget(&self, client: &TracedClient<impl GenericClient>) -> Result<()> {
        let Some(budget) = self.allowance.daily_tokens else { return Ok(()) };
        let select = client.prepare_cached(SPENT).await?;
        let Some(spent) = client.query_opt(&select, &[&self.kb, &signed(budget.get())]).await? else {
            return Ok(());
        };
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
        client
            .execute(&client.prepare_cached(CHARGE).await?, &[&self.kb, &tokens, &signed(budget.get())])
            .await?;
        Ok(())
    }
}
