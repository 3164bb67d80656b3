use hamle_coach::lambada::{Drill, Series};
use hamle_lambada::{Puzzle, Size};

/// Which Lambada boards go on the sheets.
#[derive(Clone, Debug, Default)]
pub struct LambadaOrder {
    /// What each sheet goes through. By default its boards are 5×5, and need three presses, then four,
    /// and so on.
    pub series: Series,
    /// Asks whether the boards can be solved. On fair sheets half of them can, and on others none.
    pub unsolvable: bool,
    /// Kinds of exercise that each sheet takes in turn. They decide the sizes and the presses.
    pub drills: &'static [Drill],
    /// These, instead of generated ones.
    pub puzzles: Vec<Puzzle>,
    /// Opens each sheet with lessons.
    pub lesson: bool,
    /// Their ids. By default those that the boards need, or all if there are no boards.
    pub topics: Vec<&'static str>,
}

impl LambadaOrder {
    /// Larger boards cannot be read on paper.
    pub const LONGEST_SIDE: usize = 29;

    /// The kind of exercise at this place on a sheet.
    pub(super) fn drill_at(&self, place: usize) -> Option<Drill> {
        self.drills
            .get(place.checked_rem(self.drills.len())?)
            .copied()
    }

    /// The size of a new board at this place on a sheet of `count`.
    pub(super) fn size_at(&self, place: usize, count: usize) -> Size {
        let usual = Size::new(5, 5).expect("it is a size");
        self.drill_at(place)
            .map(Drill::size)
            .or(self.series.size_at(place, count))
            .unwrap_or(usual)
    }

    /// The longest side of any board.
    pub(super) fn longest_side(&self) -> usize {
        let kinds = self.drills.len().max(self.series.sizes.len()).max(1);
        let longer = |size: Size| size.width().max(size.height());
        let given = self
            .puzzles
            .iter()
            .map(|puzzle| longer(puzzle.size()))
            .max();
        let new = (0..kinds).map(|place| longer(self.size_at(place, kinds)));
        given.or(new.max()).unwrap_or(0)
    }
}
