//! The data types and the readers. The search is held to the reference in the workspace's `tests/`.

mod bitboard;
mod diagram;
mod fen;
mod grid;
mod layers;
mod piece;
mod square;

/// Asserts that a result is an error whose message has this text.
#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T, impl ToString>, text: &str) {
    let message = result.map_err(|error| error.to_string()).unwrap_err();
    assert!(message.contains(text), "{message}");
}

#[test]
fn the_main_types_can_be_shared_and_sent() {
    fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(geometry::PreparedPiece, geometry::Board, geometry::DistanceMap)>();
    is_shareable::<(geometry::Layers<'_>, geometry::Routes<'_>, geometry::Analysis)>();
    is_shareable::<(geometry::Error, geometry::ParseError, geometry::GridError, geometry::FenError)>(
    );
}
