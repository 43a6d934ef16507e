//! The class `Game`.

use std::collections::BTreeMap;

use ask::answer::{Perft, Play};
use ask::{Library, Note, Referee, Setting};
use draw::Colours;
use game::{Move, Outcome, Record};
use geometry::Side;
use numpy::prelude::*;
use numpy::{PyArray1, PyArray3};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, intern};

use crate::convert::{self, Integer, bad, noting, warn_of, worded};
use crate::job::{abandon, long};
use crate::past::{self, Past};
use crate::strings::{self, MoveText};
use crate::variant::Variant;
use crate::{arrays, player};

/// A record ends before anyone could press Ctrl-C if its moves, times the squares, are fewer.
const QUICK_RECORD: usize = 1 << 15;

/// A game of a variant, from its start or from a FEN.
///
/// Moves are written in UCI, and read in UCI, SAN or USI. Two games are equal if their positions are.
#[pyclass(module = "rayboard")]
#[derive(Debug)]
#[expect(clippy::struct_field_names, reason = "it wraps the library's game")]
pub struct Game {
    variant: Py<Variant>,
    game: game::Game,
    /// Those of the PGN that it was read from.
    tags: Tags,
    /// The moves of a pickle, until they are needed.
    past: Option<Past>,
}

type Tags = Vec<(String, String)>;

impl Game {
    pub fn of(variant: Py<Variant>, game: game::Game) -> Self {
        Self { variant, game, tags: Vec::new(), past: None }
    }

    /// The library's game, with all its moves.
    pub fn whole(&mut self, py: Python<'_>) -> PyResult<&mut game::Game> {
        if let Some(past) = &self.past {
            self.game = Past::of(&self.game, Some(past)).replayed(py, self.game.rules())?;
            self.past = None;
        }
        Ok(&mut self.game)
    }

    /// A copy of that, so that the game stays free for other threads.
    pub fn whole_copy(this: &Bound<'_, Self>) -> PyResult<game::Game> {
        this.try_borrow_mut()?.whole(this.py()).cloned()
    }

    pub fn with_tags_of(mut self, record: &Record) -> Self {
        self.tags.extend(record.tags.iter().cloned());
        if let Some(result) = record.result.as_ref().filter(|&result| result != "*") {
            self.tags.retain(|(name, _)| name != "Result");
            self.tags.push(("Result".to_owned(), result.clone()));
        }
        self
    }

    /// The game that a record's moves are made in. Its tags count only if no move has been made, and chess, which
    /// is the default, gives way to the variant that they name.
    fn start_for(&self, py: Python<'_>, record: &Record) -> PyResult<Option<Self>> {
        if record.start.is_none() && record.tag("Variant").is_none() {
            return Ok(None);
        }
        let (variant, mut setting) = (self.game.variant(), Setting::default());
        let is_fresh = self.past.is_none()
            && self.game.history().len() == 0
            && self.game.rules().start().is_ok_and(|start| start == self.game);
        if !is_fresh && record.start.is_some() {
            return Err(bad(
                "the moves have a position of their own, which a game that has begun cannot take",
            ));
        }
        if !is_fresh || variant.name() != "chess" {
            setting.variant = Some(variant.clone());
        }
        let start =
            noting(py, |notes| Referee::new(setting, Library::default()).start(record, notes))?;
        if is_fresh {
            Ok(Some(Self::of(Variant::of_game(py, Some(&self.variant), &start)?, start)))
        } else {
            Ok(None)
        }
    }

    /// Makes a record's moves, in `start` if that is given. Ctrl-C stops it, and the game is then unchanged.
    fn play_record(this: &Bound<'_, Self>, start: Option<Self>, record: Record) -> PyResult<()> {
        let (py, referee) = (this.py(), Referee::new(Setting::default(), Library::default()));
        let area = this.try_borrow()?.game.variant().shape().area();
        if start.is_none()
            && record.tags.is_empty()
            && record.moves.len().saturating_mul(area) < QUICK_RECORD
        {
            let mut notes = Vec::new();
            referee
                .play(&mut this.try_borrow_mut()?.game, &record, &mut notes, || {})
                .map_err(worded)?;
            return warn_of(py, "", notes);
        }
        let mut own = if let Some(start) = start { start } else { this.try_borrow()?.copy(py) };
        let (played, notes) = long(py, move |caller| {
            let mut notes = Vec::new();
            referee.play(&mut own.game, &record, &mut notes, || caller.check()).map_err(worded)?;
            Ok((own.with_tags_of(&record), notes))
        })?;
        *this.try_borrow_mut()? = played;
        warn_of(py, "", notes)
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
#[expect(clippy::needless_pass_by_value, reason = "a move is converted, and so owned")]
impl Game {
    #[new]
    #[pyo3(signature = (variant=None, fen=None), text_signature = "(variant='chess', fen=None)")]
    fn new(
        py: Python<'_>,
        variant: Option<&Bound<'_, PyAny>>,
        fen: Option<&str>,
    ) -> PyResult<Self> {
        if let (None, Some(address)) = (variant, fen.filter(|fen| fen.contains("://"))) {
            let mut referee =
                Referee::new(Setting::default(), Library::default()).with_position(address);
            let game = noting(py, |notes| referee.game(&Record::default(), notes))?;
            return Ok(Self::of(Variant::of_game(py, None, &game)?, game));
        }
        let variant = Variant::named_by(variant.unwrap_or(pyo3::intern!(py, "chess")))?;
        let rules = variant.get().rules()?;
        let game = fen.map_or_else(|| rules.start(), |fen| rules.game(fen)).map_err(bad)?;
        warn_of(py, "", Note::unusual_castling(&game))?;
        Ok(Self::of(variant, game))
    }

    /// Its variant.
    #[getter]
    fn variant(&self) -> &Py<Variant> {
        &self.variant
    }

    /// The side to move: "white" or "black".
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> &Bound<'py, PyString> {
        match self.game.side_to_move() {
            Side::White => intern!(py, "white"),
            Side::Black => intern!(py, "black"),
        }
    }

    /// The legal moves. There are none once the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let shape = self.game.variant().shape();
        PyList::new(py, self.game.legal_moves().iter().map(|&one| strings::uci(py, one, shape)))
    }

    /// Whether some text means one legal move.
    fn is_legal(&self, r#move: MoveText) -> bool {
        self.game.parse_move(&r#move.0).is_ok()
    }

    /// Whether a legal move captures, en passant too.
    fn is_capture(&self, r#move: MoveText) -> PyResult<bool> {
        self.game.parse_move(&r#move.0).map(Move::is_capture).map_err(bad)
    }

    /// A legal move in standard algebraic notation.
    fn san(&self, r#move: MoveText) -> PyResult<String> {
        self.game.parse_move(&r#move.0).and_then(|one| self.game.san(one)).map_err(bad)
    }

    /// Makes a move, given as text or as a chess.Move. If it is illegal, the ValueError says which rule it breaks.
    fn push(&mut self, r#move: MoveText) -> PyResult<()> {
        self.game.parse_move(&r#move.0).and_then(|one| self.game.play(one)).map_err(bad)
    }

    /// Makes several moves, given as "e2e4 e7e5" or as a PGN. If one is illegal, none is made. A game that has
    /// not begun obeys the tags Variant and FEN.
    fn play(this: &Bound<'_, Self>, moves: &str) -> PyResult<()> {
        let (py, mut records) = (this.py(), Record::all(moves));
        let record = py.detach(|| records.next()).unwrap_or_default();
        warn_of(py, "", Note::more_games(records))?;
        let start = this.try_borrow()?.start_for(py, &record)?;
        Self::play_record(this, start, record)
    }

    /// Takes the last move back, and returns it.
    fn pop<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        let game = if self.game.history().len() == 0 { self.whole(py)? } else { &mut self.game };
        let one = game.undo().ok_or_else(|| PyIndexError::new_err("no move has been made"))?;
        Ok(strings::uci(py, one, game.variant().shape()))
    }

    /// The moves that were made, oldest first.
    fn history(&self) -> Vec<String> {
        let earlier = self.past.iter().flat_map(Past::history);
        earlier.chain(self.game.history().map(Move::uci)).collect()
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

    /// Whether it has ended. A claim, such as repetition, ends nothing.
    fn is_game_over(&self) -> bool {
        self.game.is_game_over()
    }

    /// "1-0", "0-1" or "1/2-1/2", or "3/4-1/4" or "1/4-3/4" for Glinski's stalemate; None while the game goes on.
    fn result(&self) -> Option<String> {
        self.game.outcome().map(|outcome| outcome.to_string())
    }

    /// Why it has ended, such as "checkmate"; None while it goes on.
    fn reason(&self) -> Option<String> {
        self.game.outcome().map(|outcome| outcome.termination.to_string())
    }

    /// What a player may claim by repetition, the move limit or insufficient material; None if nothing.
    fn claim<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        warn_of(py, "", Note::unapplied_claims(self.game.variant()))?;
        let claim = |claim: Outcome| {
            convert::answer(py, "Claim", (claim.to_string(), claim.termination.to_string()))
        };
        self.whole(py)?.claim().map(claim).transpose()
    }

    /// A 64-bit Zobrist key, which is the same for positions with the same legal future.
    fn key(&self) -> u64 {
        self.game.key()
    }

    /// The tags of the PGN that it was read from.
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.tags.iter().cloned().into_py_dict(py)
    }

    /// The game as PGN, with its own tags and any others.
    #[pyo3(signature = (tags=None))]
    fn pgn(&mut self, py: Python<'_>, tags: Option<BTreeMap<String, String>>) -> PyResult<String> {
        let given = tags.unwrap_or_default();
        let kept = self
            .tags
            .iter()
            .filter(|(name, _)| !given.contains_key(name))
            .cloned()
            .collect::<Vec<_>>();
        Ok(self.whole(py)?.pgn_with_tags(&kept.into_iter().chain(given).collect::<Tags>()))
    }

    /// The pieces on the board by their squares' names, each as a FEN writes it.
    fn piece_map<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let pieces = self.variant.get().names(py).iter().filter_map(|(square, name)| {
            Some((name, strings::symbol(py, self.game.piece_at(*square)?.symbol())))
        });
        pieces.into_py_dict(py)
    }

    /// The piece on a square, as a FEN writes it; None if there is none. The square is a name or a (row, column).
    fn piece_at<'py>(&self, square: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyString>>> {
        let (py, shape) = (square.py(), self.game.variant().shape());
        let square = if let Ok(name) = square.cast::<PyString>() {
            shape.parse_square(name.to_str()?).map_err(bad)?
        } else {
            let [row, column] = square.extract()?;
            arrays::square_at(row, column, shape)?
        };
        Ok(self.game.piece_at(square).map(|piece| strings::symbol(py, piece.symbol())))
    }

    /// The position as float32 numbers by plane, row and column. The variant's `plane_names` say what each holds.
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<f32>>> {
        let (numbers, shape) = (self.game.planes(), self.game.variant().shape());
        let planes = numbers.len() / shape.area();
        numbers.into_pyarray(py).reshape([planes, shape.height() as usize, shape.width() as usize])
    }

    /// For each of the variant's actions, whether it is legal.
    fn action_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        Ok(self.variant.get().actions()?.mask(&self.game).into_pyarray(py))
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

    /// Chooses a move, within the first limit that it meets; with none it thinks for a second. `time` is in
    /// seconds. A search by `nodes` or `depth` gives the same answer on every machine.
    #[pyo3(signature = (*, nodes=None, depth=None, time=None))]
    fn best<'py>(
        this: &Bound<'py, Self>,
        nodes: Option<Integer<u64>>,
        depth: Option<Integer<u8>>,
        time: Option<f64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let game = Self::whole_copy(this)?;
        warn_of(this.py(), "", Note::unapplied_claims(game.variant()))?;
        player::best(
            this.py(),
            game,
            player::effort(nodes.map(|nodes| nodes.0), depth.map(|depth| depth.0), time)?,
        )
    }

    /// Proves a problem that begins with the side to move: "#2", "h#3" or "s#2".
    fn solve<'py>(this: &Bound<'py, Self>, stipulation: &str) -> PyResult<Bound<'py, PyAny>> {
        let game = this.try_borrow()?.game.clone();
        player::solve_game(this.py(), game, stipulation.parse().map_err(bad)?)
    }

    /// A game of its own, with the same moves.
    fn copy(&self, py: Python<'_>) -> Self {
        Self {
            variant: self.variant.clone_ref(py),
            game: self.game.clone(),
            tags: self.tags.clone(),
            past: self.past.clone(),
        }
    }

    /// The position and the last move, as SVG.
    fn svg(this: &Bound<'_, Self>) -> PyResult<String> {
        Play::new(Self::whole_copy(this)?).picture().svg().map_err(bad)
    }

    fn _repr_svg_(this: &Bound<'_, Self>) -> Option<String> {
        Self::svg(this).ok()
    }

    fn __repr__(&self) -> String {
        format!("Game({:?}, {:?})", self.game.variant().name(), self.fen())
    }

    fn __str__(this: &Bound<'_, Self>) -> PyResult<String> {
        let play = Play::new(Self::whole_copy(this)?);
        Ok(play.picture().text(usize::MAX, Colours::None).unwrap_or_else(|| play.game().fen()))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.game == other.game
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        self.copy(py)
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        self.copy(memo.py())
    }

    /// A FEN cannot show everything, such as a pass. The moves are then made at once, from the start.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (past, fen) = (Past::of(&self.game, self.past.as_ref()), self.game.fen());
        let (class, variant, tags) = (py.get_type::<Self>(), &self.variant, self.tags.clone());
        if self.game.rules().game(&fen).is_ok_and(|again| again == self.game) {
            (class, (variant, fen), (past.moves, tags, past.start_fen)).into_bound_py_any(py)
        } else {
            (class, (variant, &past.start_fen), (past.history(), tags)).into_bound_py_any(py)
        }
    }

    /// The state of format version 3 is the moves alone.
    fn __setstate__(&mut self, state: &Bound<'_, PyAny>) -> PyResult<()> {
        let moves: Vec<String>;
        if state.is_instance_of::<PyList>() {
            moves = state.extract()?;
        } else if state.cast::<PyTuple>()?.len() == 2 {
            (moves, self.tags) = state.extract()?;
        } else {
            let mut past = Past::default();
            (past.moves, self.tags, past.start_fen) = state.extract()?;
            self.past = Some(past).filter(|past| !past.moves.is_empty());
            return Ok(());
        }
        past::play_all(state.py(), &mut self.game, &moves)
    }
}
