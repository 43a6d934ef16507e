//! Playtests: their games, their tallies, and what they find in games whose truth is known.

use std::sync::atomic::AtomicBool;

use game::Game;
use geometry::Side;
use itertools::Itertools;
use player::{Limits, Player, QuickWin};
use review::{Findings, OddsMatch, Playtest, PlaytestError, Settings, Spoiler, Tally, Task};
use rstest::rstest;

use crate::game_rules::{game, game_after};
use crate::generate::{empty, piece};

const HEXAPAWN: &str = "chess; maxRank = 3; maxFile = c; king = -; promotionPieceTypes = -; \
    mandatoryPawnPromotion = false; doubleStep = false; flagPiece = p; flagRegionWhite = *3; \
    flagRegionBlack = *1; stalemateValue = loss; startFen = ppp/3/PPP w";

fn settings(games: u32, seed: u64) -> Settings {
    let (games, nodes) = (games.try_into().unwrap(), 50.try_into().unwrap());
    Settings::PLAYTEST.with_games(games).with_nodes(nodes).with_seed(seed)
}

fn tally(start: &Game, settings: Settings, tasks: impl Iterator<Item = Task> + Send) -> Tally {
    Playtest::new(start, settings).unwrap().run_all(tasks, &AtomicBool::default(), |_| {})
}

/// With no proof, and no games of chess.
fn findings(start: &Game, games: u32) -> Findings {
    let tasks = (0..games).map(Task::Game).chain([Task::FirstMoves]);
    Findings::new(start, tally(start, settings(games, 0), tasks))
}

#[test]
fn the_games_all_differ_and_another_seed_gives_others() {
    let start = game("gardner", "startpos");
    let moves = |seed| {
        let playtest = Playtest::new(&start, settings(40, seed)).unwrap();
        let play = |number| playtest.run(Task::Game(number), &AtomicBool::default()).unwrap();
        (0..40).map(|number| play(number).game.unwrap().game().history().join(" ")).collect_vec()
    };
    let (first, second) = (moves(0), moves(1));
    assert!(first.iter().all_unique() && second.iter().all_unique());
    assert!(first.iter().filter(|&one| second.contains(one)).count() < 10);
}

#[test]
fn tallies_add_in_any_order_and_never_twice() {
    let start = game("gardner", "startpos");
    let playtest = Playtest::new(&start, settings(3, 5)).unwrap().with_values();
    let tasks = playtest.tasks().filter(|&task| task != Task::Proof).collect_vec();
    let stop = AtomicBool::default();
    let whole = playtest.run_all(tasks.iter().copied(), &stop, |_| {});
    let mut sum = Tally::default();
    for &task in tasks.iter().rev() {
        let text = serde_json::to_string(&playtest.run(task, &stop).unwrap().tally).unwrap();
        sum.add(serde_json::from_str(&text).unwrap()).unwrap();
    }
    assert_eq!((&sum, sum.games()), (&whole, 3));
    assert_eq!(sum.add(whole.clone()), Err(PlaytestError::SameGames));
    assert_eq!(sum, whole);
}

#[test]
fn a_tally_does_not_grow_with_the_games() {
    let start = game("gardner", "startpos");
    let size = |games| serde_json::to_string(findings(&start, games).tally()).unwrap().len();
    assert!(2 * size(160) < 3 * size(20));
}

#[test]
fn a_stopped_playtest_counts_no_half_games() {
    let playtest = Playtest::new(&game("gardner", "startpos"), settings(9, 0)).unwrap();
    assert!(playtest.run(Task::Game(0), &true.into()).is_none());
}

#[test]
fn hexapawn_is_won_by_the_second_player() {
    let start = game(HEXAPAWN, "startpos");
    let tasks = (0..12).map(Task::Game).chain([Task::Proof]);
    let found = Findings::new(&start, tally(&start, settings(12, 0), tasks));
    let win = found.forced_win().unwrap();
    assert_eq!((win.side, win.line.len(), found.sample().results().wins), (Side::Black, 6, 0));
    assert!(found.sample().repeats() > 0);
}

#[rstest]
#[case("k7/8/2K5/8/8/8/8/7R w", Some((Side::White, 3)))]
#[case("k7/8/1K6/8/8/8/8/7R b", Some((Side::White, 2)))]
#[case("startpos", None)]
fn a_quick_win_is_found_for_either_side(#[case] fen: &str, #[case] win: Option<(Side, usize)>) {
    let go_on = || std::ops::ControlFlow::Continue(());
    match player::quick_win(&game("chess", fen), 50_000, go_on) {
        QuickWin::Found { side, line } => assert_eq!(Some((side, line.len())), win),
        QuickWin::NoneWithin(moves) => assert!(win.is_none() && moves >= 2),
    }
}

#[test]
fn good_moves_leave_out_those_that_lose_material() {
    let good = |moves| {
        let game = game_after("chess", "startpos", moves);
        let mut player = Player::with_memory(game.rules(), 1 << 20);
        let go_on = |_: player::Event<'_>| std::ops::ControlFlow::Continue(());
        let good = player.good_moves(&game, &Limits::nodes(2000), rules::Pawns(1.0), go_on);
        good.into_iter().map(game::Move::uci).collect_vec()
    };
    assert_eq!(good("e4 e5 Qg4 d6 Qxc8"), ["d8c8"]);
    assert!(good("e4 e5").len() > 2 && !good("e4 e5").contains(&"f1a6".to_owned()));
}

#[test]
fn a_first_move_that_wins_a_queen_spoils_the_game() {
    let found = findings(&game("gardner", "1nb1k/pp1pp/2q2/PP1PP/RNBQK w"), 2);
    let Some(Spoiler::BySearch(first)) = found.spoiler() else { panic!("no spoiler") };
    assert!(first.played.is_capture());
    assert_eq!(findings(&game("gardner", "startpos"), 2).spoiler(), None);
}

#[test]
fn a_game_that_will_not_end_is_counted_apart() {
    let start = game("gardner; nMoveRule = 0; nFoldRule = 0", "k4/p1p1p/PpPpP/1P1P1/4K w");
    let found = findings(&start, 2);
    let results = found.sample().results();
    assert_eq!((results.unfinished, results.score(), found.sample().plies()), (2, None, None));
}

#[test]
fn the_figures_of_a_saved_game_are_its_own() {
    let text = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. O-O Nxf3+ 5. Qxf3 a6 6. Qxf7# 1-0";
    let end = game_after("chess", "startpos", text);
    let saved = review::SavedGame::of_record(&game::Record::default(), end);
    let found = Findings::new(&game("chess", "startpos"), saved.tally());
    let figures = |letter: char| {
        let one = found.pieces().into_iter().find(|one| one.piece.symbol() == letter).unwrap();
        format!(
            "{:?}",
            [one.moves, one.captures, one.mates.unwrap(), one.survival.unwrap()]
                .map(|figure| figure.value)
        )
    };
    assert_eq!(figures('Q'), "[2.0, 2.0, 1.0, 1.0]");
    assert_eq!(figures('N'), "[4.0, 1.0, 0.0, 0.5]");
    assert_eq!(figures('R'), "[0.0, 0.0, 0.0, 1.0]");
    assert_eq!(found.sample().captures_on(crate::generate::square("f3")), 2);
    assert_eq!(
        (found.sample().reasons(), found.tally().foreign_games()),
        (vec![("checkmate", 1)], 1)
    );
}

#[test]
fn a_piece_that_cannot_move_hardly_plays() {
    let keys = "gardner; customPiece1 = z:Z; mobilityRegionWhiteCustomPiece1 = b1; \
        mobilityRegionBlackCustomPiece1 = b5; startFen = rzbqk/ppppp/5/PPPPP/RZBQK w";
    let found = findings(&game(keys, "startpos"), 12);
    let idle = found.pieces().into_iter().filter(|one| one.hardly_plays);
    assert_eq!(idle.map(|one| one.piece.symbol()).join(""), "Z");
}

#[test]
fn games_at_odds_tell_a_strong_piece_from_a_weak_one() {
    let value = |name| {
        let odds = OddsMatch::of_piece(&piece(name), &empty("5x6"), settings(200, 0)).unwrap();
        odds.values(&odds.play_all(&AtomicBool::default(), || {}))[0].value.unwrap()
    };
    assert!(value("W").high < 4.0 && value("RN").low > 6.0);
    let cramped = OddsMatch::of_piece(&piece("N"), &empty("4x8"), settings(1, 0));
    assert_eq!(cramped.err(), Some(PlaytestError::BoardTooSmall));
}
