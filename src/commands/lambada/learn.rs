use crate::commands::dialogue::{Dialogue, Typed};
use crate::failure::{CommandResult, Failure};
use crate::session::Session;
use hamle_coach::lambada::{Lesson, Page, Task};
use hamle_coach::say;
use hamle_lambada::{Cell, Puzzle};
use hamle_ops::lambada::Hint;
use hamle_ops::{Context, Outcome};

pub(super) fn teach(lessons: &[Lesson], session: &Session) -> CommandResult {
    let mut dialogue = Dialogue::open(session)?;
    dialogue.say(
        "rules",
        &format!(
            "{} {}",
            say!(session.words, "lamps-help"),
            say!(session.words, "lines-help")
        ),
    )?;
    for lesson in lessons {
        dialogue.say("title", &format!("\n== {} ==", lesson.title))?;
        for page in &lesson.pages {
            dialogue.say("page", &format!("\n{}", page.text))?;
            let mut practice = Practice {
                page,
                boards: vec![page.puzzle.clone()],
                session,
            };
            if !practice.run(&mut dialogue)? {
                dialogue.finish()?;
                return Ok(Outcome::No);
            }
            dialogue.say("feedback", &page.closing)?;
        }
        dialogue.say("summary", &format!("\n{}", lesson.summary))?;
    }
    dialogue.finish()?;
    Ok(Outcome::Done)
}

struct Practice<'a> {
    page: &'a Page,
    /// The start, and the board after each press.
    boards: Vec<Puzzle>,
    session: &'a Session,
}

impl Practice<'_> {
    fn now(&self) -> &Puzzle {
        self.boards.last().unwrap_or(&self.page.puzzle)
    }

    /// False if the learner leaves first.
    fn run(&mut self, dialogue: &mut Dialogue<'_>) -> Result<bool, Failure> {
        let words = self.session.words;
        loop {
            dialogue.draw(
                "board",
                &self.page.picture(self.now(), self.session.language),
            )?;
            let is_question = matches!(self.page.task, Task::Decide { .. });
            let feedback = match dialogue.prompt(&say!(
                words,
                if is_question {
                    "prompt-solvable"
                } else {
                    "prompt-press"
                }
            ))? {
                Typed::Quit => return Ok(false),
                Typed::Undo if self.boards.len() == 1 => say!(words, "nothing-to-undo"),
                Typed::Undo => {
                    self.boards.pop();
                    continue;
                }
                Typed::Hint => self.hint(),
                Typed::Text(text) => match self.take(&text) {
                    Ok(true) => {
                        dialogue.draw(
                            "board",
                            &self.page.picture(self.now(), self.session.language),
                        )?;
                        return Ok(true);
                    }
                    Ok(false) => continue,
                    Err(reason) => reason,
                },
            };
            dialogue.say("feedback", &feedback)?;
        }
    }

    fn hint(&self) -> String {
        let needs_fewest = matches!(self.page.task, Task::Solve { most: Some(_) });
        let request = Hint {
            by_hand: !needs_fewest,
            ..Hint::default()
        };
        let context = &Context::unlimited(self.session.language);
        request.run_on(self.now(), context).stages.join(" ")
    }

    /// Whether that finishes the page.
    fn take(&mut self, text: &str) -> Result<bool, String> {
        let words = self.session.words;
        let answer = match text {
            "y" | "yes" | "e" | "evet" => Some(true),
            "n" | "no" | "hayır" | "hayir" => Some(false),
            _ => None,
        };
        if let (Task::Decide { is_solvable }, Some(answer)) = (self.page.task, answer) {
            return if answer == is_solvable {
                Ok(true)
            } else {
                Err(say!(words, "think-again"))
            };
        }
        let numbers: Vec<usize> = text
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|part| part.parse().ok())
            .collect();
        let not_a_press = || say!(words, "not-a-press");
        let [x, y] = <[usize; 2]>::try_from(numbers).map_err(|_| not_a_press())?;
        let pressed = self.now().play(Cell { x, y }).map_err(|_| not_a_press())?;
        // The closing words tell what a chase leaves, and a press in the top row would leave something else.
        if self.page.task == Task::Chase && y == pressed.size().height() {
            return Err(say!(words, "not-the-top-row"));
        }
        self.boards.push(pressed);
        match self.page.task {
            Task::Solve { most: Some(most) }
                if self.now().is_solved() && self.boards.len() > most + 1 =>
            {
                self.boards.truncate(1);
                Err(say!(words, "fewer-presses", most = most))
            }
            _ => Ok(self.page.is_reached(self.now())),
        }
    }
}
