//! Boards as the oracle sees them, and the ones that the tests go through.

use crate::oracle::lambada::{Cell, Cells, Lambada};
use crate::reader::Random;
use std::cell::OnceCell;
use std::fmt;
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct Board {
    pub(super) lamps: Lambada,
    pub(super) is_target_on: bool,
    solutions: Rc<OnceCell<Vec<Cells>>>,
}

impl Board {
    pub(super) fn new(width: usize, height: usize, lit: &Cells, is_target_on: bool) -> Self {
        Self::of(Lambada::new(width, height, lit, is_target_on), is_target_on)
    }

    fn of(lamps: Lambada, is_target_on: bool) -> Self {
        Self {
            lamps,
            is_target_on,
            solutions: Rc::default(),
        }
    }

    pub(super) fn dark(width: usize, height: usize) -> Self {
        Self::new(width, height, &Cells::new(), false)
    }

    /// A dark board of this size.
    pub(super) fn blank(&self) -> Self {
        Self::dark(self.width(), self.height())
    }

    pub(super) fn width(&self) -> usize {
        self.lamps.width
    }

    pub(super) fn height(&self) -> usize {
        self.lamps.height
    }

    pub(super) fn cells(&self) -> Cells {
        let column = |x| (1..=self.height()).map(move |y| (x, y));
        (1..=self.width()).flat_map(column).collect()
    }

    pub(super) fn wrong(&self) -> &Cells {
        &self.lamps.wrong
    }

    pub(super) fn lit(&self) -> Cells {
        if self.is_target_on {
            &self.cells() - self.wrong()
        } else {
            self.wrong().clone()
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.wrong().is_empty()
    }

    /// Every solution, the shortest first.
    pub(super) fn solutions(&self) -> &[Cells] {
        self.solutions.get_or_init(|| self.lamps.solutions())
    }

    pub(super) fn minimum(&self) -> Option<usize> {
        self.solutions().first().map(Cells::len)
    }

    /// Fails if a press is off the board.
    pub(super) fn after(&self, presses: impl IntoIterator<Item = Cell>) -> Result<Self, String> {
        let mut lamps = self.lamps.clone();
        for (x, y) in presses {
            if !(1..=self.width()).contains(&x) || !(1..=self.height()).contains(&y) {
                return Err(format!("({x},{y}) is off the board"));
            }
            lamps.press((x, y));
        }
        Ok(Self::of(lamps, self.is_target_on))
    }

    /// The board after these buttons of the top row and a chase, and all those presses.
    pub(super) fn chased(&self, buttons: &[usize]) -> Result<(Self, Cells), String> {
        let top_row: Cells = buttons.iter().map(|&x| (x, self.height())).collect();
        let mut board = self.after(top_row.clone())?;
        let chase = board.lamps.chase();
        Ok((board, &top_row | &chase))
    }

    /// The x of each lamp that those presses leave wrong in the bottom row.
    pub(super) fn left_over(&self, buttons: &[usize]) -> Result<Vec<usize>, String> {
        Ok(in_row(self.chased(buttons)?.0.wrong(), 1))
    }

    /// For each button of the top row, the lamps that it changes by the end of a chase.
    pub(super) fn table(&self) -> Vec<Vec<usize>> {
        (1..=self.width())
            .map(|x| self.blank().left_over(&[x]).unwrap())
            .collect()
    }

    /// Whether each press flips an even number of these lamps.
    pub(super) fn flips_evenly(&self, lamps: &Cells) -> bool {
        let flipped = |cell| (&self.lamps.cross(cell) & lamps).len();
        self.cells()
            .into_iter()
            .all(|cell| flipped(cell).is_multiple_of(2))
    }

    /// As a `.gir` file.
    pub(super) fn file(&self) -> String {
        let lit: String = self
            .lit()
            .iter()
            .map(|(x, y)| format!("{x} {y}\n"))
            .collect();
        format!(
            "{} {}\n{lit}{}\n",
            self.width(),
            self.height(),
            u8::from(self.is_target_on)
        )
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?}", self.file())
    }
}

/// The x of each cell in row `y`.
pub(super) fn in_row(cells: &Cells, y: usize) -> Vec<usize> {
    cells
        .iter()
        .filter(|cell| cell.1 == y)
        .map(|cell| cell.0)
        .collect()
}

pub(super) fn highest_row(cells: &Cells) -> Option<usize> {
    cells.iter().map(|cell| cell.1).max()
}

/// Of each size and for both targets: a solved board, one on which every lamp is wrong, one made by
/// few presses, one made by many, and one with lamps drawn at random, which may have no solution.
pub(super) fn boards() -> Vec<Board> {
    const SIZES: [(usize, usize); 14] = [
        (1, 1),
        (5, 1),
        (1, 5),
        (2, 2),
        (3, 2),
        (2, 3),
        (3, 3),
        (4, 4),
        (5, 3),
        (3, 5),
        (5, 5),
        (6, 4),
        (4, 7),
        (2, 11),
    ];
    let mut random = Random(3);
    let mut boards = Vec::new();
    for (width, height) in SIZES {
        for is_target_on in [false, true] {
            let all = Board::dark(width, height).cells();
            let mut one_in = |odds| -> Cells {
                all.iter()
                    .copied()
                    .filter(|_| random.below(odds) == 0)
                    .collect()
            };
            let with_wrong = |wrong| {
                Board::of(
                    Lambada {
                        width,
                        height,
                        wrong,
                    },
                    is_target_on,
                )
            };
            let solved = with_wrong(Cells::new());
            boards.extend([6, 2].map(|odds| solved.after(one_in(odds)).unwrap()));
            boards.extend([with_wrong(one_in(2)), with_wrong(all.clone()), solved]);
        }
    }
    // A board wide enough for an x of two digits. The oracle tries every top row, so one will do.
    boards.push(Board::dark(10, 2).after([(10, 2), (7, 1), (2, 2)]).unwrap());
    boards
}
