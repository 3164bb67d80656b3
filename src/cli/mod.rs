//! From the arguments to a command and its session.

mod arguments;
mod help;
mod manual;
mod parse;
mod run;
mod sections;
mod shared;
mod usage;

pub(crate) use parse::parse;
pub(crate) use run::run;
#[cfg(all(windows, feature = "server"))]
pub(crate) use shared::locale_language;
