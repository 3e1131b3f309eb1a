//! What a query shows of its answers: which variables, what is counted or summed, in what order, and how many.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, EnumString};

use super::Pattern;
use crate::inference::{Row, Status};
use crate::measures::compare;
use crate::problem::{Kind, Problem};
use crate::syntax::{Float, Value, read};

/// The columns of a result, their order and its length.
#[derive(Debug, Clone)]
pub struct Layout {
    columns: Vec<Column>,
    /// The index of each column to sort by, and whether the greatest comes first.
    order: Vec<(usize, bool)>,
    limit: Option<usize>,
}

/// A variable, or a summary of its values in each group.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Column {
    title: String,
    /// The variable's index in the pattern.
    variable: usize,
    summary: Option<Summary>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
enum Summary {
    Count,
    Sum,
    Least,
    Greatest,
}

impl Layout {
    /// Reads the columns to show, or takes every variable if there are none. Each of `order` is one of those columns.
    pub fn new(
        pattern: &Pattern,
        shown: &[String],
        order: &[(&str, bool)],
        limit: Option<usize>,
    ) -> Result<Self, Problem> {
        let every = Vec::from_iter(pattern.variables.iter().map(ToString::to_string));
        let shown = if shown.is_empty() { &every } else { shown };
        let columns: Vec<_> =
            shown.iter().map(|text| Column::parse(text, pattern)).collect::<Result<_, _>>()?;
        let mut sorted_by = Vec::new();
        for (text, is_descending) in order {
            let column = Column::parse(text, pattern)?;
            let Some(index) = columns.iter().position(|own| *own == column) else {
                return Err(
                    Kind::Shape.because(format!("{} is not shown; select it to order by it", column.title))
                );
            };
            sorted_by.push((index, *is_descending));
        }
        Ok(Self { columns, order: sorted_by, limit })
    }

    /// Gives each column as it is written.
    pub fn titles(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.title.clone()).collect()
    }

    /// Turns the pattern's answers into the result's rows. Answers that show the same variables' values are one group.
    pub fn arrange(&self, mut answers: Vec<Row>) -> Result<Vec<Row>, Problem> {
        answers.sort_by(|a, b| a.values.cmp(&b.values));
        let plain = Vec::from_iter(self.columns.iter().filter(|column| column.summary.is_none()));
        let mut groups: BTreeMap<Vec<Value>, Vec<Row>> = BTreeMap::new();
        for answer in answers {
            let key = plain.iter().map(|column| answer.values[column.variable].clone()).collect();
            groups.entry(key).or_default().push(answer);
        }
        // A count of nothing is 0, while nothing has no least or greatest.
        let has_a_zero = |column: &Column| matches!(column.summary, Some(Summary::Count | Summary::Sum));
        if !self.columns.is_empty() && self.columns.iter().all(has_a_zero) {
            groups.entry(Vec::new()).or_default();
        }
        let mut rows: Vec<_> = groups.values().map(|group| self.row_of(group)).collect::<Result<_, _>>()?;
        if !self.order.is_empty() {
            rows = sorted(rows, &|a, b| self.order_of(a, b))?;
        }
        rows.truncate(self.limit.unwrap_or(usize::MAX));
        Ok(rows)
    }

    fn row_of(&self, group: &[Row]) -> Result<Row, Problem> {
        let values = self.columns.iter().map(|column| column.value_for(group)).collect::<Result<_, _>>()?;
        let statuses = group.iter().map(|row| row.status);
        let status = if self.columns.iter().any(|column| column.summary.is_some()) {
            // A summary needs every answer, and takes it that there are no others.
            statuses.fold(Status::Assumed, Status::min)
        } else {
            statuses.fold(Status::Disputed, Status::max)
        };
        Ok(Row { values, status, answers: group.iter().flat_map(|row| &row.answers).copied().collect() })
    }

    fn order_of(&self, a: &Row, b: &Row) -> Result<Ordering, Problem> {
        for &(index, is_descending) in &self.order {
            let order = in_order(&a.values[index], &b.values[index])?;
            if order.is_ne() {
                return Ok(if is_descending { order.reverse() } else { order });
            }
        }
        Ok(Ordering::Equal)
    }
}

impl Column {
    fn parse(text: &str, pattern: &Pattern) -> Result<Self, Problem> {
        let malformed = || {
            Kind::Shape.because(format!(
                "`{text}` is not a column; write a variable such as ?who, or (count ?who), or the same with sum, least \
                 or greatest"
            ))
        };
        let value = read(text).map_err(|_| malformed())?;
        let (summary, variable) = match value.as_call() {
            Some((word, [variable])) => (Some(word.parse().map_err(|_| malformed())?), variable),
            _ => (None, &value),
        };
        let name = variable.as_symbol().filter(|own| crate::name::is_variable(own)).ok_or_else(malformed)?;
        let Some(variable) = pattern.variables.iter().position(|own| own == name) else {
            let message = format!(
                "the pattern does not give {name} a value in every answer; use it outside `unknown`, and in each part \
                 of an `or`"
            );
            return Err(Kind::NotRangeRestricted.because(message));
        };
        if let (Some(Summary::Sum), Some(literal)) = (summary, pattern.hiding_cases_of(name)) {
            let message = format!(
                "equal values of {} would be added only once; write a named variable in place of each `_` there, and \
                 use it in each part of an `or`",
                literal.to_value()
            );
            return Err(Kind::NotRangeRestricted.because(message));
        }
        Ok(Self { title: value.to_string(), variable, summary })
    }

    fn value_for(&self, group: &[Row]) -> Result<Value, Problem> {
        let mut values = group.iter().map(|row| &row.values[self.variable]);
        let wanted = match self.summary {
            None => return Ok(values.next().cloned().unwrap_or(Value::Nil)),
            Some(Summary::Count) => return Ok(Value::Integer(BTreeSet::from_iter(values).len() as i128)),
            Some(Summary::Sum) => return values.try_fold(Value::Integer(0), |sum, value| added(&sum, value)),
            Some(Summary::Least) => Ordering::Less,
            Some(Summary::Greatest) => Ordering::Greater,
        };
        let mut best = values.next().unwrap_or(&Value::Nil);
        for value in values {
            if in_order(value, best)? == wanted {
                best = value;
            }
        }
        Ok(best.clone())
    }
}

fn added(sum: &Value, value: &Value) -> Result<Value, Problem> {
    let total = match (sum, value, sum.as_number().zip(value.as_number())) {
        (Value::Integer(a), Value::Integer(b), _) => a.checked_add(*b).map(Value::Integer),
        (_, _, Some((a, b))) => Float::new(a + b).map(Value::Float),
        (_, _, None) => {
            let message =
                format!("only plain numbers can be summed, and one value is {value}; narrow the pattern");
            return Err(Kind::Shape.because(message));
        }
    };
    total.ok_or_else(|| Kind::TooLarge.because("the sum is too large to hold"))
}

/// Orders names by their spelling, and other values by what they mean.
fn in_order(a: &Value, b: &Value) -> Result<Ordering, Problem> {
    match (a, b, compare(a, b)) {
        (_, _, Some(order)) => Ok(order.then_with(|| a.cmp(b))),
        (Value::Symbol(_), Value::Symbol(_), None) | (Value::Bool(_), Value::Bool(_), None) => Ok(a.cmp(b)),
        _ if a == b => Ok(Ordering::Equal),
        _ => Err(Kind::Shape
            .because(format!("{a} and {b} do not compare; narrow the pattern to values of one kind"))),
    }
}

/// Sorts by merging. The standard sort cannot stop at two values that do not compare, and may panic if it goes on.
fn sorted(
    mut rows: Vec<Row>,
    order: &impl Fn(&Row, &Row) -> Result<Ordering, Problem>,
) -> Result<Vec<Row>, Problem> {
    if rows.len() < 2 {
        return Ok(rows);
    }
    let mut later = sorted(rows.split_off(rows.len() / 2), order)?.into_iter().peekable();
    let mut merged = Vec::new();
    for row in sorted(rows, order)? {
        while let Some(next) = later.peek()
            && order(next, &row)?.is_lt()
        {
            merged.extend(later.next());
        }
        merged.push(row);
    }
    merged.extend(later);
    Ok(merged)
}
