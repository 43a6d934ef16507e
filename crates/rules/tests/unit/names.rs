//! The catalogue, and finding a piece in it.

use itertools::Itertools;
use rstest::rstest;
use rules::{PieceError, betza, catalogue, piece};

#[test]
fn each_entry_answers_to_its_name() {
    for entry in catalogue() {
        assert_eq!(piece(entry.name()), Ok(entry.piece()));
        for name in entry.other_names() {
            match piece(name) {
                Err(PieceError::Ambiguous { choices, .. }) => assert!(choices.contains(entry)),
                found => assert_eq!(found, Ok(entry.piece())),
            }
        }
        let printed = betza::print(&entry.piece());
        assert_eq!(
            printed.ok().map(|text| piece(&text).unwrap()).unwrap_or_default(),
            entry.piece()
        );
    }
    let games = catalogue().iter().map(|entry| entry.game().to_string()).dedup().join(" ");
    assert_eq!(games, "chess fairy xiangqi janggi shogi makruk different armies");
}

#[test]
fn the_functions_agree_with_the_table() {
    let functions =
        [rules::king(), rules::queen(), rules::rook(), rules::bishop(), rules::knight()];
    assert!(functions.into_iter().eq(catalogue()[..5].iter().map(rules::Entry::piece)));
    assert_eq!(
        [rules::leaper(4, 1).unwrap(), rules::rider(1, 2).unwrap()],
        ["giraffe", "nightrider"].map(|name| piece(name).unwrap())
    );
}

#[rstest]
fn case_spaces_and_hyphens_do_not_matter(
    #[values("Dragon King", "DRAGON-KING", "dragonking", " dragon_king ", "dragon")] name: &str,
) {
    assert_eq!(piece(name), Ok(betza::parse("RF").unwrap()));
}

#[rstest]
#[case("Elephant", "which of \"alfil\" (A), \"xiangqi elephant\" (nA), \"janggi elephant\" (nZ)?")]
#[case("unicycle", "unknown piece \"unicycle\": expected a name")]
#[case("", "unknown piece \"\"")]
#[case("roOk2", "Betza notation fails at character 2")]
#[case("(1,2", "Betza notation fails at character 5")]
#[case("Unicycle", "unknown piece")]
#[case("Sea Horse", "unknown piece")]
#[case("KO2", "castling, which is out of scope")]
#[case("N@8", "drops are out of scope")]
#[case("z:WX", "Betza notation fails")]
#[case("fhNrlbK", "the charging knight: give that name, or write fhNsWbWbF")]
fn errors(#[case] text: &str, #[case] message: &str) {
    let error = piece(text).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[cfg(feature = "suggestions")]
#[rstest]
#[case("knigt", Some("knight"))]
#[case("Bishpo", Some("bishop"))]
#[case("QUEEEN", Some("queen"))]
#[case("rok", Some("rook"))]
#[case("Gold Generl", Some("gold general"))]
#[case("grashoper", Some("grasshopper"))]
#[case("rxxk", None)]
#[case("mAo2", None)]
#[case("mAz", None)]
fn typos(#[case] text: &str, #[case] expected: Option<&str>) {
    let error = piece(text).unwrap_err();
    assert_eq!(
        error.to_string().split("did you mean ").nth(1),
        expected.map(|name| format!("{name:?}?")).as_deref()
    );
}

#[rstest]
#[case("mAnN", "mAnN")]
#[case("Mann", "K")]
#[case("z:WD", "WD")]
#[case("customPiece1 = z:WD", "WD")]
#[case("shogi king", "K")]
#[case("fersAlfil", "FA")]
#[case("bers", "RF")]
#[case("janggiCannon", "pR")]
#[case("gnu", "NC")]
#[case("lion", "pQ")]
fn notation_comes_before_names(#[case] text: &str, #[case] notation: &str) {
    assert_eq!(piece(text), Ok(betza::parse(notation).unwrap()));
}
