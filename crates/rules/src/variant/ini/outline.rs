//! Lists a file's variants without building them.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use geometry::{Fen, Shape, Side, Symbol};

use super::settings::Settings;
use super::{Variants, build};
use crate::variant::{IniError, MAX_TYPES, Variant, VariantError};

/// What a list of variants shows of one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outline {
    /// Its name.
    pub name: String,
    /// Whether it is one of the built-in ones.
    pub is_builtin: bool,
    /// Its board's shape.
    pub shape: Shape,
    /// Its start position, which it may share with its parent.
    pub opening: Arc<Fen>,
    /// White's pieces, but for the promoted ones.
    pub symbols: Vec<Symbol>,
}

/// A start position, and the different symbols in it.
type Opening = Result<(Arc<Fen>, BTreeSet<Symbol>), VariantError>;

impl Variants {
    /// Each of the [names](Variants::names) in outline, or the error that [`Variants::get`] has for
    /// it. This reads each section once, and so is far quicker than to get each variant.
    pub fn outlines(&self) -> impl Iterator<Item = Result<Outline, VariantError>> {
        let mut resolved = Vec::<Result<Settings<'_>, IniError>>::new();
        let mut openings = HashMap::new();
        self.sections.iter().enumerate().filter_map(move |(index, (section, parent))| {
            let inherited =
                parent.map_or(Ok(Settings::default()), |parent| resolved[parent].clone());
            resolved.push(inherited.and_then(|settings| self.changed(settings, index)));
            (self.by_name.get(&section.name) == Some(&index)).then(|| {
                let settings = resolved[index].as_ref().map_err(IniError::clone);
                let outline =
                    settings.and_then(|settings| self.outline(index, settings, &mut openings));
                outline.map_err(|error| VariantError::Ini(Box::new(error)))
            })
        })
    }

    fn outline<'a>(
        &self,
        index: usize,
        settings: &Settings<'a>,
        openings: &mut HashMap<(&'a str, Option<&'a str>, bool, Shape), Opening>,
    ) -> Result<Outline, IniError> {
        let (section, is_builtin) = (&self.sections[index].0, index < self.builtin_count);
        let shape = build::shape(settings, section)?;
        let key = (settings.start_fen, settings.outline_fen, settings.has_glinskis_names, shape);
        let opening = openings.entry(key).or_insert_with(|| {
            let fen = settings.opening(shape)?;
            let used = fen.symbols().map(|(_, symbol)| symbol.for_side(Side::Black)).collect();
            Ok((Arc::new(fen), used))
        });
        let (opening, used) =
            opening.clone().map_err(|cause| build::start_fault(settings, section, &cause))?;
        let army: Vec<Symbol> = settings.army().map(|(symbol, _)| symbol).collect();
        let is_plainly_sound = army.len() <= MAX_TYPES
            && !shape.lattice().is_hexagonal()
            && used.iter().all(|symbol| *symbol == Symbol::WALL || army.contains(symbol))
            && settings.holes.on(shape).iter().all(|hole| opening.symbol_at(hole).is_none());
        if !is_plainly_sound {
            let _: Variant = build::variant(settings, section, is_builtin)?;
        }
        let unpromoted = army.into_iter().filter(|symbol| !symbol.is_promoted());
        Ok(Outline {
            name: section.name.clone(),
            is_builtin,
            shape: opening.shape().with_wrap(settings.wrap),
            opening,
            symbols: unpromoted.map(|symbol| symbol.for_side(Side::White)).collect(),
        })
    }
}
