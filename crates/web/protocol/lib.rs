//! The questions that the page asks, and their answers. The page's own types are [made from these](typescript).
//!
//! A list of squares is text, such as `a1 b2`.
#![expect(missing_docs, reason = "the names are the page's, and only the page uses them")]

use serde::{Deserialize, Serialize};
use ts_rs::{Config, TS};

/// A question, with the type of its answer.
pub trait Exchange {
    type Answer: Serialize;
}

/// Defines some types, and the function that declares them in TypeScript.
macro_rules! types {
    ($($(#[$doc:meta])* $keyword:ident $name:ident $body:tt)*) => {
        $(
            #[derive(Clone, Debug, Serialize, Deserialize, TS)]
            #[serde(rename_all = "camelCase")]
            $(#[$doc])*
            pub $keyword $name $body
        )*

        fn declarations(config: &Config) -> Vec<String> {
            vec![$(format!("export {}", $name::decl(config))),*]
        }
    };
}

/// Pairs each question with its answer. A question's `kind` is its type's name.
macro_rules! exchanges {
    ($($question:ident => $answer:ty,)*) => {
        #[derive(Debug, Deserialize)]
        #[serde(tag = "kind", rename_all = "camelCase")]
        pub enum Question {
            $($question($question),)*
        }

        $(impl Exchange for $question {
            type Answer = $answer;
        })*

        fn exchanges(config: &Config) -> Vec<[String; 2]> {
            vec![$([$question::name(config), <$answer>::name(config)]),*]
        }
    };
}

/// All these types, and `Exchanges`, which has the question and the answer of each kind.
#[must_use]
pub fn typescript() -> String {
    let config = Config::default();
    let mut lines = declarations(&config);
    lines.push("export interface Exchanges {".to_owned());
    for [question, answer] in exchanges(&config) {
        let kind = question[..1].to_lowercase() + &question[1..];
        lines.push(format!("  {kind}: [{question}, {answer}];"));
    }
    lines.join("\n") + "\n}\n"
}

exchanges! {
    Catalogue => Lists,
    Diagram => DrawnPiece,
    Figures => PieceFigures,
    Mate => Mating,
    Compare => Vec<Card>,
    CompareMates => Vec<Option<String>>,
    Route => Routes,
    Paste => Pasted,
    Derive => String,
    Check => Checked,
    Proofread => Vec<Remark>,
    Arrange => String,
    Replace => String,
    AddPiece => String,
    Review => String,
    Page => String,
    Play => Played,
    Think => Option<LegalMove>,
    OpenGame => Opened,
    SaveGame => String,
    Problem => Drawing,
    ArrangeProblem => String,
    Solve => Solution,
    PlanPlaytest => Plan,
    RunTask => String,
    AddTallies => String,
    PlaytestReport => String,
}

types! {
    #[derive(Copy)]
    enum Side { White, Black }

    /// Squares have files, ranks and a wrap. Hexagons make a regular one, with `edge` of them on each side.
    struct Frame { pub cells: String, pub edge: String, pub files: String, pub ranks: String, pub wrap: String }

    /// One variant of an ini: that of this name, or else the last.
    #[derive(PartialEq)]
    struct Text { pub ini: String, pub name: String }

    /// A picture for the page, and the same as a file.
    struct Drawing { pub html: String, pub svg: String }

    struct ArmyPiece { pub symbol: String, pub side: Side, pub name: String, pub sentence: String, pub icon: String }

    struct Catalogue {}

    struct NamedPiece { pub name: String, pub game: String }

    struct Lists { pub pieces: Vec<NamedPiece>, pub variants: Vec<String> }

    struct Diagram {
        pub piece: String,
        pub frame: Frame,
        pub at: String,
        pub friends: String,
        pub enemies: String,
        pub is_unmoved: bool,
    }

    struct DrawnPiece {
        pub drawing: Drawing,
        pub sentence: String,
        pub betza: Option<String>,
        pub at: String,
        /// What a user may wonder at: pawns that are only examples, or a lack of moves.
        pub hint: Option<String>,
    }

    struct Figures { pub piece: String, pub frame: Frame }

    struct PieceFigures {
        pub value: String,
        pub caveat: String,
        pub mean_moves: f64,
        pub most_moves: usize,
        pub crowded_moves: Option<f64>,
        pub is_colourbound: bool,
    }

    struct Mate { pub pieces: Vec<String>, pub frame: Frame }

    struct Mating { pub verdict: String, pub details: Vec<String>, pub line: Vec<String>, pub steps: Vec<Drawing> }

    struct Compare { pub pieces: Vec<String>, pub frame: Frame }

    /// A faulty piece has only a sentence, which is its fault.
    #[derive(Default)]
    struct Card {
        pub piece: String,
        pub sentence: String,
        pub drawing: Option<Drawing>,
        pub value: Option<String>,
        pub mean_moves: Option<f64>,
        pub crowded_moves: Option<f64>,
    }

    struct CompareMates { pub pieces: Vec<String>, pub frame: Frame }

    /// What stands on the board of routes.
    struct Painted {
        pub side: String,
        pub walls: String,
        pub enemies: String,
        pub holes: String,
        pub absent: String,
        pub zone: String,
        /// The position that the walls and enemies came from, which gives them their glyphs.
        pub fen: String,
        pub from: String,
        pub to: String,
    }

    struct Route { pub piece: String, pub frame: Frame, pub painted: Painted }

    /// `route` is empty if there is none. `count` may have any number of digits.
    struct Shortest { pub route: Vec<String>, pub count: String }

    struct Routes {
        pub board: Drawing,
        pub map: Option<Drawing>,
        pub reach: Option<String>,
        pub shortest: Option<Shortest>,
        /// The side of the FEN's man on the start, which is then the mover's.
        pub owner: Option<Side>,
    }

    struct Paste { pub text: String, pub wall_characters: String, pub free_characters: String }

    struct Pasted { pub files: String, pub ranks: String, pub painted: Painted, pub notes: Vec<String> }

    struct Derive { pub parent: String }

    struct Check { pub text: Text }

    enum Severity { Error, Note }

    struct Remark { pub kind: Severity, pub line: Option<usize>, pub text: String }

    /// `with_gaps` also shows where a cell could be added.
    struct Setup { pub drawing: Drawing, pub with_gaps: Drawing, pub army: Vec<ArmyPiece> }

    struct Checked { pub name: String, pub names: Vec<String>, pub setup: Option<Setup> }

    struct Proofread { pub ini: String }

    struct Replace { pub text: Text, pub old: char, pub new: char }

    enum Change { Put(String), MoveFrom(String), Remove, AddCell, RemoveCell }

    struct Arrange { pub text: Text, pub square: String, pub change: Change }

    struct AddPiece { pub text: Text, pub piece: String }

    struct Review { pub text: Text }

    struct Page { pub text: Text, pub intro: String }

    /// A game of a variant. An empty `start` is the variant's own.
    struct Line { pub text: Text, pub start: String, pub moves: String }

    struct Play {
        pub line: Line,
        /// A move to draw as an arrow.
        pub hint: String,
        /// A square and any victims chosen so far, with spaces between; the symbol of a piece in hand; or a move whose
        /// wall is yet to be placed.
        pub selected: String,
        pub viewer: String,
    }

    struct LegalMove {
        pub uci: String,
        pub san: String,
        pub is_pass: bool,
        /// A square, or the symbol of a piece in hand.
        pub from: String,
        /// The squares where it captures on the way, in order.
        pub victims: Vec<String>,
        pub to: String,
        /// The square of the rook that it castles with.
        pub rook: Option<String>,
        /// What it does to its piece, where the new one has no letter of its own to tell that.
        pub turning: Option<Turning>,
        /// The symbol of the piece that the move brings in or promotes to, or else of the mover.
        pub result: String,
        /// Its forms, if it must place a wall. Its own UCI is then that of the first.
        pub walls: Vec<Wall>,
    }

    enum Turning { Promotes, Demotes }

    struct Wall { pub square: String, pub uci: String }

    struct Ply { pub uci: String, pub san: String, pub side: Side, pub number: u32 }

    struct InHand { pub piece: ArmyPiece, pub count: u32 }

    struct Game {
        pub drawing: Drawing,
        pub state: String,
        /// What may be claimed, and the rules that no claim applies.
        pub claim: Option<String>,
        pub note: Option<String>,
        pub fen: String,
        pub turn: Side,
        pub history: Vec<Ply>,
        /// Why the moves after the history were not played.
        pub fault: Option<String>,
        /// `None` if the variant has no pockets.
        pub pockets: Option<Vec<InHand>>,
        pub legal: Vec<LegalMove>,
    }

    /// A game, or else why the variant cannot be played.
    struct Played { pub game: Option<Game>, pub refusal: Option<String> }

    enum Level { Beginner, Casual, Club, Strong }

    struct Think { pub line: Line, pub level: Level, pub dice: u32 }

    struct OpenGame { pub text: Text, pub pgn: String }

    struct Opened { pub start: String, pub moves: String, pub notes: Vec<String> }

    struct SaveGame { pub line: Line, pub white: String, pub black: String }

    /// An empty `fen` is the empty board.
    struct Problem { pub text: Text, pub fen: String }

    struct ArrangeProblem { pub problem: Problem, pub square: String, pub change: Change }

    struct Solve { pub problem: Problem, pub stipulation: String }

    /// `fen` is the whole position, with the side that begins.
    struct Solution { pub text: String, pub fen: String }

    /// How much a playtest plays.
    #[derive(PartialEq)]
    struct Effort { pub games: String, pub nodes: String, pub has_values: bool }

    struct PlanPlaytest { pub text: Text, pub effort: Effort }

    struct Plan { pub tasks: usize, pub notes: Vec<String> }

    struct RunTask { pub text: Text, pub effort: Effort, pub task: usize }

    /// A tally is JSON.
    struct AddTallies { pub tallies: Vec<String> }

    struct Version { pub text: Text, pub tally: String }

    struct PlaytestReport { pub versions: Vec<Version> }
}
