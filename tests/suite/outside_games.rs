//! Legal moves, FENs, results and perft counts from outside, which are no part of the project.

use std::collections::HashMap;

use game::{Rules, SetupError};
use itertools::Itertools;
use rayon::prelude::*;
use rules::{RuleError, Variants};
use serde_json::{Value, json};

use crate::outside_data::read;

/// The built-in variants and those of the two files, by the name that the data has for each.
fn files() -> HashMap<&'static str, Variants> {
    let files = ["fairy-stockfish.ini", "pychess.ini"]
        .map(|file| (file, read(&format!("variants/{file}")).parse().unwrap()));
    files.into_iter().chain([("builtin", Variants::builtin().clone())]).collect()
}

/// Gathers what `check` finds wrong in each line of a file, so that one run shows it all.
fn check_lines(
    file: &str,
    count: usize,
    check: impl Fn(&Rules, &Value) -> Result<(), Box<dyn std::error::Error>>,
) {
    let (files, text, mut known) = (files(), read(file), HashMap::new());
    assert_eq!(text.lines().count(), count);
    let faults = text.lines().filter_map(|line| {
        let line: Value = serde_json::from_str(line).unwrap();
        let (file, name) =
            (line["file"].as_str().unwrap_or("builtin"), line["variant"].as_str().unwrap());
        let rules = known
            .entry(format!("{file} {name}"))
            .or_insert_with(|| Rules::new(&files[file].get(name).unwrap()));
        let fault =
            rules.clone().map_err(Into::into).and_then(|rules| check(&rules, &line)).err()?;
        Some(format!("{name} {}: {fault}", line["fen"]))
    });
    let faults = faults.collect_vec();
    assert!(faults.is_empty(), "{} lines differ:\n{}", faults.len(), faults.join("\n"));
}

fn agree(what: &str, found: &Value, expected: &Value) -> Result<(), Box<dyn std::error::Error>> {
    if found == expected {
        Ok(())
    } else {
        Err(format!("{what} is {found}, and should be {expected}").into())
    }
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn legal_moves_and_results() {
    check_legal_moves("game/legal.jsonl", 3950);
    check_legal_moves("game/more-legal.jsonl", 720);
}

fn check_legal_moves(file: &str, count: usize) {
    check_lines(file, count, |rules, line| {
        let mut game = rules.game(line["fen"].as_str().unwrap())?;
        let result = |game: &game::Game| json!(game.outcome().map(|outcome| outcome.to_string()));
        agree(
            "moves",
            &json!(game.legal_moves().iter().map(|one| one.uci()).sorted().collect_vec()),
            &line["moves"],
        )?;
        agree("check", &json!(game.is_check()), &line["check"])?;
        agree("result", &result(&game), &line["result"])?;
        if let Some(text) = line["move"].as_str() {
            game.play(game.parse_move(text)?)?;
            agree(text, &json!(game.fen()), &line["after"])?;
        }
        line.get("after_result")
            .map_or(Ok(()), |expected| agree("the result after", &result(&game), expected))
    });
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn claims_as_fairy_stockfish_judges_them() {
    let (text, mut judged) = (read("game/claims.jsonl"), 0);
    for line in text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let variant = rules::variant(line["variant"].as_str().unwrap()).unwrap();
        let Ok(rules) = Rules::new(&variant) else { continue };
        let mut game = rules.game(line["fen"].as_str().unwrap()).unwrap();
        game.play_all(line["moves"].as_array().unwrap().iter().filter_map(Value::as_str)).unwrap();
        assert_eq!(json!(game.claim().map(|claim| claim.to_string())), line["claim"], "{line}");
        judged += 1;
    }
    assert!(judged > 240, "{judged}");
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn public_pgn_files() {
    let folder = std::path::Path::new(&std::env::var_os("RAYBOARD_DATA").unwrap()).join("pgn");
    let (text, mut referee) = (
        read("pgn/expected.jsonl"),
        ask::Referee::new(ask::Setting::default(), ask::Library::default()),
    );
    assert_eq!(text.lines().count(), 36);
    for line in text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let file = std::fs::File::open(folder.join(line["file"].as_str().unwrap())).unwrap();
        let games = ask::records(file)
            .map(|record| referee.game(&record.unwrap(), &mut Vec::new()).unwrap());
        let (plies, ends): (Vec<_>, Vec<_>) = games
            .map(|game| (game.history().len(), game.fen().split(' ').take(2).join(" ")))
            .unzip();
        assert_eq!(
            [&json!(plies), &json!(ends)],
            [&line["plies"], &line["ends"]],
            "{}",
            line["file"]
        );
    }
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn perft_counts() {
    check_perft_counts("game/perft.jsonl", 250);
    check_perft_counts("game/more-perft.jsonl", 114);
}

fn check_perft_counts(file: &str, count: usize) {
    check_lines(file, count, |rules, line| {
        let depth = line["depth"].as_u64().unwrap().try_into()?;
        agree(
            "perft",
            &json!(rules.game(line["fen"].as_str().unwrap())?.perft(depth)),
            &line["nodes"],
        )
    });
}

/// `RAYBOARD_SOAK=N` tries N times as many positions.
#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn the_tables_pass_the_oracle_in_every_variant() {
    let soak: u64 = std::env::var("RAYBOARD_SOAK").map_or(1, |factor| factor.parse().unwrap());
    let files = files();
    let variants = files
        .values()
        .flat_map(|variants| variants.names().filter_map(|name| variants.get(name).ok()));
    let variants =
        variants.sorted_by_key(|variant| variant.name().to_owned()).dedup().collect_vec();
    variants.into_par_iter().for_each(|variant| {
        let Some(rules) = Rules::new(&variant).ok().filter(|rules| rules.start().is_ok()) else {
            return;
        };
        let divide = |fen: &str, moves: &[String], depth| {
            let mut game = rules.game(fen).unwrap();
            game.play_all(moves).unwrap();
            game.divide(depth)
        };
        let oracle = oracle::LegalOracle::new(&variant).with_seed(soak);
        oracle.with_budget((8 * soak).try_into().unwrap()).check_perft(divide).unwrap();
    });
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn the_covered_variants_are_played_and_the_others_refused_by_name() {
    let (files, covered) =
        (files(), serde_json::from_str::<Value>(&read("game/covered.json")).unwrap());
    for (file, count) in [("builtin", 96), ("fairy-stockfish.ini", 104), ("pychess.ini", 31)] {
        let names = covered[file].as_array().unwrap();
        assert_eq!(names.len(), count);
        for name in names {
            let variant = files[file].get(name.as_str().unwrap()).unwrap();
            assert_ne!(
                game::Game::new(&variant)
                    .unwrap_or_else(|error| panic!("{name}: {error}"))
                    .perft(2),
                0,
                "{name}"
            );
        }
    }
    let mut played = 0;
    for (name, keys) in covered["unsupported"].as_object().unwrap() {
        let variant = files.values().find_map(|variants| variants.get(name).ok()).unwrap();
        match Rules::new(&variant) {
            Ok(rules) => played += u32::from(rules.start().unwrap().perft(1) > 0),
            Err(SetupError::Rules { cause: RuleError::Unsupported(lacking), .. }) => {
                let listed = keys.as_array().unwrap();
                assert!(lacking.iter().all(|key| listed.contains(&json!(key))), "{name}");
            }
            Err(error) => panic!("{name}: {error}"),
        }
    }
    assert_eq!(played, 38);
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn claims() {
    for line in read("game/builtin-rules.jsonl").lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        let name = line["name"].as_str().unwrap();
        let keys = line["claims"].as_object().unwrap().iter();
        let keys =
            keys.map(|(key, value)| format!("{key} = {}", value.as_str().unwrap())).join("\n");
        let file: Variants = format!("[listed:chess]\n{keys}").parse().unwrap();
        let [found, listed] =
            [name, "listed"].map(|name| file.get(name).unwrap().known_rules().claims.clone());
        assert_eq!(found, listed, "{name}");
    }
}
