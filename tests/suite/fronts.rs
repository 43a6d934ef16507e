//! What a front other than the command needs of `ask` and `draw`.

use ask::answer::{Map, Moves, Review, Route};
use ask::{Input, Library, Query, Setting, Setup, Source};
use draw::{Colours, Picture};
use geometry::Side;
use serde_json::json;

use crate::generate::{empty, square};

#[test]
fn a_position_is_drawn_with_marks_and_arrows() {
    let position = rules::variant("gardner").unwrap().start();
    let picture = Picture::of(&position)
        .with_marks(["c3", "z9"].map(square))
        .with_arrows([(square("b1"), square("c3"))]);
    let svg = picture.svg().unwrap();
    assert_eq!(svg.matches("class=\"square ").count(), 25);
    assert_eq!(svg.matches("data-square=").count(), 25 + 20);
    assert!(
        svg.contains(r#"class="square dark" data-square="a1""#) && svg.contains(r#"class="arrow""#)
    );
    assert!(svg.contains(r#"class="piece black knight" data-square="b5""#));
    let text = picture.seen_from(Side::Black).text(80, Colours::None).unwrap();
    assert!(text.starts_with("1  K  Q  B  N  R\n2  P  P  P  P  P\n3  .  . [.] .  .\n"), "{text}");
    assert!(text.ends_with("b1 > c3, capitals are White's\n"), "{text}");
}

#[test]
fn what_cannot_be_drawn_is_an_error() {
    let (large, small) = (empty("200"), empty("8"));
    assert!(Picture::new(&large).svg().unwrap_err().to_string().contains("16384 squares"));
    assert!(matches!(Picture::new(&small).write_png(Vec::new()), Err(draw::Error::NoMap)));
    assert_eq!(Picture::new(&small).text(10, Colours::None), None);
}

#[test]
fn answers_outlive_their_question() {
    fn owned<T: Send + Sync + 'static>(answer: T) -> T {
        answer
    }
    let (moves, route, map, review): (Moves, Route, Map, Review) = {
        let (mut setting, mut notes) = (Setting::default(), Vec::new());
        setting.source = Source::Empty("3x1".parse().unwrap());
        let query = Query::new(Setup::new(setting).unwrap(), Some("W"), "1,1", &mut notes).unwrap();
        let variant = rules::variant("chess").unwrap();
        let review = Review::new(&draw::Report::new(&variant, geometry::Density::ZERO).unwrap());
        owned((
            query.moves(),
            query.routes("c1").unwrap().counted().into_first(),
            query.map().unwrap(),
            review,
        ))
    };
    assert_eq!(json!(moves), json!({ "quiet": ["1,2"], "captures": [], "attacks": ["1,2"] }));
    assert_eq!(
        json!(route),
        json!({ "distance": 2, "route": ["1,1", "1,2", "1,3"], "count": "1" })
    );
    assert_eq!(json!(map)["distances"], json!([[0, 1, 2]]));
    assert_eq!(review.totals.white.count, 16);
}

#[test]
fn notes_and_errors_are_values_in_a_fronts_own_words() {
    let mut notes = Vec::new();
    let library = Library::with_ini("mine", "[t:chess]\nmustcapture = true\nmaxRank = x").unwrap();
    assert!(
        library
            .get("t", &mut notes)
            .unwrap_err()
            .to_string()
            .starts_with("mine: section [t], line 3")
    );
    assert_eq!(notes[0].to_string(), "mine: line 2 is ignored: write its key as mustCapture");

    let mut setting = Setting::default();
    (setting.walls, setting.holes) = (vec!["a1".to_owned()], vec!["*1".to_owned()]);
    let error = Setup::new(setting).unwrap_err();
    assert!(error.to_string().starts_with("in the holes: \"a1\" is also given to the walls"));
    let as_argument = |input| if input == Input::Walls { "walls=" } else { "holes=" };
    assert!(error.worded(as_argument).starts_with("in holes=: \"a1\" is also given to walls="));
}

#[test]
fn a_png_has_a_shade_for_each_distance() {
    let (board, mut bytes) = (empty("5x1").with_walls([square("d1")]).unwrap(), Vec::new());
    let map = crate::generate::piece("W").distance_map(&board, square("a1")).unwrap();
    Picture::new(&board).with_map(&map).write_png(&mut bytes).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (1000, 200));
    assert_eq!([0, 200, 400, 600, 800].map(|x| pixels[x]), [252, 125, 250, 253, 255]);
}

#[test]
fn pasted_text_is_a_fen_a_grid_or_a_diagram() {
    let walls = |text| {
        let mut setting = Setting::default();
        setting.source = Source::pasted(text, &geometry::Legend::default(), &mut Vec::new())?;
        let walls = Setup::new(setting)?.board(Side::White).walls();
        Ok::<_, ask::Error>(walls.iter().collect::<Vec<_>>())
    };
    for text in [" k2/1K1 w \n", "S..\r\n.#.", "k . .\n. K ."] {
        assert_eq!(walls(text), Ok(vec![square("b1")]), "{text}");
    }
    assert!(walls("k2/1K").is_err());
}

#[test]
fn a_game_is_drawn_with_the_legal_moves_of_one_piece() {
    let variant = rules::variant("crazyhouse").unwrap();
    let game = game::Game::from_fen(&variant, "k3r3/8/8/8/8/8/4R3/4K3[N] w").unwrap();
    let svg = |play: ask::answer::Play| play.picture().svg().unwrap();
    let pinned = svg(ask::answer::Play::new(game.clone()).with_moves_from(square("e2")));
    assert!(pinned.contains("Moves: e3, e4, e5, e6, e7.") && pinned.contains("Captures: e8."));
    let drops = svg(ask::answer::Play::new(game).with_drops_of('N'.into()));
    assert!(drops.contains("Moves: ") && !drops.contains("Captures: "));
}

#[test]
fn long_counts_can_be_stopped() {
    let game = game::Game::new(&rules::variant("chess").unwrap()).unwrap();
    assert_eq!(game.divide_until(3, &false.into()), Some(game.divide(3)));
    assert_eq!(game.divide_until(255, &true.into()), None);
    let board = empty("8");
    let routes = rules::knight().shortest_routes(&board, square("a1"), square("h8")).unwrap();
    assert_eq!(routes.count_until(&false.into()), Some(108_u8.into()));
    assert_eq!(routes.count_until(&true.into()), None);
}
