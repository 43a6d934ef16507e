//! How a diagram sets out its ranks, decided once for all its lines.

use itertools::Itertools;

use super::frame::Columns;
use super::line::{BARS, DASHES, Line, Rank, square, squares};
use super::{DiagramError, caption};

/// The fewest letters together that make a word, and so a line of prose.
const WORD: usize = 3;

/// How a rank sets its squares apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// `k.r`
    Packed,
    /// `k . r`
    Spaced,
    /// `| k . r |`
    Framed,
    /// `| k   r |`, where only its column tells a square.
    FramedWithBlanks(Columns),
    /// `| k |   | r |`
    Barred,
}

pub(super) struct Layout {
    style: Style,
    width: usize,
    has_labels: bool,
    dashes: Dashes,
}

/// What the lines that can only be ranks say of dashes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dashes {
    AreSquares,
    /// They write an empty square in another way.
    AreBorders,
    /// They have no empty square, as in the opening position of chess.
    Unknown,
}

impl Layout {
    pub(super) fn of(lines: &[Line<'_>]) -> Result<Self, DiagramError> {
        let sure = lines.iter().copied().filter(|&line| !is_doubtful(line)).collect_vec();
        // On a small board, every line may be doubtful.
        let likeliest = |lines: &[Line<'_>]| {
            let styles = [Style::Packed, Style::Spaced, Style::Framed, Style::Barred];
            let counts = styles.map(|style| (style.ranks(lines).count(), style));
            counts.into_iter().filter(|&(count, _)| count > 0).max_by_key(|&(count, _)| count)
        };
        let others =
            lines.iter().copied().filter(|line| line.file_labels().is_none()).collect_vec();
        let (voters, mut style) = match (likeliest(&sure), likeliest(&others)) {
            (Some((_, style)), _) => (sure, style),
            (None, Some((_, style)))
                if !others.iter().all(|line| line.is_dashes()) || style != Style::Packed =>
            {
                (others, style)
            }
            (None, _) => {
                let line = lines.iter().find(|line| !line.is_dashes());
                return Err(line.map_or(DiagramError::NoRanks, |line| line.refusal()));
            }
        };
        if style == Style::Framed {
            let mut outside = lines.iter().filter(|line| !line.text.contains(BARS));
            let files = outside.find_map(|line| line.file_labels());
            let insides = style.ranks(&voters).filter_map(|rank| Some(rank.line.in_frame()?.1));
            let height = style.ranks(lines).filter(|rank| !rank.line.is_dashes()).count();
            let columns =
                Columns::of(&insides.collect_vec(), files.map(|files| files.len()), height)?;
            style = columns.map_or(style, Style::FramedWithBlanks);
        }
        let ranks = style.ranks(&voters).collect_vec();
        let widths = ranks.iter().counts_by(|rank| rank.squares.len());
        let commonest = widths.into_iter().max_by_key(|&(width, count)| (count, width));
        let dashes = if ranks.iter().any(|rank| rank.line.text.contains(DASHES)) {
            Dashes::AreSquares
        } else if ranks.iter().any(Rank::has_empty_square) {
            Dashes::AreBorders
        } else {
            Dashes::Unknown
        };
        let has_labels = ranks.iter().any(|rank| rank.label.is_some());
        Ok(Self { style, width: commonest.map_or(0, |(width, _)| width), has_labels, dashes })
    }

    /// The ranks, of which there is at least one, and the other lines but for borders.
    pub(super) fn sort<'a>(
        &self,
        lines: &[Line<'a>],
    ) -> Result<(Vec<Rank<'a>>, Vec<Line<'a>>), DiagramError> {
        let (mut ranks, mut others) = (Vec::new(), Vec::new());
        let board_lines = lines.iter().filter(|&&line| self.style.read(line).is_some());
        let outermost = board_lines.map(|line| line.number).minmax().into_option();
        for &line in lines {
            let is_outermost =
                outermost.is_some_and(|(first, last)| [first, last].contains(&line.number));
            match self.style.read(line) {
                Some(rank) if !is_doubtful(line) || self.takes(&rank, is_outermost) => {
                    ranks.push(rank);
                }
                // A rank of dashes that is too short must not pass for a border.
                Some(rank) if self.is_damaged_rank(&rank, is_outermost) => ranks.push(rank),
                _ if line.is_dashes() => {}
                _ => others.push(line),
            }
        }
        let expected = self.width;
        match ranks.iter().find(|rank| rank.squares.len() != expected) {
            Some(Rank { line, squares, .. }) => {
                Err(DiagramError::Ragged { line: line.number, width: squares.len(), expected })
            }
            None => self.check_dashes(&ranks).map(|()| (ranks, others)),
        }
    }

    /// Whether a doubtful line is a rank.
    fn takes(&self, rank: &Rank<'_>, is_outermost: bool) -> bool {
        let fits = rank.squares.len() == self.width && rank.label.is_some() == self.has_labels;
        let line = rank.line;
        fits && if self.has_labels {
            true
        } else if line.is_dashes() {
            self.dashes != Dashes::AreBorders
        } else if line.file_labels().is_some() {
            !is_outermost || rank.has_empty_square()
        } else {
            !line.text.contains(DASHES) || self.dashes == Dashes::AreSquares || !is_outermost
        }
    }

    fn is_damaged_rank(&self, rank: &Rank<'_>, is_outermost: bool) -> bool {
        let is_long_rule = self.style == Style::Packed && rank.squares.len() > self.width + 1;
        rank.line.is_dashes()
            && self.dashes != Dashes::AreBorders
            && !(self.has_labels || is_long_rule || is_outermost && self.style == Style::Packed)
    }

    /// Packed dashes round a full board could as well be its border.
    fn check_dashes(&self, ranks: &[Rank<'_>]) -> Result<(), DiagramError> {
        match ranks {
            [] => Err(DiagramError::NoRanks),
            [first, inner @ .., last]
                if (self.style, self.dashes) == (Style::Packed, Dashes::Unknown)
                    && first.line.is_dashes()
                    && last.line.is_dashes()
                    && !inner.iter().any(|rank| rank.line.is_dashes()) =>
            {
                Err(DiagramError::UnclearDashes { line: first.line.number })
            }
            _ => Ok(()),
        }
    }

    /// Whether a line is surely words, and no damaged rank.
    pub(super) fn is_prose(&self, Line { text, .. }: Line<'_>) -> bool {
        let words = text.split(|c: char| !c.is_alphabetic());
        let words = words.filter(|word| word.chars().count() >= WORD).count();
        match self.style {
            Style::Packed => words > 1 && text.trim().contains(' ') || text.contains(':'),
            Style::Spaced => words > 0,
            Style::Framed | Style::FramedWithBlanks(_) | Style::Barred => {
                words > 0 && !text.contains(BARS)
            }
        }
    }
}

/// Whether a line could be something other than a rank.
fn is_doubtful(line: Line<'_>) -> bool {
    line.is_dashes()
        || line.file_labels().is_some()
        || caption::is_fields(line.text)
        || caption::hand(line.text).is_some()
}

impl Style {
    fn ranks<'a>(self, lines: &[Line<'a>]) -> impl Iterator<Item = Rank<'a>> {
        lines.iter().filter_map(move |&line| self.read(line))
    }

    fn read(self, line: Line<'_>) -> Option<Rank<'_>> {
        let (label, inside) = match self {
            Self::Packed | Self::Spaced => line.between_labels()?,
            Self::Framed | Self::FramedWithBlanks(_) | Self::Barred => line.in_frame()?,
        };
        let words = inside.split_whitespace();
        let squares = match self {
            Self::Packed => squares(inside)?,
            Self::Spaced => words.map(square).collect::<Option<_>>()?,
            Self::Framed => words.map(squares).collect::<Option<Vec<_>>>()?.concat(),
            Self::FramedWithBlanks(columns) => columns.read(inside)?,
            Self::Barred if !inside.contains(BARS) => return None,
            Self::Barred => inside.split(BARS).map(square).collect::<Option<_>>()?,
        };
        (!inside.is_empty()).then_some(Rank { line, label, squares })
    }
}
