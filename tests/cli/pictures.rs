//! Pictures at the command line. `crates/scan` tests how well they are read.

use crate::support::command::Folder;
use image::imageops::replace;
use image::{GrayImage, Luma};
use serde_json::json;

const PICTURE: &[u8] = include_bytes!("../../crates/ops/src/sudoku/scan-example.png");
const PUZZLE: &str = ".2.....43.....4.";

fn white(width: u32, height: u32) -> GrayImage {
    GrayImage::from_pixel(width, height, Luma([255]))
}

fn folder() -> Folder {
    let folder = Folder::new();
    let save = |name, image: &GrayImage| image.save(folder.path(name)).unwrap();
    let grid = image::load_from_memory(PICTURE).unwrap().into_luma8();
    save("grid.png", &grid);
    save("grid.jpg", &grid);
    save("grid.webp", &grid);
    save("blank.png", &white(200, 200));

    // Its 2 is also in r1c4.
    let mut clash = grid.clone();
    let two = image::imageops::crop_imm(&grid, 41, 11, 24, 24).to_image();
    replace(&mut clash, &two, 101, 11);
    save("clash.png", &clash);

    let mut both = white(320, 150);
    replace(&mut both, &grid, 5, 5);
    replace(&mut both, &clash, 175, 5);
    save("both.png", &both);
    folder
}

#[test]
fn scan_exits_with_0_3_and_1() {
    let folder = folder();
    let scan = |file: &str| folder.run(&format!("hamle sudoku scan {file} --json"));
    let read = scan("grid.png").exits(0).record();
    assert_eq!(
        json!([
            read["status"],
            read["puzzle"],
            read["entries"],
            read["doubtful"]
        ]),
        json!(["read", PUZZLE, ".".repeat(16), []])
    );
    let clash = scan("clash.png")
        .exits(3)
        .says("Check r1c2 and r1c4")
        .record();
    assert_eq!(
        [&clash["status"], &clash["puzzle"]],
        ["doubtful", ".2.2...43.....4."]
    );
    assert_eq!(
        clash["doubtful"],
        json!([{ "row": 1, "col": 2 }, { "row": 1, "col": 4 }])
    );
    let blank = scan("blank.png").exits(1).says("No Sudoku").record();
    assert_eq!(
        [&blank["status"], &blank["reason"]],
        ["not-found", "no-grid"]
    );
    assert_eq!(scan("both.png").exits(3).records().len(), 2);
}

#[test]
fn what_scan_prints_is_a_puzzle_for_the_other_commands() {
    let folder = folder();
    let solved = folder.run(&format!("hamle sudoku solve {PUZZLE}")).out;
    for scan in ["hamle sudoku scan", "hamle sudoku scan --json"] {
        let printed = folder.run_with(scan, PICTURE).exits(0).out;
        let run = folder.run_with("hamle sudoku solve", printed);
        assert_eq!(run.exits(0).prints(&solved).err, "");
    }
}

#[test]
fn every_command_takes_a_picture_and_refuses_a_doubtful_one() {
    let folder = folder();
    let commands =
        "solve,count,hint,explain,steps,check,rate,draw,shuffle --seed 1,convert --to grid";
    let files = ["grid.png", "grid.jpg", "grid.webp", "both.png --pick 1"];
    let commands = commands
        .split(',')
        .filter(|&command| cfg!(feature = "sheet") || command != "draw");
    for (command, file) in commands.zip(files.iter().cycle()) {
        let run = |input: &str| folder.run(&format!("hamle sudoku {command} {input}"));
        run(file).exits(0).prints(&run(PUZZLE).out);
        run("clash.png").exits(2).says("hamle sudoku scan");
    }
    let both = folder
        .run("hamle sudoku solve both.png --json")
        .exits(2)
        .records();
    assert_eq!(
        [&both[0]["status"], &both[1]["cause"]],
        ["unique", "doubtful-picture"]
    );
    folder
        .run("hamle sudoku solve both.png --pick 3")
        .exits(2)
        .says("has 2");
    folder.run("hamle sudoku solve grid.png --size 9").exits(2);
    folder
        .run("hamle sudoku convert grid.png --to line -o grid.png")
        .exits(2);
    folder
        .run("hamle lambada solve grid.png")
        .exits(2)
        .says("not text");
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_does_not_stop_the_others() {
    let folder = folder();
    folder.write("half.png", &PICTURE[..150]);
    folder.write("a.heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic");
    folder.write("a.txt", PUZZLE);
    // Only the header of this JPEG says that it has 20,000 by 20,000 pixels.
    let mut huge = std::fs::read(folder.path("grid.jpg")).unwrap();
    let frame = huge
        .windows(2)
        .position(|marker| marker == b"\xff\xc0")
        .unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x4e, 0x20, 0x4e, 0x20]);
    folder.write("huge.jpg", huge);
    for (file, cause) in [
        ("half.png", "damaged"),
        ("a.heic", "HEIC"),
        ("huge.jpg", "20000×20000"),
    ] {
        for command in ["scan", "solve"] {
            folder
                .run(&format!("hamle sudoku {command} {file}"))
                .exits(2)
                .says(file)
                .says(cause);
        }
    }
    let run = folder.run("hamle sudoku scan a.txt missing.png grid.png --json");
    let records = run.exits(2).says("not a JPEG").records();
    assert_eq!(
        Vec::from_iter(records.iter().map(|record| &record["status"])),
        ["invalid", "invalid", "read"]
    );
    assert_eq!(records[2]["file"], "grid.png");
}

#[test]
fn pictures_that_are_missing_cost_no_earlier_result() {
    let folder = folder();
    folder.write("out.txt", "earlier");
    folder
        .run("hamle sudoku scan gone.png lost.png -o out.txt")
        .exits(2);
    folder
        .run("hamle sudoku scan gone.png grid.png -o out.txt")
        .exits(2)
        .says("out.partial.txt");
    assert_eq!(folder.read("out.txt"), "earlier");
    assert_eq!(folder.read("out.partial.txt"), format!("{PUZZLE}\n"));
}
