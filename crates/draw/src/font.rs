//! Measures and wraps text in DejaVu Sans, the only typeface that drawings use.

use crate::TextStyle;
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

/// The notice that has to go with every copy of the font.
pub const FONT_NOTICE: &str = include_str!("../FONT-LICENSE");

/// Hebrew, Arabic and N'Ko are in the font, but they need shaping from right to left, which this
/// crate does not do. They are treated as missing.
const RIGHT_TO_LEFT: Range<u32> = 0x590..0x800;

/// One weight of the embedded font.
pub(crate) struct Face {
    pub(crate) bytes: &'static [u8],
    glyphs: HashMap<char, Glyph>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Glyph {
    pub(crate) id: u32,
    /// The distance to the next glyph, in ems.
    pub(crate) advance: f32,
}

impl Face {
    pub(crate) fn regular() -> &'static Self {
        static FACE: LazyLock<Face> = LazyLock::new(|| Face::parse(dejavu::sans::regular()));
        &FACE
    }

    pub(crate) fn bold() -> &'static Self {
        static FACE: LazyLock<Face> = LazyLock::new(|| Face::parse(dejavu::sans::bold()));
        &FACE
    }

    fn parse(bytes: &'static [u8]) -> Self {
        let font = FontRef::new(bytes).expect("the embedded font is valid");
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        let units_per_em = f32::from(
            font.metrics(Size::unscaled(), LocationRef::default())
                .units_per_em,
        );
        let mut glyphs = HashMap::new();
        for (code, id) in font.charmap().mappings() {
            if !RIGHT_TO_LEFT.contains(&code)
                && let Some(letter) = char::from_u32(code)
                && let Some(width) = metrics.advance_width(id)
            {
                let glyph = Glyph {
                    id: id.to_u32(),
                    advance: width / units_per_em,
                };
                glyphs.insert(letter, glyph);
            }
        }
        Self { bytes, glyphs }
    }

    /// A letter that the font lacks gets the glyph of `�`.
    pub(crate) fn glyph(&self, letter: char) -> Glyph {
        self.glyphs
            .get(&letter)
            .or_else(|| self.glyphs.get(&char::REPLACEMENT_CHARACTER))
            .copied()
            .unwrap_or_default()
    }
}

impl TextStyle {
    pub(crate) fn face(self) -> &'static Face {
        if self.is_bold {
            Face::bold()
        } else {
            Face::regular()
        }
    }

    /// Whether the font has this letter. Those that it lacks are drawn as `�`.
    pub fn has(self, letter: char) -> bool {
        self.face().glyphs.contains_key(&letter)
    }

    /// The width of one line of text, in points.
    pub fn width(self, text: &str) -> f32 {
        let face = self.face();
        let ems: f32 = text.chars().map(|letter| face.glyph(letter).advance).sum();
        ems * self.size
    }

    /// Breaks text into lines of at most this width. A word is split only if it is wider than a line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        let mut line_width = 0.0;
        let space = self.width(" ");
        for word in text.split_whitespace() {
            if !line.is_empty() {
                if line_width + space + self.width(word) <= width {
                    line.push(' ');
                    line_width += space;
                } else {
                    lines.push(std::mem::take(&mut line));
                    line_width = 0.0;
                }
            }
            for letter in word.chars() {
                let advance = self.face().glyph(letter).advance * self.size;
                if line_width + advance > width && !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                    line_width = 0.0;
                }
                line.push(letter);
                line_width += advance;
            }
        }
        if !line.is_empty() {
            lines.push(line);
        }
        lines
    }
}

#[test]
fn wrapped_lines_fit_and_keep_every_letter() {
    let style = TextStyle::sized(10.0);
    let text = format!("Çağrı İşçi {} ölçü", "ğ".repeat(40));
    let lines = style.wrap(&text, 60.0);
    assert!(lines.iter().all(|line| style.width(line) <= 60.0) && lines[0] == "Çağrı İşçi");
    assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    assert!(text.chars().all(|letter| style.has(letter)) && !style.has('数') && !style.has('ب'));
}
