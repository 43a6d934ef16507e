use geometry::Fen;
use rstest::rstest;

use crate::assert_fails;

const RULE: &str = " +---+---+---+\n";

#[rstest]
#[case::packed("k.r\n...\n.QK\n")]
#[case::spaced("k . r\r\n. . .\r\n. Q K")]
#[case::symbols("\u{feff}♚ ⭘ ♜\n⭘ ⭘ ⭘\n⭘ ♕\u{fe0e} ♔")]
#[case::labelled("  a b c\n3 k . r 3\n2 . . . 2\n1 . Q K 1\n  a b c")]
#[case::from_zero("2 k.r\n1 ...\n0 .QK\n  abc")]
#[case::from_black("1 K Q .\n2 . . .\n3 r . k\n  c b a")]
#[case::from_black_by_files("K Q .\n. . .\nr . k\nc b a")]
#[case::framed("Before move 12\n  +-------+\n3 | k . r |\n2 | . . . |\n1 | . Q K |\n  +-------+")]
#[case::bars("  -------\n3 |♚|⭘|♜|\n  -------\n2 |⭘|⭘|⭘|\n1 |⭘|♕|♔|\n   a b c")]
#[case::numbered_files("  3 2 1\n| k . r| a\n| . . .| b\n| . Q K| c")]
#[case::dashes("k-r\n---\n-QK")]
#[case::underscores("k _ r\n_ _ _\n_ Q K")]
#[case::dashed_border("---\nk.r\n...\n.QK\n---")]
#[case::table("|k|.|r|\n|-|-|-|\n|.|.|.|\n|.|Q|K|")]
#[case::blanks("+-------+\n| k   r |\n|       |\n|   Q K |\n+-------+")]
#[case::chequered("| k . r |\n| .   . |\n|   Q K |")]
#[case::padded("| k.r |\n| ... |\n| .QK |")]
#[case::with_a_hand("k . r\n. . .\n. Q K\n\n P*2")]
fn diagrams_as_programs_print_them(#[case] text: &str) {
    assert_eq!(Fen::from_diagram(text).unwrap().to_string(), "k1r/3/1QK");
}

#[test]
fn an_engines_printout_has_the_side_to_move() {
    let ranks = [" | k |   |+p | 2\n", " | * | Q | K |1 *\n"].join(RULE);
    let text = format!(
        "\n{RULE}{ranks}{RULE}   a   b   c\n\nFen: k1+p/*QK b - - 0 1\nKey: 8F\nCheckers: \n"
    );
    assert_eq!(Fen::from_diagram(&text).unwrap().to_string(), "k1+p/*QK b");
}

#[rstest]
#[case("\n+--+\n", "no ranks")]
#[case("k ? r\n. . .\n. Q K", "line 1: \"k ? r\" is not a rank")]
#[case("k.r\n. .\n.QK", "line 2")]
#[case("k . r\n. .\n. Q K", "line 2: the rank has 2 squares, expected 3")]
#[case("3 k . r\n1 . Q K", "line 1: the labels do not fit")]
#[case("k . r\n. Q K\na b c d", "line 3: the labels do not fit")]
#[case("k . r\n. Q K\n\nAnother one\nk . r", "line 4")]
#[case("k|.|r\n.|Q|K", "line 1")]
#[case("k - r\n- -\n- Q K", "line 2: the rank has 2 squares, expected 3")]
#[case("---\nkQK\n---", "line 1: the dashes could be a border or an empty rank")]
#[case("| k       |\n|       K |", "the diagram's width is unclear")]
fn faults_are_named(#[case] text: &str, #[case] message: &str) {
    assert_fails(Fen::from_diagram(text), message);
}

#[rstest]
#[case::opening_in_dashes(
    "rnbqkbnr\npppppppp\n--------\n--------\n--------\n--------\nPPPPPPPP\nRNBQKBNR",
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
)]
#[case::bishop_like_a_label("2 | k |   |\n1 |   | B |\n", "k1/1B")]
#[case::fields("k . r\n. Q K\nb KQkq -", "k1r/1QK b KQkq -")]
#[case::fields_like_a_rank("k . r\n. Q K\nb - -", "k1r/1QK b - -")]
#[case::rank_like_fields("k - r\n- Q K\nb - -", "k1r/1QK/b2")]
#[case::side_alone("k.r\n.QK\nb", "k1r/1QK b")]
#[case::words("Black to move\nk.r\n.QK", "k1r/1QK b")]
#[case::hand(" k  . +r\n .  Q  K\n\n P*2 b*1", "k1+r/1QK[PPb]")]
#[case::whole_fen("k.r\n.QK\nFen: k1r/1QK[p] b - - 3 9", "k1r/1QK[p] b - - 3 9")]
fn the_layout_decides_a_doubtful_line(#[case] text: &str, #[case] fen: &str) {
    assert_eq!(Fen::from_diagram_with_fields(text).unwrap().to_string(), fen);
}
