//! What each building is, where its door is, and how high it stands.

use std::sync::Arc;

use burgage_core::Rng;
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{
    Graded, Scene,
    buildings::Walls,
    marks::Marks,
    ways::{Ways, gap},
};
use crate::{
    building::outside::particulars::{Particulars, Shop},
    kinds::{BuildingKind, RoomKind, StreetKind},
    plan::{
        heights::millimetres,
        way::{Structure, Traffic, Way},
    },
    polygon::{self, Polygon, Segment, raised},
    sources::{
        footprints::{
            inference::infer,
            mapped::{MappedBuilding, Record},
            surroundings::{Map, Surroundings},
        },
        map::{
            feature::{Ground, MarkKind},
            sheet::{KERB, Plot, TERRACE},
        },
    },
};

/// A door that is further than this from a way has no path, and is reached over the grass.
const LONGEST_PATH: f64 = 45.0;
/// The steepest rise in a metre of a path's steps.
const STEEPEST: f64 = 0.5;
/// Ground that is this near to level, in metres, needs no terrace.
const EVEN: f64 = 0.13;
const WAYS_TRIED: usize = 5;

pub(super) struct Site<'a> {
    scene: &'a Scene<'a>,
    map: &'a Map,
    walls: &'a Walls<'a>,
    ways: &'a Ways<'a>,
    marks: &'a Marks<'a>,
    ground: &'a Graded<'a>,
    strays: Vec<bool>,
}

/// A place for a door, and a way that it could be reached from.
#[derive(Clone, Copy)]
struct Access {
    edge: usize,
    door: DVec2,
    out: DVec2,
    /// Just within the edge of the way, and how far that edge is from the terrace.
    foot: DVec3,
    gap: f64,
    is_street: bool,
    cost: f64,
}

impl<'a> Site<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        map: &'a Map,
        walls: &'a Walls<'a>,
        ways: &'a Ways<'a>,
        marks: &'a Marks<'a>,
        ground: &'a Graded<'a>,
    ) -> Self {
        Self { scene, map, walls, ways, marks, ground, strays: ways.network.strays() }
    }

    pub fn plot(&self, index: usize) -> Plot {
        let (mapped, surroundings) = (&self.map.buildings[index], self.map.neighbours(index));
        let region = mapped.region();
        let (mut own, entrances) = self.particulars(mapped, &region);
        let is_blind = |wall: Segment| self.walls.cover(wall.middle() - wall.inward() * 0.3);
        let edges = || polygon::edges(&region.outline).enumerate();
        let blind_edges = Vec::from_iter(edges().filter(|it| is_blind(it.1)).map(|it| it.0));

        // The walls of a passage are blind, as the floors over it stand against them.
        let annexes =
            surroundings.in_sight.iter().chain([&mapped]).flat_map(|it| &it.particulars.annexes);
        let passages = annexes.filter(|annex| annex.is_borne && !annex.beside.is_empty());
        let passages = Vec::from_iter(passages.map(|annex| annex.region.outline.clone()));
        let mut choices = Vec::from_iter(
            edges().flat_map(|(edge, wall)| self.accesses(edge, wall, &own, &entrances)),
        );
        choices.retain(|it| !passages.iter().any(|ring| polygon::contains(ring, it.door + it.out)));
        choices.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let access =
            choices.iter().find(|access| self.is_clear(access)).filter(|_| mapped.has_walls());
        let fronts = choices.iter().filter(|it| it.is_street && it.gap < 6.0 && self.is_clear(it));
        let mut street_edges = Vec::from_iter(fronts.chain(access).map(|it| it.edge));
        street_edges.sort_unstable();
        street_edges.dedup();

        let rim = polygon::outset(&region.outline, |_| TERRACE);
        let rim = Vec::from_iter(
            polygon::edges(&rim)
                .flat_map(|it| [it.from, it.middle()])
                .map(|at| self.ground.height(at)),
        );
        let (level, path) = match access {
            Some(access) => self.level_at(access),
            None if mapped.has_walls() => (rim.iter().sum::<f64>() / rim.len() as f64, None),
            None => (rim.iter().copied().fold(f64::MAX, f64::min), None),
        };
        let (low, high) =
            rim.iter().fold((level, level), |(low, high), &y| (low.min(y), high.max(y)));
        let footing = (high - low > EVEN).then_some(level - low + 1.5);
        // On a slope the door must be where the way is level with it.
        let is_bound = |it: &&Access| {
            footing.is_some()
                || path.is_some()
                || entrances.iter().any(|own| own.0.distance(it.door) < 1.5)
        };
        own.entrances = Vec::from_iter(access.filter(is_bound).map(|access| access.door));
        Plot {
            building: self.inferred(mapped, &surroundings, own),
            neighbours: [surroundings.outlines, passages].concat(),
            street_edges,
            blind_edges,
            level: millimetres(level),
            footing,
            door: access.map(|access| [access.door, access.out]),
            path,
        }
    }

    /// Its particulars with what the marks in it add, and its entrances with how much each is liked.
    fn particulars(
        &self,
        mapped: &MappedBuilding,
        region: &Polygon,
    ) -> (Particulars, Vec<(DVec2, f64)>) {
        let (mut own, mut entrances) = (Particulars::clone(&mapped.particulars), Vec::new());
        own.shops.retain(|shop| own.piece == 0 || region.contains(shop.place));
        for mark in self.marks.within(mapped.extent().grown(0.5)) {
            let is_on_wall = polygon::distance_to_edge(&region.outline, mark.place) < 0.4;
            let room = match mark.kind {
                _ if !is_on_wall && !region.contains(mark.place) => continue,
                MarkKind::Shop => RoomKind::Shop,
                MarkKind::Cafe => RoomKind::Cafe,
                MarkKind::Restaurant => RoomKind::Restaurant,
                kind => {
                    match kind {
                        MarkKind::MainEntrance if is_on_wall => entrances.push((mark.place, 120.0)),
                        MarkKind::Entrance if is_on_wall => entrances.push((mark.place, 60.0)),
                        MarkKind::Address if own.address.is_empty() => {
                            own.address.clone_from(&mark.name)
                        }
                        _ => {}
                    }
                    continue;
                }
            };
            own.shops.push(Shop { place: mark.place, room: Some(room), name: mark.name.clone() });
        }
        (own, entrances)
    }

    fn accesses(
        &self,
        edge: usize,
        wall: Segment,
        own: &Particulars,
        entrances: &[(DVec2, f64)],
    ) -> Vec<Access> {
        let (length, out) = (wall.length(), -wall.inward());
        let count = if length < 1.8 { 0.0 } else { (length / 9.0).ceil() };
        let even = (0..count as u32).map(|n| ((f64::from(n) + 0.5) * length / count, 0.0));
        let mapped = entrances.iter().filter(|it| length >= 1.8 && wall.distance(it.0) < 0.4);
        let mapped =
            mapped.map(|it| ((wall.nearest_share(it.0) * length).clamp(0.9, length - 0.9), it.1));
        let mut accesses = Vec::new();
        for (along, liking) in even.chain(mapped) {
            let (door, network) = (wall.at(along), &self.ways.network);
            if [0.3, TERRACE].into_iter().any(|depth| self.walls.cover(door + out * depth)) {
                continue;
            }
            let gate = door + out * TERRACE;
            let has_doors = |&index: &usize| {
                let course = self.ways.courses[index];
                let is_motorway =
                    course.kind == StreetKind::Avenue && course.pavements == [Some(false); 2];
                network.ways[index].is_on_ground()
                    && course.traffic != Traffic::Rail
                    && !is_motorway
            };
            // A way that runs over the doorstep is the only one that the door can open on.
            let step = door + out * 0.3;
            let mut near = network.nearest(step).take(WAYS_TRIED).filter(has_doors);
            let over = near.find(|&index| gap(&network.ways[index], step) < 0.0);
            let (gate, tried) = match over {
                Some(index) => (step, vec![index]),
                None => {
                    let near = network.nearest(gate).take(4 * WAYS_TRIED).filter(has_doors);
                    (gate, near.take(WAYS_TRIED).collect())
                }
            };
            for index in tried {
                let way = &network.ways[index];
                let (middle, gap) = (way.line().nearest(gate), gap(way, gate));
                let onward = (middle - gate).normalize_or(out);
                let foot = raised(gate + onward * (gap + 0.25), way.height_at(gate) + KERB);
                let faces = over.map_or((middle - door).normalize_or(out).dot(out), |_| 1.0);
                let is_named = way.name().is_some_and(|name| own.address.contains(&name[..]));
                let cost = gap.max(0.0) + 14.0 * (1.0 - faces) + dislike(way)
                    - liking
                    - 0.3 * length.min(12.0)
                    - 8.0 * f64::from(is_named)
                    + 60.0 * f64::from(self.strays[index])
                    + (self.scene.natural.at(door) - foot.y).abs();
                let is_street =
                    faces > 0.7 && (way.kind > StreetKind::Lane || way.name().is_some());
                accesses.extend((faces > -0.05).then_some(Access {
                    edge,
                    door,
                    out,
                    foot,
                    gap,
                    is_street,
                    cost,
                }));
            }
        }
        accesses
    }

    fn is_clear(&self, access: &Access) -> bool {
        let path = Segment::new(access.door + access.out * TERRACE, access.foot.xz());
        let is_wet =
            |share: f64| self.scene.waters.near(path.from.lerp(path.to, share), 0.0).is_some();
        let is_walled = |wall: Segment| {
            wall.crosses(path)
                || [wall.from, wall.to].into_iter().any(|end| path.distance(end) < 0.6)
        };
        access.gap < 0.1
            || !self.walls.near(path, 0.6).any(is_walled) && ![0.3, 0.6].into_iter().any(is_wet)
    }

    /// The level of the ground floor, and the foot of the path to it.
    fn level_at(&self, &Access { door, out, foot, gap, .. }: &Access) -> (f64, Option<DVec3>) {
        let natural = self.ground.height(door + out * TERRACE);
        let climb = STEEPEST * (gap - 1.0).max(0.0);
        match gap {
            ..0.1 => (foot.y, None),
            ..LONGEST_PATH => (natural.clamp(foot.y - climb, foot.y + climb), Some(foot)),
            _ => (natural, None),
        }
    }

    /// What the map leaves out follows from the use of the land, the shops and the neighbours.
    fn inferred(
        &self,
        mapped: &MappedBuilding,
        surroundings: &Surroundings,
        mut own: Particulars,
    ) -> Record {
        use BuildingKind::*;
        let (area, zone) = (mapped.footprint.area(), self.scene.zone(mapped.extent().centre()));
        let is_low = mapped.floors().is_none_or(|floors| floors == 1)
            && mapped.height.is_none_or(|it| it < 5.0);
        let kind = match (mapped.kind(), zone) {
            (None | Some(House | Terrace | Flats | Warehouse), _) if !own.shops.is_empty() => {
                Some(Shops)
            }
            (None, _) if area < 42.0 && is_low && own.address.is_empty() && own.piece == 0 => {
                Some(Garage)
            }
            (None, Some(Ground::Works | Ground::Railway | Ground::Trade | Ground::Farmyard))
                if area > 220.0 && is_low =>
            {
                Some(Warehouse)
            }
            (kind, _) => kind,
        };
        let mut rng = Rng::new(mapped.seed()).fork(1);
        let (kind, mut floors, roof) =
            infer(&mapped.clone().with_kind(kind), surroundings, rng.fork(0));
        // Only a shop's mark makes a shop.
        let kind = if kind == Shops && own.shops.is_empty() && mapped.kind().is_none() {
            Flats
        } else {
            kind
        };

        // Where no heights are mapped, large plots mean tall houses.
        let mut areas = Vec::from_iter(
            surroundings.in_sight.iter().map(|it| it.footprint.area()).filter(|&it| it > 45.0),
        );
        let is_guess = mapped.floors().is_none()
            && surroundings.in_sight.iter().filter(|it| it.floors().is_some()).count() < 2;
        if is_guess && matches!(kind, Terrace | Flats | Shops | Office | Hotel) {
            areas.push(area);
            areas.sort_by(f64::total_cmp);
            let usual = (areas[areas.len() / 2].sqrt() / 4.0 - 0.4 + rng.unit()).clamp(2.0, 8.0);
            let is_store =
                kind == Shops && area > 600.0 && surroundings.attached < 0.1 && areas.len() < 12;
            floors = floors.map(|guess| {
                if is_store || guess == 1 && area < 45.0 {
                    1
                } else {
                    usual.min(area.sqrt() / 2.5).max(1.0) as usize
                }
            });
        }
        own.has_floors = mapped.floors().is_some() || mapped.height.is_some();
        let mut building = mapped.clone().with_kind(kind).with_floors(floors).with_roof(roof);
        building.particulars = Arc::new(own);
        building.into()
    }
}

/// How many metres further one would walk to reach a street than this way.
fn dislike(way: &Way) -> f64 {
    match way.traffic {
        _ if way.structure == Structure::Steps => 14.0,
        Traffic::Foot if way.name().is_none() => 4.0,
        Traffic::Road if way.kind == StreetKind::Lane => 3.0,
        _ => 0.0,
    }
}
