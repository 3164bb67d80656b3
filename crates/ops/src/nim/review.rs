use super::game::{Game, Opponent};
use super::position::PositionFields;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use crate::spelling::{Spelled, list};
use clap::Args;
use hamle_coach::nim::{ReviewedMove, Side};
use hamle_coach::{say, wrapped};
use hamle_nim::{Mistake, Mode, Move};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

const MOST_MOVES: u64 = 1000;

/// Show each move of a game that gave a win away. Without heaps it is the 21 game.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "heaps": [14], "limit": 3, "moves": ["1:1", "1:1"] }))]
pub struct Review {
    #[command(flatten)]
    #[serde(flatten)]
    start: PositionFields,
    /// The moves of both players in order, as objects or as `heap:take`.
    #[arg(
        long,
        value_name = "HEAP:TAKE,…",
        value_delimiter = ',',
        required = true
    )]
    #[serde(deserialize_with = "list")]
    moves: Vec<Spelled<Move>>,
}

/// The answer to `nim review`, and what follows a game.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Review")]
pub struct Reviewed {
    /// The decisive one first. Against a bot or online, only the learner's.
    mistakes: Vec<MistakeReport>,
    /// A summary.
    text: String,
    /// The rules in words.
    #[serde(skip)]
    pub rules: String,
    #[serde(skip)]
    is_finished: bool,
}

/// A move from a won position that gave the win away.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Mistake")]
struct MistakeReport {
    /// Its number among the moves of both players, from 1.
    ply: usize,
    /// The stones before it.
    heaps: Vec<u64>,
    /// The move made.
    played: Move,
    /// Every move that would have kept the win.
    better: Vec<Move>,
    /// Whether the win never came back.
    decisive: bool,
    /// What happened, and the rule that finds the better moves.
    text: String,
}

impl Report for Reviewed {
    fn outcome(&self) -> Outcome {
        if self.is_finished {
            Outcome::Done
        } else {
            Outcome::Unproven
        }
    }
}

impl Operation for Review {
    type Report = WithWarnings<Reviewed>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        context.limit("moves", self.moves.len(), MOST_MOVES)?;
        let start = self.start.position(context)?;
        let mut game =
            Game::new(Mode::Heaps, start, Opponent::Friend, false, 0).expect("it is not counting");
        for (&Spelled(chosen), ply) in self.moves.iter().zip(1usize..) {
            game.play(chosen, context.language).map_err(|reason| {
                let chosen = chosen.to_string();
                let text = say!(
                    context.words(),
                    "illegal-move",
                    ply = ply,
                    chosen = chosen,
                    reason = reason
                );
                context.error(Code::IllegalMove, text).in_field("moves")
            })?;
        }
        let mut report = WithWarnings::new(game.review(context));
        if self.start.heaps() == [21] && self.start.rules.chosen(context)?.is_none() {
            let text = say!(context.words(), "review-21", field = context.name("limit"));
            report.warnings.push(context.warning(text));
        }
        Ok(report)
    }
}

impl Game {
    /// Each move so far that gave a win away.
    pub fn review(&self, context: &Context<'_>) -> Reviewed {
        let commentary = self.commentary(context.language);
        let mistakes = self.mistakes(context);
        let has_learner = self.opponent() != Opponent::Friend;
        let text = match &mistakes {
            Some(mistakes) => commentary.review_summary(mistakes.len(), has_learner, self.winner()),
            None if context.allowance.is_over() => commentary.time_ran_out(),
            None => commentary.undecided(),
        };
        Reviewed {
            is_finished: mistakes.is_some(),
            mistakes: mistakes.unwrap_or_default(),
            text,
            rules: commentary.rules(self.start(), false),
        }
    }

    /// `None` if the work ended before all were known.
    fn mistakes(&self, context: &Context<'_>) -> Option<Vec<MistakeReport>> {
        let allowance = context.allowance;
        let all = self
            .start()
            .review(&self.moves, allowance.nim_budget())
            .ok()?;
        let mut reports = Vec::new();
        for (rank, mistake) in allowance.until_over(&all).enumerate() {
            if !matches!(self.side(mistake.ply), Side::Bot | Side::Opponent) {
                reports.push(self.report_of(mistake, rank == 0, context));
            }
        }
        (!allowance.is_over()).then_some(reports)
    }

    fn report_of(
        &self,
        mistake: &Mistake,
        is_decisive: bool,
        context: &Context<'_>,
    ) -> MistakeReport {
        let reviewed = ReviewedMove {
            mistake,
            side: self.side(mistake.ply),
            // Plies count from 1, so this is the move after the mistake.
            reply: (self.moves.get(mistake.ply)).map(|&reply| (self.side(mistake.ply + 1), reply)),
            is_decisive,
            is_played_out: self.position().is_over(),
        };
        MistakeReport {
            ply: mistake.ply,
            heaps: mistake.position.heaps().to_vec(),
            played: mistake.played,
            better: mistake.better.clone(),
            decisive: is_decisive,
            text: self.commentary(context.language).mistake(reviewed),
        }
    }
}

impl Reviewed {
    /// The summary, and then each mistake.
    pub fn paragraphs(&self) -> Vec<String> {
        let mistakes = self.mistakes.iter().map(|mistake| mistake.text.clone());
        [self.text.clone()].into_iter().chain(mistakes).collect()
    }

    /// The paragraphs in lines that fit a terminal.
    pub fn describe(&self) -> String {
        let paragraphs: Vec<String> = self
            .paragraphs()
            .iter()
            .map(|text| wrapped("", text))
            .collect();
        paragraphs.join("\n\n")
    }
}
