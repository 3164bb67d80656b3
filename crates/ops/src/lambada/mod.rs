//! Lambada. An operation on a board also has `run_on`, for a door that answers several.

mod explain;
mod format;
mod generate;
mod hint;
mod input;
mod judge;
mod lessons;
mod limits;
mod read;
mod solve;
mod spellings;
mod wanted;

pub use explain::Explain;
pub use format::Format;
pub use generate::{Boards, Generate};
pub use hint::Hint;
pub use input::Input;
#[cfg(feature = "sheet")]
pub(crate) use input::read_boards;
pub use judge::Judge;
#[cfg(feature = "sheet")]
pub(crate) use lessons::LessonId;
pub use lessons::Lessons;
pub use read::Read;
pub use solve::Solve;
pub use wanted::Wanted;
