//! Seeded boards.

use geometry::{Bitboard, Board, Cell, Shape, Square};

/// Random walls, but none within `clearing` squares of the squares in `spared`.
pub fn scattered(
    shape: Shape,
    percent: u32,
    spared: &[Square],
    clearing: u32,
    random: &mut fastrand::Rng,
) -> Board {
    let is_spared = |square: Square| {
        let gap = |other: &Square| {
            square.file().abs_diff(other.file()).max(square.rank().abs_diff(other.rank()))
        };
        spared.iter().any(|other| gap(other) <= clearing)
    };
    let walls = shape.squares().filter(|&square| random.u32(..100) < percent && !is_spared(square));
    Board::from_walls(Bitboard::from_squares(shape, walls).unwrap())
}

/// Random walls, with a clearing in the centre so that the start is not shut in.
pub fn around_centre(shape: Shape, percent: u32) -> (Board, Square) {
    let centre = Square::new(shape.width() / 2, shape.height() / 2);
    (scattered(shape, percent, &[centre], 3, &mut fastrand::Rng::with_seed(1)), centre)
}

/// One passage, a square wide, that winds along every second rank.
pub fn corridor(shape: Shape) -> Board {
    let is_wall = |square: &Square| {
        let door = if square.rank() % 4 == 1 { shape.width() - 1 } else { 0 };
        square.rank() % 2 == 1 && square.file() != door
    };
    Board::new(shape).with_walls(shape.squares().filter(is_wall)).unwrap()
}

/// A perfect maze, dug depth first, with rooms on even files and ranks.
pub fn maze(shape: Shape) -> Board {
    let mut board = Board::from_walls(Bitboard::full(shape));
    let (mut random, mut trail) = (fastrand::Rng::with_seed(1), vec![Square::new(0, 0)]);
    while let Some(&room) = trail.last() {
        board.set(room, Cell::Empty).unwrap();
        let beside = |(dx, dy)| {
            Square::new(room.file().wrapping_add_signed(dx), room.rank().wrapping_add_signed(dy))
        };
        let rooms = [(2, 0), (0, 2), (-2, 0), (0, -2)].map(beside);
        let undug: Vec<_> =
            rooms.into_iter().filter(|&next| board.get(next) == Some(Cell::Wall)).collect();
        match random.choice(undug) {
            Some(next) => {
                let door = Square::new(
                    room.file().midpoint(next.file()),
                    room.rank().midpoint(next.rank()),
                );
                board.set(door, Cell::Empty).unwrap();
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    board
}
