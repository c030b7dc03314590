//! A building's likeness from afar.

use burgage_core::{Finish, Material, MeshBuilder};
use glam::{DQuat, DVec2, DVec3};

use super::{canopy, dresser::frame_above, mouldings::base_top, rooftop};
use crate::{
    building::outside::{brief::Building, shell::Shell, tiers::Tier, walls::Wall},
    kinds::{BuildingKind, RoofShape},
    models::Glazing,
    polygon::{Segment, raised},
    style::facades::Ornament,
};

/// Where the pane lies in a storey of [`Finish::FACADE`].
const PANE: [f64; 2] = [0.29, 0.77];
/// A shorter wall has no windows.
const SHORTEST_GLAZED: f64 = 1.5;
/// The share of a half-timbered wall that is timber.
const TIMBER_SHARE: f64 = 0.24;

impl Building {
    /// Draws its likeness from afar, without planning it. `coarse` leaves out all but the mass.
    pub fn massing(&self, mesh: &mut MeshBuilder, coarse: bool) {
        match self.kind() {
            BuildingKind::Canopy => canopy::draw(self.shell(), mesh),
            _ => massing(self.shell(), mesh, coarse),
        }
    }
}

fn massing(shell: &Shell, mesh: &mut MeshBuilder, coarse: bool) {
    shell.annexes.iter().for_each(|annex| annex.massing(mesh, coarse));
    canopy::draw_posts(shell, mesh);
    let mut mass = Mass { shell, mesh, rotation: shell.frame.rotation() };
    for wall in &shell.tiers[0].walls {
        mass.blank(wall.face, [-shell.brief.footing, 0.0], shell.look.base);
    }
    for tier in &shell.tiers {
        for (index, wall) in tier.walls.iter().enumerate() {
            mass.wall(tier, wall, index, coarse);
        }
    }
    let Some((_, lower)) = shell.tiers.split_last() else { return };
    for tier in lower {
        let frame = frame_above(shell, shell.levels[tier.floors.end]);
        rooftop::terrace(shell, tier).draw(mesh, frame, coarse);
    }
    let frame = frame_above(shell, shell.levels[shell.floors()]);
    if coarse {
        return shell.roof.draw(mesh, frame, true);
    }
    let pitched = shell.roof.pitched();
    shell.roof.draw_of(pitched.as_ref(), mesh, frame, false);
    let (stacks, material) = rooftop::stacks(shell, pitched.as_ref());
    stacks.into_iter().for_each(|stack| mesh.cuboid(frame, stack, material));
}

struct Mass<'a> {
    shell: &'a Shell,
    mesh: &'a mut MeshBuilder,
    rotation: DQuat,
}

impl Mass<'_> {
    fn wall(&mut self, tier: &Tier, wall: &Wall, index: usize, coarse: bool) {
        let (shell, look) = (self.shell, &self.shell.look);
        let ((mut bottom, mut top), mut floors) = (shell.span_of(tier), tier.floors.clone());
        if shell.attic.is_some() {
            floors.end -= 1;
            self.blank(wall.face, [shell.levels[floors.end], top], look.wall);
            top = shell.levels[floors.end];
        }
        let is_blank =
            shell.brief.kind == BuildingKind::Garage && shell.floors() == 1 || top - bottom < 2.5;
        if is_blank || wall.is_party || wall.face.length() < SHORTEST_GLAZED {
            return self.blank(wall.face, [bottom, top], look.wall);
        }
        let is_glass = look.glazing == Glazing::Curtain;
        let finish = if is_glass { Finish::CURTAIN_WALL } else { Finish::FACADE };
        let timber = if look.has(Ornament::TimberFrame) { TIMBER_SHARE } else { 0.0 };
        let glazed = Material::new(finish, blend(look.wall.colour(), look.trim, timber));
        // Each wall starts at a bay of its own, so that different windows are lit at night.
        let first_bay = ((shell.brief.seed % 61) as usize + 7 * index % 64) as f64;
        let bays = [first_bay, first_bay + wall.bays as f64];
        if floors.start == 0 && !coarse {
            self.ground_floor(wall, bays, glazed);
            (bottom, floors.start) = (shell.levels[1], 1);
        }
        if !floors.is_empty() {
            self.glazed(
                wall.face,
                [bottom, top],
                bays,
                [floors.start as f64, floors.end as f64],
                glazed,
            );
        }
        if !coarse && look.has(Ornament::Cornice) && shell.roof.shape() != RoofShape::Shed {
            let proud = wall.face.moved(wall.face.inward() * -0.15);
            self.blank(proud, [top - 0.3, top], Material::new(Finish::PLAIN, look.trim));
        }
    }

    /// The ground floor has a height of its own, and often a material or shopfronts too.
    fn ground_floor(&mut self, wall: &Wall, bays: [f64; 2], glazed: Material) {
        let (shell, look) = (self.shell, &self.shell.look);
        let (foot, level, top) =
            (shell.span_of(&shell.tiers[0]).0, shell.levels[0], shell.levels[1]);
        let is_base = base_top(shell) >= top;
        let glazed = if is_base { glazed.with_colour(look.base.colour()) } else { glazed };
        let has_shops = shell.brief.kind == BuildingKind::Shops && wall.faces_street;
        if has_shops || glazed.finish() == Finish::CURTAIN_WALL {
            let glass = Material::new(Finish::CURTAIN_WALL, glazed.colour());
            return self.glazed(
                wall.face,
                [foot, top],
                bays,
                [0.0, if has_shops { 1.18 } else { 1.0 }],
                glass,
            );
        }
        // The texture is stretched until its pane lies where the real one does.
        let (sill, head) = look.sill_and_head(top - level);
        let storeys =
            |y: f64| PANE[0] + (y - level - sill) * (PANE[1] - PANE[0]) / (head - sill).max(0.1);
        let plinth = if is_base { foot } else { base_top(shell) };
        let lowest = plinth.max(level + sill - 0.8 * (head - sill)).min(top);
        self.blank(wall.face, [foot, plinth], look.base);
        self.blank(wall.face, [plinth, lowest], if is_base { look.base } else { look.wall });
        self.glazed(
            wall.face,
            [lowest, top],
            bays,
            [storeys(lowest), storeys(top).min(1.28)],
            glazed,
        );
    }

    fn corners(&self, face: Segment, [bottom, top]: [f64; 2]) -> [DVec3; 4] {
        [(face.to, bottom), (face.from, bottom), (face.from, top), (face.to, top)]
            .map(|(point, y)| self.shell.frame.origin() + self.rotation * raised(point, y))
    }

    fn blank(&mut self, face: Segment, y: [f64; 2], material: Material) {
        if y[1] > y[0] {
            self.mesh.polygon(&self.corners(face, y), material);
        }
    }

    fn glazed(&mut self, face: Segment, y: [f64; 2], u: [f64; 2], v: [f64; 2], material: Material) {
        let uvs = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j)| DVec2::new(u[i], v[j]));
        self.mesh.polygon_with_uvs(&self.corners(face, y), &uvs, material);
    }
}

fn blend(a: u32, b: u32, share_of_b: f64) -> u32 {
    let (a, b) = (a.to_be_bytes().map(f64::from), b.to_be_bytes().map(f64::from));
    u32::from_be_bytes(std::array::from_fn(|i| (a[i] + (b[i] - a[i]) * share_of_b * 0.7) as u8))
}
