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
mod fit_out;
mod fixed;
mod floor;
mod link;
mod naming;
mod skeleton;
mod stack;
mod suite;
mod surroundings;
mod windows;
mod wings;

use std::{rc::Rc, sync::Arc};

use burgage_core::Rng;
use cell::{Compartment, Purpose};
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
            parts::{Door, Note, Window},
            room::Space,
            stair::Well,
        },
    },
    polygon::{self, Polygon, Rect},
    style::buildings::{KindRules, Programme},
};

/// The least height from a floor to its ceiling.
const LOWEST_CEILING: f64 = 2.1;
/// The share of the floor that may be given up for the sake of a stair.
const WORTH_OF_STAIRS: f64 = 0.2;

/// One floor's rooms, with the doors and windows that name them by their place here.
pub(super) struct Layout {
    pub(super) rooms: Vec<Arc<Space>>,
    pub(super) doors: Vec<Door>,
    pub(super) windows: Vec<Window>,
    /// The room round each well, and the room before each shaft.
    pub(super) stair_rooms: Vec<usize>,
    pub(super) lift_rooms: Vec<usize>,
}

/// The layout of each usable floor, and what rises through them all.
#[derive(Default)]
pub(super) struct Scheme {
    pub(super) floors: Vec<Rc<Layout>>,
    pub(super) wells: Vec<Well>,
    pub(super) shafts: Vec<Rect>,
    pub(super) notes: Vec<Note>,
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
        rules: shell.brief.style.buildings.kind(shell.brief.kind),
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
    let skeletons = Approach::all(job).into_iter().filter_map(|way| skeleton::skeleton(job, way));
    for scheme in skeletons.filter_map(|cells| fill(job, &cells, sites).ok()) {
        let lost_floors = if scheme.floors.len() < shell.floors() { WORTH_OF_STAIRS } else { 0.0 };
        let merit = scheme.coverage(shell) - lost_floors;
        if merit >= enough {
            return Some(scheme);
        }
        poor.push((-merit, scheme));
    }
    cell::cheapest(poor)
}

impl Scheme {
    /// The share of its floors that is rooms.
    fn coverage(&self, shell: &Shell) -> f64 {
        let rooms = self.floors.iter().flat_map(|floor| &floor.rooms);
        let gross =
            (0..self.floors.len()).map(|floor| shell.tiers[shell.tier_of(floor)].region.area());
        rooms.map(|room| polygon::area(&room.outline)).sum::<f64>() / gross.sum::<f64>()
    }
}

/// Lays out each floor round a skeleton. Like floors share one layout.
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
    let usable = if scheme.wells.is_empty() { 1 } else { shell.floors() };
    if usable < shell.floors() {
        scheme.notes.push(Note::NoStairs);
    } else if job.wants_lift() && scheme.shafts.is_empty() {
        scheme.notes.push(Note::NoLift);
    }

    for index in 0..usable {
        let is_like_last = index > 1
            && !shell.brief.fixed.contains_key(&(index - 1))
            && shell.tier_of(index) == shell.tier_of(index - 1)
            && (shell.storey(index) - shell.storey(index - 1)).abs() < 0.06;
        let layout = match (shell.brief.fixed.get(&index), scheme.floors.last()) {
            (Some(given), _) => fixed::lay_out(job, given, &scheme, index, sites).map(Rc::new),
            (None, Some(last)) if is_like_last => Ok(last.clone()),
            _ => floor::lay_out(job, cells, &scheme, index, job.programme(index, usable), sites)
                .map(Rc::new),
        };
        scheme.floors.push(layout.map_err(|fault| BuildingError::Floor(index, fault))?);
    }
    Ok(scheme)
}

impl Job<'_> {
    fn wants_lift(&self) -> bool {
        self.shell.floors() >= self.shell.brief.style.buildings.lift_from
    }

    fn wants_corridors(&self) -> bool {
        self.interior.area() >= self.rules.corridors_from
    }

    /// The distance between the centre lines of a corridor's walls.
    fn corridor_width(&self) -> f64 {
        self.rules.corridor_width + 2.0 * HALF_WALL
    }

    fn programme(&self, floor: usize, usable: usize) -> &Programme {
        let (rules, tier) = (self.rules, self.shell.tier_of(floor));
        let name = match floor {
            0 => rules.single.as_ref().filter(|_| usable == 1).unwrap_or(&rules.ground),
            _ if tier > 0 && tier + 1 == self.shell.tiers.len() => {
                rules.crown.as_ref().unwrap_or(&rules.upper)
            }
            _ => &rules.upper,
        };
        self.shell.brief.style.buildings.programme(name)
    }
}
