//! Notices words that name a variant, whose grid would otherwise be solved under the wrong rules.

use crate::VariantName;
use crate::text::fold;
use hamle_sudoku::Variant;

fn by_name(word: &str) -> Option<VariantName> {
    Some(match word {
        "killer" | "katil" | "toplamli" | "cages" => VariantName::Known(Variant::Killer),
        "jigsaw" | "irregular" | "squiggly" | "nonomino" | "bolgesel" | "duzensiz" => {
            VariantName::Known(Variant::Jigsaw)
        }
        "diagonal" | "diagonals" | "kosegen" | "kosegenli" | "capraz" | "sudokux" | "xsudoku" => {
            VariantName::Known(Variant::Diagonal)
        }
        "hyper" | "windoku" | "hypersudoku" => VariantName::Hyper,
        "samurai" | "samuray" => VariantName::Samurai,
        "antiknight" | "knight" => VariantName::AntiKnight,
        "thermo" | "termometre" | "termometreli" => VariantName::Thermo,
        "odd" | "cift" => VariantName::Known(Variant::OddEven),
        "arrow" | "oklu" => VariantName::Arrow,
        "kropki" => VariantName::Kropki,
        "sandwich" | "sandvic" => VariantName::Sandwich,
        "consecutive" | "ardisik" => VariantName::Known(Variant::Consecutive),
        _ => return None,
    })
}

/// The variant that a word beside a puzzle names.
pub(super) fn by_word(word: &str) -> Option<VariantName> {
    if !(6..16).contains(&word.len()) {
        return None;
    }
    by_name(&fold(word))
}

pub(super) fn is_about_symmetry(text: &str) -> bool {
    ["ymmetr", "imetri"].iter().any(|stem| text.contains(stem))
}

/// Finds "Killer Sudoku 12", "Sudoku X" and "type: jigsaw", but not "diagonal symmetry".
pub(super) fn named_in(text: &str) -> Option<VariantName> {
    const LEADS: [&str; 8] = [
        "sudoku", "variant", "type", "rules", "mode", "tur", "puzzle", "bulmaca",
    ];
    let text = fold(text);
    let words: Vec<&str> = text
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    let spells_x = ["sudoku x", "sudoku-x", "x sudoku", "x-sudoku"]
        .iter()
        .any(|name| {
            let is_edge = |rest: &str| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '-');
            let around = text.split_once(name);
            around.is_some_and(|(before, after)| {
                !before.ends_with(char::is_alphanumeric)
                    && is_edge(after)
                    && !after.starts_with(" wing")
            })
        });
    let beside_lead = |at: usize| {
        [at.wrapping_sub(1), at + 1]
            .iter()
            .any(|&at| words.get(at).is_some_and(|word| LEADS.contains(word)))
    };
    let named = words
        .iter()
        .enumerate()
        .filter(|&(at, &word)| match word {
            "killer" | "jigsaw" | "windoku" => true,
            "odd" | "cift" | "knight" | "arrow" => {
                words[at..].iter().take(3).any(|&word| word == "sudoku")
            }
            _ => words.len() <= 2 || beside_lead(at),
        })
        .find_map(|(_, word)| by_name(word));
    named
        .filter(|&variant| {
            variant != VariantName::Known(Variant::Diagonal) || !is_about_symmetry(&text)
        })
        .or(spells_x.then_some(VariantName::Known(Variant::Diagonal)))
}

/// The variant that a JSON key or an XML attribute declares with this value.
pub(super) fn declared_by(key: &str, value: &str) -> Option<VariantName> {
    match fold(key).as_str() {
        "variant" | "variants" | "type" | "kind" | "rules" | "mode" | "constraints" | "tur" => {
            named_in(value).or(value
                .eq_ignore_ascii_case("x")
                .then_some(VariantName::Known(Variant::Diagonal)))
        }
        _ if ["false", "False", "null", "None", "0"].contains(&value) => None,
        key => by_key(key),
    }
}

/// The variant whose marks a folded key holds, such as `thermometers` or `anti_knight`.
pub(super) fn by_key(key: &str) -> Option<VariantName> {
    match key.replace(['_', '-', ' '], "").as_str() {
        "regions" => Some(VariantName::Known(Variant::Jigsaw)),
        "killercage" | "killercages" => Some(VariantName::Known(Variant::Killer)),
        "parity" | "oddeven" => Some(VariantName::Known(Variant::OddEven)),
        "nonconsecutive" => Some(VariantName::Known(Variant::Consecutive)),
        "thermos" | "thermometer" | "thermometers" => Some(VariantName::Thermo),
        "arrows" => Some(VariantName::Arrow),
        "sandwichsum" | "sandwiches" => Some(VariantName::Sandwich),
        // These may as well count the digits of a classic puzzle.
        "odd" | "cift" => None,
        name => by_name(name),
    }
}
