//! Following a track's file as its author saves it, without stopping the race.

use super::Race;
use crate::context::{Context, Entry, Notice};
use crate::play::COUNTDOWN_TICKS;
use crate::screens::session::{Mode, Opponent};
use crate::words::{Text, text};

/// Seconds between looks at the file.
const LOOK_INTERVAL: f32 = 0.15;

impl Race {
    pub(super) fn watch_file(&mut self, seconds: f32, context: &mut Context) {
        self.seconds_to_look -= seconds;
        if self.seconds_to_look > 0.0 {
            return;
        }
        self.seconds_to_look = LOOK_INTERVAL;
        let Some(edited) = self.source.reread(&*context.files) else { return };
        context.notice = Some(match self.move_to(&edited) {
            Ok(()) => {
                let counts =
                    self.seconds_since_finish().is_some() || self.live.runner.counts_for_records();
                let heading = if counts { text!("reloaded") } else { text!("reloaded-no-record") };
                match edited.inspection.problems.is_empty() {
                    true => Notice::good(heading),
                    false => Notice::warning(heading).saying(edited.first_problem()),
                }
            }
            Err(why) => Notice::bad(text!("not-reloaded")).saying(why).lasting(),
        });
        self.source = edited;
    }

    fn move_to(&mut self, edited: &Entry) -> Result<(), Text> {
        let fresh = self.lineup.runner(edited)?;
        // A finished run is left as it was driven. The edit applies to the next one.
        if self.seconds_since_finish().is_some() {
            return Ok(());
        }
        if !self.live.runner.carry_over(&fresh.game.spec) {
            let left = COUNTDOWN_TICKS.saturating_sub(self.game().world.tick);
            self.live.runner = fresh;
            self.shorten_countdown(left);
        }
        self.live.restart_timing();
        let layout = |entry: &Entry| entry.ids().map(|ids| ids.layout.clone());
        match &mut self.mode {
            Mode::Trial(_) if edited.trial_laps().is_none() => self.mode = Mode::Quick,
            Mode::Trial(trial) if layout(edited) != layout(&self.raced) => {
                (trial.opponent, trial.ghost, trial.run) = (Opponent::OwnBest, None, None)
            }
            _ => {}
        }
        self.raced = edited.clone();
        Ok(())
    }
}
