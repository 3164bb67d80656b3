//! The teacher's own sentences in the worked examples.

use super::Form;
use super::results::place;
use crate::sudoku::argument::ensure;
use crate::sudoku::sets::{common, distinct, every, same, those, within};

pub(crate) const FORMS: &[Form] = &[
    Form {
        id: "rule",
        english: "[Every row holds the digits 1 to {digit}, each exactly once|Every column holds the \
                  digits 1 to {digit} too|A box is a group of cells inside thick lines. Every box \
                  holds the digits 1 to {digit} too].",
        turkish: "[Her satırda|Her sütunda da|Kalın çizgilerle çevrili kare gruplarına bölge denir. \
                  Her bölgede de] 1'den {digit} kadar rakamlar birer kez bulunur.",
        check: |step, said| {
            ensure!(said.one("digit") == step.board.side);
            Ok(())
        },
    },
    Form {
        id: "unit-is-full",
        english: "{unit} is finished: no digit is missing, and none comes twice.",
        turkish: "{unit} tamamlanmış: eksik rakam da yok, iki kez yazılan da.",
        check: |step, said| {
            let board = &step.board;
            ensure!(same(
                &board.digits_in(board.unit(said.one("unit"))),
                &board.digits()
            ));
            Ok(())
        },
    },
    Form {
        id: "cell-name",
        english: "The marked cell lies in {row:unit} and {column:unit}, so it is called {cell}.",
        turkish: "İşaretli kare {row:unit} ve {column:unit} olduğu için adı {cell}.",
        check: |step, said| {
            let [row, column] = ["row", "column"].map(|name| step.board.unit(said.one(name)));
            ensure!(common(row, column) == said["cell"]);
            Ok(())
        },
    },
    Form {
        id: "two-empty",
        english: "Only two cells of {unit} are empty: {cells}.",
        turkish: "{unit} yalnızca iki kare boş: {cells}.",
        check: |step, said| {
            let empty = step.board.empty(step.board.unit(said.one("unit")));
            ensure!(empty.len() == 2 && empty == said["cells"]);
            Ok(())
        },
    },
    Form {
        id: "other-cell",
        english: "That leaves the {digit} for {cell}, and both are placed.",
        turkish: "Geriye kalan {digit} ise {cell} karesine gelir. İkisini de yerleştirdik.",
        check: |step, said| {
            place(step, said.one("cell"), said.one("digit"))?;
            let line = step.last("two-empty")?;
            ensure!(step.board_after().empty(&line["cells"]).is_empty());
            Ok(())
        },
    },
    Form {
        id: "take-digit",
        english: "Start with a digit that is on the board many times. Here we take the {digit}.",
        turkish: "Tabloda çok bulunan bir rakamla başla. Biz {digit} seçelim.",
        check: |step, said| {
            let board = &step.board;
            let count = |digit| those(&board.cells(), |cell| board.filled[cell] == digit).len();
            let more_often = those(&board.digits(), |digit| {
                count(digit) > count(said.one("digit"))
            });
            ensure!(count(said.one("digit")) >= 2 && more_often.len() <= board.side / 2);
            Ok(())
        },
    },
    Form {
        id: "one-digit-left",
        english: "Just one digit is not crossed out.",
        turkish: "Üstü çizilmeyen tek bir rakam kaldı.",
        check: |step, _| {
            ensure!(
                step.digits_left(step.last("look-at-cell")?.one("cell"))
                    .len()
                    == 1
            );
            Ok(())
        },
    },
    Form {
        id: "every-digit",
        english: "At first any digit might go there.",
        turkish: "Başta oraya her rakam gelebilirmiş gibi düşün.",
        check: |_, _| Ok(()),
    },
    Form {
        id: "write-what-is-left",
        english: "The candidates of {cell} are {digits}: write them small in the cell.",
        turkish: "{cell} karesinin ihtimalleri {digits}; bunları kareye küçük küçük yaz.",
        check: |step, said| {
            ensure!(step.board.candidates(said.one("cell")) == said["digits"]);
            ensure!(step.digits_left(said.one("cell")) == said["digits"]);
            Ok(())
        },
    },
    Form {
        id: "write-the-unit",
        english: "[Do the same for the other empty cells of {unit}. What do you notice in the \
                  notes?|Write the candidates of every empty cell in {unit}.]",
        turkish: "[Aynısını {unit} öteki boş kareleri için de yap. Notlarda dikkatini çeken bir şey \
                  var mı?|{unit} her boş karenin ihtimallerini yaz.]",
        check: |_, _| Ok(()),
    },
    Form {
        id: "lone-note",
        english: "{cell} has a single candidate, so write {digit} there.",
        turkish: "{cell} karesinin tek ihtimali var; oraya {digit} yaz.",
        check: |step, said| {
            let unit = step.last("write-the-unit")?.one("unit");
            ensure!(within(&said["cell"], step.board.unit(unit)));
            ensure!(step.board.candidates(said.one("cell")) == said["digit"]);
            place(step, said.one("cell"), said.one("digit"))
        },
    },
    Form {
        id: "written-only-in",
        english: "Yes: {digits} are written only in {cells}.",
        turkish: "Var: {digits} yalnızca {cells} karelerinde yazılı.",
        check: |step, said| {
            let unit = step.last("write-the-unit")?.one("unit");
            let places = |digit| distinct(step.board.places_in(unit, digit));
            ensure!(every(&said["digits"], |digit| places(digit) == said["cells"]));
            Ok(())
        },
    },
    Form {
        id: "seemed-open",
        english: "That helps with a third digit: until now the {digit} seemed to fit {cells}.",
        turkish: "Bu, üçüncü bir rakamın işine yarar: şimdiye kadar {cells} için {digit} mümkün \
                  görünüyordu.",
        check: |step, said| {
            let pair = step.last("confined")?;
            ensure!(step.board.places(&pair["cells"], said.one("digit")) == said["cells"]);
            ensure!(!within(&said["digit"], &pair["digits"]));
            Ok(())
        },
    },
    Form {
        id: "use-it",
        english: "[Now use that somewhere else|Treat the two cells as filled, and look for the place of that third digit].",
        turkish: "[Şimdi bunu başka bir yerde kullanalım|Bu iki kareyi dolu say ve o üçüncü rakamın \
                  yerini ara].",
        check: |step, _| {
            ensure!(!step.removed.is_empty());
            Ok(())
        },
    },
    Form {
        id: "guidance",
        english: "[Go through the digits in order, and look for each of them there. Which can you \
                  not find?|One goes in each cell, but which goes where?|Look along the lines that \
                  cross the two cells.|Which of its empty cells can take it?|Follow those lines with \
                  your finger, and leave out every empty cell that they cross.|This time start from \
                  a cell, and not from a digit. Choose one whose row and column have many \
                  digits.|None of these can go there, so cross them out.|Let us work one cell \
                  through.|Whenever you write a digit, erase it from the notes in its row, its \
                  column and its box.|We cannot tell yet which of these cells it is, and we do not \
                  need to.|Then ask yourself: do two cells have the same two candidates, and no \
                  others?|Then count the cells in which each digit is written, and ask yourself: are \
                  there two digits that have only the same two cells?|Now look at the notes that are \
                  left.|Write it small in both cells.|Try another digit that the box lacks.]",
        turkish: "[Rakamları sırayla say ve her birini orada ara. Hangisini bulamıyorsun?|Biri bir \
                  kareye, öteki öbürüne gelecek. Peki hangisi hangisine?|Bu iki kareyi kesen \
                  çizgilere bak.|Boş karelerinden hangisine gelebilir?|Bu çizgileri parmağınla izle \
                  ve üstünden geçtiğin boş kareleri ele.|Bu kez bir rakamdan değil, bir kareden yola \
                  çık. Satırında ve sütununda çok rakam olan bir kare seç.|Bunların hiçbiri oraya \
                  gelemez; hepsinin üstünü çiz.|Önce tek bir kareyi birlikte yapalım.|Bir rakamı \
                  yerine yazınca onu aynı satırdaki, sütundaki ve bölgedeki notlardan sil.|Bu \
                  karelerden hangisine geleceğini henüz bilmiyoruz; bilmemiz de gerekmiyor.|Sonra \
                  kendine sor: yalnızca aynı iki ihtimali olan iki kare var mı?|Sonra her rakamın \
                  kaç karede yazılı olduğunu say ve kendine sor: yalnızca aynı iki karede geçen iki \
                  rakam var mı?|Şimdi kalan notlara bak.|İki kareye de küçük bir not olarak \
                  yaz.|Bölgede eksik olan başka bir rakamı dene.]",
        check: |_, _| Ok(()),
    },
];
