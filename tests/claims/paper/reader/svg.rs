//! The shapes and texts of an SVG file, page by page.

use quick_xml::events::{BytesStart, Event};
use std::cell::RefCell;

/// Places that differ by less than this many points look the same.
pub(super) const HAIR: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) right: f32,
    pub(crate) bottom: f32,
}

impl Area {
    pub(crate) fn width(self) -> f32 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub(crate) fn middle(self) -> Point {
        Point {
            x: self.left.midpoint(self.right),
            y: self.top.midpoint(self.bottom),
        }
    }

    /// The left and the top edge belong to it, so that areas which touch share nothing.
    pub(crate) fn holds(self, Point { x, y }: Point) -> bool {
        (self.left..self.right).contains(&(x + HAIR))
            && (self.top..self.bottom).contains(&(y + HAIR))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    None,
    White,
    Black,
    /// As pale as shading.
    Light,
    Grey,
    Red,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Rectangle,
    Circle,
    Line,
}

#[derive(Debug)]
pub(crate) struct Shape {
    pub(super) kind: Kind,
    /// The smallest upright rectangle around it.
    pub(crate) area: Area,
    /// A line's ends, or two opposite corners.
    pub(crate) ends: [Point; 2],
    pub(crate) fill: Ink,
    pub(crate) stroke: Ink,
    pub(crate) thickness: f32,
    pub(crate) is_dashed: bool,
}

/// A label, or a whole paragraph.
#[derive(Debug)]
pub(crate) struct Text {
    /// Where its first line is anchored, at half the height of a digit.
    pub(crate) place: Point,
    pub(crate) size: f32,
    pub(crate) is_bold: bool,
    pub(crate) ink: Ink,
    pub(crate) words: String,
    /// The words that no check has struck out yet.
    pub(super) unread: RefCell<String>,
    pub(super) is_flush_left: bool,
    lines: usize,
}

impl Text {
    /// Strikes it out. The caller has to check what it says.
    pub(crate) fn read(&self) -> &str {
        self.unread.take();
        &self.words
    }

    fn runs_on_in(&self, line: &Self) -> bool {
        let next_line = self.place.y + 1.35 * self.size * self.lines as f32;
        self.is_flush_left
            && (self.size, self.is_bold, self.ink) == (line.size, line.is_bold, line.ink)
            && (self.place.x - line.place.x).abs() < HAIR
            && (next_line - line.place.y).abs() < HAIR
    }
}

pub(super) struct Page {
    pub(super) area: Area,
    pub(super) shapes: Vec<Shape>,
    pub(super) texts: Vec<Text>,
}

/// The pages stand one under another, with a dashed line from edge to edge between them.
pub(super) fn pages(svg: &str) -> Vec<Page> {
    let (mut shapes, texts) = elements(svg);
    let paper = shapes.remove(0).area;
    let is_cut = |shape: &mut Shape| shape.is_dashed && shape.area.width() == paper.width();
    let mut edges = vec![paper.top];
    edges.extend(shapes.extract_if(.., is_cut).map(|cut| cut.area.top));
    edges.push(paper.bottom);
    let blank = |edges: &[f32]| Page {
        area: Area {
            top: edges[0],
            bottom: edges[1],
            ..paper
        },
        shapes: Vec::new(),
        texts: Vec::new(),
    };
    let mut pages: Vec<Page> = edges.windows(2).map(blank).collect();
    let page_at = |place: Point| {
        assert!(paper.holds(place), "{place:?} is off the paper");
        edges.partition_point(|&edge| edge <= place.y) - 1
    };
    for shape in shapes {
        pages[page_at(shape.area.middle())].shapes.push(shape);
    }
    for text in texts {
        text.unread.replace(text.words.clone());
        pages[page_at(text.place)].texts.push(text);
    }
    pages
}

fn elements(svg: &str) -> (Vec<Shape>, Vec<Text>) {
    let mut reader = quick_xml::Reader::from_str(svg);
    let mut shapes = Vec::new();
    let mut texts: Vec<Text> = Vec::new();
    // Labels can be spaced like the lines of a paragraph, but they have pictures between them.
    let mut follows_text = false;
    loop {
        match reader.read_event().unwrap() {
            Event::Empty(tag) => {
                shapes.push(shape(&tag));
                follows_text = false;
            }
            Event::Start(tag) if tag.name().0 == "text" => {
                let escaped = reader.read_text(tag.name()).unwrap();
                let line = text(&tag, &quick_xml::escape::unescape(&escaped).unwrap());
                match texts.last_mut() {
                    Some(last) if follows_text && last.runs_on_in(&line) => {
                        last.words = format!("{} {}", last.words, line.words);
                        last.lines += 1;
                    }
                    _ if line.words.is_empty() => {}
                    _ => texts.push(line),
                }
                follows_text = true;
            }
            Event::Eof => return (shapes, texts),
            _ => {}
        }
    }
}

struct Attributes<'a>(Vec<quick_xml::events::attributes::Attribute<'a>>);

impl<'a> Attributes<'a> {
    fn of(tag: &'a BytesStart) -> Self {
        Self(
            tag.attributes()
                .with_checks(false)
                .map(Result::unwrap)
                .collect(),
        )
    }

    fn get(&self, name: &str) -> Option<&str> {
        let attribute = self.0.iter().find(|attribute| attribute.key.0 == name)?;
        Some(&attribute.value)
    }

    fn length(&self, name: &str) -> f32 {
        self.get(name).map_or(0.0, |value| value.parse().unwrap())
    }

    fn ink(&self, name: &str) -> Ink {
        let Some(hex) = self.get(name).and_then(|value| value.strip_prefix('#')) else {
            return Ink::None;
        };
        match u32::from_str_radix(hex, 16).unwrap().to_be_bytes() {
            [_, 0, 0, 0] => Ink::Black,
            [_, 255, 255, 255] => Ink::White,
            [_, _, 160..=255, _] => Ink::Light,
            [_, 160..=255, _, _] => Ink::Red,
            [_, _, _, 160..=255] => Ink::Blue,
            _ => Ink::Grey,
        }
    }
}

fn shape(tag: &BytesStart) -> Shape {
    let attributes = Attributes::of(tag);
    let (kind, [x1, y1, x2, y2]) = match tag.name().0 {
        "rect" => {
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|name| attributes.length(name));
            (Kind::Rectangle, [x, y, x + width, y + height])
        }
        "circle" => {
            let [x, y, radius] = ["cx", "cy", "r"].map(|name| attributes.length(name));
            (
                Kind::Circle,
                [x - radius, y - radius, x + radius, y + radius],
            )
        }
        "line" => (
            Kind::Line,
            ["x1", "y1", "x2", "y2"].map(|name| attributes.length(name)),
        ),
        other => panic!("the reader cannot see a <{other}>"),
    };
    Shape {
        kind,
        area: Area {
            left: x1.min(x2),
            top: y1.min(y2),
            right: x1.max(x2),
            bottom: y1.max(y2),
        },
        ends: [Point { x: x1, y: y1 }, Point { x: x2, y: y2 }],
        fill: attributes.ink("fill"),
        stroke: attributes.ink("stroke"),
        thickness: attributes.length("stroke-width"),
        is_dashed: attributes.get("stroke-dasharray").is_some(),
    }
}

fn text(tag: &BytesStart, words: &str) -> Text {
    let attributes = Attributes::of(tag);
    let size = attributes.length("font-size");
    Text {
        place: Point {
            x: attributes.length("x"),
            y: attributes.length("y") - 0.365 * size,
        },
        size,
        is_bold: attributes.get("font-weight") == Some("bold"),
        ink: attributes.ink("fill"),
        words: words.to_owned(),
        unread: RefCell::default(),
        is_flush_left: attributes.get("text-anchor") == Some("start"),
        lines: 1,
    }
}
