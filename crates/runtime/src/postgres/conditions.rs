//! A `where` clause of only the conditions that are asked for, so that the planner sees which index serves them.

use tokio_postgres::types::ToSql;

/// The conditions of a query, with the values of their placeholders.
#[derive(Default)]
pub struct Conditions {
    pub clauses: Vec<String>,
    values: Vec<Box<dyn ToSql + Send + Sync>>,
}

impl Conditions {
    /// Keeps a value, and gives its placeholder, such as `$3`.
    pub fn bind(&mut self, value: impl ToSql + Send + Sync + 'static) -> String {
        self.values.push(Box::new(value));
        format!("${}", self.values.len())
    }

    /// Adds a condition, which has a `?` where the value goes.
    pub fn add(&mut self, clause: &'static str, value: impl ToSql + Send + Sync + 'static) {
        let clause = clause.replace('?', &self.bind(value));
        self.clauses.push(clause);
    }

    /// Adds a condition only if there is a value for it.
    pub fn add_some(&mut self, clause: &'static str, value: Option<impl ToSql + Send + Sync + 'static>) {
        if let Some(value) = value {
            self.add(clause, value);
        }
    }

    /// Gives the SQL that goes after `where`.
    pub fn joined(&self) -> String {
        self.clauses.join(" and ")
    }

    /// Gives the statement's parameters, in the order of their placeholders.
    pub fn values(&self) -> Vec<&(dyn ToSql + Sync)> {
        self.values.iter().map(|value| &**value as _).collect()
    }
}
