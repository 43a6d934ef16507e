//! Castling, and what it leads to.

use geometry::Side;

use super::Letters;

/// Castling. Files and ranks count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule of its own")]
pub struct Castling {
    /// Whether there is any: `castling`.
    pub is_allowed: bool,
    /// The type that castles: `castlingKingPiece`.
    pub kings: [Option<char>; 2],
    /// Its partners: `castlingRookPieces`.
    pub rooks: [Letters; 2],
    /// Its rank, from each side's own edge: `castlingRank`.
    pub rank: u32,
    /// The file of the king that castles, if the rank has several: `castlingKingFile`.
    pub king_file: u32,
    /// Where the king goes with a rook on a later file: `castlingKingsideFile`.
    pub kingside_file: u32,
    /// Where it goes with one on an earlier file: `castlingQueensideFile`.
    pub queenside_file: u32,
    /// A side's files in place of [`kingside_file`](Self::kingside_file), if it has any. Each is a castling of its own.
    pub kingside_files: [Vec<u32>; 2],
    /// The same for [`queenside_file`](Self::queenside_file).
    pub queenside_files: [Vec<u32>; 2],
    /// The last file where a FEN's `K` looks for its rook: `castlingRookKingsideFile`.
    pub kingside_rook_file: u32,
    /// The first where `Q` does: `castlingRookQueensideFile`.
    pub queenside_rook_file: u32,
    /// Whether rights and moves are written by the rook's square: `chess960`.
    pub is_chess960: bool,
    /// Whether a drop gives the right, with the king on its file and a rook in a corner: `castlingDroppedPiece`.
    pub by_dropped_pieces: bool,
    /// Whether castling ends the enemy's right on the same wing: `oppositeCastling`.
    pub is_opposite: bool,
    /// The castlings that win. A side that has some loses with its last right to one: `castlingWins`.
    pub winning: Vec<(Side, Wing)>,
}

impl Default for Castling {
    fn default() -> Self {
        Self {
            is_allowed: true,
            kings: [None; 2],
            rooks: [Letters::default(), Letters::default()],
            rank: 0,
            king_file: 4,
            kingside_file: 6,
            queenside_file: 2,
            kingside_rook_file: u32::MAX,
            queenside_rook_file: 0,
            is_chess960: false,
            kingside_files: Default::default(),
            queenside_files: Default::default(),
            by_dropped_pieces: false,
            is_opposite: false,
            winning: Vec::new(),
        }
    }
}

impl Castling {
    /// The files that a side's king may go to on a wing.
    #[must_use]
    pub fn files(&self, side: Side, wing: Wing) -> &[u32] {
        let (own, usual) = match wing {
            Wing::Kingside => (&self.kingside_files[side as usize], &self.kingside_file),
            Wing::Queenside => (&self.queenside_files[side as usize], &self.queenside_file),
        };
        if own.is_empty() { std::slice::from_ref(usual) } else { own }
    }
}

/// Where a king's partner in castling stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// On a later file than the king.
    Kingside,
    /// On an earlier file.
    Queenside,
}

impl Wing {
    /// The kingside, and then the queenside.
    pub const BOTH: [Self; 2] = [Self::Kingside, Self::Queenside];
}
