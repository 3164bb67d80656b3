//! Sudoku and its variants by backtracking. A cell is its index in reading order, and 0 is a blank.

#[derive(Clone, Debug)]
pub(crate) struct Sudoku {
    pub(crate) side: usize,
    /// For each cell, a label that it shares with the rest of its box or region.
    pub(crate) regions: Vec<usize>,
    pub(crate) has_diagonals: bool,
    pub(crate) even: Vec<usize>,
    pub(crate) odd: Vec<usize>,
    /// `None` unless the consecutive rule holds.
    pub(crate) bars: Option<Vec<[usize; 2]>>,
    pub(crate) cages: Vec<(Vec<usize>, u32)>,
}

impl Sudoku {
    pub(crate) fn classic(side: usize) -> Self {
        let high = side.isqrt();
        let wide = side / high;
        Self {
            side,
            regions: (0..side * side)
                .map(|cell| cell / side / high * high + cell % side / wide)
                .collect(),
            has_diagonals: false,
            even: Vec::new(),
            odd: Vec::new(),
            bars: None,
            cages: Vec::new(),
        }
    }

    /// Whether two different cells must hold different digits.
    pub(crate) fn sees(&self, one: usize, other: usize) -> bool {
        let side = self.side;
        let [(r1, c1), (r2, c2)] = [one, other].map(|cell| (cell / side, cell % side));
        let on_a_diagonal = r1 == c1 && r2 == c2 || r1 + c1 == side - 1 && r2 + c2 == side - 1;
        let in_a_cage =
            |(cells, _): &(Vec<usize>, u32)| cells.contains(&one) && cells.contains(&other);
        one != other
            && (r1 == r2
                || c1 == c2
                || self.regions[one] == self.regions[other]
                || self.has_diagonals && on_a_diagonal
                || self.cages.iter().any(in_a_cage))
    }

    /// Up to `most` ways to fill the grid. Givens that break a rule leave none.
    pub(crate) fn solutions(&self, givens: &[u8], most: usize) -> Vec<Vec<u8>> {
        let cells = 0..givens.len();
        let peers_of = |cell| {
            cells
                .clone()
                .filter(|&other| self.sees(cell, other))
                .collect()
        };
        let mut search = Search {
            rules: self,
            peers: cells.clone().map(peers_of).collect(),
            grid: vec![0; givens.len()],
            found: Vec::new(),
            most,
        };
        for (cell, &digit) in givens.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            if !search.digits_for(cell).contains(&digit) {
                return Vec::new();
            }
            search.grid[cell] = digit;
        }
        search.fill();
        search.found
    }
}

struct Search<'a> {
    rules: &'a Sudoku,
    peers: Vec<Vec<usize>>,
    grid: Vec<u8>,
    found: Vec<Vec<u8>>,
    most: usize,
}

impl Search<'_> {
    fn fill(&mut self) {
        let mut tightest: Option<(usize, Vec<u8>)> = None;
        for cell in (0..self.grid.len()).filter(|&cell| self.grid[cell] == 0) {
            let digits = self.digits_for(cell);
            let count = digits.len();
            if tightest.as_ref().is_none_or(|(_, few)| count < few.len()) {
                tightest = Some((cell, digits));
            }
            if count <= 1 {
                break;
            }
        }
        let Some((cell, digits)) = tightest else {
            return self.found.push(self.grid.clone());
        };
        for digit in digits {
            if self.found.len() < self.most {
                self.grid[cell] = digit;
                self.fill();
                self.grid[cell] = 0;
            }
        }
    }

    fn digits_for(&self, cell: usize) -> Vec<u8> {
        let mut is_taken = [false; 17];
        for &peer in &self.peers[cell] {
            is_taken[usize::from(self.grid[peer])] = true;
        }
        (1..=self.rules.side as u8)
            .filter(|&digit| {
                !is_taken[usize::from(digit)]
                    && self.keeps_parity(cell, digit)
                    && self.keeps_bars(cell, digit)
                    && self.keeps_sum(cell, digit)
            })
            .collect()
    }

    fn keeps_parity(&self, cell: usize, digit: u8) -> bool {
        match digit % 2 {
            0 => !self.rules.odd.contains(&cell),
            _ => !self.rules.even.contains(&cell),
        }
    }

    fn keeps_bars(&self, cell: usize, digit: u8) -> bool {
        let Some(bars) = &self.rules.bars else {
            return true;
        };
        let side = self.rules.side;
        let touches = |other: usize| {
            (cell / side).abs_diff(other / side) + (cell % side).abs_diff(other % side) == 1
        };
        self.peers[cell]
            .iter()
            .filter(|&&other| self.grid[other] != 0 && touches(other))
            .all(|&other| {
                let has_bar = bars.contains(&[cell, other]) || bars.contains(&[other, cell]);
                has_bar == (self.grid[other].abs_diff(digit) == 1)
            })
    }

    /// The cage's other empty cells must be able to make up the rest.
    fn keeps_sum(&self, cell: usize, digit: u8) -> bool {
        let cage = self.rules.cages.iter().find(|cage| cage.0.contains(&cell));
        let Some((cells, sum)) = cage else {
            return true;
        };
        let mut used: Vec<u32> = cells.iter().map(|&own| self.grid[own].into()).collect();
        used.retain(|&own| own != 0);
        used.push(digit.into());
        let open = cells.len() - used.len();
        let so_far: u32 = used.iter().sum();
        let free = || (1..=self.rules.side as u32).filter(|own| !used.contains(own));
        let least: u32 = free().take(open).sum();
        let most: u32 = free().rev().take(open).sum();
        (so_far + least..=so_far + most).contains(sum)
    }
}
