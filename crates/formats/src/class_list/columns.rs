//! Which columns of a list hold the names.

use super::rows::Row;
use super::words::{self, Heading};
use crate::{Cause, Problem};
use std::collections::HashSet;

/// Where the rows of a list have a pupil.
pub(super) struct Columns {
    /// The parts of the name, in the order in which they are said.
    pub(super) name: Vec<usize>,
    pub(super) team: Option<usize>,
    pub(super) has_header: bool,
}

impl Columns {
    /// What a row says if it is a header: one entry for each of the lists that stand side by side.
    pub(super) fn named_in(row: &Row) -> Vec<Self> {
        let headings: Vec<Option<Heading>> =
            row.cells.iter().map(|cell| Heading::of(cell)).collect();
        let all = |wanted: Heading| -> Vec<usize> {
            let columns = 0..headings.len();
            columns.filter(|&at| headings[at] == Some(wanted)).collect()
        };
        let alone = |heading| all(heading).into_iter().map(|at| vec![at]).collect();
        let pairs = all(Heading::GivenName)
            .into_iter()
            .zip(all(Heading::Surname));
        let choices: [Vec<Vec<usize>>; 5] = [
            pairs.map(|(given, surname)| vec![given, surname]).collect(),
            alone(Heading::WholeName),
            alone(Heading::GivenName),
            alone(Heading::Surname),
            alone(Heading::Pupil),
        ];
        let names = choices.into_iter().find(|names| !names.is_empty());
        let mut teams = all(Heading::Team).into_iter();
        let list = |name| Self {
            name,
            team: teams.next(),
            has_header: true,
        };
        names.into_iter().flatten().map(list).collect()
    }

    /// Merged cells can leave a heading over an empty column, beside that of its names.
    pub(super) fn aligned(mut self, header: &Row, rows: &[Row]) -> Self {
        let names_in = |column: usize| {
            rows.iter()
                .filter(|row| words::may_be_name(row.cell(column)))
                .count()
        };
        for index in 0..self.name.len() {
            let own = self.name[index];
            let is_free =
                |column: &usize| header.cell(*column).is_empty() && !self.name.contains(column);
            let neighbours = [own.checked_sub(1), Some(own + 1)]
                .into_iter()
                .flatten()
                .filter(is_free);
            let fullest = neighbours.max_by_key(|&column| names_in(column));
            if let Some(column) = fullest.filter(|&column| names_in(column) > 2 * names_in(own)) {
                self.name[index] = column;
            }
        }
        self
    }

    /// Without a header, the names are in the one column of words, or in two that make a name together.
    pub(super) fn guessed(rows: &[Row]) -> Result<Self, Box<Problem>> {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let names_in = |column: usize| -> Vec<&str> {
            let cells = rows.iter().map(|row| row.cell(column));
            cells.filter(|cell| words::may_be_name(cell)).collect()
        };
        let columns: Vec<Vec<&str>> = (0..width).map(names_in).collect();
        let most = columns.iter().map(Vec::len).max().unwrap_or(0);
        let name: Vec<usize> = (0..width)
            .filter(|&at| 2 * columns[at].len() > most)
            .collect();
        match name[..] {
            [] => return Err(Problem::on_line(1, Cause::NoNames)),
            [_] => {}
            [first, second] if make_a_name(&columns[first], &columns[second]) => {}
            _ => {
                let is_full = |row: &&Row| name.iter().all(|&at| !row.cell(at).is_empty());
                let line = rows.iter().find(is_full).map_or(1, |row| row.number);
                return Err(Problem::on_line(line, Cause::NameColumnUnclear));
            }
        }
        Ok(Self {
            name,
            team: None,
            has_header: false,
        })
    }
}

/// Beside whole names, a second column has something else, such as parents or teams.
fn make_a_name(first: &[&str], second: &[&str]) -> bool {
    let are_mostly_long = |cells: &[&str]| {
        let is_long = |cell: &&&str| words::without_number(cell).contains(' ');
        2 * cells.iter().filter(is_long).count() > cells.len()
    };
    let repeats = 2 * second.iter().collect::<HashSet<_>>().len() <= second.len();
    !are_mostly_long(first) || !(are_mostly_long(second) || repeats)
}
