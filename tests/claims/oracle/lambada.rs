//! Lambada by trying every top row. A cell is `(x, y)`, from 1 at the bottom left.

use std::collections::BTreeSet;

pub(crate) type Cell = (usize, usize);
pub(crate) type Cells = BTreeSet<Cell>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lambada {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The lamps that have yet to flip.
    pub(crate) wrong: Cells,
}

impl Lambada {
    pub(crate) fn new(width: usize, height: usize, lit: &Cells, is_target_on: bool) -> Self {
        let cells = (1..=width).flat_map(|x| (1..=height).map(move |y| (x, y)));
        Self {
            width,
            height,
            wrong: cells
                .filter(|cell| lit.contains(cell) != is_target_on)
                .collect(),
        }
    }

    /// The lamps that a press flips.
    #[track_caller]
    pub(crate) fn cross(&self, (x, y): Cell) -> Cells {
        let is_inside =
            |&(x, y): &Cell| (1..=self.width).contains(&x) && (1..=self.height).contains(&y);
        assert!(is_inside(&(x, y)), "({x},{y}) is not on the board");
        [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            .into_iter()
            .filter(is_inside)
            .collect()
    }

    #[track_caller]
    pub(crate) fn press(&mut self, cell: Cell) {
        for lamp in self.cross(cell) {
            if !self.wrong.remove(&lamp) {
                self.wrong.insert(lamp);
            }
        }
    }

    /// Presses under each wrong lamp, from the top down, and returns those presses.
    pub(crate) fn chase(&mut self) -> Cells {
        let mut presses = Cells::new();
        for y in (2..=self.height).rev() {
            for x in 1..=self.width {
                if self.wrong.contains(&(x, y)) {
                    self.press((x, y - 1));
                    presses.insert((x, y - 1));
                }
            }
        }
        presses
    }

    /// Every solution, the shortest first.
    pub(crate) fn solutions(&self) -> Vec<Cells> {
        let mut solutions = Vec::new();
        for top_row in 0..1 << self.width {
            let mut board = self.clone();
            let mut presses: Cells = (1..=self.width)
                .filter(|x| top_row >> (x - 1) & 1 == 1)
                .map(|x| (x, self.height))
                .collect();
            presses.iter().for_each(|&cell| board.press(cell));
            presses.extend(board.chase());
            if board.wrong.is_empty() {
                solutions.push(presses);
            }
        }
        solutions.sort_by_key(Cells::len);
        solutions
    }
}
