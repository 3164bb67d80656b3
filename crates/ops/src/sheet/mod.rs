//! Paper: worksheets, contest booklets, books and tournaments with their keys, and bare grids.

mod course;
mod draw;
mod engines;
mod lambada;
mod layout;
mod nim;
mod packed_set;
mod printed;
mod pupils;
mod quota;
mod spellings;
mod sudoku;

pub use course::Course;
pub use draw::{Draw, Drawn};
pub use hamle_sheet::is_untouched_workbook;
pub use lambada::Lambada;
pub use layout::Layout;
pub use nim::Nim;
pub use printed::{Format, Part, Preview, Printed};
pub use pupils::{ClassList, Pupils, ReadClassList};
pub use sudoku::Sudoku;
