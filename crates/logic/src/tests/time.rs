//! Periods: what is refused, what clashes, and how one line follows another.

use super::store;
use crate::problem::{Kind, Problem};
use crate::time::succession::{Witnessed, in_turn, of_one_fact};
use crate::time::{Bound, Date, Day};
use crate::{Line, Period, critic};

fn problem(stored: &str, line: &str) -> Option<Problem> {
    let line = Line::parse(line).unwrap();
    store(stored).solve(|view| critic::check(view, &line).err()).unwrap()
}

#[test]
fn a_period_that_cannot_be_is_refused_by_name() {
    for (line, words) in [
        (r#"(leads Ann Crew) DefaultContext {:from "2023" :until "2021-05"}"#, "ends before it starts"),
        (r#"(leads Ann Crew) DefaultContext {:from "2023" :until "before 2023"}"#, "ends before it starts"),
        (r#"(leads Ann Crew) DefaultContext {:from "future" :until "past"}"#, "ends before it starts"),
        (r#"(leads Ann Crew) DefaultContext {:from "2021-02-29"}"#, "no such date as 2021-02-29"),
        (r#"(leads Ann Crew) DefaultContext {:until "03/04/2021"}"#, "in :until, `03/04/2021` is not a date"),
        (r#"(leads Ann Crew) DefaultContext {:from "past"}"#, "is not a date"),
        ("(genl ship thing) DefaultContext {:from 2021}", "a declaration holds at every date"),
        ("(keyRelation badge) DefaultContext {:from 2021}", "a declaration holds at every date"),
        ("(implies (ship ?x) (wet ?x)) DefaultContext {:from 2021}", "a rule holds at every date"),
    ] {
        let found = problem("", &format!("[{line}]")).unwrap();
        assert!(found.kind == Kind::Period && found.message.contains(words), "{line}: {found}");
    }
    assert_eq!(problem("", r#"[(leads Ann Crew) DefaultContext {:from 2021 :until "2021"}]"#), None);
}

fn random_period(rng: &mut fastrand::Rng) -> Period {
    let mut bound = || {
        let (month, day) = (rng.i8(1..=2), rng.i8(1..=2));
        let (month, day) = [(None, None), (Some(month), None), (Some(month), Some(day))][rng.usize(..3)];
        let date = Date::new(rng.i16(2020..2023), month, day).unwrap();
        (rng.u8(..4) > 0).then_some(Bound::In(date))
    };
    std::iter::repeat_with(|| Period::new(bound(), bound())).find_map(Result::ok).unwrap()
}

/// Every start and end that the period may have, among the days on which any bound's width begins or ends.
fn ways(period: Period, other: Period) -> Vec<(Day, Day)> {
    let edges = |bound: Option<Bound>| match bound {
        Some(Bound::In(date)) => vec![date.first_day(), date.last_day()],
        _ => Vec::new(),
    };
    let all = [period.from, period.until, other.from, other.until].map(edges).concat();
    let within = |bound, open: Day| match edges(bound)[..] {
        [first, last] => Vec::from_iter(all.iter().copied().filter(|day| (first..=last).contains(day))),
        _ => vec![open],
    };
    let (starts, ends) = (within(period.from, Day::MIN), within(period.until, Day::MAX));
    starts
        .iter()
        .flat_map(|start| ends.iter().map(move |end| (*start, *end)))
        .filter(|(start, end)| start <= end)
        .collect()
}

#[test]
fn clashes_are_exactly_the_sure_overlaps() {
    let declarations = "[(functional captain) DefaultContext] [(disjoint ship wreck) DefaultContext]
        [(asymmetric tows) DefaultContext] [(genl leads worksFor) DefaultContext]";
    let pairs = [
        ["(captain Tern Ada) DefaultContext", "(captain Tern Bo)"],
        ["(ship Tern) DefaultContext", "(wreck Tern)"],
        ["(tows Tern Skua) DefaultContext", "(tows Skua Tern)"],
        ["(not (worksFor Ada Acme)) DefaultContext", "(leads Ada Acme)"],
    ];
    let (mut rng, mut clashes, base) = (fastrand::Rng::with_seed(1), 0, store(declarations));
    for round in 0..1200 {
        let (periods, [old, new]) =
            ([random_period(&mut rng), random_period(&mut rng)], pairs[round % pairs.len()]);
        let mut stored = base.clone();
        stored.load(&Line::parse(&format!("[{old}]")).unwrap().during(periods[0]).to_string()).unwrap();
        let line = Line::parse(&format!("[{new} DefaultContext]")).unwrap().during(periods[1]);
        let does_clash = stored
            .solve(|view| !critic::check(view, &line).is_ok_and(|opposites| opposites.is_empty()))
            .unwrap();
        let overlap = |a: &(Day, Day)| ways(periods[1], periods[0]).iter().all(|b| a.0 < b.1 && b.0 < a.1);
        assert_eq!(does_clash, ways(periods[0], periods[1]).iter().all(overlap), "{old} {periods:?}");
        clashes += usize::from(does_clash);
    }
    assert!((200..1000).contains(&clashes), "{clashes}");
}

#[test]
fn two_terms_are_two_lines_and_a_declaration_breaks_only_those_that_overlap() {
    let terms = r#"[(captain Tern Ada) DefaultContext {:until 2014}] [(captain Tern Bo) DefaultContext {:from 2014 :until 2019}]
        [(captain Tern Ada) DefaultContext {:from "2019"}] [(captain Tern Ada) DefaultContext {:from 2019}]"#;
    let mut stored = store(terms);
    assert_eq!(stored.sentexes().iter().filter(|line| line.period.is_bounded()).count(), 3);
    stored.load("[(functional captain) DefaultContext]").unwrap();
    let mut stored = store(&format!("{terms} [(captain Tern Cy) DefaultContext {{:from 2022}}]"));
    assert!(stored.load("[(functional captain) DefaultContext]").is_err());
}

#[test]
fn the_older_line_ends_whichever_was_read_first() {
    let seen = |text: &str| {
        let [from, until, on] = <[&str; 3]>::try_from(Vec::from_iter(text.split('|')))
            .unwrap()
            .map(|own| Some(own).filter(|own| !own.is_empty()));
        Witnessed { period: Period::read(from, until).unwrap(), on: on.map(|date| date.parse().unwrap()) }
    };
    let said = |periods: Result<[Period; 2], String>| {
        periods.map_or("refused".into(), |both| both.map(Period::in_words).join(" / "))
    };
    let today = "2026-05-04".parse().unwrap();
    for (new, old, expected) in [
        ("||2022", "||2020", "from 2022 / until some time before 2022"),
        ("||2020", "||2022", "until some time before 2022 / from 2022"),
        ("2019||2020", "2021||", "from 2019 until 2021 / from 2021"),
        ("||", "||", "from 4 May 2026 / until some time before 4 May 2026"),
        ("2009|2014|", "||", "from 2009 until 2014 / from 2014"),
        ("||2005", "2009|2014|", "until 2009 / from 2009 until 2014"),
        ("2010||", "2009|2014|", "refused"),
    ] {
        assert_eq!(said(in_turn(seen(new), seen(old), None, today)), expected, "{new} {old}");
    }
    for (new, old, expected) in [
        ("|2023|", "2019||", "from 2019 until 2023 / from 2019 until 2023"),
        ("||2021", "|2023|", "until 2023 / until 2023"),
        ("||2025", "|2023|", "from 2025 / until 2023"),
        ("||", "2019||", "from 2019 / from 2019"),
    ] {
        assert!(seen(new).period.is_at_odds_with(seen(old).period));
        assert_eq!(said(of_one_fact(seen(new), seen(old), None)), expected, "{new} {old}");
    }
}
