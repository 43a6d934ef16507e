//! A variant that differs from another in one thing.

use geometry::{Square, Wrap};

use super::game_rules::in_lower_case;
use super::{Definition, GameRules, PieceType, SquareList, Style, Variant, VariantError};

impl Variant {
    /// The variant on a board with other edges joined.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "no check depends on the wrap")]
    pub fn with_wrap(&self, wrap: Wrap) -> Self {
        let definition = Definition { wrap, is_builtin: false, ..self.0.definition.clone() };
        Self::compile(definition).expect("the variant was checked")
    }

    /// The variant with more holes in its board. What starts on one is left out of the start.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "fewer pieces pass the same checks")]
    pub fn with_holes(&self, squares: impl IntoIterator<Item = Square>) -> Self {
        let holes: SquareList = self.0.board.holes().into_iter().chain(squares).collect();
        let mut start = self.start();
        let removed = holes.on(self.shape()).iter().filter_map(|hole| start.remove(hole)).count();
        let opening = if removed == 0 {
            Ok(self.opening().clone())
        } else {
            let (board, old) = (start.to_string(), self.opening());
            let fields = board.replace(' ', &format!("[{}] ", old.pockets().unwrap_or_default()));
            let text = old.later_fields().fold(fields, |fen, field| fen + " " + field);
            self.read_fen(&text)
        };
        let definition =
            |opening| Definition { holes, opening, is_builtin: false, ..self.0.definition.clone() };
        opening
            .map_err(VariantError::from)
            .map(definition)
            .and_then(Self::compile)
            .expect("the variant was checked")
    }

    /// The variant with other rules for its game.
    ///
    /// ```
    /// let chess = rules::variant("chess")?;
    /// let mut rules = chess.game_rules()?.clone();
    /// rules.legality.must_capture = true;
    /// rules.promotion.choices = ["qn".into(), "qn".into()];
    /// assert_eq!(chess.with_game_rules(rules).unapplied_rules(), ["mustCapture"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "no check depends on the rules")]
    pub fn with_game_rules(&self, rules: GameRules) -> Self {
        let definition = Definition {
            unapplied_rules: rules.keys_that_change_moves().collect(),
            game_rules: rules,
            rule_error: None,
            is_builtin: false,
            ..self.0.definition.clone()
        };
        Self::compile(definition).expect("the variant was checked")
    }

    /// The variant with one more type, which pawns may promote to. If the letter has a type already, this takes
    /// its place and its roles.
    ///
    /// ```
    /// let fairy = rules::variant("chess")?.with_piece('g', "grasshopper".parse()?)?;
    /// assert!(fairy.known_rules().promotion.choices[0].contains('g'));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is no letter with two cases, or the variant has [too many types](super::MAX_TYPES).
    pub fn with_piece(&self, letter: char, kind: PieceType) -> Result<Self, VariantError> {
        let (mut definition, letter) = (self.0.definition.clone(), in_lower_case(letter));
        if let Some((_, old)) = definition.army.iter_mut().find(|(symbol, _)| *symbol == letter) {
            *old = kind;
        } else {
            definition.army.push((letter.into(), kind));
            definition.aliases.retain(|&(alias, _)| alias != letter);
            for choices in definition
                .game_rules
                .promotion
                .choices
                .iter_mut()
                .filter(|choices| !choices.is_empty())
            {
                choices.0.push(letter);
            }
        }
        Self::compile(Definition { is_builtin: false, ..definition })
    }

    /// The variant, drawn in another tradition.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "no check depends on the style")]
    pub fn with_style(&self, style: Style) -> Self {
        let definition = Definition { style, is_builtin: false, ..self.0.definition.clone() };
        Self::compile(definition).expect("the variant was checked")
    }
}
