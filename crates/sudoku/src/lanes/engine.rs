//! Keeps the lanes busy: starts tasks, guesses, backtracks, and shares work with idle lanes.

use super::shape::Shape;
use super::stack::Stack;
use super::{Board, Cells, LANES, LaneSet, Vector, branch, lanes_in, transpose};
use crate::budget::Meter;
use fearless_simd::prelude::*;

/// What the lanes know of the rules.
pub(crate) trait Reasoner<const N: usize> {
    /// What a sweep of sixteen lanes costs of a budget.
    const STEPS_PER_SWEEP: u64 = 1;

    /// A lane gives its task up after this many sweeps without a solution.
    fn sweep_limit(&self) -> u64;

    /// Propagates once in the lanes of one vector.
    fn sweep<S: Simd>(
        &mut self,
        simd: S,
        cells: &mut Cells<S, N>,
        stalls: Vector<S>,
        live: LaneSet,
    ) -> SweepOutcome;

    /// Is called once all lanes have been swept.
    fn end_round(&mut self) {}

    /// Returns an open cell to guess in. The `scores` tell of this lane's own dead ends.
    fn choose<S: Simd>(&self, simd: S, board: &Board<N>, scores: &Board<N>) -> usize;
}

/// The state of the lanes after a sweep.
#[derive(Default)]
pub(crate) struct SweepOutcome {
    /// Lanes in which the sweep did too little, so that it is time to guess.
    pub(crate) stalled: LaneSet,
    pub(crate) solved: LaneSet,
    /// Lanes that are solved or have met a contradiction.
    pub(crate) ended: LaneSet,
}

/// Says how soon a lane guesses. It guesses once a sweep fills no more cells than its *stall*
/// threshold.
///
/// Until the first dead end each guess raises the threshold, since a puzzle whose guesses all
/// succeed probably has many solutions. On such puzzles that saves a fifth of the sweeps.
#[derive(Clone, Copy, Default)]
pub(super) struct GuessPolicy {
    pub(super) first_stall: u16,
    pub(super) step: u16,
    pub(super) highest_stall: u16,
    /// The threshold once the lane has met a dead end.
    pub(super) later_stall: u16,
    /// Whether a guessed digit is removed from its peers at once, which saves a tenth of the
    /// sweeps.
    pub(super) clears_peers: bool,
}

impl GuessPolicy {
    /// The policy when only one solution is wanted. It decides which solution is found first, and a
    /// puzzle must always give the same one.
    pub(super) const FIRST_SOLUTION: Self = Self {
        first_stall: 1,
        step: 3,
        highest_stall: 7,
        later_stall: 1,
        clears_peers: false,
    };

    #[inline(always)]
    pub(super) fn next_stall(&self, stall: u16, has_no_dead_end: bool) -> u16 {
        let raised = (stall + self.step).min(self.highest_stall);
        if has_no_dead_end {
            raised
        } else {
            self.later_stall
        }
    }
}

/// Feeds the lanes and receives what they find. A task that is neither stopped by `solved` nor
/// `abandoned` has been searched to the end.
pub(super) trait Job<const N: usize> {
    /// Whether idle lanes may take over branches, which changes the order of solutions.
    fn may_share(&self) -> bool;
    fn policy(&self, task: usize) -> GuessPolicy;
    /// Writes the board of an idle lane's next task and returns the task's number.
    fn start<S: Simd>(&mut self, simd: S, lane: usize, board: &mut Board<N>) -> Option<usize>;
    /// Takes a solution; returns true to look for another.
    fn solved<S: Simd>(&mut self, simd: S, task: usize, board: &Board<N>) -> bool;
    fn abandoned(&mut self, task: usize);
}

#[repr(C, align(64))]
struct Lanes<const N: usize> {
    boards: [Board<N>; LANES],
    scores: [Board<N>; LANES],
    stalls: [u16; LANES],
    policies: [GuessPolicy; LANES],
    branches: [Stack<N>; LANES],
    tasks: [usize; LANES],
    /// The sweep at which each lane gives its task up.
    deadlines: [u64; LANES],
    sweep_limit: u64,
    sweeps: u64,
    live: LaneSet,
    /// Lanes that have met no dead end in their task.
    without_dead_end: LaneSet,
}

/// Runs the job's tasks until it has no more or the budget ends.
#[inline(always)]
pub(super) fn run<S: Simd, const N: usize, R: Reasoner<N>, J: Job<N>>(
    simd: S,
    reasoner: &mut R,
    job: &mut J,
    meter: &mut Meter<'_>,
) {
    let mut lanes = Lanes::new(reasoner.sweep_limit());
    let mut cells = [Vector::<S>::splat(simd, 0); N];
    let mut work = 0;
    loop {
        lanes.refill(simd, job);
        work += R::STEPS_PER_SWEEP * u64::from(lanes.live.count_ones());
        if lanes.live == 0 || !meter.pay(work / 16) {
            break;
        }
        work %= 16;
        let outcome = sweep_boards(simd, reasoner, &mut lanes, &mut cells);
        lanes.sweeps += 1;
        reasoner.end_round();
        lanes.without_dead_end &= !outcome.ended | outcome.solved;
        // Choosing a cell is one long chain of dependent instructions. The processor can overlap
        // those of several lanes if they come back to back.
        let mut chosen = [0; LANES];
        for lane in lanes_in(outcome.stalled) {
            chosen[lane] = reasoner.choose(simd, &lanes.boards[lane], &lanes.scores[lane]);
        }
        for lane in lanes_in(outcome.stalled) {
            lanes.guess(simd, lane, chosen[lane].min(Shape::<N>::CELLS - 1));
        }
        for lane in lanes_in(outcome.solved) {
            lanes.report(simd, lane, job);
        }
        for lane in lanes_in(outcome.ended & lanes.live) {
            lanes.backtrack(simd, lane, job);
        }
    }
    for lane in lanes_in(lanes.live) {
        job.abandoned(lanes.tasks[lane]);
    }
}

/// Sweeps all live lanes once. This is most of the vector code, so it is kept out of line and
/// compiled once for all kinds of job.
#[inline(never)]
fn sweep_boards<S: Simd, const N: usize>(
    simd: S,
    reasoner: &mut impl Reasoner<N>,
    lanes: &mut Lanes<N>,
    cells: &mut Cells<S, N>,
) -> SweepOutcome {
    simd.vectorize(
        #[inline(always)]
        || {
            let width = Vector::<S>::LEN;
            let mut all = SweepOutcome::default();
            for first in (0..LANES / width).map(|turn| turn * width) {
                let live = lanes.live >> first & ((1 << width) - 1);
                if live == 0 {
                    continue;
                }
                let boards = &mut lanes.boards[first..][..width];
                let stalls = Vector::<S>::from_slice(simd, &lanes.stalls[first..][..width]);
                transpose::to_cells(simd, boards, cells);
                let group = reasoner.sweep(simd, cells, stalls, live);
                transpose::to_boards::<S, N>(cells, boards);
                all.stalled |= group.stalled << first;
                all.solved |= group.solved << first;
                all.ended |= group.ended << first;
            }
            all
        },
    )
}

impl<const N: usize> Lanes<N> {
    const ALL: LaneSet = (1 << LANES) - 1;

    #[inline(always)]
    fn new(sweep_limit: u64) -> Self {
        Self {
            boards: [[0; N]; LANES],
            scores: [[0; N]; LANES],
            stalls: [0; LANES],
            policies: Default::default(),
            branches: Default::default(),
            tasks: [usize::MAX; LANES],
            deadlines: [0; LANES],
            sweep_limit,
            sweeps: 0,
            live: 0,
            without_dead_end: 0,
        }
    }

    #[inline(always)]
    fn refill<S: Simd, J: Job<N>>(&mut self, simd: S, job: &mut J) {
        for lane in lanes_in(Self::ALL & !self.live) {
            let Some(task) = job.start(simd, lane, &mut self.boards[lane]) else {
                if job.may_share() {
                    return self.share();
                }
                continue;
            };
            self.scores[lane] = Shape::<N>::INITIAL_SCORES;
            self.boards[lane][Shape::<N>::OPEN] = u16::MAX;
            self.policies[lane] = job.policy(task);
            self.stalls[lane] = self.policies[lane].first_stall;
            self.without_dead_end |= 1 << lane;
            self.tasks[lane] = task;
            self.deadlines[lane] = self.sweeps + self.sweep_limit;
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
            self.scores[lane] = self.scores[busy];
            self.policies[lane] = self.policies[busy];
            self.stalls[lane] = self.stalls[busy];
            self.tasks[lane] = self.tasks[busy];
            self.deadlines[lane] = self.deadlines[busy];
            self.live |= 1 << lane;
        }
    }

    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S, lane: usize, cell: usize) {
        let policy = &self.policies[lane];
        let other = self.branches[lane].push();
        branch::split(
            simd,
            &mut self.boards[lane],
            other,
            cell,
            policy.clears_peers,
        );
        self.stalls[lane] =
            policy.next_stall(self.stalls[lane], self.without_dead_end >> lane & 1 == 1);
    }

    #[inline(always)]
    fn report<S: Simd>(&mut self, simd: S, lane: usize, job: &mut impl Job<N>) {
        // Another lane may have ended this task in the same sweep.
        if self.live & 1 << lane == 0 {
            return;
        }
        if job.solved(simd, self.tasks[lane], &self.boards[lane]) {
            self.deadlines[lane] = self.sweeps + self.sweep_limit;
        } else {
            self.stop(self.tasks[lane]);
        }
    }

    #[inline(always)]
    fn backtrack<S: Simd>(&mut self, simd: S, lane: usize, job: &mut impl Job<N>) {
        let Some(branch) = self.branches[lane].pop() else {
            self.live &= !(1 << lane);
            return;
        };
        if self.sweeps > self.deadlines[lane] {
            job.abandoned(self.tasks[lane]);
            return self.stop(self.tasks[lane]);
        }
        branch::note_dead_end(simd, &mut self.scores[lane], &self.boards[lane]);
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
