//! Random histories of a folder and its review, held against a simple model of what should be stored.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::*;

const STEPS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Ruling {
    Accept,
    Reject,
    Correct,
}

#[derive(Clone)]
struct Sentence {
    who: String,
    firm: String,
    /// Raised whenever it is reworded.
    wording: usize,
}

#[derive(Clone)]
struct File {
    /// Only this file has it, and no line does.
    secret: String,
    sentences: Vec<Sentence>,
    is_emptied: bool,
}

struct History {
    corpus: Corpus,
    rng: Rng,
    files: BTreeMap<String, File>,
    deleted: Vec<File>,
    /// By whom a sentence is about: what the reviewer makes of it, whenever they are asked.
    rulings: BTreeMap<String, Ruling>,
    corrected: BTreeSet<String>,
    /// Who, and the quote. Nobody may be asked about these.
    answered: BTreeSet<(String, String)>,
    /// The last edit that only added, with its proposal and whom its rows were about.
    undoable: Option<(u64, u64, Vec<String>)>,
    log: Vec<String>,
}

fn subject(row: &Row) -> String {
    row.shown().split(' ').nth(1).unwrap().into()
}

impl History {
    fn word(&mut self) -> String {
        String::from_iter((0..9).map(|_| self.rng.lowercase()))
    }

    fn sentence(&mut self) -> Sentence {
        let (who, firm) = (format!("P{}", self.word()), format!("F{}", self.word()));
        let ruling = [Ruling::Accept, Ruling::Accept, Ruling::Reject, Ruling::Correct][self.rng.usize(..4)];
        self.rulings.insert(who.clone(), ruling);
        Sentence { who, firm, wording: 0 }
    }

    /// There are few, so that the names of moved, deleted and erased files are used again.
    fn path(&mut self) -> String {
        let names = (0..).flat_map(|number| ["a", "b", "b/c"].map(|folder| format!("{folder}/{number}.txt")));
        let skipped = self.rng.usize(..3);
        names.filter(|path| !self.files.contains_key(path)).nth(skipped).unwrap()
    }

    fn new_file(&mut self) -> File {
        File { secret: self.word(), sentences: (0..3).map(|_| self.sentence()).collect(), is_emptied: false }
    }

    fn save(&mut self, path: String, file: File) {
        let said = |own: &Sentence| {
            format!("{} works for {}, says {} {}. ", own.who, own.firm, file.secret, own.wording)
        };
        let text = String::from_iter(file.sentences.iter().filter(|_| !file.is_emptied).map(said));
        self.corpus.0.lectern.write(&format!("in/{path}"), text);
        self.files.insert(path, file);
    }

    fn remove(&mut self, path: &str) -> File {
        std::fs::remove_file(self.corpus.0.lectern.folder().join("in").join(path)).unwrap();
        self.files.remove(path).unwrap()
    }

    async fn sync(&self) {
        self.corpus.sync(&["--yes", "--allow-empty"]).await.ok();
    }

    fn expected(&self) -> BTreeSet<String> {
        let present = self.files.values().filter(|file| !file.is_emptied).flat_map(|file| &file.sentences);
        let line = |own: &Sentence| match self.rulings[&own.who] {
            Ruling::Accept => Some(format!("{} {}", own.who, own.firm)),
            Ruling::Correct => Some(format!("{} Mended", own.who)),
            Ruling::Reject => None,
        };
        present.filter_map(line).collect()
    }

    async fn stored(&self) -> BTreeSet<String> {
        self.corpus.0.find("(worksFor ?who ?firm)", "").await.into_iter().collect()
    }

    async fn current(&self, row: &Row) -> Row {
        self.corpus.desk().settled(row.proposal_id, PATIENCE).await.unwrap();
        self.corpus.desk().row(row.proposal_id, row.number).await.unwrap()
    }

    /// Withdrawals are decided only when they are about to be applied, since the text may yet come back.
    async fn decide(&mut self, with_withdrawals: bool) {
        for row in self.corpus.open_rows().await {
            let (who, accept) = (subject(&row), Act::Accept { declare: false });
            let Some(cited) = &row.citation else {
                if with_withdrawals {
                    self.corpus.act(&self.current(&row).await, accept).await;
                    self.answered.retain(|(other, _)| *other != who);
                }
                continue;
            };
            let asked = (who.clone(), cited.quote.clone());
            assert!(!self.answered.contains(&asked), "asked twice about {asked:?} after {:#?}", self.log);
            // New evidence in place of old is a question about the old as well, which may have changed since.
            self.answered.extend(row.removal.is_none().then_some(asked));
            if self.rulings[&who] == Ruling::Correct && !row.line.contains("Mended") {
                assert!(
                    self.corrected.insert(who.clone()),
                    "the correction of {who} was lost after {:#?}",
                    self.log
                );
                let line = format!("[(worksFor {who} Mended) DefaultContext]");
                self.corpus.act(&self.current(&row).await, Act::Edit(line)).await;
            }
            let act = if self.rulings[&who] == Ruling::Reject {
                Act::Reject { reason: String::new() }
            } else {
                accept
            };
            self.corpus.act(&self.current(&row).await, act).await;
        }
    }

    async fn review(&mut self) {
        self.sync().await;
        self.decide(true).await;
        self.undoable = None;
        let desk = self.corpus.desk();
        for id in desk.apply_all(request_id(), None).await.unwrap().application_ids {
            let done = desk.application(&id, PATIENCE).await.unwrap();
            assert!(
                done.ended && done.error.is_empty() && done.returned.is_empty(),
                "{done:?} after {:#?}",
                self.log
            );
            let mut rows = self.corpus.rows(done.proposal_id).await;
            rows.retain(|row| done.applied.contains(&row.number));
            if rows.iter().all(|row| row.removal.is_none()) {
                self.undoable = Some((done.proposal_id, done.revision, rows.iter().map(subject).collect()));
            }
        }
        assert_eq!(self.stored().await, self.expected(), "after {:#?}", self.log);
    }

    async fn undo(&mut self) {
        self.review().await;
        let Some((proposal, revision, people)) = self.undoable.take() else { return };
        let inverse = self.corpus.desk().undo(request_id(), proposal, revision).await.unwrap();
        self.corpus.store(inverse.proposal.unwrap().id).await;
        let mut left = self.expected();
        left.retain(|line| !people.iter().any(|who| line.starts_with(who)));
        assert_eq!(self.stored().await, left, "after {:#?}", self.log);
        self.answered.retain(|(who, _)| !people.contains(who));
        self.corpus.0.lectern.run(&["reread", "--source", "docs"]).await.ok();
    }

    async fn erase(&mut self, path: &str) {
        self.sync().await;
        let file = self.remove(path);
        self.corpus.0.lectern.run(&["document", "erase", &format!("docs/{path}"), "--yes"]).await.ok();
        // The same bytes come back for a while, under a name that has them parsed in another way.
        self.save("again.md".into(), file.clone());
        self.sync().await;
        self.remove("again.md");
        assert_eq!(
            self.corpus.0.database.tables_holding(&file.secret).await,
            [""; 0],
            "after {:#?}",
            self.log
        );
    }

    /// A file is known again by its text, so what was not synced before it moved is synced first.
    async fn rename(&mut self, paths: Vec<String>) {
        self.sync().await;
        let targets = Vec::from_iter(paths.iter().map(|_| format!("{}/{}", self.word(), self.path())));
        for (path, target) in paths.iter().zip(targets) {
            let target = if paths.len() == 1 { self.path() } else { target };
            let mut file = self.remove(path);
            if file.sentences.len() > 2 && self.rng.bool() {
                file.sentences.push(self.sentence());
            }
            self.save(target, file);
        }
        self.sync().await;
    }

    /// The file gets another name, which another file may have had, and a new file takes its old one.
    async fn rotate(&mut self, path: String) {
        self.sync().await;
        let other = self.files.keys().find(|other| **other != path).cloned().filter(|_| self.rng.bool());
        let target = other.unwrap_or_else(|| self.path());
        let (old, new) = (self.remove(&path), self.new_file());
        self.save(target, old);
        self.save(path, new);
        self.sync().await;
    }

    fn edit(&mut self, path: String, mut file: File) {
        let place = self.rng.usize(..file.sentences.len());
        match self.rng.u8(..3) {
            0 if file.sentences.len() > 1 => drop(file.sentences.remove(place)),
            1 => file.sentences[place].wording += 1,
            _ => file.sentences.insert(place, self.sentence()),
        }
        self.save(path, file);
    }

    async fn step(&mut self) {
        let steps = "write write edit edit edit rename rotate move empty restore restore delete sync decide decide review review undo erase";
        let step = self.rng.choice(Vec::from_iter(steps.split(' '))).unwrap();
        let with_text = Vec::from_iter(
            self.files.iter().filter(|(_, file)| !file.is_emptied).map(|(path, _)| path.clone()),
        );
        let chosen = self.rng.choice(with_text.clone()).map(|path| (self.files[&path].clone(), path));
        self.log.push(format!("{step} {:?}", chosen.as_ref().map(|(_, path)| path)));
        match (step, chosen) {
            ("restore", _) => {
                for (path, file) in self.files.clone() {
                    self.save(path, File { is_emptied: false, ..file });
                }
                if let Some(file) = self.deleted.pop() {
                    let path = self.path();
                    self.save(path, file);
                }
                self.sync().await;
            }
            ("write", _) | (_, None) => {
                let file = self.new_file();
                let path = self.path();
                self.save(path, file);
            }
            ("edit", Some((file, path))) => self.edit(path, file),
            ("rename", Some((_, path))) => self.rename(vec![path]).await,
            ("rotate", Some((_, path))) => self.rotate(path).await,
            ("move", _) => self.rename(with_text).await,
            ("empty", Some((file, path))) => {
                self.save(path, File { is_emptied: true, ..file });
                self.sync().await;
            }
            ("delete", Some((_, path))) => {
                self.sync().await;
                let file = self.remove(&path);
                self.deleted.push(file);
                self.sync().await;
            }
            ("erase", Some((_, path))) => self.erase(&path).await,
            ("undo", _) => self.undo().await,
            ("review", _) => self.review().await,
            ("decide", _) => {
                self.sync().await;
                self.decide(false).await;
            }
            _ => self.sync().await,
        }
    }
}

async fn run(seed: u64) {
    let (corpus, rng) = (Corpus::read_as_it_changes().await, Rng::with_seed(seed));
    let (files, deleted, rulings, corrected, answered, undoable) = Default::default();
    let log = vec![format!("seed {seed}")];
    let mut history = History { corpus, rng, files, deleted, rulings, corrected, answered, undoable, log };
    history.corpus.0.lectern.write("in/.keep", "");
    for _ in 0..STEPS {
        history.step().await;
    }
    history.review().await;
    assert!(!history.answered.is_empty(), "seed {seed} decided nothing");
}

/// `LECTERN_TEST_SEED` starts at another seed.
#[tokio::test]
async fn no_history_loses_a_line_keeps_one_falsely_asks_twice_or_leaves_an_erased_word() {
    let first = std::env::var("LECTERN_TEST_SEED").map_or(1, |seed| seed.parse().unwrap());
    futures_util::future::join_all((first..first + 3).map(run)).await;
}
