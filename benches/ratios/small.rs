//! Boards of one and two words, with new walls for each query.

use geometry::{Board, PreparedPiece, Shape, Square};

use crate::boards::scattered;
use crate::queue::{self, Moves, Padded, Search, for_piece};
use crate::table::{Race, mean_row, race_each, row};

/// Too many for a branch predictor to learn.
const QUERIES: usize = 20_000;

struct Query {
    board: Board,
    from: Square,
    to: Square,
}

/// The same query as a chess engine would hold it.
#[derive(Clone, Copy)]
struct Bits {
    walls: u64,
    from: u32,
    to: u32,
}

fn queries(shape: Shape) -> Vec<Query> {
    let mut random = fastrand::Rng::with_seed(1);
    let query = |_| {
        let [from, to] = [(); 2]
            .map(|()| Square::new(random.u32(..shape.width()), random.u32(..shape.height())));
        Query { board: scattered(shape, 25, &[from, to], 0, &mut random), from, to }
    };
    (0..QUERIES).map(query).collect()
}

fn chess_queries() -> Vec<(Query, Bits)> {
    let with_bits = |query: Query| {
        let [from, to] = [query.from, query.to].map(|square| square.rank() * 8 + square.file());
        let walls = query.board.walls().to_u64().unwrap();
        (query, Bits { walls, from, to })
    };
    queries(Shape::STANDARD).into_iter().map(with_bits).collect()
}

#[inline]
fn bit_search(Bits { walls, from, to }: Bits, attacks: impl Fn(u32, u64) -> u64) -> Option<u32> {
    let (mut frontier, mut open, mut distance) = (1_u64 << from, !walls, 0);
    while frontier >> to & 1 == 0 {
        open &= !frontier;
        let mut next = 0;
        while frontier != 0 {
            next |= attacks(frontier.trailing_zeros(), walls);
            frontier &= frontier - 1;
        }
        (frontier, distance) = (next & open, distance + 1);
        if frontier == 0 {
            return None;
        }
    }
    Some(distance)
}

fn cozy(square: u32) -> cozy_chess::Square {
    cozy_chess::Square::index(square as usize % 64)
}

fn shak(square: u32) -> shakmaty::Square {
    shakmaty::Square::new(square % 64)
}

pub fn chessboard() {
    use cozy_chess::{BitBoard, get_bishop_moves, get_knight_moves, get_rook_moves};
    use shakmaty::attacks::{bishop_attacks, knight_attacks, queen_attacks, rook_attacks};

    let queries = chess_queries();
    let rook = |square, walls| get_rook_moves(cozy(square), BitBoard(walls)).0;
    let bishop = |square, walls| get_bishop_moves(cozy(square), BitBoard(walls)).0;
    let queen = |square, walls| rook(square, walls) | bishop(square, walls);
    let knight = |square, _| get_knight_moves(cozy(square)).0;
    let ratios = [
        one_piece(&queries, "queen", queen, |square, walls| {
            queen_attacks(shak(square), walls.into()).0
        }),
        one_piece(&queries, "rook", rook, |square, walls| {
            rook_attacks(shak(square), walls.into()).0
        }),
        one_piece(&queries, "bishop", bishop, |square, walls| {
            bishop_attacks(shak(square), walls.into()).0
        }),
        one_piece(&queries, "knight", knight, |square, _| knight_attacks(shak(square)).0),
    ];
    mean_row("8 x 8 distance, beside tables", &ratios.map(|[tables, _]| tables));
    mean_row("8 x 8 distance, beside `pathfinding`", &ratios.map(|[_, generic]| generic));
}

fn one_piece(
    queries: &[(Query, Bits)],
    name: &str,
    cozy: impl Fn(u32, u64) -> u64,
    shakmaty: impl Fn(u32, u64) -> u64,
) -> [f64; 2] {
    let piece = rules::piece(name).unwrap().prepare(Shape::STANDARD);
    let engine =
        |(query, _): &(Query, Bits)| piece.distance(&query.board, query.from, query.to).unwrap();
    // Nobody would search for a bishop's route to the other colour.
    let is_bishop = name == "bishop";
    let has_hope = |query: &Query| !is_bishop || query.from.is_dark() == query.to.is_dark();
    let cozy_race = race_each(
        queries,
        |(query, bits)| has_hope(query).then(|| bit_search(*bits, &cozy))?,
        engine,
    );
    let shakmaty_race = race_each(
        queries,
        |(query, bits)| has_hope(query).then(|| bit_search(*bits, &shakmaty))?,
        engine,
    );
    let generic = |&(_, Bits { walls, from, to }): &(Query, Bits)| {
        let next = |&square: &u32| {
            cozy_chess::BitBoard(cozy(square, walls) & !walls).into_iter().map(|next| next as u32)
        };
        let route = pathfinding::directed::bfs::bfs(&from, next, |&square| square == to);
        route.map(|route| u32::try_from(route.len()).unwrap() - 1)
    };
    let work = format!("8 x 8 distance, {name}");
    let tables = if cozy_race.peer < shakmaty_race.peer {
        row(&work, "bit BFS, cozy-chess", cozy_race)
    } else {
        row(&work, "bit BFS, shakmaty", shakmaty_race)
    };
    [tables, row(&work, "`pathfinding::bfs`", race_each(queries, generic, engine))]
}

pub fn queen_beside_tables(queen: &PreparedPiece) -> Race {
    let attacks =
        |square, walls: u64| shakmaty::attacks::queen_attacks(shak(square), walls.into()).0;
    race_each(
        &chess_queries(),
        |&(_, bits)| bit_search(bits, attacks),
        |(query, _)| queen.distance(&query.board, query.from, query.to).unwrap(),
    )
}

pub fn attacks() {
    let queen = rules::queen().prepare(Shape::STANDARD);
    let race = race_each(
        &chess_queries(),
        |&(_, bits)| shakmaty::attacks::queen_attacks(shak(bits.from), bits.walls.into()).0,
        |(query, _)| queen.attacks(&query.board, query.from).unwrap().to_u64().unwrap(),
    );
    row("8 x 8 attacks, queen", "shakmaty", race);
    let race = race_each(
        &chess_queries(),
        |&(_, Bits { walls, from, .. })| {
            (shakmaty::attacks::queen_attacks(shak(from), walls.into()).0 & !walls).count_ones()
                as usize
        },
        |(query, _)| queen.moves(&query.board, query.from).unwrap().len(),
    );
    row("8 x 8 moves, counted, queen", "shakmaty", race);
}

pub fn variant_boards() {
    let mut ratios = Vec::new();
    for (width, height) in [(10, 8), (9, 10), (12, 10)] {
        let shape = Shape::new(width, height).unwrap();
        for name in ["chancellor", "horse", "cannon"] {
            let piece = rules::piece(name).unwrap().prepare(shape);
            let race = for_piece!(name, beside_a_queue(&piece));
            ratios.push(row(&format!("{width} x {height} distance, {name}"), "queue", race));
        }
    }
    mean_row("variant boards", &ratios);
}

pub fn beside_a_queue<P: Moves>(piece: &PreparedPiece) -> Race {
    let with_array = |query: Query| (Padded::<u8>::new(&query.board), query);
    let queries: Vec<_> = queries(piece.shape()).into_iter().map(with_array).collect();
    let mut search = Search::new(&queries[0].0);
    race_each(
        &queries,
        |(padded, query)| {
            let to = padded.index(query.to);
            search.reset(padded);
            search.distances::<P>(padded, padded.index(query.from), Some(to));
            queue::distance(search.marks[to])
        },
        |(_, query)| piece.distance(&query.board, query.from, query.to).unwrap(),
    )
}
