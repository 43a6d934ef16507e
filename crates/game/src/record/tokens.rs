//! The tokens of the PGN standard, and the looser ones that people and other programs write.

/// What counts as a space: also the marks that editors leave, and the end of a DOS file.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    /// A line that begins as a tag does, and is none.
    BadTag(&'a str),
    /// A comment that is never closed, up to the next game.
    OpenComment(&'a str),
    Open,
    Close,
    Result(&'static str),
    /// A move, for all that can be told here.
    Word(&'a str),
    /// A move's number, a comment or an annotation.
    Other,
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    /// How many bytes have been read.
    pub(super) place: usize,
    /// Within `["e4", "e5"]`, brackets and quotes are spaces.
    is_in_list: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, place: 0, is_in_list: false }
    }

    fn take(&mut self, length: usize) -> &'a str {
        self.place += length;
        &self.text[self.place - length..self.place]
    }

    /// The next token, with the place where it begins.
    pub(super) fn next(&mut self) -> Option<(usize, Token<'a>)> {
        let is_gap = |c| is_space(c) || c == ',' || self.is_in_list && "\"'[]".contains(c);
        let rest = self.text[self.place..].trim_start_matches(is_gap);
        let start = self.text.len() - rest.len();
        self.place = start;
        let begins_line =
            || self.text[..start].chars().next_back().is_none_or(|c| "\n\r\u{feff}".contains(c));
        let (length, token) = match rest.as_bytes().first()? {
            b';' => (line_length(rest), Token::Other),
            b'%' if begins_line() => (line_length(rest), Token::Other),
            b'{' => comment(rest),
            b'(' => (1, Token::Open),
            b')' => (1, Token::Close),
            b'[' if rest[1..].trim_start().starts_with(['"', '\'', ']']) => {
                self.is_in_list = true;
                (1, Token::Other)
            }
            b'[' => bracket(rest),
            _ => {
                let length = self.word_length(rest);
                return Some((start, word(self.take(length))));
            }
        };
        self.place += length;
        Some((start, token))
    }

    /// A word has at least its first character.
    fn word_length(&self, text: &str) -> usize {
        let mut inner_until = 0;
        for (place, c) in text.char_indices().skip(1).filter(|(_, c)| !c.is_ascii_alphanumeric()) {
            let rest = &text[place..];
            let ends = match c {
                _ if place < inner_until => false,
                '(' => {
                    attached_length(rest).inspect(|length| inner_until = place + length).is_none()
                }
                // It is a result unless it is a capture or a drop, as in `b7*a6`.
                '*' => !rest[1..].starts_with(|next: char| next.is_ascii_alphanumeric()),
                '"' | '\'' | ']' => self.is_in_list,
                _ => is_space(c) || "{)[;$,".contains(c),
            };
            if ends {
                return place;
            }
        }
        text.len()
    }
}

fn line_length(text: &str) -> usize {
    text.find(['\n', '\r']).unwrap_or(text.len())
}

/// The parentheses of `e8(Q)` and of shogi's `G(49)-58` are part of the move.
fn attached_length(text: &str) -> Option<usize> {
    if let Some(letter) = text.chars().nth(1).filter(|letter| letter.is_uppercase())
        && text[1 + letter.len_utf8()..].starts_with(')')
    {
        return Some(2 + letter.len_utf8());
    }
    match text.as_bytes() {
        [_, b'1'..=b'9', b'1'..=b'9' | b'a'..=b'i', b')', ..] => Some(4),
        _ => None,
    }
}

/// A comment runs to the next `}`. But if a game's tags and then another comment begin before that, or
/// there is none, it was never closed.
fn comment(text: &str) -> (usize, Token<'_>) {
    let next_brace = text[1..].find(['{', '}']).map_or(text.len(), |place| place + 1);
    if text[next_brace..].starts_with('}') {
        return (next_brace + 1, Token::Other);
    }
    let end = text.find('}');
    let within = &text[..end.unwrap_or(text.len())];
    let mut lines =
        within.match_indices('[').filter(|&(place, _)| within[..place].ends_with(['\n', '\r']));
    match (lines.find(|&(place, _)| tag(&within[place..]).is_some()), end) {
        (Some((next_game, _)), _) => (next_game, Token::OpenComment(&text[..next_game])),
        (None, Some(end)) => (end + 1, Token::Other),
        (None, None) => (text.len(), Token::OpenComment(text)),
    }
}

fn bracket(text: &str) -> (usize, Token<'_>) {
    if let Some(found) = tag(text) {
        return found;
    }
    let line = &text[..line_length(text)];
    match line.find(']') {
        // A command such as `[%clk 0:03:00]`, or the mark for a diagram.
        Some(end) if line[1..].starts_with(['%', '#']) => (end + 1, Token::Other),
        _ => (line.len(), Token::BadTag(line)),
    }
}

/// `[Name "value"]`. A quote in the value need not be escaped, and a word processor's quotes will do.
fn tag(text: &str) -> Option<(usize, Token<'_>)> {
    let named = text[1..].trim_start_matches(is_space);
    let (name, rest) =
        named.split_at(named.find(|c: char| !c.is_ascii_alphanumeric() && !"_+#=:-".contains(c))?);
    let quoted = rest.trim_start_matches(is_space).strip_prefix(['"', '“', '„'])?;
    let (mut value, mut chars) = (String::new(), quoted.chars());
    let closed = |rest: &str| rest.trim_start_matches(is_space).strip_prefix(']').map(str::len);
    while let Some(c) = chars.next().filter(|c| !"\n\r".contains(*c)) {
        let rest = chars.as_str();
        // A backslash before the last quote, as in `"C:\"]`, escapes nothing.
        let is_last = |rest: &str| {
            closed(rest).is_some_and(|left| text[text.len() - left..].starts_with(['\n', '\r']))
        };
        match (c, rest.chars().next()) {
            ('\\', Some(next @ ('"' | '\\'))) if next == '\\' || !is_last(&rest[1..]) => {
                value.extend(chars.next());
            }
            ('"' | '”' | '“', _) if !name.is_empty() && closed(rest).is_some() => {
                return Some((text.len() - closed(rest)?, Token::Tag { name, value }));
            }
            _ => value.push(c),
        }
    }
    None
}

fn word(text: &str) -> Token<'_> {
    if let Some(result) = result(text) {
        return Token::Result(result);
    }
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let text = if after_digits.starts_with(['.', '…']) {
        after_digits.trim_start_matches(['.', '…'])
    } else {
        text
    };
    // Four digits are a null move, or a move in a notation that a game will say it does not know.
    let is_number = text.len() < 4 && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_annotation = text.starts_with('$')
        || text.chars().all(is_evaluation_sign) && !["--", "––", "—"].contains(&text)
        || ["e.p.", "e.p", "ep", "ch", "ch.", "mate", "N", "TN", "moves"].contains(&text);
    if is_number || is_annotation { Token::Other } else { Token::Word(text) }
}

fn is_evaluation_sign(c: char) -> bool {
    "!?+-–−=/#±∓⩲⩱∞□⊕⨀○→↑⇆∆‼⁇⁉⁈†‡~".contains(c)
}

fn result(text: &str) -> Option<&'static str> {
    if !text.starts_with(['0', '1', '3', '½', '¼', '¾', '*']) {
        return None;
    }
    match text.split_once(['-', '–', '—', '−', '‑', ':']).unwrap_or((text, "")) {
        ("1", "0") => Some("1-0"),
        ("0", "1") => Some("0-1"),
        ("1/2", "1/2" | "") | ("½", "½" | "") | ("0.5", "0.5") => Some("1/2-1/2"),
        ("3/4", "1/4") | ("¾", "¼") => Some("3/4-1/4"),
        ("1/4", "3/4") | ("¼", "¾") => Some("1/4-3/4"),
        ("*", "") => Some("*"),
        _ => None,
    }
}
