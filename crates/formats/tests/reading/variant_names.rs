//! A puzzle that is called a variant must not be read as a classic one.

use crate::*;

#[test]
fn variants_are_refused_by_name() {
    assert_reads(
        "2x2x:p\n5j:b4a,c__\n2x2k:p,aa,3a",
        &[
            "1: Variant { variant: Known(Diagonal) }",
            "2: UnsupportedSize { side: 5 }",
            "3: BrokenSolo",
        ],
    );
    for (title, variant) in [
        ("Killer Sudoku 3", "Killer"),
        ("#DSudoku X", "Diagonal"),
        ("# type: jigsaw", "Jigsaw"),
        ("KÖŞEGENLİ SUDOKU", "Diagonal"),
    ] {
        let text = format!(
            "{title}\nby the club\n{}\nClassic\n{SECOND}\n",
            grid(FIRST, ".", "")
        );
        assert_reads(
            &text,
            &[
                &format!("3: VariantTitle {{ variant: Known({variant}) }}"),
                SECOND,
            ],
        );
        assert_eq!(
            read_with(&text, &options(|o| o.classic = true)),
            [FIRST, SECOND]
        );
    }
    let list = format!(
        r#"[{{"puzzle": "{FIRST}", "cages": [{{"sum": 3, "cells": ["r1c3", "r1c4"]}}]}}, {{"puzzle": "{SECOND}", "diagonal": false}}]"#
    );
    assert_reads(&list, &["1: Variant { variant: Known(Killer) }", SECOND]);
    assert_reads(
        &format!(r#"{{"puzzle": "{FIRST}", "variant": "jigsaw"}}"#),
        &["1: Variant { variant: Known(Jigsaw) }"],
    );
    assert_reads(
        "1x6:b3_1a5\n3x3#1234",
        &["1: BoxShape { rows: 1, columns: 6 }", "2: SoloSeed"],
    );
}

#[test]
fn a_variant_may_be_named_beside_the_puzzle() {
    assert_reads(
        &format!("puzzle,variant\n{FIRST},diagonal\n{SECOND},classic"),
        &["2: Variant { variant: Known(Diagonal) }", SECOND],
    );
    assert_reads(&format!("puzzle,symmetry\n{FIRST},diagonal"), &[FIRST]);
    assert_reads(
        &format!("Tek-Çift Sudoku\n{FIRST}"),
        &["2: VariantTitle { variant: Known(OddEven) }"],
    );
    assert_reads(
        &format!("<opensudoku><name>Sudoku X</name><game data=\"{FIRST}\"/></opensudoku>"),
        &["1: VariantTitle { variant: Known(Diagonal) }"],
    );
}
