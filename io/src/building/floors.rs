//! Shares a building's meshes, colliders and props among nodes for its floors.

use std::borrow::Cow;

use burgage_core::{Finish, Frame, Hull, Material, MeshBuilder, Motion, Piece, Prop};
use burgage_generators::{Plan, models::family};
use glam::DVec3;

use super::layout::{Band, Layout};
use crate::{Extras, SceneNode, scene::clip::clipped};

/// These have a mass, but nobody moves them.
const FIXTURES: [&str; 5] = ["blind", "curtains", "light-switch", "radiator", "socket"];

/// The top of a wall that is cut through.
const CUT: Material = Material::new(Finish::PLAIN, 0x50_5050);
/// In kilograms.
const LIGHTEST_FURNITURE: f64 = 4.0;

/// Which of a building's props become a part of their floor's mesh, and have no nodes or ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Merge {
    /// None.
    Nothing,
    /// Windows, railings, skirting, mouldings, curtains, radiators, switches and sockets.
    #[default]
    Trim,
    /// Those, and all but the furniture: lamps, pictures, rugs, bins and small things.
    Things,
}

/// How much of a building is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Section {
    /// All of it.
    #[default]
    Whole,
    /// The floor with this storey, without its ceiling.
    Floor(i32),
    /// The room with this number, with its walls and doors and without its ceiling.
    Room(usize),
}

impl Merge {
    /// Each, by its name.
    pub const NAMED: &[(&str, Self)] =
        &[("nothing", Self::Nothing), ("trim", Self::Trim), ("things", Self::Things)];

    fn takes(self, prop: &Prop) -> bool {
        let model = prop.model();
        let is_trim = model.kilograms().is_none() || FIXTURES.contains(&family(model.name()));
        let is_wanted = match self {
            Self::Nothing => false,
            Self::Trim => is_trim,
            Self::Things => {
                is_trim
                    || model.colliders().is_empty()
                    || model.kilograms() < Some(LIGHTEST_FURNITURE)
            }
        };
        is_wanted && *prop.motion() == Motion::Fixed && model.skins().is_empty()
    }
}

/// A building's pieces as one node, with a child for each floor and one for the roof. Its props say
/// which room holds them, and its [trim](Merge::Trim) is merged.
pub fn building_node<'a>(name: &str, id: &str, plan: &Plan, pieces: &'a [Piece]) -> SceneNode<'a> {
    Arrangement::default().fill(Arrangement::head(name, id, plan), &Layout::of(plan), pieces, &[])
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Arrangement {
    pub merge: Merge,
    pub section: Section,
}

impl Arrangement {
    /// A building's node, as yet empty.
    pub fn head<'a>(name: &str, id: &str, plan: &Plan) -> SceneNode<'a> {
        let building = plan.building();
        SceneNode::new(name, building.bounds().centre().round().with_y(building.ground()))
            .with_extra("kind", "building")
            .with_extra("id", id)
            .with_extra("use", building.kind().name())
            .with_extra("type", building.type_name())
            .with_extra("floors", building.floors())
    }

    /// Says what is wrong, if a building has no such section.
    pub fn check(self, layout: &Layout) -> Result<(), String> {
        let storeys = layout.rooms.iter().map(|room| room.storey());
        match (self.section, storeys.clone().min().zip(storeys.max())) {
            (Section::Whole, _) => Ok(()),
            (_, None) => Err("it has no rooms".into()),
            (Section::Floor(storey), Some((lowest, highest)))
                if !(lowest..=highest).contains(&storey) =>
            {
                Err(format!("there is no floor {storey}; it has {lowest} to {highest}"))
            }
            (Section::Room(room), _) if room >= layout.rooms.len() => {
                Err(format!("there is no room {room}; it has 0 to {}", layout.rooms.len() - 1))
            }
            _ => Ok(()),
        }
    }

    pub fn fill<'a>(
        self,
        mut head: SceneNode<'a>,
        layout: &Layout,
        pieces: &'a [Piece],
        hulls: &[Hull],
    ) -> SceneNode<'a> {
        let mut bands = layout.bands(head.origin);
        match self.section {
            Section::Whole => {}
            Section::Floor(storey) => bands.retain(|band| band.storey == Some(storey)),
            Section::Room(room) => {
                bands = Vec::from_iter(layout.rooms.get(room).map(|room| room.band()))
            }
        }
        let mut floors =
            Vec::from_iter(bands.iter().map(|band| solid_in(band, &head, pieces, hulls)));
        if self.section != Section::Whole {
            floors.iter_mut().zip(&bands).for_each(|(floor, band)| cap_walls(floor, band));
        }
        for prop in pieces.iter().flat_map(Piece::props) {
            let middle = prop.bounds().centre();
            let Some(floor) = bands.iter().position(|band| band.holds(middle)) else { continue };
            if self.merge.takes(prop) {
                floors[floor].merged.push(prop);
                continue;
            }
            let room = room_of(layout, prop);
            let is_door = matches!(prop.motion(), Motion::Hinged(_));
            if is_door || !matches!(self.section, Section::Room(only) if room != Some(only)) {
                floors[floor]
                    .add_prop(prop, room.map_or_else(Extras::new, |it| place_in(layout, it)));
            }
        }
        match floors.pop() {
            // A solid building has no floors.
            Some(whole) if layout.rooms.is_empty() => SceneNode {
                name: head.name,
                extras: head.extras,
                neighbours: head.neighbours,
                ..whole
            },
            last => {
                floors.into_iter().chain(last).for_each(|floor| head.add_child(floor));
                head
            }
        }
    }
}

fn solid_in<'a>(
    band: &Band,
    head: &SceneNode<'_>,
    pieces: &'a [Piece],
    hulls: &[Hull],
) -> SceneNode<'a> {
    let mut node = match band.storey {
        Some(storey) => {
            SceneNode::new(format!("{}-floor-{storey}", head.name), head.origin.with_y(band.level))
                .with_extra("kind", "floor")
                .with_extra("storey", storey)
        }
        None => {
            SceneNode::new(format!("{}-roof", head.name), head.origin).with_extra("kind", "roof")
        }
    };
    for piece in pieces.iter().filter(|piece| !piece.mesh().is_empty()) {
        let part = clipped(piece.mesh(), piece.origin(), band.frame, band.local);
        node.meshes.extend((!part.is_empty()).then_some((piece.origin(), part)));
    }
    node.add_hulls(hulls.iter().filter_map(|hull| hull.within(band.frame, band.local)));
    node
}

/// With nothing over them, the walls would be hollow.
fn cap_walls(floor: &mut SceneNode<'_>, band: &Band) {
    let mut caps = MeshBuilder::default();
    for (corners, triangles) in floor.hulls.iter().map(|hull| hull.mesh(floor.origin)) {
        let faces = triangles.iter().map(|triangle| triangle.map(|at| corners[at as usize]));
        let tops = faces
            .filter(|face| face.iter().all(|at| at.y + floor.origin.y > band.local.max.y - 1e-3));
        tops.for_each(|top| caps.polygon(&top, CUT));
    }
    let caps = caps.build();
    floor.meshes.extend((!caps.is_empty()).then_some((floor.origin, Cow::Owned(caps))));
}

fn room_of(layout: &Layout, prop: &Prop) -> Option<usize> {
    // A door belongs to the room that it opens into.
    let swing = if let Motion::Hinged(degrees) = prop.motion() { f64::from(*degrees) } else { 0.0 };
    let middle = prop.model().bounds().centre() * prop.scale();
    layout.room_at(prop.frame().to_world(Frame::at(DVec3::ZERO).with_yaw(swing).to_world(middle)))
}

fn place_in(layout: &Layout, number: usize) -> Extras {
    let room = &layout.rooms[number];
    let entries = [
        ("room", number.into()),
        ("room_kind", room.kind[..].into()),
        ("floor", room.floor.into()),
    ];
    entries.into_iter().map(|(key, value)| (key.into(), value)).collect()
}
