//! Runs a command over a stream of puzzles: on all threads, in input order, in bounded memory.
//!
//! Each thread reads a batch, works on it and hands in the text. Whoever hands in the batch that
//! is next in line writes it, so no thread waits for a slower one until the window is full.

use super::source::{Odometer, Puzzles, Source};
use crate::commands::Outcome;
use crate::input::Input;
use crate::output::{Output, write_json};
use crate::session::{Failure, Session};
use hamle_coach::{Notice, Status, say};
use hamle_formats::sudoku::{Puzzle, Record};
use hamle_formats::{Cause, Problem};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Answers a batch of puzzles, in order.
pub(super) type Work<'a> = dyn Fn(&[&Puzzle], &mut Answers<'_>) + Sync + 'a;

pub(super) struct Plan<'a> {
    pub(super) work: &'a Work<'a>,
    /// False for work that must see the puzzles one after another.
    pub(super) is_parallel: bool,
    /// What stands in the output for a record that cannot be read.
    pub(super) placeholder: &'static str,
}

impl<'a> Plan<'a> {
    pub(super) fn parallel(work: &'a Work<'a>) -> Self {
        Self {
            work,
            is_parallel: true,
            placeholder: "invalid\n",
        }
    }
}

/// The text for one batch.
#[derive(Default)]
struct Chunk {
    text: Vec<u8>,
    notices: Vec<Notice>,
    status: Status,
    puzzles: u64,
    /// The next batch will follow at once.
    is_quick: bool,
}

/// Takes the answers to a batch, and puts the unreadable records between them.
pub(super) struct Answers<'a> {
    chunk: &'a mut Chunk,
    records: std::slice::Iter<'a, Record>,
    source: &'a str,
    placeholder: &'static str,
    is_first_batch: bool,
    session: &'a Session,
}

impl Answers<'_> {
    /// Whether no puzzle has been answered yet.
    pub(super) fn is_first(&self) -> bool {
        self.is_first_batch && self.chunk.puzzles == 0
    }

    /// Answers the next puzzle with `report` as JSON or with what `write_text` appends.
    #[inline]
    pub(super) fn add(
        &mut self,
        report: &impl Serialize,
        status: Status,
        remark: Option<&str>,
        write_text: impl FnOnce(&mut Vec<u8>),
    ) {
        let line = self.reach_next_puzzle();
        if self.session.json {
            let _ = write_json(report, &mut self.chunk.text);
        } else {
            write_text(&mut self.chunk.text);
        }
        if let Some(remark) = remark {
            self.chunk.notices.push(
                self.session
                    .error(remark.to_owned())
                    .at(self.source, line)
                    .as_warning(),
            );
        }
        self.chunk.status = self.chunk.status.max(status);
        self.chunk.puzzles += 1;
    }

    /// Answers the next puzzle with an error.
    pub(super) fn refuse(&mut self, text: String) {
        let line = self.reach_next_puzzle();
        self.invalid(
            self.session.error(text).at(self.source, line),
            self.placeholder,
        );
    }

    #[inline(always)]
    fn reach_next_puzzle(&mut self) -> u64 {
        loop {
            match self.records.next() {
                Some(Record::Puzzle(puzzle)) => return puzzle.line(),
                Some(Record::Warning(problem)) => self.warning(problem),
                Some(Record::Invalid(problem)) => self.unreadable(problem),
                None => return 0,
            }
        }
    }

    #[cold]
    fn warning(&mut self, problem: &Problem) {
        let notice = Notice::of(problem, self.source, self.session.language);
        self.chunk.notices.push(notice.as_warning());
    }

    #[cold]
    fn unreadable(&mut self, problem: &Problem) {
        let placeholder = if problem.cause == Cause::NothingFound {
            ""
        } else {
            self.placeholder
        };
        self.invalid(
            Notice::of(problem, self.source, self.session.language),
            placeholder,
        );
    }

    fn invalid(&mut self, notice: Notice, placeholder: &str) {
        if self.session.json {
            let _ = write_json(&notice, &mut self.chunk.text);
        } else {
            self.chunk.text.extend_from_slice(placeholder.as_bytes());
        }
        self.chunk.notices.push(notice);
        self.chunk.status = self.chunk.status.max(Status::Invalid);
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
    is_stopped: bool,
}

struct Stream<'a> {
    /// With the number of batches read.
    source: Mutex<(Source<'a>, u64)>,
    sink: Mutex<Sink<'a>>,
    written: Condvar,
    plan: &'a Plan<'a>,
    threads: usize,
    /// The inputs are files, so reading never waits for anyone.
    is_finite: bool,
    odometer: &'a Odometer,
    session: &'a Session,
}

/// Writes the answers to `output`, then `ending`. If no puzzle could be read, a file stays as it was.
pub(super) fn run(
    puzzles: &Puzzles,
    plan: &Plan<'_>,
    session: &Session,
    ending: impl FnOnce(&mut Output<'_>) -> Result<(), Failure>,
) -> Outcome {
    let (inputs, odometer, output) = (
        puzzles.inputs(),
        &Odometer::default(),
        session.open_output()?,
    );
    let source = Source {
        waiting: inputs.iter(),
        current: None,
        options: puzzles.options(),
        odometer,
        session,
    };
    let sink = Sink {
        output,
        next: 0,
        waiting: BTreeMap::new(),
        status: Status::Done,
        puzzles: 0,
        failure: None,
        is_stopped: false,
    };
    let threads = if plan.is_parallel {
        session.allowance.threads()
    } else {
        1
    };
    let length = inputs.iter().map(Input::length).sum::<Option<u64>>();
    let stream = Stream {
        source: Mutex::new((source, 0)),
        sink: Mutex::new(sink),
        written: Condvar::new(),
        plan,
        threads,
        is_finite: length.is_some(),
        odometer,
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
        ..
    } = stream
        .sink
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner);
    failure.map_or_else(|| output.bytes(&[]), Err)?;
    if status == Status::Unproven && session.allowance.is_over() {
        session.warn(say!(session.words, "time-ran-out", count = puzzles));
    }
    ending(&mut output)?;
    if puzzles > 0 || status != Status::Invalid {
        output.finish()?;
    }
    Ok(status)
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
        let (mut records, mut spare) = (Vec::new(), Vec::new());
        let mut most = if self.threads == 1 { largest / 16 } else { 1 };
        while let Some((number, input)) = self.read(&mut records, most) {
            let (start, mut chunk) = (
                Instant::now(),
                Chunk {
                    text: spare,
                    ..Chunk::default()
                },
            );
            let (source, session) = (
                &input.as_ref().map(|input| input.name()).unwrap_or_default(),
                self.session,
            );
            let mut answers = Answers {
                chunk: &mut chunk,
                records: records.iter(),
                source,
                placeholder: self.plan.placeholder,
                is_first_batch: number == 0,
                session,
            };
            let mut puzzles = Vec::with_capacity(records.len());
            puzzles.extend(records.iter().filter_map(|record| {
                if let Record::Puzzle(puzzle) = record {
                    Some(puzzle)
                } else {
                    None
                }
            }));
            (self.plan.work)(&puzzles, &mut answers);
            answers.reach_next_puzzle();
            if let Err(notice) = input {
                answers.invalid(*notice, "");
            }
            records.clear();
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

    fn read(
        &self,
        records: &mut Vec<Record>,
        most: usize,
    ) -> Option<(u64, Result<&Input, Box<Notice>>)> {
        let (source, count) = &mut *lock(&self.source);
        let is_ahead =
            |sink: &mut Sink<'_>| *count >= sink.next + 4 * self.threads as u64 && !sink.is_stopped;
        if self
            .written
            .wait_while(lock(&self.sink), is_ahead)
            .unwrap_or_else(PoisonError::into_inner)
            .is_stopped
        {
            return None;
        }
        let input = source.read(records, most)?;
        if *count > 0 && self.session.allowance.is_over() {
            let mut sink = lock(&self.sink);
            (sink.is_stopped, sink.status) = (true, Status::Unproven);
            return None;
        }
        *count += 1;
        Some((*count - 1, input))
    }

    /// Returns an empty buffer, to save allocating the next one.
    fn hand_in(&self, number: u64, chunk: Chunk) -> Vec<u8> {
        let (sink, mut spare) = (&mut *lock(&self.sink), Vec::new());
        sink.waiting.insert(number, chunk);
        while let Some(chunk) = sink
            .waiting
            .remove(&sink.next)
            .filter(|_| sink.failure.is_none())
        {
            let may_wait = self.is_finite && chunk.notices.is_empty() && chunk.is_quick;
            sink.failure = match may_wait {
                true => sink.output.bytes_in_blocks(&chunk.text).err(),
                false => sink.output.bytes(&chunk.text).err(),
            };
            if sink.failure.is_none() {
                chunk
                    .notices
                    .iter()
                    .for_each(|notice| self.session.console.notice(notice));
            }
            sink.is_stopped |= sink.failure.is_some();
            (sink.next, sink.status, sink.puzzles) = (
                sink.next + 1,
                sink.status.max(chunk.status),
                sink.puzzles + chunk.puzzles,
            );
            spare = chunk.text;
        }
        self.session.console.progress.update(|bar| {
            bar.set_message(say!(
                self.session.words,
                "progress-puzzles",
                count = sink.puzzles
            ));
            bar.set_position(self.odometer.bytes());
        });
        self.written.notify_all();
        spare.clear();
        spare
    }
}
