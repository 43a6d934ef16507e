//! Games to step through. Whatever shows for only some plies has them in `data-plies`, and a script does the rest.

use game::Game;
use geometry::Side;
use itertools::Itertools;
use maud::{Markup, html};
use review::{Example, Findings};

use crate::Picture;
use crate::svg::{self, Moment};
use crate::text::numbered_moves;

pub(super) fn games(findings: &Findings) -> Markup {
    let mut all = Vec::new();
    if let Some(win) = findings.forced_win() {
        let mut game = findings.start().clone();
        if win.line.iter().all(|&one| game.play(one).is_ok()) {
            all.push(("The forced win", game));
        }
    }
    all.extend(findings.examples().into_iter().map(|(example, game)| (title(example), game)));
    let different = all.into_iter().unique_by(|(_, game)| game.history().collect_vec());
    html! {
        @for (place, (title, game)) in different.enumerate() {
            details.game open[place == 0] {
                summary { (title) ", in " (game.history().len()) " plies" (ending(&game)) }
                (replay(findings.start(), &game))
            }
        }
    }
}

fn title(example: Example) -> &'static str {
    match example {
        Example::WhiteWins => "A win for White",
        Example::BlackWins => "A win for Black",
        Example::Draw => "A draw",
        Example::Unfinished => "An unfinished game",
        Example::QuickestWin => "The quickest win",
        _ => "A game",
    }
}

fn ending(game: &Game) -> String {
    game.outcome()
        .or(game.claim())
        .map_or(String::new(), |outcome| format!(": {outcome} by {}", outcome.termination))
}

fn replay(start: &Game, end: &Game) -> Markup {
    let (mut game, moves) = (start.clone(), end.history().collect_vec());
    let mut moments = vec![Moment { position: game.position(), marked: Vec::new() }];
    let mut pockets = vec![in_hand(&game)];
    for &one in &moves {
        game.play(one).expect("the move was made");
        moments.push(Moment {
            position: game.position(),
            marked: one.from().into_iter().chain([one.to()]).collect(),
        });
        pockets.push(in_hand(&game));
    }
    let board = start.variant().empty_board();
    let ground =
        Picture::new(board).with_variant(start.variant()).with_title("The position in the game");
    let buttons = [
        ("start", "⇤", "The start"),
        ("back", "←", "Back"),
        ("forward", "→", "Forward"),
        ("end", "⇥", "The end"),
    ];
    html! {
        div.replay {
            div {
                figure { (svg::replay(&ground, &moments)) }
                @for (plies, text) in svg::spans(pockets.iter()).filter(|(_, text)| !text.is_empty()) {
                    p.pockets data-plies={ (plies.start) " " (plies.end) } display=[(plies.start > 0).then_some("none")] { (text) }
                }
                p.controls hidden {
                    @for (action, sign, words) in buttons { button type="button" data-action=(action) aria-label=(words) { (sign) } }
                    // Back would restore the slider, but not the board.
                    input type="range" autocomplete="off" min="0" max=(moves.len()) value="0" aria-label="Ply";
                }
            }
            p.moves tabindex="0" role="group" aria-label="The moves" {
                @for (ply, text) in (1..).zip(numbered_moves(start, &moves)) { span data-ply=(ply) { (text) } " " }
            }
        }
    }
}

/// Nothing, in a game that has no pockets.
fn in_hand(game: &Game) -> String {
    let drops = &game.variant().known_rules().drops;
    if !drops.are_allowed && !drops.has_gating {
        return String::new();
    }
    let men = |side| {
        let letters = game
            .pocket(side)
            .into_iter()
            .map(|(symbol, count)| symbol.to_string().repeat(count as usize))
            .join("");
        if letters.is_empty() { "nothing".to_owned() } else { letters }
    };
    format!("White holds {}, and Black {}.", men(Side::White), men(Side::Black))
}
