//! What one grid holds, and whether that can be trusted.

use crate::cells::Cells;
use crate::find::{Found, Ruler};
use crate::mesh::Mesh;
use crate::network::Opinion;
use crate::paper::Paper;
use crate::picture::Picture;
use crate::settle::{Choices, Content, best_grid, solve};
use crate::{blur, boxes, kinds};
use hamle_sudoku::{Cell, Grid, Position, Rules, Verdict};

/// The least chance of a cell's digit that is accepted.
const SURE: f32 = 0.98;

/// A misread entry nearly always looks like a mistake, and most entries are none, so this takes more.
const SURE_OF_MISTAKE: f32 = 0.999;

/// The least chance that a digit is a given, or that it is an entry.
const SURE_OF_KIND: f32 = 0.85;

/// Why a reading is not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Some cells cannot be read with certainty.
    Cells,
    /// Many cannot, and the picture is out of focus.
    Blurred,
    /// Some cells lie outside the picture.
    CutOff,
    /// The grid has cages, diagonals or other marks.
    Marks,
    /// Its thick lines draw other regions than the usual boxes.
    Regions,
    /// The givens have no solution.
    NoSolution,
    /// The givens have several solutions.
    SeveralSolutions,
}

/// A grid of a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Where it lies, upright.
    pub mesh: Mesh,
    /// The printed digits.
    pub givens: Grid,
    /// The player's digits.
    pub entries: Grid,
    /// Why it is not accepted, if it is not.
    pub doubt: Option<Doubt>,
    /// The cells that a person should look at. The grids have the best guess for each.
    pub doubtful: Vec<Cell>,
    /// Whether it is only beside the picture's subject, as yesterday's solution is.
    pub is_aside: bool,
    /// Whether all its lines were found, and not only those of its boxes.
    pub(crate) has_lines: bool,
    /// The cells that surely hold a digit.
    pub(crate) plain_digits: usize,
    /// The share of cells that look neither empty nor like a digit.
    pub(crate) unclear_share: f32,
}

impl Reading {
    pub(crate) fn of(picture: &Picture, found: Found) -> Option<Self> {
        let has_lines = found.has_lines();
        let cells = Cells::of(&picture.pyramid, found.mesh);
        let paper = Paper::of(picture, &cells);
        let choices = kinds::choices(picture, &cells, &paper);
        let givens = best_grid(&choices, Content::given)?;
        let entries = best_grid(&choices, Content::entry)?;
        let solutions = solve(&givens);
        let solution = solutions
            .first()
            .filter(|_| solutions.verdict() == Verdict::Unique);

        let size = givens.size();
        let is_shown = |quad: crate::Quad| {
            let inside = [(0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8)];
            inside
                .into_iter()
                .all(|(across, down)| picture.pyramid.whole().shows(quad.at(across, down)))
        };
        let covered = paper.covered(picture, &cells);
        let mut doubtful = Vec::new();
        for (index, (cell, quad)) in size.cells().zip(cells.mesh.cells()).enumerate() {
            let is_seen = is_shown(quad) && !covered.contains(&index);
            if !is_seen || !is_sure(&choices[index], solution.and_then(|grid| grid.get(cell))) {
                doubtful.push(cell);
            }
        }
        let marked_cells = cells.opinions.iter().filter(|cell| cell.marked > 0.9);
        let ruler = Ruler::new(&picture.pyramid, cells.mesh.pitch(), found.lines);
        let doubt = if doubtful.len() >= size.side() && blur::blurs_digits(&cells) {
            Some(Doubt::Blurred)
        } else if marked_cells.count() >= 2 || paper.shows_variant() {
            Some(Doubt::Marks)
        } else if boxes::are_irregular(&cells.mesh, size, ruler, &paper.highlighted(&cells)) {
            Some(Doubt::Regions)
        } else if !cells.mesh.cells().all(is_shown) {
            Some(Doubt::CutOff)
        } else if !doubtful.is_empty() {
            Some(Doubt::Cells)
        } else if solutions.count() == 0 {
            doubtful = clashing_cells(&givens);
            Some(Doubt::NoSolution)
        } else {
            solution.is_none().then_some(Doubt::SeveralSolutions)
        };
        let is_plain_digit = |opinion: &&Opinion| {
            opinion.contents[1..=size.side()]
                .iter()
                .any(|&chance| chance > 0.9)
        };
        let is_unclear = |opinion: &&Opinion| {
            opinion.contents[..=size.side()]
                .iter()
                .all(|&chance| chance < 0.8)
        };
        Some(Self {
            plain_digits: cells.opinions.iter().filter(is_plain_digit).count(),
            unclear_share: cells.opinions.iter().filter(is_unclear).count() as f32
                / size.cell_count() as f32,
            has_lines,
            mesh: cells.mesh,
            givens,
            entries,
            doubt,
            doubtful,
            is_aside: false,
        })
    }

    /// Squared paper looks like a blurred grid with no digits, and the boxes of a large grid like a small one.
    pub(crate) fn is_blurred_sudoku(&self) -> bool {
        let digits = self.givens.clue_count() + self.entries.clue_count();
        self.doubt == Some(Doubt::Blurred) && self.mesh.side() == 9 && digits >= 9
    }

    /// The puzzle with the player's entries.
    pub fn position(&self) -> Position {
        let mut position = Position::new(self.givens.clone());
        for (cell, &digit) in self.entries.size().cells().zip(self.entries.digits()) {
            // The two grids have one size, so every entry fits.
            let _ = position.enter(cell, digit);
        }
        position
    }
}

/// The solution's digit never changes a reading. It only makes that of a mistake harder to accept.
fn is_sure(choices: &Choices, right_digit: Option<u8>) -> bool {
    let best = choices.best();
    let is_mistake =
        matches!((best, right_digit), (Content::Entry(digit), Some(right)) if digit != right);
    let chance = choices.chance_of_digit(best);
    chance >= if is_mistake { SURE_OF_MISTAKE } else { SURE }
        && choices.chance_of(best) >= SURE_OF_KIND * chance
}

fn clashing_cells(givens: &Grid) -> Vec<Cell> {
    let rules = Rules::classic(givens.size());
    let clashes: Vec<Cell> = rules
        .violations(givens)
        .into_iter()
        .flat_map(|clash| clash.cells(&rules))
        .collect();
    givens
        .size()
        .cells()
        .filter(|cell| clashes.contains(cell))
        .collect()
}
