//! Bounds the memory of answers that are ready, but that their clients have not yet taken.

use crate::problem::{Problem, Reply};
use axum::body::Bytes;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The bytes from which large answers are refused, for one address and for all together. An answer
/// is let in whatever its size, so each may be passed by one answer.
const FULL_FOR_ADDRESS: usize = 48 << 20;
const FULL_FOR_ALL: usize = 192 << 20;
/// The system's buffer takes an answer of this size at once, so it is never refused.
const SMALL: usize = 64 << 10;

#[derive(Clone, Default)]
pub(crate) struct Outbox(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// An answer that counts against its address until it is dropped.
struct Held {
    bytes: Box<[u8]>,
    address: IpAddr,
    outbox: Outbox,
}

impl Outbox {
    /// Counts `bytes` for as long as any part of the result is waiting to be written.
    pub(crate) fn hold(&self, address: IpAddr, bytes: Vec<u8>) -> Reply<Bytes> {
        if bytes.len() <= SMALL {
            return Ok(bytes.into());
        }
        let bytes = bytes.into_boxed_slice();
        let mut held = self.by_address();
        let is_full = held
            .get(&address)
            .is_some_and(|&own| own >= FULL_FOR_ADDRESS)
            || held.values().sum::<usize>() >= FULL_FOR_ALL;
        if is_full {
            return Err(Problem::wait("busy", 5));
        }
        *held.entry(address).or_default() += bytes.len();
        Ok(Bytes::from_owner(Held {
            bytes,
            address,
            outbox: self.clone(),
        }))
    }

    /// The bytes held for all addresses.
    pub(crate) fn size(&self) -> usize {
        self.by_address().values().sum()
    }

    fn by_address(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let mut held = self.outbox.by_address();
        let left = held
            .remove(&self.address)
            .unwrap_or(0)
            .saturating_sub(self.bytes.len());
        if left > 0 {
            held.insert(self.address, left);
        }
    }
}

#[test]
fn unread_answers_crowd_out_only_large_ones_and_their_own_address_first() {
    let outbox = Outbox::default();
    let ask = |client: u8, size| outbox.hold([192, 0, 2, client].into(), vec![0; size]).ok();
    let unread = |client| Vec::from_iter((0..40).filter_map(|_| ask(client, 30 << 20)));
    let first = unread(1);
    assert_eq!(first.len(), 2);
    let others = Vec::from_iter((2..=40).flat_map(unread));
    assert_eq!((others.len(), outbox.size()), (5, 7 * (30 << 20)));
    assert!(ask(1, SMALL).is_some() && ask(41, SMALL + 1).is_none());

    let last_part = first[0].slice(..1);
    drop((first, others));
    assert_eq!(outbox.size(), 30 << 20);
    drop(last_part);
    assert!(outbox.by_address().is_empty());
}
