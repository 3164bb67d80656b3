//! The sheets that list the pupils and the teams, the best first.

use super::columns::{Columns, HEAD_ROW, cell};
use super::entry::rank_formula;
use super::{MarkBook, styles};
use hamle_coach::say;
use rust_xlsxwriter::utility::cell_range_absolute;
use rust_xlsxwriter::{ColNum, RowNum, Worksheet, XlsxError};

/// The row of the head on these sheets.
const TOP: RowNum = 2;

/// A column of a ranking.
struct Listed {
    heading: &'static str,
    /// The cells from which it takes its values.
    source: String,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Number,
    Name,
    Time,
}

impl Listed {
    fn new(heading: &'static str, source: String, kind: Kind) -> Self {
        Self {
            heading,
            source,
            kind,
        }
    }
}

impl MarkBook<'_> {
    pub(super) fn ranking_sheet(&self, columns: &Columns) -> Result<Worksheet, XlsxError> {
        let mut sheet = self.new_sheet(&say!(self.words, "ranking-sheet"))?;
        let all = |column| columns.afar(&columns.all(column));
        let mut listed = vec![
            Listed::new("rank", all(columns.rank), Kind::Number),
            Listed::new("sheet-number", all(columns.number), Kind::Number),
            Listed::new("pupil", all(columns.name), Kind::Name),
        ];
        listed.extend(
            columns
                .team
                .map(|column| Listed::new("team", all(column), Kind::Name)),
        );
        listed.push(Listed::new("total", all(columns.total), Kind::Number));
        listed.extend(
            columns
                .time
                .map(|column| Listed::new("time", all(column), Kind::Time)),
        );
        self.write_ranking(&mut sheet, &listed, &all(columns.line), columns.pupils)?;
        Ok(sheet)
    }

    /// A teacher may type the teams in, so formulas find them. Hidden columns have a row for each pupil,
    /// and the row of a team's first member has the team's results.
    pub(super) fn team_sheet(&self, columns: &Columns) -> Result<Worksheet, XlsxError> {
        const HIDDEN: [ColNum; 8] = [5, 6, 7, 8, 9, 10, 11, 12];
        let [team, present, members, total, time, rank, line, order] = HIDDEN;
        let mut sheet = self.new_sheet(&say!(self.words, "teams-sheet"))?;
        sheet.write_string(1, 0, say!(self.words, "teams-help"))?;
        let [
            teams,
            presences,
            counts,
            totals,
            times,
            ranks,
            lines,
            orders,
        ] = HIDDEN.map(|column| columns.all(column));
        let [pupils_totals, pupils_times] =
            [columns.total, columns.tie_time].map(|column| columns.afar(&columns.all(column)));
        for row in columns.rows() {
            let own = |column| cell(row, column);
            let entered = |column| columns.afar(&cell(row, column));
            let [name, own_rank] = [team, rank].map(own);
            let above = cell_range_absolute(HEAD_ROW, team, row - 1, team);
            let is_member = format!("({teams}={name})*{presences}");
            let if_first = |formula: String| format!("IF({}=\"\",\"\",{formula})", own(members));
            let formulas = [
                (
                    team,
                    format!("TRIM({})", entered(columns.team.unwrap_or_default())),
                ),
                (
                    present,
                    format!("IF(ISNUMBER({}),1,0)", entered(columns.total)),
                ),
                (
                    members,
                    format!(
                        "IF(OR({name}=\"\",SUMPRODUCT({is_member})=0,SUMPRODUCT(--({above}={name}))>0),\"\",SUMPRODUCT({is_member}))"
                    ),
                ),
                (
                    total,
                    if_first(format!("ROUND(SUMPRODUCT({is_member},{pupils_totals}),2)")),
                ),
                (
                    time,
                    if_first(format!("ROUND(SUMPRODUCT({is_member},{pupils_times}),7)")),
                ),
                (
                    rank,
                    if_first(rank_formula([&own(total), &totals], [&own(time), &times])),
                ),
                (
                    line,
                    if_first(format!(
                        "{own_rank}+SUMPRODUCT(({ranks}={own_rank})*({orders}<{row}))"
                    )),
                ),
            ];
            for (column, formula) in formulas {
                sheet.write_formula(row, column, formula.as_str())?;
            }
            sheet.write(row, order, row)?;
        }
        for column in HIDDEN {
            sheet.set_column_hidden(column)?;
        }
        let listed = [
            Listed::new("rank", ranks, Kind::Number),
            Listed::new("team", teams, Kind::Name),
            Listed::new("total", totals, Kind::Number),
            Listed::new("members", counts, Kind::Number),
        ];
        self.write_ranking(&mut sheet, &listed, &lines, columns.pupils)?;
        Ok(sheet)
    }

    /// `lines` are the cells that say on which line each entry goes.
    fn write_ranking(
        &self,
        sheet: &mut Worksheet,
        listed: &[Listed],
        lines: &str,
        count: RowNum,
    ) -> Result<(), XlsxError> {
        for (
            Listed {
                heading,
                source,
                kind,
            },
            column,
        ) in listed.iter().zip(0..)
        {
            sheet.write_string_with_format(
                TOP,
                column,
                say!(self.words, heading),
                &styles::head(),
            )?;
            // An empty cell would show as 0 unless it is made a text.
            let (width, format, as_text) = match kind {
                Kind::Number => (10, styles::number(), ""),
                Kind::Name => (self.name_width(), styles::plain(), "&\"\""),
                // A time of day is a fraction of a day.
                Kind::Time => (
                    11,
                    styles::number().set_num_format("[=0]\"\";[<1]h:mm:ss;General"),
                    "",
                ),
            };
            sheet.set_column_width(column, width as f64)?;
            for line in 1..=count {
                let formula =
                    format!("IFERROR(INDEX({source},MATCH({line},{lines},0)){as_text},\"\")");
                sheet.write_formula_with_format(TOP + line, column, formula.as_str(), &format)?;
            }
        }
        Ok(())
    }
}
