//! Perft on large boards, a node at a time, beside our own Capablanca chess.

use std::path::Path;

use game::{Engine, Game, Rules};
use rules::{Variant, Variants};

use crate::table::{Race, race, row};

/// Each count goes to the least depth that has so many nodes.
const NODES: u64 = 400_000;
const NODES_WITHOUT_TABLES: u64 = 5000;
/// A middle game is reached by so many random moves.
const PLIES: usize = 40;

/// Chess with cannons, on a board so many squares each way.
fn grown_chess(side: usize) -> Variant {
    let back = format!("rnbc{}qk{}cbnr", side / 2 - 5, side - side / 2 - 5);
    let (pawns, middle) = ("p".repeat(side), format!("{side}/").repeat(side - 4));
    let (white_pawns, white_back) = (pawns.to_uppercase(), back.to_uppercase());
    let ini = format!(
        "[chess on {side} x {side}:chess]\nmaxFile = {side}\nmaxRank = {side}\ncannon = c\n\
         doubleStepRegionBlack = *{}\npromotionRegionWhite = *{side}\n\
         startFen = {back}/{pawns}/{middle}{white_pawns}/{white_back} w",
        side - 1
    );
    own_variants(&ini).remove(0)
}

fn own_variants(ini: &str) -> Vec<Variant> {
    let all: Variants = ini.parse().unwrap();
    all.own_names().map(|name| all.get(name).unwrap()).collect()
}

/// The start and a middle game, each with its depth. Their counts are compared with the plain way's.
fn jobs(variant: &Variant) -> [(Game, u8); 2] {
    let (start, mut rng) = (Game::new(variant).unwrap(), fastrand::Rng::with_seed(1));
    let mut middle = start.clone();
    for _ in 0..PLIES {
        middle.play(*rng.choice(middle.legal_moves()).unwrap()).unwrap();
    }
    let plain = Rules::with_plain_moves(variant, Engine).unwrap();
    let nodes = if start.rules().has_tables() { NODES } else { NODES_WITHOUT_TABLES };
    [start, middle].map(|game| {
        assert_eq!(game.perft(2), plain.game(&game.fen()).unwrap().perft(2));
        let depth = (1..=u8::MAX).find(|&depth| game.perft(depth) >= nodes).unwrap();
        (game, depth)
    })
}

/// `RAYBOARD_DATA` may name a folder whose `large.ini` has more games.
pub fn perft() {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let count = |(game, depth): &(Game, u8)| one_thread.install(|| game.perft(*depth));
    let nodes = |job: &(Game, u8)| f64::from(u32::try_from(count(job)).unwrap());
    let outside = std::env::var("RAYBOARD_DATA").map_or(Vec::new(), |folder| {
        own_variants(&std::fs::read_to_string(Path::new(&folder).join("large.ini")).unwrap())
    });
    let capablanca = rules::variant("capablanca").unwrap();
    let peers = jobs(&capablanca);
    let built_in = ["chu", "glinski", "mccooey"].map(|name| rules::variant(name).unwrap());
    for variant in outside.into_iter().chain([16, 17].map(grown_chess)).chain(built_in) {
        let own = jobs(&variant);
        for (stage, peer, job) in itertools::izip!(["start", "middle game"], &peers, &own) {
            let times = race(|| count(peer), || count(job));
            let each = Race { peer: times.peer / nodes(peer), engine: times.engine / nodes(job) };
            row(&format!("a node of perft, {variant}, {stage}"), "capablanca", each);
        }
        let ready = race(|| Game::new(&capablanca), || Game::new(&variant));
        row(&format!("ready to move, {variant}"), "capablanca", ready);
    }
}
