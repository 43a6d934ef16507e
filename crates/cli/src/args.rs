use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use geometry::{Density, Shape, Wrap};

const EXAMPLES: &str = "\
Examples:
  rayboard queen 4,2 1,3
  rayboard distance knight a1 h8
  rayboard moves cannon a1 --fen 'p3/4/P3/C1pp'
  rayboard route nN a1 j8 --size 10x8 --wall b1 --svg route.svg
  rayboard distance bishop S G --grid maze.txt
  rayboard analyze knight camel zebra --density 0.3

A PIECE is a name (see `rayboard pieces`) or Betza notation, such as fmWfcF.
A square is e4 (a1 is bottom left) or ROW,COL (1,1 is top left).
SQUARES is a list between spaces, of squares, rectangles (d1-f3), ranks (*6) and files (d*).
Exit status: 0 for any answer, 1 when `check` finds a mismatch, 2 for bad input.";

/// Where a piece can go, and in how many moves, on any board
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print the answer as JSON
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// The fewest queen moves between two squares of the empty 8x8 board: 0, 1 or 2
    #[command(after_help = "Examples:\n  rayboard queen 4,2 1,3\n  rayboard queen a1 h8")]
    Queen(TwoSquares),
    /// Whether a bishop can take a pawn on the empty 8x8 board: Yes or No
    #[command(after_help = "Examples:\n  rayboard bishop 5,5 1,1\n  rayboard bishop 5 5 1 1")]
    Bishop(TwoSquares),
    /// Where a piece can go in one move
    #[command(after_help = "Example:\n  rayboard moves R2pR d4 --wall d6 --enemy d8")]
    Moves(Moves),
    /// The fewest moves between two squares, or `unreachable`
    #[command(
        after_help = "Examples:\n  rayboard distance knight a1 h8\n  rayboard distance king --pairs pairs.txt --grid maze.txt"
    )]
    Distance(Distance),
    /// One shortest route, or the number of them, or all
    #[command(after_help = "Example:\n  rayboard route knight a1 h8 --count")]
    Route(Route),
    /// The distance to every square
    #[command(after_help = "Example:\n  rayboard map camel a1 --size 500 --png camel.png")]
    Map(Map),
    /// Mobility, components and diameter, of one piece or of several side by side
    #[command(after_help = "Example:\n  rayboard analyze knight bishop --size 10 --density 0.3")]
    Analyze(Analyze),
    /// List the named pieces
    Pieces,
    /// Write test vectors for another engine, as JSON lines
    #[command(
        after_help = "Example:\n  rayboard vectors horse --size 9x10 --count 1000 > vectors.jsonl"
    )]
    Vectors(Vectors),
    /// Judge another engine's answers to test vectors
    #[command(after_help = "Example:\n  rayboard check answers.jsonl")]
    Check(Check),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  rayboard completions bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, Args)]
pub struct TwoSquares {
    /// The piece's square and its target: e4 or ROW,COL each, or four numbers
    #[arg(required = true, num_args = 2..=4, value_names = ["FROM", "TO"])]
    pub squares: Vec<String>,
    #[command(flatten)]
    pub counting: Counting,
}

#[derive(Debug, Args)]
pub struct Counting {
    /// Count rows, columns and ranks from 0, in and out: the corners are a0 and 0,0
    #[arg(long)]
    pub zero_based: bool,
}

#[derive(Debug, Args)]
pub struct Check {
    /// JSON lines as `vectors` writes them; - for standard input
    pub file: PathBuf,
    /// Show every mismatch, and not just the first few
    #[arg(long)]
    pub all: bool,
}

#[derive(Debug, Args)]
pub struct Mover {
    /// A name, or Betza notation
    pub piece: String,
    /// The start: e4, ROW,COL, 7g, or a letter or digit that stands once in the grid
    pub from: String,
}

#[derive(Debug, Args)]
pub struct Moves {
    #[command(flatten)]
    pub mover: Mover,
    /// List the attacked squares too
    #[arg(long)]
    pub attacks: bool,
    #[command(flatten)]
    pub drawing: Drawing,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Debug, Args)]
pub struct Distance {
    /// A name, or Betza notation
    pub piece: String,
    /// The start: e4, ROW,COL, 7g, or a letter or digit that stands once in the grid
    #[arg(required_unless_present = "pairs", requires = "to")]
    pub from: Option<String>,
    /// The target, or SQUARES for the nearest of them
    pub to: Option<String>,
    /// Answer one FROM TO pair for each line of a file; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    pub pairs: Option<PathBuf>,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Debug, Args)]
pub struct Route {
    #[command(flatten)]
    pub mover: Mover,
    /// The target, or SQUARES for the nearest of them
    pub to: String,
    /// Print the exact number of shortest routes
    #[arg(long)]
    pub count: bool,
    /// Print every shortest route, one a line
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub drawing: Drawing,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Debug, Args)]
pub struct Map {
    #[command(flatten)]
    pub mover: Mover,
    /// Print the distances as CSV, top row first, with an empty cell where unreachable
    #[arg(long)]
    pub csv: bool,
    /// Also write a heat map as a PNG, for a board of any size; - for standard output
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    #[command(flatten)]
    pub drawing: Drawing,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Debug, Args)]
pub struct Analyze {
    /// Names, or Betza notation
    #[arg(required = true, value_name = "PIECE")]
    pub pieces: Vec<String>,
    /// Add the expected mobility when each other square holds an enemy with this probability
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pub density: Option<Density>,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Debug, Args)]
pub struct Vectors {
    /// A name, or Betza notation
    pub piece: String,
    /// How many vectors to write
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    pub count: u64,
    /// The same seed gives the same file
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// The squares that the mover stands on; by default its zone, or the whole board
    #[arg(long, value_name = "SQUARES")]
    pub from: Option<String>,
    /// Write the attacked squares too
    #[arg(long)]
    pub attacks: bool,
    #[command(flatten)]
    pub frame: Frame,
}

#[derive(Debug, Args)]
pub struct Drawing {
    /// Also write the picture as an SVG; - for standard output
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// The SVG's title
    #[arg(long, value_name = "TEXT", requires = "svg")]
    pub title: Option<String>,
}

/// What a query has besides the board's contents.
#[derive(Debug, Args)]
#[command(next_help_heading = "Board")]
pub struct Frame {
    /// The side, or width and height: 8 (the default), 10x8
    #[arg(long, allow_negative_numbers = true)]
    pub size: Option<Shape>,
    /// Join the edges: files, ranks or both
    #[arg(long, value_name = "EDGES")]
    pub wrap: Option<Wrap>,
    /// Squares that are passed over like empty ones, and never stopped on (repeatable)
    #[arg(long, value_name = "SQUARES")]
    pub hole: Vec<String>,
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
#[command(next_help_heading = "Board")]
pub struct BoardArgs {
    #[command(flatten)]
    pub frame: Frame,
    /// A position: the mover's own pieces and * are walls, the others enemies
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["size", "grid"])]
    pub fen: Option<String>,
    /// A file with a position as programs print it; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "grid", "fen"])]
    pub diagram: Option<PathBuf>,
    /// A file of rows, . for free and # for a wall; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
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
