//! Betza notation, read and written.

use geometry::{Mode, Path, Piece, Range, Ray, Step, Usage};
use itertools::Itertools;
use rstest::rstest;
use rules::betza::{Fault, Inexpressible, parse, print};

fn steps(betza: &str) -> String {
    parse(betza).unwrap().rays().iter().map(|ray| ray.step()).join("")
}

#[rstest]
#[case("fW", "(0,1)")]
#[case("lW", "(-1,0)")]
#[case("vD", "(0,-2)(0,2)")]
#[case("sH", "(-3,0)(3,0)")]
#[case("brW", "(0,-1)(1,0)")]
#[case("fsW", "(-1,0)(0,1)(1,0)")]
#[case("fhW", "(0,1)")]
#[case("lhW", "(-1,0)")]
#[case("rhW", "(1,0)")]
#[case("ffsN", "(-2,-1)(-2,1)(-1,2)(1,2)(2,-1)(2,1)")]
#[case("bF", "(-1,-1)(1,-1)")]
#[case("rA", "(2,-2)(2,2)")]
#[case("flG", "(-3,3)")]
#[case("lvF", "(-1,-1)(-1,1)")]
#[case("fN", "(-1,2)(1,2)")]
#[case("rN", "(2,-1)(2,1)")]
#[case("vN", "(-1,-2)(-1,2)(1,-2)(1,2)")]
#[case("frN", "(2,1)")]
#[case("rfC", "(1,3)")]
#[case("lbZ", "(-2,-3)")]
#[case("bsN", "(-2,-1)(2,-1)")]
#[case("rvN", "(1,-2)(1,2)")]
#[case("fhN", "(-2,1)(-1,2)(1,2)(2,1)")]
#[case("lhN", "(-2,-1)(-2,1)(-1,-2)(-1,2)")]
#[case("hrN", "(-2,1)(-1,-2)(1,2)(2,-1)")]
#[case("hlN", "(-2,-1)(-1,2)(1,-2)(2,1)")]
#[case("fK", "(-1,1)(0,1)(1,1)")]
#[case("fr(4,1)", "(4,1)")]
fn directions(#[case] betza: &str, #[case] expected: &str) {
    assert_eq!(steps(betza), expected);
}

#[test]
fn modifiers() {
    let ray = Ray::new(Step::new(0, 2).unwrap(), Range::steps(12).unwrap());
    for (betza, expected) in [
        ("fD12", ray),
        ("mfnD12", ray.with_mode(Mode::MoveOnly).with_path(Path::Lame)),
        ("pfcD12", ray.with_mode(Mode::CaptureOnly).with_path(Path::HopAndRide)),
        ("igfD12", ray.with_usage(Usage::FirstMove).with_path(Path::HopAndLand)),
    ] {
        assert_eq!(parse(betza).unwrap().rays(), [expected]);
    }
}

#[rstest]
#[case(&["K2", "Q2", "W2F2", "WW2FF2", "KK2"], "Q2")]
#[case(&["WW", "W0", "RR", "mRcR", "mcR", "nR", "RW", " R\n", "(1,0)0"], "R")]
#[case(&["(1,2)(1,2)", "(2,1)0", "N0", "NNN", "(1, 2)0"], "NN")]
#[case(&["R1", "nW", "vsW"], "W")]
#[case(&["L", "CL", "(3,1)"], "C")]
#[case(&["J"], "Z")]
#[case(&["WF", "Q1"], "K")]
#[case(&["fbN", "ffbbN"], "vN")]
#[case(&["ffrrN", "fmcrN"], "fNrN")]
#[case(&["ffbsN"], "fNbsN")]
#[case(&["pgR", "ngR"], "gR")]
#[case(&["fceF", "cfF"], "fcF")]
#[case(&["pRR2"], "pR2")]
#[case(&["pRmcW2"], "R2pR")]
#[case(&["WmR"], "mRcW")]
#[case(&["(4,1)(4,1)3"], "(1,4)3")]
#[case(&["mnifD"], "ifmnD")]
fn all_print_alike(#[case] spellings: &[&str], #[case] printed: &str) {
    for spelling in spellings {
        let piece = parse(spelling).unwrap();
        assert_eq!(print(&piece).unwrap(), printed, "{spelling}");
        assert_eq!(parse(printed), Ok(piece));
    }
}

#[rstest]
fn every_set_of_directions_prints_and_parses_back(
    #[values("W", "F", "N", "(2,5)", "K")] atom: &str,
) {
    for rays in parse(atom).unwrap().rays().iter().copied().powerset().skip(1) {
        let piece = Piece::new(rays).unwrap() | parse("cNN").unwrap();
        assert_eq!(parse(&print(&piece).unwrap()), Ok(piece));
    }
    assert_eq!(print(&Piece::default()), Err(Inexpressible::NoRays));
}

#[rstest]
#[case("", 1, Fault::MissingAtom)]
#[case("Wfm", 4, Fault::MissingAtom)]
#[case("mxQ", 2, Fault::Unsupported('x'))]
#[case("W[F]", 4, Fault::MalformedBrackets)]
#[case("W F", 2, Fault::Unexpected(' '))]
#[case(" mU", 3, Fault::Unexpected('U'))]
#[case("3W", 1, Fault::Unexpected('3'))]
#[case("R03", 2, Fault::LeadingZero)]
#[case("R99999999999", 2, Fault::HugeNumber)]
#[case("(1,3000000000)", 4, Fault::HugeNumber)]
#[case("(1;2)", 3, Fault::MalformedLeap)]
#[case("( 1,2)", 2, Fault::MalformedLeap)]
#[case("N(1,2", 6, Fault::MalformedLeap)]
#[case("feF", 2, Fault::EnPassantAlone)]
#[case("pnNN", 2, Fault::LameHopper)]
#[case("hN", 1, Fault::LoneHalf)]
#[case("shN", 2, Fault::LoneHalf)]
#[case("hrW", 1, Fault::NotOblique)]
#[case("hlF", 1, Fault::NotOblique)]
#[case("rlbK", 2, Fault::PairOnCompound)]
#[case("Wm(0,0)", 3, Fault::Ray(geometry::Error::NullStep))]
fn faults(#[case] betza: &str, #[case] position: usize, #[case] fault: Fault) {
    let error = parse(betza).unwrap_err();
    assert_eq!((error.position(), error.fault()), (position, fault));
}

#[rstest]
#[case("RmpW", "character 3: the hopper along (0,1) has a range of 1")]
#[case("gR1", "has a range of 1")]
#[case("(1,4097)", "past the limit of 4096")]
#[case("W\tF", "\n  W F\n   ^")]
fn messages(#[case] betza: &str, #[case] message: &str) {
    let error = parse(betza).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn long_notation() {
    let leaps = |count| (2..).take(count).map(|length| format!("(1,{length})")).join("");
    assert_eq!(parse(&leaps(128).repeat(5)).unwrap().rays().len(), 1024);
    assert_eq!(parse(&leaps(129)).unwrap_err().fault(), Fault::Ray(geometry::Error::TooManyRays));
    assert!(parse(&leaps(4000)).unwrap_err().position() < 3000);
    let message = parse(&format!("{0}?{0}", "WF".repeat(99))).unwrap_err().to_string();
    let [_, text, caret] = message.lines().collect_array().unwrap();
    assert_eq!((text.len(), text.find('?')), (82, caret.find('^')));
}
