//! A data frame that was written as one JSON object, column by column or with its rows in a list.

use super::value::{Field, Record, Shape, Value};

impl Record {
    /// Its rows, if it has the shape of a data frame. So has a grid beside its solution, and only
    /// the game can tell whether a row holds a whole puzzle.
    pub(crate) fn frame_rows(&self) -> Option<Vec<Self>> {
        if self.row.is_some() {
            return None;
        }
        let rows = self.listed_rows().or_else(|| self.transposed())?;
        let record = |fields: Vec<Field>| Self {
            line: fields.first().map_or(self.line, |first| first.value.line),
            fields,
            row: None,
        };
        (!rows.is_empty()).then(|| rows.into_iter().map(record).collect())
    }

    /// `{"columns": […], "index": […], "data": [[…], …]}`.
    fn listed_rows(&self) -> Option<Vec<Vec<Field>>> {
        let list = |key: &str| self.field(key)?.value.list();
        let names = list("columns")?;
        if self.fields.len() != 2 + usize::from(list("index").is_some()) {
            return None;
        }
        let row = |row: &Value| {
            let values = row.list().filter(|values| values.len() == names.len())?;
            let field =
                |(name, value): (&Value, &Value)| Some(Field::new(name.text()?, value.clone()));
            names.iter().zip(values).map(field).collect()
        };
        list("data")?.iter().map(row).collect()
    }

    /// Each field is a column of one length: a list, or an object whose keys number the rows.
    fn transposed(&self) -> Option<Vec<Vec<Field>>> {
        let columns = self.fields.iter().map(|field| field.value.column());
        let columns: Vec<Vec<&Value>> = columns.collect::<Option<_>>()?;
        let height = columns.first()?.len();
        if columns.len() < 2 || columns.iter().any(|column| column.len() != height) {
            return None;
        }
        let row = |at: usize| {
            let field = |(field, column): (&Field, &Vec<&Value>)| Field {
                name: field.name.clone(),
                value: column[at].clone(),
            };
            self.fields.iter().zip(&columns).map(field).collect()
        };
        Some((0..height).map(row).collect())
    }
}

impl Value {
    /// Its values, if it may be a data frame's column.
    pub(crate) fn column(&self) -> Option<Vec<&Self>> {
        let is_numbered = |field: &Field| field.name.key.parse::<u64>().is_ok();
        match &self.shape {
            Shape::List(values) => Some(values.iter().collect()),
            Shape::Object(fields) if fields.iter().all(is_numbered) => {
                Some(fields.iter().map(|field| &field.value).collect())
            }
            _ => None,
        }
    }
}
