//! Pointing and claiming, also known as locked candidates.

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
        for digit in board.all_digits() {
            let spots = board.spots(source, digit);
            if !spots.has_several() || !spots.has_at_most(most) {
                continue;
            }
            let cells = board.places_in(source, digit);
            for target in board.units_around(cells).filter(|&unit| unit != source) {
                let targets = board.places_in(target, digit) - cells;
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
