//! A cup's card, and its podium.

use macroquad::color::Color;

use super::cards;
use crate::ai::Difficulty;
use crate::app::App;
use crate::career::{Cup, CupRun};
use crate::math::{Rect, vec2};
use crate::play::Roster;
use crate::view::art::sprites;
use crate::view::bodywork::bodywork;
use crate::view::livery::{driver_name, livery};
use crate::view::paint::Paint;
use crate::view::palette::{INK, METALS, SLATE, WHITE};
use crate::view::text::{label, ordinal};

const UNWON: Color = Color { a: 0.16, ..INK };

pub fn card(paint: &mut Paint, app: &App, cup: Cup, card: Rect) {
    let (inner, progress) =
        (card.grown(-8.0), app.cup_career().cup(cup).cloned().unwrap_or_default());
    let (picture, words) = match card.size().x > 1.5 * card.size().y {
        true => {
            (Rect { max: inner.at(0.3, 1.0), ..inner }, Rect { min: inner.at(0.32, 0.0), ..inner })
        }
        false => {
            let split = inner.max.y - 116.0;
            (
                Rect { max: vec2(inner.max.x, split), ..inner },
                Rect { min: vec2(inner.min.x, split), ..inner },
            )
        }
    };
    let next = progress.unfinished().map_or(0, |run| run.places.len());
    app.library.built_in[cup.track(next)]
        .inspection
        .raceable()
        .inspect(|track| cards::preview(paint, track, picture));

    let (choices, room, centre) = (app.choices(), words.size().x - 4.0, words.centre());
    let (status, difficulty, cart) = match progress.unfinished() {
        Some(run) => (
            format!("Resume: race {}, lying {}", next + 1, ordinal(run.place(CupRun::PLAYER))),
            run.difficulty,
            run.cart(),
        ),
        None => (format!("{} races", Cup::RACES), choices.difficulty, choices.cart),
    };
    label(cup.name(), 20.0, INK).centred().within(room).draw(paint, centre + vec2(0.0, -40.0));
    label(&status, 12.0, INK).centred().within(room).draw(paint, centre + vec2(0.0, -19.0));
    let who = match app.party.playing().len() {
        0 => bodywork(cart).title.to_owned(),
        people => format!("{people} players"),
    };
    let terms = format!("{who}, {} rivals", difficulty.name());
    label(&terms, 11.0, SLATE).centred().within(room).draw(paint, centre + vec2(0.0, -4.0));
    for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
        let at = centre + vec2((index as f32 - 1.5) * (room / 4.0).min(42.0), 25.0);
        let won = progress.trophies.get(&difficulty).map(|&place| METALS[usize::from(place) - 1]);
        paint.icon(sprites::TROPHY, at, 0.36, won.unwrap_or(UNWON));
        label(difficulty.name(), 9.5, SLATE).centred().draw(paint, at + vec2(0.0, 24.0));
    }
}

pub fn podium(paint: &mut Paint, run: &CupRun, roster: &Roster, area: Rect) {
    let width = area.size().x / 3.0;
    for (rank, column) in [1.0, 0.0, 2.0].into_iter().enumerate() {
        let (cart, height) = (run.standings()[rank], 150.0 - 22.0 * rank as f32);
        let step =
            Rect::new(vec2(area.min.x + width * column, area.max.y - height), vec2(width, height));
        let (livery, top) = (livery(cart, roster), step.at(0.5, 0.0));
        paint.icon(livery.portrait, top - vec2(0.0, 36.0), 1.2, WHITE);
        paint.rounded(step, 10.0, INK);
        paint.rounded(step.grown(-2.5), 8.0, livery.colour);
        paint.rounded(
            Rect { min: step.min + vec2(6.0, 6.0), max: vec2(step.max.x - 6.0, top.y + 42.0) },
            6.0,
            WHITE,
        );
        label(&driver_name(cart, roster), 14.0, INK)
            .centred()
            .within(width - 20.0)
            .draw(paint, top + vec2(0.0, 17.0));
        let score = format!("{}  ·  {} points", ordinal(rank + 1), run.points(cart));
        label(&score, 10.5, SLATE)
            .centred()
            .within(width - 18.0)
            .draw(paint, top + vec2(0.0, 33.0));
        let room = height - 54.0;
        paint.icon(sprites::TROPHY, top + vec2(0.0, 46.0 + room / 2.0), room / 96.0, METALS[rank]);
    }
}
