//! The places in which a track can be set, and what suits each.

use super::dice::Dice;
use crate::track::looks::DecorKind::{self, *};
use crate::track::looks::Department::{self, *};
use crate::track::moving::MoverKind::{self, *};
use crate::track::{Floor, IslandKind, PropKind, Theme};

#[derive(Clone, Copy)]
pub struct Venue {
    pub style: &'static Style,
    pub department: Department,
    pub landmark: DecorKind,
    /// How far the landmark reaches from its middle at its usual scale, in metres.
    pub reach: f32,
    /// The words with which a name may begin, with spaces between.
    pub words: &'static str,
}

/// What the venues of one theme share.
pub struct Style {
    pub theme: Theme,
    pub vehicle: MoverKind,
    pub island: IslandKind,
    /// A floor that slows a cart down.
    pub rough: Floor,
    pub props: [PropKind; 2],
    pub furniture: [DecorKind; 2],
    pub has_belts: bool,
    /// Each is a department, its landmark, that landmark's reach, and its words.
    venues: &'static [(Department, DecorKind, f32, &'static str)],
}

static STYLES: [Style; 6] = [
    Style {
        theme: Theme::Supermarket,
        vehicle: Polisher,
        island: IslandKind::Freezer,
        rough: Floor::Spill,
        props: [PropKind::Cans, PropKind::Soda],
        furniture: [TinTower, MelonBin],
        has_belts: false,
        venues: &[
            (Bakery, GiantPretzel, 4.2, "Bagel Crumpet Muffin Sourdough Teacake Waffle"),
            (Frozen, PolarBear, 5.4, "Frostbite Gelato Lolly Penguin Sorbet Tundra"),
            (CerealTins, TinNine, 6.6, "Bean Granola Muesli Porridge Sardine Tuna"),
            (Drinks, Fountain, 2.6, "Cola Juice Fizzy Lemonade Milkshake Smoothie"),
        ],
    },
    Style {
        theme: Theme::CarPark,
        vehicle: Car,
        island: IslandKind::Shelf,
        rough: Floor::Carpet,
        props: [PropKind::Cone, PropKind::Cart],
        furniture: [Tree, LampPost],
        has_belts: false,
        venues: &[
            (Parking, LiftTower, 5.0, "Bollard Clamp Handbrake Meter Permit Ticket"),
            (Gardens, Greenhouse, 5.9, "Compost Gnome Hedgehog Petunia Rhubarb Wheelbarrow"),
            (Street, Roundabout, 5.1, "Bumper Gridlock Hubcap Pothole Roadworks Tailback"),
        ],
    },
    Style {
        theme: Theme::Warehouse,
        vehicle: Forklift,
        island: IslandKind::Shelf,
        rough: Floor::Bumps,
        props: [PropKind::Box, PropKind::Cone],
        furniture: [Pallets, Drums],
        has_belts: true,
        venues: &[
            (Packing, RobotArm, 4.7, "Barcode Cardboard Forklift Parcel Robot Stocktake"),
            (Cellar, GiantCorkscrew, 4.8, "Barrel Claret Grape Merlot Port Rioja"),
            (Scrapyard, MagnetCrane, 5.5, "Crusher Gasket Junk Rust Sprocket Widget"),
        ],
    },
    Style {
        theme: Theme::Mall,
        vehicle: Polisher,
        island: IslandKind::Shelf,
        rough: Floor::Carpet,
        props: [PropKind::Box, PropKind::Soda],
        furniture: [Palm, Balloons],
        has_belts: true,
        venues: &[
            (Fashion, Escalators, 5.5, "Bargain Catwalk Denim Handbag Sequin Trouser"),
            (Toys, TeddyBear, 4.3, "Dinosaur Jigsaw Marble Puppet Rattle Teddy"),
            (FoodCourt, GiantDoughnut, 2.4, "Burger Doughnut Hotdog Mustard Pickle Sundae"),
            (Cinema, GiantPopcorn, 5.0, "Blockbuster Matinee Nacho Popcorn Sequel Trailer"),
        ],
    },
    Style {
        theme: Theme::Airport,
        vehicle: Car,
        island: IslandKind::Till,
        rough: Floor::Carpet,
        props: [PropKind::Cart, PropKind::Box],
        furniture: [Palm, FlowerStand],
        has_belts: true,
        venues: &[
            (CheckIn, DepartureBoard, 5.4, "Boarding Gate Jetlag Layover Passport Terminal"),
            (Baggage, LuggageCarousel, 4.6, "Customs Duffel Holdall Luggage Rucksack Suitcase"),
            (DutyFree, GiantPerfume, 4.8, "Cologne Fudge Lipstick Perfume Souvenir Truffle"),
        ],
    },
    Style {
        theme: Theme::NightMarket,
        vehicle: Polisher,
        island: IslandKind::Shelf,
        rough: Floor::Spill,
        props: [PropKind::Box, PropKind::Cans],
        furniture: [Parasol, LampPost],
        has_belts: false,
        venues: &[
            (Lanterns, GiantLantern, 4.7, "Bamboo Firefly Glowworm Lantern Midnight Trinket"),
            (StreetFood, NoodleBowl, 4.6, "Chopstick Dumpling Noodle Ramen Satay Wonton"),
            (Parade, Carousel, 3.1, "Bunting Confetti Dragon Firecracker Gong Sparkler"),
        ],
    },
];

pub fn choose(dice: &mut Dice) -> Venue {
    dice.pick(&STYLES).venue(dice)
}

impl Style {
    pub fn venue(&'static self, dice: &mut Dice) -> Venue {
        let (department, landmark, reach, words) = *dice.pick(self.venues);
        Venue { style: self, department, landmark, reach, words }
    }
}
