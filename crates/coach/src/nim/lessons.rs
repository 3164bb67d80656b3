//! The 21 game and Nim in lessons that each end in moves to find.

use crate::words::NIM_PLAY;
use crate::{Language, say};
use hamle_nim::{Ending, Position, Rules};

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
}

/// Each lesson's id and ending, and for each page its heaps and limit.
type Plan = (
    &'static str,
    Ending,
    &'static [(&'static [u64], Option<u64>)],
);

const PLANS: [Plan; 4] = [
    (
        "count-back",
        Ending::Normal,
        &[
            (&[3], Some(3)),
            (&[6], Some(3)),
            (&[11], Some(3)),
            (&[21], Some(3)),
        ],
    ),
    (
        "multiples",
        Ending::Normal,
        &[(&[8], Some(5)), (&[21], Some(5)), (&[43], Some(7))],
    ),
    (
        "misere",
        Ending::Misere,
        &[(&[3], Some(3)), (&[8], Some(3)), (&[22], Some(3))],
    ),
    (
        "heaps",
        Ending::Normal,
        &[
            (&[2, 5], None),
            (&[1, 2, 5], None),
            (&[3, 5, 7], None),
            (&[2, 6, 7], None),
        ],
    ),
];

/// The lessons, in the order in which they build on one another.
pub fn lessons(language: Language) -> Vec<Lesson> {
    let words = NIM_PLAY.words(language);
    let lesson = |(id, ending, pages): Plan| {
        let text = |part: &str| say!(words, &format!("lesson-{id}{part}")).replace('\n', " ");
        let page = |(number, &(heaps, limit)): (usize, &(&[u64], Option<u64>))| {
            let rules = limit
                .map_or(Ok(Rules::default()), Rules::up_to)
                .ok()?
                .with_ending(ending);
            Some(Page {
                text: text(&format!("-{number}")),
                position: Position::new(heaps, rules).ok()?,
            })
        };
        Lesson {
            id,
            title: text(""),
            pages: (1..).zip(pages).filter_map(page).collect(),
            summary: text("-summary"),
        }
    };
    PLANS.map(lesson).into()
}
