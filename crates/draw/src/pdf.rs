use crate::{Anchor, Colour, Drawing, Paint, Point, Shape, Type, font::Face};
use krilla::color::{luma, rgb};
use krilla::geom::{self, Path, PathBuilder};
use krilla::paint::{Fill, LineCap, Stroke, StrokeDash};
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, metadata::Metadata, page::PageSettings, surface::Surface};

/// A page has no area, or the library refused the document.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the PDF could not be made: {0}")]
pub struct PdfError(String);

impl Drawing {
    /// The drawings as the pages of a PDF file, titled as the first is. It holds no date, so the
    /// same pages give the same bytes. `language` is a tag such as `tr`.
    pub fn to_pdf(pages: &[Self], language: &str) -> Result<Vec<u8>, PdfError> {
        let fail = |reason: &str| PdfError(reason.to_owned());
        let font =
            |is_bold| Font::new(Face::of(is_bold).bytes.into(), 0).ok_or_else(|| fail("no font"));
        let fonts = [font(false)?, font(true)?];
        let mut document = Document::new();
        let title = pages.first().ok_or_else(|| fail("no pages"))?.title.clone();
        document.set_metadata(Metadata::new().title(title).language(language.to_owned()));
        for drawing in pages {
            let settings = PageSettings::from_wh(drawing.width, drawing.height)
                .ok_or_else(|| fail("an empty page"))?;
            let mut page = document.start_page_with(settings);
            let mut surface = page.surface();
            for (shape, paint) in &drawing.shapes {
                set_paint(&mut surface, *paint);
                match shape {
                    Shape::Text { place, style, text } => {
                        write(&mut surface, &fonts, *place, *style, text)
                    }
                    shape => outline(shape)
                        .iter()
                        .for_each(|path| surface.draw_path(path)),
                }
            }
        }
        document
            .finish()
            .map_err(|error| PdfError(format!("{error:?}")))
    }
}

/// Greys stay greys, so that a press uses its black ink alone.
fn ink(Colour(code): Colour) -> krilla::paint::Paint {
    match code.to_be_bytes() {
        [_, red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [_, red, green, blue] => rgb::Color::new(red, green, blue).into(),
    }
}

fn set_paint(surface: &mut Surface<'_>, paint: Paint) {
    surface.set_fill(paint.fill.map(|colour| Fill {
        paint: ink(colour),
        ..Fill::default()
    }));
    surface.set_stroke(paint.stroke.map(|(colour, width)| Stroke {
        paint: ink(colour),
        width,
        line_cap: LineCap::Butt,
        dash: paint.is_dashed.then(|| StrokeDash {
            array: vec![3.0, 2.0],
            offset: 0.0,
        }),
        ..Stroke::default()
    }));
}

fn write(surface: &mut Surface<'_>, fonts: &[Font; 2], place: Point, style: Type, text: &str) {
    let face = Face::of(style.is_bold);
    let text = text.replace(|letter| !style.has(letter), "\u{fffd}");
    let glyph = |(at, letter): (usize, char)| {
        let (id, advance) = face.glyph(letter);
        KrillaGlyph::new(
            GlyphId::new(id.to_u32()),
            advance,
            0.0,
            0.0,
            0.0,
            at..at + letter.len_utf8(),
            None,
        )
    };
    let before = match style.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => style.width(&text) / 2.0,
        Anchor::End => style.width(&text),
    };
    let start = geom::Point::from_xy(place.x - before, style.baseline(place.y));
    let glyphs: Vec<KrillaGlyph> = text.char_indices().map(glyph).collect();
    if !glyphs.is_empty() {
        surface.draw_glyphs(
            start,
            &glyphs,
            fonts[usize::from(style.is_bold)].clone(),
            &text,
            style.size,
            false,
        );
    }
}

fn outline(shape: &Shape) -> Option<Path> {
    /// How far the control points of a quarter circle lie from its ends.
    const HANDLE: f32 = 0.552_284_8;
    let mut path = PathBuilder::new();
    match *shape {
        Shape::Rectangle {
            corner,
            width,
            height,
        } => path.push_rect(geom::Rect::from_xywh(corner.x, corner.y, width, height)?),
        Shape::Line { from, to } => {
            path.move_to(from.x, from.y);
            path.line_to(to.x, to.y);
        }
        Shape::Circle {
            centre: Point { x, y },
            radius,
        } => {
            path.move_to(x + radius, y);
            for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
                path.cubic_to(
                    x + dx - HANDLE * dy,
                    y + dy + HANDLE * dx,
                    x - dy + HANDLE * dx,
                    y + dx + HANDLE * dy,
                    x - dy,
                    y + dx,
                );
            }
            path.close();
        }
        Shape::Text { .. } => return None,
    }
    path.finish()
}
