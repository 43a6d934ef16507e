//! The pictures of routes and maps, which are made only when they are wanted.

use pyo3::prelude::*;

use crate::board::{Board, setup_of};
use crate::convert::{bad, worded};
use crate::piece::Piece;
use crate::squares;

/// A shortest route between two squares, as SVG.
#[pyfunction]
pub fn draw_route(
    piece: &Piece,
    start: &Bound<'_, PyAny>,
    target: &Bound<'_, PyAny>,
    board: Option<&Board>,
) -> PyResult<String> {
    let [start, target] = [start, target].map(|square| squares::square(setup_of(board), square));
    let query = piece.query(start?, board)?;
    let route = query.routes_to(ask::Target::One(target?)).map_err(worded)?.into_first();
    route.picture().svg().map_err(bad)
}

/// The bytes of a map's picture, whose `format` is "svg" or "png".
#[pyfunction]
pub fn draw_map(
    piece: &Piece,
    start: &Bound<'_, PyAny>,
    board: Option<&Board>,
    format: &str,
) -> PyResult<Vec<u8>> {
    let mover = piece.mover(start, board)?;
    let (is_png, title) = (format == "png", format!("{}: distances", piece.name()));
    crate::job::search(start.py(), mover.board().shape(), move || {
        if !is_png {
            draw::Medium::Shapes.check(mover.board().shape()).map_err(bad)?;
        }
        let (map, mut png) = (mover.map()?, Vec::new());
        let picture = mover.picture().with_title(&title).with_map(&map);
        if is_png {
            picture.write_png(&mut png).map(|()| png)
        } else {
            picture.svg().map(Vec::from)
        }
        .map_err(bad)
    })
}
