//! Each thread reads a batch, works on it and hands in the text. Whoever hands in the batch that is next
//! in line writes it, so no thread waits for a slower one until it is several batches ahead.

use super::answers::{Chunk, Setting};
use super::batch::{Batch, Work};
use super::batch_reader::BatchReader;
use crate::failure::Failure;
use crate::input::Input;
use crate::output::Output;
use crate::session::Session;
use hamle_coach::{Notice, say};
use hamle_ops::{Open, Outcome};
use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// The output, with the batches that wait for their turn and the totals so far.
pub(super) struct OrderedOutput<'a> {
    pub(super) output: Output<'a>,
    /// The number of the batch to write next, and the later ones that are ready.
    next: u64,
    waiting: BTreeMap<u64, Chunk>,
    pub(super) outcome: Outcome,
    pub(super) puzzles: u64,
    pub(super) failure: Option<Failure>,
    /// Some record could not be read or answered.
    pub(super) has_refusals: bool,
    /// A batch was cut short, so no later one may be written.
    is_cut: bool,
    is_stopped: bool,
}

impl<'a> OrderedOutput<'a> {
    pub(super) fn new(output: Output<'a>) -> Self {
        Self {
            output,
            next: 0,
            waiting: BTreeMap::new(),
            outcome: Outcome::Done,
            puzzles: 0,
            failure: None,
            has_refusals: false,
            is_cut: false,
            is_stopped: false,
        }
    }
}

pub(super) struct Pipeline<'a> {
    pub(super) reader: Mutex<BatchReader<'a>>,
    pub(super) ordered: Mutex<OrderedOutput<'a>>,
    pub(super) written: Condvar,
    pub(super) work: &'a Work<'a>,
    pub(super) columns: &'a [&'a str],
    pub(super) placeholder: &'static str,
    pub(super) has_several_inputs: bool,
    pub(super) is_parallel: bool,
    pub(super) threads: usize,
    /// Output may wait for a whole block: the inputs are files, so reading never waits for anyone,
    /// and no deadline will end the program in the middle of a line.
    pub(super) writes_blocks: bool,
    pub(super) bytes_read: &'a AtomicU64,
    pub(super) session: &'a Session,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// glibc hands free memory back to the system once it has 128 KB of it, which is less than one batch
/// frees. Faulting those pages in again costs up to a tenth of the time. It raises that threshold when
/// it sees a larger block freed (see M_MMAP_THRESHOLD in mallopt(3)), so this frees one, untouched.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(1 << 20)));
}

/// Lets the other threads end if one panics, instead of waiting for its batch.
struct StopOnPanic<'s, 'a>(&'s Pipeline<'a>);

impl Drop for StopOnPanic<'_, '_> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.ordered).is_stopped = true;
            self.0.written.notify_all();
        }
    }
}

impl Pipeline<'_> {
    /// Batches grow and shrink to take about this long, whatever the puzzles' difficulty.
    const BATCH_TIME: Duration = Duration::from_millis(4);
    const LARGEST_BATCH: usize = 800;
    /// On many threads the batches are smaller, so that together they hold no more puzzles than this.
    const MOST_IN_WORK: usize = 12_800;
    /// Finished batches wait in memory behind a slow one, but only so many for each thread.
    const BATCHES_AHEAD: u64 = 4;

    pub(super) fn run_on_all_threads(&self) {
        keep_freed_memory();
        thread::scope(|scope| {
            for _ in 1..self.threads {
                // With fewer threads the work still gets done.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.run_on_this_thread());
            }
            self.run_on_this_thread();
        });
    }

    /// Reads, answers and hands in batches until the input ends.
    pub(super) fn run_on_this_thread(&self) {
        let _guard = StopOnPanic(self);
        let largest = Self::LARGEST_BATCH.min(Self::MOST_IN_WORK / self.threads);
        // Threads start with one puzzle each, so that a short file of hard ones is shared among them.
        let is_alone = self.threads == 1 && self.is_parallel;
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
            // Small batches leave the vector solver idle, so they grow fast and shrink only when very slow.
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
            chunk.outcome = Outcome::Invalid;
            chunk.is_cut = true;
            *batch = Batch::default();
            return;
        }
        let setting = Setting {
            language: self.session.language,
            json: self.session.json,
            allowance: &self.session.allowance,
            columns: self.columns,
            source: &input.as_ref().map(|input| input.name()).unwrap_or_default(),
            has_places: input.as_ref().is_ok_and(|input| !input.is_argument()),
            is_one_of_several: self.has_several_inputs,
            placeholder: self.placeholder,
            is_first_batch: number == 0,
            write_early: &|text| self.write_early(number, text),
        };
        let failure = input.err().map(|notice| *notice);
        batch.answer(self.work, setting, failure, chunk);
    }

    /// Fills `batch`, and gives its number and its input; `None` when this thread is done.
    fn read(&self, batch: &mut Batch, most: usize) -> Option<(u64, Result<&Input, Box<Notice>>)> {
        let mut reader = lock(&self.reader);
        let number = reader.batches;
        let is_ahead = |ordered: &mut OrderedOutput<'_>| {
            number >= ordered.next + Self::BATCHES_AHEAD * self.threads as u64
                && !ordered.is_stopped
        };
        let ordered = self.written.wait_while(lock(&self.ordered), is_ahead);
        if ordered.unwrap_or_else(PoisonError::into_inner).is_stopped {
            return None;
        }
        let input = reader.read(batch, most)?;
        if number > 0 && self.session.allowance.is_over() {
            let mut ordered = lock(&self.ordered);
            ordered.is_stopped = true;
            ordered.outcome = Outcome::Unproven;
            return None;
        }
        reader.batches += 1;
        Some((number, input))
    }

    /// Writes and empties the text of a batch that is not done yet, if it is that batch's turn. Returns
    /// false once the output has failed.
    fn write_early(&self, number: u64, text: &mut Vec<u8>) -> bool {
        let ordered = &mut *lock(&self.ordered);
        if ordered.next == number && ordered.failure.is_none() && !ordered.is_cut {
            ordered.failure = ordered.output.bytes(text).err();
            ordered.is_stopped |= ordered.failure.is_some();
            text.clear();
        }
        ordered.failure.is_none()
    }

    /// Writes every batch whose turn has come. It returns an empty buffer, to save allocating the next one.
    fn hand_in(&self, number: u64, chunk: Chunk) -> Vec<u8> {
        let ordered = &mut *lock(&self.ordered);
        let mut spare = Vec::new();
        ordered.waiting.insert(number, chunk);
        while ordered.failure.is_none()
            && !ordered.is_cut
            && let Some(chunk) = ordered.waiting.remove(&ordered.next)
        {
            let may_wait = self.writes_blocks && chunk.notices.is_empty() && chunk.is_quick;
            ordered.failure = if may_wait {
                ordered.output.bytes_in_blocks(&chunk.text).err()
            } else {
                ordered.output.bytes(&chunk.text).err()
            };
            if ordered.failure.is_none() {
                chunk
                    .notices
                    .iter()
                    .for_each(|notice| self.session.console.notice(notice));
            }
            ordered.has_refusals |= chunk.has_refusals;
            ordered.is_cut = chunk.is_cut;
            ordered.is_stopped |= ordered.failure.is_some() || chunk.is_cut;
            ordered.next += 1;
            ordered.outcome = ordered.outcome.max(chunk.outcome);
            ordered.puzzles += chunk.puzzles;
            spare = chunk.text;
        }
        self.session.console.progress.update(|bar| {
            bar.set_message(say!(
                self.session.words,
                "progress-puzzles",
                count = ordered.puzzles
            ));
            bar.set_position(self.bytes_read.load(Relaxed));
        });
        self.written.notify_all();
        spare.clear();
        spare
    }
}
