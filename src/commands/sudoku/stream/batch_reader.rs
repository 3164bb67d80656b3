//! Reads the records of one input after another, batch by batch.

use super::batch::Batch;
use crate::input::Input;
use hamle_coach::Notice;
use hamle_formats::sudoku::{Options, Reader, RowReader};
use hamle_ops::Open;
use std::io::{self, Read};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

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

enum AnyReader<'a> {
    Records(Box<Reader<'a>>),
    Rows(Box<RowReader<'a>>),
}

impl AnyReader<'_> {
    fn read(&mut self, batch: &mut Batch, most: usize) -> io::Result<()> {
        match self {
            Self::Records(reader) => reader.read_batch(&mut batch.records, most),
            Self::Rows(reader) => reader.read_batch(&mut batch.records, &mut batch.rows, most),
        }
    }
}

pub(super) struct BatchReader<'a> {
    waiting: std::slice::Iter<'a, Input>,
    current: Option<(&'a Input, AnyReader<'a>)>,
    options: Options,
    keeps_rows: bool,
    bytes_read: &'a AtomicU64,
    /// The number of batches that have been handed out.
    pub(super) batches: u64,
}

impl<'a> BatchReader<'a> {
    pub(super) fn new(
        inputs: &'a [Input],
        options: Options,
        keeps_rows: bool,
        bytes_read: &'a AtomicU64,
    ) -> Self {
        Self {
            waiting: inputs.iter(),
            current: None,
            options,
            keeps_rows,
            bytes_read,
            batches: 0,
        }
    }

    /// Fills the empty `batch` from one input, and returns that input; `None` at the end.
    pub(super) fn read(
        &mut self,
        batch: &mut Batch,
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
            match reader.and_then(|mut reader| reader.read(batch, most).map(|()| reader)) {
                Err(error) => return Some(Err(input.failure(&error).into())),
                Ok(_) if batch.records.is_empty() && batch.rows.is_empty() => {}
                Ok(reader) => {
                    self.current = Some((input, reader));
                    return Some(Ok(input));
                }
            }
        }
    }

    fn open(&self, input: &'a Input) -> io::Result<AnyReader<'a>> {
        let bytes = Metered {
            bytes: input.open()?,
            count: self.bytes_read,
        };
        let options = self.options.clone();
        Ok(if self.keeps_rows {
            AnyReader::Rows(RowReader::new(bytes, options)?.into())
        } else {
            AnyReader::Records(Reader::new(bytes, options)?.into())
        })
    }
}
