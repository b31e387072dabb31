//! What an online match adds to the HUD, and the page of a screen that is only a handle.

use macroquad::color::Color;

use super::Hud;
use crate::math::Vec2;
use crate::scene::{Stage, player_colour};
use crate::screens::parts::notice;
use crate::screens::rules::Announcements;
use crate::screens::session::RaceAction;
use crate::screens::{Node, Picture};
use crate::ui::palette::{INK, ORANGE, WHITE};
use crate::ui::widgets::*;
use crate::ui::{Icon, MARGIN};
use crate::words::{Text, driver_name, member_name, text};

/// More at once would cover the road.
const MOST_EMOTES: usize = 2;

impl Hud<'_> {
    /// News of the room and the connection, the most urgent first.
    pub(super) fn room_hints(&self) -> Vec<(Text, Color)> {
        let room = self.context.online.room.as_ref().filter(|_| self.race.online.is_some());
        let Some(room) = room.filter(|_| self.is_host) else { return Vec::new() };
        let is_waiting = self.race.stage == Stage::Finished && !self.scene.rules.is_over();
        let states = [
            room.is_cut_off().then(|| (text!("room-cut-off"), ORANGE)),
            (self.scene.world.tick == 0).then(|| (text!("match-loading"), WHITE)),
            is_waiting.then(|| (text!("match-others-racing"), WHITE)),
        ];
        let emotes =
            room.emotes.iter().rev().take(MOST_EMOTES).filter_map(|&(member, emote, _)| {
                let member = room.view.member(member)?;
                let colour =
                    member.seated.first().map_or(WHITE, |guest| player_colour(guest.colour));
                Some((
                    text!("emote-said", name = member_name(member), words = Text::from(emote)),
                    colour,
                ))
            });
        states.into_iter().flatten().chain(emotes).collect()
    }

    /// Whose cart a spectator is following, between buttons for its neighbours in the order.
    pub(super) fn spectator_bar(&self) -> Option<Node> {
        let name = driver_name(self.scene.followed, self.scene.roster);
        let (ahead, behind) = (flipped_icon(Icon::Play, 17.0, INK), icon(Icon::Play, 17.0, INK));
        let bar = row([
            icon_button(RaceAction::Follow(-1), text!("match-watch-previous"), ahead),
            pill(text!("match-watching", name = name), 14.0, WHITE).min_width(0.0),
            icon_button(RaceAction::Follow(1), text!("match-watch-next"), behind),
        ]);
        self.race.is_spectating().then(|| bar.gap(3.0).align_centre())
    }

    pub(super) fn handle_layout(&self) -> Node {
        let (cart, Announcements { banner, hints }) = (self.pane.cart, self.announcements());
        let top = row([self.plate(cart).width(170.0), spacer()]).with(self.buttons(false));
        let head = row([column(notice(self.context).or(banner)).min_width(0.0)]).justify_centre();
        let hints = hints.into_iter().take(2).map(|(words, colour)| pill(words, 14.0, colour));
        let lesson = self
            .race
            .is_coached(self.context)
            .then(|| self.race.coach.panel(self.scene.world, cart, self.context));
        let advice =
            lesson.flatten().unwrap_or_else(|| label(text!("match-look-up"), 16.0, INK).centred());
        let slider =
            picture(Picture::Slider { cart }).size(Vec2::splat(0.22 * self.size.min_element()));
        let foot = column(hints).with([advice, slider]).align_centre().gap(4.0);
        column([top.gap(0.0).align_start(), head, spacer(), foot]).padding(MARGIN, MARGIN)
    }
}
