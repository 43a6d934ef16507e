//! Estimated values, and the review's sums of them.

use geometry::Side;
use rstest::rstest;
use serde_json::Value;

use crate::generate::{empty, piece};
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
    assert!((value(name, size) / measured - 1.0).abs() < 0.12, "{}", value(name, size));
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

#[test]
#[ignore = "needs RAYBOARD_DATA"]
fn the_stated_error_holds_on_the_measured_values() {
    let error = |line: &str| {
        let line: Value = serde_json::from_str(line).unwrap();
        let [name, size] = ["piece", "size"].map(|key| line[key].as_str().unwrap());
        (value(name, size) / line["pawns"].as_f64().unwrap() - 1.0).abs()
    };
    let errors: Vec<f64> = read("piece-values.jsonl").lines().map(error).collect();
    assert_eq!(errors.len(), 31);
    assert!(errors.iter().sum::<f64>() / 31.0 < rules::ValueModel::MEAN_ERROR + 0.005);
}

#[test]
fn pawns_add_up_and_print_to_any_precision() {
    let lead = [3.25, 5.0].map(rules::Pawns).into_iter().sum::<rules::Pawns>() - rules::Pawns(0.5);
    assert_eq!(format!("{lead:>4} {lead:.2}"), " 7.8 7.75");
}
