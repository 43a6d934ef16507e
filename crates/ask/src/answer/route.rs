//! Distances and routes.

use draw::text::moves_phrase;
use draw::{Medium, Picture};
use geometry::{BigUint, Bitboard, ShortestRoutes, Way};
use itertools::Itertools;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::Streamed;
use crate::{Error, Query, Target};

/// The fewest moves to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Distance {
    /// `None` if there is no route.
    pub distance: Option<u32>,
}

impl From<Option<u32>> for Distance {
    fn from(distance: Option<u32>) -> Self {
        Self { distance }
    }
}

/// One shortest route, if there is one, and maybe the number of them.
#[derive(Clone, Debug)]
pub struct Route {
    query: Query,
    /// The target as a title names it.
    target: String,
    outcome: Outcome,
    count: Option<BigUint>,
}

#[derive(Clone, Debug)]
enum Outcome {
    /// With its ways, if the board is small enough to draw.
    Found(geometry::Route, Vec<Way>),
    Unreached(Bitboard),
}

/// All the shortest routes. They may be too many to hold, so they are found as they are read.
#[derive(Clone, Debug)]
pub struct AllRoutes<'a> {
    first: Route,
    all: ShortestRoutes<'a>,
}

impl Query {
    /// The fewest moves to a square, or to the nearest of a list.
    ///
    /// # Errors
    ///
    /// If the text is neither.
    pub fn distance(&self, to: &str) -> Result<Distance, Error> {
        self.distance_to(&self.setup().target(to)?)
    }

    /// The same for a target that needs no reading.
    ///
    /// # Errors
    ///
    /// If it is off the board.
    pub fn distance_to(&self, target: &Target) -> Result<Distance, Error> {
        Ok(target.distance(self.piece(), self.board(), self.start())?.into())
    }

    /// One shortest route to a square, or to the nearest of a list.
    ///
    /// # Errors
    ///
    /// If the text is neither, or there is not enough memory for the route.
    pub fn route(&self, to: &str) -> Result<Route, Error> {
        self.routes(to).map(AllRoutes::into_first)
    }

    /// All the shortest routes, to count or to list.
    ///
    /// # Errors
    ///
    /// As [`Query::route`].
    pub fn routes(&self, to: &str) -> Result<AllRoutes<'_>, Error> {
        let target = self.setup().target(to)?;
        let is_list = matches!(target, Target::Nearest(_));
        let mut routes = self.routes_to(target)?;
        if is_list {
            to.trim().clone_into(&mut routes.first.target);
        }
        Ok(routes)
    }

    /// The same for a target that needs no reading.
    ///
    /// # Errors
    ///
    /// If it is off the board, or there is not enough memory for the routes.
    pub fn routes_to(&self, target: Target) -> Result<AllRoutes<'_>, Error> {
        let (all, shape) =
            (target.routes(self.piece(), self.board(), self.start())?, self.board().shape());
        let name = match &target {
            Target::One(square) => self.write(*square),
            Target::Nearest(squares) => {
                format!("the nearest of {} {}s", squares.len(), rules::cell_word(shape.lattice()))
            }
        };
        let outcome = match (all.iter().next(), target) {
            (Some(route), _) if Medium::Shapes.check(shape).is_ok() => {
                let ways = route.ways(self.piece(), self.board(), self.start());
                Outcome::Found(route, ways.unwrap_or_default())
            }
            (Some(route), _) => Outcome::Found(route, Vec::new()),
            (None, Target::One(square)) => {
                Outcome::Unreached(Bitboard::from_squares(shape, [square])?)
            }
            (None, Target::Nearest(squares)) => Outcome::Unreached(squares),
        };
        Ok(AllRoutes {
            first: Route { query: self.clone(), target: name, outcome, count: None },
            all,
        })
    }
}

impl Route {
    /// The route; `None` if there is none.
    #[must_use]
    pub fn route(&self) -> Option<&geometry::Route> {
        if let Outcome::Found(route, _) = &self.outcome { Some(route) } else { None }
    }

    /// The number of shortest routes, if they were [counted](AllRoutes::counted).
    #[must_use]
    pub fn count(&self) -> Option<&BigUint> {
        self.count.as_ref()
    }

    /// The board with the route, or with the target that none leads to.
    pub fn picture(&self) -> Picture<'_> {
        let length =
            self.route().map_or("unreachable".to_owned(), |route| moves_phrase(route.distance()));
        let title =
            format!(", {} to {}: {length}", self.query.write(self.query.from()), self.target);
        match &self.outcome {
            Outcome::Found(route, ways) => self.query.picture(&title).with_route(route, ways),
            Outcome::Unreached(targets) => self.query.picture(&title).with_unreached(targets),
        }
    }

    fn serialize_into<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        let names = self
            .route()
            .map(|route| Streamed(move || route.iter().map(|square| self.query.write(square))));
        object.serialize_entry("distance", &self.route().map(geometry::Route::distance))?;
        object.serialize_entry("route", &names)?;
        self.count.iter().try_for_each(|count| object.serialize_entry("count", &count.to_string()))
    }
}

impl AllRoutes<'_> {
    /// The routes with their exact number, which is found without listing them.
    #[must_use]
    pub fn counted(mut self) -> Self {
        self.first.count = Some(self.all.count());
        self
    }

    /// The first route, with any count.
    #[must_use]
    pub fn first(&self) -> &Route {
        &self.first
    }

    /// The same, as an answer that borrows nothing.
    #[must_use]
    pub fn into_first(self) -> Route {
        self.first
    }

    /// Each route's squares, in the notation of the question.
    pub fn names(&self) -> impl Iterator<Item = Vec<String>> {
        self.all
            .iter()
            .map(|route| route.iter().map(|square| self.first.query.write(square)).collect_vec())
    }
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.serialize_into(&mut object)?;
        object.end()
    }
}

impl Serialize for AllRoutes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.first.serialize_into(&mut object)?;
        object.serialize_entry("routes", &Streamed(|| self.names()))?;
        object.end()
    }
}
