//! A `where` clause of only the conditions that are asked for, so that the planner sees which index serves them.

use tokio_postgres::types::ToSql;

#[derive(Default)]
pub struct Conditions {
    pub clauses: Vec<String>,
    values: Vec<Box<dyn ToSql + Send + Sync>>,
}

impl Conditions {
    /// Gives the value's placeholder.
    pub fn bind(&mut self, value: impl ToSql + Send + Sync + 'static) -> String {
        self.values.push(Box::new(value));
        format!("${}", self.values.len())
    }

    /// The clause has a `?` for the value.
    pub fn add(&mut self, clause: &'static str, value: impl ToSql + Send + Sync + 'static) {
        let clause = clause.replace('?', &self.bind(value));
        self.clauses.push(clause);
    }

    pub fn add_some(&mut self, clause: &'static str, value: Option<impl ToSql + Send + Sync + 'static>) {
        value.into_iter().for_each(|value| self.add(clause, value));
    }

    pub fn joined(&self) -> String {
        self.clauses.join(" and ")
    }

    pub fn values(&self) -> Vec<&(dyn ToSql + Sync)> {
        self.values.iter().map(|value| &**value as _).collect()
    }
}
