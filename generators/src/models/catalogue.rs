//! Every model that has a name.

use std::sync::OnceLock;

use burgage_core::Model;

use super::{
    bathroom, bedroom, industry, kit::Kit, kitchen, lamps, living, nature, office, shop, storage,
    street, vehicles,
};

/// A named model, in each of its colourings.
#[derive(Debug)]
pub(crate) struct Entry {
    name: &'static str,
    colourings: usize,
    draw: fn(&mut Kit),
    models: OnceLock<Vec<Model>>,
}

impl Entry {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|entry| entry.name == name)
    }

    /// The model in one of its colourings, which all have the same size.
    pub(crate) fn model(&self, colouring: usize) -> &Model {
        let make = |variant| Kit::make(self.name, variant, self.draw);
        let models = self.models.get_or_init(|| (0..self.colourings).map(make).collect());
        &models[colouring % self.colourings]
    }
}

/// The built-in model with this name, such as `armchair` or `street-lamp`.
pub fn named(name: &str) -> Option<&'static Model> {
    Entry::named(name).map(|entry| entry.model(0))
}

/// Every name that [`named`] knows.
pub fn names() -> impl Iterator<Item = &'static str> {
    CATALOGUE.iter().map(|entry| entry.name)
}

macro_rules! catalogue {
    ($($name:literal $colourings:literal $draw:expr),* $(,)?) => {
        static CATALOGUE: [Entry; [$($name),*].len()] = [$(
            Entry { name: $name, colourings: $colourings, draw: $draw, models: OnceLock::new() }
        ),*];
    };
}

catalogue! {
    "sofa" 3 living::sofa,
    "armchair" 3 living::armchair,
    "coffee-table" 3 living::coffee_table,
    "television" 1 living::television,
    "rug" 3 living::rug,
    "dining-table" 3 living::dining_table,
    "small-table" 3 living::small_table,
    "chair" 3 living::chair,
    "piano" 1 living::piano,
    "pot-plant" 1 living::pot_plant,
    "picture" 3 living::picture,
    "clock" 1 living::clock,
    "pew" 1 living::pew,
    "altar" 1 living::altar,
    "coat-stand" 1 living::coat_stand,
    "double-bed" 3 bedroom::double_bed,
    "single-bed" 3 bedroom::single_bed,
    "bunk-bed" 1 bedroom::bunk_bed,
    "cot" 1 bedroom::cot,
    "bedside-table" 3 bedroom::bedside_table,
    "toy-box" 1 bedroom::toy_box,
    "wardrobe" 3 storage::wardrobe,
    "chest-of-drawers" 3 storage::chest_of_drawers,
    "sideboard" 3 storage::sideboard,
    "bookcase" 3 storage::bookcase,
    "shelving" 1 storage::shelving,
    "filing-cabinet" 1 storage::filing_cabinet,
    "lockers" 1 storage::lockers,
    "letterboxes" 1 storage::letterboxes,
    "boxes" 1 storage::boxes,
    "counter" 3 kitchen::counter,
    "kitchen-sink" 3 kitchen::sink,
    "cooker" 1 kitchen::cooker,
    "cooker-hood" 1 kitchen::hood,
    "wall-cupboard" 3 kitchen::wall_cupboard,
    "fridge" 1 kitchen::fridge,
    "washing-machine" 1 kitchen::washing_machine,
    "kettle" 1 kitchen::kettle,
    "microwave" 1 kitchen::microwave,
    "toilet" 1 bathroom::toilet,
    "washbasin" 1 bathroom::washbasin,
    "mirror" 1 bathroom::mirror,
    "bath" 1 bathroom::bath,
    "shower" 1 bathroom::shower,
    "towel-rail" 1 bathroom::towel_rail,
    "cubicle" 1 bathroom::cubicle,
    "desk" 1 office::desk,
    "computer" 1 office::computer,
    "office-chair" 1 office::office_chair,
    "meeting-table" 1 office::meeting_table,
    "reception-desk" 1 office::reception_desk,
    "whiteboard" 1 office::whiteboard,
    "blackboard" 1 office::blackboard,
    "copier" 1 office::copier,
    "water-cooler" 1 office::water_cooler,
    "school-desk" 1 office::school_desk,
    "laboratory-bench" 1 office::laboratory_bench,
    "wall-bars" 1 office::wall_bars,
    "vaulting-horse" 1 office::vaulting_horse,
    "shop-shelves" 3 shop::shelves,
    "gondola" 3 shop::gondola,
    "checkout" 1 shop::checkout,
    "produce-stand" 1 shop::produce_stand,
    "clothes-rail" 1 shop::clothes_rail,
    "bar" 1 shop::bar,
    "stool" 1 shop::stool,
    "cafe-table" 1 shop::cafe_table,
    "vending-machine" 1 shop::vending_machine,
    "pallet-rack" 3 industry::pallet_rack,
    "pallet" 1 industry::pallet,
    "crate" 1 industry::wooden_crate,
    "barrel" 1 industry::barrel,
    "workbench" 1 industry::workbench,
    "boiler" 1 industry::boiler,
    "server-rack" 1 industry::server_rack,
    "container" 1 industry::container,
    "ceiling-lamp" 1 lamps::ceiling_lamp,
    "strip-light" 1 lamps::strip_light,
    "high-bay-lamp" 1 lamps::high_bay_lamp,
    "wall-lamp" 1 lamps::wall_lamp,
    "floor-lamp" 1 lamps::floor_lamp,
    "street-lamp" 1 lamps::street_lamp,
    "lantern" 1 lamps::lantern,
    "traffic-light" 1 lamps::traffic_light,
    "bench" 1 street::bench,
    "litter-bin" 1 street::litter_bin,
    "bollard" 1 street::bollard,
    "fence" 1 street::fence,
    "garden-wall" 1 street::garden_wall,
    "rails" 1 street::rails,
    "track" 1 street::track,
    "fountain" 1 street::fountain,
    "statue" 1 street::statue,
    "bus-shelter" 1 street::bus_shelter,
    "market-stall" 1 street::market_stall,
    "car" 1 vehicles::car,
    "van" 1 vehicles::van,
    "boat" 1 vehicles::boat,
    "forklift" 1 vehicles::forklift,
    "bush" 1 nature::bush,
    "hedge" 1 nature::hedge,
    "rock" 1 nature::rock,
    "pebble" 1 nature::pebble,
    "grass-tuft" 1 nature::grass_tuft,
    "flowers" 1 nature::flowers,
    "hay-bale" 1 nature::hay_bale,
    "oak" 1 nature::oak,
    "lime" 1 nature::lime,
    "birch" 1 nature::birch,
    "poplar" 1 nature::poplar,
    "pine" 1 nature::pine,
    "spruce" 1 nature::spruce,
    "cherry" 1 nature::cherry,
}

/// The model of the catalogue with this name, which is searched for only once.
macro_rules! model {
    ($name:literal) => {{
        static MODEL: std::sync::OnceLock<&burgage_core::Model> = std::sync::OnceLock::new();
        *MODEL.get_or_init(|| crate::models::named($name).expect("it is in the catalogue"))
    }};
}

pub(crate) use model;
