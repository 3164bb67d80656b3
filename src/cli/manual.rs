//! Shell completions and the manual page, from the same definitions as the help.

use super::{help, sections};
use crate::failure::CommandResult;
use crate::session::Session;
use clap_complete::Shell;
use clap_mangen::Man;
use hamle_coach::Words;
use hamle_ops::Outcome;
use std::io::{self, Write};

pub(super) fn completions(shell: Shell, session: &Session) -> CommandResult {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut help::command(session.words),
        "hamle",
        &mut script,
    );
    let mut output = session.open_output()?;
    output
        .bytes(&script)
        .and(output.finish())
        .map(|()| Outcome::Done)
}

/// One page, with a section for each command.
pub(super) fn man(session: &Session) -> CommandResult {
    let command = help::command(session.words);
    let mut output = session.open_output()?;
    output.write(|out| {
        let page = Man::new(command.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        command
            .get_subcommands()
            .try_for_each(|child| section(child, session.words, out))?;
        #[cfg(feature = "sheet")]
        verbatim("DejaVu Sans", hamle_draw::FONT_NOTICE, out)?;
        verbatim("Reading pictures", hamle_scan::CREDITS, out)
    })?;
    output.finish().map(|()| Outcome::Done)
}

fn section(command: &clap::Command, words: Words, out: &mut impl Write) -> io::Result<()> {
    if command.has_subcommands() {
        return command
            .get_subcommands()
            .try_for_each(|child| section(child, words, out));
    }
    // The options of every command are listed once, at the top.
    let without_shared = command.clone().mut_args(|argument| {
        if sections::is_shared(&argument) {
            argument.hide(true)
        } else {
            argument
        }
    });
    verbatim(
        command.get_bin_name().unwrap_or_default(),
        &sections::lay_out(without_shared, words)
            .render_help()
            .to_string(),
        out,
    )
}

fn verbatim(heading: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
    let text = text
        .replace('\\', "\\e")
        .replace('-', "\\-")
        .replace('\n', "\n\\&");
    writeln!(
        out,
        ".SH \"{}\"\n.nf\n\\&{text}\n.fi",
        heading.to_uppercase()
    )
}
