//! What is being checked: a function, or an engine in another process.

use std::panic::{AssertUnwindSafe, catch_unwind};

use game::Game;

use super::Line;

/// A position, and the depth to count it to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Question {
    pub(super) game: Game,
    pub(super) depth: u8,
}

impl Question {
    /// The rest of the count, after one of the legal moves.
    pub(super) fn after(&self, one: game::Move) -> Self {
        let mut game = self.game.clone();
        game.play(one).expect("the move is legal");
        Self { game, depth: self.depth - 1 }
    }

    pub(super) fn at_depth(&self, depth: u8) -> Self {
        Self { game: self.game.clone(), depth }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Counts {
    ByMove(Vec<(String, u64)>),
    #[cfg_attr(not(feature = "engine"), expect(dead_code, reason = "a function lists its moves"))]
    Total(u64),
}

/// Why there is no answer.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Breakdown {
    /// It panicked or died. That is quick to try again, so it is shrunk.
    Crash(String),
    /// It hung, or printed nonsense.
    #[cfg_attr(not(feature = "engine"), expect(dead_code, reason = "a function can only panic"))]
    Other(String),
}

impl Breakdown {
    pub(super) fn cause(self) -> String {
        let (Self::Crash(cause) | Self::Other(cause)) = self;
        cause
    }
}

pub(super) trait Generator {
    fn count(&mut self, question: &Question) -> Result<Counts, Breakdown>;

    /// Makes it forget all earlier questions; `false` if that cannot be done.
    fn restart(&mut self) -> bool {
        false
    }

    /// The lines that put a question to it.
    fn input(&self, question: &Question) -> String {
        as_for_stockfish(question)
    }
}

pub(super) fn as_for_stockfish(Question { game, depth }: &Question) -> String {
    format!("position fen {}\ngo perft {depth}", Line::of(game))
}

impl<F: FnMut(&Question) -> Vec<(String, u64)>> Generator for F {
    fn count(&mut self, question: &Question) -> Result<Counts, Breakdown> {
        catch_unwind(AssertUnwindSafe(|| Counts::ByMove(self(question)))).map_err(|payload| {
            let message = payload
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(payload.downcast_ref::<&str>().copied());
            let message = message.unwrap_or_default();
            Breakdown::Crash(format!("the function panicked with {message:?}"))
        })
    }
}
