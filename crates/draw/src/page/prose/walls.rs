//! The walls that moves place.

use rules::WallingRule;

use super::Prose;

impl Prose<'_> {
    pub(super) fn walls(&self) -> Vec<String> {
        let (walling, captures) = (&self.rules.walling, &self.rules.captures);
        let mut sentences = self.by_side(|view| {
            let Some(within) = view.limit(&walling.regions) else {
                return walling.rule.map(|_| "There is no square for a wall, so no move can be made.".to_owned());
            };
            let wall = match walling.rule? {
                WallingRule::Arrow => format!("put a wall on an empty square{within} that the same piece could move to next"),
                WallingRule::Duck => format!("move the duck to another empty square{within}. The duck is a wall, which the first move brings to the board"),
                WallingRule::Edge => format!("put a wall on an empty square{within} that is at the board's edge, or next to a wall along a file or a rank"),
                WallingRule::Past => format!("put a wall on the square{within} that the piece has left"),
                WallingRule::Static => format!("put a wall on any empty square{within}"),
                other => format!("put a wall{within} by the rule {other:?}"),
            };
            Some(format!("After each move, and in the same turn, its player must {wall}."))
        });
        let blasts_leave_walls = self.rules.blast_on_capture && captures.petrifies_blasted;
        if walling.rule.is_some() || !captures.petrifying.is_empty() || blasts_leave_walls {
            sentences.push(
                "A wall blocks a line as a piece does, but no piece may capture it or land on it."
                    .to_owned(),
            );
        }
        sentences
    }
}
