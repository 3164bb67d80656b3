//! A pupil who follows a sheet's lesson on heaps, and its remarks on other rules, must be right.

use crate::oracle::nim::Nim;
use crate::support::command::Folder;

/// Words from the remarks on listed amounts, on a limit and on misère play.
const REMARKS: [(&str, [&str; 3]); 2] = [
    ("en", ["shortcuts", "remainder", "unless"]),
    ("tr", ["yollar", "kalanlardan", "kalmayacaksa"]),
];

/// Whether the lesson, as these remarks change it, tells the pupil to leave these heaps.
fn is_left(heaps: [u64; 3], round: Option<u64>, changes_near_the_end: bool) -> bool {
    let counts = heaps.map(|stones| round.map_or(stones, |round| stones % round));
    let is_even = counts[0] ^ counts[1] ^ counts[2] == 0;
    is_even != (changes_near_the_end && counts.iter().all(|&count| count <= 1))
}

#[test]
fn the_method_on_a_sheet_holds_under_its_rules() {
    let folder = Folder::new();
    let rules = [
        ("", None),
        (" --limit 3", Some(vec![1, 2, 3])),
        (" --takes 1,3,4", Some(vec![1, 3, 4])),
    ];
    for (flags, takes) in rules {
        for (ending, is_misere) in [("", false), (" --misere", true)] {
            for (language, words) in REMARKS {
                let command = format!(
                    "hamle sheet nim 3-4-5 --lesson --lang {language} -o s.svg{flags}{ending}"
                );
                folder.run(&command).exits(0);
                let [has_no_shortcut, has_limit, has_misere] =
                    words.map(|word| folder.read("s.svg").contains(word));
                let mut oracle = Nim::new(takes.clone(), is_misere);
                let mut all = (0..512).map(|number| [number / 64, number / 8 % 8, number % 8]);
                let holds = all.all(|heaps| {
                    is_left(heaps, has_limit.then_some(4), has_misere) != oracle.mover_wins(&heaps)
                });
                assert_eq!(holds, !has_no_shortcut, "{command}");
            }
        }
    }
}
