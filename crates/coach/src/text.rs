//! Plain text as a terminal shows it.

const LINE_WIDTH: usize = 80;

/// Text in lines that fit a terminal, with `lead` before the first and as many spaces before the rest.
pub fn wrapped(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.chars().count());
    // Looking for words to break takes a good part of the time, and is hardly ever needed.
    let room = LINE_WIDTH.saturating_sub(indent.len());
    let has_long_word = text
        .as_bytes()
        .split(|&byte| byte == b' ')
        .any(|word| word.len() > room);
    let options = textwrap::Options::new(LINE_WIDTH)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .break_words(has_long_word);
    textwrap::fill(
        text,
        options.word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

/// The parts that are present, with `separator` between them.
pub fn joined(separator: &str, parts: impl IntoIterator<Item = Option<String>>) -> String {
    let present: Vec<String> = parts.into_iter().flatten().collect();
    present.join(separator)
}

/// Someone's text made safe for a terminal: characters that move the cursor, change colours or
/// reverse the writing direction become `�`.
pub fn printable(text: &str) -> String {
    let shown = |symbol: char| match symbol {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    text.chars().map(shown).collect()
}

/// Reduces a name to small ASCII letters and digits, so that its spellings compare equal.
pub fn name_key(name: &str) -> String {
    let plain = |letter: char| {
        let mut pairs = "çğıöşüÇĞİÖŞÜ".chars().zip("cgiosucgiosu".chars());
        pairs
            .find(|pair| pair.0 == letter)
            .map_or(letter, |pair| pair.1)
    };
    name.chars()
        .map(plain)
        .filter(char::is_ascii_alphanumeric)
        .collect::<String>()
        .to_lowercase()
}
