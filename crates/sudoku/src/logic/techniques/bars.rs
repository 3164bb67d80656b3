//! The consecutive rule: neighbours differ by 1 just where a bar stands between them.

use crate::Digits;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};

/// Yields each empty cell with each of its neighbours that lies across a bar, or if `barred` is
/// false, across none.
fn sides(board: &Board, barred: bool) -> impl Iterator<Item = (usize, usize)> {
    let cells = board.map().neighbours.iter().enumerate();
    cells
        .filter(|&(cell, _)| board.open.contains(cell))
        .flat_map(move |(cell, neighbours)| {
            let across = neighbours
                .iter()
                .filter(move |&&(_, has_bar)| has_bar == barred);
            across.map(move |&(other, _)| (cell, usize::from(other)))
        })
}

/// A digit beside a bar leaves one choice across it, as a 1 or the top digit always does.
pub(super) fn ends(board: &Board) -> Vec<Step> {
    let step = |(cell, other): (usize, usize)| {
        let beside = Digits::only(board.digits[other]).adjacent() & Digits::all(board.size);
        let digit = (beside & board.candidates[cell]).single()?;
        let pattern = Pattern::BarEnd {
            cell: board.cell(cell),
            neighbour: board.candidate(other, board.digits[other]),
            ruled_out: beside - Digits::only(digit),
        };
        Some(Step::placing(
            Technique::BarEnd,
            board.candidate(cell, digit),
            pattern,
        ))
    };
    sides(board, true).filter_map(step).collect()
}

pub(super) fn across_bars(board: &Board) -> Vec<Step> {
    let step = |(cell, other): (usize, usize)| {
        let digits = board.possible(other);
        let eliminations = board.candidates_of(
            CellSet::of(cell),
            Digits::all(board.size) - digits.adjacent(),
        );
        Step::removing(Technique::BarSupport, eliminations, || {
            Pattern::Neighbours {
                cell: board.cell(other),
                digits,
                others: vec![board.cell(cell)],
                has_bar: true,
            }
        })
    };
    sides(board, true).filter_map(step).collect()
}

pub(super) fn across_no_bar(board: &Board) -> Vec<Step> {
    let step = |(cell, neighbours): (usize, &arrayvec::ArrayVec<(u8, bool), 4>)| {
        let digits = board.possible(cell);
        let around = |digit: u8| Digits::only(digit) | Digits::only(digit).adjacent();
        let barred = digits
            .iter()
            .map(around)
            .reduce(|common, next| common & next)?;
        let others = neighbours
            .iter()
            .filter(|(_, has_bar)| !has_bar)
            .map(|&(other, _)| usize::from(other));
        let others: CellSet = others
            .filter(|&other| !(board.candidates[other] & barred).is_empty())
            .collect();
        Step::removing(
            Technique::NoBar,
            board.candidates_of(others, barred),
            || Pattern::Neighbours {
                cell: board.cell(cell),
                digits,
                others: board.cells(others),
                has_bar: false,
            },
        )
    };
    board
        .map()
        .neighbours
        .iter()
        .enumerate()
        .filter_map(step)
        .collect()
}

/// Cells that are joined by bars and must all differ can only count up or count down.
pub(super) fn runs(board: &Board) -> Vec<Step> {
    let neighbours = &board.map().neighbours;
    let mut paths: Vec<Vec<usize>> = (0..neighbours.len()).map(|cell| vec![cell]).collect();
    let mut steps = Vec::new();
    while let Some(path) = paths.pop() {
        let last = path[path.len() - 1];
        if path.len() >= 3 && path[0] < last {
            steps.extend(run(board, &path));
        }
        // A run could change direction only by repeating the digit before the last, so it goes on
        // only to a cell that sees that one.
        let goes_on = |&next: &usize| match path[..] {
            [.., before, _] => board.peers(before).contains(next) && !path.contains(&next),
            _ => true,
        };
        let barred = neighbours[last].iter().filter(|(_, has_bar)| *has_bar);
        let nexts = barred.map(|&(next, _)| usize::from(next)).filter(goes_on);
        if path.len() < board.size.side() {
            paths.extend(nexts.map(|next| [&path[..], &[next]].concat()));
        }
    }
    steps
}

fn run(board: &Board, path: &[usize]) -> Option<Step> {
    let length = path.len() as u8;
    let rising = (1..=board.size.side() as u8 + 1 - length)
        .map(|first| Vec::from_iter(first..first + length));
    let both = rising.flat_map(|run| [run.clone(), run.into_iter().rev().collect()]);
    let fits = |run: &Vec<u8>| {
        path.iter()
            .zip(run)
            .all(|(&cell, &digit)| board.possible(cell).contains(digit))
    };
    let runs: Vec<Vec<u8>> = both.filter(fits).collect();
    let eliminations = path.iter().enumerate().flat_map(|(at, &cell)| {
        let used: Digits = runs.iter().map(|run| run[at]).collect();
        board.candidates_of(CellSet::of(cell), board.candidates[cell] - used)
    });
    Step::removing(Technique::BarRun, eliminations.collect(), || Pattern::Run {
        cells: path.iter().map(|&cell| board.cell(cell)).collect(),
        runs: runs.clone(),
    })
}
