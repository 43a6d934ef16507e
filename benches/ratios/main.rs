//! Prints how many times faster the engine is than each peer, with their answers compared.
//!
//! `cargo bench -p rayboard-benches` runs every section; add `-- NAME...` for some of them.

mod aimed;
mod analysis;
mod boards;
mod closed_forms;
mod command;
mod cost;
mod fairy;
mod hexagons;
mod large;
mod large_games;
mod matches;
mod mates;
mod pairs;
mod perft;
mod playtests;
mod portable;
mod positions;
mod queue;
mod small;
mod table;
mod uci;

const SECTIONS: [(&str, fn()); 27] = [
    ("8x8", small::chessboard),
    ("attacks", small::attacks),
    ("positions", positions::all_moves),
    ("perft", perft::perft),
    ("walls", perft::walls),
    ("large-games", large_games::perft),
    ("oracle", perft::judging),
    ("mates", mates::mates),
    ("variants", small::variant_boards),
    ("reach", large::reach),
    ("map", large::map),
    ("fairy", fairy::maps),
    ("aimed", aimed::distances),
    ("pairs", pairs::shared_ends),
    ("mazes", large::mazes),
    ("hexagons", hexagons::maps),
    ("portable", portable::rows),
    ("command", command::whole_command),
    ("analyze", analysis::analyze),
    ("crowds", analysis::crowds),
    ("facade", closed_forms::facade),
    ("cost", cost::cost),
    ("search", matches::speed),
    ("playtest", playtests::games),
    ("random", matches::against_random_moves),
    ("sjaak", matches::against_sjaak),
    ("fairy-stockfish", matches::against_fairy_stockfish),
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [first, piece, file] = arguments.as_slice()
        && first == command::PEER
    {
        return command::be_the_peer(piece, file);
    }
    let wanted: Vec<&str> =
        arguments.iter().map(String::as_str).filter(|name| !name.starts_with('-')).collect();
    let names = SECTIONS.map(|(name, _)| name);
    assert!(wanted.iter().all(|name| names.contains(name)), "the sections are {names:?}");
    table::heading();
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.contains(&name) {
            section();
        }
    }
}
