use crate::{Allowance, Status};
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::{Budget, Difficulty, Grid, Method, Search, Verdict};
use serde::{Serialize, Serializer, ser::SerializeMap};
use std::fmt;

/// The answer to `sudoku rate`. It shows as the puzzle, its rating, its level and its hardest step.
#[derive(Clone, Debug)]
pub struct RateReport {
    puzzle: Grid,
    found: Result<Difficulty, Verdict>,
}

/// Rates puzzles by their givens, and answers in the same order.
pub fn rate(puzzles: &[&Puzzle], allowance: &Allowance) -> impl Iterator<Item = RateReport> {
    let is_over = || allowance.is_over();
    let search = Search::new().within(Budget::default().until(&is_over));
    let mut found = search.rate_all(puzzles.iter().map(|puzzle| puzzle.givens()));
    for (found, puzzle) in found
        .iter_mut()
        .zip(puzzles)
        .filter(|(_, p)| p.marks_are_clues())
    {
        *found = search.rate_position(&puzzle.position());
    }
    found.into_iter().zip(puzzles).map(|(found, p)| RateReport {
        puzzle: p.givens().clone(),
        found,
    })
}

impl RateReport {
    /// How the request ended. A rating that is only a lower bound counts as unproven.
    pub fn status(&self) -> Status {
        match self.found {
            Ok(Difficulty { is_exact: true, .. }) => Status::Done,
            Err(Verdict::None | Verdict::Multiple) => Status::No,
            _ => Status::Unproven,
        }
    }

    fn id(&self) -> &'static str {
        match self.found {
            Ok(Difficulty { is_exact: true, .. }) => "rated",
            Ok(Difficulty {
                hardest: Some(Method::NestedChain),
                ..
            }) => "beyond",
            Ok(_) => "at-least",
            Err(verdict) => super::status_id(verdict),
        }
    }
}

/// Adds `rating`, `level` and `hardest`.
pub(super) fn serialize_difficulty<M: SerializeMap>(
    found: Option<Difficulty>,
    map: &mut M,
) -> Result<(), M::Error> {
    map.serialize_entry(
        "rating",
        &found.map(|found| f64::from(found.rating.tenths()) / 10.0),
    )?;
    map.serialize_entry("level", &found.map(|found| found.level.id()))?;
    map.serialize_entry(
        "hardest",
        &found.and_then(|found| found.hardest).map(Method::id),
    )
}

impl fmt::Display for RateReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ok(Difficulty {
            rating,
            level,
            hardest,
            is_exact,
            ..
        }) = self.found
        else {
            return write!(f, "{} {}", self.puzzle, self.id());
        };
        let (more, hardest) = (
            if is_exact { "" } else { "+" },
            hardest.map_or("-", Method::id),
        );
        write!(f, "{} {rating}{more} {} {hardest}", self.puzzle, level.id())
    }
}

impl Serialize for RateReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("status", self.id())?;
        map.serialize_entry("puzzle", &self.puzzle.to_string())?;
        serialize_difficulty(self.found.ok(), &mut map)?;
        map.end()
    }
}
