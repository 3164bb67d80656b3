//! The screens as text, after keys and clicks.

use super::lambada::Lambada;
use super::nim::Nim;
use super::player::Player;
use super::screen::Screen;
use super::store::Store;
use super::sudoku::Sudoku;
use crate::failure::Failure;
use crate::session::Session;
use hamle_coach::Language;
use hamle_coach::sudoku::Voice;
use hamle_lambada::{Puzzle, Size, Target};
use hamle_nim::{Bot, Mode};
use hamle_ops::Context;
use hamle_ops::nim::{Game, Opponent, Setup};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

const PUZZLE: &str =
    "....8..71..83......2......841....68723.87....78.......6.3248......5..82.8.2......";
const LANGUAGES: [Language; 2] = [Language::English, Language::Turkish];

struct Trial<S: Screen> {
    player: Player<S>,
    session: Session,
    frames: Vec<String>,
}

impl<S: Screen> Trial<S> {
    fn new(screen: S, language: Language) -> Self {
        Self {
            player: Player::new(screen),
            session: Session::new(language),
            frames: Vec::new(),
        }
    }

    fn text(&mut self, width: u16, height: u16) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.player.draw(&mut buffer, &self.session);
        let line = |y| {
            (0..width)
                .map(|x| buffer[(x, y)].symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        };
        (0..height).map(line).collect()
    }

    /// `<>^v` are the arrows, `_` is a pause, and `|` takes a picture.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let frame = self.text(80, 24);
            let code = match key {
                '<' => KeyCode::Left,
                '>' => KeyCode::Right,
                '^' => KeyCode::Up,
                'v' => KeyCode::Down,
                '\n' => KeyCode::Enter,
                _ => KeyCode::Char(key),
            };
            match key {
                '|' => self.frames.push(frame),
                '_' => _ = self.player.screen.idle(),
                _ => _ = self.player.handle(&Event::Key(KeyEvent::from(code))),
            }
        }
        self
    }

    fn click(&mut self, column: u16, row: u16) -> &mut Self {
        self.text(80, 24);
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.player.handle(&Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
        self
    }

    fn snapshot(&mut self, name: &str) {
        assert!(
            self.frames
                .iter()
                .all(|frame| frame.lines().last().unwrap().contains(" Q "))
        );
        insta::assert_snapshot!(
            format!("{name}-{}", self.session.language.tag()),
            self.frames.join("\n")
        );
        for (width, height) in [0, 1, 7, 25, 41, 45, 60, 300]
            .into_iter()
            .flat_map(|w| [0, 1, 2, 11, 13, 90].map(|h| (w, h)))
        {
            self.text(width, height);
        }
    }
}

fn nim_screen(mode: Mode, heaps: &[u64], language: Language) -> Trial<Nim> {
    let setup = Setup {
        mode: Some(mode),
        heaps: heaps.to_vec(),
        opponent: Opponent::Bot(Bot::Hard),
        ..Setup::default()
    };
    Trial::new(
        Nim::new(
            setup.start(1, &Context::unlimited(language)).unwrap(),
            None,
            1,
            language,
        ),
        language,
    )
}

fn sudoku_screen(puzzle: &str, language: Language) -> Trial<Sudoku> {
    Trial::new(
        Sudoku::new(
            &hamle_sudoku::Position::new(puzzle.parse::<hamle_sudoku::Puzzle>().unwrap()),
            1,
            Voice::new(language),
        ),
        language,
    )
}

fn lambada_screen(side: usize, language: Language) -> Trial<Lambada> {
    let puzzle = Puzzle::opposite_of(Size::new(side, side).unwrap(), Target::Off);
    Trial::new(Lambada::new(puzzle, 1, language).unwrap(), language)
}

#[test]
fn nim_screens() {
    for language in LANGUAGES {
        nim_screen(Mode::TwentyOne, &[], language)
            .keys("\n_7\n|3\n_2\n_\n_\n_\n_|")
            .snapshot("nim-21");
        nim_screen(Mode::Count, &[], language)
            .keys("\n_5|hh|")
            .snapshot("nim-count");
        nim_screen(Mode::Heaps, &[3, 5, 7], language)
            .click(13, 4)
            .keys("|hh|")
            .snapshot("nim-heaps");
    }
}

#[test]
fn lambada_screens() {
    for language in LANGUAGES {
        lambada_screen(5, language)
            .keys("|hhh|")
            .keys(&"hhh\n".repeat(15))
            .keys("|")
            .snapshot("lambada");
    }
    let mut by_hand = lambada_screen(5, Language::Turkish);
    by_hand.keys("t\n>\n|").snapshot("lambada-table");
    lambada_screen(27, Language::English)
        .keys("<^\n|")
        .snapshot("lambada-large");
}

fn variant_screen(size: hamle_sudoku::Size, language: Language) -> Trial<Sudoku> {
    let wish = hamle_sudoku::Wish {
        size,
        level: Some(hamle_sudoku::Level::Easy),
        variants: hamle_sudoku::Variant::ALL[if size.side() == 9 { 4 } else { 0 }..].to_vec(),
        ..Default::default()
    };
    let made = hamle_sudoku::Generator::new(wish, 1, 1)
        .unwrap()
        .run()
        .remove(0);
    Trial::new(
        Sudoku::new(
            &hamle_sudoku::Position::new(made.puzzle),
            1,
            Voice::new(language),
        ),
        language,
    )
}

#[test]
fn a_variant_is_drawn_saved_with_its_rules_and_solved_by_hints() {
    variant_screen(hamle_sudoku::Size::Nine, Language::Turkish)
        .keys("|hhh|")
        .snapshot("killer");
    let mut trial = variant_screen(hamle_sudoku::Size::Six, Language::English);
    trial.keys("6|").snapshot("variants");
    let restored = Sudoku::restore(
        trial.player.screen.saved(),
        1,
        Voice::new(Language::English),
    );
    assert!(
        Trial::new(restored.unwrap(), Language::English)
            .text(80, 24)
            .contains("the cage at r1c1 come to")
    );
    trial.keys("u");
    assert!((0..90).any(|_| trial.keys("hhhhh").text(80, 24).contains("Solved")));
}

#[test]
fn sudoku_screens() {
    for language in LANGUAGES {
        sudoku_screen(PUZZLE, language)
            .keys("8>p159p|uuuumhhh|")
            .snapshot("sudoku");
    }
    let wish = hamle_sudoku::Wish {
        size: hamle_sudoku::Size::Sixteen,
        ..Default::default()
    };
    let large = hamle_sudoku::Generator::new(wish, 1, 1)
        .unwrap()
        .run()
        .remove(0)
        .puzzle;
    sudoku_screen(&large.givens().to_string(), Language::English)
        .keys("pag|")
        .snapshot("sudoku-large");
}

#[test]
fn hints_alone_finish_a_puzzle() {
    let mut trial = sudoku_screen(PUZZLE, Language::English);
    assert!((0..90).any(|_| trial.keys("hhhhh").text(80, 24).contains("Solved")));
}

/// A pointing pair is due, and the player has written no notes.
#[test]
fn a_hint_that_leads_to_a_digit_enters_it_and_writes_no_notes() {
    let pointing = hamle_coach::sudoku::Topic::find("pointing").unwrap();
    let (_, example) = hamle_coach::sudoku::example_of(pointing, None).unwrap();
    let start = example.position().filled().clone();
    let solution = hamle_sudoku::Search::new()
        .run(&start)
        .into_first()
        .unwrap();
    let mut trial = sudoku_screen(&start.to_string(), Language::English);
    assert!(trial.keys("hhhh").text(120, 40).contains("cannot be"));
    let saved = serde_json::to_value(trial.keys("hhh").player.screen.saved()).unwrap();
    type Change = (usize, usize, u8, Vec<u8>);
    let moves: Vec<Vec<Change>> = serde_json::from_value(saved["moves"].clone()).unwrap();
    let [(row, col, digit, notes)] = &moves.concat()[..] else {
        panic!("{moves:?}")
    };
    assert_eq!(
        solution.get(hamle_sudoku::Cell::new(*row, *col).unwrap()),
        Some(*digit)
    );
    assert!(notes.is_empty());
}

#[test]
fn a_hint_about_the_cursor_ends_in_its_cell() {
    let mut trial = sudoku_screen(PUZZLE, Language::English);
    trial.keys(">w");
    while trial.text(120, 40).contains("H tells more")
        || trial.text(120, 40).contains("H makes this")
    {
        trial.keys("h");
    }
    let saved = serde_json::to_value(trial.player.screen.saved()).unwrap();
    let last = saved["moves"].as_array().unwrap().last().unwrap();
    let entry = last
        .as_array()
        .unwrap()
        .iter()
        .find(|change| change[2] != 0)
        .unwrap();
    assert_eq!([&entry[0], &entry[1]], [1, 2]);
}

#[test]
fn erasing_an_entry_gives_back_its_notes() {
    let board = |keys: &str| {
        sudoku_screen(PUZZLE, Language::English)
            .keys(keys)
            .text(120, 40)
    };
    let filled = board("m");
    // The digits go into r1c1 and r1c2, before or after the notes.
    for keys in ["m9.", "m95.", "m9>9<.>.<", "m9>5.<."] {
        assert_eq!(board(keys), filled, "{keys}");
    }
    assert_eq!(board("9m.>"), board("m.>"));
}

#[test]
fn a_click_does_what_the_keys_do() {
    let saved =
        |trial: &mut Trial<Sudoku>| serde_json::to_string(&trial.player.screen.saved()).unwrap();
    let by_keys = saved(sudoku_screen(PUZZLE, Language::English).keys(">v2"));
    assert_eq!(
        saved(
            sudoku_screen(PUZZLE, Language::English)
                .click(10, 4)
                .click(56, 1)
        ),
        by_keys
    );
    assert!(by_keys.contains("[2,2,2,[]]"));
}

/// These files are as version 1 writes them, and must open for good.
#[test]
fn saved_games_resume() {
    let folder = tempfile::tempdir().unwrap();
    let english = Language::English;
    let store = |name: &'static str, game: &str| {
        std::fs::write(
            folder.path().join(format!("{name}.json")),
            format!(r#"{{"version":1,"game":{game}}}"#),
        )
        .unwrap();
        Store::at(folder.path().to_owned(), name)
    };
    fn shows<S: Screen>(screen: Result<Option<S>, Failure>, game: &str, part: &str) {
        let mut trial = Trial::new(screen.ok().flatten().unwrap(), Language::English);
        assert_eq!(
            serde_json::to_string(&trial.player.screen.saved()).unwrap(),
            game
        );
        assert!(trial.text(80, 24).contains(part));
    }
    let session = &Session::new(english);
    let game = r#"{"mode":"count","heaps":[30],"limit":3,"takes":null,"misere":true,"opponent":"easy","opponent_first":false,"seed":5,"moves":[{"heap":1,"take":1},{"heap":1,"take":3}]}"#;
    shows(
        store("nim", game).load(
            false,
            |game: Game| Some(Nim::new(game, None, 0, english)),
            session,
        ),
        game,
        "The count is at 4.",
    );
    let game = r###"{"board":"##\n#.\n","all_on":false,"presses":[[2,1]]}"###;
    shows(
        store("lambada", game).load(false, |saved| Lambada::restore(saved, 0, english), session),
        game,
        "Presses: 1",
    );
    let game = r#"{"givens":"1..4..1..1..2..1","moves":[[[1,2,0,[2,3]]],[[1,3,2,[]]]],"done":1}"#;
    shows(
        store("sudoku", game).load(
            false,
            |saved| Sudoku::restore(saved, 0, Voice::new(english)),
            session,
        ),
        game,
        "²³",
    );
}

#[test]
fn a_saved_game_that_cannot_be_read_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let session = &Session::new(Language::English);
    let mut store = Store::at(folder.path().to_owned(), "nim");
    for text in [
        r#"{"version":2,"game":7}"#,
        r#"{"version":1,"game":{}}"#,
        "{\"vers",
    ] {
        std::fs::write(store.name(), text).unwrap();
        assert!(store.load(false, Some::<Game>, session).is_err());
        assert!(matches!(store.load(true, Some::<Game>, session), Ok(None)));
        assert_eq!(
            std::fs::read_to_string(store.name() + ".bak").unwrap(),
            text
        );
    }
    let game = Setup::default()
        .start(1, &Context::unlimited(Language::English))
        .unwrap();
    store.save(&game).unwrap();
    assert_eq!(
        store.load(false, Some::<Game>, session).ok().flatten(),
        Some(game)
    );
}
