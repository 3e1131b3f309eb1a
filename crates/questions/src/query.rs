//! A question as a query that the knowledge base can answer.

use lectern_logic::time::Date;
use lectern_logic::{Name, Value};

/// What must hold, and what is wanted of the cases in which it does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Query {
    /// A pattern as `Find` takes it, but that it may also have any [`Comparison`].
    pub pattern: Value,
    pub goal: Goal,
}

/// What a question wants of a pattern's answers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Goal {
    /// Whether there is any.
    Truth,
    Values(Vec<Name>),
    /// How many values the variable takes.
    Count(Name),
    Sum(Name),
    /// The values of `shown` in the answers where `by` is greatest, or least.
    Extreme {
        shown: Vec<Name>,
        by: Name,
        is_greatest: bool,
    },
}

/// How a value may stand to one that a question gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Greater,
    Less,
    AtLeast,
    AtMost,
    /// A date within a year or a month.
    Within,
}

impl Comparison {
    const ALL: [Self; 5] = [Self::Greater, Self::Less, Self::AtLeast, Self::AtMost, Self::Within];

    /// Gives its functor. Those that the language lacks are spelled as no term can be.
    pub fn functor(self) -> &'static str {
        match self {
            Self::Greater => "greaterThan",
            Self::Less => "lessThan",
            Self::AtLeast => "cmp/atLeast",
            Self::AtMost => "cmp/atMost",
            Self::Within => "cmp/within",
        }
    }

    /// Gives the comparison that has this functor.
    pub fn of(functor: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|own| own.functor() == functor)
    }
}

impl Query {
    /// Gives the pattern in the knowledge base's own language. It fails for a bound that the language cannot say.
    pub fn stated(&self) -> Result<Value, String> {
        stated(&self.pattern)
    }

    /// Gives the columns to select. For an extreme, the last is the one to sort by.
    pub fn columns(&self) -> Vec<String> {
        match &self.goal {
            Goal::Truth => Vec::new(),
            Goal::Values(shown) => shown.iter().map(Name::to_string).collect(),
            Goal::Count(counted) => vec![counted.to_string()],
            Goal::Sum(summed) => vec![format!("(sum {summed})")],
            Goal::Extreme { shown, by, .. } => {
                shown.iter().filter(|own| *own != by).chain([by]).map(Name::to_string).collect()
            }
        }
    }

    /// Says whether one more fact can only add to its answers.
    pub fn only_grows(&self) -> bool {
        matches!(self.goal, Goal::Truth | Goal::Values(_) | Goal::Count(_)) && !self.has_an_absence()
    }

    /// Says whether it joins several relations, each of which may have held at another time.
    pub fn is_a_join(&self) -> bool {
        let is_a_relation = |part: &&Value| {
            part.as_call()
                .is_some_and(|(head, arguments)| arguments.len() > 1 && Comparison::of(head).is_none())
        };
        let mut joins = self.pattern.walk().filter_map(Value::as_call).filter(|(head, _)| *head == "and");
        joins.any(|(_, parts)| parts.iter().filter(is_a_relation).count() > 1)
    }

    /// Says whether its answers of one span of time can be picked from those of all time.
    pub fn can_be_sifted(&self) -> bool {
        self.only_grows() && !self.is_a_join()
    }

    /// Says whether one more fact could change the answer other than by adding to it.
    pub fn takes_facts_as_complete(&self) -> bool {
        !matches!(self.goal, Goal::Truth | Goal::Values(_)) || self.has_an_absence()
    }

    fn has_an_absence(&self) -> bool {
        self.pattern.symbols().any(|symbol| ["unknown", lectern_logic::syntax::COUNT].contains(&&**symbol))
    }
}

/// Joins conditions with `and`, unless there is only one.
pub fn all_of(mut conditions: Vec<Value>) -> Value {
    if conditions.len() == 1 { conditions.remove(0) } else { Value::call("and", conditions) }
}

fn stated(pattern: &Value) -> Result<Value, String> {
    let Some((head, parts)) = pattern.as_call() else { return Ok(pattern.clone()) };
    let (sides, value, bound): (&[bool], _, _) = match (Comparison::of(head), parts) {
        (Some(Comparison::AtLeast), [value, bound]) => (&[true], value, bound),
        (Some(Comparison::AtMost), [value, bound]) => (&[false], value, bound),
        (Some(Comparison::Within), [value, bound]) => (&[true, false], value, bound),
        _ => return Ok(Value::call(head, parts.iter().map(stated).collect::<Result<Vec<_>, _>>()?)),
    };
    let mut tests = Vec::new();
    for &is_lower in sides {
        let [inside, outside] =
            if is_lower { ["greaterThan", "lessThan"] } else { ["lessThan", "greaterThan"] };
        let beside = neighbour(bound, if is_lower { -1 } else { 1 })
            .ok_or_else(|| format!("{head} takes a plain number or a date, and {bound} is neither"))?;
        // The first test leaves out values that do not compare with the bound, which the second would let through.
        tests.push(Value::call(inside, [value.clone(), beside]));
        tests.push(Value::call("unknown", [Value::call(outside, [value.clone(), bound.clone()])]));
    }
    Ok(all_of(tests))
}

/// Gives the whole number, the month or the year that is one step from a bound.
fn neighbour(bound: &Value, step: i16) -> Option<Value> {
    if let Some(number) = bound.as_number() {
        return Some(Value::Integer((number.trunc() as i128).checked_add(step.into())?));
    }
    let date: Date = bound.as_string()?.parse().ok()?;
    let Some(month) = date.month() else { return Some(Value::Integer((date.year() + step).into())) };
    let months = i32::from(date.year()) * 12 + i32::from(month) - 1 + i32::from(step);
    let beside = Date::new((months / 12) as i16, Some((months % 12 + 1) as i8), None)?;
    Some(Value::string(&beside.to_string()))
}
