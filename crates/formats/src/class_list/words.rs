//! What the words of a school's list mean, in Turkish and in English.

use crate::input::{is_listed, mentions};
use crate::text::{fold, is_date, words};

/// What a header says of its column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    /// It is the whole name if no column has the surname.
    GivenName,
    Surname,
    WholeName,
    /// It is the name if no column says so more plainly.
    Pupil,
    Team,
}

const NAME: &str = "ad adi adiniz adlari isim ismi isminiz isimler isimleri name names firstname forename givenname";
const SURNAME: &str =
    "soyad soyadi soyadiniz soyisim soyismi soyisminiz surname lastname familyname";
const WHOLE_NAME: &str = "adsoyad adisoyadi fullname";
/// These turn "name" into a surname.
const OF_FAMILY: &str = "last family";
const PUPIL: &str = "ogrenci ogrencinin ogrenciler yarismaci yarismacinin katilimci oyuncu \
    pupil pupils student students contestant participant player child learner";
const TEAM: &str = "takim takimi takiminiz ekip team";
const FILLERS: &str = "ve and of s first given full tam your";

/// Turkish words take suffixes, so those of a title are known by their starts.
const TITLE_STARTS: &str = "sinif liste okul ortaokul ilkokul anaokul lisesi kolej sube ogrenci \
    ogretmen kulub mudur toplam mevcut yoklama turnuva yarisma oyunlar bakanlig valilig kaymakam sayfa";
const TITLE_WORDS: &str = "class list school grade year club teacher total register roster group \
    term pupils students names contestants participants tournament contest games sudoku lambada \
    katilimcilar kizlar erkekler girls boys grup grubu";
const SEXES: &str = "kiz erkek kadin k e male female m f boy girl";

impl Heading {
    /// A cell with any other word is about something else, as "Veli adı" and "Student number" are.
    pub(super) fn of(cell: &str) -> Option<Self> {
        let folded = fold(cell);
        let has = |list| mentions(&folded, list);
        let known = [NAME, SURNAME, WHOLE_NAME, OF_FAMILY, PUPIL, TEAM, FILLERS];
        let is_known = |word| known.iter().any(|list| is_listed(word, list));
        if folded.contains(|letter: char| letter.is_ascii_digit()) || !words(&folded).all(is_known)
        {
            return None;
        }
        match (has(NAME), has(SURNAME)) {
            _ if has(TEAM) => Some(Self::Team),
            _ if has(WHOLE_NAME) => Some(Self::WholeName),
            (true, true) => Some(Self::WholeName),
            (true, false) if has(OF_FAMILY) && has("first") => Some(Self::WholeName),
            (true, false) if has(OF_FAMILY) => Some(Self::Surname),
            (true, false) => Some(Self::GivenName),
            (false, true) => Some(Self::Surname),
            (false, false) => has(PUPIL).then_some(Self::Pupil),
        }
    }
}

/// Such as `12` or `12.`.
pub(super) fn is_number(cell: &str) -> bool {
    let digits = cell.trim_end_matches(['.', ')', '-']);
    !digits.is_empty() && digits.chars().all(char::is_numeric)
}

/// Such as `5-B`, `5/B` or `10A`.
fn is_class(word: &str) -> bool {
    let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let letters = after_digits.trim_start_matches(['-', '/', '.', ' ']);
    (1..=2).contains(&(word.len() - after_digits.len()))
        && letters.chars().count() == 1
        && letters.chars().all(char::is_alphabetic)
}

/// Whether a cell has letters, and is none of the other things that lists have columns for.
pub(super) fn may_be_name(cell: &str) -> bool {
    let is_address = cell
        .split_once('@')
        .is_some_and(|(_, host)| host.contains('.'));
    // The workbook reader has this word for any date.
    let is_other = is_class(cell) || is_address || cell == "date" || is_listed(&fold(cell), SEXES);
    let has_letters = cell.contains(char::is_alphabetic) && !cell.parse().is_ok_and(f64::is_finite);
    has_letters && !is_other
}

/// Whether a text reads like a title or a total.
pub(super) fn is_title(text: &str) -> bool {
    // What stands in brackets after a name is a remark on the pupil.
    let text = text.split_once(" (").map_or(text, |(before, _)| before);
    let folded = fold(text);
    let is_title_word = |word: &str| {
        let mut starts = TITLE_STARTS.split_whitespace();
        is_listed(word, TITLE_WORDS) || starts.any(|start| word.starts_with(start))
    };
    let mut pieces = text.split_whitespace();
    words(&folded).any(is_title_word)
        || Heading::of(text).is_some()
        || text.ends_with(':')
        || is_class(text)
        || pieces.any(|piece| is_class(piece) || is_date(piece) || is_school_year(piece))
}

/// Whether a line that has a word of a title is surely no name, as "Total: 30" and "5-B" are not.
pub(super) fn is_note(text: &str) -> bool {
    let has_figures = text.contains(|letter: char| letter == ':' || letter.is_ascii_digit());
    has_figures || words(text).count() == 1 || words(text).filter(|word| is_title(word)).count() > 1
}

/// Whether a text starts with a pupil's number, and not with a class or a year.
pub(super) fn starts_with_number(text: &str) -> bool {
    let mut pieces = text.split_whitespace();
    let first = pieces.next().unwrap_or_default();
    let second = fold(pieces.next().unwrap_or_default());
    let is_class_or_year = is_class(first) || is_class(text) || is_school_year(first);
    first.starts_with(|letter: char| letter.is_ascii_digit())
        && without_number(text).len() < text.trim().len()
        && !is_class_or_year
        && !second.starts_with("sinif")
}

/// Such as `2026-2027`, or a date that starts with its year.
fn is_school_year(word: &str) -> bool {
    word.len() >= 7 && word.starts_with("20") && word.contains(['-', '/', '–'])
}

/// A name without the numbers or the bullet in front of it.
pub(super) fn without_number(text: &str) -> &str {
    let mut rest = text.trim();
    loop {
        let after_digits = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let after_mark = if after_digits.len() < rest.len() {
            after_digits.trim_start_matches(['.', ')', '-', '–', ':', ' '])
        } else {
            let bullets = ["• ", "- ", "– ", "* ", "· "];
            let after_bullet = bullets.iter().find_map(|bullet| rest.strip_prefix(bullet));
            after_bullet.unwrap_or(rest).trim_start()
        };
        // Digits that run into a word are a part of it.
        if after_mark.len() == after_digits.len() && !after_mark.is_empty() || rest.is_empty() {
            return rest;
        }
        rest = after_mark;
    }
}

/// The name in a line that ends with the pupil's sex, as one that is copied from a PDF file does.
pub(super) fn without_sex(line: &str) -> Option<&str> {
    let (name, last) = line.rsplit_once(' ')?;
    (last.len() > 1 && is_listed(&fold(last), SEXES)).then_some(name)
}
