use crate::check::Inspection;
use crate::testkit::rounds;
use crate::track::Recipe;

/// `GENERATED=1000` tries that many seeds, and as many days.
#[test]
fn generated_tracks_pass_the_checker_with_no_warning() {
    let first_day: crate::calendar::Day = "2026-12-01".parse().unwrap();
    let recipes = (0..rounds("GENERATED", 15))
        .flat_map(|nth| [Recipe::Seed(nth.into()), Recipe::Daily(first_day.plus(nth as i32))]);
    let faulty = recipes.filter(|recipe| {
        let mut inspection = Inspection::of(&Ok(recipe.text().into()));
        inspection.prove().is_none() || !inspection.problems.is_empty()
    });
    assert_eq!(Vec::from_iter(faulty), []);
}
