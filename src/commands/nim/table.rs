use crate::{endings::TABLES, failure::Outcome, session::Session};
use hamle_coach::{Status, nim::TableReport};
use hamle_ops::{Operation, nim::Table};
use std::io::{self, Write};

pub(super) fn run(request: &Table, session: &Session) -> Outcome {
    let mut output = session.open_output_for(&TABLES)?;
    let table = request.run(&session.context())?;
    if session.json {
        output.json(&table)?;
    } else if session.writes("csv") || session.writes("tsv") {
        let separator = if session.writes("csv") { ',' } else { '\t' };
        output.write(|out| write_rows(&table, separator, out))?;
        // The rows have no place for the sentence that says where the table was cut.
        if table.status != Status::Done {
            session.warn(table.text.clone());
        }
    } else {
        output.line(&table.describe())?;
    }
    output.finish_with(table.status)
}

/// The header and the outcomes are the same in both languages, as in JSON.
fn write_rows(table: &TableReport, separator: char, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "stones{separator}outcome{separator}grundy")?;
    for (stones, &value) in table.grundy.iter().enumerate() {
        let outcome = if value == 0 { "lost" } else { "won" };
        writeln!(out, "{stones}{separator}{outcome}{separator}{value}")?;
    }
    Ok(())
}
