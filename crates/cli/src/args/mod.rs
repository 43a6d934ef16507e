//! The commands and their arguments.

mod player;
mod playtest;
mod shared;

use std::num::{NonZeroU8, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use geometry::Density;
use oracle::{LegalOracle, UciEngine};

pub use self::player::{Best, Solve};
pub use self::playtest::{Playtest, Value};
pub use self::shared::{
    BareBoard, BoardArgs, Counting, Drawing, Frame, Outline, PositionArgs, Surface, Tops,
    VariantArgs,
};

const EXAMPLES: &str = "\
Examples:
  rayboard queen 4,2 1,3
  rayboard distance knight a1 h8
  rayboard moves gryphon
  rayboard mate bishop knight
  rayboard route c1 g5 --variant xiangqi
  rayboard variant capablanca --html rules.html
  rayboard play e4 d5 exd5 --variant atomic
  rayboard best e4 --variant crazyhouse --nodes 20000
  rayboard route nN a1 j8 --size 10x8 --wall b1 --svg route.svg
  rayboard moves knight --hex flat
  rayboard distance bishop S G --grid maze.txt
  rayboard analyze knight camel zebra --density 0.3

A PIECE is a name (see `rayboard pieces`) or Betza notation, such as fmWfcF.
It may be left out where a position says what stands on FROM.
A square is e4 (a1 is bottom left) or ROW,COL (1,1 is top left).
SQUARES is a list between spaces, of squares, rectangles (d1-f3), ranks (*6) and files (d*).
Exit status: 0 for any answer, 1 when `check` or `perft --suite` finds a mismatch, 2 for bad input.";

/// The flags of `vectors` that have no meaning for whole positions.
const PIECE_FLAGS: [&str; 7] = ["from", "attacks", "wrap", "hole", "zone", "black", "unmoved"];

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
    #[command(
        after_help = "Examples:\n  rayboard moves mQcN\n  rayboard moves R2pR d4 --wall d6 --enemy d8\n  rayboard moves b1 --fen startpos"
    )]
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
    /// Whether a king and one or two pieces can force mate against a bare king
    #[command(
        after_help = "Examples:\n  rayboard mate WD\n  rayboard mate bishop knight --size 6\n  rayboard mate queen --king knight"
    )]
    Mate(Mate),
    /// What pieces are worth in pawns, by a formula or by play
    #[command(
        after_help = "Examples:\n  rayboard value gryphon mQcN mNcQ --size 10x8\n  rayboard value camel --play --games 60 --nodes 100"
    )]
    Value(Value),
    /// A whole position: its moves, and its undefended pieces
    #[command(after_help = "Example:\n  rayboard position --variant capablanca --attackers i3")]
    Position(Overview),
    /// Make moves, and show the position, its legal moves and any check or result
    #[command(
        after_help = "Examples:\n  rayboard play 1. e4 e5 2. Nf3 --pgn game.pgn\n  rayboard play game.pgn\n  rayboard play position startpos moves c3c4 --variant shogi"
    )]
    Play(Play),
    /// Count the lines of play of some length
    #[command(
        after_help = "Examples:\n  rayboard perft 3 --variant xiangqi --divide\n  rayboard perft --suite perftsuite.epd"
    )]
    Perft(Perft),
    /// Choose a move, and show its score and the play that it expects
    #[command(
        after_help = "Examples:\n  rayboard best e4 e5 --time 0.2\n  rayboard best --variant xiangqi --nodes 20000"
    )]
    Best(Best),
    /// Prove a mate, a helpmate or a selfmate
    #[command(
        after_help = "Example:\n  rayboard solve '#2' --fen 8/Q7/8/8/8/8/1g6/3k1K1R --piece g:grasshopper"
    )]
    Solve(Solve),
    /// Whether a variant is fair, drawish or broken, by games of the player against itself
    #[command(
        after_help = "Examples:\n  rayboard playtest --variant gardner --games 6 --nodes 100 --html report.html\n  rayboard playtest --variant losalamos --variant gardner --games 4 --nodes 100"
    )]
    Playtest(Playtest),
    /// Play as a UCI engine, on standard input and output
    #[command(after_help = "Example:\n  rayboard engine --variant shogi")]
    Engine(VariantArgs),
    /// List the variants, or review one: its pieces, its armies and its start
    #[command(
        after_help = "Examples:\n  rayboard variant\n  rayboard variant spartan --html rules.html"
    )]
    Variant(Variant),
    /// List the named pieces
    Pieces {
        /// Say how each one moves, in place of its game and its other names
        #[arg(long)]
        describe: bool,
    },
    /// Write test vectors for another engine, as JSON lines
    #[command(
        after_help = "Example:\n  rayboard vectors horse --size 9x10 --count 1000 > vectors.jsonl\n  rayboard vectors --variant xiangqi --legal"
    )]
    Vectors(Vectors),
    /// Test an engine's legal moves, or judge its answers to test vectors
    #[command(
        after_help = "Examples:\n  rayboard check --engine ./my-engine --variant crazyhouse\n  rayboard check answers.jsonl"
    )]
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
    #[arg(required = true, value_name = "SQUARE")]
    pub squares: Vec<String>,
    #[command(flatten)]
    pub counting: Counting,
}

#[derive(Debug, Args)]
pub struct Check {
    /// JSON lines as `vectors` writes them; - for standard input
    #[arg(required_unless_present_any = ["command", "script"], conflicts_with = "Engine")]
    pub file: Option<PathBuf>,
    /// The file of the variant, or of those that the vectors name
    #[arg(long, value_name = "FILE")]
    pub ini: Option<PathBuf>,
    /// Show every mismatch of the vectors, and not just the first few
    #[arg(long, conflicts_with_all = ["command", "script"])]
    pub all: bool,
    #[command(flatten)]
    pub engine: Engine,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Engine")]
pub struct Engine {
    /// A program, with any arguments, that speaks UCI or USI and has a perft
    #[arg(long = "engine", value_name = "COMMAND")]
    pub command: Option<String>,
    /// The engine's words before the depth, such as perft or divide
    #[arg(long, value_name = "TEXT", default_value = UciEngine::DEFAULT_PERFT_COMMAND)]
    pub perft_command: String,
    /// A program to run for each position, as perftree does: with the depth, the FEN and the moves as arguments
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["command", "perft_command"])]
    pub script: Option<String>,
    /// Its ranks count from 0, as those of many xiangqi engines do
    #[arg(long)]
    pub zero_based: bool,
    /// The variant that it plays
    #[arg(long, value_name = "NAME", default_value = "chess")]
    pub variant: String,
    /// How many positions to try
    #[arg(long, value_name = "N", default_value_t = LegalOracle::DEFAULT_BUDGET)]
    pub count: NonZeroU64,
    /// The same seed gives the same positions
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Try only this position: a FEN, maybe followed by `moves` and some moves
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["count", "seed"])]
    pub fen: Option<String>,
    /// Count every position to this depth, and not just as deep as is quick
    #[arg(long, value_name = "PLIES")]
    pub depth: Option<NonZeroU8>,
    /// How long each answer may take
    #[arg(long, value_name = "SECONDS", default_value_t = UciEngine::DEFAULT_TIMEOUT.as_secs(), value_parser = clap::value_parser!(u64).range(1..))]
    pub timeout: u64,
}

#[derive(Debug, Args)]
pub struct Overview {
    /// Also list the pieces, of both sides, that attack this square
    #[arg(long, value_name = "SQUARE")]
    pub attackers: Option<String>,
    /// Give Black the move
    #[arg(long)]
    pub black: bool,
    #[command(flatten)]
    pub position: PositionArgs,
    #[command(flatten)]
    pub surface: Surface,
    #[command(flatten)]
    pub counting: Counting,
    #[command(flatten)]
    pub drawing: Drawing,
}

#[derive(Debug, Args)]
pub struct Play {
    /// Moves in UCI, SAN or USI, or `position ... moves ...`; or a PGN file, with - for standard input
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    /// Play this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroUsize>,
    /// Answer for each game of the file, as a line of JSON
    #[arg(long, conflicts_with_all = ["game", "svg"])]
    pub all: bool,
    /// Also write the game as PGN; - for standard output
    #[arg(long, value_name = "FILE")]
    pub pgn: Option<PathBuf>,
    /// The moves count the ranks from 0, as xiangqi programs do
    #[arg(long)]
    pub zero_based: bool,
    #[command(flatten)]
    pub position: PositionArgs,
    #[command(flatten)]
    pub surface: Surface,
    #[command(flatten)]
    pub drawing: Drawing,
}

#[derive(Debug, Args)]
pub struct Perft {
    /// The length of the lines, in moves of either side; with --suite, the greatest to check
    #[arg(allow_negative_numbers = true, required_unless_present = "suite")]
    pub depth: Option<u8>,
    /// Moves to make first, as for `play`
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    /// Print the count for each move, as Stockfish does
    #[arg(long)]
    pub divide: bool,
    /// Check a file of lines such as `FEN ;D1 20 ;D2 400`; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["moves", "divide", "fen", "diagram"])]
    pub suite: Option<PathBuf>,
    #[command(flatten)]
    pub position: PositionArgs,
    #[command(flatten)]
    pub surface: Surface,
}

#[derive(Debug, Args)]
pub struct Variant {
    /// The variant to review
    pub name: Option<String>,
    /// More variants, in the format of Fairy-Stockfish's variants.ini
    #[arg(long, value_name = "FILE")]
    pub ini: Option<PathBuf>,
    /// Also write a rules page; - for standard output
    #[arg(long, value_name = "FILE", requires = "name")]
    pub html: Option<PathBuf>,
    /// Your own words for the rules page, in Markdown; its first heading is the title
    #[arg(long, value_name = "FILE", requires = "html")]
    pub intro: Option<PathBuf>,
    /// The share of a crowded board that is occupied
    #[arg(long, value_name = "P", default_value = "30%", allow_negative_numbers = true)]
    pub density: Density,
    #[command(flatten)]
    pub surface: Surface,
}

#[derive(Debug, Args)]
#[command(override_usage = "rayboard moves [OPTIONS] [PIECE] [FROM]")]
pub struct Moves {
    /// A name or Betza notation, which a position can give; and the start: e4, ROW,COL, 7g, or a mark of the grid. With no FROM, the piece is shown on a board that fits it
    #[arg(required = true, value_name = "PIECE FROM")]
    pub words: Vec<String>,
    /// List the attacked squares too
    #[arg(long)]
    pub attacks: bool,
    #[command(flatten)]
    pub drawing: Drawing,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Debug, Args)]
#[command(
    override_usage = "rayboard distance [OPTIONS] [PIECE] <FROM> <TO>\n       rayboard distance [OPTIONS] [PIECE] --pairs <FILE>"
)]
pub struct Distance {
    /// A name or Betza notation, which a position can give; the start: e4, ROW,COL, 7g, or a mark of the grid; and the target, or SQUARES for the nearest of them
    #[arg(required_unless_present = "pairs", value_name = "PIECE FROM TO")]
    pub words: Vec<String>,
    /// Answer one FROM TO pair for each line of a file; - for standard input
    #[arg(long, value_name = "FILE")]
    pub pairs: Option<PathBuf>,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Debug, Args)]
#[command(override_usage = "rayboard route [OPTIONS] [PIECE] <FROM> <TO>")]
pub struct Route {
    /// A name or Betza notation, which a position can give; the start: e4, ROW,COL, 7g, or a mark of the grid; and the target, or SQUARES for the nearest of them
    #[arg(required = true, value_name = "PIECE FROM TO")]
    pub words: Vec<String>,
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
#[command(override_usage = "rayboard map [OPTIONS] [PIECE] <FROM>")]
pub struct Map {
    /// A name or Betza notation, which a position can give; and the start: e4, ROW,COL, 7g, or a mark of the grid
    #[arg(required = true, value_name = "PIECE FROM")]
    pub words: Vec<String>,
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
pub struct Mate {
    /// One or two names, or Betza notation
    #[arg(required = true, value_name = "PIECE")]
    pub pieces: Vec<String>,
    /// Give both kings this piece's move
    #[arg(long, value_name = "PIECE")]
    pub king: Option<String>,
    #[command(flatten)]
    pub drawing: Drawing,
    #[command(flatten)]
    pub board: BareBoard,
}

#[derive(Debug, Args)]
#[command(mut_arg("variant", |arg| arg.conflicts_with_all(PIECE_FLAGS).help("Write whole positions of this variant")))]
pub struct Vectors {
    /// A name, or Betza notation
    #[arg(required_unless_present = "variant", conflicts_with = "variant")]
    pub piece: Option<String>,
    #[command(flatten)]
    pub variant: VariantArgs,
    /// Write the legal moves, in positions that a strict engine accepts
    #[arg(long, requires = "variant", conflicts_with = "piece")]
    pub legal: bool,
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
