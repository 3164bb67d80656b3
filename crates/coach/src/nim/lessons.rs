use super::{Game, Opponent, analyze_within};
use crate::words::{NIM, NIM_PLAY};
use crate::{Allowance, Language, say};
use hamle_nim::{Bot, Ending, Mode, Move, Position, Rules};
use schemars::JsonSchema;
use serde::Serialize;

/// A few pages that teach one idea.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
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
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Page {
    /// The thought.
    pub text: String,
    /// The position, with the learner to move.
    pub game: Game,
}

/// What a teacher says to a move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Feedback {
    /// Whether it keeps the win.
    pub is_right: bool,
    /// Why, or what the opponent would answer.
    pub text: String,
}

/// Why a move was not judged, in words.
#[derive(Clone, Debug)]
pub enum Unjudged {
    /// It breaks the rules.
    Illegal(String),
    /// The search ended before it was known whether the move wins.
    Undecided(String),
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
            let mode = if limit.is_some() {
                Mode::Limit
            } else {
                Mode::Heaps
            };
            let game = Game::new(
                mode,
                Position::new(heaps, rules).ok()?,
                Opponent::Bot(Bot::Hard),
                false,
                0,
            )?;
            Some(Page {
                text: text(&format!("-{number}")),
                game,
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

impl Game {
    /// Judges a move without making it.
    pub fn judge(
        &self,
        chosen: Move,
        allowance: &Allowance,
        language: Language,
    ) -> Result<Feedback, Unjudged> {
        let teller = self.teller(language);
        let mut after = self.clone();
        after.play(chosen, language).map_err(Unjudged::Illegal)?;
        let analysis = analyze_within(after.position(), allowance)
            .map_err(|_| Unjudged::Undecided(say!(NIM.words(language), "undecided")))?;
        let reply = analysis.winning_moves.first().copied();
        let left = after
            .position()
            .heaps()
            .iter()
            .fold(0, |sum, &stones| stones.saturating_add(sum));
        let (is_right, text) = match (reply, after.winner()) {
            (Some(reply), _) => (
                false,
                say!(
                    teller.words,
                    "try-again",
                    heaps = after.position().heaps().len(),
                    heap = reply.heap(),
                    take = reply.take,
                    left = left - reply.take
                ),
            ),
            (_, Some(winner)) if Some(winner) != self.to_move() => {
                (false, say!(teller.words, "try-again-last", left = left))
            }
            (_, Some(_)) => (true, say!(teller.words, "right-last")),
            _ => (true, say!(teller.words, "right")),
        };
        Ok(Feedback { is_right, text })
    }
}
