//! The garage: the player's cart, and the driver, paint, flag and horn that go with it.

use super::parts::{cart_card, need_line, next_goal, reward_picture, sheet, wide_sheet};
use super::{Change, Node, Picture, Screen};
use crate::ai::Rival;
use crate::career::{Progress, Reward};
use crate::context::{Click, Context, Notice};
use crate::math::Vec2;
use crate::play::{Character, Flag, Horn, Outfit, Paint};
use crate::scene::paint_colour;
use crate::sim::Model;
use crate::ui::palette::{INK, SLATE};
use crate::ui::widgets::*;
use crate::ui::{Action, Icon};
use crate::words::{Text, text};
use strum::VariantArray;

const PICTURE: f32 = 52.0;
/// From this width, the tabs fit beside the back button.
const TABS_BESIDE_BACK: f32 = 340.0;
/// The height that the tabs, the frame and the margins take.
const ROUND_BODY: f32 = 96.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Carts,
    Drivers,
    Paint,
    Flags,
    Horns,
}

#[derive(Clone, Copy, Debug)]
enum Choice {
    Tab(Tab),
    Pick(Reward),
    Locked(Reward),
    /// Goes back to the open tab's usual choice.
    Usual,
}

pub struct Garage {
    tab: Tab,
}

impl Garage {
    pub fn new() -> Garage {
        Garage { tab: Tab::Carts }
    }

    /// The tab's rewards, and the one that is worn.
    fn shelf(
        &self,
        Outfit { character, paint, flag, horn }: Outfit,
    ) -> (Vec<Reward>, Option<Reward>) {
        let rival =
            character.and_then(|it| if let Character::Rival(it) = it { Some(it) } else { None });
        match self.tab {
            Tab::Carts => (Model::ALL.map(Reward::Cart).into(), None),
            Tab::Drivers => (
                Rival::VARIANTS.iter().rev().copied().map(Reward::Driver).collect(),
                rival.map(Reward::Driver),
            ),
            Tab::Paint => (Paint::ALL.map(Reward::Paint).into(), paint.map(Reward::Paint)),
            Tab::Flags => (Flag::ALL.map(Reward::Flag).into(), flag.map(Reward::Flag)),
            Tab::Horns => (Horn::ALL.map(Reward::Horn).into(), horn.map(Reward::Horn)),
        }
    }

    fn usual_card(&self) -> Option<Node> {
        let shown = |it: Picture| picture(it).size(Vec2::splat(PICTURE));
        let (name, face) = match self.tab {
            Tab::Carts => return None,
            Tab::Drivers => (Character::Rookie.into(), shown(Picture::Portrait(Character::Rookie))),
            Tab::Paint => {
                (text!("paint-usual"), shown(Picture::Cart(Model::Classic, paint_colour(None))))
            }
            Tab::Flags => (text!("flag-usual"), icon(Icon::Minus, PICTURE, SLATE)),
            Tab::Horns => (text!("horn-usual"), icon(Icon::Horn, PICTURE, INK)),
        };
        Some(button_of(Choice::Usual, name.clone(), titled(name, face)))
    }
}

fn titled(name: Text, face: Node) -> Node {
    column([face, label(name, 13.0, INK).centred().max_lines(2)]).gap(2.0).align_centre()
}

fn reward_card(reward: Reward, progress: &Progress, context: &Context) -> Node {
    let is_open = context.may_use(reward, progress);
    let content = match reward {
        Reward::Cart(model) => cart_card(model, paint_colour(context.settings.outfit.paint)),
        _ => titled(reward.into(), reward_picture(reward, PICTURE)),
    };
    let need = reward.need().filter(|_| !is_open).map(|need| {
        let words = label(need_line(need, progress), 10.5, INK).fill().min_width(0.0);
        row([icon(Icon::Lock, 14.0, INK), words]).gap(3.0).align_centre()
    });
    // A locked card can still take the focus, or keys could not scroll to read it.
    let choice = if is_open { Choice::Pick(reward) } else { Choice::Locked(reward) };
    button_of(choice, reward.into(), column([content.grow()]).with(need).gap(3.0)).padding(8.0, 7.0)
}

impl Screen for Garage {
    fn name(&self) -> &'static str {
        "garage"
    }

    fn layout(&self, context: &Context) -> Node {
        let tabs = [
            (Tab::Carts, text!("garage-carts"), Icon::Cart),
            (Tab::Drivers, text!("garage-drivers"), Icon::Face),
            (Tab::Paint, text!("garage-paint"), Icon::Paint),
            (Tab::Flags, text!("garage-flags"), Icon::Flag),
            (Tab::Horns, text!("garage-horns"), Icon::Horn),
        ];
        let tabs = row(tabs.map(|(tab, name, picture)| {
            tool(Choice::Tab(tab), name, picture).lit_if(tab == self.tab).fill()
        }));
        let (progress, (rewards, worn)) = (context.progress(), self.shelf(context.settings.outfit));
        let chosen =
            worn.or((self.tab == Tab::Carts).then(|| Reward::Cart(context.options().cart)));
        let cards = rewards.into_iter().map(|reward| {
            let is_chosen = Some(reward) == chosen;
            reward_card(reward, &progress, context)
                .lit_if(Some(reward) == worn)
                .default_if(is_chosen)
        });
        let cards =
            self.usual_card().map(|card| card.lit_if(worn.is_none())).into_iter().chain(cards);
        let columns = (context.size().x / 180.0).clamp(2.0, 4.0) as usize;
        let hint = (self.tab == Tab::Horns)
            .then(|| label(text!("garage-horn-hint"), 11.5, SLATE).centred());
        let body = column([next_goal(&progress)]).with(hint).with([grid(columns, 6.0, cards)]);
        // Every tab is as tall as the screen allows, so that the tabs stay where they are.
        let body = body.min_height(context.size().y - ROUND_BODY);
        match context.size().x < TABS_BESIDE_BACK {
            true => sheet(text!("garage"), column([tabs.gap(2.0), body]), context),
            false => wide_sheet(tabs.gap(2.0), body, 820.0, context),
        }
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        let outfit = &mut context.settings.outfit;
        match (action.get()?, self.tab) {
            (Choice::Tab(tab), _) => {
                self.tab = tab;
                return None;
            }
            (Choice::Locked(reward), _) => {
                let need = need_line(reward.need()?, &context.progress());
                let heading = text!("garage-locked", reward = Text::from(reward));
                context.notice =
                    Some(Notice::warning(heading).saying(text!("garage-locked-how", need = need)));
                return None;
            }
            (Choice::Pick(Reward::Cart(model)), _) => {
                (context.settings.cart, context.launch.race.cart) = (model, model);
                return Some(Change::Pop);
            }
            (Choice::Pick(Reward::Driver(rival)), _) => {
                outfit.character = Some(Character::Rival(rival))
            }
            (Choice::Pick(Reward::Paint(paint)), _) => outfit.paint = Some(paint),
            (Choice::Pick(Reward::Flag(flag)), _) => outfit.flag = Some(flag),
            (Choice::Pick(Reward::Horn(horn)), _) => outfit.horn = Some(horn),
            (Choice::Usual, Tab::Carts | Tab::Drivers) => outfit.character = None,
            (Choice::Usual, Tab::Paint) => outfit.paint = None,
            (Choice::Usual, Tab::Flags) => outfit.flag = None,
            (Choice::Usual, Tab::Horns) => outfit.horn = None,
        }
        context.outbox.clicks.extend((self.tab == Tab::Horns).then_some(Click::Horn(outfit.horn)));
        None
    }
}
