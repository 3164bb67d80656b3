//! Help in the user's language. The message for a command is `help-GAME-COMMAND`. An argument's is
//! the first that exists of `help-GAME-COMMAND-ID`, `help-GAME-ID` and `help-ID`, passing over any that is
//! a command's. There `$choices` lists its values.

use super::arguments::Cli;
use super::sections::{self, heading};
use clap::builder::PossibleValue;
use clap::{Arg, Command, CommandFactory};
use hamle_coach::{Words, say};
use std::collections::HashSet;

const ROOT: &str = "help";

pub(super) fn command(words: Words) -> Command {
    let command = untranslated();
    let messages = Messages::of(&command, words);
    translate(command, ROOT, &[], &messages)
}

struct Messages {
    words: Words,
    /// The ids that belong to commands. `sudoku draw` must not lend its help to `sudoku hint --draw`.
    of_commands: HashSet<String>,
}

impl Messages {
    fn of(root: &Command, words: Words) -> Self {
        let mut of_commands = HashSet::new();
        let mut waiting = vec![(root, ROOT.to_owned())];
        while let Some((command, id)) = waiting.pop() {
            waiting.extend(
                command
                    .get_subcommands()
                    .map(|child| (child, format!("{id}-{}", child.get_name()))),
            );
            of_commands.insert(id);
        }
        Self { words, of_commands }
    }

    /// `path` has the ids of the argument's command and of those above it.
    fn of_argument(&self, argument: &Arg, path: &[&str]) -> Option<String> {
        let name = argument.get_id().as_str().replace('_', "-");
        let mut ids = path.iter().rev().map(|parent| format!("{parent}-{name}"));
        ids.find(|id| self.words.has(id) && !self.of_commands.contains(id))
    }
}

fn untranslated() -> Command {
    // Subcommands are put together only when they are needed, which shortens every start.
    let mut command = Cli::command();
    command.build();
    command
}

/// `id` is the command's message, and `parents` are those of the commands above it.
fn translate(command: Command, id: &str, parents: &[&str], messages: &Messages) -> Command {
    let words = messages.words;
    let path = [parents, &[id]].concat();
    let style = *command.get_styles().get_header();
    let mut command = sections::assign(command, words)
        .about(say!(words, id))
        .long_about(None)
        .subcommand_help_heading(heading("heading-commands", words))
        .subcommand_value_name(heading("placeholder-command", words))
        .max_term_width(100);
    let examples = format!("{id}-examples");
    if words.has(&examples) {
        let title = heading("heading-examples", words);
        let lines = say!(words, &examples).replace('\n', "\n  ");
        command = command.after_help(format!("{style}{title}:{style:#}\n  {lines}"));
    }
    command
        .mut_args(|argument| translate_argument(argument, &path, messages))
        .mut_subcommands(|child| {
            let id = format!("{id}-{}", child.get_name());
            translate(child, &id, &path, messages)
        })
}

fn translate_argument(argument: Arg, path: &[&str], messages: &Messages) -> Arg {
    let words = messages.words;
    let Some(id) = messages.of_argument(&argument, path) else {
        return argument;
    };
    let takes_value = argument.get_action().takes_values();
    let choices = argument.get_possible_values();
    let choices: Vec<&str> = choices.iter().map(PossibleValue::get_name).collect();
    let argument = argument
        .help(say!(words, &id, choices = choices.join(", ")))
        .long_help(None);
    if takes_value {
        argument.hide_default_value(true).hide_possible_values(true)
    } else {
        argument
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::WORDS;
    use hamle_coach::Language;

    fn unworded(command: &Command, id: &str, parents: &[&str], messages: &Messages) -> Vec<String> {
        let path = [parents, &[id]].concat();
        let mut missing = Vec::from_iter((!messages.words.has(id)).then(|| id.to_owned()));
        for argument in command.get_arguments() {
            if !argument.is_hide_set() && messages.of_argument(argument, &path).is_none() {
                missing.push(format!("{id}-{}", argument.get_id()));
            }
        }
        for child in command.get_subcommands() {
            missing.extend(unworded(
                child,
                &format!("{id}-{}", child.get_name()),
                &path,
                messages,
            ));
        }
        missing
    }

    #[test]
    fn every_command_and_argument_has_help() {
        for language in [Language::English, Language::Turkish] {
            let words = WORDS.words(language);
            let messages = Messages::of(&untranslated(), words);
            assert_eq!(unworded(&untranslated(), ROOT, &[], &messages), [""; 0]);
            command(words).debug_assert();
        }
    }

    #[test]
    fn a_flag_does_not_get_the_help_of_a_command_with_its_name() {
        let messages = Messages::of(&untranslated(), WORDS.words(Language::English));
        let id = messages.of_argument(
            &Arg::new("draw"),
            &[ROOT, "help-sudoku", "help-sudoku-hint"],
        );
        assert_eq!(id.as_deref(), Some("help-draw"));
    }

    #[test]
    fn a_command_or_an_argument_without_help_is_found() {
        let command = untranslated().subcommand(Command::new("go").arg(Arg::new("far")));
        let messages = Messages::of(&command, WORDS.words(Language::English));
        let missing = unworded(&command, ROOT, &[], &messages);
        assert_eq!(missing, ["help-go", "help-go-far"]);
    }
}
