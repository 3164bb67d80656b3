use crate::block::{GREY, at};
use crate::set::Set;
use hamle_draw::{Drawing, Paint};

/// The pages that were made.
#[derive(Clone, Debug)]
pub struct Booklet {
    /// The pupils' pages.
    pub sheets: Vec<Drawing>,
    /// The teacher's pages.
    pub key: Vec<Drawing>,
    /// What the teacher should know, in words.
    pub warnings: Vec<String>,
    /// The index of the first page with puzzles, which may follow a cover or a lesson.
    pub first_with_puzzles: usize,
    /// The puzzles, unless they were given.
    pub set: Option<Set>,
    /// The xlsx file in which to mark the sheets, if the order asks for it.
    pub workbook: Option<Vec<u8>>,
}

impl Booklet {
    /// Pages one under another, as an SVG file shows them.
    pub fn stacked<'a>(pages: impl IntoIterator<Item = &'a Drawing>) -> Drawing {
        let mut pages = pages.into_iter();
        let Some(mut all) = pages.next().cloned() else {
            return Drawing::new("", 0.0, 0.0);
        };
        let (width, height) = all.size();
        let mut count = 1.0;
        for page in pages {
            let top = count * height;
            all.line(
                at(0.0, top),
                at(width, top),
                Paint::default().outlined(GREY, 0.5).dashed(),
            );
            all.place(page, at(0.0, top), width);
            count += 1.0;
        }
        all.set_height(count * height);
        all
    }
}
