//! The things that pages of every game are made of.

use super::svg::HAIR;
use super::{Area, Form, Ink, Text, View};

/// The foot of a page is this many points high.
const FOOT: f32 = 36.0;
const EXAMPLE: Form = Form("^Example$", "^Örnek$");

/// Rows of cells, with the shaded head first.
type Table<'a> = Vec<Vec<View<'a>>>;

impl<'a> View<'a> {
    pub(crate) fn foot(self) -> Self {
        self.between(self.area.bottom - FOOT, self.area.bottom)
    }

    pub(crate) fn body(self) -> Self {
        self.between(self.area.top, self.area.bottom - FOOT)
    }

    /// The black tags that hold the numbers of puzzles and solutions.
    fn tags(self) -> Vec<Area> {
        let black = self.rectangles().filter(|shape| shape.fill == Ink::Black);
        black.map(|shape| shape.area).collect()
    }

    /// What comes before the first puzzle or solution.
    pub(crate) fn opening(self) -> Self {
        let tops = self.tags().into_iter().map(|tag| tag.top);
        self.between(self.area.top, tops.fold(self.area.bottom, f32::min))
    }

    /// Each tag's number, and what stands there, up to the next tags on the right and below.
    pub(crate) fn numbered(self) -> Vec<(usize, Self)> {
        let tags = self.tags();
        let item = |&tag: &Area| {
            let mut area = Area {
                left: tag.left,
                top: tag.top,
                ..self.area
            };
            for other in &tags {
                if other.top > tag.bottom {
                    area.bottom = area.bottom.min(other.top);
                } else if other.bottom > tag.top && other.left > tag.right {
                    area.right = area.right.min(other.left);
                }
            }
            (self.at(tag).read().parse().unwrap(), self.at(area))
        };
        tags.iter().map(item).collect()
    }

    /// The line of a numbered part on which its tag stands.
    pub(crate) fn caption(self) -> Self {
        self.between(self.area.top, self.tags()[0].bottom)
    }

    pub(crate) fn tables(self) -> Vec<Table<'a>> {
        let is_cell = |thickness: f32| thickness > 0.0 && thickness < 0.78;
        let mut cells: Vec<_> = self
            .rectangles()
            .filter(|shape| is_cell(shape.thickness))
            .collect();
        cells.sort_by(|one, other| {
            let [one, other] = [one, other].map(|cell| (cell.area.top, cell.area.left));
            one.partial_cmp(&other).unwrap()
        });
        let mut tables: Vec<Table> = Vec::new();
        for row in cells.chunk_by(|one, next| one.area.top == next.area.top) {
            if row[0].fill == Ink::Light {
                tables.push(Vec::new());
            }
            let row = row.iter().map(|cell| self.at(cell.area)).collect();
            tables.last_mut().expect("a table has a head").push(row);
        }
        tables
    }

    /// The solved examples among the rules. Each reaches to the next, or to a lesson's heading.
    pub(crate) fn examples(self) -> Vec<Self> {
        let labels = std::iter::from_fn(|| self.locate(EXAMPLE));
        let tops: Vec<f32> = labels.map(|(text, _)| text.place.y - text.size).collect();
        let headings = self.texts().filter(|text| {
            text.is_bold && [12.0, 14.0].contains(&text.size) && text.words.len() > 1
        });
        let ends: Vec<f32> = headings
            .map(|text| text.place.y - 2.0 * text.size)
            .chain(tops.clone())
            .collect();
        let example = |&top: &f32| {
            let below = ends.iter().copied().filter(|&end| end > top);
            self.note("example");
            self.between(top, below.fold(self.area.bottom, f32::min))
        };
        tops.iter().map(example).collect()
    }

    /// The steps of a lesson. Each is a thought, a picture, and a bold outcome after an arrow. The first
    /// takes in the title over it, and the last all that follows.
    pub(crate) fn cards(self) -> Vec<Self> {
        let texts: Vec<&Text> = self.texts().collect();
        let top_of = |index: usize| {
            let outcome = texts[index];
            let is_thought = |text: &&Text| {
                !text.is_bold
                    && text.size == outcome.size
                    && (text.place.x - outcome.place.x).abs() < HAIR
            };
            let thought = texts[..index]
                .iter()
                .rposition(is_thought)
                .expect("a step has a thought");
            let title = texts[..thought]
                .last()
                .filter(|text| text.is_bold && text.size == outcome.size + 4.0);
            let first = title.unwrap_or(&texts[thought]);
            self.note("card");
            first.place.y - 0.7 * first.size
        };
        let is_outcome =
            |&index: &usize| texts[index].words.starts_with("→ ") && texts[index].is_flush_left;
        let mut edges: Vec<f32> = (0..texts.len()).filter(is_outcome).map(top_of).collect();
        edges.push(self.area.bottom);
        edges
            .windows(2)
            .map(|edges| self.between(edges[0], edges[1]))
            .collect()
    }
}
