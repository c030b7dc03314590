//! Finds places for stairs and lifts, which rise through every floor.

use glam::DVec2;

use super::{
    Job,
    carve::{Carved, carve, spans},
    cell::{
        Compartment, DOOR_WALL, Purpose, access, cheapest, contact_length, contacts, longest,
        opens_on, width,
    },
    escape::SERVED,
    skeleton::limit,
};
use crate::{
    building::{
        outside::shell::HALF_WALL,
        plan::stair::{StairSize, Well},
    },
    kinds::StairKind,
    polygon::{self, Axes, Rect, Segment},
    rules::rooms::Division,
};

/// The least depth of a landing that has doors, and of one that only opens on a corridor.
const LANDING: f64 = 1.25;
const OPEN_LANDING: f64 = 1.0;
/// The narrowest stair, for where nothing else fits.
const NARROW_FLIGHT: f64 = 0.9;
/// The width of front that a shop would like.
const SHOP_FRONT: f64 = 5.0;
/// One stair serves this length of corridor.
const CORRIDOR_PER_STAIR: f64 = 42.0;
/// Lift shafts by their inner faces, across the door and deep, the roomier first.
const SHAFTS: [DVec2; 2] = [DVec2::new(1.8, 1.9), DVec2::new(1.3, 1.5)];

/// A stair's room, carved out of a band.
struct Core {
    band: usize,
    well: Well,
    room: Carved,
}

/// Puts one stair against an outer wall, with a landing that has rooms on both sides.
pub(super) fn stair_across(
    job: &Job,
    cells: &mut Vec<Compartment>,
    passed_over: usize,
) -> Option<()> {
    let mut rng = job.rng.fork(1);
    // Only a dog-leg ends in the middle of the house, where an attic has its headroom.
    let kind = rng.pick(&job.rules.stairs).copied().filter(|_| job.shell.attic.is_none());
    let chosen = (kind.unwrap_or(StairKind::DogLeg), job.rules.stair_width, 0.0);
    let fallbacks =
        [(StairKind::DogLeg, NARROW_FLIGHT, 6.0), (StairKind::Spiral, NARROW_FLIGHT, 14.0)];
    let mut bands: Vec<usize> = (0..cells.len()).filter(|&i| cells[i].is_band()).collect();
    bands.sort_by(|&a, &b| cells[b].area().total_cmp(&cells[a].area()));
    let mut choices = Vec::new();
    for (kind, flight_width, reluctance) in [chosen].into_iter().chain(fallbacks) {
        let size = StairSize::new(kind, flight_width, tallest_storey(job));
        for (rank, &band) in bands.iter().take(3).enumerate() {
            for core in across_band(job, band, &cells[band].ring, size) {
                let cost = cost_across(job, &core) + reluctance + 1e3 * rank as f64;
                choices.push((cost + rng.range(0.0, 1.5), core));
            }
        }
        // Another kind of stair is not worth weighing once this one has left sound rooms.
        if passed_over == 0 && choices.iter().any(|(cost, _)| *cost < 0.3 * job.interior.area()) {
            break;
        }
    }
    choices.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (_, core) = choices.into_iter().nth(passed_over)?;
    core.room.replace(cells, core.band, Purpose::Stairs(core.well));
    Some(())
}

fn across_band(job: &Job, band: usize, ring: &[DVec2], size: StairSize) -> Vec<Core> {
    let mut cores = Vec::new();
    let Some(first) = longest(polygon::edges(ring)).map(Axes::along) else { return cores };
    let skew = polygon::edges(ring)
        .filter(|edge| (0.2..0.98).contains(&edge.direction().dot(first.u).abs()));
    let second = longest(skew).filter(|edge| edge.length() > 3.0).map(Axes::along);
    let turns = |axes: Axes| std::iter::successors(Some(axes), |axes| Some(axes.turned())).take(4);
    for axes in [first].into_iter().chain(second).flat_map(turns) {
        let (bounds, breadth) = (axes.bounds(ring), size.block.x + 2.0 * HALF_WALL);
        let slack = bounds.size().x - breadth;
        for share in [0.5, 0.36, 0.64, 0.0, 1.0, 0.12, 0.88].into_iter().filter(|_| slack >= 0.0) {
            let u = bounds.min.x + slack * share;
            for (near, far) in spans(ring, axes, [u, u + breadth]) {
                let edge = far - size.block.y - 2.0 * HALF_WALL;
                if edge - near >= LANDING {
                    let end = landing_end(job, near, edge);
                    cores.extend(carve_core(job, band, ring, size, axes, [u, far], end));
                }
            }
        }
    }
    cores
}

/// Where a landing that starts at `edge` stops, on its way to the wall at `near`: short of it by
/// a small room, if there is space for one.
fn landing_end(job: &Job, near: f64, edge: f64) -> Option<f64> {
    const SMALL_ROOM: [f64; 2] = [1.6, 2.6];
    let least = LANDING + if job.wants_lift() { SHAFTS[0].x + 0.1 } else { 0.0 };
    let spare = edge - near - least;
    let room = if job.programme(1, 2).division == Division::Home {
        spare.min(SMALL_ROOM[1].max(spare - 3.0))
    } else {
        spare - (spare / 3.0).min(0.4)
    };
    (spare >= SMALL_ROOM[0]).then_some(near + room)
}

/// How poor a plan is likely to come of a stair's place, in square metres wasted.
fn cost_across(job: &Job, core: &Core) -> f64 {
    let (outside, room) = (&job.surroundings[0], &core.room.kept);
    let frontage = Compartment::new(room.clone(), Purpose::Stairs(core.well)).frontage();
    let landing = core.well.hole().corners()[0].midpoint(core.well.hole().corners()[1]);
    let offcut = |ring: &polygon::Ring| {
        let (area, width) = (polygon::area(ring), width(ring));
        let furthest = ring.iter().map(|point| point.distance_squared(landing)).fold(0.0, f64::max);
        let narrow = if area < 8.0 { 1.5 - width } else { (2.8 - width) / 2.0 }.clamp(0.0, 1.0);
        let shut_off = if opens_on(ring, &frontage) { 0.0 } else { 0.6 };
        let dark = if area < 8.0 || contact_length(ring, &outside.lit) > 1.5 { 0.0 } else { 0.6 };
        area * (narrow + shut_off + dark + furthest.min(200.0) / 700.0)
    };
    // A stair that rises away from the street leaves the front for the hall and the best rooms.
    let toward_street = core.well.axes.v().dot(DVec2::NEG_Y).max(0.0);
    let street = 5.0 * toward_street + 0.5 * contact_length(room, &outside.street);
    let has_wall_for_lift =
        |ring: &polygon::Ring| contact_length(ring, &frontage) > SHAFTS[1].x + DOOR_WALL + 0.2;
    let no_lift = if job.wants_lift() && !core.room.offcuts.iter().any(has_wall_for_lift) {
        15.0
    } else {
        0.0
    };
    let no_attic = if reaches_attic(job, &core.well) { 0.0 } else { 200.0 };
    // The way in runs from the stair to the street, and must leave a shop beside it.
    let shops = job.programme(0, 2).division == Division::Shops;
    let fronts = outside.street.iter().filter(|_| shops).map(|wall| {
        let along = wall.nearest_share(core.well.hole().centre()) * wall.length();
        along.max(wall.length() - along) - core.well.size.block.x / 2.0
    });
    let no_shop =
        fronts.reduce(f64::max).map_or(0.0, |widest| 12.0 * (SHOP_FRONT - widest).max(0.0));
    0.6 * polygon::area(room)
        + street
        + no_lift
        + no_attic
        + no_shop
        + core.room.offcuts.iter().map(offcut).sum::<f64>()
}

/// Whether there is headroom on the landing at the top of a stair, if that is in an attic.
pub(super) fn reaches_attic(job: &Job, well: &Well) -> bool {
    let landing =
        Segment::new(well.hole().corners()[0], well.hole().corners()[1]).swept(-LANDING, 0.1);
    job.shell.attic.as_ref().is_none_or(|attic| {
        let is_within = |at: &DVec2| attic.walls().iter().all(|wall| wall.height(*at) > 0.0);
        well.size.kind == StairKind::DogLeg && landing.iter().all(is_within)
    })
}

/// Spreads stairs along the corridors, and puts `more` near some points. It fails if not even one fits.
pub(super) fn stairs_beside_corridors(
    job: &Job,
    cells: &mut Vec<Compartment>,
    most: usize,
    more: &[DVec2],
) -> Option<()> {
    let size = StairSize::new(job.rules.stairs[0], job.rules.stair_width, tallest_storey(job));
    let (mut placed, apart) = (Vec::<DVec2>::new(), if job.wants_two_stairs() { 6.0 } else { 9.0 });
    let spread = stair_targets(job, cells, most).into_iter().map(|target| (target, f64::MAX));
    for (target, reach) in spread.chain(more.iter().map(|&target| (target, SERVED + 5.0))) {
        let corridors = cells.iter().filter(|cell| matches!(cell.role, Purpose::Corridor));
        let corridors: Vec<_> = corridors.flat_map(Compartment::frontage).collect();
        let bands = cells.iter().enumerate().filter(|(_, cell)| cell.is_band());
        let cores = bands.flat_map(|(band, cell)| {
            let beside = move |wall| beside_corridor(job, band, &cell.ring, size, wall, target);
            contacts(&cell.ring, &corridors).flat_map(beside)
        });
        let is_apart = |core: &Core| {
            let centre = core.well.hole().centre();
            centre.distance(target) < reach && placed.iter().all(|it| it.distance(centre) > apart)
        };
        let cost = |core: &Core| {
            let offcuts = core.room.offcuts.iter().filter(|ring| (0.5..3.0).contains(&width(ring)));
            core.well.hole().centre().distance(target)
                + 2.0 * contact_length(&core.room.kept, &job.surroundings[0].street)
                + 4.0 * offcuts.count() as f64
        };
        if let Some(core) = cheapest(cores.filter(is_apart).map(|core| (cost(&core), core))) {
            placed.push(core.well.hole().centre());
            core.room.replace(cells, core.band, Purpose::Stairs(core.well));
        }
    }
    (!placed.is_empty()).then_some(())
}

/// Points spread evenly along the corridors.
fn stair_targets(job: &Job, cells: &[Compartment], most: usize) -> Vec<DVec2> {
    let centre_line = |cell: &Compartment| {
        let rect = Rect::around(&cell.ring);
        let half = rect.axes.u * rect.size().x / 2.0;
        Segment::new(rect.centre() - half, rect.centre() + half)
    };
    let lines: Vec<_> =
        cells.iter().filter(|cell| cell.is_circulation()).map(centre_line).collect();
    let total: f64 = lines.iter().map(|line| line.length()).sum();
    let count = ((total / CORRIDOR_PER_STAIR + 1.3) as usize)
        .max(1 + usize::from(job.wants_two_stairs()))
        .min(most);
    let middle = polygon::centroid(&job.interior.outline);
    if count == 1 {
        return vec![middle];
    } else if let Some(top) = limit(job, job.shell.tiers.len() - 1) {
        let along = if top.size().x >= top.size().y { top.axes.u } else { top.axes.v() };
        return [-0.3, 0.3]
            .map(|share| top.centre() + along * share * top.size().max_element())
            .into();
    }
    let target = |i: usize| {
        let mut left = total * (i as f64 + 0.5) / count as f64;
        lines.iter().find_map(|line| {
            left -= line.length();
            (left <= 0.0).then(|| line.at(line.length() + left))
        })
    };
    (0..count).filter_map(target).collect()
}

fn beside_corridor(
    job: &Job,
    band: usize,
    ring: &[DVec2],
    size: StairSize,
    wall: Segment,
    target: DVec2,
) -> Vec<Core> {
    let (axes, breadth) = (Axes::along(wall), size.block.x + 2.0 * HALF_WALL);
    let (start, slack) = (axes.measure(wall.from), wall.length() - breadth);
    let nearest = (axes.u.dot(target) - breadth / 2.0 - start.x).min(slack).max(0.0);
    let core = |offset: f64| {
        let (u, least) = (start.x + offset, size.block.y + 2.0 * HALF_WALL + OPEN_LANDING);
        let mut spans = spans(ring, axes, [u, u + breadth]).into_iter();
        let (_, far) =
            spans.find(|&(near, far)| (near - start.y).abs() < 0.01 && far - near >= least)?;
        // The stair reaches the outer wall, for its light, unless that leaves space for a room.
        let is_deep = far - start.y > least + 3.0 || job.shell.tiers.len() > 1;
        let far = if is_deep { far.min(start.y + least + 0.3) } else { far };
        carve_core(job, band, ring, size, axes, [u, far], None)
    };
    let offsets = [nearest, 0.0, slack, nearest - 3.0, nearest + 3.0].into_iter();
    offsets.filter(|offset| (0.0..=slack).contains(offset)).filter_map(core).collect()
}

/// Carves a stair's room from `u` on, with the stair against `far` and its landing down to `near`.
fn carve_core(
    job: &Job,
    band: usize,
    ring: &[DVec2],
    size: StairSize,
    axes: Axes,
    [u, far]: [f64; 2],
    near: Option<f64>,
) -> Option<Core> {
    let well =
        Well { size, axes, corner: DVec2::new(u + HALF_WALL, far - HALF_WALL - size.block.y) };
    let sides = [axes.at_u(u), axes.at_u(u + size.block.x + 2.0 * HALF_WALL), axes.at_v(far)];
    let room =
        carve(ring, well.hole().centre(), sides.into_iter().chain(near.map(|v| axes.at_v(v))))?;
    is_under_top_tier(job, &room.kept).then_some(Core { band, well, room })
}

/// The stairs that would fill a rectangular room from wall to wall, and leave a landing.
pub(super) fn wells_filling(job: &Job, ring: &[DVec2]) -> impl Iterator<Item = Well> {
    let lengthwise = Rect::around(ring).axes.turned();
    let rects =
        [lengthwise, lengthwise.turned().turned()].map(|axes| axes.bounds(ring).grown(-HALF_WALL));
    let choices = [StairKind::DogLeg, StairKind::Spiral]
        .into_iter()
        .flat_map(move |kind| rects.map(|rect| (kind, rect)));
    let rise = tallest_storey(job);
    choices.filter_map(move |(kind, rect)| {
        let size = StairSize::as_wide_as(kind, rect.size().x, rise)?;
        let corner = DVec2::new(rect.min.x, rect.max.y - size.hole.y);
        (corner.y - rect.min.y >= OPEN_LANDING).then_some(Well { size, axes: rect.axes, corner })
    })
}

/// Puts a lift as near to each stair as there is space for.
pub(super) fn lifts(job: &Job, cells: &mut Vec<Compartment>) {
    let stairs: Vec<_> = cells
        .iter()
        .filter_map(Compartment::well)
        .map(|well| well.corners()[0].midpoint(well.corners()[1]))
        .collect();
    for stair in stairs {
        let access = access(cells);
        let near: Vec<_> =
            access.iter().copied().filter(|wall| wall.distance(stair) < 12.0).collect();
        let of_size = |size: DVec2| {
            let bands = cells
                .iter()
                .enumerate()
                .filter(|(_, cell)| matches!(cell.role, Purpose::Band | Purpose::Main));
            let shafts = bands.flat_map(|(band, cell)| {
                let shafts = contacts(&cell.ring, &near)
                    .flat_map(move |wall| shafts(&cell.ring, wall, size, stair));
                shafts.map(move |shaft| (band, shaft))
            });
            let is_sound = |(_, (_, room)): &(usize, (Rect, Carved))| {
                let is_served =
                    |ring: &polygon::Ring| polygon::area(ring) < 8.0 || opens_on(ring, &access);
                is_under_top_tier(job, &room.kept) && room.offcuts.iter().all(is_served)
            };
            let cost = |(_, (shaft, room)): &(usize, (Rect, Carved))| {
                let corners: usize = room.offcuts.iter().map(Vec::len).sum();
                shaft.centre().distance(stair)
                    + contact_length(&room.kept, &job.surroundings[0].lit)
                    + 0.5 * corners as f64
            };
            cheapest(shafts.filter(is_sound).map(|choice| (cost(&choice), choice)))
        };
        if let Some((band, (shaft, room))) = SHAFTS.into_iter().find_map(of_size) {
            room.replace(cells, band, Purpose::Lift(shaft));
        }
    }
}

/// Shafts that open through a wall of a band, at its ends and near a point.
fn shafts(
    ring: &[DVec2],
    wall: Segment,
    size: DVec2,
    target: DVec2,
) -> impl Iterator<Item = (Rect, Carved)> {
    let (axes, outer) = (Axes::along(wall), size + 2.0 * HALF_WALL);
    let (start, slack) = (axes.measure(wall.from), wall.length() - outer.x);
    let nearest =
        (axes.u.dot(target) - outer.x / 2.0 - start.x).min(slack - DOOR_WALL).max(DOOR_WALL);
    [0.0, slack, nearest]
        .into_iter()
        .filter(move |offset| (0.0..=slack).contains(offset))
        .filter_map(move |offset| {
            let min = start + DVec2::X * offset;
            let shaft = Rect { axes, min, max: min + outer }.grown(-HALF_WALL);
            let lines = [axes.at_u(min.x), axes.at_u(min.x + outer.x), axes.at_v(min.y + outer.y)];
            let fits = polygon::encloses(ring, &shaft.grown(HALF_WALL - 0.001).corners());
            Some((shaft, fits.then(|| carve(ring, shaft.centre(), lines))??.into_notch()))
        })
}

fn is_under_top_tier(job: &Job, ring: &[DVec2]) -> bool {
    let holds = |top: Rect| polygon::encloses(&top.grown(polygon::EPSILON).corners(), ring);
    limit(job, job.shell.tiers.len() - 1).is_none_or(holds)
}

/// The top floor has no stair of its own, so it does not count.
pub(super) fn tallest_storey(job: &Job) -> f64 {
    (0..job.shell.floors() - 1).map(|floor| job.shell.storey(floor)).fold(0.0, f64::max)
}
