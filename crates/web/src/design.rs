//! A variant's text, its start position, its review and its page.

use anyhow::{Context, Result};
use ask::Draft;
use draw::{Picture, Report};
use geometry::{Cell, Density};
use itertools::Itertools;
use protocol::{
    AddPiece, Arrange, Change, Check, Checked, Derive, Page, Remark, Review, Setup, Severity, Text,
};
use rules::{ArmyPiece, IniError, RuleError, Variant, VariantError};

use crate::{drawing, report_progress, side_for_page, texts};

fn draft(text: &Text) -> Result<Draft> {
    Ok(Draft::new(&text.ini, &text.name)?)
}

pub fn variant(text: &Text) -> Result<Variant> {
    Ok(draft(text)?.variant(&mut Vec::new())?)
}

/// What is amiss on each line; and, unless that stops the variant, its start and its army.
pub fn check(Check { text }: &Check) -> Result<Checked> {
    let (draft, mut notes) = (draft(text)?, Vec::new());
    let on_line = |fault: &IniError| Remark {
        kind: Severity::Error,
        line: Some(fault.line()),
        text: fault.to_string(),
    };
    let (setup, error) = match draft.variant(&mut notes) {
        Ok(variant) => {
            let start = variant.start();
            let picture = Picture::of(&start).with_title(variant.name());
            let (drawing, with_gaps) =
                (drawing(&picture)?, drawing(&picture.with_gaps(variant.shape().named_squares()))?);
            let error = match variant.game_rules() {
                Err(RuleError::BadValue(fault)) => Some(on_line(&fault)),
                _ => None,
            };
            (
                Some(Setup {
                    drawing,
                    with_gaps,
                    army: variant.pieces().iter().map(army_piece).collect(),
                }),
                error,
            )
        }
        Err(error) => match error.as_variant_error() {
            Some(VariantError::Ini(fault)) => (None, Some(on_line(fault))),
            _ => {
                (None, Some(Remark { kind: Severity::Error, line: None, text: error.to_string() }))
            }
        },
    };
    let notes = notes.iter().map(|note| Remark {
        kind: Severity::Note,
        line: note.ini_line(),
        text: note.to_string(),
    });
    let remarks = error.into_iter().chain(notes).collect_vec();
    Ok(Checked {
        name: draft.name().to_owned(),
        names: texts(draft.library().own_names()),
        remarks,
        setup,
    })
}

pub fn army_piece(piece: &ArmyPiece) -> protocol::ArmyPiece {
    protocol::ArmyPiece {
        symbol: piece.symbol().to_string(),
        side: side_for_page(piece.side()),
        name: piece.title(),
        sentence: piece.describe(),
        icon: draw::piece_icon(piece),
    }
}

/// The piece that a FEN writes so.
pub fn piece_written<'a>(variant: &'a Variant, symbol: &str) -> Option<&'a ArmyPiece> {
    variant.pieces().iter().find(|piece| piece.symbol().to_string() == symbol)
}

fn report(variant: &Variant) -> Result<Report<'_>> {
    report_progress("measuring the pieces");
    Ok(Report::new(variant, Density::MIDDLE_GAME)?)
}

pub fn review(Review { text }: &Review) -> Result<String> {
    Ok(report(&variant(text)?)?.html())
}

pub fn page(Page { text, intro }: &Page) -> Result<String> {
    Ok(report(&variant(text)?)?.page_with_intro(intro)?)
}

pub fn derive(Derive { parent }: &Derive) -> Result<String> {
    Ok(Draft::child_of(parent)?.text().to_owned())
}

pub fn add_piece(AddPiece { text, piece }: &AddPiece) -> Result<String> {
    Ok(draft(text)?.with_piece(piece)?.text().to_owned())
}

pub fn arrange(Arrange { text, square, change }: &Arrange) -> Result<String> {
    let variant = variant(text)?;
    let (square, mut position) = (variant.shape().parse_square(square)?, variant.start());
    let with_cell = |cell| Ok(draft(text)?.with_cell(square, cell)?.text().to_owned());
    match change {
        Change::Put(symbol) => {
            let piece =
                piece_written(&variant, symbol).context("the variant no longer has that piece")?;
            position.put(square, piece.symbol())?;
        }
        Change::MoveFrom(from) => {
            if let Some(symbol) = position.remove(variant.shape().parse_square(from)?) {
                position.put(square, symbol)?;
            }
        }
        Change::Remove => _ = position.remove(square),
        Change::AddCell => return with_cell(Cell::Empty),
        Change::RemoveCell => return with_cell(Cell::Absent),
    }
    Ok(draft(text)?.with_start(&position)?.text().to_owned())
}
