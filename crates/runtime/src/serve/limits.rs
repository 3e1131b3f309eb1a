//! What one caller may ask of one process, and what all of them together may.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tonic::Code;

use crate::access::Caller;
use crate::{Error, Result};

/// A caller who has been quiet for this long has their whole allowance back, and can be forgotten.
const QUIET: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// Calls a second, of which a second's worth may come at once.
    pub caller_rate: NonZeroU32,
    pub caller_in_flight: NonZeroU32,
    pub in_flight: NonZeroU32,
}

struct Share {
    rate: DefaultDirectRateLimiter,
    in_flight: Arc<Semaphore>,
    last_call: Instant,
}

pub(super) struct Limiter {
    limits: Limits,
    in_flight: Arc<Semaphore>,
    /// By subject, with when the quiet ones were last forgotten.
    shares: Mutex<(HashMap<String, Share>, Instant)>,
}

/// A call's places among those in flight.
pub(super) struct Admitted {
    _places: [Option<OwnedSemaphorePermit>; 2],
}

fn places(count: NonZeroU32) -> Arc<Semaphore> {
    Arc::new(Semaphore::new(count.get() as usize))
}

/// Spread out, so that those who are refused together do not return together.
fn a_moment() -> Duration {
    Duration::from_millis(fastrand::u64(250..1000))
}

impl Limiter {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            in_flight: places(limits.in_flight),
            shares: Mutex::new((HashMap::new(), Instant::now())),
        }
    }

    fn own_place(&self, subject: &str) -> Result<OwnedSemaphorePermit> {
        let (Limits { caller_rate, caller_in_flight, .. }, now) = (self.limits, Instant::now());
        let (shares, swept) = &mut *self.shares.lock().unwrap_or_else(PoisonError::into_inner);
        if now - *swept > QUIET {
            shares
                .retain(|_, share| Arc::strong_count(&share.in_flight) > 1 || now - share.last_call < QUIET);
            *swept = now;
        }
        let share = shares.entry(subject.into()).or_insert_with(|| Share {
            rate: RateLimiter::direct(Quota::per_second(caller_rate)),
            in_flight: places(caller_in_flight),
            last_call: now,
        });
        share.last_call = now;
        share.rate.check().map_err(|later| {
            let message = format!("one caller may make {caller_rate} calls a second; slow down");
            Error::busy("RATE_LIMITED", message, later.wait_time_from(share.rate.clock().now()))
        })?;
        share.in_flight.clone().try_acquire_owned().map_err(|_| {
            let message =
                format!("one caller may have {caller_in_flight} calls and streams at once; let some end");
            Error::busy("TOO_MANY_CALLS", message, a_moment())
        })
    }

    pub fn admit(&self, caller: &Caller) -> Result<Admitted> {
        // A service's call finishes work that has been admitted already, and shedding it would waste that.
        if caller.service {
            return Ok(Admitted { _places: [None, None] });
        }
        let own = self.own_place(&caller.subject)?;
        let common = self.in_flight.clone().try_acquire_owned().map_err(|_| {
            let message = "the server has as many calls as it can take; try again shortly".into();
            Error::until(Code::Unavailable, "OVERLOADED", message, a_moment())
        })?;
        Ok(Admitted { _places: [Some(own), Some(common)] })
    }
}
