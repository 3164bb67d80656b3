//! Help in the user's language. The message for a command is `help-GAME-COMMAND`. An argument's is
//! the first that exists of `help-GAME-COMMAND-ID`, `help-GAME-ID` and `help-ID`.

use super::Cli;
use clap::{Command, CommandFactory};
use hamle_coach::{Words, say};

pub(crate) fn command(words: Words) -> Command {
    // Subcommands are put together only when they are needed, which shortens every start.
    let mut command = Cli::command();
    command.build();
    translate(command, &["help".to_owned()], words)
}

/// `path` holds the id of the command's message and those of its parents.
fn translate(command: Command, path: &[String], words: Words) -> Command {
    let id = &path[path.len() - 1];
    let heading = |id| &*say!(words, id).leak();
    let examples = format!("{id}-examples");
    let style = *command.get_styles().get_header();
    let command = match words.has(&examples) {
        true => command.after_help(format!(
            "{style}{}:{style:#}\n  {}",
            heading("heading-examples"),
            say!(words, &examples).replace('\n', "\n  ")
        )),
        false => command,
    };
    command
        .about(say!(words, id))
        .help_template(format!(
            "{{about}}\n\n{style}{}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}",
            heading("heading-usage")
        ))
        .subcommand_help_heading(heading("heading-commands"))
        .subcommand_value_name(heading("placeholder-command"))
        .max_term_width(100)
        .mut_args(|argument| {
            if argument.is_hide_set() {
                return argument;
            }
            let name = argument.get_id().as_str().replace('_', "-");
            let ids = path.iter().rev().map(|parent| format!("{parent}-{name}"));
            let id = ids.clone().find(|id| words.has(id)).unwrap_or(name.clone());
            let group = match (
                argument.is_positional(),
                argument.is_global_set() || path.len() == 1,
            ) {
                (true, _) => "heading-arguments",
                (_, true) => "heading-shared",
                _ => "heading-options",
            };
            let takes_value = argument.get_action().takes_values();
            let argument = argument.help(say!(words, &id)).help_heading(heading(group));
            if takes_value {
                argument.hide_default_value(true).hide_possible_values(true)
            } else {
                argument
            }
        })
        .mut_subcommands(|child| {
            let path = [path, &[format!("{id}-{}", child.get_name())]].concat();
            translate(child, &path, words)
        })
}

#[test]
fn every_command_and_argument_has_help() {
    for language in [
        hamle_coach::Language::English,
        hamle_coach::Language::Turkish,
    ] {
        command(crate::WORDS.words(language)).debug_assert();
    }
}
