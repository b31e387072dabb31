//! The career's map of the town. Each district has a road with its events along it.

use super::briefing::Briefing;
use super::parts::{next_goal, star, wide_sheet};
use super::{Change, Node, Picture, Screen, push};
use crate::career::{Cup, Event, Play, Progress, STARS};
use crate::context::Context;
use crate::math::{Vec2, vec2};
use crate::play::Character;
use crate::rules::Rules;
use crate::ui::palette::{INK, SLATE, WHITE};
use crate::ui::widgets::*;
use crate::ui::{Action, Icon, MARGIN, Surface, TARGET};
use crate::words::{Text, text};

/// These are in the units of a district's drawing, whose road the stops must sit on: its size, a
/// stop's side, the step from stop to stop, the first one's middle, and the name plate's corner.
const DISTRICT: Vec2 = vec2(320.0, 230.0);
const STOP: f32 = 50.0;
const STEP: Vec2 = vec2(76.0, 68.0);
const FIRST_STOP: Vec2 = vec2(46.0, 119.0);
const PLATE: Vec2 = vec2(10.0, 10.0);
/// In a narrower district, stops that are a finger wide would hide the road.
const NARROWEST: f32 = 262.0;
/// The sheet's own padding, on both sides together.
const FRAME: f32 = 20.0;

pub struct Town;

impl Screen for Town {
    fn name(&self) -> &'static str {
        "town"
    }

    fn layout(&self, context: &Context) -> Node {
        let progress = context.progress();
        let room = context.size().x - 2.0 * MARGIN - FRAME;
        let columns = ((room / NARROWEST) as usize).clamp(1, 3);
        let scale = (room / columns as f32 / DISTRICT.x).min(1.25);
        let districts = Cup::ALL.map(|cup| district(cup, scale, &progress, context));
        let width = columns as f32 * DISTRICT.x * scale + FRAME;
        wide_sheet(heading(&progress), grid(columns, 0.0, districts), width, context)
    }

    fn act(&mut self, action: &Action, _context: &mut Context) -> Option<Change> {
        push(Briefing(action.get()?))
    }
}

fn heading(progress: &Progress) -> Node {
    let stars = Text::Figure(format!("{}/{}", progress.stars(), STARS * Event::all().len()));
    let figures = row([
        star(true, 22.0),
        label(stars, 19.0, INK).one_line(),
        label(text!("career-percent", percent = progress.percent()), 14.0, SLATE).one_line(),
    ]);
    column([figures.align_centre().justify_centre(), next_goal(progress)]).gap(0.0).min_width(0.0)
}

fn district(cup: Cup, scale: f32, progress: &Progress, context: &Context) -> Node {
    let (events, next) =
        (Event::all().iter().filter(|it| it.district() == cup), progress.next_event());
    let side = (STOP * scale).max(TARGET);
    let (gaps, corner) = (STEP * scale - side, FIRST_STOP * scale - side / 2.0);
    let mut stops = events.map(|event| {
        let is_next = next.is_some_and(|next| next.number == event.number);
        stop(event, side, progress, context).lit_if(is_next).default_if(is_next)
    });
    // The road runs out along the first row, and back along the second.
    let rows = [false, true].map(|is_back| {
        row(stops.by_ref().take(Event::IN_DISTRICT / 2)).gap(gaps.x).reversed_if(is_back)
    });
    let name = label(Text::named("district", cup.into()), 14.0 * scale, WHITE).one_line();
    let plate = column([name]).padding(8.0, 3.0).on(Surface::Plate(INK.with_alpha(0.9)));
    let above = column([]).height(corner.y);
    let stops = column(rows).gap(gaps.y).align_centre();
    layers([
        picture(Picture::District(cup)),
        column([plate]).align_start().padding(PLATE.x * scale, PLATE.y * scale),
        column([above, stops]).gap(0.0),
    ])
    .size(DISTRICT * scale)
    .unmirrored()
}

fn stop(event: &'static Event, side: f32, progress: &Progress, context: &Context) -> Node {
    let face = Vec2::splat(0.54 * side);
    let content = match context.may_enter(event, progress) {
        true => {
            let sign = match symbol(event) {
                Some(symbol) => icon(symbol, face.x, INK),
                None => picture(Picture::Portrait(Character::Rival(event.host))).size(face),
            };
            [sign, row(progress.stars_in(event).map(|is_won| star(is_won, 0.27 * side))).gap(0.0)]
        }
        false => {
            let price = label(Text::figure(event.stars_to_open()), 0.22 * side, SLATE).one_line();
            [
                icon(Icon::Lock, 0.8 * face.x, SLATE),
                row([star(false, 0.25 * side), price]).gap(1.0).align_centre(),
            ]
        }
    };
    let content = column(content).gap(1.0).align_centre().justify_centre();
    content.size(Vec2::splat(side)).pressable(event, event.into())
}

/// A duel has its rival's face instead.
fn symbol(event: &Event) -> Option<Icon> {
    let challenge = match &event.play {
        Play::Match(challenge) => challenge,
        Play::Trial(_) => return Some(Icon::Stopwatch),
        Play::Cup(_) => return Some(Icon::Trophy),
    };
    Some(match challenge.rules {
        _ if event.is_duel() => return None,
        Rules::Eggs { .. } => Icon::Egg,
        Rules::Cans { .. } => Icon::Cans,
        Rules::Park { .. } => Icon::Parking,
        Rules::Knockout { .. } => Icon::Duel,
        Rules::List { .. } => Icon::List,
        Rules::Bout { .. } => Icon::Duel,
        _ if !challenge.edition().class.is_standard() => Icon::Bolt,
        _ if challenge.edition().is_mirrored => Icon::Mirror,
        _ if challenge.cart.is_some() => Icon::Cart,
        Rules::Dash { .. } => Icon::Basket,
        _ if challenge.lessons.iter().any(|lesson| lesson == "drift") => Icon::Drift,
        Rules::Race { .. } | Rules::Practice => Icon::Flag,
    })
}
