//! The index of actions, and the planes.

use game::{Actions, Game, Plane, Rules};
use itertools::Itertools;
use oracle::LegalPositions;
use rstest::rstest;
use rules::{Variants, variant};

fn assert_indexes_every_move(rules: &Rules, positions: usize) {
    let actions = Actions::new(rules).unwrap();
    for game in LegalPositions::new(rules.variant(), 1).unwrap().take(positions) {
        for one in game.legal_moves().iter().map(|one| one.uci()) {
            let again = actions.action(&one).and_then(|action| actions.uci(action));
            assert_eq!(again, Some(one), "{game:?}");
        }
        let mask = actions.mask(&game);
        assert_eq!(mask.iter().filter(|&&is_legal| is_legal).count(), game.legal_moves().len());
    }
}

#[test]
fn every_move_of_every_variant_has_its_own_action() {
    let positions = if cfg!(debug_assertions) { 4 } else { 120 };
    for name in Variants::builtin().names() {
        if let Ok(rules) = Rules::new(&variant(name).unwrap()) {
            assert_indexes_every_move(&rules, positions);
        }
    }
}

#[rstest]
#[case("chess; castlingQueensideFile = b c")]
#[case("chess; firstMoveTypes = k; king = k:KimN")]
#[case("chess; promotionRegionWhiteQueen = d7")]
fn so_has_that_of_a_rare_rule(#[case] name: &str) {
    assert_indexes_every_move(crate::game_rules::game(name, "startpos").rules(), 60);
}

#[test]
fn a_huge_board_has_no_index() {
    let game = crate::game_rules::game(
        "chess; maxFile = 600; maxRank = 2; startFen = k599/599K w",
        "startpos",
    );
    assert!(Actions::new(game.rules()).is_err());
}

#[test]
fn a_plane_has_the_top_rank_first() {
    let game =
        Game::from_fen(&variant("3check").unwrap(), "k7/8/8/8/8/8/8/6RK b - - 2+1 7 9").unwrap();
    let numbers = game.planes();
    let plane = |wanted| {
        let place = game.rules().planes().iter().position(|&plane| plane == wanted).unwrap();
        numbers[64 * place..][..64].iter().map(f32::to_string).collect_vec()
    };
    assert_eq!(
        plane(Plane::Piece('R'.into())).iter().positions(|one| one == "1").collect_vec(),
        [62]
    );
    assert_eq!(plane(Plane::Clock), ["7"; 64]);
    assert_eq!(plane(Plane::WhiteToMove), ["0"; 64]);
    assert_eq!(plane(Plane::ChecksToGive(geometry::Side::White)), ["2"; 64]);
}
