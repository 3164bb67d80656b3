use crate::support::command::Run;
use crate::*;
use std::collections::HashSet;

/// The texts of an SVG file in order.
pub(crate) fn texts(svg: &str) -> Vec<&str> {
    svg.lines()
        .filter_map(|line| line.strip_suffix("</text>")?.rsplit_once('>'))
        .map(|(_, text)| text)
        .collect()
}

/// The grids on the pages: the digits of each have one size, and come together.
pub(crate) fn digit_runs(svg: &str) -> Vec<String> {
    let lines: Vec<&str> = svg
        .lines()
        .filter(|line| !line.starts_with("<circle") && !line.contains("#dddddd"))
        .collect();
    let is_digit = |line: &str| {
        texts(line).first().is_some_and(|text| text.len() == 1) && line.contains("#000000")
    };
    let runs = lines
        .chunk_by(|a, b| is_digit(a) && is_digit(b))
        .filter(|run| run.len() > 16);
    runs.map(|run| run.iter().map(|line| texts(line)[0]).collect())
        .collect()
}

#[test]
fn a_class_gets_different_puzzles_and_a_key_that_solves_them() {
    let folder = Folder::new();
    folder.run("hamle sheet sudoku --technique hidden-pair --pupils 5 --per-page 2 --seed 3 -o a.svg --key k.svg").exits(0);
    let puzzles = run("hamle sudoku generate --technique hidden-pair --count 10 --seed 3").out;
    let sheets = folder.read("a.svg");
    let key = folder.read("k.svg");
    assert_eq!(
        digit_runs(&sheets),
        puzzles.replace('.', "").lines().collect::<Vec<_>>()
    );
    assert_eq!(
        digit_runs(&key),
        run_with("hamle sudoku solve", puzzles)
            .out
            .lines()
            .collect::<Vec<_>>()
    );
    assert_eq!(
        texts(&key)
            .iter()
            .filter(|text| text.starts_with("Step ") && text.ends_with("Hidden pair"))
            .count(),
        10
    );
    assert!(
        !sheets.contains("Answer key")
            && [sheets, key]
                .iter()
                .all(|svg| texts(svg).contains(&"Sheet 5"))
    );
}

#[test]
fn mixed_levels_share_no_solution() {
    let folder = Folder::new();
    folder
        .run("hamle sheet sudoku --size 6 --pupils 3 --seed 1 -o a.svg --key k.svg")
        .exits(0);
    assert_eq!(
        digit_runs(&folder.read("k.svg"))
            .into_iter()
            .collect::<HashSet<_>>()
            .len(),
        18
    );
}

#[test]
fn a_seed_gives_the_same_bytes() {
    let folder = Folder::new();
    for game in ["sudoku --size 4", "lambada", "nim"] {
        let make = |more: &str| {
            folder
                .run(&format!("hamle sheet {game} --pupils 30 -o a.pdf {more}"))
                .exits(0);
            fs::read(folder.path("a.pdf")).unwrap()
        };
        let first = make("--seed 1 --threads 1");
        assert!(
            first.starts_with(b"%PDF")
                && first == make("--seed 1 --threads 3")
                && first != make("--seed 2")
        );
    }
}

#[test]
fn the_keys_of_given_positions() {
    let folder = Folder::new();
    folder.write("heaps.txt", "3 5 7\r\n\r\n8\r\n3-5-7\r\n");
    folder
        .run("hamle sheet nim heaps.txt 21 -o a.svg --key k.svg")
        .exits(0)
        .says("repeated puzzles left out: 1");
    let key = folder.read("k.svg");
    let key = texts(&key).join(" ");
    assert!(
        (1..=3).all(|heap| key.contains(&format!("take 1 from heap {heap}"))),
        "{key}"
    );
    assert!(
        key.contains("second player wins")
            && key.contains("take 1, leaving 20")
            && key.contains("4 − 5 +"),
        "{key}"
    );
    folder.write("a.gir", "3 2\n1 1\n2 1\n1 2\n0\n");
    folder.run("hamle sheet lambada a.gir -o a.svg").exits(0);
    assert!(
        texts(&folder.read("a.svg"))
            .join(" ")
            .contains("in one press. (1,1)")
    );
}

#[test]
fn a_long_file_is_read_only_as_far_as_the_sheets_need() {
    let folder = Folder::new();
    let copies = |count| {
        run(&format!(
            "hamle sudoku shuffle {PUZZLE} --copies {count} --seed 1"
        ))
        .out
    };
    folder.write("short.txt", copies(8));
    folder.write("long.txt", copies(1).repeat(200) + &copies(200) + "12345\n");
    let print =
        |name| format!("hamle sheet sudoku {name}.txt --count 2 --pupils 3 --seed 1 -o {name}.svg");
    folder.run(&print("short")).exits(0).says("filled: 2");
    folder.run(&print("long")).exits(0).says("filled: at least");
    assert_eq!(folder.read("long.svg"), folder.read("short.svg"));
}

#[test]
fn what_cannot_be_printed_is_refused_and_the_file_is_kept() {
    let folder = Folder::new();
    folder.write("a.pdf", "old");
    folder.write("two.txt", format!("{PUZZLE}\n{}\n", ".".repeat(81)));
    folder
        .run(&format!("hamle sheet sudoku {PUZZLE} --pupils 3 -o a.pdf"))
        .exits(1)
        .says("only 1");
    folder
        .run("hamle sheet sudoku two.txt -o a.pdf")
        .exits(1)
        .says("several")
        .says("two.txt:2:");
    folder
        .run("hamle sheet lambada --size 2x2 --presses 1 --pupils 5 -o a.pdf")
        .exits(1)
        .says("only 4");
    folder
        .run("hamle sheet sudoku --size 4 --technique x-wing -o a.pdf")
        .exits(1)
        .says("4×4");
    folder
        .run("hamle sheet nim --pupils 10^18 -o a.pdf")
        .exits(2)
        .says("3000");
    folder
        .run("hamle sheet nim -o a.pdf --key ./a.pdf")
        .exits(2)
        .says("same file");
    folder
        .run("hamle sheet nim -o a.pdf --key none/k.pdf")
        .exits(2)
        .says("none/k.pdf");
    folder.run("hamle sheet nim").exits(2).says(".pdf or .svg");
    assert_eq!(folder.read("a.pdf"), "old");
}

#[test]
fn the_count_back_table_needs_a_rule_that_is_on_the_sheet() {
    let folder = Folder::new();
    for (flags, has_table) in [
        ("--mode 21", true),
        ("--mode heaps", false),
        ("--mode heaps --limit 3", true),
    ] {
        folder
            .run(&format!("hamle sheet nim {flags} -o a.svg --key k.svg"))
            .exits(0);
        assert_eq!(
            texts(&folder.read("k.svg")).join(" ").contains("4 − 5 +"),
            has_table,
            "{flags}"
        );
    }
}

#[test]
fn a_title_stays_text() {
    let folder = Folder::new();
    folder
        .run("hamle sheet nim --title </text><script>&\u{1b}数 -o a.svg")
        .exits(0)
        .says("U+001B")
        .says("数 (U+6570)");
    assert!(
        folder
            .read("a.svg")
            .contains("&lt;/text&gt;&lt;script&gt;&amp;\u{fffd}\u{fffd}")
    );
    folder
        .run(&format!(
            "hamle sheet nim --title {} -o a.pdf",
            "W".repeat(5000)
        ))
        .exits(0)
        .says("cut after 400");
}

#[test]
#[ignore = "needs pdftotext"]
fn a_pdf_has_its_pages_its_font_and_its_turkish_text() {
    let folder = Folder::new();
    let title = "İĞÜŞÖÇ)ığüşöç\\(";
    folder.run(&format!("hamle sheet sudoku --technique pointing --lesson --pupils 3 --paper letter --lang tr --title {title} -o a.pdf")).exits(0);
    let text = folder.run("pdftotext a.pdf -").exits(0).out;
    let pages: Vec<&str> = text.split_terminator('\u{c}').collect();
    assert!(
        pages.len() == 4 && pages.iter().all(|page| page.contains(title)),
        "{text}"
    );
    assert!(
        pages[2].contains("Kâğıt 3")
            && pages[2].contains("Adı soyadı")
            && pages[3].contains("Cevap anahtarı")
    );
    assert!(folder.run("pdfinfo a.pdf").out.contains("612 x 792"));
    assert!(
        folder
            .run("pdffonts a.pdf")
            .out
            .lines()
            .skip(2)
            .all(|font| font.contains("DejaVu") && font.contains("yes yes yes"))
    );
}

#[test]
fn the_commands_in_the_manual_run() {
    let pages = [
        include_str!("../../docs/sheets.md"),
        include_str!("../../docs/class.md"),
        include_str!("../../docs/organisers.md"),
        include_str!("../../docs/organisers.tr.md"),
        include_str!("../../docs/teachers.tr.md"),
        include_str!("../../README.md"),
    ]
    .concat();
    let commands: Vec<&str> = pages
        .lines()
        .filter(|line| line.starts_with("hamle sheet"))
        .collect();
    assert!(commands.len() >= 5);
    for command in commands {
        let words = shlex::split(command).unwrap();
        let folder = Folder::new();
        for file in words.iter().filter(|word| word.ends_with(".txt")) {
            folder.write(file, PUZZLE);
        }
        for file in words.iter().filter(|word| word.ends_with(".csv")) {
            folder.write(file, "Ada Su\nCan Su\n");
        }
        let mut command = folder.command("hamle");
        command.args(&words[1..]);
        Run::of(command, "").exits(0);
    }
}
