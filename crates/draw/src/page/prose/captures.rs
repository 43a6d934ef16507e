//! What a capture may not do, and what it leaves behind.

use geometry::Side;
use rules::ArmyPiece;

use super::{Prose, a, any, subject};

impl Prose<'_> {
    pub(super) fn captures(&self) -> Vec<String> {
        let (rules, captures, mut sentences) = (self.rules, &self.rules.captures, Vec::new());
        if self.has_captures_on_the_way() {
            sentences.push(
                "A piece that takes an enemy on its way removes it at once, and goes on. It may cross or end on its own square, \
                 and a move that changes nothing is a pass."
                    .to_owned(),
            );
        }
        sentences.extend(self.lions());
        if rules.blast_on_capture {
            let spared =
                self.name(rules.pawn).map_or(String::new(), |pawn| format!(" but {}", a(&pawn)));
            sentences.push(format!(
                "Every capture is an explosion: it also removes the capturing piece, and every piece{spared} on the eight squares around it."
            ));
            let immune = any(&self.types(&captures.blast_immune));
            sentences.extend(immune.map(|immune| format!("No explosion removes {immune}, even one that it causes, though it can be captured.")));
            if captures.petrifies_blasted {
                sentences.push(
                    "Each piece that is removed from those eight squares leaves a wall.".to_owned(),
                );
            }
        }
        let shy = subject(&self.types(&captures.mutually_immune));
        sentences.extend(shy.map(|shy| format!("{shy} may not capture a piece of its own kind.")));
        let petrifying = subject(&self.types(&captures.petrifying));
        sentences.extend(
            petrifying
                .map(|pieces| format!("{pieces} that captures turns into a wall on that square.")),
        );
        sentences
    }

    fn has_captures_on_the_way(&self) -> bool {
        self.variant.pieces().iter().any(ArmyPiece::has_captures_on_the_way)
    }

    /// Whether a piece of a side can pass by a move of its own, somewhere on the empty board.
    pub(super) fn has_passing_piece(&self, side: Side) -> bool {
        let board = self.variant.empty_board();
        let mut pieces = self
            .variant
            .pieces()
            .iter()
            .filter(|piece| piece.side() == side && piece.has_captures_on_the_way());
        pieces.any(|piece| {
            board
                .empty_squares()
                .iter()
                .any(|from| piece.prepared().can_pass(board, from) == Ok(true))
        })
    }

    fn lions(&self) -> Vec<String> {
        let (rules, mut sentences) = (&self.rules.lions, Vec::new());
        let lions = self.types(&rules.types);
        let (Some(lion), Some(subject)) = (any(&lions), subject(&lions)) else { return sentences };
        if rules.spares_protected {
            let small = any(&self.types(&rules.pawn_types))
                .map_or(String::new(), |small| format!(" that is not {small}"));
            sentences.push(format!(
                "{subject} may not capture {lion} that is protected and does not stand next to it, unless that move also captures \
                 another piece{small}. It counts as protected if it would be with the capturing piece and its other victims off the board."
            ));
        }
        if rules.forbids_counter_strike {
            sentences.push(format!(
                "When any other piece has just captured {lion}, the reply may capture {lion} only on that same square, or with {lion}."
            ));
        }
        sentences
    }
}
