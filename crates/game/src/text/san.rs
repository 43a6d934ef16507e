//! Standard algebraic notation, written and recognised.

use geometry::{Coordinates, Side, Square, Symbol};
use itertools::Itertools;

use crate::compiled::Compiled;
use crate::make::make;
use crate::position::{Action, PackedMove, Position};
use crate::rule::check;
use crate::{Move, MoveKind, generate};

fn letter(symbol: Symbol) -> String {
    symbol.for_side(Side::White).to_string()
}

/// The letters and the number of a square's name.
fn file_and_rank(rules: &Compiled, square: Square) -> [String; 2] {
    let coordinates = Coordinates::new(rules.shape);
    [coordinates.file_label(square), coordinates.rank_label(square)]
}

/// `+` for a move that gives check, and `#` for one that mates.
pub(super) fn mark(rules: &Compiled, position: &Position, one: Move) -> &'static str {
    let mut next = position.without_past();
    make(rules, &mut next, one.packed);
    match check::check_on(rules, &next.board, next.state.mover) {
        Some(_) if generate::count_legal(rules, &mut next, &mut Vec::new()) == 0 => "#",
        Some(_) => "+",
        None => "",
    }
}

/// A move with no mark at its end, and with as much of its start as tells it from the other `legal` ones.
pub(super) fn bare(
    rules: &Compiled,
    position: &Position,
    one: Move,
    legal: &[PackedMove],
) -> String {
    let Some(from) = one.from() else { return with_origin(rules, position, one, "") };
    if one.is_castling() {
        let is_rival = |other: &PackedMove| {
            other.is_castling() && other.to == one.packed.to && other.action != one.packed.action
        };
        let end = if legal.iter().any(is_rival) { one.name(one.to()) } else { String::new() };
        return with_origin(rules, position, one, &end);
    }
    if matches!(one.packed.action, Action::SittuyinPromotion(_)) {
        let origin = if from == one.to() { String::new() } else { one.name(from) };
        return with_origin(rules, position, one, &origin);
    }
    let is_rival = |other: &&PackedMove| {
        other.to == one.packed.to
            && other.from != one.packed.from
            && !other.is_castling()
            && other.captures_on_the_way() == one.packed.captures_on_the_way()
            && position.mover_of(**other) == position.mover_of(one.packed)
    };
    // A drop has no start, and its text is unlike the others.
    let rivals = legal
        .iter()
        .filter(is_rival)
        .filter(|other| !matches!(other.action, Action::Drop(_) | Action::SittuyinPromotion(_)));
    let rivals: Vec<Square> = rivals.map(|other| rules.square(other.from)).collect();
    let is_pawn = is_written_as_pawn(rules, position, one);
    let origin = match [0, 1].map(|line| {
        rivals
            .iter()
            .any(|&rival| file_and_rank(rules, rival)[line] == file_and_rank(rules, from)[line])
    }) {
        _ if rivals.is_empty() && !(is_pawn && one.is_capture()) => String::new(),
        [false, _] => file_and_rank(rules, from)[0].clone(),
        [true, false] if !is_pawn => file_and_rank(rules, from)[1].clone(),
        [true, _] => one.name(from),
    };
    with_origin(rules, position, one, &origin)
}

/// For castling, `origin` is where the king goes.
pub(super) fn with_origin(
    rules: &Compiled,
    position: &Position,
    one: Move,
    origin: &str,
) -> String {
    let body = match one.kind() {
        MoveKind::Pass | MoveKind::Null => "--".to_owned(),
        MoveKind::Castling(_) => format!("{}{origin}", castling(one)),
        MoveKind::Drop => one.without_wall().uci(),
        MoveKind::Plain | MoveKind::Promotion(_) | MoveKind::Demotion(_) | MoveKind::EnPassant => {
            let piece = if is_written_as_pawn(rules, position, one) {
                String::new()
            } else {
                letter(one.piece())
            };
            let victims =
                one.victims_on_the_way().map(|victim| format!("x{}", one.name(victim))).join("");
            let sign = match position.victim_of(one.packed) {
                Some(_) => "x",
                None if victims.is_empty() => "",
                None => "-",
            };
            let promotion =
                promoted_to(rules, one).map_or(String::new(), |kind| format!("={kind}"));
            format!("{piece}{origin}{victims}{sign}{}{promotion}", one.name(one.to()))
        }
    };
    match one.gated() {
        Some((piece, gate)) if one.is_castling() => {
            format!("{body}/{}{}", letter(piece), one.name(gate))
        }
        Some((piece, _)) => format!("{body}/{}", letter(piece)),
        None => one.wall().iter().fold(body, |body, &wall| format!("{body},{}", one.name(wall))),
    }
}

/// How a pass or a null move is written.
pub(crate) fn is_pass(text: &str) -> bool {
    ["--", "––", "—", "0000", "Z0", "@@@@", "null", "pass"].contains(&text)
}

/// A quick test that every move passes which could [fit](fits) some text: it ends on the last rank that the
/// text names, and on a file with the letter before that.
pub(super) fn end_test(rules: &Compiled, text: &str) -> impl Fn(PackedMove) -> bool {
    let named =
        text.split('/').next().unwrap_or_default().trim_end_matches(|c: char| !c.is_ascii_digit());
    let files = named.trim_end_matches(|c: char| c.is_ascii_digit());
    let end = match (files.bytes().next_back(), named[files.len()..].parse::<u32>()) {
        (Some(letter @ b'a'..=b'z'), Ok(rank @ 1..)) => Some((u32::from(letter - b'a'), rank - 1)),
        _ => None,
    };
    let (width, has_other_names) = (rules.shape.width(), rules.shape.has_glinskis_names());
    move |one| match end {
        _ if one.is_castling() || has_other_names => true,
        Some((letter, rank)) => u32::from(one.to)
            .checked_sub(rank.saturating_mul(width))
            .is_some_and(|file| file < width && file % 26 == letter),
        None => one.action == Action::Pass,
    }
}

/// Whether SAN with no marks at its end could mean a move. Needless parts are allowed, and
/// `x` and `=` may be left out.
pub(super) fn fits(rules: &Compiled, position: &Position, one: Move, text: &str) -> bool {
    let (text, gating) =
        text.split_once('/').map_or((text, None), |(text, gating)| (text, Some(gating)));
    let fits_gating = match one.gated() {
        Some((piece, gate)) => gating
            .and_then(|text| text.strip_prefix(&letter(piece)))
            .is_some_and(|rest| rest.is_empty() || rest == one.name(gate)),
        None => gating.is_none(),
    };
    fits_gating
        && match (one.kind(), one.from()) {
            (MoveKind::Pass, _) => is_pass(text),
            (MoveKind::Castling(_), _) => {
                let text = text.strip_suffix(&one.name(one.to())).unwrap_or(text);
                text.replace(['0', 'o'], "O") == castling(one)
            }
            (_, None) => text == one.uci(),
            (_, Some(from)) => fits_plain_san(rules, position, one, from, text).is_some(),
        }
}

fn fits_plain_san(
    rules: &Compiled,
    position: &Position,
    one: Move,
    from: Square,
    mut text: &str,
) -> Option<()> {
    if let Some(kind) = promoted_to(rules, one) {
        let rest = text.strip_suffix(&kind).or_else(|| text.strip_suffix(&kind.to_lowercase()))?;
        text = rest.strip_suffix('=').unwrap_or(rest);
    }
    text = text.strip_suffix(&one.name(one.to()))?;
    let mut victims =
        one.victims_on_the_way().map(|victim| format!("x{}", one.name(victim))).collect_vec();
    if !victims.is_empty() {
        text = text
            .strip_suffix('-')
            .or(text.strip_suffix('x').filter(|_| position.victim_of(one.packed).is_some()))?;
    }
    while !victims.is_empty() {
        let last = victims.iter().position(|victim| text.ends_with(victim))?;
        text = text.strip_suffix(&victims.swap_remove(last))?;
    }
    let (origin, has_letter) = match text.strip_prefix(&letter(one.piece())) {
        Some(origin) => (origin, true),
        None if is_written_as_pawn(rules, position, one) => (text, false),
        None => return None,
    };
    let signs: &[char] = if one.is_capture() { &['x', ':', '-'] } else { &['-'] };
    // A bare square is a pawn's step, and never its capture.
    let may_omit = has_letter || !one.is_capture();
    let names = || file_and_rank(rules, from).into_iter().chain([one.name(from)]);
    let fits = |origin: &str| {
        if origin.is_empty() { may_omit } else { names().any(|name| name == origin) }
    };
    if fits(origin) || origin.strip_suffix(signs).is_some_and(fits) { Some(()) } else { None }
}

/// The pawn has no letter, nor has a piece that stands in for it as `P`.
fn is_written_as_pawn(rules: &Compiled, position: &Position, one: Move) -> bool {
    let piece = rules.piece(position.mover_of(one.packed));
    piece.symbol.for_side(Side::Black) == piece.kind
        && (piece.is_pawn
            || piece.promotes_as_pawn && piece.kind == 'p' && rules.game.pawn.is_none())
}

/// The letter of the type that a move promotes or demotes to.
fn promoted_to(rules: &Compiled, one: Move) -> Option<String> {
    Some(letter(rules.variant.piece(one.promotion().or(one.demotion())?)?.kind()))
}

fn castling(one: Move) -> &'static str {
    if one.packed.to > one.packed.from { "O-O" } else { "O-O-O" }
}
