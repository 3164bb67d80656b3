//! Fair queueing: decides which waiting request gets a thread next, and refuses those that would
//! wait too long.
//!
//! One address may use only about half of the threads, so that other addresses can start at once. A
//! whole class may be behind one address, so its requests are divided further into [`Flow`]s. A flow
//! with nothing running may exceed its address's limit by one, so that a pupil is not stuck behind a
//! classmate's flood of requests.

use crate::problem::{Problem, Reply};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::oneshot;
use tokio::time::timeout;

/// Once this many requests wait in all, only an address with nothing waiting may add one.
const MAX_WAITING: usize = 1024;

/// The requests that seem to come from one person and to ask for one operation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Flow {
    pub(crate) address: IpAddr,
    /// A hash of the operation, the credentials and the user agent. A client that varies these gains
    /// only one more thread, since the address's limits still apply.
    pub(crate) key: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct SchedulerLimits {
    pub(crate) running_per_address: usize,
    /// All flows of an address together may have twice this many requests waiting.
    pub(crate) waiting_per_flow: usize,
    pub(crate) max_wait: Duration,
}

/// It only hands out permits; the caller runs the work. Clones share one queue.
#[derive(Clone)]
pub(crate) struct FairScheduler {
    limits: SchedulerLimits,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// There is one entry for each permit that is held.
    running: Vec<Flow>,
    /// These are in order of arrival.
    waiting: Vec<Waiter>,
}

struct Waiter {
    flow: Flow,
    /// The requests of its address and of its flow that were already waiting when it arrived.
    ahead: Load,
    start: oneshot::Sender<Permit>,
}

/// How many of some requests share a flow's address, and how many belong to the flow itself.
#[derive(Clone, Copy, Default)]
struct Load {
    of_address: usize,
    of_flow: usize,
}

impl Flow {
    fn load_among<'a>(&self, others: impl Iterator<Item = &'a Self>) -> Load {
        let mut load = Load::default();
        for other in others.filter(|other| other.address == self.address) {
            load.of_address += 1;
            load.of_flow += usize::from(other == self);
        }
        load
    }
}

/// The right to use one thread. Dropping it lets the next request start.
pub(crate) struct Permit {
    scheduler: FairScheduler,
    flow: Flow,
}

impl SchedulerLimits {
    /// The number of permits in all. It covers one address with its extra thread, and a full share
    /// for the others.
    pub(crate) fn threads(&self) -> usize {
        2 * self.running_per_address + 1
    }
}

impl FairScheduler {
    pub(crate) fn new(limits: SchedulerLimits) -> Self {
        Self {
            limits,
            state: Arc::default(),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a permit. Fails with 429 if the queue is full, or after `max_wait`.
    pub(crate) async fn acquire(&self, flow: Flow) -> Reply<Permit> {
        let busy = || Problem::too_many_requests("busy", 2);
        let permit = self.enqueue(flow).ok_or_else(busy)?;
        self.dispatch();
        match timeout(self.limits.max_wait, permit).await {
            Ok(Ok(permit)) => Ok(permit),
            _ => Err(busy()),
        }
    }

    fn enqueue(&self, flow: Flow) -> Option<oneshot::Receiver<Permit>> {
        let mut state = self.state();
        state.waiting.retain(|waiter| !waiter.start.is_closed());
        let ahead = flow.load_among(state.waiting.iter().map(|waiter| &waiter.flow));
        let has_room = ahead.of_flow < self.limits.waiting_per_flow
            && ahead.of_address < 2 * self.limits.waiting_per_flow
            && (state.waiting.len() < MAX_WAITING || ahead.of_address == 0);
        if !has_room {
            return None;
        }
        let (start, permit) = oneshot::channel();
        state.waiting.push(Waiter { flow, ahead, start });
        Some(permit)
    }

    /// Gives a permit to every waiter that may start now.
    fn dispatch(&self) {
        while let Some(Waiter { flow, start, .. }) = self.admit_next() {
            // If the client has just left, the permit is dropped here, which passes it on.
            let _ = start.send(Permit {
                scheduler: self.clone(),
                flow,
            });
        }
    }

    /// Picks the next waiter, and counts it as running. The one whose address, and then whose flow,
    /// has the fewest requests running goes first. Ties go to the one that found the fewest of its
    /// own waiting, and then to the earliest.
    fn admit_next(&self) -> Option<Waiter> {
        let State { running, waiting } = &mut *self.state();
        waiting.retain(|waiter| !waiter.start.is_closed());
        if running.len() >= self.limits.threads() {
            return None;
        }
        let rank = |(index, Waiter { flow, ahead, .. }): (usize, &Waiter)| {
            let active = flow.load_among(running.iter());
            let limit = self.limits.running_per_address + usize::from(active.of_flow == 0);
            if active.of_address >= limit {
                return None;
            }
            Some((
                active.of_address,
                active.of_flow,
                ahead.of_flow,
                ahead.of_address,
                index,
            ))
        };
        let (.., index) = waiting.iter().enumerate().filter_map(rank).min()?;
        running.push(waiting[index].flow);
        Some(waiting.remove(index))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut state = self.scheduler.state();
        if let Some(index) = state.running.iter().position(|&flow| flow == self.flow) {
            state.running.swap_remove(index);
        }
        drop(state);
        self.scheduler.dispatch();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scheduler() -> FairScheduler {
        FairScheduler::new(SchedulerLimits {
            running_per_address: 1,
            waiting_per_flow: 5,
            max_wait: Duration::from_millis(20),
        })
    }

    fn enqueue(
        scheduler: &FairScheduler,
        address: u8,
        key: u64,
    ) -> Option<oneshot::Receiver<Permit>> {
        let started = scheduler.enqueue(Flow {
            address: [192, 0, 2, address].into(),
            key,
        });
        scheduler.dispatch();
        started
    }

    fn start(scheduler: &FairScheduler, address: u8, key: u64) -> Option<Permit> {
        enqueue(scheduler, address, key)?.try_recv().ok()
    }

    #[test]
    fn a_flood_holds_up_neither_a_classmate_nor_another_address() {
        let scheduler = scheduler();
        let flood: Vec<_> = (0..40).filter_map(|_| enqueue(&scheduler, 1, 0)).collect();
        assert_eq!(flood.len(), 6);
        let classmate = start(&scheduler, 1, 1);
        assert!(classmate.is_some() && start(&scheduler, 1, 2).is_none());
        assert!(start(&scheduler, 2, 0).is_some());
    }

    #[test]
    fn a_newcomer_goes_before_the_rest_of_a_flood() {
        let scheduler = scheduler();
        let mut running: Vec<Permit> = (1..=3)
            .filter_map(|address| start(&scheduler, address, 0))
            .collect();
        let mut flood: Vec<_> = (0..3).filter_map(|_| enqueue(&scheduler, 1, 0)).collect();
        let mut newcomer = enqueue(&scheduler, 4, 0).unwrap();
        running.remove(0);
        drop(flood[0].try_recv().unwrap());
        let permit = newcomer.try_recv();
        assert!(permit.is_ok() && flood[1].try_recv().is_err());
    }

    #[tokio::test]
    async fn waiting_ends_and_leaves_nothing_behind() {
        let scheduler = scheduler();
        let flow = Flow {
            address: [192, 0, 2, 1].into(),
            key: 0,
        };
        let first = scheduler.acquire(flow).await.unwrap();
        assert!(scheduler.acquire(flow).await.is_err());
        drop(first);
        let state = scheduler.state();
        assert!(state.running.is_empty() && state.waiting.is_empty());
    }
}
