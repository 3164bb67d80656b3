//! Decides which grids of a picture are Sudoku, and which of those the picture was taken for.

use crate::point::Point;
use crate::reading::{Doubt, Reading};

/// Keeps the grids that are Sudoku, the likeliest first. Equals stay as one would read the page.
pub(crate) fn likeliest_first(mut readings: Vec<Reading>) -> Vec<Reading> {
    let has_digits = readings.iter().any(is_sudoku);
    // A killer has no digits.
    let is_variant = |reading: &Reading| {
        reading.doubt == Some(Doubt::Marks) && reading.has_lines && reading.unclear_share < 0.5
    };
    readings.retain(|reading| is_sudoku(reading) || is_variant(reading));
    let mut readings = best_in_each_place(readings);

    let area = |reading: &Reading| reading.mesh.outline().area();
    let is_subject =
        |reading: &Reading| !is_printed_solution(reading) && reading.doubt != Some(Doubt::CutOff);
    let rank = |reading: &Reading| area(reading) * if is_subject(reading) { 1.0 } else { 0.3 };
    let candidates = readings
        .iter()
        .filter(|reading| is_sudoku(reading) == has_digits);
    let Some(first) = candidates
        .max_by(|a, b| rank(a).total_cmp(&rank(b)))
        .cloned()
    else {
        return readings;
    };
    for reading in &mut readings {
        reading.is_aside = rank(reading) < 0.5 * rank(&first);
    }

    let [top_left, top_right, _, bottom_left] = first.mesh.outline().0;
    let (right, down) = (top_right - top_left, bottom_left - top_left);
    // In widths and heights of the first grid.
    let place = |reading: &Reading| {
        let step = reading.mesh.outline().middle() - first.mesh.outline().middle();
        Point::new(step.cross(down), right.cross(step)) * (1.0 / right.cross(down))
    };
    readings.sort_by(|a, b| place(a).y.total_cmp(&place(b).y));
    for row in readings.chunk_by_mut(|a, b| place(b).y - place(a).y < 0.5) {
        row.sort_by(|a, b| place(a).x.total_cmp(&place(b).x));
    }
    readings.retain(|reading| is_sudoku(reading) || !reading.is_aside);
    readings.sort_by_key(|reading| {
        (
            reading.is_aside,
            !is_sudoku(reading),
            reading.entries.clue_count() == 0,
        )
    });
    readings
}

/// Of two meshes over one grid, the right one has more plain cells.
fn best_in_each_place(mut readings: Vec<Reading>) -> Vec<Reading> {
    let merit =
        |reading: &Reading| reading.plain_digits as f32 * (1.0 - reading.unclear_share).powi(2);
    readings.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    let mut best: Vec<Reading> = Vec::new();
    for reading in readings {
        if !best
            .iter()
            .any(|better| better.mesh.overlaps(&reading.mesh))
        {
            best.push(reading);
        }
    }
    best
}

/// Cloth, keyboards and calendars have squares too, but few plain digits and much else.
fn is_sudoku(reading: &Reading) -> bool {
    let size = reading.givens.size();
    let least_digits = if size.side() == 4 { 3 } else { size.side() };
    reading.plain_digits >= least_digits && reading.unclear_share < 0.5
}

fn is_printed_solution(reading: &Reading) -> bool {
    // A few of its small digits may have been missed.
    10 * reading.givens.clue_count() >= 9 * reading.givens.size().cell_count()
}
