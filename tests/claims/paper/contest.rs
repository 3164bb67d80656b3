//! A contest's booklets, with their points, and their key.

use super::key::{self, Piles};
use super::reader::{Form, Met, Printout, View, in_both_languages, numbers_in};
use super::worksheets::{keep_one_copy, read_sheet};
use super::{Question, class};

const FACTS: Form = Form(
    "^{count} puzzles · {total} points · Time: ({minutes}|_+) minutes$",
    "^{count} soru · {total} puan · Süre: ({minutes}|_+) dakika$",
);
const WORTH: Form = Form("^{points} points?$", "^{points} puan$");
const EARNS: Form = Form(
    "earns (all )?its points|be checked",
    "puanı alınır|tam puan alır|kontrol edilecek",
);
const TOTAL: Form = Form("^Total$", "^Toplam$");

pub(super) fn contest<Q: Question>(arguments: &str) -> Met {
    in_both_languages(&format!("{arguments} --layout contest"), check::<Q>)
}

fn check<Q: Question>(printout: &Printout) {
    let piles = Piles::of(printout);
    let points: Vec<Vec<usize>> = piles.pupils.iter().map(|pages| points_of(pages)).collect();
    let mut booklets: Vec<Vec<Q>> = piles.pupils.iter().map(|pages| read_sheet(pages)).collect();
    keep_one_copy(&mut booklets);
    let questions = &booklets[0];
    key::assert_all_differ(questions);

    piles.check_feet(1, questions.len());
    class::check_piles(&piles);
    let in_key = key::check_key(&piles.key, questions, questions.len());
    for (pages, points) in piles.pupils.iter().zip(points) {
        assert_eq!(points, in_key);
        assert_eq!(pages.len() % 2, 0, "a booklet is printed on both sides");
        check_cover(pages[0], &points);
        check_one_rule(pages, &piles.key);
    }
    if let Some(asked) = printout.option("--points") {
        let asked = numbers_in(asked).into_iter().cycle().take(questions.len());
        assert_eq!(in_key, Vec::from_iter(asked));
    }
}

/// A booklet says once what earns points, and its key says the same.
fn check_one_rule(booklet: &[View], key: &[View]) {
    let rules = |pages: &[View]| -> Vec<String> {
        let texts = pages.iter().flat_map(|page| page.texts());
        let rules = texts.filter(|text| key[0].peek(text, EARNS).is_some());
        rules.map(|text| text.words.clone()).collect()
    };
    assert_eq!(rules(booklet).len(), 1, "{:?}", rules(booklet));
    assert_eq!(rules(booklet), rules(key));
}

/// The points that stand over the puzzles.
fn points_of(pages: &[View]) -> Vec<usize> {
    let worth = |view: View| view.caption().expect(WORTH).number("points");
    key::numbered_in_order(pages)
        .into_iter()
        .map(worth)
        .collect()
}

fn check_cover(cover: View, points: &[usize]) {
    let total = points.iter().sum();
    let facts = cover.expect(FACTS);
    assert_eq!(
        (facts.number("count"), facts.number("total")),
        (points.len(), total)
    );
    assert_eq!(facts.get("minutes"), cover.printout.option("--minutes"));

    let mut columns = Vec::new();
    for piece in cover.tables() {
        for (head, worth) in piece[0].iter().zip(&piece[1]).skip(1) {
            let number = match head.take(TOTAL) {
                Some(_) => None,
                None => Some(head.read().parse().unwrap()),
            };
            columns.push((number, worth.read().parse().unwrap()));
        }
    }
    let each = (1..).map(Some).zip(points.iter().copied());
    assert_eq!(
        columns,
        Vec::from_iter(each.chain([(None::<usize>, total)]))
    );
}
