//! The words of a hint's stages.

use super::{Depth, Hint};
use crate::sudoku::voice::sentences;
use crate::{joined, say};
use hamle_sudoku::{Candidate, Technique};

impl Hint {
    /// The words of the stage at this depth.
    pub fn stage(&self, depth: Depth) -> String {
        match depth {
            Depth::Place => self.where_to_look(),
            Depth::Technique => self.what_to_look_for(),
            Depth::Reasoning => joined(
                " ",
                [
                    self.preparation(),
                    Some(self.first.reasoning()),
                    Some(self.question()),
                ],
            ),
            Depth::Result => self.result(),
        }
    }

    fn where_to_look(&self) -> String {
        let voice = self.first.voice;
        let size = self.first.position.size();
        let look_at = |unit| {
            say!(
                voice.words(),
                "hint-look",
                unit = voice.unit_in_words(unit, size)
            )
        };
        sentences(self.place_to_look().map(look_at), voice.language)
    }

    /// The basic techniques are described, since a beginner does not know their names.
    fn what_to_look_for(&self) -> String {
        let voice = self.first.voice;
        let words = voice.words();
        let technique = self.first.step.technique;
        let id = match technique {
            Technique::Claiming if voice.has_regions() => "hint-claiming-regions".to_owned(),
            _ => format!("hint-{}", technique.id()),
        };
        if words.has(&id) {
            say!(words, &id)
        } else {
            say!(words, "hint-pattern", name = voice.technique(technique))
        }
    }

    /// Asks for the pencil marks that the reasoning needs.
    fn preparation(&self) -> Option<String> {
        if self.to_write.is_empty() {
            return None;
        }
        let voice = self.first.voice;
        let in_cell = |marks: &[Candidate]| {
            let digits: String = marks.iter().map(|mark| voice.symbol(mark.digit)).collect();
            format!("{} ({digits})", voice.cell(marks[0].cell))
        };
        let cells = self
            .to_write
            .chunk_by(|one, next| one.cell == next.cell)
            .map(in_cell);
        Some(say!(
            voice.words(),
            "write-first",
            marks = voice.language.list(cells)
        ))
    }

    /// Leaves the conclusion to the player.
    fn question(&self) -> String {
        let id = match self.first.step.technique {
            Technique::FullHouse => "ask-missing",
            Technique::MissingDigits
            | Technique::NakedSingle
            | Technique::CageLastCell
            | Technique::BarEnd
            | Technique::InnieOutie => "ask-left",
            Technique::HiddenSingle => "ask-where",
            Technique::Search => "ask-try",
            _ if self.digit.is_some() => "ask-rule-out",
            _ => "ask-remove",
        };
        say!(self.first.voice.words(), id)
    }

    fn result(&self) -> String {
        if self.digit.is_none() {
            return self.first.result();
        }
        let mut parts = vec![self.first.result_by_eye()];
        for scene in &self.further {
            let name = scene.voice.technique(scene.step.technique);
            let next = say!(scene.voice.words(), "keep-in-mind", name = name);
            parts.extend([next, scene.reasoning(), scene.result_by_eye()]);
        }
        parts.join(" ")
    }
}
