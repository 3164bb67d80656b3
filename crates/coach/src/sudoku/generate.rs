use super::{lessons::example_of, rate::Grade, voice::Voice};
use crate::{Allowance, Status, say};
use hamle_formats::sudoku::{Format, RuleFields, Writer};
use hamle_lambada::Workers;
use hamle_sudoku::{Generated, Generator, Grid, Impossible, Shortfall, Wish};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use strum::IntoStaticStr;

/// What kept puzzles from being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum UnmetStatus {
    /// No puzzle can be like that.
    Impossible,
    /// The search gave up.
    TooRare,
    /// There are not that many different ones.
    TooFew,
    /// The time ran out, or nobody was reading any more.
    Stopped,
}

/// Why a request for puzzles was not met, or not in full.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Unmet {
    /// `impossible`, `too-rare`, `too-few` or `stopped`.
    pub status: &'static str,
    /// The reason in words.
    pub text: String,
    /// How the request ended.
    #[serde(skip)]
    pub outcome: Status,
    #[serde(skip)]
    finding: UnmetStatus,
}

impl Unmet {
    fn new(finding: UnmetStatus, text: String) -> Self {
        let outcome = match finding {
            UnmetStatus::Impossible => Status::No,
            _ => Status::Unproven,
        };
        Self {
            status: finding.into(),
            text,
            outcome,
            finding,
        }
    }

    /// What kept the puzzles from being made.
    pub fn finding(&self) -> UnmetStatus {
        self.finding
    }
}

/// One puzzle of `sudoku generate`, as JSON has it.
#[derive(Clone, Copy, Debug, JsonSchema)]
#[schemars(with = "Made", rename = "Generated")]
pub struct GeneratedReport<'a>(pub &'a Generated);

/// Makes `count` distinct puzzles on the allowance's threads. `deliver` gets them in order, a few
/// at a time, and returns false to stop. With a time limit the search goes on until that ends.
pub fn generate(
    wish: &Wish,
    count: u64,
    seed: u64,
    allowance: &Allowance,
    voice: Voice,
    deliver: impl FnMut(Vec<Generated>) -> bool + Send,
) -> Result<(), Unmet> {
    let words = voice.words();
    let mut generator = Generator::new(wish.clone(), count, seed).map_err(|impossible| {
        let id = match impossible {
            Impossible::Clues => {
                let (fewest, most) = wish.possible_clues().into_inner();
                let text = say!(words, "impossible-clues", fewest = fewest, most = most);
                return Unmet::new(UnmetStatus::Impossible, text);
            }
            Impossible::OffScale => "impossible-off-scale",
            Impossible::TooHardForFour => "impossible-four",
            Impossible::NeverNeeded => "impossible-never-needed",
            Impossible::ClassicOnly => "impossible-classic-only",
            _ => "impossible-together",
        };
        let name = wish
            .technique
            .map(|own| voice.technique(own))
            .unwrap_or_default();
        Unmet::new(UnmetStatus::Impossible, say!(words, id, name = name))
    })?;
    if allowance.is_timed() {
        generator = generator.with_patience(u64::MAX);
    }
    let deliver = Mutex::new(deliver);
    let made = AtomicU64::new(0);
    let is_refused = AtomicBool::new(false);
    let began = allowance.start_pace();
    allowance.run(allowance.threads(), &|_| {
        generator.work(
            &|| is_refused.load(Relaxed) || allowance.is_over_at(began, made.load(Relaxed), count),
            |puzzles| {
                made.fetch_add(puzzles.len() as u64, Relaxed);
                if !puzzles.is_empty()
                    && !deliver.lock().unwrap_or_else(PoisonError::into_inner)(puzzles)
                {
                    is_refused.store(true, Relaxed);
                }
            },
        );
    });
    let finding = match generator.shortfall() {
        None => return Ok(()),
        Some(Shortfall::TooRare) => UnmetStatus::TooRare,
        Some(Shortfall::TooFew) => UnmetStatus::TooFew,
        Some(_) => UnmetStatus::Stopped,
    };
    let found = say!(words, "short-of", made = made.into_inner(), count = count);
    let mut reason = say!(words, &format!("short-{}", <&str>::from(finding)));
    if wish.clues.is_some() && finding == UnmetStatus::TooRare {
        reason = format!("{reason} {}", say!(words, "short-clues"));
    }
    Err(Unmet::new(finding, format!("{found} {reason}")))
}

/// A puzzle for [`Wish::model`]: the lesson's own, if it needs just the technique that is wished
/// for, or else a new one.
pub fn model_for(
    wish: &Wish,
    seed: u64,
    allowance: &Allowance,
    voice: Voice,
) -> Result<Grid, Unmet> {
    let technique = wish
        .technique
        .filter(|_| wish.level.is_none() && wish.ratings.is_none());
    if let Some((_, example)) = technique.and_then(example_of)
        && suits(example.givens(), wish)
    {
        return Ok(example.givens().clone());
    }
    let mut model = Grid::empty(wish.size);
    generate(wish, 1, seed, allowance, voice, |made| {
        made.into_iter().for_each(|made| model = made.puzzle);
        true
    })?;
    Ok(model)
}

fn suits(model: &Grid, wish: &Wish) -> bool {
    let mut wish = wish.clone();
    wish.model = Some(model.clone());
    Generator::new(wish, 1, 0).is_ok_and(|trial| !trial.with_patience(20_000).run().is_empty())
}

impl GeneratedReport<'_> {
    /// The position in which the wished technique is due, as a line that every command reads.
    /// Only in 9×9 and in variants does it keep entries apart from givens, and pencil marks.
    pub fn position(&self) -> Option<String> {
        let due = self.0.due.as_ref()?;
        let format = if due.rules().is_classic() {
            Format::Hodoku
        } else {
            Format::Record
        };
        let line = Writer::new(format).next(due);
        Some(line.map_or_else(
            || due.filled().to_string(),
            |line| line.trim_end().to_owned(),
        ))
    }
}

#[derive(Serialize, JsonSchema)]
struct Made {
    /// Always `generated`.
    status: &'static str,
    puzzle: String,
    #[serde(flatten)]
    rules: RuleFields,
    solution: String,
    clues: usize,
    /// Only if the puzzles had to be rated.
    #[serde(flatten)]
    grade: Option<Grade>,
    /// The position in which the wished technique is due.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

impl Serialize for GeneratedReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let made = self.0;
        let record = Made {
            status: "generated",
            puzzle: made.puzzle.to_string(),
            rules: (&made.rules).into(),
            solution: made.solution.to_string(),
            clues: made.puzzle.clue_count(),
            grade: made
                .difficulty
                .map(|found| Grade::of(Some(found)))
                .or(made.grade.map(Grade::of_variant)),
            position: self.position(),
        };
        record.serialize(serializer)
    }
}
