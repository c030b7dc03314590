use burgage_core::{Bounds, Finish, Material, Mesh, Node, Piece, Prop, PropId};
use glam::{DVec3, Mat3, Vec3, Vec3A};

use super::{Part, Pool, Shading, models::Models, parts::luck_at};

/// Smaller triangles, in square metres, are not worth hiding things behind.
const LEAST_OCCLUDER: f32 = 0.02;
/// Ground is seen edge on, so only the large triangles of far hills hide anything.
const LEAST_GROUND_OCCLUDER: f32 = 30.0;

/// A piece whose meshes are on the GPU.
pub(crate) struct Shown {
    pub piece: Piece,
    /// The piece's, grown to wherever its props have been moved.
    pub bounds: Bounds,
    pub parts: Vec<Part>,
    pub props: Vec<Placed>,
    pub lamps: Vec<Lamp>,
    pub rooms: Vec<Node>,
    /// The number and the area of each opaque triangle that may hide others.
    pub occluders: Vec<(u32, f32)>,
    /// Some points of its water, relative to its origin.
    pub waters: Vec<Vec3>,
    /// A colour, with its strength in the top byte.
    pub highlight: u32,
}

impl Shown {
    pub(super) fn upload(piece: Piece, pool: &mut Pool, models: &mut Models) -> Self {
        let place = |prop: &Prop| {
            let luck = luck_at((prop.position() - piece.origin()).as_vec3());
            Placed::new(prop, models.acquire(prop.model(), pool), luck)
        };
        Self {
            props: piece.props().iter().map(place).collect(),
            lamps: piece.props().iter().filter_map(Lamp::of).collect(),
            rooms: piece.rooms().to_vec(),
            bounds: piece.bounds(),
            parts: Part::upload(piece.mesh(), &[], pool),
            occluders: occluders(piece.mesh()),
            waters: waters(piece.mesh()),
            highlight: 0,
            piece,
        }
    }

    pub(super) fn free(self, pool: &mut Pool, models: &mut Models) {
        self.parts.into_iter().for_each(|part| pool.free(part.place));
        self.props.iter().for_each(|prop| models.release(prop.model, pool));
    }

    /// The corners of one of its own triangles, from a point that is `offset` short of its origin.
    pub fn triangle(&self, number: usize, offset: Vec3A) -> ([Vec3A; 3], Material) {
        let mesh = self.piece.mesh();
        let corners = mesh.indices().as_chunks::<3>().0[number].map(|corner| corner as usize);
        (corners.map(|at| Vec3A::from(mesh.positions()[at]) + offset), mesh.materials()[corners[0]])
    }

    /// Draws one of its props as `posed` has it.
    pub(super) fn pose(&mut self, index: usize, posed: &Prop) {
        let placed = &mut self.props[index];
        *placed = Placed::new(posed, placed.model, placed.luck);
        self.bounds = self.bounds.union(posed.bounds());
    }
}

/// A prop, worked out for culling and drawing.
pub(crate) struct Placed {
    pub centre: DVec3,
    pub radius: f32,
    pub model: u32,
    pub position: DVec3,
    pub axes: Mat3,
    pub tint: u32,
    pub luck: u8,
    pub has_skins: bool,
    pub indoors: bool,
}

impl Placed {
    pub(super) fn new(prop: &Prop, model: u32, luck: u8) -> Self {
        let axes = Mat3::from_quat(prop.rotation().as_quat())
            * Mat3::from_diagonal(prop.scale().as_vec3());
        let local = prop.model().bounds();
        Self {
            centre: prop.position() + (axes * local.centre().as_vec3()).as_dvec3(),
            radius: (local.size() * prop.scale()).length() as f32 / 2.0,
            model,
            position: prop.position(),
            axes,
            tint: prop.tint() & 0xff_ffff,
            luck,
            has_skins: !prop.model().skins().is_empty(),
            indoors: prop.is_indoors(),
        }
    }
}

/// The light of a prop.
pub(crate) struct Lamp {
    pub id: PropId,
    pub position: DVec3,
    pub colour: u32,
    pub range: f32,
    pub indoors: bool,
}

impl Lamp {
    fn of(prop: &Prop) -> Option<Self> {
        let light = prop.model().light().filter(|_| !prop.has_fallen())?;
        let position = prop.frame().to_world(light.position * prop.scale());
        (position.is_finite() && light.range > 0.0).then(|| Self {
            id: prop.id().clone(),
            position,
            colour: light.colour,
            range: light.range as f32,
            indoors: prop.is_indoors(),
        })
    }
}

fn waters(mesh: &Mesh) -> Vec<Vec3> {
    const MOST: usize = 48;
    let is_wet =
        |corners: &&[u32; 3]| Shading::of(mesh.materials()[corners[0] as usize]) == Shading::Water;
    let corner = |&at: &u32| Vec3::from(mesh.positions()[at as usize]);
    let wet = mesh.indices().as_chunks::<3>().0.iter().filter(is_wet);
    let middles = Vec::from_iter(wet.map(|corners| corners.iter().map(corner).sum::<Vec3>() / 3.0));
    middles.iter().copied().step_by(middles.len() / MOST + 1).collect()
}

fn occluders(mesh: &Mesh) -> Vec<(u32, f32)> {
    let worthwhile = |(number, corners): (u32, &[u32; 3])| {
        let material = mesh.materials()[corners[0] as usize];
        let least = match material.finish() {
            _ if !Shading::of(material).is_solid() => return None,
            Finish::GRASS | Finish::SOIL | Finish::ROCK | Finish::ASPHALT | Finish::PAVING => {
                LEAST_GROUND_OCCLUDER
            }
            _ => LEAST_OCCLUDER,
        };
        let [a, b, c] = corners.map(|corner| Vec3::from(mesh.positions()[corner as usize]));
        let area = (b - a).cross(c - a).length() / 2.0;
        (area >= least).then_some((number, area))
    };
    (0..).zip(mesh.indices().as_chunks().0).filter_map(worthwhile).collect()
}
