//! Armies past 26 letters: other alphabets, any number of custom types, and promoted forms with no letter.

use std::num::NonZeroU64;

use game::{Game, Record};
use geometry::{Fen, Side, Symbol};
use itertools::Itertools;
use rstest::rstest;
use rules::{MAX_TYPES, Variants};

use crate::generate::own_variant;

const GREEK: &str = "[own:crazyhouse]
    customPiece1000000 = δ:WD
    mobilityRegionBlackCustomPiece1000000 = *1 *2 *3 *4 *5
    customPiece2 = É:FA
    customPiece30 = +δ:Q
    pieceNames = δ:war machine, +δ:tower
    promotionPieceTypes = éq
    startFen = 3k4/P2Δ4/8/8/8/8/é7/4K3[δÉ] b - - 0 1";

#[rstest]
#[case('é', Some('É'))]
#[case('Δ', Some('δ'))]
#[case('я', Some('Я'))]
#[case::two_capitals('ß', None)]
#[case::second_small_form('ς', None)]
#[case::kelvin('\u{212a}', None)]
#[case::title_case('ǅ', None)]
#[case::no_case('王', None)]
fn a_letter_has_just_two_cases(#[case] letter: char, #[case] other: Option<char>) {
    let symbol = Symbol::from(letter);
    assert_eq!(symbol.side().map(|side| symbol.for_side(!side).letter()), other);
    assert_eq!(format!("{letter}1").parse::<Fen>().is_ok(), other.is_some());
}

#[test]
fn such_letters_serve_in_every_notation() {
    let mut game = Game::new(&own_variant(GREEK)).unwrap();
    game.play_text("Kxd7 a8(É) Δ@c3 É@h1 c3c1+").unwrap();
    assert_eq!(game.fen(), "É~7/3k4/8/8/8/8/é7/2+δ1K2É[δ] w - - 0 4");
    assert!(game.pgn().contains("1... Kxd7 2. a8=É Δ@c3 3. É@h1 Δc1=+Δ+"), "{}", game.pgn());
    assert_eq!(game.history().nth(1).unwrap().uci(), "a7a8é");
    assert_eq!(game.variant().piece(Symbol::from('Δ').promoted()).unwrap().name(), "tower");
    let mut read = game.rules().start().unwrap();
    read.play_all(Record::new(&game.pgn()).moves).unwrap();
    assert_eq!(read, game);
    let error = game.parse_move("Ωa1").unwrap_err();
    assert!(error.reason().contains("has no piece Ω"), "{error}");
}

#[rstest]
fn the_oracle_and_each_notation_agree_with_them(#[values("", "dropLoop = true")] key: &str) {
    let variant = own_variant(&format!("{GREEK}\n{key}"));
    for game in oracle::LegalPositions::new(&variant, 1).unwrap().take(30) {
        assert_eq!(game.rules().game(&game.fen()).unwrap().fen(), game.fen());
        for &one in game.legal_moves() {
            for text in [one.uci(), one.usi(), game.san(one).unwrap()] {
                assert_eq!(game.parse_move(&text), Ok(one), "{text} in {game}");
            }
        }
    }
    let no_drops =
        |game: &Game| game.legal_moves().iter().copied().filter(|one| !one.is_drop()).collect_vec();
    let oracle = oracle::LegalOracle::new(&variant).with_budget(NonZeroU64::new(5).unwrap());
    assert!(oracle.check_moves(no_drops).unwrap_err().to_string().contains("is a legal drop"));
}

/// A king and so many more types. Each starts on the board once, beside its enemy.
fn army_of(count: usize) -> Variants {
    let letters = ('а'..='я')
        .chain('ա'..='ֆ')
        .chain('ⰰ'..='ⱞ')
        .chain('à'..='ö')
        .take(count - 1)
        .collect_vec();
    let keys = letters
        .iter()
        .zip(1..)
        .map(|(letter, number)| format!("customPiece{number} = {letter}:W"))
        .join("\n");
    let rank = |some: &[char], side| {
        let all = some.iter().map(|&letter| Symbol::from(letter).for_side(side).letter());
        format!("{:1<15}", all.collect::<String>()).replace('1', "*")
    };
    let ranks =
        letters.chunks(15).flat_map(|some| Side::BOTH.map(|side| rank(some, side))).join("/");
    format!("[big]\nking = k\nmaxFile = 15\nmaxRank = 17\nstartFen = K14/{ranks}\n{keys}")
        .parse()
        .unwrap()
}

#[test]
fn the_most_types_are_played_and_one_more_is_refused() {
    let variant = army_of(MAX_TYPES).get("big").unwrap();
    let (game, plain) = (Game::new(&variant).unwrap(), oracle::reference::rules(&variant).unwrap());
    assert_eq!(variant.pieces().len(), 2 * MAX_TYPES);
    assert_eq!(game.legal_moves(), plain.start().unwrap().legal_moves());
    assert!(game.legal_moves().len() > 200);
    let too_many = army_of(MAX_TYPES + 1);
    assert!(too_many.get("big").unwrap_err().to_string().contains("121 types"));
    assert!(too_many.outlines().last().unwrap().is_err());
}

#[rstest]
#[case("customPiece1 = e\u{301}:N", "with its accent as one character")]
#[case("knight = e\u{301}", "with its accent as one character")]
#[case("startFen = e\u{301}7/8/8/8/8/8/8/8", "with its accent as one character")]
#[case("customPiece1 = ß:N", "a letter with two cases")]
#[case("customPiece26 = +z:N", "no piece has the letter 'z'")]
#[case("pieceNames = +n:horse", "has no promoted form")]
fn a_slip_is_named(#[case] line: &str, #[case] cause: &str) {
    let variants: Variants = format!("[own:chess]\n{line}").parse().unwrap();
    let message = variants.get("own").unwrap_err().to_string();
    assert!(message.contains(cause) && message.contains("line 2"), "{message}");
}
