//! Fuzzes the reader that the variable `READER` names.

#![no_main]

use std::sync::LazyLock;

use rayboard_tests::readers;

type Reader = fn(&[u8]) -> bool;

static READER: LazyLock<Reader> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("betza") => readers::betza,
    Ok("diagram") => readers::diagram,
    Ok("engine") => readers::engine,
    Ok("suite") => readers::suite,
    Ok("fen") => readers::fen,
    Ok("grid") => readers::grid,
    Ok("ini") => readers::ini,
    Ok("moves") => readers::moves,
    Ok("pgn") => readers::pgn,
    Ok("position") => readers::position,
    Ok("square") => readers::square,
    Ok("vector") => readers::vector,
    Ok("whole_fen") => readers::whole_fen,
    _ => panic!("set READER to the name of a function in tests/src/readers.rs"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    READER(bytes);
});
