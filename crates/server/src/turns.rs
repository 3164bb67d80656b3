//! Shares a few threads fairly among clients, and lets nobody wait long.
//!
//! An address gets its `share` of the threads, and as many again are kept for other addresses, so
//! that these start at once. A whole class may have one address, so its errands take turns too, and
//! one more may run for an errand that has nothing running.

use crate::problem::{Problem, Reply};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::oneshot;
use tokio::time::timeout;

/// Beyond this only an address with nothing waiting may join.
const MOST_WAITING: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Asker {
    pub(crate) address: IpAddr,
    /// Tells people at one address apart, as far as their requests show it. Forging it gains one thread.
    pub(crate) errand: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub(crate) share: usize,
    /// How many of one errand may wait. An address may have twice as many.
    pub(crate) places: usize,
    pub(crate) longest_wait: Duration,
}

#[derive(Clone)]
pub(crate) struct Turns {
    terms: Terms,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    running: Vec<Asker>,
    waiting: Vec<Waiter>,
}

struct Waiter {
    asker: Asker,
    /// What was waiting of the same kind when it came.
    ahead: Load,
    start: oneshot::Sender<Turn>,
}

#[derive(Clone, Copy, Default)]
struct Load {
    of_address: usize,
    of_errand: usize,
}

impl Asker {
    fn load<'a>(&self, others: impl Iterator<Item = &'a Self>) -> Load {
        let mut load = Load::default();
        for other in others.filter(|other| other.address == self.address) {
            load.of_address += 1;
            load.of_errand += usize::from(other == self);
        }
        load
    }
}

/// The next in line starts when this is dropped.
pub(crate) struct Turn {
    turns: Turns,
    asker: Asker,
}

impl Terms {
    pub(crate) fn threads(&self) -> usize {
        2 * self.share + 1
    }
}

impl Turns {
    pub(crate) fn new(terms: Terms) -> Self {
        Self {
            terms,
            state: Arc::default(),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) async fn take(&self, asker: Asker) -> Reply<Turn> {
        let busy = || Problem::wait("busy", 2);
        let started = self.join(asker).ok_or_else(busy)?;
        self.start_the_due();
        let turn = timeout(self.terms.longest_wait, started).await;
        turn.ok().and_then(Result::ok).ok_or_else(busy)
    }

    fn join(&self, asker: Asker) -> Option<oneshot::Receiver<Turn>> {
        let mut state = self.state();
        state.waiting.retain(|waiter| !waiter.start.is_closed());
        let ahead = asker.load(state.waiting.iter().map(|waiter| &waiter.asker));
        let has_room = ahead.of_errand < self.terms.places
            && ahead.of_address < 2 * self.terms.places
            && (state.waiting.len() < MOST_WAITING || ahead.of_address == 0);
        let (start, started) = has_room.then(oneshot::channel)?;
        state.waiting.push(Waiter {
            asker,
            ahead,
            start,
        });
        Some(started)
    }

    fn start_the_due(&self) {
        while let Some(Waiter { asker, start, .. }) = self.next_due() {
            // If its client has just left, dropping the turn passes it on.
            let _ = start.send(Turn {
                turns: self.clone(),
                asker,
            });
        }
    }

    /// Whoever has least running goes first, and then whoever had least waiting.
    fn next_due(&self) -> Option<Waiter> {
        let State { running, waiting } = &mut *self.state();
        waiting.retain(|waiter| !waiter.start.is_closed());
        let rank = |(at, Waiter { asker, ahead, .. }): (usize, &Waiter)| {
            let own = asker.load(running.iter());
            let share = self.terms.share + usize::from(own.of_errand == 0);
            (own.of_address < share).then_some((
                own.of_address,
                own.of_errand,
                ahead.of_errand,
                ahead.of_address,
                at,
            ))
        };
        let (.., at) = waiting
            .iter()
            .enumerate()
            .filter_map(rank)
            .min()
            .filter(|_| running.len() < self.terms.threads())?;
        running.push(waiting[at].asker);
        Some(waiting.remove(at))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let mut state = self.turns.state();
        if let Some(at) = state.running.iter().position(|&asker| asker == self.asker) {
            state.running.swap_remove(at);
        }
        drop(state);
        self.turns.start_the_due();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turns() -> Turns {
        Turns::new(Terms {
            share: 1,
            places: 5,
            longest_wait: Duration::from_millis(20),
        })
    }

    fn join(turns: &Turns, address: u8, errand: u64) -> Option<oneshot::Receiver<Turn>> {
        let started = turns.join(Asker {
            address: [192, 0, 2, address].into(),
            errand,
        });
        turns.start_the_due();
        started
    }

    fn start(turns: &Turns, address: u8, errand: u64) -> Option<Turn> {
        join(turns, address, errand)?.try_recv().ok()
    }

    #[test]
    fn a_flood_holds_up_neither_a_classmate_nor_another_address() {
        let turns = turns();
        let flood: Vec<_> = (0..40).filter_map(|_| join(&turns, 1, 0)).collect();
        assert_eq!(flood.len(), 6);
        let classmate = start(&turns, 1, 1);
        assert!(classmate.is_some() && start(&turns, 1, 2).is_none());
        assert!(start(&turns, 2, 0).is_some());
    }

    #[test]
    fn a_newcomer_goes_before_the_rest_of_a_flood() {
        let turns = turns();
        let mut running: Vec<Turn> = (1..=3)
            .filter_map(|address| start(&turns, address, 0))
            .collect();
        let mut flood: Vec<_> = (0..3).filter_map(|_| join(&turns, 1, 0)).collect();
        let mut newcomer = join(&turns, 4, 0).unwrap();
        running.remove(0);
        drop(flood[0].try_recv().unwrap());
        let turn = newcomer.try_recv();
        assert!(turn.is_ok() && flood[1].try_recv().is_err());
    }

    #[tokio::test]
    async fn waiting_ends_and_leaves_nothing_behind() {
        let turns = turns();
        let asker = Asker {
            address: [192, 0, 2, 1].into(),
            errand: 0,
        };
        let first = turns.take(asker).await.unwrap();
        assert!(turns.take(asker).await.is_err());
        drop(first);
        let state = turns.state();
        assert!(state.running.is_empty() && state.waiting.is_empty());
    }
}
