//! The 21 game and Nim in words.

mod analysis;
mod balancing;
mod commentary;
mod counting;
mod lessons;
mod powers;
mod review;
mod rules;
mod side;
mod table;

pub use analysis::describe_analysis;
pub use commentary::Commentary;
pub use lessons::{Lesson, Page, lessons};
pub use review::ReviewedMove;
pub use rules::{describe_move, describe_rules};
pub use side::Side;
pub use table::{describe_table, draw_table};
