//! The look of a building from outside.

use burgage_core::{Finish, Material, MeshBuilder, Rng};
use glam::{DVec2, DVec3};

use super::{
    Brief, BuildingKind, Plan, Shell, Tier, WindowKind, raised,
    solids::{Parts, frame_at},
    walls::Wall,
};
use crate::{
    Roof, RoofShape, RoomKind,
    models::{self, Glazing},
    polygon,
};

/// Nothing reaches further than this from the walls.
pub(super) const REACH: f64 = 1.5;
/// Nothing reaches further than this above the roof.
pub(super) const REACH_ABOVE: f64 = 1.5;
/// Openings are cut through whatever stands up to this far proud of a wall.
pub(super) const RELIEF: f64 = 0.1;

/// The choices that make one building's architecture.
#[derive(Debug)]
pub(crate) struct Look {
    wall: Material,
    roof: RoofShape,
}

/// Where a window is wanted.
pub(super) struct WindowSite<'a> {
    pub(super) wall: &'a Wall,
    pub(super) bay: usize,
    pub(super) floor: usize,
    /// The metres from the floor to the ceiling.
    pub(super) ceiling: f64,
    pub(super) room: Option<RoomKind>,
}

/// A window's sort and size. It is made narrower if its room is.
pub(super) struct WindowShape {
    pub(super) kind: WindowKind,
    pub(super) width: f64,
    pub(super) sill: f64,
    pub(super) head: f64,
}

impl Look {
    pub(super) fn of(brief: &Brief, floors: usize) -> Self {
        let walls = [Material::BRICK, Material::PLASTER, Material::STONE];
        let is_pitched = floors < 6 && brief.kind <= BuildingKind::Shops;
        Self {
            wall: walls[Rng::new(brief.seed).fork(2).below(walls.len())],
            roof: brief.roof.unwrap_or(if is_pitched {
                RoofShape::Gabled
            } else {
                RoofShape::Flat
            }),
        }
    }

    pub(super) fn wall(&self) -> Material {
        self.wall
    }

    pub(super) fn door_colour(&self) -> u32 {
        0x3d5a4a
    }

    /// The width of bay to aim for. Rooms are about as wide as one or two.
    pub(super) fn bay_width(&self) -> f64 {
        3.0
    }

    pub(super) fn roof(&self, tier: &Tier) -> Roof {
        let is_party = |edge: polygon::Segment| {
            tier.walls.iter().any(|wall| wall.is_party && wall.face.distance(edge.middle()) < 0.01)
        };
        let party: Vec<_> =
            tier.region.rings().flat_map(|ring| polygon::edges(ring)).map(is_party).collect();
        Roof::new(&tier.region.outline, &tier.region.holes, self.roof)
            .with_party_walls(&party)
            .with_materials(Material::TILE, self.wall)
    }

    pub(super) fn window(&self, site: &WindowSite) -> WindowShape {
        let (bay, head) = (site.wall.bay_width(), (site.ceiling - 0.35).min(3.0));
        match site.room {
            Some(RoomKind::Shop | RoomKind::Cafe) if site.floor == 0 => {
                WindowShape { kind: WindowKind::Shopfront, width: bay - 0.5, sill: 0.4, head }
            }
            _ => WindowShape { kind: WindowKind::Plain, width: 0.4 * bay, sill: 0.85, head },
        }
    }
}

/// Adds the roof, the window frames and all ornament to the mass. The openings are cut afterwards.
pub(super) fn dress(plan: &Plan, parts: &mut Parts) {
    let shell = plan.building().shell();
    parts.edits.extend(shell.roof.edits(roof_frame(shell)));
    for window in plan.windows() {
        let middle = window.span.middle() + window.span.inward() * 0.1;
        let sill = shell.levels[window.floor] + window.sill;
        let frame = frame_at(shell.frame, middle, sill, -window.span.direction());
        let height = window.head - window.sill;
        parts.props.push(models::window(Glazing::Casement, window.span.length(), height, frame));
    }
}

/// Draws the likeness of a building from its shell.
pub(super) fn massing(shell: &Shell, mesh: &mut MeshBuilder, coarse: bool) {
    for tier in &shell.tiers {
        let (bottom, top) = shell.span_of(tier);
        for wall in &tier.walls {
            let (from, to) = (wall.face.from, wall.face.to);
            let corners = [(to, bottom), (from, bottom), (from, top), (to, top)]
                .map(|(point, y)| shell.frame.to_world(raised(point, y)));
            if wall.is_party {
                mesh.polygon(&corners, shell.look.wall);
            } else {
                let (bays, storeys) = (wall.bays as f64, tier.floors.len() as f64);
                let uvs =
                    [(0.0, 0.0), (bays, 0.0), (bays, storeys), (0.0, storeys)].map(DVec2::from);
                mesh.polygon_with_uvs(
                    &corners,
                    &uvs,
                    Material::new(Finish::FACADE, shell.look.wall.colour()),
                );
            }
        }
        if tier.floors.end < shell.floors() {
            for [a, b, c] in polygon::triangulate(&tier.region) {
                mesh.polygon(
                    &[a, c, b].map(|p| shell.frame.to_world(raised(p, top))),
                    shell.look.wall,
                );
            }
        }
    }
    shell.roof.draw(mesh, roof_frame(shell), coarse);
}

fn roof_frame(shell: &Shell) -> burgage_core::Frame {
    shell.frame.with_origin(shell.frame.origin() + DVec3::Y * shell.levels[shell.floors()])
}
