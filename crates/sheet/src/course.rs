//! A unit of the course on paper: its lessons and exercises for the class, and a briefing for the teacher.

use crate::block::{BODY, Block};
use crate::booklet::Booklet;
use crate::engines::Engines;
use crate::order::Order;
use crate::page::Frame;
use crate::refusal::Refusal;
use crate::{LambadaOrder, NimOrder, SudokuOrder, SudokuPuzzles};
use hamle_coach::course::{Exercises, SudokuExercise, Unit};
use hamle_coach::say;
use hamle_sudoku::{Technique, Wish};

impl Order {
    /// The sheets of a unit. The key has its goal, the usual mistake, and each puzzle's hard step.
    pub fn course(&self, unit: &'static Unit, engines: &dyn Engines) -> Result<Booklet, Refusal> {
        let order = Self {
            unit: Some(unit),
            is_fair: true,
            // A teacher may keep one seed all term, and a revision must not repeat an earlier unit.
            stream: crc32fast::hash(unit.id.as_bytes()).into(),
            ..self.clone()
        };
        match unit.exercises {
            Exercises::Sudoku(exercises) => order.sudoku_unit(exercises, engines),
            Exercises::Lambada(drills) => {
                let wanted = LambadaOrder {
                    drills,
                    lesson: true,
                    topics: unit.lessons.to_vec(),
                    ..LambadaOrder::default()
                };
                order.lambada(&wanted, engines)
            }
            Exercises::Nim(kinds) => {
                let wanted = NimOrder {
                    kinds,
                    lesson: true,
                    topics: unit.lessons.to_vec(),
                    ..NimOrder::default()
                };
                order.nim(&wanted.at_place(0), engines)
            }
        }
    }

    fn sudoku_unit(
        &self,
        exercises: &[SudokuExercise],
        engines: &dyn Engines,
    ) -> Result<Booklet, Refusal> {
        let wishes: Vec<Vec<Wish>> = exercises
            .iter()
            .map(|exercise| vec![exercise.wish()])
            .collect();
        if exercises[0].technique() == Some(Technique::Candidates.into()) {
            return self.notes_drills(&wishes, engines);
        }
        let wanted = SudokuOrder {
            puzzles: SudokuPuzzles::New(wishes),
            techniques: Vec::new(),
            lesson: true,
            practice: false,
        };
        self.sudoku(&wanted, engines)
    }

    pub(crate) fn title_of(&self, unit: &Unit) -> String {
        let title = unit.title(self.voice.language());
        say!(
            self.words(),
            "unit-title",
            number = unit.number(),
            title = title
        )
    }

    /// What opens the key of a unit.
    pub(crate) fn briefing(&self, unit: &Unit) -> Block {
        let language = self.voice.language();
        let earlier = unit.builds_on.iter().filter_map(|id| Unit::find(id));
        let earlier: Vec<String> = earlier.map(|unit| self.title_of(unit)).collect();
        let mut block = Block::new(Frame::of(self).width);
        for (heading, text) in [
            ("unit-goal", unit.goal(language)),
            ("unit-builds-on", earlier.join("; ")),
            ("unit-mistake", unit.usual_mistake(language)),
            (
                "unit-hard-steps",
                say!(self.words(), "unit-hard-steps-help"),
            ),
        ] {
            if !text.is_empty() {
                block.paragraph(0.0, &say!(self.words(), heading), BODY.bold());
                block.paragraph(0.0, &text, BODY);
                block.top += 5.0;
            }
        }
        block
    }
}
