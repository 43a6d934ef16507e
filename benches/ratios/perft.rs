//! Perft on one thread, beside Fairy-Stockfish and cozy-chess; and the oracle on legal moves.

use std::num::NonZeroU64;

use game::{Game, Rules};
use oracle::{LegalOracle, LegalPositions};

use crate::table::{Race, mean_row, race, race_each, row};
use crate::uci::{Peer, after};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// Each variant with the depth from its start, and a middle game with its own depth.
const WORK: [(&str, u8, &str, u8); 5] = [
    ("chess", 5, KIWIPETE, 4),
    (
        "capablanca",
        4,
        "r1abqk2nr/pppp1pcppp/2n3p3/4p5/4P3b1/2NP2NP2/PPP2PP1PP/R1ABQKBC1R w KQkq - 0 6",
        4,
    ),
    ("crazyhouse", 5, "r1bqk2r/ppp2ppp/2n2n2/4p3/4P3/2P2N2/P1P2PPP/R1BQK2R[BPbnp] w KQkq - 0 8", 3),
    ("xiangqi", 4, "r1bakab1r/9/1cn3nc1/p1p1p1p1p/9/2P6/P3P1P1P/1CN1C1N2/9/R1BAKAB1R b - - 0 4", 4),
    (
        "shogi",
        4,
        "ln1g3nl/1r1sk1gs1/p1pppp1pp/6p2/9/2P6/PPSPPPP1P/2G4R1/LN2KGSNL[BPbp] w - - 0 9",
        3,
    ),
];

pub fn perft() {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let ours = |(game, depth): &(Game, u8)| one_thread.install(|| game.perft(*depth));
    let jobs = WORK.map(|(name, from_start, fen, from_middle)| {
        let variant = rules::variant(name).unwrap();
        [
            (Game::new(&variant).unwrap(), from_start),
            (Game::from_fen(&variant, fen).unwrap(), from_middle),
        ]
    });
    if let Some(mut peer) = Peer::start("fairy-stockfish") {
        let ratios = jobs.each_ref().map(|jobs| {
            let work = format!("perft, {}", jobs[0].0.variant().name());
            row(
                &work,
                "Fairy-Stockfish",
                race_each(jobs, |(game, depth)| peers_perft(&mut peer, game, *depth), ours),
            )
        });
        mean_row("perft, beside Fairy-Stockfish", &ratios);
    }
    let cozy = |(game, depth): &(Game, u8)| cozy_perft(&game.fen().parse().unwrap(), *depth);
    row("perft, chess", "cozy-chess", race_each(&jobs[0], cozy, ours));
    let every_core = |(game, depth): &(Game, u8)| game.perft(*depth);
    row("perft on every core, chess", "one thread", race_each(&jobs[0], ours, every_core));
}

/// With no royal piece a move is judged once for all its walls. A king that is on no square turns that off.
pub fn walls() {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let variants: rules::Variants = "[judged:duck]\nking = z".parse().unwrap();
    let jobs = [["judged", "duck"].map(|name| Game::new(&variants.get(name).unwrap()).unwrap())];
    let count = |game: &Game| one_thread.install(|| game.perft(2));
    row(
        "perft, duck",
        "each wall judged",
        race_each(&jobs, |[judged, _]| count(judged), |[_, duck]| count(duck)),
    );
}

/// The oracle's whole check of a fast generator's legal moves, beside the making of its positions alone.
pub fn judging() {
    const POSITIONS: u16 = 200;
    for name in ["chess", "xiangqi", "shogi"] {
        let variant = rules::variant(name).unwrap();
        let oracle =
            LegalOracle::new(&variant).with_budget(NonZeroU64::new(POSITIONS.into()).unwrap());
        let tables = Rules::new(&variant).unwrap();
        let built = || LegalPositions::new(&variant, 0).unwrap().take(POSITIONS.into()).count();
        let judged =
            || oracle.check_fens(|fen| tables.game(fen).unwrap().legal_moves().to_vec()).unwrap();
        let Race { peer, engine } = race(built, judged);
        let each =
            Race { peer: peer / f64::from(POSITIONS), engine: engine / f64::from(POSITIONS) };
        row(
            &format!("a position judged, {name}: {:.0} a second", 1.0 / each.engine),
            "only building it",
            each,
        );
    }
}

/// Like the others, it counts the moves of the last ply without making them.
fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut count = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            count += moves.len() as u64;
        } else {
            for one in moves {
                let mut next = board.clone();
                next.play_unchecked(one);
                count += cozy_perft(&next, depth - 1);
            }
        }
        false
    });
    count
}

fn peers_perft(peer: &mut Peer, game: &Game, depth: u8) -> u64 {
    const TOTAL: &str = "Nodes searched:";
    peer.set_variant(game.variant().name());
    after(&peer.ask(&format!("position fen {game}\ngo perft {depth}"), TOTAL), TOTAL)
        .unwrap()
        .parse()
        .unwrap()
}
