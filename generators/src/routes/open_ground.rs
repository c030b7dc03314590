//! Walks over ground that has no pavement: yards, terraces, lawns and carriageways.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::{
    building::outside::brief::Building,
    kinds::BuildingKind,
    plan::{layout::Gate, town::TownPlan},
    polygon::{Obstacles, Rect, Ring, Segment, contains, distance_to_edge, raised},
    tree::city::City,
};

/// How far out of its way such a walk may go, and how far it keeps from walls.
const DETOUR: f64 = 25.0;
const CLEARANCE: f64 = 0.5;
/// The ground is felt every so many metres, and may rise or fall by as many between.
const STRIDE: f64 = 0.3;

/// The outline and the gate of each building in an area of a town, relative to its centre.
fn buildings_in(town: &TownPlan, area: Rect) -> Vec<(Ring, Option<Gate>)> {
    let layouts = town.blocks_in(area).into_iter().map(|block| town.layout(block));
    let buildings = layouts.flat_map(|layout| layout.buildings.iter().zip(&layout.gates));
    let walled = buildings.filter(|(building, _)| building.kind() != BuildingKind::Canopy);
    let outlined = |(building, gate): (&Building, &Option<Gate>)| {
        let outline =
            Ring::from_iter(building.footprint().outline().iter().map(|&at| at - town.centre));
        Rect::of_points(outline.iter().copied()).touches(area).then_some((outline, *gate))
    };
    walled.filter_map(outlined).collect()
}

impl City {
    /// The way on from a point before a building's door: along its terrace, and round other
    /// buildings, to the pavement.
    #[doc(hidden)]
    pub fn way_out(&self, door: DVec3) -> Vec<DVec3> {
        let town = self.town_near(door.xz());
        let Some((_, pavement)) = town.footways().nearest(&town.network, door.xz() - town.centre)
        else {
            return Vec::new();
        };
        let around = Rect::of_points([door.xz() - town.centre, pavement.xz()]).grown(DETOUR);
        let near = buildings_in(&town, around);

        // A terrace is left by its gate, which may be nearer to another pavement.
        let start = door.with_x(door.x - town.centre.x).with_z(door.z - town.centre.y);
        let distance = |outline: &Ring| distance_to_edge(outline, start.xz());
        let gate = near
            .iter()
            .min_by(|a, b| distance(&a.0).total_cmp(&distance(&b.0)))
            .and_then(|own| own.1);
        let mut stops = Vec::from_iter(
            gate.iter().flat_map(|gate| [gate.inner, gate.outer]).map(|at| raised(at, door.y)),
        );
        stops.extend(gate.and_then(|gate| gate.foot));
        let from_gate =
            stops.last().and_then(|last| town.footways().nearest(&town.network, last.xz()));
        stops.push(from_gate.map_or(pavement, |(_, place)| place));

        let (walls, mut points) =
            (Obstacles::new(None, near.into_iter().map(|(outline, _)| outline)), vec![start]);
        for stop in stops {
            let from = points[points.len() - 1];
            let turns = walls.search(from.xz(), stop.xz(), CLEARANCE).unwrap_or_default();
            points.extend(turns.into_iter().map(|turn| raised(turn, from.y)).chain([stop]));
        }
        points[1..].iter().map(|&point| town.origin() + point).collect()
    }

    /// The ground at a point, unless that is within a building's outline.
    pub(super) fn open_ground(&self, point: DVec2) -> Option<DVec3> {
        let town = self.town_near(point);
        let near = buildings_in(&town, Rect::square(point - town.centre, 0.0));
        let is_open = near.iter().all(|(outline, _)| !contains(outline, point - town.centre));
        is_open.then(|| raised(point, self.ground_height(point)))
    }

    /// The points between two on the ground, round buildings, if the ground there is dry and has no
    /// wall or drop. It knows nothing of trees and street furniture.
    pub(super) fn open_walk(&self, from: DVec3, to: DVec3) -> Option<Vec<DVec3>> {
        let (town, area) = (self.town_near(from.xz()), Rect::of_points([from.xz(), to.xz()]));
        let near = buildings_in(&town, area.grown(DETOUR).moved(-town.centre));
        let walls = Obstacles::new(None, near.into_iter().map(|(outline, _)| outline));
        let [start, end] = [from, to].map(|end| end.xz() - town.centre);
        let turns = [CLEARANCE, 0.3].into_iter().find_map(|it| walls.search(start, end, it))?;
        let land = self.source.land(area.grown(DETOUR));
        let (mut points, mut last) = (Vec::new(), from);
        for turn in turns.into_iter().chain([end]) {
            let leg = Segment::new(last.xz(), town.centre + turn);
            let steps = (leg.length() / STRIDE).ceil() as u32;
            for step in 1..=steps {
                let place = leg.from.lerp(leg.to, f64::from(step) / f64::from(steps));
                let here = raised(place, self.ground_height(place));
                if (here.y - last.y).abs() > STRIDE || here.y < land.water_table(place) {
                    return None;
                }
                last = here;
                points.extend((step % 8 == 0 || step == steps).then_some(here));
            }
        }
        points.pop();
        ((last.y - to.y).abs() <= STRIDE).then_some(points)
    }
}
