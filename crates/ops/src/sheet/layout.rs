use super::engines::RequestEngines;
use super::packed_set::unpack;
use super::printed::{Format, PDF, Part, Printed, SVG, XLSX};
use super::pupils::Pupils;
use super::quota::Quota;
use super::spellings::PerPage;
use crate::answer::Answer;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::report::{Outcome, WithWarnings};
use crate::source::{Encoding, Field, Source};
use crate::spelling::{Spelled, given, list};
use crate::sudoku::Wording;
use clap::Args;
use hamle_coach::say;
use hamle_sheet::{Booklet, Engines, Layout as Purpose, Order, Paper, Reason, Refusal};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use std::num::NonZeroU64;

const MOST_PUPILS: u64 = 60;
const MOST_PLAYERS: u64 = 256;
const MOST_EACH: u64 = 12;
const MOST_IN_A_CONTEST: u64 = 30;
pub(super) const MOST_IN_A_BOOK: u64 = 300;
pub(super) const MOST_PUZZLES: u64 = MOST_PUPILS * MOST_EACH;

/// What the sheets of every game have in common.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Layout {
    /// What the pages are for; by default worksheets.
    #[arg(long, global = true, value_name = "worksheet|contest|book|tournament")]
    pub layout: Option<Spelled<Purpose>>,
    /// The number of sheets, by default 1; or a class list, as a file or as an array of names or of
    /// `{"name", "team"}`.
    #[arg(skip)]
    pub pupils: Option<Pupils>,
    /// Gives all pupils like work. A class list, a unit, and a list of Lambada boards or of techniques imply it.
    #[arg(long, global = true)]
    #[serde(default)]
    pub fair: bool,
    /// Gives the xlsx workbook in which to mark the sheets, in place of the pages.
    #[arg(skip)]
    #[serde(default)]
    pub marks: bool,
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
    /// For a book's title page.
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    pub author: Option<String>,
    /// For a book, with a paragraph on each line.
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    pub preface: Option<String>,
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

impl Layout {
    pub(super) const MEDIA_TYPES: &[&str] = &[PDF, SVG, XLSX];

    /// The order, with any warnings about its class list.
    pub(super) fn order(
        &self,
        has_lesson: bool,
        context: &Context<'_>,
    ) -> Result<WithWarnings<Order>, Error> {
        let mut order = Order::new(self.wording.voice(context), context.seed);
        order.layout = given(&self.layout).unwrap_or_default();
        let mut warnings = Vec::new();
        if let Some(pupils) = &self.pupils {
            let (count, list) = pupils.read(self.encoding, context)?;
            order.pupils = Some(count);
            order.class = list.move_warnings_to(&mut warnings);
        }
        order.is_fair = self.fair || !order.class.is_empty();
        order.has_workbook = self.marks;
        order.count = given(&self.count).map(|count| count.try_into().unwrap_or(usize::MAX));
        order.same = self.same;
        order.per_page = given(&self.per_page).map(|per_page| per_page.0);
        order.title = self.title.clone();
        order.minutes = given(&self.minutes).map(NonZeroU64::get);
        order.points = self.points.iter().map(|points| points.0).collect();
        order.instructions = self.instructions.clone();
        order.author = self.author.clone();
        order.preface = self.preface.clone();
        let (usual_paper, most_each) = match order.layout {
            Purpose::Book => (Paper::A5, MOST_IN_A_BOOK),
            Purpose::Contest => (Paper::A4, MOST_IN_A_CONTEST),
            Purpose::Worksheet | Purpose::Tournament => (Paper::A4, MOST_EACH),
        };
        order.paper = given(&self.paper).unwrap_or(usual_paper);
        if let Some(packed) = &self.set {
            context.refuse_beside("set", &[("puzzles", !self.puzzles.is_empty())])?;
            let damaged = || context.bad_field("set", say!(context.words(), "damaged-set"));
            order.set = Some(unpack(packed, Order::MOST_PUZZLES).ok_or_else(damaged)?);
        }
        if self.marks {
            context.refuse_beside(
                "marks",
                &[
                    ("format", self.format.is_some()),
                    ("part", self.part.is_some()),
                ],
            )?;
        }
        refuse_misfits(&order, has_lesson, context)?;
        let most_pupils = if order.layout == Purpose::Tournament {
            MOST_PLAYERS
        } else {
            MOST_PUPILS
        };
        context.limit("pupils", order.pupils.unwrap_or(1), most_pupils)?;
        context.limit("count", order.count.unwrap_or(1), most_each)?;
        context.limit("points", order.points.len(), most_each)?;
        Ok(WithWarnings {
            body: order,
            warnings,
        })
    }

    /// The puzzles that `read` finds in each file. It may stop once the quota is met. The order gets
    /// the files' warnings.
    pub(super) fn read_puzzles<T>(
        &self,
        order: &mut WithWarnings<Order>,
        context: &Context<'_>,
        read: impl Fn(Field<'_>, &mut Quota) -> Result<WithWarnings<Vec<T>>, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut all = Vec::new();
        for source in &self.puzzles {
            let file = Field {
                name: "puzzles",
                source,
                encoding: self.encoding,
            };
            let mut quota = Quota::of(&order.body);
            all.extend(read(file, &mut quota)?.move_warnings_to(&mut order.warnings));
            order.body.has_unread_puzzles |= quota.is_met();
            context.limit("puzzles", all.len(), MOST_PUZZLES)?;
        }
        Ok(all)
    }

    /// The part and the format that were asked for.
    pub(super) fn answer(&self, printed: Printed, context: &Context<'_>) -> Result<Answer, Error> {
        let format = given(&self.format).unwrap_or_default();
        let part = given(&self.part).unwrap_or_default();
        let (media_type, body) = match (printed.workbook(), format) {
            (Some(workbook), _) => (XLSX, workbook.to_vec()),
            (None, Format::Preview) => return Answer::json(&printed.preview(), context),
            (None, Format::Pdf) => (PDF, printed.file(part, format, context)?),
            (None, Format::Svg) => (SVG, printed.file(part, format, context)?),
        };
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
    let [is_worksheet, is_contest, is_book, is_tournament] = [
        Purpose::Worksheet,
        Purpose::Contest,
        Purpose::Book,
        Purpose::Tournament,
    ]
    .map(|layout| order.layout == layout);
    let is_markable = (is_worksheet || is_contest) && order.count != Some(0);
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
        ("author", "only-book", !is_book && order.author.is_some()),
        ("preface", "only-book", !is_book && order.preface.is_some()),
        (
            "pupils",
            "one-book",
            is_book && (order.pupils > Some(1) || !order.class.is_empty()),
        ),
        (
            "count",
            "not-in-tournament",
            is_tournament && order.count.is_some(),
        ),
        (
            "per_page",
            "not-in-tournament",
            is_tournament && order.per_page.is_some(),
        ),
        ("same", "not-in-tournament", is_tournament && order.same),
        ("lesson", "not-in-tournament", is_tournament && has_lesson),
        (
            "count",
            "no-puzzles",
            order.count == Some(0) && !(has_lesson && is_worksheet),
        ),
        (
            "marks",
            "nothing-to-mark",
            order.has_workbook && !is_markable,
        ),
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
    order: WithWarnings<Order>,
    context: &Context<'_>,
    make: impl FnOnce(&Order, &dyn Engines) -> Result<Booklet, Refusal>,
) -> Result<Printed, Error> {
    let WithWarnings {
        body: order,
        mut warnings,
    } = order;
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
    let names = order.class.into_iter().map(|pupil| pupil.name).collect();
    Ok(Printed {
        booklet,
        names,
        warnings,
    })
}
