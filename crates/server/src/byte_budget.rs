//! Bounds the memory of large bodies: responses that their clients have not yet read, or pictures that
//! have not yet been answered.

use crate::problem::{Problem, Reply};
use axum::body::Bytes;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Large bodies are refused once this many bytes are held, for one address or for all together.
/// Until then a body of any size is accepted, so each limit can be exceeded by one body.
const LIMIT_PER_ADDRESS: usize = 48 << 20;
const TOTAL_LIMIT: usize = 192 << 20;
/// A response up to this size fits in the socket's buffer at once, so it is never counted or refused.
const SMALL_RESPONSE: usize = 64 << 10;

#[derive(Clone, Default)]
pub(crate) struct ByteBudget(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// Bytes that count against an address until this is dropped.
pub(crate) struct Reservation {
    size: usize,
    address: IpAddr,
    budget: ByteBudget,
}

struct CountedResponse {
    bytes: Box<[u8]>,
    _reservation: Reservation,
}

impl ByteBudget {
    pub(crate) fn reserve(&self, address: IpAddr, size: usize) -> Reply<Reservation> {
        let mut held = self.by_address();
        let is_full = held
            .get(&address)
            .is_some_and(|&size| size >= LIMIT_PER_ADDRESS)
            || held.values().sum::<usize>() >= TOTAL_LIMIT;
        if is_full {
            return Err(Problem::too_many_requests("busy", 5));
        }
        *held.entry(address).or_default() += size;
        Ok(Reservation {
            size,
            address,
            budget: self.clone(),
        })
    }

    /// Counts `bytes` against the address until the returned body, and every slice of it, is dropped.
    pub(crate) fn response(&self, address: IpAddr, bytes: Vec<u8>) -> Reply<Bytes> {
        if bytes.len() <= SMALL_RESPONSE {
            return Ok(bytes.into());
        }
        Ok(Bytes::from_owner(CountedResponse {
            _reservation: self.reserve(address, bytes.len())?,
            bytes: bytes.into_boxed_slice(),
        }))
    }

    /// The total for all addresses.
    pub(crate) fn held_bytes(&self) -> usize {
        self.by_address().values().sum()
    }

    fn by_address(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl AsRef<[u8]> for CountedResponse {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut held = self.budget.by_address();
        let left = held
            .remove(&self.address)
            .unwrap_or(0)
            .saturating_sub(self.size);
        if left > 0 {
            held.insert(self.address, left);
        }
    }
}

#[test]
fn unread_responses_block_only_large_ones_and_their_own_address_first() {
    let budget = ByteBudget::default();
    let ask = |client: u8, size| {
        budget
            .response([192, 0, 2, client].into(), vec![0; size])
            .ok()
    };
    let unread = |client| Vec::from_iter((0..40).filter_map(|_| ask(client, 30 << 20)));
    let first = unread(1);
    assert_eq!(first.len(), 2);
    let others = Vec::from_iter((2..=40).flat_map(unread));
    assert_eq!((others.len(), budget.held_bytes()), (5, 7 * (30 << 20)));
    assert!(ask(1, SMALL_RESPONSE).is_some() && ask(41, SMALL_RESPONSE + 1).is_none());

    let last_part = first[0].slice(..1);
    drop((first, others));
    assert_eq!(budget.held_bytes(), 30 << 20);
    drop(last_part);
    assert!(budget.by_address().is_empty());
}
