use crate::sim::Model;
use crate::view::bodywork::bodywork;

#[test]
fn every_cart_has_a_look_and_a_title_of_its_own() {
    let titles = std::collections::BTreeSet::from(Model::ALL.map(|model| bodywork(model).title));
    assert_eq!(titles.len(), Model::ALL.len());
}
