//! The property that each reader must have on any bytes: it does not panic, and what it accepts
//! prints and parses back the same. Each function tells whether the bytes were accepted.

#![expect(clippy::missing_panics_doc, reason = "a panic is how a property fails")]
#![expect(clippy::must_use_candidate, reason = "a fuzzer needs only the panic")]

use std::collections::HashMap;
use std::sync::LazyLock;

use game::{Game, Record, Records, Rules};
use geometry::{Coordinates, Fen, Grid, GridError, Lattice, Legend, Notation, Shape, Side, Square};
use oracle::{LegalVector, PositionVector, UciEngine, Vector};
use rules::Variants;

/// Boards larger than this are parsed and printed, but not built.
const LARGEST_BUILT: usize = 1 << 14;

/// Every built-in variant that can be played.
static GAMES: LazyLock<HashMap<String, Rules>> = LazyLock::new(|| {
    let rules = |name: &str| Some((name.to_owned(), Rules::new(&rules::variant(name).ok()?).ok()?));
    Variants::builtin().names().filter_map(rules).collect()
});

/// Betza notation, and names.
pub fn betza(bytes: &[u8]) -> bool {
    if let Ok(piece) = rules::piece_on(&String::from_utf8_lossy(bytes), Lattice::HexPointy) {
        assert!(!rules::describe_on(&piece, Lattice::HexPointy).is_empty());
    }
    match rules::piece(&String::from_utf8_lossy(bytes)) {
        Ok(piece) if piece.rays().is_empty() => {}
        Ok(piece) => {
            let printed = rules::betza::print(&piece).expect("what parses has rays");
            assert_eq!(rules::piece(&printed), Ok(piece), "printed as {printed}");
        }
        Err(error) => return refused(&error),
    }
    true
}

/// FENs.
pub fn fen(bytes: &[u8]) -> bool {
    match Fen::parse_on(&String::from_utf8_lossy(bytes), Lattice::HexFlat) {
        Ok((fen, _)) if fen.shape().area() <= LARGEST_BUILT => {
            let again = Fen::parse_noting(&fen.customary(), Some(&fen)).expect("it parses");
            assert_eq!(again.0.board_field(), fen.board_field());
        }
        Ok(_) => {}
        Err(error) => _ = refused(&error),
    }
    match String::from_utf8_lossy(bytes).parse::<Fen>() {
        Ok(fen) => {
            let again: Fen = fen.to_string().parse().expect("it parses");
            // A FEN has no place for an SFEN's number, where that does not tell the side to move.
            assert!(again == fen || fen.ply().is_some() && again.to_string() == fen.to_string());
            if fen.shape().area() <= LARGEST_BUILT {
                let board = fen.board(Side::White);
                assert_eq!(Fen::from(&board).board(Side::White), board);
            }
        }
        Err(error) => return refused(&error),
    }
    true
}

/// Diagrams of positions.
pub fn diagram(bytes: &[u8]) -> bool {
    match Fen::from_diagram(&String::from_utf8_lossy(bytes)) {
        Ok(fen) => assert_eq!(
            format!("{}[]", fen.board_field()).parse::<Fen>().map(|read| read.shape()),
            Ok(fen.shape())
        ),
        Err(error) => return refused(&error),
    }
    true
}

/// Grids, under the default legend and under one for `0` and `1`.
pub fn grid(bytes: &[u8]) -> bool {
    let mut is_accepted = false;
    for wall_chars in ["", "1"] {
        let legend = Legend::new(wall_chars, "").expect("no character is in both lists");
        match Grid::from_bytes(bytes, &legend) {
            Ok(grid) => {
                let again = match grid.to_string().parse::<Grid>() {
                    // JSON can have a row of marks, which alone on a line could be a title.
                    Err(GridError::Doubtful { .. }) if bytes.contains(&b'[') => continue,
                    again => again.expect("a printed grid parses"),
                };
                is_accepted = true;
                assert_eq!(again.board(), grid.board());
                assert!(again.marks().eq(grid.marks()));
            }
            Err(error) => _ = refused(&error),
        }
    }
    is_accepted
}

/// Squares, in each notation, sets of them, and board sizes.
pub fn square(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(square) = text.parse::<Square>() {
        assert_eq!(square.to_string().parse(), Ok(square));
    }
    if let Ok(shape) = text.parse::<Shape>() {
        assert_eq!(format!("{shape:#}").parse(), Ok(shape));
    }
    let shape = Shape::new(100, 30).expect("the shape is within the limits");
    let coordinates = Coordinates::new(shape);
    if let Some(set) = coordinates.parse_set(&text).ok().filter(|set| !set.is_empty()) {
        assert_eq!(coordinates.parse_set(&coordinates.format_set(&set)), Ok(set));
    }
    match shape.parse_square(&text) {
        Ok(square) => {
            assert_eq!(shape.parse_square(&Notation::of(&text).format(square, shape)), Ok(square));
        }
        Err(error) => return refused(&error),
    }
    true
}

/// Vectors, which are judged too.
pub fn vector(bytes: &[u8]) -> bool {
    match String::from_utf8_lossy(bytes).parse::<Vector>() {
        Ok(vector) => {
            assert_eq!(vector.to_string().parse().as_ref(), Ok(&vector));
            if vector.fen().shape().area() <= LARGEST_BUILT
                && let Ok(piece) = rules::piece(vector.piece())
                && let Err(mismatch) = vector.judge(&piece)
            {
                assert!(mismatch.to_string().contains("reproduce: rayboard moves"));
            }
        }
        Err(error) => return refused(&error),
    }
    true
}

/// Variants files. Each variant that loads agrees with the reference on its start position.
pub fn ini(bytes: &[u8]) -> bool {
    let variants = match String::from_utf8_lossy(bytes).parse::<Variants>() {
        Ok(variants) => variants,
        Err(error) => return refused(&error),
    };
    let mut is_accepted = false;
    for name in variants.names().skip(Variants::builtin().names().count()) {
        match variants.get(name) {
            Ok(variant) => {
                let start = variant.start();
                assert_eq!(variant.position(&start.to_string()).as_ref(), Ok(&start));
                assert!(start.moves().into_iter().eq(oracle::reference::position_moves(&start)));
                is_accepted = true;
            }
            Err(error) => return refused(&error),
        }
    }
    is_accepted
}

/// Vectors of whole positions, which are judged too.
pub fn position(bytes: &[u8]) -> bool {
    let vector = match String::from_utf8_lossy(bytes).parse::<PositionVector>() {
        Ok(vector) => vector,
        Err(error) => return refused(&error),
    };
    assert_eq!(vector.to_string().parse().as_ref(), Ok(&vector));
    match rules::variant(vector.variant()).and_then(|variant| vector.try_judge(&variant)) {
        Ok(Some(mismatch)) => {
            assert!(mismatch.to_string().contains("reproduce: rayboard position"));
        }
        Ok(None) => {}
        Err(error) => return refused(&error),
    }
    true
}

/// A variant's name and a whole FEN, as in `chess k7/8/8/8/8/8/8/K7 w - - 0 1`. Its moves are made too.
pub fn whole_fen(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let Some((rules, fen)) = with_rules(&text) else { return false };
    let mut game = match rules.game(fen) {
        Ok(game) => game,
        Err(error) => return refused(&error),
    };
    let has_gating = rules.variant().game_rules().is_ok_and(|rules| rules.drops.has_gating);
    let rights = |game: &Game| Side::BOTH.map(|side| game.castling_rights(side)).concat().len();
    let read_back = |game: &Game, has_passed: bool| {
        let again = rules.game(&game.fen()).expect("a game's FEN is sound");
        // A FEN cannot show a pass, and gates under a king and a rook read as a right to castle.
        let is_same = again == *game
            || has_passed && again.fen() == game.fen()
            || has_gating
                && rights(&again) > rights(game)
                && without_rights(&again) == without_rights(game);
        assert!(is_same, "{again} is not {game}");
    };
    read_back(&game, false);
    for one in game.legal_moves().to_vec().into_iter().step_by(7) {
        game.play(one).expect("the move is legal");
        read_back(&game, one.is_pass());
        game.undo();
    }
    true
}

fn without_rights(game: &Game) -> Vec<String> {
    let mut fields: Vec<_> = game.fen().split(' ').map(str::to_owned).collect();
    fields.remove(2);
    fields
}

/// A variant's name and a list of moves, in any notation and maybe from a FEN.
pub fn moves(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let Some((rules, list)) = with_rules(&text) else { return false };
    let record = Record::new(list);
    let mut game = match record.start.map_or_else(|| rules.start(), |fen| rules.game(&fen)) {
        Ok(game) => game,
        Err(error) => return refused(&error),
    };
    record.moves.iter().all(|text| play_and_read_back(&mut game, text))
}

/// PGN files. A stream gives what the whole text does, and each sound game reads back as it is written.
pub fn pgn(bytes: &[u8]) -> bool {
    let played = |record: &Record| {
        let name = record.variant.as_deref().unwrap_or("chess");
        let rules = GAMES.get(Variants::builtin().known_as(name).ok()?.name())?;
        let mut game =
            record.start.as_ref().map_or_else(|| rules.start(), |fen| rules.game(fen)).ok()?;
        game.play_all(&record.moves).ok().map(|()| game)
    };
    let records: Vec<_> = Records::new(bytes).filter_map(Result::ok).collect();
    assert!(Record::all(&String::from_utf8_lossy(bytes)).eq(records.iter().cloned()));
    records.iter().all(|record| {
        let Some(game) = played(record) else { return false };
        let written = record.pgn_of(&game);
        let [again] = &Record::all(&written).collect::<Vec<_>>()[..] else { panic!("{written}") };
        assert_eq!(played(again).map(|read| again.pgn_of(&read)), Some(written));
        true
    })
}

fn play_and_read_back(game: &mut Game, text: &str) -> bool {
    let one = match game.parse_move(text) {
        Ok(one) => one,
        Err(error) => return refused(&error),
    };
    for written in [game.san(one).expect("the move is legal"), one.uci(), one.usi()] {
        assert_eq!(game.parse_move(&written), Ok(one), "{written} in {game}");
    }
    game.play(one).is_ok()
}

/// A line of a perft suite.
pub fn suite(bytes: &[u8]) -> bool {
    match String::from_utf8_lossy(bytes).parse::<ask::answer::SuiteLine>() {
        Ok(line) => assert!(!line.fen().contains(';')),
        Err(error) => return refused(&error),
    }
    true
}

/// An engine's answer to a perft. Its moves are judged in a position that has every kind of move.
pub fn engine(bytes: &[u8]) -> bool {
    const FEN: &str = "r3k2r/1P6/8/3pP3/1b6/8/3N4/R3K2R[Pn] w KQkq d6 0 1";
    let lines: Vec<_> = String::from_utf8_lossy(bytes).lines().map(str::to_owned).collect();
    let Ok(counts) = UciEngine::counts_in(&lines) else { return false };
    let legal: Vec<_> = counts.into_iter().map(|(text, _)| text).collect();
    let line = serde_json::json!({ "variant": "crazyhouse", "fen": FEN, "legal": legal });
    let vector: LegalVector = line.to_string().parse().expect("any text can be listed");
    if let Some(mismatch) = vector.try_judge(&GAMES["crazyhouse"]).expect("the FEN is sound") {
        assert!(mismatch.to_string().chars().all(|c| c == '\n' || !c.is_control()), "{mismatch:?}");
    }
    true
}

fn with_rules(text: &str) -> Option<(&'static Rules, &str)> {
    let (name, rest) = text.split_once(' ')?;
    Some((GAMES.get(name)?, rest))
}

fn refused(error: &impl std::error::Error) -> bool {
    assert_ne!(error.to_string(), "");
    false
}
