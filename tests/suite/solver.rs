//! The solver, against a search that tries every line.

use std::ops::ControlFlow;

use game::{Game, Move};
use geometry::Side;
use itertools::Itertools;
use player::{Attack, Extent, Genre, Solution, Stipulation, solve, solve_with};
use rstest::rstest;

use crate::game_rules::game;
use crate::generate::case_count;

fn after<T>(game: &mut Game, one: Move, look: impl FnOnce(&mut Game) -> T) -> T {
    game.play(one).unwrap();
    let seen = look(game);
    game.undo();
    seen
}

/// A helpmate's lines; or 1 if the attacker, who moves when an even number of plies is left, can force the win.
fn naive(game: &mut Game, genre: Genre, winner: Side, plies: u8) -> u64 {
    if plies == 0 || game.is_game_over() {
        return game.outcome().is_some_and(|outcome| outcome.winner == Some(winner)).into();
    }
    let mut each = game
        .legal_moves()
        .to_vec()
        .into_iter()
        .map(|one| after(game, one, |game| naive(game, genre, winner, plies - 1)));
    match genre {
        Genre::Helpmate => each.sum(),
        _ if plies.is_multiple_of(2) => each.any(|count| count > 0).into(),
        _ => each.all(|count| count > 0).into(),
    }
}

/// Every variation ends in the win, which takes just as long as it says.
fn check_play(game: &mut Game, attack: &Attack, genre: Genre, winner: Side) {
    after(game, attack.played, |game| {
        let least = (1..=attack.length).find(|moves| naive(game, genre, winner, 2 * moves - 1) > 0);
        assert_eq!(least, Some(attack.length));
        assert!(game.outcome().is_none_or(|outcome| outcome.winner == Some(winner)));
        assert!(
            game.is_game_over()
                || !attack.threats.is_empty()
                || attack.defences.len() == game.legal_moves().len()
        );
        for defence in &attack.defences {
            after(game, defence.played, |game| match &defence.answer {
                Some(answer) => check_play(game, answer, genre, winner),
                None => assert_eq!(game.outcome().unwrap().winner, Some(winner)),
            });
        }
    });
}

/// The first moves of a two-mover that fail to just one of several defences, each with that.
fn naive_tries(game: &mut Game, genre: Genre, winner: Side) -> Vec<(Move, Move)> {
    let only_refutation = |game: &mut Game| {
        let defences = game.legal_moves().to_vec().into_iter();
        let refutes = |&one: &Move| after(game, one, |game| naive(game, genre, winner, 2)) == 0;
        (defences.len() > 1).then(|| defences.filter(refutes).exactly_one().ok())?
    };
    let first_moves = game.legal_moves().to_vec().into_iter();
    first_moves.filter_map(|one| Some((one, after(game, one, only_refutation)?))).collect()
}

/// The positions come from the last plies of random games, where there is something to find.
#[rstest]
fn every_solution_is_found_and_no_other(
    #[values(
        "gardner",
        "antichess",
        "atomic",
        "racingkings",
        "3check",
        "losalamos",
        "gardner; customPiece1 = n:chu lion; customPiece2 = q:siren"
    )]
    name: &str,
) {
    let (rules, mut random, mut solved) =
        (crate::game_rules::game(name, "startpos").rules().clone(), fastrand::Rng::with_seed(4), 0);
    for round in 0..case_count(24) as usize {
        let mut game = rules.start().unwrap();
        while let Some(&one) =
            random.choice(game.legal_moves()).filter(|_| game.history().len() < 600)
        {
            game.play(one).unwrap();
        }
        let length = game.history().len();
        game.undo_to(length.saturating_sub(1 + round % 4));
        if cfg!(debug_assertions) && game.legal_moves().len() > 25 {
            continue;
        }
        for text in ["#1", "#2", "s#1", "s#2", "h#1", "h#2"]
            .into_iter()
            .take(if game.legal_moves().len() < 12 { 6 } else { 5 })
        {
            let stipulation: Stipulation = text.parse().unwrap();
            let (genre, solution) = (stipulation.genre, solve(&game, stipulation));
            let winner =
                if genre == Genre::Directmate { game.side_to_move() } else { !game.side_to_move() };
            let count = |one| {
                (
                    one,
                    after(&mut game.clone(), one, |game| {
                        naive(game, genre, winner, 2 * stipulation.moves.get() - 1)
                    }),
                )
            };
            let (keys, counts): (Vec<_>, Vec<_>) = game
                .legal_moves()
                .iter()
                .copied()
                .map(count)
                .filter(|&(_, count)| count > 0)
                .unzip();
            let in_uci = |moves: &[Move]| moves.iter().map(|one| one.uci()).sorted().collect_vec();
            assert_eq!(
                (in_uci(&solution.keys), solution.count),
                (in_uci(&keys), counts.iter().sum()),
                "{text} {game}"
            );
            if genre == Genre::Helpmate {
                assert_eq!(
                    solution.lines.iter().unique().count() as u64,
                    solution.count.min(Solution::MOST_LINES as u64)
                );
            }
            solution.attacks.iter().for_each(|attack| check_play(&mut game, attack, genre, winner));
            let has_tries = ["#2", "s#2"].contains(&text) && keys.len() < 2;
            let tries = if has_tries { naive_tries(&mut game, genre, winner) } else { Vec::new() };
            assert!(
                solution.tries.iter().map(|one| (one.played, one.refutation)).eq(tries),
                "{game}"
            );
            solved += usize::from(!keys.is_empty());
        }
    }
    assert!(solved >= case_count(5) as usize, "{solved}");
}

#[test]
fn a_threat_is_named_and_only_the_defences_that_stop_it() {
    let solution = solve(&game("chess", "7k/R7/8/8/6p1/8/8/KR3N2 w"), "#2".parse().unwrap());
    let play = |key: &str| {
        let attack = solution.attacks.iter().find(|attack| attack.played.uci() == key).unwrap();
        (attack.length, attack.threats.iter().join(" "), attack.defences.len())
    };
    assert_eq!(play("b1b8"), (1, String::new(), 0));
    assert_eq!(play("f1e3"), (2, "b1b8".to_owned(), 0));
}

#[test]
fn a_search_that_is_stopped_tells_what_it_has_proved() {
    let is_late = |extent| matches!(extent, Extent::Partial { moves: 4, .. });
    let watch =
        |extent| if is_late(extent) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let solution =
        solve_with(&game("chess", "8/Q7/8/8/8/8/8/2k1K2R w K"), "#30".parse().unwrap(), watch);
    assert!(is_late(solution.extent) && solution.keys[0].uci() == "a7f2", "{solution:?}");
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn published_problems() {
    let text = crate::outside_data::read("problems.jsonl");
    assert!(text.lines().count() > 70);
    for line in text.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()) {
        let mut setting = ask::Setting::default();
        setting.pieces = line["pieces"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(letter, piece)| format!("{letter}:{}", piece.as_str().unwrap()))
            .collect();
        let game = setting.game(line["fen"].as_str().unwrap(), &mut Vec::new()).unwrap();
        let solution = solve(&game, line["stipulation"].as_str().unwrap().parse().unwrap());
        assert_eq!(
            serde_json::json!(solution.keys.iter().map(|one| one.uci()).sorted().collect_vec()),
            line["keys"],
            "{line}"
        );
        assert_eq!(
            solution.count,
            line["solutions"].as_u64().unwrap_or(solution.keys.len() as u64),
            "{line}"
        );
    }
}
