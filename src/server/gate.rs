//! How much one address, and one connection, may ask of a server.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::net::{Refusal, limits};

/// A client sends 30 messages a second. The bursts allow for a link that stalls and then clears.
const MESSAGES_PER_SECOND: u32 = 120;
const BURST_OF_MESSAGES: u32 = 1200;
const BYTES_PER_SECOND: u32 = 32 << 10;
const BURST_OF_BYTES: u32 = 4 * limits::MESSAGE_BYTES as u32;

/// Any message but a client's inputs counts as this many, since it may be passed on to everyone.
const COST_OF_A_REQUEST: u32 = 10;
/// The bytes of runs that one address may post, so that it cannot fill the boards' file.
const POSTED_BYTES_PER_SECOND: u32 = 100;
const BURST_OF_POSTED_BYTES: u32 = 4 << 20;

/// The limits that whoever runs a server may change.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    pub rooms: usize,
    /// Games that are connected from one address. A household or a classroom has only one.
    pub per_address: u32,
}

impl Capacity {
    pub const USUAL: Capacity = Capacity { rooms: 60, per_address: 64 };

    pub fn rooms_per_address(self) -> usize {
        self.per_address.div_ceil(4) as usize
    }
}

fn at_least_one(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN)
}

fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(at_least_one(per_second)).allow_burst(at_least_one(burst))
}

/// What counts as one address. Each IPv6 customer is given a whole /64 to choose from.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Counts the connections from each address.
#[derive(Clone)]
pub struct Turnstile {
    most: u32,
    counts: Arc<Mutex<BTreeMap<IpAddr, u32>>>,
}

/// One connection's place in a count, until it is dropped.
pub struct Pass(Turnstile, IpAddr);

impl Turnstile {
    pub fn new(most: u32) -> Turnstile {
        Turnstile { most, counts: Arc::default() }
    }

    pub fn admit(&self, address: IpAddr) -> Option<Pass> {
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.entry(address).or_default();
        (*count < self.most).then(|| {
            *count += 1;
            Pass(self.clone(), address)
        })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.0.counts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(count) = counts.remove(&self.1).filter(|&count| count > 1) {
            counts.insert(self.1, count - 1);
        }
    }
}

pub struct Gate {
    games: Turnstile,
    /// Each connection is a guess at a code, and slow work costs time on a thread.
    knocks: DefaultKeyedRateLimiter<IpAddr>,
    slow_work: DefaultKeyedRateLimiter<IpAddr>,
    posts: DefaultKeyedRateLimiter<IpAddr>,
}

impl Gate {
    pub fn new(Capacity { per_address, .. }: Capacity) -> Gate {
        Gate {
            games: Turnstile::new(per_address),
            knocks: RateLimiter::keyed(quota(1, per_address.saturating_mul(2))),
            slow_work: RateLimiter::keyed(quota(1, per_address)),
            posts: RateLimiter::keyed(quota(POSTED_BYTES_PER_SECOND, BURST_OF_POSTED_BYTES)),
        }
    }

    pub fn admit(&self, address: IpAddr) -> Result<Pass, Refusal> {
        let pass = self.games.admit(address).ok_or(Refusal::TooManyConnections)?;
        self.knocks.check_key(&address).map_err(|_| Refusal::TooManyTries)?;
        Ok(pass)
    }

    pub fn allow_slow_work(&self, address: IpAddr) -> Result<(), Refusal> {
        self.slow_work.check_key(&address).map_err(|_| Refusal::TooOften)
    }

    pub fn allow_post(&self, address: IpAddr, bytes: usize) -> Result<(), Refusal> {
        // An entry takes at least a page of the file.
        let verdict = self.posts.check_key_n(&address, at_least_one(bytes.max(4096) as u32));
        matches!(verdict, Ok(Ok(()))).then_some(()).ok_or(Refusal::TooOften)
    }

    /// Forgets the addresses that have been quiet.
    pub fn tidy(&self) {
        self.knocks.retain_recent();
        self.slow_work.retain_recent();
        self.posts.retain_recent();
    }
}

/// The rate of one connection's messages.
pub struct Meter {
    messages: DefaultDirectRateLimiter,
    bytes: DefaultDirectRateLimiter,
}

impl Meter {
    pub fn new() -> Meter {
        Meter {
            messages: RateLimiter::direct(quota(MESSAGES_PER_SECOND, BURST_OF_MESSAGES)),
            bytes: RateLimiter::direct(quota(BYTES_PER_SECOND, BURST_OF_BYTES)),
        }
    }

    pub fn allow(&self, bytes: usize) -> Result<(), Refusal> {
        spend(&self.messages, 1).and(spend(&self.bytes, bytes as u32))
    }

    /// Call as well for a message that has turned out not to be inputs.
    pub fn allow_request(&self) -> Result<(), Refusal> {
        spend(&self.messages, COST_OF_A_REQUEST - 1)
    }
}

fn spend(limiter: &DefaultDirectRateLimiter, count: u32) -> Result<(), Refusal> {
    let verdict = limiter.check_n(at_least_one(count));
    matches!(verdict, Ok(Ok(()))).then_some(()).ok_or(Refusal::TooManyMessages)
}
