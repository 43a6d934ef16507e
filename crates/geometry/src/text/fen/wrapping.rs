//! Takes a FEN out of what people paste with it.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::FenError;

/// What programs print before a FEN, in the order that they may follow each other.
const PREFIXES: [&str; 5] = ["position", "fen:", "fen", "sfen:", "sfen"];
/// The pages of lichess that have a FEN in their path.
const PAGES: [&str; 2] = ["/analysis/", "/editor/"];
/// What may stand between such a page and its FEN. Some would pass for a rank.
const VARIANT_KEYS: [&str; 10] = [
    "standard/",
    "fromPosition/",
    "chess960/",
    "crazyhouse/",
    "antichess/",
    "atomic/",
    "horde/",
    "kingOfTheHill/",
    "racingKings/",
    "threeCheck/",
];

/// The FEN alone, with real spaces.
pub(super) fn unwrap(text: &str) -> Result<Cow<'_, str>, FenError> {
    let mut text = text;
    for prefix in PREFIXES {
        text = after_prefix(text.trim_start(), prefix).unwrap_or(text);
    }
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let host = first_word.split('/').next().unwrap_or_default();
    let is_url = matches!(host, "http:" | "https:")
        || host.contains('.') && PAGES.iter().any(|page| first_word.contains(page));
    let fen = if is_url {
        Cow::Owned(decoded(&in_url(text.trim())?))
    } else if first_word.contains(['_', '%']) {
        Cow::Owned(decoded(text))
    } else {
        Cow::Borrowed(text)
    };
    // After a quote or a semicolon come the operations of an EPD, which may say anything.
    let fields = fen.split(['"', ';']).next().unwrap_or_default().split_whitespace();
    match fields.skip(1).skip_while(|&field| field != "moves").count() {
        0 => Ok(fen),
        1 => Ok(Cow::Owned(fen.replacen(" moves", "", 1))),
        _ => Err(FenError::MoveList),
    }
}

/// What follows a prefix, unless that is a side to move: `fen w` is a board of one rank.
fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    let is_whole_word = prefix.ends_with(':') || rest.starts_with(char::is_whitespace);
    let has_board = !matches!(rest.split_whitespace().next(), None | Some("w" | "b" | "r"));
    (start.eq_ignore_ascii_case(prefix) && is_whole_word && has_board).then_some(rest)
}

fn in_url(url: &str) -> Result<Cow<'_, str>, FenError> {
    let url = url.split('#').next().unwrap_or_default();
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let named = query.split('&').find_map(|field| field.strip_prefix("fen="));
    let bare = Some(query).filter(|query| !query.contains('=') && query.contains('/'));
    if let Some(fen) = named.or(bare) {
        // A form writes its spaces as +, which is otherwise the sign of a promoted piece.
        let has_spaces = fen.contains(['_', ' ']) || fen.contains("%20");
        let has_side = fen.split('+').skip(1).any(|field| matches!(field, "w" | "b" | "r"));
        return Ok(if has_side && !has_spaces { fen.replace('+', " ").into() } else { fen.into() });
    }
    let (_, fen) =
        PAGES.iter().find_map(|page| path.split_once(page)).ok_or(FenError::UrlWithoutFen)?;
    let fen = VARIANT_KEYS.iter().find_map(|key| fen.strip_prefix(key)).unwrap_or(fen);
    if fen.contains('/') || fen.contains('%') {
        Ok(fen.into())
    } else {
        Err(FenError::UrlWithoutFen)
    }
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().replace('_', " ")
}
