use super::{Voice, rate::serialize_difficulty};
use crate::{Allowance, Status, say};
use hamle_formats::sudoku::{Format, Writer};
use hamle_lambada::Workers;
use hamle_sudoku::{Generated, Generator, Impossible, Shortfall, Wish};
use serde::{Serialize, Serializer, ser::SerializeMap};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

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
}

/// One puzzle of `sudoku generate`, as JSON has it.
#[derive(Clone, Copy, Debug)]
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
            Impossible::OffScale => "impossible-off-scale",
            Impossible::TooHardForFour => "impossible-four",
            Impossible::NeverNeeded => "impossible-never-needed",
            _ => "impossible-together",
        };
        let name = wish
            .technique
            .map(|own| voice.technique(own))
            .unwrap_or_default();
        Unmet {
            status: "impossible",
            text: say!(words, id, name = name),
            outcome: Status::No,
        }
    })?;
    if allowance.is_timed() {
        generator = generator.with_patience(u64::MAX);
    }
    let (deliver, made, is_refused) = (
        Mutex::new(deliver),
        AtomicU64::new(0),
        AtomicBool::new(false),
    );
    allowance.run(allowance.threads(), &|_| {
        generator.work(
            &|| is_refused.load(Relaxed) || allowance.is_over(),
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
    let status = match generator.shortfall() {
        None => return Ok(()),
        Some(Shortfall::TooRare) => "too-rare",
        Some(Shortfall::TooFew) => "too-few",
        Some(_) => "stopped",
    };
    let found = say!(words, "short-of", made = made.into_inner(), count = count);
    let text = format!("{found} {}", say!(words, &format!("short-{status}")));
    Err(Unmet {
        status,
        text,
        outcome: Status::Unproven,
    })
}

impl GeneratedReport<'_> {
    /// The position in which the wished technique is due, as a line that every command reads.
    /// Only in 9×9 does it keep entries apart from givens, and pencil marks.
    pub fn position(&self) -> Option<String> {
        let due = self.0.due.as_ref()?;
        let line = Writer::new(Format::Hodoku).next(due);
        Some(line.map_or_else(
            || due.filled().to_string(),
            |line| line.trim_end().to_owned(),
        ))
    }
}

impl Serialize for GeneratedReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (
            Generated {
                puzzle,
                solution,
                difficulty,
                ..
            },
            mut map,
        ) = (self.0, serializer.serialize_map(None)?);
        map.serialize_entry("status", "generated")?;
        map.serialize_entry("puzzle", &puzzle.to_string())?;
        map.serialize_entry("solution", &solution.to_string())?;
        map.serialize_entry("clues", &puzzle.clue_count())?;
        if difficulty.is_some() {
            serialize_difficulty(*difficulty, &mut map)?;
        }
        if let Some(position) = self.position() {
            map.serialize_entry("position", &position)?;
        }
        map.end()
    }
}
