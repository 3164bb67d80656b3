use hamle_sudoku::{Candidate, Cell, Parity, Repair};
use schemars::JsonSchema;
use serde::Serialize;

/// The changes that leave a puzzle with exactly one solution.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub(super) struct Corrections {
    /// Changes to one given that leave one solution, likeliest first. The digit 0 empties the cell.
    repairs: Vec<Candidate>,
    /// Neighbouring cells whose exchange leaves one solution.
    swaps: Vec<[Cell; 2]>,
    /// Changes to a variant's regions, cages or marks that leave one solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    amendments: Vec<Amendment>,
    /// The words for each repair, then for each swap, and then for each amendment.
    advice: Vec<String>,
    /// The indexes of `advice`, from 0, with the likeliest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    order: Vec<usize>,
}

/// A change to one region, cage, bar or mark that leaves exactly one solution.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Amendment {
    /// The cage with this first cell gets this sum.
    Sum { cell: Cell, sum: u32 },
    /// A bar is put between the cells, or taken away.
    Bar { cells: [Cell; 2] },
    /// The cell is marked as even.
    Even { cell: Cell },
    /// The cell is marked as odd.
    Odd { cell: Cell },
    /// The cell moves into the region of the other one.
    JoinRegion { cell: Cell, other: Cell },
    /// The cells exchange their regions.
    SwapRegions { cells: [Cell; 2] },
    /// The cell moves into the cage of the other one, and out of any other cage.
    JoinCage { cell: Cell, other: Cell },
    /// The cell leaves the cage of the other one.
    LeaveCage { cell: Cell, other: Cell },
    /// The cells exchange their cages.
    SwapCages { cells: [Cell; 2] },
}

impl Corrections {
    /// The repairs come with the likeliest first, and `advice` has the words for each.
    pub(super) fn new(repairs: &[Repair], advice: Vec<String>) -> Self {
        let mut listed: Vec<_> = repairs.iter().zip(advice).enumerate().collect();
        listed.sort_by_key(|(_, (repair, _))| match repair {
            Repair::Clue { .. } => 0,
            Repair::Swap(_) => 1,
            _ => 2,
        });
        let mut all = Self {
            order: vec![0; listed.len()],
            ..Self::default()
        };
        for (rank, (&repair, words)) in listed {
            all.order[rank] = all.advice.len();
            all.advice.push(words);
            all.add(repair);
        }
        all
    }

    fn add(&mut self, repair: Repair) {
        let amendment = match repair {
            Repair::Clue { cell, digit, .. } => {
                return self.repairs.push(Candidate { cell, digit });
            }
            Repair::Swap(cells) => return self.swaps.push(cells),
            Repair::Sum { cage, sum } => Amendment::Sum { cell: cage, sum },
            Repair::Bar(cells) => Amendment::Bar { cells },
            Repair::Parity(cell, Parity::Even) => Amendment::Even { cell },
            Repair::Parity(cell, Parity::Odd) => Amendment::Odd { cell },
            Repair::JoinRegion {
                cell,
                region: other,
            } => Amendment::JoinRegion { cell, other },
            Repair::SwapRegions(cells) => Amendment::SwapRegions { cells },
            Repair::JoinCage { cell, cage: other } => Amendment::JoinCage { cell, other },
            Repair::LeaveCage { cell, cage: other } => Amendment::LeaveCage { cell, other },
            Repair::SwapCages(cells) => Amendment::SwapCages { cells },
        };
        self.amendments.push(amendment);
    }

    pub(super) fn likeliest_first(&self) -> impl Iterator<Item = &String> {
        self.order.iter().map(|&index| &self.advice[index])
    }
}
