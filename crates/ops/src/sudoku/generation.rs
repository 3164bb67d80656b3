//! Runs the generator on the threads of a request.

use crate::context::Context;
use crate::error::{Code, Error, Record};
use crate::report::Outcome;
use hamle_coach::sudoku::{Voice, describe_impossible, describe_shortfall};
use hamle_lambada::Workers;
use hamle_sudoku::{Generated, Generator, Grid, Selector, Shortfall, Wish};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, PoisonError};

/// Makes `count` distinct puzzles. `deliver` gets them in order, a few at a time, and returns false to
/// stop. With a time limit the search goes on until that ends, however rare the puzzles are.
pub(super) fn make(
    wish: &Wish,
    count: u64,
    seed: u64,
    voice: Voice,
    context: &Context<'_>,
    deliver: impl FnMut(Vec<Generated>) -> bool + Send,
) -> Result<(), Error> {
    let allowance = context.allowance;
    let mut generator = Generator::new(wish.clone(), count, seed).map_err(|reason| {
        refusal(
            Code::Impossible,
            Outcome::No,
            describe_impossible(reason, wish, voice),
            context,
        )
    })?;
    if allowance.is_timed() {
        generator = generator.with_patience(u64::MAX);
    }
    let deliver = Mutex::new(deliver);
    let made = AtomicU64::new(0);
    let is_refused = AtomicBool::new(false);
    let began = allowance.start_pace();
    let is_over =
        || is_refused.load(Relaxed) || allowance.is_over_at_pace(began, made.load(Relaxed), count);
    let hand_over = |puzzles: Vec<Generated>| {
        made.fetch_add(puzzles.len() as u64, Relaxed);
        if !puzzles.is_empty() && !deliver.lock().unwrap_or_else(PoisonError::into_inner)(puzzles) {
            is_refused.store(true, Relaxed);
        }
    };
    allowance.run(allowance.threads(), &|_| {
        generator.work(&is_over, hand_over)
    });
    let Some(shortfall) = generator.shortfall() else {
        return Ok(());
    };
    let code = match shortfall {
        Shortfall::TooRare => Code::TooRare,
        Shortfall::TooFew => Code::TooFew,
        Shortfall::Stopped => Code::Stopped,
    };
    let text = describe_shortfall(shortfall, made.into_inner(), count, wish, voice);
    Err(refusal(code, Outcome::Unproven, text, context))
}

/// The same, for a caller that wants them all at once.
pub(crate) fn make_all(
    wish: &Wish,
    count: u64,
    seed: u64,
    voice: Voice,
    context: &Context<'_>,
) -> Result<Vec<Generated>, Error> {
    let mut puzzles = Vec::new();
    make(wish, count, seed, voice, context, |batch| {
        puzzles.extend(batch);
        true
    })?;
    Ok(puzzles)
}

/// One puzzle, from the request's seed.
pub(super) fn make_one(
    wish: &Wish,
    voice: Voice,
    context: &Context<'_>,
) -> Result<Generated, Error> {
    let mut puzzles = make_all(wish, 1, context.seed, voice, context)?;
    puzzles.pop().ok_or_else(|| context.stopped())
}

/// Each line has a selector's id and a puzzle. A released seed must keep its shuffled copies, so no line may change.
const MODELS: &str = include_str!("models.txt");

/// A puzzle for [`Wish::model`]: the one that is kept for its technique if that suits, or else a new one.
pub(super) fn model_for(wish: &Wish, voice: Voice, context: &Context<'_>) -> Result<Grid, Error> {
    let kept = |selector: Selector| {
        let line = MODELS
            .lines()
            .find_map(|line| line.strip_prefix(selector.id())?.strip_prefix(' '))?;
        line.parse::<Grid>().ok()
    };
    if wish.level.is_none()
        && wish.ratings.is_none()
        && let Some(model) = wish.technique.and_then(kept)
        && suits(&model, wish)
    {
        return Ok(model);
    }
    Ok(make_one(wish, voice, context)?.puzzle.givens().clone())
}

fn suits(model: &Grid, wish: &Wish) -> bool {
    let wish = Wish {
        model: Some(model.clone()),
        ..wish.clone()
    };
    Generator::new(wish, 1, 0).is_ok_and(|trial| !trial.with_patience(20_000).run().is_empty())
}

fn refusal(code: Code, outcome: Outcome, text: String, context: &Context<'_>) -> Error {
    let record = Record::Puzzles {
        status: code.into(),
        text: text.clone(),
    };
    context.refusal(code, outcome, text).with_record(record)
}
