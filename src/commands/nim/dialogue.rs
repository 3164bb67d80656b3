//! Nim line by line, for pipes, screen readers and plain terminals.

use crate::failure::{Failure, cannot_read};
use crate::{output::Output, session::Session};
use hamle_coach::nim::Game;
use hamle_coach::wrapped;
use hamle_nim::Move;
use serde_json::json;
use std::io::{self, BufRead, Read, stdin};

pub(super) enum Answer {
    Move(Move),
    Undo,
    Quit,
}

pub(super) struct Dialogue<'a> {
    output: Output<'a>,
    session: &'a Session,
}

impl<'a> Dialogue<'a> {
    pub(super) fn open(session: &'a Session) -> Result<Self, Failure> {
        Ok(Self {
            output: session.open_output()?,
            session,
        })
    }

    pub(super) fn say(&mut self, kind: &str, text: &str) -> Result<(), Failure> {
        let record = json!({ "kind": kind, "text": text.trim() });
        self.session
            .write_report(&mut self.output, &record, &wrapped("", text))
    }

    /// Gives hints and explains unreadable lines until there is something to do.
    pub(super) fn ask(&mut self, game: &Game) -> Result<Answer, Failure> {
        let language = self.session.language;
        let mut hints = None;
        loop {
            self.say("prompt", &game.prompt(language))?;
            let line =
                read_line().map_err(|error| cannot_read("<stdin>", &error, self.session.words))?;
            match line.as_deref() {
                None | Some("q" | "quit" | "çık" | "cik") => return Ok(Answer::Quit),
                Some("u" | "undo" | "geri") => return Ok(Answer::Undo),
                Some("h" | "?" | "hint" | "ipucu") => {
                    let hints =
                        hints.get_or_insert_with(|| game.hints(language).into_iter().cycle());
                    self.say("hint", &hints.next().unwrap_or_default())?;
                }
                Some(text) => match game.read_move(text, language) {
                    Ok(chosen) => return Ok(Answer::Move(chosen)),
                    Err(reason) => self.say("refusal", &reason)?,
                },
            }
        }
    }

    /// The position, after this many of the last moves.
    pub(super) fn show(&mut self, game: &Game, moves: usize) -> Result<(), Failure> {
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
        let mut record = json!(view);
        record["kind"] = "position".into();
        self.session
            .write_report(&mut self.output, &record, &lines.join("\n"))
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        self.output.finish()
    }
}

/// `None` at the end of the input.
fn read_line() -> io::Result<Option<String>> {
    const LONGEST_LINE: u64 = 4096;
    let mut input = stdin().lock();
    let mut line = Vec::new();
    input
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)?;
    if !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&line)
        .trim_start_matches('\u{feff}')
        .trim()
        .to_lowercase();
    Ok((!line.is_empty()).then_some(text))
}
