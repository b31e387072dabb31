//! Sharing runs: opening and checking them, and handing them out as links and files.

use super::mode::Mode;
use super::{
    Action, App, Delivery, Entry, Notice, Opponent, Panel, Request, Screen, ViewerScreen, trial,
};
use crate::check::Contents;
use crate::editor::store::file_stem;
use crate::play::Recording;
use crate::replay::parcel::{Kind, MAX_LINK_CHARS, Parcel};
use crate::replay::{self, Audit, Playback};
use crate::track::printable;

/// Ticks of one cart to check in a frame: enough to be quick, and few enough that Cancel responds.
const CART_TICKS_IN_FRAME: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Race the replay's ghost if it is one cart's finished run, and otherwise watch it.
    Race,
    Watch,
}

pub struct Checking {
    pub audit: Audit,
    label: String,
    purpose: Purpose,
    /// The panel that it took the place of.
    over: Option<Panel>,
}

impl App {
    pub(super) fn open_parcel(&mut self, label: String, contents: Contents) {
        match contents.and_then(|bytes| Parcel::open(&bytes)) {
            Ok(parcel) if parcel.kind == Kind::Track => {
                self.deliver(Delivery::Opened(Entry::of_parcel(label, parcel)))
            }
            parcel => self.check(
                label,
                parcel.and_then(|parcel| replay::from_parcel(&parcel)),
                Purpose::Race,
            ),
        }
    }

    fn check(&mut self, label: String, replay: Result<Recording, String>, purpose: Purpose) {
        match replay.and_then(Audit::new) {
            Ok(audit) => {
                self.act(Action::Pause);
                let over = self.panel.take().filter(|panel| matches!(panel, Panel::Track(_)));
                self.open(
                    Panel::Checking(Box::new(Checking { audit, label, purpose, over })),
                    None,
                );
            }
            Err(why) => self.refuse_replay(&label, &why),
        }
    }

    fn refuse_replay(&mut self, label: &str, why: &str) {
        self.notice =
            Some(Notice::refusal("This cannot be opened", printable(&format!("{label}: {why}."))));
    }

    pub(super) fn advance_checking(&mut self) {
        let Some(Panel::Checking(checking)) = &mut self.panel else { return };
        let outcome = checking.audit.advance(CART_TICKS_IN_FRAME);
        let Some(Panel::Checking(checking)) = self.panel.take_if(|_| outcome != Ok(false)) else {
            return;
        };
        let Checking { audit, label, purpose, over } = *checking;
        self.panel = over;
        match outcome.and_then(|_| audit.finish()) {
            Ok(playback) => self.present(playback, purpose),
            Err(why) => self.refuse_replay(&label, &why),
        }
    }

    /// Races or shows a replay that has been checked.
    pub fn present(&mut self, playback: Playback, purpose: Purpose) {
        if purpose == Purpose::Race && playback.replay.solo_time().is_some() {
            return self.take_challenge(&playback);
        }
        let objection = playback.verdict.objection();
        self.push_screen(Screen::Viewer(ViewerScreen::new(playback, self.launch.trace)));
        self.notice = objection.map(|why| Notice::caution("Not a verified time", sentence(&why)));
    }

    fn take_challenge(&mut self, Playback { replay, verdict, .. }: &Playback) {
        let text = replay::track_text(&replay.spec.track).map(|text| text.into());
        let sent = Entry::new("The run's track".to_owned(), None, &text);
        let own = self.library.entries().find(|entry| entry.content_id() == sent.content_id());
        let entry = own.filter(|entry| entry.path.is_none()).cloned().unwrap_or_else(|| {
            self.library.opened = Some(sent.clone());
            sent
        });
        self.challenge = Some((*verdict, replay.clone()));
        let trial = self.trial(&entry, Opponent::Challenger, None);
        self.start(entry, Mode::Trial(trial));
        if let (None, Some(why)) = (&self.notice, verdict.objection()) {
            self.notice = Some(Notice::caution("Not a verified time", sentence(&why)));
        }
    }

    pub(super) fn race_watched_run(&mut self) {
        if let Screen::Viewer(viewer) = &self.screen
            && viewer.playback.replay.solo_time().is_some()
            && let Some(Screen::Viewer(viewer)) = self.leave_for_title()
        {
            self.take_challenge(&viewer.playback);
        }
    }

    /// The run that the current screen or panel is about, and the name of its track.
    fn current_run(&mut self) -> Result<(Recording, String), String> {
        let (run, track) = match (&self.panel, &mut self.screen) {
            (Some(Panel::Track(entry)), _) => {
                let track = entry.inspection.raceable().ok_or("the track has an error")?;
                (
                    trial::own_best(&self.career, entry, track.laps, Opponent::OwnBest)
                        .ok_or("its ghost is damaged")?,
                    track,
                )
            }
            (_, Screen::Viewer(viewer)) => {
                (viewer.playback.replay.clone(), &viewer.playback.game().world.track)
            }
            (_, Screen::Race(race)) => {
                let finish = race.finish.as_mut().ok_or("the race is not over")?;
                (finish.replay()?, &finish.game().world.track)
            }
            _ => return Err("there is no race".to_owned()),
        };
        Ok((run, track.name.clone()))
    }

    /// For [`Action::Watch`], [`Action::Share`] and [`Action::SaveReplay`].
    pub(super) fn use_run(&mut self, action: Action) {
        let outcome = self.current_run().and_then(|(run, track)| {
            let link = (action == Action::Share)
                .then(|| replay::to_link(&run, &self.launch.page))
                .flatten();
            match (action, link) {
                (Action::Watch, _) => self.check(track, Ok(run), Purpose::Watch),
                (_, Some(link)) => self.copy_link(link, "races your ghost"),
                (_, None) => {
                    let time =
                        run.solo_time().map(|time| format!("-{time:.3}s")).unwrap_or_default();
                    let name = format!("{}{time}.replay", file_stem(&track));
                    self.requests
                        .push(Request::Export { name, bytes: replay::to_parcel(&run).to_bytes()? });
                    self.export_heading = match action {
                        Action::Share => {
                            format!("Past {MAX_LINK_CHARS} characters as a link: send this file")
                        }
                        _ => "Replay saved".to_owned(),
                    };
                }
            }
            Ok(())
        });
        if let Err(why) = outcome {
            self.notice = Some(Notice::refusal("There is no replay", sentence(&why)));
        }
    }

    pub(super) fn copy_link(&mut self, link: String, then: &str) {
        self.notice = Some(match link.contains("://") {
            true => Notice::report("Link copied", format!("Whoever opens it {then}.")),
            false => {
                Notice::report("Code copied", format!("Whoever pastes it into their game {then}."))
            }
        });
        self.requests.push(Request::Copy(link));
    }
}

fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    format!("{}{}.", letters.next().unwrap_or_default().to_uppercase(), letters.as_str())
}
