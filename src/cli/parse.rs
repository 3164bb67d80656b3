use super::arguments::{Cli, Command};
use super::{shared::locale_language, usage};
use crate::{session::Session, words::WORDS};
use clap::Parser;
use hamle_coach::{Language, Status};
use std::ffi::OsString;

/// Reads the arguments. If they ask for help or are wrong, says so and gives the status to end with.
pub(crate) fn parse() -> Result<(Command, Session), Status> {
    let mut arguments: Vec<OsString> = std::env::args_os().map(shield).collect();
    if arguments.get(1).is_some_and(|first| first == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    match Cli::try_parse_from(&arguments) {
        Ok(cli) => Ok((cli.command, cli.shared.into_session())),
        // Words are loaded only when something has to be said, which keeps the start quick.
        Err(_) => {
            let language = requested_language(&arguments).unwrap_or_else(locale_language);
            Err(usage::respond(&arguments, WORDS.words(language)))
        }
    }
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
