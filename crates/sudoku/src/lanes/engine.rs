//! Keeps the lanes busy: starts tasks, guesses, backtracks, and shares work with idle lanes.

use super::sweep::{self, Survey};
use super::{Board, Cells, LANES, LaneSet, branch, lanes_in, transpose};
use crate::budget::Meter;
use fearless_simd::{prelude::*, u16x16};
use std::array::from_fn;

/// A lane gives its task up after this many sweeps without a solution. The hardest known puzzles
/// take about a thousand; a nearly empty grid with a hidden contradiction can take billions.
pub(super) const PATIENCE: u64 = 1 << 13;

/// A lane guesses once a sweep closes no more than its *stall* of cells. Until the first dead end
/// each guess raises the stall, since a puzzle whose guesses all succeed is a loose one; that saves
/// a fifth of the sweeps on puzzles with several solutions.
pub(super) const STALL_STEP: u16 = 3;
pub(super) const HIGHEST_STALL: u16 = 7;

/// Feeds the lanes and receives what they find. A task that is neither stopped by `solved` nor
/// `abandoned` has been searched to the end.
pub(super) trait Job {
    const LOWEST_STALL: u16 = 1;

    /// Whether idle lanes may take over branches, which changes the order of solutions.
    fn may_share(&self) -> bool;
    /// Writes the board of an idle lane's next task and returns the task's number.
    fn start<S: Simd>(&mut self, simd: S, lane: usize, board: &mut Board) -> Option<usize>;
    /// Takes a solution; returns true to look for another.
    fn solved<S: Simd>(&mut self, simd: S, task: usize, board: &Board) -> bool;
    fn abandoned(&mut self, task: usize);
}

/// The untried side of a guess.
#[derive(Clone, Copy)]
struct Branch {
    board: Board,
    open: u16,
}

#[repr(C, align(64))]
struct Lanes {
    boards: [Board; LANES],
    merits: [Board; LANES],
    /// The open cells of each board before its next sweep.
    was_open: [u16; LANES],
    stalls: [u16; LANES],
    branches: [Vec<Branch>; LANES],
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
    let mut cells = [u16x16::splat(simd, 0); 81];
    loop {
        lanes.refill(simd, job);
        if lanes.live == 0 || !meter.step() {
            break;
        }
        let survey = sweep_boards(simd, &mut lanes, &mut cells);
        lanes.sweeps += 1;

        let closed = u16x16::from_slice(simd, &lanes.was_open) - survey.open;
        survey.open.store_slice(&mut lanes.was_open);
        let stalled = closed
            .simd_le(u16x16::from_slice(simd, &lanes.stalls))
            .to_bitmask();
        lanes.loose &= !survey.ended | survey.solved;
        for lane in lanes_in(stalled & lanes.live & !survey.ended) {
            let crowds =
                from_fn(|square| survey.open_in_box.get(square).map_or(0, |n| n[lane] as u8));
            lanes.guess(simd, lane, crowds, J::LOWEST_STALL);
        }
        for lane in lanes_in(survey.solved) {
            lanes.report(simd, lane, job);
        }
        for lane in lanes_in(survey.ended & lanes.live) {
            lanes.backtrack(lane, job);
        }
    }
    for lane in lanes_in(lanes.live) {
        job.abandoned(lanes.tasks[lane]);
    }
}

/// This is most of the vector code. Apart from the jobs, it is compiled once for all of them.
#[inline(never)]
fn sweep_boards<S: Simd>(simd: S, lanes: &mut Lanes, cells: &mut Cells<S>) -> Survey<S> {
    simd.vectorize(
        #[inline(always)]
        || {
            transpose::to_cells(simd, &lanes.boards, cells);
            let survey = sweep::sweep(simd, cells, lanes.live);
            transpose::to_boards(simd, cells, &mut lanes.boards);
            survey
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
            was_open: [0; LANES],
            stalls: [0; LANES],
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
            self.was_open[lane] = u16::MAX;
            self.stalls[lane] = J::LOWEST_STALL;
            self.loose |= 1 << lane;
            self.tasks[lane] = task;
            self.deadlines[lane] = self.sweeps + PATIENCE;
            self.live |= 1 << lane;
        }
    }

    /// Hands each busy lane's oldest branch, which is likely its largest, to an idle lane.
    #[inline(always)]
    fn share(&mut self) {
        let mut idle = lanes_in(Self::ALL & !self.live);
        for busy in lanes_in(self.live) {
            if self.branches[busy].is_empty() {
                continue;
            }
            let Some(lane) = idle.next() else { return };
            let branch = self.branches[busy].remove(0);
            self.boards[lane] = branch.board;
            self.was_open[lane] = branch.open;
            self.merits[lane] = self.merits[busy];
            self.tasks[lane] = self.tasks[busy];
            self.deadlines[lane] = self.deadlines[busy];
            self.live |= 1 << lane;
        }
    }

    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S, lane: usize, open_in_box: [u8; 16], lowest_stall: u16) {
        let board = &mut self.boards[lane];
        let cell = branch::choose(simd, board, &self.merits[lane], open_in_box);
        let digit = board[cell] & board[cell].wrapping_neg();
        let other = self.branches[lane].push_mut(Branch {
            board: *board,
            open: self.was_open[lane],
        });
        other.board[cell] ^= digit;
        board[cell] = digit;
        let raised = (self.stalls[lane] + STALL_STEP).min(HIGHEST_STALL);
        self.stalls[lane] = if self.loose >> lane & 1 == 1 {
            raised
        } else {
            lowest_stall
        };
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
    fn backtrack(&mut self, lane: usize, job: &mut impl Job) {
        let Some(branch) = self.branches[lane].last() else {
            self.live &= !(1 << lane);
            return;
        };
        if self.sweeps > self.deadlines[lane] {
            job.abandoned(self.tasks[lane]);
            return self.stop(self.tasks[lane]);
        }
        branch::note_dead_end(&mut self.merits[lane], &self.boards[lane]);
        self.boards[lane] = branch.board;
        self.was_open[lane] = branch.open;
        self.branches[lane].pop();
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
