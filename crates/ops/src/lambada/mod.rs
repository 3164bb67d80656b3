//! Lambada. An operation on a board also has `run_on`, for a door that answers several.

mod contest;
mod explain;
mod format;
mod generate;
mod hint;
mod input;
mod judge;
mod lessons;
mod limits;
mod practice;
mod read;
mod solve;
mod spellings;
mod wanted;

pub use contest::{Checker, Judgement, Ranking, Scoring, Verdict, package};
pub use explain::{Explain, Explained};
pub use format::Format;
pub use generate::{Boards, Generate};
pub use hint::{Hint, HintReport};
pub use input::Input;
#[cfg(feature = "sheet")]
pub(crate) use input::read_boards;
pub use judge::Judge;
#[cfg(feature = "sheet")]
pub(crate) use lessons::LessonId;
pub use lessons::Lessons;
pub use practice::Practice;
pub use read::Read;
pub use solve::{Presses, PressesStatus, Solve};
#[cfg(feature = "sheet")]
pub(crate) use wanted::make_board;
pub use wanted::{NewBoard, Wanted};
