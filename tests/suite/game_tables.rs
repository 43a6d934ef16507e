//! The game's tables and short cuts, against the plain way: make each move, and look.

use allocation_counter::measure;
use fastrand::Rng;
use game::{Engine, Game, Rules};
use geometry::{Piece, Shape, Side, Square};
use itertools::Itertools;
use proptest::prelude::*;
use rules::{Facing, GameRules, Letters, PieceType, Position, Value, Variant, Variants, variant};

use crate::generate::{for_all, pieces, shapes};

/// Plays at random, and holds every position to the plain way.
fn play_both(variant: &Variant, fens: impl Iterator<Item = String>, plies: usize, rng: &mut Rng) {
    let reference = oracle::reference::rules(variant).unwrap();
    let (fast, plain) =
        (Rules::new(variant).unwrap(), Rules::with_plain_moves(variant, Engine).unwrap());
    for fen in fens {
        let (game, expected) = (fast.game(&fen), plain.game(&fen));
        assert_eq!(game, expected, "{fen}");
        let (Ok(mut game), Ok(mut expected)) = (game, expected) else { continue };
        assert_eq!(game.legal_moves(), reference.game(&fen).unwrap().legal_moves(), "{game}");
        if game.legal_moves().len() < 25 {
            assert_eq!(game.divide(2), expected.divide(2), "{game}");
        }
        for _ in 0..plies {
            let facts = |game: &Game| {
                (game.fen(), game.legal_moves().to_vec(), game.checkers(), game.outcome())
            };
            assert_eq!(facts(&game), facts(&expected), "{}", variant.name());
            assert!(game.legal_moves().iter().all_unique(), "{game}");
            let Some(&one) = rng.choice(game.legal_moves()) else { break };
            game.play(one).unwrap();
            expected.play(one).unwrap();
        }
    }
}

#[test]
fn every_built_in_game() {
    let playable = Variants::builtin().names().map(|name| variant(name).unwrap());
    let playable = playable.filter(|variant| variant.game_rules().is_ok()).collect_vec();
    assert_eq!(playable.len(), 96);
    for variant in playable {
        let plies = if variant.name() == "janggi" { 400 } else { 40 };
        play_both(&variant, ["startpos".to_owned()].into_iter(), plies, &mut Rng::with_seed(1));
    }
}

/// Each rule is on in some cases, and most cases have none that turns the short cuts off.
fn change_at_random(rules: &mut GameRules, rng: &mut Rng) {
    let mut sometimes = |odds| rng.u8(..odds) == 0;
    rules.drops.are_allowed = sometimes(2);
    rules.drops.captures_to_hand = rules.drops.are_allowed;
    rules.legality.may_not_mate_by_drop = sometimes(2).then_some('a');
    rules.legality.must_capture = sometimes(10);
    rules.legality.forbids_immobility = sometimes(6);
    rules.legality.may_check_by_drop = !sometimes(15);
    rules.blast_on_capture = sometimes(15);
    rules.passing = [sometimes(6); 2];
    if sometimes(15) {
        (rules.extinction.is_pseudo_royal, rules.extinction.value) = (true, Some(Value::Loss));
        rules.extinction.types = Letters::from("b");
    }
    rules.legality.facing = *rng
        .choice(&[Facing::Allowed, Facing::Allowed, Facing::Forbidden, Facing::Bikjang])
        .unwrap();
}

fn random_variant(shape: Shape, army: &[Piece; 3], rng: &mut Rng) -> Variant {
    let king = if rng.u8(..3) == 0 { army[2].clone() } else { rules::king() };
    let army = [
        ('k', king),
        ('a', army[0].clone()),
        ('b', army[1].clone()),
        ('r', rules::rook()),
        ('p', rules::pawn()),
    ];
    let start = vec![shape.width().to_string(); shape.height() as usize].join("/");
    let holes = shape.squares().filter(|_| rng.u8(..25) == 0).collect_vec();
    let variant =
        Variant::new("random", &start, army.map(|(letter, piece)| (letter, PieceType::new(piece))));
    variant.unwrap().with_wrap(shape.wrap()).with_holes(holes)
}

fn random_position(variant: &Variant, rng: &mut Rng) -> Position {
    let mut squares = variant.empty_board().empty_squares().iter().collect_vec();
    rng.shuffle(&mut squares);
    let mut position = Position::empty(variant).with_side_to_move(Side::BOTH[rng.usize(..2)]);
    let count = rng.usize(3..12);
    let others = std::iter::repeat_with(|| char::from(*rng.choice(b"aaAAbBrRpP*").unwrap()));
    for (square, letter) in squares.into_iter().zip("kK".chars().chain(others)).take(count) {
        position.put(square, letter).unwrap();
    }
    position
}

#[test]
fn random_armies_under_random_rules() {
    for_all(
        150,
        &(shapes(3..9_u32, 3..9_u32), [pieces(), pieces(), pieces()], any::<u64>()),
        |(shape, army, seed)| {
            let rng = &mut Rng::with_seed(seed);
            let variant = random_variant(shape, &army, rng);
            let mut rules = variant.game_rules().unwrap().clone();
            change_at_random(&mut rules, rng);
            let pockets = if rules.drops.are_allowed { "[Aab] " } else { " " };
            let variant = variant.with_game_rules(rules);
            let fens = (0..6)
                .map(|_| random_position(&variant, rng).to_string().replace(' ', pockets))
                .collect_vec();
            play_both(&variant, fens.into_iter(), 8, rng);
        },
    );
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
                assert_eq!(legal.sorted().collect_vec(), legal_by_reference(&position), "{game}");
            }
        },
    );
}

/// Random play seldom meets the rare situations, which the oracle builds.
#[test]
fn the_positions_that_the_oracle_builds() {
    for name in ["xiangqi", "janggi", "grasshopper", "minishogi"] {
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
