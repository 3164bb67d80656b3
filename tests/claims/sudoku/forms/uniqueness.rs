//! Patterns that would give the puzzle a second solution.

use super::Form;
use crate::sudoku::argument::{Argument, Verdict, ensure};
use crate::sudoku::pattern::Said;
use crate::sudoku::puzzle::Kind;
use crate::sudoku::sets::{common, distinct, every, same, within, without};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "no-givens",
        english: "None of {cells} is a given.",
        turkish: "{cells} karelerinin hiçbiri baştan verilmemiş.",
        check: |step, said| {
            ensure!(every(&said["cells"], |cell| step.board.givens[cell] == 0));
            Ok(())
        },
    },
    Form {
        id: "rectangle",
        english: "If {cells} ended up with only {digits}, the two could swap and the puzzle \
                  would have two solutions.",
        turkish: "{cells} karelerine yalnızca {digits} gelseydi bu ikisi yer değiştirebilir, \
                  bulmacanın iki çözümü olurdu.",
        check: |step, said| {
            let board = step.board.clone();
            let (cells, pair) = (&said["cells"], &said["digits"]);
            ensure!(board.is_classic() && distinct(cells.to_vec()).len() == 4 && pair.len() == 2);
            ensure!(
                board
                    .units
                    .iter()
                    .all(|(_, unit)| [0, 2].contains(&common(cells, unit).len()))
            );
            ensure!(every(cells, |cell| board.givens[cell] == 0));
            ensure!(every(cells, |cell| !common(&board.possible(&[cell]), pair)
                .is_empty()));
            ensure!(
                step.all("no-givens")
                    .iter()
                    .all(|earlier| earlier["cells"] == *cells)
            );
            if let [extra] = without(&board.possible(cells), pair)[..] {
                step.facts.push(board.fact(extra, cells));
            }
            Ok(())
        },
    },
    Form {
        id: "one-corner",
        english: "Three corners have nothing else, so {cell} must take another digit.",
        turkish: "Üç köşede başka ihtimal yok; öyleyse {cell} karesine başka bir rakam \
                  gelmeli.",
        check: last_corner,
    },
    Form {
        id: "last-corner",
        english: "So {cell} must not complete that rectangle.",
        turkish: "Öyleyse {cell} karesi bu dikdörtgeni tamamlamamalı.",
        check: last_corner,
    },
    Form {
        id: "extra-digit",
        english: "The only other candidate in those cells is {digit}.",
        turkish: "Bu karelerde bunlardan başka tek ihtimal {digit}.",
        check: |step, said| {
            let rectangle = step.last("rectangle")?;
            ensure!(
                without(
                    &step.board.possible(&rectangle["cells"]),
                    &rectangle["digits"]
                ) == said["digit"]
            );
            Ok(())
        },
    },
    Form {
        id: "roof-set",
        english: "So {roof:or_cells} is {extras:or_digits}. That cell and {cells} then use up \
                  {digits} in {in:in_units}.",
        turkish: "Demek ki {roof:or_cells} karesine {extras:or_digits} gelir. O kare ile \
                  {cells}, {in:in_units} {digits} rakamlarını paylaşır.",
        check: |step, said| {
            let board = step.board.clone();
            let pair = pair_under(step, &said["roof"])?;
            let cells = [&said["roof"], &said["cells"]].concat();
            ensure!(without(&board.candidates_of(&said["roof"]), &pair) == said["extras"]);
            ensure!(
                said["in"]
                    .iter()
                    .all(|&unit| within(&cells, board.unit(unit)))
            );
            ensure!(same(&distinct(board.empty(&cells)), &cells));
            ensure!(
                distinct([&board.candidates_of(&said["cells"]), &said["extras"]].concat())
                    == said["digits"]
            );
            ensure!(said["digits"].len() == said["cells"].len() + 1);
            step.rule_out(
                &without(&board.cells_of(&said["in"]), &cells),
                &said["digits"],
            );
            Ok(())
        },
    },
    Form {
        id: "roof-locked",
        english: "In {unit}, {digit} fits only {roof:or_cells}, so {other:digit} in either \
                  would complete that rectangle.",
        turkish: "{unit} {digit} yalnızca {roof:or_cells} karesine gelebilir; birine \
                  {other:digit} gelirse o dikdörtgen oluşur.",
        check: |step, said| {
            ensure!(same(
                &pair_under(step, &said["roof"])?,
                &[said.one("digit"), said.one("other")]
            ));
            ensure!(same(
                &step.board.places_in(said.one("unit"), said.one("digit")),
                &said["roof"]
            ));
            step.rule_out(&said["roof"], &said["other"]);
            Ok(())
        },
    },
    Form {
        id: "cross",
        english: "In its rows and columns {digit} fits only the corners. Putting {digit} in \
                  {roof:or_cells} would put {digit} in both and {other:digit} in the other two \
                  corners.",
        turkish: "Dikdörtgenin satır ve sütunlarında {digit} yalnızca köşelere gelebilir. \
                  {roof:or_cells} karesine {digit} gelirse ikisi birden {digit}, öteki iki \
                  köşe {other:digit} olur.",
        check: |step, said| {
            let roof = &said["roof"];
            ensure!(same(
                &pair_under(step, roof)?,
                &[said.one("digit"), said.one("other")]
            ));
            ensure!(roof.len() == 2 && !step.board.sees(roof[0], roof[1]));
            fits_only_corners(step, roof, said.one("digit"))?;
            step.rule_out(roof, &said["digit"]);
            Ok(())
        },
    },
    Form {
        id: "hidden-rectangle",
        english: "{opposite:cell} has only those two, and in the row and column of {cell}, \
                  {digit} fits only the corners. So {other:digit} in {cell} would complete \
                  that rectangle.",
        turkish: "{opposite:cell} karesinde yalnızca bu ikisi var; {cell} satırında ve \
                  sütununda {digit} yalnızca köşelere gelebiliyor. {cell} karesine \
                  {other:digit} gelirse o dikdörtgen oluşur.",
        check: |step, said| {
            let board = step.board.clone();
            let rectangle = step.last("rectangle")?;
            let corners = [said.one("cell"), said.one("opposite")];
            ensure!(within(&corners, &rectangle["cells"]) && corners[0] != corners[1]);
            ensure!(!board.sees(corners[0], corners[1]));
            ensure!(board.candidates(corners[1]) == rectangle["digits"]);
            ensure!(same(
                &rectangle["digits"],
                &[said.one("digit"), said.one("other")]
            ));
            fits_only_corners(step, &said["cell"], said.one("digit"))?;
            step.rule_out(&said["cell"], &said["other"]);
            Ok(())
        },
    },
    Form {
        id: "bug",
        english: "Every empty cell but {cell} has two candidates. Without its {digit}, every \
                  digit would also have just two places in each unit, and such a grid never \
                  has exactly one solution. So {cell} is {digit}.",
        turkish: "{cell} dışındaki her boş karenin iki ihtimali var. Oradaki {digit} olmasaydı \
                  her rakamın da her satır, sütun ve bölgede tam iki yeri olurdu; böyle bir \
                  tablonun tek çözümü olamaz. Demek ki {cell} karesine {digit} gelir.",
        check: |step, said| {
            let mut grave = step.board.clone();
            ensure!(grave.is_classic() && grave.has(said.one("cell"), said.one("digit")));
            grave.erase(said.one("cell"), said.one("digit"));
            ensure!(every(&grave.empty(&grave.cells()), |cell| grave
                .candidates(cell)
                .len()
                == 2));
            for (_, unit) in &grave.units {
                ensure!(every(&grave.candidates_of(unit), |digit| grave
                    .places(unit, digit)
                    .len()
                    == 2));
            }
            step.leave_only(&said["cell"], &said["digit"]);
            Ok(())
        },
    },
];

/// The rectangle's two digits, if its corners but for the roof have nothing else.
fn pair_under(step: &Argument, roof: &[usize]) -> Result<Vec<usize>, String> {
    let rectangle = step.last("rectangle")?;
    let floor = without(&rectangle["cells"], roof);
    ensure!(floor.len() + roof.len() == 4);
    ensure!(step.board.possible(&floor) == rectangle["digits"]);
    Ok(rectangle["digits"].to_vec())
}

fn last_corner(step: &mut Argument, said: &Said) -> Verdict {
    let pair = pair_under(step, &said["cell"])?;
    step.rule_out(&said["cell"], &pair);
    Ok(())
}

/// In the rows and columns of these cells.
fn fits_only_corners(step: &Argument, cells: &[usize], digit: usize) -> Verdict {
    let rectangle = step.last("rectangle")?;
    for &cell in cells {
        for kind in [Kind::Row, Kind::Column] {
            let places = step.board.places(step.board.around(cell, kind)[0], digit);
            ensure!(!places.is_empty() && within(&places, &rectangle["cells"]));
        }
    }
    Ok(())
}
