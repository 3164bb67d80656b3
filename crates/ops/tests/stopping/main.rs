//! A stop reaches every operation, wherever it is in its work.
//!
//! A clock would make this depend on the machine, so the work is counted instead: each allocation,
//! each kilobyte allocated, and each look at the stop. The searches that allocate nothing look
//! after a fixed number of steps, so one that went on after its stop is counted too, and one that
//! never looked would end with too few looks.

mod requests;

use hamle_coach::Language;
use hamle_ops::{Allowance, Entry, Limits, operations};
use requests::{Length, heaviest};
use serde_json::Value;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use std::alloc::System;
use std::sync::{Arc, Mutex};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// So much work takes an optimised build some tens of milliseconds.
const MOST_UNSTOPPABLE: u64 = 200_000;

fn allocated() -> u64 {
    let stats = ALLOCATOR.stats();
    (stats.allocations + stats.reallocations + stats.bytes_allocated / 1024) as u64
}

#[derive(Debug, Default)]
struct Tally {
    allocated_before: u64,
    looks: u64,
    /// The work done when the operation last looked and was told to go on.
    last_go_ahead: u64,
    /// The most work between one go-ahead and the next, or the end.
    longest_stretch: u64,
    is_stopped: bool,
}

impl Tally {
    /// Gives the work done so far.
    fn count(&mut self) -> u64 {
        let work = allocated() - self.allocated_before + self.looks;
        self.longest_stretch = self.longest_stretch.max(work - self.last_go_ahead);
        work
    }

    fn look(&mut self, stop_at: u64) -> bool {
        self.looks += 1;
        let work = self.count();
        self.is_stopped = self.looks >= stop_at;
        if !self.is_stopped {
            self.last_go_ahead = work;
        }
        self.is_stopped
    }
}

/// Runs a request with a stop that is set at this look, and gives the work and the looks in all.
fn run(entry: &'static Entry, request: &Value, stop_at: Option<u64>) -> (u64, u64) {
    let mut fields = request.as_object().unwrap().clone();
    fields.insert("seed".into(), 1.into());
    let call = entry.call(fields, Language::English).unwrap();
    let tally = Arc::new(Mutex::new(Tally {
        allocated_before: allocated(),
        ..Tally::default()
    }));
    let shared = tally.clone();
    let stop = move || shared.lock().unwrap().look(stop_at.unwrap_or(u64::MAX));
    let answer = call.run(&Allowance::default().with_stop(stop), Limits::Wide);

    let mut tally = tally.lock().unwrap();
    let work = tally.count();
    let case = format!(
        "{} {:.150}, stopped at {stop_at:?}",
        entry.name(),
        request.to_string()
    );
    assert!(
        tally.longest_stretch < MOST_UNSTOPPABLE,
        "{case}: {tally:?}"
    );
    match stop_at {
        Some(_) => assert!(
            tally.is_stopped,
            "{case}: it ended without looking so often"
        ),
        None => assert!(answer.is_ok(), "{case}: {answer:?}"),
    }
    (work, tally.looks)
}

/// The allocator counts for the whole process, so this must stay the only test here.
#[test]
fn no_operation_works_long_without_heeding_its_stop() {
    for entry in operations() {
        for (request, length) in heaviest(entry.name()) {
            match length {
                Length::Endless { stop_at } => _ = run(entry, &request, Some(stop_at)),
                Length::Finite => {
                    let (work, looks) = run(entry, &request, None);
                    if work > MOST_UNSTOPPABLE {
                        run(entry, &request, Some(looks / 50));
                        run(entry, &request, Some(looks / 2));
                    }
                }
            }
        }
    }
}
