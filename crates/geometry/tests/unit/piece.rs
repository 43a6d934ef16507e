use geometry::{Error, Mode, Path, Piece, Range, Ray, Side, Step};

fn ray(dx: i32, dy: i32, range: Range) -> Ray {
    Ray::new(Step::new(dx, dy).unwrap(), range)
}

#[test]
fn rays_on_one_line_merge() {
    let (leap, ride) = (ray(0, 1, Range::ONE), ray(0, 1, Range::Unlimited));
    let [moving, capturing] = [Mode::MoveOnly, Mode::CaptureOnly].map(|mode| ride.with_mode(mode));
    assert_eq!(Piece::new([capturing, leap, moving]).unwrap().rays(), [ride]);
    assert_eq!(
        Piece::new([leap, moving]).unwrap().rays(),
        [moving, leap.with_mode(Mode::CaptureOnly)]
    );
    assert_eq!(Piece::new([leap.with_path(Path::Lame)]).unwrap().rays(), [leap]);
}

#[test]
fn black_is_turned_round() {
    let piece = Piece::new([ray(1, 2, Range::ONE), ray(0, 1, Range::ONE)]).unwrap();
    assert_eq!(
        Ok(piece.for_side(Side::Black)),
        Piece::new([ray(-1, -2, Range::ONE), ray(0, -1, Range::ONE)])
    );
    assert_eq!(piece.for_side(Side::White), piece);
}

#[test]
fn limits() {
    assert_eq!((Step::new(0, 0), Range::steps(0)), (Err(Error::NullStep), Err(Error::NullRange)));
    assert!(
        Step::new(-4096, 4096).is_ok()
            && Step::new(4097, 0).is_err()
            && Step::new(0, i32::MIN).is_err()
    );
    assert!(matches!(
        Piece::new([ray(0, 1, Range::ONE).with_path(Path::HopAndLand)]),
        Err(Error::HopperWithoutRoom { .. })
    ));

    let rays = || (1..=4096).flat_map(|dy| (0..=4096).map(move |dx| ray(dx, dy, Range::ONE)));
    let largest = Piece::new(rays().take(1024).cycle().take(20_000)).unwrap();
    assert_eq!(largest.rays().len(), 1024);
    assert_eq!(largest.union(&largest.for_side(Side::Black)), Err(Error::TooManyRays));
    assert_eq!(Piece::new(rays().take(1025)), Err(Error::TooManyRays));
    assert_eq!(Piece::new(rays().cycle()), Err(Error::TooManyRays));
}
