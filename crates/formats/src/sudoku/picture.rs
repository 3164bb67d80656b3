//! Photos and screenshots. `hamle-scan` reads them, and only the grids that it accepts become puzzles.

use super::verdict::Verdicts;
use super::{Options, Parsed, PuzzleRecord, Record};
use crate::limits::{LARGEST_PICTURE, MOST_PIXELS};
use crate::{Cause, Problem, ReadError};
use hamle_scan::{Doubt, NotFound, Picture, PictureError, Reading};
use std::collections::VecDeque;
use std::io::{self, Read};

/// Decodes a JPEG, PNG or WebP file, unless it has more pixels than `most_pixels` or the usual limit.
pub fn decode(source: impl Read, most_pixels: Option<u64>) -> Result<Picture, ReadError> {
    let mut bytes = Vec::new();
    source.take(LARGEST_PICTURE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_PICTURE {
        let most_megabytes = LARGEST_PICTURE >> 20;
        return Err(Problem::on_line(1, Cause::PictureTooLong { most_megabytes }).into());
    }
    let most_pixels = most_pixels.map_or(MOST_PIXELS, |most| most.min(MOST_PIXELS));
    Picture::decode(&bytes, most_pixels).map_err(|error| {
        let cause = match error {
            PictureError::Heic => Cause::Heic,
            PictureError::OtherFormat => Cause::NotPicture,
            PictureError::Damaged => Cause::DamagedPicture,
            PictureError::TooLarge { width, height } => Cause::TooManyPixels {
                width,
                height,
                most_megapixels: most_pixels / 1_000_000,
            },
        };
        Problem::on_line(1, cause).into()
    })
}

/// A record for each grid that the picture was taken for. A grid's number stands for its line.
pub(super) fn records(source: impl Read, options: &Options) -> io::Result<VecDeque<Record>> {
    let grids = match grids(source, options) {
        Ok(grids) => grids,
        Err(ReadError::Invalid(problem)) => vec![Err(problem)],
        Err(ReadError::Io(error)) => return Err(error),
    };
    let record = |grid: Parsed| grid.map_or_else(Record::Invalid, Record::Puzzle);
    let mut records = grids.into_iter().map(record).collect();
    Verdicts::default().settle(&mut records, 0, options);
    Ok(records.into())
}

fn grids(source: impl Read, options: &Options) -> Result<Vec<Parsed>, ReadError> {
    let refusal = |cause| Problem::on_line(1, cause);
    if let Some(format) = options.from {
        let format = format.id();
        return Err(refusal(Cause::OtherFormat { format }).into());
    }
    let readings = decode(source, options.most_pixels)?.read();
    let readings = readings.map_err(|why| match why {
        NotFound::NoGrid => refusal(Cause::NoGrid),
        NotFound::Blurred => refusal(Cause::Blurred),
    })?;
    let found = readings.len();
    if let Some(wanted) = options.pick.filter(|&wanted| wanted > found) {
        return Err(refusal(Cause::NoSuchGrid { wanted, found }).into());
    }
    let is_wanted = |(number, reading): &(usize, Reading)| match options.pick {
        Some(wanted) => *number == wanted,
        None => !reading.is_aside,
    };
    let wanted = (1..).zip(readings).filter(is_wanted);
    let grids = wanted.map(|(number, reading)| accepted(number as u64, &reading, options));
    Ok(grids.collect())
}

fn accepted(line: u64, reading: &Reading, options: &Options) -> Parsed {
    let size = reading.givens.size();
    let cause = match (reading.doubt, options.size) {
        (Some(Doubt::Marks | Doubt::Regions), _) => Cause::VariantPicture,
        (Some(_), _) => Cause::DoubtfulPicture,
        (None, Some(expected)) if expected != size => Cause::CellCount {
            found: size.cell_count(),
            expected: expected.cell_count(),
        },
        (None, _) => return Ok(PuzzleRecord::in_play(line, reading.position())),
    };
    Err(Problem::on_line(line, cause))
}
