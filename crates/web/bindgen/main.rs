//! `bindgen FILE.wasm FOLDER` writes the module with its JavaScript glue, and the types of its questions.

use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else { bail!("expected FILE.wasm FOLDER") };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(std::fs::write(Path::new(folder).join("protocol.ts"), protocol::typescript())?)
}
