//! New boards for each place on the sheets.

use super::order::LambadaOrder;
use crate::deal::Deal;
use crate::engines::Engines;
use crate::order::Order;
use crate::refusal::{Reason, Refusal, time_ran_out};
use hamle_coach::{Ordinal, say};
use hamle_lambada::{Board, Puzzle, Size, Wish};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::HashSet;

/// The boards that are looked at for one place on a fair sheet, at most.
const TRIES: usize = 100;

/// By default a sheet rises from three presses to six, as far as its boards allow.
fn usual_presses(size: Size, place: usize, count: usize) -> usize {
    (3 + place * 4 / count.max(4)).min((2 * size.cell_count() / 3).max(1))
}

/// The number of solutions with the fewest presses, as far as that can be counted.
fn shortest_solutions(board: &Puzzle) -> u64 {
    let lengths = board.solution_lengths().unwrap_or_default();
    lengths.first_key_value().map_or(1, |(_, &count)| count)
}

impl Order {
    /// Saved sheets hold only their seed, so this must keep making the same boards.
    pub(super) fn make_boards(
        &self,
        wanted: &LambadaOrder,
        deal: Deal,
        engines: &dyn Engines,
    ) -> Result<Vec<Puzzle>, Refusal> {
        let size = wanted.size_at(0, 1);
        let target = wanted.series.target_at(0);
        let asked = match wanted.series.presses_at(0, 1) {
            _ if wanted.unsolvable => Some(Wish::Unsolvable),
            presses => presses.map(Wish::Minimum),
        };
        let mut seed = self.seed.wrapping_mul(1 << 24);
        let mut most_presses = usize::MAX;
        self.fill(deal, engines, |place| {
            seed = seed.wrapping_add(1);
            loop {
                let presses = usual_presses(size, place, deal.count).min(most_presses);
                match engines.make_lambada(
                    size,
                    target,
                    asked.unwrap_or(Wish::Minimum(presses)),
                    seed,
                ) {
                    Ok(puzzle) => return Ok(puzzle),
                    // On some small boards no puzzle needs as many presses as the default asks for.
                    Err(refusal)
                        if refusal.reason == Reason::Impossible
                            && asked.is_none()
                            && presses > 1 =>
                    {
                        most_presses = presses - 1;
                    }
                    Err(refusal) => return Err(refusal),
                }
            }
        })
    }

    /// Every pupil's board at one place needs as many presses, and has one shortest solution if such
    /// boards can be found.
    pub(super) fn make_fair_boards(
        &self,
        wanted: &LambadaOrder,
        deal: Deal,
        engines: &dyn Engines,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<Puzzle>, Refusal> {
        let mut maker = FairMaker {
            wanted,
            count: deal.count,
            engines,
            rng: Pcg64::seed_from_u64(self.puzzle_seed()),
            in_class: HashSet::new(),
        };
        let presses: Vec<usize> = (0..deal.count)
            .map(|place| maker.presses_at(place))
            .collect::<Result<_, _>>()?;
        let mut boards = Vec::new();
        for _ in 0..deal.sets {
            let start = boards.len();
            for (place, wish) in maker.wishes(&presses).into_iter().enumerate() {
                if engines.is_over() {
                    return Err(time_ran_out(Ordinal::at(boards.len()), self.words()));
                }
                let board = maker.best_board(place, wish, &boards[start..])?;
                boards.push(board);
            }
        }
        // A drill's few boards are no surprise to a teacher, who did not choose its size.
        if maker.in_class.len() < boards.len() && wanted.drills.is_empty() {
            warnings.push(say!(self.words(), "boards-repeat"));
        }
        Ok(boards)
    }
}

struct FairMaker<'a> {
    wanted: &'a LambadaOrder,
    /// The boards on a sheet.
    count: usize,
    engines: &'a dyn Engines,
    rng: Pcg64,
    in_class: HashSet<Puzzle>,
}

impl FairMaker<'_> {
    fn board(&mut self, place: usize, wish: Wish) -> Result<Puzzle, Refusal> {
        let seed = self.rng.random();
        if let Some(drill) = self.wanted.drill_at(place) {
            return Ok(drill.board(seed));
        }
        let size = self.wanted.size_at(place, self.count);
        self.engines
            .make_lambada(size, self.wanted.series.target_at(place), wish, seed)
    }

    /// The presses that the boards at a place need. By default they are lowered until a good part of
    /// such boards have one shortest solution.
    fn presses_at(&mut self, place: usize) -> Result<usize, Refusal> {
        const SAMPLE: usize = 40;
        if self.wanted.drill_at(place).is_some() {
            return Ok(fewest_presses(&self.board(place, Wish::Solvable)?));
        }
        if let Some(asked) = self.wanted.series.presses_at(place, self.count) {
            return Ok(asked);
        }
        let usual = usual_presses(self.wanted.size_at(place, self.count), place, self.count);
        for presses in (2..=usual).rev().filter(|_| !self.wanted.unsolvable) {
            let boards = (0..SAMPLE).map_while(|_| self.board(place, Wish::Minimum(presses)).ok());
            let mut single = boards.filter(|board| shortest_solutions(board) == 1);
            if single.nth(SAMPLE / 8).is_some() {
                return Ok(presses);
            }
        }
        Ok(1)
    }

    /// Those of one sheet. Where it asks yes or no, ticking one box throughout scores no better than chance.
    fn wishes(&mut self, presses: &[usize]) -> Vec<Wish> {
        if !self.wanted.unsolvable {
            return presses.iter().copied().map(Wish::Minimum).collect();
        }
        let answers = [Wish::Solvable, Wish::Unsolvable].into_iter().cycle();
        let mut wishes: Vec<Wish> = answers
            .skip(self.rng.random_range(0..2u32) as usize)
            .take(self.count)
            .collect();
        wishes.shuffle(&mut self.rng);
        wishes
    }

    /// Above all it is new to the sheet and has the right presses; then it is new to the class; and then it
    /// has the fewest shortest solutions.
    fn best_board(
        &mut self,
        place: usize,
        wish: Wish,
        on_sheet: &[Puzzle],
    ) -> Result<Puzzle, Refusal> {
        let scored = |maker: &mut Self| -> Result<_, Refusal> {
            let board = maker.board(place, wish)?;
            let (has_other_presses, solutions) = match wish {
                Wish::Minimum(_) if maker.wanted.drills.is_empty() => {
                    (false, shortest_solutions(&board))
                }
                Wish::Minimum(presses) => (fewest_presses(&board) != presses, 1),
                _ => (false, 1),
            };
            let faults = (
                on_sheet.contains(&board),
                has_other_presses,
                maker.in_class.contains(&board),
                solutions,
            );
            Ok((faults, board))
        };
        let mut best = scored(self)?;
        for _ in 1..TRIES {
            if best.0 == (false, false, false, 1) || self.engines.is_over() {
                break;
            }
            best = std::cmp::min_by_key(best, scored(self)?, |&(faults, _)| faults);
        }
        self.in_class.insert(best.1.clone());
        Ok(best.1)
    }
}

fn fewest_presses(board: &Puzzle) -> usize {
    board.solve().presses().map_or(0, Board::count)
}
