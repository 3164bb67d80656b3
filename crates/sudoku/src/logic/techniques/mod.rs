//! The finders, one file for each family. They see candidates only, never the solution.
//!
//! Those that can take long on a large grid end early once they are interrupted. What they have
//! found by then is incomplete, so whoever passes an interrupt must ask it afterwards.

mod almost_locked;
mod avoidable;
mod bars;
mod cages;
mod chains;
mod colours;
mod combinations;
mod fish;
mod forcing;
mod intersections;
mod parity;
mod places;
mod regions;
mod remote_pairs;
mod set_chains;
mod single_digit;
mod singles;
mod size_limit;
mod subsets;
mod sue_de_coq;
mod uniqueness;
mod wings;

use super::board::Board;
use super::dirty_set::DirtySet;
use super::technique::Scope;
use super::{Selector, Step, Technique};
use crate::budget::Interrupt;
use rustc_hash::FxHashSet;

pub(super) use combinations::choose;
pub(super) use singles::Single;
use size_limit::SizeLimit;
pub(super) use subsets::hidden_sets;

/// A list with at most one item for each cell of a unit.
pub(super) type InUnit<T> = arrayvec::ArrayVec<T, 16>;

/// The instances of a technique, with the simplest for each distinct result.
pub(super) fn find(board: &Board, selector: Selector, interrupt: Interrupt<'_>) -> Vec<Step> {
    find_up_to(board, selector, SizeLimit::NONE, interrupt)
}

/// The step that [`find`] gives first, found without the work that only the others need.
pub(super) fn first(board: &Board, selector: Selector, interrupt: Interrupt<'_>) -> Option<Step> {
    if selector.technique().is_single() {
        return singles::find(board, selector.technique(), 1).pop();
    }
    find_up_to(board, selector, SizeLimit::SMALLEST, interrupt)
        .into_iter()
        .next()
}

fn find_up_to(
    board: &Board,
    selector: Selector,
    mut limit: SizeLimit,
    interrupt: Interrupt<'_>,
) -> Vec<Step> {
    let mut steps = run_finder(board, selector, &DirtySet::ALL, &mut limit, interrupt);
    match selector.technique() {
        Technique::Candidates => return steps,
        // Duals and loops are added only for display. Whatever they remove, plain instances remove
        // one after another.
        Technique::TwoStringKite | Technique::EmptyRectangle => {
            steps = single_digit::with_duals(steps)
        }
        Technique::Aic if board.rules.is_classic() => {
            steps.extend(chains::loops(board, limit, interrupt))
        }
        _ => {}
    }
    if interrupt.is_set() {
        return Vec::new();
    }
    if steps.len() < 2 {
        return steps;
    }
    if !selector.technique().is_single() {
        steps.sort_by_cached_key(|step| {
            (
                step.pattern.parts().len(),
                std::cmp::Reverse(step.eliminations.len()),
            )
        });
    }
    without_repeats(steps)
}

/// Keeps the first step for each result.
fn without_repeats(mut steps: Vec<Step>) -> Vec<Step> {
    let mut results = FxHashSet::default();
    let is_new = |step| results.insert(Step::result(step));
    let mut are_new = Vec::from_iter(steps.iter().map(is_new)).into_iter();
    steps.retain(|_| are_new.next() == Some(true));
    steps
}

/// Returns the instances of a technique in the order in which its finder meets them, repeats
/// included.
pub(super) fn instances(
    board: &Board,
    selector: impl Into<Selector>,
    interrupt: Interrupt<'_>,
) -> Vec<Step> {
    instances_within(board, selector.into(), &DirtySet::ALL, interrupt)
}

/// Like [`instances`], but a finder may skip whatever is not in `dirty`.
pub(super) fn instances_within(
    board: &Board,
    selector: Selector,
    dirty: &DirtySet,
    interrupt: Interrupt<'_>,
) -> Vec<Step> {
    run_finder(board, selector, dirty, &mut { SizeLimit::NONE }, interrupt)
}

fn run_finder(
    board: &Board,
    selector: Selector,
    dirty: &DirtySet,
    limit: &mut SizeLimit,
    interrupt: Interrupt<'_>,
) -> Vec<Step> {
    let technique = selector.technique();
    if !technique.applies_under(&board.rules) || technique.needs_uniqueness() && !board.is_unique {
        return Vec::new();
    }
    match technique {
        Technique::FullHouse
        | Technique::MissingDigits
        | Technique::HiddenSingle
        | Technique::NakedSingle => singles::find(board, technique, usize::MAX),
        Technique::Pointing => intersections::find(board, technique, dirty.among(board.boxes())),
        Technique::Claiming => intersections::find(
            board,
            technique,
            dirty.among(board.lines().chain(board.map().diagonals())),
        ),
        Technique::NakedPair => subsets::naked(board, technique, 2, dirty),
        Technique::NakedTriple => subsets::naked(board, technique, 3, dirty),
        Technique::NakedQuad => subsets::naked(board, technique, 4, dirty),
        Technique::HiddenPair => match selector.scope {
            Scope::Anywhere => subsets::hidden(board, technique, 2, dirty.among(board.units())),
            Scope::Boxes => subsets::hidden(board, technique, 2, dirty.among(board.boxes())),
            Scope::Lines => subsets::hidden(board, technique, 2, dirty.among(board.lines())),
        },
        Technique::HiddenTriple => subsets::hidden(board, technique, 3, dirty.among(board.units())),
        Technique::HiddenQuad => subsets::hidden(board, technique, 4, dirty.among(board.units())),
        Technique::XWing => fish::plain(board, technique, 2, dirty.digits),
        Technique::Swordfish => fish::plain(board, technique, 3, dirty.digits),
        Technique::Jellyfish => fish::plain(board, technique, 4, dirty.digits),
        Technique::FinnedXWing => fish::finned(board, technique, 2, interrupt),
        Technique::FinnedSwordfish => fish::finned(board, technique, 3, interrupt),
        Technique::FinnedJellyfish => fish::finned(board, technique, 4, interrupt),
        Technique::Skyscraper | Technique::TwoStringKite => {
            single_digit::two_lines(board, technique)
        }
        Technique::EmptyRectangle => single_digit::empty_rectangles(board),
        Technique::SimpleColors => colours::find(board),
        Technique::XyWing => wings::with_pivot(board, technique, 2),
        Technique::XyzWing => wings::with_pivot(board, technique, 3),
        Technique::WWing => wings::w_wings(board),
        Technique::UniqueRectangle => uniqueness::rectangles(board),
        Technique::HiddenRectangle => uniqueness::hidden_rectangles(board),
        Technique::Bug => uniqueness::bug(board).into_iter().collect(),
        Technique::XChain | Technique::Aic => chains::plain(board, technique, limit, interrupt),
        Technique::XyChain => [
            chains::plain(board, technique, limit, interrupt),
            remote_pairs::find(board),
        ]
        .concat(),
        Technique::SueDeCoq => sue_de_coq::find(board, interrupt),
        Technique::AlsXz => almost_locked::find(board, limit, interrupt),
        Technique::ForcingChain => forcing::find(board, interrupt),
        Technique::AvoidableRectangle => avoidable::find(board),
        Technique::MultiColors => colours::multiple(board),
        Technique::AlsXyWing | Technique::AlsChain => {
            set_chains::chains(board, technique, limit, interrupt)
        }
        Technique::GroupedAic => chains::grouped(board, interrupt),
        Technique::DeathBlossom => set_chains::blossoms(board, interrupt),
        Technique::NestedChain => super::rating::nested::find(board, interrupt),
        Technique::Candidates => places::find(board),
        Technique::Search => Vec::new(),
        Technique::CageLastCell => cages::last_cells(board),
        Technique::CageCombinations => cages::combinations(board),
        Technique::CageClaim => cages::claims(board),
        Technique::InnieOutie => cages::innies(board),
        Technique::InnieGroup => cages::innie_groups(board),
        Technique::BarEnd => bars::ends(board),
        Technique::BarSupport => bars::across_bars(board),
        Technique::NoBar => bars::across_no_bar(board),
        Technique::BarRun => bars::runs(board),
        Technique::Parity => parity::strike(board),
        Technique::ParityCount => parity::count(board),
        Technique::CommonSight => regions::common_sight(board),
        Technique::Leftovers => regions::leftovers(board),
    }
}

/// The hidden singles, and then the naked ones.
pub(super) fn singles(board: &Board) -> impl Iterator<Item = Single> {
    singles::hidden(board).chain(singles::naked(board))
}

/// A single that `step` uncovers, if possible in a unit that the step is about.
pub(super) fn follow_up(board: &Board, step: &Step, before: &[Single]) -> Option<Step> {
    let mut after = board.clone();
    after.apply(step);
    let units = step.pattern.units();
    let is_new = |single: &Single| {
        before
            .iter()
            .all(|known| (known.cell, known.digit) != (single.cell, single.digit))
    };
    let is_elsewhere = |single: &Single| {
        single
            .unit
            .is_none_or(|unit| !units.contains(&board.unit(unit)))
    };
    let nearest = singles(&after).filter(is_new).min_by_key(is_elsewhere)?;
    Some(nearest.step(&after))
}
