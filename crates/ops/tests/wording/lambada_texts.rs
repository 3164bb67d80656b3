//! What is said of Lambada.

use crate::snapshot;
use hamle_coach::Language;
use hamle_lambada::{Puzzle, Size, Target};
use hamle_ops::{Context, lambada};

fn lambada_hint(puzzle: &Puzzle, by_hand: bool) -> lambada::HintReport {
    let request = lambada::Hint {
        by_hand,
        ..Default::default()
    };
    request.run_on(puzzle, &Context::unlimited(Language::English))
}

#[test]
fn lambada_explanations() {
    let whole = |side| Puzzle::opposite_of(Size::new(side, side).unwrap(), Target::On);
    let corner = Puzzle::new("....\n....\n....\n#...".parse().unwrap(), Target::Off);
    snapshot("lambada", |language| {
        [&whole(3), &whole(4), &corner]
            .map(|puzzle| {
                lambada::Explain::default()
                    .run_on(puzzle, &Context::unlimited(language))
                    .unwrap()
                    .text
            })
            .into()
    });
}

#[test]
fn judgements() {
    let puzzle = Puzzle::new("....\n#...\n##..".parse().unwrap(), Target::Off);
    snapshot("judge", |language| {
        let context = &Context::unlimited(language);
        let request = lambada::Judge::default();
        let checker = request.prepare(puzzle.clone(), context).unwrap();
        let answers = [
            "1\n1 1",
            "3\n1 1\n2 2\n2 2",
            "1\n1 3",
            "1\n0 0",
            "2\n1 1",
            "-1",
            "1\n1 x",
            &format!("0\n{}", "1 1\n".repeat(20)),
        ];
        answers
            .map(|text| {
                request
                    .run_on(&checker, &text.into(), context)
                    .unwrap()
                    .describe(language)
            })
            .into()
    });
}

#[test]
fn lambada_lessons_can_be_done_by_their_hints() {
    use hamle_coach::lambada::{Task, lessons};
    for page in lessons(Language::English)
        .into_iter()
        .flat_map(|lesson| lesson.pages)
    {
        let shortest = lambada_hint(&page.puzzle, false).left;
        match page.task {
            Task::Decide { is_solvable } => assert_eq!(shortest.is_some(), is_solvable),
            Task::Solve { most: Some(most) } => assert_eq!(shortest, Some(most)),
            Task::Shorten { most } => {
                assert_eq!(
                    lambada_hint(&page.before().unwrap(), false).left,
                    Some(most)
                )
            }
            Task::Solve { most: None } | Task::Chase => {
                let may_stay_lit = usize::from(page.task == Task::Chase);
                let is_reached =
                    |now: &Puzzle| now.lit().cells().all(|cell| cell.y <= may_stay_lit);
                let next = |now: &Puzzle| now.play(lambada_hint(now, true).press?).ok();
                let mut boards = std::iter::successors(Some(page.puzzle.clone()), next).take(162);
                assert!(
                    !is_reached(&page.puzzle) && boards.any(|now| is_reached(&now)),
                    "{}",
                    page.text
                );
            }
        }
    }
}

#[test]
fn hints_by_hand_solve_every_board_with_two_chases() {
    use hamle_lambada::Board;
    use rand::{RngExt, SeedableRng};
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    for (width, height) in (1..=9).flat_map(|width| (1..=9).map(move |height| (width, height))) {
        let size = Size::new(width, height).unwrap();
        let mut now = Puzzle::new(Board::full(size), Target::On);
        for cell in Board::full(size).cells().filter(|_| rng.random()) {
            now = now.play(cell).unwrap();
        }
        // In a board of two rows the top row's presses do not show, so each is chased alone.
        let most = if height == 2 {
            width * (width + 2)
        } else {
            2 * width * height
        };
        for _ in 0..most {
            let Some(cell) = lambada_hint(&now, true).press else {
                break;
            };
            now = now.play(cell).unwrap();
        }
        assert!(now.is_solved(), "{size:?}");
    }
}
