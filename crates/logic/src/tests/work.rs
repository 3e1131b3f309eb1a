//! The limits on work, at their figures and just past them.

use super::store;
use crate::limits::{BATCH_WORK, FETCHED_LINES, ROUNDS, WORK};
use crate::lookup::{Fetched, Key, Probe};

#[test]
fn each_limit_of_work_admits_what_is_at_it_and_refuses_what_is_past_it() {
    type Passes = fn(usize) -> bool;
    let limits: [(usize, Passes); 4] = [
        (WORK, |steps| Fetched::default().attempt(|view| view.spend(steps)).is_ok()),
        (BATCH_WORK, |steps| {
            let lines = (0..steps).step_by(WORK).map(|spent| WORK.min(steps - spent));
            Fetched::default()
                .attempt(|view| lines.map(|own| (view.next_item(), view.spend(own))).for_each(drop))
                .is_ok()
        }),
        (ROUNDS, |rounds| {
            let mut fetched = Fetched::default();
            (0..rounds).all(|_| fetched.attempt(|_| ()).is_ok())
        }),
        (FETCHED_LINES, |lines| {
            let (mut fetched, line) = (Fetched::default(), store("").sentexes().remove(0));
            fetched.insert(Probe { prefix: Key::mentions("thing"), limit: lines }, vec![line; lines].into());
            fetched.attempt(|_| ()).is_ok()
        }),
    ];
    for (limit, passes) in limits {
        assert_eq!((passes(limit), passes(limit + 1)), (true, false), "{limit}");
    }
}
