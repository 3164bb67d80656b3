use hamle_coach::lambada::Drill;
use hamle_lambada::{Puzzle, Size, Target, Wish};

/// Which Lambada boards go on the sheets.
#[derive(Clone, Debug, Default)]
pub struct LambadaOrder {
    /// 5×5 by default.
    pub size: Option<Size>,
    /// All off by default.
    pub target: Option<Target>,
    /// By default each sheet's boards need three presses, then four, and so on.
    pub wish: Option<Wish>,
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

    /// The size of a new board at this place on a sheet.
    pub(super) fn size_at(&self, place: usize) -> Size {
        let usual = Size::new(5, 5).expect("it is a size");
        self.drill_at(place)
            .map(Drill::size)
            .or(self.size)
            .unwrap_or(usual)
    }
}
