//! The 21 game and Nim in lessons that each end in moves to find.

use crate::words::NIM_PLAY;
use crate::{Language, say};
use hamle_nim::{Ending, Mode, Position, Rules};

/// A few pages that teach one idea.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The name in arguments and links.
    pub id: &'static str,
    /// The name for people.
    pub title: String,
    /// Each ends in a move to find.
    pub pages: Vec<Page>,
    /// What to remember.
    pub summary: String,
}

/// A thought, and a won position to try it on.
#[derive(Clone, Debug)]
pub struct Page {
    /// The thought.
    pub text: String,
    /// The position, with the learner to move.
    pub position: Position,
    /// How the game is told.
    pub mode: Mode,
    /// The learner plays the game to its end, and does not stop after one move.
    pub is_whole: bool,
}

impl Page {
    /// An exercise: a whole game of this kind, from a start that the learner can win.
    pub fn of_drill(mode: Mode, ending: Ending, seed: u64, language: Language) -> Self {
        Self {
            text: say!(NIM_PLAY.words(language), "drill"),
            position: mode.practice_start(ending, seed),
            mode,
            is_whole: true,
        }
    }
}

/// A lesson has a page for each of its positions, and the last of them is a whole game.
struct Plan {
    id: &'static str,
    mode: Mode,
    ending: Ending,
    /// The heaps and the limit of each.
    positions: &'static [(&'static [u64], Option<u64>)],
}

const PLANS: [Plan; 5] = [
    Plan {
        id: "count-back",
        mode: Mode::Limit,
        ending: Ending::Normal,
        positions: &[
            (&[3], Some(3)),
            (&[6], Some(3)),
            (&[11], Some(3)),
            (&[21], Some(3)),
            (&[21], Some(3)),
        ],
    },
    Plan {
        id: "counting",
        mode: Mode::Count,
        ending: Ending::Normal,
        positions: &[(&[6], Some(3)), (&[21], Some(3))],
    },
    Plan {
        id: "multiples",
        mode: Mode::Limit,
        ending: Ending::Normal,
        positions: &[(&[8], Some(5)), (&[21], Some(5)), (&[43], Some(7))],
    },
    Plan {
        id: "misere",
        mode: Mode::Limit,
        ending: Ending::Misere,
        positions: &[(&[3], Some(3)), (&[8], Some(3)), (&[22], Some(3))],
    },
    Plan {
        id: "heaps",
        mode: Mode::Heaps,
        ending: Ending::Normal,
        positions: &[
            (&[2, 5], None),
            (&[1, 2, 5], None),
            (&[3, 5, 7], None),
            (&[2, 6, 7], None),
            (&[3, 4, 6], None),
        ],
    },
];

/// The lessons, in the order in which they build on one another.
pub fn lessons(language: Language) -> Vec<Lesson> {
    let words = NIM_PLAY.words(language);
    let lesson = |Plan {
                      id,
                      mode,
                      ending,
                      positions,
                  }| {
        let text = |part: &str| say!(words, &format!("lesson-{id}{part}")).replace('\n', " ");
        let page = |(number, &(heaps, limit)): (usize, &(&[u64], Option<u64>))| {
            let rules = limit.map_or(Ok(Rules::default()), Rules::up_to).ok()?;
            Some(Page {
                text: text(&format!("-{number}")),
                position: Position::new(heaps, rules.with_ending(ending)).ok()?,
                mode,
                is_whole: number == positions.len(),
            })
        };
        Lesson {
            id,
            title: text(""),
            pages: (1..).zip(positions).filter_map(page).collect(),
            summary: text("-summary"),
        }
    };
    PLANS.map(lesson).into()
}
