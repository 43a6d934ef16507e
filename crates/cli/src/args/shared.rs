//! The arguments that several commands have.

use std::path::PathBuf;

use ask::Source;
use clap::{ArgGroup, Args, ValueEnum};
use geometry::Wrap;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Tops {
    Flat,
    Pointy,
}

/// An empty board's size and cells.
#[derive(Debug, Args)]
pub struct Outline {
    /// The side, or width and height: 8 (the default), 10x8
    #[arg(long, allow_negative_numbers = true, value_parser = Source::size)]
    pub size: Option<Source>,
    /// Hexagonal cells; one number for --size, 6 by default, is then the side of a regular hexagon
    #[arg(long, value_name = "TOPS")]
    pub hex: Option<Tops>,
}

#[derive(Debug, Args)]
pub struct Counting {
    /// Count rows, columns and ranks from 0, in and out: the corners are a0 and 0,0
    #[arg(long)]
    pub zero_based: bool,
}

#[derive(Debug, Args)]
pub struct VariantArgs {
    /// A variant, for its board, army and start position: see `rayboard variant`
    #[arg(long, value_name = "NAME")]
    pub variant: Option<String>,
    /// More variants, in the format of Fairy-Stockfish's variants.ini
    #[arg(long, value_name = "FILE")]
    pub ini: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct PositionArgs {
    #[command(flatten)]
    pub variant: VariantArgs,
    /// Add a type to the variant, which pawns may promote to, as in g:grasshopper (repeatable)
    #[arg(long = "piece", value_name = "LETTER:PIECE")]
    pub fairies: Vec<String>,
    /// A position as a FEN, or startpos
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub fen: Option<String>,
    /// A file with a position as programs print it; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "fen")]
    pub diagram: Option<PathBuf>,
}

/// What changes a variant's own board.
#[derive(Debug, Args)]
pub struct Surface {
    /// Join the edges: files, ranks or both
    #[arg(long, value_name = "EDGES")]
    pub wrap: Option<Wrap>,
    /// Squares that are passed over like empty ones, and never stopped on (repeatable)
    #[arg(long, value_name = "SQUARES")]
    pub hole: Vec<String>,
}

/// A board with no pieces on it.
#[derive(Debug, Args)]
#[command(next_help_heading = "Board")]
pub struct BareBoard {
    #[command(flatten)]
    pub outline: Outline,
    #[command(flatten)]
    pub surface: Surface,
    /// Put walls on squares (repeatable)
    #[arg(long, value_name = "SQUARES")]
    pub wall: Vec<String>,
}

#[derive(Debug, Args)]
pub struct Drawing {
    /// Also write the picture as an SVG; - for standard output
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// The SVG's title
    #[arg(long, value_name = "TEXT", requires = "svg")]
    pub title: Option<String>,
    /// Draw the board from Black's side
    #[arg(long)]
    pub flip: bool,
    /// Leave the legend out of the picture
    #[arg(long)]
    pub no_legend: bool,
}

/// What a query has besides the board's contents.
#[derive(Debug, Args)]
#[command(next_help_heading = "Board", mut_arg("size", |arg| arg.conflicts_with("variant")), mut_arg("hex", |arg| arg.conflicts_with("variant")))]
pub struct Frame {
    #[command(flatten)]
    pub outline: Outline,
    #[command(flatten)]
    pub surface: Surface,
    /// The only squares where a move may end (repeatable)
    #[arg(long, value_name = "SQUARES")]
    pub zone: Vec<String>,
    /// Move as Black: forward is down the board
    #[arg(long)]
    pub black: bool,
    /// Allow first-move rays, such as a pawn's double step, on the first move
    #[arg(long)]
    pub unmoved: bool,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Board", group = ArgGroup::new("source").args(["size", "fen", "diagram"]))]
pub struct BoardArgs {
    #[command(flatten)]
    pub frame: Frame,
    #[command(flatten)]
    pub position: PositionArgs,
    /// A file of rows, . for free and # for a wall; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "fen", "diagram", "variant", "fairies"])]
    pub grid: Option<PathBuf>,
    /// More characters that are walls in the grid
    #[arg(long, value_name = "CHARS", requires = "grid", allow_hyphen_values = true)]
    pub wall_chars: Option<String>,
    /// More characters that are free squares in the grid
    #[arg(long, value_name = "CHARS", requires = "grid", allow_hyphen_values = true)]
    pub free_chars: Option<String>,
    /// Put walls on squares (repeatable)
    #[arg(long, value_name = "SQUARES")]
    pub wall: Vec<String>,
    /// Put enemies on squares (repeatable)
    #[arg(long, value_name = "SQUARES")]
    pub enemy: Vec<String>,
    #[command(flatten)]
    pub counting: Counting,
}
