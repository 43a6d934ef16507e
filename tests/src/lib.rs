//! What Rayboard's tests and fuzz targets share.

pub mod readers;

/// The README's Rust examples, as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

/// The variants page's Rust examples, as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/variants.md")]
struct VariantsPage;

/// The oracle page's Rust examples, as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/oracle.md")]
struct OraclePage;

/// The games page's Rust examples, as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/games.md")]
struct GamesPage;

/// The Rust example of mates and values, as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../../docs/strength.md")]
struct StrengthPage;
