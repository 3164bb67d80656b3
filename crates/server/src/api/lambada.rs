use super::{Call, Command, json};
use crate::problem::{Problem, Reply};
use axum::response::IntoResponse;
use hamle_coach::Notice;
use hamle_coach::lambada::{self, Goal, Judge};
use hamle_formats::lambada::{ReadError, read_answer, read_puzzle, write_cik};
use hamle_lambada::{Puzzle, Size, Target, Wish};
use serde_json::json;

const LONGEST_SIDE: u64 = 256;
/// Up to this, a minimum takes well under a second.
const LARGEST_NULLITY: u64 = 40;

pub(super) fn command(name: &str) -> Option<Command> {
    Some(match name {
        "solve" => solve,
        "explain" => |call| {
            json(lambada::explain(
                &provable(puzzle(call)?)?,
                call.allowance,
                call.language,
            ))
        },
        "hint" => |call| {
            json(lambada::hint(
                &provable(puzzle(call)?)?,
                call.allowance,
                call.language,
            ))
        },
        "judge" => |call| {
            let puzzle = provable(puzzle(call)?)?;
            let answer = read_answer(&call.fields.file("answer")?[..], puzzle.size())
                .map_err(|_| Problem::field("answer"))?;
            json(Judge::new(puzzle, call.allowance, call.language).judge(&answer))
        },
        "read" => |call| {
            let puzzle = puzzle(call)?;
            let lit: Vec<[usize; 2]> = puzzle.lit().cells().map(|cell| [cell.x, cell.y]).collect();
            let target = if puzzle.target() == Target::On {
                "on"
            } else {
                "off"
            };
            json(
                json!({ "width": puzzle.size().width(), "height": puzzle.size().height(), "target": target, "lit": lit }),
            )
        },
        "generate" => |call| {
            let size = size(call)?
                .map_or(Size::new(9, 9), Ok)
                .map_err(|_| Problem::field("size"))?;
            let (target, wish) = (
                target(call)?.unwrap_or(Target::Off),
                wish(call)?.unwrap_or(Wish::Solvable),
            );
            if matches!(wish, Wish::Minimum(_)) {
                Problem::at_most("nullity", size.nullity() as u64, LARGEST_NULLITY)?;
            }
            let made =
                lambada::generate(size, target, wish, call.seed, call.allowance, call.language);
            json(made.map_err(|refusal| Problem::worded("impossible", refusal.text))?)
        },
        _ => return None,
    })
}

fn within_limits(size: Size) -> Reply<Size> {
    Problem::at_most("size", size.width().max(size.height()) as u64, LONGEST_SIDE).map(|()| size)
}

fn provable(puzzle: Puzzle) -> Reply<Puzzle> {
    Problem::at_most("nullity", puzzle.size().nullity() as u64, LARGEST_NULLITY).map(|()| puzzle)
}

pub(super) fn size(call: &Call<'_>) -> Reply<Option<Size>> {
    call.fields
        .named("size", |text| text.parse().ok())?
        .map(within_limits)
        .transpose()
}

pub(super) fn target(call: &Call<'_>) -> Reply<Option<Target>> {
    call.fields.named("target", |name| match name {
        "on" | "1" => Some(Target::On),
        "off" | "0" => Some(Target::Off),
        _ => None,
    })
}

pub(super) fn wish(call: &Call<'_>) -> Reply<Option<Wish>> {
    let minimum = call.fields.get("presses")?.map(Wish::Minimum);
    Ok(minimum.or(call.fields.flag("unsolvable")?.then_some(Wish::Unsolvable)))
}

/// The file in `puzzle`, or a board of `size` on which every lamp must flip.
fn puzzle(call: &Call<'_>) -> Reply<Puzzle> {
    if let Some(size) = size(call)?.filter(|_| call.fields.text("puzzle").is_none()) {
        return Ok(Puzzle::opposite_of(
            size,
            target(call)?.unwrap_or(Target::Off),
        ));
    }
    match read_puzzle(&call.fields.file("puzzle")?[..], target(call)?) {
        Ok(file) => within_limits(file.puzzle.size()).map(|_| file.puzzle),
        Err(ReadError::Invalid(problem)) => Err(Problem::unreadable(&Notice::of(
            &problem,
            "puzzle",
            call.language,
        ))),
        Err(ReadError::Io(_)) => Err(Problem::field("puzzle")),
    }
}

fn solve(call: &Call<'_>) -> Reply {
    let (puzzle, goal) = match call.fields.flag("any")? {
        true => (puzzle(call)?, Goal::Any),
        false => (provable(puzzle(call)?)?, Goal::Fewest),
    };
    let (report, mut cik) = (
        lambada::solve(&puzzle, goal, call.allowance, call.language),
        Vec::new(),
    );
    match call
        .fields
        .named("format", |name| (name == "cik").then_some(()))?
    {
        None => json(report),
        Some(()) => {
            write_cik(report.outcome.presses(), &mut cik).map_err(|_| Problem::field("format"))?;
            Ok(String::from_utf8_lossy(&cik).into_owned().into_response())
        }
    }
}
