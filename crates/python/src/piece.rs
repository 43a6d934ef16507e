//! The class `Piece`.

use std::sync::{Arc, Mutex, PoisonError};

use ask::{Query, Setting, Setup, Target};
use geometry::{Bitboard, DistanceMap, History, PreparedPiece, Side, Square, Start};
use numpy::prelude::*;
use numpy::{PyArray1, PyArray2};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};

use crate::arrays::{self, flat_index_of, index_of};
use crate::board::{Board, setup_of};
use crate::convert::{self, Integer, answer, bad, record, worded};
use crate::job::{abandon, long, search};
use crate::squares::{self, Spelling, shape_of};

/// Lists past these would take gigabytes.
const MOST_EDGES: usize = 1 << 28;
const MOST_ROUTE_SQUARES: usize = 1 << 23;

type Any<'py> = Bound<'py, PyAny>;

/// A piece, by its name or its Betza notation. It never changes.
///
/// Black's forward is down the board. An `unmoved` piece still has its first moves. A question with
/// no board is about the empty 8 x 8 one. A square is a name such as "e4", or (row, column) as in
/// NumPy, and an answer writes its squares as the start was written.
#[pyclass(frozen, module = "rayboard")]
#[derive(Debug)]
pub struct Piece {
    name: String,
    moves: geometry::Piece,
    side: Side,
    history: History,
    /// For each side, the piece as it was prepared for the last board.
    prepared: Mutex<[Option<Arc<PreparedPiece>>; 2]>,
}

/// A piece on its start square or squares, which another thread can own.
#[derive(Debug)]
pub struct Mover {
    piece: Arc<PreparedPiece>,
    setup: Arc<Setup>,
    side: Side,
    history: History,
    from: Target,
}

impl Mover {
    pub fn board(&self) -> &geometry::Board {
        self.setup.board(self.side)
    }

    fn start(&self) -> Start<'_> {
        match &self.from {
            Target::One(square) => Start::from(*square),
            Target::Nearest(squares) => Start::from(squares),
        }
        .with_history(self.history)
    }

    pub fn picture(&self) -> draw::Picture<'_> {
        let picture = self.setup.picture(self.side);
        if let Target::One(square) = self.from { picture.with_mover(square) } else { picture }
    }

    pub fn map(&self) -> PyResult<DistanceMap> {
        self.piece.distance_map(self.board(), self.start()).map_err(bad)
    }

    fn routes(&self, to: &Target) -> PyResult<geometry::ShortestRoutes<'_>> {
        to.routes(&self.piece, self.board(), self.start()).map_err(bad)
    }
}

impl Piece {
    fn prepared(&self, side: Side, setup: &Setup) -> PyResult<Arc<PreparedPiece>> {
        let mut both = self.prepared.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = both[side as usize].take().filter(|piece| piece.shape() == shape_of(setup));
        let piece = match kept {
            Some(piece) => piece,
            None => Arc::new(
                setup.piece(&self.name).map_err(worded)?.for_side(side).prepare(shape_of(setup)),
            ),
        };
        Ok(Arc::clone(both[side as usize].insert(piece)))
    }

    fn side_on(&self, setup: &Setup, start: Square) -> PyResult<Side> {
        let (row, column) = index_of(start, shape_of(setup));
        let owner = setup.owner_of_start(
            start,
            format_args!("({row}, {column}), or {},", shape_of(setup).name(start)),
        );
        Ok(owner.map_err(worded)?.unwrap_or(self.side))
    }

    pub fn mover(&self, start: &Any<'_>, board: Option<&Board>) -> PyResult<Mover> {
        let setup = Arc::clone(setup_of(board));
        let from = squares::target(&setup, start)?;
        let side = match &from {
            Target::One(square) => self.side_on(&setup, *square)?,
            Target::Nearest(squares) => {
                let mut sides = squares.iter().map(|square| self.side_on(&setup, square));
                let first = sides.next().unwrap_or(Ok(self.side))?;
                sides.try_fold(first, |first, side| match side? {
                    side if side == first => Ok(first),
                    _ => Err(bad("the starts are of both sides: expected those of one")),
                })?
            }
        };
        let piece = self.prepared(side, &setup)?;
        Ok(Mover { piece, setup, side, history: self.history, from })
    }

    /// The same for a question of routes.
    fn searcher(&self, start: &Any<'_>, board: Option<&Board>) -> PyResult<Mover> {
        let mover = self.mover(start, board)?;
        crate::convert::warn_of(start.py(), "", ask::Note::captures_left_out(&mover.piece))?;
        Ok(mover)
    }

    fn set_up(&self, board: Option<&Board>) -> Setup {
        Setup::clone(setup_of(board)).with_mover(self.side, self.history)
    }

    /// The question in the form that draws its answers.
    pub fn query(&self, start: Square, board: Option<&Board>) -> PyResult<Query> {
        Query::at(self.set_up(board), &self.name, start).map_err(worded)
    }

    fn listed<'py>(
        &self,
        start: &Any<'py>,
        board: Option<&Board>,
        find: impl FnOnce(
            &PreparedPiece,
            &geometry::Board,
            Start<'_>,
        ) -> Result<Bitboard, geometry::Error>,
    ) -> PyResult<Vec<Any<'py>>> {
        let mover = self.mover(start, board)?;
        let squares = find(&mover.piece, mover.board(), mover.start()).map_err(bad)?;
        Spelling::of(start).write(start.py(), &squares, squares.shape())
    }
}

#[pymethods]
impl Piece {
    #[new]
    #[pyo3(signature = (name, side="white", unmoved=false))]
    fn new(name: &str, side: &str, unmoved: bool) -> PyResult<Self> {
        Ok(Self {
            name: name.trim().to_owned(),
            moves: rules::piece(name).map_err(bad)?,
            side: convert::side(side)?,
            history: if unmoved { History::Unmoved } else { History::Moved },
            prepared: Mutex::default(),
        })
    }

    /// The name or the notation that it was made from.
    #[getter]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its moves in Betza notation.
    #[getter]
    fn betza(&self) -> PyResult<String> {
        rules::betza::print(&self.moves).map_err(bad)
    }

    /// How it moves on squares, in plain English.
    #[getter]
    fn description(&self) -> String {
        rules::describe(&self.moves)
    }

    /// How it moves on a board's cells, which may be hexagons.
    fn describe(&self, board: &Board) -> PyResult<String> {
        let setup = setup_of(Some(board));
        Ok(rules::describe_on(&setup.piece(&self.name).map_err(worded)?, setup.lattice()))
    }

    /// The squares that it can go to in one move, captures included.
    #[pyo3(signature = (start, board=None))]
    fn moves<'py>(&self, start: &Any<'py>, board: Option<&Board>) -> PyResult<Vec<Any<'py>>> {
        self.listed(start, board, |piece, board, start| Ok(piece.moves(board, start)?.all()))
    }

    /// The squares of the enemies that it can capture.
    #[pyo3(signature = (start, board=None))]
    fn captures<'py>(&self, start: &Any<'py>, board: Option<&Board>) -> PyResult<Vec<Any<'py>>> {
        self.listed(start, board, |piece, board, start| {
            Ok(piece.moves(board, start)?.captures().clone())
        })
    }

    /// Its moves that capture on the way, each as its end and all its victims. Routes use none of them.
    #[pyo3(signature = (start, board=None))]
    fn captures_on_the_way<'py>(
        &self,
        start: &Any<'py>,
        board: Option<&Board>,
    ) -> PyResult<Vec<(Any<'py>, Vec<Any<'py>>)>> {
        let mover = self.mover(start, board)?;
        let write = |squares: Vec<Square>| {
            Spelling::of(start).write(start.py(), squares, mover.piece.shape())
        };
        let found = mover.piece.captures_on_the_way(mover.board(), mover.start()).map_err(bad)?;
        found
            .into_iter()
            .map(|one| Ok((write(vec![one.to])?.remove(0), write(one.victims)?)))
            .collect()
    }

    /// The squares where it could capture, if an enemy stood there.
    #[pyo3(signature = (start, board=None))]
    fn attacks<'py>(&self, start: &Any<'py>, board: Option<&Board>) -> PyResult<Vec<Any<'py>>> {
        self.listed(start, board, |piece, board, start| piece.attacks(board, start))
    }

    /// A mask of the squares that it can ever reach.
    #[pyo3(signature = (start, board=None))]
    fn reachable<'py>(
        &self,
        start: &Any<'py>,
        board: Option<&Board>,
    ) -> PyResult<Bound<'py, PyArray2<bool>>> {
        let mover = self.searcher(start, board)?;
        let reached = search(start.py(), mover.piece.shape(), move || {
            mover.piece.reachable(mover.board(), mover.start()).map_err(bad)
        })?;
        arrays::mask(start.py(), &reached)
    }

    /// The fewest moves to a square, or to the nearest of several; None if there is no route.
    #[pyo3(signature = (start, target, board=None))]
    fn distance(
        &self,
        start: &Any<'_>,
        target: &Any<'_>,
        board: Option<&Board>,
    ) -> PyResult<Option<u32>> {
        let (mover, to) = (self.searcher(start, board)?, squares::target(setup_of(board), target)?);
        search(start.py(), mover.piece.shape(), move || {
            to.distance(&mover.piece, mover.board(), mover.start()).map_err(bad)
        })
    }

    /// The distance from the nearest start to every square: an int32 array, with -1 where there is none.
    #[pyo3(signature = (start, board=None))]
    fn distance_map<'py>(
        this: &Bound<'py, Self>,
        start: &Any<'py>,
        board: Option<&Bound<'py, Board>>,
    ) -> PyResult<Any<'py>> {
        let (py, mover) = (this.py(), this.get().searcher(start, board.map(Bound::get))?);
        let shape = mover.piece.shape();
        // The caller may change a list or a mask of starts before the map is drawn.
        let start = py.import("copy")?.call_method1("copy", (start,))?;
        let cells = search(py, shape, move || arrays::distances(&mover.map()?))?;
        let array = arrays::by_rows(py, cells, shape)?.call_method1("view", ("int32",))?;
        answer(py, "drawn_map", (array, (this, start, board)))
    }

    /// The distance of each pair of squares: an int32 array, with -1 where there is none.
    ///
    /// `pairs` is a list of (start, target), or an array of the shape (n, 2, 2) or (n, 4).
    /// Pairs that share a start or a target share their work.
    #[pyo3(signature = (pairs, board=None))]
    fn distances<'py>(
        &self,
        pairs: &Any<'py>,
        board: Option<&Board>,
    ) -> PyResult<Bound<'py, PyArray1<i32>>> {
        let (py, setup, history) = (pairs.py(), Arc::clone(setup_of(board)), self.history);
        let with_side = |[from, to]: [Square; 2]| Ok((self.side_on(&setup, from)?, from, to));
        let pairs: Vec<_> =
            squares::pairs(&setup, pairs)?.into_iter().map(with_side).collect::<PyResult<_>>()?;
        let pieces = [self.prepared(Side::White, &setup)?, self.prepared(Side::Black, &setup)?];
        let distances = long(py, move |caller| {
            let [white, black] = Side::BOTH
                .map(|side| pieces[side as usize].distances(setup.board(side)).map_err(bad));
            let mut sides = [white?, black?];
            let between = |(side, from, to): (Side, Square, Square)| {
                caller.check();
                let distance =
                    sides[side as usize].between(Start::from(from).with_history(history), to);
                Ok(distance.map_err(bad)?.map_or(-1, u32::cast_signed))
            };
            pairs.into_iter().map(between).collect::<PyResult<Vec<_>>>()
        })?;
        Ok(distances.into_pyarray(py))
    }

    /// The squares of one shortest route, both ends included; None if there is no route.
    #[pyo3(signature = (start, target, board=None))]
    fn route<'py>(
        this: &Bound<'py, Self>,
        start: &Any<'py>,
        target: &Any<'py>,
        board: Option<&Bound<'py, Board>>,
    ) -> PyResult<Option<Any<'py>>> {
        let (py, on) = (this.py(), board.map(Bound::get));
        let (mover, to) = (this.get().searcher(start, on)?, squares::target(setup_of(on), target)?);
        let shape = mover.piece.shape();
        let Some(route) = search(py, shape, move || Ok(mover.routes(&to)?.iter().next()))? else {
            return Ok(None);
        };
        answer(py, "Route", (Spelling::of(start).write(py, route, shape)?, this, board)).map(Some)
    }

    /// The shortest routes, each a list of squares: all of them, or the first `limit`.
    #[pyo3(signature = (start, target, board=None, *, limit=None))]
    fn routes<'py>(
        &self,
        start: &Any<'py>,
        target: &Any<'py>,
        board: Option<&Board>,
        limit: Option<Integer<usize>>,
    ) -> PyResult<Vec<Vec<Any<'py>>>> {
        let (mover, to) = (self.searcher(start, board)?, squares::target(setup_of(board), target)?);
        let (py, shape) = (start.py(), mover.piece.shape());
        let routes = long(py, move |caller| {
            let all = mover.routes(&to)?;
            let most = (MOST_ROUTE_SQUARES / (all.distance().unwrap_or(0) as usize + 1)).max(1);
            let wanted = limit.map_or(usize::MAX, |limit| limit.0).min(most + 1);
            let routes: Vec<_> = all.iter().take(wanted).inspect(|_| caller.check()).collect();
            if routes.len() > most {
                return Err(bad(format_args!(
                    "there are more than {most} routes, too many to list: give a lower limit, or use count_routes"
                )));
            }
            Ok(routes)
        })?;
        routes.into_iter().map(|route| Spelling::of(start).write(py, route, shape)).collect()
    }

    /// The exact number of shortest routes, which is found without listing them.
    #[pyo3(signature = (start, target, board=None))]
    fn count_routes<'py>(
        &self,
        start: &Any<'py>,
        target: &Any<'_>,
        board: Option<&Board>,
    ) -> PyResult<Any<'py>> {
        let (mover, to) = (self.searcher(start, board)?, squares::target(setup_of(board), target)?);
        let count = long(start.py(), move |caller| {
            Ok(mover.routes(&to)?.count_until(caller.stop_flag()).unwrap_or_else(|| abandon()))
        })?;
        let bytes = PyBytes::new(start.py(), &count.to_bytes_be());
        start.py().get_type::<PyInt>().call_method1("from_bytes", (bytes,))
    }

    /// Its graph: an int32 array with a row (from, to) for each move and capture from an empty square.
    ///
    /// A square is its index in a flattened map, row * columns + column. First moves are left out.
    #[pyo3(signature = (board=None))]
    fn edges<'py>(
        &self,
        py: Python<'py>,
        board: Option<&Board>,
    ) -> PyResult<Bound<'py, PyArray2<i32>>> {
        let (setup, side) = (Arc::clone(setup_of(board)), self.side);
        let piece = self.prepared(side, &setup)?;
        let ends = long(py, move |caller| {
            let edges = piece.edges(setup.board(side)).map_err(bad)?.inspect(|_| caller.check());
            let ends = edges.take(MOST_EDGES + 1).flat_map(<[Square; 2]>::from);
            Ok(ends.map(|end| flat_index_of(end, piece.shape()).cast_signed()).collect::<Vec<_>>())
        })?;
        let count = ends.len() / 2;
        if count > MOST_EDGES {
            return Err(bad(format_args!("the graph is past the limit of {MOST_EDGES} edges")));
        }
        ends.into_pyarray(py).reshape([count, 2])
    }

    /// Its mobility, components and distances over a whole board.
    ///
    /// A `density` adds its expected mobility when each square has that chance to be occupied.
    #[pyo3(signature = (board=None, *, density=None))]
    fn analyze<'py>(
        &self,
        py: Python<'py>,
        board: Option<&Board>,
        density: Option<f64>,
    ) -> PyResult<Any<'py>> {
        let (setup, name) = (self.set_up(board), self.name.clone());
        let density = density.map(convert::density).transpose()?;
        let analysis = long(py, move |caller| {
            setup.analyze(&name, density, || caller.check()).map_err(worded)
        })?;
        record(py, "Analysis", (), &analysis)
    }

    /// An estimate of its value in pawns, where a queen has 9.5. `value_caveat` tells how far to trust it.
    #[pyo3(signature = (board=None))]
    fn value(&self, py: Python<'_>, board: Option<&Board>) -> PyResult<f64> {
        let (setup, name) = (Arc::clone(setup_of(board)), self.name.clone());
        long(py, move |_| Ok(setup.value(&name).map_err(worded)?.value))
    }

    /// A sentence on how far off its value tends to be, or on why that is not known.
    #[pyo3(signature = (board=None))]
    fn value_caveat(&self, py: Python<'_>, board: Option<&Board>) -> PyResult<String> {
        let (setup, name) = (Arc::clone(setup_of(board)), self.name.clone());
        long(py, move |_| Ok(setup.value(&name).map_err(worded)?.caveat()))
    }

    /// A diagram of its moves, as SVG. With no start it stands in the middle of a board that fits it.
    #[pyo3(signature = (start=None, board=None))]
    fn svg(&self, start: Option<&Any<'_>>, board: Option<&Board>) -> PyResult<String> {
        let query = match (start, board) {
            (Some(start), _) => self.query(squares::square(setup_of(board), start)?, board)?,
            (None, Some(_)) => return Err(bad("a board is given, and no start on it")),
            (None, None) => {
                let mut setting = Setting::default();
                (setting.side, setting.history) = (self.side, self.history);
                Query::example(&self.name, setting).map_err(worded)?
            }
        };
        query.moves().picture().svg().map_err(bad)
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.svg(None, None).ok()
    }

    fn __repr__(&self) -> String {
        let side = if self.side == Side::Black { ", side=\"black\"" } else { "" };
        let unmoved = if self.history == History::Unmoved { ", unmoved=True" } else { "" };
        format!("Piece({:?}{side}{unmoved})", self.name)
    }

    fn __eq__(&self, other: &Self) -> bool {
        (&self.moves, self.side, self.history) == (&other.moves, other.side, other.history)
    }

    fn __hash__(&self) -> u64 {
        convert::hash((&self.moves, self.side, self.history))
    }

    fn __getnewargs__(&self) -> (&str, String, bool) {
        (&self.name, self.side.to_string(), self.history == History::Unmoved)
    }
}
