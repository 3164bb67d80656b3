//! Sorts lines into puzzles, rows, titles and the rest.

use super::block::Block;
use super::collector::Collector;
use super::one_line::{self, Found, Header};
use super::row::{self, Row, Shape, Style};
use super::rules::{forum, fpuzzles};
use super::siblings::Siblings;
use super::{Options, Parsed, cells, hodoku, selection, solo, variant, wiki};
use crate::tatham::Save;
use crate::text::{Line, fold, tidy};
use crate::{Cause, Problem};
use hamle_sudoku::{Grid, Size};

pub(super) struct Parser {
    pub(super) options: Options,
    pub(super) records: Collector,
    block: Block,
    header: Option<Header>,
    /// In a SadMan file, `Some(true)` inside a section other than `[Puzzle]`.
    skips_section: Option<bool>,
    /// A record has come since the last title, so the next title starts a new group.
    title_is_spent: bool,
    /// The last line was a puzzle of its own.
    in_batch: bool,
    has_number_titles: bool,
    /// The header of a table with a column for each cell starts with an id column.
    has_id_column: bool,
    /// Lines of one cell each, which in a long run are a puzzle.
    lone_cells: Vec<Line>,
    save: Option<Save>,
    links: Siblings,
}

impl Parser {
    /// No row of a grid has more cells, labels and margins included, but for those of 25×25.
    const WIDEST_ROW: usize = 23;
    /// How far to the right of a sheet a grid is looked for.
    const WIDEST_TABLE: usize = 1024;
    const MOST_LONE_CELLS: usize = 4 * 81;

    pub(super) fn new(options: Options) -> Self {
        Self {
            options,
            records: Collector::default(),
            block: Block::default(),
            header: None,
            skips_section: None,
            title_is_spent: false,
            in_batch: false,
            has_number_titles: false,
            has_id_column: false,
            lone_cells: Vec::new(),
            save: None,
            links: Siblings::default(),
        }
    }

    /// Whether a line of 81 cells would be a record, with nothing else to consider.
    pub(super) fn is_idle(&self) -> bool {
        self.block.is_empty() && !self.records.is_holding() && self.reads_plainly()
    }

    fn reads_plainly(&self) -> bool {
        self.lone_cells.is_empty()
            && self.save.is_none()
            && !self.options.with_answers
            && !self.options.diagonals
            && self.records.variant.is_none()
            && self.skips_section != Some(true)
            && self.options.size.is_none_or(|size| size == Size::Nine)
            && self.options.pick.is_none_or(|pick| pick == 1)
    }

    /// Before a blank line and a plain grid, ends the grids so far if they are whole. Returns
    /// whether that grid would then be a record, with nothing else to consider.
    pub(super) fn end_whole_grids(&mut self) -> bool {
        let is_plain =
            self.header.is_none() && !self.records.is_simple_sudoku && self.reads_plainly();
        let may_end = is_plain && self.block.is_whole_grids();
        if may_end {
            self.flush();
        }
        may_end
    }

    /// Takes note of puzzles that were read without the parser's help, and of the last of them.
    pub(super) fn note_batch(&mut self, last: &Grid) {
        self.records.previous = Some(last.clone());
        self.records.has_records = true;
        self.title_is_spent = true;
        self.in_batch = true;
    }

    pub(super) fn line(&mut self, line: Line, in_sheet: bool) {
        let line = Line {
            text: hashes_as_blanks(tidy(line.text), !self.block.is_empty()),
            ..line
        };
        if self.save.as_mut().is_some_and(|save| save.add(&line)) {
            return;
        }
        self.end_save();
        self.save = Save::start(&line);
        if self.save.is_some() {
            return;
        }
        let is_lone_cell = matches!(line.text.trim().as_bytes(), [b'.' | b'0'..=b'9']);
        if !is_lone_cell || self.lone_cells.len() == Self::MOST_LONE_CELLS {
            self.end_lone_cells();
        }
        if is_lone_cell && !in_sheet {
            self.lone_cells.push(line)
        } else {
            self.sort(line, in_sheet)
        }
    }

    fn end_save(&mut self) {
        if let Some(save) = self.save.take() {
            self.record(solo::saved(&save, &self.options));
        }
    }

    fn end_lone_cells(&mut self) {
        let lines = std::mem::take(&mut self.lone_cells);
        if lines.len() < Size::Four.cell_count() {
            return lines.into_iter().for_each(|line| self.sort(line, false));
        }
        let length = if lines.len().is_multiple_of(81) {
            81
        } else {
            lines.len()
        };
        for lines in lines.chunks(length) {
            let line = Line {
                number: lines[0].number,
                text: lines.iter().map(|line| line.text.trim()).collect(),
            };
            self.record(one_line::read(&line, &line.text, &self.options));
        }
    }

    fn sort(&mut self, line: Line, in_sheet: bool) {
        let text = line.text.trim();
        let was_in_batch = std::mem::take(&mut self.in_batch);
        if text.is_empty() && line.text.matches('\t').count() < 3 {
            return self.block.gap();
        }
        if self.section(&line) || self.comment(&line) {
            return;
        }
        if is_logged_move(text) && (self.records.is_holding() || !self.block.is_empty()) {
            self.settle(true);
            return self.records.replay(text);
        }
        let found = self.coded(&line).map(Found::from);
        let found = found.or_else(|| one_line::find(&line, self.header.as_ref(), &self.options));
        if is_link(text) {
            let has_puzzle = found.is_some() || one_line::fragment(text).is_some();
            let lacking_puzzle = self
                .links
                .note(vec!["link".into()], line.number, has_puzzle);
            if was_in_batch && !has_puzzle && lacking_puzzle.is_empty() {
                self.records.warn(line.whole_problem(Cause::LineSkipped));
            }
            lacking_puzzle
                .into_iter()
                .for_each(|problem| self.record(Err(problem)));
        }
        if let Some(found) = found {
            self.record(found.puzzle);
            if let Some(warning) = found.warning {
                self.records.warn(warning);
            }
            return;
        }
        if let Some(fragment) =
            one_line::fragment(text).filter(|fragment| (17..27).contains(&fragment.len()))
        {
            return self.record(one_line::read(&line, fragment, &self.options));
        }
        let is_star_frame = text == "*-----------*";
        match row::split(line, in_sheet) {
            Shape::Rule => self.records.is_simple_sudoku |= is_star_frame,
            Shape::Text(line) => self.title(&line),
            // Amid one-line puzzles a stray number is a damaged record, unless they are numbered.
            Shape::Row(row) if selection::is_number_title(&row, 4) && self.block.is_empty() => {
                if was_in_batch
                    && !self.has_number_titles
                    && row.line.text.trim().parse::<u16>().is_ok()
                {
                    self.record(cells::from_row(&row, &self.options));
                } else {
                    self.has_number_titles = true;
                }
            }
            Shape::Row(row) => self.row(row),
        }
    }

    /// Reads the line if it is in one program's own code.
    fn coded(&self, line: &Line) -> Option<Parsed> {
        hodoku::read(line, &self.options)
            .or_else(|| forum::read_killer(line))
            .or_else(|| solo::read(line, &self.options))
            .or_else(|| fpuzzles::read_link(line))
            .or_else(|| wiki::read(line))
            .or_else(|| forum::read_jigsaw(line, &self.options))
    }

    pub(super) fn row(&mut self, mut row: Row) {
        let is_whole = |width: usize| width > 16 && Size::with_cell_count(width).is_some();
        if row.filler().is_none()
            && (row.extent() > Self::WIDEST_ROW && row.width() != 25
                || row.used_width() > Self::WIDEST_TABLE)
        {
            if row::counts_up(row.tokens()) {
                return;
            }
            if self.has_id_column {
                row.cells.remove(0);
            }
            if row.style == Style::Sheet && (73..81).contains(&row.width()) {
                row.cells.resize(81, (row.token(81), 0..0));
            } else if is_whole(row.width() - 1) && row.used_width() < row.width() {
                row.cells.pop();
            }
            return self.record(cells::from_row(&row, &self.options));
        }
        // Padding beyond this says nothing, and would be paid for with every reading.
        row.cells.truncate(Self::WIDEST_TABLE);
        self.block.push(row);
        self.settle(false);
    }

    pub(super) fn record(&mut self, record: Parsed) {
        self.settle(true);
        self.records.add(record, &self.options);
        self.title_is_spent = true;
        self.in_batch = true;
    }

    /// Reads text that its place declares to be one whole puzzle.
    pub(super) fn whole_line(&mut self, line: Line) {
        let line = Line {
            text: tidy(line.text),
            ..line
        };
        let record = self.coded(&line).unwrap_or_else(|| {
            match one_line::read(&line, line.text.trim(), &self.options) {
                Err(problem) => match row::split(line, false) {
                    Shape::Row(row) => cells::from_row(&row, &self.options).or(Err(problem)),
                    _ => Err(problem),
                },
                puzzle => puzzle,
            }
        });
        self.record(record);
    }

    /// Reports a record that broke off; the rows that it had so far are part of it.
    pub(super) fn interrupt(&mut self, problem: Box<Problem>) {
        self.block = Block::default();
        self.record(Err(problem));
    }

    /// Ends the grid in progress.
    pub(super) fn flush(&mut self) {
        self.end_save();
        self.end_lone_cells();
        self.settle(true);
        self.records.release();
    }

    pub(super) fn finish(&mut self) {
        self.flush();
        if !self.records.has_records {
            self.record(Err(Problem::on_line(1, Cause::NothingFound)));
        }
    }

    fn settle(&mut self, is_complete: bool) {
        while let Some(record) = self.block.next(is_complete, &self.options) {
            self.records.add_grid(record, true, &self.options);
            self.title_is_spent = true;
        }
        if self
            .records
            .previous
            .as_ref()
            .is_some_and(|grid| grid.size() == Size::Four)
            && self.block.is_empty()
        {
            self.records.release();
        }
    }

    fn title(&mut self, line: &Line) {
        if let Some(fragment) = one_line::fragment(&line.text) {
            return self.record(one_line::read(line, fragment, &self.options));
        }
        if line
            .text
            .contains(|c: char| c.is_control() && !matches!(c, '\t' | '\u{1b}'))
        {
            return self.record(Err(line.whole_problem(Cause::NotText)));
        }
        self.settle(true);
        let mut names = line.text.split([',', ';', '\t']);
        self.has_id_column = names
            .next()
            .is_some_and(|name| matches!(fold(name).trim_matches('"'), "" | "id" | "no"))
            && names.count() >= 81;
        self.header = Header::find(&line.text).or(self.header.take());
        if std::mem::take(&mut self.title_is_spent) {
            self.records.variant = None;
        }
        self.note_variant(&line.text);
    }

    pub(super) fn note_variant(&mut self, text: &str) {
        if !self.options.classic
            && let Some(variant) = variant::named_in(text)
        {
            self.settle(true);
            self.records.variant = Some(variant);
            self.title_is_spent = false;
        }
    }

    fn comment(&mut self, line: &Line) -> bool {
        let text = line.text.trim_start_matches([' ', '\t', '"']);
        let Some(rest) = ["#", "//", "%"]
            .iter()
            .find_map(|start| text.strip_prefix(start))
        else {
            return false;
        };
        // `#12` before a puzzle numbers it, and `#367` in a grid is a marked group of pencil marks.
        let first_word = rest.split_whitespace().next().unwrap_or_default();
        let is_numbered = first_word.len() <= 9 && rest.starts_with(|c: char| c.is_ascii_digit());
        let has_puzzle =
            one_line::find(line, None, &self.options).is_some_and(|found| found.puzzle.is_ok());
        if is_numbered
            && (has_puzzle
                || rest.split_whitespace().count() >= 9 && !rest.contains(char::is_alphabetic))
        {
            return false;
        }
        if has_puzzle {
            self.records
                .warn(line.whole_problem(Cause::PuzzleInComment));
        }
        self.block.gap();
        if self.records.variant.is_some() {
            self.title(line);
        }
        // SudoCue joins a one-letter key to its text, as in `#DKiller Sudoku`.
        self.note_variant(rest);
        self.note_variant(rest.get(1..).unwrap_or_default());
        true
    }

    /// Handles SadMan's `[Section]` lines and what they hide.
    fn section(&mut self, line: &Line) -> bool {
        let name = line
            .text
            .trim()
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        match name
            .filter(|name| !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || c == ' '))
            .map(fold)
        {
            Some(name) if name == "puzzle" => self.skips_section = Some(false),
            Some(_) if self.skips_section.is_some() => {
                self.flush();
                self.records.warn(line.whole_problem(Cause::SectionSkipped));
                self.skips_section = Some(true);
            }
            _ => {}
        }
        self.skips_section == Some(true)
    }
}

/// `#` starts a comment, except where it stands for the blanks of a row or a puzzle.
fn hashes_as_blanks(text: String, is_in_grid: bool) -> String {
    if !text.contains('#')
        || !text
            .bytes()
            .all(|byte| matches!(byte, b'#' | b' ' | b'|' | b'1'..=b'9'))
    {
        return text;
    }
    let cells = text.bytes().filter(|byte| !b" |".contains(byte)).count();
    let hashes = text.matches('#').count();
    let fits = Size::with_side(cells)
        .or(Size::with_cell_count(cells))
        .is_some()
        || cells > 60;
    if fits && hashes >= 2 && (hashes < cells || is_in_grid) {
        text.replace('#', ".")
    } else {
        text
    }
}

/// Whether the line is a move in Simple Sudoku's log, such as `I171` or `E450023`.
fn is_logged_move(text: &str) -> bool {
    matches!(text.as_bytes(), [b'I' | b'E', digits @ ..] if (3..=6).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit))
}

fn is_link(text: &str) -> bool {
    let text = text.trim_matches(['"', ',', ';', '<', '>']);
    ["https://", "http://", "www."]
        .iter()
        .any(|start| text.starts_with(start))
        && !text.contains(' ')
}
