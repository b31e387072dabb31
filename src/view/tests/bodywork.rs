use crate::sim::Model;
use crate::view::bodywork::bodywork;

#[test]
fn every_cart_has_a_look_of_its_own() {
    let places = Model::ALL.map(|model| bodywork(model).base.place.min);
    assert!(places.iter().enumerate().all(|(index, place)| !places[..index].contains(place)));
}
