//! A piece's captures on the way and its passes, by their start.

use std::ops::ControlFlow;

use geometry::{ConditionalCapture, History, PreparedPiece, Shape, Square};

use super::MOST_STEPS;
use super::paths::{Path, Paths};
use crate::plain::{Taking, Victims};
use crate::position::{Index, index_of};
use crate::set::Set;

/// One path. With no victims it is a pass.
pub(super) struct Way<const W: usize> {
    to: Index,
    victims: Victims,
    enemies: Set<W>,
    path: Path<W>,
}

/// The paths from one square.
pub(super) struct Ways<const W: usize> {
    captures: Vec<Way<W>>,
    passes: Vec<Path<W>>,
    /// A capture needs an enemy on one of these squares.
    first_victims: Set<W>,
}

impl<const W: usize> Ways<W> {
    /// `None` if there are too many.
    pub(super) fn new(
        piece: &PreparedPiece,
        from: Square,
        is_possible: impl Fn(&ConditionalCapture<'_>) -> bool,
    ) -> Option<Self> {
        let shape: Shape = piece.shape();
        let set =
            |squares: &[Square]| squares.iter().map(|&square| index_of(shape, square)).collect();
        let mut ways = Self { captures: Vec::new(), passes: Vec::new(), first_victims: Set::EMPTY };
        let visit = |one: ConditionalCapture<'_>| {
            let path = Path { empty: set(one.empty), screens: set(one.occupied) };
            match one.victims {
                _ if !is_possible(&one) => {}
                [] => ways.passes.push(path),
                victims => {
                    ways.first_victims |= set(&victims[..1]);
                    ways.captures.push(Way {
                        to: index_of(shape, one.to),
                        victims: victims.iter().map(|&victim| index_of(shape, victim)).collect(),
                        enemies: set(victims),
                        path,
                    });
                }
            }
            ControlFlow::Continue(())
        };
        piece.visit_conditional_captures(from, History::Moved, MOST_STEPS, visit).ok()?;
        Some(ways)
    }

    pub(super) fn bytes(&self) -> usize {
        self.captures.capacity() * size_of::<Way<W>>()
            + self.passes.capacity() * size_of::<Path<W>>()
    }

    /// A capture of one victim is a path to that square like any other. Its landing square must be empty too.
    pub(super) fn add_attacks_to(&self, paths: &mut Paths<W>) {
        for way in &self.captures {
            if let [victim] = way.victims[..] {
                paths
                    .add_path(victim, Path { screens: way.path.screens - way.enemies, ..way.path });
            }
        }
    }

    /// Whether a capture of several victims may attack one of them when no path of its start does.
    pub(super) fn has_other_attacks(&self, from: Index, paths: &Paths<W>) -> bool {
        let covers = |way: &Way<W>, path: &Path<W>| {
            (path.empty - way.path.empty).is_empty()
                && (path.screens - way.path.screens - way.enemies).is_empty()
        };
        self.captures.iter().any(|way| {
            way.victims
                .iter()
                .any(|&victim| !paths.between(from, victim).iter().any(|path| covers(way, path)))
        })
    }

    /// The captures that can be made, each once for each of its paths.
    #[inline]
    pub(super) fn takings(
        &self,
        occupied: Set<W>,
        enemies: Set<W>,
    ) -> impl Iterator<Item = Taking> {
        let ways = if self.first_victims.intersects(enemies) { &self.captures[..] } else { &[] };
        let open = ways
            .iter()
            .filter(move |way| (way.enemies - enemies).is_empty() && way.path.is_open(occupied));
        open.map(|way| Taking { to: way.to, victims: way.victims.clone() })
    }

    pub(super) fn attacks(&self, target: Index, occupied: Set<W>, enemies: Set<W>) -> bool {
        let supposed = Set::single(target);
        self.takings(occupied | supposed, enemies | supposed)
            .any(|taking| taking.victims.contains(&target))
    }

    #[inline]
    pub(super) fn can_pass(&self, occupied: Set<W>) -> bool {
        self.passes.iter().any(|path| path.is_open(occupied))
    }
}
