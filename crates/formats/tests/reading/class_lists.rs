//! Class lists as schools have them. The names are made up.

use crate::workbooks::workbook;
use crate::*;
use hamle_formats::class_list::read;
use hamle_formats::{Cause, ReadError};
use proptest::prelude::*;

const NAMES: [&str; 4] = [
    "Ayşe Nur Yılmaz",
    "Çağrı Işık",
    "İlker Okulcu",
    "Gül Öztürk",
];

fn names_in(file: impl AsRef<[u8]>) -> Vec<String> {
    let list = read(file.as_ref()).unwrap();
    list.pupils.into_iter().map(|pupil| pupil.name).collect()
}

fn cause_of(file: impl AsRef<[u8]>) -> Cause {
    match read(file.as_ref()) {
        Err(ReadError::Invalid(problem)) => problem.cause,
        other => panic!("{other:?}"),
    }
}

/// In `row`, `#` is a pupil's number, `@` the whole name, `<` the given names and `>` the surname.
fn list(above: &str, row: &str, below: &str) -> String {
    let line = |(number, name): (usize, &str)| {
        let (given, surname) = name.rsplit_once(' ').unwrap();
        let row = row.replace('#', &number.to_string()).replace('<', given);
        row.replace('>', surname).replace('@', name) + "\n"
    };
    format!(
        "{above}{}{below}",
        String::from_iter((1..).zip(NAMES).map(line))
    )
}

const TABLES: [(&str, &str); 15] = [
    (
        "Zaman damgası\tAdınız Soyadınız\tSınıfınız\n",
        "2026/10/01\t@\t5-B",
    ),
    ("No\tAdı\t\tSoyadı\t\tCinsiyeti\n", "#\t\t<\t\t>\tKız"),
    ("", "@"),
    ("", "#\t@"),
    ("", "<\t>"),
    ("", "#\t10#\t<\t>\tKız\t5-B"),
    ("Adı Soyadı\n", "@"),
    (
        "SIRA\tÖĞRENCİ NO\tADI\tSOYADI\tCİNSİYETİ\n",
        "#\t24#\t<\t>\tErkek",
    ),
    (
        "No\tÖğrencinin adı ve soyadı\tVeli adı\tAnne adı\n",
        "#\t@\tBir Veli\tBir Anne",
    ),
    ("Last name\tFirst name\tStudent ID\n", ">\t<\tS-#"),
    (
        "Student\tName\tSurname\tParent name\n",
        "90#\t<\t>\tSome Parent",
    ),
    ("#\tPupil\tYear\n", "#\t@\t5"),
    ("Ad\tSoyad\tAd Soyad\n", "<\t>\t@"),
    ("\t\tİsim\n", "\t\t@"),
    ("\tNo\tAdı\t\tSoyadı\n", "\t#.\t<\t\t>"),
];
const TITLES: [&str; 9] = [
    "",
    "5-B\n",
    "5/B Sınıf Listesi\n\n",
    "Class 5B\n",
    "İsimler\n",
    "Pupils\n",
    "Cumhuriyet Ortaokulu\n2026-2027 Eğitim Öğretim Yılı\n\n",
    "Zekâ Oyunları Kulübü\n",
    "5. Sınıf Öğrencileri\n",
];

#[test]
fn every_table_gives_the_same_names_under_any_title_and_separator() {
    for (header, row) in TABLES {
        for title in TITLES {
            let text = list(&format!("{title}{header}"), row, "");
            for separator in ["\t", ";", ",", ", ", " | "] {
                let text = text.replace('\t', separator);
                assert_eq!(names_in(&text), NAMES, "{text}");
                assert_eq!(names_in(text.replace('\n', "\r\n\r\n")), NAMES, "{text}");
            }
            assert_eq!(names_in(workbook(&[&text], 2)), NAMES, "{text}");
        }
    }
}

#[test]
fn typed_lists_lose_their_numbers_and_bullets() {
    for row in [
        "#. @",
        "#) @",
        "#-@",
        "# @",
        "# 24# @ Kız",
        "- @",
        "• @",
        "  @  ",
        "\"@\"",
        "\"#\",\"@\"",
    ] {
        for title in TITLES {
            assert_eq!(names_in(list(title, row, "")), NAMES, "{title}{row}");
        }
    }
    assert_eq!(names_in(list("Salı günü gelenler\n", "#. @", "")), NAMES);
    assert_eq!(names_in(NAMES.join(", ")), NAMES);
}

#[test]
fn any_usual_encoding_keeps_the_letters() {
    let text = list("No;Adı;Soyadı\n", "#;<;>", "");
    let wide = |bytes: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
        format!("{mark}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let files = [
        format!("\u{feff}sep=;\n{text}").into_bytes(),
        text.replace('ş', "s\u{327}")
            .replace('İ', "I\u{307}")
            .into_bytes(),
        encoding_rs::WINDOWS_1254.encode(&text).0.into_owned(),
        wide(u16::to_le_bytes, "\u{feff}"),
        wide(u16::to_be_bytes, "\u{feff}"),
        wide(u16::to_le_bytes, ""),
    ];
    files
        .iter()
        .for_each(|file| assert_eq!(names_in(file), NAMES));
    for name in NAMES.into_iter().chain(["IŞIL", "Oğuz", "Işıl"]) {
        assert_eq!(names_in(encoding_rs::WINDOWS_1254.encode(name).0), [name]);
    }
}

#[test]
fn a_total_is_left_out_with_a_warning_and_a_late_pupil_is_kept() {
    let text = list(
        "No;Ad Soyad\n",
        "#;@",
        ";Yeni Gelen\n;Toplam öğrenci sayısı: 5\nMüdür;\n",
    );
    let read = read(text.as_bytes()).unwrap();
    assert_eq!(read.pupils.last().unwrap().name, "Yeni Gelen");
    assert_eq!(read.pupils.len(), 5);
    assert_eq!(
        Vec::from_iter(read.warnings.iter().map(|warning| warning.line)),
        [6, 7]
    );
    assert_eq!(names_in(list("", "@", "Total: 4\n")), NAMES);
}

#[test]
fn a_first_pupil_is_never_lost_in_silence() {
    assert_eq!(names_in(list(";Yeni;Gelen\n", "#;<;>", "")).len(), 5);
    for text in [
        list("Yeni Gelen\n", "#. @", ""),
        list("Can Okulcu\n", "@", ""),
    ] {
        let warnings = read(text.as_bytes()).unwrap().warnings;
        assert!(
            warnings.first().is_some_and(|first| first.line == 1),
            "{text}"
        );
    }
}

#[test]
fn a_line_that_may_be_misjudged_gets_a_warning() {
    for (text, count, lines) in [
        (list("Ada Su (sınıf başkanı)\n", "@", ""), 5, &[][..]),
        (list("Ada Su\nCan Su\nAdı Soyadı\n", "@", ""), 4, &[1, 2]),
        (list("Kızlar\n", "@", "Erkekler\nCan Su\n"), 5, &[6]),
        (list("", "@", "Matematik Öğretmeni\n"), 5, &[5]),
    ] {
        let read = read(text.replace("Okulcu", "Ak").as_bytes()).unwrap();
        let warned: Vec<u64> = read.warnings.iter().map(|warning| warning.line).collect();
        assert_eq!((read.pupils.len(), &warned[..]), (count, lines), "{text}");
    }
}

#[test]
fn a_cell_may_have_several_lines() {
    let text = list("No;\"Adı\nSoyadı\"\n", "#;\"<\r\n>\"", "");
    assert_eq!(names_in(text), NAMES);
}

#[test]
fn lists_of_several_pages_or_side_by_side_are_read_whole() {
    let page = list("Sınıf Listesi;;\nNo;Adı;Soyadı\n", "#;<;>", "");
    assert_eq!(names_in(page.repeat(2)), [NAMES, NAMES].concat());
    assert_eq!(
        names_in(list("No;Ad Soyad;No;Ad Soyad\n", "#;@;1#;@", "")),
        [NAMES, NAMES].concat()
    );
}

#[test]
fn odd_names_stay_as_they_are() {
    let odd = [
        "=1+1",
        "@SUM(A1)",
        "+90 Ali",
        "-2+3",
        "<b>Su</b>",
        "O'Neil",
        "Ali 2",
        "Ali 2",
        "数学",
        "Lise Okul",
    ];
    assert_eq!(names_in(odd.join("\n")), odd);
    assert_eq!(
        names_in("Öğrenci 1\nÖğrenci 2\nÖğrenci 3"),
        ["Öğrenci 1", "Öğrenci 2", "Öğrenci 3"]
    );
    assert_eq!(names_in("Name;Team\n\"Işık; Ada\";A"), ["Işık; Ada"]);
}

#[test]
fn teams_come_from_a_column_that_says_so() {
    let list = read("Takım;Adı soyadı\nKartal;Ada Su\n;Can Su".as_bytes()).unwrap();
    let teams: Vec<_> = list
        .pupils
        .iter()
        .map(|pupil| pupil.team.as_deref())
        .collect();
    assert_eq!(teams, [Some("Kartal"), None]);
}

#[test]
fn what_is_unclear_or_no_list_is_refused() {
    for row in ["@;Bir Veli", "@;Kartal", "<;>;Kartal"] {
        assert_eq!(cause_of(list("", row, "")), Cause::NameColumnUnclear);
    }
    for file in ["", " \n", "1\n2\n", "Ad Soyad\n", "No,Adı,Takım"] {
        assert_eq!(cause_of(file), Cause::NoNames);
    }
    assert_eq!(cause_of("%PDF-1.7"), Cause::NotText);
    assert_eq!(cause_of("<html><table><tr><td>Ada"), Cause::ListInWebPage);
    assert_eq!(
        cause_of(b"\xd0\xcf\x11\xe0 and no more"),
        Cause::BrokenWorkbook
    );
    for file in [
        "Ada\n".repeat(5001),
        "Ada,".repeat(5001),
        "a".repeat(9 << 20),
    ] {
        assert!(matches!(cause_of(file), Cause::ClassListTooLong { .. }));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_gives_names_or_a_reason(text in "(Adı|Soyad|Takım|5-B|[0-9]{1,3}|[a-zçİ]{1,5}|[-.;,\t\n\" =•|)]){0,40}") {
        if let Ok(list) = read(text.as_bytes()) {
            prop_assert!(!list.pupils.is_empty() && list.pupils.iter().all(|pupil| !pupil.name.is_empty()));
        }
    }
}
