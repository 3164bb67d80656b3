use super::packed_set::pack;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::report::{Report, sentences};
use crate::spelling::spelled_by_name;
use hamle_coach::{Notice, say};
use hamle_draw::Drawing;
use hamle_sheet::Booklet;
use schemars::JsonSchema;
use serde::Serialize;
use strum::{EnumString, VariantNames};

pub(super) const PDF: &str = "application/pdf";
pub(super) const SVG: &str = "image/svg+xml";
pub(super) const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// How pages are given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// A PDF file.
    #[default]
    Pdf,
    /// One under another in an SVG file.
    Svg,
    /// JSON with the first sheet and the first page of the key as SVG.
    Preview,
}

spelled_by_name!(Format);

/// Which pages are given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    /// The sheets and then the key.
    #[default]
    All,
    /// The pupils' pages.
    Sheets,
    /// The teacher's pages.
    Key,
}

spelled_by_name!(Part);

/// Sheets and their key.
#[derive(Debug)]
pub struct Printed {
    pub(super) booklet: Booklet,
    pub(super) names: Vec<String>,
    pub(super) warnings: Vec<Notice>,
}

/// The first pages of sheets and their key.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Preview {
    /// The first sheet as SVG.
    sheet: String,
    /// The first page with puzzles, if a cover or a lesson comes before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<String>,
    /// The first page of the key as SVG; empty for a lesson that stands alone.
    key: String,
    /// The new puzzles, packed. Send it as `set` to print the same ones with any later release.
    #[serde(skip_serializing_if = "Option::is_none")]
    set: Option<String>,
    /// What the teacher should know.
    warnings: Vec<String>,
}

impl Report for Preview {}

impl Printed {
    /// The first pages.
    pub fn preview(&self) -> Preview {
        let Booklet {
            sheets,
            key,
            first_with_puzzles,
            ..
        } = &self.booklet;
        let page = |pages: &[Drawing], index: usize| pages.get(index).map(Drawing::to_svg);
        Preview {
            sheet: page(sheets, 0).unwrap_or_default(),
            puzzles: match *first_with_puzzles {
                0 => None,
                later => page(sheets, later),
            },
            key: page(key, 0).unwrap_or_default(),
            set: self.booklet.set.as_ref().and_then(pack),
            warnings: sentences(&self.warnings),
        }
    }

    /// What the teacher should know.
    pub fn warnings(&self) -> &[Notice] {
        &self.warnings
    }

    /// The workbook for marking, if it was asked for.
    pub fn workbook(&self) -> Option<&[u8]> {
        self.booklet.workbook.as_deref()
    }

    /// The names of the class list, if there was one.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The number of pages in a part.
    pub fn pages(&self, part: Part) -> usize {
        match part {
            Part::All => self.booklet.sheets.len() + self.booklet.key.len(),
            Part::Sheets => self.booklet.sheets.len(),
            Part::Key => self.booklet.key.len(),
        }
    }

    /// A part as a file.
    pub fn file(
        &self,
        part: Part,
        format: Format,
        context: &Context<'_>,
    ) -> Result<Vec<u8>, Error> {
        let Booklet { sheets, key, .. } = &self.booklet;
        let pages: Vec<&Drawing> = match part {
            Part::All => sheets.iter().chain(key).collect(),
            Part::Sheets => sheets.iter().collect(),
            Part::Key => key.iter().collect(),
        };
        let in_time = context.allowance.until_over(pages.iter().copied());
        let bytes = match format {
            _ if pages.is_empty() => Err(say!(context.words(), "no-key")),
            Format::Pdf => {
                Drawing::to_pdf(in_time, context.language.tag()).map_err(|error| error.to_string())
            }
            Format::Svg => {
                let all = Booklet::stacked(in_time);
                Ok(context
                    .allowance
                    .until_over(all.svg_lines())
                    .collect::<String>()
                    .into_bytes())
            }
            Format::Preview => {
                serde_json::to_vec(&self.preview()).map_err(|error| error.to_string())
            }
        };
        context.refuse_if_over()?;
        bytes.map_err(|reason| context.error(Code::Impossible, reason))
    }
}
