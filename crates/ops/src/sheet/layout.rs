use super::printed::{Format, Part, Printed};
use crate::context::Context;
use crate::error::{Code, Error};
use crate::report::{Answer, Report};
use crate::source::{Encoding, Field, Source};
use crate::spelling::{Spelled, Spelling, given};
use crate::sudoku::Wording;
use clap::Args;
use hamle_coach::Notice;
use hamle_sheet::{Booklet, Order, Paper, Refusal};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use std::num::NonZeroUsize;

const MOST_PUPILS: u64 = 60;
const MOST_EACH: u64 = 12;
pub(super) const MOST_PUZZLES: u64 = MOST_PUPILS * MOST_EACH;

const PDF: &str = "application/pdf";
const SVG: &str = "image/svg+xml";

/// What the sheets of every game have in common.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Layout {
    /// The number of different sheets; by default 1.
    #[arg(long, global = true, value_name = "N")]
    pub pupils: Option<Spelled<NonZeroUsize>>,
    /// The puzzles on each sheet; by default one page of them, or an equal share of given ones.
    #[arg(long, global = true, value_name = "N")]
    pub count: Option<Spelled<NonZeroUsize>>,
    /// The puzzles on a page: 1, 2, 4 or 6. By default it suits their size.
    #[arg(long, global = true, value_name = "1|2|4|6")]
    per_page: Option<Spelled<PerPage>>,
    /// The heading of every page.
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// The size of the pages; by default A4.
    #[arg(long, global = true, value_name = "a4|letter")]
    pub paper: Option<Spelled<Paper>>,
    #[command(flatten)]
    #[serde(flatten)]
    wording: Wording,
    /// Files with the puzzles to print, instead of new ones.
    #[arg(skip)]
    #[serde(default, deserialize_with = "files")]
    pub puzzles: Vec<Source>,
    /// For files that are no text.
    #[arg(skip)]
    encoding: Option<Spelled<Encoding>>,
    /// By default a PDF file.
    #[arg(skip)]
    format: Option<Spelled<Format>>,
    /// By default the sheets and then the key.
    #[arg(skip)]
    part: Option<Spelled<Part>>,
}

/// Several files, or one.
fn files<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Source>, D::Error> {
    Ok(match Value::deserialize(deserializer)? {
        Value::Array(files) => files.into_iter().map(Source::of_json).collect(),
        file => vec![Source::of_json(file)],
    })
}

#[derive(Clone, Copy, Debug)]
struct PerPage(usize);

impl Spelling for PerPage {
    const EXPECTED: &str = "expect-per-page";

    fn parse(text: &str) -> Option<Self> {
        text.parse()
            .ok()
            .filter(|count| Order::PER_PAGE.contains(count))
            .map(Self)
    }

    fn schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer" })
    }
}

impl Spelling for Paper {
    const EXPECTED: &str = "expect-paper";

    fn ids() -> Vec<&'static str> {
        vec!["a4", "letter"]
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "a4" => Some(Self::A4),
            "letter" => Some(Self::Letter),
            _ => None,
        }
    }
}

impl Layout {
    pub(super) const MEDIA_TYPES: &[&str] = &[PDF, SVG];

    pub(super) fn order(&self, context: &Context<'_>) -> Result<Order, Error> {
        let mut order = Order::new(self.wording.voice(context), context.seed);
        order.pupils = given(&self.pupils).map(NonZeroUsize::get);
        order.count = given(&self.count).map(NonZeroUsize::get);
        order.per_page = given(&self.per_page).map(|per_page| per_page.0);
        order.title = self.title.clone();
        order.paper = given(&self.paper).unwrap_or_default();
        context.limit("pupils", order.pupils.unwrap_or(1), MOST_PUPILS)?;
        context.limit("count", order.count.unwrap_or(1), MOST_EACH)?;
        Ok(order)
    }

    /// The puzzles that `read` finds in each file.
    pub(super) fn read_puzzles<T>(
        &self,
        context: &Context<'_>,
        read: impl Fn(Field<'_>) -> Result<Report<Vec<T>>, Error>,
    ) -> Result<Report<Vec<T>>, Error> {
        let mut all = Report::new(Vec::new());
        for source in &self.puzzles {
            let file = Field {
                name: "puzzles",
                source,
                encoding: self.encoding,
            };
            all.body.extend(read(file)?.gather_into(&mut all.warnings));
            context.limit("puzzles", all.body.len(), MOST_PUZZLES)?;
        }
        Ok(all)
    }

    /// The part and the format that were asked for.
    pub(super) fn answer(&self, printed: Printed) -> Result<Answer, Error> {
        let format = given(&self.format).unwrap_or_default();
        let media_type = match format {
            Format::Preview => return Ok(Answer::json(&printed)),
            Format::Pdf => PDF,
            Format::Svg => SVG,
        };
        let body = printed.file(given(&self.part).unwrap_or_default(), format)?;
        Ok(Answer::file(
            media_type,
            Report {
                body,
                warnings: printed.warnings,
            },
        ))
    }
}

/// Joins what was made for an order with the warnings from before.
pub(super) fn finish(
    made: Result<Booklet, Refusal>,
    order: Order,
    mut warnings: Vec<Notice>,
    context: &Context<'_>,
) -> Result<Printed, Error> {
    let booklet = made.map_err(|refusal| {
        Error::refusal(
            Code::Impossible,
            refusal.status,
            &refusal.text,
            context.language,
        )
    })?;
    warnings.extend(
        booklet
            .warnings
            .iter()
            .map(|text| context.warning(text.clone())),
    );
    Ok(Printed {
        booklet,
        order,
        warnings,
    })
}
