//! What the player believes of one side's piece. It all comes from the piece's moves and the rules.

use game::{PieceIndex, Rules, SquareIndex, SquareSet};
use geometry::{Shape, Side, Square};
use rules::{ArmyPiece, Letters, SquareList, Value};

use super::graph::Graph;
use super::places::{centrality, rank_for, upright_file};
use super::weights::WORTH_MODEL;
use super::{COLUMNS, Sum, Term, Weights, float};

/// On a larger board, a piece counts the same wherever it stands.
const MOST_MAPPED: usize = 1 << 10;
/// The worth of a piece that has too many paths to estimate.
const UNKNOWN_WORTH: f32 = 6.0;
/// What an exchange counts a piece as whose loss ends the game, in hundredths of a pawn.
const PRICELESS: i32 = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Royal,
    Pawn,
    /// A weak piece that a zone keeps at home.
    Guard,
    Light,
    Middle,
    Heavy,
}

#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(crate) struct Profile {
    pub(crate) index: PieceIndex,
    pub(crate) side: Side,
    pub(crate) role: Role,
    /// In hundredths of a pawn, for exchanges and the order of moves.
    pub(crate) price: i32,
    /// Its worth, unless it is royal or a pawn.
    pub(super) force: f32,
    pub(super) promotes: bool,
    pub(crate) races: bool,
    /// Whether it attacks other squares than it moves to.
    pub(super) is_divergent: bool,
    pub(super) reaches_half: bool,
    /// The root of its usual number of moves.
    pub(super) usual_mobility: f32,
    pub(super) in_hand: [f32; COLUMNS],
    /// By square, or just one for them all.
    posts: Vec<Post>,
    /// By square, if the rules have tables.
    pub(super) lanes: Vec<Lanes>,
}

/// What it means for a piece to stand on a square.
#[derive(Clone, Copy)]
pub(crate) struct Post {
    pub(super) columns: [f32; COLUMNS],
    /// What it is worth to be passed there.
    pub(super) promise: f32,
    /// The moves to a region that wins; the greatest number if there is no way.
    pub(crate) to_goal: u16,
}

/// The squares that matter to a piece on a square. Only a pawn has any but the first.
#[derive(Clone, Copy, Default)]
pub(super) struct Lanes {
    /// Where it captures, whatever stands between.
    pub(super) leaps: SquareSet<4>,
    /// Where its quiet moves can take it.
    pub(super) path: SquareSet<4>,
    /// The squares that it would attack on the way.
    pub(super) flanks: SquareSet<4>,
}

/// Each piece's. One that must keep turning from one form to the other is worth their mean in both.
pub(super) fn worths(rules: &Rules) -> Vec<f32> {
    let mut worths: Vec<_> = rules.pieces().map(|(_, piece)| worth(rules, piece)).collect();
    if rules.variant().known_rules().promotion.is_mandatory_for_pieces {
        for (promoted, _) in rules.pieces() {
            if let Some(demoted) = rules.demotion_of(promoted) {
                let mean = worths[promoted.get()].midpoint(worths[demoted.get()]);
                (worths[promoted.get()], worths[demoted.get()]) = (mean, mean);
            }
        }
    }
    worths
}

fn worth(rules: &Rules, piece: &ArmyPiece) -> f32 {
    // Rounding hides the last digits, which may differ between platforms.
    #[expect(clippy::cast_possible_truncation, reason = "two decimals are enough")]
    let rounded = |pawns: rules::Pawns| (pawns.0 * 100.0).round() as f32 / 100.0;
    rules.variant().value_by(&WORTH_MODEL, piece).map_or(UNKNOWN_WORTH, rounded)
}

/// What is known of a piece before its squares are looked at.
struct Outline<'a> {
    piece: &'a ArmyPiece,
    shape: Shape,
    graph: Graph,
    role: Role,
    worth: f32,
    /// What its best promotion would add.
    gain: f32,
    starts: Vec<SquareIndex>,
    reach: Vec<SquareIndex>,
    usual_scope: f32,
}

impl Profile {
    /// `worths` has each piece's.
    pub(super) fn new(
        rules: &Rules,
        index: PieceIndex,
        piece: &ArmyPiece,
        worths: &[f32],
        weights: &Weights,
    ) -> Self {
        let outline = Outline::new(rules, index, piece, worths);
        let Outline { shape, ref graph, role, worth, gain, .. } = outline;
        let (game, side) = (rules.variant().known_rules(), piece.side());
        let distances_to = |region: &SquareList| {
            graph.distances_to(
                region.on(shape).into_iter().map(|square| SquareIndex::new(shape, square)),
            )
        };
        let races = !game.flag.regions[side as usize].is_empty()
            && Letters::from_iter([game.flag.pieces[side as usize]]).contains(piece.kind());
        let [to_promotion, to_goal] = [&game.promotion.zones, &game.flag.regions]
            .map(|regions| distances_to(&regions[side as usize]));
        let anywhere = outline.sum_anywhere(weights);
        let mut posts = vec![
            Post { columns: anywhere.columns, promise: 0.0, to_goal: u16::MAX };
            to_goal.len().max(1)
        ];
        for square in shape.squares().filter(|_| shape.area() <= MOST_MAPPED) {
            let place = SquareIndex::new(shape, square).get();
            let (post, mut sum) = (&mut posts[place], anywhere);
            outline.add_for_square(square, &mut sum);
            if let Some(moves) = to_promotion[place].map(|moves| f32::from(moves.max(1))) {
                sum.add(Term::Promise, gain / (moves * moves));
                post.promise = 2.0 * gain.sqrt() / moves;
            }
            if let Some(moves) = to_goal[place].filter(|_| races) {
                sum.add(Term::Goal, 1.0 / (1.0 + f32::from(moves)));
                post.to_goal = moves;
            }
            post.columns = sum.columns;
        }
        let mut in_hand = anywhere;
        in_hand.add(Term::InHand, 1.0);
        in_hand.add(Term::InHandWorth, worth);
        let is_last_hope = game.extinction.value == Some(Value::Loss)
            && game.extinction.types.iter().any(|letter| piece.kind() == letter)
            && outline.starts.len() == game.extinction.count as usize + 1;
        #[expect(clippy::cast_possible_truncation, reason = "a worth is far below the limit")]
        let price = (100.0 * worth.clamp(1.0, 40.0)) as i32;
        Self {
            index,
            side,
            role,
            price: if role == Role::Royal || is_last_hope { PRICELESS } else { price },
            force: if matches!(role, Role::Royal | Role::Pawn) { 0.0 } else { worth },
            promotes: gain > 0.0,
            races,
            is_divergent: outline
                .reach
                .iter()
                .flat_map(|&from| graph.edges_from(from))
                .any(|edge| edge.moves != edge.captures),
            reaches_half: (0.4..0.6).contains(&outline.share_reached()),
            usual_mobility: (0.7 * outline.usual_scope).sqrt(),
            in_hand: in_hand.columns,
            posts,
            lanes: if rules.has_tables() { outline.lanes() } else { Vec::new() },
        }
    }

    #[inline]
    pub(crate) fn post(&self, square: SquareIndex) -> &Post {
        &self.posts[square.get().min(self.posts.len() - 1)]
    }
}

impl<'a> Outline<'a> {
    fn new(rules: &Rules, index: PieceIndex, piece: &'a ArmyPiece, worths: &[f32]) -> Self {
        let (variant, shape, worth) =
            (rules.variant(), rules.variant().shape(), worths[index.get()]);
        let graph =
            if shape.area() <= MOST_MAPPED { Graph::new(variant, piece) } else { Graph::default() };
        let starts = variant.opening().symbols().filter(|&(_, symbol)| symbol == piece.symbol());
        let starts: Vec<_> = starts.map(|(square, _)| SquareIndex::new(shape, square)).collect();
        let first = starts
            .first()
            .copied()
            .unwrap_or(SquareIndex::new(shape, Square::new(shape.width() / 2, shape.height() / 2)));
        let reach = graph.reach(&[first], |_| true);
        let rank = |square: SquareIndex| rank_for(piece.side(), shape, square.square(shape));
        let goes_back =
            reach.iter().any(|&from| graph.edges_from(from).any(|edge| rank(edge.to) < rank(from)));
        let role = match worth {
            _ if variant.known_rules().royal().is_some_and(|royal| piece.kind() == royal) => {
                Role::Royal
            }
            ..2.0 if !goes_back => Role::Pawn,
            ..2.0 if piece.zone().is_some() => Role::Guard,
            ..4.2 => Role::Light,
            ..7.0 => Role::Middle,
            _ => Role::Heavy,
        };
        let gain =
            rules.promotions_of(index).map(|other| worths[other.get()] - worth).fold(0.0, f32::max);
        let usual_scope =
            reach.iter().map(|&from| graph.scope(from, |_| true)).sum::<f32>() / float(reach.len());
        Self { piece, shape, graph, role, worth, gain, starts, reach, usual_scope }
    }

    /// A pawn or a piece with a zone is not blamed for staying where it belongs.
    fn share_reached(&self) -> f32 {
        let is_free = self.role != Role::Pawn
            && self.piece.zone().is_none()
            && self.shape.area() <= MOST_MAPPED;
        if is_free { float(self.reach.len()) / float(self.shape.area()) } else { 1.0 }
    }

    fn sum_anywhere<'w>(&self, weights: &'w Weights) -> Sum<'w> {
        let mut sum = Sum::new(weights);
        if self.role == Role::Royal {
            return sum;
        }
        let share = |is_counted: fn(&super::graph::Edge) -> bool| {
            let total: f32 =
                self.reach.iter().map(|&from| self.graph.scope(from, is_counted)).sum();
            total / (float(self.reach.len()) * self.usual_scope).max(1.0)
        };
        sum.add(Term::Worth, self.worth);
        sum.add(Term::Man, 1.0);
        sum.add(Term::Promoter, self.gain);
        sum.add(Term::Heavy, (self.worth - 5.5).max(0.0));
        if self.role == Role::Pawn {
            sum.add(Term::Pawn, 1.0);
        } else if self.role == Role::Guard {
            sum.add(Term::Guard, 1.0);
        } else {
            sum.add(Term::Confined, self.worth * (1.0 - self.share_reached()));
            sum.add(Term::Leaper, self.worth * share(|edge| edge.is_leap));
            sum.add(Term::Hopper, self.worth * share(|edge| edge.is_hop));
        }
        sum
    }

    fn add_for_square(&self, square: Square, sum: &mut Sum<'_>) {
        let (shape, index) = (self.shape, SquareIndex::new(self.shape, square));
        let rank = rank_for(self.piece.side(), shape, square);
        let advance = float(rank) / float(shape.height().max(2) - 1);
        let [central_file, central_rank] = [
            centrality(upright_file(shape, square), shape.width()),
            centrality(rank, shape.height()),
        ];
        let scope = self.graph.scope(index, |_| true).sqrt() - self.usual_scope.sqrt();
        match self.role {
            Role::Royal if self.piece.zone().is_some() => {
                sum.add(Term::RoyalHome, self.starts.contains(&index).into());
            }
            Role::Royal => {
                sum.add(Term::RoyalCentre, central_file);
                sum.add(Term::RoyalAdvance, float(rank.min(3)) / 3.0);
            }
            Role::Pawn => {
                sum.add(Term::PawnScope, scope);
                sum.add(Term::PawnCentre, central_file * central_file * central_rank);
                sum.add(Term::PawnAdvance, advance);
            }
            Role::Guard | Role::Light | Role::Middle | Role::Heavy => {
                sum.add(Term::Scope, scope);
                sum.add(Term::Centre, central_file + central_rank - 1.0);
                sum.add(
                    if self.role == Role::Heavy { Term::HeavyAdvance } else { Term::Advance },
                    advance,
                );
                sum.add(Term::Undeveloped, (self.role == Role::Light && rank == 0).into());
            }
        }
    }

    fn lanes(&self) -> Vec<Lanes> {
        let squares = || self.shape.squares().map(|square| SquareIndex::new(self.shape, square));
        let leaps = |from| {
            self.graph
                .edges_from(from)
                .filter(|edge| edge.captures && edge.is_leap)
                .map(|edge| edge.to)
        };
        let mut lanes = vec![Lanes::default(); self.shape.area()];
        for from in squares() {
            lanes[from.get()].leaps = leaps(from).collect();
            if self.role == Role::Pawn {
                let path = self.graph.reach(&[from], |edge| edge.moves);
                lanes[from.get()].flanks = path.iter().flat_map(|&square| leaps(square)).collect();
                lanes[from.get()].path = path[1..].iter().copied().collect();
            }
        }
        lanes
    }
}
