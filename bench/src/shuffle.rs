//! Published sets are in a canonical form that flatters some solvers, so each puzzle is replaced
//! by a random equivalent one.

use anyhow::{Context, Result, ensure};
use hamle_sudoku::{Grid, Size};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;
use std::path::{Path, PathBuf};

/// The `.txt` files of a folder, by name.
pub fn sets_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut sets: Vec<PathBuf> = std::fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<_>>()?;
    sets.retain(|path| path.extension().is_some_and(|ending| ending == "txt"));
    sets.sort();
    ensure!(!sets.is_empty(), "{} has no .txt files", folder.display());
    Ok(sets)
}

/// The 9×9 puzzles at the start of each line of a file.
pub fn read_set(path: &Path) -> Result<Vec<Grid>> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let fields = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_whitespace().next());
    let puzzles: Vec<Grid> = fields
        .map(str::parse)
        .collect::<Result<_, _>>()
        .with_context(|| path.display().to_string())?;
    ensure!(
        !puzzles.is_empty() && puzzles.iter().all(|p| p.size() == Size::Nine),
        "{} is no set of 9×9 puzzles",
        path.display()
    );
    Ok(puzzles)
}

/// An equivalent puzzle as a line of text.
pub fn shuffled_line(puzzle: &Grid, rng: &mut Pcg64) -> [u8; 82] {
    let mut symbols = *b".123456789";
    symbols[1..].shuffle(rng);
    let rows = shuffled_lines(rng);
    let columns = shuffled_lines(rng);
    let (row_step, column_step) = if rng.random() { (9, 1) } else { (1, 9) };
    std::array::from_fn(|at| match at {
        81 => b'\n',
        _ => {
            symbols[usize::from(
                puzzle.digits()[rows[at / 9] * row_step + columns[at % 9] * column_step],
            )]
        }
    })
}

fn shuffled_lines(rng: &mut Pcg64) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.shuffle(rng);
    bands.iter_mut().for_each(|band| band.shuffle(rng));
    bands.concat()
}
