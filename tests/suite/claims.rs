//! The endings that a player may claim, and the key that tells positions apart.

use game::{Game, Termination};
use rstest::rstest;

use crate::game_rules::{game, game_after, playable};

fn claim(game: &Game) -> String {
    game.claim().map_or_else(String::new, |claim| format!("{claim} by {}", claim.termination))
}

const DANCE: &str = "Nf3 Nf6 Ng1 Ng8 ";
const CHECKS: &str = "Ra8 Kh7 Ra7 Kh8 ";
const ROOK: &str = "7k/R7/8/8/8/8/8/K7 w";

#[rstest]
#[case("chess", "startpos", DANCE, 2, "1/2-1/2 by repetition")]
#[case("chess; nFoldRule = 4", "startpos", DANCE, 3, "1/2-1/2 by repetition")]
#[case("chess; nFoldValue = loss", "startpos", DANCE, 2, "0-1 by repetition")]
#[case(
    "chess; nFoldValue = loss",
    "7k/8/8/8/8/8/8/KR6 b",
    "Kh7 Ka2 Kh8 Ka1 ",
    2,
    "1-0 by repetition"
)]
#[case(
    "chess; nFoldValue = loss; nFoldValueAbsolute = true",
    "7k/8/8/8/8/8/8/KR6 b",
    "Kh7 Ka2 Kh8 Ka1 ",
    2,
    "0-1 by repetition"
)]
#[case(
    "crazyhouse",
    "7k/n7/8/8/8/8/N7/7K[Pp] w",
    "P@b5 Nxb5 Kg1 P@b4 Nxb4 Na7 Na2 Kg8 Kh2 Kh7 Kh1 Kh8 ",
    2,
    "1/2-1/2 by repetition"
)]
#[case("chess", ROOK, CHECKS, 2, "1/2-1/2 by repetition")]
#[case("chess; perpetualCheckIllegal = true", ROOK, CHECKS, 2, "0-1 by perpetual check")]
#[case("chess; nMoveRule = 4; nFoldRule = 0", "startpos", DANCE, 2, "1/2-1/2 by the move limit")]
fn a_cycle_gives_a_claim_just_at_its_last_move(
    #[case] name: &str,
    #[case] fen: &str,
    #[case] cycle: &str,
    #[case] times: usize,
    #[case] expected: &str,
) {
    let mut game = game_after(name, fen, &cycle.repeat(times));
    assert_eq!((claim(&game).as_str(), game.outcome()), (expected, None));
    assert!(!game.legal_moves().is_empty());
    game.undo();
    assert_eq!(claim(&game), "");
}

#[rstest]
#[case::third_time("a1a2 a2a1 a1a2 a2a1 a1a2", true)]
#[case::second_time("a1a2 a2a1 a1a2 a2a1", false)]
#[case::after_a_pass("a1a2 a2a1 a1a2 a2a1 e2e2 a1a2", true)]
#[case::by_other_squares("a1a2 a2a3 a3a2 a2a1 a1a2", false)]
#[case::after_another_piece("i1i2 a1a2 a2a1 a1a2 a2a1", false)]
#[case::a_guard("d1d2 d2d1 d1d2 d2d1 d1d2", false)]
fn janggi_forbids_a_repeated_move(#[case] moves: &str, #[case] loses: bool) {
    let replies = ["i10i9", "i9h9", "h9g9", "g9g8", "a10a9"];
    let (mut game, mut replies) = (game("janggimodern", "startpos"), replies.into_iter());
    for text in moves.split(' ') {
        if game.side_to_move() == geometry::Side::Black {
            game.play_text(replies.next().unwrap()).unwrap();
        }
        game.play_text(text).unwrap();
    }
    let claim = game.claim().map(|claim| (claim.to_string(), claim.termination));
    assert_eq!(claim, loses.then(|| ("0-1".to_owned(), Termination::MoveRepetition)));
}

#[test]
fn a_mate_comes_before_the_move_limit() {
    let after = |text| game_after("chess", "k7/8/1K6/8/8/8/8/7R w - - 99 80", text);
    assert_eq!([claim(&after("Rh8")), claim(&after("Rh7"))], ["", "1/2-1/2 by the move limit"]);
}

#[rstest]
#[case::pinned("8/8/8/K2pP2r/8/8/8/7k w - d6", "8/8/8/K2pP2r/8/8/8/7k w - - 7 30", true)]
#[case::usable("8/8/8/K2pP3/8/8/8/7k w - d6", "8/8/8/K2pP3/8/8/8/7k w", false)]
#[case::rights("4k3/8/8/8/8/8/8/4K2R w K", "4k3/8/8/8/8/8/8/4K2R w", false)]
#[case::turn("4k3/8/8/8/8/8/8/4K2R b", "4k3/8/8/8/8/8/8/4K2R w", false)]
fn positions_share_a_key_if_their_futures_are_the_same(
    #[case] one: &str,
    #[case] other: &str,
    #[case] is_same: bool,
) {
    assert_eq!(game("chess", one).key() == game("chess", other).key(), is_same);
}

#[rstest]
#[case("chess", "k7/8/8/8/8/8/8/K7 w", true)]
#[case("chess", "k7/8/8/8/8/8/8/KN6 w", true)]
#[case("chess", "kb6/8/8/8/8/8/8/K1B1B3 w", true)]
#[case("chess", "kb6/8/8/8/8/8/8/KB6 w", false)]
#[case("chess", "kn6/8/8/8/8/8/8/KN6 w", false)]
#[case("chess", "k7/8/8/8/8/8/8/KNN5 w", false)]
#[case("chess", "k7/8/8/8/8/8/P7/K7 w", false)]
#[case("capablanca", "k9/10/10/10/10/10/10/KA8 w", false)]
#[case("chess; customPiece1 = c:C", "k7/8/8/8/8/8/8/KC6 w", true)]
#[case("crazyhouse", "k7/8/8/8/8/8/8/K7[] w", true)]
#[case("crazyhouse", "k7/8/8/8/8/8/8/K7[Q] w", false)]
#[case("kingofthehill", "k7/8/8/8/8/8/8/K7 w", false)]
#[case("3check", "k7/8/8/8/8/8/8/KN6 w", false)]
#[case("chess; stalemateValue = loss", "k7/8/8/8/8/8/8/KN6 w", false)]
fn material(#[case] name: &str, #[case] fen: &str, #[case] is_insufficient: bool) {
    assert_eq!(claim(&game(name, fen)) == "1/2-1/2 by insufficient material", is_insufficient);
}

/// Random play goes on after each claim of insufficient material, and must never be won.
#[test]
fn no_game_is_won_with_insufficient_material() {
    let (mut random, mut claims) = (fastrand::Rng::with_seed(5), 0);
    for rules in playable() {
        let (mut game, mut has_claim) = (rules.start().unwrap(), false);
        for _ in 0..600 {
            let capture = game.legal_moves().iter().find(|one| one.is_capture());
            let Some(&one) = capture.or(random.choice(game.legal_moves())) else { break };
            game.play(one).unwrap();
            has_claim |= game
                .claim()
                .is_some_and(|claim| claim.termination == Termination::InsufficientMaterial);
        }
        claims += usize::from(has_claim);
        assert!(
            !has_claim || game.outcome().is_none_or(|outcome| outcome.winner.is_none()),
            "{game:?}"
        );
    }
    assert!(claims >= 5, "{claims}");
}
