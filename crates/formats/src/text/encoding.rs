//! What a file's first bytes say about it.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1254};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use std::io::{self, Cursor, Read};

pub(crate) type Source<'a> = Box<dyn Read + Send + 'a>;

pub(crate) enum Content<'a> {
    /// UTF-8 or Windows-1254; UTF-16 has been turned into UTF-8.
    Text(Source<'a>),
    Workbook(Source<'a>),
    Bitmap(Source<'a>),
    Binary,
}

const GZIP: &[u8] = b"\x1f\x8b";

/// Pictures, PDF, gzip inside gzip, and the old binary Office formats.
const BINARY_SIGNATURES: [&[u8]; 6] = [
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF8",
    b"%PDF",
    GZIP,
    b"\xd0\xcf\x11\xe0",
];

/// Waits for four bytes at most, so that a program can talk to us line by line.
pub(crate) fn sniff<'a>(source: impl Read + Send + 'a) -> io::Result<Content<'a>> {
    let (mut head, mut whole) = peek(Box::new(source))?;
    if cfg!(feature = "non-utf8") && head.starts_with(GZIP) {
        (head, whole) = peek(Box::new(MultiGzDecoder::new(whole)))?;
    }
    let wide = if cfg!(feature = "non-utf8") {
        utf16(&head)
    } else {
        None
    };
    let content: fn(Source<'a>) -> Content<'a> = match &head[..] {
        [b'P', b'K', 3, 4, ..] => Content::Workbook,
        [b'P', b'1' | b'4', b' ' | b'\t' | b'\r' | b'\n' | b'#', ..]
            if has_bitmap_header(&head) =>
        {
            Content::Bitmap
        }
        _ if wide.is_none() && is_binary(&head) => return Ok(Content::Binary),
        _ => Content::Text,
    };
    Ok(content(match wide {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(wide).build(whole)),
        None => whole,
    }))
}

/// The first bytes, and the source from its start.
fn peek(mut source: Source<'_>) -> io::Result<(Vec<u8>, Source<'_>)> {
    let mut head = vec![0; 4096];
    let mut length = 0;
    let mut ended = false;
    while length < 4 && !ended {
        let more = read_some(&mut source, &mut head[length..])?;
        length += more;
        ended = more == 0;
    }
    head.truncate(length);
    // A terminal reports the end only once.
    let rest = source.take(if ended { 0 } else { u64::MAX });
    Ok((head.clone(), Box::new(Cursor::new(head).chain(rest))))
}

pub(super) fn read_some(source: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Tells an image from text under a title such as "P1 final".
fn has_bitmap_header(head: &[u8]) -> bool {
    head[2..]
        .trim_ascii_start()
        .first()
        .is_none_or(|&byte| byte == b'#' || byte.is_ascii_digit())
}

/// Without a byte-order mark, UTF-16 shows by the zero half of its ASCII characters.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    let pairs = head.as_chunks::<2>().0;
    let mostly = |zero: usize| {
        2 * pairs
            .iter()
            .filter(|p| p[zero] == 0 && p[1 - zero] != 0)
            .count()
            > pairs.len()
    };
    match head {
        [0xff, 0xfe, 0, 0, ..] => None,
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if !head.contains(&0) => None,
        _ => [(1, UTF_16LE), (0, UTF_16BE)]
            .into_iter()
            .find(|&(zero, _)| mostly(zero))
            .map(|(_, encoding)| encoding),
    }
}

fn is_binary(head: &[u8]) -> bool {
    let controls = head
        .iter()
        .filter(|byte| matches!(byte, 0..=8 | 14..=25))
        .count();
    BINARY_SIGNATURES
        .iter()
        .any(|signature| head.starts_with(signature))
        || controls > 16 + head.len() / 20
}

/// Decides line by line, so that a stream needs no second pass and joined files work.
pub(crate) fn decode(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) if !cfg!(feature = "non-utf8") => String::from_utf8_lossy(bytes).into_owned(),
        Err(_) => WINDOWS_1254
            .decode_without_bom_handling(bytes)
            .0
            .into_owned(),
    }
}
