//! Sets of characters, for questions that are asked of every line.
//!
//! A line is put to many tests, and nearly all of them look for some character that it lacks. One pass
//! that notes which characters it has spares those tests theirs.

/// A set of ASCII characters. One more member stands for all other characters together.
#[derive(Clone, Copy)]
pub(crate) struct Signs([u64; 2]);

impl Signs {
    /// Whatever may be a letter, which includes all beyond ASCII.
    pub(crate) const LETTERS: Self =
        Self::of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZç");

    /// Those of a text.
    #[inline]
    pub(crate) const fn of(text: &str) -> Self {
        let bytes = text.as_bytes();
        let (mut low, mut high) = (0, 0);
        let mut at = 0;
        while at < bytes.len() {
            let member = Self::member(bytes[at]);
            low |= ((member < 64) as u64) << (member % 64);
            high |= ((member >= 64) as u64) << (member % 64);
            at += 1;
        }
        Self([low, high])
    }

    /// The control character DEL shares its place with the characters beyond ASCII.
    #[inline]
    const fn member(byte: u8) -> u8 {
        if byte < 127 { byte } else { 127 }
    }

    #[inline]
    pub(crate) fn has(self, byte: u8) -> bool {
        let member = Self::member(byte);
        self.0[usize::from(member / 64)] >> (member % 64) & 1 == 1
    }

    /// Whether the two have a member in common.
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.0[0] & other.0[0] | self.0[1] & other.0[1] != 0
    }

    /// The pieces of a text between runs of these characters, which must be ASCII.
    #[inline]
    pub(crate) fn words(self, text: &str) -> impl Iterator<Item = &str> + Clone {
        let mut rest = text;
        std::iter::from_fn(move || {
            let start = rest.bytes().position(|byte| !self.has(byte))?;
            let text = rest.get(start..)?;
            let end = text.bytes().position(|byte| self.has(byte));
            let word;
            (word, rest) = text.split_at_checked(end.unwrap_or(text.len()))?;
            Some(word)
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
    for text in ["", "|", "a", " ç| |b ", "||a  ş", "1 2|3"] {
        let pieces = || text.split([' ', '|']);
        let words = pieces().filter(|piece| !piece.is_empty());
        assert!(Signs::of(" |").words(text).eq(words), "{text}");
        assert!(text.split('|').eq(split_at_each(text, b'|')), "{text}");
        let has_letters = text.contains(char::is_alphabetic);
        assert_eq!(Signs::of(text).meets(Signs::LETTERS), has_letters);
    }
}
