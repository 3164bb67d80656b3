use super::hint::{self, Depth};
use super::step::{Scene, StepReport};
use super::voice::Voice;
use super::{eureka, flaw::Flaw, logic::logic, picture, svg::Page};
use crate::{Allowance, Ordinal, Status, say, wrapped};
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::{Grid, Logic, Selector, Step, Technique};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

/// What the text of an [`Explanation`] or a [`StepList`] shows.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Detail {
    /// Gives the reasoning of every single, instead of folding runs of them.
    pub unfolds: bool,
    /// Draws the grid, and the pattern of each step that is told in full.
    pub draws: bool,
}

/// Steps in words. It serialises as `status`, `steps`, and `text` for what is said around them.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "Steps<'static>", rename = "Steps")]
pub struct StepList {
    status: PathStatus,
    outcome: Status,
    before: Option<String>,
    scenes: Vec<Scene>,
    after: Option<String>,
    voice: Voice,
}

/// How a list of steps ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum PathStatus {
    Solved,
    Stuck,
    Found,
    NotFound,
    #[serde(untagged)]
    Flawed(Flaw),
}

/// The answer to `sudoku explain`: the path from a position to the solution.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "Explained<'static>", rename = "Explained")]
#[non_exhaustive]
pub struct Explanation {
    /// The steps, with the status `solved`, `stuck`, `none`, `multiple` or `unknown`.
    pub path: StepList,
    /// The grid that they reach.
    pub end: Grid,
}

/// Takes the first step in teaching order again and again. `allowed` limits the techniques.
pub fn explain(
    puzzle: &Puzzle,
    allowed: Option<&[Selector]>,
    allowance: &Allowance,
    voice: Voice,
) -> Explanation {
    follow(puzzle, allowed, false, allowance, voice)
}

/// The same by a path with few steps beyond singles.
pub fn explain_briefly(
    puzzle: &Puzzle,
    allowed: Option<&[Selector]>,
    allowance: &Allowance,
    voice: Voice,
) -> Explanation {
    follow(puzzle, allowed, true, allowance, voice)
}

fn follow(
    puzzle: &Puzzle,
    allowed: Option<&[Selector]>,
    is_brief: bool,
    allowance: &Allowance,
    voice: Voice,
) -> Explanation {
    let voice = voice.for_puzzle(puzzle);
    let is_over = || allowance.is_over();
    let mut logic = logic(puzzle, &is_over);
    let words = voice.words();
    let mut path = StepList {
        status: PathStatus::Solved,
        outcome: Status::Done,
        before: None,
        scenes: Vec::new(),
        after: None,
        voice,
    };
    if let Some(flaw) = Flaw::of(logic.solutions().verdict()) {
        path.status = PathStatus::Flawed(flaw);
        path.outcome = flaw.outcome();
        path.after = Some(flaw.describe(puzzle, &logic, voice));
        let end = puzzle.givens().clone();
        return Explanation { path, end };
    }
    let mistakes = logic.mistakes();
    if !mistakes.is_empty() {
        path.before = Some(format!(
            "{} {}",
            hint::describe(&mistakes, Depth::Result, voice),
            say!(words, "from-the-givens")
        ));
        logic = logic.restarted();
    }
    let planned = is_brief.then(|| logic.short_path(allowed));
    let mut planned = planned.flatten().unwrap_or_default().into_iter();
    let is_allowed = |own: &Selector| allowed.is_none_or(|allowed| allowed.contains(own));
    let singles: Vec<Selector> = Selector::all()
        .filter(|own| own.technique().is_single())
        .filter(is_allowed)
        .collect();
    let mut next = |logic: &Logic<'_>| {
        let planned = logic
            .next_step(&singles)
            .or_else(|| Some(logic.followed_up(planned.next()?)));
        planned.or_else(|| allowed.map_or_else(|| logic.hint(), |allowed| logic.next_step(allowed)))
    };
    while let Some(step) = next(&logic).filter(|_| !allowance.is_over()) {
        let position = logic.position();
        logic.apply(&step);
        path.scenes.push(Scene { position, step });
    }
    let end = logic.position().filled().clone();
    let hardest = path.scenes.iter().map(|scene| scene.step.technique).max();
    // It is looked for first, since the time can run out in this search too.
    let way_on = if logic.is_full() { None } else { logic.hint() };
    let (status, outcome, text) = match (hardest, logic.is_full()) {
        (None, true) => (
            PathStatus::Solved,
            Status::Done,
            say!(words, "already-solved"),
        ),
        (Some(hardest), true) => (
            PathStatus::Solved,
            Status::Done,
            say!(
                words,
                "solved-with",
                count = path.scenes.len(),
                name = voice.technique(hardest)
            ),
        ),
        _ if allowance.is_over() => (
            PathStatus::Flawed(Flaw::Unknown),
            Status::Unproven,
            say!(words, "time-ran-out"),
        ),
        _ => {
            let next = voice.technique(way_on.map_or(Technique::Search, |step| step.technique));
            (
                PathStatus::Stuck,
                Status::No,
                say!(
                    words,
                    "stuck",
                    count = end.size().cell_count() - end.clue_count(),
                    name = next
                ),
            )
        }
    };
    Explanation {
        path: StepList {
            status,
            outcome,
            after: Some(text),
            ..path
        },
        end,
    }
}

/// Every instance of a technique in the puzzle's position, even if easier steps exist. The status
/// is `found` or `not-found`, or `unknown` if the time ran out and steps may be missing.
pub fn steps(puzzle: &Puzzle, selector: Selector, allowance: &Allowance, voice: Voice) -> StepList {
    list(puzzle, Some(selector), allowance, voice)
}

/// The same for every technique, the easiest first. Nested chains are listed only if nothing else is found.
pub fn all_steps(puzzle: &Puzzle, allowance: &Allowance, voice: Voice) -> StepList {
    list(puzzle, None, allowance, voice)
}

fn every_step(logic: &Logic<'_>) -> Vec<Step> {
    let mut all = Vec::new();
    for &technique in Technique::TAUGHT.iter().filter(|own| own.is_deduction()) {
        if technique >= Technique::NestedChain && !all.is_empty() {
            break;
        }
        all.extend(logic.steps(technique));
    }
    all
}

fn list(
    puzzle: &Puzzle,
    selector: Option<Selector>,
    allowance: &Allowance,
    voice: Voice,
) -> StepList {
    let voice = voice.for_puzzle(puzzle);
    let is_over = || allowance.is_over();
    let logic = logic(puzzle, &is_over);
    let words = voice.words();
    let position = logic.position();
    let scenes: Vec<Scene> = selector
        .map_or_else(|| every_step(&logic), |own| logic.steps(own))
        .into_iter()
        .map(|step| Scene {
            position: position.clone(),
            step,
        })
        .collect();
    let is_cut = is_over();
    let mistakes = logic.mistakes();
    let flaw = Flaw::of(logic.solutions().verdict())
        .filter(|&flaw| flaw != Flaw::Unknown)
        .map(|flaw| flaw.describe(puzzle, &logic, voice));
    let before = flaw
        .or_else(|| (!mistakes.is_empty()).then(|| hint::describe(&mistakes, Depth::Place, voice)));
    let (status, after) = match selector {
        _ if is_cut => (
            PathStatus::Flawed(Flaw::Unknown),
            Some(say!(words, "time-ran-out")),
        ),
        _ if !scenes.is_empty() => (PathStatus::Found, None),
        Some(selector) => (
            PathStatus::NotFound,
            Some(say!(words, "no-instance", name = voice.technique(selector))),
        ),
        None => (PathStatus::NotFound, Some(say!(words, "no-step"))),
    };
    StepList {
        status,
        outcome: if is_cut {
            Status::Unproven
        } else {
            Status::Done
        },
        before,
        scenes,
        after,
        voice,
    }
}

/// A numbered part of the text: one step in full, or a run of singles.
struct Part<'a> {
    label: String,
    text: String,
    scene: Option<&'a Scene>,
}

impl StepList {
    /// How the request ended.
    pub fn status(&self) -> Status {
        self.outcome
    }

    /// Each step with its words and evidence.
    pub fn steps(&self) -> Vec<StepReport> {
        self.scenes
            .iter()
            .map(|scene| scene.report(self.voice))
            .collect()
    }

    /// The steps for a reader.
    pub fn describe(&self, detail: Detail) -> String {
        let parts = self.parts(detail.unfolds).into_iter().flat_map(|part| {
            let picture = part
                .scene
                .filter(|_| detail.draws)
                .map(|scene| scene.picture(true, self.voice));
            [
                Some(wrapped(&format!("{:>3} ", part.label), &part.text)),
                picture,
            ]
        });
        let [before, after] =
            [&self.before, &self.after].map(|text| text.as_ref().map(|text| wrapped("", text)));
        [before]
            .into_iter()
            .chain(parts)
            .chain([after])
            .flatten()
            .collect::<Vec<_>>()
            .join(if detail.draws { "\n\n" } else { "\n" })
    }

    /// The same with a drawing of each step that is told in full, as an SVG file.
    pub fn to_svg(&self, detail: Detail) -> String {
        let mut page = Page::new(self.after.as_deref().unwrap_or("Sudoku"), self.voice);
        self.before.iter().for_each(|text| page.caption(text));
        for part in self.parts(detail.unfolds) {
            page.caption(&format!("{} {}", part.label, part.text));
            part.scene
                .into_iter()
                .for_each(|scene| page.scene(scene, true));
        }
        self.after.iter().for_each(|text| page.caption(text));
        page.finish()
    }

    /// Each kind of single is told in full the first time, and folded after that.
    fn parts(&self, unfolds: bool) -> Vec<Part<'_>> {
        let voice = self.voice;
        let mut told = Vec::new();
        let folds = |scene: &Scene| {
            let technique = scene.step.technique;
            let is_known = told.contains(&technique);
            told.extend((!is_known).then_some(technique));
            !unfolds && technique.is_single() && is_known
        };
        let numbered: Vec<((&Scene, Ordinal), bool)> = self
            .scenes
            .iter()
            .zip(Ordinal::all())
            .zip(self.scenes.iter().map(folds))
            .collect();
        let runs = numbered.chunk_by(|a, b| a.1 && b.1).map(|run| {
            let ((scene, first), is_folded) = run[0];
            let last = run[run.len() - 1].0.1;
            let label = if first == last {
                format!("{first}.")
            } else {
                format!("{first}-{last}.")
            };
            if !is_folded {
                return Part {
                    label,
                    text: [
                        Some(format!(
                            "{}: {}",
                            voice.technique(scene.step.technique),
                            scene.text(voice)
                        )),
                        eureka::of(&scene.step, scene.position.rules())
                            .filter(|_| scene.step.technique >= Technique::XChain),
                    ]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join("\n"),
                    scene: Some(scene),
                };
            }
            let placements = run
                .iter()
                .flat_map(|((scene, _), _)| &scene.step.placements)
                .map(|&placement| voice.placement(placement));
            Part {
                label,
                text: say!(
                    voice.words(),
                    "singles",
                    count = run.len(),
                    placements = placements.collect::<Vec<_>>().join(", ")
                ),
                scene: None,
            }
        });
        runs.collect()
    }

    fn record(&self) -> Steps<'_> {
        let around: Vec<&str> = self
            .before
            .iter()
            .chain(&self.after)
            .map(String::as_str)
            .collect();
        Steps {
            status: self.status,
            steps: StepReports(self),
            text: around.join(" "),
        }
    }
}

impl Explanation {
    /// The path for a reader; with [`Detail::draws`], between the first grid and the last.
    pub fn describe(&self, detail: Detail) -> String {
        let text = self.path.describe(detail);
        let Some(first) = self.path.scenes.first().filter(|_| detail.draws) else {
            return text;
        };
        let [start, end] = [first.position.filled(), &self.end]
            .map(|grid| picture::of_grid(grid, first.position.rules(), self.path.voice));
        let legend = picture::legend(first.position.rules(), self.path.voice);
        format!("{start}{legend}\n\n{text}\n\n{end}")
    }
}

/// Puts each step into words as it is written out, so that a writer that fails ends that work.
struct StepReports<'a>(&'a StepList);

impl Serialize for StepReports<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = self.0;
        serializer.collect_seq(list.scenes.iter().map(|scene| scene.report(list.voice)))
    }
}

#[derive(Serialize, JsonSchema)]
struct Steps<'a> {
    status: PathStatus,
    #[schemars(with = "Vec<StepReport>")]
    steps: StepReports<'a>,
    /// What is said before and after the steps.
    text: String,
}

#[derive(Serialize, JsonSchema)]
struct Explained<'a> {
    #[serde(flatten)]
    path: Steps<'a>,
    /// Null unless the steps reach it.
    solution: Option<String>,
}

impl Serialize for StepList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record().serialize(serializer)
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_solved = self.path.status == PathStatus::Solved;
        let record = Explained {
            path: self.path.record(),
            solution: is_solved.then(|| self.path.voice.line(&self.end)),
        };
        record.serialize(serializer)
    }
}
