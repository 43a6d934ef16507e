//! Fits the evaluation's weights to self-play, over many variants at once.
//!
//! `cargo run --release -p rayboard-player --features _tuning --example tune -- ROUNDS PAIRS NODES`
//!
//! In each round the latest weights play the ones before them, PAIRS openings of each variant with both colours.
//! That match tests the last change, and its quiet positions are the data for the next: a logistic regression on
//! each game's result and the search's score. Each round prints a table for `src/evaluation/weights.rs`; keep the
//! last one that won its match.

use game::{Game, Rules};
use player::tuning::{self, COLUMNS, FITTED, Measures, TERMS, Term, Weights};
use player::{Limits, Player, Score};
use rayon::prelude::*;

const VARIANTS: [&str; 20] = [
    "chess",
    "fischerandom",
    "capablanca",
    "grand",
    "shatranj",
    "makruk",
    "xiangqi",
    "janggi",
    "minixiangqi",
    "berolina",
    "crazyhouse",
    "chessgi",
    "minishogi",
    "shogi",
    "3check",
    "kingofthehill",
    "atomic",
    "antichess",
    "losers",
    "extinction",
];
/// A lead of so many pawns makes the odds e to 1.
const SCALE: f32 = 2.4;
/// How much a game's result counts, beside the search's score. It is the truth, but a noisy one.
const RESULT_SHARE: f32 = 0.25;
const MOST_PLIES: usize = 200;
/// How strongly a weight is held to where it was.
const INERTIA: f32 = 2e-3;
/// These give the unit, or matter only in games that are already won.
const FIXED: [(Term, usize); 6] = [
    (Term::Worth, 0),
    (Term::Worth, 1),
    (Term::Worth, 2),
    (Term::Cornering, 0),
    (Term::Cornering, 1),
    (Term::Cornering, 2),
];

/// A position, and how well the side to move did from 0 to 1.
type Sample = (Measures, f32);

fn main() {
    let numbers: Vec<u16> = std::env::args().skip(1).filter_map(|text| text.parse().ok()).collect();
    let [rounds, pairs, nodes] = numbers[..] else { panic!("expected ROUNDS PAIRS NODES") };
    let (mut old, mut new, mut samples) = (FITTED, FITTED, Vec::new());
    for round in 0..rounds {
        let play = |name: &&str| {
            play_match(name, [&new, &old], round, pairs, &Limits::nodes(nodes.into()))
        };
        let (scores, fresh): (Vec<f32>, Vec<_>) =
            VARIANTS.par_iter().with_max_len(1).map(play).unzip();
        let each: Vec<_> = VARIANTS
            .iter()
            .zip(&scores)
            .map(|(name, score)| format!("{name} {score:.0}"))
            .collect();
        eprintln!("round {round}: {:.1}% ({})", mean(scores.iter().copied()), each.join(", "));
        samples.extend(fresh.into_iter().flatten());
        (old, new) = (new, fit(&new, &samples));
        for (term, row) in new {
            println!("    (Term::{term:?}, {row:.3?}),");
        }
        println!();
    }
}

/// The first weights' percentage.
fn play_match(
    name: &str,
    weights: [&Weights; 2],
    round: u16,
    pairs: u16,
    limits: &Limits,
) -> (f32, Vec<Sample>) {
    let rules = Rules::new(&rules::variant(name).unwrap()).unwrap();
    let (mut players, measure) =
        (weights.map(|weights| tuning::player(&rules, weights)), tuning::measurer(&rules));
    let (mut random, mut scores, mut samples) =
        (fastrand::Rng::with_seed(round.into()), Vec::new(), Vec::new());
    for _ in 0..pairs {
        let mut opening = rules.start().unwrap();
        for _ in 0..random.usize(4..9) {
            let Some(&one) = random.choice(opening.legal_moves()) else { break };
            opening.play(one).unwrap();
        }
        for first in 0..2 {
            scores.push(
                100.0
                    * play_game(
                        opening.clone(),
                        &mut players,
                        first,
                        limits,
                        &measure,
                        &mut samples,
                    ),
            );
        }
    }
    (mean(scores.into_iter()), samples)
}

/// What the player of index 0 scores.
fn play_game(
    mut game: Game,
    players: &mut [Player; 2],
    first: usize,
    limits: &Limits,
    measure: impl Fn(&Game) -> Measures,
    samples: &mut Vec<Sample>,
) -> f32 {
    let (own_side, mut seen) =
        (if first == 0 { game.side_to_move() } else { !game.side_to_move() }, Vec::new());
    players.iter_mut().for_each(Player::forget);
    while game.outcome().or(game.claim()).is_none() && game.history().len() < MOST_PLIES {
        let player = &mut players[usize::from(game.side_to_move() != own_side)];
        let choice = player.choose(&game, limits);
        let one = choice.line[0];
        if let Score::Pawns(pawns) = choice.score
            && pawns.0.abs() < 9.0
            && !game.is_check()
            && !one.is_capture()
            && !one.is_promotion()
        {
            #[expect(clippy::cast_possible_truncation, reason = "it has two decimals")]
            seen.push((measure(&game), game.side_to_move(), expected(pawns.0 as f32)));
        }
        game.play(one).unwrap();
    }
    let winner = game.outcome().or(game.claim()).and_then(|outcome| outcome.winner);
    let result = |side| winner.map_or(0.5, |winner| f32::from(winner == side));
    samples.extend(seen.into_iter().map(|(measures, side, searched)| {
        (measures, RESULT_SHARE * result(side) + (1.0 - RESULT_SHARE) * searched)
    }));
    result(own_side)
}

fn expected(pawns: f32) -> f32 {
    1.0 / (1.0 + (-pawns / SCALE).exp())
}

/// Minimises the cross-entropy by Adam, on shuffled batches.
fn fit(start: &Weights, samples: &[Sample]) -> Weights {
    const STEPS: u16 = 4000;
    let (mut weights, mut moments, mut random) =
        (*start, [[(0.0_f32, 1e-4_f32); COLUMNS]; TERMS], fastrand::Rng::with_seed(0));
    for step in 0..STEPS {
        let mut slopes = [[0.0; COLUMNS]; TERMS];
        for _ in 0..1024 {
            let (Measures { leads, shares, .. }, target) = &samples[random.usize(..samples.len())];
            let blended = |row: &[f32; COLUMNS]| {
                row.iter().zip(shares).map(|(weight, share)| weight * share).sum::<f32>()
            };
            let error = expected(
                weights.iter().zip(leads).map(|((_, row), lead)| lead * blended(row)).sum(),
            ) - target;
            for (row, lead) in slopes.iter_mut().zip(leads) {
                row.iter_mut()
                    .zip(shares)
                    .for_each(|(slope, share)| *slope += error * lead * share / 1024.0);
            }
        }
        let rate = 0.01 * f32::from(STEPS - step) / f32::from(STEPS);
        for (place, (term, row)) in weights.iter_mut().enumerate() {
            for column in (0..COLUMNS).filter(|&column| !FIXED.contains(&(*term, column))) {
                let slope =
                    slopes[place][column] + INERTIA * (row[column] - start[place].1[column]);
                let (drift, noise) = &mut moments[place][column];
                (*drift, *noise) =
                    (0.9 * *drift + 0.1 * slope, 0.99 * *noise + 0.01 * slope * slope);
                row[column] -= rate * *drift / (noise.sqrt() + 1e-6);
            }
        }
    }
    weights
}

fn mean(numbers: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = numbers.fold((0.0, 0.0), |(sum, count), number| (sum + number, count + 1.0));
    sum / count
}
