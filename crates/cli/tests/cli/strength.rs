//! Mates and values.

use serde_json::{Value, json};

use crate::Folder;

fn json(arguments: &str) -> Value {
    serde_json::from_str(&Folder::new().answer(&format!("{arguments} --json"))).unwrap()
}

#[test]
fn a_mate_has_its_counts_and_its_line() {
    let answer = json("mate Q --size 5 --wrap files");
    assert_eq!([&answer["positions"], &answer["won"], &answer["longest"]], [3360, 3360, 4]);
    assert_eq!(["start", "line"].map(|key| answer[key].as_array().unwrap().len()), [3, 7]);
    assert_eq!(json("mate Q --size 5 --king knight")["longest"], 3);
    assert_eq!(json("mate W --size 3x1 --wall b1")["positions"], 0);
    let none = json("mate NN --size 5 --hole c3");
    assert_eq!(
        [&none["won"], &none["longest"], &none["line"]],
        [&json!(0), &Value::Null, &Value::Null]
    );
}

#[test]
fn a_mate_is_drawn_if_there_is_one() {
    let folder = Folder::new();
    assert!(
        folder
            .answer("mate rook --size 4 --svg mate.svg")
            .starts_with("Yes: king and rook can always")
    );
    assert!(folder.read("mate.svg").contains("piece white rook"));
    let run = folder.run("mate B --size 4 --svg none.svg");
    assert!(
        run.out.starts_with("No: ")
            && run.err.contains("no mate to draw")
            && !folder.path("none.svg").exists()
    );
}

#[test]
fn refusals() {
    for (arguments, message) in [
        ("mate Q R B", "3 pieces are past the limit"),
        ("mate B N --size 20", "two on 12x12"),
        ("mate Q --size 10000", "past the limit for a mate"),
        ("mate Q --king kong", "did you mean \"king\"?"),
        ("mate Q --wall z9", "in --wall"),
        ("value Q nite", "unknown piece"),
    ] {
        Folder::new().run(arguments).assert_refused(message);
    }
}

#[test]
fn a_review_has_values_and_mates() {
    assert_eq!(json("value queen --size 10x8")["value"], 9.5);
    let review = json("variant spartan");
    let rook =
        review["pieces"].as_array().unwrap().iter().find(|piece| piece["letter"] == "R").unwrap();
    assert_eq!((&rook["value"], &rook["mate"]["longest"]), (&json("value R")["value"], &json!(16)));
    assert_eq!((&review["ahead"], &review["lead"]), (&Value::Null, &Value::Null));
    assert_eq!(json("variant horde")["totals"]["white"]["value"], 36.0);
}

#[test]
fn a_mate_says_what_it_solved() {
    let answer = |pieces| Folder::new().answer(&format!("mate {pieces} --size 4"));
    assert!(answer("pawn").starts_with("Not without promoting: "));
    assert!(answer("G").contains("G is the tripper. Moves and captures by a leap of 3 squares"));
    assert!(answer("BN").contains("BN is the archbishop."));
}

#[test]
fn a_value_is_marked_where_it_is_untested() {
    let answer = Folder::new().answer("value rose Q --size 12");
    assert!(
        answer.contains("rose   9.8?\nQ      9.5\n")
            && answer.contains("untested for curved moves"),
        "{answer}"
    );
    assert_eq!(
        (&json("value N")["mean_error"], &json("value N")["untested"]),
        (&json!(0.08), &json!([]))
    );
}
