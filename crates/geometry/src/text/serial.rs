//! `Serialize` and `Deserialize`, through the text forms. What is read is checked as any input is.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Coordinates, Fen};
use crate::board::{Bitboard, Board, Naming, Shape, Square, Wrap};
use crate::error::ParseError;
use crate::piece::{Leg, Mode, Piece, Ray, Step, Usage};

/// A type is stored as the `$Form` that `$store` makes of it, and `$load` reads.
macro_rules! stored_as {
    ($Type:ty, $Form:ty, $store:expr, $load:expr) => {
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $store(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $load(<$Form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

stored_as!(Square, String, ToString::to_string, |text: String| text.parse());
stored_as!(Shape, String, |shape: &Shape| format!("{shape:#}"), |text: String| text.parse());
stored_as!(Wrap, String, ToString::to_string, |text: String| text.parse());
stored_as!(Fen, String, ToString::to_string, |text: String| text.parse());
stored_as!(Step, (i32, i32), |step: &Step| (step.dx(), step.dy()), |(dx, dy)| Step::new(dx, dy));
stored_as!(Piece, Vec<Ray>, Piece::rays, Piece::new);
stored_as!(Ray, StoredRay, StoredRay::of, StoredRay::load);
stored_as!(Bitboard, StoredSet, StoredSet::of, StoredSet::load);
stored_as!(Board, StoredBoard, StoredBoard::of, StoredBoard::load);

#[derive(Deserialize, Serialize)]
struct StoredRay {
    legs: Vec<Leg>,
    mode: Mode,
    usage: Usage,
}

impl StoredRay {
    fn of(ray: &Ray) -> Self {
        Self { legs: ray.legs().to_vec(), mode: ray.mode(), usage: ray.usage() }
    }

    fn load(self) -> Result<Ray, String> {
        let (first, later) = self.legs.split_first().ok_or("a ray has at least one leg")?;
        let ray =
            Ray::new(first.step(), first.range()).with_path(first.path()).with_curve(first.curve());
        let ray =
            later.iter().copied().try_fold(ray, Ray::then).map_err(|error| error.to_string())?;
        Ok(ray.with_mode(self.mode).with_usage(self.usage))
    }
}

#[derive(Deserialize, Serialize)]
struct StoredSet {
    shape: Shape,
    squares: String,
}

impl StoredSet {
    fn of(set: &Bitboard) -> Self {
        Self { shape: set.shape(), squares: listed(set) }
    }

    fn load(self) -> Result<Bitboard, ParseError> {
        read_list(self.shape, &self.squares)
    }
}

#[derive(Deserialize, Serialize)]
struct StoredBoard {
    shape: Shape,
    walls: String,
    enemies: String,
    holes: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    absent: Option<String>,
    zone: Option<String>,
}

impl StoredBoard {
    fn of(board: &Board) -> Self {
        let [walls, enemies, holes] = [&board.walls(), board.enemies(), &board.holes()].map(listed);
        Self {
            shape: board.shape(),
            walls,
            enemies,
            holes,
            absent: board.absent().map(listed),
            zone: board.zone().map(listed),
        }
    }

    fn load(self) -> Result<Board, ParseError> {
        let read = |list: &str| read_list(self.shape, list);
        let board = Board::from_walls(read(&self.walls)?).with_enemies(read(&self.enemies)?)?;
        let board = board.with_holes(read(&self.holes)?)?;
        let board = board.with_absent(read(self.absent.as_deref().unwrap_or("-"))?)?;
        match &self.zone {
            Some(zone) => Ok(board.with_zone(read(zone)?)?),
            None => Ok(board),
        }
    }
}

fn listed(set: &Bitboard) -> String {
    Coordinates::new(set.shape().with_naming(Naming::Plain)).format_set(set)
}

/// By files and ranks, since an absent cell may have no other name.
fn read_list(shape: Shape, list: &str) -> Result<Bitboard, ParseError> {
    let mut set = Coordinates::new(shape.with_naming(Naming::Plain)).parse_set(list)?;
    set.set_shape(shape);
    Ok(set)
}
