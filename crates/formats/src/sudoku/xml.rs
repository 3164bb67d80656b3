//! OpenSudoku files of both versions, read as a stream.

use super::parser::Parser;
use super::{Parsed, PuzzleRecord, variant};
use crate::limits::{DEEPEST_NESTING, LONGEST_LINE};
use crate::text::{Line, Lines, Piece, quoted};
use crate::{Cause, Problem};
use hamle_sudoku::{Digits, Grid, Position, Size};
use quick_xml::events::{BytesStart, Event};
use std::io::{self, BufRead, Read};

pub(super) fn starts(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '\t', '\u{feff}']);
    ["<?xml", "<!", "<opensudoku", "<html", "<svg", "<table"]
        .iter()
        .any(|start| text.starts_with(start))
}

pub(super) struct Document<'a> {
    reader: quick_xml::Reader<Feed<'a>>,
    buffer: Vec<u8>,
    depth: usize,
}

impl<'a> Document<'a> {
    pub(super) fn new(first: Piece, lines: Lines<'a>) -> Self {
        let mut feed = Feed {
            lines,
            text: Vec::new(),
            at: 0,
            line: 1,
            since_event: 0,
            failure: None,
        };
        feed.load(first);
        Self {
            reader: quick_xml::Reader::from_reader(feed),
            buffer: Vec::new(),
            depth: 0,
        }
    }

    /// Reads one tag. Returns false at the end, or after a fault past which nothing can be trusted.
    pub(super) fn advance(&mut self, parser: &mut Parser) -> io::Result<bool> {
        self.buffer.clear();
        self.reader.get_mut().since_event = 0;
        let event = self.reader.read_event_into(&mut self.buffer);
        let feed = self.reader.get_mut();
        let fault = match &event {
            Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                root if self.depth == 0 && root != "opensudoku" => {
                    Some(Cause::ForeignXml { root: quoted(root) })
                }
                _ if self.depth == DEEPEST_NESTING => Some(Cause::TooDeep {
                    most: DEEPEST_NESTING,
                }),
                name => {
                    if name == "game" {
                        game(tag, feed.line, parser);
                    }
                    self.depth += usize::from(matches!(event, Ok(Event::Start(_))));
                    None
                }
            },
            Ok(Event::End(_)) => {
                self.depth = self.depth.saturating_sub(1);
                None
            }
            Ok(Event::Text(text)) => {
                parser.note_variant(&text.xml10_content());
                None
            }
            Ok(Event::Eof) if self.depth == 0 => return Ok(false),
            Err(_) if feed.since_event > LONGEST_LINE => {
                Some(Cause::LineTooLong { most: LONGEST_LINE })
            }
            Ok(Event::Eof) | Err(_) => Some(Cause::BrokenXml),
            Ok(_) => None,
        };
        if let Some(error) = feed.failure.take() {
            return Err(error);
        }
        let Some(cause) = fault else { return Ok(true) };
        parser.record(Err(Problem::on_line(feed.line, cause)));
        Ok(false)
    }
}

fn game(tag: &BytesStart<'_>, number: u64, parser: &mut Parser) {
    let mut data = Err(Cause::BrokenXml);
    for attribute in tag.attributes().with_checks(false).map_while(Result::ok) {
        if let Some(variant) = variant::declared_by(attribute.key.as_ref(), &attribute.value) {
            return parser.record(Err(Problem::on_line(number, Cause::Variant { variant })));
        }
        if attribute.key.as_ref() == "data" {
            data = quick_xml::escape::unescape(&attribute.value)
                .map(String::from)
                .map_err(|_| Cause::BrokenXml);
        }
    }
    match data.map(|text| Line {
        number,
        text: text.replace(['\r', '\n'], " "),
    }) {
        Ok(line) if line.text.contains('|') => parser.record(saved_game(&line)),
        Ok(line) => parser.whole_line(line),
        Err(cause) => parser.record(Err(Problem::on_line(number, cause))),
    }
}

/// `version: N`, then `value|notes|editable|` for each cell.
fn saved_game(line: &Line) -> Parsed {
    let text = line
        .text
        .trim()
        .strip_prefix("version:")
        .unwrap_or_default()
        .trim_start();
    let (version, cells) = text.split_once(' ').unwrap_or(("1", &line.text));
    let fields: Vec<&str> = cells
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty())
        .collect();
    if fields.len() != 3 * 81 {
        return Err(line.whole_problem(Cause::CellCount {
            found: fields.len() / 3,
            expected: 81,
        }));
    }
    let refusal = |field: &str| {
        line.problem_at(
            field,
            Cause::Symbol {
                found: quoted(field),
                highest: 9,
            },
        )
    };
    let digit = |field: &str| {
        field
            .parse::<u8>()
            .ok()
            .filter(|&digit| digit <= 9)
            .ok_or_else(|| refusal(field))
    };
    let cells = || Size::Nine.cells().zip(fields.as_chunks::<3>().0);
    let mut givens = Grid::empty(Size::Nine);
    for (cell, &[value, _, _]) in cells().filter(|(_, [_, _, editable])| *editable == "0") {
        givens
            .set(cell, digit(value)?)
            .map_err(|_| refusal(value))?;
    }
    let mut position = Position::new(givens);
    for (cell, &[value, notes, _]) in cells() {
        position
            .enter(cell, digit(value)?)
            .map_err(|_| refusal(value))?;
        let marks: Digits = match (version, notes.parse::<u16>()) {
            (_, _) if notes == "-" => Digits::default(),
            ("1", _) => notes
                .split_terminator(',')
                .map(digit)
                .collect::<Result<_, _>>()?,
            (_, Ok(mask)) => (1..=16)
                .filter(|digit| mask >> (digit - 1) & 1 == 1)
                .collect(),
            (_, Err(_)) => return Err(refusal(notes)),
        };
        if !marks.is_empty() {
            position.mark(cell, marks).map_err(|_| refusal(notes))?;
        }
    }
    Ok(PuzzleRecord::in_play(line.number, position))
}

/// Decoded lines as a byte stream that knows its line, and bounds the length of one tag.
struct Feed<'a> {
    lines: Lines<'a>,
    text: Vec<u8>,
    at: usize,
    line: u64,
    since_event: usize,
    failure: Option<io::Error>,
}

impl Feed<'_> {
    fn load(&mut self, piece: Piece) {
        self.text = piece.line.text.into_bytes();
        self.at = 0;
        self.line = piece.line.number;
        if piece.ends_line {
            self.text.push(b'\n');
        }
    }
}

impl BufRead for Feed<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.since_event > LONGEST_LINE {
            return Err(io::ErrorKind::InvalidData.into());
        }
        if self.at == self.text.len() {
            match self.lines.next_piece() {
                Ok(Some(piece)) => self.load(piece),
                Ok(None) => {}
                Err(error) => self.failure = Some(error),
            }
        }
        Ok(&self.text[self.at..])
    }

    fn consume(&mut self, amount: usize) {
        self.at += amount;
        self.since_event += amount;
    }
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}
