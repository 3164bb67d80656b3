//! The puzzles that a Sudoku command is given, batch by batch.

use crate::{cli::values, input::Input, session::Session};
use clap::Args;
use hamle_coach::Notice;
use hamle_formats::sudoku::{Options, Reader, Record};
use hamle_sudoku::Size;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Args, Default)]
pub(crate) struct Puzzles {
    #[arg(value_name = "FILE|PUZZLE")]
    inputs: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<Size>,
    #[arg(long, value_name = "N", value_parser = values::positive::<NonZeroUsize>)]
    pick: Option<NonZeroUsize>,
    #[arg(long)]
    with_solutions: bool,
    #[arg(long)]
    classic: bool,
    #[arg(long)]
    hex: bool,
}

pub(super) fn size(text: &str) -> values::Parsed<Size> {
    let side = text
        .split_once(['x', '×'])
        .filter(|(a, b)| a == b)
        .map_or(text, |(side, _)| side);
    side.parse()
        .ok()
        .and_then(Size::with_side)
        .ok_or("expect-sudoku-size")
}

impl Puzzles {
    pub(super) fn options(&self) -> Options {
        let mut options = Options::default();
        (options.size, options.pick) = (self.size, self.pick.map(NonZeroUsize::get));
        (options.with_solutions, options.classic, options.hex) =
            (self.with_solutions, self.classic, self.hex);
        options
    }

    /// Neighbouring puzzles become the lines of one text, so a grid may be given row by row.
    pub(super) fn inputs(&self) -> Vec<Input> {
        let mut inputs = Vec::new();
        for argument in &self.inputs {
            match (
                argument
                    .to_str()
                    .filter(|text| is_puzzle(text) && !argument.exists()),
                inputs.last_mut(),
            ) {
                (Some(text), Some(Input::Argument(before))) => *before += &format!("\n{text}"),
                (Some(text), _) => inputs.push(Input::Argument(text.to_owned())),
                (None, _) => inputs.push(Input::from_path(argument)),
            }
        }
        if inputs.is_empty() {
            vec![Input::Standard]
        } else {
            inputs
        }
    }
}

#[cfg(any(feature = "terminal", feature = "sheet"))]
impl Puzzles {
    pub(crate) fn named(inputs: Vec<PathBuf>) -> Self {
        Self {
            inputs,
            ..Self::default()
        }
    }

    /// At least one puzzle and at most `most`, each with its input's name, for commands that need them all to be sound.
    pub(crate) fn read_some(
        &self,
        most: usize,
        session: &Session,
    ) -> Result<Vec<(String, hamle_formats::sudoku::Puzzle)>, Box<Notice>> {
        let mut puzzles = Vec::new();
        for input in self.inputs() {
            let cannot_read = |error| session.cannot_read(&input.name(), &error);
            let notice = |problem: &_| Notice::of(problem, &input.name(), session.language);
            let mut reader = input
                .open(session)
                .and_then(|bytes| Reader::new(bytes, self.options()))
                .map_err(cannot_read)?;
            while let Some(record) = (puzzles.len() < most).then(|| reader.next()).flatten() {
                match record.map_err(cannot_read)? {
                    Record::Puzzle(puzzle) => puzzles.push((input.name(), puzzle)),
                    Record::Invalid(problem) => return Err(notice(&problem).into()),
                    Record::Warning(problem) => {
                        session.console.notice(&notice(&problem).as_warning())
                    }
                }
            }
        }
        Ok(puzzles)
    }
}

/// Tells a puzzle from the name of a missing file.
fn is_puzzle(text: &str) -> bool {
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    let has_ending = ending.len() >= 2 && ending.bytes().all(|byte| byte.is_ascii_lowercase());
    let cells = text
        .chars()
        .filter(|&c| c.is_ascii_digit() || ".…-_*xX ,|\n".contains(c) || matches!(c, 'A'..='G'))
        .count();
    let is_coded = text.len() > 12 && text.contains([':', '[']) && !text.contains(['/', '\\']);
    !has_ending && text.len() >= 3 && (4 * cells >= 3 * text.chars().count() || is_coded)
}

/// How much has been read, for the progress bar.
#[derive(Default)]
pub(super) struct Odometer {
    bytes: AtomicU64,
}

impl Odometer {
    pub(super) fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }
}

struct Metered<'a>(Box<dyn Read + Send + 'a>, &'a Odometer);

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0
            .read(buffer)
            .inspect(|&length| _ = self.1.bytes.fetch_add(length as u64, Relaxed))
    }
}

pub(super) struct Source<'a> {
    pub(super) waiting: std::slice::Iter<'a, Input>,
    pub(super) current: Option<(&'a Input, Reader<'a>)>,
    pub(super) options: Options,
    pub(super) odometer: &'a Odometer,
    pub(super) session: &'a Session,
}

impl<'a> Source<'a> {
    /// Fills the empty `batch` from one input, and returns that input; `None` at the end.
    pub(super) fn read(
        &mut self,
        batch: &mut Vec<Record>,
        most: usize,
    ) -> Option<Result<&'a Input, Box<Notice>>> {
        loop {
            let (input, reader) = match self.current.take() {
                Some((input, reader)) => (input, Ok(reader)),
                None => {
                    let input = self.waiting.next()?;
                    (
                        input,
                        input.open(self.session).and_then(|bytes| {
                            Reader::new(Metered(bytes, self.odometer), self.options.clone())
                        }),
                    )
                }
            };
            match reader.and_then(|mut reader| reader.read_batch(batch, most).map(|()| reader)) {
                Err(error) => {
                    return Some(Err(self.session.cannot_read(&input.name(), &error).into()));
                }
                Ok(_) if batch.is_empty() => {}
                Ok(reader) => {
                    self.current = Some((input, reader));
                    return Some(Ok(input));
                }
            }
        }
    }
}
