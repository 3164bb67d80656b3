//! What is said of Nim.

use crate::{run, snapshot};
use hamle_coach::Language;
use hamle_nim::{Bot, Ending, Mode, Move, Position, Rules};
use hamle_ops::{Context, nim};
use serde_json::json;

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
