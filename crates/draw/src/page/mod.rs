//! A variant's rules page: one HTML file with no script, and nothing to fetch.

mod cast;
mod exhibit;
mod figures;
mod intro;
mod prose;

use geometry::{Board, Lattice, Square, Wrap};
use itertools::Itertools;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use rules::{Style, Variant};

use self::cast::Role;
use self::exhibit::Exhibit;
pub(crate) use self::figures::table;
use self::intro::Intro;
pub use self::intro::MAX_INTRO_BYTES;
use crate::diagram::Mark;
use crate::svg::{self, Sign};
use crate::text::{capitalised, printable};
use crate::{Error, Medium, Picture, Report, piece_icon};

impl Report<'_> {
    /// The variant's rules page: one HTML file with no script, and nothing to fetch.
    ///
    /// # Errors
    ///
    /// If the board is [too large](Medium::check).
    pub fn page(&self) -> Result<String, Error> {
        self.page_with_intro("")
    }

    /// The page with its author's words, in Markdown. The first heading is the title, and a section
    /// that is headed with a piece's name goes beside that piece.
    ///
    /// # Errors
    ///
    /// If the board is [too large](Medium::check), or the text is past [`MAX_INTRO_BYTES`].
    pub fn page_with_intro(&self, markdown: &str) -> Result<String, Error> {
        let variant = self.variant;
        Medium::Shapes.check(variant.shape())?;
        if markdown.len() > MAX_INTRO_BYTES {
            return Err(Error::IntroTooLong);
        }
        let mut intro = Intro::new(markdown);
        let title = intro.title.clone().unwrap_or_else(|| capitalised(variant.name()));
        let (roles, topics) = (cast::roles(variant), prose::topics(variant));
        let differences = prose::differences(variant, &roles, &topics);
        // Only a reader who is told what differs from chess is taken to know its pieces.
        let (familiar, new): (Vec<_>, Vec<_>) =
            roles.iter().partition(|role| role.is_familiar && !differences.is_empty());
        let exhibits: Vec<_> =
            new.iter().map(|role| Exhibit::new(variant, role.first())).try_collect()?;
        let body = html! {
            (intro.lead())
            @if !differences.is_empty() {
                h2 { "How it differs from chess" }
                ul.differences { @for difference in &differences { li { (difference) } } }
            }
            h2 { "The board" }
            p { (board_text(variant)) " White starts at the bottom of the diagram. " (prose::glossary(variant, &roles)) }
            div.start { (svg::figure(&Picture::of(&variant.start()).with_title("The start position"))) }
            @if !new.is_empty() {
                h2 { @if familiar.is_empty() { "The pieces" } @else { "The new pieces" } }
                (legend(variant, exhibits.iter().flatten()))
                @for (role, exhibit) in new.iter().zip(&exhibits) { (piece(variant, role, exhibit.as_ref(), &mut intro)) }
            }
            @if !familiar.is_empty() {
                h2 { "The pieces of chess" }
                @for role in &familiar { (piece(variant, role, None, &mut intro)) }
            }
            h2 { "The rules" }
            @for (topic, sentences) in &topics { section.rule { h3 { (topic.heading()) } p { (sentences.join(" ")) } } }
            (intro.rest())
            details {
                summary { "Figures for the designer" }
                p { "The start position is " code { (variant.opening().customary()) } "." }
                (PreEscaped(self.html()))
            }
        };
        Ok(document(&title, "", &body))
    }
}

/// A whole page, in the style that all pages have and any of its own.
pub(crate) fn document(title: &str, own_style: &'static str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) (PreEscaped(own_style)) }
            }
            body { main { h1 { (title) } (body) } }
        }
    };
    finished(page) + "\n"
}

/// No character of a user's may reorder the text around it.
fn finished(html: Markup) -> String {
    html.into_string().split('\n').map(printable).join("\n")
}

fn board_text(variant: &Variant) -> String {
    let (board, shape) = (variant.open_board(), variant.shape());
    let joined = match shape.wrap() {
        Wrap::Files => " Its left and right edges are joined.",
        Wrap::Ranks => " Its top and bottom edges are joined.",
        Wrap::Both => " Its opposite edges are joined.",
        _ => "",
    };
    let holes = if board.holes().is_empty() {
        ""
    } else {
        " A hatched square is a hole: pieces pass over it, and never stop on it."
    };
    let walls = if board.walls().is_empty() {
        ""
    } else {
        " A black block is a wall, which no piece enters."
    };
    let points = if variant.style() == Style::Xiangqi {
        " The pieces stand on the points where the lines meet, which these rules call squares."
    } else {
        ""
    };
    prose::in_words_of(variant, &format!("{}{points}{joined}{holes}{walls}", outline_text(&board)))
}

fn outline_text(board: &Board) -> String {
    let (shape, count) = (board.shape(), board.cells().len());
    let (files, ranks) = (shape.width(), shape.height());
    let hexagons = format!("The board has {count} hexagonal cells, in {files} files");
    let size = match shape.lattice() {
        _ if shape.has_glinskis_names() => format!(
            "{hexagons}, which are upright and are lettered without j. Each file counts its cells from 1 at the lowest."
        ),
        Lattice::HexFlat => format!(
            "{hexagons}, which are upright, and {ranks} ranks, which slope down to the right."
        ),
        Lattice::HexPointy => {
            format!("{hexagons}, which lean to the left, and {ranks} ranks, which are level.")
        }
        _ if board.absent().is_some() => format!(
            "The board has {count} squares, within {files} files (columns) and {ranks} ranks (rows)."
        ),
        _ => format!("The board has {files} files (columns) and {ranks} ranks (rows)."),
    };
    let cells = board.cells();
    let has_gap = |line: Vec<Square>| {
        line.iter().map(|&cell| cells.contains(cell)).dedup().filter(|&is_there| is_there).count()
            > 1
    };
    let columns = (0..files).map(|file| (0..ranks).map(|rank| Square::new(file, rank)).collect());
    let has_gaps = shape.rows().map(Iterator::collect).chain(columns).any(has_gap);
    size + if has_gaps { " Only a leap may pass over a gap in it." } else { "" }
}

fn legend<'a>(variant: &Variant, exhibits: impl Iterator<Item = &'a Exhibit<'a>>) -> Markup {
    let entries = exhibits.flat_map(|exhibit| svg::legend_entries(&exhibit.picture()));
    let entries = entries.filter(|(signs, _)| !matches!(signs[0], Sign::Chosen | Sign::Region(_)));
    let marks_first =
        entries.unique_by(|&(_, text)| text).sorted_by_key(|(signs, _)| match signs[0] {
            Sign::Mark(mark) => Ok(mark),
            _ => Err(()),
        });
    let conditional = prose::in_words_of(variant, "only from certain squares");
    let reworded = marks_first.map(|(signs, text)| {
        let is_conditional = signs == [Sign::Mark(Mark::Conditional)];
        (signs, if is_conditional { conditional.as_str() } else { text })
    });
    svg::legend_list(&reworded.collect_vec())
}

fn piece(
    variant: &Variant,
    role: &Role<'_>,
    exhibit: Option<&Exhibit<'_>>,
    intro: &mut Intro,
) -> Markup {
    let (first, title) = (role.first(), role.first().title());
    let symbol = first.symbol();
    let promoted = variant.piece(symbol.promoted()).filter(|_| !symbol.is_promoted());
    let former = variant.piece(symbol.letter()).filter(|_| symbol.is_promoted());
    html! {
        section.piece.brief[exhibit.is_none()] {
            h3 { @for piece in &role.pieces { (PreEscaped(piece_icon(piece))) } span { (capitalised(&title)) } }
            @if let Some(exhibit) = exhibit { figure { (svg::inline(&exhibit.picture(), exhibit.is_on_own_board)) } }
            div {
                @for text in role.moves() { p { (text) } }
                @if let Some(side) = role.only_side() { p { "Only " (format!("{side:?}")) " has it." } }
                @if let Some(promoted) = promoted { p { "Promoted, it is marked with a + and moves as the " (promoted.title()) "." } }
                @if let Some(former) = former { p { "It is the promoted " (former.title()) "." } }
                @if !role.is_in_play { p { "It is not in the start position, and no rule brings it into play." } }
                (intro.take_sections(&[&title, first.name()]))
                @if exhibit.is_some() {
                    p.faint {
                        "Letter " code { (symbol.for_side(geometry::Side::White)) }
                        @if let Some(betza) = first.betza() { " · Betza " code { (betza) } }
                    }
                }
            }
        }
    }
}
