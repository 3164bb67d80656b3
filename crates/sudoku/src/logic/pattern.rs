use super::{Candidate, Step};
use crate::{Cell, Digits, Parity, Unit};

/// The evidence for a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment names its fields")]
pub enum Pattern {
    /// `cell` is the last empty one of `unit`.
    FullHouse { unit: Unit, cell: Cell },
    /// `line` lacks only `missing`, and `cell` sees all but one of those in `blockers`.
    MissingDigits {
        line: Unit,
        cell: Cell,
        missing: Digits,
        blockers: Vec<Candidate>,
    },
    /// `digit` fits only `cell` of `unit`. The other empty cells see one of `copies`, or are among
    /// `erased` and lost the candidate earlier.
    HiddenSingle {
        unit: Unit,
        cell: Cell,
        digit: u8,
        copies: Vec<Cell>,
        erased: Vec<Cell>,
    },
    /// The other digits stand in the units of `cell`, each named once in `ruled_out`, or `in_cage`,
    /// or were `erased` earlier.
    NakedSingle {
        cell: Cell,
        ruled_out: Vec<(Unit, Digits)>,
        in_cage: Digits,
        erased: Digits,
    },
    /// In `source`, `digit` fits only `cells`, which all lie in `target`.
    Intersection {
        digit: u8,
        source: Unit,
        target: Unit,
        cells: Vec<Cell>,
    },
    /// `cells`, which share `units`, hold only `digits`.
    NakedSet {
        units: Vec<Unit>,
        cells: Vec<Cell>,
        digits: Digits,
    },
    /// In `unit`, `digits` fit only `cells`.
    HiddenSet {
        unit: Unit,
        cells: Vec<Cell>,
        digits: Digits,
    },
    /// In the `bases`, `digit` fits only `cells`, which lie in the `covers`, and `fins`.
    Fish {
        digit: u8,
        bases: Vec<Unit>,
        covers: Vec<Unit>,
        cells: Vec<Cell>,
        fins: Vec<Cell>,
    },
    /// `nodes` are joined by strong and weak links in turn, so the first or the last is true. For
    /// each strong link `reasons` has the unit with just those two places, or `None` within a cell.
    Chain {
        nodes: Vec<Candidate>,
        reasons: Vec<Option<Unit>>,
    },
    /// `cells` hold only the two `digits`, and each sees the next, so they alternate.
    RemotePairs { cells: Vec<Cell>, digits: Digits },
    /// `pivot` holds `digits`; it or one of the `pincers`, each of which pairs `digit` with the
    /// digit given, must be `digit`.
    Wing {
        pivot: Cell,
        digits: Digits,
        pincers: [Candidate; 2],
        digit: u8,
    },
    /// `ends` hold only `digit` and `linking`, and each sees one of the `bridge`, the only places
    /// of `linking` in `unit`.
    WWing {
        ends: [Cell; 2],
        digit: u8,
        linking: u8,
        unit: Unit,
        bridge: [Cell; 2],
    },
    /// In `square`, `digit` fits only `cells`, which lie in the two `arms`. In `unit` it fits only
    /// `pair`, of which the first lies in the first arm.
    EmptyRectangle {
        digit: u8,
        square: Unit,
        cells: Vec<Cell>,
        arms: [Unit; 2],
        unit: Unit,
        pair: [Cell; 2],
    },
    /// `digit` fills one of the `sides` and none of the other, because of the two-place units in
    /// `pairs`. With a `clash`, two cells of the first side see each other.
    Colours {
        digit: u8,
        sides: [Vec<Cell>; 2],
        pairs: Vec<[Cell; 2]>,
        clash: Option<[Cell; 2]>,
    },
    /// If `cells` held only the two `digits`, they could swap. `roof` has other candidates too.
    Rectangle {
        cells: Vec<Cell>,
        digits: Digits,
        roof: Vec<Cell>,
        way_out: Rectangle,
    },
    /// Without `digit` in `cell`, each cell would have two candidates and each digit two places.
    Bug { cell: Cell, digit: u8 },
    /// The `restricted` digits can stand in only one of the two `sets`.
    AlmostLockedSets {
        sets: [AlmostLocked; 2],
        restricted: Digits,
    },
    /// `core` lies in both `units`, a line and a box; each unit adds its `helpers`. Together they
    /// take up each unit's `digits`.
    SueDeCoq {
        core: Vec<Cell>,
        units: [Unit; 2],
        helpers: [Vec<Cell>; 2],
        digits: [Digits; 2],
    },
    /// `assumption` forces the `consequences` in order, and then a dead end.
    Contradiction {
        assumption: Candidate,
        consequences: Vec<Consequence>,
        dead_end: DeadEnd,
    },
    /// `assumption` leads through the `deductions` in order to a dead end.
    Nested {
        assumption: Candidate,
        deductions: Vec<Deduction>,
        dead_end: DeadEnd,
    },
    /// As a [`Pattern::Chain`], with one of the `bonds` for each strong link. In a loop the last node
    /// and the first exclude each other.
    GroupChain {
        nodes: Vec<Group>,
        bonds: Vec<Bond>,
        is_loop: bool,
    },
    /// Each of the `links` can stand in only one of two neighbouring `sets`.
    SetChain {
        sets: Vec<AlmostLocked>,
        links: Vec<u8>,
    },
    /// Each digit of `stem` would leave its set among the `petals` without that digit.
    Blossom {
        stem: Cell,
        petals: Vec<(u8, AlmostLocked)>,
    },
    /// `digit` fills one of the first two `sides`, and one of the last two, because of the two-place
    /// units in `pairs`. The first side sees the third, and with `sees_both` the fourth too.
    TwoColourings {
        digit: u8,
        sides: [Vec<Cell>; 4],
        pairs: Vec<[Cell; 2]>,
        sees_both: bool,
    },
    /// None of `cells` is a given, so they must not end with the two `digits`. The `open` ones are
    /// empty, and if they are two, `extra` is their only other candidate.
    Avoidable {
        cells: Vec<Cell>,
        digits: Digits,
        open: Vec<Cell>,
        extra: Option<u8>,
    },
    /// Two `halves` of one technique that share most of their cells.
    Dual { halves: Box<[Step; 2]> },
    /// The `copies` of `digit` leave it these `cells`.
    Places {
        digit: u8,
        cells: Vec<Cell>,
        copies: Vec<Cell>,
    },
    /// A search chose among the `candidates` of `cell`.
    Search { cell: Cell, candidates: Digits },
    /// Of the `sum` of the cage of `cells`, its `open` ones must make the `rest`, which only these
    /// `sets` do. Each set has the digits that are `claimed`.
    Cage {
        cells: Vec<Cell>,
        open: Vec<Cell>,
        sum: u32,
        rest: u32,
        sets: Vec<Digits>,
        claimed: Digits,
    },
    /// Cages cover the `units` but for `inside`, and stick out at `outside`. So the first cells less
    /// the second make `difference`, and the `open` ones among them the `rest`.
    Balance {
        units: Vec<Unit>,
        inside: Vec<Cell>,
        outside: Vec<Cell>,
        difference: i32,
        open: Vec<Cell>,
        rest: i32,
    },
    /// A bar joins `cell` to `neighbour`, whose other adjacent digit, if it has one, is `ruled_out`.
    BarEnd {
        cell: Cell,
        neighbour: Candidate,
        ruled_out: Digits,
    },
    /// `cell` holds one of `digits`, and lies beside the `others`, across a bar or across none.
    Neighbours {
        cell: Cell,
        digits: Digits,
        others: Vec<Cell>,
        has_bar: bool,
    },
    /// Bars join the `cells` in this order, and they can only hold one of these `runs`.
    Run {
        cells: Vec<Cell>,
        runs: Vec<Vec<u8>>,
    },
    /// The `cells` are marked with this `parity`.
    Marked { parity: Parity, cells: Vec<Cell> },
    /// The `cells` take up all digits of this `parity` in `unit`.
    ParityCount {
        unit: Unit,
        parity: Parity,
        cells: Vec<Cell>,
    },
    /// In `unit`, `digit` fits only `cells`, and some other cells see them all.
    Sight {
        unit: Unit,
        digit: u8,
        cells: Vec<Cell>,
    },
    /// As many regions as there are `lines` cover those but for `inside`, and stick out at `outside`.
    /// The two hold the same, which is among the `digits` that both allow.
    Leftovers {
        lines: Vec<Unit>,
        inside: Vec<Cell>,
        outside: Vec<Cell>,
        digits: Digits,
    },
}

/// How a [`Pattern::Rectangle`] is avoided.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment names its fields")]
pub enum Rectangle {
    /// The one roof cell takes another digit (type 1).
    OneCorner,
    /// One of the roof cells takes this digit, their only other candidate (types 2 and 5).
    ExtraDigit(u8),
    /// One roof cell takes one of `extras`, so it and `helpers` take up `digits` in `units` (type 3).
    Set {
        units: Vec<Unit>,
        extras: Digits,
        helpers: Vec<Cell>,
        digits: Digits,
    },
    /// In `unit`, `digit` fits only the two roof cells (type 4).
    Locked { unit: Unit, digit: u8 },
    /// In the rectangle's rows and columns this digit fits only its corners (type 6).
    Cross(u8),
    /// In the row and column of `corner`, `digit` fits only the rectangle, and the `opposite`
    /// corner holds just the two digits.
    Hidden {
        corner: Cell,
        opposite: Cell,
        digit: u8,
    },
}

/// Cells of one unit with one more digit than cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlmostLocked {
    /// The cells.
    pub cells: Vec<Cell>,
    /// All their candidates.
    pub digits: Digits,
}

/// That a digit stands in one of a few cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// The digit.
    pub digit: u8,
    /// The cells, of which there is at least one.
    pub cells: Vec<Cell>,
}

/// Why one of two neighbouring nodes of a [`Pattern::GroupChain`] is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bond {
    /// They are the two candidates of a cell.
    Cell,
    /// They are all places of a digit in this unit.
    Unit(Unit),
    /// They are two digits of this set, which can do without only one.
    Set(AlmostLocked),
}

/// What follows from the assumption of a [`Pattern::Nested`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// A single.
    Forced(Consequence),
    /// A candidate that is false, by a trial of its own.
    Refuted {
        /// The candidate.
        candidate: Candidate,
        /// What it would force.
        consequences: Vec<Consequence>,
        /// Where that would end.
        dead_end: DeadEnd,
    },
}

/// A single that follows from an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Consequence {
    /// The digit placed.
    pub candidate: Candidate,
    /// The unit in which it had one place left; `None` if its cell had one candidate left.
    pub unit: Option<Unit>,
}

/// What shows an assumption to be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// This cell has no candidate left.
    Cell(Cell),
    /// In this unit this digit has no place left.
    Digit(Unit, u8),
}
