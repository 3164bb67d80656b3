use crate::Digits;
use crate::logic::{Pattern, Step, Technique, board::Board};
use std::ops::Range;

/// Digits whose places in one of `sources` all lie in another unit.
pub(super) fn find(board: &Board, technique: Technique, sources: Range<usize>) -> Vec<Step> {
    let mut steps = Vec::new();
    for source in sources {
        for digit in board.all_digits() {
            let spots = board.spots(source, digit);
            if !spots.has_several() || !spots.has_at_most(board.size.box_width()) {
                continue;
            }
            let cells = board.places_in(source, digit);
            let Some(target) = board.units_around(cells).find(|&unit| unit != source) else {
                continue;
            };
            let victims = board.places_in(target, digit) - cells;
            let eliminations = board.candidates_of(victims, Digits::only(digit));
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
    steps
}
