//! The lenient reader for typed text. It sorts lines into puzzles, rows of grids, and remarks.

use super::block::Block;
use super::collector::Collector;
use super::remarks;
use super::row::{self, Row, Style};
use super::rules::{fpuzzles, jsudoku, regions};
use super::shape::{self, Shape};
use super::siblings::Siblings;
use super::spaced::Spaced;
use super::{
    Layout, Options, Parsed, PuzzleRecord, Record, cells, hodoku, one_line, selection, solo,
};
use crate::input::Syntax;
use crate::text::{Line, Signs, tidy};
use crate::{Cause, Problem};
use hamle_sudoku::Size;

#[derive(Default)]
pub(super) struct Parser {
    pub(super) options: Options,
    pub(super) records: Collector,
    pub(super) siblings: Siblings,
    pub(super) syntax: Syntax,
    spaced: Spaced,
    /// Lines of one cell each, which in a long run are a puzzle.
    lone_cells: Vec<Line>,
    pub(super) block: Block,
    /// Lines under the last grid that have a label for each of its columns.
    pub(super) map: Vec<Line>,
    /// In a SadMan file, `Some(true)` inside a section other than `[Puzzle]`.
    pub(super) skips_section: Option<bool>,
    /// How many records had come at the last title. The next title after more starts a new group.
    pub(super) records_at_title: u64,
    last: Last,
    has_number_titles: bool,
}

/// What the last line was.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Last {
    #[default]
    Gap,
    OneLine,
    Other,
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
            ..Self::default()
        }
    }

    fn allows(&self, layout: Layout) -> bool {
        self.syntax != Syntax::Lines || self.options.allows(layout)
    }

    /// The size that the next puzzle most likely has.
    #[inline]
    pub(super) fn likely_size(&self) -> Size {
        let size = self.options.size.or(self.records.last_size);
        size.unwrap_or(Size::Nine)
    }

    /// Whether a line with a puzzle of this size would be a record, with nothing else to consider.
    pub(super) fn is_idle(&self, size: Size) -> bool {
        self.block.is_empty() && self.map.is_empty() && self.reads_plainly(size)
    }

    fn reads_plainly(&self, size: Size) -> bool {
        self.lone_cells.is_empty()
            && self.spaced.is_idle()
            && self.skips_section != Some(true)
            && self.options.size.is_none_or(|wanted| wanted == size)
            && !(self.options.hex && size == Size::Sixteen)
            && self.options.pick.is_none()
    }

    /// Before a blank line and a plain grid, ends the grids so far if they are whole. Returns
    /// whether that grid would then be a record, with nothing else to consider.
    pub(super) fn end_whole_grids(&mut self) -> bool {
        let may_end = !self.records.is_simple_sudoku
            && self.reads_plainly(Size::Nine)
            && self.block.is_whole_grids();
        if may_end {
            self.flush();
        }
        may_end
    }

    /// Takes note that puzzles were read without the parser's help.
    pub(super) fn note_shortcut(&mut self, layout: Layout) {
        self.end_lines();
        self.last = if layout == Layout::Grid {
            Last::Other
        } else {
            Last::OneLine
        };
    }

    pub(super) fn follows_one_line(&self) -> bool {
        self.last == Last::OneLine
    }

    /// Releases a puzzle that stood on one line, since its writer may be waiting for the answer.
    pub(super) fn release_one_line(&mut self) {
        let is_small = |held: &PuzzleRecord| held.givens().size() == Size::Four;
        let is_whole =
            self.records.holds_one_line() || self.records.held.as_ref().is_some_and(is_small);
        let awaits_answer = self.options.with_answers && self.options.with_solutions;
        if is_whole && self.block.is_empty() && !awaits_answer {
            self.records.release_early();
        }
    }

    /// The last puzzle stays held, since its rules may stand on a sheet of their own.
    pub(super) fn start_sheet(&mut self, name: String) {
        self.end_grids();
        self.end_map();
        self.last = Last::Gap;
        self.records.heading = remarks::of_text(&name, &name, 1);
        self.records_at_title = self.records.count;
        self.records.sheet = Some(name);
    }

    pub(super) fn line(&mut self, line: Line) {
        if self.syntax == Syntax::Workbook {
            return self.sort(line.tidied());
        }
        self.spaced.line(line);
        self.take_spaced_lines();
    }

    /// Sorts the lines that are held back, before something that is no line.
    pub(super) fn end_lines(&mut self) {
        self.spaced.release();
        self.take_spaced_lines();
        self.end_lone_cells();
    }

    fn take_spaced_lines(&mut self) {
        while let Some(line) = self.spaced.ready.pop_front() {
            let text = hashes_as_blanks(tidy(line.text), !self.block.is_empty());
            let is_lone_cell = matches!(text.trim().as_bytes(), [b'.' | b'0'..=b'9']);
            if !is_lone_cell || self.lone_cells.len() == Self::MOST_LONE_CELLS {
                self.end_lone_cells();
            }
            if is_lone_cell {
                self.lone_cells.push(Line { text, ..line });
            } else {
                self.sort(Line { text, ..line });
            }
        }
    }

    fn end_lone_cells(&mut self) {
        if self.lone_cells.is_empty() {
            return;
        }
        let lines = std::mem::take(&mut self.lone_cells);
        if lines.len() < Size::Four.cell_count() {
            return lines.into_iter().for_each(|line| self.sort(line));
        }
        let length = if lines.len().is_multiple_of(81) {
            81
        } else {
            lines.len()
        };
        for lines in lines.chunks(length) {
            let cells = lines.iter().map(|line| line.text.trim());
            let line = Line::new(lines[0].number, String::from_iter(cells));
            self.record(
                one_line::read(&line, &line.text, &self.options),
                Layout::Grid,
            );
        }
    }

    fn sort(&mut self, line: Line) {
        let text = line.text.trim();
        if text.is_empty() && line.text.matches('\t').count() < 3 {
            self.last = Last::Gap;
            return self.block.gap();
        }
        let last = std::mem::replace(&mut self.last, Last::Other);
        if self.section(&line) || self.comment(&line) {
            return;
        }
        if is_logged_move(text) && (self.records.held.is_some() || !self.block.is_empty()) {
            self.settle(true);
            return self.records.replay(text);
        }
        if let Some(labels) = regions::in_word(text).filter(|labels| labels.len() > 16) {
            self.settle(true);
            self.records.add_map(&labels, line.number);
            return;
        }
        let signs = Signs::of(&line.text);
        let may_hold_puzzle = one_line::may_hold_puzzle(text, signs);
        if may_hold_puzzle && let Some((puzzle, layout)) = self.on_one_line(&line) {
            return self.record(puzzle, layout);
        }
        if may_hold_puzzle
            && let Some(fragment) =
                one_line::fragment(text).filter(|fragment| (17..27).contains(&fragment.len()))
        {
            return self.record(
                one_line::read(&line, fragment, &self.options),
                Layout::OneLine,
            );
        }
        let is_star_frame = text == "*-----------*";
        match shape::split(line, signs, self.syntax == Syntax::Workbook) {
            Shape::Rule => self.records.is_simple_sudoku |= is_star_frame,
            Shape::Text(line) => self.text(&line, last),
            // Amid one-line puzzles a stray number is a damaged record, unless they are numbered.
            Shape::Row(row) if selection::is_number_title(&row, 4) && self.block.is_empty() => {
                if last == Last::OneLine
                    && !self.has_number_titles
                    && row.line.text.trim().parse::<u16>().is_ok()
                {
                    self.record(cells::from_row(&row, &self.options), Layout::OneLine);
                } else {
                    self.has_number_titles = true;
                }
            }
            Shape::Row(row) => self.row(row),
        }
    }

    /// Reads a line that holds a whole puzzle, plainly or in one program's code.
    fn on_one_line(&self, line: &Line) -> Option<(Parsed, Layout)> {
        let text = line.text.trim().trim_matches('"');
        let options = &self.options;
        let laid_out = |layout| move |puzzle| (puzzle, layout);
        hodoku::read(line, options)
            .map(laid_out(Layout::Hodoku))
            .or_else(|| jsudoku::read(line).map(laid_out(Layout::OneLine)))
            .or_else(|| solo::read(line, text, options).map(laid_out(Layout::Solo)))
            .or_else(|| fpuzzles::read_packed(line, text).map(laid_out(Layout::Link)))
            .or_else(|| one_line::find(line, options).map(laid_out(Layout::OneLine)))
    }

    pub(super) fn row(&mut self, mut row: Row) {
        let is_whole = |width: usize| width > 16 && Size::with_cell_count(width).is_some();
        let is_too_wide = row.extent() > Self::WIDEST_ROW && row.width() != 25
            || row.used_width() > Self::WIDEST_TABLE;
        let must_be_whole = self.allows(Layout::OneLine) && !self.allows(Layout::Grid);
        if row.filler().is_none() && (is_too_wide || must_be_whole) {
            if is_too_wide && row::counts_up(row.tokens()) {
                return;
            }
            if row.style == Style::Sheet && (73..81).contains(&row.width()) {
                row.cells.resize(81, (row.token(81), 0..0));
            } else if is_whole(row.width() - 1) && row.used_width() < row.width() {
                row.cells.pop();
            }
            return self.record(cells::from_row(&row, &self.options), Layout::OneLine);
        }
        // Padding beyond this says nothing, and would be paid for with every reading.
        row.cells.truncate(Self::WIDEST_TABLE);
        self.last = Last::Other;
        self.block.push(row);
        self.settle(false);
    }

    pub(super) fn record(&mut self, record: Parsed, layout: Layout) {
        self.settle(true);
        self.collect(record, layout);
        self.last = if layout == Layout::Record {
            Last::Other
        } else {
            Last::OneLine
        };
    }

    fn collect(&mut self, mut record: Parsed, layout: Layout) {
        if let Some(format) = self.options.from.filter(|_| !self.allows(layout)) {
            let line = record.map_or_else(|problem| problem.line, |puzzle| puzzle.line);
            record = Err(Problem::on_line(
                line,
                Cause::OtherFormat {
                    format: format.id(),
                },
            ));
        }
        self.end_map();
        self.records
            .add(record, layout == Layout::Grid, &self.options);
    }

    /// Reads text that its place declares to be one whole puzzle.
    pub(super) fn whole_line(&mut self, line: Line) {
        let line = line.tidied();
        let record = self
            .on_one_line(&line)
            .map(|(puzzle, _)| puzzle)
            .unwrap_or_else(|| {
                one_line::read(&line, line.text.trim(), &self.options).or_else(|problem| {
                    let signs = Signs::of(&line.text);
                    match shape::split(line, signs, false) {
                        Shape::Row(row) => cells::from_row(&row, &self.options).or(Err(problem)),
                        _ => Err(problem),
                    }
                })
            });
        self.record(record, Layout::OneLine);
    }

    /// Reports a record that broke off. The rows of its list so far are part of it.
    pub(super) fn interrupt(&mut self, problem: Box<Problem>) {
        if self.syntax == Syntax::Lists {
            self.block = Block::default();
        }
        self.record(Err(problem), Layout::Record);
    }

    /// Ends the grid in progress.
    pub(super) fn end_grids(&mut self) {
        self.end_lines();
        self.settle(true);
        self.last = Last::Other;
    }

    pub(super) fn flush(&mut self) {
        self.end_grids();
        self.end_map();
        self.records.release();
    }

    pub(super) fn finish(&mut self) {
        self.flush();
        if self.records.count == 0 {
            self.records.sheet = None;
            self.record(
                Err(Problem::on_line(1, Cause::NothingFound)),
                Layout::Record,
            );
        }
    }

    /// Ends the reading of a field, and gives what it held.
    pub(super) fn into_puzzles(mut self) -> Vec<Parsed> {
        self.flush();
        let records = self.records.ready.into_iter();
        let puzzles = records.filter_map(|record| match record {
            Record::Puzzle(puzzle) => Some(Ok(puzzle)),
            Record::Invalid(problem) => Some(Err(problem)),
            Record::Warning(_) => None,
        });
        puzzles.collect()
    }

    pub(super) fn settle(&mut self, is_complete: bool) {
        while let Some(record) = self.block.next(is_complete, &self.options) {
            self.collect(record, Layout::Grid);
        }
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
