//! Lists of rows, as JSON and Python write them, whichever way they are broken into lines.

use super::item::{Item, Visit};
use crate::limits::{DEEPEST_NESTING, LONGEST_LINE};
use crate::text::{Line, too_long};
use crate::{Cause, Problem};

#[derive(Default)]
pub(super) struct Brackets {
    /// For each open bracket, its line and whether it holds rows.
    open: Vec<(u64, bool)>,
    /// What has come since the last bracket, and the line on which it starts.
    pending: Option<Line>,
}

/// Whether the line opens a list of rows. `[1, 0, 1]` is a row itself, and so is `[#][.][#]`.
fn opens_table(text: &str) -> bool {
    let Some((before, inside)) = text.split_once('[') else {
        return false;
    };
    let before = before.trim();
    let inside = inside.trim_start();
    let is_string_of_cells = inside
        .strip_prefix(['"', '\''])
        .is_some_and(|string| string.find(['"', '\'']) > Some(1));
    // Lambada's own JSON lists the lit lamps, and is read as a whole.
    (before.is_empty() || before.ends_with(['=', ':', '(']) && !before.ends_with("\"lit\":"))
        && (inside.is_empty() || inside.starts_with(['[', '(']) || is_string_of_cells)
}

impl Brackets {
    pub(super) fn unfold(&mut self, line: Line, visit: &mut Visit<'_>) -> Result<(), Box<Problem>> {
        if self.open.is_empty() && !opens_table(&line.text) {
            return visit(Item::Row(line));
        }
        for piece in line.text.split_inclusive(['[', ']', '(', ')']) {
            let (text, bracket) = match piece.strip_suffix(['[', ']', '(', ')']) {
                Some(text) => (text, piece.chars().next_back()),
                None => (piece, None),
            };
            self.gather(text, &line)?;
            match bracket {
                Some('(') if self.open.is_empty() => {}
                Some('[' | '(') => self.enter(&line, visit)?,
                Some(_) => self.leave(visit)?,
                None => {}
            }
        }
        if self.open.is_empty() {
            self.release(visit)?;
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<(), Box<Problem>> {
        match self.open.first() {
            Some(&(line, _)) => Err(Problem::on_line(line, Cause::Unclosed)),
            None => Ok(()),
        }
    }

    fn gather(&mut self, text: &str, line: &Line) -> Result<(), Box<Problem>> {
        let text = text.trim();
        match &mut self.pending {
            Some(pending) if pending.text.len() > LONGEST_LINE => return Err(too_long(pending)),
            Some(pending) => pending.text.extend([" ", text]),
            None if text.trim_matches([',', ';']).is_empty() => {}
            None => {
                self.pending = Some(Line {
                    number: line.number,
                    text: text.to_owned(),
                });
            }
        }
        Ok(())
    }

    fn enter(&mut self, line: &Line, visit: &mut Visit<'_>) -> Result<(), Box<Problem>> {
        if self.open.len() == DEEPEST_NESTING {
            let most = DEEPEST_NESTING;
            return Err(line.whole_problem(Cause::TooDeep { most }));
        }
        self.release(visit)?;
        if let Some((_, holds_rows)) = self.open.last_mut() {
            *holds_rows = true;
        }
        self.open.push((line.number, false));
        Ok(())
    }

    fn leave(&mut self, visit: &mut Visit<'_>) -> Result<(), Box<Problem>> {
        let mut holds_rows = self.open.pop().is_some_and(|(_, holds_rows)| holds_rows);
        if let Some(list) = self.pending.take_if(|list| holds_strings(&list.text)) {
            for text in list.text.split(['"', '\'']).skip(1).step_by(2) {
                let text = text.to_owned();
                visit(Item::Row(Line { text, ..list }))?;
            }
            holds_rows = true;
        }
        self.release(visit)?;
        if holds_rows {
            visit(Item::EndOfTable)?;
        }
        Ok(())
    }

    fn release(&mut self, visit: &mut Visit<'_>) -> Result<(), Box<Problem>> {
        self.pending
            .take()
            .map_or(Ok(()), |row| visit(Item::Row(row)))
    }
}

/// Whether each item is a row in quotes, and not a single cell or number.
fn holds_strings(list: &str) -> bool {
    let is_row =
        |string: &str| string.len() > 2 || string.len() == 2 && string.parse::<u8>().is_err();
    list.starts_with(['"', '\'']) && list.split(['"', '\'']).skip(1).step_by(2).all(is_row)
}
