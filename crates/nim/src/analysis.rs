use crate::search::Search;
use crate::{Budget, Ending, Heap, Move, Position, Rules, Table, Undecided};

/// One of the two players, seen from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player whose turn it is.
    Mover,
    /// The other one.
    Opponent,
}

/// The argument that decides a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theory {
    /// Written in powers of two, the values lose for the mover when every power occurs an even
    /// number of times.
    Balance,
    /// In misère play, when every value is 0 or 1, the mover loses when the 1s are odd in number.
    OddOnes,
    /// In misère play with listed amounts, the outcome was worked back from the end of the game.
    Searched,
}

/// Who wins a position with best play, how, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Who wins with best play.
    pub winner: Player,
    /// Every move that keeps the win, by heap.
    pub winning_moves: Vec<Move>,
    /// A winning move, or in a lost position the move that keeps the game longest, which gives
    /// the opponent the most chances to slip. `None` once the game is over.
    pub advice: Option<Move>,
    /// What each heap counts as: its stones, with a limit k their remainder by k + 1, and with
    /// listed amounts its Grundy value. Empty for [`Theory::Searched`].
    pub values: Vec<u64>,
    /// How the values decide the winner.
    pub theory: Theory,
}

/// What has been worked out under one set of rules. It serves every later position of a game.
pub(crate) struct Knowledge<'a> {
    rules: &'a Rules,
    search: Option<Search<'a>>,
    table: Option<Table>,
}

impl<'a> Knowledge<'a> {
    pub(crate) fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            search: None,
            table: None,
        }
    }

    fn search(&mut self) -> &mut Search<'a> {
        self.search.get_or_insert_with(|| Search::new(self.rules))
    }

    /// A table that has the value of a heap of `stones`, unless the budget ends first.
    fn table(&mut self, stones: u64, budget: &mut Budget<'_>) -> &Table {
        self.table.take_if(|table| table.value(stones).is_none());
        self.table
            .get_or_insert_with(|| Table::reaching(self.rules, stones, budget))
    }

    /// Forgets a search that has filled its memory, and says whether there was one.
    pub(crate) fn forget_if_full(&mut self) -> bool {
        self.search.take_if(|search| search.is_full()).is_some()
    }
}

impl Position {
    /// Solves the position within the default budget. Only listed amounts can leave it undecided;
    /// otherwise the time is proportional to the number of heaps.
    pub fn analyze(&self) -> Result<Analysis, Undecided> {
        self.analyze_within(Budget::default())
    }

    /// Solves the position within this budget.
    pub fn analyze_within(&self, budget: Budget<'_>) -> Result<Analysis, Undecided> {
        self.analyze_with(&mut Knowledge::new(self.rules()), budget)
    }

    /// `known` is for this position's rules.
    pub(crate) fn analyze_with(
        &self,
        known: &mut Knowledge<'_>,
        mut budget: Budget<'_>,
    ) -> Result<Analysis, Undecided> {
        let rules = self.rules();
        if rules.listed().is_none() {
            return Ok(self.analyze_by_formula());
        }
        let is_misere = rules.ending() == Ending::Misere;
        let mut values = Vec::new();
        let moves = self
            .live_heaps()
            .flat_map(|(heap, stones)| rules.takes(stones).map(move |take| Move::new(heap, take)));
        let mut winning_moves = Vec::new();
        if is_misere && self.live_heaps().count() > 1 {
            let search = known.search();
            for chosen in moves {
                let after = self.play(chosen).map_err(|_| Undecided)?;
                if !search.mover_wins(after.heaps(), &mut budget)? {
                    winning_moves.push(chosen);
                }
            }
        } else {
            let largest = self.heaps().iter().copied().max().unwrap_or(0);
            let table = known.table(largest, &mut budget);
            values = self
                .heaps()
                .iter()
                .map(|&stones| table.value(stones).ok_or(Undecided))
                .collect::<Result<_, _>>()?;
            let sum = self
                .live_heaps()
                .fold(0, |sum, (heap, _)| sum ^ values[heap.index()]);
            winning_moves.extend(moves.filter(|chosen| {
                let heap = chosen.heap();
                table.value(self.stones(heap) - chosen.take) == Some(sum ^ values[heap.index()])
            }));
        }
        let wins = !winning_moves.is_empty() || is_misere && self.is_over();
        Ok(Analysis {
            winner: if wins {
                Player::Mover
            } else {
                Player::Opponent
            },
            advice: winning_moves
                .first()
                .copied()
                .or_else(|| self.slowest_move()),
            winning_moves,
            values: if is_misere { Vec::new() } else { values },
            theory: if is_misere {
                Theory::Searched
            } else {
                Theory::Balance
            },
        })
    }

    fn analyze_by_formula(&self) -> Analysis {
        let rules = self.rules();
        let values: Vec<u64> = self
            .heaps()
            .iter()
            .map(|&stones| rules.value(stones))
            .collect();
        let sum = values.iter().fold(0, |sum, value| sum ^ value);
        let large = values.iter().filter(|&&value| value > 1).count();
        // The mover loses when the values XOR to 0. The exception is misère play with no value
        // above 1, where the mover loses when they XOR to 1.
        let losing_sum = |large: usize| u64::from(rules.ending() == Ending::Misere && large == 0);

        let winning_moves: Vec<Move> = (self.heaps().iter().zip(&values).zip(Heap::all()))
            .filter_map(|((&stones, &value), heap)| {
                let wanted = sum ^ value ^ losing_sum(large - usize::from(value > 1));
                Some(Move::new(heap, rules.take_to_reach(stones, wanted)?))
            })
            .collect();
        Analysis {
            winner: if sum == losing_sum(large) {
                Player::Opponent
            } else {
                Player::Mover
            },
            advice: winning_moves
                .first()
                .copied()
                .or_else(|| self.slowest_move()),
            theory: if losing_sum(large) == 1 {
                Theory::OddOnes
            } else {
                Theory::Balance
            },
            winning_moves,
            values,
        }
    }

    /// Returns the move that takes the least allowed from the first of the largest heaps.
    pub(crate) fn slowest_move(&self) -> Option<Move> {
        let (heap, _) = self
            .live_heaps()
            .min_by_key(|&(_, stones)| std::cmp::Reverse(stones))?;
        Some(Move::new(heap, self.rules().take_at(0)))
    }
}
