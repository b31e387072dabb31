//! What an odd job shows: all that a race does, and the count.

use super::{Announcements, Announcer, RulesHud, goods};
use crate::rules::job::Task;
use crate::rules::{Job, Referee};
use crate::scene::Scene;
use crate::screens::Node;
use crate::screens::session::Outcome;
use crate::ui::Icon;
use crate::ui::palette::YELLOW;
use crate::ui::widgets::{column, icon, label, row};
use crate::words::{Text, text};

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
        said
    }

    fn results(&self, outcome: &Outcome) -> Vec<Node> {
        vec![self.race.times(outcome, self.looks().1, |cart| self.count(cart))]
    }
}
