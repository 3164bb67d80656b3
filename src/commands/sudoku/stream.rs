//! Runs a command over a stream of puzzles: on all threads, in input order, in bounded memory.
//!
//! Each thread reads a batch, works on it and hands in the text. Whoever hands in the batch that
//! is next in line writes it, so no thread waits for a slower one until the window is full.

use super::files::inputs_of;
use super::source::Source;
use crate::failure::{Failure, Outcome};
use crate::{endings::TABLES, input::Input, output::Output, session::Session};
use hamle_batch::{Batch, Chunk, Setting, Work};
use hamle_coach::{Notice, Status, say};
use hamle_formats::sudoku::Options;
use hamle_ops::{Open, sudoku};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

pub(super) struct Plan<'a> {
    arguments: &'a [PathBuf],
    work: &'a Work<'a>,
    pub(super) options: Options,
    /// Those of the files that it writes, besides plain text.
    pub(super) endings: &'a [&'a str],
    /// False for work that must see the puzzles one after another.
    pub(super) is_parallel: bool,
    /// What stands in the output for a record that cannot be read.
    pub(super) placeholder: &'static str,
    /// Tells whether the result will hold everything that this file does.
    pub(super) holds_all_of: &'a (dyn Fn(&Input) -> bool + Sync),
    /// The keys of the report that are added to the input's own rows, if those are kept.
    columns: &'a [&'a str],
}

impl<'a> Plan<'a> {
    pub(super) fn new(
        arguments: &'a [PathBuf],
        input: &'a sudoku::Input,
        work: &'a Work<'a>,
    ) -> Self {
        Self {
            arguments,
            work,
            options: input.options(),
            endings: &[],
            is_parallel: true,
            placeholder: "invalid\n",
            holds_all_of: &|_| false,
            columns: &[],
        }
    }

    pub(super) fn keeping(mut self, keeps_rows: bool, columns: &'a [&'a str]) -> Self {
        if keeps_rows {
            self.columns = columns;
            self.endings = &TABLES;
            self.holds_all_of = &|_| true;
        }
        self
    }

    /// For answers of one value a line, which any table may hold.
    pub(super) fn in_one_column(mut self) -> Self {
        self.endings = &TABLES;
        self
    }

    pub(super) fn run(&self, session: &Session) -> Outcome {
        self.run_and_end(session, |_| Ok(()))
    }

    /// Writes the answers, and then `ending`. If no puzzle could be read, a file stays as it was.
    pub(super) fn run_and_end(
        &self,
        session: &Session,
        ending: impl FnOnce(&mut Output<'_>) -> Result<(), Failure>,
    ) -> Outcome {
        let mut inputs = inputs_of(self.arguments, session);
        if inputs.is_empty() {
            inputs.push(session.inputs.standard());
        }
        let keeps_rows = !self.columns.is_empty();
        if keeps_rows && inputs.len() > 1 {
            return Err(session.refusal("keep-one-file"));
        }
        let mut output = session.open_output_for(self.endings)?;
        if let Some(path) = session.output.as_deref().filter(|_| output.is_input()) {
            output.set_holds_input((self.holds_all_of)(&session.inputs.file(path)));
        }
        output.spare_inputs()?;
        let rescue = output.save_at_deadline();
        let length: Option<u64> = inputs.iter().map(Input::length).sum();
        // Starting a thread takes longer than most puzzles.
        let is_one_puzzle = matches!(&inputs[..], [input] if input.is_shorter_than(2 * 81));
        let bytes_read = &AtomicU64::new(0);
        let stream = Stream {
            source: Mutex::new((
                Source::new(&inputs, self.options.clone(), keeps_rows, bytes_read),
                0,
            )),
            sink: Mutex::new(Sink::new(output)),
            written: Condvar::new(),
            plan: self,
            threads: if self.is_parallel && !is_one_puzzle {
                session.allowance.threads()
            } else {
                1
            },
            writes_blocks: length.is_some() && !session.allowance.is_timed(),
            bytes_read,
            session,
        };
        if inputs.iter().any(Input::is_keyboard) {
            stream.work();
        } else {
            let label = || say!(session.words, "progress-puzzles", count = 0u64);
            session
                .console
                .progress
                .during(length, label, || stream.work_on_all_threads());
        }

        let Sink {
            mut output,
            status,
            puzzles,
            failure,
            has_refusals,
            ..
        } = stream
            .sink
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        failure.map_or_else(|| output.bytes(&[]), Err)?;
        drop(rescue);
        if status == Status::Unproven && session.allowance.is_over() {
            session.warn(say!(session.words, "time-ran-out", count = puzzles));
        }
        ending(&mut output)?;
        if puzzles == 0 && status == Status::Invalid {
            return Ok(status);
        }
        if session.inputs.has_any_failed() {
            return output.finish_partial().map(|()| status);
        }
        if has_refusals {
            output.set_holds_input(false);
        }
        output.finish_with(status)
    }
}

struct Sink<'a> {
    output: Output<'a>,
    /// The number of the batch to write next, and the later ones that are ready.
    next: u64,
    waiting: BTreeMap<u64, Chunk>,
    status: Status,
    puzzles: u64,
    failure: Option<Failure>,
    /// Some record could not be read or answered.
    has_refusals: bool,
    /// A batch was cut short, so no later one may be written.
    is_cut: bool,
    is_stopped: bool,
}

impl<'a> Sink<'a> {
    fn new(output: Output<'a>) -> Self {
        Self {
            output,
            next: 0,
            waiting: BTreeMap::new(),
            status: Status::Done,
            puzzles: 0,
            failure: None,
            has_refusals: false,
            is_cut: false,
            is_stopped: false,
        }
    }
}

struct Stream<'a> {
    /// With the number of batches read.
    source: Mutex<(Source<'a>, u64)>,
    sink: Mutex<Sink<'a>>,
    written: Condvar,
    plan: &'a Plan<'a>,
    threads: usize,
    /// Output may wait for a whole block: the inputs are files, so reading never waits for anyone,
    /// and no deadline will end the program in the middle of a line.
    writes_blocks: bool,
    bytes_read: &'a AtomicU64,
    session: &'a Session,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Lets the other threads end if one panics, instead of waiting for its batch.
struct StopOnPanic<'s, 'a>(&'s Stream<'a>);

impl Drop for StopOnPanic<'_, '_> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.sink).is_stopped = true;
            self.0.written.notify_all();
        }
    }
}

impl Stream<'_> {
    /// Batches grow and shrink to take about this long, whatever the puzzles' difficulty.
    const BATCH_TIME: Duration = Duration::from_millis(4);
    const LARGEST_BATCH: usize = 800;

    fn work_on_all_threads(&self) {
        thread::scope(|scope| {
            for _ in 1..self.threads {
                // With fewer threads the work still gets done.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.work());
            }
            self.work();
        });
    }

    fn work(&self) {
        let _guard = StopOnPanic(self);
        let largest = Self::LARGEST_BATCH.min(16 * Self::LARGEST_BATCH / self.threads);
        let is_alone = self.threads == 1 && self.plan.is_parallel;
        let mut most = if is_alone { largest / 16 } else { 1 };
        let mut batch = Batch::default();
        let mut spare = Vec::new();
        while let Some((number, input)) = self.read(&mut batch, most) {
            let start = Instant::now();
            let mut chunk = Chunk {
                text: spare,
                ..Chunk::default()
            };
            self.answer(&mut batch, number, input, &mut chunk);
            let time = start.elapsed();
            chunk.is_quick = time < Self::BATCH_TIME;
            if chunk.is_quick {
                most = (4 * most).min(largest);
            } else if time > 16 * Self::BATCH_TIME {
                most = most.div_ceil(2);
            }
            spare = self.hand_in(number, chunk);
        }
    }

    fn answer(
        &self,
        batch: &mut Batch,
        number: u64,
        input: Result<&Input, Box<Notice>>,
        chunk: &mut Chunk,
    ) {
        if self.session.json && batch.rows.first().is_some_and(|row| !row.is_json()) {
            chunk
                .notices
                .push(self.session.error(say!(self.session.words, "keep-no-json")));
            chunk.status = Status::Invalid;
            chunk.is_cut = true;
            *batch = Batch::default();
            return;
        }
        let setting = Setting {
            language: self.session.language,
            json: self.session.json,
            allowance: &self.session.allowance,
            columns: self.plan.columns,
            source: &input.as_ref().map(|input| input.name()).unwrap_or_default(),
            placeholder: self.plan.placeholder,
            is_first_batch: number == 0,
        };
        let failure = input.err().map(|notice| *notice);
        batch.answer(self.plan.work, setting, failure, chunk);
    }

    fn read(&self, batch: &mut Batch, most: usize) -> Option<(u64, Result<&Input, Box<Notice>>)> {
        let (source, count) = &mut *lock(&self.source);
        let is_ahead =
            |sink: &mut Sink<'_>| *count >= sink.next + 4 * self.threads as u64 && !sink.is_stopped;
        let sink = self.written.wait_while(lock(&self.sink), is_ahead);
        if sink.unwrap_or_else(PoisonError::into_inner).is_stopped {
            return None;
        }
        let input = source.read(batch, most)?;
        if *count > 0 && self.session.allowance.is_over() {
            let mut sink = lock(&self.sink);
            sink.is_stopped = true;
            sink.status = Status::Unproven;
            return None;
        }
        *count += 1;
        Some((*count - 1, input))
    }

    /// Returns an empty buffer, to save allocating the next one.
    fn hand_in(&self, number: u64, chunk: Chunk) -> Vec<u8> {
        let sink = &mut *lock(&self.sink);
        let mut spare = Vec::new();
        sink.waiting.insert(number, chunk);
        while let Some(chunk) = sink
            .waiting
            .remove(&sink.next)
            .filter(|_| sink.failure.is_none() && !sink.is_cut)
        {
            let may_wait = self.writes_blocks && chunk.notices.is_empty() && chunk.is_quick;
            sink.failure = if may_wait {
                sink.output.bytes_in_blocks(&chunk.text).err()
            } else {
                sink.output.bytes(&chunk.text).err()
            };
            if sink.failure.is_none() {
                chunk
                    .notices
                    .iter()
                    .for_each(|notice| self.session.console.notice(notice));
            }
            sink.has_refusals |= chunk.has_refusals;
            sink.is_cut = chunk.is_cut;
            sink.is_stopped |= sink.failure.is_some() || chunk.is_cut;
            sink.next += 1;
            sink.status = sink.status.max(chunk.status);
            sink.puzzles += chunk.puzzles;
            spare = chunk.text;
        }
        self.session.console.progress.update(|bar| {
            bar.set_message(say!(
                self.session.words,
                "progress-puzzles",
                count = sink.puzzles
            ));
            bar.set_position(self.bytes_read.load(Relaxed));
        });
        self.written.notify_all();
        spare.clear();
        spare
    }
}
