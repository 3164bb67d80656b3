use crate::{Allowance, Status, ids};
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::{
    Budget, Difficulty, Grid, Level, Method, Precision, Search, Technique, Verdict,
};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use std::fmt;
use strum::IntoStaticStr;

/// The answer to `sudoku rate`. It shows as the puzzle, its rating, its level and its hardest step.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "Rated", rename = "Rated")]
pub struct RateReport {
    puzzle: Grid,
    found: Result<Difficulty, Verdict>,
    /// What a variant has instead.
    grade: Option<hamle_sudoku::Grade>,
}

/// Rates puzzles by their givens, and answers in the same order. A variant gets a level alone.
pub fn rate(puzzles: &[&Puzzle], allowance: &Allowance) -> impl Iterator<Item = RateReport> {
    let is_over = || allowance.is_over();
    let search = Search::new().within(Budget::default().until(&is_over));
    let is_plain = |puzzle: &Puzzle| !puzzle.marks_are_clues() && puzzle.rules().is_none();
    let plain = puzzles.iter().filter(|puzzle| is_plain(puzzle));
    let mut rated = search
        .rate_all(plain.map(|puzzle| puzzle.givens()))
        .into_iter();
    let report = |puzzle: &&Puzzle| {
        let graded = puzzle.rules().map(|_| search.grade(&puzzle.position()));
        let found = match graded {
            Some(graded) => Err(graded.err().unwrap_or(Verdict::Unique)),
            None if is_plain(puzzle) => rated.next().unwrap_or(Err(Verdict::Unknown)),
            None => search.rate_position(&puzzle.position()),
        };
        RateReport {
            puzzle: puzzle.givens().clone(),
            found,
            grade: graded.and_then(Result::ok),
        }
    };
    puzzles.iter().map(report).collect::<Vec<_>>().into_iter()
}

impl RateReport {
    /// How the request ended. A rating that is only a lower bound counts as unproven.
    pub fn status(&self) -> Status {
        match self.finding() {
            RateStatus::Rated => Status::Done,
            RateStatus::None | RateStatus::Multiple => Status::No,
            RateStatus::Beyond | RateStatus::AtLeast | RateStatus::Unknown => Status::Unproven,
        }
    }

    fn finding(&self) -> RateStatus {
        match self.found.map(|found| found.precision) {
            Ok(Precision::Exact) | Err(Verdict::Unique) => RateStatus::Rated,
            Ok(Precision::Beyond) => RateStatus::Beyond,
            Ok(Precision::AtLeast) => RateStatus::AtLeast,
            Err(Verdict::None) => RateStatus::None,
            Err(Verdict::Multiple) => RateStatus::Multiple,
            Err(_) => RateStatus::Unknown,
        }
    }
}

/// With `beyond` and `at-least` the rating is a lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
enum RateStatus {
    Rated,
    Beyond,
    AtLeast,
    None,
    Multiple,
    Unknown,
}

#[derive(Serialize, JsonSchema)]
struct Rated {
    status: RateStatus,
    puzzle: String,
    #[serde(flatten)]
    grade: Grade,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Grade {
    /// On the scale of the Sudoku Explainer; null for a variant.
    rating: Option<f64>,
    /// Null if it is not known.
    #[schemars(with = "Option<ids::Level>")]
    level: Option<&'static str>,
    /// The id of the hardest method, or for a variant of the hardest technique; null if it is not known.
    hardest: Option<&'static str>,
}

impl Grade {
    pub(super) fn of_variant(grade: hamle_sudoku::Grade) -> Self {
        Self {
            rating: None,
            level: Some(grade.level.id()),
            hardest: grade.hardest.map(Technique::id),
        }
    }
    pub(super) fn of(found: Option<Difficulty>) -> Self {
        Self {
            rating: found.map(|found| f64::from(found.rating.tenths()) / 10.0),
            level: found.and_then(Difficulty::level).map(Level::id),
            hardest: found.and_then(Difficulty::hardest).map(Method::id),
        }
    }
}

impl fmt::Display for RateReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(grade) = self.grade {
            let hardest = grade.hardest.map_or("-", Technique::id);
            return write!(f, "{} - {} {hardest}", self.puzzle, grade.level.id());
        }
        let Ok(found) = self.found else {
            return write!(f, "{} {}", self.puzzle, <&str>::from(self.finding()));
        };
        let more = if found.is_exact() { "" } else { "+" };
        let level = found.level().map_or("-", Level::id);
        let hardest = found.hardest().map_or("-", Method::id);
        write!(
            f,
            "{} {}{more} {level} {hardest}",
            self.puzzle, found.rating
        )
    }
}

impl Serialize for RateReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = Rated {
            status: self.finding(),
            puzzle: self.puzzle.to_string(),
            grade: self
                .grade
                .map_or(Grade::of(self.found.ok()), Grade::of_variant),
        };
        record.serialize(serializer)
    }
}
