//! The files of a rules page.

use crate::Folder;

#[test]
fn the_rules_page_stands_alone_and_keeps_names_as_text() {
    let ini = "[<script>:xiangqi]\ncustomPiece1 = r:qN\npieceNames = r:<b a=\"&\">";
    let page = Folder::new().with("my.ini", ini).answer("variant '<script>' --ini my.ini --html -");
    for forbidden in ["<script", "<b ", "http", "src=", "href=", "url("] {
        assert!(!page.contains(forbidden), "{forbidden}");
    }
    assert!(page.contains("<h1>&lt;script&gt;</h1>") && page.contains("must end within d1-f3"));
}

#[test]
fn an_introduction_is_read_as_people_save_it() {
    let text = "# Échecs\n\nOne.\n\n## Rook\n\nTwo.\n";
    let page = |bytes: Vec<u8>| {
        Folder::new().with("in.md", bytes).answer("variant chess --intro in.md --html -")
    };
    let clean = page(text.into());
    assert!(clean.contains("<title>Échecs</title>"));
    let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(page(from_windows.encode_utf16().flat_map(u16::to_le_bytes).collect()), clean);
    assert_eq!(page(from_windows.into()), clean);
}

#[test]
fn a_faulty_introduction_is_refused() {
    let folder = Folder::new().with("latin.md", b"# \xc9checs").with("in.md", "# Chess");
    folder.run("variant chess --intro latin.md --html out.html").assert_refused("not UTF-8");
    folder.run("variant chess --intro in.md --html in.md").assert_refused("name the same file");
    assert!(!folder.path("out.html").exists());
}
