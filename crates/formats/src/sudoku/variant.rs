//! Notices words that name a variant, whose grid would otherwise be solved under the wrong rules.
//! No such list is complete, so whatever else may be a rule is kept as left over.

use crate::VariantName::{self, Known, Other};
use crate::input::Name;
use crate::text::words;
use hamle_sudoku::Variant;

pub(super) const DIAGONAL: VariantName = Known(Variant::Diagonal);

/// `word` has been through [`fold`](crate::text::fold), as all words here have.
pub(super) fn by_word(word: &str) -> Option<VariantName> {
    Some(match word {
        "killer" | "katil" | "toplamli" | "cages" | "killercage" | "killersudoku" | "sumdoku" => {
            Known(Variant::Killer)
        }
        "jigsaw" | "irregular" | "squiggly" | "nonomino" | "bolgesel" | "duzensiz" => {
            Known(Variant::Jigsaw)
        }
        "diagonal" | "diagonals" | "kosegen" | "kosegenli" | "kosegenler" | "kosegenlerde"
        | "capraz" | "sudokux" | "xsudoku" => DIAGONAL,
        "odd" | "cift" | "oddeven" | "evenodd" => Known(Variant::OddEven),
        "consecutive" | "nonconsecutive" | "ardisik" | "ardisiksiz" => Known(Variant::Consecutive),
        "hyper" | "windoku" | "hypersudoku" => Other("hyper"),
        "samurai" | "samuray" => Other("samurai"),
        "knight" | "antiknight" => Other("anti-knight"),
        "king" | "antiking" => Other("anti-king"),
        "thermo" | "thermos" | "thermometer" | "thermometers" | "termometre" | "termometreli" => {
            Other("thermo")
        }
        "arrow" | "arrows" | "oklu" => Other("arrow"),
        "kropki" => Other("kropki"),
        "sandwich" | "sandwiches" | "sandwichsum" | "sandvic" => Other("sandwich"),
        "disjoint" | "disjointgroups" => Other("disjoint"),
        "renban" => Other("renban"),
        "whisper" | "whispers" => Other("whisper"),
        "palindrome" | "palindromes" => Other("palindrome"),
        "xv" => Other("xv"),
        "toroidal" => Other("toroidal"),
        "str8ts" => Other("str8ts"),
        "argyle" => Other("argyle"),
        "asterisk" => Other("asterisk"),
        "girandola" => Other("girandola"),
        "kenken" | "kendoku" | "calcudoku" => Other("kenken"),
        "futoshiki" | "inequality" => Other("inequality"),
        _ => return None,
    })
}

pub(super) fn is_about_symmetry(text: &str) -> bool {
    text.contains("symmetr") || text.contains("simetri")
}

/// Finds "Killer Sudoku 12", "Sudoku X" and "type: jigsaw", but not "diagonal symmetry".
pub(super) fn named_in(text: &str) -> Vec<VariantName> {
    const LEADS: [&str; 8] = [
        "sudoku", "variant", "type", "rules", "mode", "tur", "puzzle", "bulmaca",
    ];
    let words: Vec<&str> = words(text).collect();
    let is_name = |&(at, word): &(usize, &&str)| {
        let before = words.get(at.wrapping_sub(1)).unwrap_or(&"");
        match *word {
            "killer" | "jigsaw" | "windoku" | "kropki" | "renban" | "antiknight" | "antiking" => {
                true
            }
            // These are everyday words too.
            "odd" | "cift" | "knight" | "king" | "arrow" | "xv" | "asterisk" | "whisper" => {
                *before == "anti" || words[at..].iter().take(3).any(|&word| word == "sudoku")
            }
            _ => {
                let after = words.get(at + 1).unwrap_or(&"");
                words.len() <= 2 || LEADS.contains(before) || LEADS.contains(after)
            }
        }
    };
    let names = words.iter().enumerate().filter(is_name);
    names
        .filter_map(|(_, word)| by_word(word))
        .filter(|&variant| variant != DIAGONAL || !is_about_symmetry(text))
        .chain(spells_x(text).then_some(DIAGONAL))
        .collect()
}

fn spells_x(text: &str) -> bool {
    let is_edge = |rest: &str| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '-');
    [
        "sudoku x", "sudoku-x", "sudoku_x", "x sudoku", "x-sudoku", "x_sudoku",
    ]
    .iter()
    .filter_map(|name| text.split_once(name))
    .any(|(before, after)| {
        !before.ends_with(char::is_alphanumeric) && is_edge(after) && !after.starts_with(" wing")
    })
}

/// The variant that a field switches on or holds the marks of, such as `anti_knight` or `arrows`.
pub(super) fn by_key(name: &Name) -> Option<VariantName> {
    match name.key.as_str() {
        "regions" => return Some(Known(Variant::Jigsaw)),
        "parity" | "odd_even" | "even_odd" => return Some(Known(Variant::OddEven)),
        key if is_about_symmetry(key) => return None,
        key if spells_x(key) => return Some(DIAGONAL),
        _ => {}
    }
    // `odd` may as well count the digits of a classic puzzle.
    let mut words = name.words().filter(|word| !matches!(*word, "odd" | "cift"));
    words.find_map(by_word)
}
