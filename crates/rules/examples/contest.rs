//! Solves a contest's grid: the fewest bishop moves from S to G.
//!
//! `cargo run --example contest`

use geometry::Grid;

const INPUT: &str = "\
4 6
S....#
..#...
...#..
#....G
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let grid: Grid = INPUT.parse()?;
    let (start, goal) = grid.mark('S').zip(grid.mark('G')).ok_or("the grid needs an S and a G")?;
    match rules::bishop().distance(grid.board(), start, goal)? {
        Some(moves) => println!("{moves}"),
        None => println!("-1"),
    }
    Ok(())
}
