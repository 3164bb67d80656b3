//! Full-screen play. A game is a `Screen`; `player` runs one in the terminal and saves it.

mod canvas;
mod lambada;
mod lambada_board;
mod nim;
mod player;
mod screen;
mod store;
mod sudoku;
mod sudoku_board;
mod sudoku_hint;
mod sudoku_notes;
mod terminal;
#[cfg(test)]
mod tests;

pub(crate) use lambada::lambada;
pub(crate) use nim::nim;
pub(crate) use player::has_terminal;
pub(crate) use sudoku::sudoku;
