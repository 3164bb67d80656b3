//! Paper: worksheets, contest booklets and books with their keys, and bare grids.

mod course;
mod draw;
mod engines;
mod lambada;
mod layout;
mod nim;
mod packed_set;
mod printed;
mod sudoku;

pub use course::Course;
pub use draw::{Draw, Drawn};
pub use lambada::Lambada;
pub use layout::Layout;
pub use nim::Nim;
pub use printed::{Format, Part, Preview, Printed};
pub use sudoku::Sudoku;
