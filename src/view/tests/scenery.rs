use crate::testkit::*;
use crate::track::Track;
use crate::view::theme_art::theme_art;
use crate::view::world::bends;
use crate::view::world::scenery::*;

fn furnished(track: &Track) -> Vec<Piece> {
    Scenery::new(track, &bends::find(&track.course)).within(track, track.bounds.grown(25.0))
}

#[test]
fn nothing_stands_on_the_road_or_on_anything_else() {
    let samples = [samples::smallest(), samples::figure_of_eight(), samples::twisty()];
    for track in samples::all_built_in().chain(samples) {
        let pieces = furnished(&track);
        for (index, Piece { plot, .. }) in pieces.iter().enumerate() {
            assert!(
                plot.corners().iter().all(|&corner| track.ground().walls.clearance(corner) < -0.2)
            );
            let near = |other: &&Piece| other.plot.pose.position.distance(plot.pose.position) < 5.0;
            assert!(pieces[..index].iter().filter(near).all(|other| !other.plot.overlaps(*plot)));
        }
    }
}

#[test]
fn the_smallest_track_gets_a_checkout_signs_and_no_void() {
    let track = samples::smallest();
    let pieces = furnished(&track);
    let is_till = |piece: &&Piece| piece.sprite.place == theme_art(&track).desk.place;
    assert!(pieces.iter().filter(is_till).count() >= 4);
    assert!(Scenery::new(&track, &[]).signs.len() >= 6);
    let (area, mut random) = (track.bounds.grown(20.0), fastrand::Rng::with_seed(1));
    for point in (0..500).map(|_| area.at(random.f32(), random.f32())) {
        let is_near = |piece: &Piece| piece.plot.pose.position.distance(point) < 5.0;
        assert!(
            track.ground().walls.clearance(point) > 0.0 || pieces.iter().any(is_near),
            "{point}"
        );
    }
}
