//! Tells from its words whether a text only states rules that hamle knows.
//!
//! It goes by the words that are known, and not by those that are feared, so that a rule that
//! nobody has heard of is never taken for the classic one.

use super::variant;
use crate::VariantName;
use crate::input::{is_listed, mentions};
use crate::text::words;
use hamle_sudoku::Variant;

const CLASSIC: &str = "normal standard classic classical regular usual basic ordinary vanilla plain \
    traditional default original none sudoku sudokus rule rules apply applies applied only no other \
    extra additional special constraints variant place put fill enter write insert complete solve \
    the a an all each every any per one nine six four twelve sixteen digit digits number numbers \
    from to through into in inside within of and or nor with so such that which it its they is are \
    be must may can cannot not t do does should has have contain contains containing appear appears \
    occur occurs used use exactly just once twice more than without repeat repeats repeated \
    repeating repetition duplicates unique row rows column columns col cols box boxes block blocks \
    region regions subgrid subgrids sub grid grids square squares cell cells empty blank x by bold \
    outlined given givens puzzle goal objective this there good luck enjoy fun following below please \
    find missing represent represents represented zero zeros where you your answer solution \
    klasik standart kural kurali kurallar kurallari gecerli gecerlidir her bir birer tum satir \
    satirda sutun sutunda kutu kutuda bolge bolgede blok blokta ve ile den dan a e kadar rakam \
    rakamlar rakamlari sayi sayilar sayilari tam olarak yalnizca sadece kez defa bulunmali \
    bulunmalidir bulunur bulunacak yer alacak almali sekilde bos kare kareleri karelere hucreleri \
    hucrelere doldurun yerlestirin yazin tekrar etmemeli etmemelidir edemez";

/// What the five variants that hamle knows are told with.
const OF_VARIANTS: &str = "cage cages caged sum sums add adds up total totals small clue clues top \
    left corner given indicated shown marked dashed dotted area areas shaped shape irregularly if \
    main long both two along on also as well different even grey gray shaded circle circles bar bars \
    white dot dots between separated joined adjacent neighbours neighbors neighbouring neighboring \
    orthogonally differ difference non possible their at tek kafes kafesteki kafeste toplam \
    toplami toplamlari";

/// Words that hardly anything but a rule is told with.
const OF_RULES: &str = "rule rules constraint constraints cage sum sums adjacent neighbour \
    neighbours neighbor neighbors neighbouring neighboring orthogonal orthogonally diagonally touch \
    touching differ increase increasing shaded kural kurali kurallar kafes komsu anti magic sihirli";

/// Everyday words, which tell a rule only beside one for what the rule is about.
const DEMANDS: &str = "must cannot repeat olamaz olmali olmalidir";
const SUBJECTS: &str = "digit digits number numbers value values cell cells square squares line lines \
    rakam rakamlar sayi sayilar kare kareler karelerdeki hucre hucreler";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wording {
    Classic,
    /// It names variants that hamle knows, and says no more.
    Names,
    /// It may tell the rules of those.
    OfVariants,
    Other,
}

/// `text` has been through [`fold`](crate::text::fold).
pub(super) fn of(text: &str) -> Wording {
    let of_word = |word| match variant::by_word(word) {
        Some(VariantName::Known(_)) => Wording::Names,
        _ if is_listed(word, CLASSIC) => Wording::Classic,
        _ if is_listed(word, OF_VARIANTS) => Wording::OfVariants,
        _ => Wording::Other,
    };
    if text.contains("not apply") {
        return Wording::Other;
    }
    words(text).map(of_word).max().unwrap_or(Wording::Classic)
}

/// Whether the word makes a text worth a closer look.
pub(super) fn hints_at_rule(word: &str) -> bool {
    word.len() >= 2
        && (variant::by_word(word).is_some()
            || is_listed(word, OF_RULES)
            || is_listed(word, DEMANDS))
}

/// Whether a hint is just an everyday word in this text.
pub(super) fn is_idle(word: &str, text: &str) -> bool {
    is_listed(word, DEMANDS) && !mentions(text, SUBJECTS)
}

/// The one known variant that these hints speak of, if none of them speaks of anything else.
pub(super) fn topic(hints: &[&str]) -> Option<Variant> {
    let variant_of = |word: &&str| match variant::by_word(word) {
        Some(VariantName::Known(variant)) => Some(variant),
        _ => is_listed(word, "cage sum sums kafes").then_some(Variant::Killer),
    };
    let mut variants = hints.iter().filter_map(variant_of);
    let first = variants.next()?;
    let are_known = hints.iter().all(|word| of(word) != Wording::Other);
    (are_known && variants.all(|other| other == first)).then_some(first)
}
