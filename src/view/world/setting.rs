//! All that is worked out once for a track, and the order in which the scene is drawn on it.

use std::sync::Arc;

use super::bends::{self, Bend};
use super::cover::Cover;
use super::decor::{self, DecorView, Layer};
use super::districts::Districts;
use super::effects::Effects;
use super::floor::{SURROUND, Surface};
use super::height::{self, DeckShadow, Lift};
use super::islands::IslandView;
use super::lean::Lean;
use super::light::Lighting;
use super::patches::PatchView;
use super::scenery::Scenery;
use super::standing::{self, Standing};
use super::walls::WallView;
use super::{Frame, carts, doors, goods, lab, markers, markings, movers, props};
use crate::context::Quality;
use crate::math::{Vec2, lerp, ramp};
use crate::scene::{Climb, Deck, Role, Scene, Stencil};
use crate::sorting::Arrange;
use crate::track::{Level, Track};
use crate::ui::palette::INK;
use crate::view::art::sprites;
use crate::view::camera::Shot;
use crate::view::paint::{Paint, Peephole};
use crate::view::rules;
use crate::view::themes::art_of;

/// A peephole that is weaker than this would change no pixel.
const FAINTEST_HOLE: f32 = 0.004;

/// How a pane is to be drawn.
#[derive(Clone, Copy)]
pub struct Manner {
    pub shot: Shot,
    pub quality: Quality,
    pub reduced_motion: bool,
    pub is_high_contrast: bool,
}

pub struct Setting {
    pub track: Arc<Track>,
    pub districts: Districts,
    pub scenery: Scenery,
    /// Lowest first.
    storeys: Vec<StoreyView>,
    surround: Surface,
    /// The part of the surround that no higher storey hides, if the track has any.
    open_surround: Option<Surface>,
    bends: Vec<Bend>,
    climbs: Vec<Climb>,
    islands: IslandView,
    decor: DecorView,
    lighting: Lighting,
    /// The sheets of art that the scene may call for at any moment, each with its largest scale.
    sheets: Vec<(usize, f32)>,
}

struct StoreyView {
    level: Level,
    shadow: DeckShadow,
    /// Over an underpass, the part of the floor that rests on solid ground, which no hole may open.
    bedrock: Option<Surface>,
    floor: Surface,
    patches: PatchView,
    walls: WallView,
    cover: Cover,
}

impl Setting {
    /// `scenery` is that of an earlier version of the track, if it is to be kept.
    pub fn new(track: &Arc<Track>, scenery: Option<Scenery>) -> Setting {
        let bends = track.road().map(bends::find).unwrap_or_default();
        let (districts, decor) = (Districts::of(track), DecorView::new(track));
        let (decks, climbs, claims) = (Deck::all(track), Climb::all(track), districts.claims());
        let islands = IslandView::new(track, &districts);
        let storey = |(index, deck): (usize, &Deck)| {
            let (terrain, below) = (&track.on(deck.level).terrain, &decks[..index]);
            let (cover, lift) = (Cover::of(deck, below, &climbs), Lift::of(deck, &climbs));
            let surface = |loops: &[Vec<Vec2>]| {
                Surface::new(loops, track, &claims, |it| it.road(terrain.base))
            };
            let sunken = below.iter().map(|lower| Stencil::of(&lower.floor));
            let bedrock =
                || surface(&Stencil::of(&deck.floor).without(&Stencil::union(sunken)).loops());
            StoreyView {
                level: deck.level,
                bedrock: (index > 0 && deck.level <= 0).then(bedrock),
                shadow: DeckShadow::of(deck, below, &lift),
                floor: surface(&deck.floor),
                patches: PatchView::new(track, deck, index > 0),
                walls: WallView::new(deck, &districts, &cover, &lift, &islands),
                cover,
            }
        };
        Setting {
            track: track.clone(),
            storeys: decks.iter().enumerate().map(storey).collect(),
            surround: Surface::surround(&decks[0].floor, track, &claims),
            open_surround: (decks.len() > 1).then(|| {
                let floors = Stencil::union(decks.iter().map(|deck| Stencil::of(&deck.floor)));
                Surface::surround(&floors.loops(), track, &claims)
            }),
            scenery: scenery.map_or_else(|| Scenery::new(track, &bends), Scenery::borrowed),
            lighting: Lighting::of(track),
            sheets: sheets(track, &districts),
            districts,
            islands,
            decor,
            bends,
            climbs,
        }
    }

    pub fn landmark(&self) -> Option<Vec2> {
        self.decor.landmark().map(|item| item.plot.pose.position)
    }

    /// For each storey, the hole that would show `cart` through it. None is smaller than the one below,
    /// or a higher deck would hang over the road that had just been uncovered.
    pub fn peepholes(&self, scene: &Scene, cart: usize) -> impl Iterator<Item = Peephole> {
        let holes = self.storeys.iter().map(move |storey| storey.cover.peephole(scene, cart));
        holes.scan((0.0, 0.0), |(radius, strength), hole| {
            (*radius, *strength) = (hole.radius.max(*radius), hole.strength.max(*strength));
            Some(Peephole { radius: *radius, strength: *strength, ..hole })
        })
    }

    pub fn draw(
        &mut self,
        paint: &mut Paint,
        scene: &Scene,
        effects: &Effects,
        peepholes: &[Peephole],
        Manner { shot, quality, reduced_motion, is_high_contrast }: Manner,
    ) {
        paint.art.prepare(&self.sheets);
        let (track, view, districts) = (&self.track, shot.bounds(), &self.districts);
        let is_plan = matches!(scene.role, Role::Plan(_));
        let is_flat = is_plan || reduced_motion || quality == Quality::Least;
        let mut frame = Frame {
            scene,
            shot,
            view,
            lean: if is_flat { Lean::NONE } else { Lean::of(shot) },
            quality,
            is_high_contrast,
            shadows: f32::from(quality == Quality::Full)
                * self.lighting.sunshine(shot.centre, scene),
            level: 0,
            ambient_time: if reduced_motion { 0.0 } else { scene.ambient_time() },
            districts,
            movers: &movers::in_view(scene, view),
        };
        let [_, ground] = frame.finishes();
        if !track.bounds.grown(SURROUND).encloses(view) {
            let tone = paint.art.tone(districts.usual.ground());
            paint.polygon(&view.grown(paint.pixel).corners(), ground.colour(tone).unwrap_or(tone));
        }
        let scenery = self.scenery.standing(&frame, &effects.mess);
        let mut lit = Vec::from_iter(scenery.iter().filter_map(|it| it.glow(frame.lean)));
        for (index, (storey, &hole)) in self.storeys.iter().zip(peepholes).enumerate() {
            frame.level = storey.level;

            paint.peephole = Some(hole).filter(|hole| hole.strength > FAINTEST_HOLE && !is_plan);
            storey.shadow.draw(paint, view);
            self.draw_floor(paint, storey, &frame, effects);
            if index == 0 {
                let is_closed = peepholes.iter().all(|hole| hole.strength <= FAINTEST_HOLE);
                let open = self.open_surround.as_ref().filter(|_| is_closed || is_plan);
                open.unwrap_or(&self.surround).draw(paint, view, ground);
            }
            self.decor.draw(paint, &frame, Layer::Painted);
            self.islands.draw(paint, &frame);
            let units = self.islands.standing(&frame, &effects.mess);
            lit.extend(units.iter().filter_map(|it| it.glow(frame.lean)));
            let scenery = if index == 0 { &scenery[..] } else { &[] };
            storey.draw_standing(paint, &frame, scenery, &units, effects);
            self.draw_traffic(paint, &frame, effects);
        }
        paint.peephole = None;
        if !is_high_contrast {
            self.scenery.draw_signs(paint, &frame);
        }
        if !is_high_contrast && quality != Quality::Least {
            self.lighting.draw(paint, &frame, self.decor.glows(&frame).chain(lit));
        }
        rules::of(scene.rules).draw_top(paint, scene, shot);
        markers::draw(paint, &frame, peepholes);
        if scene.role == Role::Lab {
            lab::arrows(paint, scene);
        }
    }

    /// A storey's floor, and all that is flat on it.
    fn draw_floor(&self, paint: &mut Paint, storey: &StoreyView, frame: &Frame, effects: &Effects) {
        let (track, Frame { view, level, .. }) = (&self.track, *frame);
        let [road, _] = frame.finishes();
        if let (Some(bedrock), Some(_)) = (&storey.bedrock, paint.peephole) {
            paint.unpierced(|paint| bedrock.draw(paint, view, road));
        }
        storey.floor.draw(paint, view, road);
        match track.road() {
            None if track.file.list.is_some() => {}
            None => markings::centre_circle(paint, frame),
            Some(_) => markings::chevrons(paint, frame, &self.bends),
        }
        storey.patches.draw(paint, frame);
        markings::bend_arrows(paint, frame, &self.bends);
        lab::signs(paint, frame.scene, frame.shot);
        markings::dividers(paint, frame);
        markings::lines(paint, frame);
        movers::draw_trails(paint, frame);
        if level < 0 {
            storey.floor.shade(paint, view, INK.with_alpha(height::gloom(level)));
        }
        self.climbs.iter().for_each(|climb| height::draw_ramp(paint, climb, level, view));
        doors::draw_mats(paint, frame);
        effects.marks.draw(paint, frame);
        self.islands.draw_barriers(paint, frame);
    }

    /// All that stands, rolls or flies on a storey.
    fn draw_traffic(&self, paint: &mut Paint, frame: &Frame, effects: &Effects) {
        let (Frame { scene, view, .. }, rules) = (*frame, rules::of(frame.scene.rules));
        // Only arenas and shops have objects of the rules' own, and they have one storey.
        let is_ground = frame.level == self.track.ground().level;
        effects.mess.draw(paint, frame, false);
        self.decor.draw(paint, frame, Layer::Standing);
        rules.draw_paint(paint, scene, frame.shot, frame.level);
        props::draw(paint, frame);
        effects.groceries.draw_spilt(paint, frame, false);
        if is_ground {
            rules.draw_floor(paint, scene, view);
        }
        goods::draw_floor(paint, frame);
        effects.trails.draw(paint, frame);
        doors::draw(paint, frame);
        movers::draw(paint, frame);
        carts::draw(paint, frame, &effects.groceries, &effects.moods);
        effects.mess.draw(paint, frame, true);
        effects.groceries.draw_spilt(paint, frame, true);
        if is_ground {
            rules.draw_air(paint, scene, view);
        }
        goods::draw_air(paint, frame);
        effects.snatches.draw(paint, frame);
        effects.bursts.draw(paint, frame);
        self.decor.draw(paint, frame, Layer::Overhead);
    }
}

impl StoreyView {
    /// The walls, with the scenery behind them and the `units` on islands.
    fn draw_standing(
        &self,
        paint: &mut Paint,
        frame: &Frame,
        scenery: &[Standing],
        units: &[Standing],
        effects: &Effects,
    ) {
        // In the editor, scenery fades when seen from afar, so that the road stands out.
        let afar = ramp(frame.shot.size.element_product().sqrt(), 36.0, 70.0);
        let faded = if let Role::Plan(_) = frame.scene.role { lerp(1.0, 0.4, afar) } else { 1.0 };
        let groups = [(scenery, faded), (units, 1.0)];
        for (things, opacity) in groups {
            paint.opacity = opacity;
            standing::draw_shadows(paint, frame, things);
            things.iter().for_each(|thing| thing.draw_sides(paint, frame));
        }
        self.walls.draw(paint, frame, &effects.mess);
        for (things, opacity) in groups {
            paint.opacity = opacity;
            things.iter().for_each(|thing| thing.draw_top(paint, frame.lean));
        }
    }
}

fn sheets(track: &Track, districts: &Districts) -> Vec<(usize, f32)> {
    let movers = track.movers.first().map(|_| sprites::WALKER);
    let themes = districts.themes().into_iter().map(|theme| art_of(theme).desk);
    let plain = [sprites::SPARK, sprites::CAN].into_iter().chain(movers).chain(themes);
    let decor = track.file.decor.iter().filter_map(|decor| {
        Some((decor::tiers(decor.kind).0.first()?.sheet, decor.scale.unwrap_or(1.0)))
    });
    let mut sheets = Vec::from_iter(plain.map(|sprite| (sprite.sheet, 1.0)).chain(decor));
    sheets.arrange_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    sheets.dedup_by_key(|(sheet, _)| *sheet);
    sheets
}
