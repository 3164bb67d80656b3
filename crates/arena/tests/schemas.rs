//! The schemas of what the arena answers.

use hamle_arena::{History, Profile, Standing};
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

fn schemas() -> Map<String, Value> {
    let mut generator = SchemaSettings::default().for_serialize().into_generator();
    generator.subschema_for::<History>();
    generator.subschema_for::<Profile>();
    generator.subschema_for::<Standing>();
    generator.take_definitions(true)
}

fn choices(schema: &Value) -> Value {
    let variants = schema["oneOf"].as_array().unwrap();
    variants
        .iter()
        .map(|variant| variant["const"].clone())
        .collect()
}

/// `Take`, `Status` and `Mode` would clash with other crates' schemas in one document.
#[test]
fn only_the_arena_s_own_types_are_named() {
    let schemas = schemas();
    let names: Vec<&String> = schemas.keys().collect();
    assert_eq!(
        names,
        [
            "History",
            "Profile",
            "RatingChange",
            "RatingPoint",
            "Snapshot",
            "Standing"
        ]
    );
}

#[test]
fn a_snapshot_needs_no_play_and_lists_its_choices() {
    let snapshot = &schemas()["Snapshot"];
    assert_eq!(
        snapshot["required"],
        json!([
            "id",
            "status",
            "version",
            "rated",
            "created_at",
            "players",
            "ready",
            "expires_ms",
            "finish"
        ]),
        "{snapshot:#}"
    );
    let fields = &snapshot["properties"];
    assert_eq!(
        choices(&fields["status"]),
        json!(["waiting", "playing", "finished", "aborted"])
    );
    assert_eq!(
        choices(&fields["finish"]["anyOf"][0]),
        json!(["last-stone", "time", "resignation", "absence", "outage"])
    );
    assert_eq!(
        fields["mode"]["enum"],
        json!(["21", "count", "limit", "heaps"])
    );
    assert_eq!(
        fields["moves"]["items"]["required"],
        json!(["heap", "take"])
    );
}
