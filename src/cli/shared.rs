//! The options of every command.

use crate::session::Session;
use clap::Args;
use hamle_coach::Language;
use hamle_ops::{Common, Spelled};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// More threads than this only cost memory.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(128).unwrap();

#[derive(Args)]
pub(super) struct Shared {
    #[arg(short, long, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    common: Common,
    #[arg(long, global = true, value_name = "N")]
    threads: Option<Spelled<NonZeroUsize>>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub(super) time_limit: Option<Duration>,
}

/// Fails with the id of a message that says what it expects.
fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.replace(',', ".").parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expect-seconds")
}

impl Shared {
    pub(super) fn into_session(self) -> Session {
        let language = self.common.lang.map_or_else(locale_language, |lang| lang.0);
        let threads = match self.threads {
            Some(Spelled(threads)) => threads,
            None => std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
        };
        let mut session = Session::new(language);
        session.json = self.json;
        session.output = self.output.filter(|path| path != Path::new("-"));
        session.seed = self.common.seed_or_random();
        session.is_seeded = self.common.seed.is_some();
        session.allowance = session.allowance.with_threads(threads.min(MOST_THREADS));
        if let Some(time) = self.time_limit {
            session.allowance = session.allowance.with_time(time);
        }
        session
    }
}

pub(crate) fn locale_language() -> Language {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(variable)
        .or_else(sys_locale::get_locale);
    locale
        .and_then(|locale| Language::from_tag(&locale))
        .unwrap_or_default()
}
