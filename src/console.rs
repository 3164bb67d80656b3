//! Standard error: notices and the progress bar, kept out of each other's way.

use crate::progress::Progress;
use hamle_coach::Notice;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

#[derive(Default)]
pub(crate) struct Console {
    pub(crate) progress: Progress,
    notices: AtomicUsize,
}

impl Console {
    /// Later notices take one line each, so that a file full of faults stays readable.
    const NOTICES_WITH_EXCERPT: usize = 20;

    pub(crate) fn notice(&self, notice: &Notice) {
        let shows_line = self.notices.fetch_add(1, Ordering::Relaxed) < Self::NOTICES_WITH_EXCERPT;
        self.say(&notice.render(shows_line));
    }

    /// Writes a line. If standard error is closed there is nobody left to tell.
    pub(crate) fn say(&self, text: &str) {
        let mut line =
            anstream::AutoStream::new(Vec::new(), anstream::AutoStream::choice(&std::io::stderr()));
        let _ = writeln!(line, "{text}");
        let _ = self
            .progress
            .suspend(|| anstream::stderr().write_all(&line.into_inner()));
    }
}
