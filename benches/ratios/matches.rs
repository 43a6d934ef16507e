//! The player against other engines, at the same time for a move. `RAYBOARD_PAIRS` sets the number of openings.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use game::{Game, Move, Rules};
use geometry::Side;
use itertools::Itertools;
use player::{Choice, Limits, Player, Score};
use rayon::prelude::*;

use crate::table::{Race, mean_row, row};
use crate::uci::{Peer, after};

const VARIANTS: [&str; 5] = ["chess", "capablanca", "shatranj", "crazyhouse", "xiangqi"];
const MOVE_TIME: Duration = Duration::from_millis(50);
/// A game that is still going then is a draw.
const MOST_PLIES: usize = 400;
const HEADING: &str = "\n| variant | peer | won, drawn, lost | our score, with its 95% interval |\n|---|---|---:|---:|";

pub fn against_sjaak() {
    play_matches("sjaakii", "Sjaak II");
}

pub fn against_fairy_stockfish() {
    play_matches("fairy-stockfish", "Fairy-Stockfish");
}

/// With 20,000 nodes a move and each colour, in every built-in variant that can be played.
pub fn against_random_moves() {
    let all = rules::Variants::builtin()
        .names()
        .filter_map(|name| Rules::new(&rules::variant(name).ok()?).ok())
        .collect_vec();
    let points = |rules: &Rules, side| {
        let (mut player, mut random) = (Player::new(rules), fastrand::Rng::with_seed(0));
        let points = play_game(
            rules.start().ok()?,
            side,
            |game| player.choose(game, &Limits::nodes(20_000)).line[0],
            |game| random.choice(game.legal_moves()).copied(),
        )?;
        if points < 1.0 {
            eprintln!("{} is not won as {side}", rules.variant());
        }
        Some(points)
    };
    let pairs: Vec<_> = all
        .par_iter()
        .filter_map(|rules| Some([points(rules, Side::White)?, points(rules, Side::Black)?]))
        .collect();
    println!("{HEADING}");
    print_row("every built-in", "random moves", &pairs);
}

/// The time for a node, over searches of 200 ms in the positions of one game.
pub fn speed() {
    let Some(mut peer) = Peer::start("fairy-stockfish") else { return };
    let ratios = VARIANTS.map(|name| {
        let rules = Rules::new(&rules::variant(name).unwrap()).unwrap();
        let (mut player, mut game) = (Player::new(&rules), opening(&rules, 0));
        let (mut theirs, mut ours) = (Vec::new(), Vec::new());
        peer.set_variant(name);
        while theirs.len() < 15 && !game.is_game_over() {
            let lines = peer.ask(&format!("position fen {game}\ngo movetime 200"), "bestmove");
            theirs.push(1.0 / after(&lines, " nps ").unwrap().parse::<f64>().unwrap());
            let began = Instant::now();
            let nodes = think(&mut player, &game, 4 * MOVE_TIME).nodes;
            ours.push(began.elapsed().as_secs_f64() / f64::from(u32::try_from(nodes).unwrap()));
            for _ in 0..5 {
                player.choose(&game, &Limits::nodes(5000)).best_move().map(|one| game.play(one));
            }
        }
        row(
            &format!("a node of search, {name}"),
            "Fairy-Stockfish",
            Race { peer: mean(&theirs), engine: mean(&ours) },
        )
    });
    mean_row("a node of search", &ratios);
}

fn play_matches(program: &str, peer_name: &str) {
    if Peer::start(program).is_none() {
        return;
    }
    let pairs = std::env::var("RAYBOARD_PAIRS").map_or(20, |count| count.parse().unwrap());
    println!("{HEADING}");
    let all = VARIANTS.map(|name| {
        let rules = Rules::new(&rules::variant(name).unwrap()).unwrap();
        let play_pair = |seed: u32| {
            let (mut peer, start) = (Peer::start(program)?, opening(&rules, seed.into()));
            peer.set_variant(name);
            let [white, black] = Side::BOTH.map(|side| {
                let mut player = Player::new(&rules);
                peer.ask("ucinewgame\nisready", "readyok");
                play_game(
                    start.clone(),
                    side,
                    |game| think(&mut player, game, MOVE_TIME).line[0],
                    |game| peers_move(&mut peer, game),
                )
            });
            Some([white?, black?])
        };
        let scores: Vec<_> =
            (0..pairs).into_par_iter().with_max_len(1).filter_map(play_pair).collect();
        print_row(name, peer_name, &scores);
        scores
    });
    print_row("**all five**", peer_name, &all.concat());
}

/// The interval is Wilson's. It takes each game to be won or lost, so draws only make it wider than it need be.
fn print_row(work: &str, peer: &str, pairs: &[[f64; 2]]) {
    let (score, games) =
        (mean(pairs.as_flattened()), f64::from(u32::try_from(2 * pairs.len()).unwrap()));
    let share = 1.96 * 1.96 / games;
    let spread = (share * score * (1.0 - score) + share * share / 4.0).sqrt();
    let tally = [1.0, 0.5, 0.0]
        .map(|points| pairs.iter().flatten().filter(|&&one| (one - points).abs() < 0.1).count());
    let [low, high] =
        [-spread, spread].map(|error| 100.0 * (score + share / 2.0 + error) / (1.0 + share));
    println!(
        "| {work} | {peer} | {} | {:.0}% ({low:.0} to {high:.0}) |",
        tally.iter().join(", "),
        100.0 * score
    );
}

/// Four random plies that leave the game about level.
fn opening(rules: &Rules, seed: u64) -> Game {
    let (mut random, mut player) =
        (fastrand::Rng::with_seed(seed), Player::with_memory(rules, 1 << 20));
    loop {
        let mut game = rules.start().unwrap();
        for _ in 0..4 {
            random.choice(game.legal_moves()).copied().map(|one| game.play(one));
        }
        if matches!(player.choose(&game, &Limits::nodes(5000)).score, Score::Pawns(lead) if lead.0.abs() < 0.7)
        {
            return game;
        }
    }
}

fn think(player: &mut Player, game: &Game, time: Duration) -> Choice {
    let began = Instant::now();
    player.choose_with(game, &Limits::default(), |_| {
        if began.elapsed() < time { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}

/// `None` if it gives no legal move, which may show only that its rules differ.
fn peers_move(peer: &mut Peer, game: &Game) -> Option<Move> {
    let commands = format!(
        "position startpos moves {}\ngo movetime {}",
        game.history().join(" "),
        MOVE_TIME.as_millis()
    );
    let answer =
        game.parse_move(after(&peer.ask(&commands, "bestmove"), "bestmove").unwrap_or_default());
    answer.inspect_err(|error| eprintln!("a pair is left out: {error}, in {game}")).ok()
}

/// Our points.
fn play_game(
    mut game: Game,
    our_side: Side,
    mut ours: impl FnMut(&Game) -> Move,
    mut theirs: impl FnMut(&Game) -> Option<Move>,
) -> Option<f64> {
    while game.outcome().or(game.claim()).is_none() && game.history().len() < MOST_PLIES {
        let one = if game.side_to_move() == our_side { ours(&game) } else { theirs(&game)? };
        game.play(one).unwrap();
    }
    let winner = game.outcome().or(game.claim()).and_then(|outcome| outcome.winner);
    Some(winner.map_or(0.5, |winner| f64::from(winner == our_side)))
}

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / f64::from(u32::try_from(numbers.len()).unwrap())
}
