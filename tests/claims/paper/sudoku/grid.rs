//! A grid, as it is drawn. A cell is its index in reading order.

use crate::oracle::sudoku::Sudoku;
use crate::paper::reader::{Area, Ink, Point, View};
use std::collections::BTreeSet;

pub(super) const SYMBOLS: &str = "123456789ABCDEFG";

/// A digit in a cell.
pub(super) type Candidate = (usize, u8);
/// Two neighbours, the upper or the left one first.
type Edge = [usize; 2];

#[derive(Debug)]
pub(crate) struct Grid {
    frame: Frame,
    pub(crate) rules: Sudoku,
    pub(super) digits: Vec<u8>,
    /// The same, with only those that are bold.
    pub(super) bold: Vec<u8>,
    pub(super) pencil_marks: BTreeSet<Candidate>,
    /// A lesson draws what its step removes in red, and what it places in blue.
    pub(super) removed: BTreeSet<Candidate>,
    pub(super) placed: BTreeSet<Candidate>,
    /// The cells that a key rings as a step's pattern.
    pub(super) ringed: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    area: Area,
    side: usize,
}

pub(super) fn digit_of(symbol: &str) -> Option<u8> {
    SYMBOLS
        .find(symbol)
        .filter(|_| symbol.len() == 1)
        .map(|index| index as u8 + 1)
}

impl Grid {
    /// Those of a view, from left to right. Each is a square frame with lines from top to bottom.
    pub(crate) fn all_in(view: View) -> Vec<Self> {
        let is_square = |area: &Area| (area.width() - area.height()).abs() < 0.1;
        let outlines = view.rectangles().filter(|shape| shape.fill == Ink::None);
        let grid = |area: Area| {
            let is_upright =
                |line: &Area| line.width() == 0.0 && line.height() > area.height() - 0.1;
            let side = view
                .at(area)
                .lines()
                .map(|line| line.area)
                .filter(is_upright)
                .count()
                + 1;
            Self::read(view.at(area), Frame { area, side })
        };
        outlines
            .map(|shape| shape.area)
            .filter(is_square)
            .map(grid)
            .collect()
    }

    pub(super) fn only_in(view: View) -> Self {
        let [grid] = Self::all_in(view).try_into().expect("there is one grid");
        grid
    }

    fn read(view: View, frame: Frame) -> Self {
        let blank = vec![0; frame.side * frame.side];
        let mut grid = Self {
            frame,
            rules: frame.rules(view),
            digits: blank.clone(),
            bold: blank,
            pencil_marks: BTreeSet::new(),
            removed: BTreeSet::new(),
            placed: BTreeSet::new(),
            ringed: frame.black_rings(view, 0.9..1.0),
        };
        for text in view.texts() {
            let is_small = text.size < 0.48 * frame.pitch();
            if is_small && text.is_bold {
                continue;
            }
            let cell = frame.cell_at(text.place);
            let digit = digit_of(text.read()).unwrap();
            if is_small {
                grid.pencil_marks.insert((cell, digit));
                grid.removed
                    .extend((text.ink == Ink::Red).then_some((cell, digit)));
            } else if text.ink == Ink::Blue {
                grid.placed.insert((cell, digit));
            } else {
                assert_eq!(grid.digits[cell], 0, "a cell has two digits");
                grid.digits[cell] = digit;
                grid.bold[cell] = if text.is_bold { digit } else { 0 };
            }
        }
        grid.check_axes(view);
        grid
    }

    /// Where rows and columns are named, it must be as the sentences name them.
    fn check_axes(&self, view: View) {
        let Frame { area, side } = self.frame;
        // The labels of a lesson's picture grow with it.
        let margin = f32::max(12.0, 0.6 * self.frame.pitch());
        let above = Area {
            top: area.top - margin,
            bottom: area.top,
            ..area
        };
        let beside = Area {
            left: area.left - margin,
            right: area.left,
            ..area
        };
        let labels = |strip| view.at(strip).texts().filter(|text| text.ink == Ink::Grey);
        for label in labels(above) {
            let column = self.frame.lines_before(label.place.x - area.left);
            let name = match view.language() {
                "tr" => char::from(b'a' + column as u8).to_string(),
                _ => (column + 1).to_string(),
            };
            assert_eq!(label.read(), name);
        }
        for label in labels(beside) {
            assert_eq!(
                label.read(),
                (self.frame.lines_before(label.place.y - area.top) + 1).to_string()
            );
        }
        assert!([0, 2 * side].contains(&(labels(above).count() + labels(beside).count())));
    }

    pub(crate) fn area(&self) -> Area {
        self.frame.area
    }

    /// The rows that an arrow points at, counted from 0.
    pub(super) fn marked_rows(&self, view: View) -> Vec<usize> {
        let arrows = view.texts().filter(|text| text.words == "◀");
        arrows
            .map(|arrow| self.frame.lines_before(arrow.place.y - self.frame.area.top))
            .collect()
    }

    /// The ids of the variants whose marks it has.
    pub(super) fn variants(&self) -> Vec<&'static str> {
        let rules = &self.rules;
        let boxes = Sudoku::classic(rules.side).regions;
        let has_boxes = (0..boxes.len()).all(|cell| boxes[cell] == boxes[rules.regions[cell]]);
        let marks = [
            !has_boxes,
            rules.has_diagonals,
            rules.even.len() + rules.odd.len() > 0,
            rules.bars.is_some(),
            !rules.cages.is_empty(),
        ];
        super::VARIANTS
            .into_iter()
            .zip(marks)
            .filter(|pair| pair.1)
            .map(|pair| pair.0)
            .collect()
    }

    /// It must have just one.
    pub(super) fn solution(&self) -> Vec<u8> {
        let mut solutions = self.rules.solutions(&self.digits, 2);
        assert_eq!(solutions.len(), 1, "the solutions of {self:?}");
        solutions.remove(0)
    }
}

impl Frame {
    fn pitch(self) -> f32 {
        self.area.width() / self.side as f32
    }

    /// How many whole rows or columns fit in this distance from the frame.
    fn lines_before(self, distance: f32) -> usize {
        (distance / self.pitch()) as usize
    }

    fn cell_at(self, Point { x, y }: Point) -> usize {
        self.lines_before(y - self.area.top) * self.side + self.lines_before(x - self.area.left)
    }

    /// The cells with a black circle whose width is so large a part of theirs.
    fn black_rings(self, view: View, widths: std::ops::Range<f32>) -> Vec<usize> {
        let rings = view.circles().filter(|ring| {
            ring.stroke == Ink::Black && widths.contains(&(ring.area.width() / self.pitch()))
        });
        rings.map(|ring| self.cell_at(ring.area.middle())).collect()
    }

    /// The neighbours between which a short stroke lies; none if it runs along the frame.
    fn edge_at(self, stroke: Area) -> Option<Edge> {
        let Point { x, y } = stroke.middle();
        let ends = [-0.4, 0.4].map(|way| match stroke.height() > stroke.width() {
            true => Point {
                x: x + way * self.pitch(),
                y,
            },
            false => Point {
                x,
                y: y + way * self.pitch(),
            },
        });
        ends.iter()
            .all(|&end| self.area.holds(end))
            .then(|| ends.map(|end| self.cell_at(end)))
    }

    /// For each cell, the first of those that can be reached from it without crossing a fence.
    fn enclosures(self, fences: &[Edge]) -> Vec<usize> {
        let cells = self.side * self.side;
        let across = (0..cells)
            .filter(|cell| (cell + 1) % self.side != 0)
            .map(|cell| [cell, cell + 1]);
        let down = (self.side..cells).map(|cell| [cell - self.side, cell]);
        let mut first: Vec<usize> = (0..cells).collect();
        for edge in across.chain(down).filter(|edge| !fences.contains(edge)) {
            let [one, other] = edge.map(|cell| first[cell]);
            let joined = first.iter_mut().filter(|label| **label == one.max(other));
            joined.for_each(|label| *label = one.min(other));
        }
        first
    }

    fn rules(self, view: View) -> Sudoku {
        let is_short = |area: Area| area.width().max(area.height()) < 1.5 * self.pitch();
        let fences = |is_dashed: bool| -> Vec<Edge> {
            let lines = view.lines().filter(|line| {
                line.stroke == Ink::Black && line.is_dashed == is_dashed && is_short(line.area)
            });
            lines
                .filter(|line| is_dashed || line.thickness > 0.8)
                .filter_map(|line| self.edge_at(line.area))
                .collect()
        };
        let diagonals = view
            .lines()
            .filter(|line| line.stroke == Ink::Grey && !is_short(line.area));
        let squares = view
            .rectangles()
            .filter(|shape| shape.fill == Ink::Light && shape.area.width() < 0.9 * self.pitch());
        let bars = view
            .rectangles()
            .filter(|shape| (shape.fill, shape.stroke) == (Ink::White, Ink::Black));
        let bars: Vec<Edge> = bars.map(|bar| self.edge_at(bar.area).unwrap()).collect();
        Sudoku {
            side: self.side,
            regions: self.enclosures(&fences(false)),
            has_diagonals: diagonals.count() == 2,
            even: squares
                .map(|square| self.cell_at(square.area.middle()))
                .collect(),
            odd: self.black_rings(view, 0.5..0.9),
            bars: (!bars.is_empty()).then_some(bars),
            cages: self.cages(view, &fences(true)),
        }
    }

    /// A cage's sum is the small bold number inside its dashes. A letter after it joins parts.
    fn cages(self, view: View, dashes: &[Edge]) -> Vec<(Vec<usize>, u32)> {
        if dashes.is_empty() {
            return Vec::new();
        }
        let enclosures = self.enclosures(dashes);
        let sums = view
            .texts()
            .filter(|text| text.is_bold && text.size < 0.4 * self.pitch());
        let mut cages: Vec<(&str, Vec<usize>)> = Vec::new();
        for sum in sums {
            let (label, part) = (sum.read(), enclosures[self.cell_at(sum.place)]);
            let cells = (0..enclosures.len()).filter(|&cell| enclosures[cell] == part);
            let has_letter = label.ends_with(char::is_alphabetic);
            match cages.iter_mut().find(|cage| has_letter && cage.0 == label) {
                Some((_, earlier)) => earlier.extend(cells),
                None => cages.push((label, cells.collect())),
            }
        }
        let sum_in = |label: &str| label.trim_end_matches(char::is_alphabetic).parse().unwrap();
        cages
            .into_iter()
            .map(|(label, cells)| (cells, sum_in(label)))
            .collect()
    }
}
