//! A whole solution told as the light chase, with the reason why none is shorter.

use super::method::Table;
use super::picture::text_picture;
use super::results::{Goal, cell_list, describe_outcome, witness_argument};
use crate::words::LAMBADA;
use crate::{Language, Words, say};
use hamle_lambada::{Board, Outcome, Puzzle};

/// Larger boards fit no screen, so they are explained in words alone.
const WIDEST_DRAWN: usize = 64;

/// Shows the board and its plain light `chase`, and why no solution is shorter than the one in
/// `outcome`, or why none exists. `nullity` is that of the puzzle's size.
pub fn explain(
    puzzle: &Puzzle,
    chase: &Board,
    outcome: &Outcome,
    nullity: usize,
    language: Language,
) -> String {
    let words = LAMBADA.words(language);
    let size = puzzle.size();
    let is_drawn = size.width().max(size.height()) <= WIDEST_DRAWN;
    let drawing = |lit: &Board, marked| is_drawn.then(|| text_picture(lit, marked));
    let mut parts = vec![say!(
        words,
        "explain-board",
        width = size.width(),
        height = size.height(),
        target = puzzle.target().id()
    )];
    if is_drawn {
        parts.extend([
            say!(words, "explain-legend"),
            text_picture(puzzle.lit(), None),
        ]);
    }
    if let Ok(chased) = puzzle.play_all(chase)
        && !puzzle.is_solved()
    {
        parts.push(say!(
            words,
            "explain-chase",
            count = chase.count(),
            left = chased.wrong_lamps().count()
        ));
        parts.extend(drawing(chased.lit(), Some(chase)));
    }
    match outcome {
        _ if puzzle.is_solved() => parts.push(say!(words, "explain-solved")),
        Outcome::Unsolvable(witness) => {
            parts.push(format!(
                "{}\n{}",
                say!(words, "explain-no-top-row"),
                witness_argument(puzzle, witness, words)
            ));
            parts.push(
                drawing(puzzle.lit(), Some(witness)).unwrap_or_else(|| cell_list(witness, 100)),
            );
        }
        Outcome::Minimal(presses) | Outcome::BestFound(presses) => {
            parts.extend(look_up(puzzle, presses, words));
            parts.push(top_row(presses, words));
            parts.extend(drawing(puzzle.lit(), Some(presses)));
            parts.push(match outcome {
                Outcome::Minimal(_) => why_shortest(puzzle, presses.count(), nullity, words),
                _ => describe_outcome(puzzle, outcome, Goal::Fewest, nullity, language),
            });
        }
    }
    parts.join("\n\n")
}

fn top_columns(presses: &Board) -> Vec<usize> {
    let top = presses
        .cells()
        .filter(|cell| cell.y == presses.size().height());
    top.map(|cell| cell.x).collect()
}

/// Where the presses of the top row come from, if the chase has left anything to mend.
fn look_up(puzzle: &Puzzle, presses: &Board, words: Words) -> Option<String> {
    let is_mended = puzzle
        .play_all(&puzzle.chase())
        .is_ok_and(|chased| chased.is_solved());
    if is_mended {
        return None;
    }
    let table = Table::of(puzzle.size())?;
    let top = top_columns(presses);
    let rows = say!(
        words,
        "explain-rows",
        top = top.len(),
        columns = words.language().list(&top)
    );
    Some(
        [
            say!(words, "explain-table"),
            table.drawn(Some(puzzle), words),
            crate::wrapped("", &rows),
        ]
        .join("\n\n"),
    )
}

fn top_row(presses: &Board, words: Words) -> String {
    let top = top_columns(presses);
    let columns = if top.len() <= WIDEST_DRAWN {
        words.language().list(&top)
    } else {
        format!("{}, {}, …", top[0], top[1])
    };
    say!(
        words,
        "explain-top-row",
        top = top.len(),
        columns = columns,
        count = presses.count()
    )
}

fn why_shortest(puzzle: &Puzzle, count: usize, nullity: usize, words: Words) -> String {
    const MOST_LISTED: usize = 4;
    let reason = match puzzle.solution_lengths() {
        _ if nullity == 0 => say!(words, "explain-only-solution"),
        Some(lengths) => {
            let line = |(&count, &solutions): (&usize, &u64)| {
                say!(
                    words,
                    "explain-length",
                    count = count,
                    solutions = solutions
                )
            };
            let mut lines: Vec<String> = lengths.iter().take(MOST_LISTED).map(line).collect();
            let longer: u64 = lengths.values().skip(MOST_LISTED).sum();
            lines.extend((longer > 0).then(|| say!(words, "explain-longer", solutions = longer)));
            format!(
                "{}\n  {}",
                say!(words, "explain-all-counted", solutions = 1u64 << nullity),
                lines.join("\n  ")
            )
        }
        None => say!(words, "explain-searched", nullity = nullity),
    };
    format!(
        "{}\n{reason}\n{}",
        say!(words, "explain-why"),
        say!(words, "explain-conclusion", count = count)
    )
}
