//! Where results go. A file is replaced whole or not at all, and never at a loss: not by a result
//! that was cut short, and not by one that lacks part of the input that the file was.

use crate::console::Console;
use crate::deadline;
use crate::failure::{Failure, cannot_write, write_failure};
use crate::input::Inputs;
use crate::place::{Place, Placed};
use crate::replacement::Partial;
use crate::sink::Sink;
use hamle_coach::{Notice, Words, say};
use hamle_ops::Outcome;
use same_file::Handle;
use serde::Serialize;
use std::io::{self, BufWriter, Write};
use std::path::Path;

const BLOCK: usize = 128 << 10;

/// Dropping it without finishing leaves an existing file as it was.
pub(crate) struct Output<'a> {
    sink: BufWriter<Sink>,
    name: String,
    is_empty: bool,
    /// The result holds everything that the file held as an input.
    holds_input: bool,
    /// The place of the record that is being answered, which its JSON gets.
    pub(crate) place: Option<Place>,
    inputs: &'a Inputs,
    console: &'a Console,
    words: Words,
}

impl<'a> Output<'a> {
    pub(crate) fn open(
        path: Option<&Path>,
        inputs: &'a Inputs,
        console: &'a Console,
        words: Words,
    ) -> Result<Self, Failure> {
        let name = path.map_or_else(|| "<stdout>".to_owned(), |path| path.display().to_string());
        let sink = path
            .map_or_else(|| Ok(Sink::standard()), Sink::file)
            .map_err(|error| cannot_write(&name, &error, words))?;
        Ok(Self {
            sink: BufWriter::with_capacity(BLOCK, sink),
            name,
            is_empty: true,
            holds_input: false,
            place: None,
            inputs,
            console,
            words,
        })
    }

    /// Whether it would replace one of the command's inputs, or be added to the end of one.
    pub(crate) fn is_input(&self) -> bool {
        let file = match self.sink.get_ref() {
            Sink::Replacement(replacement) => Handle::from_path(&replacement.path),
            Sink::Redirected(file) if file.metadata().is_ok_and(|data| data.len() > 0) => {
                Handle::stdout()
            }
            _ => return false,
        };
        file.is_ok_and(|file| self.inputs.include(&file))
    }

    /// Says whether the result holds everything that the file did, and so may replace it as an input.
    pub(crate) fn set_holds_input(&mut self, holds_input: bool) {
        self.holds_input = holds_input && matches!(self.sink.get_ref(), Sink::Replacement(_));
    }

    /// Fails if an input would be lost. Finishing checks this too; asking first saves the work.
    pub(crate) fn refuse_if_input_is_lost(&self) -> Result<(), Failure> {
        if self.holds_input || !self.is_input() {
            return Ok(());
        }
        let text = say!(self.words, "input-kept", file = &*self.name);
        Err(Notice::error(text, self.words.language()).into())
    }

    /// What has been written by the time that the deadline ends the program is saved as a partial
    /// result, for as long as the guard is held.
    pub(crate) fn save_at_deadline(&self) -> Option<deadline::SaveGuard> {
        let Sink::Replacement(replacement) = self.sink.get_ref() else {
            return None;
        };
        let partial = replacement.partial().ok()?;
        let (name, words) = (self.name.clone(), self.words);
        Some(deadline::save_before_exit(move || {
            (!partial.is_empty())
                .then(|| save(partial, &name, words).unwrap_or_else(|failure| *failure))
        }))
    }

    /// Whether a person is reading, so that drawings are welcome.
    pub(crate) fn is_terminal(&self) -> bool {
        matches!(self.sink.get_ref(), Sink::Terminal(_))
    }

    pub(crate) fn is_file(&self) -> bool {
        matches!(
            self.sink.get_ref(),
            Sink::Replacement(_) | Sink::Redirected(_)
        )
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.is_empty
    }

    /// Runs `write` and passes on what it wrote at once.
    pub(crate) fn write(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Sink>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.is_empty = false;
        let write = |sink: &mut BufWriter<Sink>| write(sink).and_then(|()| sink.flush());
        let sink = &mut self.sink;
        let result = match sink.get_ref() {
            Sink::Replacement(_) => write(sink),
            Sink::Terminal(_) => self
                .console
                .progress
                .suspend(|| deadline::uninterrupted(|| write(sink))),
            _ => deadline::uninterrupted(|| write(sink)),
        };
        if let Sink::Replacement(replacement) = self.sink.get_ref() {
            replacement.end_answer();
        }
        result.map_err(|error| cannot_write(&self.name, &error, self.words))
    }

    /// Writes bytes that are already gathered, without copying them.
    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.write(|sink| sink.flush().and_then(|()| sink.get_mut().write_all(bytes)))
    }

    /// Passes on whatever `bytes_in_blocks` has held back.
    pub(crate) fn flush(&mut self) -> Result<(), Failure> {
        self.bytes(&[])
    }

    /// Like `bytes`, but a file may get the last of them with the next write. Whole, aligned blocks
    /// cost the system half as much.
    pub(crate) fn bytes_in_blocks(&mut self, mut bytes: &[u8]) -> Result<(), Failure> {
        if !self.is_file() {
            return self.bytes(bytes);
        }
        while !bytes.is_empty() {
            let (part, rest) = bytes.split_at(bytes.len().min(BLOCK - self.sink.buffer().len()));
            if self.sink.buffer().len() + part.len() == BLOCK {
                self.write(|sink| sink.write_all(part))?;
            } else {
                let kept = self.sink.write_all(part);
                kept.map_err(|error| cannot_write(&self.name, &error, self.words))?;
            }
            bytes = rest;
            self.is_empty = false;
        }
        Ok(())
    }

    pub(crate) fn line(&mut self, text: &str) -> Result<(), Failure> {
        self.write(|sink| writeln!(sink, "{text}"))
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        match &self.place.take() {
            Some(place) => self.write(|sink| {
                write_json(
                    &Placed {
                        report: value,
                        place,
                    },
                    sink,
                )
            }),
            None => self.write(|sink| write_json(value, sink)),
        }
    }

    /// Ends a whole result.
    pub(crate) fn finish(self) -> Result<(), Failure> {
        self.refuse_if_input_is_lost()?;
        match self.sink.into_parts().0 {
            Sink::Replacement(replacement) => replacement
                .commit()
                .map_err(|error| cannot_write(&self.name, &error, self.words)),
            _ => Ok(()),
        }
    }

    /// Ends a result that was cut short. An earlier file stays, and this one is saved beside it.
    pub(crate) fn finish_partial(self) -> Result<(), Failure> {
        let replacement = match self.sink.get_ref() {
            Sink::Replacement(replacement) if replacement.has_earlier_contents() => replacement,
            _ => return self.finish(),
        };
        deadline::cancel();
        let partial = replacement
            .partial()
            .map_err(|error| cannot_write(&self.name, &error, self.words))?;
        self.console
            .notice(&save(partial, &self.name, self.words).map_err(|failure| *failure)?);
        Ok(())
    }

    /// Ends a result, which is partial if a limit ran out or an input could not be read.
    pub(crate) fn finish_with(self, outcome: Outcome) -> Result<Outcome, Failure> {
        if outcome == Outcome::Unproven || self.inputs.has_any_failed() {
            self.finish_partial()?;
        } else {
            self.finish()?;
        }
        Ok(outcome)
    }
}

/// Gives the warning that names the partial file, or the error that says why there is none.
fn save(partial: Partial, name: &str, words: Words) -> Result<Notice, Box<Notice>> {
    let error = |text| Notice::error(text, words.language());
    let saved = partial
        .save()
        .map_err(|cause| error(write_failure(name, &cause, words)))?;
    let text = say!(
        words,
        "partial-saved",
        file = name,
        partial = saved.display().to_string()
    );
    Ok(error(text).as_warning())
}

/// One line of JSON.
pub(crate) fn write_json(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
