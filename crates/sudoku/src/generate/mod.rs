//! The puzzle generator.
//!
//! Attempts come in numbered batches, each with its own random stream, and are delivered in that
//! order. So the puzzles depend on the seed alone, however many threads work on them.

mod classic;
mod grids;
mod layouts;
mod plant;
mod symmetry;
mod variants;
mod wish;

#[cfg(test)]
pub(crate) use grids::random_solution;
pub(crate) use plant::Planter;
pub(crate) use symmetry::Orbit;
pub use symmetry::Symmetry;
pub use wish::{Impossible, Wish};

use crate::budget::Meter;
use crate::{Budget, Difficulty, Grid, Level, Position, Puzzle, Search, Size, Verdict};
use classic::ClassicAttempt;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, PoisonError};
use variants::VariantAttempt;

/// A puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// Its givens and its rules.
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Grid,
    /// How hard it is, if it is a variant, or if a level or ratings were wished for.
    pub difficulty: Option<Difficulty>,
    /// The position in which the wished technique is first needed, with all pencil marks.
    pub due: Option<Position>,
}

/// Why a [`Generator`] made fewer puzzles than were ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// Its patience ran out between one puzzle and the next.
    TooRare,
    /// Hundreds of puzzles in a row were repeats.
    TooFew,
    /// It was interrupted.
    Stopped,
}

/// Makes a number of distinct puzzles. A smaller number gives the first of the same puzzles.
///
/// ```
/// use hamle_sudoku::{Generator, Level, Search, Wish};
///
/// let mut wish = Wish::default();
/// wish.level = Some(Level::Hard);
/// let puzzles = Generator::new(wish, 3, 2026)?.run();
/// assert_eq!(Search::new().rate(&puzzles[2].puzzle).unwrap().level(), Some(Level::Hard));
/// # Ok::<(), hamle_sudoku::Impossible>(())
/// ```
pub struct Generator {
    wish: Wish,
    /// The wish's model and its solution.
    model: Option<[Grid; 2]>,
    orbits: Vec<Orbit>,
    seed: u64,
    patience: u64,
    started: AtomicU64,
    is_done: AtomicBool,
    deliveries: Mutex<Deliveries>,
}

/// What has been delivered so far, and what waits for its turn.
#[derive(Default)]
struct Deliveries {
    missing: u64,
    /// The next batch to deliver, and later ones that are ready, with the steps that they took.
    next: u64,
    waiting: BTreeMap<u64, (Vec<Generated>, u64)>,
    /// The fingerprints of the puzzles delivered. If two puzzles happen to share one, the second is
    /// merely skipped.
    seen: HashSet<u64>,
    /// The steps spent, and the repeats met, since the last new puzzle.
    steps: u64,
    repeats: u64,
    shortfall: Option<Shortfall>,
}

impl Generator {
    const MOST_REPEATS: u64 = 300;

    /// A generator of `count` puzzles, unless it is certain that none exists.
    pub fn new(mut wish: Wish, count: u64, seed: u64) -> Result<Self, Impossible> {
        wish.variants.extend(
            wish.technique
                .and_then(|wanted| wanted.technique().variant()),
        );
        wish.check()?;
        if wish.size == Size::Four && !wish.variants.is_empty() && !wish.is_graded() {
            wish.level = Some(Level::Easy);
        }
        if wish.size > Size::Nine && !wish.is_graded() {
            wish.level = Some(Level::Medium);
        }
        let model = wish
            .model
            .as_ref()
            .map(|model| model_with_solution(model, &wish));
        Ok(Self {
            model: model.transpose()?,
            orbits: wish.symmetry.orbits(wish.size),
            wish,
            seed: Pcg64Mcg::seed_from_u64(seed).random(),
            patience: 20_000_000,
            started: AtomicU64::new(0),
            is_done: AtomicBool::new(count == 0),
            deliveries: Mutex::new(Deliveries {
                missing: count,
                ..Deliveries::default()
            }),
        })
    }

    /// Gives up after this many of a [`Budget`]'s steps without a new puzzle. The default is 20
    /// million.
    #[must_use]
    pub fn with_patience(self, steps: u64) -> Self {
        Self {
            patience: steps,
            ..self
        }
    }

    /// Makes the puzzles on this thread.
    pub fn run(&self) -> Vec<Generated> {
        let mut puzzles = Vec::new();
        self.work(&|| false, |batch| puzzles.extend(batch));
        puzzles
    }

    /// Works until the order is filled or `interrupt` returns true. Any number of threads may call
    /// it at once; their `deliver`s are then called one at a time, in the puzzles' order.
    pub fn work(
        &self,
        interrupt: &(dyn Fn() -> bool + Sync),
        mut deliver: impl FnMut(Vec<Generated>),
    ) {
        let is_over = || self.is_done.load(Relaxed) || interrupt();
        while !is_over() {
            let number = self.started.fetch_add(1, Relaxed);
            let batch = self.attempt(number, Budget::steps(self.patience).until(&is_over));
            let deliveries = &mut *self
                .deliveries
                .lock()
                .unwrap_or_else(PoisonError::into_inner);
            // An interrupted batch is not what its seed would have given.
            if is_over() {
                return;
            }
            deliveries.waiting.insert(number, batch);
            while let Some((puzzles, steps)) = deliveries.waiting.remove(&deliveries.next) {
                deliver(deliveries.keep_new(puzzles, steps, self.patience));
                if deliveries.missing == 0 || deliveries.shortfall.is_some() {
                    return self.is_done.store(true, Relaxed);
                }
            }
        }
    }

    /// Why puzzles are missing once all work has ended; `None` if none is.
    pub fn shortfall(&self) -> Option<Shortfall> {
        let deliveries = self
            .deliveries
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        (deliveries.missing > 0).then(|| deliveries.shortfall.unwrap_or(Shortfall::Stopped))
    }

    /// The puzzles of the batch with this number, and the steps that they took.
    fn attempt(&self, number: u64, budget: Budget<'_>) -> (Vec<Generated>, u64) {
        let rng = Pcg64Mcg::seed_from_u64(self.seed.wrapping_add(number));
        let meter = &mut Meter::for_generator(budget);
        let puzzles = if self.wish.variants.is_empty() {
            ClassicAttempt::new(&self.wish, &self.orbits, rng, meter)
                .run(number, self.model.as_ref())
        } else {
            Vec::from_iter(VariantAttempt::new(&self.wish, &self.orbits, rng, meter).run())
        };
        // A check that the budget cut short may have let a wrong puzzle through, so the whole batch
        // is dropped.
        if meter.is_spent() {
            return (Vec::new(), meter.spent());
        }
        (puzzles, meter.spent())
    }
}

fn model_with_solution(model: &Grid, wish: &Wish) -> Result<[Grid; 2], Impossible> {
    let found = Search::new().run(model);
    let suits = model.size() == wish.size && wish.symmetry == Symmetry::None;
    match found.first() {
        Some(solution) if suits && found.verdict() == Verdict::Unique => {
            Ok([model.clone(), solution.clone()])
        }
        _ => Err(Impossible::Contradictory),
    }
}

impl Deliveries {
    /// Takes the next batch, and returns those of its puzzles that are new and still wanted.
    fn keep_new(
        &mut self,
        mut puzzles: Vec<Generated>,
        steps: u64,
        patience: u64,
    ) -> Vec<Generated> {
        self.next += 1;
        self.steps = self.steps.saturating_add(steps);
        puzzles.retain(|made| {
            let is_new = self.missing > 0 && self.seen.insert(fingerprint(made));
            if is_new {
                self.missing -= 1;
                self.steps = 0;
                self.repeats = 0;
            }
            self.repeats += u64::from(!is_new);
            is_new
        });
        self.shortfall = if self.repeats > Generator::MOST_REPEATS {
            Some(Shortfall::TooFew)
        } else if self.steps > patience {
            Some(Shortfall::TooRare)
        } else {
            None
        };
        puzzles
    }
}

/// Hashes a puzzle with FNV-1a. The standard hasher may change between versions of Rust, and the
/// puzzles of a seed must not.
fn fingerprint(made: &Generated) -> u64 {
    let mix = |hash: u64, &digit: &u8| (hash ^ u64::from(digit)).wrapping_mul(0x100_0000_01b3);
    // Killers have no givens to tell them apart.
    let solution = if made.puzzle.is_classic() {
        &[]
    } else {
        made.solution.digits()
    };
    let givens = made.puzzle.givens().digits();
    givens
        .iter()
        .chain(solution)
        .fold(0xcbf2_9ce4_8422_2325, mix)
}
