//! `Serialize` and `Deserialize` for a route, as its squares with spaces between them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Route;

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let squares = text.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>();
        let squares =
            Some(squares.map_err(D::Error::custom)?).filter(|squares| !squares.is_empty());
        squares
            .map(|squares| Self { squares })
            .ok_or_else(|| D::Error::custom("a route has at least one square"))
    }
}
