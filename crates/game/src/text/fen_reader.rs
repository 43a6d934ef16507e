//! Reads a whole FEN: `board[pockets] side rights marks checks clock number`.

use geometry::{Fen, Side, Square, Symbol};
use itertools::Itertools;
use rules::Facing;

use super::reasons::name_of;
use super::rights;
use crate::SetupError;
use crate::compiled::Compiled;
use crate::position::{Cell, Position, State};
use crate::rule::{check, en_passant, facing, placed, shatar};

/// lichess counts the checks that were given. If the start position does not say out of how many, it is these.
const LICHESS_CHECKS: [u32; 2] = [3; 2];

fn unexpected(found: &str, expected: &'static str) -> SetupError {
    SetupError::Field { found: found.chars().take(40).collect(), expected }
}

pub(crate) fn read(rules: &Compiled, fen: &Fen) -> Result<Position, SetupError> {
    rules::Position::from_fen(&rules.variant, fen)?;
    let (drops, mut board) = (&rules.game.drops, rules.empty_board());
    let keeps_tildes = rules.marks_former_pawns();
    for (square, symbol) in fen.symbols() {
        let cell = match rules.piece_with(symbol) {
            Some(piece) if keeps_tildes && fen.has_tilde_at(square) => Cell::FormerPawn(piece),
            Some(piece) => Cell::Piece(piece),
            None => Cell::Wall,
        };
        board.put(rules.index(square), cell);
    }
    let has_pockets = drops.are_allowed || drops.has_gating || drops.captures_to_hand;
    let mut letters = fen.pockets().unwrap_or_default().chars().filter(|&c| c != '-' && c != '~');
    while let Some(letter) = letters.next() {
        // With `dropLoop`, a promoted form that has no letter of its own stays so in a pocket.
        let symbol = match letter {
            '+' if drops.keeps_promotion => Symbol::from(letters.next().unwrap_or('+')).promoted(),
            _ => Symbol::from(letter),
        };
        let expected = "letters of the variant's pieces in the pockets";
        let piece = rules.piece_with(symbol);
        let piece = piece.ok_or_else(|| unexpected(&symbol.to_string(), expected))?;
        if has_pockets {
            board.add_to_pocket(piece, 1);
        }
    }
    let mut position =
        Position { board, state: State { mover: fen.side_to_move(), ..State::default() } };
    read_fields(rules, &mut position, &fen.later_fields().collect_vec())?;
    if let Some(mate) = &rules.game.endings.shatar {
        shatar::note_check(rules, mate, &mut position);
    }
    match impossibility(rules, &position) {
        Some(reason) => Err(SetupError::Impossible(reason)),
        None => Ok(position),
    }
}

fn read_fields(
    rules: &Compiled,
    position: &mut Position,
    fields: &[&str],
) -> Result<(), SetupError> {
    // A line of a perft suite goes on with `;D1 20`.
    let line = fields.join(" ").replace("; D", ";D");
    let line = line.split(";D").next().unwrap_or_default();
    let fields = line.split_whitespace().collect_vec();
    // An EPD has operations, each ended by a semicolon, in place of the numbers.
    let is_epd = fields.len() > 2 && fields.iter().any(|field| field.ends_with(';'));
    let mut fields = fields[..if is_epd { 2 } else { fields.len() }].iter().copied().peekable();
    let is_word = |field: &&str| !field.starts_with(|c: char| c.is_ascii_digit() || c == '+');
    let letters = fields.next_if(is_word).unwrap_or("-");
    let has_ranks = rules.game.first_moves.are_played();
    if letters != "-"
        && !letters.chars().all(|c| c.is_ascii_alphabetic() || has_ranks && c.is_ascii_digit())
    {
        return Err(unexpected(letters, "castling rights such as KQkq, or -"));
    }
    for side in Side::BOTH {
        rights::read(rules, position, letters, side);
    }
    let marks = fields.next_if(is_word).unwrap_or("-");
    if let Some(square) = marks.strip_prefix(':') {
        let expected = || unexpected(marks, "the square where a lion was just taken, such as :f5");
        let square = rules.shape.parse_square(square).map_err(|_| expected())?;
        position.state.lion_taken_on =
            rules.game.lions.forbids_counter_strike.then(|| rules.index(square));
    } else {
        en_passant::read_marks(rules, position, &read_squares(rules, marks)?);
    }
    let (checks, numbers): (Vec<_>, Vec<_>) = fields.partition(|field| field.contains('+'));
    let at_start = rules.variant.opening().later_fields().filter(|field| field.contains('+'));
    let at_start = at_start.last().and_then(|field| read_checks(field, LICHESS_CHECKS).ok());
    let out_of = at_start.unwrap_or(LICHESS_CHECKS);
    let checks = checks.last().map(|field| read_checks(field, out_of)).transpose()?;
    if rules.game.endings.counts_checks {
        position.state.checks = checks.or(at_start).unwrap_or([1; 2]);
    }
    (position.state.clock, position.state.number) = read_clock_and_number(&numbers)?;
    Ok(())
}

fn read_clock_and_number(fields: &[&str]) -> Result<(u32, u32), SetupError> {
    let number = |field: &&str| {
        field.parse::<u32>().map_err(|_| unexpected(field, "the clock or the move's number"))
    };
    match fields.iter().map(number).try_collect::<_, Vec<_>, _>()?[..] {
        [] => Ok((0, 1)),
        [clock] => Ok((clock, 1)),
        [clock, number] => Ok((clock, number.max(1))),
        // Under makruk's counting rule, a limit and a count stand before the number.
        [_, _, number] => Ok((0, number.max(1))),
        _ => Err(unexpected(fields[3], "the end, after the clock and the move's number")),
    }
}

/// `c5d6`, or `-` for none.
fn read_squares(rules: &Compiled, field: &str) -> Result<Vec<Square>, SetupError> {
    let names = field.as_bytes().chunk_by(|a, b| !a.is_ascii_digit() || b.is_ascii_digit());
    let square = |name| {
        let square = str::from_utf8(name).ok().filter(|name| name.parse::<Square>().is_ok());
        square
            .and_then(|name| rules.shape.parse_square(name).ok())
            .ok_or_else(|| unexpected(field, "the squares for en passant, or -"))
    };
    names.filter(|&name| name != b"-").map(square).collect()
}

/// Why the rules cannot go on from a position.
fn impossibility(rules: &Compiled, Position { board, state }: &Position) -> Option<String> {
    for side in Side::BOTH {
        let kings = &rules.army(side).kings;
        if board.count(kings) + board.in_pocket(kings) > 1 {
            return Some(format!("{side} has more than one king"));
        }
    }
    for king in check::kings(rules, board, !state.mover) {
        if let Some(attacker) = check::checker(rules, board, king, !state.mover) {
            let [king, attacker] =
                [king, attacker].map(|index| name_of(rules, placed(board, index)));
            return Some(format!(
                "{} is not to move, and is in check: {attacker} attacks {king}",
                !state.mover
            ));
        }
    }
    if rules.game.legality.facing == Facing::Forbidden && facing::kings_face(rules, board) {
        return Some("the kings face each other".to_owned());
    }
    None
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
