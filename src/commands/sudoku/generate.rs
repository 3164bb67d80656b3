use super::{source, teach};
use crate::output::write_json;
use crate::{cli::values, commands::Outcome, session::Session};
use clap::Args;
use hamle_coach::sudoku::{self, GeneratedReport, Voice};
use hamle_coach::{Status, say};
use hamle_sudoku::{Generated, Level, Rating, Selector, Size, Symmetry, Wish};
use std::num::NonZeroU64;
use std::ops::RangeInclusive;

#[derive(Args)]
pub(crate) struct Generate {
    #[arg(long, value_name = "N", value_parser = values::positive::<NonZeroU64>, default_value = "1")]
    count: NonZeroU64,
    #[command(flatten)]
    wanted: Wanted,
    #[arg(long, requires = "technique")]
    practice: bool,
}

#[derive(Args)]
pub(crate) struct Wanted {
    #[arg(id = "side", long = "size", value_name = "N", value_parser = source::size)]
    size: Option<Size>,
    #[arg(long, value_name = "LEVEL", value_parser = level)]
    level: Option<Level>,
    #[arg(long, value_name = "A..B", value_parser = ratings)]
    rating: Option<RangeInclusive<Rating>>,
    #[arg(long, value_name = "ID", value_parser = teach::selector)]
    technique: Option<Selector>,
    #[arg(long, value_name = "KIND", value_parser = symmetry, num_args = 0..=1, default_missing_value = "rotate180")]
    symmetry: Option<Symmetry>,
}

fn level(text: &str) -> values::Parsed<Level> {
    sudoku::find_level(text).ok_or("expect-level")
}

fn ratings(text: &str) -> values::Parsed<RangeInclusive<Rating>> {
    sudoku::find_ratings(text).ok_or("expect-ratings")
}

fn symmetry(text: &str) -> values::Parsed<Symmetry> {
    let alias = match text {
        "180" | "rotational" | "central" | "point" => "rotate180",
        "90" => "rotate90",
        "dihedral" => "full",
        other => other,
    };
    Symmetry::ALL
        .iter()
        .copied()
        .find(|known| known.id() == alias)
        .ok_or("expect-symmetry")
}

#[cfg(feature = "terminal")]
impl Wanted {
    pub(crate) fn is_chosen(&self) -> bool {
        self.size.is_some() || self.wish() != Wish::default()
    }

    /// At this level if nothing else says how hard the puzzles are.
    pub(crate) fn wish_or(&self, level: Level) -> Wish {
        let mut wish = self.wish();
        if self.rating.is_none() && self.technique.is_none() {
            wish.level = self.level.or(Some(level));
        }
        wish
    }
}

impl Wanted {
    pub(crate) fn wish(&self) -> Wish {
        let mut wish = Wish::default();
        (wish.size, wish.symmetry) = (
            self.size.unwrap_or(wish.size),
            self.symmetry.unwrap_or_default(),
        );
        (wish.level, wish.ratings, wish.technique) =
            (self.level, self.rating.clone(), self.technique);
        wish
    }
}

impl Generate {
    pub(super) fn run(self, voice: Voice, session: &Session) -> Outcome {
        let (count, seed, progress) =
            (self.count.get(), session.seed()?, &session.console.progress);
        let (mut output, mut written, mut text) = (session.open_output()?, Ok(()), Vec::new());
        let deliver = |puzzles: Vec<Generated>| {
            text.clear();
            puzzles
                .iter()
                .for_each(|made| self.write(made, session.json, &mut text));
            written = output.bytes(&text);
            progress.update(|bar| bar.inc(puzzles.len() as u64));
            written.is_ok()
        };
        let made = progress.during(
            (count > 1).then_some(count),
            || say!(session.words, "progress-generate"),
            || {
                sudoku::generate(
                    &self.wanted.wish(),
                    count,
                    seed,
                    &session.allowance,
                    voice,
                    deliver,
                )
            },
        );
        written?;
        let has_puzzles = !output.is_empty();
        if let Err(unmet) = &made {
            session.console.say(&unmet.text);
            if unmet.status == "too-rare" {
                session.console.say(&say!(session.words, "search-longer"));
            }
            if session.json && !has_puzzles && session.output.is_none() {
                output.json(unmet)?;
            }
        }
        if has_puzzles {
            output.finish()?;
        }
        Ok(made.map_or_else(|unmet| unmet.outcome, |()| Status::Done))
    }

    fn write(&self, made: &Generated, is_json: bool, text: &mut Vec<u8>) {
        let report = GeneratedReport(made);
        if is_json {
            let _ = write_json(&report, text);
            return;
        }
        match self.practice.then(|| report.position()).flatten() {
            Some(position) => text.extend(position.bytes()),
            None => made.puzzle.write_line(text),
        }
        text.push(b'\n');
    }
}
