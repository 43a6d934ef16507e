//! A variant's text, its start position, its review and its page.

use anyhow::{Context, Result};
use ask::Draft;
use draw::{Picture, Report};
use geometry::{Density, Square};
use itertools::Itertools;
use rules::{ArmyPiece, RuleError, Variant, VariantError};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Drawing, report_progress, texts};

#[derive(Deserialize)]
pub struct Text {
    ini: String,
    name: String,
}

impl Text {
    fn draft(&self) -> Result<Draft> {
        Ok(Draft::new(&self.ini, &self.name)?)
    }

    pub fn variant(&self) -> Result<Variant> {
        Ok(self.draft()?.variant(&mut Vec::new())?)
    }

    /// What is amiss on each line; and, unless that stops the variant, its start and its army.
    pub fn check(&self) -> Result<Value> {
        let (draft, mut notes) = (self.draft()?, Vec::new());
        let variant = draft.variant(&mut notes);
        let remark = |kind, line: Option<usize>, text: String| json!({ "kind": kind, "line": line, "text": text });
        let mut remarks = notes
            .iter()
            .map(|note| remark("note", note.ini_line(), note.to_string()))
            .collect_vec();
        let mut answer =
            json!({ "name": draft.name(), "names": texts(draft.library().own_names()) });
        match variant {
            Ok(variant) => {
                if let Err(RuleError::BadValue(fault)) = variant.game_rules() {
                    remarks.insert(0, remark("error", Some(fault.line()), fault.to_string()));
                }
                answer["setup"] = json!({
                    "drawing": Drawing::of(&Picture::of(&variant.start()).with_title(variant.name()))?,
                    "army": variant.pieces().iter().map(army_piece).collect_vec(),
                });
            }
            Err(error) => remarks.insert(
                0,
                match error.as_variant_error() {
                    Some(VariantError::Ini(fault)) => {
                        remark("error", Some(fault.line()), fault.to_string())
                    }
                    _ => remark("error", None, error.to_string()),
                },
            ),
        }
        answer["remarks"] = remarks.into();
        Ok(answer)
    }

    pub fn review(&self) -> Result<Value> {
        Ok(report(&self.variant()?)?.html().into())
    }
}

pub fn army_piece(piece: &ArmyPiece) -> Value {
    json!({
        "symbol": piece.symbol().to_string(),
        "side": piece.side(),
        "name": piece.title(),
        "sentence": piece.describe(),
        "icon": draw::piece_icon(piece),
    })
}

/// The piece that a FEN writes so.
pub fn piece_written<'a>(variant: &'a Variant, symbol: &str) -> Option<&'a ArmyPiece> {
    variant.pieces().iter().find(|piece| piece.symbol().to_string() == symbol)
}

fn report(variant: &Variant) -> Result<Report<'_>> {
    report_progress("measuring the pieces");
    Ok(Report::new(variant, Density::MIDDLE_GAME)?)
}

#[derive(Deserialize)]
pub struct Derive {
    parent: String,
}

impl Derive {
    pub fn answer(&self) -> Result<Value> {
        Ok(Draft::child_of(&self.parent)?.text().into())
    }
}

#[derive(Deserialize)]
pub struct AddPiece {
    text: Text,
    piece: String,
}

impl AddPiece {
    pub fn answer(&self) -> Result<Value> {
        Ok(self.text.draft()?.with_piece(&self.piece)?.text().into())
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Change {
    Put(String),
    MoveFrom(String),
    Remove,
}

#[derive(Deserialize)]
pub struct Arrange {
    text: Text,
    square: String,
    change: Change,
}

impl Arrange {
    pub fn answer(&self) -> Result<Value> {
        let (variant, square): (_, Square) = (self.text.variant()?, self.square.parse()?);
        let mut position = variant.start();
        let symbol = match &self.change {
            Change::Put(symbol) => Some(
                piece_written(&variant, symbol)
                    .context("the variant no longer has that piece")?
                    .symbol(),
            ),
            Change::MoveFrom(from) => position.remove(from.parse()?),
            Change::Remove => position.remove(square).and(None),
        };
        symbol.into_iter().try_for_each(|symbol| position.put(square, symbol))?;
        Ok(self.text.draft()?.with_start(&position)?.text().into())
    }
}

#[derive(Deserialize)]
pub struct Page {
    text: Text,
    intro: String,
}

impl Page {
    pub fn answer(&self) -> Result<Value> {
        Ok(report(&self.text.variant()?)?.page_with_intro(&self.intro)?.into())
    }
}
