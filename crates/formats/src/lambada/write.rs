use hamle_lambada::{Board, Puzzle, Target};
use std::io::{self, Write};

/// Writes the size, the lit lamps and the target.
pub fn write_gir(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{} {}", puzzle.size().width(), puzzle.size().height())?;
    write_cells(puzzle.lit(), out)?;
    writeln!(out, "{}", u8::from(puzzle.target() == Target::On))
}

/// Writes the lamps as rows of `#` and `.`, and then the target.
pub fn write_picture(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "{}target {}",
        puzzle.lit(),
        if puzzle.target() == Target::On {
            "on"
        } else {
            "off"
        }
    )
}

/// Writes the number of presses and each press, or `-1` if there is no solution.
pub fn write_cik(presses: Option<&Board>, out: &mut impl Write) -> io::Result<()> {
    let Some(presses) = presses else {
        return writeln!(out, "-1");
    };
    writeln!(out, "{}", presses.count())?;
    write_cells(presses, out)
}

fn write_cells(board: &Board, out: &mut impl Write) -> io::Result<()> {
    // Formatting each number once makes a list of millions several times faster.
    let size = board.size();
    let numbers: Vec<String> = (0..=size.width().max(size.height()))
        .map(|number| number.to_string())
        .collect();
    board.cells().try_for_each(|cell| {
        [&numbers[cell.x], " ", &numbers[cell.y], "\n"]
            .iter()
            .try_for_each(|part| out.write_all(part.as_bytes()))
    })
}

/// Writes a raw PBM image (P4), with 1 for each cell of the set.
pub fn write_pbm(board: &Board, out: &mut impl Write) -> io::Result<()> {
    write!(
        out,
        "P4\n{} {}\n",
        board.size().width(),
        board.size().height()
    )?;
    let mut row = Vec::new();
    (1..=board.size().height()).rev().try_for_each(|y| {
        row.clear();
        board.write_packed_row(y, &mut row);
        out.write_all(&row)
    })
}
