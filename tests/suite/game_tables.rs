//! The game's tables and short cuts, against the plain way: make each move, and look.

use std::cell::Cell;

use allocation_counter::measure;
use fastrand::Rng;
use game::{Engine, Game, Rules, Selection};
use geometry::{Fen, Lattice, Piece, Shape, Side, Square, Symbol, Wrap};
use itertools::Itertools;
use proptest::prelude::*;
use rstest::rstest;
use rules::{
    CambodianMoves, Facing, GameRules, Letters, PieceType, Position, Value, Variant, Variants,
    WallingRule, variant,
};

use crate::generate::{capturing_pieces, case_count, for_all, pieces, shapes};

/// Plays at random, and holds every position to the plain way. Returns how many FENs were possible ones.
fn play_both(
    variant: &Variant,
    fens: impl Iterator<Item = String>,
    plies: usize,
    rng: &mut Rng,
) -> usize {
    // The reference takes long to prepare for a large board, where another test holds the plain way to it.
    let reference =
        (variant.shape().area() <= 100).then(|| oracle::reference::rules(variant).unwrap());
    let (fast, plain) =
        (Rules::new(variant).unwrap(), Rules::with_plain_moves(variant, Engine).unwrap());
    let mut tried = 0;
    for fen in fens {
        let (game, expected) = (fast.game(&fen), plain.game(&fen));
        assert_eq!(game, expected, "{fen}");
        let (Ok(mut game), Ok(mut expected)) = (game, expected) else { continue };
        tried += usize::from(fast.has_tables());
        if let Some(reference) = &reference {
            assert_eq!(game.legal_moves(), reference.game(&fen).unwrap().legal_moves(), "{game}");
        }
        if game.legal_moves().len() < 25 {
            assert_eq!(game.divide(2), expected.divide(2), "{game}");
        }
        let start = game.clone();
        for _ in 0..plies {
            let facts = |game: &Game| {
                (
                    game.fen(),
                    game.legal_moves().to_vec(),
                    game.checkers(),
                    game.outcome(),
                    game.key(),
                )
            };
            assert_eq!(facts(&game), facts(&expected), "{:?}", variant.pieces());
            assert!(game.legal_moves().iter().map(|one| one.uci()).all_unique(), "{game}");
            check_node(&game);
            let Some(&one) = rng.choice(game.legal_moves()) else { break };
            game.play(one).unwrap();
            expected.play(one).unwrap();
        }
        game.undo_to(0);
        assert_eq!((&game, game.key()), (&start, start.key()));
    }
    tried
}

/// Captures and quiet moves are the legal ones between them, counting agrees, and the key is that of the FEN.
fn check_node(game: &Game) {
    let mut node = game.node();
    for (selection, is_capture) in [(Selection::Captures, true), (Selection::Quiet, false)] {
        let mut found = Vec::new();
        node.add_moves(selection, &mut found);
        found.sort_unstable();
        let expected = game.legal_moves().iter().filter(|one| one.is_capture() == is_capture);
        assert_eq!(found, expected.map(|one| one.packed()).collect_vec(), "{game}");
    }
    assert_eq!(node.outcome(), game.outcome(), "{game}");
    if let Ok(read) = game.rules().game(&game.fen())
        && read == *game
    {
        assert_eq!(read.key(), game.key(), "{game}");
    }
}

#[test]
fn every_built_in_game() {
    let playable = Variants::builtin().names().map(|name| variant(name).unwrap());
    let playable = playable.filter(|variant| variant.game_rules().is_ok()).collect_vec();
    assert_eq!(playable.len(), 120);
    for variant in playable {
        let plies = if variant.name() == "janggi" { 400 } else { 40 };
        play_both(&variant, ["startpos".to_owned()].into_iter(), plies, &mut Rng::with_seed(1));
    }
}

/// Each rule is on in some cases, and most cases have none that turns the short cuts off.
fn change_at_random(rules: &mut GameRules, shape: Shape, rng: &mut Rng) {
    let mut sometimes = |odds| rng.u8(..odds) == 0;
    rules.drops.are_allowed = sometimes(2);
    rules.drops.captures_to_hand = rules.drops.are_allowed;
    rules.drops.has_gating = sometimes(10);
    rules.drops.not_doubled = sometimes(3).then_some('a');
    rules.legality.may_not_mate_by_drop = sometimes(2).then_some('a');
    rules.legality.must_capture = sometimes(10);
    rules.legality.forbids_immobility = sometimes(6);
    rules.legality.may_check = !sometimes(25);
    rules.legality.may_check_by_drop = !sometimes(10);
    rules.blast_on_capture = sometimes(15);
    rules.passing = [sometimes(6); 2];
    if sometimes(15) {
        (rules.extinction.is_pseudo_royal, rules.extinction.value) = (true, Some(Value::Loss));
        rules.extinction.types = Letters::from("b");
    }
    if sometimes(3) {
        let half = shape.height() / 2;
        rules.promotion.zones = [half..=shape.height(), 0..=half]
            .map(|ranks| shape.squares().filter(|square| ranks.contains(&square.rank())).collect());
        rules.promotion.is_mandatory_for_pawns = sometimes(2);
        rules.promotion.is_mandatory_for_pieces = sometimes(2);
    }
    if sometimes(4) {
        rules.en_passant.types = ["pa".into(), "pb".into()];
        rules.clock_types = ["pa".into(), "pb".into()];
    }
    rules.castling.kingside_file = rng.u32(..shape.width());
    rules.legality.facing = *rng
        .choice(&[Facing::Allowed, Facing::Allowed, Facing::Forbidden, Facing::Bikjang])
        .unwrap();
    if rng.bool() {
        add_rare_rules(rules, shape, rng);
    }
}

fn add_rare_rules(rules: &mut GameRules, shape: Shape, rng: &mut Rng) {
    use WallingRule::{Arrow, Duck, Edge, Past, Static};
    let wall = *rng.choice(&[Arrow, Duck, Edge, Past, Static]).unwrap();
    let files = (0..3).map(|_| rng.u32(..shape.width())).unique().collect_vec();
    let mut sometimes = |odds| rng.u8(..odds) == 0;
    if sometimes(10) && !rules.drops.has_gating && shape.area() < 40 {
        rules.walling.rule = Some(wall);
    }
    if sometimes(3) && !rules.drops.has_gating {
        rules.first_moves.types = "pab".into();
        let leaps = rules.first_moves.cambodian.insert(CambodianMoves::default());
        (leaps.fers, leaps.rook) = (Some('c'), Some('r'));
    }
    for (types, odds) in [
        (&mut rules.captures.petrifying, 10),
        (&mut rules.captures.mutually_immune, 10),
        (&mut rules.captures.blast_immune, 2),
    ] {
        if sometimes(odds) {
            *types = "ab".into();
        }
    }
    if sometimes(3) {
        rules.castling.queenside_files = [files.clone(), files];
    }
    if sometimes(3) {
        rules.promotion.regions[0].insert('r', "a* b*".parse().unwrap());
    }
    rules.captures.petrifies_blasted = sometimes(3);
    rules.legality.may_flee_check = !sometimes(4);
    rules.extinction.has_duple_check = sometimes(2);
    rules.passing_in_stalemate = [sometimes(4); 2];
    rules.promotion.has_demotion = sometimes(2);
    rules.promotion.needs_capture = sometimes(4);
    rules.promotion.is_sittuyin = sometimes(4);
    rules.drops.may_be_promoted = sometimes(2);
    rules.drops.forced = sometimes(6).then_some('a');
    rules.drops.on_opposite_colours = sometimes(6).then_some('b');
    rules.castling.by_dropped_pieces = sometimes(3);
    rules.castling.is_opposite = sometimes(3);
}

/// No move can both capture on the way and gate or place a wall.
fn add_rules_of_chu(rules: &mut GameRules, rng: &mut Rng) {
    (rules.drops.has_gating, rules.walling.rule) = (false, None);
    (rules.lions.types, rules.lions.pawn_types) = ("ar".into(), "p".into());
    (rules.lions.spares_protected, rules.lions.forbids_counter_strike) = (rng.bool(), rng.bool());
    (rules.promotion.needs_entry, rules.plays_on_after_passes) = (rng.bool(), rng.bool());
}

fn random_variant(shape: Shape, army: &[Piece; 3], rng: &mut Rng) -> Variant {
    let named = |name| rules::piece_on(name, shape.lattice()).unwrap();
    let king = if rng.u8(..3) == 0 { army[2].clone() } else { named("K") };
    let army = [
        (Symbol::from('k'), king),
        ('a'.into(), army[0].clone()),
        ('b'.into(), army[1].clone()),
        (Symbol::from('b').promoted(), army[0].clone()),
        ('c'.into(), named(["cannon", "horse", "gQ", "fW"][rng.usize(..4)])),
        ('r'.into(), named("R")),
        ('p'.into(), named("fmWfcFifmnD")),
    ];
    // Pawns have their first moves where they start.
    let gaps = if shape.lattice().is_hexagonal() || rng.u8(..4) == 0 { 10 } else { 0 };
    let start = Fen::from_fn(shape, |square| match square.rank() {
        _ if rng.u8(..100) < gaps => Some(Symbol::ABSENT),
        0 => Some('P'.into()),
        rank => (rank == shape.height() - 1).then(|| 'p'.into()),
    });
    let holes = shape.squares().filter(|_| rng.u8(..25) == 0).collect_vec();
    let army = army.map(|(symbol, piece)| (symbol, PieceType::new(piece)));
    Variant::from_opening("random", start, army).unwrap().with_wrap(shape.wrap()).with_holes(holes)
}

/// Half of them have the kings and some rooks on their castling ranks.
fn random_position(variant: &Variant, rng: &mut Rng) -> Position {
    let mut squares = variant.empty_board().empty_squares().iter().collect_vec();
    rng.shuffle(&mut squares);
    let mut position = Position::empty(variant).with_side_to_move(Side::BOTH[rng.usize(..2)]);
    let (count, may_castle) = (rng.usize(3..12.max(squares.len() / 6)), rng.bool());
    let others = std::iter::repeat_with(|| char::from(*rng.choice(b"aaAAbBcCrRppPP*").unwrap()));
    for letter in "kK".chars().chain(others).take(count) {
        let home = if letter.is_uppercase() { 0 } else { variant.shape().height() - 1 };
        let is_fit =
            |square: &Square| !may_castle || !"kKrR".contains(letter) || square.rank() == home;
        if !squares.is_empty() {
            position
                .put(squares.remove(squares.iter().position(is_fit).unwrap_or(0)), letter)
                .unwrap();
        }
    }
    position
}

/// Returns how many positions were possible ones, with tables.
fn play_random_rules(shape: Shape, army: &[Piece; 3], seed: u64) -> usize {
    let rng = &mut Rng::with_seed(seed);
    let variant = random_variant(shape, army, rng);
    let mut rules = variant.game_rules().unwrap().clone();
    change_at_random(&mut rules, shape, rng);
    if army.iter().any(Piece::has_captures_on_the_way) {
        add_rules_of_chu(&mut rules, rng);
    }
    if shape.lattice().is_hexagonal() {
        (rules.first_moves.cambodian, rules.drops.on_opposite_colours) = (None, None);
    }
    let pockets = if rules.drops.are_allowed || rules.drops.has_gating { "[Aab] " } else { " " };
    let rights = if rules.first_moves.are_played() { " KQABCkqabc" } else { " KQkq" };
    let variant = variant.with_game_rules(rules);
    let fen = |_| random_position(&variant, rng).to_string().replace(' ', pockets) + rights;
    let fens = (0..6).map(fen).collect_vec();
    play_both(&variant, fens.into_iter(), 8, rng)
}

/// Tries six positions for each case, of which at least half must be possible.
fn hold_to_the_plain_way(cases: u32, shapes: impl Strategy<Value = Shape>) {
    let tried = Cell::new(0);
    for_all(
        cases,
        &(shapes, [pieces(), pieces(), pieces()], any::<u64>()),
        |(shape, army, seed)| {
            tried.set(tried.get() + play_random_rules(shape, &army, seed));
        },
    );
    assert!(tried.get() >= 3 * case_count(cases) as usize, "only {} were tried", tried.get());
}

#[test]
fn random_armies_under_random_rules() {
    hold_to_the_plain_way(150, shapes(3..9_u32, 3..9_u32));
}

#[test]
fn random_armies_on_hexagons() {
    let lattices = prop::sample::select(&[Lattice::HexFlat, Lattice::HexPointy]);
    let shapes = (4..9_u32, 4..9_u32, lattices);
    hold_to_the_plain_way(
        100,
        shapes.prop_map(|(files, ranks, lattice)| {
            Shape::new(files, ranks).unwrap().with_lattice(lattice)
        }),
    );
}

#[test]
fn random_armies_that_capture_on_the_way() {
    let armies = (
        capturing_pieces(),
        prop_oneof![capturing_pieces(), pieces()],
        prop_oneof![capturing_pieces(), pieces()],
    );
    let tried = Cell::new(0);
    for_all(120, &(shapes(3..8_u32, 3..8_u32), armies, any::<u64>()), |(shape, army, seed)| {
        tried.set(tried.get() + play_random_rules(shape, &army.into(), seed));
    });
    assert!(tried.get() >= 2 * case_count(120) as usize, "only {} were tried", tried.get());
}

/// The sizes on either side of each number of words.
#[rstest]
#[case::squares_63(9, 7)]
#[case::squares_64(8, 8)]
#[case::squares_65(5, 13)]
#[case::squares_128(16, 8)]
#[case::squares_129(43, 3)]
#[case::squares_144(12, 12)]
#[case::squares_256(16, 16)]
fn random_rules_at_the_edges_of_words(#[case] files: u32, #[case] ranks: u32) {
    let wraps = prop_oneof![5 => Just(Wrap::None), 1 => Just(Wrap::Files)];
    hold_to_the_plain_way(
        24,
        wraps.prop_map(|wrap| Shape::new(files, ranks).unwrap().with_wrap(wrap)),
    );
}

#[test]
fn janggis_cannons_pin_and_screen_as_the_plain_way_has_it() {
    let (janggi, rng) = (variant("janggi").unwrap(), &mut Rng::with_seed(3));
    let fen = |_| {
        let mut position = janggi.position("9/4k4/9/9/9/9/9/9/3K5/9 w").unwrap();
        for _ in 0..9 {
            let square = Square::new(rng.u32(3..6), rng.u32(..10));
            if position.piece_at(square).is_none() {
                position.put(square, char::from(*rng.choice(b"cccCCnNR").unwrap())).unwrap();
            }
        }
        position.to_string()
    };
    let fens = (0..case_count(400)).map(fen).collect_vec();
    assert!(play_both(&janggi, fens.into_iter(), 2, rng) > case_count(200) as usize);
}

#[test]
fn the_tables_of_a_large_game_are_small() {
    let army = ["K", "cannon", "vao", "gryphon", "NN", "Q", "RN", "BN", "gQ"];
    let army = ('a'..).zip(army.map(|piece| PieceType::named(piece).unwrap()));
    let large = Variant::new("large", &["16"; 16].join("/"), army).unwrap();
    let allocated = measure(|| assert!(Rules::new(&large).unwrap().has_tables()));
    assert!(allocated.bytes_max < 64 << 20, "{allocated:?}");
}

/// With check as the only rule, the reference can tell what is legal.
fn legal_by_reference(position: &Position) -> Vec<(Square, Square)> {
    let side = position.side_to_move();
    let is_safe = |one: &rules::Move| {
        let mut after = position.clone();
        after.play(*one).unwrap();
        let (king, _) =
            after.pieces().find(|(_, piece)| piece.side() == side && piece.kind() == 'k').unwrap();
        let mut enemies = after.pieces().filter(|(_, piece)| piece.side() != side);
        !enemies.any(|(from, _)| oracle::reference::position_attacks(&after, from).contains(&king))
    };
    position.moves().into_iter().filter(is_safe).map(Into::into).sorted().collect()
}

#[test]
fn check_agrees_with_the_reference_on_boards_small_and_large() {
    let sides = || prop_oneof![3 => 3..8_u32, 1 => 11..16_u32];
    for_all(
        80,
        &(shapes(sides(), sides()), [pieces(), pieces(), pieces()], any::<u64>()),
        |(shape, army, seed)| {
            let rng = &mut Rng::with_seed(seed);
            let variant = random_variant(shape, &army, rng);
            let mut only_check = GameRules::default();
            only_check.king = Some('k');
            let rules = Rules::new(&variant.with_game_rules(only_check)).unwrap();
            for position in (0..5).map(|_| random_position(&variant, rng)) {
                let Ok(game) = rules.game(&position.to_string()) else { continue };
                let legal = game.legal_moves().iter().map(|one| (one.from().unwrap(), one.to()));
                assert_eq!(
                    legal.sorted().dedup().collect_vec(),
                    legal_by_reference(&position),
                    "{game}"
                );
            }
        },
    );
}

/// Random play seldom meets the rare situations, which the oracle builds.
#[test]
fn the_positions_that_the_oracle_builds() {
    for name in [
        "xiangqi",
        "janggi",
        "grasshopper",
        "minishogi",
        "sittuyin",
        "cambodian",
        "makpong",
        "kyotoshogi",
    ] {
        let variant = variant(name).unwrap();
        let fens =
            oracle::LegalPositions::new(&variant, 1).unwrap().take(80).map(|game| game.fen());
        play_both(&variant, fens, 2, &mut Rng::with_seed(1));
    }
}

#[test]
fn a_count_keeps_only_the_drops_that_end_a_facing() {
    let chess = variant("crazyhouse").unwrap();
    let mut rules = chess.game_rules().unwrap().clone();
    rules.legality.facing = Facing::Bikjang;
    let game = Game::from_fen(&chess.with_game_rules(rules), "k7/8/8/1K6/8/8/8/8[N] b").unwrap();
    let facing = game.parse_move("Kb8").unwrap();
    assert!(game.divide(2).contains(&(facing, 8)), "six king moves, and two drops");
}

#[test]
fn perft_allocates_for_each_first_move_and_not_for_each_position() {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for name in ["chess", "xiangqi", "shogi", "seirawan"] {
        let game = Game::new(&variant(name).unwrap()).unwrap();
        let allocated = one_thread.install(|| measure(|| assert!(game.perft(3) > 8000)));
        assert!(
            allocated.count_total < 16 * game.legal_moves().len() as u64,
            "{name}: {allocated:?}"
        );
    }
}
