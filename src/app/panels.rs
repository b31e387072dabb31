//! What can open over a screen, and where the garage's and the cups' buttons go.

use super::layout::{self, Dialog, GAP, MARGIN, TARGET};
use super::sharing::Checking;
use super::{Action, Button, Entry, Opponent, Party, SettingsPanel};
use crate::career::{Career, Cup};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::Model;

const PADDING: f32 = 10.0;

pub enum Panel {
    Settings(SettingsPanel),
    Garage,
    Cups,
    Lobby,
    /// One track's medals and records, and what can be done with them.
    Track(Entry),
    Checking(Box<Checking>),
}

/// A panel's layout: a heading with a close button beside it, over a body of cards.
pub struct Sheet {
    pub panel: Rect,
    pub heading: Rect,
    pub(super) close: Rect,
    pub(super) body: Rect,
}

impl Sheet {
    pub fn on(screen: Vec2) -> Sheet {
        let largest =
            if layout::is_portrait(screen) { vec2(360.0, 540.0) } else { vec2(660.0, 360.0) };
        let inner = Rect::centred(screen / 2.0, largest.min(screen - MARGIN - 2.0 * PADDING));
        let close = Rect::new(inner.min, Vec2::splat(TARGET));
        Sheet {
            panel: inner.grown(PADDING),
            heading: Rect { min: close.at(1.0, 0.0), max: vec2(inner.max.x - TARGET, close.max.y) },
            close,
            body: Rect { min: close.at(0.0, 1.0) + vec2(0.0, GAP), ..inner },
        }
    }
}

/// The body of a track's sheet.
pub struct TrackSheet {
    pub picture: Rect,
    pub medals: Rect,
    pub records: Rect,
    buttons: Rect,
}

impl TrackSheet {
    pub fn on(screen: Vec2) -> TrackSheet {
        let (body, upright) = (Sheet::on(screen).body, layout::is_portrait(screen));
        let height = if upright { 2.0 * TARGET + GAP } else { TARGET };
        let buttons = Rect { min: vec2(body.min.x, body.max.y - height), ..body };
        let facts = Rect { max: vec2(body.max.x, buttons.min.y - GAP), ..body };
        let along = if upright { Vec2::Y } else { Vec2::X };
        let [picture, medals, records] =
            [0, 1, 2].map(|index| layout::cell(facts, along, 3, index));
        TrackSheet { picture, medals, records, buttons }
    }
}

pub fn checking_dialog(screen: Vec2) -> Dialog {
    layout::dialog(screen, vec2(280.0, 16.0), 1)
}

impl Panel {
    pub(super) fn buttons(&self, screen: Vec2, career: &Career) -> Vec<Button> {
        let (sheet, is_portrait) = (Sheet::on(screen), layout::is_portrait(screen));
        let mut buttons = match self {
            Panel::Settings(panel) => return panel.layout(screen).buttons,
            Panel::Checking(_) => {
                return vec![Button {
                    action: Action::ClosePanel,
                    area: checking_dialog(screen).rows[0],
                }];
            }
            Panel::Lobby => return Party::buttons(screen),
            Panel::Track(entry) => track_buttons(entry, screen, career),
            Panel::Garage => {
                let areas = layout::grid(sheet.body, if is_portrait { (2, 3) } else { (3, 2) });
                Vec::from_iter(
                    Model::ALL
                        .into_iter()
                        .zip(areas)
                        .map(|(model, area)| Button { action: Action::Cart(model), area }),
                )
            }
            Panel::Cups => {
                let areas = layout::grid(sheet.body, if is_portrait { (1, 3) } else { (3, 1) });
                Cup::ALL
                    .into_iter()
                    .zip(areas)
                    .flat_map(|(cup, area)| cup_buttons(cup, area, career))
                    .collect()
            }
        };
        buttons.push(Button { action: Action::ClosePanel, area: sheet.close });
        buttons
    }
}

fn track_buttons(entry: &Entry, screen: Vec2, career: &Career) -> Vec<Button> {
    let mut actions = Vec::new();
    if let (Some(laps), Some(id)) = (entry.trial_laps(), entry.content_id()) {
        actions.extend([Opponent::OwnBest, Opponent::Champion].map(Action::Trial));
        let [current, earlier] = [career.trial(id, laps), career.earlier_trial(id, laps)]
            .map(|best| best.is_some_and(|best| best.ghost.is_some()));
        // With no current ghost, a time trial is against the earlier one anyway.
        actions.extend((current && earlier).then_some(Action::Trial(Opponent::EarlierBest)));
        if current || earlier {
            actions.extend([Action::Watch, Action::Share]);
        }
    }
    actions.extend(entry.path.is_some().then_some(Action::EditTrack { as_copy: false }));
    actions.push(Action::EditTrack { as_copy: true });
    actions.extend([-1, 1].map(Action::TurnTrack));
    let lines = if layout::is_portrait(screen) { 2 } else { 1 };
    let rows = actions.chunks(actions.len().div_ceil(lines));
    Button::in_rows(rows, layout::grid(TrackSheet::on(screen).buttons, (1, lines)))
}

/// A cup's buttons. For a cup under way, a strip of its card becomes a button to start over.
fn cup_buttons(cup: Cup, card: Rect, career: &Career) -> Vec<Button> {
    if career.cup(cup).and_then(|progress| progress.unfinished()).is_none() {
        return vec![Button { action: Action::Cup(cup), area: card }];
    }
    let along = if card.size().x > 1.5 * card.size().y { Vec2::X } else { Vec2::Y };
    let strip = Rect { min: card.min + along * (card.size() - vec2(64.0, TARGET)), ..card };
    let rest = Rect { max: card.max - along * (strip.size() + GAP / 2.0), ..card };
    vec![
        Button { action: Action::Cup(cup), area: rest },
        Button { action: Action::CupAfresh(cup), area: strip },
    ]
}
