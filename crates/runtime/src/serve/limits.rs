//! What one caller may ask of one process, and what all of them together may.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use lectern_api::{MESSAGE_BYTES, Reason};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::access::Caller;
use crate::{Error, Result};

/// A caller who has been quiet for this long has their whole allowance back, and can be forgotten.
const QUIET: Duration = Duration::from_secs(60);

/// So that large requests cannot shut out small ones, this much of each is not counted.
const FREE_BYTES: usize = 16 * 1024;
/// The most bytes in all the requests in flight. One caller may have half.
const BYTES: usize = 2 * MESSAGE_BYTES;

/// How many calls a process takes, from one caller and from all.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// One caller's calls in a second. A second's worth may come at once.
    pub caller_rate: NonZeroU32,
    pub caller_in_flight: NonZeroU32,
    pub in_flight: NonZeroU32,
}

/// What is left of one caller's allowance.
struct Share {
    rate: DefaultDirectRateLimiter,
    in_flight: Arc<Semaphore>,
    bytes: Arc<Semaphore>,
    last_call: Instant,
}

pub(super) struct Limiter {
    limits: Limits,
    in_flight: Arc<Semaphore>,
    bytes: Arc<Semaphore>,
    /// Each caller's share by their subject, and when the quiet ones were last forgotten.
    shares: Mutex<(HashMap<String, Share>, Instant)>,
}

/// A call's places among those in flight, and its room for its request: the caller's own, and the common one.
#[derive(Default)]
pub(super) struct Admitted {
    _places: Vec<OwnedSemaphorePermit>,
    rooms: Option<[OwnedSemaphorePermit; 2]>,
    received: usize,
}

impl Limiter {
    /// Starts with no call in flight.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            in_flight: places(limits.in_flight),
            bytes: Arc::new(Semaphore::new(BYTES)),
            shares: Mutex::new((HashMap::new(), Instant::now())),
        }
    }

    /// Takes one of the caller's places for a call, and gives it with a room for bytes that is empty so far.
    fn own_place(&self, subject: &str) -> Result<(OwnedSemaphorePermit, OwnedSemaphorePermit)> {
        let Limits { caller_rate, caller_in_flight, .. } = self.limits;
        let now = Instant::now();
        let (shares, swept) = &mut *self.shares.lock().unwrap_or_else(PoisonError::into_inner);
        if now - *swept > QUIET {
            shares
                .retain(|_, share| Arc::strong_count(&share.in_flight) > 1 || now - share.last_call < QUIET);
            *swept = now;
        }
        let share = shares.entry(subject.into()).or_insert_with(|| Share {
            rate: RateLimiter::direct(Quota::per_second(caller_rate)),
            in_flight: places(caller_in_flight),
            bytes: Arc::new(Semaphore::new(BYTES / 2)),
            last_call: now,
        });
        share.last_call = now;
        share.rate.check().map_err(|later| {
            let message = format!("one caller may make {caller_rate} calls a second; slow down");
            Error::shed_for(Reason::RateLimited, message, later.wait_time_from(share.rate.clock().now()))
        })?;
        let place = share.in_flight.clone().try_acquire_owned();
        let place = place.map_err(|_| too_many(format!("{caller_in_flight} calls and streams")))?;
        Ok((place, empty_room(&share.bytes)?))
    }

    /// Lets a call in, or refuses it with a time to try again.
    pub fn admit(&self, caller: &Caller) -> Result<Admitted> {
        // A service's call finishes work that has been admitted already, and shedding it would waste that.
        if caller.service {
            return Ok(Admitted::default());
        }
        let (own, own_room) = self.own_place(&caller.subject)?;
        let common = self.in_flight.clone().try_acquire_owned().map_err(|_| overloaded("calls"))?;
        let rooms = Some([own_room, empty_room(&self.bytes)?]);
        Ok(Admitted { _places: vec![own, common], rooms, received: 0 })
    }
}

impl Admitted {
    /// Frees the call's room. What has been answered is no longer in flight, so a stream of requests may be of any
    /// length.
    pub fn note_answer(&mut self) {
        self.received = 0;
        for room in self.rooms.iter_mut().flatten() {
            drop(room.split(room.num_permits()));
        }
    }

    /// Counts more of the call's request as that arrives, and fails if there is no room for it.
    pub fn receive(&mut self, bytes: usize) -> Result<()> {
        self.received += bytes;
        let Some([own, common]) = &mut self.rooms else { return Ok(()) };
        let more = self.received.saturating_sub(FREE_BYTES + own.num_permits()) as u32;
        let take = |room: &mut OwnedSemaphorePermit| {
            room.semaphore().clone().try_acquire_many_owned(more).map(|taken| room.merge(taken))
        };
        take(own).map_err(|_| too_many(format!("{} bytes of requests", BYTES / 2)))?;
        take(common).map_err(|_| overloaded("large requests"))
    }
}

fn places(count: NonZeroU32) -> Arc<Semaphore> {
    Arc::new(Semaphore::new(count.get() as usize))
}

fn empty_room(bytes: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit> {
    bytes.clone().try_acquire_many_owned(0).map_err(Error::internal)
}

fn overloaded(what: &str) -> Error {
    let message = format!("the server has as many {what} as it can take; try again shortly");
    Error::shed(Reason::Overloaded, message)
}

fn too_many(what: String) -> Error {
    Error::shed(Reason::TooManyCalls, format!("one caller may have {what} at once; let some end"))
}
