//! What a section and its ancestors have set, key by key.

use geometry::{Side, Symbol, Wrap};

use super::rule_settings::RuleSettings;
use super::syntax::Section;
use super::types::{TYPES, Type};
use super::values::{count, file_count, halves, one_letter, style, truth};
use crate::variant::{Glyph, GlyphError, IniError, SquareList, Style};

/// What is set for one piece type. Regions and promotions stay when it loses its letter.
#[derive(Clone, Default)]
pub(super) struct TypeSettings<'a> {
    pub(super) letter: Option<char>,
    pub(super) alias: Option<char>,
    pub(super) name: Option<&'a str>,
    pub(super) glyph: Option<Glyph>,
    /// The moves that a file gives it.
    pub(super) betza: Option<&'a str>,
    /// The index of the type whose moves a king has.
    pub(super) moves_as: Option<usize>,
    /// The index of the type that it is after a `+`.
    pub(super) promoted: Option<usize>,
    /// By side. An empty one is no limit.
    pub(super) regions: [SquareList; 2],
}

#[derive(Clone)]
pub(super) struct Settings<'a> {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) wrap: Wrap,
    is_cylindrical: bool,
    pub(super) holes: SquareList,
    pub(super) start_fen: &'a str,
    /// The last of the user's sections that gave the start position.
    pub(super) start_section: Option<&'a Section>,
    /// In the order of [`TYPES`].
    pub(super) types: Vec<TypeSettings<'a>>,
    has_double_step: bool,
    pub(super) double_steps: [SquareList; 2],
    pub(super) triple_steps: [SquareList; 2],
    pub(super) soldier_promotion_rank: u32,
    pub(super) diagonal_lines: SquareList,
    pub(super) style: Style,
    pub(super) rules: RuleSettings,
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Self {
            width: 8,
            height: 8,
            wrap: Wrap::None,
            is_cylindrical: false,
            holes: SquareList::default(),
            start_fen: "startpos",
            start_section: None,
            types: vec![TypeSettings::default(); TYPES.len()],
            has_double_step: true,
            double_steps: [SquareList::ranks(1..=1), SquareList::ranks(6..=6)],
            triple_steps: Default::default(),
            soldier_promotion_rank: 1,
            diagonal_lines: SquareList::default(),
            style: Style::Chess,
            rules: RuleSettings::default(),
        }
    }
}

impl<'a> Settings<'a> {
    /// Changes the settings by a section. Its keys apply in a fixed order, whatever their lines.
    pub(super) fn apply(&mut self, section: &'a Section, is_users: bool) -> Result<(), IniError> {
        if let Some(line) = section.stray_line {
            return Err(IniError {
                line,
                ..section.fault("expected [name], [name:parent] or key = value")
            });
        }
        set(&mut self.width, section.read("maxFile", file_count)?);
        set(&mut self.height, section.read("maxRank", count)?);
        self.apply_wrap(section)?;
        set(&mut self.holes, section.read("holes", str::parse)?);
        if let Some(fen) = section.value("startFen") {
            (self.start_fen, self.start_section) = (fen, is_users.then_some(section));
        }
        for (index, kind) in TYPES.iter().enumerate() {
            section.read(&kind.key, |value| self.set_type(index, kind, value))?;
            for (region, key) in self.types[index].regions.iter_mut().zip(&kind.region_keys) {
                set(region, section.read(key, str::parse)?);
            }
        }
        section.read("kingMovesAs", |key| self.set_king_moves(key))?;
        section.read("pieceAliases", |pairs| self.set_aliases(pairs))?;
        section.read("pieceNames", |pairs| self.set_names(pairs))?;
        section.read("pieceGlyphs", |pairs| self.set_glyphs(pairs))?;
        set(&mut self.style, section.read("pictureStyle", style)?);
        section.read("promotedPieceType", |pairs| self.add_promotions(pairs))?;
        self.apply_first_moves(section)?;
        set(&mut self.soldier_promotion_rank, section.read("soldierPromotionRank", count)?);
        set(&mut self.diagonal_lines, section.read("diagonalLines", str::parse)?);
        let mut rules = self.rules.clone();
        rules.apply(section, self);
        self.rules = rules;
        Ok(())
    }

    /// Forks of Fairy-Stockfish join edges by two switches.
    fn apply_wrap(&mut self, section: &Section) -> Result<(), IniError> {
        let switch = |key| section.value(key).and_then(|value| truth(value).ok());
        let (cylindrical, toroidal) = (switch("cylindrical"), switch("toroidal"));
        set(&mut self.is_cylindrical, cylindrical);
        let is_torus = toroidal.unwrap_or(self.wrap == Wrap::Both);
        if cylindrical.or(toroidal).is_some() {
            self.wrap = match (is_torus, self.is_cylindrical) {
                (true, _) => Wrap::Both,
                (false, true) => Wrap::Files,
                (false, false) => Wrap::None,
            };
        }
        set(&mut self.wrap, section.read("wrap", str::parse)?);
        Ok(())
    }

    fn set_type(&mut self, index: usize, kind: &Type, value: &'a str) -> Result<(), String> {
        let (letter, rest) = value.split_at(value.chars().next().map_or(0, char::len_utf8));
        let letter = if letter == "-" { None } else { Some(one_letter(letter)?) };
        let betza = match rest.trim_start().strip_prefix(':') {
            _ if !kind.takes_betza() || letter.is_none() || rest.is_empty() => None,
            Some(betza) if betza.trim() == "-" => Some(""),
            Some(betza) => Some(betza.trim()),
            None => {
                return Err(format!(
                    "expected a letter and Betza notation, such as d:mQcK, and found {value:?}"
                ));
            }
        };
        if let Some(betza) = betza.filter(|betza| !betza.is_empty()) {
            crate::piece(betza).map_err(|error| error.to_string())?;
        }
        if let Some(other) =
            self.types.iter().position(|other| letter.is_some() && other.letter == letter)
        {
            (self.types[other].letter, self.types[other].alias) = (None, None);
            self.rules.forget_promotion_to(other);
        }
        if letter.is_none() {
            self.rules.forget_promotion_to(index);
        }
        if kind.is_custom()
            && betza.is_some_and(|betza| betza.contains('e') && crate::betza::parse(betza).is_ok())
        {
            self.rules.allow_en_passant_by(index);
        }
        let TypeSettings { promoted, regions, .. } = std::mem::take(&mut self.types[index]);
        self.types[index] =
            TypeSettings { letter, betza, promoted, regions, ..TypeSettings::default() };
        Ok(())
    }

    fn set_king_moves(&mut self, key: &str) -> Result<(), String> {
        let index = TYPES.iter().position(|kind| kind.key == key && !kind.takes_betza());
        let index =
            index.ok_or_else(|| format!("expected a type such as wazir, and found {key:?}"))?;
        self.types[TYPES.len() - 1].moves_as = Some(index);
        Ok(())
    }

    fn set_aliases(&mut self, pairs: &str) -> Result<(), String> {
        for pair in pairs.split_whitespace() {
            let (alias, letter) = halves(pair)?;
            let index = self.lettered(letter)?;
            self.types[index].alias = Some(one_letter(alias)?);
        }
        Ok(())
    }

    fn set_names(&mut self, pairs: &'a str) -> Result<(), String> {
        for pair in pairs.split(',') {
            let (letter, name) = halves(pair)?;
            let index = self.lettered(letter)?;
            self.types[index].name = Some(name);
        }
        Ok(())
    }

    fn set_glyphs(&mut self, pairs: &str) -> Result<(), String> {
        for pair in pairs.split(',').filter(|pair| !pair.trim().is_empty()) {
            let (letter, glyph) = halves(pair)?;
            let index = self.lettered(letter)?;
            self.types[index].glyph =
                Some(glyph.parse().map_err(|error: GlyphError| match error {
                    _ if glyph.contains(':') => {
                        format!("expected commas between the pairs, and found {pair:?}")
                    }
                    error => error.to_string(),
                })?);
        }
        Ok(())
    }

    fn add_promotions(&mut self, pairs: &str) -> Result<(), String> {
        for pair in pairs.split_whitespace().filter(|&pair| pair != "-") {
            let (from, to) = halves(pair)?;
            let from = self.lettered(from)?;
            self.types[from].promoted = if to == "-" { None } else { Some(self.lettered(to)?) };
        }
        Ok(())
    }

    /// Each symbol that may stand on the board, in lower case, with the index of its type.
    pub(super) fn army(&self) -> impl Iterator<Item = (Symbol, usize)> {
        let lettered = || {
            let types = self.types.iter().enumerate();
            types.filter_map(|(index, kind)| Some((Symbol::from(kind.letter?), index)))
        };
        let promoted = lettered().filter_map(|(symbol, index)| {
            let promoted = self.types[index].promoted?;
            self.types[promoted].letter.map(|_| (symbol.promoted(), promoted))
        });
        lettered().chain(promoted)
    }

    /// The index of the type that has a letter.
    pub(super) fn lettered(&self, letter: &str) -> Result<usize, String> {
        let letter = one_letter(letter)?;
        let index = self.types.iter().position(|kind| kind.letter == Some(letter));
        index.ok_or_else(|| format!("no piece has the letter {letter:?}"))
    }

    fn apply_first_moves(&mut self, section: &Section) -> Result<(), IniError> {
        let (most, least) =
            (section.read("doubleStepRank", count)?, section.read("doubleStepRankMin", count)?);
        if let Some((first, last)) = most.map(|most| (2, most)).or(least.map(|least| (least, 2))) {
            self.double_steps = Side::BOTH.map(|side| self.ranks_from_edge(side, first, last));
        }
        for side in Side::BOTH {
            let region = |key: &str| section.read(&format!("{key}{side:?}"), str::parse);
            set(&mut self.double_steps[side as usize], region("doubleStepRegion")?);
            set(&mut self.triple_steps[side as usize], region("tripleStepRegion")?);
        }
        set(&mut self.has_double_step, section.read("doubleStep", truth)?);
        self.has_double_step &= !self.double_steps.iter().all(SquareList::is_empty);
        if !self.has_double_step {
            self.double_steps = Default::default();
        }
        Ok(())
    }

    /// Whole ranks, counted from 1 at a side's own edge.
    pub(super) fn ranks_from_edge(&self, side: Side, first: u32, last: u32) -> SquareList {
        let last = last.min(self.height);
        match side {
            _ if first > last => SquareList::default(),
            Side::White => SquareList::ranks(first - 1..=last - 1),
            Side::Black => SquareList::ranks(self.height - last..=self.height - first),
        }
    }
}

fn set<T>(setting: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *setting = value;
    }
}
