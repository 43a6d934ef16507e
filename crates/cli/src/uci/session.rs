//! What a UCI engine keeps between commands: its options, its position and its player.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ask::Library;
use draw::text::printable;
use game::{Game, Record, Rules};
use itertools::Itertools;
use player::Player;

use crate::args::VariantArgs;
use crate::{input, setup};

const MOST_MEBIBYTES: usize = 1 << 12;

pub(super) struct Session {
    library: Library,
    variant: String,
    is_chess960: bool,
    bytes: usize,
    /// These two are made when they are first needed, since options come one by one.
    rules: Option<Rules>,
    player: Option<Player>,
    position: Position,
}

enum Position {
    Start,
    Given(Box<Game>),
    /// No search may answer for an earlier one instead.
    Faulty,
}

impl Session {
    pub(super) fn new(args: &VariantArgs) -> Result<Self> {
        let library = setup::library(args.ini.as_deref())?;
        let variant = setup::variant_to_play(&library, args.variant.as_deref().unwrap_or("chess"))?;
        Ok(Self {
            library,
            variant: variant.name().to_owned(),
            is_chess960: false,
            bytes: Player::DEFAULT_BYTES,
            rules: Some(Rules::new(&variant)?),
            player: None,
            position: Position::Start,
        })
    }

    pub(super) fn identity(&self) -> String {
        [
            format!("id name Rayboard {}", env!("CARGO_PKG_VERSION")),
            "id author Rayboard".to_owned(),
            format!(
                "option name Hash type spin default {} min 1 max {MOST_MEBIBYTES}",
                Player::DEFAULT_BYTES >> 20
            ),
            "option name UCI_Chess960 type check default false".to_owned(),
            "option name VariantPath type string default <empty>".to_owned(),
            self.variant_option(),
            "uciok".to_owned(),
        ]
        .join("\n")
    }

    fn variant_option(&self) -> String {
        let variants = self.library.variants();
        let playable = variants
            .names()
            .filter(|name| variants.get(name).is_ok_and(|variant| variant.game_rules().is_ok()));
        printable(&format!(
            "option name UCI_Variant type combo default {} var {}",
            self.variant,
            playable.sorted().join(" var ")
        ))
    }

    pub(super) fn set_option(&mut self, words: &str) -> Result<String> {
        let named =
            words.strip_prefix("name").context("expected setoption name NAME value VALUE")?;
        let (name, value) = named.split_once(" value").unwrap_or((named, ""));
        let (name, value) = (name.trim().to_lowercase(), value.trim());
        match name.as_str() {
            "hash" => {
                let size = value.parse().ok().filter(|size| (1..=MOST_MEBIBYTES).contains(size));
                let size: usize =
                    size.with_context(|| format!("expected a Hash from 1 to {MOST_MEBIBYTES}"))?;
                (self.bytes, self.player) = (size.saturating_mul(1 << 20), None);
                return Ok(String::new());
            }
            "uci_variant" => value.clone_into(&mut self.variant),
            "uci_chess960" => {
                self.is_chess960 = value.to_lowercase().parse().context("UCI_Chess960")?;
            }
            "variantpath" => {
                let path = Some(Path::new(value)).filter(|_| !["", "<empty>"].contains(&value));
                ensure!(!path.is_some_and(input::is_dash), "expected a file for VariantPath");
                self.library = setup::library(path)?;
            }
            _ => bail!("there is no option {name:.40}"),
        }
        (self.rules, self.player, self.position) = (None, None, Position::Start);
        if name == "variantpath" {
            return Ok(self.variant_option());
        }
        self.rules().map(|_| String::new())
    }

    fn rules(&mut self) -> Result<Rules> {
        if let Some(rules) = &self.rules {
            return Ok(rules.clone());
        }
        let mut variant = setup::variant_to_play(&self.library, &self.variant)?;
        if self.is_chess960 {
            let mut rules = variant.game_rules()?.clone();
            rules.castling.is_chess960 = true;
            variant = variant.with_game_rules(rules);
        }
        Ok(self.rules.insert(Rules::new(&variant)?).clone())
    }

    pub(super) fn new_game(&mut self) -> String {
        self.player.iter_mut().for_each(Player::forget);
        String::new()
    }

    /// A program waits for this before it starts the clock, so it is the time to make the player.
    pub(super) fn get_ready(&mut self) -> String {
        _ = self.ready();
        "readyok".to_owned()
    }

    pub(super) fn set_position(&mut self, words: &str) -> Result<String> {
        self.position = Position::Faulty;
        let record = Record::new(&format!("position {words}"));
        let mut game = self.rules()?.game(record.start.as_deref().unwrap_or_default())?;
        game.play_all(record.moves_in(game.variant()).iter())?;
        self.position = Position::Given(Box::new(game));
        Ok(String::new())
    }

    pub(super) fn ready(&mut self) -> Result<(&Game, &mut Player)> {
        let rules = self.rules()?;
        if matches!(self.position, Position::Start) {
            self.position = Position::Given(Box::new(rules.start()?));
        }
        let Position::Given(game) = &self.position else { bail!("the last position was faulty") };
        Ok((game, self.player.get_or_insert_with(|| Player::with_memory(&rules, self.bytes))))
    }
}
