//! Playlists and awards.

use std::collections::BTreeSet;

use crate::context::Entry;
use crate::party::{Award, Evening, Feat, Feats, GameNight};

#[test]
fn a_playlist_has_every_mode_early_and_repeats_neither_a_mode_nor_a_track_at_once() {
    let mut openings = BTreeSet::new();
    for (seed, rounds) in (0..60).zip(GameNight::ROUNDS.into_iter().cycle()) {
        let playlist = Evening::shuffled(rounds, seed).playlist;
        assert_eq!(playlist.len(), rounds);
        assert!(playlist.windows(2).all(|pair| pair[0].rules != pair[1].rules));
        let tracks = BTreeSet::from_iter(playlist.iter().map(|round| &round.track));
        let modes = BTreeSet::from_iter(playlist.iter().take(5).map(|round| round.rules.name()));
        assert_eq!((tracks.len(), modes.len()), (rounds, rounds.min(5)));
        for round in &playlist {
            let entry = Entry::built_in(&round.track).unwrap();
            assert!(round.rules.on(entry.inspection.raceable().unwrap()).is_some(), "{round:?}");
        }
        openings.insert(playlist[0].track.clone());
    }
    assert!(openings.len() > 15);
}

#[test]
fn an_award_needs_a_clear_lead_and_nobody_gets_two() {
    let feats = |counts: &[(Feat, u32)]| {
        let mut feats = Feats::default();
        counts.iter().for_each(|&(feat, count)| feats.add(feat, count));
        feats
    };
    let people = [
        feats(&[(Feat::WallHits, 40), (Feat::Honks, 5), (Feat::Taken, 9)]),
        feats(&[(Feat::WallHits, 3), (Feat::Taken, 9), (Feat::Falls, 2)]),
        feats(&[(Feat::Drifts, 4)]),
    ];
    let awards = Award::among(&Vec::from_iter(&people));
    let won = Vec::from_iter(awards.iter().map(|it| (it.winner, it.feat, it.count)));
    assert_eq!(won, [(0, Feat::WallHits, 40), (2, Feat::Drifts, 4)]);
}
