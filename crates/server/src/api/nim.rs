use super::{Call, Command, json};
use crate::problem::{Problem, Reply};
use hamle_coach::nim::{self, Game, Opponent, Setup, Take};
use hamle_nim::{Bot, Ending, Mode, Move, Position, Rules};
use serde_json::{Value, json};

const MOST_HEAPS: u64 = 1000;
const MOST_MOVES: u64 = 1000;
const LARGEST_TAKE: u64 = 10_000;
/// With listed amounts: the positions that a misère search, or a game's table, may have to hold.
const LARGEST_SEARCH: u64 = 200_000;

pub(super) fn command(name: &str) -> Option<Command> {
    Some(match name {
        "analyze" => |call| {
            json(nim::analyze(
                &position(call)?,
                call.allowance,
                call.language,
            ))
        },
        "table" => |call| {
            let up_to = call.fields.get("up_to")?.unwrap_or(39);
            Problem::at_most("up_to", up_to, 100_000)?;
            json(nim::table(
                &rules_or_twenty_one(call)?,
                up_to,
                call.allowance,
                call.language,
            ))
        },
        "review" => review,
        "lessons" => |call| {
            let shown = |lesson: nim::Lesson| {
                let pages = lesson.pages.iter().map(
                    |page| json!({ "text": page.text, "view": page.game.view(call.language) }),
                );
                json!({ "id": lesson.id, "title": lesson.title, "pages": pages.collect::<Value>(), "summary": lesson.summary })
            };
            json(
                nim::lessons(call.language)
                    .into_iter()
                    .map(shown)
                    .collect::<Value>(),
            )
        },
        "start" => start,
        "play" => play,
        "hint" => |call| json(json!({ "stages": game(call)?.hints(call.language) })),
        "judge" => |call| {
            json(
                game(call)?
                    .judge(call.fields.need::<Take>("move")?.into(), call.language)
                    .map_err(illegal)?,
            )
        },
        _ => return None,
    })
}

fn illegal(reason: String) -> Box<Problem> {
    Problem::worded("illegal-move", reason)
}

pub(super) fn ending(call: &Call<'_>) -> Reply<Ending> {
    Ok(if call.fields.flag("misere")? {
        Ending::Misere
    } else {
        Ending::Normal
    })
}

pub(super) fn mode(call: &Call<'_>) -> Reply<Option<Mode>> {
    call.fields.named("mode", |id| {
        Mode::ALL.iter().copied().find(|mode| mode.id() == id)
    })
}

pub(super) fn rules(call: &Call<'_>) -> Reply<Option<Rules>> {
    match (
        call.fields.get("limit")?,
        call.fields.get::<Vec<u64>>("takes")?,
    ) {
        (Some(limit), None) => Rules::up_to(limit)
            .map(Some)
            .map_err(|_| Problem::field("limit")),
        (None, Some(takes)) => {
            Problem::at_most(
                "takes",
                takes
                    .iter()
                    .copied()
                    .max()
                    .unwrap_or(0)
                    .max(takes.len() as u64 * 100),
                LARGEST_TAKE,
            )?;
            Rules::taking(takes)
                .map(Some)
                .map_err(|_| Problem::field("takes"))
        }
        (None, None) => Ok(None),
        (Some(_), Some(_)) => Err(Problem::field("takes")),
    }
}

fn rules_or_twenty_one(call: &Call<'_>) -> Reply<Rules> {
    Ok(rules(call)?
        .or(Rules::up_to(3).ok())
        .unwrap_or_default()
        .with_ending(ending(call)?))
}

fn bounded(position: Position) -> Reply<Position> {
    Problem::at_most("heaps", position.heaps().len() as u64, MOST_HEAPS)?;
    if position.rules().listed().is_some()
        && position.rules().ending() == Ending::Misere
        && position.heaps().len() > 1
    {
        let positions = position.heaps().iter().fold(1u64, |product, stones| {
            product.saturating_mul(stones.saturating_add(1))
        });
        Problem::at_most("positions", positions, LARGEST_SEARCH)?;
    }
    Ok(position)
}

/// Without heaps it is the 21 game.
fn position(call: &Call<'_>) -> Reply<Position> {
    let position = match call
        .fields
        .get::<Vec<u64>>("heaps")?
        .filter(|heaps| !heaps.is_empty())
    {
        Some(heaps) => Position::new(
            heaps,
            rules(call)?.unwrap_or_default().with_ending(ending(call)?),
        ),
        None => Position::new([21], rules_or_twenty_one(call)?),
    };
    bounded(position.map_err(|_| Problem::field("heaps"))?)
}

/// Moves are objects, `heap:take` texts, or one text with commas.
fn review(call: &Call<'_>) -> Reply {
    let read = |value: &Value| {
        value.as_str().map_or_else(
            || {
                serde_json::from_value::<Take>(value.clone())
                    .ok()
                    .map(Move::from)
            },
            |text| text.parse().ok(),
        )
    };
    let moves: Option<Vec<Move>> = match call.fields.need("moves")? {
        Value::String(text) => text
            .split_terminator(',')
            .map(|one| one.parse().ok())
            .collect(),
        other => other
            .as_array()
            .and_then(|all| all.iter().map(read).collect()),
    };
    let moves = moves.ok_or_else(|| Problem::field("moves"))?;
    Problem::at_most("moves", moves.len() as u64, MOST_MOVES)?;
    let mut game = Game::new(Mode::Heaps, position(call)?, Opponent::Friend, false, 0)
        .ok_or_else(|| Problem::field("heaps"))?;
    moves
        .into_iter()
        .try_for_each(|chosen| game.play(chosen, call.language))
        .map_err(illegal)?;
    json(game.review(call.allowance, call.language))
}

/// Games are small, since each move of theirs is analysed with no time limit.
fn playable(heaps: &[u64], rules: Option<&Rules>) -> Reply<()> {
    Problem::at_most("heaps", heaps.len() as u64, 8)?;
    Problem::at_most("heaps", heaps.iter().copied().max().unwrap_or(0), 200)?;
    rules
        .and_then(Rules::listed)
        .map_or(Ok(()), |_| Err(Problem::field("takes")))
}

fn game(call: &Call<'_>) -> Reply<Game> {
    let game: Game = call.fields.need("game")?;
    playable(game.start().heaps(), Some(game.start().rules())).map(|()| game)
}

fn start(call: &Call<'_>) -> Reply {
    let mut setup = Setup::default();
    (setup.mode, setup.heaps) = (mode(call)?, call.fields.get("heaps")?.unwrap_or_default());
    (setup.rules, setup.ending) = (rules(call)?, ending(call)?);
    setup.opponent = call
        .fields
        .named("opponent", Opponent::with_id)?
        .unwrap_or(Opponent::Bot(Bot::Medium));
    playable(&setup.heaps, setup.rules.as_ref())?;
    Problem::at_most(
        "limit",
        setup.rules.as_ref().and_then(Rules::limit).unwrap_or(0),
        30,
    )?;
    json(
        setup
            .start(call.seed, call.language)
            .map_err(|reason| Problem::worded("impossible", reason))?
            .view(call.language),
    )
}

/// Makes the move, takes one back, or lets the bot move; with none of those it only describes the game.
fn play(call: &Call<'_>) -> Reply {
    let mut game = game(call)?;
    if let Some(chosen) = call.fields.get::<Take>("move")? {
        game.play(chosen.into(), call.language).map_err(illegal)?;
    }
    let _ = (
        call.fields.flag("undo")? && game.undo(),
        call.fields.flag("bot")? && game.let_bot_move(),
    );
    json(game.view(call.language))
}
