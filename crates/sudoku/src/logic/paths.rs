//! A search for a short way to the end. Like the techniques, it never sees the solution.

use super::board::Board;
use super::{Logic, Selector, Step, Technique, techniques};
use crate::budget::Interrupt;
use std::collections::HashSet;

/// How many paths a search for a short one keeps going.
const BEAM_WIDTH: usize = 8;

/// Some steps, and the board that they leave.
#[derive(Clone)]
pub(super) struct Path {
    pub(super) board: Board,
    pub(super) steps: Vec<Step>,
}

impl Path {
    pub(super) fn starting_at(board: &Board) -> Self {
        Self {
            board: board.clone(),
            steps: Vec::new(),
        }
    }

    pub(super) fn then(&self, step: Step) -> Self {
        let mut next = self.clone();
        next.take(step);
        next
    }

    pub(super) fn take(&mut self, step: Step) {
        self.board.apply(&step);
        self.steps.push(step);
    }
}

pub(super) fn candidates_left(board: &Board) -> usize {
    board
        .open
        .iter()
        .map(|cell| board.candidates[cell].len())
        .sum()
}

impl Logic<'_> {
    /// Steps beyond singles, few of them, each to be taken once the singles before it have run out.
    /// With `allowed` it uses only those. `None` if it finds no way, or is interrupted.
    pub fn short_path(&self, allowed: Option<&[Selector]>) -> Option<Vec<Step>> {
        let usable = |last: Technique| -> Vec<Selector> {
            let is_allowed =
                |selector: &Selector| allowed.is_none_or(|allowed| allowed.contains(selector));
            Selector::all()
                .filter(|selector| {
                    !selector.technique().is_single()
                        && selector.technique().is_deduction()
                        && selector.technique() <= last
                })
                .filter(is_allowed)
                .collect()
        };
        // Forcing chains are a last resort, so a path with them is used only if it is at most half
        // as long.
        let by_patterns = beam_search(
            &self.board,
            &usable(Technique::AlsXz),
            usize::MAX,
            self.interrupt,
        );
        let most = by_patterns
            .as_ref()
            .map_or(usize::MAX, |steps| steps.len() / 2);
        beam_search(
            &self.board,
            &usable(Technique::NestedChain),
            most,
            self.interrupt,
        )
        .or(by_patterns)
    }
}

/// Looks for a path of at most `most` steps. At each depth it keeps the paths that leave the fewest
/// candidates, and among equals those with the easiest step.
fn beam_search(
    start: &Board,
    usable: &[Selector],
    most: usize,
    interrupt: Interrupt<'_>,
) -> Option<Vec<Step>> {
    let mut paths = vec![Path::starting_at(start)];
    paths[0].board.fill_singles();
    while !paths.first()?.board.open.is_empty() {
        if paths[0].steps.len() == most {
            return None;
        }
        let mut options = Vec::new();
        for (number, path) in paths.iter().enumerate() {
            let found = options.len();
            for &selector in usable {
                // The slow techniques are tried only on the best path, and only if nothing else
                // applies there. Where forcing chains are allowed, the nested chain is the only one
                // of them that is tried.
                let is_slow = selector.technique() > Technique::AlsXz
                    && selector.technique() != Technique::ForcingChain;
                if is_slow
                    && (selector.technique() != Technique::NestedChain
                        && usable.contains(&Technique::ForcingChain.into())
                        || options.len() > found
                        || found > 0)
                {
                    continue;
                }
                for step in
                    interrupt.take_until_set(techniques::find(&path.board, selector, interrupt))
                {
                    let mut board = path.board.clone();
                    board.apply(&step);
                    board.fill_singles();
                    options.push((
                        (
                            candidates_left(&board),
                            step.technique,
                            step.pattern.parts().len(),
                        ),
                        number,
                        step,
                    ));
                }
            }
        }
        if interrupt.is_set() {
            return None;
        }
        options.sort_by_key(|&(rank, ..)| rank);
        let mut seen = HashSet::new();
        let next = options.into_iter().map(|(_, number, step)| {
            let mut path = paths[number].then(step);
            path.board.fill_singles();
            path
        });
        paths = next
            .filter(|path| seen.insert(path.board.candidates))
            .take(BEAM_WIDTH)
            .collect();
    }
    Some(paths.swap_remove(0).steps)
}
