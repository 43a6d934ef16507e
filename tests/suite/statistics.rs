//! That each 95% interval covers a known truth about as often as it claims.

use fastrand::Rng;
use itertools::Itertools;
use review::{Comparison, Estimate, Mean, OddsMatch, Results, Settings};
use rstest::rstest;

use crate::game_rules::game;

fn covers(estimate: Estimate, truth: f64) -> bool {
    (estimate.low..=estimate.high).contains(&truth)
}

/// How often something holds, in so many seeded trials.
fn share(trials: u32, mut holds: impl FnMut(&mut Rng) -> bool) -> f64 {
    let mut random = Rng::with_seed(1);
    (0..trials).map(|_| f64::from(holds(&mut random))).sum::<f64>() / f64::from(trials)
}

#[track_caller]
fn assert_about_95(coverage: f64) {
    assert!((0.925..0.99).contains(&coverage), "{coverage}");
}

fn simulated(games: u32, score: f64, draws: f64, random: &mut Rng) -> Results {
    let mut results = Results::default();
    for _ in 0..games {
        match random.f64() {
            chance if chance < draws => results.draws += 1,
            chance if chance < score + draws / 2.0 => results.wins += 1,
            _ => results.losses += 1,
        }
    }
    results
}

#[rstest]
#[case(20, 0.5, 0.1)]
#[case(50, 0.9, 0.1)]
#[case(300, 0.55, 0.3)]
#[case(300, 0.5, 0.88)]
fn scores_and_draw_rates(#[case] games: u32, #[case] score: f64, #[case] draws: f64) {
    let play = |random: &mut Rng| simulated(games, score, draws, random);
    assert_about_95(share(2000, |random| covers(play(random).score().unwrap(), score)));
    assert_about_95(share(2000, |random| covers(play(random).draw_rate().unwrap(), draws)));
}

#[rstest]
fn means(#[values(3, 10, 100)] games: u32) {
    let mean_of_dice = |random: &mut Rng| {
        let mut mean = Mean::default();
        for _ in 0..games {
            mean += Mean::of(random.u32(0..=100) + random.u32(0..=100));
        }
        mean.estimate().unwrap()
    };
    assert_about_95(share(2000, |random| covers(mean_of_dice(random), 100.0)));
}

/// Newcombe (1998) gives this interval for 81 of 263.
#[test]
fn a_rate_has_wilsons_interval() {
    let Estimate { low, high, .. } = Estimate::rate(81, 263).unwrap();
    assert_eq!(format!("{low:.4} {high:.4}"), "0.2553 0.3662");
    assert_eq!(Estimate::rate(0, 0), None);
}

#[test]
fn results_add_in_every_field() {
    let of = |times: u64| Results {
        wins: times,
        draws: 9 * times,
        three_quarters: 2 * times,
        quarters: 3 * times,
        losses: 4 * times,
        unfinished: 5 * times,
    };
    let mut sum = of(1);
    sum += of(2);
    assert_eq!((sum, sum.games()), (of(3), 57));
}

#[test]
fn a_gap_is_seldom_claimed_where_there_is_none() {
    let is_undecided = |random: &mut Rng| {
        let [one, other] = [200, 100].map(|games| simulated(games, 0.55, 0.2, random));
        let comparison = one.score().unwrap().compared_with(other.score().unwrap());
        matches!(comparison, Comparison::TooClose { .. })
    };
    assert_about_95(share(2000, is_undecided));
}

#[test]
fn the_games_that_would_settle_a_gap_do_so_in_four_runs_of_five() {
    let against_half =
        |results: Results| results.score().unwrap().compared_with(Estimate::exact(0.5));
    let seen = Results { wins: 45, draws: 20, losses: 35, unfinished: 7, ..Results::default() };
    let Comparison::TooClose { gap, times_the_games } = against_half(seen) else { panic!() };
    let games = (1..10_000).find(|&games| f64::from(games) >= 100.0 * times_the_games).unwrap();
    let settles = |random: &mut Rng| {
        against_half(simulated(games, 0.5 + gap, 0.2, random)) == Comparison::Above
    };
    let power = share(1000, settles);
    assert!((0.74..0.86).contains(&power), "{power}");
    let many = Results { wins: 50_000, losses: 50_000, ..Results::default() };
    assert_eq!(against_half(many), Comparison::Level);
}

#[rstest]
#[case::material_hurts(40, 60)]
#[case::it_hardly_helps(51, 49)]
fn there_are_no_values_unless_material_helps(#[case] wins: u64, #[case] losses: u64) {
    let results = |men: &str| {
        let is_whites = men.starts_with(char::is_uppercase);
        let (wins, losses) = if is_whites { (wins, losses) } else { (losses, wins) };
        Results { wins, losses, ..Results::default() }
    };
    let starts = ["P", "N", "B", "R", "Q", "p", "n", "b", "r", "q"];
    let played = std::collections::BTreeMap::from(starts.map(|men| (men, results(men))));
    let played = serde_json::from_value(serde_json::to_value(played).unwrap()).unwrap();
    let values = OddsMatch::of_army(&game("chess", "startpos"), Settings::VALUE).values(&played);
    assert_eq!(values.iter().map(|one| one.value).collect_vec(), [None; 5]);
}

/// The simulated pieces are worth other shares of the formula's total than it says, and White has an edge.
#[test]
fn values_by_regression() {
    let odds = OddsMatch::of_army(&game("chess", "startpos"), Settings::VALUE);
    let formula = odds.values(&review::OddsResults::default());
    assert!(formula.iter().all(|one| one.value.is_none()));
    let total: f64 = formula.iter().map(|one| one.formula.unwrap().0).sum();
    let worth = |letter: char| {
        let place = "PNBRQ".find(letter.to_ascii_uppercase()).unwrap();
        [1.0, 4.0, 2.5, 5.0, 8.0][place] * total / 20.5
    };
    let lead = |men: &str| -> f64 {
        let letters = men.split(' ').flat_map(str::chars);
        letters.map(|man| if man.is_uppercase() { worth(man) } else { -worth(man) }).sum()
    };
    let starts = ["P", "p p", "N b", "B B r", "n n Q", "R n p", "q R R", "N p p p", "r B P"];
    for letter in ['N', 'Q'] {
        let is_covered = |random: &mut Rng| {
            let played = starts.map(|men| {
                let score = 1.0 / (1.0 + (-0.1 - 0.5 * lead(men)).exp());
                (men, simulated(80, score, score * (1.0 - score), random))
            });
            let results = serde_json::to_value(std::collections::BTreeMap::from(played)).unwrap();
            let values = odds.values(&serde_json::from_value(results).unwrap());
            let one = values.iter().filter(|one| one.symbol == letter).exactly_one().unwrap();
            covers(one.value.unwrap(), worth(letter))
        };
        assert_about_95(share(400, is_covered));
    }
}
