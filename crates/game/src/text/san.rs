//! Standard algebraic notation, written and recognised.

use geometry::{Side, Square, Symbol};
use itertools::Itertools;

use crate::node::Node;
use crate::{Move, MoveKind};

/// Past so many files, one is named `x` and some have two letters. The usual SAN of two moves may then
/// be alike: `Raa2` goes to aa2, or from file a to a2.
const PLAIN_FILES: u32 = 23;

fn letter(symbol: Symbol) -> String {
    symbol.for_side(Side::White).to_string()
}

fn rank_name(square: Square) -> String {
    (square.rank() + 1).to_string()
}

impl Node<'_> {
    /// A move among the `legal` ones, with `+` for a check and `#` for a mate.
    pub(crate) fn san(&mut self, one: Move, legal: &[Move]) -> String {
        let mark = self.after(one.packed, |node| match node.check_on(node.state.mover) {
            Some(_) if node.outcome_before_moving().is_some() || !node.has_move() => "#",
            Some(_) => "+",
            None => "",
        });
        let usual = self.bare_san(one, legal);
        if self.rules.shape.width() <= PLAIN_FILES || self.meant_by(&usual, legal) == [one] {
            return usual + mark;
        }
        let long = self.with_origin(one, &one.from().iter().join(""));
        if self.meant_by(&long, legal) == [one] { long + mark } else { one.uci() }
    }

    /// A move with no mark at its end, and with as much of its start as tells it from its rivals.
    pub(crate) fn bare_san(&self, one: Move, legal: &[Move]) -> String {
        let Some(from) = one.from() else { return one.uci() };
        let is_rival = |other: &&Move| {
            (other.piece(), other.to()) == (one.piece(), one.to())
                && !other.is_castling()
                && other.from() != one.from()
        };
        let rivals: Vec<Square> =
            legal.iter().filter(is_rival).filter_map(|other| other.from()).collect();
        let is_pawn = self.is_written_as_pawn(one);
        let origin = match [Square::file, Square::rank]
            .map(|line| rivals.iter().any(|&rival| line(rival) == line(from)))
        {
            _ if rivals.is_empty() && !(is_pawn && one.is_capture()) => String::new(),
            [false, _] => from.file_name(),
            [true, false] if !is_pawn => rank_name(from),
            [true, _] => from.to_string(),
        };
        self.with_origin(one, &origin)
    }

    fn with_origin(&self, one: Move, origin: &str) -> String {
        let body = match one.kind() {
            MoveKind::Pass => "--".to_owned(),
            MoveKind::Castling(_) => castling(one).to_owned(),
            MoveKind::Drop => one.uci(),
            MoveKind::Plain | MoveKind::Promotion(_) | MoveKind::EnPassant => {
                let piece =
                    if self.is_written_as_pawn(one) { String::new() } else { letter(one.piece()) };
                let sign = if one.is_capture() { "x" } else { "" };
                let promotion =
                    self.promoted_to(one).map_or(String::new(), |kind| format!("={kind}"));
                format!("{piece}{origin}{sign}{}{promotion}", one.to())
            }
        };
        match one.gated() {
            Some((piece, gate)) if one.is_castling() => format!("{body}/{}{gate}", letter(piece)),
            Some((piece, _)) => format!("{body}/{}", letter(piece)),
            None => body,
        }
    }

    /// Whether SAN with no marks at its end could mean a move. Needless parts are allowed, and
    /// `x` and `=` may be left out.
    pub(crate) fn fits_san(&self, one: Move, text: &str) -> bool {
        let (text, gating) =
            text.split_once('/').map_or((text, None), |(text, gating)| (text, Some(gating)));
        let fits_gating = match one.gated() {
            Some((piece, gate)) => gating
                .and_then(|text| text.strip_prefix(&letter(piece)))
                .is_some_and(|rest| rest.is_empty() || rest == gate.to_string()),
            None => gating.is_none(),
        };
        fits_gating
            && match (one.kind(), one.from()) {
                (MoveKind::Pass, _) => ["--", "0000", "pass"].contains(&text),
                (MoveKind::Castling(_), _) => text.replace(['0', 'o'], "O") == castling(one),
                (_, None) => text == one.uci(),
                (_, Some(from)) => self.fits_plain_san(one, from, text).is_some(),
            }
    }

    fn fits_plain_san(&self, one: Move, from: Square, mut text: &str) -> Option<()> {
        if let Some(kind) = self.promoted_to(one) {
            let rest =
                text.strip_suffix(&kind).or_else(|| text.strip_suffix(&kind.to_lowercase()))?;
            text = rest.strip_suffix('=').unwrap_or(rest);
        }
        let text = text.strip_suffix(&one.to().to_string())?;
        let (origin, has_letter) = match text.strip_prefix(&letter(one.piece())) {
            Some(origin) => (origin, true),
            None => (Some(text).filter(|_| self.is_written_as_pawn(one))?, false),
        };
        let signs: &[char] = if one.is_capture() { &['x', ':', '-'] } else { &['-'] };
        // A bare square is a pawn's step, and never its capture.
        let may_omit = has_letter || !one.is_capture();
        let names = [from.file_name(), rank_name(from), from.to_string()];
        let fits =
            |origin: &str| origin.is_empty() && may_omit || names.iter().any(|name| name == origin);
        (fits(origin) || origin.strip_suffix(signs).is_some_and(fits)).then_some(())
    }

    /// The pawn has no letter, nor has a piece that stands in for it as `P`.
    fn is_written_as_pawn(&self, one: Move) -> bool {
        let piece = self.rules.piece(self.mover_of(one.packed));
        piece.symbol.for_side(Side::Black) == piece.kind
            && (piece.is_pawn
                || piece.promotes_as_pawn && piece.kind == 'p' && self.rules.game.pawn.is_none())
    }

    /// The letter of the type that a move promotes to.
    fn promoted_to(&self, one: Move) -> Option<String> {
        Some(letter(self.rules.variant.piece(one.promotion()?)?.kind()))
    }
}

fn castling(one: Move) -> &'static str {
    if one.packed.to > one.packed.from { "O-O" } else { "O-O-O" }
}
