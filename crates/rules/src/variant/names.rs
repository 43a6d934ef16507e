//! The names that other programs have for the variants.

use super::{Variant, VariantError, Variants};

/// Each variant with the name for a PGN's tag, and then others: those of lichess, pychess, cutechess, `XBoard` and
/// python-chess. Names that differ only by case, spaces, signs or the word "chess" need no line.
const NAMES: [(&str, &[&str]); 20] = [
    ("chess", &["Standard", "From Position", "Classical", "Orthodox"]),
    ("fischerandom", &["Chess960", "Fischer Random", "FRC", "960", "wild/fr"]),
    ("3check", &["Three-check"]),
    ("5check", &["5check", "Five-check"]),
    ("kingofthehill", &["King of the Hill", "KOTH"]),
    ("racingkings", &["Racing Kings", "Racing", "Race"]),
    ("crazyhouse", &["Crazyhouse", "ZH", "House"]),
    ("antichess", &["Antichess", "Anti"]),
    ("atomic", &["Atomic", "Atom"]),
    ("horde", &["Horde"]),
    ("caparandom", &["caparandom", "Capablanca960", "Capablanca Random"]),
    ("seirawan", &["seirawan", "S-Chess"]),
    ("shouse", &["shouse", "Seirawan House"]),
    ("xiangqi", &["xiangqi", "Chinese"]),
    ("janggi", &["janggi", "Korean"]),
    ("cambodian", &["cambodian", "Ouk", "Ouk Chaktrang"]),
    ("shoshogi", &["shoshogi", "Sho"]),
    ("torishogi", &["torishogi", "Tori"]),
    ("chu", &["chu", "Chu Shogi"]),
    ("glinski", &["glinski", "Gliński", "Glinski's", "Hexagonal"]),
];

fn folded(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Variants {
    /// The variant that people or other programs mean by a name, such as `Three-check` or `Chess960`. A
    /// name that ends in 960, as pychess's `Crazyhouse960` does, is that variant with `chess960` set.
    ///
    /// ```
    /// let variants = rules::Variants::builtin();
    /// assert_eq!(variants.known_as("King of the Hill")?.name(), "kingofthehill");
    /// # Ok::<(), rules::VariantError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Variants::get`].
    pub fn known_as(&self, name: &str) -> Result<Variant, VariantError> {
        if let Some(own) = self.own_name_for(name) {
            return self.get(own);
        }
        match name.strip_suffix("960").and_then(|parent| self.own_name_for(parent)) {
            Some(parent) => {
                let section = format!("[{parent}960:{parent}]\nchess960 = true");
                self.clone().with_text(&section).get(&format!("{parent}960"))
            }
            None => self.get(name),
        }
    }

    fn own_name_for(&self, name: &str) -> Option<&str> {
        let key = folded(name);
        let with_key = |key: &str| {
            let listed =
                NAMES.iter().find(|(_, others)| others.iter().any(|other| folded(other) == key));
            self.names()
                .filter(|own| !key.is_empty() && folded(own) == key)
                .last()
                .or(listed.map(|&(own, _)| own))
        };
        self.names()
            .find(|&own| own == name)
            .or_else(|| with_key(&key))
            .or_else(|| with_key(key.strip_suffix("chess")?))
    }
}

impl Variant {
    /// Its name in a PGN's `Variant` tag, which for lichess's variants is lichess's.
    #[must_use]
    pub fn pgn_name(&self) -> &str {
        NAMES
            .iter()
            .find(|(own, _)| *own == self.name())
            .map_or(self.name(), |(_, others)| others[0])
    }
}
