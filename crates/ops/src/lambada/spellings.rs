use crate::spelling::{Spelling, spelled_by_name};
use hamle_formats::lambada::InputFormat;
use hamle_lambada::{Size, Target};

impl Spelling for Size {
    const EXPECTED: &str = "expect-board-size";

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Spelling for Target {
    const EXPECTED: &str = "expect-target";

    fn ids() -> Vec<&'static str> {
        vec!["on", "off"]
    }

    fn parse(text: &str) -> Option<Self> {
        match &*text.to_lowercase() {
            "on" | "1" | "yanık" | "yanik" => Some(Self::On),
            "off" | "0" | "sönük" | "sonuk" => Some(Self::Off),
            _ => None,
        }
    }
}

spelled_by_name!(InputFormat);
