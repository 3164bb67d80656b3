//! The glyphs of one face that a file uses, embedded so that its text can be searched and copied.

use super::{File, PdfError};
use crate::font::Face;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

/// Codes are the subset's own glyph numbers.
const IDENTITY: SystemInfo<'static> = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

pub(super) struct Subset {
    is_bold: bool,
    glyphs: GlyphRemapper,
    /// The letter of each code from 1.
    letters: Vec<char>,
}

impl Subset {
    pub(super) fn new(is_bold: bool) -> Self {
        Self {
            is_bold,
            glyphs: GlyphRemapper::new(),
            letters: Vec::new(),
        }
    }

    pub(super) fn name(&self) -> Name<'static> {
        Name(if self.is_bold {
            b"DejaVuSans-Bold"
        } else {
            b"DejaVuSans"
        })
    }

    pub(super) fn is_used(&self) -> bool {
        !self.letters.is_empty()
    }

    /// Two bytes for each letter. Letters that are new join the subset.
    pub(super) fn encode(&mut self, text: &str) -> Vec<u8> {
        let face = Face::of(self.is_bold);
        let mut codes = Vec::new();
        for letter in text.chars() {
            let code = self.glyphs.remap(face.glyph(letter).0);
            if usize::from(code) > self.letters.len() {
                self.letters.push(letter);
            }
            codes.extend(code.to_be_bytes());
        }
        codes
    }

    pub(super) fn embed(&self, file: &mut File) -> Result<Ref, PdfError> {
        let face = Face::of(self.is_bold);
        let [font, descendant, descriptor, program, to_unicode] = file.ids();
        let bytes = subsetter::subset(face.bytes, 0, &self.glyphs).map_err(PdfError::because)?;
        file.add_stream(program, &bytes, |stream| {
            stream.pair(Name(b"Length1"), bytes.len() as i32);
        })?;
        let mut meanings = UnicodeCmap::<u16>::new(Name(b"Letters"), IDENTITY);
        for (code, &letter) in (1..).zip(&self.letters) {
            meanings.pair(code, letter);
        }
        file.add_stream(to_unicode, &meanings.finish(), |_| {})?;

        let name = [&tag(&bytes)[..], b"+", self.name().0].concat();
        let name = Name(&name);
        file.pdf
            .type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        let mut glyphs = file.pdf.cid_font(descendant);
        glyphs
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"));
        let widths = self
            .letters
            .iter()
            .map(|&letter| 1000.0 * face.glyph(letter).1);
        glyphs.widths().consecutive(1, widths);
        glyphs.finish();

        let thousandths =
            |units: i16| 1000.0 * f32::from(units) / f32::from(face.tables.units_per_em());
        let bounds = face.tables.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        file.pdf
            .font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(thousandths(
                face.tables.typographic_ascender().unwrap_or_default(),
            ))
            .descent(thousandths(
                face.tables.typographic_descender().unwrap_or_default(),
            ))
            // Required, but only viewers that replace the font look at them.
            .cap_height(730.0)
            .stem_v(if self.is_bold { 170.0 } else { 95.0 })
            .font_file2(program);
        Ok(font)
    }
}

/// Six capitals that tell subsets apart, also after files are merged.
fn tag(subset: &[u8]) -> [u8; 6] {
    let mut checksum = flate2::Crc::new();
    checksum.update(subset);
    std::array::from_fn(|place| b'A' + (checksum.sum() / 26u32.pow(place as u32) % 26) as u8)
}
