//! Sheets on which pupils write the candidates of one row.

use super::grid::Picture;
use super::making::Asked;
use super::teaching;
use crate::block::{Block, SMALL};
use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::Needs;
use crate::engines::Engines;
use crate::exercise::Exercise;
use crate::order::Order;
use crate::refusal::Refusal;
use crate::set::Set;
use hamle_coach::sudoku::{NotesDrill, Voice};
use hamle_coach::{Ordinal, Words, say};
use hamle_sudoku::{Cell, Grid, Position, Size, Wish};

struct NotesTask {
    position: Position,
    drill: NotesDrill,
    voice: Voice,
    words: Words,
}

impl Order {
    /// Each wish must be for puzzles that need a naked single.
    pub(crate) fn notes_drills(
        &self,
        wishes: &[Vec<Wish>],
        engines: &dyn Engines,
    ) -> Result<Booklet, Refusal> {
        let words = self.words();
        let needs = Needs {
            per_page: 4,
            kinds: 1,
            has_lesson: true,
        };
        let deal = self.deal(needs, None)?;
        let positions = self.new_sudoku(wishes, Asked::Notes, deal, engines)?;
        let task = |position: &Position| -> Option<Box<dyn Exercise>> {
            Some(Box::new(NotesTask {
                drill: NotesDrill::of(position)?,
                position: position.clone(),
                voice: self.voice,
                words,
            }))
        };
        let exercises = positions.iter().map(task).collect::<Option<_>>();
        let content = Content {
            rules: say!(words, "notes-rules"),
            lesson: teaching::lessons(self, &[], Size::Nine),
            exercises: exercises.ok_or_else(|| self.other_set())?,
            most_columns: 2,
            scoring: say!(words, "notes-scoring"),
            marking: say!(words, "notes-marking"),
            answer_width: Some(110.0),
            set: Some(Set::Sudoku(positions)),
            ..Content::default()
        };
        content.lay_out(self, deal, engines)
    }
}

impl NotesTask {
    /// The cells that turn out to have one candidate, with their digits.
    fn singles(&self) -> impl Iterator<Item = (Cell, u8)> {
        let cells = self.drill.cells.iter();
        cells.filter_map(|&(cell, digits)| Some((cell, digits.single()?)))
    }
}

impl Exercise for NotesTask {
    fn identity(&self) -> String {
        self.position.filled().to_string()
    }

    fn caption(&self) -> String {
        String::new()
    }

    fn question(&self, width: f32, height: f32) -> Block {
        let row = [Ordinal::at(self.drill.line.index())];
        let mut picture = Picture::new(self.position.rules(), self.position.filled());
        picture.marked_rows = &row;
        picture.axes = Some(self.voice);
        picture.draw(width.min(height))
    }

    fn mark(&self) -> String {
        self.drill.answers(self.voice).join(", ")
    }

    fn answers(&self, width: f32) -> Vec<Block> {
        vec![Block::of_text(width, &self.mark(), SMALL)]
    }

    fn hard_step(&self) -> Option<String> {
        let placement =
            |(cell, digit)| format!("{}={}", self.voice.cell(cell), Grid::symbol(digit));
        let placements = self.voice.language().list(self.singles().map(placement));
        Some(say!(self.words, "notes-found", placements = placements))
    }

    fn legend(&self) -> Option<String> {
        None
    }

    fn points(&self) -> u64 {
        2 * self.drill.cells.len() as u64
    }

    fn topic(&self) -> String {
        self.voice.technique(hamle_sudoku::Technique::Candidates)
    }

    fn section(&self) -> (usize, String) {
        (0, self.topic())
    }
}
