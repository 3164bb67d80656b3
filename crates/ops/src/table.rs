//! The table of operations. Routes, the OpenAPI document and the pages' types follow from it.

use crate::allowance::Allowance;
use crate::answer::Answer;
use crate::common::Common;
use crate::context::{Context, Limits};
use crate::error::{Code, Error};
use crate::fields::{Fields, excerpt, names, read_fields};
use crate::operation::Operation;
use crate::spelling::{given, remove_expectations};
use crate::{course, lambada, nim, sudoku};
use hamle_coach::{Language, say};
use schemars::{JsonSchema, Schema, SchemaGenerator};

/// The operations of Sudoku.
pub static SUDOKU: &[Entry] = &[
    Entry::of::<sudoku::Solve>("sudoku/solve"),
    Entry::of::<sudoku::Count>("sudoku/count"),
    Entry::of::<sudoku::Rate>("sudoku/rate"),
    Entry::of::<sudoku::Check>("sudoku/check"),
    Entry::of::<sudoku::Hint>("sudoku/hint"),
    Entry::of::<sudoku::Explain>("sudoku/explain"),
    Entry::of::<sudoku::Steps>("sudoku/steps"),
    Entry::of::<sudoku::Techniques>("sudoku/techniques"),
    Entry::of::<sudoku::Practice>("sudoku/practice"),
    Entry::of::<sudoku::Generate>("sudoku/generate"),
    Entry::of::<sudoku::Convert>("sudoku/convert"),
    Entry::of::<sudoku::Canonical>("sudoku/canonical"),
    Entry::of::<sudoku::Shuffle>("sudoku/shuffle"),
    Entry::of::<sudoku::Read>("sudoku/read"),
];

/// The operation that needs the decoders of pictures.
#[cfg(feature = "pictures")]
pub static SCAN: &[Entry] = &[Entry::of::<sudoku::Scan>("sudoku/scan")];

/// The operations of Lambada.
pub static LAMBADA: &[Entry] = &[
    Entry::of::<lambada::Solve>("lambada/solve"),
    Entry::of::<lambada::Explain>("lambada/explain"),
    Entry::of::<lambada::Hint>("lambada/hint"),
    Entry::of::<lambada::Judge>("lambada/judge"),
    Entry::of::<lambada::Generate>("lambada/generate"),
    Entry::of::<lambada::Read>("lambada/read"),
    Entry::of::<lambada::Lessons>("lambada/lessons"),
    Entry::of::<lambada::Practice>("lambada/practice"),
];

/// The operations of Nim.
pub static NIM: &[Entry] = &[
    Entry::of::<nim::Analyze>("nim/analyze"),
    Entry::of::<nim::Table>("nim/table"),
    Entry::of::<nim::Review>("nim/review"),
    Entry::of::<nim::Start>("nim/start"),
    Entry::of::<nim::Play>("nim/play"),
    Entry::of::<nim::Hint>("nim/hint"),
    Entry::of::<nim::Judge>("nim/judge"),
    Entry::of::<nim::Lessons>("nim/lessons"),
    Entry::of::<nim::Practice>("nim/practice"),
];

/// The operations of the course.
pub static COURSE: &[Entry] = &[Entry::of::<course::Units>("course/units")];

/// The operations that need the PDF writer.
#[cfg(feature = "sheet")]
pub static SHEET: &[Entry] = &[
    Entry::of::<crate::sheet::Sudoku>("sheet/sudoku"),
    Entry::of::<crate::sheet::Lambada>("sheet/lambada"),
    Entry::of::<crate::sheet::Nim>("sheet/nim"),
    Entry::of::<crate::sheet::Course>("sheet/course"),
    Entry::of::<crate::sheet::ReadClassList>("sheet/pupils"),
    Entry::of::<crate::sheet::Draw>("sudoku/draw"),
];

/// Every operation.
pub fn operations() -> impl Iterator<Item = &'static Entry> {
    let games = [
        SUDOKU,
        #[cfg(feature = "pictures")]
        SCAN,
        LAMBADA,
        NIM,
        COURSE,
        #[cfg(feature = "sheet")]
        SHEET,
    ];
    games.into_iter().flatten()
}

/// An [`Operation`] for doors that speak JSON.
#[derive(Debug)]
pub struct Entry {
    name: &'static str,
    is_long: bool,
    files: &'static [&'static str],
    request_schema: fn(&mut SchemaGenerator) -> Schema,
    /// Left out of WebAssembly, where every byte is waited for.
    #[cfg(not(target_family = "wasm"))]
    report_schema: fn(&mut SchemaGenerator) -> Schema,
    answer: fn(&Fields, &Context<'_>) -> Result<Answer, Error>,
}

impl Entry {
    /// Flags of the command line that a JSON door sets for itself.
    const IGNORED: [&str; 3] = ["json", "threads", "time_limit"];

    const fn of<T: Operation>(name: &'static str) -> Self {
        Self {
            name,
            is_long: T::IS_LONG,
            files: T::FILES,
            request_schema: T::json_schema,
            #[cfg(not(target_family = "wasm"))]
            report_schema: SchemaGenerator::subschema_for::<T::Report>,
            answer: |fields, context| read_fields::<T>(fields, context.language)?.answer(context),
        }
    }

    /// Such as `sudoku/solve`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// See [`Operation::IS_LONG`].
    pub fn is_long(&self) -> bool {
        self.is_long
    }

    /// See [`Operation::FILES`].
    pub fn files(&self) -> &'static [&'static str] {
        self.files
    }

    /// The schema of the request without the [`Common`] fields, with its summary and an example.
    pub fn request_schema(&self, generator: &mut SchemaGenerator) -> Schema {
        remove_expectations((self.request_schema)(generator))
    }

    /// The schema of the report.
    #[cfg(not(target_family = "wasm"))]
    pub fn report_schema(&self, generator: &mut SchemaGenerator) -> Schema {
        (self.report_schema)(generator)
    }

    fn fields(&self) -> Vec<String> {
        let generator = &mut SchemaGenerator::default();
        let mut all = names(&(self.request_schema)(generator));
        all.extend(names(&Common::json_schema(generator)));
        all.sort_unstable();
        all
    }

    /// Settles the language and the seed of a request, which is quick. `usual` is the language
    /// unless the fields name one.
    pub fn call(&'static self, fields: Fields, usual: Language) -> Result<Call, Error> {
        let common: Common = read_fields(&fields, usual)?;
        Ok(Call {
            entry: self,
            fields,
            language: given(&common.lang).unwrap_or(usual),
            seed: common.seed_or_random(),
        })
    }

    /// A misspelt field would otherwise get the answer to another question.
    fn refuse_others(&self, fields: &Fields, context: &Context<'_>) -> Result<(), Error> {
        let known = self.fields();
        let is_known = |name: &String| known.contains(name) || Self::IGNORED.contains(&&**name);
        let Some(other) = fields.keys().find(|name| !is_known(name)) else {
            return Ok(());
        };
        let other = excerpt(other);
        let known = known.join(", ");
        let text = say!(
            context.words(),
            "unknown-field",
            field = context.name(&other),
            known = known
        );
        Err(context.error(Code::UnknownField, text).in_field(&other))
    }
}

/// A request that gives the same answer each time it is run, unless its allowance runs out.
#[derive(Debug)]
pub struct Call {
    entry: &'static Entry,
    fields: Fields,
    language: Language,
    seed: u64,
}

impl Call {
    /// The language of its words.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Reads the request and does the work.
    pub fn run(&self, allowance: &Allowance, limits: Limits) -> Result<Answer, Error> {
        let context = Context::new(self.language, allowance, self.seed).with_limits(limits);
        self.entry.refuse_others(&self.fields, &context)?;
        (self.entry.answer)(&self.fields, &context)
    }
}
