//! Moves of several legs.

use geometry::{Board, Curve, Hand, Piece, Range, Ray, Side, Square, Step};
use rstest::rstest;
use rules::betza::{Inexpressible, parse, print};
use rules::piece;

// The counts are those of XBoard, H. G. Muller's Interactive Diagram and Popeye.
#[test]
fn named_pieces_have_their_known_mobility() {
    let counts = [
        ("mao", 8, 8),
        ("moa", 8, 8),
        ("moo", 8, 8),
        ("falcon", 16, 16),
        ("griffin", 52, 24),
        ("manticore", 52, 24),
        ("ship", 28, 14),
        ("snake", 26, 12),
        ("osprey", 44, 16),
        ("ostrich", 44, 16),
        ("unicorn", 48, 20),
        ("tamerlane giraffe", 32, 4),
        ("picket", 24, 9),
        ("ski rook", 24, 10),
        ("ski bishop", 24, 9),
        ("hook mover", 224, 63),
        ("capricorn", 112, 31),
        ("two king steps", 24, 24),
        ("three king steps", 48, 48),
        ("boy scout", 40, 18),
        ("quintessence", 44, 20),
        ("rose", 32, 14),
    ];
    let mobility = |name, side: &str, from: &str| {
        let board = Board::new(side.parse().unwrap());
        piece(name).unwrap().moves(&board, board.square(from).unwrap()).unwrap().all().len()
    };
    for (name, open, small) in counts {
        assert_eq!(
            [mobility(name, "15", "h8"), mobility(name, "8", "d4")],
            [open, small],
            "{name}"
        );
    }
    assert_eq!(mobility("girl scout", "8", "d4"), 37);
    assert!(piece("aanca").unwrap_err().to_string().contains("which of \"gryphon\""));
}

#[rstest]
#[case(&["[F?R]", "[F?fsR]", "yafsF[F-R]F"], "FyafsF")]
#[case(&["[W-F]", "mafsW"], "afsW")]
#[case(&["[F-B]"], "yafF")]
#[case(&["[D?B]", "DmpafyafsW"], "D[D-B]")]
#[case(&["[N?B]", "NmpafsyafW"], "N[N-B]")]
#[case(&["[vW?B]"], "vWvyafsW")]
#[case(&["mgafW"], "jR")]
#[case(&["pafR"], "pR")]
#[case(&["gafQ"], "gQ")]
#[case(&["mpafsW"], "N")]
#[case(&["zF", "zFF"], "zB")]
#[case(&["qNN", "qN9"], "qN")]
#[case(&["aaKaK[K-K]K"], "KaKaaK")]
#[case(&["[R2-sR3]"], "[R2-sR3]")]
fn all_print_alike(#[case] spellings: &[&str], #[case] printed: &str) {
    for spelling in spellings {
        let piece = parse(spelling).unwrap();
        assert_eq!(print(&piece).unwrap(), printed, "{spelling}");
        assert_eq!(parse(printed), Ok(piece));
    }
}

#[test]
fn the_ship_in_brackets() {
    assert_eq!(parse("v[F?R]"), parse("FfrblyaflFflbryafrF"));
}

#[test]
fn every_cause_is_named() {
    let causes = [
        ("mF[cl]F", "write [cQ-mK]"),
        ("mQ[cw]Q", "write cabyafmK"),
        ("mcaibR", "after a leg that must capture"),
        ("KdW", "capturing a friend"),
        ("uafW", "putting a captured piece down"),
        ("xN", "another piece"),
        ("oR", "wrap the files"),
        ("t[FR]", "write [F?R] if it may, or [F-R]"),
        ("tpR", "either side"),
        ("paifQ", "'i' is not supported in"),
        ("mpyafW", "write mg"),
        ("afR2", "in brackets"),
        ("afDD", "in brackets"),
        ("nafN", "'n' is not supported in"),
        ("afsafzW", "with l or r"),
        ("[F?fqR]", "with l or r"),
        ("(paf)3R", "repeats"),
        ("jN", "R, B or Q"),
        ("jjR", "just once"),
        ("yW", "needs an 'a'"),
        ("zF1", "2 or more"),
        ("afhW", "a later leg turns by"),
        ("[F-fR]", "no step in that direction"),
        ("[F-R", "two parts or more"),
        ("afpW", "range of 1"),
        ("aaaaaaaaaaaaK", "limit of 8 legs"),
        ("aaaaaaaK", "limit of 1024 rays"),
    ];
    for (betza, cause) in causes {
        let error = parse(betza).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn legs_survive_a_rebuilding_or_are_missed() {
    let bent = parse("fyafrFzB").unwrap();
    let turned = bent.rays().iter().map(|ray| ray.with_step(-ray.step()).with_path(ray.path()));
    assert_eq!(Piece::new(turned), Ok(bent.for_side(Side::Black)));
    let rebuilt =
        bent.rays().iter().map(|ray| Ray::new(ray.step(), ray.range()).with_path(ray.path()));
    assert_eq!(Piece::new(rebuilt), Err(geometry::Error::BentWithoutLegs));
}

#[test]
fn a_curve_to_one_hand_has_no_spelling() {
    let ray =
        Ray::new(Step::new(1, 1).unwrap(), Range::Unlimited).with_curve(Curve::Zigzag(Hand::Left));
    assert_eq!(print(&Piece::new([ray]).unwrap()), Err(Inexpressible::Ray(ray)));
}

#[rstest]
fn the_horse_in_legs_is_the_horse_on_wrapped_boards(#[values("1x4", "2x3", "5")] size: &str) {
    let open = Board::new(format!("{size} wrap both").parse().unwrap());
    for wall in open.shape().squares() {
        let board = open.clone().with_enemies([wall]).unwrap();
        let moves = |betza| parse(betza).unwrap().moves(&board, Square::new(0, 0)).unwrap();
        assert_eq!(moves("afsW"), moves("nN"));
    }
}
