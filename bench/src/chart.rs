//! A bar chart of the programs' speeds on each set, as SVG.

/// The first is hamle's.
const COLOURS: [&str; 6] = [
    "#2446b8", "#e0a030", "#3a9a7c", "#c9c4b8", "#7a3b52", "#222222",
];
const LEFT: f64 = 40.0;
const BASE: f64 = 270.0;
const PLOT_WIDTH: f64 = 740.0;
const PLOT_HEIGHT: f64 = 210.0;

/// Each set comes with the programs' speeds in any unit, hamle's first.
pub fn bars(programs: &[&str], sets: &[(String, Vec<f64>)]) -> String {
    let relative = |speeds: &[f64]| -> Vec<f64> {
        let best_peer = speeds[1..].iter().copied().fold(0.0, f64::max);
        speeds.iter().map(|speed| speed / best_peer).collect()
    };
    let top = sets
        .iter()
        .map(|(_, speeds)| relative(speeds)[0])
        .fold(1.0, f64::max)
        .ceil();
    let height = |value: f64| PLOT_HEIGHT * value / top;
    let mut shapes = vec![
        rectangle(0.0, 0.0, 800.0, 300.0, "white"),
        text(
            LEFT,
            22.0,
            "start",
            "Speed with the uniqueness proof; the best peer on each set is 1",
        ),
    ];
    for (at, program) in programs.iter().enumerate() {
        let x = LEFT + 125.0 * at as f64;
        shapes.push(rectangle(x, 33.0, 12.0, 12.0, COLOURS[at % COLOURS.len()]));
        shapes.push(text(x + 17.0, 44.0, "start", program));
    }
    for tick in 0..=top as u32 {
        let y = BASE - height(tick.into());
        shapes.push(rectangle(LEFT, y, PLOT_WIDTH, 1.0, "#dddddd"));
        shapes.push(text(LEFT - 8.0, y + 4.0, "end", &tick.to_string()));
    }
    let group = PLOT_WIDTH / sets.len() as f64;
    let bar = group / (programs.len() + 2) as f64;
    for (place, (set, speeds)) in sets.iter().enumerate() {
        let left = LEFT + group * place as f64;
        for (at, value) in relative(speeds).into_iter().enumerate() {
            let x = left + bar * (at + 1) as f64;
            let colour = COLOURS[at % COLOURS.len()];
            shapes.push(rectangle(
                x,
                BASE - height(value),
                bar - 1.0,
                height(value),
                colour,
            ));
        }
        shapes.push(text(left + group / 2.0, BASE + 19.0, "middle", set));
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 800 300' font-family='sans-serif' font-size='13'>\n{}\n</svg>\n",
        shapes.join("\n")
    )
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, colour: &str) -> String {
    format!("<rect x='{x:.1}' y='{y:.1}' width='{width:.1}' height='{height:.1}' fill='{colour}'/>")
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    let words = quick_xml::escape::partial_escape(words);
    format!("<text x='{x:.1}' y='{y:.1}' text-anchor='{anchor}'>{words}</text>")
}
