use super::analysis::round;
use super::teller::Teller;
use super::{Game, Side, Take, ending_id, takes, with_budget};
use crate::words::NIM;
use crate::{Allowance, Language, Status, say, wrapped};
use hamle_nim::Mistake;
use schemars::JsonSchema;
use serde::Serialize;

/// The answer to `nim review`, and what follows a game.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Review {
    /// The decisive one first. Against a bot or online, only the learner's.
    pub mistakes: Vec<MistakeReport>,
    /// A summary.
    pub text: String,
    /// How the request ended.
    #[serde(skip)]
    pub status: Status,
}

/// A move from a won position that gave the win away.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Mistake")]
#[non_exhaustive]
pub struct MistakeReport {
    /// Its number among the moves of both players, from 1.
    pub ply: usize,
    /// The stones before it.
    pub heaps: Vec<u64>,
    /// The move made.
    pub played: Take,
    /// Every move that would have kept the win.
    pub better: Vec<Take>,
    /// Whether the win never came back.
    pub decisive: bool,
    /// What happened, and the rule that finds the better moves.
    pub text: String,
}

impl Game {
    /// Each move so far that gave a win away.
    pub fn review(&self, allowance: &Allowance, language: Language) -> Review {
        let teller = self.teller(language);
        let unfinished = || Review {
            mistakes: Vec::new(),
            text: say!(
                NIM.words(language),
                if allowance.is_over() {
                    "time-ran-out"
                } else {
                    "undecided"
                }
            ),
            status: Status::Unproven,
        };
        let Ok(all) = with_budget(allowance, |budget| self.start.review(&self.moves, budget))
        else {
            return unfinished();
        };
        let is_shown = |(_, mistake): &(usize, &Mistake)| {
            !matches!(self.side(mistake.ply), Side::Bot | Side::Opponent)
        };
        let report = |(rank, mistake): (usize, &Mistake)| MistakeReport {
            ply: mistake.ply,
            heaps: mistake.position.heaps().to_vec(),
            played: mistake.played.into(),
            better: takes(&mistake.better),
            decisive: rank == 0,
            text: self.tell(mistake, rank == 0, teller),
        };
        let mistakes: Vec<MistakeReport> = allowance
            .cuts(&all)
            .enumerate()
            .filter(is_shown)
            .map(report)
            .collect();
        if allowance.is_over() {
            return unfinished();
        }
        let is_learner = !matches!(self.side(1), Side::First | Side::Second);
        let id = match (mistakes.len(), self.winner()) {
            (0, Some(Side::Bot | Side::Opponent)) => "review-no-chance",
            (0, None) if is_learner => "review-so-far",
            (0, _) if is_learner => "review-flawless",
            (0, _) => "review-none",
            _ if is_learner => "review-yours",
            _ => "review-theirs",
        };
        Review {
            text: say!(teller.words, id, count = mistakes.len()),
            mistakes,
            status: Status::Done,
        }
    }

    fn tell(&self, mistake: &Mistake, is_decisive: bool, teller: Teller) -> String {
        let Mistake {
            ply,
            position,
            played,
            better,
            ..
        } = mistake;
        let words = teller.words;
        let side = self.side(*ply);
        let id = match (is_decisive, side, self.winner()) {
            (false, ..) => "mistake-earlier",
            // The clock or a resignation may have decided the game, even for this player.
            (true, Side::You, None) => "mistake-unfinished",
            (true, ..) => "mistake-decisive",
        };
        let lead = say!(words, id, ply = *ply, who = side.id());
        let reply = position.play(*played).ok().zip(self.moves.get(*ply));
        let reply = reply.map(|(after, &chosen)| teller.played(&after, chosen, self.side(ply + 1)));
        let moves = [Some(teller.played(position, *played, side)), reply];
        let (before, rule) = match (
            position.heaps(),
            &better[..],
            round(position).filter(|_| teller.target.is_none()),
        ) {
            (&[stones], &[only], Some(round)) => {
                let take = only.take;
                let ending = ending_id(position.rules());
                let who = side.id();
                (
                    say!(
                        words,
                        "better-multiple",
                        stones = stones,
                        take = take,
                        left = stones - take,
                        round = round,
                        ending = ending,
                        who = who
                    ),
                    None,
                )
            }
            _ => {
                let advice: Vec<String> = better
                    .iter()
                    .map(|&chosen| teller.advice(position, chosen))
                    .collect();
                let better = say!(
                    words,
                    "better",
                    count = advice.len(),
                    advice = advice.join("; ")
                );
                (
                    format!("{} {better}", teller.standing(position, "was")),
                    Some(say!(words, "remember", rule = teller.rule(position))),
                )
            }
        };
        [Some(lead), Some(before)]
            .into_iter()
            .chain(moves)
            .chain([rule])
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Review {
    /// The summary, and then each mistake.
    pub fn paragraphs(&self) -> Vec<String> {
        [&self.text]
            .into_iter()
            .chain(self.mistakes.iter().map(|mistake| &mistake.text))
            .cloned()
            .collect()
    }

    /// The paragraphs in lines that fit a terminal.
    pub fn describe(&self) -> String {
        self.paragraphs()
            .iter()
            .map(|text| wrapped("", text))
            .collect::<Vec<_>>()
            .join("\n\n")
    }
}
