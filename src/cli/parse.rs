use super::arguments::{Cli, Command, OnlySolve};
use super::shared::{Shared, locale_language};
use super::usage;
use crate::session::Session;
use crate::words::WORDS;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use hamle_coach::Language;
use std::ffi::OsString;

/// Reads the arguments. If they ask for help or are wrong, says so and gives the code to exit with.
pub(crate) fn parse(
    arguments: impl IntoIterator<Item = OsString>,
) -> Result<(Command, Session), u8> {
    let mut arguments: Vec<OsString> = arguments.into_iter().map(protect_from_clap).collect();
    if arguments.get(1).is_some_and(|first| first == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    if let Some(parsed) = start_solving(&arguments) {
        return Ok(parsed);
    }
    let matches = Cli::command().try_get_matches_from(&arguments);
    // Words are loaded only when something has to be said, which keeps the start quick.
    matches.and_then(|matches| start(&matches)).map_err(|_| {
        let language = requested_language(&arguments).unwrap_or_else(locale_language);
        usage::respond(&arguments, WORDS.words(language))
    })
}

/// Scripts call `sudoku solve` for one puzzle at a time, and putting the other commands together
/// would take longer than solving it. Whatever fails here is left to the whole parser.
fn start_solving(arguments: &[OsString]) -> Option<(Command, Session)> {
    let [_, game, command, ..] = arguments else {
        return None;
    };
    if game != "sudoku" || command != "solve" {
        return None;
    }
    // clap takes the first argument, `solve`, for the name of the program.
    let matches = OnlySolve::command()
        .try_get_matches_from(&arguments[2..])
        .ok()?;
    let OnlySolve { solve, shared } = OnlySolve::from_arg_matches(&matches).ok()?;
    Some((
        Command::Sudoku(solve.into()),
        session_for("solve", &matches, shared),
    ))
}

fn start(matches: &ArgMatches) -> Result<(Command, Session), clap::Error> {
    let cli = Cli::from_arg_matches(matches)?;
    let commands = std::iter::successors(matches.subcommand(), |(_, inner)| inner.subcommand());
    let (name, innermost) = commands.last().unwrap_or(("", matches));
    Ok((cli.command, session_for(name, innermost, cli.shared)))
}

/// `name` and `matches` are those of the innermost command.
fn session_for(name: &str, matches: &ArgMatches, shared: Shared) -> Session {
    let names_format = matches.ids().any(|id| {
        ["to", "format", "csv"].contains(&id.as_str())
            && matches.value_source(id.as_str()) == Some(ValueSource::CommandLine)
    });
    let time_limit = shared.time_limit;
    let mut session = shared.into_session();
    session.json |= !names_format && (session.writes("json") || session.writes("jsonl"));
    // A command that waits for people must not be ended by the limit. Only its searches are timed.
    let waits_for_people = ["play", "learn", "serve"].contains(&name);
    if !waits_for_people && let Some(time) = time_limit {
        session.end_after(time);
    }
    session
}

/// testlib's `-appes`, and a puzzle whose first blank is a dash, would pass for short flags. The one gets a
/// second dash, and the other a space in front, which readers ignore.
fn protect_from_clap(argument: OsString) -> OsString {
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
