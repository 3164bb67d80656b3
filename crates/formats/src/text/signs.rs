//! Sets of characters, for questions that are asked of every line.
//!
//! A line is put to many tests, and nearly all of them look for some character that it lacks. One pass
//! that notes which characters it has spares those tests theirs.

/// A set of ASCII characters. One more member stands for all other characters together.
#[derive(Clone, Copy)]
pub(crate) struct Signs(u128);

/// Each byte's bit. Looking it up is faster than shifting so wide a number. The control character DEL
/// shares its bit with all beyond ASCII.
static BITS: [u128; 256] = {
    let mut bits = [1 << 127; 256];
    let mut byte = 0;
    while byte < 127 {
        bits[byte] = 1 << byte;
        byte += 1;
    }
    bits
};

impl Signs {
    /// Whatever may be a letter, which includes all beyond ASCII.
    pub(crate) const LETTERS: Self =
        Self::of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZç");

    /// Those of a text.
    #[inline]
    pub(crate) const fn of(text: &str) -> Self {
        let mut rest = text.as_bytes();
        let mut bits = 0;
        while let [byte, after @ ..] = rest {
            bits |= BITS[*byte as usize];
            rest = after;
        }
        Self(bits)
    }

    #[inline]
    pub(crate) fn has(self, byte: u8) -> bool {
        self.0 & BITS[usize::from(byte)] != 0
    }

    /// Whether the two have a member in common.
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub(crate) fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The pieces of a text between runs of these characters, which must be ASCII.
    #[inline]
    pub(crate) fn words(self, text: &str) -> impl Iterator<Item = &str> + Clone {
        let mut edges = self.edges(text.as_bytes());
        std::iter::from_fn(move || text.get(edges.next()?..edges.next().unwrap_or(text.len())))
    }

    /// The places where a word starts or has ended. They are found as bits, many at a time, since a
    /// loop over each word would guess wrongly where nearly every one ends.
    #[inline]
    fn edges(self, text: &[u8]) -> impl Iterator<Item = usize> + Clone {
        const STRIDE: usize = 63;
        let mut chunks = text.chunks(STRIDE).zip((0..).step_by(STRIDE));
        let (mut edges, mut start, mut is_in_word) = (0u64, 0, 0);
        std::iter::from_fn(move || {
            while edges == 0 {
                let chunk;
                (chunk, start) = chunks.next()?;
                let add = |bits: u64, &byte: &u8| bits << 1 | u64::from(!self.has(byte));
                let in_words = chunk.iter().rev().fold(0, add);
                edges = (in_words ^ (in_words << 1 | is_in_word)) & ((1 << chunk.len()) - 1);
                is_in_word = in_words >> (STRIDE - 1);
            }
            let at = start + edges.trailing_zeros() as usize;
            edges &= edges - 1;
            Some(at)
        })
    }
}

/// The pieces of a text between one ASCII character. On short pieces this is far faster than `str::split`.
pub(crate) fn split_at_each(text: &str, separator: u8) -> Vec<&str> {
    let mut pieces = Vec::with_capacity(1 + count_of(separator, text));
    let mut start = 0;
    for (at, byte) in text.bytes().enumerate() {
        if byte == separator {
            pieces.push(&text[start..at]);
            start = at + 1;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// How often a text has an ASCII character.
#[inline]
pub(crate) fn count_of(sign: u8, text: &str) -> usize {
    memchr::memchr_iter(sign, text.as_bytes()).count()
}

#[test]
fn texts_are_cut_as_the_standard_library_cuts_them() {
    let texts = ["", "|", "a", " ç| |b ", "||a  ş", "1 2|3"];
    for text in (0..70).flat_map(|times| texts.map(|text| text.repeat(times))) {
        let text = text.as_str();
        let pieces = || text.split([' ', '|']);
        let words = pieces().filter(|piece| !piece.is_empty());
        assert!(Signs::of(" |").words(text).eq(words), "{text}");
        assert!(text.split('|').eq(split_at_each(text, b'|')), "{text}");
        let has_letters = text.contains(char::is_alphabetic);
        assert_eq!(Signs::of(text).meets(Signs::LETTERS), has_letters);
    }
}
