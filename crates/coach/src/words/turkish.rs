//! Case endings, which follow the sound of the last word that is read out.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

#[derive(Clone, Copy)]
enum Case {
    Genitive,
    Dative,
    Accusative,
    Locative,
    Ablative,
}

const CASES: [(&str, Case); 5] = [
    ("GENITIVE", Case::Genitive),
    ("DATIVE", Case::Dative),
    ("ACCUSATIVE", Case::Accusative),
    ("LOCATIVE", Case::Locative),
    ("ABLATIVE", Case::Ablative),
];

pub(super) fn add_functions(bundle: &mut FluentBundle<FluentResource>) {
    for (name, case) in CASES {
        let added = bundle.add_function(name, move |arguments, _| match arguments {
            [FluentValue::String(text)] => inflect(text, case).into(),
            [FluentValue::Number(number)] => inflect(&number.as_string(), case).into(),
            _ => FluentValue::Error,
        });
        debug_assert!(added.is_ok());
    }
}

/// `text` ends in a word, in a number as `20` and `b4` do, or in one of the digits `A` to `G`.
fn inflect(text: &str, case: Case) -> String {
    let is_word = text.ends_with(char::is_lowercase);
    let word = if is_word { text } else { last_word(text) };
    // A compound such as "d sütunu" takes an n before every ending.
    let is_compound = is_word && text.ends_with(['ı', 'u']);
    let joint = if is_compound {
        "n"
    } else if is_word {
        ""
    } else {
        "'"
    };
    let is_vowel = |letter: char| "aeıioöuü".contains(letter);
    let (narrow, wide) = match word.chars().rfind(|&letter| is_vowel(letter)) {
        Some('a' | 'ı') => ('ı', 'a'),
        Some('o' | 'u') => ('u', 'a'),
        Some('ö' | 'ü') => ('ü', 'e'),
        _ => ('i', 'e'),
    };
    let buffer = |letter| {
        if word.ends_with(is_vowel) && !is_compound {
            letter
        } else {
            ""
        }
    };
    let stop = if word.ends_with(['ç', 'k', 'ş', 't']) {
        't'
    } else {
        'd'
    };
    match case {
        Case::Genitive => format!("{text}{joint}{}{narrow}n", buffer("n")),
        Case::Dative => format!("{text}{joint}{}{wide}", buffer("y")),
        Case::Accusative => format!("{text}{joint}{}{narrow}", buffer("y")),
        Case::Locative => format!("{text}{joint}{stop}{wide}"),
        Case::Ablative => format!("{text}{joint}{stop}{wide}n"),
    }
}

fn last_word(text: &str) -> &'static str {
    const ONES: [&str; 9] = [
        "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz",
    ];
    const TENS: [&str; 9] = [
        "on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan",
    ];
    let stem = text.trim_end_matches('0');
    match (stem.bytes().next_back(), text.len() - stem.len()) {
        (Some(digit @ b'1'..=b'9'), 0) => ONES[usize::from(digit - b'1')],
        (Some(digit @ b'1'..=b'9'), 1) => TENS[usize::from(digit - b'1')],
        (Some(b'1'..=b'9'), 2) => "yüz",
        (Some(b'1'..=b'9'), 3..=5) => "bin",
        (Some(b'1'..=b'9'), 9..=11) => "milyar",
        // Trilyon and all above it end as milyon does.
        (Some(b'1'..=b'9'), _) => "milyon",
        (Some(b'A'), 0) => "a",
        (_, 0) => "be",
        _ => "sıfır",
    }
}

#[test]
fn endings_follow_the_sound() {
    let all = |text| CASES.map(|(_, case)| inflect(text, case)).join(" ");
    assert_eq!(all("b4"), "b4'ün b4'e b4'ü b4'te b4'ten");
    assert_eq!(all("6"), "6'nın 6'ya 6'yı 6'da 6'dan");
    assert_eq!(all("9"), "9'un 9'a 9'u 9'da 9'dan");
    assert_eq!(all("20"), "20'nin 20'ye 20'yi 20'de 20'den");
    assert_eq!(
        all("4. satır"),
        "4. satırın 4. satıra 4. satırı 4. satırda 4. satırdan"
    );
    assert_eq!(
        all("d sütunu"),
        "d sütununun d sütununa d sütununu d sütununda d sütunundan"
    );
    assert_eq!(all("bölge"), "bölgenin bölgeye bölgeyi bölgede bölgeden");
    let expected = "0'ın 1'in 2'nin 3'ün 5'in 7'nin 8'in 10'un 30'un 40'ın 50'nin 60'ın 70'in 80'in 90'ın 300'ün \
        20000'in 1000000'un 1000000000'ın 1000000000000000000'un A'nın F'nin";
    for form in expected.split(' ') {
        assert_eq!(
            inflect(form.split('\'').next().unwrap(), Case::Genitive),
            form
        );
    }
}
