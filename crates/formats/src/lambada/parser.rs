//! Sorts lines into lists of lamps, pictures, targets and titles, and tells where a board ends.

use super::boards::Boards;
use super::fields::Role;
use super::numbers::{self, Numbers};
use super::picture::Stated;
use super::row::{Kind, Marks, Row};
use super::stack::Stack;
use super::target::{announces_target, target_on};
use super::{InputFormat, flip, gir, left_over};
use crate::input::Name;
use crate::text::{Line, not_a_number};
use crate::{Cause, Problem};
use hamle_lambada::Target;

#[derive(Default)]
pub(super) struct Parser {
    list: Option<gir::List>,
    stack: Stack,
    target: Option<(Target, u64)>,
    /// A line that says "Target:". A picture under it is no board.
    target_label: Option<Line>,
    /// What has come since the board's last line.
    pause: Pause,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Pause {
    #[default]
    None,
    /// A blank line, a rule or a comment.
    Gap,
    Title,
}

impl Parser {
    pub(super) fn end_board(&mut self, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
        let ended = std::mem::take(self);
        let target = ended.target.map(|(target, _)| target);
        match ended.list {
            Some(list) if list.has_lamps() || !ended.stack.holds_board_of(list.size()) => {
                list.finish(target, boards);
                Ok(())
            }
            _ => ended.stack.finish(target, boards),
        }
    }

    /// The rows that come next are another board, but a target may still follow for this one.
    pub(super) fn end_rows(&mut self) {
        self.pause = Pause::Title;
    }

    pub(super) fn line(
        &mut self,
        line: &Line,
        boards: &mut Boards<'_>,
    ) -> Result<(), Box<Problem>> {
        // A list may have millions of lamps, so its lines are not also tried as anything else.
        if let Some(list) = self.list.as_mut().filter(|list| list.has_lamps())
            && self.target.is_none()
            && let Numbers::Two(x, y) = numbers::of(line)
        {
            left_over::in_any_line(line)?;
            list.is_spaced |= std::mem::take(&mut self.pause) != Pause::None;
            return list.add(line, x, y, &mut boards.warnings);
        }
        if let Some(lit) = flip::read(line) {
            self.end_board(boards)?;
            boards.add(line.number, lit, Some(Target::Off), InputFormat::Flip);
            return Ok(());
        }
        left_over::in_any_line(line)?;
        if labels_columns(line) || !self.has_board() && numbers_columns(line) {
            return Ok(());
        }
        let Some(rows) = Row::all_on(line) else {
            return self.sort(line, boards);
        };
        self.end_rows();
        rows.into_iter().try_for_each(|row| self.row(row, boards))?;
        self.end_rows();
        Ok(())
    }

    /// The items of a list. Two of them are two lamps if they can be, and not a size or a cell.
    pub(super) fn list(
        &mut self,
        items: &[Line],
        boards: &mut Boards<'_>,
    ) -> Result<(), Box<Problem>> {
        let line = Line::joining(items);
        let row = Row::of(&line);
        let are_lamps = row.kind != Kind::Stray && row.width == items.len();
        if items.len() > 2 || are_lamps && !items.is_empty() && !self.awaits_lamps() {
            return self.row(row, boards);
        }
        self.sort(&line, boards)
    }

    /// Text before or after a list.
    pub(super) fn caption(
        &mut self,
        line: &Line,
        boards: &mut Boards<'_>,
    ) -> Result<(), Box<Problem>> {
        left_over::in_any_line(line)?;
        self.note_solution(line, boards)
    }

    fn sort(&mut self, line: &Line, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
        let numbers = numbers::of(line);
        let row = Row::of(line);
        let is_row = match boards.options.from {
            Some(InputFormat::Gir) => false,
            Some(InputFormat::Grid | InputFormat::Line)
                if row.kind == Kind::Lamps && row.width > 1 =>
            {
                true
            }
            _ => self.is_row(&row, &numbers),
        };
        let is_next_row = is_row && self.pause != Pause::Title && self.stack.takes(&row);
        let is_in_words = matches!(numbers, Numbers::Text(_) | Numbers::None);
        if let Some(target) = target_on(line, &numbers).filter(|_| !is_next_row) {
            // If one target in words stands above its board, they all do.
            let is_above = is_in_words && boards.targets_above.is_some();
            if self.has_board() && self.target.is_none() && !is_above {
                self.target = Some((target, line.number));
                if let Some(list) = &mut self.list {
                    list.is_spaced |= self.pause != Pause::None;
                }
                self.pause = Pause::None;
                return Ok(());
            }
            if is_in_words {
                self.end_board(boards)?;
                boards.set_target_above(target, line);
                return Ok(());
            }
        }
        if is_row {
            return self.row(row, boards);
        }
        match numbers {
            Numbers::None => {
                if self.has_board() && announces_target(line) {
                    self.target_label = Some(line.clone());
                }
                self.pause = self.pause.max(Pause::Gap);
                Ok(())
            }
            Numbers::Text(_) if line.is_title() && !self.awaits_lamps() => self.title(line, boards),
            _ => self.numbers(line, numbers, boards),
        }
    }

    fn has_board(&self) -> bool {
        self.list.is_some() || self.stack.is_begun()
    }

    /// Whether a size has been read, and neither a target nor a picture since.
    fn awaits_lamps(&self) -> bool {
        self.list.is_some() && self.target.is_none() && !self.stack.is_certain()
    }

    /// Whether the line goes on the stack of picture rows. A doubtful line goes there too, since
    /// only its neighbours show what it is.
    fn is_row(&self, row: &Row, numbers: &Numbers<'_>) -> bool {
        let list = if self.awaits_lamps() {
            self.list.as_ref()
        } else {
            None
        };
        if list.is_some_and(gir::List::has_lamps) {
            return false;
        }
        let continues = self.stack.is_certain() && self.target.is_none();
        match (row.kind, numbers) {
            (Kind::Other, _) => false,

            (Kind::Stray, Numbers::None) => true,
            (Kind::Stray, Numbers::Text(_)) => list.is_none() && (continues || row.line.is_title()),
            (Kind::Stray, _) => continues && self.stack.is_as_wide_as(row),
            (Kind::Lamps, _) if row.has_empty_cells() && list.is_none() => true,
            (Kind::Lamps, Numbers::Two(..)) => {
                continues && self.stack.is_as_wide_as(row) && row.width == 2
            }
            (Kind::Lamps, Numbers::One(_)) if self.target.is_some() => row.width >= 3,
            (Kind::Lamps, Numbers::One(_) | Numbers::More) if let Some(list) = list => {
                continues
                    || row.width >= 3
                        && (row.width == list.size().width()
                            || row.width == list.size().height() && row.marks.meets(Marks::DARK))
            }
            (Kind::Lamps, Numbers::Text(_)) if let Some(list) = list => {
                continues || row.width >= 3 || row.width == list.size().width()
            }
            _ => true,
        }
    }

    fn row(&mut self, row: Row, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
        if let Some(label) = self.target_label.as_ref().filter(|_| self.target.is_none()) {
            return Err(left_over::refusal(&label.text, label.number));
        }
        let is_over =
            self.target.is_some() || self.pause == Pause::Title && self.stack.is_certain();
        if is_over && row.kind != Kind::Lamps && !row.may_be_lamps() {
            self.pause = self.pause.max(Pause::Gap);
            return Ok(());
        }
        if is_over {
            self.end_board(boards)?;
        }
        let follows_gap = std::mem::take(&mut self.pause) != Pause::None;
        self.stack.push(row, follows_gap, boards)
    }

    fn title(&mut self, line: &Line, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
        left_over::in_title(line)?;
        self.note_solution(line, boards)?;
        self.pause = Pause::Title;
        // The title could be a mistyped size, and the first lamp would then be taken for the size.
        let words: Vec<&str> = line.text.split_whitespace().collect();
        let has_number = words.iter().any(|word| word.parse::<u64>().is_ok());
        if words.len() == 2 && has_number && self.list.is_none() && !boards.has_any {
            self.stack.doubtful_title = Some(line.whole_problem(Cause::TitleSkipped));
        }
        Ok(())
    }

    /// A picture that follows a board under the title "Solution" shows presses, and no lamps.
    fn note_solution(&mut self, title: &Line, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
        let name = Name::new(&title.text);
        let is_heading = name.words().count() <= 2 || title.text.trim_end().ends_with([':', '=']);
        if is_heading && Role::of(&name) == Role::Solution && self.stack.is_certain() {
            boards
                .warnings
                .add(|| title.whole_problem(Cause::SolutionSkipped));
            self.end_board(boards)?;
            self.stack.is_solution = true;
        }
        Ok(())
    }

    fn numbers(
        &mut self,
        line: &Line,
        numbers: Numbers<'_>,
        boards: &mut Boards<'_>,
    ) -> Result<(), Box<Problem>> {
        let is_spaced = self.list.as_ref().is_some_and(|list| list.is_spaced);
        let is_set_off = self.pause == Pause::Title || self.pause == Pause::Gap && !is_spaced;
        if let Some((_, target_line)) = self.target
            && !(is_set_off && matches!(numbers, Numbers::Two(..)) || self.stack.is_certain())
        {
            // The lone number was more likely a cell that lost its other half.
            return Err(line.whole_problem(Cause::AfterTarget { target_line }));
        }
        if let Numbers::Text(word) = numbers {
            return Err(not_a_number(line, word));
        }
        if self.awaits_lamps() {
            self.stack = Stack::default();
            let has_paused = std::mem::take(&mut self.pause) != Pause::None;
            return self.list.as_mut().map_or(Ok(()), |list| {
                list.is_spaced |= has_paused;
                list.line(line, numbers, &mut boards.warnings)
            });
        }
        // An answer, given in place of a board, starts with a lone number.
        if let Some(count) = self.stack.lone_number() {
            return Err(count.whole_problem(Cause::ExpectedSize));
        }
        let doubtful_title = self.stack.doubtful_title.take();
        let follows_board = self.target.is_some() || self.stack.is_certain();
        match numbers {
            Numbers::One(side) if side.value >= 2 => {
                self.start(follows_board, boards)?;
                self.stack.stated = Some(Stated::side(side.value, line));
            }
            Numbers::Two(width, height) => {
                self.start(follows_board, boards)?;
                let list = gir::List::new(line, width, height)?;
                self.stack.stated = Some(Stated::size(list.size(), line));
                self.list = Some(list);
                boards.warnings.0.extend(doubtful_title.map(|title| *title));
            }
            _ => return Err(line.whole_problem(Cause::ExpectedSize)),
        }
        Ok(())
    }

    /// Starts a new board at a size line. Rows of `#` alone that came before it were comments,
    /// unless they belong to a board.
    fn start(&mut self, follows_board: bool, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
        if follows_board {
            self.end_board(boards)?;
        }
        *self = Self::default();
        Ok(())
    }
}

/// Whether the line is `a b c …`, as above the columns of a picture.
fn labels_columns(line: &Line) -> bool {
    let letters = line
        .text
        .bytes()
        .filter(u8::is_ascii_alphanumeric)
        .map(|byte| byte | 0x20);
    letters.clone().take(3).eq(*b"abc")
        && letters.clone().count() <= 26
        && (b'a'..=b'z')
            .zip(letters)
            .all(|(due, letter)| due == letter)
}

/// Whether the line is `0,1,2,…`, which a data frame writes above its rows. Under more numbers,
/// each row is as likely a whole board.
fn numbers_columns(line: &Line) -> bool {
    let cells = line.text.trim_end().split([',', ';', '\t']);
    let mut counted = cells.clone().zip(0u64..);
    counted.all(|(cell, number)| cell.parse() == Ok(number)) && (3..25).contains(&cells.count())
}
