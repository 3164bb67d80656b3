//! Text that could be read in two ways.

use crate::*;

#[test]
fn sixteen_cells_are_a_small_puzzle_or_a_row() {
    let small = "1..4..1..1..2..1";
    assert_reads(&format!("{small}\n").repeat(16), &[small; 16]);
    assert_reads(
        &format!("1..2............\n{small}\n"),
        &["1..2............", small],
    );
    assert_reads(
        &format!("puzzle,solution\n{small},1324421331422431\n"),
        &[small],
    );
    let large = "1.3.............".to_owned() + &".".repeat(224) + "G.A.5...........";
    assert_reads(&grid(&large, ".", ""), &[&large]);
    assert_reads(
        &grid(&large, "0", " ").replace('G', "16").replace('A', "10"),
        &[&large],
    );

    let unclear = grid(&".".repeat(256), ".", "");
    assert_reads(&unclear, &["1: UnclearSize"]);
    assert_eq!(
        read_with(
            &unclear,
            &options(|o| o.size = hamle_sudoku::Size::with_side(16))
        ),
        [".".repeat(256)]
    );
    assert_eq!(
        read_with(
            &unclear,
            &options(|o| o.size = hamle_sudoku::Size::with_side(4))
        ),
        vec![".".repeat(16); 16]
    );
}

#[test]
fn two_readings_are_reported_and_a_flag_decides() {
    let answered = format!("{FIRST}\n{FIRST_SOLVED}\n{SECOND}\n");
    assert_reads(
        &answered,
        &[FIRST, "warning 2: SolutionAsPuzzle", FIRST_SOLVED, SECOND],
    );
    assert_eq!(
        read_with(&answered, &options(|o| o.with_solutions = true)),
        [FIRST, SECOND]
    );

    let pair = format!("{FIRST},{SECOND}\n");
    assert_reads(&pair, &["warning 1: SeveralPuzzles", FIRST]);
    assert_eq!(read_with(&pair, &options(|o| o.pick = Some(2))), [SECOND]);

    let hex = format!("0F{}", ".".repeat(254));
    assert_reads(&hex, &["1: UnclearZero { side: 16 }"]);
    assert_eq!(
        read_with(&hex, &options(|o| o.hex = true)),
        [format!("1G{}", ".".repeat(254))]
    );

    assert_reads(
        &format!("# {FIRST}\n{SECOND}\n"),
        &["warning 1: PuzzleInComment", SECOND],
    );
    assert_reads(",,,\n1,,,\n,,,\n,,,\n,,,\n", &["2: UnclearEdges"]);
}

#[test]
fn labels_and_titles_of_small_grids() {
    let small = "1.....2..3.....4";
    assert_reads(
        &"1. 1000\n2. 0020\n3. 0300\n4. 0004\n".repeat(3),
        &[small; 3],
    );
    assert_reads(
        "4x4\nRow 1: 1 . . .\nRow 2: . . 2 .\nRow 3: . 3 . .\nRow 4: . . . 4",
        &[small],
    );
    assert_reads("1,2,3,4\n,,,\n4,1,2,\n,,,\n,2,,", &["....412......2.."]);
}

#[test]
fn blank_lines_between_bands_but_not_between_grids() {
    let banded = |puzzle| {
        rows(puzzle, ".", "")
            .chunks(3)
            .map(|band| band.join("\n") + "\n")
            .collect::<Vec<_>>()
            .join("\n")
    };
    assert_reads(
        &[FIRST, SECOND, FIRST].map(banded).concat(),
        &[FIRST, SECOND, FIRST],
    );
}
