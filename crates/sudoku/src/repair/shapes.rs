//! Repairs of a variant's outlines: a cell in the wrong region or cage, or a cage's sum.

use super::outlines::{OutlineFault, Outlines};
use super::{Repair, is_proper};
use crate::budget::Meter;
use crate::rules::sums;
use crate::{Cell, Puzzle};

/// The changes to the outlines that leave exactly one solution.
pub(super) struct ShapeRepairs {
    pub(super) repairs: Vec<Repair>,
    /// They join up a shape that was in pieces, so they are far likelier than any change to a digit.
    pub(super) are_evident: bool,
}

/// `outlines` stand in place of the regions and cages of `puzzle`.
pub(super) fn repairs(puzzle: &Puzzle, outlines: &Outlines, meter: &mut Meter<'_>) -> ShapeRepairs {
    let cut_off = outlines.cut_off_count();
    // Regions and cages are nearly always in one piece, so a repair may cut one only if this puzzle has others.
    let most_cut_off = if cut_off == 0 { 0 } else { cut_off + 1 };
    let mut trials = Vec::new();
    for repair in [of_regions(puzzle, outlines), of_cages(puzzle, outlines)].concat() {
        if !meter.pay(1) {
            break;
        }
        if let Some(after) = outlines.after(repair)
            && let left = after.cut_off_count()
            && left <= most_cut_off
            && let Ok(rules) = after.drawn_on(puzzle.rules())
            && let Ok(repaired) = puzzle.with_rules(rules)
        {
            trials.push((left, repair, repaired));
        }
    }
    trials.sort_by_key(|&(left, ..)| left);
    for alike in trials.chunk_by(|one, other| one.0 == other.0) {
        let working = alike
            .iter()
            .filter(|(.., repaired)| is_proper(repaired, meter));
        let repairs: Vec<Repair> = working.map(|&(_, repair, _)| repair).collect();
        if !repairs.is_empty() {
            let are_evident = alike[0].0 < cut_off;
            return ShapeRepairs {
                repairs,
                are_evident,
            };
        }
    }
    ShapeRepairs {
        repairs: Vec::new(),
        are_evident: false,
    }
}

/// The cell of a shape by which it is named to someone who looks at `cell`.
fn nearest(cell: Cell, shape: impl IntoIterator<Item = Cell>) -> Option<Cell> {
    let others = shape.into_iter().filter(|&other| other != cell);
    others.min_by_key(|&other| cell.distance(other))
}

/// The pairs of cells that each touch the other's shape, with the closest first.
fn exchanges(shapes: &[&[Cell]]) -> Vec<[Cell; 2]> {
    let touching = |from: &[Cell], to: &[Cell]| -> Vec<Cell> {
        let touches = |&cell: &Cell| to.iter().any(|&other| cell.distance(other) == 1);
        from.iter().copied().filter(touches).collect()
    };
    let mut pairs = Vec::new();
    for (index, first) in shapes.iter().enumerate() {
        for second in &shapes[..index] {
            let others = touching(second, first);
            for one in touching(first, second) {
                pairs.extend(others.iter().map(|&other| [one.min(other), one.max(other)]));
            }
        }
    }
    pairs.sort_by_key(|&[one, other]| (one.distance(other), one));
    pairs
}

fn of_regions(puzzle: &Puzzle, outlines: &Outlines) -> Vec<Repair> {
    let side = puzzle.size().side();
    let regions = outlines.regions().iter().map(Vec::as_slice);
    let uneven: Vec<&[Cell]> = regions
        .clone()
        .filter(|cells| cells.len() != side)
        .collect();
    match uneven[..] {
        [] => {
            let pairs = exchanges(&Vec::from_iter(regions));
            pairs.into_iter().map(Repair::SwapRegions).collect()
        }
        // The cell comes from a region that is too large, or from one that a mistyped label has made.
        [short, from] | [from, short] if short.len() == side - 1 => {
            let join = |&cell: &Cell| {
                let region = nearest(cell, short.iter().copied())?;
                Some(Repair::JoinRegion { cell, region })
            };
            from.iter().filter_map(join).collect()
        }
        _ => Vec::new(),
    }
}

fn of_cages(puzzle: &Puzzle, outlines: &Outlines) -> Vec<Repair> {
    let (of_cages, of_grid) = outlines.totals();
    let is_covered = outlines.uncaged().is_empty();
    let is_overlap = |fault: &OutlineFault| matches!(fault, OutlineFault::CagesOverlap(_));
    if outlines.faults().iter().any(is_overlap) {
        return joins(puzzle, outlines);
    }
    let mut all = Vec::new();
    // Cages that cover the grid must add up to all its digits, wherever a cell goes.
    if !is_covered || of_cages == of_grid {
        all.extend(joins(puzzle, outlines));
        let cages = outlines.cages().iter().map(|cage| cage.cells.as_slice());
        all.extend(
            exchanges(&Vec::from_iter(cages))
                .into_iter()
                .map(Repair::SwapCages),
        );
    }
    // Sums that add up to the whole grid were copied rightly.
    if of_cages != of_grid {
        all.extend(other_sums(puzzle, outlines, is_covered));
    }
    if of_cages < of_grid {
        for cage in outlines.cages() {
            all.extend(cage.cells.iter().filter_map(|&cell| {
                let cage = nearest(cell, cage.cells.iter().copied())?;
                Some(Repair::LeaveCage { cell, cage })
            }));
        }
    }
    all
}

/// Each cell goes into each cage near it, and out of any other.
fn joins(puzzle: &Puzzle, outlines: &Outlines) -> Vec<Repair> {
    let mut all = Vec::new();
    for cell in puzzle.size().cells() {
        let holders = outlines
            .cages()
            .iter()
            .filter(|cage| cage.cells.contains(&cell));
        let is_shared = holders.count() > 1;
        for cage in outlines.cages() {
            let neighbour = nearest(cell, cage.cells.iter().copied());
            if let Some(neighbour) = neighbour.filter(|&other| cell.distance(other) <= 2)
                && (is_shared || !cage.cells.contains(&cell))
            {
                all.push(Repair::JoinCage {
                    cell,
                    cage: neighbour,
                });
            }
        }
    }
    all
}

fn other_sums(puzzle: &Puzzle, outlines: &Outlines, is_covered: bool) -> Vec<Repair> {
    let side = puzzle.size().side();
    let (of_cages, of_grid) = outlines.totals();
    let mut all = Vec::new();
    for cage in outlines
        .cages()
        .iter()
        .filter(|cage| cage.cells.len() <= side)
    {
        let fits =
            |sum: u32| !is_covered || of_cages - u64::from(cage.sum) + u64::from(sum) == of_grid;
        let others =
            sums::range(cage.cells.len(), side).filter(|&sum| sum != cage.sum && fits(sum));
        all.extend(others.map(|sum| Repair::Sum {
            cage: cage.cells[0],
            sum,
        }));
    }
    all
}
