//! Limits how often one address or one account may make requests.

use crate::problem::{Problem, Reply};
use governor::{DefaultKeyedRateLimiter, Quota};
use std::hash::Hash;
use std::num::NonZeroU32;

/// A token bucket for each key.
pub(crate) struct RateLimiter<K: Hash + Eq + Clone>(DefaultKeyedRateLimiter<K>);

impl<K: Hash + Eq + Clone> RateLimiter<K> {
    /// Each bucket holds `burst` requests, and refills at `per_second`.
    pub(crate) fn new(per_second: u32, burst: u32) -> Self {
        let [rate, burst] =
            [per_second, burst].map(|count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN));
        let quota = Quota::per_second(rate).allow_burst(burst);
        Self(governor::RateLimiter::keyed(quota))
    }

    /// Counts one request, or refuses it if the key's bucket is empty.
    pub(crate) fn check(&self, key: &K) -> Reply<()> {
        self.0
            .check_key(key)
            .map_err(|_| Problem::too_many_requests("too-fast", 1))
    }

    /// Frees the memory of keys whose buckets are full again.
    pub(crate) fn forget_idle_keys(&self) {
        self.0.retain_recent();
    }
}
