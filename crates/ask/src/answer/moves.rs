//! Where a piece can go in one move.

use std::sync::OnceLock;

use draw::{Diagram, Medium, Picture};
use geometry::{Bitboard, CaptureOnTheWay, History, Start};
use itertools::Itertools;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::Streamed;
use crate::Query;

const CHECKED: &str = "a query's start is on its piece's board";

/// Where a piece can go in one move. Its attacks and its diagram are found when they are first wanted.
#[derive(Clone, Debug)]
pub struct Moves {
    query: Query,
    targets: geometry::Moves,
    attacks: OnceLock<Bitboard>,
    diagram: OnceLock<Diagram>,
}

#[expect(clippy::missing_panics_doc, reason = "the query was checked")]
impl Query {
    /// Where the piece can go in one move.
    #[must_use]
    pub fn moves(&self) -> Moves {
        let targets = self.piece().moves(self.board(), self.start()).expect(CHECKED);
        Moves { query: self.clone(), targets, attacks: OnceLock::new(), diagram: OnceLock::new() }
    }
}

impl Moves {
    /// The quiet moves and the captures.
    #[must_use]
    pub fn targets(&self) -> &geometry::Moves {
        &self.targets
    }

    /// The moves that capture on the way, which are not among those.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "the query was checked")]
    pub fn captures_on_the_way(&self) -> Vec<CaptureOnTheWay> {
        let query = &self.query;
        query.piece().captures_on_the_way(query.board(), query.start()).expect(CHECKED)
    }

    /// The squares where the piece could capture.
    #[expect(clippy::missing_panics_doc, reason = "the query was checked")]
    pub fn attacks(&self) -> &Bitboard {
        let query = &self.query;
        self.attacks
            .get_or_init(|| query.piece().attacks(query.board(), query.start()).expect(CHECKED))
    }

    /// The board with a move diagram. On a board that is too large to draw, none is worked out.
    pub fn picture(&self) -> Picture<'_> {
        match Medium::Shapes.check(self.query.board().shape()) {
            Ok(()) => {
                self.plain_picture().with_diagram(self.diagram.get_or_init(|| self.diagram()))
            }
            Err(_) => self.plain_picture(),
        }
    }

    /// The board with just a mark wherever the piece can go, which suits a maze.
    pub fn plain_picture(&self) -> Picture<'_> {
        let query = &self.query;
        let place = if query.hurdles().is_some() {
            String::new()
        } else {
            format!(" on {}", query.write(query.from()))
        };
        query.picture(&place).with_moves(&self.targets)
    }

    /// An example shows the first moves too.
    fn diagram(&self) -> Diagram {
        let query = &self.query;
        let from =
            |start: Start<'_>| Diagram::new(query.piece(), query.board(), start).expect(CHECKED);
        if query.hurdles().is_none() || query.start().history() == History::Unmoved {
            return from(query.start());
        }
        from(query.start()).with_conditional(&from(Start::unmoved(query.from())))
    }
}

#[derive(Serialize)]
struct OnTheWay {
    to: String,
    victims: Vec<String>,
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (query, mut object) = (&self.query, serializer.serialize_map(None)?);
        let sets = [
            ("quiet", self.targets.quiet()),
            ("captures", self.targets.captures()),
            ("attacks", self.attacks()),
        ];
        for (key, set) in sets {
            object
                .serialize_entry(key, &Streamed(|| set.iter().map(|square| query.write(square))))?;
        }
        if query.piece().has_captures_on_the_way() {
            let written = |one: CaptureOnTheWay| OnTheWay {
                to: query.write(one.to),
                victims: one.victims.into_iter().map(|victim| query.write(victim)).collect(),
            };
            object.serialize_entry(
                "captures_on_the_way",
                &self.captures_on_the_way().into_iter().map(written).collect_vec(),
            )?;
        }
        if let Some(hurdles) = query.hurdles() {
            object.serialize_entry("width", &query.board().shape().width())?;
            object.serialize_entry("height", &query.board().shape().height())?;
            object.serialize_entry("from", &query.write(query.from()))?;
            object.serialize_entry(
                "hurdles",
                &hurdles.iter().map(|&square| query.write(square)).collect_vec(),
            )?;
        }
        object.end()
    }
}
