//! Makes a variant of its settings: this is where the format's special types get their moves.

use geometry::{Lattice, Piece, Shape, Side, Square};

use super::notes::inheritance_hint;
use super::settings::Settings;
use super::syntax::Section;
use crate::PieceError;
use crate::variant::army::without_captures;
use crate::variant::piece_type::{Local, catalogue_name, split_first_moves};
use crate::variant::{
    Definition, IniError, MAX_VARIANT_SQUARES, PieceType, SquareList, Variant, VariantError,
};

pub(super) fn variant(
    settings: &Settings<'_>,
    section: &Section,
    is_builtin: bool,
) -> Result<Variant, IniError> {
    let shape = shape(settings, section)?;
    let aliases = settings.types.iter().filter_map(|kind| kind.alias.zip(kind.letter));
    let army =
        settings.army().map(|(symbol, index)| Ok((symbol, piece_type(settings, index, shape)?)));
    let army = army
        .collect::<Result<_, PieceError>>()
        .map_err(|cause| section.fault_in("cells", cause))?;
    let definition = |opening| Definition {
        name: section.name.clone(),
        opening,
        wrap: settings.wrap,
        holes: settings.holes.clone(),
        army,
        aliases: aliases.collect(),
        unapplied_rules: settings.rules.changing_moves(),
        game_rules: settings.rules.finish(settings),
        rule_error: settings.rules.error(),
        style: settings.style,
        is_builtin,
    };
    let variant = settings.opening(shape).map(definition).and_then(Variant::compile);
    variant.map_err(|cause| match cause {
        VariantError::TooManyTypes(_) => section.fault(cause),
        _ => start_fault(settings, section, &cause),
    })
}

pub(super) fn shape(settings: &Settings<'_>, section: &Section) -> Result<Shape, IniError> {
    let size_key = if settings.width > settings.height { "maxFile" } else { "maxRank" };
    let shape = Shape::new(settings.width, settings.height)
        .map_err(|cause| section.fault_in(size_key, cause))?;
    if shape.area() > MAX_VARIANT_SQUARES {
        return Err(section.fault_in(size_key, VariantError::TooLarge(shape)));
    }
    Ok(shape.with_lattice(settings.lattice))
}

pub(super) fn start_fault(
    settings: &Settings<'_>,
    section: &Section,
    cause: &VariantError,
) -> IniError {
    let is_own = settings.start_section.is_some_and(|source| std::ptr::eq(source, section));
    let hint = inheritance_hint(&section.name);
    let cause = match cause {
        VariantError::UnknownPiece { .. } if settings.army().next().is_none() => {
            format!("the variant has no pieces for its start position; {hint}")
        }
        VariantError::UnknownPiece { .. } if section.parent.is_none() => format!("{cause}; {hint}"),
        _ if is_own => cause.to_string(),
        _ => format!("the inherited start position does not fit: {cause}"),
    };
    section.fault_in("startFen", cause)
}

fn piece_type(
    settings: &Settings<'_>,
    index: usize,
    shape: Shape,
) -> Result<PieceType, PieceError> {
    let own = &settings.types[index];
    let model = settings.kind(own.moves_as.unwrap_or(index));
    let betza = match own.betza.unwrap_or(model.betza) {
        _ if model.key == "soldier" && settings.soldier_promotion_rank > 1 => "fW",
        betza => betza,
    };
    let (piece, _) = split_first_moves(&moves_on(betza, Lattice::Square)?);
    let moves = |betza| moves_on(betza, settings.lattice);
    let (lasting, first_moves) = split_first_moves(&moves(betza)?);
    let name = if model.is_custom() {
        catalogue_name(&piece).unwrap_or(betza).to_owned()
    } else {
        settings.kind(index).words()
    };
    let mut kind = PieceType::called(&name, piece).spelled(betza);
    if let Some(name) = own.name {
        kind = kind.with_name(name);
    }
    kind.dialect = own.betza.filter(|betza| !betza.is_empty()).and_then(crate::betza::dialect);
    (kind.letter, kind.glyph) = (own.letter, own.glyph);
    kind = kind.moved_to(settings.lattice, betza)?;
    kind.piece = lasting;
    if model.key == "pawn" && settings.lattice.is_hexagonal() {
        kind.on_squares = Some(crate::pawn());
    }
    kind.shuns_its_kind = model.key == "janggiCannon";
    for side in Side::BOTH {
        let region = &own.regions[side as usize];
        if !region.is_empty() {
            kind = kind.with_zone(side, region.clone());
        }
        let double_steps = &settings.double_steps[side as usize];
        // In this format a first move never captures.
        kind = kind.with_first_moves(side, double_steps.clone(), without_captures(&first_moves));
        if !first_moves.rays().is_empty() {
            kind.first_move_regions[side as usize] = vec![double_steps.clone()];
        }
        if model.key == "pawn" {
            let triple_steps = &settings.triple_steps[side as usize];
            let regions = [double_steps, triple_steps].into_iter().filter(|list| !list.is_empty());
            kind.first_move_regions[side as usize] = regions.cloned().collect();
            let mut long_steps = vec![(double_steps, 1, "fmnD")];
            if !triple_steps.is_empty() {
                long_steps.push((triple_steps, 2, "fmnH"));
            }
            for (from, passed, betza) in long_steps {
                kind = kind.with_first_moves(
                    side,
                    passing_within(region, from, passed, side, shape),
                    moves(betza)?,
                );
            }
        }
        if model.key == "soldier" && settings.soldier_promotion_rank > 1 {
            let promoted =
                settings.ranks_from_edge(side, settings.soldier_promotion_rank, u32::MAX);
            kind = kind.with_moves_from(side, promoted, moves("sW")?);
        }
        let diagonal = match model.key.as_str() {
            "wazir" => "F",
            "soldier" => "fF",
            "rook" => "B",
            "janggiCannon" => "pB",
            _ => "",
        };
        let lines = &settings.diagonal_lines;
        kind.local.push(Local {
            side,
            piece: moves(diagonal)?,
            from: lines.clone(),
            to: Some(lines.clone()),
            is_first_move: false,
        });
    }
    Ok(kind)
}

/// A type may have no moves at all.
fn moves_on(betza: &str, lattice: Lattice) -> Result<Piece, PieceError> {
    if betza.is_empty() { Ok(Piece::default()) } else { crate::piece_on(betza, lattice) }
}

/// The squares of `from` where a pawn's long step passes only squares of its mobility region.
fn passing_within(
    region: &SquareList,
    from: &SquareList,
    passed: i32,
    side: Side,
    shape: Shape,
) -> SquareList {
    if region.is_empty() {
        return from.clone();
    }
    let (region, forward) = (region.on(shape), if side == Side::White { 1 } else { -1 });
    let is_clear = |square: &Square| {
        let ranks = (1..=passed).map(|steps| square.rank().wrapping_add_signed(steps * forward));
        ranks.map(|rank| Square::new(square.file(), rank)).all(|ahead| region.contains(ahead))
    };
    from.on(shape).into_iter().filter(is_clear).collect()
}
