//! Pointing and claiming, also known as locked candidates.

use super::combinations::with_two_to;
use crate::Digits;
use crate::logic::board::Board;
use crate::logic::{Pattern, Step, Technique};

/// Digits whose places in one of `sources` all lie in another unit.
pub(super) fn find(
    board: &Board,
    technique: Technique,
    sources: impl Iterator<Item = usize>,
) -> Vec<Step> {
    let mut steps = Vec::new();
    // A region may share any number of cells with a line.
    let most = if board.rules.is_classic() {
        board.size.box_width()
    } else {
        board.size.side()
    };
    for source in sources {
        for digit in with_two_to(most, board.spots_by_digit(source)).iter() {
            let cells = board.places_in(source, digit);
            let seeing = board.common_peers(cells) & board.places(digit);
            if seeing.is_empty() {
                continue;
            }
            for target in board.units_around(cells) {
                let targets = seeing & board.unit_cells(target);
                if targets.is_empty() {
                    continue;
                }
                let eliminations = board.candidates_of(targets, Digits::only(digit));
                steps.extend(Step::removing(technique, eliminations, || {
                    Pattern::Intersection {
                        digit,
                        source: board.unit(source),
                        target: board.unit(target),
                        cells: board.cells(cells),
                    }
                }));
            }
        }
    }
    steps
}
