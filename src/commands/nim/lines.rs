//! Games and lessons line by line, for pipes, screen readers and plain terminals.

use crate::output::Output;
use crate::session::{Failure, Session};
use crate::{cli::values, commands::Outcome};
use clap::Args;
use hamle_coach::nim::{self, Game, Side};
use hamle_coach::{Language, Status, say, wrapped};
use hamle_nim::Move;
use std::io::{BufRead, Read, stdin};

#[derive(Args)]
pub(crate) struct Learn {
    #[arg(value_name = "LESSON", value_parser = lesson)]
    lessons: Vec<&'static str>,
}

fn lesson(text: &str) -> values::Parsed<&'static str> {
    let mut ids = nim::lessons(Language::English)
        .into_iter()
        .map(|lesson| lesson.id);
    ids.find(|&id| id == text).ok_or("expect-lesson")
}

enum Answer {
    Move(Move),
    Undo,
    Quit,
}

struct Dialogue<'a> {
    output: Output<'a>,
    session: &'a Session,
}

impl Dialogue<'_> {
    const LONGEST_LINE: u64 = 4096;

    fn say(&mut self, kind: &str, text: &str) -> Result<(), Failure> {
        self.output.report(
            &serde_json::json!({ "kind": kind, "text": text.trim() }),
            &wrapped("", text),
        )
    }

    /// `None` at the end of the input.
    fn read_line(&self) -> Result<Option<String>, Failure> {
        let (mut input, mut line) = (stdin().lock(), Vec::new());
        let read = input
            .by_ref()
            .take(Self::LONGEST_LINE)
            .read_until(b'\n', &mut line);
        let read = read.and_then(|length| {
            if line.ends_with(b"\n") {
                Ok(length)
            } else {
                input.skip_until(b'\n')
            }
        });
        read.map_err(|error| self.session.cannot_read("<stdin>", &error))?;
        let text = String::from_utf8_lossy(&line)
            .trim_start_matches('\u{feff}')
            .trim()
            .to_lowercase();
        Ok((!line.is_empty()).then_some(text))
    }

    /// Gives hints and explains unreadable lines until there is something to do.
    fn ask(&mut self, game: &Game) -> Result<Answer, Failure> {
        let (language, mut hints) = (self.session.language, None);
        loop {
            self.say("prompt", &game.prompt(language))?;
            match self.read_line()?.as_deref() {
                None | Some("q" | "quit" | "çık" | "cik") => return Ok(Answer::Quit),
                Some("u" | "undo" | "geri") => return Ok(Answer::Undo),
                Some("h" | "?" | "hint" | "ipucu") => {
                    let hint = hints
                        .get_or_insert_with(|| game.hints(language).into_iter().cycle())
                        .next();
                    self.say("hint", &hint.unwrap_or_default())?;
                }
                Some(text) => match game.read_move(text, language) {
                    Ok(chosen) => return Ok(Answer::Move(chosen)),
                    Err(reason) => self.say("refusal", &reason)?,
                },
            }
        }
    }

    fn show(&mut self, game: &Game, moves: usize) -> Result<(), Failure> {
        let view = game.view(self.session.language);
        let recent = view
            .recent
            .iter()
            .skip(view.recent.len().saturating_sub(moves));
        let review = view
            .review
            .iter()
            .map(|review| format!("\n{}", review.describe()));
        let lines: Vec<String> = recent
            .chain([&view.text])
            .map(|text| wrapped("", text))
            .chain(review)
            .collect();
        let mut record = serde_json::json!(view);
        record["kind"] = "position".into();
        self.output.report(&record, &lines.join("\n"))
    }
}

/// The player, or of two people the first, wins for [`Status::Done`].
pub(super) fn play(mut game: Game, session: &Session) -> Outcome {
    let mut dialogue = Dialogue {
        output: session.open_output()?,
        session,
    };
    dialogue.say(
        "rules",
        &format!(
            "{}\n{}",
            game.view(session.language).rules,
            say!(session.words, "lines-help")
        ),
    )?;
    game.let_bot_move();
    dialogue.show(&game, 1)?;
    while game.to_move().is_some() {
        match dialogue.ask(&game)? {
            Answer::Quit => {
                dialogue.say("unfinished", &say!(session.words, "lines-unfinished"))?;
                break;
            }
            Answer::Undo if game.undo() => dialogue.show(&game, 0)?,
            Answer::Undo => dialogue.say("refusal", &say!(session.words, "nothing-to-undo"))?,
            Answer::Move(chosen) => match game.play(chosen, session.language) {
                Ok(()) => {
                    let moves = 1 + usize::from(game.let_bot_move());
                    dialogue.show(&game, moves)?;
                }
                Err(reason) => dialogue.say("refusal", &reason)?,
            },
        }
    }
    dialogue.output.finish()?;
    Ok(if matches!(game.winner(), Some(Side::You | Side::First)) {
        Status::Done
    } else {
        Status::No
    })
}

impl Learn {
    pub(super) fn run(self, session: &Session) -> Outcome {
        let (language, mut dialogue) = (
            session.language,
            Dialogue {
                output: session.open_output()?,
                session,
            },
        );
        dialogue.say("rules", &say!(session.words, "lines-help"))?;
        for lesson in nim::lessons(language) {
            if !self.lessons.is_empty() && !self.lessons.contains(&lesson.id) {
                continue;
            }
            dialogue.say("title", &format!("\n== {} ==", lesson.title))?;
            for page in &lesson.pages {
                let view = page.game.view(language);
                dialogue.say(
                    "page",
                    &format!("\n{}\n{} {}", page.text, view.rules, view.text),
                )?;
                loop {
                    let feedback = match dialogue.ask(&page.game)? {
                        Answer::Quit => return dialogue.output.finish().map(|()| Status::No),
                        Answer::Undo => Err(say!(session.words, "nothing-to-undo")),
                        Answer::Move(chosen) => page.game.judge(chosen, language),
                    };
                    dialogue.say(
                        "feedback",
                        feedback
                            .as_ref()
                            .map_or_else(|reason| reason, |own| &own.text),
                    )?;
                    if feedback.is_ok_and(|feedback| feedback.is_right) {
                        break;
                    }
                }
            }
            dialogue.say("summary", &format!("\n{}", lesson.summary))?;
        }
        dialogue.output.finish().map(|()| Status::Done)
    }
}
