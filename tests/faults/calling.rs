//! Calling as the API asks: the same request again, until it gets an answer.

use std::cell::RefCell;
use std::time::Duration;

use lectern_api::client::{Connection, KbClient, ReaderClient, ReviewerClient, is_passing};
use lectern_runtime::access::{EVERY_KB, Role};
use tonic::{Code, Response, Status};

use crate::ledger::Ledger;
use crate::site::Site;

const ONE_CALL: Duration = Duration::from_secs(10);
const BETWEEN_CALLS: Duration = Duration::from_millis(100);
/// Only so that a run which is stuck ends.
pub const PATIENCE: Duration = Duration::from_secs(300);

pub struct Caller {
    pub kb: KbClient,
    pub reviewer: ReviewerClient,
    pub reader: ReaderClient,
    pub ledger: RefCell<Ledger>,
}

/// `call!(caller.kb.edit(request))` gives the answer, or a refusal that another try would not change.
macro_rules! call {
    ($caller:ident.$service:ident.$method:ident($request:expr)) => {{
        let request = $request;
        $caller
            .insist(stringify!($method), async || $caller.$service.clone().$method(request.clone()).await)
            .await
    }};
}
pub(crate) use call;

/// `list!(caller.kb.list_revisions(request).revisions)` gives the items of every page.
macro_rules! list {
    ($caller:ident.$service:ident.$method:ident($request:expr).$items:ident) => {{
        let (mut request, mut items) = ($request, Vec::new());
        loop {
            let page = call!($caller.$service.$method(request.clone())).unwrap();
            items.extend(page.$items);
            request.page_token = page.next_page_token;
            if request.page_token.is_empty() {
                break items;
            }
        }
    }};
}
pub(crate) use list;

impl Caller {
    pub fn new(site: &Site) -> Self {
        let token = site.lectern.token("client", &[EVERY_KB], &[Role::Admin]);
        let [kb, reviewer, reader] =
            [0, 1, 2].map(|gate| Connection::new(&site.gates[gate].address, &token).unwrap());
        Self {
            kb: kb.kb(),
            reviewer: reviewer.reviewer(),
            reader: reader.reader(),
            ledger: RefCell::default(),
        }
    }

    pub fn violation(&self, what: String) {
        self.ledger.borrow_mut().violations.insert(what);
    }

    pub fn require(&self, holds: bool, otherwise: impl FnOnce() -> String) {
        if !holds {
            self.violation(otherwise());
        }
    }

    /// The answer, unless the call was refused. That is a violation unless it was for one of these reasons.
    pub fn unless<T>(&self, fair: &[Code], answer: Result<T, Status>) -> Option<T> {
        let note = |refusal: &Status| {
            self.require(fair.contains(&refusal.code()), || format!("a sound call was refused: {refusal}"))
        };
        answer.inspect_err(note).ok()
    }

    pub async fn insist<T>(
        &self,
        method: &str,
        call: impl AsyncFn() -> Result<Response<T>, Status>,
    ) -> Result<T, Status> {
        let trying = async {
            loop {
                match tokio::time::timeout(ONE_CALL, call()).await {
                    Ok(Err(status)) if is_passing(&status) || status.code() == Code::ResourceExhausted => {
                        let is_own = status.message().starts_with("internal error");
                        self.require(!is_own, || {
                            format!("{method} took a fault for its own: {}", status.message())
                        });
                    }
                    Ok(answer) => return answer.map(Response::into_inner),
                    Err(_) => {}
                }
                self.ledger.borrow_mut().retries += 1;
                tokio::time::sleep(BETWEEN_CALLS).await;
            }
        };
        let answer = tokio::time::timeout(PATIENCE, trying)
            .await
            .unwrap_or_else(|_| panic!("{method} never got an answer"));
        self.ledger.borrow_mut().answers += 1;
        answer
    }
}
