//! Positions that every game with the army of chess is tried on.

use game::Game;

const BOARD_OF_CHESS: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

const FENS: [&str; 11] = [
    // Positions 2 to 6 of the Chess Programming Wiki's perft results. The first is Peter McKenzie's Kiwipete.
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1",
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    // Nenad Petrović's position of 218 moves, which is the most that chess has.
    "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
    // These are cramped enough to be counted five plies deep. In three, they come to one board both with and
    // without a right of castling or en passant.
    "k7/p7/P7/8/2p5/2P4p/7P/B3K2R w K - 0 1",
    "r3k2b/p7/P4p2/5P2/8/7p/7P/7K b q - 0 1",
    "k7/p7/P7/8/3p4/8/4P2P/7K w - - 0 1",
    "7k/3p3p/8/2P5/8/p7/P7/K7 b - - 0 1",
];

/// The start comes first.
pub(super) fn fixed_positions(start: &Game) -> Vec<Game> {
    let is_like_chess = start.fen().split([' ', '[']).next() == Some(BOARD_OF_CHESS);
    let fens = FENS.iter().filter(|_| is_like_chess);
    [start.clone()].into_iter().chain(fens.filter_map(|fen| start.rules().game(fen).ok())).collect()
}
