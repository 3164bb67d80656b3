//! Goes through the lessons page by page, and checks each task and table against its board.

use super::board::Board;
use super::lessons::{BASICS, TABLES};
use super::quiet_patterns::{LARGE, QUIET_PATTERNS};
use crate::LANGUAGES;
use crate::oracle::lambada::Cells;
use crate::reader::{Api, Check, Reader, Scene, text_of};
use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub(super) struct Page {
    pub(super) board: Board,
    pub(super) marked: Cells,
    /// The crosses that it starts with.
    pub(super) made: Cells,
    pub(super) patterns: Vec<Cells>,
}

impl Scene for Page {
    fn at_end(&self) -> Check {
        Ok(())
    }
}

impl Page {
    pub(super) fn of(page: &Value) -> Self {
        let size = |name: &str| page[name].as_u64().unwrap() as usize;
        let cells = |name: &str| serde_json::from_value(page[name].clone()).unwrap();
        Self {
            board: Board::new(size("width"), size("height"), &cells("lit"), false),
            marked: cells("marked"),
            made: cells("made"),
            patterns: serde_json::from_value(page["patterns"].clone()).unwrap(),
        }
    }

    /// The presses of a shortest solution.
    pub(super) fn shortest(&self) -> Result<&Cells, String> {
        self.board
            .solutions()
            .first()
            .ok_or("there is no solution".into())
    }

    /// The board before the crosses were pressed.
    pub(super) fn before(&self) -> Board {
        self.board.after(self.made.clone()).unwrap()
    }

    /// The length of a solution once drawn patterns have been added for as long as one shortens it.
    pub(super) fn shortened(&self, solution: &Cells) -> usize {
        let sums = self.patterns.iter().map(|pattern| pattern ^ solution);
        match sums.min_by_key(Cells::len) {
            Some(sum) if sum.len() < solution.len() => self.shortened(&sum),
            _ => solution.len(),
        }
    }

    pub(super) fn corners(&self) -> Cells {
        let (right, top) = (self.board.width(), self.board.height());
        [(1, 1), (right, 1), (1, top), (right, top)].into()
    }
}

pub(super) fn assert_task_fits(page: &Value, scene: &Page) {
    let board = &scene.board;
    if page["table"] != json!([]) {
        assert_eq!(page["table"], json!(board.table()), "{page}");
    }
    for pattern in &scene.patterns {
        assert!(!pattern.is_empty() && board.blank().after(pattern.clone()).unwrap().is_solved());
    }
    let task = &page["task"];
    match task["kind"].as_str().unwrap() {
        "solve" if task["most"].is_null() => assert!(board.minimum() > Some(0), "{page}"),
        "solve" => assert_eq!(task["most"], json!(board.minimum()), "{page}"),
        "shorten" => assert_eq!(task["most"], json!(scene.before().minimum()), "{page}"),
        "chase" => assert!(board.wrong().iter().any(|&(_, y)| y > 1), "{page}"),
        "decide" => assert_eq!(task["is_solvable"], board.minimum().is_some(), "{page}"),
        other => panic!("a task of the unknown kind {other}"),
    }
}

#[test]
fn lessons_are_true() {
    let api = Api::start();
    let mut reader = Reader::new(&[BASICS, TABLES, QUIET_PATTERNS, LARGE], &[]);
    let mut tables = 0;
    for language in LANGUAGES {
        for lesson in api
            .ask("lambada/lessons", language, &json!({}))
            .as_array()
            .unwrap()
        {
            let pages = lesson["pages"].as_array().unwrap();
            for page in pages {
                let scene = Page::of(page);
                assert_task_fits(page, &scene);
                tables += usize::from(page["table"] != json!([]));
                reader.read(language, &text_of(&page["text"]), &scene);
                reader.read(language, &text_of(&page["closing"]), &scene);
            }
            let last = Page::of(pages.last().unwrap());
            reader.read(language, &text_of(&lesson["summary"]), &last);
        }
    }
    assert!(tables > 0);
    reader.finish();
}
