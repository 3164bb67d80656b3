//! How hard a variant is, by the hardest technique that it needs.

use super::{Technique, board::Board, techniques};
use crate::{Level, budget::Meter};

/// How hard a puzzle is for someone who knows hamle's techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// That of the hardest technique.
    pub level: Level,
    /// The last in teaching order that it needs; `None` for a full grid.
    pub hardest: Option<Technique>,
}

impl Technique {
    /// The level of a variant that needs this technique and none after it.
    pub fn level(self) -> Level {
        match self {
            _ if self <= Self::CageCombinations => Level::Easy,
            _ if self <= Self::CommonSight => Level::Medium,
            _ if self <= Self::XyzWing => Level::Hard,
            _ if self <= Self::AlsXz => Level::Expert,
            _ => Level::Extreme,
        }
    }
}

/// `None` if the techniques up to this level do not finish the board, or the budget ends.
pub(crate) fn grade(mut board: Board, ceiling: Level, meter: &mut Meter<'_>) -> Option<Grade> {
    work_on(&mut board, ceiling, meter)
}

/// The same, and leaves the board as far as it got.
pub(crate) fn work_on(board: &mut Board, ceiling: Level, meter: &mut Meter<'_>) -> Option<Grade> {
    let allowed: Vec<Technique> = (Technique::TAUGHT.iter().copied())
        .filter(|own| {
            own.is_deduction() && own.level() <= ceiling && own.applies_under(&board.rules)
        })
        .collect();
    let mut hardest = None;
    while !board.open.is_empty() {
        let has_singles = hardest >= Some(Technique::NakedSingle);
        if has_singles {
            board.fill_singles();
        }
        let mut applies = |technique: &&Technique| {
            let effort = if technique.is_chain() { 100 } else { 4 };
            !(has_singles && technique.is_single())
                && meter.pay(effort * board.pass_cost())
                && meter
                    .watch(|interrupt| techniques::instances(board, **technique, interrupt))
                    .is_some_and(|steps| board.apply_all(steps))
        };
        match allowed.iter().find(&mut applies) {
            Some(&used) => hardest = hardest.max(Some(used)),
            None if board.open.is_empty() => break,
            None => return None,
        }
    }
    Some(Grade {
        level: hardest.map_or(Level::Easy, Technique::level),
        hardest,
    })
}
