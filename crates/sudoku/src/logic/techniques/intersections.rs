use crate::Digits;
use crate::logic::{Pattern, Step, Technique, board::Board};
use itertools::iproduct;
use std::ops::Range;

/// Digits whose places in one of `sources` all lie in another unit.
pub(super) fn find(board: &Board, technique: Technique, sources: Range<usize>) -> Vec<Step> {
    let step = |(source, digit)| {
        let cells = Some(board.places_in(source, digit)).filter(|cells| cells.len() >= 2)?;
        let target = board.units_around(cells).find(|&unit| unit != source)?;
        let eliminations =
            board.candidates_of(board.places_in(target, digit) - cells, Digits::only(digit));
        Step::removing(technique, eliminations, || Pattern::Intersection {
            digit,
            source: board.unit(source),
            target: board.unit(target),
            cells: board.cells(cells),
        })
    };
    iproduct!(sources, board.all_digits()).filter_map(step).collect()
}
