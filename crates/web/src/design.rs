//! A variant's text, its start position, its review and its page.

use anyhow::{Context, Result};
use ask::Draft;
use draw::{Picture, Report};
use geometry::{Cell, Density, Square};
use protocol::{
    AddPiece, Arrange, Change, Check, Checked, Derive, Page, Proofread, Remark, Replace, Review,
    Setup, Severity, Text,
};
use rules::{ArmyPiece, Position, Variant};

use crate::{drawing, report_progress, side_for_page, texts};

fn draft(text: &Text) -> Result<Draft> {
    Ok(Draft::new(&text.ini, &text.name)?)
}

pub fn variant(text: &Text) -> Result<Variant> {
    Ok(draft(text)?.variant(&mut Vec::new())?)
}

/// The text's variants; and, unless it is faulty, the start and the army of the one that is meant.
pub fn check(Check { text }: &Check) -> Result<Checked> {
    let draft = draft(text)?;
    let setup = |variant: Variant| {
        let start = variant.start();
        let picture = Picture::of(&start).with_title(variant.name());
        anyhow::Ok(Setup {
            drawing: drawing(&picture)?,
            with_gaps: drawing(&picture.with_gaps(variant.shape().named_squares()))?,
            army: variant.pieces().iter().map(army_piece).collect(),
        })
    };
    Ok(Checked {
        name: draft.name().to_owned(),
        names: texts(draft.library().own_names()),
        setup: draft.variant(&mut Vec::new()).ok().map(setup).transpose()?,
    })
}

pub fn proofread(Proofread { ini }: &Proofread) -> Vec<Remark> {
    let remark = |finding: ask::Finding| Remark {
        kind: match finding.severity {
            ask::Severity::Error => Severity::Error,
            ask::Severity::Note => Severity::Note,
        },
        line: finding.line,
        text: finding.text,
    };
    ask::proofread(ini).into_iter().map(remark).collect()
}

pub fn replace(Replace { text, old, new }: &Replace) -> Result<String> {
    Ok(draft(text)?.with_type_replaced(*old, *new)?.text().to_owned())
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
    let (draft, square) = (draft(text)?, variant.shape().parse_square(square)?);
    let changed = match change {
        Change::AddCell => draft.with_cell(square, Cell::Empty)?,
        Change::RemoveCell => draft.with_cell(square, Cell::Absent)?,
        Change::Put(_) | Change::MoveFrom(_) | Change::Remove => {
            draft.with_start(&rearranged(variant.start(), square, change)?)?
        }
    };
    Ok(changed.text().to_owned())
}

/// A position's outline is its variant's, and stays.
pub fn rearranged(mut position: Position, square: Square, change: &Change) -> Result<Position> {
    match change {
        Change::Put(symbol) => {
            let piece = piece_written(position.variant(), symbol).map(ArmyPiece::symbol);
            position.put(square, piece.context("the variant no longer has that piece")?)?;
        }
        Change::MoveFrom(from) => {
            if let Some(symbol) = position.remove(position.square(from)?) {
                position.put(square, symbol)?;
            }
        }
        Change::Remove => _ = position.remove(square),
        Change::AddCell | Change::RemoveCell => {}
    }
    Ok(position)
}
