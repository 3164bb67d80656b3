use crate::spelling::Spelling;
use hamle_sheet::{Layout, Order, Paper, System};
use schemars::{Schema, SchemaGenerator, json_schema};

#[derive(Clone, Copy, Debug)]
pub(super) struct PerPage(pub(super) usize);

impl Spelling for PerPage {
    const EXPECTED: &str = "expect-per-page";

    fn parse(text: &str) -> Option<Self> {
        text.parse()
            .ok()
            .filter(|count| Order::PER_PAGE.contains(count))
            .map(Self)
    }

    fn schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer" })
    }
}

impl Spelling for Paper {
    const EXPECTED: &str = "expect-paper";

    fn ids() -> Vec<&'static str> {
        vec!["a4", "letter", "a5", "6x9"]
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "a4" => Some(Self::A4),
            "letter" => Some(Self::Letter),
            "a5" => Some(Self::A5),
            "6x9" | "6×9" => Some(Self::SixByNine),
            _ => None,
        }
    }
}

impl Spelling for Layout {
    fn ids() -> Vec<&'static str> {
        vec!["worksheet", "contest", "book", "tournament"]
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "worksheet" => Some(Self::Worksheet),
            "contest" | "yarışma" | "yarisma" => Some(Self::Contest),
            "book" | "kitap" => Some(Self::Book),
            "tournament" | "turnuva" => Some(Self::Tournament),
            _ => None,
        }
    }
}

impl Spelling for System {
    fn ids() -> Vec<&'static str> {
        vec!["groups", "knock-out"]
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "groups" | "grup" => Some(Self::Groups),
            "knock-out" | "knockout" | "eleme" => Some(Self::KnockOut),
            _ => None,
        }
    }
}
