//! The command that shows the right answer to a mismatch.

use std::fmt;

use geometry::{Bitboard, Board, Coordinates, Fen, Lattice, Piece, Shape, Square, Wrap};
use rules::Variant;

/// The longest argument that a command is given. Linux allows 128 KiB.
pub(crate) const LONGEST_ARGUMENT: usize = 100_000;
/// A longer name than this is a padded one, and its piece is spelled afresh.
#[cfg(feature = "json")]
const LONGEST_NAME: usize = 200;

/// A piece as the `rayboard` command reads it; `None` if it has no notation.
pub(crate) fn spelling(piece: &Piece, lattice: Lattice) -> Option<String> {
    if piece.rays().is_empty() {
        Some("immobile".to_owned())
    } else if lattice.is_hexagonal() {
        let mut notations = rules::catalogue().iter().map(rules::Entry::betza);
        notations
            .find(|text| rules::piece_on(text, lattice).as_ref() == Ok(piece))
            .map(str::to_owned)
    } else {
        rules::betza::print(piece).ok()
    }
}

/// The name that a piece was given by, if the command would read it alike and it is safe to show.
#[cfg(feature = "json")]
pub(crate) fn name_or_spelling(name: &str, piece: &Piece, lattice: Lattice) -> Option<String> {
    let is_plain =
        name.len() <= LONGEST_NAME && !name.starts_with('-') && !name.contains(char::is_control);
    let is_usable = is_plain && rules::piece_on(name, lattice).as_ref() == Ok(piece);
    if is_usable { Some(name.to_owned()) } else { spelling(piece, lattice) }
}

/// A command on a position.
pub(crate) struct Reproduction<'a> {
    pub(crate) command: &'static str,
    pub(crate) piece: Option<&'a str>,
    pub(crate) target: Option<Square>,
    /// Each has a space before it.
    pub(crate) flags: String,
    pub(crate) board: &'a Board,
    pub(crate) mover: Square,
    /// The position as its author wrote it, where there is one.
    pub(crate) fen: Option<&'a Fen>,
}

impl Reproduction<'_> {
    /// The board alone, since the later fields may hold any text.
    fn board_field(&self) -> Option<String> {
        let shape = self.board.shape();
        let pieces = self.board.walls().len() + self.board.enemies().len();
        if pieces + 2 * shape.height() as usize > LONGEST_ARGUMENT {
            return None;
        }
        let field = match self.fen {
            Some(fen) => fen.board_field(),
            None => Fen::with_mover(self.board, self.mover).ok()?.board_field(),
        };
        (field.len() <= LONGEST_ARGUMENT).then_some(field)
    }

    /// The shape that the command makes of the FEN, whose names may not be the board's.
    fn shape(&self) -> Shape {
        self.board.clone().with_lattice(self.board.shape().lattice()).shape()
    }

    /// The flags for what a FEN cannot say.
    fn terrain_flags(&self) -> Option<String> {
        let (board, shape) = (self.board, self.shape());
        let holes = Some(board.holes()).filter(|holes| !holes.is_empty());
        let mut flags = String::new();
        for (flag, set) in [("--hole", holes.as_ref()), ("--zone", board.zone())] {
            if let Some(set) = set {
                let squares =
                    Coordinates::new(shape).format_set(&Bitboard::from_squares(shape, set).ok()?);
                flags = format!("{flags} {flag} {}", quoted(&squares));
            }
        }
        if let Some(tops) = shape.lattice().to_string().strip_prefix("hex-") {
            flags = format!("{flags} --hex {tops}");
        }
        if shape.wrap() != Wrap::None {
            flags = format!("{flags} --wrap {}", shape.wrap());
        }
        (flags.len() <= LONGEST_ARGUMENT).then_some(flags)
    }
}

impl fmt::Display for Reproduction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { command, flags, .. } = self;
        let Some((fen, terrain)) = self.board_field().zip(self.terrain_flags()) else {
            return write!(f, "the position is too large for a command line");
        };
        writeln!(f, "FEN: {fen}")?;
        let Some(piece) = self.piece.filter(|piece| piece.len() <= LONGEST_ARGUMENT) else {
            return write!(f, "the piece has no notation for a command line");
        };
        let [piece, fen] = [piece, &fen].map(quoted);
        let squares =
            [self.mover].into_iter().chain(self.target).map(|square| self.shape().name(square));
        let squares = itertools::join(squares, " ");
        write!(f, "reproduce: rayboard {command} {piece} {squares}{flags} --fen {fen}{terrain}")
    }
}

/// The flags that give a command a variant, and any position; `None` if it could not know the variant.
pub(crate) fn variant_flags(
    variant: &Variant,
    ini_file: Option<&str>,
    fen: Option<&str>,
) -> Option<String> {
    let ini = ini_file.filter(|_| !variant.is_builtin());
    let flags = [("--ini", ini), ("--variant", Some(variant.name())), ("--fen", fen)];
    let words = flags.into_iter().filter_map(|(flag, value)| {
        let joint = if value?.starts_with('-') { '=' } else { ' ' };
        Some(format!("{flag}{joint}{}", quoted(value?)))
    });
    let flags = itertools::join(words, " ");
    let is_plain = |c: char| !c.escape_debug().to_string().starts_with("\\u") && !c.is_control();
    let can_run = flags.len() <= LONGEST_ARGUMENT && flags.chars().all(is_plain);
    (can_run && (variant.is_builtin() || ini.is_some())).then_some(flags)
}

/// Text as one word for a shell.
pub(crate) fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
