//! The oracle's encodings, options and reports.

use std::collections::BTreeSet;
use std::num::NonZeroU64;

use geometry::{Board, Cell, History, Shape, Square, Start};
use itertools::Itertools;
use oracle::{
    BitOrder, Coverage, Failure, MoverSquare, Oracle, SquareLists, Target, check_distances,
};
use rstest::rstest;

use crate::generate::{empty, for_all, piece, spellable_pieces, square};

fn budget(cases: u64) -> NonZeroU64 {
    cases.try_into().unwrap()
}

/// The engine, which the other tests hold to be right, as a function over lists.
fn engine_moves(
    betza: &str,
    shape: Shape,
    history: History,
) -> impl Fn(Square, Vec<Square>, Vec<Square>) -> Vec<Square> {
    let prepared = piece(betza).prepare(shape);
    move |from, walls, enemies| {
        let board = Board::new(shape).with_walls(walls).unwrap().with_enemies(enemies).unwrap();
        prepared
            .moves(&board, Start::from(from).with_history(history))
            .unwrap()
            .all()
            .into_iter()
            .collect()
    }
}

#[rstest]
#[case(BitOrder::A1_FIRST, 5, 1)]
#[case(BitOrder::A8_FIRST, 5, -1)]
#[case(BitOrder::A1_FIRST.with_stride(16), 16, 1)]
#[case(BitOrder::A8_FIRST.with_stride(16), 16, -1)]
fn square_orders(#[case] order: BitOrder, #[case] stride: u32, #[case] forward: i32) {
    let oracle = Oracle::new(&piece("fR2"), Shape::new(5, 4).unwrap());
    let rider = |square: u32, occupied: u64| {
        let ahead = |steps: i32| {
            square
                .checked_add_signed(steps * forward * stride.cast_signed())
                .filter(|to| to / stride < 4)
        };
        let [one, two] = [1, 2].map(|steps| ahead(steps).map_or(0, |to| 1 << to));
        if occupied & one == 0 { one | two } else { one }
    };
    assert_eq!(oracle.check_attacks(order, rider).unwrap().exhaustive_cases(), 30);
    let padding = |square, occupied| rider(square, occupied) | 1 << 21;
    let failure = oracle.check_attacks(order, padding).unwrap_err();
    assert!(failure.mismatch().unwrap().extra().into_iter().eq([Target::StrayBit(21)]));
}

#[rstest]
#[case("9x8", BitOrder::A1_FIRST, "the 9x8 board needs 72 bits at a stride of 9, and a u64 has 64")]
#[case("8", BitOrder::A1_FIRST.with_stride(7), "a stride of 7 is less than the width of the 8x8 board")]
fn a_board_that_does_not_fit(#[case] shape: Shape, #[case] order: BitOrder, #[case] reason: &str) {
    let failure = Oracle::new(&rules::rook(), shape)
        .check_attacks(order, |_, occupied: u64| occupied)
        .unwrap_err();
    assert_eq!(failure, Failure::Misfit(reason.to_owned()));
    assert_eq!((failure.mismatch(), format!("{failure:?}")), (None, format!("\n{reason}")));
}

#[test]
fn reports_say_what_was_tried() {
    let shape = Shape::new(3, 1).unwrap();
    let report = |cases| {
        let oracle = Oracle::new(&rules::rook(), shape).with_seed(9).with_budget(budget(cases));
        let (engine, mut calls) = (engine_moves("R", shape, History::Moved), 0);
        let counted = |from, walls, enemies| {
            calls += 1;
            engine(from, walls, enemies)
        };
        let report = oracle.check_moves(SquareLists, counted).unwrap();
        assert_eq!(report.cases(), calls);
        report.to_string()
    };
    assert_eq!(
        report(24),
        "exhaustive: 24 cases, and 24 more with the other squares filled from seed 9"
    );
    assert_eq!(
        report(9999),
        "exhaustive: 24 cases, and 768 more with the other squares filled from seed 9"
    );
    assert_eq!(report(23), "sampled: 23 cases from seed 9");
    assert_eq!(report(5), "sampled: 5 cases from seed 9");
}

#[test]
fn every_subset_of_the_squares_that_matter_is_tried() {
    let (shape, mut tried) = (Shape::new(1, 4).unwrap(), Vec::new());
    let attacks = |square: u32, occupied: u64| {
        tried.push((square, occupied));
        let ahead = (square + 1..4).take_while_inclusive(|to| occupied >> to & 1 == 0);
        ahead.map(|to| 1 << to).sum()
    };
    // The ray that only moves has no bearing on attacks.
    let oracle = Oracle::new(&piece("fRmbR"), shape).with_mover_square(MoverSquare::Empty);
    assert_eq!(oracle.check_attacks(BitOrder::A1_FIRST, attacks).unwrap().exhaustive_cases(), 8);
    assert_eq!(tried[..8], [(0, 0), (0, 2), (0, 4), (0, 6), (1, 0), (1, 4), (2, 0), (3, 0)]);
}

#[test]
fn a_small_sample_still_has_crowded_boards() {
    let oracle = Oracle::new(&piece("Q"), Shape::STANDARD).with_budget(budget(20));
    let engine = engine_moves("Q", Shape::STANDARD, History::Moved);
    let failure =
        oracle.check_moves(SquareLists, |from, _, _| engine(from, vec![], vec![])).unwrap_err();
    assert!(format!("{:?}", failure.mismatch().unwrap()).contains(".+"));
    assert!(!failure.to_string().contains("--unmoved"));
}

#[test]
fn a_large_board_is_drawn_around_the_mover() {
    let line = r#"{"piece":"rW","fen":"699M300","from":"zx1","quiet":[],"captures":[]}"#;
    let message =
        line.parse::<oracle::Vector>().unwrap().judge(&piece("rW")).unwrap_err().to_string();
    let [squares, files] = message.lines().skip(3).take(2).collect_array().unwrap();
    assert!(files.trim().starts_with("zk  zl") && files.ends_with("aaj"), "{message}");
    assert_eq!(squares.find("M   .-"), files.find("zx"));
}

#[test]
fn a_sample_follows_its_seed_and_varies_its_density() {
    let sample = |seed| {
        let (engine, mut boards) = (engine_moves("Q", Shape::STANDARD, History::Moved), Vec::new());
        let oracle =
            Oracle::new(&rules::queen(), Shape::STANDARD).with_seed(seed).with_budget(budget(448));
        let recorded = |from, walls: Vec<_>, enemies: Vec<_>| {
            boards.push((from, walls.len(), enemies.len()));
            engine(from, walls, enemies)
        };
        assert_eq!(
            oracle.check_moves(SquareLists, recorded).unwrap().coverage(),
            Coverage::Sampled
        );
        boards
    };
    let boards = sample(1);
    assert!(boards == sample(1) && boards != sample(2));
    assert!(boards.iter().counts_by(|board| board.0).values().eq(&[7; 64]));
    assert!(boards.iter().any(|&(_, walls, enemies)| (walls, enemies) == (1, 0)));
    assert!(boards.iter().any(|&(_, walls, enemies)| walls > 24 && enemies > 24));
}

#[test]
fn a_mismatch_on_a_large_board_is_shrunk_and_cropped() {
    let shape: Shape = "300 wrap both".parse().unwrap();
    let engine = engine_moves("W", shape, History::Moved);
    let blind_to_enemies =
        |from, walls: Vec<_>, enemies| engine(from, [walls, enemies].concat(), vec![]);
    let failure =
        Oracle::new(&piece("W"), shape).check_moves(SquareLists, blind_to_enemies).unwrap_err();
    let board = failure.mismatch().unwrap().board();
    assert_eq!((board.walls().len(), board.enemies().len()), (0, 1));
    let message = failure.to_string();
    assert_eq!((message.lines().count(), message.matches(" M").count()), (34, 1), "{message}");
    assert!(message.ends_with("' --wrap both"));
}

#[test]
fn first_move_rays_are_checked_on_request() {
    let shape = "4 wrap files".parse().unwrap();
    let oracle = Oracle::new(&piece("pawn"), shape).with_history(History::Unmoved);
    oracle.check_moves(SquareLists, engine_moves("pawn", shape, History::Unmoved)).unwrap();
    let failure =
        oracle.check_moves(SquareLists, engine_moves("pawn", shape, History::Moved)).unwrap_err();
    assert!(
        failure.to_string().ends_with("a1 --unmoved --fen '4/4/4/M3' --wrap files"),
        "{failure}"
    );
}

#[rstest]
#[case(MoverSquare::Occupied, true)]
#[case(MoverSquare::Empty, false)]
fn the_movers_own_square(#[case] mover_square: MoverSquare, #[case] is_given: bool) {
    let oracle = Oracle::new(&piece("mW"), Shape::STANDARD).with_mover_square(mover_square);
    let attacks = |square: u32, occupied: u64| u64::from((occupied >> square & 1 == 1) != is_given);
    oracle.check_attacks(BitOrder::A1_FIRST, attacks).unwrap();
}

#[test]
fn the_command_spells_any_piece() {
    let oracle = Oracle::new(&piece("RiW"), Shape::STANDARD);
    let failure = oracle.check_attacks(BitOrder::A1_FIRST, |_, _: u64| 0).unwrap_err();
    assert!(failure.to_string().contains("'RiW'"), "{failure}");
    for_all(300, &spellable_pieces(), |piece| {
        let oracle = Oracle::new(&piece, Shape::new(1, 1).unwrap());
        let message =
            oracle.check_attacks(BitOrder::A1_FIRST, |_, _: u64| 2).unwrap_err().to_string();
        assert_eq!(rules::piece(message.split('\'').nth(1).unwrap()), Ok(piece));
    });
}

#[test]
fn a_wrong_distance_shows_the_simplest_pair() {
    let board =
        empty("3x2").with_walls([square("b1")]).unwrap().with_enemies([square("c1")]).unwrap();
    let taxicab =
        |a: Square, b: Square| Some(a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()));
    let mismatch = check_distances(&piece("W"), &board, taxicab).unwrap_err();
    assert_eq!(
        (mismatch.squares(), mismatch.expected(), mismatch.given()),
        ((square("a1"), square("c1")), Some(4), Some(2))
    );
    assert_eq!(
        format!("{mismatch:?}"),
        "
mismatch for W from a1 to c1: expected 4, got 2
1 of 20 pairs are wrong

  2  .  .  .
  1  M  #  e*
     a  b  c

M mover, # wall, e enemy; * target
FEN: 3/MPp
reproduce: rayboard route 'W' a1 c1 --fen '3/MPp'"
    );
    let never = check_distances(&piece("W"), &board, |a, b| (a == b).then_some(0)).unwrap_err();
    assert!(never.to_string().contains("expected 1, got unreachable"));
}

#[test]
fn positions_cover_corners_edges_and_densities() {
    let positions = oracle::Positions::new(Shape::STANDARD, 3).take(200).collect_vec();
    let corners =
        positions[..4].iter().map(|(board, from)| (from.to_string(), board.empty_squares().len()));
    assert!(corners.eq(["a1", "h1", "a8", "h8"].map(|name| (name.to_owned(), 64))));
    assert!(positions.iter().all(|(board, from)| board.get(*from) == Some(Cell::Empty)));
    let free: BTreeSet<_> =
        positions[4..].iter().map(|(board, _)| board.empty_squares().len()).collect();
    assert!(free.contains(&1) && free.contains(&64) && free.len() > 25);
    let on_edge = |(_, from): &&(Board, Square)| from.file() % 7 == 0 || from.rank() % 7 == 0;
    assert!((120..160).contains(&positions.iter().filter(on_edge).count()));
}

#[test]
fn a_real_pawn_is_tried_on_its_home_rank_and_elsewhere() {
    use cozy_chess::{BitBoard, Color, get_pawn_attacks, get_pawn_quiets};

    let pawn = |square: u32, friends: u64, enemies: u64| {
        let square = cozy_chess::Square::index(square as usize);
        get_pawn_quiets(square, Color::White, BitBoard(friends | enemies)).0
            | get_pawn_attacks(square, Color::White).0 & enemies
    };
    let (oracle, board) = (Oracle::new(&piece("pawn"), Shape::STANDARD), empty("8"));
    let from = |squares| oracle.clone().with_starts(board.squares(squares).unwrap());
    from("*2").with_history(History::Unmoved).check_moves(BitOrder::A1_FIRST, pawn).unwrap();
    from("a3-h7").check_moves(BitOrder::A1_FIRST, pawn).unwrap();
    assert!(from("*2").check_moves(BitOrder::A1_FIRST, pawn).is_err());
    let nowhere = from("-").check_moves(BitOrder::A1_FIRST, pawn).unwrap_err();
    assert_eq!(nowhere.to_string(), "there is no square to start from");
}

#[rstest]
fn holes_and_a_zone_are_on_every_board(#[values("nA", "FyafsF", "gabsQ")] betza: &str) {
    let open = empty("4x5");
    let (holes, zone) = (open.squares("b2").unwrap(), open.squares("a1-d3").unwrap());
    let board = open.clone().with_holes(&holes).unwrap().with_zone(&zone).unwrap();
    let oracle = Oracle::new(&piece(betza), open.shape()).with_holes(&holes).with_zone(&zone);
    let oracle = oracle.with_budget(3000.try_into().unwrap());
    let engine = |from: Square, walls: Vec<Square>, enemies: Vec<Square>| {
        let board = board.clone().with_walls(walls).unwrap().with_enemies(enemies).unwrap();
        piece(betza).moves(&board, from).unwrap().all().iter().collect()
    };
    oracle.check_moves(SquareLists, engine).unwrap();
    let unaware = engine_moves(betza, open.shape(), History::Moved);
    let message = oracle.check_moves(SquareLists, unaware).unwrap_err().to_string();
    assert!(message.ends_with("--hole 'b2' --zone 'a1-d3'"), "{message}");
}
