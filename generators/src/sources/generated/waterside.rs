//! Rivers and harbours between their quays.

use super::{draft::Draft, site::QUAY_HEIGHT};
use crate::{
    land::relief::WATER_LEVEL,
    models::model,
    polygon::{Segment, convex, edges, raised},
};

const BED: f64 = WATER_LEVEL - 3.0;
/// The thickness and the height of the wall along a river.
const PARAPET: [f64; 2] = [0.45, 0.85];
/// The width of a harbour's piers, and the metres from one to the next.
const PIER_WIDTH: f64 = 7.0;
const PIER_SPACING: f64 = 64.0;
const BOAT_COLOURS: [u32; 6] = [0xff_ffff, 0xff_ffff, 0xc8_5040, 0x5a_86b8, 0x6a_9a78, 0xe8_c860];

impl Draft<'_> {
    /// Its first and third sides run along the shores. The others are under bridges, or open.
    pub fn water(&mut self) {
        let (parcel, rules) = (&self.block.parcel, self.town.rules());
        let quay = |side: usize| parcel.streets[side].filter(|_| side.is_multiple_of(2));
        // It laps its neighbours, and reaches under the pavements, which are laid over it.
        let inward = |side| quay(side).map_or(-0.5, |kind| rules.streets.of(kind).half() - 0.1);
        let Some(bed) = convex::inset(&parcel.corners, 0.5, inward) else { return };
        self.platform(bed, rules.land.shore.0, BED);
        self.layout.ground = Some(rules.land.water.0);

        let level = QUAY_HEIGHT + rules.streets.kerb_height;
        let walls =
            Vec::from_iter(edges(&self.line).enumerate().filter(|(side, _)| quay(*side).is_some()));
        if let [(_, wall)] = walls[..] {
            return self.harbour(wall, level);
        }
        for (_, wall) in walls {
            self.platform(
                wall.swept(-0.1, PARAPET[0]).into(),
                rules.streets.bridge.0,
                level + PARAPET[1],
            );
            self.moor(wall.part(15.0, wall.length() - 15.0), 0.15);
        }
    }

    fn harbour(&mut self, quay: Segment, level: f64) {
        // Towards the town's ends there is only a promenade.
        let piers =
            if self.block.prominence > 0.45 { (quay.length() / PIER_SPACING) as u32 } else { 0 };
        let mut railed_from = 0.0;
        for pier in (0..piers).map(f64::from) {
            let along = quay.length() * (pier + 0.5) / f64::from(piers);
            let root = quay.part(along - PIER_WIDTH / 2.0, along + PIER_WIDTH / 2.0);
            let outline = root.swept(-0.1, self.rng.range(45.0, 80.0));
            self.platform(outline.into(), self.town.rules().streets.square.0, level);
            let head = Segment::new(outline[3], outline[2]).middle() - root.inward();
            self.place(model!("lantern"), head, root.inward()).level = Some(level);
            for side in [Segment::new(outline[2], outline[1]), Segment::new(outline[0], outline[3])]
            {
                self.moor(side.part(8.0, side.length() - 8.0), 0.65);
            }
            self.railing(quay.part(railed_from, along - PIER_WIDTH / 2.0), level);
            railed_from = along + PIER_WIDTH / 2.0;
        }
        self.railing(quay.part(railed_from, quay.length()), level);
    }

    fn railing(&mut self, quay: Segment, level: f64) {
        let line = quay.moved(quay.inward() * -0.1);
        self.layout.railings.push([line.from, line.to].map(|end| raised(end, level)));
    }

    /// Ties up boats along a wall that has the water on its inward side.
    fn moor(&mut self, wall: Segment, share: f64) {
        const BERTH: f64 = 11.0;
        for berth in (0..(wall.length() / BERTH) as u32).map(f64::from) {
            if self.rng.chance(share) {
                let place = wall.at((berth + 0.5) * BERTH) + wall.inward() * 2.4;
                let tint = BOAT_COLOURS[self.rng.below(BOAT_COLOURS.len())];
                let boat = self.place(model!("boat"), place, wall.direction());
                (boat.level, boat.tint) = (Some(WATER_LEVEL - 0.3), tint);
            }
        }
    }
}
