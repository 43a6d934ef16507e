//! What each key of a variants file means. The reference shares the armies, and so cannot tell.

use geometry::Symbol;
use itertools::Itertools;
use rules::{Position, Variant, VariantError, Variants, variant};

use crate::generate::square;

/// The last variant of a file whose first section is a child of chess.
fn read(lines: &str) -> Result<Variant, VariantError> {
    let variants: Variants = format!("[first:chess]\n{lines}").parse()?;
    variants.get(variants.names().last().unwrap())
}

/// Each case is some pieces, written as `Pa2`, and where the first of them can go.
#[track_caller]
fn assert_moves(lines: &str, cases: &[(&str, &str)]) {
    let variant = read(lines).unwrap();
    for &(pieces, expected) in cases {
        let (mut position, mut squares) = (Position::empty(&variant), Vec::new());
        for piece in pieces.split(' ') {
            let (letter, place) = piece.trim_start_matches('+').split_at(1);
            let symbol = Symbol::from(letter.parse::<char>().unwrap());
            let symbol = if piece.starts_with('+') { symbol.promoted() } else { symbol };
            position.put(square(place), symbol).unwrap();
            squares.push(square(place));
        }
        let side = position.piece_at(squares[0]).unwrap().side();
        let moves = position.with_side_to_move(side).moves().into_iter();
        let targets = moves.filter(|one| one.from == squares[0]).map(|one| one.to).join(" ");
        assert_eq!(targets, expected, "{pieces}");
    }
}

#[test]
fn diagonal_lines() {
    assert_moves(
        "wazir = w\nsoldier = s\njanggiCannon = c\ndiagonalLines = a1 b2 c3",
        &[
            ("Wa1", "b1 a2 b2"),
            ("Wb1", "a1 c1 b2"),
            ("Sb2", "a2 c2 b3 c3"),
            ("Ra1 Pa2 Pb1", "b2 c3"),
            ("Ca1 Pb2", "c3"),
        ],
    );
}

#[test]
fn a_janggi_cannon_neither_jumps_nor_captures_another() {
    let cases = [("Ca1 Pf1 nh1", "g1 h1"), ("Ca1 Pf1 ch1", "g1"), ("Ca1 Cf1", ""), ("Ca1 cf1", "")];
    assert_moves("janggiCannon = c", &cases);
}

#[test]
fn a_soldier_is_promoted_on_a_rank_counted_from_its_own_edge() {
    assert_moves(
        "soldier = s\nsoldierPromotionRank = 3",
        &[("Sb2", "b3"), ("Sb3", "a3 c3 b4"), ("sb7", "b6"), ("sb6", "b5 a6 c6"), ("Pb3", "b4")],
    );
    assert_moves("soldier = s\nsoldierPromotionRank = 8", &[("Sb8", "a8 c8"), ("sb1", "a1 c1")]);
    assert_moves("soldier = s\nsoldierPromotionRank = 12", &[("Sb8", ""), ("sb1", "")]);
}

#[test]
fn double_steps() {
    let white = [("Pa1", "a2"), ("Pa3", "a4 a5"), ("Pa4", "a5")];
    let black = [("pa8", "a7"), ("pa7", "a5 a6"), ("pa6", "a4 a5"), ("pa5", "a4")];
    assert_moves("doubleStepRank = 3", &[&white[..], &black].concat());
    assert_moves("doubleStepRegionWhite = b*", &[("Pb4", "b5 b6"), ("Pa2", "a3")]);
    assert_moves("doubleStep = false", &[("Pa2", "a3")]);
    assert_moves("doubleStep = false\n[child:first]\ndoubleStepRegionWhite = *2", &[("Pa2", "a3")]);
    let custom = [("Xa2", "a3 a4"), ("Xa3", "a4"), ("Xa2 na4", "a3")];
    assert_moves("customPiece1 = x:fWifD", &custom);
}

#[test]
fn a_pawn_passes_only_within_its_region() {
    let with_regions = |white, black| {
        format!(
            "tripleStepRegionWhite = *2\ntripleStepRegionBlack = *7\n\
            mobilityRegionWhitePawn = {white}\nmobilityRegionBlackPawn = {black}"
        )
    };
    assert_moves(&with_regions("a3-a5", "a4-a6"), &[("Pa2", "a3 a4 a5"), ("pa7", "a4 a5 a6")]);
    assert_moves(&with_regions("a4-a6", "a4 a5 a7 a8"), &[("Pa2", ""), ("pa7", "")]);
}

#[test]
fn letters() {
    assert_moves("pieceAliases = h:n", &[("Ha1", "c2 b3")]);
    assert_moves("knight = n:W\ncustomPiece1 = x", &[("Na1", "c2 b3"), ("Xa1", "")]);
    assert_moves("knight = n and no more", &[("Na1", "c2 b3")]);
    let kept = "mobilityRegionWhiteKing = *1\npromotedPieceType = k:n\n[child:first]\nking = k";
    assert_moves(kept, &[("Ka1", "b1"), ("+Ka1", "c2 b3")]);
    assert_eq!(read("customPiece1 = g:FyafsF").unwrap().piece('g').unwrap().name(), "gryphon");
}

#[test]
fn a_child_can_turn_a_game_rule_off() {
    let variant = read("[child:antichess]\nmustCapture = false\nblastOnCapture = true").unwrap();
    assert_eq!(variant.unapplied_rules(), ["blastOnCapture"]);
}

#[test]
fn stray_words_are_passed_over() {
    assert_moves("maxRank\nsome words", &[("Na8", "b6 c7")]);
}

#[test]
fn a_fault_has_its_section_line_and_key() {
    let lines = "startFen = 8/8/8/8/8/8/8/K7\n[child:first]\nmaxRank = 9";
    let Err(VariantError::Ini(error)) = read(lines) else { panic!("the start does not fit") };
    assert_eq!((error.section(), error.line(), error.key()), ("child", 3, Some("startFen")));
    assert!(error.to_string().contains("the inherited start position"), "{error}");
}

#[test]
fn the_largest_board() {
    let lines =
        format!("[bare]\nmaxFile = 256\nmaxRank = 256\nstartFen = {}", ["256"; 256].join("/"));
    assert_eq!(read(&lines).unwrap().shape().area(), rules::MAX_VARIANT_SQUARES);
}

#[test]
fn faults_name_their_place_and_spare_other_sections() {
    let faults = [
        ("maxRank = 10 # tall", "line 2, key maxRank: expected a number"),
        (
            "maxFile = 9",
            "line 1, key startFen: the inherited start position does not fit: the position is 8x8",
        ),
        ("maxFile = 99999", "key maxFile: a 99999x8 board is past the limit of 65536"),
        ("startFen = 8/8/8/8/8/8/8/+P7", "line 2, key startFen: the variant has no piece \"+P\""),
        ("customPiece1 = x:WxF", "line 2, key customPiece1: the piece is no known name"),
        ("customPiece1 = WF", "such as d:mQcK"),
        ("knight = 7", "expected a letter"),
        ("promotedPieceType = p:g", "no piece has the letter 'g'"),
        ("mobilityRegionBlackKing = *x", "key mobilityRegionBlackKing: \"*x\" is not a square"),
        ("maxRank = 0", "expected a number from 1"),
        ("maxFile = h8", "expected a number from 1"),
        ("doubleStep = no", "expected true or false"),
        ("maxRank: 10", "line 2: expected [name], [name:parent] or key = value"),
    ];
    for (line, message) in faults {
        let variants: Variants =
            format!("[bad:chess]\n{line}\n[good:chess]\n[chess]\n[lost:nowhere]").parse().unwrap();
        let error = variants.get("bad").unwrap_err().to_string();
        assert!(error.starts_with("section [bad], line") && error.contains(message), "{error}");
        assert_eq!(variants.get("good").unwrap().start().moves().len(), 20);
        assert!(variants.skipped().eq([(4, "chess")]));
        assert!(variants.get("lost").unwrap_err().to_string().contains("the parent \"nowhere\""));
    }
    assert!(variant("Xiangqi").unwrap_err().to_string().ends_with("did you mean \"xiangqi\"?"));
    assert!("[a]\n".repeat(rules::MAX_SECTIONS + 1).parse::<Variants>().is_err());
    assert_eq!(variant("antichess").unwrap().unapplied_rules(), ["mustCapture"]);
}
