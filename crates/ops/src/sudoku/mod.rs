//! Sudoku. An operation on one puzzle also has `run_all` or `run_on`, with which a door streams
//! any number of puzzles through it.

mod canonical;
mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod hint;
mod input;
mod rate;
mod read;
mod shuffle;
mod solve;
mod spellings;
mod steps;
mod techniques;
mod unique;
mod wanted;
mod wording;

pub use canonical::{Canonical, CanonicalForm};
pub use check::Check;
pub use convert::{Convert, Converted, Converter};
pub use count::Count;
pub use explain::Explain;
pub use generate::{Generate, Puzzles};
pub use hint::Hint;
pub use input::Input;
pub use rate::Rate;
pub use read::{Position, Read};
pub use shuffle::{Shuffle, Shuffled};
pub use solve::Solve;
pub use steps::Steps;
pub use techniques::Techniques;
pub use unique::read_to_play;
#[cfg(feature = "sheet")]
pub(crate) use unique::{read_to_print, require_unique};
pub use wanted::Wanted;
pub use wording::Wording;
