//! Holds the crates to the shape that `docs/architecture.md` draws.

use std::path::{Path, PathBuf};

/// Each crate, with those of ours that it may depend on.
const CRATES: [(&str, &str); 12] = [
    ("geometry", ""),
    ("rules", "geometry"),
    ("game", "geometry rules"),
    ("facade", "geometry rules"),
    ("oracle", "geometry rules game"),
    ("player", "geometry rules game"),
    ("review", "geometry rules game player"),
    ("draw", "geometry rules game player review"),
    ("ask", "geometry rules game player review draw"),
    ("cli", "geometry rules game player review facade oracle draw ask"),
    ("python", "geometry rules game player review facade oracle draw ask"),
    ("web", "geometry rules game player review draw ask web-protocol"),
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        _ if path.ends_with("node_modules") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn dependencies_point_one_way() {
    assert_eq!(root().join("crates").read_dir().unwrap().count(), CRATES.len());
    for (name, allowed) in CRATES {
        let manifest =
            std::fs::read_to_string(root().join(format!("crates/{name}/Cargo.toml"))).unwrap();
        let used = manifest
            .lines()
            .filter_map(|line| line.strip_prefix("rayboard-")?.split(['.', ' ']).next());
        for other in used {
            assert!(allowed.split(' ').any(|known| known == other), "{name} uses {other}");
        }
    }
}

/// In `game`, each of these uses only those before it.
const GAME_LAYERS: [&str; 10] = [
    "set", "outcome", "position", "plain", "compiled", "rule", "make", "generate", "claim", "text",
];

#[test]
fn the_layers_of_a_game_point_one_way() {
    let plain_data = ["SetupError", "Move", "{Move"];
    for (index, layer) in GAME_LAYERS.iter().enumerate() {
        let folder = root().join("crates/game/src").join(layer);
        let files = files_under(if folder.exists() { folder } else { folder.with_extension("rs") });
        for code in files.iter().map(|file| std::fs::read_to_string(file).unwrap()) {
            for used in code.lines().filter_map(|line| line.strip_prefix("use crate::")) {
                let mut allowed = GAME_LAYERS[..=index].iter().chain(&plain_data);
                assert!(allowed.any(|name| used.starts_with(name)), "{layer} uses {used}");
            }
        }
    }
}

/// The crates set `test = false`, which spares each a second build. A unit test would never run.
#[test]
fn no_test_hides_in_a_source_folder() {
    let folders =
        CRATES.iter().map(|(name, _)| format!("crates/{name}/src")).chain(["tests/src".to_owned()]);
    for file in folders.flat_map(|folder| files_under(root().join(folder))) {
        let code = std::fs::read_to_string(&file).unwrap();
        let has_test = ["#[test]", "#[rstest", "cfg(test)"].iter().any(|sign| code.contains(sign));
        assert!(!has_test, "{} has a test: move it to a tests folder", file.display());
    }
}

/// A file of tests that its program does not name is not even compiled.
#[test]
fn every_file_of_tests_is_named_by_its_program() {
    let files =
        ["crates", "tests/suite"].into_iter().flat_map(|folder| files_under(root().join(folder)));
    let is_program =
        |file: &PathBuf| file.ends_with("main.rs") && file.iter().any(|part| part == "tests");
    for main in files.filter(is_program) {
        let code = std::fs::read_to_string(&main).unwrap();
        for file in files_under(main.parent().unwrap().to_owned()) {
            let is_module =
                file != main && file.extension().is_some_and(|extension| extension == "rs");
            let module = format!("mod {};", file.file_stem().unwrap().to_string_lossy());
            assert!(!is_module || code.contains(&module), "{} is never compiled", file.display());
        }
    }
}
