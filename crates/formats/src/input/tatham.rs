//! Saved games of Simon Tatham's puzzles, whose lines are `KEY     :length:value`.

use crate::text::{Line, Lines, decode};
use std::io;

#[derive(Default)]
pub(crate) struct Save {
    line: u64,
    parameters: String,
    description: String,
    /// How many of the moves have been played and not undone.
    played: usize,
    /// `None` for a restart.
    moves: Vec<Option<String>>,
}

impl Save {
    pub(super) fn starts(line: &Line) -> bool {
        line.text
            .trim_start_matches('\u{feff}')
            .starts_with("SAVEFILE:")
    }

    /// Reads the lines that follow the first, for as long as they belong to the save.
    pub(super) fn read(line: u64, lines: &mut Lines<'_>) -> io::Result<Self> {
        let mut save = Self {
            line,
            ..Self::default()
        };
        loop {
            let number = lines.number();
            match lines.peek()? {
                Some(next) if save.add(&Line::new(number, decode(next))) => lines.skip_line()?,
                _ => return Ok(save),
            }
        }
    }

    fn add(&mut self, line: &Line) -> bool {
        let fields: Vec<&str> = line.text.trim().splitn(3, ':').collect();
        let [key, length, value] = fields[..] else {
            return line.text.trim().is_empty();
        };
        if key.len() != 8 || length.parse::<usize>().is_err() {
            return false;
        }
        match key.trim_end() {
            "SAVEFILE" => return false,
            "PARAMS" | "CPARAMS" => self.parameters = value.to_owned(),
            "DESC" => (self.description, self.line) = (value.to_owned(), line.number),
            "STATEPOS" => self.played = value.parse().unwrap_or(1usize).saturating_sub(1),
            "MOVE" | "SOLVE" => self.moves.push(Some(value.to_owned())),
            "RESTART" => self.moves.push(None),
            _ => {}
        }
        true
    }

    /// The game's id, on the line of its description.
    pub(crate) fn id(&self) -> Line {
        Line {
            number: self.line,
            text: format!("{}:{}", self.parameters, self.description),
        }
    }

    /// The moves that lead to the saved position, each as its letter and its numbers.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (char, Vec<usize>)> {
        let played = &self.moves[..self.played.min(self.moves.len())];
        let since_restart = played.rsplit(Option::is_none).next().unwrap_or_default();
        since_restart.iter().flatten().filter_map(|text| {
            let mut symbols = text.chars();
            let letter = symbols.next()?;
            let numbers = symbols
                .as_str()
                .split_terminator(',')
                .map(|part| part.parse().ok());
            Some((letter, numbers.collect::<Option<_>>()?))
        })
    }
}
