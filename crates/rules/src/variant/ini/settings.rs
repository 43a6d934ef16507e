//! What a section and its ancestors have set, key by key.

use std::sync::Arc;

use geometry::{Lattice, Side, Symbol, Wrap};
use itertools::Itertools;

use super::rule_settings::RuleSettings;
use super::syntax::Section;
use super::types::{TYPES, Type, split_custom_number};
use super::values::{cell_names, count, file_count, halves, is_accent, one_letter, style, truth};
use crate::variant::{Glyph, GlyphError, IniError, MAX_TYPES, SquareList, Style};

/// What is set for one piece type. Regions and promotions stay when it loses its letter.
#[derive(Clone, Default)]
pub(super) struct TypeSettings<'a> {
    pub(super) letter: Option<char>,
    /// Whether it has none, and is only another type's `+` form.
    is_only_promoted: bool,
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
    pub(super) lattice: Lattice,
    pub(super) has_glinskis_names: bool,
    /// The last start position that had absent cells.
    pub(super) outline_fen: Option<&'a str>,
    pub(super) wrap: Wrap,
    is_cylindrical: bool,
    pub(super) holes: SquareList,
    pub(super) start_fen: &'a str,
    /// The last of the user's sections that gave the start position.
    pub(super) start_section: Option<&'a Section>,
    /// For those of [`TYPES`], and then for `more_types`.
    pub(super) types: Vec<TypeSettings<'a>>,
    /// The custom types with greater numbers, each with that, in the order that they were first named.
    more_types: Vec<(u64, Arc<Type>)>,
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
            lattice: Lattice::Square,
            has_glinskis_names: false,
            outline_fen: None,
            wrap: Wrap::None,
            is_cylindrical: false,
            holes: SquareList::default(),
            start_fen: "startpos",
            start_section: None,
            types: vec![TypeSettings::default(); TYPES.len()],
            more_types: Vec::new(),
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
        set(&mut self.lattice, section.read("cells", str::parse)?);
        set(&mut self.has_glinskis_names, section.read("cellNames", cell_names)?);
        self.apply_wrap(section)?;
        if self.lattice.is_hexagonal() && self.wrap != Wrap::None {
            return Err(section.fault_in("wrap", "the edges of a hexagonal board cannot be joined"));
        }
        if let Some(fen) = section.value("startFen") {
            (self.start_fen, self.start_section) = (fen, is_users.then_some(section));
            if fen.split([' ', '[']).next().is_some_and(|board| board.contains('-')) {
                self.outline_fen = Some(fen);
            }
        }
        let holes = section.read("holes", |text| self.squares(text))?;
        set(&mut self.holes, holes);
        self.apply_types(section)?;
        section.read("promotedPieceType", |pairs| self.add_promotions(pairs))?;
        section.read("kingMovesAs", |key| self.set_king_moves(key))?;
        section.read("pieceAliases", |pairs| self.set_aliases(pairs))?;
        section.read("pieceNames", |pairs| self.set_names(pairs))?;
        section.read("pieceGlyphs", |pairs| self.set_glyphs(pairs))?;
        set(&mut self.style, section.read("pictureStyle", style)?);
        self.apply_first_moves(section)?;
        set(&mut self.soldier_promotion_rank, section.read("soldierPromotionRank", count)?);
        let lines = section.read("diagonalLines", |text| self.squares(text))?;
        set(&mut self.diagonal_lines, lines);
        let mut rules = self.rules.clone();
        rules.apply(section, self);
        self.rules = rules;
        Ok(())
    }

    /// What the format knows of a type.
    pub(super) fn kind(&self, index: usize) -> &Type {
        TYPES.get(index).unwrap_or_else(|| &self.more_types[index - TYPES.len()].1)
    }

    /// The types' indices, in the order that their keys apply. The king's is the last.
    fn in_order(&self) -> Vec<usize> {
        let king = TYPES.len() - 1;
        let more = (TYPES.len()..).zip(&self.more_types).sorted_by_key(|(_, (number, _))| number);
        (0..king).chain(more.map(|(index, _)| index)).chain([king]).collect()
    }

    fn apply_types(&mut self, section: &'a Section) -> Result<(), IniError> {
        let numbered =
            section.entries().filter_map(|(_, key, _)| Some((split_custom_number(key)?.1, key)));
        for (number, key) in numbered.sorted() {
            if self.more_types.iter().any(|&(known, _)| known == number) {
                continue;
            }
            // A child may take its parent's types away, and add as many of its own.
            if self.more_types.len() == 2 * MAX_TYPES {
                return Err(section.fault_in(
                    key,
                    format_args!("the variant is past the limit of {MAX_TYPES} types"),
                ));
            }
            self.more_types.push((number, Arc::new(Type::custom(number))));
            self.types.push(TypeSettings::default());
        }
        let mut forms = Vec::new();
        for index in self.in_order() {
            let kind = self.kind(index);
            let regions =
                kind.region_keys.each_ref().map(|key| section.read(key, |text| self.squares(text)));
            if let Some(value) = section.value(&kind.key) {
                let base = self.set_type(index, value);
                let base = base.map_err(|cause| section.fault_in(&self.kind(index).key, cause))?;
                forms.extend(base.map(|letter| (letter, index)));
            }
            for (region, value) in self.types[index].regions.iter_mut().zip(regions) {
                set(region, value?);
            }
        }
        for (letter, form) in forms {
            let base = self.lettered(&letter.to_string());
            let base = base.map_err(|cause| section.fault_in(&self.kind(form).key, cause))?;
            self.types[base].promoted = Some(form);
        }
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

    /// For a value such as `+p`, which makes it the promoted form of another type, it returns that one's letter.
    fn set_type(&mut self, index: usize, value: &'a str) -> Result<Option<char>, String> {
        let (is_only_promoted, text) =
            value.strip_prefix('+').map_or((false, value), |text| (true, text));
        let rest = text
            .chars()
            .next()
            .map_or(text, |first| text[first.len_utf8()..].trim_start_matches(is_accent));
        let letter = match &text[..text.len() - rest.len()] {
            "-" if !is_only_promoted => None,
            letter => Some(one_letter(letter)?),
        };
        let is_custom = self.kind(index).is_custom();
        // The games on hexagons disagree on how a pawn captures.
        let takes_betza = self.kind(index).takes_betza()
            || self.kind(index).key == "pawn" && self.lattice.is_hexagonal();
        let betza = match rest.trim_start().strip_prefix(':') {
            _ if !takes_betza || letter.is_none() || rest.is_empty() => None,
            Some(betza) if betza.trim() == "-" => Some(""),
            Some(betza) => Some(betza.trim()),
            None => {
                return Err(format!(
                    "expected a letter and Betza notation, such as d:mQcK, and found {value:?}"
                ));
            }
        };
        if let Some(betza) = betza.filter(|betza| !betza.is_empty()) {
            crate::piece_on(betza, self.lattice).map_err(|error| error.to_string())?;
        }
        let (letter, base) = if is_only_promoted { (None, letter) } else { (letter, None) };
        if let Some(other) =
            self.types.iter().position(|other| letter.is_some() && other.letter == letter)
        {
            (self.types[other].letter, self.types[other].alias) = (None, None);
            self.rules.forget_promotion_to(other);
        }
        if letter.is_none() {
            self.rules.forget_promotion_to(index);
        }
        if is_custom
            && betza.is_some_and(|betza| betza.contains('e') && crate::betza::parse(betza).is_ok())
        {
            self.rules.allow_en_passant_by(index);
        }
        let TypeSettings { promoted, regions, .. } = std::mem::take(&mut self.types[index]);
        self.types[index] = TypeSettings {
            letter,
            is_only_promoted,
            betza,
            promoted,
            regions,
            ..TypeSettings::default()
        };
        Ok(base)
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
            let indices = self.in_order().into_iter();
            indices.filter_map(|index| Some((Symbol::from(self.types[index].letter?), index)))
        };
        let promoted = lettered().filter_map(|(symbol, index)| {
            let promoted = self.types[index].promoted?;
            let form = &self.types[promoted];
            (form.letter.is_some() || form.is_only_promoted)
                .then_some((symbol.promoted(), promoted))
        });
        lettered().chain(promoted)
    }

    /// The index of the type that has a letter, or of its promoted form after a `+`.
    pub(super) fn lettered(&self, letter: &str) -> Result<usize, String> {
        if let Some(base) = letter.strip_prefix('+') {
            let form = self.types[self.lettered(&one_letter(base)?.to_string())?].promoted;
            return form.ok_or_else(|| format!("the piece {base:?} has no promoted form"));
        }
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
            let region =
                |key: &str| section.read(&format!("{key}{side:?}"), |text| self.squares(text));
            let (double, triple) = (region("doubleStepRegion")?, region("tripleStepRegion")?);
            set(&mut self.double_steps[side as usize], double);
            set(&mut self.triple_steps[side as usize], triple);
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
