//! Answers from other programs and from the literature. The files are no part of this project:
//! name their folder in `RAYBOARD_DATA`, and run with `--ignored`.

use std::collections::BTreeMap;

use geometry::{Board, Piece, Shape, Side, Square};
use itertools::Itertools;
use oracle::{PositionVector, Vector, reference};
use rules::Variants;
use serde::Deserialize;
use serde_json::{Value, json};

pub fn read(name: &str) -> String {
    let folder = std::env::var("RAYBOARD_DATA").expect("RAYBOARD_DATA names the data's folder");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn fairy_stockfish_moves() {
    check_vectors("fairy-stockfish-moves.jsonl", 1500);
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn moves_of_several_legs() {
    check_vectors("legs-moves.jsonl", 1418);
}

fn check_vectors(file: &str, count: usize) {
    let text = read(file);
    assert_eq!(text.lines().count(), count);
    for line in text.lines() {
        let vector: Vector = line.parse().unwrap();
        let piece = rules::betza::parse(vector.piece()).unwrap();
        vector.judge(&piece).unwrap();
        let moves = piece.moves(&vector.fen().board(Side::White), vector.square()).unwrap();
        assert!(moves.quiet().iter().eq(vector.quiet().iter().copied()), "{line}");
        assert!(moves.captures().iter().eq(vector.captures().iter().copied()), "{line}");
    }
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn betza_strings() {
    for line in (read("betza/agreed.txt") + &read("betza/builtin-strings.txt")).lines() {
        let piece = rules::betza::parse(line).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(rules::piece(line).as_ref(), Ok(&piece), "a name hides {line}");
        rayboard_tests::readers::betza(line.as_bytes());
    }
    let real = read("betza/real-strings.txt");
    for line in real.lines() {
        let is_other_dialect = line.contains(|c| "x{^MOU".contains(c))
            || ["-", "0", "m", "efWfFmsWifmnD"].contains(&line);
        assert_eq!(rules::betza::parse(line).is_err(), is_other_dialect, "{line}");
        rayboard_tests::readers::betza(line.as_bytes());
    }
    let collected = read("betza/collected-strings.txt");
    let accepted = collected.lines().filter(|line| rayboard_tests::readers::betza(line.as_bytes()));
    assert_eq!((accepted.count(), collected.lines().count()), (528, 642));
}

#[derive(Deserialize)]
struct Published {
    kind: String,
    piece: String,
    width: u32,
    height: u32,
    wrap: String,
    #[serde(default)]
    walls: Vec<[u32; 2]>,
    from: Option<[u32; 2]>,
    to: Option<[u32; 2]>,
    answer: Value,
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn published_answers() {
    let text = read("published.jsonl");
    assert!(text.lines().count() > 300);
    for line in text.lines() {
        let published: Published = serde_json::from_str(line).unwrap();
        let shape = Shape::new(published.width, published.height)
            .unwrap()
            .with_wrap(published.wrap.parse().unwrap());
        let at = |[row, column]: [u32; 2]| shape.at_row_column(row, column).unwrap();
        let board = Board::new(shape).with_walls(published.walls.iter().copied().map(at)).unwrap();
        let piece = rules::betza::parse(&published.piece).unwrap();
        let answers = match published.from.map(at) {
            Some(from) => from_a_square(&published, &piece, &board, from, published.to.map(at)),
            None => vec![of_the_board(&published.kind, &piece, &board)],
        };
        assert!(answers.iter().all(|answer| *answer == published.answer), "{answers:?} for {line}");
    }
}

/// The engine's answer, and the reference's where it has one.
fn from_a_square(
    published: &Published,
    piece: &Piece,
    board: &Board,
    from: Square,
    to: Option<Square>,
) -> Vec<Value> {
    let walked: BTreeMap<Square, u32> = reference::distances(piece, board, from);
    match published.kind.as_str() {
        "distance" => vec![
            json!(piece.distance(board, from, to.unwrap()).unwrap()),
            json!(walked.get(&to.unwrap())),
        ],
        "routes" => {
            let count = piece.shortest_routes(board, from, to.unwrap()).unwrap().count();
            vec![json!(u64::try_from(count).unwrap())]
        }
        "map" => vec![
            json!(
                piece
                    .distance_map(board, from)
                    .unwrap()
                    .rows()
                    .map(Itertools::collect_vec)
                    .collect_vec()
            ),
            json!(
                board
                    .shape()
                    .rows()
                    .map(|row| row.map(|to| walked.get(&to)).collect_vec())
                    .collect_vec()
            ),
        ],
        "layer_sizes" => {
            let count = published.answer.as_array().unwrap().len();
            let sizes = walked.values().counts().into_iter().sorted().map(|(_, size)| size);
            let layers = piece.layers(board, from).unwrap().map(|layer| layer.len());
            vec![json!(layers.take(count).collect_vec()), json!(sizes.take(count).collect_vec())]
        }
        "moves_count" => vec![
            json!(piece.moves(board, from).unwrap().all().len()),
            json!(reference::quiet_moves(piece, board, from).len()),
        ],
        "wiener" => {
            let component = piece.reachable(board, from).unwrap();
            let distances = component.iter().flat_map(|start| piece.layers(board, start).unwrap());
            vec![json!(
                distances.map(|layer| layer.len() * layer.distance() as usize).sum::<usize>() / 2
            )]
        }
        kind => panic!("unknown kind {kind}"),
    }
}

fn of_the_board(kind: &str, piece: &Piece, board: &Board) -> Value {
    let analysis = piece.analyze(board).unwrap();
    match kind {
        "edges" => json!(analysis.moves() / 2),
        "wiener" => json!(analysis.distance_sum() / 2),
        "components" => json!(analysis.component_sizes().len()),
        "diameter" => json!(analysis.diameter().filter(|_| analysis.component_sizes().len() == 1)),
        kind => panic!("unknown kind {kind}"),
    }
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn whole_positions() {
    let files = ["fairy-stockfish.ini", "corners.ini"]
        .map(|file| (file, read(&format!("variants/{file}")).parse::<Variants>().unwrap()));
    let text = read("variants/positions.jsonl");
    assert_eq!(text.lines().count(), 2299);
    for line in text.lines() {
        let vector: PositionVector = line.parse().unwrap();
        let file = &serde_json::from_str::<Value>(line).unwrap()["file"];
        let variants = files
            .iter()
            .find(|(name, _)| file == name)
            .map_or(Variants::builtin(), |(_, read)| read);
        let variant = variants.get(vector.variant()).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(vector.try_judge(&variant), Ok(None));
        assert!(
            variant.position(vector.fen()).unwrap().moves().iter().eq(vector.moves()),
            "{line}"
        );
    }
    let (_, real) = &files[0];
    assert_eq!(real.names().filter_map(|name| real.get(name).err()).collect_vec(), []);
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn builtin_variants() {
    for line in read("variants/builtin.jsonl").lines() {
        let listed: Value = serde_json::from_str(line).unwrap();
        let variant = rules::variant(listed["name"].as_str().unwrap()).unwrap();
        assert_eq!(listed["start_fen"], variant.opening().to_string());
        let pieces = listed["pieces"].as_object().unwrap();
        let promoted = pieces.values().filter(|piece| !piece["promoted"].is_null()).count();
        assert_eq!(variant.pieces().len(), 2 * (pieces.len() + promoted), "{variant:?}");
        for (letter, piece) in pieces {
            let ours = variant.piece(letter.parse::<char>().unwrap()).unwrap();
            let zone: rules::SquareList =
                piece["region"]["black"].as_str().unwrap().parse().unwrap();
            assert_eq!(
                ours.zone(),
                Some(zone.on(variant.shape())).filter(|_| !zone.is_empty()).as_ref()
            );
            assert!(
                piece["type"] == "soldier" || piece["betza"] == ours.betza().unwrap_or_default(),
                "{line}"
            );
        }
        let rules = listed["rules"].as_array().unwrap();
        assert!(
            rules.iter().all(|rule| variant.unapplied_rules().contains(&rule.as_str().unwrap()))
        );
    }
}
