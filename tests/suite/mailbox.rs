//! A chess generator such as an engine's author begins with, in which a fault can be planted.

use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    EnPassantIgnoresPins,
    EnPassantVictimStillBlocks,
    EnPassantNeverEndsCheck,
    EnPassantWrapsRound,
    MarkNeverExpires,
    CastlesOutOfCheck,
    CastlesThroughCheck,
    CastlingNeedsSafeRook,
    CastlesOverKnight,
    PawnsDoNotStopCastling,
    RightSurvivesRookMove,
    RightSurvivesRookCapture,
    RightSurvivesKingMove,
    CapturePromotesOnlyToQueen,
    PromotionListedTwice,
    KingMoveHasSuffix,
    DoubleStepJumps,
    DoubleCheckCanBeBlocked,
    UnmakeLosesRights,
    UnmakeKeepsPromotion,
    RightWaitsForAnotherRook,
    AnyRookOfTheFileEndsRight,
    CastlingKeepsMark,
    CastlingKeepsFileOfMark,
    EnPassantNeverAlongPin,
    ListHolds100,
    ListOverflows,
    HashIgnoresRights,
    HashIgnoresMark,
}

/// A 0x88 board: a square is 16 times its rank, plus its file.
#[derive(Clone)]
pub struct Mailbox {
    cells: [u8; 128],
    is_white: bool,
    rights: Vec<u8>,
    mark: Option<usize>,
    fault: Option<Fault>,
}

type Move = (usize, usize, &'static str);

/// The count of each position at each depth, which lasts for one perft.
type Table = HashMap<([u8; 128], Option<Vec<u8>>, Option<usize>, u8), u64>;

const KING: [isize; 8] = [1, -1, 16, -16, 15, -15, 17, -17];
const KNIGHT: [isize; 8] = [14, -14, 18, -18, 31, -31, 33, -33];
/// Each right, with its king's square and its rook's.
const RIGHTS: [(u8, usize, usize); 4] =
    [(b'K', 4, 7), (b'Q', 4, 0), (b'k', 116, 119), (b'q', 116, 112)];

fn step(from: usize, by: isize) -> Option<usize> {
    let to = from.wrapping_add_signed(by);
    if to & !0x77 == 0 { Some(to) } else { None }
}

fn index(name: &[u8]) -> usize {
    usize::from(name[0] - b'a') + 16 * usize::from(name[1] - b'1')
}

fn text((from, to, suffix): Move) -> String {
    let name = |square: usize| format!("{}{}", &"abcdefgh"[square % 16..][..1], square / 16 + 1);
    name(from) + &name(to) + suffix
}

impl Mailbox {
    pub fn new(fen: &str, moves: &[String], fault: Option<Fault>) -> Self {
        let (fields, mut cells) = (fen.split(' ').collect::<Vec<_>>(), [0; 128]);
        for (rank, row) in fields[0].rsplit('/').enumerate() {
            let spread =
                |c: u8| if c.is_ascii_digit() { vec![0; usize::from(c - b'0')] } else { vec![c] };
            cells[16 * rank..][..8]
                .copy_from_slice(&row.bytes().flat_map(spread).collect::<Vec<_>>());
        }
        let mark = (fields[3] != "-").then(|| index(fields[3].as_bytes()));
        let mut board =
            Self { cells, is_white: fields[1] == "w", rights: fields[2].into(), mark, fault };
        for one in moves.iter().map(String::as_bytes) {
            let suffix =
                ["q", "r", "b", "n"].into_iter().find(|suffix| one.ends_with(suffix.as_bytes()));
            board.make((index(one), index(&one[2..]), suffix.unwrap_or("")));
        }
        board
    }

    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn is_of(&self, square: usize, is_white: bool) -> bool {
        self.cells[square] != 0 && self.cells[square].is_ascii_uppercase() == is_white
    }

    fn kind(&self, square: usize) -> u8 {
        self.cells[square].to_ascii_lowercase()
    }

    fn attacks(&self, from: usize) -> Vec<usize> {
        let (steps, range): (&[isize], _) = match self.cells[from] {
            b'P' => (&[15, 17], 1),
            b'p' => (&[-15, -17], 1),
            b'N' | b'n' => (&KNIGHT, 1),
            b'K' | b'k' => (&KING, 1),
            b'R' | b'r' => (&KING[..4], 7),
            b'B' | b'b' => (&KING[4..], 7),
            _ => (&KING, 7),
        };
        let ray = |&by: &isize| {
            let next = move |&square: &usize| step(square, by).filter(|_| self.cells[square] == 0);
            std::iter::successors(step(from, by), next).take(range)
        };
        steps.iter().flat_map(ray).collect()
    }

    /// The first occupied square along a line.
    fn blocker(&self, from: usize, by: isize) -> Option<usize> {
        let mut at = step(from, by)?;
        while self.cells[at] == 0 {
            at = step(at, by)?;
        }
        Some(at)
    }

    fn attackers(&self, target: usize, is_white: bool) -> Vec<usize> {
        let candidates =
            [KING.map(|by| self.blocker(target, by)), KNIGHT.map(|by| step(target, by))];
        let attacks =
            |&from: &usize| self.is_of(from, is_white) && self.attacks(from).contains(&target);
        candidates.as_flattened().iter().filter_map(|&from| from.filter(attacks)).collect()
    }

    fn checkers(&self, is_white: bool) -> Vec<usize> {
        let king = self.cells.iter().position(|&cell| cell == if is_white { b'K' } else { b'k' });
        king.map_or(Vec::new(), |king| self.attackers(king, !is_white))
    }

    fn add_pawn_moves(&self, from: usize, moves: &mut Vec<Move>) {
        let (forward, home) = if self.is_white { (16, 1) } else { (-16, 6) };
        let mut targets = self.attacks(from);
        targets.retain(|&to| self.is_of(to, !self.is_white) || Some(to) == self.mark);
        let is_across = |&mark: &usize| {
            step(from, forward)
                .is_some_and(|ahead| ahead.abs_diff(mark) == 7 && ahead / 16 == mark / 16)
        };
        targets
            .extend(self.mark.filter(is_across).filter(|_| self.has(Fault::EnPassantWrapsRound)));
        let single = step(from, forward).filter(|&to| self.cells[to] == 0);
        let may_pass = from / 16 == home && (single.is_some() || self.has(Fault::DoubleStepJumps));
        targets.extend(
            single
                .into_iter()
                .chain(step(from, 2 * forward).filter(|&to| may_pass && self.cells[to] == 0)),
        );
        for to in targets {
            let suffixes: &[_] = match to / 16 {
                1..7 => &[""],
                _ if self.has(Fault::CapturePromotesOnlyToQueen) && self.cells[to] != 0 => &["q"],
                _ if self.has(Fault::PromotionListedTwice) => &["q", "r", "b", "n", "q"],
                _ => &["q", "r", "b", "n"],
            };
            moves.extend(suffixes.iter().map(|&suffix| (from, to, suffix)));
        }
    }

    fn castling(&self, (right, king, rook): (u8, usize, usize)) -> Option<Move> {
        let (crossed, end) = if rook > king { (king + 1, king + 2) } else { (king - 1, king - 2) };
        let is_clear = |square| {
            self.cells[square] == 0 || self.has(Fault::CastlesOverKnight) && square % 16 == 1
        };
        let is_attacked = |square| {
            let is_seen = |&from: &usize| {
                !self.has(Fault::PawnsDoNotStopCastling)
                    || self.kind(from) != b'p'
                    || square == king
            };
            self.attackers(square, !self.is_white).iter().any(is_seen)
        };
        let is_allowed = self.rights.contains(&right)
            && self.is_of(king, self.is_white)
            && self.kind(king) == b'k'
            && (!self.has(Fault::RightWaitsForAnotherRook)
                || self.kind(rook) == b'r' && self.is_of(rook, self.is_white))
            && right.is_ascii_uppercase() == self.is_white
            && (king.min(rook) + 1..king.max(rook)).all(is_clear)
            && (self.has(Fault::CastlesOutOfCheck) || !is_attacked(king))
            && (self.has(Fault::CastlesThroughCheck) || !is_attacked(crossed))
            && !(self.has(Fault::CastlingNeedsSafeRook) && is_attacked(rook));
        is_allowed.then_some((king, end, ""))
    }

    fn is_legal(&self, one @ (from, to, _): Move) -> bool {
        let mut after = self.clone();
        after.make(one);
        if self.kind(from) == b'p' && Some(to) == self.mark {
            let is_check = !self.checkers(self.is_white).is_empty();
            match self.fault {
                Some(Fault::EnPassantIgnoresPins) if !is_check => return true,
                Some(Fault::EnPassantNeverEndsCheck) if is_check => return false,
                Some(Fault::EnPassantNeverAlongPin) if !is_check => {
                    let mut without = self.clone();
                    without.cells[from] = 0;
                    if !without.checkers(self.is_white).is_empty() {
                        return false;
                    }
                }
                Some(Fault::EnPassantVictimStillBlocks) => after.cells[to ^ 16] = self.cells[from],
                _ => {}
            }
        }
        let left = after.checkers(self.is_white).len();
        left == 0
            || self.has(Fault::DoubleCheckCanBeBlocked)
                && self.kind(from) != b'k'
                && left < self.checkers(self.is_white).len()
    }

    fn legal_moves(&self) -> Vec<Move> {
        let mut moves: Vec<_> =
            RIGHTS.into_iter().filter_map(|right| self.castling(right)).collect();
        for from in (0..128).filter(|&from| self.is_of(from, self.is_white)) {
            if self.kind(from) == b'p' {
                self.add_pawn_moves(from, &mut moves);
                continue;
            }
            for to in self.attacks(from).into_iter().filter(|&to| !self.is_of(to, self.is_white)) {
                let has_suffix =
                    self.has(Fault::KingMoveHasSuffix) && self.cells[from] == b'K' && to / 16 == 7;
                moves.push((from, to, if has_suffix { "q" } else { "" }));
            }
        }
        moves.retain(|&one| self.is_legal(one));
        assert!(moves.len() <= 100 || !self.has(Fault::ListOverflows), "the list is full");
        if self.has(Fault::ListHolds100) {
            moves.truncate(100);
        }
        moves
    }

    fn make(&mut self, (from, to, suffix): Move) {
        let kind = self.kind(from);
        self.cells[to] = std::mem::take(&mut self.cells[from]);
        match (kind, suffix.as_bytes()) {
            (b'p', &[new]) => {
                self.cells[to] = if self.is_white { new.to_ascii_uppercase() } else { new }
            }
            (b'p', _) if Some(to) == self.mark => self.cells[to ^ 16] = 0,
            (b'k', _) if from.abs_diff(to) == 2 => {
                self.cells.swap(from.midpoint(to), if to > from { to + 1 } else { to - 2 });
            }
            _ => {}
        }
        for (right, king, rook) in RIGHTS {
            let is_lost = from == king && !self.has(Fault::RightSurvivesKingMove)
                || from == rook && !self.has(Fault::RightSurvivesRookMove)
                || to == rook
                    && !self.has(Fault::RightSurvivesRookCapture)
                    && !self.has(Fault::RightWaitsForAnotherRook)
                || self.has(Fault::AnyRookOfTheFileEndsRight)
                    && kind == b'r'
                    && right.is_ascii_uppercase() == self.is_white
                    && from % 16 == rook % 16;
            self.rights.retain(|&other| other != right || !is_lost);
        }
        let castles = kind == b'k' && from.abs_diff(to) == 2;
        let stale = match self.fault {
            Some(Fault::MarkNeverExpires) => self.mark,
            Some(Fault::CastlingKeepsMark) if castles => self.mark,
            Some(Fault::CastlingKeepsFileOfMark) if castles => self.mark.map(|mark| mark ^ 0x70),
            _ => None,
        };
        self.mark =
            (kind == b'p' && from.abs_diff(to) == 32).then_some(from.midpoint(to)).or(stale);
        self.is_white = !self.is_white;
    }

    pub fn divide(&mut self, depth: u8) -> Vec<(String, u64)> {
        self.divide_with(depth, &mut Table::new())
    }

    fn divide_with(&mut self, depth: u8, table: &mut Table) -> Vec<(String, u64)> {
        let mut counts = Vec::new();
        for one in self.legal_moves() {
            counts.push((
                text(one),
                if depth == 1 { 1 } else { self.count_after(one, depth - 1, table) },
            ));
        }
        counts
    }

    fn count_after(&mut self, one @ (from, to, _): Move, depth: u8, table: &mut Table) -> u64 {
        let mut before = self.clone();
        self.make(one);
        let key = match self.fault {
            Some(Fault::HashIgnoresRights) => Some((self.cells, None, self.mark, depth)),
            Some(Fault::HashIgnoresMark) => {
                Some((self.cells, Some(self.rights.clone()), None, depth))
            }
            _ => None,
        };
        let count = match key.as_ref().and_then(|key| table.get(key)) {
            Some(&known) => known,
            None if depth == 1 => self.legal_moves().len() as u64,
            None => self.divide_with(depth, table).iter().map(|(_, count)| count).sum(),
        };
        table.extend(key.map(|key| (key, count)));
        match self.fault {
            Some(Fault::UnmakeLosesRights) => before.rights.clone_from(&self.rights),
            Some(Fault::UnmakeKeepsPromotion) if self.cells[to] != 0 => {
                before.cells[from] = self.cells[to];
            }
            _ => {}
        }
        *self = before;
        count
    }
}
