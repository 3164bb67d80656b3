//! The fields of a step in JSON, from which a page draws what the words say.

use super::argument::{Argument, Verdict, ensure};
use super::board::Board;
use super::eureka;
use super::puzzle::{Kind, Puzzle, list, number};
use super::reader::Reader;
use super::sets::{distinct, same, within};
use super::techniques::Technique;
use serde_json::Value;

/// Reads the step's words, and holds its other fields to them and to the board.
pub(super) fn read_step(reader: &mut Reader, board: &Board, step: &Value) -> Argument {
    let argument = reader.read(board, step["text"].as_str().unwrap());
    let technique = Technique::with_id(step["technique"].as_str().unwrap());
    let verdicts = [
        technique.fits(&argument),
        results(step, &argument),
        pattern(step, board),
        step["eureka"]
            .as_str()
            .map_or(Ok(()), |chain| eureka::check(chain, &argument)),
    ];
    for verdict in verdicts {
        reader.judge(verdict, board, &step.to_string());
    }
    argument
}

pub(super) fn results(step: &Value, argument: &Argument) -> Verdict {
    let board = &argument.board;
    let [mut listed, mut said] = [
        marks(&step["eliminations"], board),
        argument.removed.clone(),
    ];
    listed.sort_unstable();
    said.sort_unstable();
    ensure!(listed == said);
    ensure!(marks(&step["placements"], board) == argument.placed);
    ensure!(Vec::from_iter(step.get("then").map(|then| mark(then, board))) == argument.uncovered);
    Ok(())
}

fn pattern(step: &Value, board: &Board) -> Verdict {
    for [cell, digit] in marks(&step["candidates"], board) {
        ensure!(board.has(cell, digit));
    }
    for closing in list(&step["closings"]) {
        let [from, digit] = mark(&closing["from"], board);
        let unit = board.unit(unit(&closing["unit"], board));
        ensure!(board.filled[from] == digit && unit.contains(&from));
        ensure!(within(&cells(&closing["cells"], board), &board.empty(unit)));
    }
    for link in list(&step["links"]) {
        let ends = [mark(&link["from"], board), mark(&link["to"], board)];
        let [from, to] = ends.map(|[cell, digit]| board.fact(digit, &[cell]));
        if link["strong"] == true {
            ensure!(is_strong_link(ends, board));
        } else {
            ensure!(board.is_weak_link(&from, &to));
        }
    }
    Ok(())
}

fn is_strong_link([[from, lost], [to, gained]]: [[usize; 2]; 2], board: &Board) -> bool {
    if from == to {
        return same(&board.candidates(from), &[lost, gained]);
    }
    // A link through an almost locked set does not name the set, so only the solution can tell.
    if lost != gained {
        let holds = |grid: &Vec<usize>| grid[from] == lost || grid[to] == gained;
        return board.sees(from, to) && board.solutions.iter().all(holds);
    }
    let is_pair = |unit| board.places_in(unit, lost) == distinct([from, to]);
    (0..board.units.len()).any(is_pair)
}

pub(super) fn cell(place: &Value, puzzle: &Puzzle) -> usize {
    puzzle
        .cell_at(number(&place["row"]), number(&place["col"]))
        .unwrap()
}

pub(super) fn cells(places: &Value, puzzle: &Puzzle) -> Vec<usize> {
    list(places)
        .iter()
        .map(|place| cell(place, puzzle))
        .collect()
}

pub(super) fn mark(mark: &Value, puzzle: &Puzzle) -> [usize; 2] {
    [cell(mark, puzzle), number(&mark["digit"])]
}

pub(super) fn marks(marks: &Value, puzzle: &Puzzle) -> Vec<[usize; 2]> {
    list(marks).iter().map(|one| mark(one, puzzle)).collect()
}

pub(super) fn unit(unit: &Value, puzzle: &Puzzle) -> usize {
    let kind = match unit["kind"].as_str().unwrap() {
        "row" => Kind::Row,
        "column" => Kind::Column,
        "diagonal" => Kind::Diagonal,
        _ if puzzle.record["regions"].is_string() => Kind::Region,
        _ => Kind::Box,
    };
    puzzle.numbered(kind, number(&unit["number"])).unwrap()
}
