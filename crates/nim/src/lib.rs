//! The 21 game and Nim: one or several heaps, with any allowed amounts, normal or misère.
//!
//! ```
//! use hamle_nim::{Move, Player, Position, Rules};
//!
//! let game = Position::new([21], Rules::up_to(3)?)?;
//! let analysis = game.analyze()?;
//! assert_eq!(analysis.winner, Player::Mover);
//! assert_eq!(analysis.winning_moves, [Move { heap: 1, take: 1 }]);
//!
//! let game = game.play(analysis.winning_moves[0])?;
//! assert_eq!(game.analyze()?.winner, Player::Opponent);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Heaps count from 1.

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
