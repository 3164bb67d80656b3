use hamle_formats::sudoku::Symbols;
use hamle_sudoku::Grid;
use schemars::JsonSchema;
use serde::Serialize;

/// A grid in a report. It becomes a line of text only when it is written, which saves an allocation for
/// each of a million solutions.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(into = "String")]
#[schemars(with = "String", inline, description = "")]
pub struct GridText {
    /// The grid.
    pub grid: Grid,
    /// How its digits are written.
    pub symbols: Symbols,
}

impl GridText {
    /// Appends the line, without its end.
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        self.symbols.write_line(&self.grid, out);
    }
}

impl From<Grid> for GridText {
    fn from(grid: Grid) -> Self {
        Self {
            grid,
            symbols: Symbols::Usual,
        }
    }
}

impl From<GridText> for String {
    fn from(text: GridText) -> Self {
        text.symbols.line(&text.grid)
    }
}
