use crate::math::vec2;
use crate::testkit::*;
use crate::track::Track;
use crate::track::looks::Department;
use crate::view::themes::Place;
use crate::view::world::bends;
use crate::view::world::decor::DecorView;
use crate::view::world::scenery::*;

fn furnished(track: &Track) -> Vec<Piece> {
    Scenery::new(track, &bends::find(&track.course)).within(track, track.bounds.grown(25.0))
}

#[test]
fn nothing_stands_on_the_road_or_on_anything_else() {
    let samples = [
        samples::smallest(),
        samples::figure_of_eight(),
        samples::twisty(),
        samples::from_text(living::LIVING),
        super::levels::sprint(),
    ];
    for track in samples::all_built_in().chain(samples) {
        let pieces = furnished(&track);
        for (index, Piece { plot, .. }) in pieces.iter().enumerate() {
            for storey in &track.storeys {
                assert!(plot.corners().iter().all(|&corner| storey.walls.clearance(corner) < -0.2));
            }
            let near = |other: &&Piece| other.plot.pose.position.distance(plot.pose.position) < 5.0;
            assert!(pieces[..index].iter().filter(near).all(|other| !other.plot.overlaps(*plot)));
        }
    }
}

#[test]
fn the_smallest_track_gets_a_checkout_signs_and_no_void() {
    let track = samples::smallest();
    let pieces = furnished(&track);
    let is_till = |piece: &&Piece| piece.sprite.place == Place::usual_on(&track).art().desk.place;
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

#[test]
fn scenery_keeps_clear_of_decor_and_follows_a_regions_department() {
    let track = samples::living_box(
        r#""decor": [{"kind": "carousel", "at": [20, 8]}],
        "regions": [{"department": "bakery", "at": [20, 30], "radius": 25}]"#,
    );
    let (pieces, decor) = (furnished(&track), DecorView::new(&track));
    assert!(pieces.iter().all(|piece| !piece.plot.overlaps(decor.items()[0].plot)));
    let signs = Scenery::new(&track, &[]).signs;
    let inside =
        Vec::from_iter(signs.iter().filter(|sign| sign.0.distance(vec2(20.0, 30.0)) < 20.0));
    assert!(!inside.is_empty() && inside.iter().all(|sign| sign.1.kind == Department::Bakery));
}

#[test]
fn a_race_from_end_to_end_has_its_checkout_at_the_finish() {
    let track = super::levels::sprint();
    let (finish, desk) =
        (track.course.at(track.course.length()).position, Place::usual_on(&track).art().desk);
    let mut desks = furnished(&track);
    desks.retain(|piece| (piece.sprite.sheet, piece.sprite.place) == (desk.sheet, desk.place));
    assert!(
        desks.len() >= 4 && desks.iter().all(|it| it.plot.pose.position.distance(finish) < 12.0)
    );
}
