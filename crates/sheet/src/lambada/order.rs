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
}
