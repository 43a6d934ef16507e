//! Gathers tokens into a game, and knows where that ends: at its result, or at the next game's tags.

use super::Record;
use super::tokens::{Token, Tokens};

/// The first game of some text, with the number of bytes that it takes; `None` if there are only comments.
pub(super) fn first_game(text: &str) -> Option<(Record, usize)> {
    let (mut tokens, mut record) = (Tokens::new(text), Record::default());
    // Whether the moves have begun; and how deep the variations are, with where the outermost began.
    let (mut has_begun, mut depth, mut variation) = (false, 0, 0);
    let mut end = text.len();
    while let Some((start, token)) = tokens.next() {
        match token {
            Token::Tag { name, value } => {
                if has_begun
                    && record.tags.is_empty()
                    && !record.moves.iter().any(|word| could_be_move(word))
                {
                    record = Record {
                        preamble: Some(text[..start].trim().to_owned()),
                        ..Record::default()
                    };
                    (has_begun, depth) = (false, 0);
                }
                if has_begun || name == "Event" && record.tag(name).is_some() {
                    end = start;
                    break;
                }
                record.tags.push((name.to_owned(), value));
            }
            Token::BadTag(line) => record.moves.push(line.to_owned()),
            Token::OpenComment(rest) => {
                record.moves.extend(rest.split_whitespace().map(str::to_owned));
                end = tokens.place;
                break;
            }
            Token::Open => {
                variation = if depth == 0 { start } else { variation };
                (depth, has_begun) = (depth + 1, true);
            }
            Token::Close if depth > 0 => depth -= 1,
            Token::Close => record.moves.push(")".to_owned()),
            Token::Result(_) | Token::Word(_) if depth > 0 => {}
            Token::Result(result) => {
                record.result = Some(result.to_owned());
                end = tokens.place;
                break;
            }
            Token::Word(word) => {
                if text[..start].strip_suffix(',').is_some_and(|before| {
                    record.moves.last().is_some_and(|last| before.ends_with(last))
                }) {
                    record.after_commas.push(record.moves.len());
                }
                record.moves.push(word.to_owned());
                has_begun = true;
            }
            Token::Other => {}
        }
    }
    if depth > 0 {
        record.moves.extend(text[variation..end].split_whitespace().map(str::to_owned));
    }
    let given =
        |name| record.tag(name).map(str::trim).filter(|value| !["", "?", "-"].contains(value));
    let is_chess =
        |name: &&str| ["standard", "chess", "from position"].contains(&&*name.to_lowercase());
    (record.start, record.variant) = (
        given("FEN").map(str::to_owned),
        given("Variant").filter(|name| !is_chess(name)).map(str::to_owned),
    );
    if record == Record::default() { None } else { Some((record, end)) }
}

/// A move is short, and has a digit after a file or a sign, unless it castles. Few words of a title are so.
fn could_be_move(word: &str) -> bool {
    word.len() < 10
        && word
            .as_bytes()
            .windows(2)
            .any(|pair| matches!(pair, [b'a'..=b'z' | b'-' | b'=' | b'+', b'0'..=b'9'] | b"O-"))
}
