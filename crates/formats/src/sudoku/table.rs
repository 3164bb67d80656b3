//! Tells the rows of a table of puzzles from the other lines under its header.

use super::keys::Role;
use super::object::may_hold_grid;
use super::one_line::is_rounded_number;
use super::symbols::is_small_symbol;
use crate::input::{Field, Header, Name, Record};
use crate::text::Line;

pub(super) struct Table {
    pub(super) header: Header,
    pub(super) roles: Vec<Role>,
    /// A row has come, so the header is no title with a comma in it.
    pub(super) has_rows: bool,
}

impl Table {
    /// Fewer numbered columns may be those of a grid. These many are the cells of a whole puzzle.
    const FEWEST_CELL_COLUMNS: usize = 36;

    pub(super) fn of(line: &Line) -> Option<Self> {
        Header::of(line).map(Self::under)
    }

    fn under(header: Header) -> Self {
        Self {
            roles: header.names.iter().map(Role::of).collect(),
            header,
            has_rows: false,
        }
    }

    pub(super) fn names_puzzle(&self) -> bool {
        self.roles.iter().any(|role| role.names_puzzle())
    }

    /// Whether the line may be a row. `#12` is an id, but `# 12` starts a comment.
    pub(super) fn may_have(&self, line: &Line) -> bool {
        let text = line.text.trim_start_matches([' ', '"']);
        let is_numbered = text.strip_prefix('#').is_some_and(|rest| {
            rest.starts_with(char::is_alphanumeric) && !self.roles[0].names_puzzle()
        });
        (is_numbered || !text.starts_with(['#', '%', '{']) && !text.starts_with("//"))
            && (self.has_rows || text.as_bytes().contains(&self.header.separator))
    }

    /// Whether the record is a row of this table, with a puzzle or with the place for one.
    pub(super) fn accepts(&mut self, record: &mut Record) -> bool {
        self.name_row_labels(record);
        let written = || {
            record
                .fields
                .iter()
                .filter(|field| field.value.text() != Some(""))
        };
        let text = record.row.as_ref().map_or("", |row| row.text.as_str());
        let has_separator = text.as_bytes().contains(&self.header.separator);
        let has_grid = written().any(|field| {
            may_hold_grid(&field.value) || field.value.text().is_some_and(is_rounded_number)
        });
        let is_short = |field: &Field| field.value.text().is_some_and(|text| text.len() <= 2);
        let is_row_of_grid = record.fields.len() >= 4 && written().all(is_short) && !self.has_rows;
        let is_full = self.header.fields_of(text).len() >= self.roles.len();
        let has_place = self.names_puzzle()
            && !is_row_of_grid
            && !record
                .row
                .as_ref()
                .and_then(Self::of)
                .is_some_and(|next| next.names_puzzle())
            && (self.has_damaged_puzzle(record)
                || self.has_rows && is_full && written().count() >= 2);
        let has_cells = written().count() >= 4 && record.fields.len() >= Self::FEWEST_CELL_COLUMNS;
        let columns = record.fields.len();
        let is_row = has_separator && (has_grid || has_place)
            || has_grid && self.has_rows && self.roles[0].names_puzzle();
        record.join_numbered_columns(Self::FEWEST_CELL_COLUMNS);
        let is_row = is_row
            || has_cells
                && record.fields.len() < columns
                && record
                    .row
                    .as_ref()
                    .is_some_and(|row| row.text != self.header.line.text);
        self.has_rows |= is_row;
        is_row
    }

    fn has_damaged_puzzle(&self, record: &Record) -> bool {
        let texts: Vec<&str> = record
            .fields
            .iter()
            .map(|field| field.value.text().unwrap_or("[]"))
            .collect();
        let written = texts.iter().filter(|text| !text.is_empty()).count();
        let named = texts
            .iter()
            .zip(&self.roles)
            .filter(|(_, role)| matches!(role, Role::Puzzle(_)));
        named.into_iter().any(|(text, _)| {
            text.len() >= 3 && text.chars().all(is_small_symbol)
                || text.is_empty() && written >= 2
                || !self.roles[0].names_puzzle() && texts[0].parse::<u64>().is_ok()
        })
    }

    /// R writes a label before each row, and no name for it in the header.
    fn name_row_labels(&mut self, record: &mut Record) {
        let holds_grid = |at: usize| may_hold_grid(&record.fields[at].value);
        let named = self
            .roles
            .iter()
            .position(|role| matches!(role, Role::Puzzle(_)));
        let is_shifted = !self.has_rows
            && record.fields.len() == self.roles.len() + 1
            && named.is_some_and(|at| !holds_grid(at) && holds_grid(at + 1));
        if is_shifted && let Some(row) = record.row.take() {
            let mut header = self.header.clone();
            header.names.insert(0, Name::new(""));
            *self = Self::under(header);
            *record = self.header.record(row);
        }
    }
}
