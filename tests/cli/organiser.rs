//! A contest without a contest system: its boards, its contestants' folders, and what each is told.

use crate::*;

#[test]
fn one_command_gives_boards_of_mixed_sizes_targets_and_presses() {
    let folder = Folder::new();
    folder.run("hamle lambada generate --size 9,11x10 --target off,on --presses 3..12 --count 4 --seed 1 -o boards").exits(0);
    let kinds = ["9 9", "9 9", "11 10", "11 10"]
        .into_iter()
        .zip(["0", "1", "0", "1"])
        .zip(["3", "6", "9", "12"]);
    for (number, ((size, target), presses)) in (1..).zip(kinds) {
        let file = format!("boards/0{number}.gir");
        let board = folder.read(&file);
        assert_eq!(
            (board.lines().next(), board.lines().last()),
            (Some(size), Some(target))
        );
        let answer = folder
            .run(&format!("hamle lambada solve {file}"))
            .exits(0)
            .out;
        assert_eq!(answer.lines().next(), Some(presses));
    }
    assert_eq!(
        run("hamle lambada generate --size 3,4,5 --target on,off --json")
            .records()
            .len(),
        6
    );
}

/// Two boards that the press 1 1 solves, one of them in a folder of its own.
fn contest() -> Folder {
    let folder = Folder::new();
    for test in ["tests/1.gir", "tests/2/lambada.gir"] {
        folder.write(test, "9 9\n1 1\n2 1\n1 2\n0\n");
    }
    for (answer, text) in [
        ("Işık/1/lambada.cik", "1\n1 1\n"),
        ("Işık/2/LAMBADA.CİK", "1\n1 1\n"),
        ("Su/1/lambada.cik.txt", "3\n1 1\n5 5\n5 5\n"),
        ("Su/2.cik", "1\n1 9\n"),
        ("Ak/2/lambada.cik", "1\n1 1\n"),
        ("Ak/one/lambada.cik", "1\n1 1\n"),
    ] {
        folder.write(&format!("answers/{answer}"), text);
    }
    folder
}

#[test]
fn an_answer_may_be_in_a_folder_for_its_test() {
    contest()
        .run("hamle lambada judge tests answers --csv")
        .prints("rank,name,score,1,2\n1,Işık,2.0000,1.0000,1.0000\n2,Ak,1.0000,0.0000,1.0000\n3,Su,0.3333,0.3333,0.0000\n")
        .says("lambada.cik was not judged");
}

#[test]
fn each_contestant_is_told_why_points_were_lost() {
    let folder = contest();
    for _ in 0..2 {
        folder
            .run("hamle lambada judge tests answers --feedback told")
            .exits(1);
    }
    for (name, parts) in [
        (
            "Su",
            &[
                "Rank 3 of 3, with 0.3333 points of 2",
                "1: valid",
                "3 presses; the minimum is 1",
                "2: wrong",
                "from the top",
            ][..],
        ),
        (
            "Ak",
            &[
                "Rank 2 of 3",
                "There is no answer",
                "one/lambada.cik was found",
                "2: optimal",
            ],
        ),
    ] {
        let text = folder
            .read(format!("told/{name}.txt"))
            .replace(std::path::MAIN_SEPARATOR, "/");
        assert!(
            parts.iter().all(|part| text.contains(part)) && !text.contains("Işık"),
            "{text}"
        );
    }
    folder.write("told/Su.txt", "my notes");
    folder
        .run("hamle lambada judge tests answers --feedback told")
        .exits(2);
    assert_eq!(folder.read("told/Su.txt"), "my notes");
}

#[test]
fn the_answers_to_one_board_get_files_within_the_folder() {
    let folder = contest();
    folder
        .run("hamle lambada judge tests/1.gir ./answers/../answers/Su/2.cik --feedback told")
        .exits(1);
    assert!(
        folder
            .read("told/answers-..-answers-Su-2.cik.txt")
            .contains("from the top")
    );
}

#[test]
fn a_second_answer_and_feedback_among_the_answers_do_not_pass_in_silence() {
    let folder = contest();
    folder.write("answers/Işık/1.cik", "-1");
    folder
        .run("hamle lambada judge tests answers")
        .says("since 1.cik answers the same test");
    folder
        .run("hamle lambada judge tests answers --feedback answers/told")
        .exits(2)
        .says("among the answers");
}
