//! Reads the records of one input after another, batch by batch.

use crate::input::Input;
use hamle_coach::Notice;
use hamle_formats::sudoku::{Options, Reader, Record};
use hamle_ops::Open;
use std::io::{self, Read};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Counts the bytes read, for the progress bar.
struct Metered<'a> {
    bytes: Box<dyn Read + Send + 'a>,
    count: &'a AtomicU64,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        self.count.fetch_add(length as u64, Relaxed);
        Ok(length)
    }
}

pub(super) struct Source<'a> {
    waiting: std::slice::Iter<'a, Input>,
    current: Option<(&'a Input, Reader<'a>)>,
    options: Options,
    bytes_read: &'a AtomicU64,
}

impl<'a> Source<'a> {
    pub(super) fn new(inputs: &'a [Input], options: Options, bytes_read: &'a AtomicU64) -> Self {
        Self {
            waiting: inputs.iter(),
            current: None,
            options,
            bytes_read,
        }
    }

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
                    (input, self.open(input))
                }
            };
            match reader.and_then(|mut reader| reader.read_batch(batch, most).map(|()| reader)) {
                Err(error) => return Some(Err(input.failure(&error).into())),
                Ok(_) if batch.is_empty() => {}
                Ok(reader) => {
                    self.current = Some((input, reader));
                    return Some(Ok(input));
                }
            }
        }
    }

    fn open(&self, input: &'a Input) -> io::Result<Reader<'a>> {
        let bytes = Metered {
            bytes: input.open()?,
            count: self.bytes_read,
        };
        Reader::new(bytes, self.options.clone())
    }
}
