//! A JSON record or a link with no puzzle in it may be a heading. Among others like it that do hold
//! puzzles, it is a damaged record.

use crate::{Cause, Problem};

#[derive(Default)]
pub(super) struct Siblings {
    /// The traits, such as keys, of the last one that held a puzzle.
    with_puzzle: Vec<String>,
    /// Those since then that held none and were not like it, with their lines.
    without: Vec<(Vec<String>, u64)>,
}

impl Siblings {
    const MOST_WAITING: usize = 1024;

    /// Takes note of one, and returns the problems that come before its own puzzle, if it has one.
    #[expect(
        clippy::vec_box,
        reason = "each becomes a record, which holds it boxed"
    )]
    pub(super) fn note(
        &mut self,
        traits: Vec<String>,
        line: u64,
        has_puzzle: bool,
    ) -> Vec<Box<Problem>> {
        let problem = |line| Problem::on_line(line, Cause::NoPuzzleInRecord);
        if has_puzzle {
            self.with_puzzle = traits;
            let waiting = std::mem::take(&mut self.without).into_iter();
            let alike = waiting.filter(|(traits, _)| self.is_alike(traits));
            return alike.map(|(_, line)| problem(line)).collect();
        }
        if self.is_alike(&traits) {
            return vec![problem(line)];
        }
        if self.without.len() < Self::MOST_WAITING {
            self.without.push((traits, line));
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
