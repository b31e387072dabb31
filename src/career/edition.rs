//! The ways in which one track can be raced. Each has its own records and trophies.

use crate::sim::Class;
use crate::track::TrackIds;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edition {
    pub class: Class,
    pub is_mirrored: bool,
}

impl Edition {
    pub const ALL: [Edition; 4] = [
        Edition { class: Class::Standard, is_mirrored: false },
        Edition { class: Class::Standard, is_mirrored: true },
        Edition { class: Class::Express, is_mirrored: false },
        Edition { class: Class::Express, is_mirrored: true },
    ];

    /// The id under which a save keeps this edition of a track or a cup, such as `grocery-express`.
    pub fn id(self, plain: &str) -> String {
        let class = (!self.class.is_standard()).then(|| self.class.name());
        let parts = [Some(plain), class, self.is_mirrored.then_some("mirror")];
        Vec::from_iter(parts.into_iter().flatten()).join("-")
    }

    pub fn ids(self, TrackIds { content, spelt, layout }: &TrackIds) -> TrackIds {
        TrackIds { content: self.id(content), spelt: self.id(spelt), layout: self.id(layout) }
    }

    /// Whether two ids are of the same edition, of whatever tracks.
    pub(super) fn is_shared_by(first: &str, second: &str) -> bool {
        let [first, second] = [first, second].map(|id| id.split_once('-').map(|parts| parts.1));
        first == second
    }
}
