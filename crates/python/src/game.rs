//! The class `Game`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ask::Note;
use ask::answer::{Perft, Play};
use draw::Colours;
use game::{Move, MoveKind, Record};
use geometry::Square;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyType};

use crate::convert::{self, Integer, bad, noting};
use crate::job::{abandon, long};
use crate::variant::Variant;

/// A record ends before anyone could press Ctrl-C if its moves, times the squares, are fewer.
const QUICK_RECORD: usize = 1 << 15;

/// The string of a plain move within 16 x 16 is made once, and shared by all the lists that have it.
fn uci(py: Python<'_>, one: Move) -> Bound<'_, PyString> {
    static PLAIN: LazyLock<Vec<PyOnceLock<Py<PyString>>>> =
        LazyLock::new(|| std::iter::repeat_with(PyOnceLock::new).take(256 * 256).collect());
    let make = || PyString::new(py, &one.uci());
    let place = |square: Square| {
        (square.rank() < 16 && square.file() < 16)
            .then(|| (16 * square.rank() + square.file()) as usize)
    };
    match (one.kind(), one.gated(), one.from().and_then(place), place(one.to())) {
        (MoveKind::Plain, None, Some(from), Some(to)) => {
            PLAIN[256 * from + to].get_or_init(py, || make().unbind()).bind(py).clone()
        }
        _ => make(),
    }
}

/// A game of a variant, from its start or from a FEN.
///
/// Moves are written in UCI, and read in UCI, SAN or USI. Two games are equal if their positions are.
#[pyclass(module = "rayboard")]
#[derive(Debug)]
pub struct Game {
    variant: Py<Variant>,
    game: game::Game,
}

impl Game {
    pub fn of(variant: Py<Variant>, game: game::Game) -> Self {
        Self { variant, game }
    }

    /// Ctrl-C stops it, and the game is then unchanged.
    fn play_all(this: &Bound<'_, Self>, moves: Vec<String>) -> PyResult<()> {
        let area = this.try_borrow()?.game.variant().shape().area();
        if moves.len().saturating_mul(area) < QUICK_RECORD {
            return this.try_borrow_mut()?.game.play_all(moves).map_err(bad);
        }
        let mut game = this.try_borrow()?.game.clone();
        let played = long(this.py(), move |caller| {
            game.play_all(moves.into_iter().inspect(|_| caller.check())).map_err(bad)?;
            Ok(game)
        })?;
        this.try_borrow_mut()?.game = played;
        Ok(())
    }

    /// The game stays free for other threads meanwhile.
    fn count(this: &Bound<'_, Self>, depth: u8) -> PyResult<Perft> {
        let game = this.try_borrow()?.game.clone();
        long(this.py(), move |caller| {
            Ok(Perft::until(&game, depth, caller.stop_flag()).unwrap_or_else(|| abandon()))
        })
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (variant=None, fen=None), text_signature = "(variant='chess', fen=None)")]
    fn new(
        py: Python<'_>,
        variant: Option<&Bound<'_, PyAny>>,
        fen: Option<&str>,
    ) -> PyResult<Self> {
        let variant = Variant::named_by(variant.unwrap_or(pyo3::intern!(py, "chess")))?;
        let rules = variant.get().rules()?;
        let game = fen.map_or_else(|| rules.start(), |fen| rules.game(fen)).map_err(bad)?;
        noting(py, |notes| {
            notes.extend(Note::unusual_castling(&game));
            Ok(())
        })?;
        Ok(Self { variant, game })
    }

    /// Its variant.
    #[getter]
    fn variant(&self) -> &Py<Variant> {
        &self.variant
    }

    /// The side to move: "white" or "black".
    #[getter]
    fn turn(&self) -> String {
        self.game.side_to_move().to_string()
    }

    /// The legal moves. There are none once the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.game.legal_moves().iter().map(|&one| uci(py, one)))
    }

    /// Whether some text means one legal move.
    fn is_legal(&self, r#move: &str) -> bool {
        self.game.parse_move(r#move).is_ok()
    }

    /// A legal move in standard algebraic notation.
    fn san(&self, r#move: &str) -> PyResult<String> {
        self.game.parse_move(r#move).and_then(|one| self.game.san(one)).map_err(bad)
    }

    /// Makes a move. If it is illegal, the ValueError says which rule it breaks.
    fn push(&mut self, r#move: &str) -> PyResult<()> {
        self.game.parse_move(r#move).and_then(|one| self.game.play(one)).map_err(bad)
    }

    /// Makes several moves, given as "e2e4 e7e5" or as "1. e4 e5". If one is illegal, none is made.
    fn play(this: &Bound<'_, Self>, moves: &str) -> PyResult<()> {
        match Record::new(moves) {
            Record { start: None, moves, .. } => Self::play_all(this, moves),
            _ => this.try_borrow_mut()?.game.play_text(moves).map_err(bad),
        }
    }

    /// Takes the last move back, and returns it.
    fn pop(&mut self) -> PyResult<String> {
        self.game
            .undo()
            .map(Move::uci)
            .ok_or_else(|| PyIndexError::new_err("no move has been made"))
    }

    /// The moves that were made, oldest first.
    fn history(&self) -> Vec<String> {
        self.game.history().map(Move::uci).collect()
    }

    /// Whether the side to move is in check.
    fn is_check(&self) -> bool {
        self.game.is_check()
    }

    /// Whether the game has ended by checkmate.
    fn is_checkmate(&self) -> bool {
        self.game.is_checkmate()
    }

    /// Whether it has ended by stalemate.
    fn is_stalemate(&self) -> bool {
        self.game.is_stalemate()
    }

    /// Whether it has ended. Claims, such as repetition, are not applied.
    fn is_game_over(&self) -> bool {
        self.game.is_game_over()
    }

    /// "1-0", "0-1" or "1/2-1/2"; None while the game goes on.
    fn result(&self) -> Option<String> {
        self.game.outcome().map(|outcome| outcome.to_string())
    }

    /// Why it has ended, such as "checkmate"; None while it goes on.
    fn reason(&self) -> Option<String> {
        self.game.outcome().map(|outcome| outcome.termination.to_string())
    }

    /// The pieces on the board by their squares' names, each as a FEN writes it.
    fn piece_map(&self) -> BTreeMap<String, String> {
        let position = self.game.position();
        position
            .pieces()
            .map(|(square, piece)| (square.to_string(), piece.symbol().to_string()))
            .collect()
    }

    /// How many of each piece a side has in hand.
    fn pocket(&self, side: &str) -> PyResult<BTreeMap<String, u32>> {
        let pocket = self.game.pocket(convert::side(side)?);
        Ok(pocket.into_iter().map(|(symbol, count)| (symbol.to_string(), count)).collect())
    }

    /// The whole FEN.
    fn fen(&self) -> String {
        self.game.fen()
    }

    /// The position as shogi programs write it.
    fn sfen(&self) -> String {
        self.game.sfen()
    }

    /// The number of lines of play that are so many moves long. It uses every core.
    fn perft(this: &Bound<'_, Self>, depth: Integer<u8>) -> PyResult<u64> {
        Ok(Self::count(this, depth.0)?.nodes)
    }

    /// For each legal move, the number of those lines that begin with it.
    fn divide(this: &Bound<'_, Self>, depth: Integer<u8>) -> PyResult<BTreeMap<String, u64>> {
        Ok(Self::count(this, depth.0)?
            .divide
            .into_iter()
            .map(|(one, count)| (one.uci(), count))
            .collect())
    }

    /// A game of its own, with the same moves.
    fn copy(&self, py: Python<'_>) -> Self {
        Self { variant: self.variant.clone_ref(py), game: self.game.clone() }
    }

    /// The position and the last move, as SVG.
    fn svg(&self) -> PyResult<String> {
        Play::new(self.game.clone()).picture().svg().map_err(bad)
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.svg().ok()
    }

    fn __repr__(&self) -> String {
        format!("Game({:?}, {:?})", self.game.variant().name(), self.fen())
    }

    fn __str__(&self) -> String {
        let text = Play::new(self.game.clone()).picture().text(usize::MAX, Colours::None);
        text.unwrap_or_else(|| self.fen())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.game == other.game
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        self.copy(py)
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (&Py<Variant>, String), Vec<String>) {
        let mut start = self.game.clone();
        start.undo_to(0);
        (py.get_type::<Self>(), (&self.variant, start.fen()), self.history())
    }

    fn __setstate__(this: &Bound<'_, Self>, moves: Vec<String>) -> PyResult<()> {
        Self::play_all(this, moves)
    }
}
