//! Each folder of the crate uses only those above it.

use std::path::Path;

const LAYERS: [&str; 7] = ["board", "piece", "text", "compile", "engine", "query", "analysis"];

fn code_under(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| code_under(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn dependencies_point_one_way() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let code = code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        let allowed = [&["error", "limits"], &LAYERS[..=index]].concat();
        for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
            for used in line.split("crate::").skip(1) {
                assert!(allowed.iter().any(|name| used.starts_with(name)), "in {layer}: {line}");
            }
        }
    }
}
