//! The typed lines that are no puzzles and no rows: titles, comments, sections and maps.

use super::parser::{Last, Parser};
use super::remarks::{self, Remarks};
use super::rules::regions;
use super::{Layout, one_line};
use crate::Cause;
use crate::text::{Line, fold};

impl Parser {
    /// A line that is no puzzle and no row of one.
    pub(super) fn text(&mut self, line: &Line, last: Last) {
        if let Some(fragment) = one_line::fragment(&line.text) {
            return self.record(
                one_line::read(line, fragment, &self.options),
                Layout::OneLine,
            );
        }
        if line
            .text
            .contains(|c: char| c.is_control() && !matches!(c, '\t' | '\u{1b}'))
        {
            return self.record(Err(line.whole_problem(Cause::NotText)), Layout::Record);
        }
        self.settle(true);
        if self.add_to_map(line) {
            return;
        }
        let mut remarks = remarks::of_line(line);
        // A variant's name right under a puzzle is the next one's title, or else this one's caption.
        let caption = (!remarks.titled.is_empty() && last != Last::Gap)
            .then(|| Remarks::left_over(&line.text, line.number).quiet());
        let left_over = remarks
            .left_over
            .clone()
            .or(caption.and_then(|caption| caption.left_over));
        let is_left =
            left_over.is_some_and(|left_over| self.records.leave(left_over, &self.options));
        if is_left && last != Last::Gap {
            remarks.left_over = None;
        }
        self.title(&remarks);
    }

    fn title(&mut self, remarks: &Remarks) {
        if std::mem::replace(&mut self.records_at_title, self.records.count) < self.records.count {
            self.records.heading = Remarks::default();
        }
        self.records.heading.add(remarks);
    }

    /// Takes the line if it has a label for each column of the grid above. A whole map of them is a
    /// jigsaw's regions.
    fn add_to_map(&mut self, line: &Line) -> bool {
        let side = self
            .records
            .held
            .as_ref()
            .map_or(0, |held| held.givens().size().side());
        let labels_of = |line: &Line| {
            Vec::from_iter(line.text.bytes().filter(|byte| !b" \t,;|\"".contains(byte)))
        };
        if side == 0 || labels_of(line).len() != side {
            self.end_map();
            return false;
        }
        self.map.push(line.clone());
        if self.map.len() == side {
            let labels: Vec<u8> = self.map.iter().flat_map(labels_of).collect();
            if regions::is_map(&labels) && self.records.add_map(&labels, line.number) {
                self.map.clear();
            }
            self.end_map();
        }
        // One such line, or two, may be titles of that length.
        !(1..=2).contains(&self.map.len())
    }

    /// Rows of labels that make no regions are left over.
    pub(super) fn end_map(&mut self) {
        if let [first, _, _, ..] = &std::mem::take(&mut self.map)[..]
            && let Some(held) = &mut self.records.held
        {
            held.remark(&Remarks::left_over(&first.text, first.number));
        }
    }

    /// Text beside a list, which ends no grid.
    pub(super) fn caption(&mut self, line: &Line) {
        let remarks = remarks::of_text(&line.text, &line.text, line.number);
        self.records.heading.add(&remarks.quiet());
    }

    pub(super) fn is_comment(&self, line: &Line) -> bool {
        self.comment_in(line).is_some()
    }

    /// The text after the sign that starts a comment.
    fn comment_in<'l>(&self, line: &'l Line) -> Option<&'l str> {
        let text = line.text.trim_start_matches([' ', '\t', '"']);
        let rest = ["#", "//", "%"]
            .iter()
            .find_map(|start| text.strip_prefix(start))?;
        // `#12` before a puzzle numbers it, and `#367` in a grid is a marked group of pencil marks.
        let first_word = one_line::words(rest).next().unwrap_or_default();
        let is_numbered = first_word.len() <= 9 && rest.starts_with(|c: char| c.is_ascii_digit());
        let has_cells = || {
            self.has_puzzle(line)
                || rest.split_whitespace().count() >= 9 && !rest.contains(char::is_alphabetic)
        };
        (!(is_numbered && has_cells())).then_some(rest)
    }

    fn has_puzzle(&self, line: &Line) -> bool {
        one_line::find(line, &self.options).is_some_and(|found| found.is_ok())
    }

    pub(super) fn comment(&mut self, line: &Line) -> bool {
        let Some(text) = self.comment_in(line) else {
            return false;
        };
        if self.has_puzzle(line) {
            self.records
                .warn(line.whole_problem(Cause::PuzzleInComment));
        }
        self.block.gap();
        // SudoCue joins a one-letter key to its text, as in `#DKiller Sudoku`.
        let readings = [text, text.get(1..).unwrap_or_default()];
        let judged = readings.map(|text| remarks::of_text(text, &line.text, line.number).quiet());
        let remarks = Remarks::from_iter(judged);
        if !remarks.is_empty() || !self.records.heading.is_empty() {
            if !remarks.titled.is_empty() || !self.records.heading.titled.is_empty() {
                self.settle(true);
            }
            self.title(&remarks);
        }
        true
    }

    /// Handles SadMan's `[Section]` lines and what they hide.
    pub(super) fn section(&mut self, line: &Line) -> bool {
        let name = line
            .text
            .trim()
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        let is_word =
            |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || c == ' ');
        match name.filter(is_word).map(fold) {
            Some(name) if name == "puzzle" => self.skips_section = Some(false),
            Some(name) if self.skips_section.is_some() => {
                self.settle(true);
                if !matches!(name.as_str(), "state" | "pencilmarks") {
                    let remarks = Remarks::left_over(&line.text, line.number).quiet();
                    self.records
                        .held
                        .iter_mut()
                        .for_each(|held| held.remark(&remarks));
                }
                self.records.warn(line.whole_problem(Cause::SectionSkipped));
                self.skips_section = Some(true);
            }
            _ => {}
        }
        self.skips_section == Some(true)
    }
}
