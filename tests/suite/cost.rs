//! Cost follows the request, not the size of the knowledge base.

use lectern_api::client::KbClient;
use lectern_api::kb::*;
use lectern_api::logic::Verdict;
use lectern_testkit::{Asker, Cost, Database, Lectern, Stack, World};

use crate::{LECTERN, PEOPLE};

/// Twenty lines for each step, of which `Acme` is in fifteen. Types, relations, rules and individuals all grow.
fn filler(steps: std::ops::Range<usize>) -> String {
    let step = |n: usize| {
        let facts =
            (0..8).flat_map(|k| [format!("(worksFor P{n}x{k} Acme)"), format!("(owns Acme Asset{n}x{k})")]);
        let facts = facts.skip(1);
        let others = [
            format!("(person P{n}x0)"),
            format!("(genl trade{n} person)"),
            format!("(argIsa role{n} 1 person)"),
            format!("(city Town{n})"),
            format!("(implies (badge ?x {n}) (person ?x))"),
        ];
        String::from_iter(facts.chain(others).map(|sentence| format!("[{sentence} DefaultContext]\n")))
    };
    steps.map(step).collect()
}

async fn slice(mut kb: KbClient, terms: Vec<String>) {
    let request = GetSliceRequest {
        kb: "default".into(),
        terms,
        context: "DefaultContext".into(),
        cap: 12,
        ..Default::default()
    };
    let terms = kb.get_slice(request).await.unwrap().into_inner().terms;
    assert!(terms.iter().all(|term| term.known) && terms[1].children.as_ref().unwrap().cut);
}

async fn check(mut kb: KbClient) {
    let cases = [
        ("(worksFor P3x0 Acme)", Verdict::Ok),
        ("(worksFor Newcomer Acme)", Verdict::Ok),
        ("(not (owns Acme Asset3x1))", Verdict::Ok),
        ("(foundingDate Acme 1999)", Verdict::Ok),
        ("(sameAs Acme AcmeLtd)", Verdict::Ok),
        ("(genl pilot person)", Verdict::Ok),
        ("(implies (worksFor ?x Acme) (person ?x))", Verdict::Ok),
        ("(admires Acme Town3)", Verdict::Coins),
        ("(trade7 Acme)", Verdict::Refused),
        ("(worksFor Acme P3x0)", Verdict::Refused),
    ];
    let lines = cases
        .iter()
        .map(|(sentence, _)| CheckedLine {
            line: format!("[{sentence} DefaultContext]"),
            ..Default::default()
        })
        .collect();
    let rows = kb
        .check(CheckRequest { kb: "default".into(), lines, ..Default::default() })
        .await
        .unwrap()
        .into_inner()
        .rows;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.verdict())), cases.map(|(_, verdict)| verdict));
}

/// Of a slice, of one with ten times the terms, of a check, and of a query whose answer does grow.
async fn costs(database: &Database, lectern: &Lectern) -> [Cost; 4] {
    let few = Vec::from(
        ["Acme", "person", "worksFor", "owns", "thing", "P3x0", "trade7", "DefaultContext"].map(String::from),
    );
    let many =
        few.iter().cloned().chain((0..36).flat_map(|n| [format!("trade{n}"), format!("P{n}x0")])).collect();
    let towns = FindRequest { kb: "default".into(), pattern: "(city ?town)".into(), ..Default::default() };
    [
        database.cost_of(lectern, async |kb| slice(kb, few).await).await,
        database.cost_of(lectern, async |kb| slice(kb, many).await).await,
        database.cost_of(lectern, check).await,
        database.cost_of(lectern, async |mut kb| drop(kb.find(towns).await.unwrap())).await,
    ]
}

#[tokio::test]
async fn a_slice_and_a_check_cost_the_same_at_a_hundred_times_the_size() {
    let database = Database::create(LECTERN.as_ref()).await;
    let lectern = Lectern::new(LECTERN).with("LECTERN_DATABASE_URL", database.url());
    lectern.write("small.kb", format!("{PEOPLE} [(company Acme) DefaultContext] {}", filler(0..40)));
    lectern.write("large.kb", filler(40..4990));
    lectern.run(&["load", "small.kb"]).await.ok();
    database.stop_vacuuming().await;
    let small = costs(&database, &lectern).await;
    lectern.run(&["load", "large.kb"]).await.ok();
    let size = lectern.run(&["kb", "stats", "--json"]).await.json()["knowledgeBase"]["sentexes"].take();
    assert!((99_000..101_000).contains(&size.as_str().unwrap().parse::<u32>().unwrap()), "{size}");
    let large = costs(&database, &lectern).await;
    println!("at 1,000 sentexes: {small:?}\nat 100,000: {large:?}");

    assert_eq!(small[0].statements, small[1].statements, "more terms take no more statements");
    for (small, large) in small.iter().zip(&large).take(3) {
        // The indexes go from two levels to three.
        assert!(
            large.statements == small.statements && large.buffers * 2 <= small.buffers * 3,
            "{small:?} became {large:?}"
        );
    }
    assert!(large[3].buffers > small[3].buffers * 20, "the meter sees growth where there is some");
}

#[tokio::test]
async fn edits_and_lookups_keep_to_their_counts_of_statements_and_pages() {
    let (world, database) = (World::new(1, 6000), Database::create(LECTERN.as_ref()).await);
    let lectern = Lectern::new(LECTERN).with("LECTERN_DATABASE_URL", database.url());
    lectern.write("world.kb", String::from_iter(world.lines()));
    lectern.run(&["load", "world.kb"]).await.ok();
    database.stop_vacuuming().await;
    let store = async |kb: &KbClient, lines: String| {
        assert!(kb.clone().edit(Stack::adding(&lines)).await.unwrap().into_inner().stored)
    };

    let one_line = database.cost_of(&lectern, async |kb| {
        let mut asker = Asker::new(world, 1);
        for _ in 0..50 {
            store(&kb, asker.new_line()).await;
        }
    });
    let one_line = one_line.await;
    let further = String::from_iter(world.lines().skip(4000).map(|line| line.replace("son", "sen")));
    let bulk = database.cost_of(&lectern, async |kb| store(&kb, further).await).await;
    let spellings = database.cost_of(&lectern, async |mut kb| {
        let extended =
            |term: &String| Vec::from_iter((0..50).map(|length| format!("{term}{}", "Of".repeat(length))));
        let terms = Asker::new(world, 2).terms(30);
        let spellings = terms.iter().flat_map(extended).collect();
        let request = ResolveNamesRequest { kb: "default".into(), spellings, ..Default::default() };
        assert_eq!(kb.resolve_names(request).await.unwrap().into_inner().spellings.len(), terms.len());
    });
    let spellings = spellings.await;
    let ancestors = async |times| {
        let asking = async |mut kb: KbClient| {
            for _ in 0..times {
                let term = Asker::new(world, 3).kind();
                let request = GetGenlClosureRequest { kb: "default".into(), term, ..Default::default() };
                assert_eq!(
                    kb.get_genl_closure(request).await.unwrap().into_inner().terms.unwrap().items.len(),
                    8
                );
            }
        };
        database.cost_of(&lectern, asking).await
    };
    let (once, again) = (ancestors(1).await, ancestors(11).await);
    println!(
        "50 edits: {one_line:?}\n2,000 lines: {bulk:?}\n1,500 spellings: {spellings:?}\n{once:?}, {again:?}"
    );

    assert!(one_line.statements <= 50 * 13, "{one_line:?}");
    assert!(bulk.statements <= 100 && bulk.buffers <= 2000 * 30, "{bulk:?}");
    assert!(spellings.buffers < 1500, "fewer pages than spellings: {spellings:?}");
    assert_eq!(
        (again.statements - once.statements, again.buffers),
        (10, once.buffers),
        "declarations are remembered"
    );
}
