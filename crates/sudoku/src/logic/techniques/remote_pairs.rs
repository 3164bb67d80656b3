//! Remote pairs, which are XY-chains whose cells all hold the same two digits. They remove both
//! digits.

use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};

pub(super) fn find(board: &Board) -> Vec<Step> {
    const LONGEST: usize = 10;
    let pairs = board.cells_with(2);
    let mut steps = Vec::new();
    let mut paths: Vec<Vec<usize>> = pairs.iter().map(|cell| vec![cell]).collect();
    // Few cells share the same two candidates, but the paths among them can be very many, so the
    // search is bounded.
    for _ in 0..20_000 {
        let Some(path) = paths.pop() else { break };
        let digits = board.candidates[path[0]];
        let last = path[path.len() - 1];
        if path.len() >= 4 && path[0] < last {
            let opposite = (0..path.len()).flat_map(|at| {
                (at + 3..path.len())
                    .step_by(2)
                    .map(move |other| [at, other])
            });
            let targets = opposite.fold(CellSet::default(), |all, ends| {
                all | board.common_peers(ends.iter().map(|&at| path[at]).collect())
            });
            let pattern = || Pattern::RemotePairs {
                cells: path.iter().map(|&cell| board.cell(cell)).collect(),
                digits,
            };
            steps.extend(Step::removing(
                Technique::XyChain,
                board.candidates_of(targets, digits),
                pattern,
            ));
        }
        let next = (board.peers(last) & pairs)
            .iter()
            .filter(|cell| board.candidates[*cell] == digits && !path.contains(cell));
        if path.len() < LONGEST {
            paths.extend(next.map(|cell| [&path[..], &[cell]].concat()));
        }
    }
    steps
}
