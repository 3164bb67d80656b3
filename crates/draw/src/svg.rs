//! Writes a drawing as an SVG file.

use crate::{Anchor, Colour, Drawing, Paint, Point, Shape};
use quick_xml::escape::partial_escape;

impl Drawing {
    /// The drawing as an SVG file.
    pub fn to_svg(&self) -> String {
        self.svg_lines().collect()
    }

    /// The SVG file in pieces, one for each shape, so that the caller can stop partway through a very
    /// large drawing.
    pub fn svg_lines(&self) -> impl Iterator<Item = String> {
        let width = self.width;
        let height = self.height;
        let title = escaped(&self.title);
        let head = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}pt\" height=\"{height}pt\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"DejaVu Sans, sans-serif\" text-anchor=\"middle\">\n\
             <title>{title}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n"
        );
        let shapes = self
            .shapes
            .iter()
            .map(|(shape, paint)| element(shape, *paint) + "\n");
        [head]
            .into_iter()
            .chain(shapes)
            .chain(["</svg>\n".to_owned()])
    }
}

fn element(shape: &Shape, paint: Paint) -> String {
    let fill = paint
        .fill
        .map_or("none".to_owned(), |Colour(rgb)| format!("#{rgb:06x}"));
    let stroke = paint
        .stroke
        .map(|(Colour(rgb), width)| format!(" stroke=\"#{rgb:06x}\" stroke-width=\"{width}\""));
    let dashes = if paint.is_dashed {
        " stroke-dasharray=\"3 2\""
    } else {
        ""
    };
    let paint = format!("fill=\"{fill}\"{}{dashes}", stroke.unwrap_or_default());
    match *shape {
        Shape::Rectangle {
            corner: Point { x, y },
            width,
            height,
        } => {
            format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {paint}/>")
        }
        Shape::Circle {
            centre: Point { x, y },
            radius,
        } => {
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint}/>")
        }
        Shape::Line { from, to } => format!(
            "<line x1=\"{}\" y1=\"{}\" x2=\"{}\" y2=\"{}\" {paint}/>",
            from.x, from.y, to.x, to.y
        ),
        Shape::Text {
            place: Point { x, y },
            style,
            ref text,
        } => {
            let anchor = match style.anchor {
                Anchor::Start => " text-anchor=\"start\"",
                Anchor::Middle => "",
                Anchor::End => " text-anchor=\"end\"",
            };
            let size = style.size;
            let baseline = style.baseline(y);
            let weight = if style.is_bold {
                " font-weight=\"bold\""
            } else {
                ""
            };
            format!(
                "<text x=\"{x}\" y=\"{baseline:.2}\" font-size=\"{size}\"{weight}{anchor} {paint}>{}</text>",
                escaped(text)
            )
        }
    }
}

/// XML has no way to write most control characters, so they are dropped.
fn escaped(text: &str) -> String {
    let text = text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        "",
    );
    partial_escape(text).into_owned()
}

#[test]
fn text_stays_text() {
    let mut drawing = Drawing::new("<script>", 9.0, 9.0);
    drawing.text(
        Point { x: 1.0, y: 1.0 },
        5.0,
        "a & </text>\u{1}",
        Colour::BLACK,
    );
    let svg = drawing.to_svg();
    assert!(
        svg.contains("<title>&lt;script&gt;</title>")
            && svg.contains(">a &amp; &lt;/text&gt;</text>")
    );
}
