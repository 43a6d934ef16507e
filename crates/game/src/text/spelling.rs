//! Finds the move that some text means, in any notation.

use geometry::{Side, Symbol};
use itertools::Itertools;

use super::loose::{Annotated, as_uci, in_ascii, squares_of};
use super::{paths, reasons, san, shogi, walls, wxf};
use crate::compiled::{Compiled, Rule};
use crate::position::{Action, PackedMove, Position};
use crate::{Move, MoveError, MoveFault, MoveKind};

/// In bytes. Reading a move's text takes time that grows faster than its length.
const LONGEST_MOVE: usize = 64;

/// Past so many files, one is named `x` and some have two letters. The usual SAN of two moves may then
/// be alike: `Raa2` goes to aa2, or from file a to a2.
const PLAIN_FILES: u32 = 23;

/// Reads and writes the moves of a position.
#[derive(Clone, Copy)]
pub(crate) struct Speller<'a> {
    pub(crate) rules: &'a Compiled,
    pub(crate) position: &'a Position,
    pub(crate) legal: &'a [PackedMove],
}

impl Speller<'_> {
    pub(super) fn unpacked(self, one: PackedMove) -> Move {
        Move::unpacked(self.rules, self.position, one)
    }

    pub(crate) fn sorted(self, mut moves: Vec<PackedMove>) -> Vec<Move> {
        moves.sort_unstable();
        moves.into_iter().map(|one| self.unpacked(one)).collect()
    }

    /// A legal move in SAN, with `+` for a check and `#` for a mate.
    pub(crate) fn san(self, one: Move) -> String {
        let Self { rules, position, legal } = self;
        let (usual, mark) =
            (san::bare(rules, position, one, legal), san::mark(rules, position, one));
        if rules.shape.width() <= PLAIN_FILES
            || one.kind() == MoveKind::Null
            || self.parse(&usual) == Ok(one)
        {
            return usual + mark;
        }
        let long = san::with_origin(
            rules,
            position,
            one,
            &one.from().map(|from| one.name(from)).unwrap_or_default(),
        );
        if self.parse(&long) == Ok(one) { long + mark } else { one.uci() }
    }

    /// The one legal move that some text means.
    pub(crate) fn parse(self, text: &str) -> Result<Move, MoveError> {
        let text = text.trim();
        let found = if let Some(reason) = reasons::against_punctuation(text) {
            Err((MoveFault::Unreadable, reason.to_owned()))
        } else if text.len() > LONGEST_MOVE {
            Err((MoveFault::Unreadable, "it is too long".to_owned()))
        } else if self.rules.game.walling.rule.is_some() {
            walls::find(self, text)
        } else {
            self.find(text)
        };
        found.map_err(|(fault, reason)| MoveError {
            text: text.chars().take(LONGEST_MOVE).collect(),
            fault,
            reason,
            place: None,
        })
    }

    /// For text that names no wall.
    pub(super) fn find(self, text: &str) -> Result<Move, (MoveFault, String)> {
        match self.meant_by(text, self.legal)[..] {
            [one] => Ok(one),
            [] => Err(self.reason_against(text)),
            ref several => {
                Err((MoveFault::Ambiguous, format!("it could be {}", several.iter().join(" or "))))
            }
        }
    }

    fn reason_against(self, text: &str) -> (MoveFault, String) {
        let (Self { rules, position, legal }, uci) =
            (self, as_uci(&in_ascii(text), self.rules.shape));
        if legal.is_empty() {
            return (MoveFault::Illegal, reasons::game_over(rules, position));
        }
        let (named, _) = paths::squares_in(rules, text);
        let has_ends =
            |one: &&PackedMove| named == [one.from, one.to].map(|index| rules.square(index));
        if let Some(&one) = legal.iter().filter(has_ends).find(|one| one.captures_on_the_way()) {
            return (
                MoveFault::Illegal,
                format!("it must name its victim, as in {}", self.unpacked(one)),
            );
        }
        match self.meant_by(text, &reasons::attempts(rules, position, &uci)).first() {
            Some(attempt) => {
                (MoveFault::Illegal, reasons::against_attempt(rules, position, attempt.packed))
            }
            None => reasons::against_text(rules, position, &uci, squares_of(&uci, rules.shape)),
        }
    }

    /// The moves that some text could mean, by the first notation in which it means any. UCI comes first, so
    /// its `+` is always a promotion.
    fn meant_by(self, text: &str, moves: &[PackedMove]) -> Vec<Move> {
        if let Some(one) = self.by_strict_uci(text, moves) {
            return vec![one];
        }
        if self.rules.in_force.contains(&Rule::CapturesOnTheWay) {
            let (named, board) = (
                paths::squares_in(self.rules, text.trim_end_matches(['!', '?', '#'])),
                &self.position.board,
            );
            let starts = |one: &&PackedMove| {
                one.action == Action::Pass || Some(&self.rules.square(one.from)) == named.0.first()
            };
            let near = moves.iter().filter(starts).map(|&one| self.unpacked(one));
            let found =
                near.filter(|&one| paths::fits(self.rules, board, one, &named)).collect_vec();
            if !found.is_empty() {
                return found;
            }
        }
        // USI with a gate may end in `ch`, which would be taken for a check.
        if text.starts_with(|c: char| c.is_ascii_digit())
            && let Some(one) = self.by_strict_uci(&as_uci(text, self.rules.shape), moves)
        {
            return vec![one];
        }
        if let Some(uci) = self.as_promotion_in_uci(text) {
            return self.by_strict_uci(&uci, moves).into_iter().collect();
        }
        let Annotated { body, sign } = Annotated::new(text);
        let found = self.by_san(body, sign, moves);
        if !found.is_empty() {
            return found;
        }
        let (Self { rules, position, .. }, all) = (self, self.sorted(moves.to_vec()));
        let such_that = |fits: &dyn Fn(Move) -> bool| {
            all.iter().copied().filter(|&one| fits(one)).collect_vec()
        };
        let plain = in_ascii(body);
        let (whole, uci) =
            (as_uci(text.trim_end_matches(['!', '?']), rules.shape), as_uci(&plain, rules.shape));
        let readings: [&dyn Fn() -> Vec<Move>; 7] = [
            &|| such_that(&|one| one.uci() == whole),
            &|| such_that(&|one| one.uci() == uci || one.is_castling() && one.usi() == plain),
            &|| self.by_san(&plain, sign, moves),
            &|| such_that(&|one| is_kings_move_for(one, &uci)),
            &|| {
                self.other_sans(&plain)
                    .iter()
                    .map(|other| self.by_san(other, sign, moves))
                    .find(|found| !found.is_empty())
                    .unwrap_or_default()
            },
            &|| {
                such_that(&|one| wxf::fits(rules, position, one, text.trim_end_matches(['!', '?'])))
            },
            &|| such_that(&|one| shogi::fits(one, text, rules.shape)),
        ];
        readings.iter().map(|read| read()).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// The UCI for text in UCI or USI that ends in `+`, if its piece has a form to promote to.
    fn as_promotion_in_uci(self, text: &str) -> Option<String> {
        let uci = text.ends_with('+').then(|| as_uci(text, self.rules.shape))?;
        let (from, _) = squares_of(&uci, self.rules.shape)
            .filter(|&(from, _)| self.rules.shape.contains(from))?;
        self.rules.piece_at(&self.position.board, self.rules.index(from))?.promoted.map(|_| uci)
    }

    /// A program's moves are so, and only one move need be written out.
    fn by_strict_uci(self, text: &str, moves: &[PackedMove]) -> Option<Move> {
        if !text.starts_with(|c: char| c.is_ascii_lowercase()) {
            return None;
        }
        let (from, to) = squares_of(text, self.rules.shape)
            .filter(|&(from, _)| self.rules.shape.contains(from))?;
        let from = self.rules.index(from);
        let has_ends = |one: &&PackedMove| {
            one.from == from && (self.rules.square(one.to) == to || one.captures_on_the_way())
                || one.is_castling()
        };
        moves.iter().filter(has_ends).map(|&one| self.unpacked(one)).find(|one| one.uci() == text)
    }

    fn by_san(self, body: &str, sign: Option<char>, moves: &[PackedMove]) -> Vec<Move> {
        let Self { rules, position, .. } = self;
        let ends_right = san::end_test(rules, body);
        let near =
            || moves.iter().copied().filter(|&one| ends_right(one)).map(|one| self.unpacked(one));
        let mut fitting = near().filter(|&one| san::fits(rules, position, one, body)).collect_vec();
        // In shogi a `+` is a promotion, unless it is true of the move as a check.
        if sign == Some('+')
            && !fitting.iter().any(|&one| {
                self.could_not_promote(one) || !san::mark(rules, position, one).is_empty()
            })
        {
            let promotes = |one: &Move| {
                matches!(one.packed.action, Action::PiecePromotion(_))
                    && san::fits(
                        rules,
                        position,
                        self.unpacked(one.packed.with_action(Action::Plain)),
                        body,
                    )
            };
            let promoting = near().filter(promotes).collect_vec();
            if !promoting.is_empty() {
                fitting = promoting;
            }
        }
        if fitting.len() > 1 {
            fitting.sort_unstable_by_key(|one| one.packed);
            // Text may have needless parts, but a move that is written just so comes first. So does
            // the king's gate, where castling names none.
            let is_exact = |&one: &Move| {
                san::bare(rules, position, one, moves) == body
                    || one.is_castling() && one.gated().map(|(_, gate)| gate) == one.from()
            };
            if let Ok(one) = fitting.iter().copied().filter(is_exact).exactly_one() {
                return vec![one];
            }
        }
        fitting
    }

    fn could_not_promote(self, one: Move) -> bool {
        self.rules.piece(self.position.mover_of(one.packed)).promoted.is_none()
    }

    /// The text with the letters that other programs give its piece: an alias, none for a soldier, or the new
    /// type's for a promoted piece. A promotion may also follow a slash.
    fn other_sans(self, text: &str) -> Vec<String> {
        let mut others = vec![text.replace('/', "=")];
        let Some(first) = text.chars().next().filter(|first| first.is_uppercase()) else {
            others.extend(self.rules.game.pawn.is_none().then(|| format!("P{text}")));
            return others;
        };
        let variant = &self.rules.variant;
        let Some(meant) = variant.piece(Symbol::from(first)) else { return others };
        let alike = variant
            .pieces()
            .iter()
            .filter(|piece| piece.side() == Side::White && piece.kind() == meant.kind());
        others
            .extend(alike.map(|piece| format!("{}{}", piece.symbol(), &text[first.len_utf8()..])));
        others
    }
}

/// Programs write castling as the king's move or as the king taking its rook, and a pass as the king's move
/// to its own square.
fn is_kings_move_for(one: Move, text: &str) -> bool {
    let (ends, Some(king)) = (
        match one.kind() {
            MoveKind::Castling(rook) => [one.to(), rook],
            MoveKind::Pass => [one.to(); 2],
            _ => return false,
        },
        one.from(),
    ) else {
        return false;
    };
    let suffix = match one.gated() {
        Some((_, gate)) if gate != king => return false,
        gated => {
            gated.map_or(String::new(), |(piece, _)| piece.letter().to_lowercase().to_string())
        }
    };
    let (text, letter) = (text.replace('-', ""), one.piece().for_side(Side::White));
    let starts = [one.name(king), letter.to_string(), format!("{letter}{}", one.name(king))];
    itertools::iproduct!(starts, ends.map(|end| one.name(end)))
        .any(|(start, end)| format!("{start}{end}{suffix}") == text)
}
