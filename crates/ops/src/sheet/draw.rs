use super::printed::{PDF, SVG};
use crate::error::{Code, Error};
use crate::report::{Answer, Report};
use crate::spelling::{Spelled, given, spelled_by_name};
use crate::sudoku::{Input, require_unique};
use crate::{context::Context, operation::Operation};
use clap::Args;
use hamle_coach::Status;
use hamle_draw::Drawing;
use hamle_sudoku::{Budget, Search};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;
use strum::{EnumString, VariantNames};

/// Draw one bare grid, cropped to its edge, for a newsletter or a slide.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4." }))]
#[non_exhaustive]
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
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "AsSvg", rename = "Drawn")]
pub struct Drawn(Drawing);

#[derive(Serialize, JsonSchema)]
struct AsSvg {
    /// The picture.
    svg: String,
}

impl Serialize for Drawn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AsSvg { svg: self.svg() }.serialize(serializer)
    }
}

impl Drawn {
    /// As an SVG file.
    pub fn svg(&self) -> String {
        self.0.to_svg()
    }

    /// As a PDF file.
    pub fn pdf(&self, context: &Context<'_>) -> Result<Vec<u8>, Error> {
        Drawing::to_pdf([&self.0], context.language.tag()).map_err(|error| {
            Error::refusal(
                Code::Impossible,
                Status::Invalid,
                &error.to_string(),
                context.language,
            )
        })
    }
}

impl Operation for Draw {
    type Report = Report<Drawn>;
    const FILES: &[&str] = &[SVG, PDF];

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input.read(context)?.try_map(|puzzle| {
            let position = puzzle.position();
            let mut solution = None;
            if self.solution {
                require_unique(
                    &position,
                    "draw-not-unique",
                    self.input.voice(context),
                    context,
                )?;
                let is_over = || context.allowance.is_over();
                let search = Search::new().within(Budget::default().until(&is_over));
                let found = search.run_givens(&position);
                solution = Some(found.first().ok_or_else(|| context.stopped())?.clone());
            }
            Ok(Drawn(hamle_sheet::bare_grid(&position, solution.as_ref())))
        })
    }

    fn answer(&self, context: &Context<'_>) -> Result<Answer, Error> {
        let report = self.run(context)?;
        Ok(match given(&self.format) {
            None => Answer::json(&report, context)?,
            Some(Picture::Svg) => Answer::file(SVG, report.map(|drawn| drawn.svg().into_bytes())),
            Some(Picture::Pdf) => Answer::file(PDF, report.try_map(|drawn| drawn.pdf(context))?),
        })
    }
}
