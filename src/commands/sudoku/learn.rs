//! Sudoku's lessons and exercises, line by line.

use crate::commands::dialogue::{Dialogue, Next, Typed};
use crate::failure::Failure;
use hamle_coach::say;
use hamle_coach::sudoku::{Depth, Lesson, NotesDrill, Voice, draw_position, find_cell};
use hamle_ops::Context;
use hamle_ops::sudoku::{HintReport, PracticePosition};
use hamle_sudoku::{Cell, Digits, Logic, Position, Search};

pub(in crate::commands) fn teach(
    lesson: &Lesson,
    dialogue: &mut Dialogue<'_>,
) -> Result<Next, Failure> {
    dialogue.title(&lesson.name)?;
    dialogue.say("page", &lesson.lesson)?;
    Next::through(&lesson.pages, |page| {
        dialogue.draw("page", &format!("\n{}", lesson.describe_page(page)))?;
        let typed = dialogue.prompt(&say!(dialogue.session.words, "prompt-next-page"))?;
        Ok(match typed {
            Typed::Quit => Next::Stop,
            _ => Next::GoOn,
        })
    })
}

pub(in crate::commands) fn practise(
    practice: &PracticePosition,
    voice: Voice,
    dialogue: &mut Dialogue<'_>,
) -> Result<Next, Failure> {
    let position = &practice.position;
    let voice = voice.under(position.rules());
    let Some(notes) = &practice.notes else {
        return solve(position, voice, dialogue);
    };
    dialogue.say("page", &format!("\n{}", notes.text))?;
    dialogue.draw("board", &draw_position(position, voice))?;
    write_notes(&notes.drill, voice, dialogue)
}

fn write_notes(
    drill: &NotesDrill,
    voice: Voice,
    dialogue: &mut Dialogue<'_>,
) -> Result<Next, Failure> {
    let words = dialogue.session.words;
    for (&(cell, fitting), answer) in drill.cells.iter().zip(drill.answers(voice)) {
        loop {
            let remark =
                match dialogue.prompt(&say!(words, "prompt-notes", cell = voice.cell(cell)))? {
                    Typed::Quit => return Ok(Next::Stop),
                    Typed::Skip => return Ok(Next::GoOn),
                    Typed::Undo => say!(words, "nothing-to-undo"),
                    Typed::Hint => answer.clone(),
                    Typed::Text(text) => match digits_in(&text) {
                        typed if typed == fitting => break,
                        typed if (typed - fitting).is_empty() => say!(words, "notes-too-few"),
                        _ => say!(words, "notes-too-many"),
                    },
                };
            dialogue.say("feedback", &remark)?;
        }
    }
    dialogue.say("feedback", &say!(words, "exercise-done"))?;
    Ok(Next::GoOn)
}

fn digits_in(text: &str) -> Digits {
    let digits = text.chars().filter_map(|symbol| symbol.to_digit(10));
    digits
        .filter(|&digit| digit > 0)
        .map(|digit| digit as u8)
        .collect()
}

fn solve(start: &Position, voice: Voice, dialogue: &mut Dialogue<'_>) -> Result<Next, Failure> {
    let words = dialogue.session.words;
    let mut attempt = Attempt {
        position: start.clone().without_marks(),
        shows_notes: start.size().cells().any(|cell| start.marks(cell).is_some()),
        entered: Vec::new(),
        hints: 0,
        voice,
    };
    dialogue.say("page", &format!("\n{}", say!(words, "exercise-sudoku")))?;
    dialogue.draw("board", &attempt.picture())?;
    while let Some(example) = attempt.first_empty() {
        let question = say!(words, "prompt-digit", cell = voice.cell(example));
        let changed = match dialogue.prompt(&question)? {
            Typed::Quit => return Ok(Next::Stop),
            Typed::Skip => return Ok(Next::GoOn),
            Typed::Hint => {
                dialogue.say("hint", &attempt.next_hint())?;
                continue;
            }
            Typed::Undo => attempt.undo().ok_or("nothing-to-undo"),
            Typed::Text(text) => attempt.enter(&text),
        };
        match changed {
            Ok(()) => dialogue.draw("board", &attempt.picture())?,
            Err(id) => dialogue.say("feedback", &say!(words, id))?,
        }
    }
    dialogue.say("feedback", &say!(words, "exercise-done"))?;
    Ok(Next::GoOn)
}

struct Attempt {
    position: Position,
    /// The exercise came with its candidates written, so they are kept up to date for the learner.
    shows_notes: bool,
    entered: Vec<Cell>,
    /// How often the learner has asked for a hint since the last entry.
    hints: usize,
    voice: Voice,
}

impl Attempt {
    fn shown(&self) -> Position {
        if self.shows_notes {
            Logic::new(&self.position, Search::new()).position()
        } else {
            self.position.clone()
        }
    }

    fn picture(&self) -> String {
        draw_position(&self.shown(), self.voice)
    }

    fn first_empty(&self) -> Option<Cell> {
        let mut cells = self.position.size().cells();
        cells.find(|&cell| self.position.filled().get(cell).is_none())
    }

    fn undo(&mut self) -> Option<()> {
        self.hints = 0;
        self.position.enter(self.entered.pop()?, 0).ok()
    }

    /// An error is the id of the message that says why the line was not taken.
    fn enter(&mut self, text: &str) -> Result<(), &'static str> {
        let parts = text.split(|symbol: char| !symbol.is_alphanumeric());
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        let entry = match parts[..] {
            [cell, digit] => find_cell(cell).zip(digit.parse::<u8>().ok()),
            _ => None,
        };
        let (cell, digit) = entry
            .filter(|&(_, digit)| digit > 0)
            .ok_or("not-an-entry")?;
        let mut next = self.position.clone();
        next.enter(cell, digit).map_err(|_| "not-an-entry")?;
        if !Logic::new(&next, Search::new()).mistakes().is_empty() {
            return Err("think-again");
        }
        self.position = next;
        self.entered.push(cell);
        self.hints = 0;
        Ok(())
    }

    /// After its last stage a hint starts again.
    fn next_hint(&mut self) -> String {
        let context = &Context::unlimited(self.voice.language());
        let report = HintReport::new(&self.shown(), None, Depth::Result, self.voice, context);
        let stage = report.walk.iter().cycle().nth(self.hints);
        self.hints += 1;
        stage.map_or(report.text.clone(), |stage| stage.text.clone())
    }
}
