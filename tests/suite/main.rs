//! Tests that span the crates. They are one program, so that they link once.

mod allocation;
mod analysis;
mod attacks;
mod cost;
mod cozy_chess;
mod diagrams;
mod differential;
mod facade;
mod faults;
mod fronts;
mod fuzz;
mod generate;
mod guesses;
mod ini;
mod known_answers;
mod local_moves;
mod oracle_api;
mod outside_data;
mod outside_games;
mod pairs;
mod routes;
mod short_cuts;
mod variants;
mod vectors;
mod workspace;
