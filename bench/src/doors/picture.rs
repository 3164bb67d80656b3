//! A picture of a Sudoku, for the scanner to read.

use anyhow::Result;
use hamle_sudoku::Grid;
use image::codecs::jpeg::JpegEncoder;
use image::{GrayImage, Luma};

/// The digits from 1 to 9, each five dots wide and seven high.
const FONT: [&str; 7] = [
    "..#.. .###. .###. ...#. ##### ..##. ##### .###. .###.",
    ".##.. #...# #...# ..##. #.... .#... ....# #...# #...#",
    "..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...#",
    "..#.. ...#. ..##. #..#. ....# ####. ...#. .###. .####",
    "..#.. ..#.. ....# ##### ....# #...# ..#.. #...# ....#",
    "..#.. .#... #...# ...#. #...# #...# ..#.. #...# ...#.",
    ".###. ##### .###. ...#. .###. .###. ..#.. .###. .##..",
];
const DOTS_IN_A_CELL: usize = 14;

/// A square JPEG with this many pixels to a side. The grid has at most nine rows.
pub fn jpeg(grid: &Grid, pixels: u32) -> Result<Vec<u8>> {
    let side = grid.digits().len().isqrt();
    let dots = side * DOTS_IN_A_CELL;
    // The margin is one cell wide.
    let dot_at = |pixel: u32| {
        let dot = pixel as usize * (dots + 2 * DOTS_IN_A_CELL) / pixels as usize;
        dot.checked_sub(DOTS_IN_A_CELL).filter(|&dot| dot <= dots)
    };
    let picture = GrayImage::from_fn(pixels, pixels, |x, y| match (dot_at(x), dot_at(y)) {
        (Some(x), Some(y)) if has_ink(grid.digits(), side, x, y) => Luma([30]),
        _ => Luma([230]),
    });
    let mut file = Vec::new();
    picture.write_with_encoder(JpegEncoder::new(&mut file))?;
    Ok(file)
}

fn has_ink(digits: &[u8], side: usize, x: usize, y: usize) -> bool {
    match (x % DOTS_IN_A_CELL, y % DOTS_IN_A_CELL) {
        (0, _) | (_, 0) => true,
        (across @ 5..10, down @ 4..11) => {
            let digit = usize::from(digits[y / DOTS_IN_A_CELL * side + x / DOTS_IN_A_CELL]);
            digit > 0 && FONT[down - 4].as_bytes()[(digit - 1) * 6 + across - 5] == b'#'
        }
        _ => false,
    }
}
