//! The puzzles of a set of sheets as one text: JSON, packed with gzip and written in base64. Browsers store
//! it, so every later release must read it.

use base64::prelude::*;
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use hamle_formats::{lambada, sudoku};
use hamle_nim::{Ending, Position, Rules};
use hamle_sheet::Set;
use serde::{Deserialize, Serialize};
use std::io::Read;

/// This is several times what the largest set of a server unpacks to.
const MOST_BYTES: u64 = 8 << 20;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Written {
    /// Records.
    Sudoku(Vec<String>),
    /// The texts of `.gir` files.
    Lambada(Vec<String>),
    Nim(Vec<NimPosition>),
}

#[derive(Serialize, Deserialize)]
struct NimPosition {
    heaps: Vec<u64>,
    limit: Option<u64>,
    takes: Option<Vec<u64>>,
    misere: bool,
}

impl NimPosition {
    fn of(position: &Position) -> Self {
        let rules = position.rules();
        Self {
            heaps: position.heaps().to_vec(),
            limit: rules.limit(),
            takes: rules.listed().map(<[u64]>::to_vec),
            misere: rules.ending() == Ending::Misere,
        }
    }

    fn read(self) -> Option<Position> {
        let mut rules = match (self.limit, self.takes) {
            (Some(limit), _) => Rules::up_to(limit).ok()?,
            (None, Some(takes)) => Rules::taking(takes).ok()?,
            (None, None) => Rules::default(),
        };
        if self.misere {
            rules = rules.with_ending(Ending::Misere);
        }
        Position::new(self.heaps, rules).ok()
    }
}

pub(super) fn pack(set: &Set) -> Option<String> {
    let record = |position| sudoku::Writer::new(sudoku::Format::Record).next(position);
    let gir = |board| {
        let mut bytes = Vec::new();
        lambada::write_gir(board, &mut bytes).ok()?;
        String::from_utf8(bytes).ok()
    };
    let written = match set {
        Set::Sudoku(puzzles) => Written::Sudoku(puzzles.iter().map(record).collect::<Option<_>>()?),
        Set::Lambada(boards) => Written::Lambada(boards.iter().map(gir).collect::<Option<_>>()?),
        Set::Nim(positions) => Written::Nim(positions.iter().map(NimPosition::of).collect()),
    };
    let json = serde_json::to_vec(&written).ok()?;
    let mut packed = Vec::new();
    GzEncoder::new(&json[..], Compression::default())
        .read_to_end(&mut packed)
        .ok()?;
    Some(BASE64_STANDARD.encode(packed))
}

/// Returns `None` if the text is damaged, or holds more than `most` puzzles.
pub(super) fn unpack(text: &str, most: usize) -> Option<Set> {
    fn read_all<T, U>(all: Vec<T>, most: usize, read: impl Fn(T) -> Option<U>) -> Option<Vec<U>> {
        if all.len() > most {
            return None;
        }
        all.into_iter().map(read).collect()
    }
    let packed = BASE64_STANDARD.decode(text).ok()?;
    let mut json = Vec::new();
    GzDecoder::new(&packed[..])
        .take(MOST_BYTES)
        .read_to_end(&mut json)
        .ok()?;
    let position = |record: String| Some(sudoku::read_one(&record)?.position());
    let board = |gir: String| {
        let file = lambada::read_puzzle(gir.as_bytes(), lambada::Options::default()).ok()?;
        let size = file.puzzle.size();
        (size.width().max(size.height()) <= hamle_sheet::LambadaOrder::LONGEST_SIDE)
            .then_some(file.puzzle)
    };
    Some(match serde_json::from_slice(&json).ok()? {
        Written::Sudoku(records) => Set::Sudoku(read_all(records, most, position)?),
        Written::Lambada(files) => Set::Lambada(read_all(files, most, board)?),
        Written::Nim(positions) => Set::Nim(read_all(positions, most, NimPosition::read)?),
    })
}
