use crate::controls::two_keys::TwoKeys;

/// The uses and the resets that come of holding left, right or both for so many ticks each.
fn asked(spells: &[(&str, u32)]) -> (usize, usize) {
    let mut keys = TwoKeys::default();
    let ticks = spells.iter().flat_map(|&(held, ticks)| (0..ticks).map(move |_| held));
    let inputs =
        Vec::from_iter(ticks.map(|held| keys.input(held.contains('<'), held.contains('>'))));
    (inputs.iter().filter(|it| it.use_good).count(), inputs.iter().filter(|it| it.reset).count())
}

#[test]
fn both_keys_use_one_good_unless_a_finger_is_only_rolling_from_one_to_the_other() {
    assert_eq!(asked(&[("<", 3), ("<>", 5), (">", 2)]), (1, 0));
    assert_eq!(asked(&[("<", 40), ("<>", 9), (">", 40)]), (0, 0));
    assert_eq!(asked(&[("<", 40), ("<>", 30), ("<", 10), ("<>", 30)]), (2, 0));
    assert_eq!(asked(&[("<>", 400)]), (1, 1));
}
