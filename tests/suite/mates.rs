//! Mates against a bare king: published lengths, and the naive solver's answers.

use std::collections::HashMap;
use std::ops::ControlFlow;

use game::{Colour, Endgame, MateError, Mates, Placement, Verdict};
use geometry::{Board, Cell, Lattice, Piece, Shade, Side, Square, Symbol};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use rstest::rstest;
use serde_json::{Value, json};

use crate::generate::{
    capturing_pieces, empty, for_all, own_variant, piece, pieces, shapes, square,
};
use crate::naive_mates::Naive;
use crate::outside_data::read;

fn solve(names: &str, size: &str, king: &str) -> Result<Mates, MateError> {
    Endgame::new(names.split(' ').map(piece)).with_board(empty(size)).with_king(piece(king)).solve()
}

fn longest(mates: &Mates) -> Option<u32> {
    mates.longest.as_ref().map(game::Line::length)
}

/// The lengths are Kotesovec's, in OEIS A225551 to A225557. Each size of bitboard is among them.
#[rstest]
#[case("Q", "7", 8)]
#[case("Q", "13", 17)]
#[case("R", "3", 3)]
#[case("R", "11", 23)]
#[case("QN", "16", 9)]
#[case("QN", "18", 10)]
#[case("RN", "8", 11)]
#[case("BN", "10", 24)]
#[case("B N", "6", 22)]
#[case("B N", "8", 33)]
#[case("B B", "8", 19)]
fn published_lengths(#[case] names: &str, #[case] size: &str, #[case] length: u32) {
    assert_eq!(longest(&solve(names, size, "K").unwrap()), Some(length));
}

#[test]
fn bishops_win_only_on_unlike_colours() {
    let mates = solve("B B", "6", "K").unwrap();
    let verdicts =
        mates.cases.iter().map(|case| (case.colours[0] == case.colours[1], case.tally.verdict()));
    let (like, unlike) = ((true, Verdict::Never), (false, Verdict::Usually));
    assert_eq!(verdicts.collect_vec(), [like, unlike, unlike, like]);
    assert_eq!(mates.tally.verdict(), Verdict::Sometimes);
}

#[test]
fn what_is_too_large_is_refused_and_a_caller_can_stop() {
    assert_eq!(solve("Q Q Q", "4", "K"), Err(MateError::TooManyPieces(3)));
    for (names, size) in [("Q", "33"), ("B N", "17"), ("fRsW N", "15")] {
        assert_eq!(solve(names, size, "K"), Err(MateError::TooLarge(size.parse().unwrap())));
    }
    assert_eq!(solve("aaQ", "24", "K"), Err(MateError::TooManyPaths));
    let mut seen = Vec::new();
    let stopped = Endgame::new([piece("R")]).solve_with(|progress| {
        seen.push((progress.moves, progress.tally.won));
        if progress.moves < 1 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!((stopped, seen), (Err(MateError::Stopped), vec![(0, 0), (1, 1512)]));
}

#[test]
fn a_variant_has_the_mates_of_its_plain_pieces() {
    let verdicts = |name| {
        let mates = game::lone_mates(&rules::variant(name).unwrap());
        mates
            .iter()
            .map(|(symbol, mates)| (*symbol, mates.tally.verdict()))
            .collect::<HashMap<_, _>>()
    };
    let spartan = verdicts("spartan");
    let found = ['R', 'B', 'c', 'l', 'k'].map(|letter| spartan.get(&Symbol::from(letter)).copied());
    assert_eq!(found[..3], [Verdict::Always, Verdict::Never, Verdict::Usually].map(Some));
    assert_eq!((found[3].is_some(), found[4]), (true, None));
    assert!(!spartan.contains_key(&'P'.into()), "a pawn promotes");
    assert!(verdicts("xiangqi").is_empty() && verdicts("antichess").is_empty());
}

#[test]
fn a_variant_has_no_mates_where_they_would_be_slow_or_mean_nothing() {
    let solved = |keys: &str| {
        let ini = format!("[own]\nking = k\nrook = r\n{keys}");
        game::lone_mates(&own_variant(&ini)).keys().join("")
    };
    let board = |files, ranks: usize| {
        format!("maxFile = {files}\nmaxRank = {ranks}\nstartFen = {}", vec![files; ranks].join("/"))
    };
    assert_eq!(solved(&board("4", 4)), "Rr");
    assert_eq!(solved(&board("12", 12)), "Rr");
    assert_eq!(solved(&board("13", 12)), "");
    assert_eq!(solved(&(board("4", 4) + "\nmobilityRegionWhiteRook = a*")), "r");
    assert_eq!(solved(&(board("4", 4) + "\nmobilityRegionBlackKing = a*")), "");
}

#[test]
fn each_side_of_a_variant_mates_on_the_board_as_it_sees_it() {
    let ini = "[own]\nmaxFile = 4\nmaxRank = 5\nking = k:WfF\ncustomPiece1 = a:fQsR\nstartFen = 4/4/4/4/*3";
    let variant = own_variant(ini);
    let expected = ["a1", "d5"].map(|hole| {
        let board = empty("4x5").with_walls([square(hole)]).unwrap();
        let endgame = Endgame::new([piece("fQsR")]).with_king(piece("WfF"));
        endgame.with_board(board).solve().unwrap().tally
    });
    assert_ne!(expected[0], expected[1]);
    assert_eq!(
        game::lone_mates(&variant).values().map(|mates| mates.tally).collect_vec(),
        expected
    );
}

#[test]
fn only_a_colour_that_a_piece_keeps_and_can_stand_on_is_a_case() {
    let open = empty("4");
    let light = open.shape().squares().filter(|square| !square.is_dark());
    let dark_only = open.clone().with_walls(light).unwrap();
    let cases = |name, board: &Board| {
        Endgame::new([piece(name)]).with_board(board.clone()).solve().unwrap().cases.len()
    };
    assert_eq!([cases("N", &open), cases("B", &open), cases("B", &dark_only)], [0, 2, 1]);
}

#[test]
fn the_answer_has_words() {
    assert_eq!(format!("{} {}", Verdict::Rarely, Colour::Dark), "rarely dark");
    let mut rounds = Vec::new();
    let mates = Endgame::new([piece("R")]).with_board(empty("3")).solve_with(|progress| {
        rounds.push((progress.to_string(), progress.tally));
        ControlFlow::Continue(())
    });
    let (words, tally) = &rounds[1];
    let percent = f64::from(u32::try_from(100 * tally.won).unwrap())
        / f64::from(u32::try_from(tally.positions).unwrap());
    assert_eq!(*words, format!("looking for mates in 2; {percent:.1}% won so far"));
    assert_eq!(mates.unwrap().tally.verdict(), Verdict::Always);
}

#[test]
fn captures_on_the_way_give_check() {
    let boards = shapes(3..=4_u32, 3..=4_u32).prop_map(Board::new);
    for_all(24, &(capturing_pieces(), boards), |(own, board)| {
        check_beside_naive(&[own], &piece("K"), &board);
    });
    for name in ["siren", "chu lion", "mRcaibR"] {
        check_beside_naive(&[piece(name)], &piece("K"), &empty("4"));
    }
    assert_eq!(solve("mRcaibR", "6", "K").unwrap().tally, solve("R", "6", "K").unwrap().tally);
    assert_eq!(solve("R", "4", "chu lion"), Err(MateError::KingsCaptureOnTheWay));
}

fn check_beside_naive(army: &[Piece], king: &Piece, board: &Board) {
    let mates = Endgame::new(army.to_vec())
        .with_king(king.clone())
        .with_board(board.clone())
        .solve()
        .unwrap();
    let naive = Naive {
        board: board.clone(),
        pieces: [std::slice::from_ref(king), army, &[king.for_side(Side::Black)]].concat(),
    };
    let table = naive.solve();
    let whole = || table.iter().filter(|(men, _)| !men.contains(&None));
    let count = |colours: &[Option<Shade>]| {
        let fits = |(square, colour): (&Option<Square>, &Option<Shade>)| {
            colour.is_none_or(|colour| colour == board.shape().shade(square.unwrap()))
        };
        let case = whole().filter(|(men, _)| men[1..].iter().zip(colours).all(fits));
        case.fold((0, 0), |(all, won), (_, moves)| (all + 1, won + u64::from(moves.is_some())))
    };
    assert_eq!((mates.tally.positions, mates.tally.won), count(&[]));
    assert_eq!(longest(&mates), whole().filter_map(|(_, &moves)| moves).max());
    for case in &mates.cases {
        assert_eq!((case.tally.positions, case.tally.won), count(&case.shades));
    }
    let Some(line) = mates.longest else { return };
    let men = |at: &Placement| {
        [vec![Some(at.white_king)], at.pieces.clone(), vec![Some(at.black_king)]].concat()
    };
    let positions = line.placements().iter().map(men).collect_vec();
    for ((before, after), (side, played)) in
        positions.iter().tuple_windows().zip(Side::BOTH.into_iter().cycle().zip(line.moves()))
    {
        assert!(naive.after(before, side).contains(after) && !naive.is_in_check(after, side));
        assert!(
            naive
                .side(side)
                .any(|man| (before[man], after[man]) == (Some(played.from), Some(played.to)))
        );
    }
    let lengths = positions.iter().step_by(2).map(|men| table[men].unwrap());
    assert_eq!(lengths.collect_vec(), (1..=line.length()).rev().collect_vec());
    let last = positions.last().unwrap();
    assert!(naive.is_in_check(last, Side::Black));
    assert!(naive.after(last, Side::Black).iter().all(|men| naive.is_in_check(men, Side::Black)));
}

/// Pieces that are strong enough for many positions to be won, with random moves besides.
fn armies(count: usize) -> impl Strategy<Value = Vec<Piece>> {
    let strong =
        select(&["R", "Q", "WD", "BN", "mRcpR", "gQW", "nNW", "FyafsF", "mNcR", "B", "fRsW", "pQ"])
            .prop_map(piece);
    let one = prop_oneof![
        strong.clone(),
        pieces(),
        (strong, pieces()).prop_map(|(strong, any)| strong | any)
    ];
    prop::collection::vec(one, count)
}

#[rstest]
#[case::one_piece(1, 2..=5, 60)]
#[case::two_pieces(2, 2..=3, 40)]
fn random_endgames_agree_with_a_naive_solver(
    #[case] count: usize,
    #[case] heights: std::ops::RangeInclusive<u32>,
    #[case] cases: u32,
) {
    let kings = prop_oneof![4 => select(&["K", "K", "K", "W", "N", "nN", "WfF", "mWcF", "R2", "WgQ"]).prop_map(piece), 1 => pieces()];
    let cells = prop::collection::vec(
        (0..4_u32, 0..5_u32, select(&[Cell::Wall, Cell::Hole, Cell::Absent])),
        0..3,
    );
    let boards =
        (shapes(3..=4_u32, heights), cells, any::<bool>()).prop_map(|(shape, cells, is_plain)| {
            let mut board = Board::new(shape);
            for (file, rank, cell) in cells.into_iter().filter(|_| !is_plain) {
                _ = board.set(Square::new(file, rank), cell);
            }
            board
        });
    for_all(cases, &(armies(count), kings, boards), |(army, king, board)| {
        check_beside_naive(&army, &king, &board);
    });
}

#[rstest]
#[case::every_symmetry("Q", 3)]
#[case::one_way("fRN", 3)]
#[case::three_colours("B B", 2)]
#[case::lame("R nN", 2)]
fn on_hexagons(
    #[case] names: &str,
    #[case] side: u32,
    #[values(Lattice::HexFlat, Lattice::HexPointy)] lattice: Lattice,
) {
    let [army, king] = [names, "W"].map(|names| {
        names.split(' ').map(|name| rules::piece_on(name, lattice).unwrap()).collect_vec()
    });
    check_beside_naive(&army, &king[0], &Board::hexagon(side, lattice).unwrap());
    check_beside_naive(
        &army,
        &rules::piece_on("K", lattice).unwrap(),
        &empty("4x3").with_lattice(lattice),
    );
}

/// Black's king is the cannon's screen, White's is the grasshopper's hurdle, and Black does best to capture.
#[rstest]
#[case(["mRcpR", "nN"], "4")]
#[case(["gQ", "W"], "4")]
#[case(["pR", "R"], "4")]
#[cfg_attr(debug_assertions, ignore = "slow unless optimised")]
fn hoppers_on_a_board_with_every_symmetry(#[case] names: [&str; 2], #[case] size: &str) {
    check_beside_naive(&names.map(piece), &rules::king(), &empty(size));
}

/// Each corner is cut off, so the moves have every symmetry. Only e5 can be stood on.
#[test]
fn a_square_with_no_moves_breaks_a_symmetry() {
    let open = empty("5");
    let walls = open.squares("a1 b1 a2 d1 e1 e2 a4 a5 b5 d5 e4").unwrap();
    check_beside_naive(&[piece("R")], &piece("W"), &open.with_walls(walls.iter()).unwrap());
}

#[rstest]
fn a_king_that_captures_further_than_it_moves(#[values("mWcR2", "mKcnN", "WcgQ")] king: &str) {
    check_beside_naive(&[piece("Q")], &piece(king), &empty("4"));
}

/// Most of the board is walled off, so that the naive solver can follow where the squares span several words.
#[rstest]
fn squares_in_several_words(#[values("9x8", "17x8", "15x17", "20x20", "32x32")] size: &str) {
    let (open, room) = (empty(size), ["e5", "f5", "g5", "h5"].map(square));
    let height = open.shape().height() / 2 - 4;
    let room = (0..4)
        .flat_map(|up| room.map(|square| Square::new(square.file(), square.rank() + height + up)))
        .collect_vec();
    let walls = open.shape().squares().filter(|square| !room.contains(square));
    check_beside_naive(&[piece("WD")], &rules::king(), &open.with_walls(walls).unwrap());
}

#[rstest]
#[case("published.jsonl", 64)]
#[case("counted.jsonl", 17)]
#[case("small-boards.jsonl", 16)]
#[ignore = "needs RAYBOARD_DATA"]
fn outside_mates_agree(#[case] file: &str, #[case] count: usize) {
    let text = read(&format!("mates/{file}"));
    assert_eq!(text.lines().count(), count);
    for line in text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let text = |value: &Value| value.as_str().unwrap_or("none").to_owned();
        let board = empty(&text(&line["size"])).with_wrap(text(&line["wrap"]).parse().unwrap());
        let army = line["pieces"].as_array().unwrap().iter().map(|name| piece(&text(name)));
        let mates = Endgame::new(army)
            .with_board(board)
            .with_king(piece(&text(&line["king"])))
            .solve()
            .unwrap();
        let found = json!({ "positions": mates.tally.positions, "won": mates.tally.won, "longest": longest(&mates) });
        for (key, value) in found.as_object().unwrap() {
            assert_eq!(line.get(key).unwrap_or(value), value, "{key} of {line}");
        }
    }
}

#[rstest]
#[case("atomic", "captures explode")]
#[case("racingkings", "no move may give check")]
#[case("kingofthehill", "a race can win")]
#[case("3check", "checks alone")]
#[case("losers", "a checkmate does not win")]
#[case("shatranj", "down to its last pieces")]
#[case("horde", "no king")]
#[case("coregal", "the loss of certain pieces")]
#[case("duck", "no king")]
#[case("makpong", "may not flee")]
fn a_review_has_no_mates_where_the_rules_change_them(#[case] name: &str, #[case] why: &str) {
    let variant = rules::variant(name).unwrap();
    let report = draw::Report::new(&variant, geometry::Density::MIDDLE_GAME).unwrap();
    assert!(report.why_no_mates().unwrap().contains(why), "{report}");
    assert!(!report.to_string().contains("  mates") && !report.html().contains("Mates alone"));
}
