//! Estimated values, and the review's sums of them.

use geometry::Side;
use rstest::rstest;
use rules::Untested;
use serde_json::Value;

use crate::generate::{empty, own_variant, piece};
use crate::outside_data::read;

fn value(name: &str, size: &str) -> f64 {
    rules::value(&piece(name), &empty(size)).unwrap().0
}

/// Kaufman's values for chess, and Muller's for the others.
#[rstest]
#[case("N", "8", 3.25)]
#[case("B", "8", 3.25)]
#[case("R", "8", 5.0)]
#[case("Q", "8", 9.5)]
#[case("mQcN", "8", 5.33)]
#[case("mNcQ", "8", 7.42)]
#[case("FyafsF", "8", 8.3)]
#[case("RN", "10x8", 9.0)]
fn estimates_are_near_measured_values(
    #[case] name: &str,
    #[case] size: &str,
    #[case] measured: f64,
) {
    assert!((value(name, size) / measured - 1.0).abs() < 0.15, "{}", value(name, size));
}

#[test]
fn the_values_measured_by_play_are_as_near_their_estimates_as_is_claimed() {
    let measured = include_str!("../../crates/rules/examples/measured_values.jsonl");
    let errors: Vec<f64> = measured.lines().map(error).collect();
    assert_eq!(errors.len(), 60);
    assert!(errors.iter().sum::<f64>() / 60.0 < rules::ValueModel::MEAN_ERROR);
}

fn error(line: &str) -> f64 {
    let line: Value = serde_json::from_str(line).unwrap();
    let [name, size] = ["piece", "size"].map(|key| line[key].as_str().unwrap());
    (value(name, size) / line["pawns"].as_f64().unwrap() - 1.0).abs()
}

#[test]
fn forward_moves_count_for_more_and_no_moves_for_nothing() {
    assert!(value("fR", "8") > 1.5 * value("bR", "8"));
    assert!(value("N", "1").abs() < f64::EPSILON && value("(9,9)", "8").abs() < f64::EPSILON);
}

#[rstest]
fn like_armies_are_level(#[values("chess", "xiangqi", "shogi", "seirawan")] name: &str) {
    let variant = rules::variant(name).unwrap();
    let report = draw::Report::new(&variant, "30%".parse().unwrap()).unwrap();
    assert_eq!((report.lead(), report.balance().as_str()), (None, "The armies are level."));
}

#[test]
fn pieces_in_hand_count_for_their_army() {
    let variants: rules::Variants =
        "[odds:crazyhouse]\nstartFen = 4k3/8/8/8/8/8/8/4K3[qqQ]".parse().unwrap();
    let variant = variants.get("odds").unwrap();
    let (side, lead) = draw::Report::new(&variant, "30%".parse().unwrap()).unwrap().lead().unwrap();
    assert_eq!((side, lead.to_string().as_str()), (Side::Black, "9.5"));
}

#[rstest]
#[case("gryphon", "10x8", &[])]
#[case("NN", "12", &[])]
#[case("N", "13x8", &[Untested::Board])]
#[case("N", "5", &[Untested::Board])]
#[case("N", "8 wrap files", &[Untested::Board])]
#[case("fRbW", "8", &[Untested::Asymmetry])]
#[case("rose", "8", &[Untested::Moves])]
#[case("grasshopper", "8", &[Untested::Moves])]
#[case("giraffe", "8", &[Untested::Moves])]
fn what_is_untested(#[case] name: &str, #[case] size: &str, #[case] expected: &[Untested]) {
    assert_eq!(Untested::of(&piece(name), &empty(size)), expected);
}

/// The Clobberers and the Nutters, of Chess with Different Armies.
const DIFFERENT_ARMIES: &str = "customPiece1 = a:BD; customPiece2 = w:WA; customPiece3 = f:FAD; \
    customPiece4 = c:BN; customPiece5 = t:fsRbWbF; customPiece6 = i:vNF; \
    customPiece7 = h:fhNbsWbF; customPiece8 = l:fsRKfhN; \
    startFen = tihlkhit/pppppppp/8/8/8/8/PPPPPPPP/AWFCKFWA";

#[rstest]
#[case("horde", "", "material does not decide")]
#[case("antichess", "startFen = 8/pp6/8/8/8/8/QQ6/8", "material does not decide")]
#[case("chess", DIFFERENT_ARMIES, "whose value is untested")]
#[case("spartan", "", "too close to tell")]
#[case("chess", "startFen = 4k3/nn6/8/8/8/8/BB6/4K3", "too close to tell")]
#[case("chess", "startFen = 4k3/pp6/8/8/8/8/P7/4K3", "Black's army is ahead by about 1.0 pawns.")]
#[case(
    "chess",
    "startFen = 4k3/n7/8/8/8/8/Q7/4K3",
    "White's army is ahead by about 6.6 pawns, give or take 2.0."
)]
#[case("gardner", "startFen = 4k/n4/5/Q4/4K", "whose value is untested")]
#[case("gardner", "startFen = 4k/n4/5/QN3/4K", "9.5 pawns, by values that are untested")]
fn a_leader_is_named_only_with_ground(
    #[case] parent: &str,
    #[case] keys: &str,
    #[case] said: &str,
) {
    let variant = own_variant(&format!("[own:{parent}]\n{}", keys.replace(';', "\n")));
    let report = draw::Report::new(&variant, "30%".parse().unwrap()).unwrap();
    assert!(report.balance().contains(said), "{}", report.balance());
    assert_eq!(report.lead().is_some(), report.balance().contains("ahead"));
}

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn published_values_are_near_their_estimates() {
    let errors: Vec<f64> = read("piece-values.jsonl").lines().map(error).collect();
    assert_eq!(errors.len(), 31);
    assert!(errors.iter().sum::<f64>() / 31.0 < rules::ValueModel::MEAN_ERROR);
}

#[test]
fn pawns_add_up_and_print_to_any_precision() {
    let lead = [3.25, 5.0].map(rules::Pawns).into_iter().sum::<rules::Pawns>() - rules::Pawns(0.5);
    assert_eq!(format!("{lead:>4} {lead:.2}"), " 7.8 7.75");
}
