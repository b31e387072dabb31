//! Runs a replay again a piece at a time, and then races or shows it.

use super::parts::dialog;
use super::viewer::Viewer;
use super::{Change, Node, Screen, race_against};
use crate::context::{Context, Notice};
use crate::play::Recording;
use crate::replay::{Audit, Playback};
use crate::ui::palette::GREEN;
use crate::ui::widgets::{bar, button, column};
use crate::ui::{Action, Back};
use crate::words::{Text, text};

/// Ticks of one cart to check in a frame: enough to be quick, and few enough that Cancel responds.
const CART_TICKS_IN_FRAME: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// Race the replay's ghost if it is one cart's finished run, and otherwise watch it.
    Race,
    Watch,
}

pub struct Checking {
    /// It is taken once it is finished.
    audit: Option<Audit>,
    /// What to call the replay in a message.
    name: Text,
    purpose: Purpose,
}

impl Checking {
    pub fn new(
        name: Text,
        run: Recording,
        purpose: Purpose,
        context: &mut Context,
    ) -> Option<Checking> {
        let audit =
            Audit::new(run).map_err(|why| refuse(name.clone(), (&why).into(), context)).ok()?;
        Some(Checking { audit: Some(audit), name, purpose })
    }
}

pub fn refuse(name: Text, why: Text, context: &mut Context) {
    let body = text!("about-file", file = name, what = why);
    context.notice = Some(Notice::bad(text!("cannot-open")).saying(body));
}

/// The screen that races or shows a replay that has been checked.
pub fn present(
    playback: Playback,
    purpose: Purpose,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    if purpose == Purpose::Race && playback.replay.solo_time().is_some() {
        return race_against(playback.replay, playback.verdict, context);
    }
    if let Some(warning) = Notice::unverified(playback.verdict) {
        context.notice = Some(warning);
    }
    Some(Box::new(Viewer::new(playback, context.launch.trace)))
}

impl Screen for Checking {
    fn name(&self) -> &'static str {
        "checking"
    }

    fn layout(&self, context: &Context) -> Node {
        let progress = self.audit.as_ref().map_or(1.0, Audit::progress);
        let body = column([bar(progress, GREEN).height(16.0)]).justify_centre();
        dialog(text!("checking"), body, vec![button(Back, text!("cancel"))], context)
    }

    fn act(&mut self, _action: &Action, _context: &mut Context) -> Option<Change> {
        None
    }

    fn advance(&mut self, _seconds: f32, context: &mut Context) -> Option<Change> {
        let outcome = self.audit.as_mut()?.advance(CART_TICKS_IN_FRAME);
        let audit = self.audit.take_if(|_| !matches!(outcome, Ok(false)))?;
        let playback = outcome.and_then(|_| audit.finish());
        let playback =
            playback.map_err(|why| refuse(self.name.clone(), (&why).into(), context)).ok();
        Some(
            match (
                playback.and_then(|playback| present(playback, self.purpose, context)),
                self.purpose,
            ) {
                (Some(screen), Purpose::Race) => Change::Open(screen),
                (Some(screen), Purpose::Watch) => Change::Replace(screen),
                (None, _) => Change::Pop,
            },
        )
    }

    fn is_busy(&self, _context: &Context) -> bool {
        true
    }
}
