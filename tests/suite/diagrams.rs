//! Random sparse positions, printed in every style, read back as themselves.

use geometry::{Fen, Square};
use itertools::{Itertools, iproduct};

use crate::generate::case_count;

/// What stands to the left of a rank's squares, between them, and to their right.
const STYLES: [[&str; 3]; 9] = [
    ["", "", ""],
    ["", " ", ""],
    ["|", "", "|"],
    ["|", " ", "|"],
    ["| ", " ", " |"],
    ["| ", "  ", " |"],
    ["|", "|", "|"],
    ["| ", " | ", " |"],
    ["│ ", " │ ", " │"],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Labels {
    None,
    Ranks,
    Files,
    Both,
}

fn print(fen: &Fen, style: [&str; 3], empty: char, labels: Labels, is_flipped: bool) -> String {
    let turned = |count: u32| {
        let lines = (0..count).collect_vec();
        if is_flipped { lines.into_iter().rev().collect() } else { lines }
    };
    let (files, [left, gap, right]) = (turned(fen.shape().width()), style);
    let mut lines = Vec::new();
    for rank in turned(fen.shape().height()).into_iter().rev() {
        let symbols = files.iter().map(|&file| fen.symbol_at(Square::new(file, rank)));
        let squares =
            symbols.map(|symbol| symbol.map_or(empty, geometry::Symbol::letter)).join(gap);
        let has_label = matches!(labels, Labels::Ranks | Labels::Both);
        let label = if has_label { format!("{:2} ", rank + 1) } else { String::new() };
        lines.push(format!("{label}{left}{squares}{right}"));
    }
    if !left.is_empty() {
        let border = format!("+{}+", "-".repeat(files.len() * (1 + gap.chars().count())));
        lines = [vec![border.clone()], lines, vec![border]].concat();
    }
    if matches!(labels, Labels::Files | Labels::Both) {
        let mut names = files.iter().map(|&file| Square::new(file, 0).file_name());
        lines.push(format!("     {}", names.join(if gap.is_empty() { "" } else { " " })));
    }
    lines.join("\n")
}

fn sparse(random: &mut fastrand::Rng) -> Fen {
    let (width, height) =
        random.choice([(8, 8), (8, 8), (5, 5), (9, 10), (10, 8), (4, 6)]).unwrap();
    let mut ranks = vec![vec!['.'; width]; height];
    for _ in 0..random.usize(1..=6) {
        // The letters a and b are those that pass for labels, and b and w for a side.
        let letter = random.choice(['a', 'A', 'b', 'B', 'c', 'w', 'K', 'k', 'P']).unwrap();
        ranks[random.usize(..height)][random.usize(..width)] = letter;
    }
    let run = |(count, &square): (usize, &char)| {
        if square == '.' { count.to_string() } else { square.to_string().repeat(count) }
    };
    let mut ranks = ranks.iter().map(|rank| rank.iter().dedup_with_count().map(run).join(""));
    ranks.join("/").parse().unwrap()
}

#[test]
fn a_printed_position_reads_back() {
    let mut random = fastrand::Rng::with_seed(1);
    let all_labels = [Labels::None, Labels::Ranks, Labels::Files, Labels::Both];
    for fen in (0..case_count(60)).map(|_| sparse(&mut random)) {
        for (style, empty, labels, is_flipped) in
            iproduct!(STYLES, ['.', '-', '_', ' '], all_labels, [false, true])
        {
            let has_only_a_frame = style[1].trim().is_empty();
            let shows_width = !has_only_a_frame
                || matches!(labels, Labels::Files | Labels::Both)
                || fen.shape().width() == fen.shape().height();
            let shows_blanks = !style[0].is_empty() && shows_width;
            if empty == ' ' && !shows_blanks || is_flipped && labels == Labels::None {
                continue;
            }
            let text = print(&fen, style, empty, labels, is_flipped);
            assert_eq!(Fen::from_diagram(&text).as_ref(), Ok(&fen), "\n{text}");
        }
    }
}
