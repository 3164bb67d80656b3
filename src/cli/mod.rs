//! The arguments that every command takes. Help lives in `words/`, so that it speaks both
//! languages; a doc comment on an argument would become its English help.

pub(crate) mod help;
mod usage;
pub(crate) mod values;

use crate::{WORDS, commands::Command};
use clap::{ArgAction, Args, Parser};
use hamle_coach::{Language, Status};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Parser)]
#[command(
    name = "hamle",
    version,
    disable_help_flag = true,
    disable_version_flag = true,
    disable_help_subcommand = true
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) shared: Shared,
    #[arg(short, long, global = true, action = ArgAction::Help)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version)]
    version: Option<bool>,
}

#[derive(Args)]
pub(crate) struct Shared {
    #[arg(short, long, global = true, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    #[arg(long, global = true)]
    pub(crate) json: bool,
    #[arg(long, global = true, value_name = "tr|en", value_parser = values::language)]
    pub(crate) lang: Option<Language>,
    #[arg(long, global = true, value_name = "N", value_parser = values::number)]
    pub(crate) seed: Option<u64>,
    #[arg(long, global = true, value_name = "N", value_parser = values::positive::<NonZeroUsize>)]
    pub(crate) threads: Option<NonZeroUsize>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = values::seconds)]
    pub(crate) time_limit: Option<Duration>,
}

/// Reads the arguments. If they ask for help or are wrong, says so and gives the status to end with.
pub(crate) fn parse() -> Result<Cli, Status> {
    let mut arguments: Vec<OsString> = std::env::args_os().map(shield).collect();
    if arguments.get(1).is_some_and(|first| first == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    // Words are loaded only when something has to be said, which keeps the start quick.
    Cli::try_parse_from(&arguments).map_err(|_| {
        let language = requested_language(&arguments).unwrap_or_else(locale_language);
        usage::respond(&arguments, WORDS.words(language))
    })
}

/// testlib's `-appes`, and a puzzle whose first blank is a dash, would pass for short flags.
fn shield(argument: OsString) -> OsString {
    if argument.eq_ignore_ascii_case("-appes") {
        return "--appes".into();
    }
    let is_puzzle = |text: &&str| {
        text.len() >= 16 && text.starts_with('-') && !text.contains(|c: char| c.is_lowercase())
    };
    argument
        .to_str()
        .filter(is_puzzle)
        .map(|text| format!(" {text}").into())
        .unwrap_or(argument)
}

fn requested_language(arguments: &[OsString]) -> Option<Language> {
    let mut texts = arguments.iter().filter_map(|argument| argument.to_str());
    let rest = texts.find_map(|text| text.strip_prefix("--lang"))?;
    Language::from_tag(rest.strip_prefix('=').or_else(|| texts.next())?)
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
