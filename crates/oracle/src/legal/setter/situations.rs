//! Places the few pieces that put one rule to the test, such as a pin or a capture en passant.

use geometry::{Range, Side, Square, Step, Symbol};
use itertools::Itertools;
use rules::{ArmyPiece, Letters, Position};

use super::Setter;
use crate::legal::Situation;

impl Setter<'_> {
    /// A side's king and an enemy on one line, on either side of a square; or else its king near by.
    pub(in crate::legal) fn line_up(
        &mut self,
        side: Side,
        middle: Square,
        situation: Situation,
    ) -> Option<Square> {
        let mut directions =
            vec![(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        if self.draft.shape.lattice().is_hexagonal() {
            directions.extend([(2, 1), (-2, -1), (1, 2), (-1, -2)]);
        }
        let count = if situation == Situation::EnPassantAlongRank { 2 } else { directions.len() };
        let (dx, dy) = self.random.choice(&directions[..count])?;
        self.line_up_along(side, middle, Step::new(dx, dy).ok()?)
    }

    /// Pins a side's piece on the line that leads from it to a square next to it.
    pub(in crate::legal) fn pin_along(
        &mut self,
        side: Side,
        piece: Square,
        next: Square,
    ) -> Option<Square> {
        let difference = |from: u32, to: u32| i32::try_from(i64::from(to) - i64::from(from)).ok();
        let dx = difference(piece.file(), next.file())?;
        let step = Step::new(dx, difference(piece.rank(), next.rank())?).ok()?;
        let step = self.random.choice(&[step, -step])?;
        self.line_up_along(side, piece, step)
    }

    fn line_up_along(&mut self, side: Side, middle: Square, step: Step) -> Option<Square> {
        let shape = self.draft.shape;
        let [ahead, behind] = [step, -step].map(|step| {
            std::iter::successors(shape.step(middle, step), |&square| shape.step(square, step))
                .take_while(|&square| square != middle)
                .collect_vec()
        });
        let king = if self.random.below(4) == 0 {
            self.near(middle, 1, 1)
        } else {
            self.random.choice(&ahead)?
        };
        self.put(king, self.king_of(side))?;
        let enemy = self.random.choice(&behind)?;
        let is_man = self.man_of(!side);
        let is_aimed =
            |piece: &ArmyPiece| piece.piece().rays().iter().any(|ray| ray.step() == step);
        self.put(enemy, |piece| is_man(piece) && is_aimed(piece))
            .or_else(|| self.put(enemy, is_man))
    }

    /// A side's king, an enemy that is aimed at it, and a piece of `owner` between them, whose square it returns.
    pub(in crate::legal) fn screen_before_king(
        &mut self,
        side: Side,
        owner: Side,
    ) -> Option<Square> {
        let (king, is_enemy) = (self.scatter(self.king_of(side))?, self.man_of(!side));
        let enemies = self.unused.iter().filter(|piece| is_enemy(piece));
        let aims =
            enemies.flat_map(|piece| piece.piece().rays().iter().map(|ray| (piece.symbol(), ray)));
        let aims = aims.filter(|(_, ray)| ray.range() != Range::ONE).collect_vec();
        let ((enemy, ray), shape) = (self.random.choice(&aims)?, self.draft.shape);
        let line = std::iter::successors(shape.step(king, -ray.step()), |&square| {
            shape.step(square, -ray.step())
        });
        let line = line.take_while(|&square| square != king).collect_vec();
        let place = 1 + self.random.below(u32::try_from(line.len()).ok()?.checked_sub(1)?) as usize;
        self.put(*line.get(place)?, |piece| piece.symbol() == enemy)?;
        // A screen that is near the king is the likeliest to give check itself.
        let screen = self.random.choice(&line[..place.min(3)])?;
        self.put(screen, self.man_of(owner))
    }

    /// A side's king, where the piece on `from` would attack it from `to`.
    pub(in crate::legal) fn king_in_reach(
        &mut self,
        side: Side,
        from: Square,
        to: Square,
    ) -> Option<Square> {
        let mut alone = Position::empty(&self.stock.variant);
        alone.put(to, self.draft.pieces[&from]).ok()?;
        let square = self.random.choice(&alone.attacks_from(to).iter().collect_vec())?;
        self.put(square, self.king_of(side))
    }

    /// Some piece of a side, on a square that it could come to from another. Most can then go back there.
    pub(in crate::legal) fn attacker_of(&mut self, target: Square, side: Side) -> Option<Square> {
        let is_man = self.man_of(side);
        let men = self.unused.iter().filter(|piece| is_man(piece)).map(|piece| piece.symbol());
        let symbol = self.random.choice(&men.dedup().collect_vec())?;
        let mut alone = Position::empty(&self.stock.variant);
        alone.put(target, symbol.for_side(!side)).ok()?;
        let square = self.random.choice(&alone.attacks_from(target).iter().collect_vec())?;
        self.put(square, |piece| piece.symbol() == symbol)
    }

    /// A side's king and rooks as they start, and an enemy that may attack one rook, whose square it returns.
    pub(in crate::legal) fn rook_under_attack(&mut self, side: Side) -> Option<Square> {
        self.castling(side);
        let is_man = self.man_of(side);
        let rooks = self.draft.pieces.iter();
        let rooks =
            rooks.filter(|&(_, &symbol)| self.stock.variant.piece(symbol).is_some_and(&is_man));
        let rook = self.random.choice(&rooks.map(|(&square, _)| square).collect_vec())?;
        self.attacker_of(rook, !side).map(|_| rook)
    }

    /// A side's king and one rook with its right, and another rook on that one's file. Returns the rooks' squares.
    pub(in crate::legal) fn rooks_on_one_file(&mut self, side: Side) -> Option<(Square, Square)> {
        self.castling(side);
        let (stock, height) = (self.stock, self.draft.shape.height());
        let is_rook =
            |piece: &ArmyPiece| stock.rules.castling.rooks[side as usize].contains(piece.kind());
        let placed = self.draft.pieces.iter();
        let placed =
            placed.filter_map(|(&square, &symbol)| Some((square, stock.variant.piece(symbol)?)));
        let (rooks, kings): (Vec<_>, Vec<_>) = placed.partition(|(_, piece)| is_rook(piece));
        let (&first, &last) = rooks.first().zip(rooks.last())?;
        let ((corner, _), (spare, rook)) = self.random.choice(&[(first, last), (last, first)])?;
        self.draft.pieces.remove(&spare);
        self.unused.push(rook);
        let wing = if corner.file() < kings.first()?.0.file() { 'q' } else { 'k' };
        self.draft.rights = Symbol::from(wing).for_side(side).letter().to_string();
        let other = Square::new(corner.file(), self.random.below(height));
        Some((corner, self.put(other, |piece| piece.symbol() == rook.symbol())?))
    }

    /// For a side's double step: its own pieces that could take en passant, if the mark outlived the reply.
    /// One attacks the square that was passed, and one its mirror image, for an engine that keeps only the file.
    pub(in crate::legal) fn captors_of_stale_mark(
        &mut self,
        side: Side,
        from: Square,
        to: Square,
    ) -> Option<()> {
        let pawn = self.draft.pieces[&from];
        let mirrored = self.draft.shape.height() - 1 - to.rank();
        let file = self.random.choice(&[to.file() + 1, to.file().checked_sub(1).unwrap_or(1)])?;
        for rank in [from.rank(), mirrored] {
            self.put(Square::new(file, rank), |piece| piece.symbol() == pawn)?;
        }
        self.put(Square::new(to.file(), mirrored), |piece| piece.symbol() == pawn.for_side(!side));
        Some(())
    }

    /// A side's lion: anywhere, or within two squares of another.
    pub(in crate::legal) fn lion(&mut self, side: Side, near: Option<Square>) -> Option<Square> {
        let types = &self.stock.rules.lions.types;
        let is_lion = |piece: &ArmyPiece| piece.side() == side && types.contains(piece.kind());
        match near.map(|square| self.near(square, 2, 2)) {
            Some(square) => self.put(square, is_lion),
            None => self.scatter(is_lion),
        }
    }

    /// An enemy that has a long first move, and a piece of this side next to where that ends, or across the board from it.
    /// Returns the move's two squares, and that piece's.
    pub(in crate::legal) fn en_passant(
        &mut self,
        side: Side,
        situation: Situation,
    ) -> Option<[Square; 3]> {
        let (stock, has_first_move) =
            (self.stock, |piece: &ArmyPiece| !piece.first_moves().rays().is_empty());
        let is_victim = |symbol| {
            stock
                .variant
                .piece(symbol)
                .is_some_and(|piece| piece.side() != side && has_first_move(piece))
        };
        let edges = [0, self.draft.shape.width() - 1];
        let is_placed = |square: &Square| {
            situation != Situation::EnPassantAcrossEdge || edges.contains(&square.file())
        };
        let victims = stock.start.pieces.iter();
        let victims = victims
            .filter(|&(square, &symbol)| is_placed(square) && is_victim(symbol))
            .collect_vec();
        let (&from, &symbol) = self.random.choice(&victims)?;
        let mut alone = Position::empty(&stock.variant);
        alone.put(from, symbol).ok()?;
        let long = (alone.moves_from(from) | alone.first_moves_from(from))
            .iter()
            .filter(|to| to.rank().abs_diff(from.rank()) > 1)
            .collect_vec();
        let to = self.random.choice(&long)?;
        self.put(from, |piece| piece.symbol() == symbol)?;
        if stock.variant.piece(symbol)?.moves_until_moved().is_some() {
            self.mark_unmoved(from, !side);
        }
        let types = &stock.rules.en_passant.types[side as usize];
        let beside = if situation == Situation::EnPassantAcrossEdge {
            self.near(Square::new(self.draft.shape.width() - 1 - to.file(), to.rank()), 0, 1)
        } else {
            let file =
                self.random.choice(&[to.file() + 1, to.file().checked_sub(1).unwrap_or(1)])?;
            self.near(
                Square::new(file, to.rank()),
                0,
                self.draft.shape.lattice().is_hexagonal().into(),
            )
        };
        let capturer =
            self.put(beside, |piece| piece.side() == side && types.contains(piece.kind()))?;
        Some([from, to, capturer])
    }

    /// A side's king and rooks as they start, with most of its rights. In Chess960 they take any files.
    pub(in crate::legal) fn castling(&mut self, side: Side) {
        let (stock, castling) = (self.stock, &self.stock.rules.castling);
        let rank = if side == Side::White {
            Some(castling.rank)
        } else {
            (self.draft.shape.height() - 1).checked_sub(castling.rank)
        };
        let is_rook = |piece: &ArmyPiece| castling.rooks[side as usize].contains(piece.kind());
        let is_king = |piece: &ArmyPiece| {
            castling.kings[side as usize].is_some_and(|king| piece.kind() == king)
        };
        let on_rank = stock.start.pieces.iter().filter(|(square, _)| Some(square.rank()) == rank);
        let on_rank =
            on_rank.filter_map(|(&square, &symbol)| Some((square, stock.variant.piece(symbol)?)));
        let mut pieces = on_rank
            .filter(|(_, piece)| piece.side() == side && (is_rook(piece) || is_king(piece)))
            .collect_vec();
        let mut rights = stock
            .start
            .rights
            .chars()
            .filter(|&letter| Symbol::from(letter).side() == Some(side))
            .collect_vec();
        if castling.is_chess960 {
            let files =
                std::iter::repeat_with(|| self.random.below(self.draft.shape.width())).unique();
            let files = files.take(pieces.len()).sorted();
            for ((square, _), file) in pieces.iter_mut().zip(files) {
                *square = Square::new(file, square.rank());
            }
            let files = pieces
                .iter()
                .filter(|(_, piece)| is_rook(piece))
                .filter_map(|(square, _)| ('a'..='z').nth(square.file() as usize));
            rights = files.map(|file| Symbol::from(file).for_side(side).letter()).collect();
        }
        if pieces.iter().all(|(square, _)| !self.draft.pieces.contains_key(square)) {
            for (square, piece) in pieces {
                self.take(piece.symbol());
                self.draft.pieces.insert(square, piece.symbol());
            }
            self.draft.rights.extend(rights.into_iter().filter(|_| self.random.below(5) > 0));
        }
    }

    /// A piece that can promote, on a rank next to its zone, and an enemy in the zone near it.
    pub(in crate::legal) fn promotion(&mut self, side: Side) -> Option<Square> {
        let (stock, promotion) = (self.stock, &self.stock.rules.promotion);
        let target = self
            .random
            .choice(&promotion.zones[side as usize].on(self.draft.shape).iter().collect_vec())?;
        let can_promote = |piece: &ArmyPiece| {
            promotion.pawn_types[side as usize].contains(piece.kind())
                || stock.variant.piece(piece.symbol().promoted()).is_some()
        };
        let square = self.near(target, 1, 1);
        self.put(target, self.man_of(!side));
        let is_wanted = |piece: &ArmyPiece| piece.side() == side && can_promote(piece);
        self.put(square, is_wanted).or_else(|| {
            let rank =
                if side == Side::White { target.rank().checked_sub(1)? } else { target.rank() + 1 };
            self.put(Square::new(square.file(), rank), is_wanted)
        })
    }

    /// A side's king on an edge, with pieces of both sides close round it.
    pub(in crate::legal) fn cornered_king(&mut self, side: Side) {
        let (shape, any) = (self.draft.shape, self.random.square(self.draft.shape));
        let file = self.random.choice(&[0, shape.width() - 1, any.file()]).unwrap_or(0);
        let board = self.stock.variant.empty_board();
        let mut cells = (0..shape.height())
            .map(|rank| Square::new(file, rank))
            .filter(|&square| !board.is_absent(square));
        let edge = if side == Side::White { cells.next() } else { cells.next_back() };
        let king = edge
            .and_then(|edge| self.put(edge, self.king_of(side)))
            .or_else(|| self.scatter(self.king_of(side)));
        for (king, owner) in
            itertools::iproduct!(king, [side, side, side, !side, !side, !side, !side])
        {
            let distance = if owner == side { 1 } else { 2 };
            let square = self.near(king, distance, distance);
            self.put(square, self.man_of(owner));
        }
    }

    /// A king of each of two sides, near each other.
    pub(in crate::legal) fn kings_together(
        &mut self,
        [first, second]: [Side; 2],
    ) -> Option<Square> {
        let square = self.scatter(self.king_of(first))?;
        let beside = self.near(square, 2, 2);
        self.put(beside, self.king_of(second))
    }

    /// A side's king on its file for castling, and a rook in hand. Returns a corner for that.
    pub(in crate::legal) fn castling_by_drop(&mut self, side: Side) -> Option<Square> {
        let (castling, shape) = (&self.stock.rules.castling, self.draft.shape);
        let from_top = (shape.height() - 1).checked_sub(castling.rank)?;
        let rank = if side == Side::White { castling.rank } else { from_top };
        self.put(Square::new(castling.king_file, rank), self.king_of(side))?;
        self.hold(side, castling.rooks[side as usize].iter().next()?)?;
        Some(Square::new(self.random.choice(&[0, shape.width() - 1])?, rank))
    }

    /// A piece of a side that still has its first moves, on its start square.
    pub(in crate::legal) fn unmoved_piece(&mut self, side: Side) -> Option<Square> {
        let stock = self.stock;
        let has_first_moves = |symbol| {
            stock
                .variant
                .piece(symbol)
                .is_some_and(|piece| piece.side() == side && piece.moves_until_moved().is_some())
        };
        let pieces = stock.start.pieces.iter().filter(|&(_, &symbol)| has_first_moves(symbol));
        let (&square, &symbol) = self.random.choice(&pieces.collect_vec())?;
        self.mark_unmoved(square, side);
        self.put(square, |piece| piece.symbol() == symbol)
    }

    fn mark_unmoved(&mut self, square: Square, side: Side) {
        let name = self.draft.shape.name(square).to_string();
        self.draft.rights += &if side == Side::White { name.to_uppercase() } else { name };
    }

    /// A side's only piece, with an enemy just ahead of it.
    pub(in crate::legal) fn blocked_piece(&mut self, side: Side) -> Option<Square> {
        self.bare_side = Some(side);
        let forward = Step::new(0, if side == Side::White { 1 } else { -1 }).ok()?;
        let square = self.any_man(side)?;
        self.put(self.draft.shape.step(square, forward)?, self.man_of(!side))
    }

    /// A side's only piece, with a wall wherever it could go.
    pub(in crate::legal) fn walled_in(&mut self, side: Side) -> Option<()> {
        self.bare_side = Some(side);
        let square = self.scatter(self.king_of(side)).or_else(|| self.any_man(side))?;
        let mut alone = Position::empty(&self.stock.variant);
        alone.put(square, self.draft.pieces[&square]).ok()?;
        self.draft.pieces.extend(alone.moves_from(square).iter().map(|to| (to, Symbol::WALL)));
        Some(())
    }

    /// A side's racer near a square of its goal, which it returns; and maybe enemies on all the others.
    pub(in crate::legal) fn racer(&mut self, side: Side, fills_goal: bool) -> Option<Square> {
        let flag = &self.stock.rules.flag;
        let goal = flag.regions[side as usize].on(self.draft.shape).iter().collect_vec();
        let (target, racers) =
            (self.random.choice(&goal)?, Letters::from_iter([flag.pieces[side as usize]]));
        let start = self.near(target, 1, 1);
        self.put(start, |piece| piece.side() == side && racers.contains(piece.kind()))?;
        if fills_goal {
            for square in goal.into_iter().filter(|&square| square != target) {
                self.put(square, self.man_of(!side));
            }
        }
        Some(target)
    }
}
