//! Keeps the lanes busy: starts tasks, guesses, backtracks, and shares work with idle lanes.

use super::stack::Stack;
use super::sweep::{self, Survey};
use super::{Board, Cells, LANES, LaneSet, OPEN, Vector, branch, lanes_in, transpose};
use crate::budget::Meter;
use fearless_simd::prelude::*;

/// A lane gives its task up after this many sweeps without a solution. The hardest known puzzles
/// take about a thousand; a nearly empty grid with a hidden contradiction can take billions.
pub(super) const PATIENCE: u64 = 1 << 13;

/// How soon a lane guesses: once a sweep closes no more than its *stall* of cells. Until the first
/// dead end each guess raises the stall, since a puzzle whose guesses all succeed is a loose one;
/// that saves a fifth of the sweeps on puzzles with several solutions.
#[derive(Clone, Copy, Default)]
pub(super) struct Pace {
    pub(super) first_stall: u16,
    pub(super) step: u16,
    pub(super) highest_stall: u16,
    /// After a dead end.
    pub(super) later_stall: u16,
    /// A guessed digit leaves the cells that see it at once, which saves a tenth of the sweeps.
    pub(super) clears_peers: bool,
}

impl Pace {
    /// The pace of the search for one puzzle. It decides which solution comes first, so it must
    /// stay as it is.
    pub(super) const STEADY: Self = Self {
        first_stall: 1,
        step: 3,
        highest_stall: 7,
        later_stall: 1,
        clears_peers: false,
    };

    #[inline(always)]
    pub(super) fn next_stall(&self, stall: u16, is_loose: bool) -> u16 {
        let raised = (stall + self.step).min(self.highest_stall);
        if is_loose { raised } else { self.later_stall }
    }
}

/// Feeds the lanes and receives what they find. A task that is neither stopped by `solved` nor
/// `abandoned` has been searched to the end.
pub(super) trait Job {
    /// Whether idle lanes may take over branches, which changes the order of solutions.
    fn may_share(&self) -> bool;
    fn pace(&self, task: usize) -> Pace;
    /// Writes the board of an idle lane's next task and returns the task's number.
    fn start<S: Simd>(&mut self, simd: S, lane: usize, board: &mut Board) -> Option<usize>;
    /// Takes a solution; returns true to look for another.
    fn solved<S: Simd>(&mut self, simd: S, task: usize, board: &Board) -> bool;
    fn abandoned(&mut self, task: usize);
}

#[repr(C, align(64))]
struct Lanes {
    boards: [Board; LANES],
    merits: [Board; LANES],
    stalls: [u16; LANES],
    paces: [Pace; LANES],
    branches: [Stack; LANES],
    tasks: [usize; LANES],
    /// The sweep at which each lane runs out of patience.
    deadlines: [u64; LANES],
    sweeps: u64,
    live: LaneSet,
    /// Lanes that have met no dead end in their task.
    loose: LaneSet,
}

/// Runs the job's tasks until it has no more or the budget ends.
#[inline(always)]
pub(super) fn run<S: Simd, J: Job>(simd: S, job: &mut J, meter: &mut Meter<'_>) {
    let mut lanes = Lanes::new();
    let mut cells = [Vector::<S>::splat(simd, 0); 88];
    let mut work = 0;
    loop {
        lanes.refill(simd, job);
        // A step is a sweep of sixteen lanes.
        work += u64::from(lanes.live.count_ones());
        if lanes.live == 0 || !meter.pay(work / 16) {
            break;
        }
        work %= 16;
        let survey = sweep_boards(simd, &mut lanes, &mut cells);
        lanes.sweeps += 1;
        lanes.loose &= !survey.ended | survey.solved;
        // Choosing is one long chain of instructions, so several lanes' are best done together.
        let mut chosen = [0; LANES];
        for lane in lanes_in(survey.stalled) {
            chosen[lane] = branch::choose(simd, &lanes.boards[lane], &lanes.merits[lane]);
        }
        for lane in lanes_in(survey.stalled) {
            lanes.guess(simd, lane, chosen[lane].min(80));
        }
        for lane in lanes_in(survey.solved) {
            lanes.report(simd, lane, job);
        }
        for lane in lanes_in(survey.ended & lanes.live) {
            lanes.backtrack(simd, lane, job);
        }
    }
    for lane in lanes_in(lanes.live) {
        job.abandoned(lanes.tasks[lane]);
    }
}

/// This is most of the vector code. Apart from the jobs, it is compiled once for all of them.
#[inline(never)]
fn sweep_boards<S: Simd>(simd: S, lanes: &mut Lanes, cells: &mut Cells<S>) -> Survey {
    simd.vectorize(
        #[inline(always)]
        || {
            let width = Vector::<S>::LEN;
            let mut all = Survey::default();
            for first in (0..LANES / width).map(|turn| turn * width) {
                let live = lanes.live >> first & ((1 << width) - 1);
                if live == 0 {
                    continue;
                }
                let boards = &mut lanes.boards[first..][..width];
                let stalls = Vector::<S>::from_slice(simd, &lanes.stalls[first..][..width]);
                transpose::to_cells(simd, boards, cells);
                let own = sweep::sweep(simd, cells, stalls, live);
                transpose::to_boards::<S>(cells, boards);
                all.stalled |= own.stalled << first;
                all.solved |= own.solved << first;
                all.ended |= own.ended << first;
            }
            all
        },
    )
}

impl Lanes {
    const ALL: LaneSet = (1 << LANES) - 1;

    #[inline(always)]
    fn new() -> Self {
        Self {
            boards: [[0; 96]; LANES],
            merits: [[0; 96]; LANES],
            stalls: [0; LANES],
            paces: Default::default(),
            branches: Default::default(),
            tasks: [usize::MAX; LANES],
            deadlines: [0; LANES],
            sweeps: 0,
            live: 0,
            loose: 0,
        }
    }

    #[inline(always)]
    fn refill<S: Simd, J: Job>(&mut self, simd: S, job: &mut J) {
        for lane in lanes_in(Self::ALL & !self.live) {
            let Some(task) = job.start(simd, lane, &mut self.boards[lane]) else {
                if job.may_share() {
                    return self.share();
                }
                continue;
            };
            self.merits[lane] = branch::FRESH_MERITS;
            self.boards[lane][OPEN] = u16::MAX;
            self.paces[lane] = job.pace(task);
            self.stalls[lane] = self.paces[lane].first_stall;
            self.loose |= 1 << lane;
            self.tasks[lane] = task;
            self.deadlines[lane] = self.sweeps + PATIENCE;
            self.live |= 1 << lane;
        }
    }

    /// Hands each busy lane's oldest branch, which is likely its largest, to an idle lane.
    #[inline(always)]
    fn share(&mut self) {
        let mut idle = lanes_in(Self::ALL & !self.live).peekable();
        for busy in lanes_in(self.live) {
            let Some(&lane) = idle.peek() else { return };
            let Some(branch) = self.branches[busy].take_oldest() else {
                continue;
            };
            idle.next();
            self.boards[lane] = *branch;
            self.merits[lane] = self.merits[busy];
            self.paces[lane] = self.paces[busy];
            self.stalls[lane] = self.stalls[busy];
            self.tasks[lane] = self.tasks[busy];
            self.deadlines[lane] = self.deadlines[busy];
            self.live |= 1 << lane;
        }
    }

    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S, lane: usize, cell: usize) {
        let pace = &self.paces[lane];
        let other = self.branches[lane].push();
        branch::split(simd, &mut self.boards[lane], other, cell, pace.clears_peers);
        self.stalls[lane] = pace.next_stall(self.stalls[lane], self.loose >> lane & 1 == 1);
    }

    #[inline(always)]
    fn report<S: Simd>(&mut self, simd: S, lane: usize, job: &mut impl Job) {
        // Another lane may have ended this task in the same sweep.
        if self.live & 1 << lane == 0 {
            return;
        }
        if job.solved(simd, self.tasks[lane], &self.boards[lane]) {
            self.deadlines[lane] = self.sweeps + PATIENCE;
        } else {
            self.stop(self.tasks[lane]);
        }
    }

    #[inline(always)]
    fn backtrack<S: Simd>(&mut self, simd: S, lane: usize, job: &mut impl Job) {
        let Some(branch) = self.branches[lane].pop() else {
            self.live &= !(1 << lane);
            return;
        };
        if self.sweeps > self.deadlines[lane] {
            job.abandoned(self.tasks[lane]);
            return self.stop(self.tasks[lane]);
        }
        branch::note_dead_end(simd, &mut self.merits[lane], &self.boards[lane]);
        self.boards[lane] = *branch;
    }

    #[inline(always)]
    fn stop(&mut self, task: usize) {
        let on_task = (0..LANES).fold(0, |set, lane| {
            set | LaneSet::from(self.tasks[lane] == task) << lane
        });
        for lane in lanes_in(on_task) {
            self.branches[lane].clear();
        }
        self.live &= !on_task;
    }
}
