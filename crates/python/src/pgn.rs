//! The games of a PGN file, one by one.

use std::fs::File;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use ask::{Library, Referee, Setting};
use game::{Record, RecordError};
use pyo3::prelude::*;

use crate::convert::{warn, warn_of, worded};
use crate::game::Game;
use crate::variant::Variant;

type Records = Box<dyn Iterator<Item = Result<Record, RecordError>> + Send>;

/// The games of a PGN file. `rayboard.read_pgn` makes it.
#[pyclass(module = "rayboard")]
#[expect(missing_debug_implementations, reason = "only Python sees it")]
pub struct PgnGames {
    /// A Python object must be safe to share between threads, which a file's decoder is not.
    records: Mutex<Records>,
    referee: Referee,
    variant: Option<Py<Variant>>,
    count: usize,
}

/// Each game of a PGN file, after its last move. The tags give the variant, unless one is given here. A faulty
/// game is named in a UserWarning, and passed over.
#[pyfunction]
#[pyo3(signature = (path, variant=None))]
#[expect(clippy::needless_pass_by_value, reason = "a path is converted, and so owned")]
pub fn read_pgn(path: PathBuf, variant: Option<&Bound<'_, PyAny>>) -> PyResult<PgnGames> {
    let (variant, mut setting) = (variant.map(Variant::named_by).transpose()?, Setting::default());
    setting.variant = variant.as_ref().map(|variant| variant.get().inner().clone());
    let file = File::open(&path).map_err(|error| {
        std::io::Error::new(error.kind(), format!("{}: {error}", path.display()))
    })?;
    let records = Mutex::new(Box::new(ask::records(file)) as Records);
    Ok(PgnGames { records, referee: Referee::new(setting, Library::default()), variant, count: 0 })
}

#[pymethods]
impl PgnGames {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Game>> {
        loop {
            py.check_signals()?;
            let record = match self.records.get_mut().unwrap_or_else(PoisonError::into_inner).next()
            {
                None => return Ok(None),
                Some(Err(RecordError::Io(error))) => return Err(error.into()),
                Some(record) => record.map_err(ask::Error::from),
            };
            self.count += 1;
            let (prefix, mut notes) = (format!("game {}: ", self.count), Vec::new());
            let played =
                record.and_then(|record| Ok((self.referee.game(&record, &mut notes)?, record)));
            warn_of(py, &prefix, notes)?;
            match played {
                Ok((game, record)) => {
                    let variant = Variant::of_game(py, self.variant.as_ref(), &game)?;
                    return Ok(Some(Game::of(variant, game).with_tags_of(&record)));
                }
                Err(error) => warn(py, &format!("{prefix}{}", worded(error).value(py)))?,
            }
        }
    }
}
