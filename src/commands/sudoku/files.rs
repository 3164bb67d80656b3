//! The arguments that hold puzzles or name their files.

use crate::input::Input;
use crate::session::Session;
use clap::Args;
use std::path::PathBuf;

/// A request for each puzzle of these files.
#[derive(Args)]
#[group(skip)]
pub(super) struct WithFiles<R: Args> {
    #[command(flatten)]
    pub(super) request: R,
    #[arg(value_name = "FILE|PUZZLE")]
    pub(super) inputs: Vec<PathBuf>,
}

/// A request whose results may be added to the rows of its file.
#[derive(Args)]
#[group(skip)]
pub(crate) struct WithRows<R: Args> {
    #[command(flatten)]
    pub(super) files: WithFiles<R>,
    #[arg(long)]
    pub(super) keep: bool,
}

/// Neighbouring puzzles become the lines of one text, so a grid may be given row by row.
pub(crate) fn inputs_of(arguments: &[PathBuf], session: &Session) -> Vec<Input> {
    let mut inputs = Vec::new();
    let mut lines = Vec::new();
    let end_text = |lines: &mut Vec<&str>| {
        let text = std::mem::take(lines).join("\n");
        (!text.is_empty()).then(|| session.inputs.argument(text))
    };
    for argument in arguments {
        match argument.to_str() {
            // On Windows a row of dots exists, as a name of the current folder.
            Some(text) if is_puzzle(text) && !argument.is_file() => lines.push(text),
            _ => {
                inputs.extend(end_text(&mut lines));
                inputs.push(session.inputs.named(argument));
            }
        }
    }
    inputs.extend(end_text(&mut lines));
    inputs
}

/// Tells a puzzle from the name of a missing file.
fn is_puzzle(text: &str) -> bool {
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    let has_ending = ending.len() >= 2 && ending.bytes().all(|byte| byte.is_ascii_lowercase());
    let cells = text
        .chars()
        .filter(|&c| c.is_ascii_digit() || ".…-_*+xX ,|\n".contains(c) || matches!(c, 'A'..='P'))
        .count();
    let is_coded = text.len() > 12 && text.contains([':', '[']) && !text.contains(['/', '\\']);
    // No file has so long a name without a folder.
    let is_long = text.len() > 80 && !text.contains(['/', '\\']);
    if text.contains("://") || text.starts_with(['{', '[']) && text.ends_with(['}', ']']) {
        return true;
    }
    !has_ending && text.len() >= 3 && (4 * cells >= 3 * text.chars().count() || is_coded || is_long)
}
