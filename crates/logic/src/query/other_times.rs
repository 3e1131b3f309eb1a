//! The stored facts that would give a literal at another date.

use std::sync::Arc;

use crate::lookup::{Scope, Sentex, View};
use crate::name::Name;
use crate::relatives::{self, Towards};
use crate::syntax::{Literal, Value};
use crate::time::Date;

/// Gives the stored facts that say the literal and do not hold at the date, the nearest in time first. The view must
/// have the lines of all time.
pub fn at_other_times(view: &View, scope: &Scope, literal: &Literal, date: Date) -> Vec<Arc<Sentex>> {
    let towards = if literal.negated { Towards::Wider } else { Towards::Narrower };
    let functor = Name::from(literal.head());
    let mut lines = Vec::new();
    for (relative, is_reversed) in relatives::of(view, scope, &functor, towards, literal.args.len() == 2) {
        view.renew_allowance();
        let restated = literal.recast(Value::Symbol(relative), is_reversed);
        lines.extend(view.stating_if(&restated, |line| scope.sees(line) && !line.period.holds_in(date)));
    }
    let mut lines = view.without_twins(lines);
    let distance = |day: i32| day.abs_diff(date.first_day());
    lines.sort_by_key(|line| distance(line.period.first_day()).min(distance(line.period.last_day())));
    lines
}
