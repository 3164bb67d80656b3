//! The operators that draw one page.

use super::subset::Subset;
use crate::{Anchor, Colour, Drawing, Paint, Point, Shape, Type};
use pdf_writer::{Content, Str};

pub(super) fn content(drawing: &Drawing, subsets: &mut [Subset; 2]) -> Vec<u8> {
    let mut content = Content::new();
    // In a PDF y runs upwards.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, drawing.height]);
    let mut last_paint = Paint::default();
    for &(ref shape, paint) in &drawing.shapes {
        if std::mem::replace(&mut last_paint, paint) != paint {
            set_paint(&mut content, paint);
        }
        match *shape {
            Shape::Rectangle {
                corner,
                width,
                height,
            } => {
                content.rect(corner.x, corner.y, width, height);
            }
            Shape::Line { from, to } => {
                content.move_to(from.x, from.y).line_to(to.x, to.y);
            }
            Shape::Circle { centre, radius } => circle(&mut content, centre, radius),
            Shape::Text {
                place,
                style,
                ref text,
            } => {
                let subset = &mut subsets[usize::from(style.is_bold)];
                write(&mut content, subset, place, style, text);
                continue;
            }
        }
        match (paint.fill, paint.stroke) {
            (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
            (Some(_), None) => content.fill_nonzero(),
            (None, Some(_)) => content.stroke(),
            (None, None) => content.end_path(),
        };
    }
    content.finish().into_vec()
}

/// Greys stay greys, so that a press uses its black ink alone.
fn set_paint(content: &mut Content, paint: Paint) {
    match paint.fill.map(shares) {
        Some([red, green, blue]) if red == green && green == blue => content.set_fill_gray(red),
        Some([red, green, blue]) => content.set_fill_rgb(red, green, blue),
        None => content,
    };
    let Some((colour, width)) = paint.stroke else {
        return;
    };
    match shares(colour) {
        [red, green, blue] if red == green && green == blue => content.set_stroke_gray(red),
        [red, green, blue] => content.set_stroke_rgb(red, green, blue),
    };
    let dashes: &[f32] = if paint.is_dashed { &[3.0, 2.0] } else { &[] };
    // The writer panics at a negative width.
    content.set_line_width(width.max(0.0));
    content.set_dash_pattern(dashes.iter().copied(), 0.0);
}

fn shares(Colour(code): Colour) -> [f32; 3] {
    let [_, channels @ ..] = code.to_be_bytes();
    channels.map(|channel| f32::from(channel) / 255.0)
}

fn write(content: &mut Content, subset: &mut Subset, place: Point, style: Type, text: &str) {
    if text.is_empty() {
        return;
    }
    let text = text.replace(|letter| !style.has(letter), "\u{fffd}");
    let before = match style.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => style.width(&text) / 2.0,
        Anchor::End => style.width(&text),
    };
    content
        .begin_text()
        .set_font(subset.name(), style.size)
        .set_text_matrix([
            1.0,
            0.0,
            0.0,
            -1.0,
            place.x - before,
            style.baseline(place.y),
        ])
        .show(Str(&subset.encode(&text)))
        .end_text();
}

fn circle(content: &mut Content, Point { x, y }: Point, radius: f32) {
    /// How far the control points of a quarter circle lie from its ends.
    const HANDLE: f32 = 0.552_284_8;
    content.move_to(x + radius, y);
    for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
        content.cubic_to(
            x + dx - HANDLE * dy,
            y + dy + HANDLE * dx,
            x - dy + HANDLE * dx,
            y + dx + HANDLE * dy,
            x - dy,
            y + dx,
        );
    }
    content.close_path();
}
