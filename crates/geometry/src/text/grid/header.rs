//! The `type`/`height`/`width`/`map` header of the Moving AI benchmark maps.

use super::GridError;
use super::line::{Line, all_lines};
use crate::board::Shape;
use crate::error::excerpt;

/// How far down a title may push the header.
const MOST_LINES_ABOVE: usize = 16;

/// Whether the header says `type octile`, which gives some letters a meaning.
pub(super) fn is_octile(text: &str) -> bool {
    let says_so = |line: Line<'_>| {
        let words = line.text.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty());
        words.eq(["type", "octile"])
    };
    all_lines(text).take(MOST_LINES_ABOVE).any(says_so)
}

/// Whether this is the word that ends a `type`/`height`/`width` header.
pub(super) fn is_map_keyword(line: Line<'_>, above: &[Line<'_>]) -> bool {
    line.text.trim() == "map" && above.iter().any(|&line| header_field(line, "width").is_some())
}

/// Whether the reader took account of a line that is no row.
pub(super) fn is_header(text: &str) -> bool {
    let line = Line { number: 0, text };
    let is_size = ["height", "width"].into_iter().any(|name| header_field(line, name).is_some());
    is_size || text == "map" || is_octile(text)
}

fn header_field(line: Line<'_>, name: &str) -> Option<u64> {
    line.text.trim().strip_prefix(name)?.trim().parse().ok()
}

/// A header that disagrees with the rows means that some were lost.
pub(super) fn check_header(line: Line<'_>, shape: Shape) -> Result<(), GridError> {
    let (width, height) = (shape.width(), shape.height());
    let disagrees =
        |name, length: u32| header_field(line, name).is_some_and(|said| said != u64::from(length));
    if disagrees("width", width) || disagrees("height", height) {
        let text = excerpt(line.text.trim());
        return Err(GridError::WrongHeader { line: line.number, text, width, height });
    }
    Ok(())
}
