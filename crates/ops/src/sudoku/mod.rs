//! Sudoku. An operation on one puzzle also has `run_all` or `run_on`, with which a door streams
//! any number of puzzles through it.

mod canonical;
mod check;
mod convert;
mod corrections;
mod count;
mod explain;
mod generate;
mod generation;
mod grade;
mod grid_text;
mod hint;
mod input;
mod practice;
mod rate;
mod read;
#[cfg(feature = "pictures")]
mod scan;
mod shuffle;
mod slip;
mod solve;
mod spellings;
mod step_list;
mod steps;
mod techniques;
mod unique;
mod uniqueness;
mod wanted;
mod wording;

pub use canonical::{Canonical, CanonicalForm};
pub use check::{Check, Checked};
pub use convert::{Convert, Converted, Converter};
pub use count::{Count, CountStatus, Counted};
pub use explain::{Explain, Explained};
pub use generate::{Generate, NewPuzzle, Puzzles};
#[cfg(feature = "sheet")]
pub(crate) use generation::make_all;
pub use grid_text::GridText;
pub use hint::{Hint, HintReport, HintStatus};
pub use input::{Input, Reading};
pub use practice::{NotesTask, Practice, PracticePosition};
pub use rate::{Rate, Rated};
pub use read::{Position, Read};
#[cfg(feature = "pictures")]
pub use scan::{Reason, Scan, ScanStatus, Scanned, holds_picture};
pub use shuffle::{Copies, Shuffle, Shuffled};
pub use slip::Slip;
pub use solve::{Solve, SolveStatus, Solved};
pub use step_list::StepList;
pub use steps::Steps;
pub use techniques::Techniques;
pub use unique::read_to_play;
#[cfg(feature = "sheet")]
pub(crate) use unique::{read_to_print, require_unique};
pub use wanted::Wanted;
pub use wording::Wording;
