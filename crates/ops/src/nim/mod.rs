//! The 21 game and Nim.

mod analyze;
mod game;
mod hint;
mod input;
mod judge;
mod lessons;
mod limits;
mod play;
mod position;
mod practice;
mod review;
mod rules;
mod setup;
mod spellings;
mod start;
mod table;
mod typed_move;
mod view;

pub use analyze::{Analysis, Analyze};
pub use game::{Game, Opponent};
pub use hint::{Hint, Stages};
pub use input::Positions;
#[cfg(feature = "sheet")]
pub(crate) use input::read_positions;
pub use judge::{Feedback, Judge};
#[cfg(feature = "sheet")]
pub(crate) use lessons::LessonId;
pub use lessons::{Lesson, LessonPage, Lessons};
#[cfg(feature = "sheet")]
pub(crate) use limits::{limit_position, limit_reach};
pub use play::Play;
pub use practice::Practice;
pub use review::{Review, Reviewed};
#[cfg(feature = "sheet")]
pub(crate) use rules::RuleFields;
pub use setup::Setup;
pub use spellings::Heaps;
pub use start::Start;
pub use table::{Table, TableReport};
pub use view::View;
