//! Facts that end: a page that changes, documents that are read out of order, and periods in words.

use super::*;

impl Review {
    /// Reads a Markdown file, and gives the id of its proposal.
    async fn read_page(&self, name: &str, date: &str, text: &str) -> u64 {
        self.0.lectern.write(name, format!("---\ndate: {date}\n---\n{text}\n"));
        self.run(&["read", name]).await;
        let request = ListProposalsRequest { kb: "default".into(), ..Default::default() };
        self.0.reviewer().list_proposals(request).await.unwrap().into_inner().proposals[0].id
    }

    async fn store_open(&self, id: u64) {
        for row in self.rows(id).await.iter().filter(|row| row.state() == RowState::Open) {
            self.act(id, row.number, Act::Accept { declare: false }).await.unwrap();
        }
        assert_eq!(self.apply_of(id).await.returned, [0; 0]);
    }

    async fn answer(&self, question: &str) -> String {
        self.run(&["ask", "--no-model", question]).await
    }
}

#[tokio::test]
async fn a_lead_changes_twice_and_returns_and_each_year_has_its_answer_and_quote() {
    let review = Review::copying().await;
    let first = review.read_page("team.md", "2019-01-10", "Ann chairs Etcd.").await;
    review.store_open(first).await;
    for (date, text) in [("2021-01-10", "Bo chairs Etcd."), ("2023-01-10", "Ann chairs Etcd.")] {
        let id = review.read_page("team.md", date, text).await;
        let rows = review.press(id, 1, 't').await;
        let states = Vec::from_iter(rows.iter().map(Row::state));
        assert_eq!(states, [RowState::Rejected, RowState::Open, RowState::Open], "{rows:#?}");
        assert_eq!(rows[1].flags, [""; 0], "{rows:#?}");
        review.store_open(id).await;
    }
    for (year, lead) in [(2020, "Ann"), (2022, "Bo"), (2024, "Ann")] {
        let answer = review.answer(&format!("Who led Etcd in {year}?")).await;
        assert!(answer.starts_with(lead) && answer.contains(&format!("“{lead} chairs Etcd.”")), "{answer}");
        assert_eq!(answer.matches("chairs Etcd.”").count(), 1, "{answer}");
    }

    // A later change offers to withdraw nothing that has ended, and a second term does not start as the first did.
    let id = review.read_page("team.md", "2025-01-10", "Bo chairs Etcd.").await;
    let rows = review.press(id, 1, 't').await;
    assert_eq!(rows.len(), 3, "{rows:#?}");
    review.store_open(id).await;
    let stored = review.run(&["export", "--no-evidence"]).await;
    let mut terms = Vec::from_iter(stored.lines().filter_map(|line| line.strip_prefix("[(leads ")));
    terms.sort_unstable();
    assert_eq!(
        terms,
        [
            r#"Ann Etcd) DefaultContext {:from "2023-01-10", :until "before 2025-01-10"}]"#,
            r#"Ann Etcd) DefaultContext {:until "before 2021-01-10"}]"#,
            r#"Bo Etcd) DefaultContext {:from "2021-01-10", :until "before 2023-01-10"}]"#,
            r#"Bo Etcd) DefaultContext {:from "2025-01-10"}]"#,
        ]
    );
}

#[tokio::test]
async fn an_old_document_that_is_read_late_does_not_displace_a_newer_fact() {
    let review = Review::copying().await;
    review.0.store("[(functional livesIn) DefaultContext]").await;
    let id = review.read_page("new.md", "2023-05-01", "Ann lives in Oslo.").await;
    review.store_open(id).await;
    let id = review.read_page("old.md", "2019-05-01", "Ann lives in Bergen.").await;
    assert_eq!(review.rows(id).await[0].flags, ["ambiguous", "refused"]);
    review.run(&["review", "-p", &id.to_string(), "end", "1"]).await;
    review.store_open(id).await;
    let (now, then) =
        (review.answer("Where does Ann live?").await, review.answer("Where did Ann live in 2019?").await);
    assert!(
        now.starts_with("Oslo.") && now.contains("“Ann lives in Oslo.”") && then.starts_with("Bergen"),
        "{now}{then}"
    );

    // Nor does it bring back one that has ended.
    let id = review.read_page("older.md", "2018-05-01", "Ann, a pilot, lives in Bergen.").await;
    assert!(review.rows(id).await[0].flags.contains(&"timing".into()));
    let rows = review.press(id, 1, 't').await;
    assert!(rows.len() == 1 && rows[0].chosen().unwrap().same_as.is_some(), "{rows:#?}");
}

#[tokio::test]
async fn a_period_is_shown_and_typed_in_words_and_its_words_are_cited() {
    let review = Review::copying().await;
    let id = review.read_page("notes.md", "2024-03-12", "Ann, since 03/04/2021, works for Acme.").await;
    let row = review.row_of(id, 1).await;
    assert!(row.flags.contains(&"timing".into()), "{row:#?}");
    let time = &row.citation.as_ref().unwrap().times()[0];
    assert_eq!((time.words.as_str(), time.span.map(|span| span.start)), ("since 03/04/2021", Some(5)));
    assert!(acts::offers(&row).iter().any(|offer| offer.label == "It holds from 4 March 2021"));

    review
        .0
        .lectern
        .run(&["review", "period", "1", "from 2014 to 2009"])
        .await
        .fails_with(&["ends before it starts"]);
    let shown = review.run(&["review", "period", "1", "from March 2021 until 2023"]).await;
    assert!(shown.contains("it holds from March 2021 until 2023") && !shown.contains("timing"), "{shown}");
}

#[tokio::test]
async fn a_stored_fact_is_ended_by_a_proposal_that_can_be_undone() {
    let review = Review::copying().await;
    let id = review.read_page("notes.md", "2020-01-01", "Ann works for Acme.").await;
    review.store_open(id).await;
    review.run(&["end", &review.row_of(id, 1).await.handle.to_string(), "--on", "May 2022"]).await;
    assert_eq!(review.0.find("(worksFor ?who Acme)", "").await.len(), 1);
    review.store_open(id + 1).await;
    assert_eq!(review.0.find("(worksFor ?who Acme)", "").await.len(), 0);
    assert!(review.answer("Who worked for Acme?").await.contains("“Ann works for Acme.”"));
    review.run(&["review", "-p", &(id + 1).to_string(), "undo"]).await;
    review.store_open(id + 2).await;
    assert!(review.answer("Who works for Acme?").await.contains("“Ann works for Acme.”"));
}

#[tokio::test]
async fn a_fact_that_was_entered_or_is_still_stated_is_newer_than_an_old_page() {
    let review = Review::copying().await;
    review.0.store("[(functional livesIn) DefaultContext] [(livesIn Bo Oslo) DefaultContext]").await;
    for (date, more) in [("2019-05-01", "Cy works for Acme."), ("2025-05-01", "Di works for Acme.")] {
        let id = review.read_page("kept.md", date, &format!("Ann lives in Oslo. {more}")).await;
        review.store_open(id).await;
    }
    for name in ["Ann", "Bo"] {
        let id =
            review.read_page(&format!("{name}.md"), "2022-05-01", &format!("{name} lives in Bergen.")).await;
        review.press(id, 1, 't').await;
        review.store_open(id).await;
        assert!(review.answer(&format!("Where does {name} live?")).await.starts_with("Oslo"), "{name}");
    }
}

#[tokio::test]
async fn an_ended_fact_keeps_its_correction_and_goes_with_its_document() {
    let review = Review::copying().await;
    let id = review.read_page("team.md", "2019-01-10", "Ann chairs Etcd.").await;
    let corrected = "[(worksFor Ann Etcd) DefaultContext {:from 2018}]";
    review.run(&["review", "-p", &id.to_string(), "edit", "1", corrected]).await;
    review.store_open(id).await;
    let id = review.read_page("team.md", "2021-01-10", "Cy, since 2015, works for Etcd.").await;
    let rows = review.press(id, 1, 't').await;
    assert!(rows[2].line.contains(r#":until "before 2021-01-10""#), "{rows:#?}");
    review.store_open(id).await;

    let id = review.read_page("team.md", "2023-01-10", "Ann chairs Etcd.").await;
    assert_eq!(review.rows(id).await[1].line, "[(worksFor Ann Etcd) DefaultContext]");
    review.read_page("team.md", "2023-01-10", "Nothing is known.").await;
    review.run(&["document", "erase", "team.md", "--yes"]).await;
    let removes_it = |row: &Row| row.removal.iter().any(|own| own.line.contains("before 2021-01-10"));
    lectern_testkit::eventually("the ended line is offered for removal", async || {
        let request = ListProposalsRequest { kb: "default".into(), ..Default::default() };
        let newest = review.0.reviewer().list_proposals(request).await.unwrap().into_inner().proposals[0].id;
        review.rows(newest).await.iter().any(removes_it)
    })
    .await;
}
