//! The arguments of the commands that play many games.

use std::num::{NonZeroU32, NonZeroU64};
use std::path::PathBuf;

use clap::Args;
use review::Settings;

use super::{BareBoard, PositionArgs, Surface, VariantArgs};

#[derive(Debug, Args)]
pub struct SelfPlay {
    /// How many games to play
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    games: Option<NonZeroU32>,
    /// How many positions the player visits for each move
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    nodes: Option<NonZeroU64>,
    /// The same seed gives the same games [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl SelfPlay {
    pub fn or(&self, usual: Settings) -> Settings {
        usual
            .with_games(self.games.unwrap_or(usual.games))
            .with_nodes(self.nodes.unwrap_or(usual.nodes))
            .with_seed(self.seed.unwrap_or(usual.seed))
    }
}

fn with_default(arg: clap::Arg, default: impl std::fmt::Display) -> clap::Arg {
    let help = format!("{} [default: {default}]", arg.get_help().cloned().unwrap_or_default());
    arg.help(help)
}

#[derive(Debug, Args)]
#[command(
    mut_arg("games", |arg| with_default(arg, Settings::PLAYTEST.games)),
    mut_arg("nodes", |arg| with_default(arg, Settings::PLAYTEST.nodes))
)]
pub struct Playtest {
    /// Moves to make first, as for `play`
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    /// The variant: see `rayboard variant`. Repeat it to compare versions side by side
    #[arg(long = "variant", value_name = "NAME")]
    pub variants: Vec<String>,
    /// More variants, in the format of Fairy-Stockfish's variants.ini
    #[arg(long, value_name = "FILE")]
    ini: Option<PathBuf>,
    #[command(flatten)]
    pub self_play: SelfPlay,
    /// Also measure each type's value, by games at odds
    #[arg(long)]
    pub values: bool,
    /// Also write the report as a page; - for standard output
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Write the games as they finish; - for standard output
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    pub pgn: Option<PathBuf>,
    /// Report on the games of a PGN file, and play none like them (repeatable)
    #[arg(long, value_name = "FILE", conflicts_with_all = ["moves", "fen", "diagram"])]
    pub from: Vec<PathBuf>,
    /// Add a type to the variant, which pawns may promote to, as in g:grasshopper (repeatable)
    #[arg(long = "piece", value_name = "LETTER:PIECE")]
    fairies: Vec<String>,
    /// A position as a FEN, or startpos
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    fen: Option<String>,
    /// A file with a position as programs print it; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "fen")]
    diagram: Option<PathBuf>,
    #[command(flatten)]
    pub surface: Surface,
}

impl Playtest {
    /// The position in one of the variants, as other commands have it.
    pub fn position(&self, variant: Option<&String>) -> PositionArgs {
        PositionArgs {
            variant: VariantArgs { variant: variant.cloned(), ini: self.ini.clone() },
            fairies: self.fairies.clone(),
            fen: self.fen.clone(),
            diagram: self.diagram.clone(),
        }
    }
}

#[derive(Debug, Args)]
#[command(
    mut_arg("games", |arg| with_default(arg, Settings::VALUE.games).requires("play")),
    mut_arg("nodes", |arg| with_default(arg, Settings::VALUE.nodes).requires("play")),
    mut_arg("seed", |arg| arg.requires("play"))
)]
pub struct Value {
    /// Names, or Betza notation
    #[arg(required = true, value_name = "PIECE")]
    pub pieces: Vec<String>,
    /// Measure each piece by games, which takes about a minute
    #[arg(long)]
    pub play: bool,
    #[command(flatten)]
    pub self_play: SelfPlay,
    #[command(flatten)]
    pub board: BareBoard,
}
