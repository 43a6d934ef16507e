//! Variants and their positions, against the reference.

use std::num::NonZeroU64;

use geometry::{Side, Square, Wrap};
use itertools::Itertools;
use oracle::{BitOrder, Oracle, VariantOracle, VariantPositions, reference};
use rules::{PieceType, Position, Variant, VariantError, Variants, Warning, variant};

use crate::generate::{piece, square};

const OWN: &str = "
[bent:janggi]
customPiece1 = g:FyafsFimH
customPiece2 = o:rose
pawn = s
doubleStep = true
doubleStepRegionWhite = *2 *3
tripleStepRegionBlack = a*
mobilityRegionWhitePawn = a1-e3 *5
maxFile = 14
holes = c5-d6
wrap = files
startFen = 14/4k9/14/14/14/14/14/1C3S4O3/4K9/G13
";

fn own() -> Variant {
    OWN.parse::<Variants>().unwrap().get("bent").unwrap()
}

fn names(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().join(" ")
}

#[test]
fn every_variant_agrees_with_the_reference() {
    let builtin = Variants::builtin().names().map(|name| variant(name).unwrap()).collect_vec();
    assert_eq!(builtin.len(), 124);
    for variant in builtin.iter().chain([&own()]) {
        let budget = if matches!(variant.name(), "janggi" | "bent") { 300 } else { 15 };
        let oracle = VariantOracle::new(variant).with_budget(NonZeroU64::new(budget).unwrap());
        oracle.check_moves(Position::moves).unwrap();
    }
}

#[test]
fn attacks_and_movers_agree_with_the_reference() {
    let janggi = variant("janggi").unwrap();
    for variant in [own(), janggi.with_wrap(Wrap::Both), janggi, variant("chess").unwrap()] {
        for position in VariantPositions::new(&variant, 1).take(20) {
            assert_eq!(variant.position(&position.to_string()).as_ref(), Ok(&position));
            for (from, _) in position.pieces() {
                assert!(
                    position
                        .attacks_from(from)
                        .iter()
                        .eq(reference::position_attacks(&position, from))
                );
                check_mover(&position, from);
            }
        }
    }
}

/// A mover's moves from any square are those of the piece when it is really put there.
fn check_mover(position: &Position, from: Square) {
    let mut mover = position.mover(from).unwrap();
    mover.board.set(from, geometry::Cell::Empty).unwrap();
    for there in mover.board.empty_squares().iter().step_by(7).chain([from]) {
        let mut changed = position.clone();
        let symbol = changed.remove(from).unwrap();
        changed.put(there, symbol).unwrap();
        let expected = changed.moves_from(there);
        assert_eq!(
            mover.piece.moves(&mover.board, there).unwrap().all(),
            expected,
            "{changed:?} {there}"
        );
        let first_layer = mover.piece.layers(&mover.board, there).unwrap().nth(1);
        assert_eq!(
            first_layer.map(|layer| layer.to_bitboard()),
            Some(expected).filter(|set| !set.is_empty())
        );
    }
}

#[test]
fn a_soldier_keeps_its_moves_by_square_over_a_route() {
    let position = variant("xiangqi").unwrap().position("9/9/9/9/9/9/4P4/9/9/9").unwrap();
    let soldier = position.mover(square("e4")).unwrap();
    assert_eq!(soldier.piece.reachable(&soldier.board, square("e4")).unwrap().len(), 47);
    let route = soldier.piece.route(&soldier.board, square("e4"), square("d6")).unwrap();
    assert_eq!(route.unwrap().to_string(), "e4 e5 e6 d6");
}

#[test]
fn defenders_and_attackers() {
    let mut position = variant("chess").unwrap().start();
    assert_eq!(names(position.undefended()), "a1 h1 a8 h8");
    assert_eq!(names(position.attackers(square("f3"))), "g1 e2 g2");
    assert_eq!(position.attacked_by(Side::Black).len(), 22);
    assert!(position.play("e7e5".parse().unwrap()).is_err());
    let captured =
        ["e2e4", "d7d5", "e4d5"].map(|played| position.play(played.parse().unwrap()).unwrap());
    assert_eq!(captured, [None, None, Some('p'.into())]);
}

#[test]
fn a_review() {
    let file = "[odd:chess]\nimmobile = n\nmobilityRegionWhiteQueen = *2\ncustomPiece1 = g:gR\n\
        startFen = rn6/8/8/8/8/8/P7/G2Q3B";
    let odd = file.parse::<Variants>().unwrap().get("odd").unwrap();
    let review = odd.review("25%".parse().unwrap()).unwrap();
    let row = |symbol: char| review.pieces.iter().find(|row| row.piece.symbol() == symbol).unwrap();
    assert_eq!((row('B').reach, row('B').is_colourbound, row('K').reach), (Some(0.5), true, None));
    assert_eq!((row('P').reach, row('G').reach), (Some(28.0 / 64.0), Some(1.0)));
    let figures = [row('r').empty.quiet, row('r').empty.capturing, row('G').empty.quiet];
    assert_eq!(figures.iter().join(" "), "14 14 0");
    assert!((row('K').crowded.capturing - 420.0 / 64.0).abs() < 1e-9);
    assert!((row('K').crowded.quiet - 0.75 * 420.0 / 64.0).abs() < 1e-9);
    assert_eq!((review.totals(Side::White).count, review.totals(Side::Black).count), (4, 2));
    let squares = |text: &str| text.split(' ').map(square).collect_vec();
    let captures = |text: &str| vec![text.parse().unwrap()];
    assert_eq!(
        review.warnings,
        [
            Warning::NoMoves('N'.into()),
            Warning::NoMoves('n'.into()),
            Warning::OutsideZone(squares("d1")),
            Warning::Undefended(Side::White, squares("a1 d1 h1 a2")),
            Warning::Undefended(Side::Black, squares("a8")),
            Warning::Captures(Side::White, captures("h1a8")),
            Warning::Captures(Side::Black, captures("a8a2")),
        ]
    );
}

#[test]
fn an_army_is_checked() {
    let new = |fen: &str, letters: &str| {
        Variant::new("own", fen, letters.chars().map(|letter| (letter, rules::pawn().into())))
    };
    assert_eq!(new("1/1", "pP"), Err(VariantError::BadSymbol('p'.into())));
    assert_eq!(new("1/1", "*"), Err(VariantError::BadSymbol('*'.into())));
    assert!(matches!(new(&["257"; 256].join("/"), ""), Err(VariantError::TooLarge(_))));
    let pawns = new("2/2/2/1X/P1", "px").unwrap();
    assert_eq!(pawns.start().moves().iter().join(" "), "a1a2 a1a3 b2b3 b2b4");
    assert_eq!(pawns.position("2/2/2/1P/X1").unwrap().moves().iter().join(" "), "a1a2 b2b3");
    let named = PieceType::new(rules::king()).with_name("prince");
    assert_eq!(Variant::new("own", "K/1", [('k', named)]).unwrap().pieces()[0].name(), "prince");
}

#[test]
fn a_changed_variant_is_another() {
    let gardner = variant("gardner").unwrap();
    let (holed, wrapped) = (gardner.with_holes([square("a1")]), gardner.with_wrap(Wrap::Files));
    assert_eq!([&gardner, &holed, &wrapped].map(Variant::is_builtin), [true, false, false]);
    assert!(gardner == variant("gardner").unwrap() && gardner != holed);
    assert_eq!(
        format!("{:?}", holed.start()),
        r#"Position("gardner", rnbqk/ppppp/5/PPPPP/1NBQK w)"#
    );
}

#[test]
fn a_zone_on_the_board_narrows_a_movers_own() {
    let position = variant("xiangqi").unwrap().position("9/9/9/9/9/9/9/9/9/3K5").unwrap();
    let board = position.board(Side::White).clone();
    let (zone, from) = (board.squares("*1").unwrap(), square("d1"));
    let general = position.mover_on(from, board.with_zone(zone).unwrap()).unwrap();
    assert_eq!(names(general.piece.reachable(&general.board, from).unwrap()), "d1 e1 f1");
}

#[test]
fn a_description_says_where() {
    let ending = |squares: &str| {
        let king = PieceType::new(rules::king()).with_zone(Side::White, squares.parse().unwrap());
        let sentences =
            Variant::new("own", "8/8/8/8/8/8/8/8", [('k', king)]).unwrap().pieces()[0].describe();
        sentences.split_once("must end within ").unwrap().1.to_owned()
    };
    let ten = "a1 c1 e1 g1 b2 d2 f2 h2 a3 c3";
    assert_eq!(["*3", "*2 *3 *4", "z9"].map(ending), ["rank 3.", "ranks 2 to 4.", "no square."]);
    assert_eq!(ending(ten), format!("{}.", ten.replace(' ', ", ")));
    let many = geometry::Shape::STANDARD.squares().filter(|square| square.is_dark());
    assert_eq!(
        ending(&many.map(|square| square.to_string() + " ").collect::<String>()),
        "32 certain squares."
    );
    let rook = variant("janggi").unwrap().piece('R').unwrap().describe();
    assert!(rook.ends_with(", to another of those squares."), "{rook}");
}

#[test]
fn a_mismatch_is_shrunk_to_the_piece_at_fault() {
    let no_double_step = |position: &Position| {
        let is_double = |one: &rules::Move| {
            position.piece_at(one.from).unwrap().name() == "pawn"
                && one.from.rank().abs_diff(one.to.rank()) == 2
        };
        position.moves().into_iter().filter(|one| !is_double(one)).collect_vec()
    };
    let oracle = VariantOracle::new(&variant("chess").unwrap());
    let message = oracle.check_moves(no_double_step).unwrap_err().to_string();
    assert!(
        message.starts_with("mismatch in chess, for the white pawn on h2\nmissing moves: h2h4\n"),
        "{message}"
    );
    assert!(
        message.ends_with("rayboard position --variant 'chess' --fen '8/8/8/8/8/8/7P/8 w'"),
        "{message}"
    );
    assert!(
        oracle
            .with_filter(|_| false)
            .with_budget(NonZeroU64::MIN)
            .check_moves(Position::moves)
            .is_err()
    );
}

#[test]
fn the_file_major_order_of_shogi_engines() {
    let lance = |square: u32, occupied: u128| {
        let ahead = (square - square % 9..square).rev();
        ahead
            .take_while_inclusive(|bit| occupied >> bit & 1 == 0)
            .map(|bit| 1_u128 << bit)
            .sum::<u128>()
    };
    let oracle = Oracle::new(&(piece("lance") | piece("crW")), "9".parse().unwrap());
    let with_a_step_right = |square: u32, occupied| lance(square, occupied) | 1_u128 << square >> 9;
    oracle.check_attacks::<u128, _>(BitOrder::SHOGI, with_a_step_right).unwrap();
    assert!(
        oracle
            .check_attacks::<u128, _>(BitOrder::A8_FIRST.file_major(), with_a_step_right)
            .is_err()
    );
}

/// The review finds most reaches by a search, with a stand-in for the piece.
#[test]
fn a_reviewed_reach_is_that_of_the_possible_moves() {
    let shapes = crate::generate::shapes(2..=5_u32, 2..=5_u32);
    crate::generate::for_all(
        300,
        &(crate::generate::spellable_pieces(), shapes),
        |(piece, shape)| {
            let ranks = vec![shape.width().to_string(); shape.height() as usize - 1].join("/");
            let fen = format!("{ranks}/X{}", shape.width() - 1);
            let variant = Variant::new("one", &fen, [('x', PieceType::new(piece))])
                .unwrap()
                .with_wrap(shape.wrap());
            let (review, board) =
                (variant.review(geometry::Density::ZERO).unwrap(), variant.empty_board());
            let mut reached = board.squares("a1").unwrap();
            for _ in 0..shape.area() {
                reached |= review.pieces[0]
                    .piece
                    .prepared()
                    .possible_moves(board, &reached)
                    .unwrap()
                    .all();
            }
            let [reached, area] =
                [reached.len(), shape.area()].map(|count| f64::from(u8::try_from(count).unwrap()));
            assert_eq!(review.pieces[0].reach, Some(reached / area));
        },
    );
}

#[test]
fn a_lame_capture_round_a_joined_edge_is_blocked_by_its_own_prey() {
    let ray = geometry::Ray::new(geometry::Step::new(0, -5).unwrap(), geometry::Range::ONE);
    let ray = ray.with_path(geometry::Path::Lame).with_mode(geometry::Mode::CaptureOnly);
    let army = [('x', PieceType::new(geometry::Piece::new([ray]).unwrap()))];
    let variant = Variant::new("one", "2/X1", army).unwrap().with_wrap(geometry::Wrap::Ranks);
    assert_eq!(variant.review(geometry::Density::ZERO).unwrap().pieces[0].reach, Some(0.25));
}
