//! A sheet for each pupil, and their key.

use super::course::check_briefing;
use super::key::{self, Piles, SHEET};
use super::reader::{Met, Printout, View, in_both_languages};
use super::{Question, class};

pub(super) fn worksheets<Q: Question>(arguments: &str) -> Met {
    in_both_languages(arguments, check::<Q>)
}

fn check<Q: Question>(printout: &Printout) {
    let piles = Piles::of(printout);
    check_briefing(printout, &piles.key);
    let mut sheets: Vec<Vec<Q>> = piles.pupils.iter().map(|pages| read_sheet(pages)).collect();
    let count = sheets[0].len();
    assert!(sheets.iter().all(|sheet| sheet.len() == count));
    if printout.has_flag("--same") {
        keep_one_copy(&mut sheets);
    } else if count > 0 {
        for (number, pages) in (1..).zip(&piles.pupils) {
            pages
                .iter()
                .for_each(|page| assert_eq!(page.expect(SHEET).number("number"), number));
        }
    }
    piles.check_feet(sheets.len(), count);
    class::check_piles(&piles);
    if printout.is_fair() {
        Q::check_fairness(&sheets, printout);
    }
    let questions: Vec<Q> = sheets.into_iter().flatten().collect();
    key::assert_all_differ(&questions);
    key::check_key(&piles.key, &questions, count);
}

pub(super) fn read_sheet<Q: Question>(pages: &[View]) -> Vec<Q> {
    let questions: Vec<Q> = key::numbered_in_order(pages)
        .into_iter()
        .map(Q::read)
        .collect();
    pages
        .iter()
        .for_each(|&page| Q::check_teaching(page, &questions));
    questions
}

/// Everyone must have the same puzzles, in the same order.
pub(super) fn keep_one_copy<Q: Question>(sheets: &mut Vec<Vec<Q>>) {
    sheets.dedup_by_key(|sheet| sheet.iter().map(Q::identity).collect::<Vec<_>>());
    assert_eq!(sheets.len(), 1, "the pupils have different puzzles");
}
