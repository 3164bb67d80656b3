//! Writes drawings as a PDF file. krilla embeds only the glyphs that the pages use.

use crate::font::Face;
use crate::{Anchor, Colour, Drawing, Paint, Point, Shape, TextStyle};
use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{self, Path, PathBuilder};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

/// Why a PDF could not be made: there are no pages, a page has no area, or krilla failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the PDF could not be made: {0}")]
pub struct PdfError(String);

impl Drawing {
    /// Writes the drawings as the pages of one PDF file, which takes the first page's title.
    /// `language` is a tag such as `tr`.
    ///
    /// The file holds no date, so the same pages always give the same bytes. Each page is drawn
    /// before the next is asked for, so the iterator can end a long job early.
    pub fn to_pdf<'a>(
        pages: impl IntoIterator<Item = &'a Self>,
        language: &str,
    ) -> Result<Vec<u8>, PdfError> {
        let mut pages = pages.into_iter().peekable();
        let Some(first_page) = pages.peek() else {
            return Err(PdfError("no pages".to_owned()));
        };
        let metadata = Metadata::new()
            .title(first_page.title.clone())
            .language(language.to_owned());
        let mut document = Document::new();
        document.set_metadata(metadata);
        let fonts = Fonts {
            regular: load_font(Face::regular())?,
            bold: load_font(Face::bold())?,
        };
        for drawing in pages {
            add_page(&mut document, &fonts, drawing)?;
        }
        document
            .finish()
            .map_err(|error| PdfError(format!("{error:?}")))
    }
}

struct Fonts {
    regular: Font,
    bold: Font,
}

fn load_font(face: &Face) -> Result<Font, PdfError> {
    Font::new(face.bytes.into(), 0).ok_or_else(|| PdfError("no font".to_owned()))
}

fn add_page(document: &mut Document, fonts: &Fonts, drawing: &Drawing) -> Result<(), PdfError> {
    let settings = PageSettings::from_wh(drawing.width, drawing.height)
        .ok_or_else(|| PdfError("an empty page".to_owned()))?;
    let mut page = document.start_page_with(settings);
    let mut surface = page.surface();
    for (shape, paint) in &drawing.shapes {
        set_paint(&mut surface, *paint);
        if let Shape::Text { place, style, text } = shape {
            draw_text(&mut surface, fonts, *place, *style, text);
        } else if let Some(path) = outline(shape) {
            surface.draw_path(&path);
        }
    }
    Ok(())
}

/// Greys are written in the grey colour space, so that a printer uses only black ink for them.
fn pdf_colour(Colour(code): Colour) -> krilla::paint::Paint {
    let [_, red, green, blue] = code.to_be_bytes();
    if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}

fn set_paint(surface: &mut Surface<'_>, paint: Paint) {
    surface.set_fill(paint.fill.map(|colour| Fill {
        paint: pdf_colour(colour),
        ..Fill::default()
    }));
    surface.set_stroke(paint.stroke.map(|(colour, width)| Stroke {
        paint: pdf_colour(colour),
        width,
        line_cap: LineCap::Butt,
        dash: paint.is_dashed.then(|| StrokeDash {
            array: vec![3.0, 2.0],
            offset: 0.0,
        }),
        ..Stroke::default()
    }));
}

/// Sets one glyph for each character, with no kerning or ligatures, so that the text is exactly as
/// wide as [`TextStyle::width`] says.
fn draw_text(surface: &mut Surface<'_>, fonts: &Fonts, place: Point, style: TextStyle, text: &str) {
    if text.is_empty() {
        return;
    }
    let face = style.face();
    let text = text.replace(|letter| !style.has(letter), "\u{fffd}");
    let glyphs: Vec<KrillaGlyph> = text
        .char_indices()
        .map(|(offset, letter)| {
            let glyph = face.glyph(letter);
            let id = GlyphId::new(glyph.id);
            let bytes_in_text = offset..offset + letter.len_utf8();
            KrillaGlyph::new(id, glyph.advance, 0.0, 0.0, 0.0, bytes_in_text, None)
        })
        .collect();
    let left = match style.anchor {
        Anchor::Start => place.x,
        Anchor::Middle => place.x - style.width(&text) / 2.0,
        Anchor::End => place.x - style.width(&text),
    };
    let start = geom::Point::from_xy(left, style.baseline(place.y));
    let font = if style.is_bold {
        &fonts.bold
    } else {
        &fonts.regular
    };
    surface.draw_glyphs(start, &glyphs, font.clone(), &text, style.size, false);
}

/// Returns `None` for text, and for a shape whose measures are not valid.
fn outline(shape: &Shape) -> Option<Path> {
    /// A circle is drawn as four Bézier curves. Their control points lie this many radii from
    /// their ends.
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
