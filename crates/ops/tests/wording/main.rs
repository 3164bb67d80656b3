//! Snapshots of what learners read, in both languages.

use hamle_coach::sudoku::{Depth, Detail, Voice, example_of, lesson};
use hamle_coach::{Language, Notice};
use hamle_formats::ReadError;
use hamle_formats::lambada::read_puzzle;
use hamle_formats::sudoku::{Options, PuzzleRecord, Reader, Record, read_one};
use hamle_lambada::{Puzzle, Size, Target};
use hamle_nim::{Bot, Ending, Mode, Move, Position, Rules};
use hamle_ops::{Context, Operation, Spelled, lambada, nim, read_fields, sudoku};
use hamle_sudoku::Selector;
use serde_json::{Value, json};

fn run<T: Operation>(request: Value, language: Language) -> T::Report {
    let request: T = read_fields(request.as_object().unwrap(), language).unwrap();
    request.run(&Context::unlimited(language)).unwrap()
}

fn analysis(position: &Position, language: Language) -> String {
    let rules = position.rules();
    let request = json!({
        "heaps": position.heaps(),
        "limit": rules.limit(),
        "takes": rules.listed(),
        "misere": rules.ending() == Ending::Misere,
    });
    run::<nim::Analyze>(request, language).text
}

fn sudoku_hint(record: &PuzzleRecord, depth: Depth, language: Language) -> sudoku::HintReport {
    let request = sudoku::Hint {
        depth: Some(Spelled(depth)),
        ..Default::default()
    };
    request.run_on(record, &Context::unlimited(language))
}

fn lambada_hint(puzzle: &Puzzle, by_hand: bool) -> lambada::HintReport {
    let request = lambada::Hint {
        by_hand,
        ..Default::default()
    };
    request.run_on(puzzle, &Context::unlimited(Language::English))
}

fn snapshot(name: &str, texts: impl Fn(Language) -> Vec<String>) {
    for language in [Language::English, Language::Turkish] {
        insta::assert_snapshot!(
            format!("{name}-{}", language.tag()),
            texts(language).join("\n\n=====\n\n")
        );
    }
}

#[test]
fn nim_analyses() {
    let huge = 10u64.pow(18);
    let normal: [(&[u64], u64); 9] = [
        (&[21], 3),
        (&[8], 3),
        (&[21], 0),
        (&[huge], 5),
        (&[3, 5, 7], 0),
        (&[1, 2, 3], 0),
        (&[6, 9], 3),
        (&[5000, 77], 0),
        (&[0], 0),
    ];
    let misere: [(&[u64], u64); 6] = [
        (&[21], 3),
        (&[1], 0),
        (&[4, 1], 3),
        (&[1, 1], 0),
        (&[1, 5], 0),
        (&[2, 2], 3),
    ];
    let games = normal
        .map(|game| (game, Ending::Normal))
        .into_iter()
        .chain(misere.map(|game| (game, Ending::Misere)));
    let positions: Vec<Position> = games
        .map(|((heaps, limit), ending)| {
            Position::new(
                heaps,
                Rules::up_to(limit).unwrap_or_default().with_ending(ending),
            )
            .unwrap()
        })
        .collect();
    snapshot("nim", |language| {
        positions
            .iter()
            .map(|position| analysis(position, language))
            .collect()
    });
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
fn input_problems() {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let sudoku = [
        line[1..].to_owned(),
        line.replace('7', "l"),
        "1..4\n..1.\n.1.\n2..1".into(),
        "1..4\n..1.\n.1..".into(),
        "5.3E+80".into(),
        "3x3k:a".into(),
        "1x6:a".into(),
        format!(r#"{{"puzzle":"{line}","variant":"killer"}}"#),
        format!(r#"{{"puzzle":"{line}","rules":"No two primes touch."}}"#),
        format!(r#"{{"puzzle":"{line}","zones":[1]}}"#),
        r#"{"puzzle":"1...............","zones":[1]}"#.into(),
        r#"{"puzzle":".2.....43.....4.","solution":"4231132434122134"}"#.into(),
        "https://puzz.link/p?sudoku/9/9/i6i384h2h9g65i874h259g4j3g87g256".into(),
        "3x3#1".into(),
        format!("Sudoku X\n{line}"),
        format!("{line} {line}"),
        format!("# {line}"),
        format!(":0:x:{line}:12:"),
        "[".repeat(99),
        "[[1,".into(),
        "<html>".into(),
        "<opensudoku>".into(),
        "%PDF".into(),
        "PK\u{3}\u{4}".into(),
        "1".repeat(1 << 21),
        format!("0{}", ".".repeat(255)),
        "................\n".repeat(16),
        ",,,\n1,,,\n,,,\n,,,\n,,,".into(),
        format!("[Puzzle]\n{line}\n[State]"),
    ];
    let records = sudoku
        .iter()
        .flat_map(|text| Reader::new(text.as_bytes(), Options::default()).unwrap());
    let mut problems: Vec<_> = records
        .filter_map(|record| match record.unwrap() {
            Record::Invalid(problem) | Record::Warning(problem) => Some(*problem),
            Record::Puzzle(_) => None,
        })
        .collect();
    for text in [
        "9",
        "0 9",
        "9 9\n1 1 1",
        "9 9\n1 q",
        "9 9\n1 10",
        "9 9",
        "9 9\n2",
        "9 9\n1\n1 1",
        "#.\n#q.#",
        "P4 9",
        "Test 1\n9 9\n1 1\n1 1\n0",
        "#.",
        "101010110",
        "#.#.",
        "#.# .#.\n... ###\n#.. ..#",
        "wrap: yes\n#.\n.#",
        "2\n0110\n1001\n1100\n0011\n1010\n0101",
    ] {
        match read_puzzle(text.as_bytes(), Default::default()) {
            Ok(file) => problems.extend(file.warnings),
            Err(ReadError::Invalid(problem)) => problems.push(*problem),
            Err(error) => panic!("{error}"),
        }
    }
    snapshot("input", |language| {
        vec![
            problems
                .iter()
                .map(|problem| Notice::of(problem, "file", language).brief() + "\n")
                .collect(),
        ]
    });
}

fn puzzle(text: &str) -> PuzzleRecord {
    read_one(text).unwrap()
}

fn classic_deductions() -> impl Iterator<Item = Selector> {
    Selector::all().filter(|selector| {
        selector.technique().is_deduction() && selector.technique().variant().is_none()
    })
}

fn example(selector: Selector) -> PuzzleRecord {
    example_of(selector).unwrap().1
}

#[test]
fn every_technique_has_a_lesson_and_an_example() {
    snapshot("lessons", |language| {
        Selector::all()
            .map(|selector| lesson(selector, Voice::new(language)).unwrap().describe())
            .collect()
    });
}

#[test]
fn the_stages_of_hints() {
    let hint = |selector, depth, language| sudoku_hint(&example(selector), depth, language);
    snapshot("hints", |language| {
        assert!(Selector::all().all(|selector| {
            !hint(selector, Depth::Technique, language).stages[0].contains(char::is_numeric)
        }));
        classic_deductions()
            .take(13)
            .chain(Selector::all().filter(|selector| selector.technique().variant().is_some()))
            .map(|selector| hint(selector, Depth::Result, language).describe(false))
            .collect()
    });
}

/// The examples show one form of each technique; these are the others.
#[test]
fn other_forms_of_techniques() {
    let hint = |line, language| sudoku_hint(&puzzle(line), Depth::Result, language);
    snapshot("forms", |language| {
        include_str!("other-forms.txt")
            .lines()
            .map(|line| hint(line, language).describe(false))
            .collect()
    });
}

#[test]
fn whole_explanations() {
    let puzzles = [
        "91......4.64...7.5.7..92......62..7....7.9....8..34......28..6.1.7...28.8......41",
        "..3.1.56.32..542.32.645..12.45.4.1..",
        "53..7....6..195....98....6.1...6...34..8.3..17...2...6.6....28....419..5....8..79",
        ".....1....43.3..",
        ":0000:x:53+1.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:614::",
    ];
    let explain = |text, language| {
        sudoku::Explain::default()
            .run_on(&puzzle(text), &Context::unlimited(language))
            .describe(Detail::default())
    };
    snapshot("explanations", |language| {
        puzzles.map(|text| explain(text, language)).into()
    });
}

#[test]
fn nim_hints_and_reviews() {
    let listed = || Rules::taking([2, 3, 7]).unwrap();
    let starts = [
        (Mode::TwentyOne, vec![14], Rules::up_to(3).unwrap()),
        (
            Mode::Count,
            vec![10],
            Rules::up_to(3).unwrap().with_ending(Ending::Misere),
        ),
        (Mode::Heaps, vec![3, 5, 7], Rules::default()),
        (
            Mode::Heaps,
            vec![1, 1, 6],
            Rules::up_to(3).unwrap().with_ending(Ending::Misere),
        ),
        (Mode::Limit, vec![13], listed()),
        (Mode::Heaps, vec![4, 8], listed()),
        (
            Mode::Heaps,
            vec![4, 7],
            listed().with_ending(Ending::Misere),
        ),
    ];
    let last_live_heap = |game: &nim::Game| game.position().live_heaps().last();
    let tell = |(mode, heaps, rules): (Mode, Vec<u64>, Rules), language| {
        let start = Position::new(heaps, rules).unwrap();
        let hard = nim::Opponent::Bot(Bot::Hard);
        let mut game = nim::Game::new(mode, start.clone(), hard, false, 0).unwrap();
        let mut lines = [
            vec![game.view(&Context::unlimited(language)).rules],
            game.hints(&Context::unlimited(language)),
        ]
        .concat();
        while let Some((heap, stones)) = last_live_heap(&game) {
            let take = start.rules().takes(stones).next_back().unwrap();
            game.play(Move::new(heap, take), language).unwrap();
            game.let_bot_move(&Context::unlimited(language));
        }
        let view = game.view(&Context::unlimited(language));
        lines.extend([view.text, view.review.unwrap().describe()]);
        lines.extend(start.rules().listed().map(|_| analysis(&start, language)));
        lines.join("\n")
    };
    snapshot("nim-play", |language| {
        let table = run::<nim::Table>(json!({ "takes": [2, 3, 7], "up_to": 24 }), language)
            .describe(language);
        starts
            .iter()
            .map(|start| tell(start.clone(), language))
            .chain([table])
            .collect()
    });
}

/// With a limit, a move can raise a remainder, which the rule of 0s and 1s does not cover.
#[test]
fn the_misere_rule_fits_every_winning_move() {
    let mut second_kind = 0;
    for limit in 2..=4 {
        for heaps in (1..=12).flat_map(|one| (1..=12).map(move |other| [one, other, 1])) {
            let rules = Rules::up_to(limit).unwrap().with_ending(Ending::Misere);
            let start = Position::new(heaps, rules).unwrap();
            let game = nim::Game::new(Mode::Heaps, start.clone(), nim::Opponent::Friend, false, 0);
            let rule = &game.unwrap().hints(&Context::unlimited(Language::English))[0];
            for chosen in start.analyze().unwrap().winning_moves {
                let after = start.play(chosen).unwrap();
                let left: Vec<u64> = after.heaps().iter().map(|n| n % (limit + 1)).collect();
                if left.iter().all(|&value| value <= 1) {
                    assert!(rule.contains("an odd number of 1s"), "{heaps:?} {rule}");
                } else {
                    assert_eq!(left.iter().fold(0, |sum, value| sum ^ value), 0);
                    assert!(rule.contains("an even number of"), "{heaps:?} {rule}");
                    second_kind += usize::from(rule.contains("Or make"));
                }
            }
        }
    }
    assert!(second_kind > 0);
}

#[test]
fn every_technique_s_example_can_be_shuffled_into_puzzles_that_need_it() {
    let is_generated = |selector: &Selector| !["nested-chain", "search"].contains(&selector.id());
    for selector in classic_deductions().filter(is_generated) {
        let request = json!({ "technique": selector.id(), "shuffled": true, "count": 2 });
        let request: sudoku::Generate =
            read_fields(request.as_object().unwrap(), Language::English).unwrap();
        let mut made = Vec::new();
        let keep = |batch| {
            made.extend(batch);
            true
        };
        request
            .run_into(&Context::unlimited(Language::English), keep)
            .unwrap();
        assert_eq!(made.len(), 2, "{}", selector.id());
        for one in made {
            let search = hamle_sudoku::Search::new();
            assert_eq!(search.run(&one.puzzle).first(), Some(&one.solution));
            let due = hamle_sudoku::Logic::new(&one.due.unwrap(), search);
            assert_eq!(due.hint().unwrap().technique, selector.technique());
        }
    }
}

#[test]
fn sudoku_checks() {
    let puzzles = [
        ".....1..1.43.31.",
        ".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..",
        ":0000:x:53+4.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:::",
    ];
    let check = |text, language| {
        sudoku::Check::default()
            .run_on(&puzzle(text), &Context::unlimited(language))
            .describe()
    };
    snapshot("checks", |language| {
        puzzles.map(|text| check(text, language)).into()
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
            Task::Solve { most: None } | Task::Chase => {
                let next =
                    |now: &hamle_lambada::Puzzle| now.play(lambada_hint(now, true).press?).ok();
                let mut boards = std::iter::successors(Some(page.puzzle.clone()), next).take(60);
                assert!(
                    !page.is_reached(&page.puzzle) && boards.any(|now| page.is_reached(&now)),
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
