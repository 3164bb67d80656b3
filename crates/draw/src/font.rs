//! The measures of DejaVu Sans, the one typeface of all drawings.

use crate::Type;
use std::collections::HashMap;
use std::sync::OnceLock;

/// The notice that has to go with every copy of the font.
pub const FONT_NOTICE: &str = include_str!("../FONT-LICENSE");

pub(crate) struct Face {
    pub(crate) bytes: &'static [u8],
    pub(crate) tables: ttf_parser::Face<'static>,
    /// Each letter's glyph, with its advance in ems.
    glyphs: HashMap<char, (u16, f32)>,
}

impl Face {
    pub(crate) fn of(is_bold: bool) -> &'static Self {
        static FACES: [OnceLock<Face>; 2] = [OnceLock::new(), OnceLock::new()];
        FACES[usize::from(is_bold)].get_or_init(|| {
            let bytes = if is_bold {
                dejavu::sans::bold()
            } else {
                dejavu::sans::regular()
            };
            let tables = ttf_parser::Face::parse(bytes, 0).expect("the embedded font is sound");
            let entry = |code: u32| {
                // Hebrew, Arabic and N'Ko are in the font, but need shaping from right to left.
                let letter = char::from_u32(code).filter(|_| !(0x590..0x800).contains(&code))?;
                let glyph = tables.glyph_index(letter)?;
                let advance = f32::from(tables.glyph_hor_advance(glyph)?);
                Some((
                    letter,
                    (glyph.0, advance / f32::from(tables.units_per_em())),
                ))
            };
            let mut glyphs = HashMap::new();
            // The last map is the widest: it alone goes beyond sixteen bits.
            if let Some(map) = tables
                .tables()
                .cmap
                .and_then(|maps| maps.subtables.into_iter().last())
            {
                map.codepoints(|code| glyphs.extend(entry(code)));
            }
            Self {
                bytes,
                tables,
                glyphs,
            }
        })
    }

    pub(crate) fn glyph(&self, letter: char) -> (u16, f32) {
        let known = |letter| self.glyphs.get(&letter).copied();
        known(letter)
            .or_else(|| known(char::REPLACEMENT_CHARACTER))
            .unwrap_or_default()
    }
}

impl Type {
    /// Whether the font can set this letter. Others come out as `�`.
    pub fn has(self, letter: char) -> bool {
        Face::of(self.is_bold).glyphs.contains_key(&letter)
    }

    /// The width of a line.
    pub fn width(self, text: &str) -> f32 {
        let face = Face::of(self.is_bold);
        text.chars().map(|letter| face.glyph(letter).1).sum::<f32>() * self.size
    }

    /// Breaks text into lines of at most this width, inside a word only where it must.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        let mut used = 0.0;
        for word in text.split_whitespace() {
            let fits = used + self.width(" ") + self.width(word) <= width;
            let gap = (!line.is_empty()).then_some(if fits { ' ' } else { '\n' });
            for letter in gap.into_iter().chain(word.chars()) {
                let advance = self.width(letter.encode_utf8(&mut [0; 4]));
                if letter == '\n' || used + advance > width && !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                if letter != '\n' {
                    line.push(letter);
                    used += advance;
                }
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }
}

#[test]
fn wrapped_lines_fit_and_keep_every_letter() {
    let style = Type::sized(10.0);
    let text = format!("Çağrı İşçi {} ölçü", "ğ".repeat(40));
    let lines = style.wrap(&text, 60.0);
    assert!(lines.iter().all(|line| style.width(line) <= 60.0) && lines[0] == "Çağrı İşçi");
    assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    assert!(text.chars().all(|letter| style.has(letter)) && !style.has('数') && !style.has('ب'));
}
