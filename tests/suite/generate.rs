//! Seeded random pieces and boards.

use std::fmt::Debug;

use geometry::{
    Bitboard, Board, Curve, Hand, History, Lattice, Leg, Mode, Path, Piece, Pivot, Range, Ray,
    Shape, Square, Start, Step, Usage, Wrap,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// A debug build runs only the first quarter of the random cases, so that `cargo test` is quick.
pub fn case_count(in_release: u32) -> u32 {
    if cfg!(debug_assertions) { in_release.div_ceil(4) } else { in_release }
}

/// Runs a property on seeded cases. `RAYBOARD_SOAK=N` runs N times as many, from the seed N.
pub fn for_all<T: Debug>(cases: u32, strategy: &impl Strategy<Value = T>, property: impl Fn(T)) {
    let soak: u32 = std::env::var("RAYBOARD_SOAK").map_or(1, |factor| factor.parse().unwrap());
    let rng_seed = RngSeed::Fixed(soak.into());
    let config = Config {
        cases: case_count(cases * soak),
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 2000,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(strategy, |case| {
        property(case);
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"));
}

/// The variant of an ini file's section `[own]`.
pub fn own_variant(ini: &str) -> rules::Variant {
    ini.parse::<rules::Variants>().unwrap().get("own").unwrap()
}

pub fn piece(betza: &str) -> Piece {
    rules::piece(betza).unwrap()
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn empty(shape: &str) -> Board {
    Board::new(shape.parse().unwrap())
}

/// Mostly short steps; some longer than a tile, and some longer than the board.
fn steps() -> impl Strategy<Value = Step> {
    let within = |length: i32| (-length..=length, -length..=length);
    prop_oneof![6 => within(1), 6 => within(3), 2 => within(10), 1 => within(70)]
        .prop_filter_map("the null step", |(dx, dy)| Step::new(dx, dy).ok())
}

fn rays_of_any_kind() -> impl Strategy<Value = Ray> {
    let ranges = prop_oneof![
        3 => Just(Range::ONE),
        4 => Just(Range::Unlimited),
        2 => (2..14_u32).prop_map(|count| Range::steps(count).unwrap()),
    ];
    let modes =
        select(&[Mode::MoveOrCapture, Mode::MoveOrCapture, Mode::MoveOnly, Mode::CaptureOnly]);
    let paths = select(&[Path::Plain, Path::Plain, Path::Lame, Path::HopAndRide, Path::HopAndLand]);
    let usages = prop_oneof![6 => Just(Usage::Always), 1 => Just(Usage::FirstMove)];
    (steps(), ranges, modes, paths, usages).prop_map(|(step, range, mode, path, usage)| {
        let range = if path.hops() && range == Range::ONE { Range::Unlimited } else { range };
        Ray::new(step, range).with_mode(mode).with_path(path).with_usage(usage)
    })
}

/// Curves, and up to three legs of any kind.
fn bent_rays() -> impl Strategy<Value = Ray> {
    let hands = || select(&[Hand::Left, Hand::Right]);
    let curves = move || prop_oneof![5 => Just(Curve::Straight), 1 => hands().prop_map(Curve::Zigzag), 1 => hands().prop_map(Curve::Circle)];
    let pivots = select(&[Pivot::Empty, Pivot::Empty, Pivot::Occupied, Pivot::Any]);
    let legs = (rays_of_any_kind(), curves(), pivots, any::<bool>()).prop_map(
        |(ray, curve, pivot, is_plain)| {
            let leg: Leg = ray.legs()[0].with_curve(curve).with_pivot(pivot);
            if is_plain { leg.with_path(Path::Plain) } else { leg }
        },
    );
    (rays_of_any_kind(), curves(), prop::collection::vec(legs, 0..3)).prop_map(
        |(first, curve, legs)| {
            legs.into_iter().try_fold(first.with_curve(curve), Ray::then).unwrap()
        },
    )
}

/// The leaps, lame leaps and unlimited rides that have fast paths.
fn fast_rays() -> impl Strategy<Value = Ray> {
    let kinds = select(&[
        (Range::ONE, Path::Plain),
        (Range::Unlimited, Path::Plain),
        (Range::ONE, Path::Lame),
    ]);
    (steps(), kinds).prop_map(|(step, (range, path))| {
        let has_few_legs = step.dx().abs().max(step.dy().abs()) <= 2;
        Ray::new(step, range).with_path(if has_few_legs { path } else { Path::Plain })
    })
}

/// Each ray goes one way, or every way.
fn pieces_of(rays: impl Strategy<Value = Ray>) -> impl Strategy<Value = Piece> {
    prop::collection::vec((rays, any::<bool>()), 1..5).prop_map(|rays| {
        let parts =
            rays.into_iter().map(
                |(ray, every_way)| {
                    if every_way { Piece::symmetric(ray) } else { Piece::new([ray]) }
                },
            );
        parts.fold(Piece::default(), |piece, part| piece | part.unwrap())
    })
}

/// Pieces that Betza notation can spell.
pub fn spellable_pieces() -> impl Strategy<Value = Piece> {
    // The reference would take too long to find their attacks on a large board.
    let named = select(rules::catalogue()).prop_map(|entry| entry.piece());
    let named =
        named.prop_filter("it captures on the way", |piece| !piece.has_captures_on_the_way());
    prop_oneof![5 => pieces_of(rays_of_any_kind()), 2 => pieces_of(fast_rays()), 2 => named]
}

pub fn pieces() -> impl Strategy<Value = Piece> {
    prop_oneof![3 => spellable_pieces(), 1 => pieces_of(bent_rays())]
}

/// Up to four legs, of which one at least begins on a victim.
fn capturing_rays() -> impl Strategy<Value = Ray> {
    let pivots = select(&[Pivot::Victim, Pivot::Victim, Pivot::Empty, Pivot::Occupied, Pivot::Any]);
    let legs = || {
        let short =
            (-1..=1, -1..=1).prop_filter_map("the null step", |(dx, dy)| Step::new(dx, dy).ok());
        let plain = (short, select(&[Range::ONE, Range::ONE, Range::Unlimited]))
            .prop_map(|(step, range)| Ray::new(step, range));
        prop_oneof![5 => plain, 1 => bent_rays()]
    };
    let later = prop::collection::vec((legs(), pivots, 0..6), 1..4);
    (legs(), later, rays_of_any_kind(), any::<prop::sample::Index>()).prop_map(
        |(first, later, manner, capture)| {
            let (first, capture) = (first.legs()[0], capture.index(later.len()));
            let mut ray = Ray::new(first.step(), first.range())
                .with_path(first.path())
                .with_curve(first.curve());
            for (index, (leg, pivot, toss)) in later.into_iter().enumerate() {
                let before = ray.legs()[index];
                let mut leg =
                    leg.legs()[0].with_pivot(if index == capture { Pivot::Victim } else { pivot });
                if toss < 2 {
                    leg = leg.with_step(-before.step());
                }
                let alike = ray.then(leg.with_path(Path::SameLength)).unwrap();
                ray = if toss % 3 == 0 && Piece::new([alike]).is_ok() {
                    alike
                } else {
                    ray.then(leg).unwrap()
                };
            }
            ray.with_mode(manner.mode()).with_usage(manner.usage())
        },
    )
}

/// Pieces that capture on the way, most of them with other moves too.
pub fn capturing_pieces() -> impl Strategy<Value = Piece> {
    let named = select(&[
        "locust",
        "siren",
        "checker",
        "chu lion",
        "horned falcon",
        "soaring eagle",
        "mNcabN",
        "mRcaibR",
        "caK",
        "mFcafmFcafmafcafmF",
        "WcabyafmK",
        "KcaKabK",
        "caKcaaK",
        "mcafmW",
        "pabcabR",
    ]);
    let others =
        prop_oneof![Just(Piece::default()), Just(piece("K")), Just(piece("WmabW")), pieces()];
    let random = (pieces_of(capturing_rays()), others).prop_map(|(own, others)| own | others);
    prop_oneof![1 => named.prop_map(piece), 2 => random]
}

pub fn shapes(
    widths: impl Strategy<Value = u32>,
    heights: impl Strategy<Value = u32>,
) -> impl Strategy<Value = Shape> {
    let wraps = select(&[Wrap::None, Wrap::None, Wrap::None, Wrap::Files, Wrap::Ranks, Wrap::Both]);
    (widths, heights, wraps)
        .prop_map(|(width, height, wrap)| Shape::new(width, height).unwrap().with_wrap(wrap))
}

/// A piece on a board, with one start or several.
#[derive(Clone, Debug)]
pub struct Case {
    pub piece: Piece,
    pub board: Board,
    pub starts: Bitboard,
    pub history: History,
    pub targets: Vec<Square>,
}

impl Case {
    pub fn start(&self) -> Start<'_> {
        let start = match self.starts.iter().next() {
            Some(square) if self.starts.len() == 1 => Start::from(square),
            _ => Start::from(&self.starts),
        };
        start.with_history(self.history)
    }
}

/// The contents of a board are lists, so that a failing case shrinks wall by wall.
pub fn cases(shapes: impl Strategy<Value = Shape>) -> impl Strategy<Value = Case> {
    cases_of(pieces(), shapes)
}

pub fn cases_of(
    pieces: impl Strategy<Value = Piece>,
    shapes: impl Strategy<Value = Shape>,
) -> impl Strategy<Value = Case> {
    let percents = (
        select(&[0, 2, 10, 45, 120]),
        select(&[0, 0, 2, 20]),
        select(&[0, 0, 0, 0, 10, 60]),
        select(&[0, 0, 0, 0, 30, 150]),
        select(&[0, 0, 0, 4, 25]),
    );
    let lattices = select(&[Lattice::Square, Lattice::Square, Lattice::Square, Lattice::HexPointy]);
    let shapes = (shapes, lattices).prop_map(|(shape, lattice)| shape.with_lattice(lattice));
    let boards =
        (shapes, percents).prop_flat_map(|(shape, (walls, enemies, holes, outside, absent))| {
            let start_counts = prop_oneof![7 => Just(1), 3 => select(&[2, 5, 0])];
            let squares = move || {
                (0..shape.width(), 0..shape.height())
                    .prop_map(|(file, rank)| Square::new(file, rank))
            };
            let up_to = move |percent: usize| {
                prop::collection::vec(squares(), 0..=(shape.area() * percent).div_ceil(100))
            };
            let contents =
                (up_to(walls), up_to(enemies), up_to(holes), up_to(outside), up_to(absent));
            let board = contents.prop_map(move |(walls, enemies, holes, outside, absent)| {
                let board =
                    Board::new(shape).with_walls(walls).unwrap().with_enemies(enemies).unwrap();
                let (board, outside) = (
                    board.with_holes(holes).unwrap().with_absent(absent).unwrap(),
                    Bitboard::from_squares(shape, outside).unwrap(),
                );
                if outside.is_empty() { board } else { board.with_zone(!outside).unwrap() }
            });
            (board, start_counts, prop::collection::vec(squares(), 11))
        });
    let histories = select(&[History::Moved, History::Moved, History::Unmoved]);
    (pieces, boards, histories).prop_map(|(piece, (board, start_count, squares), history)| {
        let starts =
            Bitboard::from_squares(board.shape(), squares[..start_count].iter().copied()).unwrap();
        let others = board.enemies().iter().take(2).chain(starts.iter().take(1));
        let targets = squares[5..].iter().copied().chain(others).collect();
        Case { piece, board, starts, history, targets }
    })
}
