//! Finds patches of paper that lines enclose in a square. Each may be a cell of a grid.

use super::lines::Lines;
use crate::gray::Gray;
use crate::point::{Point, Quad};
use std::ops::{Range, RangeInclusive};

/// The sides of the cells that one copy of the picture is searched for, in its pixels. The smaller
/// copies find the larger cells.
const SIDES: RangeInclusive<f32> = 9.0..=52.0;

/// A pixel is compared with the mean of those within this distance.
const RADIUS: usize = 4;

/// The squares that such lines enclose, in the whole picture's pixels.
pub(super) fn seeds(gray: &Gray, means: &[f32], lines: Lines) -> Vec<Quad> {
    let mut runs = paper_runs(gray, means, lines);
    join_touching(&mut runs);
    // The sort is stable, so each patch's runs stay in the order of their rows.
    runs.sort_by_key(|run| run.patch);
    runs.chunk_by(|a, b| a.patch == b.patch)
        .filter_map(square_of)
        .map(|square| Quad(square.0.map(|corner| corner * (1.0 / gray.scale))))
        .collect()
}

/// The mean brightness around each pixel.
pub(super) fn local_means(gray: &Gray) -> Vec<f32> {
    let (width, height) = (gray.width, gray.height);
    let mut means = Vec::with_capacity(width * height);
    let mut sums = vec![0u16; width + 2 * RADIUS];
    let weight = 1.0 / ((2 * RADIUS + 1) * (2 * RADIUS + 1)) as f32;
    for row in 0..height {
        sums.fill(0);
        for near in row..=row + 2 * RADIUS {
            let near = near.saturating_sub(RADIUS).min(height - 1);
            let pixels = &gray.pixels[near * width..][..width];
            for (sum, &pixel) in sums[RADIUS..].iter_mut().zip(pixels) {
                *sum += u16::from(pixel);
            }
        }
        let (first, last) = (sums[RADIUS], sums[RADIUS + width - 1]);
        sums[..RADIUS].fill(first);
        sums[RADIUS + width..].fill(last);
        let windows = sums.array_windows::<{ 2 * RADIUS + 1 }>();
        means.extend(windows.map(|near| f32::from(near.iter().sum::<u16>()) * weight));
    }
    means
}

/// Neighbouring pixels of a row that belong to no line.
struct Run {
    row: usize,
    columns: Range<usize>,
    /// A run of the same patch, and in the end the patch's first.
    patch: usize,
}

fn paper_runs(gray: &Gray, means: &[f32], lines: Lines) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut is_line = Vec::with_capacity(gray.width);
    for (row, (pixels, means)) in gray.rows().zip(means.chunks(gray.width)).enumerate() {
        is_line.clear();
        let stands_out = |pixel: u8, paper: f32| {
            // The constant is for noise in the dark.
            lines.shade.sign() * (paper - f32::from(pixel)) > lines.faintness * (paper + 50.0)
        };
        is_line.extend(
            pixels
                .iter()
                .zip(means)
                .map(|(&pixel, &mean)| stands_out(pixel, mean)),
        );
        // Beside a thick line, the mean is darker than a hairline. Where there is no grain, a pixel
        // can be compared with those on its two sides.
        if lines.is_on_clean() && (2..gray.height.saturating_sub(2)).contains(&row) {
            let [above, below] =
                [row - 2, row + 2].map(|near| &gray.pixels[near * gray.width..][..gray.width]);
            for column in 2..gray.width.saturating_sub(2) {
                let is_between = |one: u8, other: u8| {
                    stands_out(pixels[column], one.into())
                        & stands_out(pixels[column], other.into())
                };
                is_line[column] |= is_between(above[column], below[column])
                    | is_between(pixels[column - 2], pixels[column + 2]);
            }
        }
        let mut start = 0;
        for alike in is_line.chunk_by(|a, b| a == b) {
            let columns = start..start + alike.len();
            start = columns.end;
            if !alike[0] {
                let patch = runs.len();
                runs.push(Run {
                    row,
                    columns,
                    patch,
                });
            }
        }
    }
    runs
}

/// Gives runs that touch the same patch, by union and find.
fn join_touching(runs: &mut [Run]) {
    fn first_of(runs: &mut [Run], mut run: usize) -> usize {
        while runs[run].patch != run {
            runs[run].patch = runs[runs[run].patch].patch;
            run = runs[run].patch;
        }
        run
    }
    let mut above = 0;
    for run in 0..runs.len() {
        let (row, Range { start, end }) = (runs[run].row, runs[run].columns.clone());
        while (runs[above].row + 1, runs[above].columns.end) <= (row, start) {
            above += 1;
        }
        let mut touching = above;
        while runs[touching].row + 1 == row && runs[touching].columns.start < end {
            let (one, other) = (first_of(runs, touching), first_of(runs, run));
            runs[one.max(other)].patch = one.min(other);
            touching += 1;
        }
    }
    for run in 0..runs.len() {
        runs[run].patch = first_of(runs, run);
    }
}

/// The middles of the lines around a patch, if it is about square. A digit may make a hole in it.
fn square_of(patch: &[Run]) -> Option<Quad> {
    let rows = patch.last()?.row - patch.first()?.row + 1;
    if !(*SIDES.start()..SIDES.end() * 1.5).contains(&(rows as f32)) {
        return None;
    }
    let mut rim = Vec::with_capacity(2 * rows);
    let mut area = 0.0;
    for runs in patch.chunk_by(|a, b| a.row == b.row) {
        let y = runs[0].row as f32 + 0.5;
        let (left, right) = (
            runs[0].columns.start as f32,
            runs.last()?.columns.end as f32,
        );
        rim.extend([Point::new(left, y), Point::new(right, y)]);
        area += right - left;
    }
    let furthest = |measure: &dyn Fn(Point) -> f32| {
        rim.iter()
            .copied()
            .max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let centre =
        rim.iter().fold(Point::default(), |sum, &point| sum + point) * (1.0 / rim.len() as f32);
    let first = furthest(&|point| (point - centre).length())?;
    let third = furthest(&|point| (point - first).length())?;
    let second = furthest(&|point| (point - first).cross(third - first))?;
    let fourth = furthest(&|point| (third - first).cross(point - first))?;
    let square = Quad([first, second, third, fourth]);

    let side = square.area().sqrt();
    let sides = [
        second - first,
        third - second,
        fourth - third,
        first - fourth,
    ];
    let is_square = sides
        .iter()
        .all(|step| (0.65..1.5).contains(&(step.length() / side)))
        && (sides[0] + sides[2]).length() < 0.25 * side
        && (0.9..1.3).contains(&(area / square.area()));
    if !is_square || !SIDES.contains(&side) {
        return None;
    }
    // Rounded corners make the square too small, so the patch's own area gives its size. A line
    // around it is about two pixels wide.
    let growth = (area.sqrt() + 2.0) / side;
    Some(Quad(
        square
            .0
            .map(|corner| square.middle().towards(corner, growth)),
    ))
}
