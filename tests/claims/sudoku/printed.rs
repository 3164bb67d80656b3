//! The numbered steps that `explain` and `steps` print.

use super::argument::Argument;
use super::board::Board;
use super::eureka;
use super::reader::Reader;
use super::techniques::TECHNIQUES;

/// A step, a run of singles, or else words around them, which have no numbers.
pub(super) struct Part {
    pub(super) numbers: Option<[usize; 2]>,
    pub(super) text: String,
}

pub(super) fn parts(printed: &str) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for line in printed.lines() {
        let is_indented = line.starts_with("    ");
        let numbered = numbered(line).filter(|_| !is_indented);
        match (numbered, parts.last_mut()) {
            (Some(part), _) => parts.push(part),
            (None, Some(last)) if is_indented || last.numbers.is_none() => {
                last.text.extend(["\n", line.trim_start()]);
            }
            (None, _) => parts.push(Part {
                numbers: None,
                text: line.to_owned(),
            }),
        }
    }
    parts
}

fn numbered(line: &str) -> Option<Part> {
    let (label, text) = line.trim_start().split_once(". ")?;
    let (first, last) = label.split_once('-').unwrap_or((label, label));
    Some(Part {
        numbers: Some([first.parse().ok()?, last.parse().ok()?]),
        text: text.to_owned(),
    })
}

/// Reads a step's heading, its words, and the chain in the notation of forums that may follow.
pub(super) fn read_step(reader: &mut Reader, board: &Board, text: &str) -> Argument {
    // A line of words may start with a bracket too, but never has its "=" before the first space.
    let is_chain = |&(at, _): &(usize, &str)| {
        let first_word = text[at..].split_whitespace().next();
        first_word.is_some_and(|word| word.contains('='))
    };
    let start = text.match_indices("\n(").find(is_chain);
    let (words, chain) = text.split_at(start.map_or(text.len(), |(at, _)| at));
    let argument = reader.read(board, words);
    if let Ok(heading) = argument.last("heading") {
        let technique = &TECHNIQUES[heading.one("technique")];
        reader.judge(technique.fits(&argument), board, text);
    }
    if !chain.is_empty() {
        reader.judge(eureka::check(chain, &argument), board, text);
    }
    argument
}
