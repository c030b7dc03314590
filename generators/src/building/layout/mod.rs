//! Divides floors into rooms.
//!
//! The space within the outer walls is cut into cells, whose borders are the centre lines of
//! partitions. The `skeleton` of stairs, lifts and corridors comes first and serves every floor.
//! `fit_out` divides the bands between them, `doors` joins the rooms from the way in, `naming`
//! says what each is for, and `windows` lights them. A cell that no door can reach is not cut out
//! of the mass, so every room of a plan can be reached.

mod carve;
mod cell;
mod cores;
mod corridors;
mod divide;
mod doors;
mod entrance;
mod escape;
mod exits;
mod fit_out;
mod fitness;
mod fixed;
mod floor;
mod halls;
mod home;
mod link;
mod naming;
pub(super) mod outdoors;
mod skeleton;
mod stack;
mod suite;
mod surroundings;
mod units;
mod windows;
mod wings;

use std::{rc::Rc, sync::Arc};

use burgage_core::Rng;
use cell::{Compartment, Purpose};
use glam::DVec2;
use home::Essentials;
use naming::Review;
use skeleton::Approach;
use surroundings::Surroundings;

use crate::{
    building::{
        outside::{
            brief::BuildingError,
            fixed_floor::FloorFault,
            shell::{HALF_WALL, SLAB, Shell},
        },
        plan::{
            outdoor::Outdoor,
            parts::{Door, Note, Window},
            room::Space,
            stair::Well,
        },
    },
    kinds::{BuildingKind, StairKind},
    polygon::{self, Polygon, Rect},
    rules::rooms::{Daylight, Division, Programme},
    style::buildings::KindRules,
};

/// The least height from a floor to its ceiling.
const LOWEST_CEILING: f64 = 2.1;
/// The share of the floor that may be given up for the sake of a stair.
const WORTH_OF_STAIRS: f64 = 0.2;
/// The same for a whole home, a room that is needed or a second stair; and for each lesser fault.
const WORTH_OF_NEEDS: f64 = 0.16;
const WORTH_OF_FAULT: f64 = 0.02;
/// The same for each share of the rooms that is too far from a stair.
const WORTH_OF_ESCAPE: f64 = 0.7;
/// A building with more floors than this, and more square metres in each, needs two stairs.
const ONE_STAIR: (usize, f64) = (7, 190.0);

/// One floor's rooms, with the doors and windows that name them by their place here.
pub(super) struct Layout {
    pub(super) rooms: Vec<Arc<Space>>,
    pub(super) doors: Vec<Door>,
    pub(super) windows: Vec<Window>,
    outdoors: Vec<Outdoor>,
    review: Review,
    /// The room round each well, and the room before each shaft.
    pub(super) stair_rooms: Vec<usize>,
    pub(super) lift_rooms: Vec<usize>,
}

/// The layout of each usable floor, and what rises through them all.
#[derive(Default)]
pub(super) struct Scheme {
    pub(super) floors: Vec<Rc<Layout>>,
    basement: Option<Layout>,
    pub(super) wells: Vec<Well>,
    pub(super) shafts: Vec<Rect>,
    pub(super) notes: Vec<Note>,
    /// Whether it should be one home, and is not.
    is_incomplete: bool,
    /// The middles of the rooms on the first floor up that are too far from a stair.
    remote: Vec<DVec2>,
}

/// What the floors so far mean for the next.
#[derive(Clone, Default)]
struct Progress {
    /// Whether the building is divided into flats, and is not one home.
    has_flats: bool,
    essentials: Essentials,
    /// The middles of the wet rooms on the last floor.
    pipes: Vec<DVec2>,
}

/// What every step of the layout needs to know.
struct Job<'a> {
    shell: &'a Shell,
    rules: &'a KindRules,
    /// The space to divide on the ground floor.
    interior: Polygon,
    /// For each tier.
    surroundings: Vec<Surroundings>,
    rng: Rng,
}

/// Lays out a building, or leaves it solid and says why. Only a fixed floor can make it fail.
pub(super) fn scheme(shell: &Shell) -> Result<Scheme, BuildingError> {
    let solid = |note, fault| match shell.brief.fixed.keys().next() {
        Some(&floor) => Err(BuildingError::Floor(floor, fault)),
        None => Ok(Scheme { notes: vec![note], ..Scheme::default() }),
    };
    if shell.brief.is_annex || shell.lift() > 0.0 {
        return solid(Note::NoEntrance, FloorFault::NoEntrance);
    }
    let inset = shell.wall_thickness - HALF_WALL;
    let interior = shell.tiers[0].inside(inset).into_iter().next();
    let is_roomy =
        |region: &Polygon| region.area() > 2.0 && shell.storey(0) - SLAB >= LOWEST_CEILING;
    let Some(interior) = interior.filter(is_roomy) else {
        return solid(Note::NoRoom, FloorFault::Misplaced(0));
    };
    let job = Job {
        shell,
        rules: shell.brief.rules(),
        interior,
        surroundings: shell.tiers.iter().map(|tier| Surroundings::of(tier, inset)).collect(),
        rng: Rng::new(shell.brief.seed).fork(3),
    };
    let sites = entrance::sites(shell, &shell.yards);
    if !shell.brief.fixed.is_empty() && !sites.groups.is_empty() {
        return fixed::scheme(&job, &sites);
    }
    let entered =
        |sites: entrance::Sites| (!sites.groups.is_empty()).then(|| best(&job, &sites))?;
    // Rooms off a closed yard are better than none: a map omits the passage that leads to it.
    let from_yard = || {
        let mut scheme = (!shell.yards.is_empty() && shell.brief.fixed.is_empty())
            .then(|| entered(entrance::sites(shell, &[])))??;
        scheme.notes.push(Note::ClosedYard);
        Some(scheme)
    };
    entered(sites)
        .or_else(from_yard)
        .map_or_else(|| solid(Note::NoEntrance, FloorFault::NoEntrance), Ok)
}

/// The first scheme that wastes little space, or else the one that wastes least.
fn best(job: &Job, sites: &entrance::Sites) -> Option<Scheme> {
    let (shell, mut poor) = (job.shell, Vec::new());
    let enough = (0.84 * job.interior.area() / shell.tiers[0].region.area()).max(0.71);
    for (scheme, cells) in Approach::all(job).into_iter().filter_map(|it| attempt(job, it, sites)) {
        let lost_floors = if scheme.floors.len() < shell.floors() { WORTH_OF_STAIRS } else { 0.0 };
        let shortfall = scheme.shortfall(job);
        let remote = scheme.floors.get(1).map_or(0.0, |floor| {
            WORTH_OF_ESCAPE * scheme.remote.len() as f64 / floor.rooms.len().max(1) as f64
        });
        let merit =
            scheme.coverage(shell) - lost_floors - shortfall - remote.min(2.0 * WORTH_OF_NEEDS);
        let is_good = merit >= enough && shortfall < 2.0 * WORTH_OF_FAULT;
        poor.push((if is_good { f64::MIN } else { -merit }, (cells, scheme)));
        if is_good {
            break;
        }
    }
    let (cells, mut scheme) = cell::cheapest(poor)?;
    if shell.has_basement && !scheme.wells.is_empty() {
        let programme = shell.brief.style.buildings.programme(&job.rules.below);
        let task = floor::Task {
            floor: 0,
            is_below: true,
            programme,
            sites,
            progress: &Progress::default(),
        };
        scheme.basement = floor::lay_out(job, &cells, &scheme, &task).ok();
    }
    Some(scheme)
}

/// A scheme and its skeleton. Where rooms turn out to be far from a stair, more are added.
fn attempt(
    job: &Job,
    approach: Approach,
    sites: &entrance::Sites,
) -> Option<(Scheme, Vec<Compartment>)> {
    const ROUNDS: usize = 4;
    let with = |more_stairs: &[DVec2]| {
        let cells = skeleton::skeleton(job, approach, more_stairs)?;
        Some((fill(job, &cells, sites).ok()?, cells))
    };
    let (mut best, mut more_stairs) = (with(&[])?, Vec::new());
    for _ in 0..ROUNDS {
        let remote = &best.0.remote;
        if remote.is_empty() || !matches!(approach, Approach::BesideCorridors(_)) {
            break;
        }
        more_stairs.extend(escape::serving(remote));
        let next = with(&more_stairs).filter(|it| it.0.remote.len() < remote.len());
        let Some(next) = next else { break };
        best = next;
    }
    Some(best)
}

impl Scheme {
    /// The share of its floors that is rooms.
    fn coverage(&self, shell: &Shell) -> f64 {
        let rooms = self.floors.iter().flat_map(|floor| &floor.rooms);
        let gross = (0..self.floors.len()).map(|floor| {
            let region = &shell.tiers[shell.tier_of(floor)].region;
            shell
                .attic_on(floor)
                .map_or(region.area(), |it| polygon::area(&it.within(&region.outline)))
        });
        rooms.map(|room| polygon::area(&room.outline)).sum::<f64>() / gross.sum::<f64>()
    }

    /// What its faults are worth, as a share of its floors.
    fn shortfall(&self, job: &Job) -> f64 {
        let (faults, rooms) = self.floors.iter().fold((0.0, 0), |(faults, rooms), floor| {
            (faults + floor.review.faults, rooms + floor.rooms.len())
        });
        let stairs = self.wells.iter().filter(|well| well.size.kind != StairKind::Ramp).count();
        let lacks =
            [self.is_incomplete, self.lack().is_some(), job.wants_two_stairs() && stairs < 2];
        let lesser = WORTH_OF_FAULT * faults / (rooms as f64 / 16.0).max(1.0);
        lesser.min(WORTH_OF_NEEDS) + WORTH_OF_NEEDS * lacks.into_iter().map(f64::from).sum::<f64>()
    }

    /// Says which room that a programme needs has no place, if any.
    fn lack(&self) -> Option<String> {
        let lacks =
            self.floors.iter().enumerate().find_map(|it| Some((it.0, it.1.review.lacks.first()?)));
        let ((floor, rules), [least, most]) = (lacks?, lacks?.1.area);
        let light = if rules.daylight == Daylight::Needed { ", with a window" } else { "" };
        let way = if rules.private { ", that no other lies behind" } else { "" };
        let name = &rules.name;
        Some(format!(
            "floor {floor} has no place left for a `{name}` of {least} to {most} m²{light}{way}"
        ))
    }
}

/// Lays out each floor round a skeleton.
fn fill(
    job: &Job,
    cells: &[Compartment],
    sites: &entrance::Sites,
) -> Result<Scheme, BuildingError> {
    let (shell, mut scheme) = (job.shell, Scheme::default());
    for cell in cells {
        match cell.role {
            Purpose::Stairs(well) => scheme.wells.push(well),
            Purpose::Lift(shaft) => scheme.shafts.push(shaft),
            _ => {}
        }
    }
    let mut usable = if scheme.wells.is_empty() { 1 } else { shell.floors() };
    if usable < shell.floors() {
        scheme.notes.push(Note::NoStairs);
    } else if !scheme.wells.iter().all(|well| cores::reaches_attic(job, well)) {
        usable = Some(usable - 1)
            .filter(|&it| it > 1)
            .ok_or(BuildingError::Floor(1, FloorFault::Stairs))?;
        scheme.notes.push(Note::NoAttic);
    } else if job.wants_lift() && scheme.shafts.is_empty() {
        scheme.notes.push(Note::NoLift);
    }
    stack_floors(job, cells, &mut scheme, sites, usable, false)?;
    if scheme.is_incomplete && usable > 1 {
        stack_floors(job, cells, &mut scheme, sites, usable, true)?;
    }
    scheme.remote = scheme.floors.get(1).map_or(Vec::new(), |it| escape::remote_rooms(it));
    Ok(scheme)
}

/// Like floors share one layout, unless they are all one home. A home that `is_cramped` has what
/// it can on its ground floor, as a bungalow has.
fn stack_floors(
    job: &Job,
    cells: &[Compartment],
    scheme: &mut Scheme,
    sites: &entrance::Sites,
    usable: usize,
    is_cramped: bool,
) -> Result<(), BuildingError> {
    let (shell, style) = (job.shell, &job.shell.brief.style.buildings);
    let has_flats = fit_out::has_flats(cells);
    let (mut progress, mut is_home) = (Progress { has_flats, ..Progress::default() }, false);
    scheme.floors.clear();
    for floor in 0..usable {
        // Flats with no room for one on each floor are one house.
        let mut programme = job.programme(floor, if is_cramped && floor == 0 { 1 } else { usable });
        if programme.division == Division::Flats && !has_flats && usable > 1 {
            let house = style.kind(BuildingKind::House);
            let first =
                if is_cramped { house.single.as_ref() } else { None }.unwrap_or(&house.ground);
            programme = style.programme(if is_home { &house.upper } else { first });
        }
        is_home = programme.division == Division::Home
            || programme.division == Division::Flats && !has_flats;
        let is_like_last = floor > 1
            && !is_home
            && shell.attic_on(floor).is_none()
            && std::ptr::eq(programme, job.programme(floor - 1, usable))
            && !shell.brief.fixed.contains_key(&(floor - 1))
            && shell.tier_of(floor) == shell.tier_of((floor - 2).max(1))
            && (floor > 2 || shell.tier_of(floor) == 0)
            && shell.lower_roof.is_none()
            && (shell.storey(floor) - shell.storey(floor - 1)).abs() < 0.06;
        let task = floor::Task { floor, is_below: false, programme, sites, progress: &progress };
        let layout = match (shell.brief.fixed.get(&floor), scheme.floors.last()) {
            (Some(given), _) => fixed::lay_out(job, given, scheme, floor, sites).map(Rc::new),
            (None, Some(last)) if is_like_last => Ok(last.clone()),
            _ => floor::lay_out(job, cells, scheme, &task).map(Rc::new),
        };
        let layout = layout.map_err(|fault| BuildingError::Floor(floor, fault))?;
        progress.essentials = progress.essentials.and(layout.review.essentials);
        let wet = layout.rooms.iter().filter(|room| room.rules.wet);
        progress.pipes = wet.map(|room| polygon::centroid(&room.outline)).collect();
        scheme.floors.push(layout);
    }
    scheme.is_incomplete =
        is_home && shell.brief.fixed.is_empty() && !progress.essentials.is_complete();
    Ok(())
}

impl Job<'_> {
    fn wants_lift(&self) -> bool {
        self.shell.floors() >= self.shell.brief.style.buildings.lift_from
            && self.shell.lower_roof.is_none()
    }

    fn wants_two_stairs(&self) -> bool {
        self.shell.floors() > ONE_STAIR.0 && self.interior.area() > ONE_STAIR.1
    }

    fn wants_corridors(&self) -> bool {
        self.interior.area() >= self.rules.corridors_from
            || self.wants_two_stairs() && !self.rules.hall
    }

    /// The distance between the centre lines of a corridor's walls.
    fn corridor_width(&self) -> f64 {
        self.rules.corridor_width + 2.0 * HALF_WALL
    }

    fn programme(&self, floor: usize, usable: usize) -> &Programme {
        let (rules, tier) = (self.rules, self.shell.tier_of(floor));
        let name = match floor {
            0 => rules.single.as_ref().filter(|_| usable == 1).unwrap_or(&rules.ground),
            _ if floor + 1 == usable
                && let Some(top) = &rules.top =>
            {
                top
            }
            _ if tier > 0 && tier + 1 == self.shell.tiers.len() => {
                rules.crown.as_ref().unwrap_or(&rules.upper)
            }
            _ => &rules.upper,
        };
        self.shell.brief.style.buildings.programme(name)
    }
}
