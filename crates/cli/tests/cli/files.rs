use rstest::rstest;

use crate::Folder;

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_saved_grid_with_marks() {
    let folder = Folder::new().with("stdin", utf16("2 3\r\nS # G\r\n. k .\r\n"));
    let run = folder.run("route wazir S G --grid - --all");
    assert_eq!(run.out, "1,1 2,1 2,2 2,3 1,3\n");
    assert_eq!(
        run.err,
        "note: standard input: passed over line 1: \"2 3\"\nnote: letters read as free squares: k at 2,2\n"
    );
}

#[test]
fn pairs_however_they_are_written() {
    let pairs =
        "from,to\r\na1 h8\r\n\r\nA1,B3\r8,1\t1,8\n[8, 1] (8, 1)\n8 1 6 2\n\"8,1\";\"7,3\"\na1 d4";
    let folder = Folder::new().with("pairs", utf16(pairs));
    assert_eq!(
        folder.answer("distance N --pairs pairs --wall d4"),
        "6\n1\n6\n0\n1\n1\nunreachable"
    );
    let run = folder.with("stdin", "a1 b3\na1\na1 b3").run("distance N --pairs - --json");
    run.assert_refused("standard input: line 2, \"a1\": expected two squares");
    assert_eq!(run.out, "{\"distance\":1}\n");
}

#[test]
fn each_pair_moves_as_its_own_piece_in_a_fen() {
    let folder = Folder::new().with("stdin", "a1 a3\nb3 b1\nb3 b4");
    assert_eq!(folder.answer("distance pawn --pairs - --fen 2/1p/2/P1"), "2\n2\nunreachable");
}

#[rstest]
#[case("moves R a1 --size 3 --enemy a3 --wall b1", &["R on a1", "mover", "moves or captures", "capture", "enemy", "wall"])]
#[case("route N a1 b1 --size 2", &["N, a1 to b1: unreachable", "target"])]
#[case("map B 1,1 --size 3", &["B: distances from 1,1", "unreachable", "2 moves"])]
#[case("route W a1 h1 --wrap files --title '<a> & \u{7}\"b\"'", &["<a> &  \"b\"", "joined edge"])]
fn an_svg_is_well_formed_and_labelled(#[case] arguments: &str, #[case] labels: &[&str]) {
    let folder = Folder::new();
    folder.answer(&format!("{arguments} --svg out.svg"));
    let text = folder.read("out.svg");
    let document = roxmltree::Document::parse(&text).unwrap();
    let texts: Vec<&str> =
        document.descendants().filter_map(|node| Some(node.text()?.trim())).collect();
    assert!(labels.iter().all(|label| texts.contains(label)), "{texts:?}");
}

#[rstest]
#[case::over_the_edge("", 2)]
#[case::the_long_way("--wall h1", 1)]
fn an_arrow_follows_its_ray(#[case] wall: &str, #[case] pieces_of_arrow: usize) {
    let folder = Folder::new();
    folder.answer(&format!("route R a1 g1 --wrap files {wall} --svg out.svg"));
    assert_eq!(folder.read("out.svg").matches("rotate(").count(), pieces_of_arrow);
}

#[test]
fn a_png_is_the_librarys() {
    let folder = Folder::new();
    folder.answer("map W a1 --size 5x1 --png out.png");
    let (board, mut drawn) = (geometry::Board::new("5x1".parse().unwrap()), Vec::new());
    let map = rules::piece("W").unwrap().distance_map(&board, geometry::Square::new(0, 0)).unwrap();
    draw::Picture::new(&board).with_map(&map).write_png(&mut drawn).unwrap();
    assert_eq!(std::fs::read(folder.path("out.png")).unwrap(), drawn);
}

#[test]
fn a_failed_run_leaves_files_whole() {
    let folder = Folder::new().with("old.svg", "old");
    folder.run("map N a1 --svg old.svg --png no/such.png").assert_refused("cannot write");
    folder.run("route N a1 z9 --svg old.svg").assert_refused("off the");
    assert_eq!(
        (folder.read("old.svg").as_str(), folder.path("").read_dir().unwrap().count()),
        ("old", 1)
    );
    folder.answer("moves N a1 --svg old.svg");
    assert!(folder.read("old.svg").starts_with("<svg"));
}

#[rstest]
#[case("--grid g.txt --svg ./g.txt")]
#[case("--grid g.txt --png twin")]
#[case("--grid - --svg stdin")]
#[case("--svg new --png ./new")]
#[case("--svg - --png -")]
fn no_output_replaces_an_input_or_another_output(#[case] arguments: &str) {
    let folder = Folder::new().with("g.txt", "..").with("stdin", "..");
    std::fs::hard_link(folder.path("g.txt"), folder.path("twin")).unwrap();
    folder.run(&format!("map K a1 {arguments}")).assert_refused("name the same file");
    assert_eq!([folder.read("g.txt"), folder.read("stdin")], ["..", ".."]);
}

#[cfg(unix)]
#[test]
fn links_and_open_files_are_written_through() {
    let folder = Folder::new().with("log", "earlier\n");
    let log = std::fs::File::options().append(true).open(folder.path("log")).unwrap();
    assert!(folder.command("map K a1 --svg /dev/stdout").stdout(log).status().unwrap().success());
    assert!(folder.read("log").starts_with("earlier\n<svg"));
    assert!(folder.read("log").contains("</svg>\n64 of 64"));

    std::os::unix::fs::symlink("target", folder.path("link")).unwrap();
    folder.run("map K a1 --svg link --png target").assert_refused("name the same file");
    folder.answer("map K a1 --svg link");
    assert!(folder.path("link").is_symlink() && folder.read("target").starts_with("<svg"));
}

#[test]
fn a_dash_is_standard_output_alone() {
    let folder = Folder::new();
    roxmltree::Document::parse(&folder.answer("route N a1 h8 --svg -")).unwrap();
    folder.run("route N a1 h8 --svg - --json").assert_refused("both go to standard output");
}
