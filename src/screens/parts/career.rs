//! The career's pieces: stars, what rivals say, rewards and the next goal.

use crate::career::{Event, Need, Progress, Reward, STARS};
use crate::math::Vec2;
use crate::play::Character;
use crate::scene::paint_colour;
use crate::screens::{Node, Picture};
use crate::sim::Model;
use crate::ui::palette::{INK, SLATE, TEAL, WHITE, YELLOW};
use crate::ui::widgets::{column, icon, label, picture, row};
use crate::ui::{Icon, Surface};
use crate::words::{Text, star_goals, text};

pub fn star(is_won: bool, side: f32) -> Node {
    picture(Picture::Star { is_won }).size(Vec2::splat(side))
}

/// The event's three goals. Those that this run has `met` are marked.
pub fn goal_list(event: &Event, held: [bool; STARS], met: [bool; STARS]) -> Node {
    let lines = star_goals(event).into_iter().enumerate().map(|(index, goal)| {
        row([star(held[index] || met[index], 22.0), label(goal, 13.5, INK).fill()])
            .align_centre()
            .padding(5.0, 1.5)
            .when(met[index], |line| line.on(Surface::Plate(YELLOW.with_alpha(0.45))))
    });
    column(lines).gap(2.0)
}

/// A face, with a name and a line in a bubble beside it.
pub fn speech(character: Character, face: Picture, line: Text) -> Node {
    let bubble = column([label(character.into(), 10.5, TEAL), label(line, 13.0, INK)]).gap(0.0);
    let bubble = bubble.padding(9.0, 5.0).on(Surface::Plate(WHITE)).fill().min_width(0.0);
    row([picture(face).size(Vec2::splat(50.0)), bubble]).align_centre()
}

/// What someone says of a result. An opponent is glad if the player did badly, and anyone else if
/// they did well.
pub fn reaction(character: Character, is_opponent: bool, did_well: bool) -> Node {
    let line = match (is_opponent, did_well) {
        (true, true) => Text::named("beaten", character.name()),
        (true, false) => Text::named("gloat", character.name()),
        (false, true) => Text::named("pleased", character.name()),
        (false, false) => Text::named("let-down", character.name()),
    };
    speech(character, Picture::Face { character, is_glad: is_opponent != did_well }, line)
}

pub fn reward_picture(reward: Reward, side: f32) -> Node {
    let shown = match reward {
        Reward::Cart(model) => Picture::Cart(model, paint_colour(None)),
        Reward::Driver(rival) => Picture::Portrait(Character::Rival(rival)),
        Reward::Paint(paint) => Picture::Cart(Model::Classic, paint_colour(Some(paint))),
        Reward::Flag(flag) => Picture::Flag(flag),
        Reward::Horn(_) => return icon(Icon::Horn, side, INK),
    };
    picture(shown).size(Vec2::splat(side))
}

/// The rewards that have just been won, if there are any.
pub fn prizes(rewards: &[Reward]) -> Option<Node> {
    let names = Text::joined(", ", rewards.iter().map(|&reward| reward.into()));
    let words = column([label(text!("prize-won"), 10.5, INK), label(names, 15.0, INK)]).gap(0.0);
    let line = row([reward_picture(*rewards.first()?, 40.0), words.fill().min_width(0.0)]);
    Some(line.align_centre().padding(8.0, 4.0).on(Surface::Plate(YELLOW)))
}

/// What a reward takes, and how much of that has been done.
pub fn need_line(need: Need, progress: &Progress) -> Text {
    let (has, wanted) = progress.toward(need);
    let count = (wanted > 1).then(|| Text::Figure(format!("({has}/{wanted})")));
    Text::joined(" ", [need.into()].into_iter().chain(count))
}

pub fn next_goal(progress: &Progress) -> Node {
    let Some((reward, need)) = progress.next_goal() else {
        return label(text!("career-all-won"), 11.5, SLATE).centred();
    };
    let line = text!("career-next", reward = Text::from(reward), need = need_line(need, progress));
    row([reward_picture(reward, 22.0), label(line, 11.5, SLATE)])
        .gap(4.0)
        .align_centre()
        .justify_centre()
}
