//! Judges a new piece on a 10 x 8 board.
//!
//! `cargo run --example new_piece`

use geometry::{Board, History};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let piece = rules::leaper(1, 3)? | rules::piece("mR2")?;
    let board = Board::new("10x8".parse()?);
    let (b1, j8) = (board.square("b1")?, board.square("j8")?);

    println!("{} from b1:\n{}", rules::betza::print(&piece)?, piece.distance_map(&board, b1)?);
    let routes = piece.shortest_routes(&board, b1, j8)?;
    if let Some(route) = routes.iter().next() {
        println!("{route}, one of {} shortest routes", routes.count());
    }

    let analysis = piece.analyze(&board)?;
    let crowded = piece.expected_mobility(&board, History::Moved, "30%".parse()?)?;
    println!("colourbound: {}", analysis.is_colourbound());
    println!("moves on a board that is 30% full: {:.2}", crowded.total());
    Ok(())
}
