//! The rules that a puzzle has besides its rows and columns.

mod error;
pub(crate) mod map;
pub(crate) mod sums;
mod violation;

pub use error::RulesError;
pub use violation::Violation;

use crate::cell_set::CellSet;
use crate::{Cell, Diagonal, Digits, Size, Unit};
use map::RuleMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

/// A rule that classic Sudoku lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Variant {
    /// Irregular regions replace the boxes.
    Jigsaw,
    /// Both long diagonals hold each digit once.
    Diagonal,
    /// Marked cells are even or odd.
    OddEven,
    /// Neighbours with a bar between them differ by 1, and no others do.
    Consecutive,
    /// A cage has its sum, and repeats no digit.
    Killer,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::Jigsaw,
        Self::Diagonal,
        Self::OddEven,
        Self::Consecutive,
        Self::Killer,
    ];

    /// The name in flags and JSON.
    pub fn id(self) -> &'static str {
        ["jigsaw", "diagonal", "odd-even", "consecutive", "killer"][self as usize]
    }
}

/// What a marked cell's digit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Parity {
    /// Drawn as a grey square.
    Even,
    /// Drawn as a circle.
    Odd,
}

impl Parity {
    /// The parity of a digit.
    pub fn of(digit: u8) -> Self {
        if digit.is_multiple_of(2) {
            Self::Even
        } else {
            Self::Odd
        }
    }

    /// The digits of a grid that have it.
    pub fn digits(self, size: Size) -> Digits {
        Digits::all(size)
            .iter()
            .filter(|&digit| Self::of(digit) == self)
            .collect()
    }
}

/// Cells with different digits that add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cage {
    /// In [`Rules`] they are in reading order. They need not be connected.
    pub cells: Vec<Cell>,
    /// The sum of their digits.
    pub sum: u32,
}

/// The rules of one [`Puzzle`](crate::Puzzle), which are known to make sense for its size. Clones share them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    /// `None` for classic Sudoku.
    variant: Option<Arc<VariantRules>>,
}

/// What a variant adds to the grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    /// For each cell its region, numbered from 0 by their first cells.
    pub(crate) regions: Option<Vec<u8>>,
    pub(crate) has_diagonals: bool,
    /// Each cell's mark. It is empty if no cell is marked.
    pub(crate) parity: Vec<Option<Parity>>,
    pub(crate) bars: Option<Vec<[Cell; 2]>>,
    pub(crate) cages: Vec<Cage>,
}

/// The marks of a variant, with the map of units and peers that is built from them on first use.
struct VariantRules {
    marks: Marks,
    map: OnceLock<Arc<RuleMap>>,
}

static NO_MARKS: Marks = Marks {
    regions: None,
    has_diagonals: false,
    parity: Vec::new(),
    bars: None,
    cages: Vec::new(),
};

impl Rules {
    /// Rows, columns and boxes alone.
    pub const fn classic(size: Size) -> Self {
        Self {
            size,
            variant: None,
        }
    }

    /// The classic rules, for a puzzle that keeps no copy of them.
    pub(crate) fn shared_classic(size: Size) -> &'static Self {
        match size {
            Size::Four => const { &Self::classic(Size::Four) },
            Size::Six => const { &Self::classic(Size::Six) },
            Size::Nine => const { &Self::classic(Size::Nine) },
            Size::Twelve => const { &Self::classic(Size::Twelve) },
            Size::Sixteen => const { &Self::classic(Size::Sixteen) },
        }
    }

    fn changed(&self, change: impl FnOnce(&mut Marks)) -> Self {
        let mut marks = self.marks().clone();
        change(&mut marks);
        let variant = (marks != NO_MARKS).then(|| {
            Arc::new(VariantRules {
                marks,
                map: OnceLock::new(),
            })
        });
        Self {
            size: self.size,
            variant,
        }
    }

    /// The same with regions in place of boxes. Each cell, row by row, has its region's label.
    pub fn with_regions<T: PartialEq>(&self, labels: &[T]) -> Result<Self, RulesError> {
        let size = self.size;
        if labels.len() != size.cell_count() {
            return Err(RulesError::CellCount(labels.len()));
        }
        let first_of = |label| labels.iter().position(|other| other == label).unwrap_or(0);
        let firsts: Vec<usize> = labels.iter().map(first_of).collect();
        let mut starts = firsts.clone();
        starts.sort_unstable();
        // A mistyped label makes one region too large, or a new one that is tiny.
        let regions = starts.chunk_by(|a, b| a == b);
        if let Some(region) =
            regions.max_by_key(|cells| (cells.len().abs_diff(size.side()), cells.len()))
            && region.len() != size.side()
        {
            return Err(RulesError::RegionSize(
                size.cell_at(region[0]),
                region.len(),
            ));
        }
        starts.dedup();
        let number = |first| starts.partition_point(|start| start < first) as u8;
        let regions: Vec<u8> = firsts.iter().map(number).collect();
        let boxes = size
            .cells()
            .map(|cell| Unit::Box(size.box_of(cell)).index());
        let are_boxes = boxes.eq(regions.iter().map(|&region| usize::from(region)));
        Ok(self.changed(|marks| marks.regions = (!are_boxes).then_some(regions)))
    }

    /// The same with both long diagonals as units.
    #[must_use]
    pub fn with_diagonals(&self) -> Self {
        self.changed(|marks| marks.has_diagonals = true)
    }

    /// The same with just these cells marked as even or odd.
    pub fn with_parity(
        &self,
        marked: impl IntoIterator<Item = (Cell, Parity)>,
    ) -> Result<Self, RulesError> {
        let mut all = Vec::new();
        for (cell, parity) in marked {
            all.resize(self.size.cell_count(), None);
            if all[self.index_of(cell)?]
                .replace(parity)
                .is_some_and(|other| other != parity)
            {
                return Err(RulesError::EvenAndOdd(cell));
            }
        }
        Ok(self.changed(|marks| marks.parity = all))
    }

    /// The same with the consecutive rule and just these bars. With none, no neighbours differ by 1.
    pub fn with_bars(&self, bars: impl IntoIterator<Item = [Cell; 2]>) -> Result<Self, RulesError> {
        let mut all = Vec::new();
        for [one, other] in bars {
            self.index_of(one).and(self.index_of(other))?;
            if one.distance(other) != 1 {
                return Err(RulesError::NotNeighbours([one, other]));
            }
            all.push([one.min(other), one.max(other)]);
        }
        all.sort_unstable();
        all.dedup();
        Ok(self.changed(|marks| marks.bars = Some(all)))
    }

    /// The same with just these cages, which need not cover the grid.
    pub fn with_cages(&self, cages: impl IntoIterator<Item = Cage>) -> Result<Self, RulesError> {
        let mut is_caged = vec![false; self.size.cell_count()];
        let mut all = Vec::new();
        for mut cage in cages {
            cage.cells.sort_unstable();
            for &cell in &cage.cells {
                if std::mem::replace(&mut is_caged[self.index_of(cell)?], true) {
                    return Err(RulesError::CagesOverlap(cell));
                }
            }
            let count = cage.cells.len();
            let side = self.size.side();
            let first = *cage.cells.first().ok_or(RulesError::EmptyCage)?;
            if count > side {
                return Err(RulesError::CageSize(first, count));
            }
            let possible = sums::range(count, side);
            if !possible.contains(&cage.sum) {
                return Err(RulesError::CageSum(first, cage.sum, possible));
            }
            all.push(cage);
        }
        all.sort_unstable();
        Ok(self.changed(|marks| marks.cages = all))
    }

    fn index_of(&self, cell: Cell) -> Result<usize, RulesError> {
        self.size.index_of(cell).ok_or(RulesError::Outside(cell))
    }

    pub(crate) fn marks(&self) -> &Marks {
        self.variant
            .as_ref()
            .map_or(&NO_MARKS, |variant| &variant.marks)
    }

    pub(crate) fn map(&self) -> map::SharedMap {
        match &self.variant {
            None => map::SharedMap::classic(self.size),
            Some(variant) => map::SharedMap::Variant(
                variant
                    .map
                    .get_or_init(|| Arc::new(RuleMap::new(self)))
                    .clone(),
            ),
        }
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether there are rows, columns and boxes alone.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.variant.is_none()
    }

    /// Whether this rule is among them.
    pub fn has(&self, variant: Variant) -> bool {
        let marks = self.marks();
        match variant {
            Variant::Jigsaw => marks.regions.is_some(),
            Variant::Diagonal => marks.has_diagonals,
            Variant::OddEven => !marks.parity.is_empty(),
            Variant::Consecutive => marks.bars.is_some(),
            Variant::Killer => !marks.cages.is_empty(),
        }
    }

    /// The rules that classic Sudoku lacks.
    pub fn variants(&self) -> impl Iterator<Item = Variant> + Clone {
        Variant::ALL
            .iter()
            .copied()
            .filter(|&variant| self.has(variant))
    }

    /// The box or the region that holds a cell. Regions count by their first cells, from 1.
    pub fn region_of(&self, cell: Cell) -> usize {
        match (&self.marks().regions, self.size.index_of(cell)) {
            (Some(regions), Some(index)) => usize::from(regions[index]) + 1,
            _ => self.size.box_of(cell),
        }
    }

    /// A cell's row, its column, its box or region, and any diagonal that counts.
    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = Unit> + Clone + use<> {
        let counts = self.has(Variant::Diagonal);
        let falling = counts && cell.row() == cell.col();
        let rising = counts && cell.row() + cell.col() == self.size.side() + 1;
        [
            Unit::Row(cell.row()),
            Unit::Column(cell.col()),
            Unit::Box(self.region_of(cell)),
        ]
        .into_iter()
        .chain(falling.then_some(Unit::Diagonal(Diagonal::Falling)))
        .chain(rising.then_some(Unit::Diagonal(Diagonal::Rising)))
    }

    /// The cells of a unit, in reading order. A unit that these rules lack has none.
    pub fn cells_in(&self, unit: Unit) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size;
        let mut cells = CellSet::default();
        if unit.index() < size.side() {
            cells = self
                .map()
                .units
                .get(size.unit_index(unit))
                .copied()
                .unwrap_or_default();
        }
        cells.iter().map(move |index| size.cell_at(index))
    }

    /// Whether a cell lies in a unit.
    pub fn is_in(&self, cell: Cell, unit: Unit) -> bool {
        match unit {
            Unit::Row(number) => cell.row() == number,
            Unit::Column(number) => cell.col() == number,
            Unit::Box(number) => self.region_of(cell) == number,
            Unit::Diagonal(_) => self.units_of(cell).any(|holder| holder == unit),
        }
    }

    /// Whether two cells must differ, since they share a unit or a cage.
    pub fn are_peers(&self, one: Cell, other: Cell) -> bool {
        let indexes = self.size.index_of(one).zip(self.size.index_of(other));
        indexes.is_some_and(|(one, other)| self.map().peers[one].contains(other))
    }

    /// What a cell is marked as.
    pub fn parity_of(&self, cell: Cell) -> Option<Parity> {
        *self.marks().parity.get(self.size.index_of(cell)?)?
    }

    /// The bars, in reading order.
    pub fn bars(&self) -> &[[Cell; 2]] {
        self.marks().bars.as_deref().unwrap_or_default()
    }

    /// Whether a bar stands between two cells.
    pub fn has_bar(&self, one: Cell, other: Cell) -> bool {
        self.bars()
            .binary_search(&[one.min(other), one.max(other)])
            .is_ok()
    }

    /// The cages, in the order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        &self.marks().cages
    }

    /// The cage that holds a cell.
    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages().iter().find(|cage| cage.cells.contains(&cell))
    }
}

impl PartialEq for VariantRules {
    fn eq(&self, other: &Self) -> bool {
        self.marks == other.marks
    }
}

impl Eq for VariantRules {}

impl Hash for VariantRules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.marks.hash(state);
    }
}

impl std::fmt::Debug for VariantRules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.marks.fmt(f)
    }
}
