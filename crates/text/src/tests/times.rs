//! The periods that sentences, headings and typed words give.

use lectern_logic::Period;
use lectern_logic::time::Date;

use crate::document::Document;
use crate::times::{Claim, RelationWords, period_from_words, timing};

/// Each case is a text, the gloss of a fact with its arguments in braces, and its bounds. A `?` stands for a doubt.
const CASES: &str = "
Ann works for Acme. | {Ann} works for {Acme} | ..
Ann worked at Acme from 2009 to 2014. | {Ann} works for {Acme} | 2009..2014
From March to June 2021, Ann chaired Etcd. | {Ann} chairs {Etcd} | 2021-03..2021-06
Between 2009 and 2014 Ann, an engineer, led Etcd. | {Ann} leads {Etcd} | 2009..2014
Ann has led Etcd since May. | {Ann} leads {Etcd} | 2023-05..
Ann chaired Etcd until last year. | {Ann} chairs {Etcd} | ..2023
Ann chairs Etcd until the end of June. | {Ann} chairs {Etcd} | ..2024-06
Ann is a former chair of Etcd. | {Ann} chairs {Etcd} | ..before 2024-03-12
Former Acme engineer Ann leads Etcd. | {Ann} leads {Etcd} | ..
Former Acme engineer Ann leads Etcd. | {Ann} works for {Acme} | ..before 2024-03-12?
Ann no longer works for Acme. | {Ann} works for {Acme} | ..before 2024-03-12
Ann used to live in Oslo. | {Ann} lives in {Oslo} | ..before 2024-03-12
Ann will lead Etcd. | {Ann} leads {Etcd} | after 2024-03-12..
Ann is set to join Acme next month. | {Ann} works for {Acme} | 2024-04..
Ann left Acme on 3 May 2020. | {Ann} works for {Acme} | ..2020-05-03
Ann joined Acme in 2009. | {Ann} works for {Acme} | 2009..
Ann joined Acme in 2009 and left in 2014. | {Ann} works for {Acme} | 2009..2014?
Ann joined Acme in 2009. She resigned a year later. | {Ann} works for {Acme} | 2009..?
Ann worked at Acme until 2014 and now works for Birch. | {Ann} works for {Birch} | ..
Ann worked at Acme until 2014 and at Birch until 2019. | {Ann} works for {Birch} | ..2019
Ann left Acme and heads Etcd. | {Ann} leads {Etcd} | ..?
Etcd was led by Ann (2009–14) and Bo (2014–2019). | {Bo} leads {Etcd} | 2014..2019
Ann, chair of Etcd (2019–present), spoke first. | {Ann} chairs {Etcd} | 2019..
Ann, chair of Etcd, spoke first. | {Ann} chairs {Etcd} | ..
Bo succeeded Ann as chair of Etcd in 2020. | {Ann} chairs {Etcd} | ..?
Ann lived in Paris, France until 1990. | {Paris} is a place in {France} | ..
Ann Lee (4 July 1901 – 1980) is a pilot of Acme. | {Ann} works for {Acme} | ..
Ann was mayor of Oslo from 1884 to 1888. | {Ann} lives in {Oslo} | 1884..1888?
Sund (formerly Holm) is a village in Norway. | {Holm} is a place in {Norway} | ..
Tides is a song originally recorded by Ann. | {Ann} performs {Tides} | ..?
Ann had worked with Bo on Tides. | {Ann} performs {Tides} | ..?
Ann was born in Oslo in 1970. | {Ann} was born in {Oslo} | ..
Ann founded Acme in 1990 and sold it in 1999. | {Ann} founded {Acme} | ..
Ann was the author of Tides. | {Ann} is an author of {Tides} | ..
Ann was the chair of Etcd. | {Ann} chairs {Etcd} | ..before 2024-03-12?
Ann is a former chair of Etcd. | {Ann} is a former chair of {Etcd} | ..
Ann has chaired Etcd since 03/04/2021. | {Ann} chairs {Etcd} | 2021-04-03..?
Ann has chaired Etcd since 03/04/2021. Bo came on 23/04/2021. | {Ann} chairs {Etcd} | 2021-04-03..
Ann chaired Etcd until 31 February 2021. | {Ann} chairs {Etcd} | ..before 2024-03-12?
Ann chaired Etcd from 2014 to 2009. | {Ann} chairs {Etcd} | ..past?
Ann chaired Etcd in the 1990s. | {Ann} chairs {Etcd} | ..before 2024-03-12?
Acme serves from 1200 to 1500 users in Oslo. | {Acme} serves {Oslo} | ..
Acme had 1200 employees until 2019. | {Acme} has a staff of {1200} | ..2019?
Tern was written in Python until 2020. | {Tern} is written in {Python} | ..?
Effective 1 June, Ann is the chair of Etcd. | {Ann} chairs {Etcd} | 2024-06-01..
Ann left to join Acme in 2019. | {Ann} works for {Acme} | ..?
Ann retired to Oslo in 2010. | {Ann} lives in {Oslo} | ..?
Ann stopped working for Acme in 2010. | {Ann} works for {Acme} | ..2010
Ann has chaired Etcd since 2011-12. | {Ann} chairs {Etcd} | 2011-12..
# Etcd\\## Past and present leads\\- Ann | {Ann} leads {Etcd} | ..?
# Staff\\## Alumni Office\\- Ann | {Ann} works for {Alumni Office} | ..
# Etcd\\## Past leads\\- Ann (@ann) | {Ann} has the handle {@ann} | ..
# Tern\\These releases are no longer supported:\\- Beta | {Beta} is a release of {Tern} | ..before 2024-03-12?
# Tern\\These releases are no longer supported:\\- Beta | {Beta} is supported by {Tern} | ..before 2024-03-12
Tern runs on Windows 2000. | {Tern} runs on {Windows 2000} | ..
# Etcd\\## Past leads\\- Ann | {Ann} leads {Etcd} | ..before 2024-03-12
# Etcd\\## Leads\\- Ann (2019–2021) | {Ann} leads {Etcd} | 2019..2021
# Etcd\\## Current and former leads\\- Ann | {Ann} leads {Etcd} | ..?
# Etcd\\## Notes of 2 May 2019\\Ann has led Etcd since last year. | {Ann} leads {Etcd} | 2018..";

fn read(text: &str, fact: &str, date: Option<Date>) -> String {
    let text = text.replace('\\', "\n\n");
    let document = Document::of_plain_text(&text).dated(date);
    let arguments = Vec::from_iter(fact.split(['{', '}']).skip(1).step_by(2).map(str::to_owned));
    let gloss = fact.replace(&arguments[0], "1").replace(&arguments[1], "2");
    let unit =
        document.units.iter().find(|unit| !unit.is_heading() && unit.text.contains(&arguments[0])).unwrap();
    let found = timing(
        &document,
        unit,
        &Claim { arguments: &arguments, relation: &RelationWords::new("", &gloss, &[], false) },
    );
    assert!(
        found.words.iter().all(|words| text.contains(words))
            && (found.doubt.is_some() || found.words.is_empty() != found.period.is_bounded()),
        "{text}: {found:?}"
    );
    found.period.texts().map(Option::unwrap_or_default).join("..")
        + if found.doubt.is_some() { "?" } else { "" }
}

#[test]
fn a_fact_gets_the_period_that_its_own_words_give_or_else_a_doubt() {
    let mut wrong = Vec::new();
    for case in CASES.lines().skip(1) {
        let [text, fact, expected] = Vec::from_iter(case.split(" | "))[..] else { panic!("{case}") };
        let found = read(text, fact, "2024-03-12".parse().ok());
        wrong.extend((found != expected).then(|| format!("{case}, and not {found}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn words_that_count_from_the_documents_date_need_one() {
    let fact = "{Ann} chairs {Etcd}";
    assert_eq!(read("Ann chaired Etcd until last year.", fact, None), "..past?");
    assert_eq!(read("Ann will chair Etcd.", fact, None), "future..");
    for opening in ["Last updated: 2 May 2019", "# Minutes, 2019-05-02", "Thursday, May 2, 2019"] {
        assert_eq!(
            read(&format!("{opening}\n\nAnn chaired Etcd until last year."), fact, None),
            "..2018",
            "{opening}"
        );
    }
    assert_eq!(read("On 2 May 2019 Bo left.\n\nAnn chaired Etcd until last year.", fact, None), "..past?");
}

#[test]
fn a_period_is_typed_in_words_and_its_own_words_read_back() {
    let today = "2024-03-12".parse().unwrap();
    for (typed, from, until) in [
        ("2009-2014", Some("2009"), Some("2014")),
        ("From March to June 2021", Some("2021-03"), Some("2021-06")),
        ("since 2021-03", Some("2021-03"), None),
        ("until 2011-12", None, Some("2011-12")),
        ("until last year", None, Some("2023")),
        ("from 3 May 2020 to the present", Some("2020-05-03"), None),
        ("in 2021", Some("2021"), Some("2021")),
        ("in the past", None, Some("before 2024-03-12")),
        ("from after 2025 until 2030", Some("after 2025"), Some("2030")),
        ("from 2009 until some time in the past", Some("2009"), Some("past")),
        ("from some time in the future", Some("future"), None),
        ("always", None, None),
    ] {
        let period = Period::read(from, until).unwrap();
        assert_eq!(
            [typed, &period.in_words()].map(|words| period_from_words(words, today)),
            [Ok(period), Ok(period)],
            "{typed}"
        );
    }
    for (typed, cause) in [
        ("since 03/04/2021", "3 April 2021 or 4 March 2021"),
        ("until 30 February 2021", "no such date"),
        ("from 2014 to 2009", "ends before it starts"),
        ("from 2021-13", "2021-13"),
        ("2021", "is no period"),
        ("since the merger", "is not a date"),
    ] {
        assert!(period_from_words(typed, today).unwrap_err().contains(cause), "{typed}");
    }
}
