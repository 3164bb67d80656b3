//! Lambada's lessons and exercises, line by line.

use crate::commands::dialogue::{Dialogue, Next, Typed};
use crate::failure::Failure;
use crate::session::Session;
use hamle_coach::lambada::{Lesson, Page, Task, crosses_picture, text_picture};
use hamle_coach::say;
use hamle_lambada::{Board, Cell, Puzzle};
use hamle_ops::Context;
use hamle_ops::lambada::Hint;

/// The width of a plain terminal.
const WIDTH: usize = 80;

pub(in crate::commands) fn teach(
    lessons: &[Lesson],
    dialogue: &mut Dialogue<'_>,
) -> Result<Next, Failure> {
    dialogue.say("rules", &say!(dialogue.session.words, "lamps-help"))?;
    Next::through(lessons, |lesson| {
        dialogue.lesson(&lesson.title, &lesson.pages, &lesson.summary, practise)
    })
}

pub(in crate::commands) fn practise(
    page: &Page,
    dialogue: &mut Dialogue<'_>,
) -> Result<Next, Failure> {
    let session = dialogue.session;
    let words = session.words;
    let mut attempt = Attempt {
        page,
        presses: Vec::new(),
        hints: 0,
        session,
    };
    let question = match page.task {
        Task::Decide { .. } => "prompt-solvable",
        _ => "prompt-press",
    };
    dialogue.say("page", &format!("\n{}", page.text))?;
    loop {
        dialogue.draw("board", &attempt.picture())?;
        let verdict = match dialogue.prompt(&say!(words, question))? {
            Typed::Quit => return Ok(Next::Stop),
            Typed::Skip => return Ok(Next::GoOn),
            Typed::Undo => attempt.undo(),
            Typed::Hint => Verdict::Remark(attempt.next_hint()),
            Typed::Text(text) => attempt.take(&text),
        };
        match verdict {
            Verdict::Open => {}
            Verdict::Remark(text) => dialogue.say("feedback", &text)?,
            Verdict::Done => break,
        }
    }
    dialogue.draw("board", &attempt.picture())?;
    dialogue.say("feedback", &page.closing)?;
    Ok(Next::GoOn)
}

/// What a line that was typed leads to.
enum Verdict {
    Open,
    Remark(String),
    Done,
}

struct Attempt<'a> {
    page: &'a Page,
    presses: Vec<Cell>,
    /// How often the learner has asked for a hint since the last press.
    hints: usize,
    session: &'a Session,
}

impl Attempt<'_> {
    fn now(&self) -> Puzzle {
        let pressed = |now: Puzzle, &cell| now.play(cell).unwrap_or(now);
        self.presses.iter().fold(self.page.puzzle.clone(), pressed)
    }

    fn crosses(&self) -> Board {
        let mut crosses = self.page.made.clone();
        for &cell in &self.presses {
            _ = crosses.toggle(cell);
        }
        crosses
    }

    fn picture(&self) -> String {
        let now = self.now();
        let language = self.session.language;
        let board = if self.page.shows_crosses() {
            crosses_picture(now.lit(), &self.crosses(), language)
        } else {
            text_picture(now.lit(), Some(&self.page.marked))
        };
        let aids = self.page.aids.describe(now.size(), WIDTH, language);
        [vec![board], aids].concat().join("\n\n")
    }

    fn undo(&mut self) -> Verdict {
        self.hints = 0;
        match self.presses.pop() {
            Some(_) => Verdict::Open,
            None => Verdict::Remark(say!(self.session.words, "nothing-to-undo")),
        }
    }

    fn next_hint(&mut self) -> String {
        let request = Hint {
            by_hand: !matches!(self.page.task, Task::Solve { most: Some(_) }),
            made: self
                .crosses()
                .cells()
                .map(|cell| [cell.x, cell.y])
                .collect(),
            ..Hint::default()
        };
        let context = &Context::unlimited(self.session.language);
        let stages = request.run_on(&self.now(), context).stages;
        self.hints += 1;
        stages[..self.hints.min(stages.len())].join(" ")
    }

    fn take(&mut self, text: &str) -> Verdict {
        let remark = |id| Verdict::Remark(say!(self.session.words, id));
        let answer = match text {
            "y" | "yes" | "e" | "evet" => Some(true),
            "n" | "no" | "hayır" | "hayir" => Some(false),
            _ => None,
        };
        if let (Task::Decide { is_solvable }, Some(answer)) = (self.page.task, answer) {
            return if answer == is_solvable {
                Verdict::Done
            } else {
                remark("think-again")
            };
        }
        let numbers = text.split(|c: char| !c.is_ascii_digit());
        let numbers: Vec<usize> = numbers.filter_map(|part| part.parse().ok()).collect();
        let cell = match numbers[..] {
            [x, y] if self.page.puzzle.play(Cell { x, y }).is_ok() => Cell { x, y },
            _ => return remark("not-a-press"),
        };
        // The closing words tell what a chase leaves, and a press in the top row would leave something else.
        if self.page.task == Task::Chase && self.is_in_top_row(cell) {
            return remark("not-the-top-row");
        }
        self.presses.push(cell);
        self.hints = 0;
        self.judge()
    }

    fn is_in_top_row(&self, cell: Cell) -> bool {
        cell.y == self.page.puzzle.size().height()
    }

    fn judge(&mut self) -> Verdict {
        let words = self.session.words;
        let now = self.now();
        let is_chased = now.lit().cells().all(|cell| cell.y == 1);
        let has_used_table = !self.page.aids.table.is_empty()
            && self.presses.iter().any(|&cell| self.is_in_top_row(cell));
        let count = self.crosses().count();
        match self.page.task {
            Task::Decide { .. } => Verdict::Open,
            Task::Chase if is_chased => Verdict::Done,
            Task::Solve { most: Some(most) } if now.is_solved() && self.presses.len() > most => {
                self.presses.clear();
                Verdict::Remark(say!(words, "fewer-presses", most = most))
            }
            Task::Shorten { most } if now.is_solved() && count > most => {
                Verdict::Remark(say!(words, "fewer-crosses", count = count, most = most))
            }
            _ if now.is_solved() => Verdict::Done,
            _ if is_chased && has_used_table => Verdict::Remark(say!(words, "wrong-top-row")),
            _ => Verdict::Open,
        }
    }
}
