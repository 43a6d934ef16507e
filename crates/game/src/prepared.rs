//! A variant's rules, ready for play.

use std::fmt;
use std::sync::Arc;

use rules::Variant;

use crate::SetupError;
use crate::claim::Material;
use crate::compiled::Compiled;
use crate::plain::{PlainMoves, Source};

/// A variant's rules, ready for play. They take some milliseconds to make, and are cheap to clone,
/// so make them once for many positions.
///
/// ```
/// let shogi = game::Rules::new(&rules::variant("shogi")?)?;
/// assert_eq!(shogi.start()?.legal_moves().len(), 30);
/// assert_eq!(shogi.game("sfen 4k4/9/9/9/9/9/9/9/4K4 b G 1")?.legal_moves().len(), 84);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Rules(pub(crate) Arc<Prepared>);

pub(crate) struct Prepared {
    pub(crate) compiled: Compiled,
    pub(crate) material: Material,
}

impl Rules {
    /// The rules of a variant. On up to 256 squares its moves come from tables, unless a piece has thousands of paths.
    ///
    /// # Errors
    ///
    /// If it has a rule that is unsupported or faulty.
    pub fn new(variant: &Variant) -> Result<Self, SetupError> {
        Compiled::new(variant, || Source::quickest(variant)).map(Self::of)
    }

    /// The same rules on another source of plain moves. They then take no short cut: each move is
    /// made, and the position after it is looked at.
    ///
    /// # Errors
    ///
    /// As [`Rules::new`].
    pub fn with_plain_moves(
        variant: &Variant,
        moves: impl PlainMoves + 'static,
    ) -> Result<Self, SetupError> {
        Compiled::new(variant, || Source::Other(Box::new(moves))).map(Self::of)
    }

    fn of(compiled: Compiled) -> Self {
        let material = Material::new(&compiled);
        Self(Arc::new(Prepared { compiled, material }))
    }

    /// Their variant.
    #[must_use]
    pub fn variant(&self) -> &Variant {
        &self.0.compiled.variant
    }

    /// Whether their moves come from tables. Without those a game is hundreds of times slower.
    #[must_use]
    pub fn has_tables(&self) -> bool {
        self.0.compiled.source.has_tables()
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.variant().name()).finish()
    }
}
