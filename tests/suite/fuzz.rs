//! A quick, seeded run of the fuzz targets, on mutations of sound input.

use rayboard_tests::readers;
use rstest::rstest;

use crate::generate::case_count;

const VECTOR: &str = r#"{"piece":"nN","fen":"5/2M2/2P2/3p1","wrap":"both","from":"c3","quiet":["a2"],"captures":[]}"#;

const INI: &str = "[a]\nmaxFile=c\nmaxRank=3\npawn=p\nking=k:zB\nwrap=both\nstartFen=k+p1/3/P*K b\n\
    promotedPieceType=p:k\ndoubleStepRank=3\n[b:a]\nmobilityRegionBlackKing=*1 a*\ndiagonalLines=a1-c2";

#[rstest]
#[case::betza(readers::betza, &["fmWfceFifmnD", "hr(1,4)(1,4)3gQ0", "rfCblsWKpR12", "xiangqi elephant", "fmpafsyaflpW", "v[F?R]i[nN-sW2?Z]", "pzB3qNjQ4", "mgarKabsD"])]
#[case::fen(readers::fen, &["r1+Pq~/*3/4[Nn] w KQkq - 0 1", "12/p10P", "k/3/2K w b2 0 1", "-k/1-", "--k/3/K1-", "99999/99999", "position fen 8/8/8/8/8/8/8/8/Nq_w_moves", "https://a.b/editor/k1%2F1K?fen=2/2+w"])]
#[case::diagram(readers::diagram, &["+-+-+\n2 |k| |\n1 |+P|*|\n a b\nFen: k1/+P* b", "♚ ⭘\n. K", "1 k.\n2 .K\n ba"])]
#[case::grid(readers::grid, &["Maze\r\n2 3\r\nS.#\r\n@.G\r\n0\r\n", "0,1;1\n1\t0 0\n", "type x\nheight 1\nwidth 3\nmap\n.X.", "A.\n.b", "[[0,1],[\"S\",0]]", "[\".#\"]"])]
#[case::square(readers::square, &["aa12", "[4, 2]", "(30,100)", "a1-c3 *4 d* 7g", "10x8 wrap both", "4 hex-pointy offset", "mwlqkwv4294967296"])]
#[case::ini(readers::ini, &[INI])]
#[case::position(readers::position, &[r#"{"variant":"minishogi","fen":"+r3k/5/5/P4/K4[] b","moves":["a5b4","e5e4+"]}"#])]
#[case::whole_fen(readers::whole_fen, &["crazyhouse r3k3/8/8/3pP3/8/8/8/Q~3K2R[Pn] w Kq d6 0 9", "3check k7/8/8/8/8/8/8/KR6 w - - 2+1 0 1", "minishogi +r3k/5/5/P4/K4 b 2Pg 1"])]
#[case::moves(readers::moves, &["chess 1. e4 {x} d5 (1... c5) 2. exd5 Nf6 3. Bb5+", "shogi 7g7f 3c3d 8h2b+ 3a2b B*5e", "chess 4k3/1P6/8/8/8/8/8/4K2R w K - moves O-O Kd7 b8=N+"])]
#[case::pgn(readers::pgn, &["[Event \"a \\\"b\\\"\"]\r\n%x\n1. e4$1 {c} e5 (1... c5) ; d\n2. ♘f3+- Z0 1-0\n[Event “é”]\n1. d4 *", "[Variant \"Three-check\"][FEN \"k7/8/8/8/8/8/8/KR6 b - - 2+1 0 1\"] 1... Ka7 2. Rb7ch ½–½", "[Variant \"xiangqi\"] C2=5 H8+7", "[Variant \"shogi\"] P-76 P-3d Bx22+ S(31)x22"])]
#[case::engine(readers::engine, &["info string x: 1\ne1g1: 1\nb7a8q: 2\nP@e4: 3\ne5d6: 1\n\nNodes searched: 7", "1. O-O = 1,200\ne7 e8 q -> 3\nexd8=Q+ (4)\nperft(2) 1207 nodes", "400"])]
#[case::suite(readers::suite, &["k7/8/8/8/8/8/8/K7 w - - D1 3; D2 9; id x", "8/8 b ;D1 1,200"])]
#[case::vector(readers::vector, &[VECTOR])]
fn readers_survive_mutation(#[case] reader: fn(&[u8]) -> bool, #[case] seeds: &[&str]) {
    let mut random = fastrand::Rng::with_seed(7);
    let alphabet = seeds.concat().into_bytes();
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..case_count(3_000) {
        let seed = seeds[random.usize(..seeds.len())].as_bytes();
        let mut bytes = seed.to_vec();
        for _ in 0..random.usize(..4) {
            let at = random.usize(..=bytes.len());
            let byte = if random.u8(..8) == 0 {
                random.u8(..)
            } else {
                alphabet[random.usize(..alphabet.len())]
            };
            let removed = at..bytes.len().min(at + random.usize(..3));
            bytes.splice(removed, std::iter::repeat_n(byte, random.usize(..3)));
        }
        let is_accepted = reader(&bytes);
        accepted += u32::from(is_accepted && bytes != seed);
        refused += u32::from(!is_accepted);
    }
    assert!(
        accepted.min(refused) > case_count(20),
        "{accepted} mutants accepted, {refused} refused"
    );
}
