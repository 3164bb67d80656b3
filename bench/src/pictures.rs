//! Reading photos, each enlarged or reduced to a number of pixels.

use crate::{median, process};
use anyhow::{Result, ensure};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const MEGAPIXELS: [f64; 2] = [1.0, 12.0];
/// A phone's camera saves at about this quality.
const QUALITY: u8 = 90;
const MOST_PHOTOS: usize = 20;

pub fn run(photos: &Path, hamle: &Path) -> Result<()> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(photos)? {
        paths.push(entry?.path());
    }
    ensure!(!paths.is_empty(), "{} is empty", photos.display());
    paths.sort();
    let folder = tempfile::tempdir()?;
    let [input, output] = ["in", "out"].map(|name| folder.path().join(name));
    println!("| Megapixels | Median, ms | Slowest, ms | Memory, MB |\n|--:|--:|--:|--:|");
    for megapixels in MEGAPIXELS {
        let mut usages = Vec::new();
        for path in paths.iter().step_by(paths.len().div_ceil(MOST_PHOTOS)) {
            let photo = image::open(path)?;
            let scale = (megapixels * 1e6 / f64::from(photo.width() * photo.height())).sqrt();
            let [width, height] =
                [photo.width(), photo.height()].map(|side| (f64::from(side) * scale) as u32);
            let photo = photo.resize_exact(width, height, FilterType::Triangle);
            photo.write_with_encoder(JpegEncoder::new_with_quality(
                File::create(&input)?,
                QUALITY,
            ))?;
            let mut scan = Command::new(hamle);
            scan.args(["sudoku", "scan", "--threads", "1"])
                .stderr(File::create(&output)?);
            usages.push(process::measure(&mut scan, &input, &output)?);
        }
        let times = || usages.iter().map(|usage| usage.cpu_seconds * 1e3);
        let memory = median(usages.iter().map(|usage| usage.peak_megabytes));
        let slowest = times().fold(0.0, f64::max);
        println!(
            "| {megapixels} | {:.0} | {slowest:.0} | {memory:.0} |",
            median(times())
        );
    }
    Ok(())
}
