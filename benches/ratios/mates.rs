//! Bishop and knight against a bare king, beside a textbook solver.

use game::Endgame;
use geometry::{Board, Shape, Square};

use crate::table::{Race, race, row};

/// The positions, those that are won, and the longest mate.
type Answer = (u64, u64, u32);

pub fn mates() {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let solve = |board: &Board| {
        let mates = Endgame::new([rules::bishop(), rules::knight()])
            .with_board(board.clone())
            .solve()
            .unwrap();
        (mates.tally.positions, mates.tally.won, mates.longest.unwrap().length())
    };
    let alone = |board: &Board| one_thread.install(|| solve(board));
    let [small, large] = [8, 10].map(|side| Board::new(Shape::square(side).unwrap()));
    for (board, peer) in [(&small, textbook::<8> as fn() -> Answer), (&large, textbook::<10>)] {
        // The peer takes many seconds, so it runs only once.
        let (began, expected) = (std::time::Instant::now(), peer());
        let peer = began.elapsed().as_secs_f64();
        let Race { engine, .. } = race(|| (), || assert_eq!(alone(board), expected));
        row(&format!("mate, `B N`, {}", board.shape()), "a textbook solver", Race { peer, engine });
    }
    row("mate on every core, `B N`, 10x10", "one thread", race(|| alone(&large), || solve(&large)));
    let lopsided = small.clone().with_holes([Square::new(2, 3)]).unwrap();
    row(
        "mate, `B N`, 8x8",
        "the same with a hole, and so no symmetry",
        race(|| alone(&lopsided), || alone(&small)),
    );
}

const KING: [(i8, i8); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const KNIGHT: [(i8, i8); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const BISHOP: [(i8, i8); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
const ILLEGAL: u8 = u8::MAX;

/// For each square, the squares along each of some steps, up to a range.
fn rays(side: usize, steps: &[(i8, i8)], range: usize) -> Vec<Vec<Vec<usize>>> {
    let ray = |from: usize, (dx, dy): (i8, i8)| {
        let next = |&at: &usize| {
            let (file, rank) = (
                (at % side).wrapping_add_signed(dx.into()),
                (at / side).wrapping_add_signed(dy.into()),
            );
            (file < side && rank < side).then(|| rank * side + file)
        };
        std::iter::successors(Some(from), next).skip(1).take(range).collect()
    };
    (0..side * side).map(|from| steps.iter().map(|&step| ray(from, step)).collect()).collect()
}

/// A byte for each position's distance, a byte that counts Black's escapes, and a queue. Its pieces and
/// its board are compiled in, and it knows that a capture draws.
fn textbook<const SIDE: usize>() -> Answer {
    let area = SIDE * SIDE;
    let leaps = |steps| rays(SIDE, steps, 1).iter().map(|rays| rays.concat()).collect::<Vec<_>>();
    let (kings, knights, bishops) = (leaps(&KING), leaps(&KNIGHT), rays(SIDE, &BISHOP, SIDE));
    let number = |[king, bishop, knight, black]: [usize; 4]| {
        ((king * area + bishop) * area + knight) * area + black
    };
    let (mut distances, mut escapes) = (vec![ILLEGAL; area.pow(4)], vec![ILLEGAL; area.pow(4)]);
    let (mut queue, mut positions) = (std::collections::VecDeque::new(), 0);
    for white in 0..area.pow(3) {
        let men @ [king, bishop, knight] = [white / area / area, white / area % area, white % area];
        if king == bishop || king == knight || bishop == knight {
            continue;
        }
        let mut is_attacked = [false; 128];
        kings[king].iter().chain(&knights[knight]).for_each(|&to| is_attacked[to] = true);
        for ray in &bishops[bishop] {
            _ = ray.iter().inspect(|&&to| is_attacked[to] = true).find(|to| men.contains(to));
        }
        for black in (0..area).filter(|black| !men.contains(black) && !kings[king].contains(black))
        {
            let at = white * area + black;
            escapes[at] = kings[black].iter().map(|&to| u8::from(!is_attacked[to])).sum();
            if !is_attacked[black] {
                (distances[at], positions) = (0, positions + 1);
            } else if escapes[at] == 0 {
                queue.push_back((u32::try_from(at).unwrap(), 0));
            }
        }
    }
    let (mut won, mut longest) = (0, 0);
    while let Some((lost, moves)) = queue.pop_front() {
        let men @ [king, bishop, knight, black] =
            [3, 2, 1, 0].map(|power| lost as usize / area.pow(power) % area);
        let mut win = |before: [usize; 4]| {
            let at = number(before);
            if distances[at] != 0 {
                return;
            }
            (distances[at], won, longest) = (moves + 1, won + 1, moves + 1);
            for earlier in kings[black].iter().map(|from| at - black + from) {
                if escapes[earlier] != ILLEGAL {
                    escapes[earlier] -= 1;
                    if escapes[earlier] == 0 {
                        queue.push_back((u32::try_from(earlier).unwrap(), moves + 1));
                    }
                }
            }
        };
        kings[king].iter().for_each(|&from| win([from, bishop, knight, black]));
        knights[knight].iter().for_each(|&from| win([king, bishop, from, black]));
        for ray in &bishops[bishop] {
            ray.iter()
                .take_while(|from| !men.contains(from))
                .for_each(|&from| win([king, from, knight, black]));
        }
    }
    (positions, won, longest.into())
}
