//! What each key of a variants file means. The reference shares the armies, and so cannot tell.

use geometry::{Side, Symbol, Wrap};
use itertools::Itertools;
use rstest::rstest;
use rules::betza::Dialect;
use rules::{Position, Variant, VariantError, Variants, Warning, variant};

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
        ("maxRank = 10#tall", "line 2, key maxRank: expected a number"),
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

#[test]
fn values_as_people_type_them() {
    assert_moves("maxRank = 8 # eight\ndoubleStep = FALSE ; none", &[("Pa2", "a3")]);
    assert_moves("customPiece1 = n:-", &[("Nb1", "")]);
    assert_eq!(read("holes = c3 - e5").unwrap().empty_board().holes().len(), 9);
    assert_eq!(read("holes = - c3 -").unwrap().empty_board().holes().len(), 1);
    let wraps = [
        ("cylindrical = true", Wrap::Files),
        ("toroidal = true", Wrap::Both),
        ("cylindrical = true\ntoroidal = true\n[child:first]\ntoroidal = false", Wrap::Files),
        ("cylindrical = true\n[child:first]\ncylindrical = false", Wrap::None),
        ("cylindrical = true\nwrap = ranks", Wrap::Ranks),
    ];
    for (lines, wrap) in wraps {
        assert_eq!(read(lines).unwrap().shape().wrap(), wrap, "{lines}");
    }
}

#[rstest]
#[case("customPeice1 = n:WD", "the key \"customPeice1\" is unknown; did you mean customPiece1?")]
#[case("mustcapture = true", "write its key as mustCapture")]
#[case("xyzzy = 1", "the key \"xyzzy\" is unknown")]
#[case("rook = R2", "only the first character of \"R2\" counts")]
#[case("knight = n:NN", "other moves need a custom piece")]
#[case("mustCapture true", "expected key = value")]
#[case("hexBoard = true", "hexBoard is not supported")]
#[case("toroidal = yes", "expected true or false for toroidal")]
fn a_slip_gets_a_note(#[case] line: &str, #[case] note: &str) {
    let variants: Variants = format!("[t:chess]\n{line}\nnMoveRule = 0\n[u:t]").parse().unwrap();
    let notes = variants.notes("u");
    assert!(
        notes.len() == 1 && notes[0].line() == 2 && notes[0].to_string().contains(note),
        "{notes:?}"
    );
    variants.get("u").unwrap();
}

#[test]
fn a_section_with_no_pieces_is_told_of_parents() {
    let variants: Variants = "[t]\n[u]\nstartFen = 8/8/8/8/8/8/8/8\n[v]\nking = k".parse().unwrap();
    assert!(variants.get("t").unwrap_err().to_string().ends_with("write [t:chess]"));
    assert!(variants.notes("u")[0].to_string().ends_with("write [u:chess]"));
    assert!(variants.get("v").unwrap_err().to_string().ends_with("write [v:chess]"));
}

#[test]
fn outlines_agree_with_whole_variants() {
    let file = "[a:chess]\nwrap = files\n[b:a]\nqueen = -\n[c:b]\nqueen = q\n[d:chess]\nholes = a1\n\
        [e:chess]\nmaxRank = x\n[f:e]\n[g:nowhere]\n[a]\n[h:xiangqi]\nstartFen = 9/9/9/9/9/9/9/9/9/H8";
    let variants: Variants = file.parse().unwrap();
    for (name, outline) in variants.names().zip_eq(variants.outlines()) {
        let outline = outline.map(|it| (it.name, it.shape, (*it.opening).clone(), it.is_builtin));
        let whole = variants.get(name);
        assert_eq!(
            outline,
            whole.map(|it| (name.to_owned(), it.shape(), it.opening().clone(), it.is_builtin()))
        );
    }
}

fn warnings(lines: &str) -> Vec<Warning> {
    let mut warnings = read(lines).unwrap().review("30%".parse().unwrap()).unwrap().warnings;
    warnings.retain(|warning| !matches!(warning, Warning::Undefended(..) | Warning::Captures(..)));
    warnings
}

#[test]
fn a_piece_that_starts_without_its_first_move_is_warned_of() {
    let tall = "maxRank = 10\nstartFen = k7/p7/8/8/8/8/8/8/P7/K7";
    assert_eq!(warnings(tall), [Warning::NoFirstMove(Side::Black, vec![square("a9")])]);
    let kings = [(Side::White, "e1"), (Side::Black, "e8")];
    assert_eq!(
        warnings("king = k:KimD"),
        kings.map(|(side, at)| Warning::NoFirstMove(side, vec![square(at)]))
    );
    assert_eq!(warnings("doubleStep = false"), []);
}

#[rstest]
#[case("nC", Some(Dialect::Lame))]
#[case("nNN", Some(Dialect::Lame))]
#[case("DD", Some(Dialect::Rider))]
#[case("pNN", Some(Dialect::Rider))]
#[case("FyafsF", Some(Dialect::Bent))]
#[case("gryphon", Some(Dialect::Name))]
#[case("(1,4)", Some(Dialect::NumberedLeap))]
#[case("NN2", Some(Dialect::Range))]
#[case("gR3", Some(Dialect::Range))]
#[case("sfN", Some(Dialect::Directions))]
#[case("R2pR", Some(Dialect::SharedLine))]
#[case("RcpRnN", None)]
#[case("fmWfceFgQ", None)]
fn a_piece_that_fairy_stockfish_reads_otherwise_is_warned_of(
    #[case] betza: &str,
    #[case] dialect: Option<Dialect>,
) {
    let expected = dialect.map(|dialect| Warning::OtherDialect('N'.into(), dialect));
    assert_eq!(warnings(&format!("customPiece1 = n:{betza}")), Vec::from_iter(expected));
}

#[test]
fn a_piece_with_too_many_paths_loses_only_its_own_figure() {
    let variant = read("customPiece1 = q:aaQ").unwrap();
    let review = variant.review("30%".parse().unwrap()).unwrap();
    for row in &review.pieces {
        assert!(row.empty.is_measured());
        assert_eq!(row.crowded.is_measured(), row.piece.name() != "aaQ");
    }
    assert!(review.warnings.contains(&Warning::NotMeasured('Q'.into())));
}

#[test]
fn a_piece_keeps_its_authors_spelling() {
    let variant = read("customPiece1 = b:FAD").unwrap();
    assert_eq!(
        variant.piece('b').map(|piece| (piece.name(), piece.betza())),
        Some(("FAD", Some("FAD")))
    );
}
