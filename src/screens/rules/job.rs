//! What an odd job shows: all that a race does, and the count.

use super::{Announcements, Announcer, RulesHud, goods};
use crate::rules::job::{Site, Task};
use crate::rules::{Job, Referee};
use crate::scene::Scene;
use crate::screens::Node;
use crate::screens::session::Outcome;
use crate::ui::Icon;
use crate::ui::palette::{SKY, YELLOW};
use crate::ui::widgets::{column, icon, label, row};
use crate::words::{Text, text};

/// A bay is announced from this far past it to this far before it, in metres.
const NEAR_BAY: (f64, f64) = (9.0, 24.0);

impl Job {
    fn count(&self, cart: usize) -> Text {
        Text::Figure(format!("{}/{}", self.score(cart).unwrap_or(0), self.full_score()))
    }

    /// The picture of what is counted, its name, and the job's aim.
    fn looks(&self) -> (Icon, Text, Text) {
        match self.task {
            Task::Eggs => (Icon::Egg, text!("good-eggs"), text!("job-eggs-aim")),
            Task::Cans(_) => (Icon::Cans, text!("job-cans"), text!("job-cans-aim")),
            Task::Park(_) => (Icon::Parking, text!("job-bays"), text!("job-park-aim")),
        }
    }
}

impl RulesHud for Job {
    fn standing(&self, scene: &Scene, _laps_listed: usize) -> Option<Node> {
        let count = label(self.count(scene.followed), 22.0, YELLOW).one_line();
        let count = row([icon(self.looks().0, 22.0, YELLOW), count]).align_centre();
        Some(column(self.race.standing(scene, 0)).with([count]).gap(0.0))
    }

    fn aim(&self) -> Option<Text> {
        Some(self.looks().2)
    }

    fn announcements(&self, announcer: &Announcer) -> Announcements {
        let mut said = self.race.announcements(announcer);
        said.hints.extend(goods::hint(announcer.scene));
        let Scene { world, followed, .. } = *announcer.scene;
        let to_go = |site: Site| {
            world.track.course.to_go(self.race.distance(followed) - NEAR_BAY.0, site.distance)
        };
        let is_near =
            self.sites_left(followed).into_iter().any(|it| to_go(it) < NEAR_BAY.0 + NEAR_BAY.1);
        if is_near && matches!(self.task, Task::Park(_)) {
            // Backing into a bay is not going the wrong way.
            said.banner.take_if(|_| self.race.racers[followed].progress.wrong_way());
            said.hints.push((text!("job-bay-near"), SKY));
        }
        said
    }

    fn results(&self, outcome: &Outcome) -> Vec<Node> {
        vec![self.race.times(outcome, self.looks().1, |cart| self.count(cart))]
    }
}
