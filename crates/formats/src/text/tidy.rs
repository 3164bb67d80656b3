//! Undoes what word processors, web pages and old editors do to plain text.

/// Replaces look-alike characters by the ASCII that was meant, and drops invisible ones.
pub(crate) fn tidy(mut text: String) -> String {
    // A forum's tags may touch the first and the last row of a grid.
    if text.starts_with("[code]") || text.ends_with("[/code]") {
        text = text.replace("[code]", "").replace("[/code]", "");
    }
    if text.bytes().fold(true, |plain, byte| {
        plain & matches!(byte, b' '..=b'~' | b'\t')
    }) {
        return text;
    }
    // Beside hyphens, a long dash is two of them that autocorrect has joined.
    let long_dash = if text.contains('-') { "--" } else { "-" };
    let mut tidied = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            ' '..='~' => tidied.push(symbol),
            '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}'..='\u{2069}' | '\u{feff}' => {}
            '…' | '⋯' => tidied.push_str("..."),
            '‥' => tidied.push_str(".."),
            '–' | '—' => tidied.push_str(long_dash),
            _ => tidied.push(look_alike(symbol)),
        }
    }
    tidied.truncate(tidied.trim_end_matches('\0').len());
    tidied
}

fn look_alike(symbol: char) -> char {
    match symbol {
        '\t' => '\t',
        _ if symbol.is_whitespace() => ' ',
        '·' | '•' | '∙' | '⋅' | '․' | '□' | '☐' | '○' | '◦' | '⬜' => '.',
        '■' | '█' | '●' | '⬛' => '#',
        '‐' | '‑' | '‒' | '−' => '-',
        '×' => 'x',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        // Full-width forms.
        '\u{ff01}'..='\u{ff5e}' => char::from((symbol as u32 - 0xfee0) as u8),
        _ => symbol,
    }
}

/// Lower case without Turkish marks, so that words match however they were typed.
pub(crate) fn fold(text: &str) -> String {
    let plain = |letter: char| match letter {
        'ç' | 'Ç' => 'c',
        'ğ' | 'Ğ' => 'g',
        'ı' | 'İ' => 'i',
        'ö' | 'Ö' => 'o',
        'ş' | 'Ş' => 's',
        'ü' | 'Ü' => 'u',
        // As in misère.
        'è' | 'È' => 'e',
        _ => letter.to_ascii_lowercase(),
    };
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.chars().map(plain).collect()
}

/// Whether the text is a date such as 25.12.2026 or 2026-12-25, perhaps with a time.
pub(crate) fn is_date(text: &str) -> bool {
    // Every row of a grid comes here, and few have a year within their first ten characters.
    let has_year = |start: &[u8]| {
        matches!(
            start,
            [b'1', b'9', b'0'..=b'9', b'0'..=b'9'] | [b'2', b'0', b'0'..=b'9', b'0'..=b'9']
        )
    };
    if !text.as_bytes().windows(4).take(7).any(has_year) {
        return false;
    }
    let (date, time) = text.split_once([' ', 'T']).unwrap_or((text, ":"));
    let is_year = |part: &str| part.len() == 4 && matches!(part.parse(), Ok(1900..2100));
    let is_day = |part: &str| part.len() <= 2 && matches!(part.parse(), Ok(1..=31));
    if date.len() == 8 && date.bytes().all(|byte| byte.is_ascii_digit()) {
        return date.starts_with("20")
            && matches!(date[4..6].parse(), Ok(1..=12))
            && is_day(&date[6..]);
    }
    date.len() <= 10
        && time.contains(':')
        && time.len() <= 15
        && matches!(date.split(['.', '/', '-']).collect::<Vec<_>>()[..],
            [a, b, c] if is_day(b) && (is_year(a) && is_day(c) || is_day(a) && is_year(c)))
}

/// The runs of letters in a text.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let words = text.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !word.is_empty())
}
