//! One puzzle at a time through the library, as hints and `check` ask.

use crate::{median, shuffle};
use anyhow::{Result, ensure};
use hamle_sudoku::{Grid, Search};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use std::path::Path;
use std::time::Instant;
use sudoku::Sudoku;

const MOST_PUZZLES: usize = 5000;

pub fn run(sets: &Path) -> Result<()> {
    println!("| Set | hamle, µs | sudoku crate, µs | hamle's speed ÷ its |\n|---|--:|--:|--:|");
    for set in shuffle::sets_in(sets)? {
        let puzzles = shuffle::read_set(&set)?;
        let round = |seed| {
            let rng = &mut Pcg64::seed_from_u64(seed);
            let lines = puzzles
                .iter()
                .take(MOST_PUZZLES)
                .map(|puzzle| shuffle::shuffled_line(puzzle, rng));
            let own: Vec<Grid> = lines
                .map(|line| Ok(str::from_utf8(&line[..81])?.parse()?))
                .collect::<Result<_>>()?;
            let its: Vec<Sudoku> = own
                .iter()
                .map(|grid| Sudoku::from_bytes_slice(grid.digits()))
                .collect::<Result<_, _>>()?;
            let start = Instant::now();
            let counts: Vec<u64> = own
                .iter()
                .map(|puzzle| Search::new().run(puzzle).count())
                .collect();
            let middle = Instant::now();
            let its: Vec<u64> = its
                .iter()
                .map(|puzzle| puzzle.solutions_up_to_buffer(&mut [[0; 81]; 2], 2) as u64)
                .collect();
            let times = [middle - start, middle.elapsed()]
                .map(|time| time.as_secs_f64() * 1e6 / own.len() as f64);
            ensure!(counts == its, "the counts differ in {}", set.display());
            Ok(times)
        };
        let rounds: Vec<[f64; 2]> = (0..7).map(round).collect::<Result<_>>()?;
        let [own, its] = [0, 1].map(|at| median(rounds.iter().map(|round| round[at])));
        let ratio = median(rounds.iter().map(|[own, its]| its / own));
        println!(
            "| {} | {own:.1} | {its:.1} | {ratio:.2} |",
            set.file_stem().unwrap_or_default().display()
        );
    }
    Ok(())
}
