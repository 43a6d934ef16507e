//! The player: that it knows each ending, finishes a won game, and keeps to its limits.

use std::ops::ControlFlow;

use game::{Game, Termination};
use geometry::Side;
use player::{Choice, Limits, Player, Score};
use rstest::rstest;

use crate::game_rules::{game, game_after, playable};

fn player(game: &Game) -> Player {
    Player::with_memory(game.rules(), 1 << 20)
}

fn choice(game: &Game, nodes: u64) -> Choice {
    player(game).choose(game, &Limits::nodes(nodes))
}

/// How it ends when the player has both sides.
fn played_out(mut game: Game, nodes: u64) -> (Option<Side>, Termination) {
    let mut player = player(&game);
    loop {
        if let Some(outcome) = game.outcome().or(game.claim()) {
            return (outcome.winner, outcome.termination);
        }
        game.play(player.choose(&game, &Limits::nodes(nodes)).line[0]).unwrap();
    }
}

#[test]
fn a_chariot_is_better_than_a_cannon() {
    let fen = "1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/7C1/9/RNBAKABNR w";
    let score = choice(&game("xiangqi", fen), 2000).score;
    assert!(matches!(score, Score::Pawns(lead) if lead.0 > 0.5), "{score:?}");
}

#[rstest]
#[case::mate("chess", "k7/8/2K5/8/8/8/8/7R w", Score::Wins(2))]
#[case::mated("chess", "k7/8/1K6/8/8/8/8/7R b", Score::Loses(1))]
#[case::over("chess", "k6R/8/1K6/8/8/8/8/8 b", Score::Loses(0))]
#[case::mate_on_the_last_move("chess", "k7/8/1K6/8/8/8/8/7R w - - 99 80", Score::Wins(1))]
#[case::gives_its_man_away("antichess", "7r/8/8/8/8/8/8/R7 w", Score::Wins(1))]
#[case::runs("racingkings", "8/8/K7/8/8/8/8/7k w", Score::Wins(2))]
#[case::hill("kingofthehill", "7k/8/8/8/8/8/8/K7 w", Score::Wins(3))]
#[case::checks("3check", "7k/8/8/8/8/8/8/KR6 w - - 2+3", Score::Wins(2))]
#[case::blast("atomic", "4k3/4p3/8/8/8/8/8/K3R3 w", Score::Wins(1))]
#[case::drop("crazyhouse", "6rk/6pp/8/8/8/8/8/K7[N] w", Score::Wins(1))]
#[case::stalemate_wins("chess; stalemateValue = loss", "k7/P7/8/1K6/8/8/8/8 w", Score::Wins(1))]
#[case::walls_in("isolation", "p*4/1*4/6/6/6/6/6/5P w", Score::Wins(1))]
#[case::castles("chess; castlingWins = Q", "4k3/8/8/8/8/8/8/RN2K3 w Q", Score::Wins(2))]
fn it_knows_each_ending(#[case] name: &str, #[case] fen: &str, #[case] score: Score) {
    assert_eq!(choice(&game(name, fen), 20_000).score, score);
}

#[rstest]
#[case("chess", "8/8/8/4k3/8/8/8/R3K3 w")]
#[case("chess", "8/8/8/4k3/8/8/8/2B1KB2 w")]
#[case("chess", "4k3/8/4K3/4P3/8/8/8/8 w")]
#[case("gardner; customPiece1 = m:WD", "5/2k2/5/5/M1K2 w")]
#[case("capablanca", "10/10/10/4k5/10/10/10/R3K5 w")]
fn it_finishes_a_won_game(#[case] name: &str, #[case] fen: &str) {
    assert_eq!(played_out(game(name, fen), 10_000), (Some(Side::White), Termination::Checkmate));
}

#[test]
fn it_repeats_only_when_behind() {
    let repeats = |fen| {
        let mut game = game_after("chess", fen, "Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8");
        game.play(choice(&game, 5000).line[0]).unwrap();
        game.claim().is_some()
    };
    assert!(repeats("r3k1n1/pp6/8/8/8/8/PP6/4K1N1 b"));
    assert!(!repeats("4k1n1/pp6/8/8/8/8/PP6/R3K1N1 b"));
}

#[test]
fn it_saves_itself_by_perpetual_check_only_where_that_draws() {
    let lead = |name| match choice(&game(name, "6k1/6p1/8/7Q/8/8/qr6/1r3N1K w"), 20_000).score {
        Score::Pawns(lead) => lead.0,
        Score::Wins(_) => f64::INFINITY,
        Score::Loses(_) => f64::NEG_INFINITY,
    };
    assert!(lead("chess").abs() < 0.01 && lead("chess; perpetualCheckIllegal = true") < -3.0);
}

#[test]
fn it_keeps_to_its_limits_and_always_has_a_move() {
    let game = game("shogi", "startpos");
    for nodes in [0, 1, 777] {
        let choice = choice(&game, nodes);
        assert!(choice.nodes == nodes && game.is_legal(choice.line[0]));
    }
    assert_eq!(player(&game).choose(&game, &Limits::depth(3)).depth, 3);
    assert_eq!(
        player(&game).choose_with(&game, &Limits::default(), |_| ControlFlow::Break(())).depth,
        1
    );
    let mut limits = Limits::depth(3);
    limits.first_moves = vec![game.parse_move("a1a2").unwrap()];
    assert_eq!(player(&game).choose(&game, &limits).line[0].uci(), "a1a2");
}

/// The first move that is tried allows a mate, and others do not.
#[test]
fn a_search_that_is_cut_short_claims_no_loss() {
    let game = game("chess", "3r2k1/5ppp/8/8/8/8/r4PPP/R5K1 w");
    let mut player = player(&game);
    for nodes in 1..400 {
        player.forget();
        assert!(
            !matches!(player.choose(&game, &Limits::nodes(nodes)).score, Score::Loses(_)),
            "{nodes}"
        );
    }
}

/// The king is lost unless the duck goes to b1 or c1.
#[test]
fn it_blocks_with_the_duck() {
    let mut game = game("duck", "4k3/8/8/8/8/8/PPP5/K2r4 w");
    let choice = choice(&game, 2000);
    assert!(matches!(choice.score, Score::Pawns(_)));
    game.play(choice.line[0]).unwrap();
    assert!(game.legal_moves().iter().all(|one| one.captured() != Some('K'.into())));
}

/// White can shut itself in on either side of the wall, and one side is larger.
#[test]
fn it_takes_the_larger_territory() {
    let game = game("snailtrail", "*****1p/*******/1*5/1*5/1*5/1*5/1P5 w");
    let choice = player(&game).choose(&game, &Limits::depth(1));
    assert_eq!(choice.line[0].to().file(), 2);
    assert!(matches!(choice.score, Score::Pawns(lead) if lead.0 > 3.0));
}

#[test]
fn it_keeps_to_a_wall_that_it_is_given() {
    let (game, mut limits) = (game("duck", "startpos"), Limits::depth(2));
    limits.first_moves = ["e4,a3", "d4,h3"].map(|text| game.parse_move(text).unwrap()).into();
    assert!(limits.first_moves.contains(&player(&game).choose(&game, &limits).line[0]));
}

#[test]
fn a_player_that_forgets_answers_as_a_new_one() {
    let game = game("crazyhouse", "startpos");
    let mut player = player(&game);
    let first = player.choose(&game, &Limits::nodes(5000));
    player.forget();
    assert_eq!(player.choose(&game, &Limits::nodes(5000)), first);
}

#[test]
fn it_plays_where_there_are_no_tables() {
    for side in [17, 40] {
        let empty = format!("{side}/").repeat(side - 2);
        let army = [('k', "K"), ('r', "R")].map(|(letter, piece)| (letter, piece.parse().unwrap()));
        let variant =
            rules::Variant::new("wide", &format!("r{}k/{empty}R{}K", side - 2, side - 2), army)
                .unwrap();
        assert!(choice(&Game::new(&variant).unwrap(), 300).line[0].is_capture());
    }
}

/// The benchmark does the same with more nodes.
#[test]
#[cfg_attr(debug_assertions, ignore = "slow unless optimised")]
fn it_beats_random_moves_in_the_builtin_variants() {
    let (mut random, mut games, mut not_won) = (fastrand::Rng::with_seed(1), 0, Vec::new());
    for rules in playable() {
        let (mut game, side) = (rules.start().unwrap(), Side::BOTH[games % 2]);
        let mut player = player(&game);
        while game.outcome().or(game.claim()).is_none() && game.history().len() < 300 {
            let one = if game.side_to_move() == side {
                player.choose(&game, &Limits::nodes(400)).line[0]
            } else {
                *random.choice(game.legal_moves()).unwrap()
            };
            game.play(one).unwrap();
        }
        games += 1;
        not_won.extend(
            (game.outcome().or(game.claim()).and_then(|outcome| outcome.winner) != Some(side))
                .then_some(game),
        );
    }
    assert!(games > 110 && not_won.len() < 8, "{not_won:?}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow unless optimised")]
fn each_level_beats_the_one_below() {
    use ask::Level;
    let start = game::Game::new(&rules::variant("losalamos").unwrap()).unwrap();
    for levels in [[Level::Casual, Level::Beginner], [Level::Club, Level::Casual]] {
        let mut game = start.clone();
        for ply in 0.. {
            let one = levels[ply % 2].choose(&game, ply);
            let Some(one) = one.filter(|_| game.claim().is_none()) else { break };
            game.play(one).unwrap();
        }
        assert_eq!(
            game.outcome().and_then(|end| end.winner),
            Some(geometry::Side::White),
            "{levels:?}"
        );
    }
}
