//! Finds what the rows of a grid look like.

use super::legend::{Decoder, Meaning};
use super::line::{Form, Line, lines};
use super::{GridError, MOST_EXTRA_LINES};
use crate::error::Error;
use crate::error::excerpt;
use crate::limits::MAX_SIDE;

/// How many likely rows vote on the grid's width.
const VOTERS: usize = 15;

/// The commonest form among the first lines that look like rows.
pub(super) fn form_of_rows(text: &str, decoder: &Decoder<'_>) -> Result<Form, GridError> {
    let lines = lines(text.trim_end_matches(['\n', '\r']), decoder).take(MOST_EXTRA_LINES + VOTERS);
    let mut likely = Vec::new();
    for census in lines.clone().map(|line| line.census(decoder)) {
        if census.form.width > MAX_SIDE as usize {
            return Err(GridError::Limit(Error::BadSide { length: census.form.width as u64 }));
        }
        likely.extend(census.could_be_row().then_some(census));
        if likely.len() == VOTERS {
            break;
        }
    }
    let votes = |form| likely.iter().filter(|census| census.form == form).count();
    // Of equals the last wins: take the first, unless it could be a line of sizes.
    let best = likely.iter().rev().max_by_key(|census| {
        (
            census.is_mostly_known(),
            votes(census.form),
            if census.is_numbers { census.form.width } else { usize::MAX },
        )
    });
    best.map(|census| census.form).ok_or_else(|| {
        let is_binary = |line: &Line<'_>| {
            let count = |is_counted: fn(char) -> bool| {
                line.cells(decoder).filter(|&(_, c)| is_counted(c)).count()
            };
            2 * count(|c| c == '0' || c == '1') > count(|_| true)
        };
        let binary =
            lines.clone().find(is_binary).map(|line| GridError::ZerosAndOnes { line: line.number });
        binary.or_else(|| Some(doubt(lines.last()?, decoder))).unwrap_or(GridError::NoRows)
    })
}

pub(super) fn doubt(line: Line<'_>, decoder: &Decoder<'_>) -> GridError {
    let unknown = line.cells(decoder).find(|&(_, c)| decoder.meaning(c) == Meaning::Unknown);
    let column = unknown.map_or_else(|| line.text.chars().count() + 1, |(column, _)| column);
    GridError::Doubtful { line: line.number, column, text: excerpt(line.text) }
}
