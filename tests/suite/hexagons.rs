//! Boards of hexagons: their pieces, their names, their games and their words.

use std::collections::HashMap;

use game::{Game, Rules};
use geometry::{Board, Coordinates, Fen, FenError, Grid, Lattice, Square};
use itertools::Itertools;
use oracle::{LegalOracle, PositionVector, Vector, reference};
use rstest::rstest;
use rules::{Variants, piece_on, variant};
use serde_json::{Value, json};

use crate::game_rules::{game, game_after};
use crate::outside_data::read;

const FLAT: Lattice = Lattice::HexFlat;
const POINTY: Lattice = Lattice::HexPointy;

fn hexagon(side: u32, lattice: Lattice) -> (Board, Square) {
    (Board::hexagon(side, lattice).unwrap(), Square::new(side - 1, side - 1))
}

/// OEIS A003215 and A002898.
#[rstest]
fn the_wazir_walks_as_the_oeis_says(#[values(FLAT, POINTY)] lattice: Lattice) {
    let ((board, centre), wazir) = (hexagon(8, lattice), piece_on("W", lattice).unwrap());
    let (wazir, cells) = (wazir.prepare(board.shape()), board.cells());
    let map = wazir.distance_map(&board, centre).unwrap();
    let within = |steps| cells.iter().filter(|&cell| map.get(cell).unwrap() <= steps).count();
    assert_eq!((0..6).map(within).collect_vec(), [1, 7, 19, 37, 61, 91]);
    let next = |ends: &Vec<Square>| {
        Some(ends.iter().flat_map(|&end| wazir.moves(&board, end).unwrap().all()).collect())
    };
    let closed = std::iter::successors(Some(vec![centre]), next)
        .map(|ends| ends.iter().filter(|&&end| end == centre).count());
    assert_eq!(closed.take(7).collect_vec(), [1, 0, 6, 12, 90, 360, 2040]);
}

#[rstest]
#[case("K", 900, 7, 1)]
#[case("N", 720, 4, 1)]
#[case("R", 2070, 2, 1)]
#[case("B", 1080, 2, 3)]
#[case("Q", 3150, 2, 1)]
fn the_men_on_glinskis_board(
    #[case] name: &str,
    #[case] moves: u64,
    #[case] diameter: u32,
    #[case] components: usize,
) {
    let analysis = piece_on(name, FLAT).unwrap().analyze(&hexagon(6, FLAT).0).unwrap();
    assert_eq!((analysis.moves(), analysis.diameter()), (moves, Some(diameter)));
    assert_eq!(
        (analysis.component_sizes().len(), analysis.is_colourbound()),
        (components, name == "B")
    );
}

/// In degrees from forward, to either side.
#[rstest]
#[case("fW", &[0], &[30])]
#[case("fsW", &[60], &[30])]
#[case("sW", &[60, 120], &[90])]
#[case("fF", &[30], &[0])]
#[case("fsF", &[30], &[60])]
#[case("sF", &[90], &[60, 120])]
#[case("fN", &[19], &[11])]
#[case("fsN", &[79], &[71])]
#[case("fhW", &[0, 60], &[30])]
fn directions_are_read_as_drawn(#[case] betza: &str, #[case] flat: &[i32], #[case] pointy: &[i32]) {
    for (lattice, angles) in [(FLAT, flat), (POINTY, pointy)] {
        let piece = piece_on(betza, lattice).unwrap();
        let found = piece.rays().iter().map(|ray| {
            let (right, up) = lattice.on_page(ray.step().dx(), ray.step().dy());
            format!("{:.0}", right.atan2(up).to_degrees()).parse::<i32>().unwrap()
        });
        let expected = angles.iter().flat_map(|&angle| [angle, -angle]).sorted().dedup();
        assert_eq!(found.sorted().collect_vec(), expected.collect_vec());
    }
}

/// The mover is on f6.
#[rstest]
#[case::bishop_between_two("fF", "f7 g6 e6", "e7 g7")]
#[case::horse_on_its_edge("fnN", "f7", "")]
#[case::but_not_beside_it("fnN", "e7 g7 f8", "e8 g8")]
#[case::lame_alfil("fnA", "e7", "h8")]
#[case::cannon("fpR", "f8 f11", "f9 f10")]
fn what_blocks(#[case] betza: &str, #[case] walls: &str, #[case] ends: &str) {
    let ((board, centre), piece) = (hexagon(6, FLAT), piece_on(betza, FLAT).unwrap());
    let board = board.clone().with_walls(board.squares(walls).unwrap()).unwrap();
    let found = piece.moves(&board, centre).unwrap().all();
    assert_eq!(found.iter().map(|cell| board.shape().name(cell)).join(" "), ends);
    assert!(found.iter().eq(reference::quiet_moves(&piece, &board, centre)));
}

#[rstest]
fn what_needs_the_ring_of_eight_is_refused(#[values("rose", "gryphon", "zB", "afsW")] text: &str) {
    assert!(piece_on(text, FLAT).unwrap_err().to_string().contains("hexagons"));
}

#[rstest]
#[case("B", "Moves and captures any distance through corners.")]
#[case("N", "Moves and captures by a leap of 2 cells in a line and 1 more at 60°.")]
fn descriptions_have_the_lattices_words(#[case] name: &str, #[case] sentence: &str) {
    assert_eq!(rules::describe_on(&piece_on(name, FLAT).unwrap(), FLAT), sentence);
}

#[test]
fn each_of_glinskis_cells_has_one_name() {
    let (board, _) = hexagon(6, FLAT);
    let names = board.cells().iter().map(|cell| board.shape().name(cell).to_string()).collect_vec();
    assert!(names.iter().map(|name| board.square(name).unwrap()).eq(board.cells()));
    assert_eq!((names[0].as_str(), names[90].as_str()), ("a1", "l6"));
    assert!(board.square("j1").is_err() && board.square("l7").is_err());
}

#[test]
fn a_maze_keeps_its_rows_and_columns() {
    let board = "...\n...\n...\n...\n".parse::<Grid>().unwrap().on_hexagons().unwrap().into_board();
    let around = |from: &str| {
        let moves =
            piece_on("W", POINTY).unwrap().moves(&board, board.square(from).unwrap()).unwrap();
        moves
            .all()
            .iter()
            .map(|cell| Coordinates::new(board.shape()).format(cell))
            .sorted()
            .join(" ")
    };
    assert_eq!(around("2,2"), "1,2 1,3 2,1 2,3 3,2 3,3");
    assert_eq!(around("3,1"), "2,1 3,2 4,1");
}

/// From `talvola/abstract_games`.
#[rstest]
#[case("glinski", [51, 2586, 137_858])]
#[case("mccooey", [31, 947, 33_307])]
fn published_perft(#[case] name: &str, #[case] counts: [u64; 3]) {
    assert_eq!([1, 2, 3].map(|depth| game(name, "startpos").perft(depth)), counts);
}

#[test]
fn a_fen_whose_bent_ranks_are_all_full_is_not_taken_for_a_lower_board() {
    let (chevron, _) = Fen::parse_on("--k/3/K1-", FLAT).unwrap();
    assert_eq!(chevron.customary(), "2k/K2");
    assert_eq!(Fen::parse_noting("2k/K2", Some(&chevron)).unwrap().0, chevron);
}

#[test]
fn a_fen_is_read_in_each_form_and_written_as_other_programs_do() {
    let played = game_after("glinski", "startpos", "Ndf4 b6 k3 b5 k4 b4 k5 i5");
    let short = "b/qbk/n1b1n/r5r/1pppppp1p/11/5P2pP1/1p2PNP4/3P1B1P3/2P2B2P2/1PR1QBKNR2 w i6 0 5";
    assert_eq!(played.fen(), short);
    let whole = played.variant().read_fen(short).unwrap().to_string();
    assert!(whole.starts_with("-----b") && whole.ends_with(" w - i6 0 5"), "{whole}");
    let (board, fields) = whole.split_once(' ').unwrap();
    for fen in [
        short.replace(" w ", " w - "),
        format!("{} {fields}", board.replace('-', "*")),
        whole.clone(),
    ] {
        assert_eq!(game("glinski", &fen), played, "{fen}");
    }
    let capture = played.parse_move("kxi6").unwrap();
    assert!(capture.is_en_passant() && capture.uci() == "k5i6");
    let by_files = "6/P5p/RP4pr/N1P3p1n/Q2P2p2q/BBB1P1p1bbb/K2P2p2k/N1P3p1n/RP4pr/P5p/6 w - 0 1";
    assert_eq!(played.variant().read_fen(by_files), Err(FenError::ByFiles));
    assert_eq!(Fen::parse_on(short, FLAT).unwrap().0.to_string(), whole);
}

#[rstest]
#[case("glinski", "3/4-1/4", "0.75")]
#[case("mccooey", "1/2-1/2", "0.5")]
fn stalemate(#[case] name: &str, #[case] result: &str, #[case] points: &str) {
    let played = game_after(name, "k/3/5/3K3/9/11/11/11/11/11/11 w - 0 1", "Kf9");
    assert!(played.is_stalemate());
    assert_eq!(played.outcome().unwrap().to_string(), result);
    let (pgn, mut referee) =
        (played.pgn(), ask::Referee::new(ask::Setting::default(), ask::Library::default()));
    assert!(pgn.trim_end().ends_with(result), "{pgn}");
    let read = referee.first_game(&pgn, &mut Vec::new()).unwrap();
    assert_eq!(read, played);
    let tally = review::SavedGame::of_record(&game::Record::new(&pgn), read).tally();
    let score = review::Findings::new(&game(name, "startpos"), tally).sample().results().score();
    assert_eq!(score.unwrap().value.to_string(), points);
}

#[test]
fn vectors_read_back_and_name_their_faults() {
    let ((board, centre), rook) = (hexagon(3, FLAT), piece_on("R", FLAT).unwrap());
    let line = Vector::solved("rook", &rook, &board, centre).unwrap().to_string();
    assert!(line.contains(r#""cells":"hex-flat","from":"c3""#), "{line}");
    assert_eq!(line.parse::<Vector>().unwrap().judge(&rook), Ok(()));
    let fault = line
        .replace(r#""e3""#, r#""e2""#)
        .parse::<Vector>()
        .unwrap()
        .judge(&rook)
        .unwrap_err()
        .to_string();
    assert!(fault.contains("missing quiet moves: e3\nextra quiet moves: e2\n"), "{fault}");
    assert!(fault.ends_with("moves 'rook' c3 --fen '--3/-4/2M2/4-/3--' --hex flat"), "{fault}");

    let glinski = variant("glinski").unwrap();
    let line = PositionVector::solved(&glinski.start()).to_string();
    assert_eq!(line.parse::<PositionVector>().unwrap().try_judge(&glinski), Ok(None));
    let fault = line.replace("k1k3", "k1k4").parse::<PositionVector>().unwrap().try_judge(&glinski);
    assert!(
        fault.unwrap().unwrap().to_string().contains("missing moves: k1k3\nextra moves: k1k4\n")
    );
}

#[rstest]
fn the_oracle_finds_an_engine_with_no_en_passant(#[values("glinski", "mccooey")] name: &str) {
    let lacking = |game: &Game| {
        game.legal_moves().iter().copied().filter(|one| !one.is_en_passant()).collect_vec()
    };
    let failure = LegalOracle::new(&variant(name).unwrap()).check_moves(lacking).unwrap_err();
    let mismatch = failure.legal_mismatch().unwrap();
    assert_eq!(mismatch.game().position().pieces().count(), 4);
    assert_eq!(mismatch.setup().split(' ').count(), 5, "{mismatch}");
}

#[test]
fn pictures_are_hexagons_in_three_colours() {
    let start = variant("glinski").unwrap().start();
    let svg = draw::Picture::of(&start).svg().unwrap();
    assert_eq!(
        ["dark", "medium", "light"]
            .map(|shade| svg.matches(&format!("<polygon class=\"square {shade}\"")).count()),
        [30, 31, 30]
    );
    assert!(svg.contains("data-square=\"l6\"") && !svg.contains("data-square=\"j"));
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn it_agrees_with_jocly_and_ludii() {
    let variants: Variants = read("hex/examples.ini").parse().unwrap();
    let mut known = HashMap::new();
    let (legal, plain) = (read("hex/legal.jsonl"), read("hex/plain.jsonl"));
    assert!(legal.lines().count() >= 50 && plain.lines().count() >= 50);
    for text in legal.lines() {
        let line: Value = serde_json::from_str(text).unwrap();
        let name = line["variant"].as_str().unwrap();
        let rules = known
            .entry(name.to_owned())
            .or_insert_with(|| Rules::new(&variants.get(name).unwrap()).unwrap());
        let mut game = rules.game(line["fen"].as_str().unwrap()).unwrap();
        assert_eq!(
            json!(game.legal_moves().iter().map(|one| one.uci()).sorted().collect_vec()),
            line["moves"],
            "{game}"
        );
        assert_eq!(json!(game.is_check()), line["check"], "{game}");
        if let Some(one) = line["move"].as_str() {
            game.play_text(one).unwrap();
            // Its clocks are always 0 and 1.
            assert!(
                game.fen().split(' ').take(3).eq(line["after"]
                    .as_str()
                    .unwrap()
                    .split(' ')
                    .take(3)),
                "{game}: {text}"
            );
        }
    }
    for line in plain.lines() {
        let vector: PositionVector = line.parse().unwrap();
        let variant = variants.get(vector.variant()).unwrap();
        assert_eq!(vector.try_judge(&variant), Ok(None));
        let position = variant.position(vector.fen()).unwrap();
        assert!(position.moves().into_iter().sorted().eq(reference::position_moves(&position)));
    }
}

/// Notation refuses a curve on hexagons, but a program can build one. Its leaps there differ in length.
#[test]
fn a_lame_curve_goes_its_whole_range() {
    use geometry::{Curve, Hand, Path, Piece, Range, Ray, Shape, Square, Step};
    let ray = Ray::new(Step::new(-2, 1).unwrap(), Range::steps(7).unwrap());
    let piece =
        Piece::new([ray.with_path(Path::Lame).with_curve(Curve::Circle(Hand::Left))]).unwrap();
    let board =
        geometry::Board::new(Shape::square(7).unwrap().with_lattice(geometry::Lattice::HexPointy));
    assert_eq!(piece.moves(&board, Square::new(5, 5)).unwrap().all().len(), 7);
}
