//! Solving by hand: chase the lights down, and let what is left in the bottom row tell the top row.

use crate::{Ordinal, Words, say};
use hamle_lambada::{Board, Cell, Puzzle, Size, Target};

/// Nobody works with a wider table.
const WIDEST: usize = 32;

/// A bit for each column, the lowest for x = 1.
type Row = u64;

fn row_of(board: &Board, y: usize) -> Row {
    board
        .cells()
        .filter(|cell| cell.y == y)
        .fold(0, |row, cell| row | 1 << cell.x_index())
}

fn columns(row: Row) -> Vec<Ordinal> {
    Ordinal::first(WIDEST)
        .filter(|x| row >> x.index() & 1 == 1)
        .collect()
}

/// The wrong lamps of the bottom row, once the others are chased down.
fn leftover(puzzle: &Puzzle) -> Row {
    puzzle
        .play_all(&puzzle.chase())
        .map_or(0, |chased| row_of(&chased.wrong_lamps(), 1))
}

/// The presses of a chase that starts with these buttons of the top row, which are among them.
pub fn chase_from(puzzle: &Puzzle, top: impl IntoIterator<Item = Cell>) -> Option<Board> {
    let mut started = puzzle.clone();
    let mut first = Board::empty(puzzle.size());
    for button in top {
        started = started.play(button).ok()?;
        first.insert(button).ok()?;
    }
    Some(combined(&first, &started.chase()))
}

/// The presses of both sets together, without those that cancel.
pub(super) fn combined(one: &Board, other: &Board) -> Board {
    let mut both = one.clone();
    for cell in other.cells() {
        let toggled = both.toggle(cell);
        debug_assert!(toggled.is_ok(), "the boards differ in size");
    }
    both
}

/// The x of these cells in the row `y`.
pub(super) fn in_row(cells: &Board, y: usize) -> Vec<Ordinal> {
    columns(row_of(cells, y))
}

/// For each button of the top row, the lamps of the bottom row that it changes by the end of a chase.
pub(super) struct Table {
    size: Size,
    rows: Vec<Row>,
}

impl Table {
    /// `None` for a board that is too wide, or has no rows to chase through.
    pub(super) fn of(size: Size) -> Option<Self> {
        let dark = Puzzle::new(Board::empty(size), Target::Off);
        let row = |button| dark.play(button).map_or(0, |pressed| leftover(&pressed));
        (size.width() <= WIDEST && size.height() > 1).then(|| Self {
            size,
            rows: size.top_row().map(row).collect(),
        })
    }

    /// The buttons whose rows together change just these lamps. It takes the leftmost that will do.
    fn buttons_for(&self, lamps: Row) -> Option<Row> {
        // This is Gaussian elimination. Each row is paired with the buttons that make it.
        let reduce = |basis: &[(Row, Row)], (mut row, mut buttons): (Row, Row)| {
            for &(basis_row, basis_buttons) in basis {
                if row ^ basis_row < row {
                    row ^= basis_row;
                    buttons ^= basis_buttons;
                }
            }
            (row, buttons)
        };
        let mut basis = Vec::new();
        for (at, &row) in self.rows.iter().enumerate() {
            let reduced = reduce(&basis, (row, 1 << at));
            if reduced.0 != 0 {
                basis.push(reduced);
            }
        }
        let (rest, buttons) = reduce(&basis, (lamps, 0));
        (rest == 0).then_some(buttons)
    }

    fn top_buttons(&self, row: Row) -> impl Iterator<Item = Cell> {
        self.size
            .top_row()
            .filter(move |button| row >> button.x_index() & 1 == 1)
    }

    /// The buttons that the method presses an odd number of times. `None` if there is no solution.
    pub(super) fn solve(&self, puzzle: &Puzzle) -> Option<Board> {
        chase_from(
            puzzle,
            self.top_buttons(self.buttons_for(leftover(puzzle))?),
        )
    }

    /// The quiet patterns that are worth drawing: all of them if there are up to three, and otherwise a few
    /// from which the rest can be put together.
    pub(super) fn quiet_patterns(&self) -> Vec<Board> {
        // A button whose row can be made from those to its left cancels them.
        let cancelling = |(at, &row): (usize, &Row)| Some(self.buttons_for(row)? ^ 1 << at);
        let tops = self.rows.iter().enumerate().filter_map(cancelling);
        let mut tops: Vec<Row> = tops.filter(|&top| top != 0).collect();
        if let [one, other] = tops[..] {
            tops.push(one ^ other);
        }
        let dark = Puzzle::new(Board::empty(self.size), Target::Off);
        let pattern = |top| chase_from(&dark, self.top_buttons(top));
        tops.into_iter().filter_map(pattern).collect()
    }

    /// For each button, the columns of its row.
    pub(super) fn listed(&self) -> Vec<Vec<usize>> {
        let numbers = |&row| columns(row).into_iter().map(Ordinal::number).collect();
        self.rows.iter().map(numbers).collect()
    }

    /// A line for each button, and one for what is left of a puzzle.
    pub(super) fn drawn(&self, puzzle: Option<&Puzzle>, words: Words) -> String {
        let labels = (1..=self.size.width()).map(|x| say!(words, "table-button", x = x));
        let left = puzzle.map(|puzzle| (say!(words, "table-left"), leftover(puzzle)));
        let lines: Vec<(String, Row)> = labels.zip(self.rows.iter().copied()).chain(left).collect();
        let width = lines
            .iter()
            .map(|(label, _)| label.chars().count())
            .max()
            .unwrap_or(0);
        let lamps = |row: Row| {
            (0..self.size.width())
                .map(|at| if row >> at & 1 == 1 { "  #" } else { "  ." })
                .collect::<String>()
        };
        lines
            .iter()
            .map(|(label, row)| format!("  {label:width$}{}", lamps(*row)))
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The next press by this method, and three stages that lead to it. `None` if there is no solution.
    pub(super) fn hint(&self, puzzle: &Puzzle, words: Words) -> Option<(Cell, Vec<String>)> {
        let top = self.size.height();
        let list = |row| words.language().list(columns(row));
        let button = |x: Ordinal| Cell {
            x: x.number(),
            y: top,
        };
        let wrong = puzzle.wrong_lamps();
        let is_chased = |puzzle: &Puzzle| puzzle.wrong_lamps().cells().all(|cell| cell.y == 1);
        let needed = self.buttons_for(leftover(puzzle))?;
        // Presses just made in the top row show in the row below it.
        let made = if top > 2 { row_of(&wrong, top - 1) } else { 0 };
        let before = columns(made)
            .into_iter()
            .try_fold(puzzle.clone(), |now, x| now.play(button(x)).ok());
        // The table applies if the player had chased the lights down, and is now pressing its buttons.
        let looked_up = match before {
            Some(before) if needed != 0 && is_chased(&before) => Some(leftover(&before)),
            _ => None,
        };
        let (press, stages) =
            match looked_up.filter(|&left| self.buttons_for(left) == Some(needed | made)) {
                Some(left) => {
                    let row = |&x: &Ordinal| {
                        say!(
                            words,
                            "table-row",
                            x = x,
                            lamps = list(self.rows[x.index()])
                        )
                    };
                    let rows: Vec<String> = columns(needed | made).iter().map(row).collect();
                    let found = say!(
                        words,
                        "method-rows",
                        rows = rows.join("; "),
                        count = rows.len()
                    );
                    (
                        button(*columns(needed).first()?),
                        [say!(words, "method-look-up", lamps = list(left)), found],
                    )
                }
                None => {
                    let lamp = wrong
                        .cells()
                        .filter(|cell| cell.y > 1)
                        .min_by_key(|cell| (top - cell.y, cell.x))?;
                    (
                        lamp.below()?,
                        [
                            say!(words, "method-chase"),
                            say!(words, "method-lamp", x = lamp.x, y = lamp.y),
                        ],
                    )
                }
            };
        Some((
            press,
            stages
                .into_iter()
                .chain([say!(words, "hint-press", x = press.x, y = press.y)])
                .collect(),
        ))
    }
}
