use crate::block::{GREY, at};
use crate::order::Order;
use hamle_draw::{Drawing, Paint, PdfError};

/// The pages that were made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Booklet {
    /// The pupils' pages.
    pub sheets: Vec<Drawing>,
    /// The teacher's pages.
    pub key: Vec<Drawing>,
    /// What the teacher should know, in words.
    pub warnings: Vec<String>,
    /// The index of the first page with puzzles, which may follow a cover or a lesson.
    pub first_with_puzzles: usize,
}

impl Booklet {
    /// Pages as a PDF file in this order's language.
    pub fn pdf(pages: &[Drawing], order: &Order) -> Result<Vec<u8>, PdfError> {
        Drawing::to_pdf(pages, order.voice.language().tag())
    }

    /// Pages one under another as an SVG file.
    pub fn svg(pages: &[Drawing]) -> String {
        let [first, rest @ ..] = pages else {
            return Drawing::new("", 0.0, 0.0).to_svg();
        };
        let mut all = first.clone();
        let (width, height) = first.size();
        for (page, top) in rest.iter().zip((1..).map(|number| number as f32 * height)) {
            all.line(
                at(0.0, top),
                at(width, top),
                Paint::default().outlined(GREY, 0.5).dashed(),
            );
            all.place(page, at(0.0, top), width);
        }
        all.set_height(pages.len() as f32 * height);
        all.to_svg()
    }
}
