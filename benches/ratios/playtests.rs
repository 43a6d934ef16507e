//! A playtest's games a second, on more and more threads.

use std::sync::atomic::AtomicBool;

use game::Game;
use review::{Playtest, Settings, Task};

use crate::table::{Race, race, row};

const GAMES: u32 = 12;

pub fn games() {
    let cores = std::thread::available_parallelism().unwrap().get();
    for name in ["chess", "xiangqi"] {
        let start = Game::new(&rules::variant(name).unwrap()).unwrap();
        let playtest = Playtest::new(&start, Settings::PLAYTEST).unwrap();
        let play = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| {
                playtest.run_all((0..GAMES).map(Task::Game), &AtomicBool::default(), |_| {})
            })
        };
        let alone = play(1);
        for threads in (1..=cores.ilog2()).map(|power| 1 << power) {
            let Race { peer, engine } = race(|| play(1), || assert_eq!(play(threads), alone));
            let (peer, engine) = (peer / f64::from(GAMES), engine / f64::from(GAMES));
            let work = format!(
                "a game of a playtest, {name}, {threads} threads: {:.1} a second",
                1.0 / engine
            );
            row(&work, "one thread", Race { peer, engine });
        }
    }
}
