use rstest::rstest;

use crate::Folder;

#[rstest]
#[case("queen 9,1 1,1", "\"9,1\" is off the 8x8 board: expected 1,1 to 8,8")]
#[case("bishop e4 what", "\"what\" is not a square")]
#[case("moves knigt a1", "did you mean \"knight\"?")]
#[case("moves elephant a1", "which of")]
#[case("moves WxF a1", "\n  WxF\n   ^")]
#[case("moves N a1 --wall a1", "the start \"a1\" is a wall")]
#[case("moves N a1 --fen '*7'", "the start \"a1\" is a wall")]
#[case("moves N 1,2 --grid grid", "the start \"1,2\" is a wall")]
#[case("moves N K --grid grid", "a letter that stands once")]
#[case("moves N a1 --wall z9", "in --wall: \"z9\" is off")]
#[case("moves N a1 --wall b2 --enemy b2", "also given to --wall")]
#[case("moves N a1 --size 0", "expected 1 to 1048576")]
#[case("moves N a1 --size 20000", "limit of 268435456")]
#[case("moves N a1 --size 8 --fen 8", "cannot be used with")]
#[case("moves N a1 --fen 8/7/8", "rank 2")]
#[case("moves N a1 --wrap up", "files, ranks, both or none")]
#[case("moves N a1 --grid nowhere", "cannot read nowhere")]
#[case("moves N a1 --grid ragged", "ragged: line 2, column 2")]
#[case("moves N a1 --grid binary", "give --wall-chars 1 or --wall-chars 0")]
#[case("moves N a1 --size 200 --svg out.svg", "limit of 16384 squares for --svg")]
#[case("moves N a1 --svg no/such/folder.svg", "cannot write no/such/folder.svg")]
#[case("map N a1 --size 1000001x1 --png out.png", "limit of 1000000 pixels")]
#[case("queen 1 2 3", "two squares or four numbers")]
#[case("moves N a1 --hole a1-b1", "the start \"a1\" is a hole")]
#[case("moves N a1 --zone 'a1 *9'", "in --zone: \"*9\" is off the 8x8 board")]
#[case("distance N a1", "<TO>")]
#[case("distance N --pairs - --grid -", "both -")]
#[case("distance N --pairs -", "standard input has no pairs")]
#[case("map N a1 --csv --json", "both given")]
#[case("analyze N --size 513", "limit of 262144")]
#[case("analyze N --density 2", "from 0 to 1")]
#[case("vectors N --size 2000", "limit of 1 MiB")]
fn is_refused_with_its_cause(#[case] arguments: &str, #[case] message: &str) {
    let run = Folder::new()
        .with("grid", "S#\n..")
        .with("ragged", "..\n.\n..")
        .with("binary", "01\n00")
        .run(arguments);
    run.assert_refused(message);
    assert_eq!(run.out, "");
}

#[test]
fn huge_files_are_refused_unread() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("huge")).unwrap().set_len(301 << 20).unwrap();
    folder.run("moves N a1 --grid huge").assert_refused("limit of 300 MiB");
    folder.run("check huge").assert_refused("line 1: the line is past the limit of 1 MiB");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let (folder, full) = (Folder::new(), std::fs::File::create("/dev/full").unwrap());
    crate::Run::of(folder.command("queen a1 a2").stdout(full))
        .assert_refused("cannot write to standard output");
    folder.run("map N a1 --png /dev/full").assert_refused("cannot write /dev/full");
}
