//! A piece's moves from each square, as a decision tree.
//!
//! Each step of the tree looks at one square. The piece may end there, and it goes on to some steps if the
//! square is empty and to others if it is occupied. So a rook's ray is a chain, a horse's leg has two
//! children, and each square of a cannon's ray has a second chain for the hop over it.

use std::ops::Range;

use geometry::{ConditionalMove, Need, Shape, Square};

use crate::position::{Index, index_of};
use crate::set::Set;

/// With more words, it is quicker to walk a line than to look for its first blocker in each.
const MOST_WORDS_FOR_LINES: usize = 2;

/// One square's tree, while it is being built. Its first branch is the root, which looks at no square.
pub(super) struct Tree {
    shape: Shape,
    branches: Vec<Branch>,
    /// The needs of the last move, each with its branch. The next move mostly begins with the same.
    last: Vec<((Square, Need), usize)>,
}

#[derive(Clone, Copy, Default)]
struct Branch {
    square: Index,
    is_quiet: bool,
    captures: bool,
    /// Its first child for an empty square, and for an occupied one.
    if_empty: Option<usize>,
    if_occupied: Option<usize>,
    sibling: Option<usize>,
}

impl Tree {
    pub(super) fn new(shape: Shape) -> Self {
        Self { shape, branches: vec![Branch::default()], last: Vec::new() }
    }

    pub(super) fn add(&mut self, one: &ConditionalMove) {
        let (mut parent, mut need) = (0, Need::Empty);
        for (depth, next) in one.needs().enumerate() {
            if self.last.get(depth).is_none_or(|&(last, _)| last != next) {
                self.last.truncate(depth);
                let child = self.child(parent, need, index_of(self.shape, next.0));
                self.last.push((next, child));
            }
            (parent, need) = (self.last[depth].1, next.1);
        }
        let end = self.child(parent, need, index_of(self.shape, one.to));
        self.branches[end].is_quiet |= one.mode.moves();
        self.branches[end].captures |= one.mode.captures();
    }

    /// The child that looks at a square, which is added if it is new.
    fn child(&mut self, parent: usize, need: Need, square: Index) -> usize {
        let sibling = *self.first_child(parent, need);
        if let Some(found) =
            self.siblings(sibling).find(|&child| self.branches[child].square == square)
        {
            return found;
        }
        let new = self.branches.len();
        self.branches.push(Branch { square, sibling, ..Branch::default() });
        *self.first_child(parent, need) = Some(new);
        new
    }

    fn first_child(&mut self, parent: usize, need: Need) -> &mut Option<usize> {
        match need {
            Need::Empty => &mut self.branches[parent].if_empty,
            Need::Occupied => &mut self.branches[parent].if_occupied,
            _ => unreachable!("the tables must learn of a new need"),
        }
    }

    /// A branch with all its descendants, if they are a chain that hops nothing and runs one way.
    fn line_from<'a>(&'a self, first: &'a Branch) -> Option<Vec<&'a Branch>> {
        let chain: Vec<_> =
            std::iter::successors(Some(first), |branch| Some(&self.branches[branch.if_empty?]))
                .collect();
        let is_chain = chain.len() > 1
            && chain.iter().all(|branch| branch.if_occupied.is_none())
            && chain[1..].iter().all(|branch| branch.sibling.is_none());
        let runs_one_way = chain.is_sorted_by(|a, b| a.square < b.square)
            || chain.is_sorted_by(|a, b| a.square > b.square);
        if is_chain && runs_one_way { Some(chain) } else { None }
    }

    fn siblings(&self, first: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(first, |&branch| self.branches[branch].sibling)
    }
}

/// A branch, in a list that has its children for an empty square right after it.
#[derive(Clone, Copy)]
struct Step {
    square: Index,
    is_quiet: bool,
    captures: bool,
    /// How many steps those children take, with all their descendants.
    descendants: u16,
    /// The children for an occupied square, as a range of the steps.
    hop_length: u16,
    hop_start: u32,
}

/// What is read off a tree as sets: its first steps, and the chains that run one way through the squares'
/// numbers, as a slide does. The first blocker on such a line is a lowest or a highest bit.
struct Root<const W: usize> {
    first: Set<W>,
    /// Of those and of the lines, the squares where it may end.
    quiet: Set<W>,
    captures: Set<W>,
    rising: Box<[Set<W>]>,
    falling: Box<[Set<W>]>,
    /// The other first steps that have children, with those.
    steps: Range<usize>,
    /// Those lead somewhere only if one of these squares is empty; `None` if the piece may hop at once.
    ways_out: Option<Set<W>>,
}

#[derive(Default)]
pub(super) struct Trees<const W: usize> {
    roots: Vec<Root<W>>,
    steps: Vec<Step>,
}

impl<const W: usize> Trees<W> {
    /// Takes the tree of the next square.
    #[expect(clippy::cast_possible_truncation, reason = "a tree has at most 4,096 steps")]
    pub(super) fn push(&mut self, tree: &Tree) {
        let (start, mut hops) = (self.steps.len(), Vec::new());
        let firsts = || tree.siblings(tree.branches[0].if_empty).map(|child| &tree.branches[child]);
        let first: Set<W> = firsts().map(|branch| branch.square).collect();
        let (mut quiet, mut captures, mut taken) = (Set::EMPTY, Set::EMPTY, first);
        let (mut rising, mut falling, mut ways_out) = (Vec::new(), Vec::new(), Some(Set::EMPTY));
        for branch in firsts() {
            let mut ends = vec![branch];
            if W <= MOST_WORDS_FOR_LINES
                && let Some(chain) = tree.line_from(branch)
                && chain[1..].iter().all(|branch| !taken.contains(branch.square))
            {
                let line = chain.iter().map(|branch| branch.square).collect();
                if chain[0].square < chain[1].square { &mut rising } else { &mut falling }
                    .push(line);
                taken |= line;
                ends = chain;
            } else if branch.if_empty.or(branch.if_occupied).is_some() {
                self.list(tree, branch, &mut hops);
                ways_out = match (ways_out, branch.if_occupied) {
                    (Some(squares), None) => Some(squares | Set::single(branch.square)),
                    _ => None,
                };
            }
            for end in ends {
                quiet.insert_if(end.square, end.is_quiet);
                captures.insert_if(end.square, end.captures);
            }
        }
        let (rising, falling, steps) = (rising.into(), falling.into(), start..self.steps.len());
        self.roots.push(Root { first, quiet, captures, rising, falling, steps, ways_out });
        while let Some((step, first)) = hops.pop() {
            let start = self.steps.len();
            tree.siblings(Some(first))
                .for_each(|child| self.list(tree, &tree.branches[child], &mut hops));
            self.steps[step].hop_start = start as u32;
            self.steps[step].hop_length = (self.steps.len() - start) as u16;
        }
    }

    /// `hops` gains each step that has children for an occupied square, with the first of those.
    #[expect(clippy::cast_possible_truncation, reason = "a tree has at most 4,096 steps")]
    fn list(&mut self, tree: &Tree, branch: &Branch, hops: &mut Vec<(usize, usize)>) {
        let (place, &Branch { square, is_quiet, captures, .. }) = (self.steps.len(), branch);
        self.steps.push(Step {
            square,
            is_quiet,
            captures,
            descendants: 0,
            hop_length: 0,
            hop_start: 0,
        });
        hops.extend(branch.if_occupied.map(|first| (place, first)));
        tree.siblings(branch.if_empty)
            .for_each(|child| self.list(tree, &tree.branches[child], hops));
        self.steps[place].descendants = (self.steps.len() - place - 1) as u16;
    }

    pub(super) fn bytes(&self) -> usize {
        self.steps.capacity() * size_of::<Step>()
    }

    /// `barred` are the squares that the piece cannot hop over.
    #[expect(clippy::inline_always, reason = "a call costs as much as the work")]
    #[inline(always)]
    pub(super) fn targets(&self, from: Index, occupied: &Set<W>, barred: &Set<W>) -> Set<W> {
        let root = &self.roots[usize::from(from)];
        let mut reached = root.first;
        if W <= MOST_WORDS_FOR_LINES {
            for &line in &root.rising {
                reached |= line & (line & *occupied).up_to_lowest();
            }
            for &line in &root.falling {
                reached |= line & (line & *occupied).down_to_highest();
            }
        }
        let mut targets = reached & ((root.quiet - *occupied) | (root.captures & *occupied));
        if root.ways_out.is_none_or(|squares| !(squares - *occupied).is_empty()) {
            targets |= self.walk(root.steps.clone(), occupied, barred);
        }
        targets
    }

    #[inline(never)]
    fn walk(&self, range: Range<usize>, occupied: &Set<W>, barred: &Set<W>) -> Set<W> {
        let (steps, mut place, mut targets) = (&self.steps[range], 0, Set::EMPTY);
        while let Some(step) = steps.get(place) {
            place += 1;
            if !occupied.contains(step.square) {
                targets.insert_if(step.square, step.is_quiet);
                continue;
            }
            targets.insert_if(step.square, step.captures);
            place += usize::from(step.descendants);
            if step.hop_length > 0 && !barred.contains(step.square) {
                let start = step.hop_start as usize;
                targets |= self.walk(start..start + usize::from(step.hop_length), occupied, barred);
            }
        }
        targets
    }
}
