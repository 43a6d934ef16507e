use std::collections::BTreeMap;
use std::fmt;

use super::Situation;

/// What a check of legal moves that passed has tried. It prints as a small table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LegalReport {
    pub(super) seed: u64,
    pub(super) positions: u64,
    pub(super) nodes: u64,
    pub(super) situations: BTreeMap<Situation, u64>,
}

impl LegalReport {
    /// The number of positions.
    #[must_use]
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The number of moves that were listed, or of lines that were counted.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Each situation that the variant has rules for, with the number of positions that showed it.
    pub fn situations(&self) -> impl Iterator<Item = (Situation, u64)> {
        self.situations.iter().map(|(&situation, &count)| (situation, count))
    }
}

impl fmt::Display for LegalReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, positions, nodes, .. } = self;
        write!(f, "positions: {positions}, nodes: {nodes}, seed: {seed}, mismatches: 0")?;
        self.situations().try_for_each(|(situation, count)| write!(f, "\n{count:>7}  {situation}"))
    }
}

/// As the JSON of `rayboard check --engine`. Needs the feature `json`.
#[cfg(feature = "json")]
impl serde::Serialize for LegalReport {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tried: serde_json::Map<_, _> = self
            .situations()
            .map(|(situation, count)| (situation.to_string(), count.into()))
            .collect();
        serde_json::json!({ "mismatches": 0, "positions": self.positions, "nodes": self.nodes, "tried": tried })
            .serialize(serializer)
    }
}
