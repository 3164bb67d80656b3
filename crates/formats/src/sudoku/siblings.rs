//! A JSON record or a link with no puzzle in it may be a heading. Among others like it that do hold
//! puzzles, it is a damaged record.

use crate::Problem;

#[derive(Default)]
pub(super) struct Siblings {
    /// The traits, such as keys, of the last one that held a puzzle.
    with_puzzle: Vec<String>,
    /// Those since then that held none and were not like it, with what would be wrong with them.
    without: Vec<(Vec<String>, Box<Problem>)>,
}

impl Siblings {
    const MOST_WAITING: usize = 1024;

    /// Takes note of one, which has a `problem` if it holds no puzzle. Returns the problems that are
    /// now known to be real.
    #[expect(
        clippy::vec_box,
        reason = "each becomes a record, which holds it boxed"
    )]
    pub(super) fn note(
        &mut self,
        traits: Vec<String>,
        problem: Option<Box<Problem>>,
    ) -> Vec<Box<Problem>> {
        let Some(problem) = problem else {
            self.with_puzzle = traits;
            let waiting = std::mem::take(&mut self.without).into_iter();
            let alike = waiting.filter(|(traits, _)| self.is_alike(traits));
            return alike.map(|(_, problem)| problem).collect();
        };
        if self.is_alike(&traits) {
            return vec![problem];
        }
        if self.without.len() < Self::MOST_WAITING {
            self.without.push((traits, problem));
        }
        Vec::new()
    }

    /// Whether taking note of another with these traits and a puzzle would change nothing.
    pub(super) fn is_settled_on(&self, traits: &[String]) -> bool {
        self.without.is_empty() && self.with_puzzle == traits
    }

    fn is_alike(&self, traits: &[String]) -> bool {
        let shared = traits.iter().filter(|name| self.with_puzzle.contains(name));
        2 * shared.count() > traits.len()
    }
}
