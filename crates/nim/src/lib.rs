#![doc = include_str!("../README.md")]

mod analysis;
mod bot;
mod budget;
mod heap;
mod mode;
mod position;
mod review;
mod rules;
mod search;
mod table;

pub use analysis::{Analysis, Player, Theory};
pub use bot::Bot;
pub use budget::{Budget, Undecided};
pub use heap::Heap;
pub use mode::Mode;
pub use position::{Move, MoveError, ParseMoveError, Position, PositionError};
pub use review::{Mistake, ReviewError};
pub use rules::{Ending, Rules, RulesError};
pub use table::{Period, Table};
