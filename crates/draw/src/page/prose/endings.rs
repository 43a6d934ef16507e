//! How a game is won and drawn.

use geometry::Side;
use itertools::Itertools;
use rules::{Facing, Letters, Tiebreak, Value, Wing};

use super::{Prose, a, any, counted, joined, times};

/// What happens, as a clause about a player, and what it means for that player.
fn ending(player_who: &str, value: Value) -> (Value, String) {
    let sentence = match value {
        Value::Win => format!("A player wins when they {player_who}."),
        Value::Loss => format!("A player loses when they {player_who}."),
        Value::Draw => format!("A player draws the game when they {player_who}."),
    };
    (value, sentence)
}

impl Prose<'_> {
    /// The sentences on winning, and those on draws.
    pub(super) fn endings(&self) -> (Vec<String>, Vec<String>) {
        let wins = [self.race(), self.winning_castlings(), self.checks()]
            .into_iter()
            .flatten()
            .map(|sentence| (Value::Win, sentence));
        let all = self
            .mates()
            .into_iter()
            .chain(self.shatar())
            .chain(self.extinction())
            .chain(wins)
            .chain(self.passes())
            .chain(self.claims());
        let (mut draws, winning): (Vec<_>, Vec<_>) =
            all.partition(|(value, _)| *value == Value::Draw);
        draws.extend(
            self.rules
                .endings
                .tiebreak
                .iter()
                .map(|tiebreak| (Value::Draw, self.tiebreak(tiebreak))),
        );
        [winning, draws]
            .map(|sentences| sentences.into_iter().map(|(_, sentence)| sentence).collect())
            .into()
    }

    fn mates(&self) -> Vec<(Value, String)> {
        let endings = &self.rules.endings;
        let can_be_mated =
            self.has_check() && (self.rules.legality.may_check || !self.pseudo_royals().is_empty());
        let checkmate = can_be_mated.then(|| {
            ending("are in check and have no legal move, which is checkmate", endings.checkmate)
        });
        let stuck = if can_be_mated {
            "has no legal move and is not in check"
        } else {
            "has no legal move"
        };
        // A player who passes in place of a stalemate is stuck only with no piece on the board.
        let stuck = if self.rules.passing_in_stalemate == [true; 2] {
            "has no piece on the board and no legal move"
        } else {
            stuck
        };
        let always_has_a_move = self.rules.passing_in_stalemate == [true; 2] && self.has_check();
        let stalemate = match endings.stalemate {
            Value::Draw if endings.stalemate_scores_a_quarter => {
                format!(
                    "The game ends by stalemate when the player to move {stuck}. That player scores ¼ of a point, and the other ¾."
                )
            }
            Value::Draw => {
                format!("The game is drawn by stalemate when the player to move {stuck}.")
            }
            value => {
                let verb = if value == Value::Win { "wins" } else { "loses" };
                if endings.stalemate_goes_by_count {
                    format!(
                        "When the player to move {stuck}, the one with fewer pieces {verb}, and equal numbers draw."
                    )
                } else {
                    format!("The player to move {verb} by stalemate if that player {stuck}.")
                }
            }
        };
        if always_has_a_move {
            return checkmate.into_iter().collect();
        }
        checkmate.into_iter().chain([(endings.stalemate, stalemate)]).collect()
    }

    fn shatar(&self) -> Vec<(Value, String)> {
        let Some(mate) = &self.rules.endings.shatar else { return Vec::new() };
        let shak = any(&self.types(&mate.shak_types)).unwrap_or("no piece of this game".to_owned());
        let niol = format!(
            "A checkmate is a draw unless the unbroken series of checks that ends in it includes a shak, which is a check by {shak}."
        );
        let forbidden = self.name(mate.may_not_mate).map(|name| {
            ending(&format!("give checkmate with no attacker but {}", a(&name)), Value::Loss)
        });
        forbidden.into_iter().chain([(Value::Draw, niol)]).collect()
    }

    fn winning_castlings(&self) -> Vec<String> {
        self.by_side(|view| {
            let wins = |wing| self.rules.castling.winning.contains(&(view.side, wing));
            let which = match Wing::BOTH.map(wins) {
                [false, false] => return None,
                [true, true] => "on either side",
                [true, false] => "on the kingside, toward the last file",
                [false, true] => "on the queenside, toward file a",
            };
            Some(format!("A player wins by castling {which}, and loses as soon as they have no right to that left."))
        })
    }

    fn extinction(&self) -> Option<(Value, String)> {
        let extinction = &self.rules.extinction;
        let value = extinction
            .value
            .filter(|_| !extinction.is_pseudo_royal || self.rules.blast_on_capture)?;
        let types = Some(self.types(&extinction.types)).filter(|types| !types.is_empty())?;
        let amount = |name: &String| match extinction.count {
            0 => format!("no {name}"),
            1 => format!("only one {name}"),
            count => format!("no more than {}", counted(count as usize, name)),
        };
        let lacks = types.iter().map(amount).collect_vec();
        let mut clause = format!("have {} left", joined(&lacks, "or"));
        let needed = extinction.opponent_count;
        if needed > 0 {
            clause = format!("{clause}, while the opponent has at least {needed}");
        }
        let (value, sentence) = ending(&clause, value);
        let reply = format!(
            " If the opponent has exactly {needed}, the player first has one move in which to even the count."
        );
        Some((value, sentence + if extinction.allows_reply { &reply } else { "" }))
    }

    fn race(&self) -> Vec<String> {
        let flag = &self.rules.flag;
        let mut sentences = self.by_side(|view| {
            let name = self.types(&Letters::from_iter([*view.own(&flag.pieces)])).pop()?;
            let racers = counted(flag.count as usize, &name);
            Some(format!("A player wins by bringing {racers} to {}.", view.place(&flag.regions)?))
        });
        if sentences.is_empty() {
            return sentences;
        }
        if flag.wins_when_blocked && flag.count > 1 {
            sentences.push("One is enough when none of those squares is empty.".to_owned());
        }
        if flag.must_be_safe {
            sentences.push(if flag.allows_reply {
                "If such a piece is attacked there, the opponent first has one move in which to capture it."
            } else {
                "Such a piece counts only when no enemy attacks it there, unless the player has one more there than is needed."
            }.to_owned());
        } else if flag.allows_reply {
            sentences.push(if flag.pieces.iter().all(|&piece| Some(piece) == self.rules.king) {
                "If White gets there first and Black gets there on the very next move, the game is drawn.".to_owned()
            } else {
                "The opponent then has one more move in which to undo this.".to_owned()
            });
        }
        sentences
    }

    fn checks(&self) -> Vec<String> {
        self.by_side(|view| {
            let count = self.start.as_ref().ok()?.checks_to_give(view.side)?;
            Some(format!("A player wins by giving check {}.", times(count)))
        })
    }

    fn passes(&self) -> Vec<(Value, String)> {
        let may_pass = |side: usize| {
            self.rules.passing[side]
                || self.rules.passing_in_stalemate[side]
                || self.has_passing_piece(Side::BOTH[side])
        };
        let two = (may_pass(0) && may_pass(1) && !self.rules.plays_on_after_passes)
            .then(|| "The game is drawn when both players pass in turn.".to_owned());
        let king =
            self.name(self.rules.king).filter(|_| self.rules.legality.facing == Facing::Bikjang);
        let facing = king.map(|king| {
            format!("The game is drawn when a player passes while one {king} faces the other.")
        });
        two.into_iter().chain(facing).map(|sentence| (Value::Draw, sentence)).collect()
    }

    fn claims(&self) -> Vec<(Value, String)> {
        let (claims, mut sentences) = (&self.rules.claims, Vec::new());
        if let Some(count) = claims.repetitions {
            let result = match (claims.repetition_value, claims.repetition_value_is_whites) {
                (Value::Draw, _) => "either player may claim a draw",
                (Value::Win, true) => "White wins",
                (Value::Loss, true) => "Black wins",
                (Value::Win, false) => "the player who made the last move loses",
                (Value::Loss, false) => "the player who made the last move wins",
            };
            let repeated = format!(
                "the same position has arisen {}, with the same player to move",
                times(count.get())
            );
            sentences.push((claims.repetition_value, format!("When {repeated}, {result}.")));
            if claims.forbids_move_repetition {
                let rule = "A player loses who moves one piece back and forth until it comes to the same square \
                    for the third time, unless that player was in check meanwhile or the piece can never reach \
                    the other king.";
                sentences.push((Value::Loss, rule.to_owned()));
            }
            if claims.forbids_perpetual_check && self.has_check() {
                sentences.push((
                    Value::Loss,
                    format!(
                        "A player loses who keeps giving check on every move until {repeated}."
                    ),
                ));
            }
        }
        if let Some(count) = claims.move_limit {
            let pawns = self.names(|piece| {
                self.rules.clock_types[piece.side() as usize].contains(piece.kind())
            });
            let resets = [
                Some("capture".to_owned()),
                self.rules.drops.are_allowed.then(|| "drop".to_owned()),
                (self.promotable().next().is_some() && !self.rules.promotion.has_demotion)
                    .then(|| "promotion".to_owned()),
                any(&pawns).map(|pawns| format!("advance of {pawns}")),
            ];
            let resets = joined(&resets.into_iter().flatten().collect_vec(), "or");
            sentences.push((Value::Draw, format!("Either player may claim a draw after {count} moves by each side with no {resets}.")));
        }
        sentences
    }

    fn tiebreak(&self, tiebreak: &Tiebreak) -> String {
        let result = match tiebreak {
            Tiebreak::DrawOdds(Side::White) => "White wins".to_owned(),
            Tiebreak::DrawOdds(Side::Black) => "Black wins".to_owned(),
            Tiebreak::PieceCount => {
                "the player with more pieces on the board wins, if either has more".to_owned()
            }
            Tiebreak::Points(points) => {
                let mut points = points.iter().filter_map(|(&letter, points)| {
                    Some(format!("{} {points}", self.name(Some(letter))?))
                });
                format!(
                    "the players count their pieces: {}. White wins if ahead by 2 or more, and otherwise Black wins",
                    points.join(", ")
                )
            }
            other => format!("the rule {other:?} decides"),
        };
        format!("In place of any such draw, {result}.")
    }
}
