//! What only hints and lessons say. A nudge must be true of the unit that the hint points to.

use super::Form;
use crate::sudoku::argument::{Argument, Verdict, ensure};
use crate::sudoku::board::Board;
use crate::sudoku::names::KINDS;
use crate::sudoku::puzzle::Kind;
use crate::sudoku::sets::{some, those, within, without};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "look",
        english: "Look at {unit}.",
        turkish: "{unit} bak.",
        check: |_, _| Ok(()),
    },
    Form {
        id: "one-empty-cell",
        english: "Only one cell there is still empty.",
        turkish: "Orada tek bir boş kare kalmış.",
        check: |step, _| there(step, |board, unit| board.empty(unit).len() == 1),
    },
    Form {
        id: "few-digits",
        english: "It lacks only a few digits, and what crosses it decides where one of them \
                  goes.",
        turkish: "Orada yalnızca birkaç rakam eksik. Boş karelerin satırına, sütununa ve \
                  bölgesine bakarsan birinin yerini bulursun.",
        check: |step, _| {
            there(step, |board, unit| {
                (2..=3).contains(&board.empty(unit).len())
            })?;
            there(step, |board, unit| has_naked_set(board, unit, 1))
        },
    },
    Form {
        id: "hidden-set-there",
        english: "[{count} digit has only one place left there|{count} digits there fit only \
                  the same {count} cells].",
        turkish: "Orada [{count} rakama tek yer kalmış|{count} rakam yalnızca aynı {count} \
                  kareye gelebiliyor].",
        check: |step, said| {
            there(step, |board, unit| {
                has_hidden_set(board, unit, said.one("count"))
            })
        },
    },
    Form {
        id: "naked-set-there",
        english: "{count} [cell there has only one possibility left|cells there have only the \
                  same {count} possibilities|cells there have only {count} possibilities \
                  between them].",
        turkish: "Orada [tek ihtimali kalan {count} kare var|yalnızca aynı {count} ihtimali \
                  olan {count} kare var|{count} karenin toplam yalnızca {count} ihtimali var].",
        check: |step, said| {
            there(step, |board, unit| {
                has_naked_set(board, unit, said.one("count"))
            })
        },
    },
    Form {
        id: "pointing-there",
        english: "One digit there fits only along a single line.",
        turkish: "Orada bir rakamın gelebileceği karelerin hepsi aynı satırda ya da aynı \
                  sütunda.",
        check: |step, _| {
            there(step, |board, unit| {
                is_confined(board, unit, &[Kind::Row, Kind::Column])
            })
        },
    },
    Form {
        id: "claiming-there",
        english: "One digit there fits only inside a single {kind}.",
        turkish: "Orada bir rakamın gelebileceği karelerin hepsi aynı {kind}.",
        check: |step, said| {
            there(step, |board, unit| {
                is_confined(board, unit, KINDS[said.one("kind")].1)
            })
        },
    },
    Form {
        id: "last-cell-there",
        english: "A cage there has just one empty cell.",
        turkish: "Oradaki bir kafeste tek boş kare kalmış.",
        check: |step, _| {
            some_cell(step, |board, cell| {
                board
                    .cage(cell)
                    .is_ok_and(|(cage, _)| board.empty(cage).len() == 1)
            })
        },
    },
    Form {
        id: "cage-there",
        english: "[Only a few sets of digits make the sum of a cage there|A cage there cannot \
                  do without one digit|Add up the cages from there on: one cell is left over, \
                  or sticks out|Add up the cages from there on: a few cells are left over, or \
                  stick out].",
        turkish: "[Oradaki bir kafesin toplamını veren pek az seçenek var|Oradaki bir kafeste \
                  bir rakam mutlaka bulunuyor|Oradan başlayarak kafesleri topla: bir kare \
                  artıyor ya da taşıyor|Oradan başlayarak kafesleri topla: birkaç kare artıyor \
                  ya da taşıyor].",
        check: |step, _| some_cell(step, |board, cell| board.cage(cell).is_ok()),
    },
    Form {
        id: "bar-there",
        english: "[A digit beside a bar decides a cell there|Compare the two sides of a bar \
                  there|Several bars follow each other there].",
        turkish: "[Orada çubuğun yanındaki bir rakam, öbür yanı belli ediyor|Oradaki bir \
                  çubuğun iki yanını karşılaştır|Orada art arda birkaç çubuk var].",
        check: |step, _| {
            some_cell(step, |board, cell| {
                some(&board.peers[cell], |other| board.has_bar(cell, other))
            })
        },
    },
    Form {
        id: "no-bar-there",
        english: "A missing bar says something there.",
        turkish: "Orada çubuk olmaması bir şey söylüyor.",
        check: |step, _| {
            some_cell(step, |board, cell| {
                some(&board.peers[cell], |other| board.lacks_bar(cell, other))
            })
        },
    },
    Form {
        id: "marked-there",
        english: "Some cells there are marked even or odd.",
        turkish: "Orada tek ya da çift olarak işaretli kareler var.",
        check: |step, _| {
            some_cell(step, |board, cell| {
                board.rules.even.contains(&cell) || board.rules.odd.contains(&cell)
            })
        },
    },
    Form {
        id: "sight-there",
        english: "One digit has few places there, and another cell sees them all.",
        turkish: "Orada bir rakamın birkaç yeri kalmış; başka bir kare hepsini birden görüyor.",
        check: |step, _| {
            there(step, |board, unit| {
                some(&board.candidates_of(unit), |digit| {
                    let others = board.places(&board.cells(), digit);
                    some(&others, |cell| {
                        board.sees_all(cell, &board.places(unit, digit))
                    })
                })
            })
        },
    },
    Form {
        id: "pattern-there",
        english: "This pattern starts there: {technique}.",
        turkish: "Oradan başlayarak şu tekniği ara: {technique}.",
        check: |_, _| Ok(()),
    },
    Form {
        id: "advice",
        english: "[Count its even cells, and its odd ones|From there on, compare whole lines \
                  with the regions that nearly cover them|Try one of the candidates there, and \
                  follow it to a dead end|Try one of the candidates there. On the way to its \
                  dead end you will need further trials|No technique that hamle knows applies \
                  here, so this step is found by search|Try each in turn].",
        turkish: "[Oradaki çift kareleri ve tek kareleri say|Oradan başlayarak satırları ya da \
                  sütunları, onları hemen hemen kaplayan bölgelerle karşılaştır|Oradaki \
                  ihtimallerden birini dene ve çıkmaza girene kadar izle|Oradaki ihtimallerden \
                  birini dene. Çıkmaza varmak için yolda başka denemeler de yapman \
                  gerekecek|Burada hamle'nin bildiği hiçbir teknik işe yaramıyor; bu adım \
                  aramayla bulunuyor|Hepsini sırayla dene].",
        check: |_, _| Ok(()),
    },
    Form {
        id: "question",
        english: "[Which digit is missing|What is left|Where can it go|Which pencil marks can \
                  go|What does that rule out]?",
        turkish: "[Hangi rakam eksik|Geriye ne kalıyor|Bu rakam nereye gelebilir|Hangi notları \
                  silebilirsin|Peki bu, hangi ihtimalleri eler]?",
        check: |_, _| Ok(()),
    },
    Form {
        id: "write-first",
        english: "First write the candidates of these cells: {marks}.",
        turkish: "Önce şu karelerin ihtimallerini yaz: {marks}.",
        check: |step, said| {
            for marks in said.items("marks") {
                ensure!(step.board.candidates(marks[0]) == marks[1..]);
            }
            Ok(())
        },
    },
    Form {
        id: "cannot-be",
        english: "[So |and |]{cells} cannot be {digits:or_digits}[,|.]",
        turkish: "[Demek ki |]{cells} {digits:or_digits}[,| gelemez.]",
        check: |step, said| super::results::remove(step, said),
    },
    Form {
        id: "next-step",
        english: "Next step: {technique}.",
        turkish: "Sıradaki adım: {technique}.",
        check: |step, _| {
            ensure!(!step.removed.is_empty() || !step.placed.is_empty());
            Ok(())
        },
    },
    Form {
        id: "recall",
        english: "First, see why some candidates are crossed out.",
        turkish: "Önce bazı ihtimallerin neden elendiğine bakalım.",
        check: |_, _| Ok(()),
    },
    Form {
        id: "cell-later",
        english: "That cell [takes more than one step|is many steps away. An ordinary hint would get \
                  you moving sooner].",
        turkish: "[O kare tek adımda bulunmuyor|O kareye çok adım var. Sıradan bir ipucuyla daha \
                  çabuk ilerlersin].",
        check: |_, _| Ok(()),
    },
];

pub(crate) const LESSONS: &[Form] = &[Form {
    id: "pencil-in",
    english: "Pencil a {digit} into the cells that stay open: {cells}.",
    turkish: "Açık kalan karelere küçük bir {digit} yaz: {cells}.",
    check: |step, said| {
        let (cells, digit) = (step.board.cells(), said.one("digit"));
        ensure!(step.board.places(&cells, digit) == said["cells"]);
        ensure!(step.cells_left(&cells, digit) == said["cells"]);
        Ok(())
    },
}];

fn there(step: &Argument, is_true: impl Fn(&Board, &[usize]) -> bool) -> Verdict {
    let unit = step.last("look")?.one("unit");
    ensure!(is_true(&step.board, step.board.unit(unit)));
    Ok(())
}

fn some_cell(step: &Argument, is_true: impl Fn(&Board, usize) -> bool) -> Verdict {
    there(step, |board, unit| some(unit, |cell| is_true(board, cell)))
}

/// Whether a digit's places in the unit all lie in another unit of one of these kinds.
fn is_confined(board: &Board, unit: &[usize], kinds: &[Kind]) -> bool {
    let mut others = board
        .units
        .iter()
        .filter(|(kind, other)| kinds.contains(kind) && other != unit);
    others.any(|(_, other)| {
        some(&board.candidates_of(unit), |digit| {
            within(&board.places(unit, digit), other)
                && !board.places(&without(other, unit), digit).is_empty()
        })
    })
}

fn has_naked_set(board: &Board, unit: &[usize], size: usize) -> bool {
    let sets = choices(&board.empty(unit), size);
    sets.iter()
        .any(|cells| board.candidates_of(cells).len() == size)
}

fn has_hidden_set(board: &Board, unit: &[usize], size: usize) -> bool {
    let places =
        |digits: &[usize]| those(unit, |cell| some(digits, |digit| board.has(cell, digit)));
    let sets = choices(&board.candidates_of(unit), size);
    sets.iter().any(|digits| places(digits).len() == size)
}

fn choices(all: &[usize], size: usize) -> Vec<Vec<usize>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        let shorter = choices(&all[..last], size - 1).into_iter();
        shorter.map(move |choice| [choice, vec![all[last]]].concat())
    };
    (0..all.len()).flat_map(ending_at).collect()
}
