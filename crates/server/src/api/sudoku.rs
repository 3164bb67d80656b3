use super::{Call, Command, json, one_or_list};
use crate::problem::{Problem, Reply};
use hamle_coach::Notice;
use hamle_coach::sudoku::{self, Depth, GeneratedReport, Notation, Proof, Voice};
use hamle_formats::sudoku::{Format, Options, Puzzle, Reader, Record, Writer};
use hamle_sudoku::{Digits, Grid, Selector, Size, Symmetry, Wish};
use serde_json::json;

pub(super) fn command(name: &str) -> Option<Command> {
    Some(match name {
        "solve" => |call| {
            let proof = if call.fields.flag("first")? {
                Proof::FirstSolution
            } else {
                Proof::Uniqueness
            };
            json(sudoku::solve(&[&puzzle(call)?], proof, call.allowance, voice(call)?).next())
        },
        "count" => |call| {
            let limit = call.fields.count("limit", 1_000_000)?.unwrap_or(10_000);
            json(sudoku::count(&[&puzzle(call)?], limit, call.allowance, voice(call)?).next())
        },
        "rate" => |call| json(sudoku::rate(&[&puzzle(call)?], call.allowance).next()),
        "check" => |call| json(sudoku::check(&puzzle(call)?, call.allowance, voice(call)?)),
        "explain" => |call| {
            json(sudoku::explain(
                &puzzle(call)?,
                techniques(call)?.as_deref(),
                call.allowance,
                voice(call)?,
            ))
        },
        "steps" => |call| {
            let technique = sudoku::find_selector(&call.fields.need::<String>("technique")?)
                .ok_or_else(|| Problem::field("technique"))?;
            json(sudoku::steps(
                &puzzle(call)?,
                technique,
                call.allowance,
                voice(call)?,
            ))
        },
        "techniques" => |call| {
            let (wanted, voice) = (
                techniques(call)?.unwrap_or_else(|| Selector::all().collect()),
                voice(call)?,
            );
            json(
                wanted
                    .into_iter()
                    .filter_map(|own| sudoku::lesson(own, voice))
                    .collect::<Vec<_>>(),
            )
        },
        "hint" => hint,
        "generate" => generate,
        "convert" => convert,
        "read" => read,
        _ => return None,
    })
}

pub(super) fn voice(call: &Call<'_>) -> Reply<Voice> {
    let notation = call.fields.named("cells", |name| match name {
        "r4c2" => Some(Notation::RowColumn),
        "b4" => Some(Notation::LetterNumber),
        _ => None,
    });
    Ok(notation?
        .into_iter()
        .fold(Voice::new(call.language), Voice::with_notation))
}

fn size(call: &Call<'_>) -> Reply<Option<Size>> {
    call.fields
        .named("size", |side| Size::with_side(side.parse().ok()?))
}

fn techniques(call: &Call<'_>) -> Reply<Option<Vec<Selector>>> {
    let names: Option<Vec<String>> = call.fields.get("techniques")?;
    Problem::at_most("techniques", names.as_ref().map_or(0, Vec::len) as u64, 64)?;
    let find =
        |name: String| sudoku::find_selector(&name).ok_or_else(|| Problem::field("techniques"));
    names
        .map(|names| names.into_iter().map(find).collect())
        .transpose()
}

/// The one puzzle of `puzzle`, with `entries` and `marks` if they are given.
fn puzzle(call: &Call<'_>) -> Reply<Puzzle> {
    let (fields, mut options) = (call.fields, Options::default());
    (options.size, options.pick) = (
        size(call)?,
        fields.count("pick", 1000)?.map(|pick| pick as usize),
    );
    (options.classic, options.hex, options.with_solutions) =
        (fields.flag("classic")?, fields.flag("hex")?, true);
    let (bytes, mut puzzles) = (fields.file("puzzle")?, Vec::new());
    for record in Reader::new(&bytes[..], options).map_err(|_| Problem::field("puzzle"))? {
        match record.map_err(|_| Problem::field("puzzle"))? {
            Record::Puzzle(_) if !puzzles.is_empty() => {
                return Err(Problem::invalid("several-puzzles"));
            }
            Record::Puzzle(puzzle) => puzzles.push(puzzle),
            Record::Invalid(problem) => {
                return Err(Problem::unreadable(&Notice::of(
                    &problem,
                    "puzzle",
                    call.language,
                )));
            }
            Record::Warning(_) => {}
        }
    }
    let puzzle = puzzles.pop().ok_or_else(|| Problem::field("puzzle"))?;
    let size = puzzle.givens().size();
    let entries = fields.named("entries", |text| {
        text.parse::<Grid>().ok().filter(|grid| grid.size() == size)
    })?;
    let marks: Option<Vec<Vec<u8>>> = fields.get("marks")?;
    if entries.is_none() && marks.is_none() {
        return Ok(puzzle);
    }
    let mut position = puzzle.position();
    for (cell, &digit) in size.cells().zip(entries.iter().flat_map(Grid::digits)) {
        position
            .enter(cell, digit)
            .map_err(|_| Problem::field("entries"))?;
    }
    for (cell, digits) in size
        .cells()
        .zip(marks.into_iter().flatten())
        .filter(|(_, digits)| !digits.is_empty())
    {
        position
            .mark(cell, digits.into_iter().collect())
            .map_err(|_| Problem::field("marks"))?;
    }
    Ok(sudoku::in_play(&position))
}

fn read(call: &Call<'_>) -> Reply {
    let position = puzzle(call)?.position().with_marks_completed();
    let cells = position.size().cells();
    let entries: String = cells
        .clone()
        .map(|cell| Grid::symbol(position.entry(cell).unwrap_or(0)))
        .collect();
    let marks: Vec<Vec<u8>> = cells
        .map(|cell| {
            position
                .marks(cell)
                .into_iter()
                .flat_map(Digits::iter)
                .collect()
        })
        .collect();
    json(json!({ "puzzle": position.givens().to_string(), "entries": entries, "marks": marks }))
}

fn hint(call: &Call<'_>) -> Reply {
    let depths = [
        Depth::Place,
        Depth::Technique,
        Depth::Reasoning,
        Depth::Result,
    ];
    let depth = call.fields.named("depth", |text| {
        depths
            .into_iter()
            .find(|&depth| text.parse() == Ok(depth as u8))
    })?;
    json(sudoku::hint(
        &puzzle(call)?,
        depth.unwrap_or(Depth::Place),
        call.allowance,
        voice(call)?,
    ))
}

fn convert(call: &Call<'_>) -> Reply {
    let name: String = call.fields.need("to")?;
    let format = *Format::ALL
        .iter()
        .find(|format| format.id() == name)
        .ok_or_else(|| Problem::field("to"))?;
    let mut writer = Writer::new(format);
    let text = writer
        .next(&puzzle(call)?.position())
        .ok_or_else(|| Problem::field("to"))?
        + writer.finish();
    json(json!({ "status": "converted", "format": name, "text": text }))
}

pub(super) fn wish(call: &Call<'_>) -> Reply<Wish> {
    let (fields, mut wish) = (call.fields, Wish::default());
    wish.size = size(call)?.unwrap_or(wish.size);
    (wish.level, wish.ratings) = (
        fields.named("level", sudoku::find_level)?,
        fields.named("rating", sudoku::find_ratings)?,
    );
    wish.technique = fields.named("technique", sudoku::find_selector)?;
    wish.symmetry = fields
        .named("symmetry", |id| {
            Symmetry::ALL.iter().copied().find(|own| own.id() == id)
        })?
        .unwrap_or_default();
    Ok(wish)
}

fn generate(call: &Call<'_>) -> Reply {
    let (wish, count, mut made) = (
        wish(call)?,
        call.fields.count("count", 1000)?.unwrap_or(1),
        Vec::new(),
    );
    Problem::at_most(
        "count",
        count,
        if wish.size > Size::Nine { 50 } else { 1000 },
    )?;
    let met = sudoku::generate(
        &wish,
        count,
        call.seed,
        call.allowance,
        voice(call)?,
        |batch| {
            made.extend(batch);
            true
        },
    );
    met.map_err(|unmet| Problem::worded(unmet.status, unmet.text))?;
    one_or_list(
        &made.iter().map(GeneratedReport).collect::<Vec<_>>(),
        count > 1,
    )
}
