use super::rules::{fpuzzles_writer, record};
use super::solo;
use hamle_sudoku::{Digits, Grid, Position, Size};
use std::fmt::Write as _;

macro_rules! formats {
    ($($name:ident $id:literal $summary:literal)*) => {
        /// A format that a [`Writer`] writes and a [`Reader`](super::Reader) reads back.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Format {
            $(#[doc = $summary] $name),*
        }

        impl Format {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The name on the command line.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id),*
                }
            }
        }
    };
}

// General formats come first, and then those of particular programs.
formats! {
    Line "line" "One line per puzzle, with dots for blanks. A variant is written as its record."
    Grid "grid" "Rows with lines between the boxes, for people to read."
    Csv "csv" "A row of the grid per line, with commas and empty fields."
    Tsv "tsv" "The same with tabs."
    Markdown "markdown" "A Markdown table."
    Json "json" "One JSON array of grids, each an array of rows, with 0 for blanks. A variant is its record."
    Record "record" "Our record on a line, with the rules, the entries and the pencil marks."
    Marks "marks" "The pencil-mark grid of forums."
    Sukaku "sukaku" "Nine candidates for each cell on one line."
    Sdk "sdk" "SadMan and SudoCue: bare rows."
    Sdm "sdm" "SudoCue collection: one line per puzzle, with zeros for blanks."
    Ss "ss" "Simple Sudoku, with its log of entries."
    Sdx "sdx" "SudoCue progress, with entries and pencil marks."
    OpenSudoku "opensudoku" "OpenSudoku XML, with entries and pencil marks."
    Hodoku "hodoku" "A HoDoKu library line, with entries and pencil marks."
    Solo "solo" "A game id of Simon Tatham's Solo."
    Fpuzzles "fpuzzles" "A link to f-puzzles, with the entries."
    FpuzzlesJson "fpuzzles-json" "The JSON that such a link holds."
}

impl Format {
    /// Whether the format has grids of this size.
    pub fn holds(self, size: Size) -> bool {
        size == Size::Nine || self.keeps_rules() || !(self.keeps_progress() || self == Self::Sdm)
    }

    /// Whether the format holds variants. Solo's holds only some.
    pub fn keeps_rules(self) -> bool {
        matches!(
            self,
            Self::Line
                | Self::Json
                | Self::Solo
                | Self::Record
                | Self::Fpuzzles
                | Self::FpuzzlesJson
        )
    }

    /// Whether the format holds more than the givens.
    pub fn keeps_progress(self) -> bool {
        matches!(
            self,
            Self::Ss
                | Self::Sdx
                | Self::OpenSudoku
                | Self::Hodoku
                | Self::Marks
                | Self::Sukaku
                | Self::Record
                | Self::Fpuzzles
                | Self::FpuzzlesJson
        )
    }
}

/// Turns positions into the text of one file, piece by piece.
#[derive(Debug)]
pub struct Writer {
    format: Format,
    is_begun: bool,
}

impl Writer {
    const XML_START: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n  <folder name=\"hamle\" created=\"0\">\n";

    /// A writer for a new file.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            is_begun: false,
        }
    }

    /// The text for the next position; `None` if the format does not hold its size or its rules.
    pub fn next(&mut self, position: &Position) -> Option<String> {
        if !self.format.holds(position.size()) {
            return None;
        }
        let body = body(self.format, position)?;
        let lead = match (self.format, std::mem::replace(&mut self.is_begun, true)) {
            (Format::Json, false) => "[\n",
            (Format::Json, true) => ",\n",
            (Format::OpenSudoku, false) => Self::XML_START,
            (
                Format::Line
                | Format::Sdm
                | Format::OpenSudoku
                | Format::Hodoku
                | Format::Sukaku
                | Format::Solo
                | Format::Record
                | Format::Fpuzzles
                | Format::FpuzzlesJson,
                _,
            ) => "",
            (_, false) => "",
            (_, true) => "\n",
        };
        Some(lead.to_owned() + &body)
    }

    /// The text that ends the file.
    pub fn finish(self) -> &'static str {
        match (self.format, self.is_begun) {
            (Format::Json, true) => "\n]\n",
            (Format::OpenSudoku, true) => "  </folder>\n</opensudoku>\n",
            _ => "",
        }
    }
}

fn body(format: Format, position: &Position) -> Option<String> {
    let givens = position.givens();
    let size = position.size();
    let cells = |text: fn(u8) -> String| -> Vec<String> {
        givens.digits().iter().map(|&digit| text(digit)).collect()
    };
    let symbols = || cells(|digit| Grid::symbol(digit).into());
    let fields = || {
        cells(|digit| {
            if digit == 0 {
                String::new()
            } else {
                digit.to_string()
            }
        })
    };
    let rows = |cells: Vec<String>, separator: &str| -> String {
        cells
            .chunks(size.side())
            .map(|row| row.join(separator) + "\n")
            .collect()
    };
    let is_variant = !position.rules().is_classic();
    if is_variant && !format.keeps_rules() {
        return None;
    }
    Some(match format {
        Format::Line if is_variant => record::write(&position.restarted()) + "\n",
        Format::Json if is_variant => format!("  {}", record::write(&position.restarted())),

        Format::Line => format!("{givens}\n"),
        Format::Sdm => format!("{givens}\n").replace('.', "0"),
        Format::Sdk => rows(symbols(), ""),
        Format::Csv => rows(fields(), ","),
        Format::Tsv => rows(fields(), "\t"),
        Format::Grid => boxed(&symbols(), size),
        Format::Markdown => markdown(&fields(), size),
        Format::Json => format!(
            "  [{}]",
            givens
                .digits()
                .chunks(size.side())
                .map(|row| format!("{row:?}"))
                .collect::<Vec<_>>()
                .join(", ")
        ),
        Format::Ss => simple_sudoku(position),
        Format::Sdx => rows(groups(position, "u"), " "),
        Format::Marks => boxed(&groups(position, ""), size),
        Format::Sukaku => {
            let listed = |marks: Digits| {
                (1..=9)
                    .map(move |digit| Grid::symbol(if marks.contains(digit) { digit } else { 0 }))
            };
            position
                .candidates()
                .into_iter()
                .flat_map(listed)
                .chain(['\n'])
                .collect()
        }
        Format::OpenSudoku => open_sudoku(position),
        Format::Hodoku => hodoku(position),
        Format::Solo => solo::write(position)?,
        Format::Record => record::write(position) + "\n",
        Format::Fpuzzles => fpuzzles_writer::write_link(position) + "\n",
        Format::FpuzzlesJson => fpuzzles_writer::write(position) + "\n",
    })
}

/// Each cell's candidates, with `prefix` before an entry and `0` where none is left.
fn groups(position: &Position, prefix: &str) -> Vec<String> {
    let cells = position.size().cells().zip(position.candidates());
    let group = cells.map(|(cell, candidates)| match position.entry(cell) {
        Some(digit) => format!("{prefix}{digit}"),
        None if candidates.is_empty() => "0".to_owned(),
        None => candidates.iter().map(Grid::symbol).collect(),
    });
    group.collect()
}

fn boxed(cells: &[String], size: Size) -> String {
    let side = size.side();
    let width = |column: usize| {
        cells
            .iter()
            .skip(column)
            .step_by(side)
            .map(String::len)
            .max()
            .unwrap_or(0)
    };
    let mut text = String::new();
    for (number, row) in cells.chunks(side).enumerate() {
        let padded: Vec<String> = row
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("{cell:0$}", width(column)))
            .collect();
        let line = padded
            .chunks(size.box_width())
            .map(|part| part.join(" "))
            .collect::<Vec<_>>()
            .join(" | ");
        if number > 0 && number.is_multiple_of(size.box_height()) {
            text.extend(
                line.chars()
                    .map(|symbol| if symbol == '|' { '+' } else { '-' })
                    .chain(['\n']),
            );
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

fn markdown(fields: &[String], size: Size) -> String {
    let line = |cells: &[String]| {
        cells
            .iter()
            .map(|cell| format!("| {cell:2} "))
            .collect::<String>()
            + "|\n"
    };
    let header: Vec<String> = (1..=size.side())
        .map(|column| format!("c{column}"))
        .collect();
    line(&header)
        + &"|:--:".repeat(size.side())
        + "|\n"
        + &fields.chunks(size.side()).map(line).collect::<String>()
}

fn simple_sudoku(position: &Position) -> String {
    let line = position.givens().to_string();
    let mut text = String::new();
    for row in 0..9 {
        let [a, b, c] = [0, 3, 6].map(|column| &line[9 * row + column..][..3]);
        let _ = writeln!(
            text,
            "{}{a}|{b}|{c}",
            if row == 3 || row == 6 {
                "-----------\n"
            } else {
                ""
            }
        );
    }
    // Without a blank line, HoDoKu would read the log as more of the grid.
    if position.filled() != position.givens() {
        text.push('\n');
    }
    for (index, cell) in position.size().cells().enumerate() {
        text.extend(
            position
                .entry(cell)
                .map(|digit| format!("I{index:02}{digit}\n")),
        );
    }
    text
}

fn open_sudoku(position: &Position) -> String {
    let is_begun = *position != Position::new(position.givens().clone());
    let cell_data = position.size().cells().map(|cell| {
        let mask: u16 = position
            .marks(cell)
            .unwrap_or_default()
            .iter()
            .map(|digit| 1 << (digit - 1))
            .sum();
        let is_editable = u8::from(position.givens().get(cell).is_none());
        format!(
            "{}|{mask}|{is_editable}|",
            position.filled().get(cell).unwrap_or(0)
        )
    });
    let (state, data) = if is_begun {
        (
            0,
            format!("version: 3&#10;{}", cell_data.collect::<String>()),
        )
    } else {
        (1, position.givens().to_string().replace('.', "0"))
    };
    format!(
        "    <game created=\"0\" state=\"{state}\" time=\"0\" last_played=\"0\" data=\"{data}\" note=\"\" />\n"
    )
}

fn hodoku(position: &Position) -> String {
    let mut grid = String::new();
    let mut removed = Vec::new();
    for (cell, possible) in position
        .size()
        .cells()
        .zip(Position::new(position.filled().clone()).candidates())
    {
        grid.extend(position.entry(cell).map(|_| '+'));
        grid.push(Grid::symbol(position.filled().get(cell).unwrap_or(0)));
        let gone = possible - position.marks(cell).unwrap_or(possible);
        removed.extend(
            gone.iter()
                .map(|digit| format!("{digit}{}{}", cell.row(), cell.col())),
        );
    }
    format!(":0000:x:{grid}:{}::\n", removed.join(" "))
}
