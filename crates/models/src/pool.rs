//! Chooses a server: the least loaded that is not resting, and among equals the one that has the prompt cached.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;

use crate::{ModelError, Server};

const FULL_REST: Duration = Duration::from_millis(80);
const FIRST_REST: Duration = Duration::from_millis(250);
const LONGEST_REST: Duration = Duration::from_secs(30);
/// If every server rests for longer than this, a request fails, so that its job shows why it waits.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// One model's servers, and how busy and how healthy each is.
pub struct Pool {
    servers: Vec<Server>,
    states: Mutex<Vec<State>>,
    released: Notify,
}

/// One request's place on a server, given back when it is dropped.
pub struct Slot<'a> {
    pool: &'a Pool,
    index: usize,
}

impl Pool {
    /// Starts with every server idle.
    pub fn new(servers: Vec<Server>) -> Self {
        let idle = |_| State { in_flight: 0, free_at: Instant::now(), sickness: None, last_prefix: None };
        Self { states: Mutex::new(servers.iter().map(idle).collect()), servers, released: Notify::new() }
    }

    /// Lists the servers in the order of the settings.
    pub fn servers(&self) -> &[Server] {
        &self.servers
    }

    fn states(&self) -> MutexGuard<'_, Vec<State>> {
        self.states.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a place on the best server. `prefix` is a hash of the start of the prompt, which a server may have
    /// cached.
    pub async fn acquire(&self, prefix: u64) -> Result<Slot<'_>, ModelError> {
        loop {
            let released = self.released.notified();
            let soonest = match self.try_acquire(prefix)? {
                Ok(index) => return Ok(Slot { pool: self, index }),
                Err(soonest) => soonest,
            };
            let _ = tokio::time::timeout_at(soonest, released).await;
        }
    }

    /// Takes a place and gives its server's index, or else says when to look again.
    fn try_acquire(&self, prefix: u64) -> Result<Result<usize, Instant>, ModelError> {
        let mut states = self.states();
        let now = Instant::now();
        if let Some((_, fault)) = &states[0].sickness
            && states.iter().all(|state| state.free_at > now + LONGEST_WAIT)
        {
            return Err(fault.clone());
        }
        // A server that was sick gets one request, until that succeeds.
        let has_room = |&index: &usize| {
            let slots = if states[index].sickness.is_some() { 1 } else { self.servers[index].slots };
            states[index].in_flight < slots
        };
        let rank = |&index: &usize| {
            let load = states[index].in_flight * 1000 / self.servers[index].slots;
            (load, states[index].sickness.is_some(), states[index].last_prefix != Some(prefix))
        };
        let open = || (0..states.len()).filter(has_room);
        let Some(index) = open().filter(|index| states[*index].free_at <= now).min_by_key(rank) else {
            return Ok(Err(open().map(|index| states[index].free_at).min().unwrap_or(now + LONGEST_WAIT)));
        };
        let state = &mut states[index];
        state.in_flight += 1;
        state.free_at = now + self.servers[index].interval;
        state.last_prefix = Some(prefix);
        Ok(Ok(index))
    }
}

impl Slot<'_> {
    /// Gives the server that the request is to go to.
    pub fn server(&self) -> &Server {
        &self.pool.servers[self.index]
    }

    /// Notes that the server is healthy.
    pub fn succeed(self) {
        self.pool.states()[self.index].sickness = None;
    }

    /// Notes that other processes have all the server's slots, so that another is tried, or this one in a moment.
    pub fn pass_over(self) {
        self.pool.states()[self.index].free_at = Instant::now() + FULL_REST.mul_f64(0.5 + fastrand::f64());
    }

    /// Rests the server for as long as it asked, or else for longer after each failure, with jitter.
    pub fn rest(self, fault: &ModelError) {
        let state = &mut self.pool.states()[self.index];
        let failures = state.sickness.as_ref().map_or(0, |(failures, _)| *failures);
        let rest = match fault {
            ModelError::Failed { retry_after: Some(asked), .. } => *asked,
            _ => LONGEST_REST.min(FIRST_REST * 2u32.pow(failures.min(10))),
        };
        state.free_at = state.free_at.max(Instant::now() + rest.mul_f64(1.0 + fastrand::f64() / 4.0));
        state.sickness = Some((failures + 1, fault.clone()));
        state.last_prefix = None;
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        self.pool.states()[self.index].in_flight -= 1;
        self.pool.released.notify_waiters();
    }
}

struct State {
    in_flight: usize,
    /// No request starts before this, because of its rate or its rest.
    free_at: Instant,
    /// Failures in a row, and the last of them.
    sickness: Option<(u32, ModelError)>,
    last_prefix: Option<u64>,
}
