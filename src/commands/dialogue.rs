//! Lessons and games line by line, for pipes, screen readers and plain terminals.

use crate::failure::{CommandResult, Failure, cannot_read};
use crate::output::Output;
use crate::session::Session;
use hamle_coach::{say, wrapped};
use hamle_ops::Outcome;
use serde_json::{Value, json};
use std::io::{self, BufRead, Read, stdin};

pub(super) enum Typed {
    /// Trimmed, and in small letters.
    Text(String),
    Hint,
    Undo,
    Skip,
    Quit,
}

/// What a learner wants when a page is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    GoOn,
    Stop,
}

impl Next {
    /// Teaches one thing after another, until the learner stops.
    pub(super) fn through<T>(
        things: impl IntoIterator<Item = T>,
        mut teach: impl FnMut(T) -> Result<Self, Failure>,
    ) -> Result<Self, Failure> {
        for thing in things {
            if teach(thing)? == Self::Stop {
                return Ok(Self::Stop);
            }
        }
        Ok(Self::GoOn)
    }
}

pub(super) struct Dialogue<'a> {
    output: Output<'a>,
    pub(super) session: &'a Session,
}

impl<'a> Dialogue<'a> {
    pub(super) fn open(session: &'a Session) -> Result<Self, Failure> {
        Ok(Self {
            output: session.open_output()?,
            session,
        })
    }

    /// Holds a whole dialogue of lessons. The outcome says whether the learner stayed to its end.
    pub(super) fn teach(
        session: &'a Session,
        lessons: impl FnOnce(&mut Self) -> Result<Next, Failure>,
    ) -> CommandResult {
        let mut dialogue = Self::open(session)?;
        dialogue.say("rules", &say!(session.words, "lesson-help"))?;
        let next = lessons(&mut dialogue)?;
        dialogue.finish()?;
        Ok(match next {
            Next::GoOn => Outcome::Done,
            Next::Stop => Outcome::No,
        })
    }

    /// Teaches a lesson's pages. Only a learner who stays to their end gets the summary.
    pub(super) fn lesson<P>(
        &mut self,
        title: &str,
        pages: &[P],
        summary: &str,
        practise: fn(&P, &mut Self) -> Result<Next, Failure>,
    ) -> Result<Next, Failure> {
        self.title(title)?;
        let next = Next::through(pages, |page| practise(page, self))?;
        if next == Next::GoOn {
            self.say("summary", &format!("\n{summary}"))?;
        }
        Ok(next)
    }

    pub(super) fn title(&mut self, title: &str) -> Result<(), Failure> {
        self.say("title", &format!("\n== {title} =="))
    }

    pub(super) fn write(&mut self, record: &Value, text: &str) -> Result<(), Failure> {
        self.session.write_report(&mut self.output, record, text)
    }

    pub(super) fn say(&mut self, kind: &str, text: &str) -> Result<(), Failure> {
        self.write(
            &json!({ "kind": kind, "text": text.trim() }),
            &wrapped("", text),
        )
    }

    /// The same for text whose lines must stay as they are.
    pub(super) fn draw(&mut self, kind: &str, picture: &str) -> Result<(), Failure> {
        self.write(&json!({ "kind": kind, "text": picture }), picture)
    }

    pub(super) fn prompt(&mut self, question: &str) -> Result<Typed, Failure> {
        self.say("prompt", question)?;
        let line =
            read_line().map_err(|error| cannot_read("<stdin>", &error, self.session.words))?;
        Ok(match line.as_deref() {
            None | Some("q" | "quit" | "çık" | "cik") => Typed::Quit,
            Some("u" | "undo" | "geri") => Typed::Undo,
            Some("s" | "skip" | "geç" | "gec" | "atla") => Typed::Skip,
            Some("h" | "?" | "hint" | "ipucu") => Typed::Hint,
            Some(text) => Typed::Text(text.to_owned()),
        })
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
