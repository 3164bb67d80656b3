//! The bytes of a JPEG, PNG or WebP file as pixels.

use crate::gray::{Gray, Pyramid};
use crate::point::Point;
use image::metadata::Orientation::{FlipHorizontal, FlipVertical, Rotate90FlipH, Rotate270FlipH};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbImage};
use std::io::Cursor;

/// Why a file gives no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    /// It is HEIC or AVIF, for which there is no decoder that hamle may ship.
    #[error("HEIC and AVIF pictures cannot be read")]
    Heic,
    /// It is no JPEG, PNG or WebP.
    #[error("this is no JPEG, PNG or WebP picture")]
    OtherFormat,
    /// It starts as a picture, but cannot be decoded.
    #[error("the picture is damaged")]
    Damaged,
    /// It has more pixels than were allowed.
    #[error("the picture has {width}×{height} pixels, which are too many")]
    TooLarge {
        /// Its width.
        width: u32,
        /// Its height.
        height: u32,
    },
}

/// Whether a file that starts with these bytes is a photo or a screenshot, readable or not.
pub fn is_picture(head: &[u8]) -> bool {
    is_heic(head) || image::guess_format(head).is_ok_and(|format| format.reading_enabled())
}

fn is_heic(head: &[u8]) -> bool {
    let brands: [&[u8]; 6] = [b"heic", b"heix", b"hevc", b"mif1", b"msf1", b"avif"];
    let brand = head
        .get(4..12)
        .and_then(|bytes| bytes.strip_prefix(b"ftyp"));
    brand.is_some_and(|brand| brands.contains(&brand))
}

/// The decoder paints the missing part of a JPEG grey, and says nothing.
fn is_cut_short(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let Some(mut rest) = bytes.strip_prefix(b"\xff\xd8") else {
        return false;
    };
    // A thumbnail in one of the headers has an end of its own.
    while let &[0xff, marker, high, low, ..] = rest {
        if marker == START_OF_SCAN {
            return !rest.array_windows().rev().any(|&pair| pair == END);
        }
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    false
}

/// A decoded picture, not turned. A tag that says which way is up is often wrong, so
/// the digits alone tell that.
pub struct Picture {
    colours: RgbImage,
    /// Whether a tag said that the file holds a mirror image, which has been undone.
    is_mirrored: bool,
    pub(crate) pyramid: Pyramid,
}

impl Picture {
    /// Decodes a file, unless its header gives it more than `most_pixels`.
    pub fn decode(bytes: &[u8], most_pixels: u64) -> Result<Self, PictureError> {
        if is_heic(bytes) {
            return Err(PictureError::Heic);
        }
        if !is_picture(bytes) {
            return Err(PictureError::OtherFormat);
        }
        let damaged = |_: ImageError| PictureError::Damaged;
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let reader = reader.map_err(|_| PictureError::Damaged)?;
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        match u64::from(width) * u64::from(height) {
            0 => Err(PictureError::Damaged),
            pixels if pixels > most_pixels => Err(PictureError::TooLarge { width, height }),
            _ if is_cut_short(bytes) => Err(PictureError::Damaged),
            _ => {
                let is_mirrored = matches!(
                    decoder.orientation(),
                    Ok(FlipHorizontal | FlipVertical | Rotate90FlipH | Rotate270FlipH)
                );
                let mut colours = on_white(DynamicImage::from_decoder(decoder).map_err(damaged)?);
                if is_mirrored {
                    image::imageops::flip_horizontal_in_place(&mut colours);
                }
                Ok(Self::of(colours, is_mirrored))
            }
        }
    }

    fn of(colours: RgbImage, is_mirrored: bool) -> Self {
        let pixels = colours
            .as_chunks()
            .0
            .iter()
            .map(|&colour| brightness(colour));
        let gray = Gray {
            width: colours.width() as usize,
            height: colours.height() as usize,
            pixels: pixels.collect(),
            scale: 1.0,
        };
        Self {
            colours,
            is_mirrored,
            pyramid: Pyramid::new(gray),
        }
    }

    /// Takes a point from the file's pixels to ours, or back.
    pub(crate) fn mirrored(&self, point: Point) -> Point {
        if self.is_mirrored {
            Point::new(self.colours.width() as f32 - point.x, point.y)
        } else {
            point
        }
    }

    /// The red, green and blue of the pixel nearest to a point, from 0 to 1.
    pub(crate) fn colour_at(&self, point: Point) -> [f32; 3] {
        let x = (point.x as u32).min(self.colours.width() - 1);
        let y = (point.y as u32).min(self.colours.height() - 1);
        self.colours[(x, y)].0.map(|value| f32::from(value) / 255.0)
    }
}

/// The weights are those of JPEG's luma, in 256ths.
fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
}

/// A drawing with no background is black ink on transparent black, which needs paper behind it.
fn on_white(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    let mut opaque = RgbImage::new(image.width(), image.height());
    for (to, from) in opaque.pixels_mut().zip(image.pixels()) {
        let [red, green, blue, alpha] = from.0.map(u16::from);
        to.0 = [red, green, blue].map(|value| 255 - ((255 - value) * alpha / 255) as u8);
    }
    opaque
}
