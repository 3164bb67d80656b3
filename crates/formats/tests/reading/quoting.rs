//! Escapes in JSON strings, and quotes in CSV fields.

use super::*;

#[test]
fn a_solution_is_known_by_its_escaped_key() {
    // As Python's `json.dumps` writes "çözüm".
    let text = format!(r#"[{{"\u00e7\u00f6z\u00fcm": "{FIRST_SOLVED}", "bulmaca": "{FIRST}"}}]"#);
    assert_eq!(read(text), [FIRST]);
}

#[test]
fn cells_and_line_ends_may_be_escaped() {
    let dots = FIRST.replace('.', r"\u00b7");
    let lines = rows(FIRST, ".", "").join(r"\u000d\u000a");
    for puzzle in [dots, lines] {
        assert_eq!(read(format!(r#"{{"puzzle": "{puzzle}"}}"#)), [FIRST]);
    }
}

#[test]
fn a_variant_is_known_by_its_escaped_name() {
    let plain = format!(r#"{{"variant": "killer", "puzzle": "{FIRST}"}}"#);
    assert_ne!(read(&plain), [FIRST]);
    assert_eq!(read(plain.replace('k', r"\u006b")), read(&plain));
}

#[test]
fn strings_that_are_not_json_are_still_read() {
    let lines = rows(FIRST, r"\u00b7", "").join(r"\n");
    for title in [
        r"Ali\'s",
        r#"a "b""#,
        r"C:\users\files\\",
        r"\ud83d",
        r"\ud83d\ude00\ş",
        "a\tb",
    ] {
        let text = format!(r"['Title {title}\n{lines}']");
        assert_eq!(read(&text), [FIRST], "{text}");
    }
}

#[test]
fn a_problem_points_at_its_field_after_any_quotes() {
    let short = &FIRST_SOLVED[..8];
    let names = [
        r#"5" card"#,
        r#""Ayşe, ""the best"", of all the pupils in the school""#,
        r#" "after a space, too""#,
        r#"="a formula, even""#,
    ];
    for name in names {
        let text = format!("name,puzzle,solution\n{name},\"{short}\",{FIRST_SOLVED}\n");
        let records = records_with(&text, &Options::default());
        let [Record::Invalid(problem)] = &records[..] else {
            panic!("{records:?}");
        };
        let excerpt = problem.excerpt.as_ref().unwrap();
        assert_eq!(&excerpt.text[excerpt.span.clone()], short);
    }
}
