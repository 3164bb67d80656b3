//! Makes a photo of a page: turned, tilted, curved, in uneven light, soft and grainy.

use image::imageops::{fast_blur, interpolate_bilinear};
use image::{ImageFormat, Rgb, RgbImage};
use rand::RngExt;
use rand_pcg::Pcg64;
use std::f32::consts::{PI, TAU};
use std::io::Cursor;

const TABLE: Rgb<u8> = Rgb([110, 85, 60]);

pub(crate) fn photo(page: &RgbImage, rng: &mut Pcg64) -> RgbImage {
    let (width, height) = (page.width() as f32, page.height() as f32);
    let side = 1.1 * width.hypot(height);
    let (sine, cosine) = rng.random_range(0.0..TAU).sin_cos();
    let [tilt_x, tilt_y, curve] =
        [0.25, 0.25, 0.025].map(|most: f32| rng.random_range(-most..most));
    let (shadow_edge, shadow) = (rng.random_range(-0.2..0.2), rng.random_range(0.5..1.0));
    let sharp = RgbImage::from_fn(side as u32, side as u32, |x, y| {
        let (x, y) = (x as f32 / side - 0.5, y as f32 / side - 0.5);
        let depth = side / (1.0 + tilt_x * x + tilt_y * y);
        let across = (cosine * x + sine * y) * depth + width / 2.0;
        let down = (cosine * y - sine * x) * depth + height / 2.0;
        let down = down + curve * width * (1.5 * PI * across / width).sin();
        let colour = interpolate_bilinear(page, across, down).unwrap_or(TABLE);
        let in_shadow = ((x + 0.4 * y - shadow_edge) * 60.0).clamp(0.0, 1.0);
        let light = (0.82 + 0.2 * y) * (1.0 - in_shadow * (1.0 - shadow));
        Rgb(colour
            .0
            .map(|value| (15.0 + f32::from(value) * light) as u8))
    });
    let mut photo = fast_blur(&sharp, rng.random_range(0.5..1.3));
    for pixel in photo.pixels_mut() {
        let grain = rng.random_range(-6..=6);
        pixel.0 = pixel.0.map(|value| value.saturating_add_signed(grain));
    }
    photo
}

pub(crate) fn file(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}
