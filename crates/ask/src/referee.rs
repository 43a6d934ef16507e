//! Plays records through: finds each one's variant and its start, and makes its moves.

use std::collections::HashMap;
use std::io::{BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use game::{Game, MoveError, Record, RecordError, Records, Rules};
use geometry::{Numbering, Side};
use rules::{Variant, VariantError};

use crate::error::Fault;
use crate::note::Remark;
use crate::{Error, Library, Note, Setting, Source};

/// A record with more oddities than this has a habit, which the first few show.
const MOST_NOTES: usize = 10;
/// Tags may spell a variant in countless ways, and each has its own tables.
const MOST_KEPT: usize = 16;
/// Programs count the ranks from 0 on a board that has so many, as xiangqi's does.
const RANKS_FROM_ZERO: u32 = 10;

/// The games of a file in UTF-8, or in UTF-16 with a byte-order mark.
pub fn records(file: impl Read) -> impl Iterator<Item = Result<Record, RecordError>> {
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(file);
    Records::new(BufReader::new(decoded))
}

/// Plays records through. A record's tags give its variant and its start, where the setting does not.
///
/// ```
/// let mut referee = ask::Referee::new(ask::Setting::default(), ask::Library::default());
/// let record = game::Record::new("[Variant \"Three-check\"] 1. e4 f5 2. Qh5+");
/// let game = referee.game(&record, &mut Vec::new())?;
/// assert_eq!(game.checks_to_give(geometry::Side::White), Some(2));
/// # Ok::<(), ask::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Referee {
    setting: Setting,
    library: Library,
    /// A position as the user gave it, with any moves after it.
    given: Option<Record>,
    usual_side: Side,
    /// By the name that a record gives, the variant as the setting changes it.
    rules: HashMap<Option<String>, Rules>,
}

impl Referee {
    /// The library has the variants that a tag may name.
    #[must_use]
    pub fn new(setting: Setting, library: Library) -> Self {
        Self { setting, library, given: None, usual_side: Side::White, rules: HashMap::new() }
    }

    /// Each game starts from this FEN, which may be given as people paste it. It may be followed by `moves` and
    /// some moves, and the address of a site's page may name its variant.
    #[must_use]
    pub fn with_position(self, text: &str) -> Self {
        let mut given =
            if text.contains(" moves ") { Record::new(text) } else { Record::default() };
        given.start = given.start.or_else(|| Some(text.to_owned()));
        given.variant = variant_in_address(text, &self.library);
        Self { given: Some(given), ..self }
    }

    /// This side begins in a position that does not say, in place of White.
    #[must_use]
    pub fn with_usual_side(self, usual_side: Side) -> Self {
        Self { usual_side, ..self }
    }

    /// The game after the first record of some text. A note tells if there are others.
    ///
    /// # Errors
    ///
    /// As [`Referee::game`].
    pub fn first_game(&mut self, text: &str, notes: &mut Vec<Note>) -> Result<Game, Error> {
        let mut records = Record::all(text);
        let first = records.next().unwrap_or_default();
        notes.extend(Note::more_games(records));
        self.game(&first, notes)
    }

    /// The game after a record's moves.
    ///
    /// # Errors
    ///
    /// As [`Referee::start`] and [`Referee::play`].
    pub fn game(&mut self, record: &Record, notes: &mut Vec<Note>) -> Result<Game, Error> {
        let mut game = self.start(record, notes)?;
        if let Some(given) = &self.given {
            self.play(&mut game, given, notes, || {})?;
        }
        self.play(&mut game, record, notes, || {})?;
        Ok(game)
    }

    /// The game before a record's moves.
    ///
    /// # Errors
    ///
    /// If the variant is unknown or cannot be played, the position is impossible, or there are two.
    pub fn start(&mut self, record: &Record, notes: &mut Vec<Note>) -> Result<Game, Error> {
        let given = self.given.as_ref();
        let name = record.variant.clone().or_else(|| given?.variant.clone());
        let start = match (&record.start, given.and_then(|given| given.start.clone())) {
            (Some(_), other)
                if other.is_some() || !matches!(self.setting.source, Source::Usual) =>
            {
                let fault = "the moves have a position of their own, and another is given: expected one of them";
                return Err(Error::plain(fault));
            }
            (own, other) => own.clone().or(other),
        };
        if let Some(words) = &record.preamble {
            notes.push(Note(Remark::Preamble(words.chars().take(60).collect())));
        }
        if let Some(variant) = &self.setting.variant {
            // A site's "From Position" says nothing of the rules.
            let tag =
                record.tag("Variant").filter(|tag| !tag.eq_ignore_ascii_case("from position"));
            notes
                .extend(name.as_deref().or(tag).and_then(|name| self.contradiction(variant, name)));
        }
        let is_named = name.is_some() || self.setting.variant.is_some();
        let rules = self.rules_for(name, notes)?;
        let mut setting = Setting { source: self.setting.source.clone(), ..Setting::default() };
        setting.variant = if is_named { Some(rules.variant().clone()) } else { None };
        if let Some(text) = start {
            setting.source = Source::fen(&text, setting.variant.as_ref(), notes)?;
        }
        if matches!(setting.source, Source::Usual) {
            return Ok(rules.start()?);
        }
        let fen =
            setting.checked_fen(rules.variant())?.map(|fen| fen.or_side_to_move(self.usual_side));
        let game = fen.map_or_else(|| rules.start(), |fen| rules.game_from(&fen))?;
        notes.extend(Note::unusual_castling(&game));
        Ok(game)
    }

    fn contradiction(&self, given: &Variant, name: &str) -> Option<Note> {
        let is_same = name == given.pgn_name()
            || self
                .library
                .variants()
                .known_as(name)
                .is_ok_and(|named| named.name() == given.name());
        if is_same {
            None
        } else {
            Some(Note(Remark::OtherVariant {
                named: name.to_owned(),
                given: given.name().to_owned(),
            }))
        }
    }

    fn rules_for(&mut self, name: Option<String>, notes: &mut Vec<Note>) -> Result<Rules, Error> {
        let name = if self.setting.variant.is_some() { None } else { name };
        if let Some(rules) = self.rules.get(&name) {
            return Ok(rules.clone());
        }
        let mut setting = self.setting.clone();
        if let Some(name) = &name {
            setting.variant =
                Some(self.library.get(name, notes).map_err(
                    |error| match error.as_variant_error() {
                        Some(VariantError::Unknown { .. }) => {
                            Fault::PgnOfVariant(name.clone()).into()
                        }
                        _ => error,
                    },
                )?);
        }
        let rules = Rules::new(&setting.changed_variant()?)?;
        if self.rules.len() == MOST_KEPT {
            self.rules.clear();
        }
        Ok(self.rules.entry(name).or_insert(rules).clone())
    }

    /// Makes a record's moves, and calls `on_move` before each. On a board of ten ranks, moves that make sense
    /// only with the ranks counted from 0 are read so.
    ///
    /// # Errors
    ///
    /// At the first that cannot be made. The game is then unchanged.
    pub fn play(
        &self,
        game: &mut Game,
        record: &Record,
        notes: &mut Vec<Note>,
        on_move: impl Fn(),
    ) -> Result<(), Error> {
        let is_ten_high = game.variant().shape().height() == RANKS_FROM_ZERO;
        let mut play = |record: &Record| {
            game.play_noting(record.moves_in(game.variant()).iter().inspect(|_| on_move()))
        };
        let is_iccs =
            record.tag("Format").is_some_and(|format| format.eq_ignore_ascii_case("ICCS"));
        let oddities = if self.setting.numbering == Numbering::FromZero || is_iccs {
            play(&record.with_ranks_from_zero())?
        } else {
            match play(record) {
                Err(error) if is_ten_high => {
                    let from_zero = play(&record.with_ranks_from_zero())
                        .map_err(|other| further(error, &other))?;
                    notes.push(Note(Remark::RanksFromZero));
                    from_zero
                }
                outcome => outcome?,
            }
        };
        notes.extend(oddities.into_iter().take(MOST_NOTES).map(|note| Note(Remark::Move(note))));
        Ok(())
    }
}

/// The error as the moves are written, unless they went further with the ranks from 0.
fn further(as_written: MoveError, from_zero: &MoveError) -> Error {
    if from_zero.number() > as_written.number() {
        Error::plain(format_args!("the ranks seem to count from 0; counted from 1, {from_zero}"))
    } else {
        as_written.into()
    }
}

/// The variant in an address such as `https://lichess.org/analysis/atomic/...`.
fn variant_in_address(text: &str, library: &Library) -> Option<String> {
    let (site, page) = ["/analysis/", "/editor/"].iter().find_map(|page| text.split_once(page))?;
    let name = page.split(['/', '?']).next()?;
    match library.variants().known_as(name) {
        Ok(variant) if variant.name() != "chess" => Some(name.to_owned()),
        _ if site.contains("lishogi.") => Some("shogi".to_owned()),
        _ => None,
    }
}
