//! What the organiser of a programming contest needs: a checker, a ranking and a problem package.

mod checker;
mod judgement;
mod package;
mod ranking;
mod statement;

pub use checker::Checker;
pub use judgement::{Judgement, Verdict};
pub use package::{Scoring, package};
pub use ranking::Ranking;
