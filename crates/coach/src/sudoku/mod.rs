//! Sudoku requests.

mod amendments;
mod check;
mod closings;
mod eureka;
mod explain;
mod figure;
mod find;
mod flaw;
mod generate;
mod hint;
mod key_step;
mod lead;
mod lessons;
mod logic;
mod picture;
mod rate;
mod reasons;
mod solve;
mod step;
mod svg;
mod voice;

pub use check::{CheckReport, check};
pub use explain::{Detail, Explanation, StepList, all_steps, explain, explain_briefly, steps};
pub use figure::{Figure, FigureReport, Role, RuleText, Shape};
pub use find::{find_level, find_ratings, find_selector, find_variant};
pub use flaw::Uniqueness;
pub use generate::{GeneratedReport, Unmet, UnmetStatus, generate, model_for};
pub use hint::{Depth, Hint, HintStatus, hint};
pub use key_step::{KeyStep, key_step, key_step_from};
pub use lessons::{Lesson, lesson};
pub use logic::in_play;
pub use rate::{RateReport, rate};
pub use solve::{CountReport, CountStatus, Proof, SolveReport, SolveStatus, count, solve};
pub use step::{LinkReport, Mark, Place, StepReport, UnitReport};
pub use voice::{Notation, Voice};
