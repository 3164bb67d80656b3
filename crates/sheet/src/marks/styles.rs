//! What the workbook's sheets look like.

use super::MarkBook;
use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Worksheet, XlsxError};

/// A spreadsheet's cell holds at most 32,767 letters.
pub(super) const LONGEST_TEXT: usize = 30_000;

pub(super) fn plain() -> Format {
    Format::new()
        .set_border(FormatBorder::Thin)
        .set_align(FormatAlign::VerticalCenter)
}

/// For names, which stay text even when a teacher edits them.
pub(super) fn text() -> Format {
    plain().set_num_format("@")
}

pub(super) fn number() -> Format {
    plain().set_align(FormatAlign::Center)
}

pub(super) fn head() -> Format {
    number()
        .set_bold()
        .set_text_wrap()
        .set_background_color("#DDDDDD")
}

/// The same for a cell that the teacher fills in.
pub(super) fn to_fill_in(format: Format) -> Format {
    format.set_background_color("#FFF6CC")
}

/// Someone's text, as far as a cell can hold it.
pub(super) fn fitted(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_TEXT)]
}

impl MarkBook<'_> {
    /// The width of a column of names, in letters.
    pub(super) fn name_width(&self) -> usize {
        let longest = self.rows.iter().map(|row| row.name.chars().count()).max();
        longest.unwrap_or(0).clamp(24, 50) + 4
    }

    /// A sheet with the title in its first row.
    pub(super) fn new_sheet(&self, name: &str) -> Result<Worksheet, XlsxError> {
        let mut sheet = Worksheet::new();
        sheet.set_name(name)?.set_print_fit_to_pages(1, 0);
        // LibreOffice keeps a result that a file gives for a formula, and calculates one that is empty.
        sheet.set_formula_result_default("");
        let title = Format::new().set_bold().set_font_size(14);
        sheet.write_string_with_format(0, 0, fitted(&self.title), &title)?;
        Ok(sheet)
    }
}
