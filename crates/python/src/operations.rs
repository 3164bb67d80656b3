//! The table of operations, as JSON in and JSON or a file out.

use crate::workers::{self, Stop};
use hamle_coach::Language;
use hamle_coach::lambada::svg_picture;
use hamle_lambada::{Board, Cell, Size};
use hamle_ops::{Allowance, Answer, Common, Error, Fields, Limits, operations};
use pyo3::exceptions::{PyKeyError, PyValueError};
use pyo3::prelude::*;
use schemars::generate::SchemaSettings;
use serde_json::{Map, json};
use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pyo3::create_exception!(
    _hamle,
    Refusal,
    PyValueError,
    "The words, the code, the field and the line."
);

fn refusal(error: &Error) -> PyErr {
    let lines = [Some(&*error.to_string()), error.background()];
    let words: Vec<&str> = lines.into_iter().flatten().collect();
    let field = error.field().map(str::to_owned);
    Refusal::new_err((
        words.join("\n"),
        <&str>::from(error.code()),
        field,
        error.notice().line(),
    ))
}

/// The schema of every request and report.
#[pyfunction]
pub(crate) fn schemas() -> String {
    let requests = &mut SchemaSettings::default()
        .with(|settings| settings.inline_subschemas = true)
        .into_generator();
    let reports = &mut SchemaSettings::default().for_serialize().into_generator();
    let mut described = Map::new();
    for entry in operations() {
        let schemas = json!({
            "request": entry.request_schema(requests),
            "report": entry.report_schema(reports),
            "files": entry.files(),
        });
        described.insert(entry.name().to_owned(), schemas);
    }
    let common = Common::schema(requests);
    json!({ "operations": described, "common": common, "definitions": reports.definitions() })
        .to_string()
}

/// Gives the media type, the content, and the warnings that a file has no room for.
#[pyfunction]
pub(crate) fn call(
    python: Python<'_>,
    name: &str,
    fields: &str,
    threads: Option<NonZeroUsize>,
    time_limit: Option<f64>,
) -> PyResult<(&'static str, Vec<u8>, Vec<String>)> {
    let entry = operations().find(|entry| entry.name() == name);
    let entry = entry.ok_or_else(|| PyKeyError::new_err(name.to_owned()))?;
    let fields: Fields =
        serde_json::from_str(fields).map_err(|error| PyValueError::new_err(error.to_string()))?;
    let call = entry
        .call(fields, Language::English)
        .map_err(|error| refusal(&error))?;
    let mut outcome = None;
    let run = |outcome: &mut Option<_>, stop: &Stop| {
        let stop = stop.clone();
        let allowance = Allowance::default()
            .with_stop(move || stop.load(Relaxed))
            .with_threads(workers::thread_count(threads));
        let allowance =
            match time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
                Some(time) => allowance.with_time(time),
                None => allowance,
            };
        *outcome = Some(call.run(&allowance, Limits::Wide));
    };
    workers::share(python, [&mut outcome].into_iter(), None, run)?;
    let Answer {
        media_type,
        bytes,
        warnings,
        ..
    } = outcome
        .expect("the job was not stopped")
        .map_err(|error| refusal(&error))?;
    Ok((media_type, bytes, warnings))
}

/// A Lambada board as SVG, with rings on the `marked` lamps.
#[pyfunction]
pub(crate) fn draw_lamps(
    width: usize,
    height: usize,
    lit: Vec<[usize; 2]>,
    marked: Vec<[usize; 2]>,
) -> Option<String> {
    let size = Size::new(width, height).ok()?;
    let board = |lamps: Vec<[usize; 2]>| {
        let mut board = Board::empty(size);
        for [x, y] in lamps {
            board.insert(Cell { x, y }).ok()?;
        }
        Some(board)
    };
    Some(svg_picture(&board(lit)?, Some(&board(marked)?), "Lambada"))
}
