use super::printed::{PDF, SVG};
use crate::answer::Answer;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::operation::Operation;
use crate::report::{Report, WithWarnings};
use crate::spelling::{Spelled, given, spelled_by_name};
use crate::sudoku::{Input, require_unique};
use clap::Args;
use hamle_draw::Drawing;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use strum::{EnumString, VariantNames};

/// Draw one bare grid, cropped to its edge, for a newsletter or a slide.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4." }))]
pub struct Draw {
    /// Fills in the solution.
    #[arg(long)]
    #[serde(default)]
    pub solution: bool,
    /// By default JSON that holds the SVG.
    #[arg(skip)]
    format: Option<Spelled<Picture>>,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

#[derive(Clone, Copy, Debug, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Picture {
    Svg,
    Pdf,
}

spelled_by_name!(Picture);

/// A grid on a page of its own size.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Drawn {
    /// The picture.
    pub svg: String,
    #[serde(skip)]
    drawing: Drawing,
}

impl Report for Drawn {}

impl Drawn {
    /// As a PDF file.
    pub fn pdf(&self, context: &Context<'_>) -> Result<Vec<u8>, Error> {
        Drawing::to_pdf([&self.drawing], context.language.tag())
            .map_err(|error| context.error(Code::Impossible, error.to_string()))
    }
}

impl Operation for Draw {
    type Report = WithWarnings<Drawn>;
    const FILES: &[&str] = &[SVG, PDF];

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input.read(context)?.try_map(|record| {
            let position = record.position().with_marks_as_notes();
            let mut solution = None;
            if self.solution {
                require_unique(
                    &position,
                    "draw-not-unique",
                    self.input.voice(context),
                    context,
                )?;
                let found = context.allowance.sudoku_search().run(position.puzzle());
                solution = Some(found.first().ok_or_else(|| context.stopped())?.clone());
            }
            let drawing = hamle_sheet::bare_grid(&position, solution.as_ref());
            Ok(Drawn {
                svg: drawing.to_svg(),
                drawing,
            })
        })
    }

    fn answer(&self, context: &Context<'_>) -> Result<Answer, Error> {
        let report = self.run(context)?;
        Ok(match given(&self.format) {
            None => Answer::json(&report, context)?,
            Some(Picture::Svg) => Answer::file(SVG, report.map(|drawn| drawn.svg.into_bytes())),
            Some(Picture::Pdf) => Answer::file(PDF, report.try_map(|drawn| drawn.pdf(context))?),
        })
    }
}
