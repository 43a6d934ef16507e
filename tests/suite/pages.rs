//! What a rules page says and shows.

use draw::{Picture, Report};
use itertools::Itertools;
use rayon::prelude::*;
use rstest::rstest;
use rules::{Variant, Variants};

/// A built-in variant, or a child of chess with these keys.
fn variant(text: &str) -> Variant {
    if text.contains('=') {
        format!("[mine:chess]\n{text}").parse::<Variants>().unwrap().get("mine").unwrap()
    } else {
        rules::variant(text).unwrap()
    }
}

fn page(variant: &Variant, intro: &str) -> String {
    Report::new(variant, "30%".parse().unwrap()).unwrap().page_with_intro(intro).unwrap()
}

fn assert_in_order(page: &str, parts: &[&str]) {
    let places = parts.iter().map(|part| page.find(part).unwrap_or_else(|| panic!("no {part:?}")));
    assert!(places.is_sorted(), "{parts:?}");
}

#[rstest]
#[case("chess", "must at once become a knight, a bishop, a rook or a queen.")]
#[case("chess", "after 50 moves by each side with no capture or advance of a pawn.")]
#[case("capablanca", "the king goes from file f to file i and the rook goes from file j to file h")]
#[case("xiangqi", "No move may leave a position where one general faces the other")]
#[case("xiangqi", "The player to move loses by stalemate")]
#[case("xiangqi", "A rook, in chess, goes any distance along a file or a rank.")]
#[case("xiangqi", "also sets chasingRule")]
#[case("shogi", "No shogi pawn may be dropped so as to give checkmate.")]
#[case("shogi", "has arisen 4 times")]
#[case("atomic", "every piece but a pawn on the eight squares around it.")]
#[case("spartan", "is in check when all of them are attacked at once.")]
#[case("crazyhouse", "No pawn may be dropped on its first rank or on the last rank.")]
#[case("antichess", "A player wins when they have no piece left.")]
#[case("3check", "A player wins by giving check 3 times.")]
#[case("racingkings", "Black gets there on the very next move, the game is drawn.")]
#[case("seirawan", "begins with an archbishop and a chancellor in hand")]
#[case("placement", "begins with 2 bishops, a king, 2 knights, a queen and 2 rooks in hand")]
#[case("janggi", "A player may pass instead of moving")]
#[case("duck", "must move the duck to another empty square.")]
#[case("amazons", "on an empty square that the same piece could move to next.")]
#[case("petrified", "or a king that captures turns into a wall on that square.")]
#[case("atomar", "No explosion removes a king")]
#[case("kyotoshogi", "A piece so marked must turn back with any such move.")]
#[case("micro", "must do so with any capture")]
#[case("sittuyin", "and a player's last pawn may do so from anywhere.")]
#[case("cambodian", "Until it first moves it may also move")]
#[case("makpong", "A king in check may not move, except to capture its only attacker.")]
#[case("shatar", "includes a shak")]
#[case("dobutsu", "counts only when no enemy attacks it there")]
#[case("placement", "A drop that leaves a king on file e")]
#[case("bughouse", "This is one board of a game for two teams.")]
#[case("castlingWins = q", "For Black: A player wins by castling on the queenside")]
#[case("promotionRegionWhiteQueen = d8", "to a queen on d8")]
#[case(
    "castlingQueensideFile = b c",
    "the king goes from file e to file b and the rook goes from file a to file c"
)]
#[case("nFoldValue = loss", "the player who made the last move wins.")]
#[case("nMoveRule = many", "also sets nMoveRule")]
#[case("connectN = 4", "also sets connectN")]
#[case("stalemateValue = maybe", "A faulty rule is left out")]
#[case("customPiece1 = n:FAD\npieceNames = n:FAD", "The moves of the FAD")]
fn a_page_states_the_rules(#[case] name: &str, #[case] sentence: &str) {
    assert!(page(&variant(name), "").contains(sentence));
}

#[test]
fn a_child_of_chess_begins_with_just_what_differs() {
    let page = page(&variant("castling = false\narchbishop = b"), "");
    let (_, list) = page.split_once("<ul class=\"differences\">").unwrap();
    assert_eq!(
        list.split_once("</ul>")
            .unwrap()
            .0
            .replace("<li>", "")
            .split_terminator("</li>")
            .collect_vec(),
        [
            "There is one new piece, the archbishop.",
            "There is no bishop.",
            "A pawn that moves to the last rank must at once become a knight, a rook or a queen.",
            "There is no castling."
        ]
    );
    assert_in_order(
        &page,
        &["How it differs", "<span>Archbishop", "<span>Pawn", "The rules", "<details>", "Warnings"],
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow unless optimised")]
fn every_built_in_variant_has_a_page_that_says_how_it_ends() {
    Variants::builtin().names().collect_vec().into_par_iter().for_each(|name| {
        let page = page(&variant(name), "");
        assert!(page.contains("<h3>Winning") || page.contains("cannot describe"), "{name}");
        assert_eq!(page.matches("<details").count(), 1, "{name}");
        assert_eq!(page.matches("<figure").count(), page.matches("<desc>").count(), "{name}");
    });
}

#[test]
fn the_authors_sections_go_to_their_places() {
    let intro =
        "Mine\n====\nLead.\n## Pieces\n### The Rooks (R)\nTall.\n#### Lore\nOld.\n## Hints\nThink.";
    let page = page(&variant("chess"), intro);
    assert_in_order(
        &page,
        &[
            "<h1>Mine",
            "Lead.",
            "<span>Rook",
            "Tall.",
            "<h4>Lore",
            "<span>Queen",
            "The rules",
            "<h2>Hints",
            "<details>",
        ],
    );
    assert!(!page.contains(">Pieces</h"));
}

#[rstest]
#[case("<script>alert(1)</script>", "&lt;script&gt;alert(1)")]
#[case("a <img src=x onerror=alert(1)> b", "&lt;img src=x")]
#[case("[a](javascript:alert(1))", "a (javascript:alert(1))")]
#[case("[a](<\tJaVa&#x53;cript&colon;x>)", "cript:x)")]
#[case("![a](data:text/html,x)", "a (data:text/html,x)")]
#[case("<vbscript:x>", "vbscript:x")]
#[case("# </title><script>", "&lt;/title&gt;&lt;script&gt;")]
fn an_introduction_runs_nothing(#[case] intro: &str, #[case] shown: &str) {
    let page = page(&variant("gardner"), intro);
    assert!(page.contains(shown));
    assert!(["<script", "<img", "href="].iter().all(|sign| !page.contains(sign)));
}

#[test]
fn an_image_becomes_a_link() {
    let page = page(&variant("gardner"), "![my board](https://example.org/b.png)");
    assert!(page.contains("<a href=\"https://example.org/b.png\">my board</a>"));
}

#[rstest]
#[case("amazon", 'A', "queen+knight")]
#[case("nightrider", 'n', "knight turned")]
#[case("grasshopper", 'G', "queen turned")]
#[case("shogi", 'r', "wedge")]
#[case("xiangqi", 'R', "disc")]
#[case("customPiece1 = p:fW", 'P', "disc")]
#[case("customPiece1 = p:fW\npieceGlyphs = p:pawn", 'p', "pawn")]
#[case("pieceGlyphs = q:Rook Left, n:bishop + knight", 'Q', "rook left")]
#[case("pieceGlyphs = q:rook", 'R', "disc")]
fn a_piece_has_its_glyph(#[case] name: &str, #[case] letter: char, #[case] glyph: &str) {
    assert_eq!(variant(name).piece(letter).unwrap().glyph().to_string(), glyph);
}

#[test]
fn a_faulty_glyph_is_named() {
    let variants: Variants = "[mine:chess]\npieceGlyphs = q:dragon".parse().unwrap();
    let message = variants.get("mine").unwrap_err().to_string();
    assert!(message.contains("pieceGlyphs") && message.contains("\"dragon\""), "{message}");
}

#[test]
fn a_picture_says_what_stands_where_and_shows_its_zones() {
    let position = variant("xiangqi").start();
    let picture = Picture::of(&position);
    for sentence in ["White cannon: b3, h3.", "Black general: e10.", "Palace: d1-f3."] {
        assert!(picture.description().contains(sentence), "{}", picture.description());
    }
    assert_eq!(picture.svg().unwrap().matches("square plain").count(), 90);
}

#[test]
fn a_piece_takes_any_number_of_sections_and_leaves_the_others() {
    let intro = "# Title\n".to_owned() + &"## Other\nx\n## Rook\ny\n".repeat(12_000);
    let page = page(&variant("gardner"), &intro);
    assert_eq!(["<h2>Other</h2>", "<p>y</p>"].map(|part| page.matches(part).count()), [12_000; 2]);
}
