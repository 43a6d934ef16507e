//! Takes a FEN out of what people paste with it.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::FenError;

/// What programs print before a FEN, in the order that they may follow each other.
const PREFIXES: [&str; 5] = ["position", "fen:", "fen", "sfen:", "sfen"];
/// The pages of lichess and lishogi that have a FEN in their path.
const PAGES: [&str; 2] = ["/analysis/", "/editor/"];
/// What may stand between such a page and its FEN. Some would pass for a rank.
const VARIANT_KEYS: [&str; 15] = [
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
    "minishogi/",
    "chushogi/",
    "annanshogi/",
    "kyotoshogi/",
    "checkshogi/",
];

/// What the text around a position calls it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Sfen,
    /// A FEN, or nothing. People call an SFEN a FEN too, so its fields must tell.
    Other,
}

/// The FEN alone, with real spaces.
pub(super) fn unwrap(text: &str) -> Result<(Cow<'_, str>, Label), FenError> {
    let (mut text, mut label) = (in_pgn_tag(text)?.unwrap_or(text), Label::Other);
    for prefix in PREFIXES {
        if let Some(rest) = after_prefix(text.trim_start(), prefix) {
            (text, label) = (rest, if prefix.starts_with('s') { Label::Sfen } else { label });
        }
    }
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let host = first_word.split('/').next().unwrap_or_default();
    let is_url = matches!(host, "http:" | "https:")
        || host.contains('.')
            && (first_word.contains("fen=") || PAGES.iter().any(|page| first_word.contains(page)));
    let fen = if is_url {
        if first_word.contains("lishogi.") || first_word.contains("sfen=") {
            label = Label::Sfen;
        }
        // pychess writes a dot for each plus sign. No FEN has a dot of its own.
        Cow::Owned(decoded(&in_url(text.trim())?).replace('.', "+"))
    } else if first_word.contains(['_', '%']) {
        Cow::Owned(decoded(text))
    } else {
        Cow::Borrowed(text)
    };
    // After a quote or a semicolon come the operations of an EPD, which may say anything.
    let (fields, operations) = fen.split_at(fen.find(['"', ';']).unwrap_or(fen.len()));
    match fields.split_whitespace().skip(1).skip_while(|&field| field != "moves").count() {
        0 => Ok((fen, label)),
        1 => {
            let fields = fields.trim_end().trim_end_matches("moves");
            Ok((Cow::Owned(format!("{}{operations}", fields.trim_end())), label))
        }
        _ => Err(FenError::MoveList),
    }
}

/// The value of a PGN's `[FEN "..."]` tag, among any other tags.
fn in_pgn_tag(text: &str) -> Result<Option<&str>, FenError> {
    let tag = text.split_once("[FEN \"").and_then(|(_, rest)| rest.split_once('"'));
    let Some((fen, later)) = tag.filter(|_| text.trim_start().starts_with('[')) else {
        return Ok(None);
    };
    let after_tags = later.rsplit_once("\"]").map_or(later, |(_, rest)| rest);
    if after_tags.contains(char::is_alphabetic) { Err(FenError::MoveList) } else { Ok(Some(fen)) }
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
    let named = query
        .split('&')
        .find_map(|field| field.strip_prefix("fen=").or(field.strip_prefix("sfen=")));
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
