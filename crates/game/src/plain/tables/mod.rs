//! Every piece's moves from every square, on a board of `W` words.
//!
//! They are read from the piece's description, so nothing here knows what kind of piece it is.

mod on_the_way;
mod paths;
mod shifts;
mod tree;

use std::ops::ControlFlow;
use std::sync::Arc;

use geometry::{Cell, ConditionalCapture, ConditionalMove, History, PreparedPiece, Side};
use rules::{ArmyPiece, Facing, Variant};

use self::on_the_way::Ways;
pub(crate) use self::paths::{Path, Paths};
pub(crate) use self::shifts::Shift;
use self::shifts::ShiftFinder;
use self::tree::{Tree, Trees};
use super::Taking;
use crate::position::{Board, Index, PieceId, index_of};
use crate::set::Set;

/// A piece whose moves from one square take more steps to follow has no tables.
const MOST_STEPS: usize = 1 << 12;
/// An army whose tables grow past this has none.
const MOST_BYTES: usize = 48 << 20;

pub(crate) struct Tables<const W: usize> {
    /// Pieces that move alike share one.
    pieces: Vec<Arc<PieceTable<W>>>,
    /// By side and then by square, where some piece of that side could attack it from.
    origins: [Vec<Set<W>>; 2],
    /// The pieces that neither jump nor capture each other, as janggi's cannons.
    pub(crate) cannons: Vec<PieceId>,
    /// Whether a king is such a cannon, or a promotion makes or unmakes one. Pins are not worked out then.
    pub(crate) mixes_cannons: bool,
    /// By side, the pieces that may attack a square only by capturing on another too. Their paths leave that out.
    pub(crate) double_attackers: [Vec<PieceId>; 2],
    /// A rook's attacks, if the kings may not face each other.
    pub(crate) facing: Option<Paths<W>>,
    pub(crate) files: Vec<Set<W>>,
    /// By side, the pieces that have [shifts](PieceTable::shifts).
    pub(crate) set_wise: [Vec<PieceId>; 2],
}

pub(crate) struct PieceTable<const W: usize> {
    trees: Trees<W>,
    /// The moves that it has until it first moves.
    first_trees: Option<Trees<W>>,
    pub(crate) paths: Paths<W>,
    /// By start; empty if it never captures on the way.
    on_the_way: Vec<Ways<W>>,
    has_double_attacks: bool,
    /// All its moves once more, for a whole set of such pieces at once; none if that would not pay.
    pub(crate) shifts: Vec<Shift<W>>,
    pub(crate) is_cannon: bool,
}

/// What a move depends on.
#[derive(Clone, Copy)]
pub(crate) struct Occupancy<const W: usize> {
    pub(crate) occupied: Set<W>,
    pub(crate) cannons: Set<W>,
}

impl<const W: usize> Occupancy<W> {
    /// The squares that a piece can hop over.
    #[inline]
    pub(crate) fn hurdles(&self, is_cannon: bool) -> Set<W> {
        if is_cannon { self.occupied - self.cannons } else { self.occupied }
    }

    /// Whether a piece can capture by a path, unless its target is a cannon too.
    #[inline]
    pub(crate) fn opens(&self, path: &Path<W>, is_cannon: bool) -> bool {
        !path.empty.intersects(self.occupied) && (path.screens - self.hurdles(is_cannon)).is_empty()
    }
}

impl<const W: usize> Tables<W> {
    /// `None` if the pieces have too many moves.
    pub(super) fn new(variant: &Variant) -> Option<Self> {
        let (shape, army) = (variant.shape(), variant.pieces());
        let (mut pieces, mut bytes) = (Vec::<Arc<PieceTable<W>>>::new(), 0);
        for piece in army {
            if let Some(twin) =
                army[..pieces.len()].iter().position(|other| move_alike(piece, other))
            {
                pieces.push(Arc::clone(&pieces[twin]));
                continue;
            }
            let table = PieceTable::new(variant, piece, MOST_BYTES.checked_sub(bytes)?)?;
            bytes += table.trees.bytes()
                + table.paths.bytes()
                + table.on_the_way.iter().map(Ways::bytes).sum::<usize>();
            pieces.push(Arc::new(table));
        }
        let ids_where = |is_wanted: &dyn Fn(&ArmyPiece, &PieceTable<W>) -> bool| {
            let all = (0..).zip(army.iter().zip(&pieces));
            all.filter(|(_, (piece, table))| is_wanted(piece, table))
                .map(|(id, _)| id)
                .collect::<Vec<PieceId>>()
        };
        let origins = Side::BOTH.map(|side| {
            let own = ids_where(&|piece, _| piece.side() == side);
            let of_square = |square| {
                let each = own
                    .iter()
                    .map(|&id| pieces[usize::from(id)].paths.origins(index_of(shape, square)));
                each.fold(Set::EMPTY, |all, origins| all | origins)
            };
            shape.squares().map(of_square).collect()
        });
        let file = |file| {
            shape
                .squares()
                .filter(|square| square.file() == file)
                .map(|square| index_of(shape, square))
                .collect()
        };
        let facing = match variant.known_rules().legality.facing {
            Facing::Forbidden => Some(rook_paths(variant)?),
            _ => None,
        };
        Some(Self {
            origins,
            cannons: ids_where(&|_, table| table.is_cannon),
            mixes_cannons: army
                .iter()
                .any(|piece| piece.shuns_its_kind() && changes_or_is_king(variant, piece)),
            double_attackers: Side::BOTH.map(|side| {
                ids_where(&|piece, table| piece.side() == side && table.has_double_attacks)
            }),
            facing,
            files: (0..shape.width()).map(file).collect(),
            set_wise: Side::BOTH.map(|side| {
                ids_where(&|piece, table| piece.side() == side && !table.shifts.is_empty())
            }),
            pieces,
        })
    }

    #[inline]
    pub(crate) fn piece(&self, piece: PieceId) -> &PieceTable<W> {
        &self.pieces[usize::from(piece)]
    }

    #[inline]
    pub(crate) fn origins(&self, side: Side, target: Index) -> Set<W> {
        self.origins[side as usize][usize::from(target)]
    }

    #[inline]
    pub(crate) fn occupancy(&self, board: &Board) -> Occupancy<W> {
        Occupancy { occupied: board.occupied(), cannons: board.piece_set(&self.cannons) }
    }

    pub(super) fn targets_on(&self, board: &Board, from: Index) -> Set<W> {
        let Some(piece) = board.cell(from).piece() else { return Set::EMPTY };
        let (occupancy, enemies) = (self.occupancy(board), board.side_set(!board.side_of(piece)));
        self.piece(piece).targets(from, &occupancy) & (enemies | !occupancy.occupied)
    }

    pub(super) fn first_targets_on(&self, board: &Board, from: Index) -> Set<W> {
        let trees = self.piece(board.piece_on(from)).first_trees.as_ref();
        trees.map_or(Set::EMPTY, |trees| trees.targets(from, &board.occupied(), &Set::EMPTY))
    }

    #[inline]
    pub(super) fn takings_on(&self, board: &Board, from: Index) -> impl Iterator<Item = Taking> {
        let piece = board.piece_on(from);
        let ways = &self.piece(piece).on_the_way[usize::from(from)];
        ways.takings(board.occupied(), board.side_set(!board.side_of(piece)))
    }

    #[inline]
    pub(super) fn can_pass_on(&self, board: &Board, from: Index) -> bool {
        self.piece(board.piece_on(from)).on_the_way[usize::from(from)].can_pass(board.occupied())
    }

    pub(super) fn attacks_on(&self, board: &Board, from: Index, target: Index) -> bool {
        let side = board.cell(from).piece().map(|piece| board.side_of(piece));
        side.is_some_and(|side| {
            self.first_attacker(board, target, side, Set::single(from)).is_some()
        })
    }

    /// The first of some squares of a side whose piece attacks a target.
    pub(super) fn first_attacker(
        &self,
        board: &Board,
        target: Index,
        side: Side,
        among: Set<W>,
    ) -> Option<Index> {
        let occupancy = self.occupancy(board);
        let is_enemy_cannon = (occupancy.cannons - board.side_set(side)).contains(target);
        let among = if is_enemy_cannon { among - occupancy.cannons } else { among };
        let first = (among & self.origins(side, target)).squares().find(|&from| {
            let table = self.piece(board.piece_on(from));
            table
                .paths
                .between(from, target)
                .iter()
                .any(|path| occupancy.opens(path, table.is_cannon))
        });
        if self.double_attackers[side as usize].is_empty() {
            return first;
        }
        first.into_iter().chain(self.first_double_attacker(board, target, side, among)).min()
    }

    #[inline(never)]
    fn first_double_attacker(
        &self,
        board: &Board,
        target: Index,
        side: Side,
        among: Set<W>,
    ) -> Option<Index> {
        (among & board.piece_set(&self.double_attackers[side as usize])).squares().find(|&from| {
            let ways = &self.piece(board.piece_on(from)).on_the_way[usize::from(from)];
            ways.attacks(target, board.occupied(), board.side_set(!side))
        })
    }
}

impl<const W: usize> PieceTable<W> {
    fn new(variant: &Variant, piece: &ArmyPiece, most_bytes: usize) -> Option<Self> {
        let shape = variant.shape();
        let is_hole = |square| variant.empty_board().get(square) == Some(Cell::Hole);
        let may_end_on =
            |square| !is_hole(square) && piece.zone().is_none_or(|zone| zone.contains(square));
        let may_end =
            |one: &ConditionalMove| may_end_on(one.to) && one.is_within(variant.empty_board());
        let is_possible = |one: &ConditionalCapture<'_>| {
            may_end_on(one.to)
                && one.is_within(variant.empty_board())
                && !one.victims.iter().copied().any(is_hole)
        };
        let (mut on_the_way, mut bytes_on_the_way) = (Vec::new(), 0);
        let (mut trees, mut paths) = (Trees::default(), Paths::new(shape));
        let mut shifts = ShiftFinder::new(shape);
        for from in shape.squares() {
            let (index, mut tree) = (index_of(shape, from), Tree::new(shape));
            for_each_move(piece.prepared(), from, &mut |one| {
                if may_end(one) {
                    tree.add(one);
                    paths.add(one);
                    shifts.add(index, one);
                }
            })?;
            trees.push(&tree);
            if piece.has_captures_on_the_way() {
                let ways = Ways::new(piece.prepared(), from, is_possible)?;
                ways.add_attacks_to(&mut paths);
                bytes_on_the_way += ways.bytes();
                on_the_way.push(ways);
            }
            paths.end_square();
            if trees.bytes() + paths.bytes() + bytes_on_the_way > most_bytes {
                return None;
            }
        }
        let mut first_trees = None;
        if let Some(moves) = piece.moves_until_moved().map(|moves| moves.prepare(shape)) {
            let trees = first_trees.insert(Trees::default());
            for from in shape.squares() {
                let mut tree = Tree::new(shape);
                for_each_move(&moves, from, &mut |one| {
                    if may_end(one) {
                        tree.add(one);
                    }
                })?;
                trees.push(&tree);
            }
        }
        let is_cannon = piece.shuns_its_kind();
        Some(Self {
            trees,
            first_trees,
            has_double_attacks: (0..)
                .zip(&on_the_way)
                .any(|(from, ways)| ways.has_other_attacks(from, &paths)),
            on_the_way,
            paths,
            shifts: if is_cannon { Vec::new() } else { shifts.found() },
            is_cannon,
        })
    }

    /// Where it can go from a square, and where it would capture if what stands there were an enemy.
    #[expect(clippy::inline_always, reason = "a call costs as much as the work")]
    #[inline(always)]
    pub(crate) fn targets(&self, from: Index, occupancy: &Occupancy<W>) -> Set<W> {
        let barred = if self.is_cannon { occupancy.cannons } else { Set::EMPTY };
        self.trees.targets(from, &occupancy.occupied, &barred) - barred
    }
}

fn changes_or_is_king(variant: &Variant, piece: &ArmyPiece) -> bool {
    let (rules, kind) = (variant.known_rules(), piece.kind());
    rules.king.is_some_and(|king| kind == king)
        || variant.promotes(piece)
        || piece.symbol().is_promoted()
        || rules.promotion.choices[piece.side() as usize].contains(kind)
}

fn move_alike(a: &ArmyPiece, b: &ArmyPiece) -> bool {
    (a.piece(), a.local_moves(), a.moves_until_moved(), a.zone(), a.shuns_its_kind())
        == (b.piece(), b.local_moves(), b.moves_until_moved(), b.zone(), b.shuns_its_kind())
}

/// `None` if there are too many.
fn for_each_move(
    piece: &PreparedPiece,
    from: geometry::Square,
    visit: &mut dyn FnMut(&ConditionalMove),
) -> Option<()> {
    let visit = |one: &ConditionalMove| {
        visit(one);
        ControlFlow::Continue(())
    };
    piece.visit_conditional_moves(from, History::Moved, MOST_STEPS, visit).ok()
}

fn rook_paths<const W: usize>(variant: &Variant) -> Option<Paths<W>> {
    let rook = rules::piece_on("R", variant.shape().lattice()).ok()?;
    let (rook, mut paths) = (rook.prepare(variant.shape()), Paths::new(variant.shape()));
    for from in variant.shape().squares() {
        for_each_move(&rook, from, &mut |one| {
            if one.is_within(variant.empty_board()) {
                paths.add(one);
            }
        })?;
        paths.end_square();
    }
    Some(paths)
}
