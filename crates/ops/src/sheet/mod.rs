//! Worksheets with an answer key.

mod lambada;
mod layout;
mod nim;
mod printed;
mod sudoku;

pub use lambada::Lambada;
pub use layout::Layout;
pub use nim::Nim;
pub use printed::{Format, Part, Printed};
pub use sudoku::Sudoku;
