use super::{Call, Command, json, lambada, nim, sudoku};
use crate::problem::{Problem, Reply};
use axum::http::header;
use axum::response::IntoResponse;
use hamle_sheet::{Booklet, LambadaOrder, NimOrder, Order, Paper, Refusal, SudokuOrder};

const MOST_PUPILS: u64 = 60;
const MOST_EACH: u64 = 12;

pub(super) fn command(name: &str) -> Option<Command> {
    Some(match name {
        "sudoku" => |call| {
            let mut wanted = SudokuOrder::default();
            (wanted.wish, wanted.lesson) = (sudoku::wish(call)?, call.fields.flag("lesson")?);
            print(call, |order| order.sudoku(&wanted, call.allowance))
        },
        "lambada" => |call| {
            let mut wanted = LambadaOrder::default();
            (wanted.size, wanted.target, wanted.wish) = (
                lambada::size(call)?,
                lambada::target(call)?,
                lambada::wish(call)?,
            );
            let lamps = wanted.size.map_or(25, |size| size.cell_count() as u64)
                * call.fields.count("pupils", MOST_PUPILS)?.unwrap_or(1);
            Problem::at_most(
                "lamps",
                lamps
                    * call
                        .fields
                        .count("count", MOST_EACH)?
                        .or(call.fields.count("per_page", 6)?)
                        .unwrap_or(1),
                60_000,
            )?;
            print(call, |order| order.lambada(&wanted, call.allowance))
        },
        "nim" => |call| {
            let mut wanted = NimOrder::default();
            (wanted.mode, wanted.ending) = (nim::mode(call)?, nim::ending(call)?);
            wanted.rules = call
                .fields
                .count("limit", 30)?
                .and_then(|limit| hamle_nim::Rules::up_to(limit).ok());
            print(call, |order| order.nim(&wanted, call.allowance))
        },
        _ => return None,
    })
}

fn print(call: &Call<'_>, make: impl FnOnce(&Order) -> Result<Booklet, Refusal>) -> Reply {
    let (fields, mut order) = (call.fields, Order::new(sudoku::voice(call)?, call.seed));
    let count =
        |name, most| Ok::<_, Box<Problem>>(fields.count(name, most)?.map(|count| count as usize));
    (order.pupils, order.count, order.per_page) = (
        count("pupils", MOST_PUPILS)?,
        count("count", MOST_EACH)?,
        count("per_page", 6)?,
    );
    let paper = fields.named("paper", |name| {
        [("a4", Paper::A4), ("letter", Paper::Letter)]
            .into_iter()
            .find(|own| own.0 == name)
    })?;
    (order.title, order.paper) = (fields.get("title")?, paper.map_or(Paper::A4, |own| own.1));
    let choice = |field, all: &[&'static str]| {
        Ok::<_, Box<Problem>>(
            fields
                .named(field, |name| all.iter().copied().find(|&own| own == name))?
                .unwrap_or(all[0]),
        )
    };
    let (format, part) = (
        choice("format", &["pdf", "svg", "preview"])?,
        choice("part", &["all", "sheets", "key"])?,
    );
    let Booklet {
        sheets,
        key,
        warnings,
        ..
    } = make(&order).map_err(|refusal| Problem::worded("impossible", refusal.text))?;
    if format == "preview" {
        let [sheet, key] = [sheets, key].map(|pages| Booklet::svg(&pages[..1]));
        return json(serde_json::json!({ "sheet": sheet, "key": key, "warnings": warnings }));
    }
    let pages = match part {
        "sheets" => sheets,
        "key" => key,
        _ => [sheets, key].concat(),
    };
    Ok(match format {
        "svg" => (
            [(header::CONTENT_TYPE, "image/svg+xml")],
            Booklet::svg(&pages),
        )
            .into_response(),
        _ => {
            let pdf = Booklet::pdf(&pages, &order)
                .map_err(|error| Problem::worded("impossible", error.to_string()))?;
            ([(header::CONTENT_TYPE, "application/pdf")], pdf).into_response()
        }
    })
}
