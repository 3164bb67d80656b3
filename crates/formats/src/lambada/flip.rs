//! Games of Simon Tatham's Flip. An id is `5x5:matrix,lamps`, both as bits in hexadecimal, with
//! the top row first. The matrix says which lamps each press flips.

use super::boards::empty_board;
use crate::input::Save;
use crate::text::Line;
use crate::{Cause, Problem};
use hamle_lambada::{Board, Cell, Size};

/// Reads an id, or a link that holds one.
pub(super) fn read(line: &Line) -> Option<Result<Board, Box<Problem>>> {
    // Every line of a file is tried here, so this cheap test comes first.
    let text = line.text.trim();
    if !text.contains('x') {
        return None;
    }
    let id = text.split_once("flip.html#").map_or(text, |(_, id)| id);
    let (parameters, description) = id.split_once([':', '#'])?;
    let (width, height) = parameters.trim_end_matches(['c', 'r']).split_once('x')?;
    let width = width.parse().ok()?;
    let height = height.parse().ok()?;
    let is_code = |c: char| c.is_ascii_hexdigit() || c == ',';
    if description.len() < 4 || !description.chars().all(is_code) {
        return None;
    }
    let lit = empty_board(width, height).and_then(|board| decode(description, board));
    Some(lit.map_err(|cause| line.whole_problem(cause)))
}

/// The lamps as the player left them.
pub(super) fn saved(save: &Save) -> Result<Board, Box<Problem>> {
    let id = save.id();
    let mut lit = read(&id).ok_or_else(|| id.whole_problem(Cause::OtherGame))??;
    let size = lit.size();
    for (letter, numbers) in save.moves() {
        if let ('M', &[x, y]) = (letter, &numbers[..])
            && x < size.width()
            && y < size.height()
        {
            let pressed = cell_at(y * size.width() + x, size);
            for cell in (0..size.cell_count()).map(|index| cell_at(index, size)) {
                if flips(pressed, cell) {
                    let toggled = lit.toggle(cell);
                    debug_assert!(toggled.is_ok());
                }
            }
        }
    }
    Ok(lit)
}

fn cell_at(index: usize, size: Size) -> Cell {
    Cell {
        x: index % size.width() + 1,
        y: size.height() - index / size.width(),
    }
}

fn flips(pressed: Cell, lamp: Cell) -> bool {
    pressed.x.abs_diff(lamp.x) + pressed.y.abs_diff(lamp.y) <= 1
}

fn bits(code: &str, count: u64) -> Result<impl Iterator<Item = bool>, Cause> {
    if code.len() as u64 != count.div_ceil(4) {
        return Err(Cause::BrokenFlip);
    }
    let nibbles = code.chars().filter_map(|digit| digit.to_digit(16));
    let bits = nibbles.flat_map(|nibble| [8, 4, 2, 1].map(|bit| nibble & bit != 0));
    Ok(bits.take(count as usize))
}

fn decode(description: &str, mut lit: Board) -> Result<Board, Cause> {
    let size = lit.size();
    let cells = size.cell_count();
    let (matrix, lamps) = description.split_once(',').ok_or(Cause::BrokenFlip)?;
    let is_cross = |(at, bit)| bit == flips(cell_at(at / cells, size), cell_at(at % cells, size));
    if !bits(matrix, (cells as u64).pow(2))?
        .enumerate()
        .all(is_cross)
    {
        return Err(Cause::FlipShapes);
    }
    for (index, _) in bits(lamps, cells as u64)?.enumerate().filter(|bit| bit.1) {
        lit.insert(cell_at(index, size))
            .map_err(|_| Cause::BrokenFlip)?;
    }
    Ok(lit)
}
