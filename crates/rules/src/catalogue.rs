use std::fmt;

use geometry::Piece;

use self::Game::{Chess, DifferentArmies, Fairy, Janggi, Makruk, Shogi, Xiangqi};

/// Where a named piece comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Orthodox chess.
    Chess,
    /// Chess problems and variants.
    Fairy,
    /// Chinese chess.
    Xiangqi,
    /// Korean chess.
    Janggi,
    /// Japanese chess.
    Shogi,
    /// Thai chess.
    Makruk,
    /// Ralph Betza's Chess with Different Armies.
    DifferentArmies,
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Chess => "chess",
            Fairy => "fairy",
            Xiangqi => "xiangqi",
            Janggi => "janggi",
            Shogi => "shogi",
            Makruk => "makruk",
            DifferentArmies => "different armies",
        })
    }
}

/// A named piece of the [`catalogue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    game: Game,
    name: &'static str,
    betza: &'static str,
    other_names: &'static [&'static str],
}

impl Entry {
    /// The game that the piece comes from.
    #[must_use]
    pub fn game(&self) -> Game {
        self.game
    }

    /// The name that means this piece and no other.
    #[must_use]
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its other names. One that two entries share is ambiguous.
    #[must_use]
    pub fn other_names(&self) -> &'static [&'static str] {
        self.other_names
    }

    /// Its moves in Betza notation; empty for a piece that has none.
    #[must_use]
    pub fn betza(&self) -> &'static str {
        self.betza
    }

    /// The piece, as White plays it.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "a test parses every entry")]
    pub fn piece(&self) -> Piece {
        if self.betza.is_empty() {
            return Piece::default();
        }
        crate::betza::parse(self.betza).expect("the catalogue's notation is valid")
    }
}

/// Every named piece. Each has its moves on the open board: no palace, river or promotion.
///
/// ```
/// let lance = rules::catalogue().iter().find(|entry| entry.name() == "lance");
/// assert_eq!(lance.map(|entry| entry.betza()), Some("fR"));
/// ```
#[must_use]
pub fn catalogue() -> &'static [Entry] {
    CATALOGUE
}

const fn entry(
    game: Game,
    name: &'static str,
    betza: &'static str,
    other_names: &'static [&'static str],
) -> Entry {
    Entry { game, name, betza, other_names }
}

static CATALOGUE: &[Entry] = &[
    entry(Chess, "king", "K", &["mann", "commoner", "man"]),
    entry(Chess, "queen", "Q", &[]),
    entry(Chess, "rook", "R", &[]),
    entry(Chess, "bishop", "B", &[]),
    entry(Chess, "knight", "N", &[]),
    entry(Chess, "pawn", "fmWfcFifmnD", &[]),
    entry(Fairy, "wazir", "W", &["vizier"]),
    entry(Fairy, "ferz", "F", &["fers"]),
    entry(Fairy, "dabbaba", "D", &["dabbabah", "war machine"]),
    entry(Fairy, "alfil", "A", &["elephant", "shatranj elephant"]),
    entry(Fairy, "threeleaper", "H", &["trebuchet"]),
    entry(Fairy, "tripper", "G", &[]),
    entry(Fairy, "camel", "C", &[]),
    entry(Fairy, "zebra", "Z", &[]),
    entry(Fairy, "giraffe", "(1,4)", &["(1,4) leaper"]),
    entry(Fairy, "antelope", "(3,4)", &[]),
    entry(Fairy, "nightrider", "NN", &["knightrider"]),
    entry(Fairy, "camelrider", "CC", &[]),
    entry(Fairy, "grasshopper", "gQ", &[]),
    entry(Fairy, "amazon", "QN", &["maharajah"]),
    entry(Fairy, "archbishop", "BN", &["princess", "cardinal"]),
    entry(Fairy, "chancellor", "RN", &["empress", "marshal", "marshall"]),
    entry(Fairy, "centaur", "KN", &[]),
    entry(Fairy, "champion", "WAD", &[]),
    entry(Fairy, "wizard", "FC", &[]),
    entry(Fairy, "wildebeest", "NC", &["gnu"]),
    entry(Fairy, "bison", "CZ", &[]),
    entry(Fairy, "squirrel", "NAD", &[]),
    entry(Fairy, "vao", "mBcpB", &[]),
    entry(Fairy, "leo", "mQcpQ", &[]),
    entry(Fairy, "lion", "pQ", &[]),
    entry(Fairy, "rookhopper", "gR", &[]),
    entry(Fairy, "bishophopper", "gB", &[]),
    entry(Fairy, "zebrarider", "ZZ", &[]),
    entry(Fairy, "okapi", "NZ", &[]),
    entry(Fairy, "alibaba", "AD", &[]),
    entry(Fairy, "phoenix", "WA", &["waffle"]),
    entry(Fairy, "kirin", "FD", &[]),
    entry(Fairy, "fers alfil", "FA", &["ferfil"]),
    entry(Fairy, "aiwok", "RNF", &[]),
    entry(Fairy, "knibis", "mNcB", &[]),
    entry(Fairy, "biskni", "mBcN", &[]),
    entry(Fairy, "kniroo", "mNcR", &[]),
    entry(Fairy, "rookni", "mRcN", &[]),
    entry(Fairy, "banner", "RcpRnN", &[]),
    entry(Fairy, "clobber", "cW", &[]),
    entry(Fairy, "breakthrough", "fmWfF", &[]),
    entry(Fairy, "immobile", "", &[]),
    entry(Fairy, "berolina pawn", "fmFfcWifmnA", &["berolina"]),
    entry(Fairy, "moa", "afsF", &[]),
    entry(Fairy, "moo", "afsK", &[]),
    entry(Fairy, "falcon", "aflafrKafraflKafafsKafsafK", &[]),
    entry(Fairy, "gryphon", "FyafsF", &["griffon", "griffin", "aanca"]),
    entry(Fairy, "manticore", "WyafsW", &["aanca", "rhinoceros"]),
    entry(Fairy, "ship", "v[F?R]", &[]),
    entry(Fairy, "snake", "vWvyafsW", &[]),
    entry(Fairy, "osprey", "[D?B]", &[]),
    entry(Fairy, "ostrich", "[A?R]", &[]),
    entry(Fairy, "grant acedrex unicorn", "[N?B]", &["unicorn", "unicorn of grant acedrex"]),
    entry(Fairy, "tamerlane giraffe", "afsafyafF", &["giraffe of tamerlane"]),
    entry(Fairy, "picket", "yafF", &["tamerlane picket", "picket of tamerlane"]),
    entry(Fairy, "ski-rook", "jR", &[]),
    entry(Fairy, "ski-bishop", "jB", &[]),
    entry(Fairy, "hook mover", "RmasR", &[]),
    entry(Fairy, "capricorn", "BmasB", &[]),
    entry(Fairy, "two king steps", "KaK", &[]),
    entry(Fairy, "three king steps", "KaKaaK", &["area mover"]),
    entry(Fairy, "crooked bishop", "zB", &["boy scout"]),
    entry(Fairy, "crooked rook", "zR", &["girl scout"]),
    entry(Fairy, "quintessence", "zN", &[]),
    entry(Fairy, "rose", "qN", &[]),
    entry(Fairy, "moose", "gafsQ", &[]),
    entry(Fairy, "eagle", "gasQ", &[]),
    entry(Fairy, "sparrow", "gabsQ", &[]),
    entry(Fairy, "contra-grasshopper", "gafK", &[]),
    entry(Fairy, "kangaroo", "pafgafQ", &[]),
    entry(Fairy, "nao", "mNNcpNN", &["chinese nightrider"]),
    entry(Fairy, "dabbabarider", "DD", &["dabbabahrider"]),
    entry(Fairy, "alfilrider", "AA", &[]),
    entry(Fairy, "fiveleaper", "(0,5)(3,4)", &[]),
    entry(Fairy, "locust", "[cQ-mK]", &[]),
    entry(Fairy, "siren", "mQ[cQ-mK]", &["sirene", "mermaid"]),
    entry(Fairy, "triton", "mR[cR-mK]", &[]),
    entry(Fairy, "nereid", "mB[cB-mK]", &["nereide"]),
    entry(Fairy, "checker", "fmFfcafmF", &[]),
    entry(Xiangqi, "general", "W", &["xiangqi general", "xiangqi king"]),
    entry(
        Xiangqi,
        "advisor",
        "F",
        &["adviser", "xiangqi advisor", "xiangqi adviser", "xiangqi guard", "guard"],
    ),
    entry(
        Xiangqi,
        "xiangqi elephant",
        "nA",
        &["elephant", "xiang", "xiangqi minister", "xiangqi bishop"],
    ),
    entry(
        Xiangqi,
        "horse",
        "nN",
        &["mao", "xiangqi horse", "janggi horse", "xiangqi knight", "janggi knight"],
    ),
    entry(
        Xiangqi,
        "chariot",
        "R",
        &["xiangqi chariot", "xiangqi rook", "janggi chariot", "janggi rook"],
    ),
    entry(Xiangqi, "cannon", "mRcpR", &["pao", "xiangqi cannon"]),
    entry(Xiangqi, "xiangqi soldier", "fW", &["soldier", "xiangqi pawn"]),
    entry(Xiangqi, "crossed soldier", "fsW", &["promoted soldier"]),
    entry(Janggi, "janggi general", "W", &["janggi king"]),
    entry(Janggi, "janggi guard", "W", &["janggi advisor", "janggi adviser"]),
    entry(Janggi, "janggi cannon", "pR", &[]),
    entry(Janggi, "janggi elephant", "nZ", &["elephant"]),
    entry(Janggi, "janggi soldier", "fsW", &["soldier", "janggi pawn"]),
    entry(Shogi, "shogi king", "K", &["osho", "gyokusho"]),
    entry(Shogi, "shogi rook", "R", &["hisha"]),
    entry(Shogi, "shogi bishop", "B", &["kakugyo"]),
    entry(Shogi, "shogi pawn", "fW", &["fuhyo"]),
    entry(Shogi, "lance", "fR", &["kyosha", "shogi lance"]),
    entry(Shogi, "shogi knight", "fN", &["keima"]),
    entry(Shogi, "silver general", "FfW", &["silver", "ginsho", "shogi silver"]),
    entry(
        Shogi,
        "gold general",
        "WfF",
        &["gold", "kinsho", "tokin", "shogi gold", "promoted pawn"],
    ),
    entry(Shogi, "promoted lance", "WfF", &["narikyo"]),
    entry(Shogi, "promoted knight", "WfF", &["narikei"]),
    entry(Shogi, "promoted silver", "WfF", &["narigin"]),
    entry(Shogi, "dragon king", "RF", &["dragon", "promoted rook", "ryuo", "shogi dragon", "bers"]),
    entry(Shogi, "dragon horse", "BW", &["promoted bishop", "ryuma", "shogi horse"]),
    entry(Shogi, "chu lion", "KNADcaKmcabK", &["chu shogi lion", "shishi"]),
    entry(Shogi, "horned falcon", "BbsRfWfDfcavWfmabW", &["kakuo"]),
    entry(Shogi, "soaring eagle", "RbBfFfAfcavFfmabF", &["hiju"]),
    entry(Makruk, "met", "F", &["makruk queen"]),
    entry(Makruk, "khon", "FfW", &["makruk bishop"]),
    entry(Makruk, "bia", "fmWfcF", &["makruk pawn"]),
    entry(DifferentArmies, "bede", "BD", &[]),
    entry(DifferentArmies, "fad", "FAD", &[]),
    entry(DifferentArmies, "charging rook", "fsRbWbF", &["furlrurlbakking"]),
    entry(DifferentArmies, "fibnif", "vNF", &[]),
    entry(DifferentArmies, "charging knight", "fhNsWbWbF", &["forfnibakking"]),
    entry(DifferentArmies, "colonel", "fhNfsRK", &["forfnifurlrurking"]),
    entry(DifferentArmies, "short rook", "R4", &[]),
    entry(DifferentArmies, "woody rook", "WD", &["woody"]),
    entry(DifferentArmies, "half-duck", "HFD", &[]),
];
