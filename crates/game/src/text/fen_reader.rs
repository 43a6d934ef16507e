//! Reads a whole FEN: `board[pockets] side rights marks checks clock number`.

use std::cmp::Ordering;

use geometry::{Fen, Side, Square, Symbol};
use itertools::Itertools;
use rules::{Facing, Position};

use crate::SetupError;
use crate::board::{Cell, Index};
use crate::compiled::Compiled;
use crate::node::{Node, State};

/// lichess counts the checks that were given. If the start position does not say out of how many, it is these.
const LICHESS_CHECKS: [u32; 2] = [3; 2];

fn unexpected(found: &str, expected: &'static str) -> SetupError {
    SetupError::Field { found: found.chars().take(40).collect(), expected }
}

impl Compiled {
    pub(crate) fn read(&self, fen: &Fen) -> Result<Node<'_>, SetupError> {
        Position::from_fen(&self.variant, fen)?;
        let state = State { mover: fen.side_to_move(), number: 1, ..State::default() };
        let mut node = Node { rules: self, board: self.empty_board(), state };
        let keeps_tildes = self.game.drops.captures_to_hand && !self.game.drops.keeps_promotion;
        for (square, symbol) in fen.symbols() {
            let cell = match self.piece_with(symbol) {
                Some(piece) if keeps_tildes && fen.has_tilde_at(square) => Cell::FormerPawn(piece),
                Some(piece) => Cell::Piece(piece),
                None => Cell::Wall,
            };
            node.board.replace(self.index(square), cell);
        }
        let drops = &self.game.drops;
        let has_pockets = drops.are_allowed || drops.has_gating || drops.captures_to_hand;
        for letter in fen.pockets().unwrap_or_default().chars().filter(|&c| c != '-' && c != '~') {
            let expected = "letters of the variant's pieces in the pockets";
            let piece = self.piece_with(Symbol::from(letter));
            let piece = piece.ok_or_else(|| unexpected(&letter.to_string(), expected))?;
            if has_pockets {
                node.board.add_to_pocket(piece, 1);
            }
        }
        node.read_fields(&fen.later_fields().collect_vec())?;
        node.impossibility().map_or(Ok(node), |reason| Err(SetupError::Impossible(reason)))
    }
}

impl Node<'_> {
    fn read_fields(&mut self, fields: &[&str]) -> Result<(), SetupError> {
        // An EPD has operations, each ended by a semicolon, in place of the numbers.
        let is_epd = fields.len() > 2 && fields.iter().any(|field| field.ends_with(';'));
        let mut fields = fields[..if is_epd { 2 } else { fields.len() }].iter().copied().peekable();
        let is_word = |field: &&str| !field.starts_with(|c: char| c.is_ascii_digit() || c == '+');
        self.read_rights(fields.next_if(is_word).unwrap_or("-"))?;
        let marks = self.read_squares(fields.next_if(is_word).unwrap_or("-"))?;
        self.state.marks = self.read_marks(&marks);
        let (checks, numbers): (Vec<_>, Vec<_>) = fields.partition(|field| field.contains('+'));
        let at_start =
            self.rules.variant.opening().later_fields().filter(|field| field.contains('+'));
        let at_start = at_start.last().and_then(|field| read_checks(field, LICHESS_CHECKS).ok());
        let out_of = at_start.unwrap_or(LICHESS_CHECKS);
        let checks = checks.last().map(|field| read_checks(field, out_of)).transpose()?;
        if self.rules.game.endings.counts_checks {
            self.state.checks = checks.or(at_start).unwrap_or([1; 2]);
        }
        let number = |field: &&str| {
            field.parse::<u32>().map_err(|_| unexpected(field, "the clock or the move's number"))
        };
        (self.state.clock, self.state.number) =
            match numbers.iter().map(number).try_collect::<_, Vec<_>, _>()?[..] {
                [] => (0, 1),
                [clock] => (clock, 1),
                [clock, number] => (clock, number.max(1)),
                // Under makruk's counting rule, a limit and a count stand before the number.
                [_, _, number] => (0, number.max(1)),
                _ => {
                    return Err(unexpected(
                        numbers[3],
                        "the end, after the clock and the move's number",
                    ));
                }
            };
        Ok(())
    }

    /// `c5d6`, or `-` for none.
    fn read_squares(&self, field: &str) -> Result<Vec<Square>, SetupError> {
        let names = field.as_bytes().chunk_by(|a, b| !a.is_ascii_digit() || b.is_ascii_digit());
        let square = |name| {
            let square = str::from_utf8(name).ok().and_then(|name| name.parse().ok());
            square
                .filter(|&square| self.rules.shape.contains(square))
                .ok_or_else(|| unexpected(field, "the squares for en passant, or -"))
        };
        names.filter(|&name| name != b"-").map(square).collect()
    }

    fn read_rights(&mut self, field: &str) -> Result<(), SetupError> {
        if field != "-" && !field.chars().all(|c| c.is_ascii_alphabetic()) {
            return Err(unexpected(field, "castling rights such as KQkq, or -"));
        }
        for side in Side::BOTH {
            let letters = field.chars().filter(|&letter| Symbol::from(letter).side() == Some(side));
            self.read_rights_of(
                side,
                &letters.map(|letter| letter.to_ascii_lowercase()).collect_vec(),
            );
        }
        Ok(())
    }

    fn read_rights_of(&mut self, side: Side, letters: &[char]) {
        let (rules, king) = (self.rules, self.castling_king(side));
        let (castling, rank) = (&rules.game.castling, rules.castling_rank(side));
        let is_rook = |&index: &Index| self.is_castling_rook(index, side) && Some(index) != king;
        let (mut rooks, mut files) = (Vec::new(), Vec::new());
        for &letter in letters {
            match letter {
                'k' | 'q' => rooks.extend(self.rook_meant_by(letter, side)),
                _ => files.extend(rank.clone().nth(letter as usize - 'a' as usize)),
            }
        }
        let has_gates = self.can_have_gates(side);
        let has_wing_letter = letters.contains(&'k') || letters.contains(&'q');
        if !has_gates || !has_wing_letter && king.is_some_and(|king| files.contains(&king)) {
            // Of two rooks on one wing the first written keeps the right: a later one may be a gate.
            rooks.extend(files.iter().rev().copied().filter(is_rook));
        }
        if has_gates {
            let implied =
                king.filter(|_| !rooks.is_empty()).into_iter().chain(rooks.iter().copied());
            let is_own =
                |&index: &Index| self.piece_at(index).is_some_and(|piece| piece.side == side);
            self.state.gates[side as usize] =
                files.into_iter().chain(implied).filter(is_own).sorted().dedup().collect();
        }
        for (king, rook) in itertools::iproduct!(king.filter(|_| castling.is_allowed), rooks) {
            self.state.rights[side as usize].grant(king, rook);
        }
    }

    /// The outermost rook that `k` or `q` could mean, on that side of the king.
    pub(super) fn rook_meant_by(&self, wing: char, side: Side) -> Option<Index> {
        let (castling, king) = (&self.rules.game.castling, self.castling_king(side));
        let file_of = |index: Index| self.rules.square(index).file();
        let wing_side = if wing == 'k' { Ordering::Greater } else { Ordering::Less };
        let is_rook = |&index: &Index| {
            self.is_castling_rook(index, side)
                && king.is_none_or(|king| index.cmp(&king) == wing_side)
        };
        let mut rooks = self.rules.castling_rank(side).filter(is_rook);
        if wing == 'k' {
            rooks.rfind(|&rook| file_of(rook) <= castling.kingside_rook_file)
        } else {
            rooks.find(|&rook| file_of(rook) >= castling.queenside_rook_file)
        }
    }

    /// Why the rules cannot go on from the position.
    fn impossibility(&self) -> Option<String> {
        let (mover, rules) = (self.state.mover, self.rules);
        let has_two_kings = |&side: &Side| {
            let kings = &rules.army(side).kings;
            self.board.count(kings) + self.board.in_pocket(kings) > 1
        };
        if let Some(side) = Side::BOTH.into_iter().find(has_two_kings) {
            return Some(format!("{side} has more than one king"));
        }
        if let Some((king, attacker)) =
            self.kings(!mover).find_map(|king| Some((king, self.attacker_of(king, mover)?)))
        {
            let [king, attacker] = [king, attacker].map(|index| rules.name_of(self.placed(index)));
            return Some(format!(
                "{} is not to move, and is in check: {attacker} attacks {king}",
                !mover
            ));
        }
        (rules.game.legality.facing == Facing::Forbidden && self.kings_face())
            .then(|| "the kings face each other".to_owned())
    }
}

/// `3+2`, the checks still to give; or lichess's `+0+1`, those that were given.
fn read_checks(field: &str, out_of: [u32; 2]) -> Result<[u32; 2], SetupError> {
    let counts = field.trim_start_matches('+').split('+').map(|count| count.parse::<u32>().ok());
    let counts =
        counts.collect::<Option<Vec<_>>>().and_then(|counts| <[u32; 2]>::try_from(counts).ok());
    let counts = counts.ok_or_else(|| unexpected(field, "the checks, such as 3+3"))?;
    Ok(if field.starts_with('+') {
        [0, 1].map(|side| out_of[side].saturating_sub(counts[side]))
    } else {
        counts
    })
}
