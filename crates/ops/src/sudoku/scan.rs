use super::input::most_pixels;
use super::wording::Wording;
use crate::context::Context;
use crate::error::Error;
use crate::fields::Fields;
use crate::operation::Operation;
use crate::report::{Outcome, Report};
use crate::source::{Encoding, Field, Source};
use crate::spelling::{Spelled, Spelling};
use base64::prelude::*;
use clap::Args;
use hamle_coach::say;
use hamle_coach::sudoku::Voice;
use hamle_formats::sudoku::picture;
use hamle_scan::{Doubt, NotFound, Point, Quad, Reading};
use hamle_sudoku::{Cell, Position};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::json;
use strum::IntoStaticStr;

/// Read the grids of a photo or a screenshot, with the player's own digits.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": BASE64_STANDARD.encode(include_bytes!("scan-example.png")) }))]
pub struct Scan {
    /// A JPEG, PNG or WebP picture. In JSON it is always base64.
    #[arg(skip)]
    pub puzzle: Source,
    /// It may be left out.
    #[arg(skip)]
    encoding: Option<Spelled<Encoding>>,
    /// Where a grid is that was missed: x and y of its four corners, in the pixels of the file.
    #[arg(long, value_name = "X,Y,…", allow_hyphen_values = true)]
    pub corners: Option<Spelled<Quad>>,
    /// How the cells are named in `text`.
    #[command(flatten)]
    #[serde(flatten)]
    pub wording: Wording,
}

impl Spelling for Quad {
    const EXPECTED: &str = "expect-corners";

    fn parse(text: &str) -> Option<Self> {
        let parts = text.split([',', ';', ' ', '[', ']', '(', ')']);
        let number = |part: &str| part.parse().ok().filter(|value: &f32| value.abs() < 1e6);
        let numbers = parts.filter(|part| !part.is_empty()).map(number);
        let numbers: [f32; 8] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        Some(Self::around(
            [0, 2, 4, 6].map(|at| Point::new(numbers[at], numbers[at + 1])),
        ))
    }

    fn schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [generator.subschema_for::<[[f32; 2]; 4]>(), { "type": "string" }] })
    }
}

/// Whether a reading can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ScanStatus {
    /// Every cell is sure, and the printed digits have one solution.
    Read,
    /// It is a best guess, which a person should check.
    Doubtful,
    /// The picture gives no grid.
    NotFound,
}

/// Why a grid was not simply read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", prefix = "scan-")]
#[schemars(rename = "ScanReason")]
pub enum Reason {
    /// Some cells cannot be read with certainty.
    Cells,
    /// The picture is out of focus.
    Blurred,
    /// A part of the grid lies outside the picture.
    CutOff,
    /// The grid has cages, diagonals or other marks.
    Marks,
    /// Its regions are not the usual boxes.
    Regions,
    /// The printed digits have no solution.
    NoSolution,
    /// They have several.
    SeveralSolutions,
    /// The picture shows no Sudoku.
    NoGrid,
}

impl From<Doubt> for Reason {
    fn from(doubt: Doubt) -> Self {
        match doubt {
            Doubt::Cells => Self::Cells,
            Doubt::Blurred => Self::Blurred,
            Doubt::CutOff => Self::CutOff,
            Doubt::Marks => Self::Marks,
            Doubt::Regions => Self::Regions,
            Doubt::NoSolution => Self::NoSolution,
            Doubt::SeveralSolutions => Self::SeveralSolutions,
        }
    }
}

/// A grid of a picture, or why there is none.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Scanned {
    /// Whether it can be trusted.
    pub status: ScanStatus,
    /// The printed digits, with `.` for none.
    pub puzzle: String,
    /// The player's digits, with `.` for none.
    pub entries: String,
    /// The cells to check against the picture.
    pub doubtful: Vec<Cell>,
    /// Why it was not simply read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The same in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Whether it is only beside the picture's subject, as yesterday's solution is.
    pub aside: bool,
    /// Where its lines cross, as x and y in the pixels of the file, row by row from its top left.
    pub crossings: Vec<[i32; 2]>,
    /// The puzzle with the entries.
    #[serde(skip)]
    pub position: Option<Position>,
}

impl Scanned {
    fn of(reading: Reading, voice: Voice, context: &Context<'_>) -> Self {
        let reason = reading.doubt.map(Reason::from);
        let rounded = |point: &Point| [point.x, point.y].map(|value| value.round() as i32);
        Self {
            status: reason.map_or(ScanStatus::Read, |_| ScanStatus::Doubtful),
            puzzle: reading.givens.to_string(),
            entries: reading.entries.to_string(),
            reason,
            text: reason.map(|reason| in_words(reason, &reading.doubtful, voice, context)),
            aside: reading.is_aside,
            crossings: reading.mesh.crossings().iter().map(rounded).collect(),
            position: Some(reading.position()),
            doubtful: reading.doubtful,
        }
    }

    fn not_found(why: NotFound, voice: Voice, context: &Context<'_>) -> Self {
        let reason = match why {
            NotFound::NoGrid => Reason::NoGrid,
            NotFound::Blurred => Reason::Blurred,
        };
        Self {
            status: ScanStatus::NotFound,
            puzzle: String::new(),
            entries: String::new(),
            doubtful: Vec::new(),
            reason: Some(reason),
            text: Some(in_words(reason, &[], voice, context)),
            aside: false,
            crossings: Vec::new(),
            position: None,
        }
    }
}

fn in_words(reason: Reason, doubtful: &[Cell], voice: Voice, context: &Context<'_>) -> String {
    /// A longer list helps nobody.
    const MOST_NAMED: usize = 12;
    let why = say!(context.words(), reason.into());
    if doubtful.is_empty() || doubtful.len() > MOST_NAMED {
        return why;
    }
    let cells = (context.language).list(doubtful.iter().map(|&cell| voice.cell(cell)));
    say!(context.words(), "scan-check", why = why, cells = cells)
}

impl Report for Scanned {
    fn outcome(&self) -> Outcome {
        match self.status {
            ScanStatus::NotFound => Outcome::No,
            ScanStatus::Doubtful if !self.aside => Outcome::Unproven,
            _ => Outcome::Done,
        }
    }
}

impl Operation for Scan {
    type Report = Vec<Scanned>;

    fn run(&self, context: &Context<'_>) -> Result<Vec<Scanned>, Error> {
        let file = Field {
            name: "puzzle",
            source: &self.puzzle,
            encoding: self.encoding.or(Some(Spelled(Encoding::Base64))),
        };
        let picture = picture::decode(file.open(context)?, most_pixels(context))
            .map_err(|error| file.refusal(error, context))?;
        let readings = match self.corners {
            Some(Spelled(corners)) => picture.read_within(corners).map(|reading| vec![reading]),
            None => picture.read(),
        };
        let voice = self.wording.voice(context);
        let report = |reading| Scanned::of(reading, voice, context);
        Ok(match readings {
            Ok(readings) => readings.into_iter().map(report).collect(),
            Err(why) => vec![Scanned::not_found(why, voice, context)],
        })
    }
}

/// Whether the `puzzle` of a request is a picture, which may be far longer than any text.
pub fn holds_picture(fields: &Fields) -> bool {
    let head = (fields.get("puzzle")).and_then(|text| text.as_str()?.get(..16));
    let head = head.and_then(|head| BASE64_STANDARD.decode(head).ok());
    head.is_some_and(|head| hamle_scan::is_picture(&head))
}
