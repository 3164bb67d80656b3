//! Fills the arrays of the `_many` calls. Python has filled them with the value for an unreadable row, so
//! such rows are just skipped.

use crate::rows::{Read, Rows};
use crate::workers::{Stop, share};
use hamle_sudoku::{Budget, Grid, Search, Verdict};
use numpy::{PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The rows in one job. Quick work needs enough to keep the vector solver full, and slow work few enough
/// for the threads to share it evenly.
const BATCH: usize = 800;
const SLOW_BATCH: usize = 8;

type Threads = Option<NonZeroUsize>;

/// The readable puzzles of a job, and their places in it.
fn readable(read: &Read<'_>, first: usize, count: usize) -> (Vec<usize>, Vec<Grid>) {
    let mut found = (Vec::with_capacity(count), Vec::with_capacity(count));
    found.extend((0..count).filter_map(|place| Some((place, read(first + place)?))));
    found
}

fn searching<T>(stop: &Stop, work: impl FnOnce(Search<'_>) -> T) -> T {
    work(Search::new().within(Budget::default().until(&|| stop.load(Relaxed))))
}

#[pyfunction]
pub(crate) fn solve_into(
    python: Python<'_>,
    puzzles: Rows<'_>,
    mut counts: PyReadwriteArray1<'_, i8>,
    mut solutions: PyReadwriteArray2<'_, u8>,
    threads: Threads,
) -> PyResult<()> {
    let read = puzzles.reader();
    let solutions = solutions.as_slice_mut()?.as_chunks_mut::<81>().0;
    let jobs = counts
        .as_slice_mut()?
        .chunks_mut(BATCH)
        .zip(solutions.chunks_mut(BATCH));
    share(
        python,
        jobs.enumerate(),
        threads,
        |(job, (counts, solutions)), stop| {
            let (places, grids) = readable(&read, job * BATCH, counts.len());
            let all_found = searching(stop, |search| search.run_all(&grids));
            for (place, found) in places.into_iter().zip(&all_found) {
                counts[place] = found.count() as i8;
                if let (Verdict::Unique, Some(solution)) = (found.verdict(), found.first()) {
                    solutions[place].copy_from_slice(solution.digits());
                }
            }
        },
    )
}

#[pyfunction]
pub(crate) fn rate_into(
    python: Python<'_>,
    puzzles: Rows<'_>,
    mut ratings: PyReadwriteArray1<'_, f64>,
    mut exact: PyReadwriteArray1<'_, bool>,
    threads: Threads,
) -> PyResult<()> {
    let read = puzzles.reader();
    let jobs = ratings
        .as_slice_mut()?
        .chunks_mut(SLOW_BATCH)
        .zip(exact.as_slice_mut()?.chunks_mut(SLOW_BATCH));
    share(
        python,
        jobs.enumerate(),
        threads,
        |(job, (ratings, exact)), stop| {
            let (places, grids) = readable(&read, job * SLOW_BATCH, ratings.len());
            let all_rated = searching(stop, |search| search.rate_all(&grids));
            for (place, rated) in places.into_iter().zip(all_rated) {
                if let Ok(difficulty) = rated
                    && let Some(rating) = difficulty.rating()
                {
                    ratings[place] = f64::from(rating.tenths()) / 10.0;
                    exact[place] = difficulty.is_exact();
                }
            }
        },
    )
}

/// Gives `work` each readable puzzle with its row, and that row's part of `results`.
fn fill_each<T: Send>(
    python: Python<'_>,
    puzzles: &Rows<'_>,
    (results, each): (&mut [T], usize),
    threads: Threads,
    work: impl Fn(&Grid, usize, &mut [T]) + Sync,
) -> PyResult<()> {
    let read = puzzles.reader();
    let jobs = results.chunks_mut(BATCH * each).enumerate();
    share(python, jobs, threads, |(job, results), stop| {
        let rows = (job * BATCH..).zip(results.chunks_mut(each));
        for (row, result) in rows.take_while(|_| !stop.load(Relaxed)) {
            if let Some(puzzle) = read(row) {
                work(&puzzle, row, result);
            }
        }
    })
}

#[pyfunction]
pub(crate) fn verify_into(
    python: Python<'_>,
    puzzles: Rows<'_>,
    answers: Rows<'_>,
    mut are_right: PyReadwriteArray1<'_, bool>,
    threads: Threads,
) -> PyResult<()> {
    let read_answer = answers.reader();
    fill_each(
        python,
        &puzzles,
        (are_right.as_slice_mut()?, 1),
        threads,
        |puzzle, row, is_right| {
            is_right[0] = read_answer(row).is_some_and(|answer| answer.solves(puzzle));
        },
    )
}

#[pyfunction]
pub(crate) fn canonical_into(
    python: Python<'_>,
    puzzles: Rows<'_>,
    mut forms: PyReadwriteArray2<'_, u8>,
    threads: Threads,
) -> PyResult<()> {
    fill_each(
        python,
        &puzzles,
        (forms.as_slice_mut()?, 81),
        threads,
        |puzzle, _, form| {
            if let Some(canonical) = puzzle.canonical() {
                form.copy_from_slice(canonical.digits());
            }
        },
    )
}

/// `first` is the place of the first of these puzzles in their list.
#[pyfunction]
pub(crate) fn shuffle_into(
    python: Python<'_>,
    puzzles: Rows<'_>,
    mut shuffled: PyReadwriteArray2<'_, u8>,
    copies: NonZeroUsize,
    seed: u64,
    first: u64,
    threads: Threads,
) -> PyResult<()> {
    let results = (shuffled.as_slice_mut()?, 81 * copies.get());
    fill_each(python, &puzzles, results, threads, |puzzle, row, of_row| {
        for (cells, copy) in of_row
            .chunks_mut(81)
            .zip(puzzle.shuffles(seed, first + row as u64))
        {
            cells.copy_from_slice(copy.digits());
        }
    })
}
