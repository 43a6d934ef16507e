//! The class `Board`.

use std::sync::{Arc, LazyLock};

use ask::{Setting, Setup, Source};
use geometry::{Bitboard, Fen, Lattice, Shape, Side};
use numpy::PyArray2;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString, PyTuple, PyType};

use crate::arrays::{self, index_of};
use crate::convert::{Integer, Recipe, bad, noting, worded};
use crate::squares::{self, shape_of};
use crate::variant::Variant;

/// A board of squares or hexagons, with any walls, enemies, holes, zone and absent cells. It never changes.
///
/// `size` is a side, (rows, columns), or text such as "10x8", which gives the files first. Without
/// it a mask gives the size, or else the board is 8 x 8. A wall blocks, an enemy can be captured,
/// a hole can only be passed, and every move ends in the zone. Each is a mask, a list of squares,
/// or text such as "a1 c3-e5". `wrap` joins the edges: "files", "ranks" or "both".
///
/// An absent cell is no part of the board. `hex` is "flat" or "pointy". One number is then the side of a
/// regular hexagon, 6 by default, and a cell's neighbours are those in its row and its column, and the two
/// that lie up to the right and down to the left in an array.
#[pyclass(frozen, module = "rayboard")]
#[derive(Debug)]
pub struct Board {
    setup: Arc<Setup>,
    /// The side that the walls and the enemies are shown for.
    viewer: Side,
    /// The method that read it from text, and its arguments.
    read_by: Option<(&'static str, Py<PyTuple>)>,
}

/// A question's board, or else the empty 8 x 8 one.
pub fn setup_of(board: Option<&Board>) -> &Arc<Setup> {
    static USUAL: LazyLock<Arc<Setup>> = LazyLock::new(|| {
        Arc::new(Setup::new(Setting::default()).expect("the usual board is a sound one"))
    });
    board.map_or(&USUAL, |board| &board.setup)
}

fn read_size(size: &Bound<'_, PyAny>) -> PyResult<Source> {
    if let Ok(text) = size.cast::<PyString>() {
        return Source::size(text.to_str()?).map_err(bad);
    }
    if size.len().is_err() {
        return Ok(Source::Regular(size.extract::<Integer<u32>>()?.0));
    }
    let [Integer(rows), Integer(columns)] = size.extract()?;
    Shape::new(columns, rows).map(Source::Empty).map_err(bad)
}

fn read_hex(hex: Option<&str>) -> PyResult<Lattice> {
    match hex {
        None => Ok(Lattice::Square),
        Some("flat") => Ok(Lattice::HexFlat),
        Some("pointy") => Ok(Lattice::HexPointy),
        Some(other) => Err(bad(format_args!(
            "{other:?} is no kind of hexagon: expected \"flat\" or \"pointy\""
        ))),
    }
}

fn set_up(
    source: Source,
    wrap: Option<&str>,
    hex: Option<&str>,
    variant: Option<&Py<Variant>>,
) -> PyResult<Setup> {
    let mut setting = Setting::default();
    (setting.source, setting.lattice) = (source, read_hex(hex)?);
    setting.variant = variant.map(|variant| variant.get().inner().clone());
    setting.wrap = wrap.map(str::parse).transpose().map_err(bad)?;
    Setup::new(setting).map_err(worded)
}

/// The board that a size gives, or else the first mask, without its `absent` cells.
fn outlined<'py>(
    size: Option<&Bound<'py, PyAny>>,
    sets: &[Option<&Bound<'py, PyAny>>],
    absent: Option<&Bound<'py, PyAny>>,
    hex: Option<&str>,
) -> PyResult<Setup> {
    let mut source = size.map(read_size).transpose()?;
    for &value in sets.iter().chain([&absent]).flatten() {
        if source.is_none() && !squares::is_listed(value)? {
            source = Some(Source::Empty(arrays::shape_of_mask(value)?));
        }
    }
    let whole = set_up(source.unwrap_or_default(), None, hex, None)?;
    let Some(absent) = absent else { return Ok(whole) };
    let board =
        whole.board(Side::White).clone().with_absent(squares::set(&whole, absent)?).map_err(bad)?;
    set_up(Source::Board(Box::new(board)), None, hex, None)
}

impl Board {
    fn seen(&self) -> &geometry::Board {
        self.setup.board(self.viewer)
    }

    fn of_position(
        source: Source,
        variant: Option<&Py<Variant>>,
        wrap: Option<&str>,
        hex: Option<&str>,
        read_by: (&'static str, Bound<'_, PyTuple>),
    ) -> PyResult<Self> {
        let viewer =
            if let Source::Position(fen) = &source { fen.side_to_move() } else { Side::White };
        let setup = Arc::new(set_up(source, wrap, hex, variant)?);
        Ok(Self { setup, viewer, read_by: Some((read_by.0, read_by.1.unbind())) })
    }

    /// A copy that refuses changes, since they would not reach the board.
    fn view<'py>(py: Python<'py>, squares: &Bitboard) -> PyResult<Bound<'py, PyArray2<bool>>> {
        let mask = arrays::mask(py, squares)?;
        mask.call_method1("setflags", (false,))?;
        Ok(mask)
    }
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (size=None, *, walls=None, enemies=None, holes=None, zone=None, wrap=None, absent=None, hex=None))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn new<'py>(
        size: Option<&Bound<'py, PyAny>>,
        walls: Option<&Bound<'py, PyAny>>,
        enemies: Option<&Bound<'py, PyAny>>,
        holes: Option<&Bound<'py, PyAny>>,
        zone: Option<&Bound<'py, PyAny>>,
        wrap: Option<&str>,
        absent: Option<&Bound<'py, PyAny>>,
        hex: Option<&str>,
    ) -> PyResult<Self> {
        let empty = outlined(size, &[walls, enemies, holes, zone], absent, hex)?;
        let (shape, cells) = (shape_of(&empty), empty.board(Side::White).cells());
        let read = |value: Option<&Bound<'py, PyAny>>| {
            value.map(|value| Ok::<_, PyErr>(squares::set(&empty, value)? & &cells)).transpose()
        };
        let [walls, enemies, holes] = [read(walls)?, read(enemies)?, read(holes)?]
            .map(|set| set.unwrap_or_else(|| Bitboard::new(shape)));
        if let Some(square) = ((&walls & (&enemies | &holes)) | (&enemies & &holes)).iter().next() {
            let (index, name) = (index_of(square, shape), shape.name(square));
            return Err(bad(format_args!(
                "{index:?}, or {name}, is in two of walls, enemies and holes: expected one"
            )));
        }
        let board = geometry::Board::from_walls(walls).with_enemies(enemies);
        let mut board =
            board.and_then(|board| board.with_holes(holes)?.with_absent(!&cells)).map_err(bad)?;
        if let Some(zone) = read(zone)? {
            board = board.with_zone(zone).map_err(bad)?;
        }
        let setup = set_up(Source::Board(Box::new(board)), wrap, None, None)?;
        Ok(Self { setup: Arc::new(setup), viewer: Side::White, read_by: None })
    }

    /// Reads a maze of `#` and `.`, a CSV or JSON, as text or as a file's bytes.
    ///
    /// A letter that stands once names its square. `wall_chars` and `free_chars` add characters. With
    /// `hex="pointy"` every second row is shifted right by half a cell, and arrays keep the text's rows and columns.
    #[staticmethod]
    #[pyo3(signature = (grid, wall_chars="", free_chars="", wrap=None, hex=None))]
    fn from_grid(
        grid: &Bound<'_, PyAny>,
        wall_chars: &str,
        free_chars: &str,
        wrap: Option<&str>,
        hex: Option<&str>,
    ) -> PyResult<Self> {
        let bytes = match (grid.cast::<PyString>(), grid.cast::<PyBytes>()) {
            (Ok(text), _) => text.to_str()?.as_bytes(),
            (_, Ok(bytes)) => bytes.as_bytes(),
            _ => return Err(PyTypeError::new_err("expected a grid's text, or its file's bytes")),
        };
        let (py, legend) = (grid.py(), ask::legend(wall_chars, free_chars, &[]).map_err(worded)?);
        let read = noting(py, |notes| py.detach(|| ask::read_grid(bytes, &legend, notes)))?;
        let arguments = (grid, wall_chars, free_chars, wrap, hex).into_pyobject(py)?;
        Self::of_position(Source::Grid(Box::new(read)), None, wrap, hex, ("from_grid", arguments))
    }

    /// Reads a position. A piece's friends there are walls, and its side is that of its start square.
    #[staticmethod]
    #[pyo3(signature = (fen, variant=None, wrap=None, hex=None))]
    fn from_fen(
        py: Python<'_>,
        fen: &str,
        variant: Option<&Bound<'_, PyAny>>,
        wrap: Option<&str>,
        hex: Option<&str>,
    ) -> PyResult<Self> {
        let lattice = read_hex(hex)?;
        let variant = variant.map(Variant::named_by).transpose()?;
        let rules = variant.as_ref().map(|variant| variant.get().inner());
        let source = noting(py, |notes| match rules {
            None => Source::fen_on(fen, lattice, notes),
            Some(_) => Source::fen(fen, rules, notes),
        })?;
        let arguments = (fen, variant.as_ref(), wrap, hex).into_pyobject(py)?;
        Self::of_position(source, variant.as_ref(), wrap, hex, ("from_fen", arguments))
    }

    /// Reads a position that is drawn in letters, as a chess program prints it.
    #[staticmethod]
    #[pyo3(signature = (diagram, wrap=None))]
    fn from_diagram(py: Python<'_>, diagram: &str, wrap: Option<&str>) -> PyResult<Self> {
        let source = Source::Position(Fen::from_diagram(diagram).map_err(bad)?);
        Self::of_position(
            source,
            None,
            wrap,
            None,
            ("from_diagram", (diagram, wrap).into_pyobject(py)?),
        )
    }

    /// The numbers of rows and of columns.
    #[getter]
    fn shape(&self) -> (u32, u32) {
        arrays::rows_and_columns(self.seen().shape())
    }

    /// The edges that are joined: "none", "files", "ranks" or "both".
    #[getter]
    fn wrap(&self) -> String {
        self.seen().shape().wrap().to_string()
    }

    /// The tops of its hexagons, "flat" or "pointy"; None for squares.
    #[getter]
    fn hex(&self) -> Option<String> {
        self.setup.lattice().to_string().strip_prefix("hex-").map(str::to_owned)
    }

    /// A mask of the cells that are no part of it.
    #[getter]
    fn absent<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        Self::view(py, &!self.seen().cells())
    }

    /// A mask of the walls. In a position they are the pieces of the side to move.
    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        Self::view(py, &self.seen().walls())
    }

    /// A mask of the enemies.
    #[getter]
    fn enemies<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        Self::view(py, self.seen().enemies())
    }

    /// A mask of the holes.
    #[getter]
    fn holes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        Self::view(py, &self.seen().holes())
    }

    /// A mask of the zone, or None if a move may end anywhere.
    #[getter]
    fn zone<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyArray2<bool>>>> {
        self.seen().zone().map(|zone| Self::view(py, zone)).transpose()
    }

    /// A square's (row, column).
    fn index(&self, square: &Bound<'_, PyAny>) -> PyResult<(u32, u32)> {
        Ok(index_of(squares::square(&self.setup, square)?, shape_of(&self.setup)))
    }

    /// A square's name, such as "e4".
    fn name(&self, square: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(shape_of(&self.setup).name(squares::square(&self.setup, square)?).to_string())
    }

    /// Its picture, as SVG.
    fn svg(&self) -> PyResult<String> {
        self.setup.picture(self.viewer).svg().map_err(bad)
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.svg().ok()
    }

    fn __repr__(&self) -> String {
        let (walls, enemies) = (self.seen().walls().len(), self.seen().enemies().len());
        let cells =
            self.hex().map_or(format!("wrap {}", self.wrap()), |tops| format!("hex {tops}"));
        format!("<Board {:?}, {walls} walls, {enemies} enemies, {cells}>", self.shape())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.seen() == other.seen()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Recipe<'py>> {
        let class: Bound<'py, PyType> = py.get_type::<Self>();
        if let Some((method, arguments)) = &self.read_by {
            return Ok((class.getattr(*method)?, arguments.into_bound_py_any(py)?));
        }
        let keywords = PyDict::new(py);
        keywords.set_item("walls", self.walls(py)?)?;
        keywords.set_item("enemies", self.enemies(py)?)?;
        keywords.set_item("holes", self.holes(py)?)?;
        keywords.set_item("zone", self.zone(py)?)?;
        keywords.set_item("wrap", self.wrap())?;
        keywords.set_item("absent", self.absent(py)?)?;
        keywords.set_item("hex", self.hex())?;
        let make = py.import("functools")?.call_method("partial", (class,), Some(&keywords))?;
        Ok((make, PyTuple::empty(py).into_any()))
    }
}
