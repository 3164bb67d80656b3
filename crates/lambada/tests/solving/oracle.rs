//! An independent solver: elimination over all cells, then a Gray-code walk over all solutions.

use hamle_lambada::{Cell, Puzzle, Size, Target};

pub(crate) fn cells(size: Size) -> Vec<Cell> {
    (1..=size.height())
        .flat_map(|y| (1..=size.width()).map(move |x| Cell { x, y }))
        .collect()
}

pub(crate) fn touches(a: Cell, b: Cell) -> bool {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y) <= 1
}

pub(crate) fn must_flip(puzzle: &Puzzle, cell: Cell) -> bool {
    puzzle.lit().contains(cell) != (puzzle.target() == Target::On)
}

fn pack(bits: impl Iterator<Item = bool>) -> Vec<u64> {
    let bits: Vec<bool> = bits.collect();
    bits.chunks(64)
        .map(|word| {
            word.iter()
                .rev()
                .fold(0, |sum, &bit| sum << 1 | u64::from(bit))
        })
        .collect()
}

fn add(sum: &mut [u64], other: &[u64]) {
    sum.iter_mut().zip(other).for_each(|(a, b)| *a ^= b);
}

/// The nullity, and the fewest presses if there is a solution.
pub(crate) fn solve(puzzle: &Puzzle) -> (usize, Option<usize>) {
    let cells = cells(puzzle.size());
    // Pairs of flipped lamps and the presses that flip them.
    let mut basis: Vec<Option<[Vec<u64>; 2]>> = vec![None; cells.len()];
    let reduce = |basis: &[Option<[Vec<u64>; 2]>], [lamps, presses]: &mut [Vec<u64>; 2]| {
        (0..basis.len()).find(|&at| match &basis[at] {
            _ if lamps[at / 64] >> (at % 64) & 1 == 0 => false,
            Some([its_lamps, its_presses]) => {
                add(lamps, its_lamps);
                add(presses, its_presses);
                false
            }
            None => true,
        })
    };
    let mut quiet = Vec::new();
    for &button in &cells {
        let mut row = [
            pack(cells.iter().map(|&c| touches(c, button))),
            pack(cells.iter().map(|&c| c == button)),
        ];
        match reduce(&basis, &mut row) {
            Some(pivot) => basis[pivot] = Some(row),
            None => quiet.push(row[1].clone()),
        }
    }
    let mut row = [
        pack(cells.iter().map(|&c| must_flip(puzzle, c))),
        pack(cells.iter().map(|_| false)),
    ];
    if reduce(&basis, &mut row).is_some() {
        return (quiet.len(), None);
    }
    let counts = (1..=1u64 << quiet.len()).map(|step| {
        let count = row[1].iter().map(|word| word.count_ones() as usize).sum();
        if let Some(pattern) = quiet.get(step.trailing_zeros() as usize) {
            add(&mut row[1], pattern);
        }
        count
    });
    (quiet.len(), counts.min())
}
