//! Game ids of Simon Tatham's Solo, such as `3x3:a3d1_9b…`.

use super::{Options, Parsed, Puzzle, cells};
use crate::tatham::Save;
use crate::text::{Line, quoted};
use crate::{Cause, Variant};
use hamle_sudoku::{Cell, Digits, Grid, Size};

pub(super) fn read(line: &Line, options: &Options) -> Option<Parsed> {
    let text = line.text.trim().trim_matches('"');
    // A link to the game carries the id as its fragment.
    // Every line comes here, and searching for one character is far cheaper.
    let link = text.contains('#').then(|| text.split_once("solo.html#"));
    let id = link.flatten().map_or(text, |(_, id)| id);
    let (parameters, description) = id.split_at(id.get(..id.len().min(16))?.find([':', '#'])?);
    let (rows, rest) = number(parameters)?;
    let (columns, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(found) => found,
        None if rest.starts_with('j') => (1, rest),
        None => return None,
    };
    let (kind, description) = description.split_at(1);
    let is_description = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_,".contains(c);
    if description.is_empty()
        || !flags.chars().all(is_description)
        || !description.chars().all(is_description)
    {
        return None;
    }
    let variants = [
        ('k', Variant::Killer),
        ('j', Variant::Jigsaw),
        ('x', Variant::Diagonal),
    ];
    let variant = variants.into_iter().find(|&(flag, _)| flags.contains(flag));
    let size = Size::with_side(rows * columns).filter(|size| size.box_height() == rows);
    Some(match (variant, size) {
        (Some((_, variant)), _) => Err(line.problem_at(parameters, Cause::Variant { variant })),
        _ if kind == "#" => Err(line.problem_at(id, Cause::SoloSeed)),
        // Not an id, but a title such as "9x9:" before a plain puzzle.
        _ if description.len() == rows * columns
            && description.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            return None;
        }
        (_, None) if Size::with_side(rows * columns).is_none() => Err(line.problem_at(
            parameters,
            Cause::UnsupportedSize {
                side: rows * columns,
            },
        )),
        (_, None) => Err(line.problem_at(parameters, Cause::BoxShape { rows, columns })),
        (_, Some(size)) => decode(
            line,
            description,
            &Options {
                size: options.size.or(Some(size)),
                ..Options::default()
            },
        ),
    })
}

/// A saved game, with the digits and pencil marks that its moves wrote.
pub(super) fn saved(save: &Save, options: &Options) -> Parsed {
    let id = save.id();
    let puzzle = read(&id, options).unwrap_or_else(|| Err(id.whole_problem(Cause::OtherGame)))?;
    let mut position = puzzle.position();
    for (letter, numbers) in save.moves() {
        let [x @ ..16, y @ ..16, digit @ ..=16] = numbers[..] else {
            continue;
        };
        let Some(cell) = Cell::new(y + 1, x + 1) else {
            continue;
        };
        let digit = digit as u8;
        let marks = position.marks(cell).unwrap_or_default();
        // Solo would not have saved a move that does not fit.
        let _ = match letter {
            'P' if digit > 0 && marks == Digits::only(digit) => position.enter(cell, 0),
            'P' if digit > 0 && marks.contains(digit) => {
                position.mark(cell, marks - Digits::only(digit))
            }
            'P' if digit > 0 => position.mark(cell, marks | Digits::only(digit)),
            _ => position.enter(cell, digit),
        };
    }
    Ok(puzzle.played_to(position))
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((
        text[..text.len() - rest.len()].parse::<u8>().ok()?.into(),
        rest,
    ))
}

/// Numbers are givens, the letters a to z are runs of 1 to 26 blanks, and `_` parts two numbers.
fn decode(line: &Line, description: &str, options: &Options) -> Parsed {
    let mut givens: Vec<(usize, &str)> = Vec::new();
    let mut count = 0;
    let mut start = 0;
    for run in description
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
    {
        match run[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => count += usize::from(letter - b'a') + 1,
            _ => {
                givens.push((count, &description[start..start + run.len()]));
                count += 1;
            }
        }
        start += run.len();
    }
    let size = cells::size_for(count, line, description, options)?;
    let mut grid = Grid::empty(size);
    let cells = size.cells().collect::<Vec<_>>();
    for (index, text) in givens {
        let written = text
            .parse()
            .ok()
            .and_then(|digit| grid.set(cells[index], digit).ok());
        written.ok_or_else(|| {
            line.problem_at(
                text,
                Cause::Symbol {
                    found: quoted(text),
                    highest: size.side(),
                },
            )
        })?;
    }
    Ok(Puzzle::new(line.number, grid))
}
