//! Puzzles made to order.
//!
//! Attempts come in numbered batches, each with its own random stream, and are delivered in that
//! order. So the puzzles depend on the seed alone, however many threads work on them.

mod grids;
mod layouts;
mod plant;
mod symmetry;
mod tailor;
mod variants;
mod wish;

use crate::equivalence::random_equivalent;
pub(crate) use plant::Planter;
pub(crate) use symmetry::Orbit;
pub use symmetry::Symmetry;
pub use wish::{Impossible, Wish};

use crate::{
    Budget, Difficulty, Grade, Grid, Level, Position, Rules, Search, Size, Technique, Verdict,
};
use crate::{budget::Meter, lanes};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use tailor::Tailor;

/// A puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its clues.
    pub puzzle: Grid,
    /// Its solution.
    pub solution: Grid,
    /// How hard it is, if a level or ratings were wished for.
    pub difficulty: Option<Difficulty>,
    /// The position in which the wished technique is first needed, with all pencil marks.
    pub due: Option<Position>,
    /// The rules under which it has that solution.
    pub rules: Rules,
    /// How hard it is, if it is a variant.
    pub grade: Option<Grade>,
}

impl Generated {
    /// The puzzle with its rules, before the first move.
    pub fn start(&self) -> Position {
        let position = || Position::new(self.puzzle.clone());
        position()
            .with_rules(self.rules.clone())
            .unwrap_or_else(position)
    }
}

/// Why a [`Generator`] made fewer puzzles than were ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    harvest: Mutex<Harvest>,
}

#[derive(Default)]
struct Harvest {
    missing: u64,
    /// The next batch to deliver, and later ones that are ready, with the steps that they took.
    next: u64,
    waiting: BTreeMap<u64, (Vec<Generated>, u64)>,
    /// A clash of fingerprints only skips a puzzle.
    seen: HashSet<u64>,
    /// Since the last new puzzle.
    steps: u64,
    repeats: u64,
    shortfall: Option<Shortfall>,
}

impl Generator {
    const MOST_REPEATS: u64 = 300;

    /// A generator of `count` puzzles, unless it is certain that none exists.
    pub fn new(mut wish: Wish, count: u64, seed: u64) -> Result<Self, Impossible> {
        wish.variants
            .extend(wish.technique.and_then(|own| own.technique().variant()));
        wish.check()?;
        if wish.size == Size::Four && !wish.variants.is_empty() && !wish.is_graded() {
            wish.level = Some(Level::Easy);
        }
        if wish.size > Size::Nine && !wish.is_graded() {
            wish.level = Some(Level::Medium);
        }
        let model = wish.model.as_ref().map(|model| solved(model, &wish));
        Ok(Self {
            model: model.transpose()?,
            orbits: wish.symmetry.orbits(wish.size),
            wish,
            seed: Pcg64Mcg::seed_from_u64(seed).random(),
            patience: 20_000_000,
            started: AtomicU64::new(0),
            is_done: AtomicBool::new(count == 0),
            harvest: Mutex::new(Harvest {
                missing: count,
                ..Harvest::default()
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
            let harvest = &mut *self.harvest.lock().unwrap_or_else(PoisonError::into_inner);
            // An interrupted batch is not what its seed would have given.
            if is_over() {
                return;
            }
            harvest.waiting.insert(number, batch);
            while let Some((puzzles, steps)) = harvest.waiting.remove(&harvest.next) {
                deliver(harvest.sift(puzzles, steps, self.patience));
                if harvest.missing == 0 || harvest.shortfall.is_some() {
                    return self.is_done.store(true, Relaxed);
                }
            }
        }
    }

    /// Why puzzles are missing once all work has ended; `None` if none is.
    pub fn shortfall(&self) -> Option<Shortfall> {
        let harvest = self.harvest.lock().unwrap_or_else(PoisonError::into_inner);
        (harvest.missing > 0).then(|| harvest.shortfall.unwrap_or(Shortfall::Stopped))
    }

    fn attempt(&self, number: u64, budget: Budget<'_>) -> (Vec<Generated>, u64) {
        let wish = &self.wish;
        let rng = Pcg64Mcg::seed_from_u64(self.seed.wrapping_add(number));
        if !wish.variants.is_empty() {
            let mut maker =
                variants::Maker::new(wish, &self.orbits, rng, Meter::for_generator(budget));
            let made = maker.attempt().filter(|_| maker.meter.pay(100));
            return (Vec::from_iter(made), maker.meter.spent());
        }
        let mut tailor = Tailor::new(wish, &self.orbits, rng, Meter::for_generator(budget));
        // No minimal 9×9 is easy enough for the first two techniques.
        let is_gentle = wish
            .technique
            .is_some_and(|own| own.technique() < Technique::HiddenSingle)
            || wish.allowed_ratings().end().0 < 12;
        let puzzles = if let Some([puzzle, solution]) = &self.model {
            // The same random numbers shuffle both alike.
            let puzzle = random_equivalent(puzzle, &mut tailor.rng.clone());
            let solution = random_equivalent(solution, &mut tailor.rng);
            Vec::from_iter(tailor.ease(puzzle, solution))
        } else if wish.size == Size::Nine && !is_gentle {
            // Small batches at first, so that one puzzle comes quickly.
            let count = 16 << number.min(if wish.is_graded() { 2 } else { 5 });
            let level = fearless_simd::Level::new();
            // Planted puzzles have more clues than a range may allow.
            let planter = wish
                .technique
                .and_then(|own| Planter::of(own.technique()))
                .filter(|_| wish.clues.is_none() || number.is_multiple_of(2));
            let minimal = lanes::dig(
                level,
                count,
                &self.orbits,
                planter,
                &mut tailor.rng,
                &mut tailor.meter,
            );
            minimal
                .into_iter()
                .filter_map(|[puzzle, full]| tailor.ease(puzzle, full))
                .collect()
        } else {
            let carve = |_| {
                let solution =
                    grids::random_solution(wish.size, &mut tailor.rng, &mut tailor.meter)?;
                tailor.carve(solution)
            };
            (0..if wish.size < Size::Nine { 16 } else { 1 })
                .filter_map(carve)
                .collect()
        };
        (
            if tailor.meter.is_spent() {
                Vec::new()
            } else {
                puzzles
            },
            tailor.meter.spent(),
        )
    }
}

fn solved(model: &Grid, wish: &Wish) -> Result<[Grid; 2], Impossible> {
    let found = Search::new().run(model);
    let suits = model.size() == wish.size && wish.symmetry == Symmetry::None;
    match found.first() {
        Some(solution) if suits && found.verdict() == Verdict::Unique => {
            Ok([model.clone(), solution.clone()])
        }
        _ => Err(Impossible::Contradictory),
    }
}

impl Harvest {
    /// The new puzzles of the next batch, as far as they are still wanted.
    fn sift(&mut self, mut puzzles: Vec<Generated>, steps: u64, patience: u64) -> Vec<Generated> {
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
        self.shortfall = (self.repeats > Generator::MOST_REPEATS)
            .then_some(Shortfall::TooFew)
            .or((self.steps > patience).then_some(Shortfall::TooRare));
        puzzles
    }
}

/// FNV-1a, since the standard hasher may change between versions of Rust.
fn fingerprint(made: &Generated) -> u64 {
    let mix = |hash: u64, &digit: &u8| (hash ^ u64::from(digit)).wrapping_mul(0x100_0000_01b3);
    // Killers have no givens to tell them apart.
    let solution = made
        .solution
        .digits()
        .iter()
        .filter(|_| !made.rules.is_classic());
    made.puzzle
        .digits()
        .iter()
        .chain(solution)
        .fold(0xcbf2_9ce4_8422_2325, mix)
}
