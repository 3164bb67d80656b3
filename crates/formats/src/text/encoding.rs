//! What a file's first bytes say about it, and its bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use std::io::{self, Cursor, Read};

pub(crate) type Source<'a> = Box<dyn Read + Send + 'a>;

pub(crate) enum Content<'a> {
    /// Its line endings are ASCII, since UTF-16 has been turned into UTF-8.
    Text(Source<'a>),
    Workbook(Source<'a>),
    Bitmap(Source<'a>),
    /// A photo or a screenshot.
    #[cfg(feature = "pictures")]
    Picture(Source<'a>),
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
pub(crate) fn open<'a>(source: impl Read + Send + 'a) -> io::Result<Content<'a>> {
    let (mut head, mut whole) = peek(Box::new(source))?;
    if cfg!(feature = "non-utf8") && head.starts_with(GZIP) {
        (head, whole) = peek(Box::new(MultiGzDecoder::new(whole)))?;
    }
    Ok(match &head[..] {
        [b'P', b'K', 3, 4, ..] => Content::Workbook(whole),
        [b'P', b'1' | b'4', b' ' | b'\t' | b'\r' | b'\n' | b'#', ..]
            if has_bitmap_header(&head) =>
        {
            Content::Bitmap(whole)
        }
        #[cfg(feature = "pictures")]
        _ if hamle_scan::is_picture(&head) => Content::Picture(whole),
        _ if cfg!(feature = "non-utf8")
            && let Some(wide) = utf16(&head) =>
        {
            let mut decoder = DecodeReaderBytesBuilder::new();
            Content::Text(Box::new(decoder.encoding(Some(wide)).build(whole)))
        }
        _ if is_binary(&head) => Content::Binary,
        _ => Content::Text(whole),
    })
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

/// No detector knows UTF-16 without its byte-order mark. There every other byte is mostly zero.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| {
        let bytes = head.iter().skip(first).step_by(2);
        bytes.filter(|&&byte| byte == 0).count()
    };
    let most = head.len() / 4;
    match (Encoding::for_bom(head), zeros(0) > most, zeros(1) > most) {
        (_, true, true) => None,
        (Some((encoding, 2)), ..) => Some(encoding),
        (_, false, true) => Some(UTF_16LE),
        (_, true, false) => Some(UTF_16BE),
        _ => None,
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

/// Works line by line, so that a stream needs no second pass and `--keep` still has the file's bytes.
pub(crate) fn decode(bytes: &[u8]) -> String {
    // The detector would name UTF-8 too, but is a hundred times slower.
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    if !cfg!(feature = "non-utf8") {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(Some(b"tr"), Utf8Detection::Deny);
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}
