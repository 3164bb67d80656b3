//! Saved games of Simon Tatham's puzzles, whose lines are `KEY     :length:value`.

use crate::text::Line;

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
    /// A save, if this is the first line of one.
    pub(crate) fn start(line: &Line) -> Option<Self> {
        line.text.starts_with("SAVEFILE:").then(|| Self {
            line: line.number,
            ..Self::default()
        })
    }

    /// Takes the line if it belongs to the save.
    pub(crate) fn add(&mut self, line: &Line) -> bool {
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
            let numbers = symbols.as_str().split(',').map(|part| part.parse().ok());
            Some((letter, numbers.collect::<Option<_>>()?))
        })
    }
}
