//! A piece's figures over a whole board.

use geometry::{Coordinates, Density, ExpectedMobility};
use itertools::Itertools;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::{Error, Setup};

/// The most squares, or sizes of components, that a cell of the table lists.
const LISTED: usize = 4;

/// A piece's mobility, components and distances over a whole board.
#[derive(Clone, Debug)]
pub struct Analysis {
    name: String,
    coordinates: Coordinates,
    figures: geometry::Analysis,
    crowded: Option<(Density, ExpectedMobility)>,
}

impl Setup {
    /// Analyses a piece, with its expected mobility if a density is given. `on_square` is called
    /// once for each empty square that is done.
    ///
    /// # Errors
    ///
    /// If the piece is faulty, or past a limit on this board.
    pub fn analyze(
        &self,
        name: &str,
        density: Option<Density>,
        on_square: impl Fn() + Sync,
    ) -> Result<Analysis, Error> {
        let (piece, board) = (self.piece(name)?.for_side(self.side), self.board(self.side));
        let mobility = density.map(|density| piece.expected_mobility(board, self.history, density));
        Ok(Analysis {
            name: name.trim().to_owned(),
            coordinates: self.coordinates,
            crowded: density.zip(mobility.transpose()?),
            figures: piece.analyze_with(board, self.history, on_square)?,
        })
    }
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (figures, mut object) = (&self.figures, serializer.serialize_map(None)?);
        let write = |square| self.coordinates.format(square);
        object.serialize_entry("piece", &self.name)?;
        object.serialize_entry("squares", &figures.squares())?;
        object.serialize_entry("moves", &figures.moves())?;
        object.serialize_entry("least_mobility", &figures.least_mobility())?;
        object.serialize_entry("mean_mobility", &figures.mean_mobility())?;
        object.serialize_entry("greatest_mobility", &figures.greatest_mobility())?;
        object.serialize_entry(
            "dead_squares",
            &figures.dead_squares().iter().map(write).collect_vec(),
        )?;
        object.serialize_entry("components", &figures.component_sizes().len())?;
        object.serialize_entry("component_sizes", &figures.component_sizes())?;
        object.serialize_entry("colourbound", &figures.is_colourbound())?;
        object.serialize_entry("wholly_colourbound", &figures.is_wholly_colourbound())?;
        object.serialize_entry("diameter", &figures.diameter())?;
        object.serialize_entry(
            "diameter_pair",
            &figures.diameter_pair().map(|(from, to)| [from, to].map(write)),
        )?;
        object.serialize_entry("reachable_pairs", &figures.reachable_pairs())?;
        object.serialize_entry("distance_sum", &figures.distance_sum())?;
        object.serialize_entry("mean_distance", &figures.mean_distance())?;
        if let Some((density, mobility)) = self.crowded {
            object.serialize_entry("density", &density.get())?;
            object.serialize_entry("expected_mobility", &mobility.total())?;
            object.serialize_entry("expected_quiet", &mobility.quiet())?;
            object.serialize_entry("expected_captures", &mobility.captures())?;
        }
        object.end()
    }
}

impl Analysis {
    /// The figures.
    #[must_use]
    pub fn figures(&self) -> &geometry::Analysis {
        &self.figures
    }

    /// The mobility in a crowd, if a density was given.
    #[must_use]
    pub fn expected_mobility(&self) -> Option<ExpectedMobility> {
        self.crowded.map(|(_, mobility)| mobility)
    }

    /// Each figure's label, and its value in a few characters.
    #[must_use]
    pub fn cells(&self) -> Vec<(&'static str, String)> {
        let Self { name, coordinates, figures: analysis, crowded } = self;
        let write = |square| coordinates.format(square);
        let decimal = |number: f64| format!("{number:.3}");
        let sizes = analysis.component_sizes().iter().dedup_with_count();
        let sizes = sizes.map(
            |(count, size)| if count > 1 { format!("{count}x{size}") } else { size.to_string() },
        );
        let dead = analysis.dead_squares();
        let [cells, dead_cells] = if coordinates.shape().lattice().is_hexagonal() {
            ["cells", "dead cells"]
        } else {
            ["squares", "dead squares"]
        };
        let mut cells = vec![
            ("piece", name.clone()),
            (cells, analysis.squares().to_string()),
            ("moves", analysis.moves().to_string()),
            ("least mobility", or_dash(analysis.least_mobility())),
            ("mean mobility", or_dash(analysis.mean_mobility().map(decimal))),
            ("greatest mobility", or_dash(analysis.greatest_mobility())),
            (
                dead_cells,
                if dead.is_empty() {
                    "0".to_owned()
                } else {
                    format!("{}: {}", dead.len(), first_few(dead.iter().map(write)))
                },
            ),
            ("components", analysis.component_sizes().len().to_string()),
            ("component sizes", first_few(sizes)),
            ("colourbound", colourbound(analysis).to_owned()),
            ("diameter", or_dash(analysis.diameter())),
            (
                "attained by",
                or_dash(analysis.diameter_pair().map(|(from, to)| [from, to].map(write).join(" "))),
            ),
            ("distance sum", analysis.distance_sum().to_string()),
            ("mean distance", or_dash(analysis.mean_distance().map(decimal))),
        ];
        if let Some((_, mobility)) = crowded {
            cells.push(("expected mobility", decimal(mobility.total())));
            cells.push(("  quiet", decimal(mobility.quiet())));
            cells.push(("  captures", decimal(mobility.captures())));
        }
        cells
    }
}

fn colourbound(analysis: &geometry::Analysis) -> &'static str {
    match (analysis.is_colourbound(), analysis.is_wholly_colourbound()) {
        (_, true) => "yes",
        (true, false) => "only its quiet moves",
        (false, false) => "no",
    }
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}

fn first_few(mut items: impl Iterator<Item: std::fmt::Display>) -> String {
    let first = items.by_ref().take(LISTED).join(" ");
    if items.next().is_some() { format!("{first} ...") } else { first }
}
