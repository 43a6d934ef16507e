//! What a capture may not do, and what it leaves behind.

use super::{Prose, a, any, subject};

impl Prose<'_> {
    pub(super) fn captures(&self) -> Vec<String> {
        let (rules, captures, mut sentences) = (self.rules, &self.rules.captures, Vec::new());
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
}
