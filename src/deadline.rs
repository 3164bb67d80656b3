//! Enforces `--time-limit` where no search is running to notice it: while input is silent, and in work
//! that has no part worth printing.

use hamle_coach::Notice;
use hamle_ops::Outcome;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;
use std::{process, thread};

/// Lets a search that was stopped print what it has.
const GRACE: Duration = Duration::from_secs(1);

/// Writers hold this for reading, so the thread that ends the program waits until they are done.
static WRITING: RwLock<()> = RwLock::new(());

static IS_CANCELLED: AtomicBool = AtomicBool::new(false);

type Save = Box<dyn FnOnce() -> Option<Notice> + Send>;

static SAVE: Mutex<Option<Save>> = Mutex::new(None);

/// Ends the program soon after `time`, with the notice that `tell` gives.
pub(crate) fn enforce(time: Duration, tell: impl FnOnce() -> Notice + Send + 'static) {
    // Without this thread the searches still stop.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(time.saturating_add(GRACE));
        let _last_write = WRITING.write();
        if IS_CANCELLED.load(Relaxed) {
            return;
        }
        anstream::eprintln!("{}", tell().render(false));
        if let Some(notice) = pending_save().take().and_then(|save| save()) {
            anstream::eprintln!("{}", notice.render(false));
        }
        process::exit(Outcome::Unproven as i32);
    });
}

/// Runs `write` to its end even if the time runs out, so that no result is cut in two.
pub(crate) fn uninterrupted<T>(write: impl FnOnce() -> T) -> T {
    let _writing = WRITING.read().unwrap_or_else(PoisonError::into_inner);
    write()
}

/// For a command that is about to put its files in place, and must not be ended halfway through that.
pub(crate) fn cancel() {
    uninterrupted(|| IS_CANCELLED.store(true, Relaxed));
}

/// Dropping it cancels the saving that [`save_before_exit`] arranged.
pub(crate) struct SaveGuard(());

/// Has `save` run just before the deadline ends the program, and its notice shown.
pub(crate) fn save_before_exit(
    save: impl FnOnce() -> Option<Notice> + Send + 'static,
) -> SaveGuard {
    *pending_save() = Some(Box::new(save));
    SaveGuard(())
}

impl Drop for SaveGuard {
    fn drop(&mut self) {
        *pending_save() = None;
    }
}

fn pending_save() -> MutexGuard<'static, Option<Save>> {
    SAVE.lock().unwrap_or_else(PoisonError::into_inner)
}
