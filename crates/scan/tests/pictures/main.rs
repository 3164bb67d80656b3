//! Reads pictures that are drawn here, from puzzles whose digits are known.

mod camera;
mod held_out;
mod page;
mod reading;
mod refusing;

use hamle_scan::{NotFound, Picture, Reading};
use hamle_sudoku::{Generator, Grid, Size, Wish};
use image::{ImageFormat, RgbImage};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// A puzzle, some right entries, and the dice for drawing them.
struct Game {
    givens: Grid,
    solution: Grid,
    entries: Grid,
    rng: Pcg64,
}

impl Game {
    fn new(size: Size, seed: u64) -> Self {
        let wish = Wish {
            size,
            ..Wish::default()
        };
        let made = Generator::new(wish, 1, seed).unwrap().run().remove(0);
        let givens = made.puzzle.givens().clone();
        let mut rng = Pcg64::seed_from_u64(seed);
        let entry = |(&given, &digit): (&u8, &u8)| {
            if given == 0 && rng.random_bool(0.4) {
                digit
            } else {
                0
            }
        };
        let cells = givens.digits().iter().zip(made.solution.digits());
        Self {
            entries: Grid::from_digits(&Vec::from_iter(cells.map(entry))).unwrap(),
            givens,
            solution: made.solution,
            rng,
        }
    }
}

fn decoded(image: &RgbImage) -> Picture {
    Picture::decode(&camera::file(image, ImageFormat::Jpeg), u64::MAX).unwrap()
}

fn read(image: &RgbImage) -> Result<Vec<Reading>, NotFound> {
    decoded(image).read()
}

#[track_caller]
fn only_grid(image: &RgbImage) -> Reading {
    let [reading] = read(image).unwrap().try_into().unwrap();
    reading
}

fn with_digit(grid: &Grid, index: usize, digit: u8) -> Grid {
    let mut digits = grid.digits().to_vec();
    digits[index] = digit;
    Grid::from_digits(&digits).unwrap()
}
