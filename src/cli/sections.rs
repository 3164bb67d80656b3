//! The headings under which help lists a command's options, and their order.

use anstream::adapter::strip_str;
use clap::{Arg, Command};
use hamle_coach::{Words, say};

struct Section {
    heading: &'static str,
    /// A command has the section if it has one of these flags. `--size` may then belong to another
    /// section in another command.
    signs: &'static [&'static str],
    flags: &'static [&'static str],
}

const SHARED: Section = Section {
    heading: "heading-shared",
    signs: &["help"],
    flags: &[
        "output",
        "json",
        "lang",
        "seed",
        "threads",
        "time-limit",
        "help",
        "version",
    ],
};

/// They follow the arguments and the command's other options, in this order.
const SECTIONS: [Section; 7] = [
    Section {
        heading: "heading-puzzles",
        signs: &["level", "presses"],
        flags: &[
            "size",
            "level",
            "rating",
            "technique",
            "variant",
            "clues",
            "symmetry",
            "shuffled",
            "target",
            "presses",
            "unsolvable",
        ],
    },
    Section {
        heading: "heading-rules",
        signs: &["takes"],
        flags: &["limit", "takes", "misere"],
    },
    Section {
        heading: "heading-class",
        signs: &["pupils"],
        flags: &["pupils", "fair", "same", "key", "marks"],
    },
    Section {
        heading: "heading-pages",
        signs: &["layout"],
        flags: &["layout", "count", "per-page", "paper", "title", "cells"],
    },
    Section {
        heading: "heading-contests",
        signs: &["layout"],
        flags: &["minutes", "points", "instructions", "author", "preface"],
    },
    Section {
        heading: "heading-reading",
        signs: &["classic"],
        flags: &[
            "from",
            "size",
            "pick",
            "with-solutions",
            "classic",
            "diagonals",
            "hex",
        ],
    },
    SHARED,
];

const ARGUMENTS: &str = "heading-arguments";
const OTHER_OPTIONS: &str = "heading-options";

pub(super) fn is_shared(argument: &Arg) -> bool {
    SHARED.place_of(argument).is_some()
}

impl Section {
    fn place_of(&self, argument: &Arg) -> Option<usize> {
        self.flags
            .iter()
            .position(|&flag| argument.get_long() == Some(flag))
    }
}

/// Gives each argument its heading, and its place under that.
pub(super) fn assign(command: Command, words: Words) -> Command {
    let flags = Vec::from_iter(command.get_arguments().filter_map(Arg::get_long));
    let is_used = |section: &&Section| section.signs.iter().any(|sign| flags.contains(sign));
    let sections = Vec::from_iter(SECTIONS.iter().filter(is_used));
    command.mut_args(|argument| {
        let listed = sections
            .iter()
            .find_map(|section| Some((section.heading, section.place_of(&argument)?)));
        let (id, place) = match listed {
            Some(listed) => listed,
            None if argument.is_positional() => (ARGUMENTS, 0),
            // What a whole game shares matters less than a command's own options.
            None if argument.is_global_set() => (OTHER_OPTIONS, usize::MAX),
            None => (OTHER_OPTIONS, argument.get_display_order()),
        };
        argument
            .help_heading(heading(id, words))
            .display_order(place)
    })
}

/// Lays out the help of a command and of those below it. clap would list the sections in the order in
/// which it met their arguments, with the shared ones first.
pub(super) fn lay_out(command: Command, words: Words) -> Command {
    let ids = ["heading-commands", ARGUMENTS, OTHER_OPTIONS].into_iter();
    let ids = ids.chain(SECTIONS.map(|section| section.heading));
    let starts = Vec::from_iter(ids.map(|id| format!("{}:", say!(words, id))));
    let listed = command
        .clone()
        .help_template("{all-args}")
        .render_help()
        .ansi()
        .to_string();
    let mut sections = Vec::from_iter(listed.trim_end().split("\n\n"));
    sections.sort_by_key(|section| {
        let plain = strip_str(section).to_string();
        starts.iter().position(|start| plain.starts_with(start))
    });
    let style = *command.get_styles().get_header();
    let (usage, sections) = (say!(words, "heading-usage"), sections.join("\n\n"));
    command
        .help_template(format!(
            "{{about}}\n\n{style}{usage}:{style:#} {{usage}}\n\n{sections}{{after-help}}"
        ))
        .mut_subcommands(|child| lay_out(child, words))
}

/// clap takes headings only as `&'static str`. Help is made once in a run, so they are leaked.
pub(super) fn heading(id: &str, words: Words) -> &'static str {
    say!(words, id).leak()
}
