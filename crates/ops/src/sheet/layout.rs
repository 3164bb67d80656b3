use super::engines::RequestEngines;
use super::packed_set::unpack;
use super::printed::{Format, PDF, Part, Printed, SVG};
use crate::answer::Answer;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::report::{Outcome, WithWarnings};
use crate::source::{Encoding, Field, Source};
use crate::spelling::{Spelled, Spelling, given, list};
use crate::sudoku::Wording;
use clap::Args;
use hamle_coach::{Notice, say};
use hamle_sheet::{Booklet, Engines, Layout as Purpose, Order, Paper, Reason, Refusal};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use std::num::{NonZeroU64, NonZeroUsize};

const MOST_PUPILS: u64 = 60;
const MOST_EACH: u64 = 12;
const MOST_IN_A_CONTEST: u64 = 30;
pub(super) const MOST_IN_A_BOOK: u64 = 300;
pub(super) const MOST_PUZZLES: u64 = MOST_PUPILS * MOST_EACH;

/// What the sheets of every game have in common.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Layout {
    /// What the pages are for; by default worksheets.
    #[arg(long, global = true, value_name = "worksheet|contest|book")]
    pub layout: Option<Spelled<Purpose>>,
    /// The number of sheets; by default 1.
    #[arg(long, global = true, value_name = "N")]
    pub pupils: Option<Spelled<NonZeroUsize>>,
    /// The puzzles on each sheet; by default one page of them, or an equal share of given ones.
    /// With 0, a lesson stands alone.
    #[arg(long, global = true, value_name = "N")]
    pub count: Option<Spelled<u64>>,
    /// Every pupil gets the same puzzles.
    #[arg(long, global = true)]
    #[serde(default)]
    pub same: bool,
    /// The puzzles on a page: 1, 2, 4 or 6. By default it suits their size.
    #[arg(long, global = true, value_name = "1|2|4|6")]
    per_page: Option<Spelled<PerPage>>,
    /// The heading of every page.
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// The size of the pages; by default A4, and A5 for a book.
    #[arg(long, global = true, value_name = "a4|letter|a5|6x9")]
    pub paper: Option<Spelled<Paper>>,
    /// How long a contest lasts.
    #[arg(long, global = true, value_name = "N")]
    pub minutes: Option<Spelled<NonZeroU64>>,
    /// A contest's points for each puzzle, or one number for all. By default they follow the difficulty.
    #[arg(long, global = true, value_name = "A,B,…", value_delimiter = ',')]
    #[serde(default, deserialize_with = "list")]
    pub points: Vec<Spelled<u64>>,
    /// For a contest's cover, with a paragraph on each line.
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    pub instructions: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    wording: Wording,
    /// Files with the puzzles to print, instead of new ones.
    #[arg(skip)]
    #[serde(default, deserialize_with = "files")]
    pub puzzles: Vec<Source>,
    /// The `set` of an earlier preview with the same fields. Its puzzles are printed, whatever the seed gives now.
    #[arg(skip)]
    set: Option<String>,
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
        vec!["a4", "letter", "a5", "6x9"]
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "a4" => Some(Self::A4),
            "letter" => Some(Self::Letter),
            "a5" => Some(Self::A5),
            "6x9" | "6×9" => Some(Self::SixByNine),
            _ => None,
        }
    }
}

impl Spelling for Purpose {
    fn ids() -> Vec<&'static str> {
        vec!["worksheet", "contest", "book"]
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "worksheet" => Some(Self::Worksheet),
            "contest" | "yarışma" | "yarisma" => Some(Self::Contest),
            "book" | "kitap" => Some(Self::Book),
            _ => None,
        }
    }
}

impl Layout {
    pub(super) const MEDIA_TYPES: &[&str] = &[PDF, SVG];

    pub(super) fn order(&self, has_lesson: bool, context: &Context<'_>) -> Result<Order, Error> {
        let mut order = Order::new(self.wording.voice(context), context.seed);
        order.layout = given(&self.layout).unwrap_or_default();
        order.pupils = given(&self.pupils).map(NonZeroUsize::get);
        order.count = given(&self.count).map(|count| count.try_into().unwrap_or(usize::MAX));
        order.same = self.same;
        order.per_page = given(&self.per_page).map(|per_page| per_page.0);
        order.title = self.title.clone();
        order.minutes = given(&self.minutes).map(NonZeroU64::get);
        order.points = self.points.iter().map(|points| points.0).collect();
        order.instructions = self.instructions.clone();
        let (usual_paper, most_each) = match order.layout {
            Purpose::Book => (Paper::A5, MOST_IN_A_BOOK),
            Purpose::Contest => (Paper::A4, MOST_IN_A_CONTEST),
            Purpose::Worksheet => (Paper::A4, MOST_EACH),
        };
        order.paper = given(&self.paper).unwrap_or(usual_paper);
        if let Some(packed) = &self.set {
            context.refuse_beside("set", &[("puzzles", !self.puzzles.is_empty())])?;
            let damaged = || context.bad_field("set", say!(context.words(), "damaged-set"));
            order.set = Some(unpack(packed, Order::MOST_PUZZLES).ok_or_else(damaged)?);
        }
        refuse_misfits(&order, has_lesson, context)?;
        context.limit("pupils", order.pupils.unwrap_or(1), MOST_PUPILS)?;
        context.limit("count", order.count.unwrap_or(1), most_each)?;
        context.limit("points", order.points.len(), most_each)?;
        Ok(order)
    }

    /// The puzzles that `read` finds in each file.
    pub(super) fn read_puzzles<T>(
        &self,
        context: &Context<'_>,
        read: impl Fn(Field<'_>) -> Result<WithWarnings<Vec<T>>, Error>,
    ) -> Result<WithWarnings<Vec<T>>, Error> {
        let mut all = WithWarnings::new(Vec::new());
        for source in &self.puzzles {
            let file = Field {
                name: "puzzles",
                source,
                encoding: self.encoding,
            };
            all.body
                .extend(read(file)?.move_warnings_to(&mut all.warnings));
            context.limit("puzzles", all.body.len(), MOST_PUZZLES)?;
        }
        Ok(all)
    }

    /// The part and the format that were asked for.
    pub(super) fn answer(&self, printed: Printed, context: &Context<'_>) -> Result<Answer, Error> {
        let format = given(&self.format).unwrap_or_default();
        let media_type = match format {
            Format::Preview => return Answer::json(&printed.preview(), context),
            Format::Pdf => PDF,
            Format::Svg => SVG,
        };
        let body = printed.file(given(&self.part).unwrap_or_default(), format, context)?;
        Ok(Answer::file(
            media_type,
            WithWarnings {
                body,
                warnings: printed.warnings,
            },
        ))
    }
}

/// Refuses options that would otherwise do nothing.
fn refuse_misfits(order: &Order, has_lesson: bool, context: &Context<'_>) -> Result<(), Error> {
    let is_contest = order.layout == Purpose::Contest;
    let is_handout = has_lesson && order.layout == Purpose::Worksheet;
    let misfits = [
        (
            "minutes",
            "only-contest",
            !is_contest && order.minutes.is_some(),
        ),
        (
            "points",
            "only-contest",
            !is_contest && !order.points.is_empty(),
        ),
        (
            "instructions",
            "only-contest",
            !is_contest && order.instructions.is_some(),
        ),
        (
            "pupils",
            "one-book",
            order.layout == Purpose::Book && order.pupils > Some(1),
        ),
        ("count", "no-puzzles", order.count == Some(0) && !is_handout),
    ];
    let Some((field, id, _)) = misfits.into_iter().find(|&(.., is_so)| is_so) else {
        return Ok(());
    };
    let text = say!(
        context.words(),
        id,
        field = context.name(field),
        layout = context.name("layout"),
        lesson = context.name("lesson")
    );
    Err(context.bad_field(field, text))
}

/// Has `make` lay out the order, and adds its warnings to those from before.
pub(super) fn print(
    order: Order,
    mut warnings: Vec<Notice>,
    context: &Context<'_>,
    make: impl FnOnce(&Order, &dyn Engines) -> Result<Booklet, Refusal>,
) -> Result<Printed, Error> {
    let engines = RequestEngines {
        context,
        voice: order.voice,
    };
    let booklet = make(&order, &engines).map_err(|refusal| {
        let outcome = match refusal.reason {
            Reason::Invalid => Outcome::Invalid,
            Reason::Impossible => Outcome::No,
            Reason::Unfinished => Outcome::Unproven,
        };
        context.refusal(Code::Impossible, outcome, refusal.text)
    })?;
    warnings.extend(
        booklet
            .warnings
            .iter()
            .map(|text| context.warning(text.clone())),
    );
    Ok(Printed { booklet, warnings })
}
