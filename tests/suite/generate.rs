//! Seeded random pieces and boards.

use std::fmt::Debug;

use geometry::{
    Bitboard, Board, Cell, History, Mode, Path, Piece, Range, Ray, Shape, Square, Start, Step,
    Usage, Wrap,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Runs a property on seeded cases. `RAYBOARD_SOAK=N` runs N times as many, from the seed N.
pub fn for_all<T: Debug>(cases: u32, strategy: &impl Strategy<Value = T>, property: impl Fn(T)) {
    let soak: u32 = std::env::var("RAYBOARD_SOAK").map_or(1, |factor| factor.parse().unwrap());
    let rng_seed = RngSeed::Fixed(soak.into());
    let config = Config {
        cases: cases * soak,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(strategy, |case| {
        property(case);
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"));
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

pub fn pieces() -> impl Strategy<Value = Piece> {
    let named = select(rules::catalogue()).prop_map(|entry| entry.piece());
    prop_oneof![5 => pieces_of(rays_of_any_kind()), 2 => pieces_of(fast_rays()), 2 => named]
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

pub fn cases(shapes: impl Strategy<Value = Shape>) -> impl Strategy<Value = Case> {
    let (walls, enemies) = (select(&[0, 1, 5, 20, 45]), select(&[0, 0, 1, 10]));
    let starts = select(&[1, 1, 1, 1, 1, 1, 1, 2, 5, 0]);
    let histories = select(&[History::Moved, History::Moved, History::Unmoved]);
    (pieces(), shapes, walls, enemies, starts, histories, any::<u64>()).prop_map(
        |(piece, shape, walls, enemies, starts, history, seed)| {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut board = Board::new(shape);
            for square in shape.squares() {
                let draw = random.u32(..100);
                if draw < walls + enemies {
                    board.set(square, if draw < walls { Cell::Wall } else { Cell::Enemy }).unwrap();
                }
            }
            let mut squares = std::iter::repeat_with(|| {
                Square::new(random.u32(..shape.width()), random.u32(..shape.height()))
            });
            let starts = Bitboard::from_squares(shape, squares.by_ref().take(starts)).unwrap();
            let targets = squares
                .take(6)
                .chain(board.enemies().iter().take(2))
                .chain(starts.iter().take(1))
                .collect();
            Case { piece, board, starts, history, targets }
        },
    )
}
