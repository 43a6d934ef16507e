//! The class `Variant`.

use std::path::PathBuf;
use std::sync::OnceLock;

use ask::Library;
use ask::answer::Review;
use draw::{Picture, Report};
use game::{Actions, Rules, SetupError, TooManyActions};
use geometry::{Density, Side, Square};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString};
use rules::Variants;

use crate::convert::{self, Integer, Recipe, answer, bad, noting, record, worded};
use crate::job::long;
use crate::strings::{self, MoveText};

/// A board, two armies and their rules. It never changes. `rayboard.variants()` names the built-in ones.
#[pyclass(frozen, module = "rayboard")]
pub struct Variant {
    inner: rules::Variant,
    ini: Option<String>,
    rules: OnceLock<Result<Rules, SetupError>>,
    actions: OnceLock<Result<Actions, TooManyActions>>,
    names: PyOnceLock<Vec<(Square, Py<PyString>)>>,
}

impl std::fmt::Debug for Variant {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.inner.fmt(f)
    }
}

impl Variant {
    fn of(inner: rules::Variant, ini: Option<String>) -> Self {
        Self {
            inner,
            ini,
            rules: OnceLock::new(),
            actions: OnceLock::new(),
            names: PyOnceLock::new(),
        }
    }

    /// A variant, or the built-in one of some name. Those are kept, so that their tables are made once.
    pub fn named_by(value: &Bound<'_, PyAny>) -> PyResult<Py<Self>> {
        static KEPT: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
        let py = value.py();
        let Ok(name) = value.cast::<PyString>() else {
            let other =
                || PyTypeError::new_err("expected a Variant, or the name of a built-in one");
            return Ok(value.cast::<Self>().map_err(|_| other())?.clone().unbind());
        };
        let kept = KEPT.get_or_init(py, || PyDict::new(py).unbind()).bind(py);
        if let Some(variant) = kept.get_item(name)? {
            return Ok(variant.cast_into::<Self>()?.unbind());
        }
        let variant = Py::new(py, Self::new(name.to_str()?)?)?;
        kept.set_item(name, &variant).map(|()| variant)
    }

    /// The variant of a game that a tag has chosen, which is this one or a built-in one.
    pub fn of_game(
        py: Python<'_>,
        own: Option<&Py<Self>>,
        game: &game::Game,
    ) -> PyResult<Py<Self>> {
        match own {
            Some(own) if own.get().inner == *game.variant() => Ok(own.clone_ref(py)),
            _ => Self::named_by(&PyString::new(py, game.variant().name())),
        }
    }

    pub fn inner(&self) -> &rules::Variant {
        &self.inner
    }

    pub fn rules(&self) -> PyResult<&Rules> {
        self.rules.get_or_init(|| Rules::new(&self.inner)).as_ref().map_err(bad)
    }

    pub fn actions(&self) -> PyResult<&Actions> {
        let rules = self.rules()?;
        self.actions.get_or_init(|| Actions::new(rules)).as_ref().map_err(bad)
    }

    /// Its squares with their names, in the order of those.
    pub fn names(&self, py: Python<'_>) -> &[(Square, Py<PyString>)] {
        self.names.get_or_init(py, || strings::names(py, self.inner.shape()))
    }

    fn read(py: Python<'_>, file: &str, text: &str, name: Option<&str>) -> PyResult<Self> {
        let library = Library::with_ini(file, text).map_err(worded)?;
        let no_name =
            || bad(format_args!("{file} has no section with a new name, as in [mine:chess]"));
        let name = name.or_else(|| library.own_names().last()).ok_or_else(no_name)?;
        let variant = noting(py, |notes| library.get(name, notes))?;
        Ok(Self::of(variant, Some(text.to_owned())))
    }

    fn report<T: Send + 'static>(
        &self,
        py: Python<'_>,
        density: Density,
        read: impl FnOnce(&Report<'_>) -> PyResult<T> + Send + 'static,
    ) -> PyResult<T> {
        let variant = self.inner.clone();
        long(py, move |_| read(&Report::new(&variant, density).map_err(bad)?))
    }
}

#[pymethods]
impl Variant {
    #[new]
    fn new(name: &str) -> PyResult<Self> {
        Ok(Self::of(Variants::builtin().known_as(name).map_err(bad)?, None))
    }

    /// Reads the section `name`, or else the last, from the text of a Fairy-Stockfish `variants.ini`.
    #[staticmethod]
    #[pyo3(signature = (text, name=None))]
    fn from_ini(py: Python<'_>, text: &str, name: Option<&str>) -> PyResult<Self> {
        Self::read(py, "the ini text", text, name)
    }

    /// The same from a file.
    #[staticmethod]
    #[pyo3(signature = (path, name=None))]
    #[expect(clippy::needless_pass_by_value, reason = "a path is converted, and so owned")]
    fn from_file(py: Python<'_>, path: PathBuf, name: Option<&str>) -> PyResult<Self> {
        let bytes = path.as_path().into_pyobject(py)?.call_method0("read_bytes")?;
        let text = encoding_rs::UTF_8.decode(bytes.extract()?).0;
        Self::read(py, &path.display().to_string(), &text, name)
    }

    /// Its name.
    #[getter]
    fn name(&self) -> &str {
        self.inner.name()
    }

    /// The numbers of rows and of columns.
    #[getter]
    fn shape(&self) -> (u32, u32) {
        (self.inner.shape().height(), self.inner.shape().width())
    }

    /// Its start position.
    #[getter]
    fn start_fen(&self) -> String {
        self.inner.opening().customary()
    }

    /// Its types of piece, promoted forms too, in the order of their planes.
    #[getter]
    fn types<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let white = self.inner.pieces().iter().filter(|piece| piece.side() == Side::White);
        white
            .map(|piece| {
                answer(py, "PieceType", (piece.symbol().to_string(), piece.name(), piece.betza()))
            })
            .collect()
    }

    /// What each of a game's `planes()` holds: a piece as a FEN writes it, or a few words.
    #[getter]
    fn plane_names(&self) -> PyResult<Vec<String>> {
        Ok(self.rules()?.planes().iter().map(ToString::to_string).collect())
    }

    /// How many actions it has. Each is a move that the variant could have, in some position.
    #[getter]
    fn action_count(&self) -> PyResult<usize> {
        Ok(self.actions()?.count())
    }

    /// The number of a move in UCI.
    #[expect(clippy::needless_pass_by_value, reason = "a move is converted, and so owned")]
    fn move_to_action(&self, r#move: MoveText) -> PyResult<usize> {
        let text: &str = &r#move.0;
        self.actions()?.action(text).ok_or_else(|| {
            bad(format_args!(
                "{text:?} is no move of {}: expected one in UCI, such as e2e4",
                self.name()
            ))
        })
    }

    /// The move of a number, in UCI.
    fn action_to_move(&self, action: Integer<usize>) -> PyResult<String> {
        let actions = self.actions()?;
        actions.uci(action.0).ok_or_else(|| {
            bad(format_args!(
                "there is no action {}: expected one below {}",
                action.0,
                actions.count()
            ))
        })
    }

    /// Each piece's mobility, value and mating power, the armies' totals, and what may be amiss.
    #[pyo3(signature = (*, density=0.3))]
    fn review<'py>(&self, py: Python<'py>, density: f64) -> PyResult<Bound<'py, PyAny>> {
        let (text, html, review) = self.report(py, convert::density(density)?, |report| {
            Ok((report.to_string(), report.html(), Review::new(report)))
        })?;
        record(py, "Review", (text, html), &review)
    }

    /// Its rules page, as one HTML document. `intro` is the author's Markdown.
    #[pyo3(signature = (intro=""))]
    fn page(&self, py: Python<'_>, intro: &str) -> PyResult<String> {
        let intro = intro.to_owned();
        self.report(py, Density::MIDDLE_GAME, move |report| {
            report.page_with_intro(&intro).map_err(bad)
        })
    }

    /// Its start position, as SVG.
    fn svg(&self) -> PyResult<String> {
        Picture::of(&self.inner.start()).with_title(self.name()).svg().map_err(bad)
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.svg().ok()
    }

    fn __repr__(&self) -> String {
        format!("<Variant {:?}>", self.name())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.inner == other.inner
    }

    fn __hash__(&self) -> u64 {
        convert::hash(self.name())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Recipe<'py>> {
        let restore = py.import("rayboard._pickles")?.getattr("variant")?;
        Ok((restore, (self.name(), &self.ini).into_bound_py_any(py)?))
    }
}
