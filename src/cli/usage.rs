//! Help and usage errors. clap does not translate its own, so they are worded here.

use super::{help, sections};
use crate::commands::CHECKER_FAULT;
use crate::console::Console;
use clap::error::{ContextKind, ErrorKind};
use hamle_coach::{Notice, Words, say};
use hamle_ops::{Outcome, Unexpected};
use std::error::Error as _;
use std::ffi::OsString;

/// Answers arguments that did not parse into a command, and gives the exit code.
pub(super) fn respond(arguments: &[OsString], words: Words) -> u8 {
    let command = sections::lay_out(help::command(words), words);
    let path = command_path(&command, arguments);
    let Err(error) = command.try_get_matches_from(arguments) else {
        return Outcome::Invalid as u8;
    };
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            let _ = error.print();
            Outcome::Done as u8
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            let _ = error.print();
            Outcome::Invalid as u8
        }
        // To a contest system, 2 would blame the contestant.
        _ if arguments
            .iter()
            .any(|argument| argument.as_encoded_bytes().starts_with(b"--protocol")) =>
        {
            Console::default().say(&format!("FAIL {}", explain(&error, words)));
            CHECKER_FAULT
        }
        _ => {
            let console = Console::default();
            console.notice(&Notice::error(explain(&error, words), words.language()));
            console.say(&say!(words, "usage-see-help", command = path));
            Outcome::Invalid as u8
        }
    }
}

/// Such as `hamle sudoku solve`, as far as the arguments name real commands.
fn command_path(mut command: &clap::Command, arguments: &[OsString]) -> String {
    let mut path = command.get_name().to_owned();
    for argument in arguments {
        if let Some(child) = command.find_subcommand(argument) {
            command = child;
            path = format!("{path} {}", child.get_name());
        }
    }
    path
}

fn explain(error: &clap::Error, words: Words) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let text = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            say!(
                words,
                "usage-unknown-command",
                name = context(ContextKind::InvalidSubcommand)
            )
        }
        ErrorKind::MissingSubcommand => {
            say!(
                words,
                "usage-missing-command",
                names = context(ContextKind::ValidSubcommand)
            )
        }
        ErrorKind::UnknownArgument => say!(words, "usage-unknown-argument", argument = argument),
        ErrorKind::MissingRequiredArgument => {
            say!(words, "usage-missing-argument", argument = argument)
        }
        ErrorKind::ArgumentConflict if context(ContextKind::PriorArg) == argument => {
            say!(words, "usage-repeated", argument = argument)
        }
        ErrorKind::ArgumentConflict => say!(
            words,
            "usage-conflict",
            argument = argument,
            other = context(ContextKind::PriorArg)
        ),
        ErrorKind::InvalidValue if value.is_empty() => {
            say!(words, "usage-missing-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let expected = expected(error, words);
            say!(
                words,
                "usage-bad-value",
                argument = argument,
                value = value,
                expected = expected
            )
        }
        _ => say!(words, "usage-other", argument = argument),
    };
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(context);
    match suggestions
        .into_iter()
        .find(|suggestion| !suggestion.is_empty())
    {
        Some(name) => format!("{text}; {}", say!(words, "usage-suggestion", name = name)),
        None => text,
    }
}

fn expected(error: &clap::Error, words: Words) -> String {
    if let Some(unexpected) = error
        .source()
        .and_then(|cause| cause.downcast_ref::<Unexpected>())
    {
        return unexpected.expected(words.language());
    }
    // The parsers of this door's own options fail with the id of a message.
    match error.source().map(ToString::to_string) {
        Some(id) if words.has(&id) => say!(words, &id),
        _ => {
            let names = error.get(ContextKind::ValidValue).map(ToString::to_string);
            say!(words, "expect-one-of", names = names.unwrap_or_default())
        }
    }
}
