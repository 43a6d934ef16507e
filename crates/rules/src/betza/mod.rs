//! Betza notation, read and written.
//!
//! A piece is the union of its terms. A term is modifiers, an atom, and a range.
//!
//! | part | letters |
//! |---|---|
//! | atoms | `W D H` straight, `F A G` diagonal, `N C Z` oblique, `(m,n)`, and `K R B Q` |
//! | range | the atom twice, or `0`, for unlimited; a number for at most that many steps |
//! | mode | `m` moves only, `c` captures only, `i` first move only |
//! | path | `n` lame, `p` cannon hop, `g` grasshopper hop |
//! | directions | `f b l r v s h`, alone or in pairs |
//! | legs | `a` begins a further leg; `m c p y g` say where the one before it may end; `i` repeats its length |
//! | curves | `z` zigzag, `q` circle; `j` skips the first square |
//! | brackets | `[F-R]` is `F` and then `R`; with `?` it may also stop between |
//!
//! ```
//! use rules::betza;
//!
//! let cannon = betza::parse("cpRmR")?;
//! assert_eq!(betza::print(&cannon)?, "mRcpR");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod atom;
mod brackets;
mod dialect;
mod direction;
mod error;
mod hexagonal;
mod legs;
mod modifiers;
mod parse;
mod print;
mod print_bent;
mod reader;
#[cfg(feature = "serde")]
mod serial;

pub(crate) use atom::Leap;
pub use dialect::Dialect;
pub(crate) use dialect::dialect;
pub(crate) use direction::nearest;
pub use error::{BetzaError, Fault, Inexpressible};
pub use parse::{parse, parse_on};
pub(crate) use print::leap_of;
pub use print::print;
#[cfg(feature = "serde")]
pub use serial::{deserialize, serialize};
