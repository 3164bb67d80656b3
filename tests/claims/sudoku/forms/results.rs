//! What a step places or removes, and how a list of steps ends.

use super::Form;
use crate::sudoku::argument::{Argument, Verdict, ensure};
use crate::sudoku::board::Board;
use crate::sudoku::pattern::Said;
use crate::sudoku::sets::{some, those};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "only-digit",
        english: "Only {digit} fits {cell}.",
        turkish: "{cell} karesine yalnızca {digit} gelebilir.",
        check: |step, said| {
            place(step, said.one("cell"), said.one("digit"))?;
            ensure!(step.digits_left(said.one("cell")) == said["digit"]);
            Ok(())
        },
    },
    Form {
        id: "only-place",
        english: "So in {unit}, {digit} goes in {cell}.",
        turkish: "Demek ki {unit} {digit} rakamı {cell} karesine gelir.",
        check: |step, said| {
            place(step, said.one("cell"), said.one("digit"))?;
            let unit = step.board.unit(said.one("unit"));
            ensure!(step.last("needs")?["unit"] == said["unit"]);
            ensure!(step.cells_left(unit, said.one("digit")) == said["cell"]);
            Ok(())
        },
    },
    Form {
        id: "found-by-search",
        english: "The search shows that {cell} is {digit}.",
        turkish: "Aramaya göre {cell} karesine {digit} gelir.",
        check: |step, said| {
            place(step, said.one("cell"), said.one("digit"))?;
            ensure!(step.last("search")?["cell"] == said["cell"]);
            Ok(())
        },
    },
    Form {
        id: "remove",
        english: "[Remove |and |]{digits} from {cells}[,|.]",
        turkish: "{cells} {digits}[,| sil.]",
        check: remove,
    },
    Form {
        id: "then-digit",
        english: "Then only {digit} fits {cell}.",
        turkish: "O zaman {cell} karesine yalnızca {digit} gelebilir.",
        check: |step, said| {
            ensure!(step.board_after().candidates(said.one("cell")) == said["digit"]);
            uncover(step, said)
        },
    },
    Form {
        id: "then-place",
        english: "Then {digit} has one place left in {unit}: {cell}.",
        turkish: "O zaman {unit} {digit} tek yer kalır: {cell}.",
        check: |step, said| {
            let places = step
                .board_after()
                .places_in(said.one("unit"), said.one("digit"));
            ensure!(places == said["cell"]);
            uncover(step, said)
        },
    },
    Form {
        id: "heading",
        english: "{technique}:",
        turkish: "{technique}:",
        check: |_, _| Ok(()),
    },
    Form {
        id: "none-here",
        english: "{technique}: there is none in this position.",
        turkish: "{technique}: bu konumda örneği yok.",
        check: |_, _| Ok(()),
    },
];

pub(crate) const ENDINGS: &[Form] = &[
    Form {
        id: "singles",
        english: "[A single|Singles]: {placements}.",
        turkish: "[Kolay bir adım|Kolay adımlar]: {placements}.",
        check: |step, said| {
            for placement in said.items("placements") {
                let [cell, digit] = [placement[0], placement[1]];
                ensure!(is_single(&step.board_after(), cell, digit));
                place(step, cell, digit)?;
            }
            Ok(())
        },
    },
    Form {
        id: "solved-with",
        english: "Solved in {number} [step|steps]. Hardest technique: {technique}.",
        turkish: "{number} adımda çözüldü. En zor teknik: {technique}.",
        check: |step, _| {
            let board = &step.board;
            ensure!(board.filled == board.solution()?);
            Ok(())
        },
    },
    Form {
        id: "stuck",
        english: "The techniques allowed go no further, with {number} cells still empty. The \
                  next step needs: {technique}.",
        turkish: "İzin verilen tekniklerle buraya kadar; {number} kare hâlâ boş. Sıradaki adım \
                  için gereken teknik: {technique}.",
        check: |step, said| {
            let board = &step.board;
            ensure!(board.empty(&board.cells()).len() == said.one("number"));
            Ok(())
        },
    },
    Form {
        id: "already-solved",
        english: "The puzzle is already solved.",
        turkish: "Bulmaca zaten çözülmüş.",
        check: |step, _| {
            let board = &step.board;
            ensure!(board.filled == board.solution()?);
            Ok(())
        },
    },
    Form {
        id: "from-the-givens",
        english: "This explanation starts again from the givens.",
        turkish: "Bu anlatım, verilenlerden yeniden başlıyor.",
        check: |step, _| {
            step.board = step.board.restarted();
            Ok(())
        },
    },
];

pub(super) fn place(step: &mut Argument, cell: usize, digit: usize) -> Verdict {
    step.placed.push([cell, digit]);
    ensure!(step.board.has(cell, digit));
    ensure!(step.board.solution()?[cell] == digit);
    Ok(())
}

pub(super) fn remove(step: &mut Argument, said: &Said) -> Verdict {
    let of_cell = |&cell| said["digits"].iter().map(move |&digit| [cell, digit]);
    let removed: Vec<[usize; 2]> = said["cells"].iter().flat_map(of_cell).collect();
    let is_new = removed.iter().all(|gone| !step.removed.contains(gone));
    step.removed.extend(&removed);
    ensure!(is_new);
    for [cell, digit] in removed {
        ensure!(step.board.has(cell, digit));
        ensure!(step.board.solution()?[cell] != digit);
        ensure!(step.is_ruled_out(cell, digit));
    }
    Ok(())
}

fn uncover(step: &mut Argument, said: &Said) -> Verdict {
    let [cell, digit] = [said.one("cell"), said.one("digit")];
    step.uncovered.push([cell, digit]);
    ensure!(step.board.solution()?[cell] == digit);
    Ok(())
}

/// The last cell of a cage and the cell beside a bar count as singles too.
fn is_single(board: &Board, cell: usize, digit: usize) -> bool {
    let mut units = board.units.iter();
    let is_decided_by = |other: usize| {
        let fits = |candidate: usize| candidate.abs_diff(board.filled[other]) == 1;
        board.has_bar(cell, other)
            && board.filled[other] != 0
            && those(&board.candidates(cell), fits) == [digit]
    };
    board.candidates(cell) == [digit]
        || units.any(|(_, cells)| board.places(cells, digit) == [cell])
        || board
            .cage(cell)
            .is_ok_and(|(cage, _)| board.empty(cage) == [cell])
        || some(&board.peers[cell], is_decided_by)
}
