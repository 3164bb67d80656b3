use crate::shuffle;
use anyhow::{Context, Result, bail, ensure};
use hamle_coach::Language;
use hamle_coach::sudoku::{Depth, Voice};
use hamle_formats::sudoku::{Format, Options, Reader, Record, Writer};
use hamle_ops::Context as Request;
use hamle_ops::sudoku::HintReport;
use hamle_sudoku::{Logic, Position, Search};
use std::path::Path;
use std::time::Instant;

/// Times all that a hint needs: reading the position, the uniqueness proof, the way to a digit and
/// its words. Where no single is left, it also counts the steps of that way.
pub fn run(set: &Path) -> Result<()> {
    let mut milliseconds = Vec::new();
    let mut steps_when_stuck = Vec::new();
    for puzzle in shuffle::read_set(set)? {
        let mut logic = Logic::new(&Position::new(puzzle), Search::new());
        while let Some(step) = logic.hint() {
            let line = Writer::new(Format::Hodoku)
                .next(&logic.position())
                .context("not 9×9")?;
            let start = Instant::now();
            let Some(Ok(Record::Puzzle(record))) =
                Reader::new(line.as_bytes(), Options::default())?.next()
            else {
                bail!("unreadable: {line}")
            };
            let voice = Voice::new(Language::Turkish);
            let request = Request::unlimited(Language::Turkish);
            let hint = HintReport::new(&record.position(), None, Depth::Result, voice, &request);
            milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
            ensure!(hint.digit.is_some(), "no digit for {line}");
            if !step.technique.is_single() {
                steps_when_stuck.push(1.0 + hint.further.len() as f64);
            }
            logic.apply(&step);
        }
    }
    milliseconds.sort_by(f64::total_cmp);
    let last = milliseconds.len().checked_sub(1).context("no positions")?;
    let [median, most, slowest] = [50, 99, 100].map(|percent| milliseconds[last * percent / 100]);
    println!(
        "{} positions: median {median:.2} ms, 99% within {most:.2} ms, slowest {slowest:.1} ms",
        last + 1
    );
    println!(
        "{} without a single: {:.1} steps before the digit, on average",
        steps_when_stuck.len(),
        steps_when_stuck.iter().sum::<f64>() / steps_when_stuck.len() as f64
    );
    Ok(())
}
