//! Game ids of Simon Tatham's Solo, such as `3x3:a3d1_9b…`.

use super::rules::{self, walls};
use super::{Options, Parsed, PuzzleRecord, cells};
use crate::input::Save;
use crate::text::Line;
use crate::{Cause, Problem};
use hamle_sudoku::{Cage, Cell, Digits, Grid, Position, Rules, Size, Variant};
use std::collections::BTreeMap;

/// Reads `id`, which is part of the line, if it is one.
pub(super) fn read(line: &Line, id: &str, options: &Options) -> Option<Parsed> {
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
    // Not an id, but a title such as "9x9:" before a plain puzzle.
    let side = rows * columns;
    if kind == ":"
        && description.len() == side
        && description.bytes().all(|byte| byte.is_ascii_digit())
    {
        return None;
    }
    let shape = Shape {
        rows,
        columns,
        flags,
    };
    if kind == "#" {
        return Some(Err(line.problem_at(id, Cause::SoloSeed)));
    }
    Some(match Size::with_side(side) {
        None => Err(line.problem_at(parameters, Cause::UnsupportedSize { side })),
        Some(size) => shape.read(line, description, options.size.unwrap_or(size)),
    })
}

/// What the parameters say: the boxes, and `j` for regions, `x` for diagonals and `k` for cages.
struct Shape<'a> {
    rows: usize,
    columns: usize,
    flags: &'a str,
}

impl Shape<'_> {
    fn read(&self, line: &Line, description: &str, size: Size) -> Parsed {
        let mut parts = description.split(',');
        let cells = parts.next().unwrap_or_default();
        let rules = self.rules(&mut parts, size);
        let rules = rules.map_err(|cause| line.whole_problem(cause))?;
        if !parts.all(str::is_empty) {
            return Err(line.whole_problem(Cause::BrokenSolo));
        }
        Ok(PuzzleRecord::new(line.number, givens(line, cells, size)?).under(rules))
    }

    fn rules<'a>(
        &self,
        parts: &mut impl Iterator<Item = &'a str>,
        size: Size,
    ) -> Result<Rules, Cause> {
        let Self {
            rows,
            columns,
            flags,
        } = *self;
        let mut next_walls = || {
            parts
                .next()
                .and_then(|text| walls::read(text, size))
                .ok_or(Cause::BrokenSolo)
        };
        let mut rules = Rules::classic(size);
        if flags.contains('j') {
            rules = rules
                .with_regions(&next_walls()?)
                .map_err(rules::cause(size))?;
        } else if rows != size.box_height() {
            if rows != size.box_width() {
                return Err(Cause::BoxShape { rows, columns });
            }
            rules = rules::tall_boxes(size)?;
        }
        if flags.contains('k') {
            let firsts = next_walls()?;
            let cages = cages(&firsts, parts.next().unwrap_or_default(), size)?;
            rules = rules.with_cages(cages).map_err(rules::cause(size))?;
        }
        Ok(if flags.contains('x') {
            rules.with_diagonals()
        } else {
            rules
        })
    }
}

/// One cell of each cage has its sum.
fn cages(firsts: &[usize], sums: &str, size: Size) -> Result<Vec<Cage>, Cause> {
    let mut cages: BTreeMap<usize, Cage> = BTreeMap::new();
    for (cell, &first) in size.cells().zip(firsts) {
        cages
            .entry(first)
            .or_insert(Cage {
                cells: Vec::new(),
                sum: 0,
            })
            .cells
            .push(cell);
    }
    let (numbers, count) = numbers(sums);
    for (index, text) in numbers {
        let cage = firsts
            .get(index)
            .and_then(|first| cages.get_mut(first))
            .filter(|cage| cage.sum == 0);
        cage.ok_or(Cause::BrokenSolo)?.sum = text.parse().map_err(|_| Cause::BrokenSolo)?;
    }
    if count != firsts.len() {
        return Err(Cause::BrokenSolo);
    }
    match cages.values().find(|cage| cage.sum == 0) {
        Some(cage) => Err(Cause::CageWithoutSum {
            cell: cage.cells[0].to_string(),
        }),
        None => Ok(cages.into_values().collect()),
    }
}

/// A saved game, with the digits and pencil marks that its moves wrote.
pub(super) fn saved(save: &Save, options: &Options) -> Parsed {
    let id = save.id();
    let puzzle =
        read(&id, &id.text, options).unwrap_or_else(|| Err(id.whole_problem(Cause::OtherGame)))?;
    let mut position = puzzle.position();
    for (letter, numbers) in save.moves() {
        if letter == 'M' {
            // Solo pencils every digit into each empty cell, and leaves it to the player to erase.
            let size = position.size();
            size.cells()
                .for_each(|cell| _ = position.mark(cell, Digits::all(size)));
        }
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
            'P' if position.filled().get(cell).is_some() => Ok(()),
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

/// Each number with its cell, and the count of cells. The letters a to z are runs of 1 to 26
/// blanks, and `_` parts two numbers.
fn numbers(description: &str) -> (Vec<(usize, &str)>, usize) {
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
    (givens, count)
}

fn givens(line: &Line, description: &str, size: Size) -> Result<Grid, Box<Problem>> {
    let (givens, count) = numbers(description);
    let options = Options {
        size: Some(size),
        ..Options::default()
    };
    let size = cells::size_for(count, line, description, &options)?;
    let mut grid = Grid::empty(size);
    let cells = size.cells().collect::<Vec<_>>();
    for (index, text) in givens {
        let written = text
            .parse()
            .ok()
            .and_then(|digit| grid.set(cells[index], digit).ok());
        written.ok_or_else(|| cells::not_a_symbol(line, text, size))?;
    }
    Ok(grid)
}

/// `None` for rules that Solo lacks, which include scattered regions and cells outside all cages.
pub(super) fn write(position: &Position) -> Option<String> {
    let size = position.size();
    let rules = position.rules();
    if rules.has(Variant::OddEven) || rules.has(Variant::Consecutive) {
        return None;
    }
    let mut parameters = format!("{}x{}", size.box_height(), size.box_width());
    let mut parts = vec![runs(
        position.givens().digits().iter().map(|&digit| digit.into()),
    )];
    if rules.has(Variant::Jigsaw) {
        parameters = format!("{}j", size.side());
        parts.push(walls::write(
            &size
                .cells()
                .map(|cell| rules.region_of(cell))
                .collect::<Vec<_>>(),
            size,
        )?);
    }
    if rules.has(Variant::Diagonal) {
        parameters.push('x');
    }
    if rules.has(Variant::Killer) {
        let number = |cell| {
            rules
                .cages()
                .iter()
                .position(|cage| cage.cells.contains(&cell))
        };
        let sum = |cell| {
            rules
                .cage_of(cell)
                .filter(|cage| cage.cells[0] == cell)
                .map_or(0, |cage| cage.sum)
        };
        parameters.push('k');
        parts.push(walls::write(
            &size.cells().map(number).collect::<Option<Vec<_>>>()?,
            size,
        )?);
        parts.push(runs(size.cells().map(sum)));
    }
    Some(format!("{parameters}:{}\n", parts.join(",")))
}

fn runs(numbers: impl Iterator<Item = u32>) -> String {
    let numbers: Vec<u32> = numbers.collect();
    let mut text = String::with_capacity(2 * numbers.len());
    for run in numbers.chunk_by(|a, b| (*a == 0) == (*b == 0)) {
        if run[0] == 0 {
            let letter = |blanks: &[u32]| char::from(b'a' - 1 + blanks.len() as u8);
            text.extend(run.chunks(26).map(letter));
            continue;
        }
        for &number in run {
            match char::from_digit(number, 10) {
                Some(digit) => text.push(digit),
                None => text += &number.to_string(),
            }
            text.push('_');
        }
        text.pop();
    }
    text
}
