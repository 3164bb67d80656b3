//! The same records in every format that has named fields.

use super::material::Addition;
use crate::workbooks::workbook;
use serde_json::Value;

type Fields = [Addition];

/// Each with the name of its format.
pub(super) type Files = Vec<(&'static str, Vec<u8>)>;

/// Two records of these fields, in each format.
pub(super) fn files(fields: &Fields) -> Files {
    let object = object(fields, ",", ":");
    let spread = self::object(fields, ",\n  ", ": ");
    let python = spread
        .replace('"', "'")
        .replace("true", "True")
        .replace("false", "False")
        .replace("null", "None");
    let quoted = |text: String| {
        if text.contains([',', '"']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text
        }
    };
    let tsv = table(fields, "\t", |text| text);
    let markdown = table(fields, " | ", |text| text);
    let mut markdown = Vec::from_iter(markdown.lines().map(|row| format!("| {row} |\n")));
    markdown.insert(1, "|---".repeat(fields.len()) + "|\n");
    let texts = [
        ("JSON Lines", format!("{object}\n{object}\n")),
        ("a list", format!("[{object},{object}]")),
        ("spread JSON", format!("[\n {spread},\n {spread}\n]\n")),
        (
            "wrapped JSON",
            format!("{{\"data\": [{spread}, {spread}]}}"),
        ),
        ("Python", format!("records = [{python},\n {python}]\n")),
        ("CSV", table(fields, ",", quoted)),
        ("semicolons", table(fields, ";", quoted)),
        ("Markdown", markdown.concat()),
        ("TSV", tsv.clone()),
    ];
    let texts = texts.map(|(format, text)| (format, text.into_bytes()));
    Vec::from_iter(texts.into_iter().chain([("xlsx", workbook(&[&tsv], 0))]))
}

fn object(fields: &Fields, comma: &str, colon: &str) -> String {
    let entry = |field: &Addition| format!("{}{colon}{}", Value::from(&*field.name), field.value);
    format!(
        "{{{}}}",
        Vec::from_iter(fields.iter().map(entry)).join(comma)
    )
}

fn table(fields: &Fields, separator: &str, escape: impl Fn(String) -> String) -> String {
    let names = Vec::from_iter(fields.iter().map(|field| field.name.as_str())).join(separator);
    let row = Vec::from_iter(fields.iter().map(|field| escape(field.text()))).join(separator);
    format!("{names}\n{row}\n{row}\n")
}

pub(super) fn xml(fields: &Fields) -> String {
    let attribute = |field: &Addition| format!(" {}='{}'", field.name, field.text());
    let game = format!("<game{}/>", String::from_iter(fields.iter().map(attribute)));
    format!("<opensudoku>\n{game}\n{game}\n</opensudoku>\n")
}

pub(super) fn links(fields: &Fields) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    for field in fields {
        query.append_pair(&field.name, &field.text());
    }
    format!("https://example.org/play?{}\n", query.finish()).repeat(2)
}
