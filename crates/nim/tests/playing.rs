//! Starts, bots and reviews, in seeded self-play.

use hamle_nim::{Bot, Budget, Ending, Mode, Move, Player, Position, Rules};

fn kinds() -> impl Iterator<Item = (Mode, Ending)> {
    Mode::ALL
        .iter()
        .flat_map(|&mode| [(mode, Ending::Normal), (mode, Ending::Misere)])
}

fn is_won(position: &Position) -> bool {
    position.analyze().unwrap().winner == Player::Mover
}

/// The moves, and the index of the winner.
fn play(start: &Position, bots: [Bot; 2], seed: u64) -> (Vec<Move>, usize) {
    let mut position = start.clone();
    let mut moves = Vec::new();
    while let Some(chosen) = bots[moves.len() % 2].choose(
        &position,
        1000 * seed + moves.len() as u64,
        Budget::default(),
    ) {
        position = position.play(chosen).unwrap();
        moves.push(chosen);
    }
    assert!(position.is_over());
    let winner = (moves.len() + usize::from(start.rules().ending() == Ending::Normal)) % 2;
    (moves, winner)
}

#[test]
fn each_bot_beats_the_one_below_from_fair_starts() {
    for (mode, ending) in kinds() {
        for [weak, strong] in [[Bot::Easy, Bot::Medium], [Bot::Medium, Bot::Hard]] {
            let wins = (0..1000u64).filter(|&seed| {
                let start = mode.start(
                    ending,
                    [Player::Mover, Player::Opponent][seed as usize / 2 % 2],
                    seed,
                );
                let bots = if seed % 2 == 0 {
                    [weak, strong]
                } else {
                    [strong, weak]
                };
                bots[play(&start, bots, seed).1] == strong
            });
            let wins = wins.count();
            assert!(wins >= 720, "{strong:?} won {wins} in {mode:?} {ending:?}");
        }
    }
}

#[test]
fn weak_bots_err_more_far_from_the_end() {
    for bot in [Bot::Easy, Bot::Medium] {
        let errors = |stones| {
            let position = Position::new([stones], Rules::up_to(3).unwrap()).unwrap();
            (0..500)
                .filter(|&seed| bot.choose(&position, seed, Budget::default()).unwrap().take != 2)
                .count()
        };
        assert!(errors(2) < errors(10) && errors(6) < errors(26), "{bot:?}");
    }
}

#[test]
fn practice_can_be_won_against_the_hard_bot() {
    for ((mode, ending), seed) in kinds().flat_map(|kind| (0..50).map(move |seed| (kind, seed))) {
        let start = mode.practice_start(ending, seed);
        let (moves, winner) = play(&start, [Bot::Hard; 2], seed);
        assert!(
            winner == 0
                && moves.len() >= 5
                && moves.iter().skip(1).step_by(2).all(|lost| lost.take == 1)
        );
        assert!(!is_won(&mode.start(ending, Player::Opponent, seed)));
    }
}

#[test]
fn bots_keep_to_odd_rules() {
    let rules = [
        Rules::taking([2, 3, 7]).unwrap(),
        Rules::up_to(1).unwrap(),
        Rules::up_to(u64::MAX).unwrap(),
    ];
    for (rules, seed) in rules
        .iter()
        .flat_map(|rules| (0..20).map(move |seed| (rules, seed)))
    {
        let ending = if seed % 2 == 0 {
            Ending::Normal
        } else {
            Ending::Misere
        };
        play(
            &Position::new([0, 9, 1, 14], rules.clone().with_ending(ending)).unwrap(),
            [Bot::Easy, Bot::Medium],
            seed,
        );
        let huge = Position::new([u64::MAX; 3], Rules::default()).unwrap();
        assert!(Bot::ALL.iter().all(|bot| {
            huge.play(bot.choose(&huge, seed, Budget::default()).unwrap())
                .is_ok()
        }));
    }
}

#[test]
fn a_mistake_is_a_move_from_won_to_won() {
    for ((mode, ending), seed) in kinds().flat_map(|kind| (0..30).map(move |seed| (kind, seed))) {
        let start = mode.practice_start(ending, seed);
        let (moves, winner) = play(&start, [Bot::Easy, Bot::Medium], seed);
        let mut position = start.clone();
        let mut expected = Vec::new();
        for (ply, &chosen) in (1..).zip(&moves) {
            let after = position.play(chosen).unwrap();
            expected.extend((is_won(&position) && is_won(&after)).then_some(ply));
            position = after;
        }
        let decisive = expected.pop();
        let found = start.review(&moves, Budget::default()).unwrap();
        assert_eq!(
            found.iter().map(|mistake| mistake.ply).collect::<Vec<_>>(),
            Vec::from_iter(decisive.into_iter().chain(expected))
        );
        assert!(
            decisive.is_none_or(|ply| ply % 2 == winner),
            "the loser made the last mistake"
        );
        assert!(found.iter().all(|mistake| {
            mistake
                .better
                .iter()
                .all(|&m| !is_won(&mistake.position.play(m).unwrap()))
        }));
    }
}
