//! Tunnels, which are cut through the ground of each tile that they pass.

use burgage_core::{Edit, Material, Prop, Shape};
use glam::{DVec2, DVec3};

use super::{bridges::stretch_of, locality::Locality};
use crate::{
    models::model,
    plan::{
        network::WAY_REACH,
        road::Stretch,
        way::{LINING, Structure, Traffic},
    },
    polygon::{self, Rect, facing, raised},
};

/// From the edge of the way to the wall.
const LEDGE: f64 = 0.4;

/// The solids of the tunnels in an area, and their lamps.
pub(crate) fn tunnels(locality: &Locality, area: Rect) -> (Vec<Edit>, Vec<Prop>) {
    let (streets, mut lamps) = (&locality.rules().streets, Vec::new());
    let [mut linings, mut bores, mut floors] = [const { Vec::new() }; 3];
    for town in &locality.towns {
        for index in town.network.near(area.moved(-town.centre).grown(WAY_REACH)) {
            let way = &town.network.ways[index];
            let headroom = way.sweep.as_ref().map_or(0.0, |sweep| sweep.headroom);
            if way.structure != Structure::Tunnel || headroom == 0.0 {
                continue;
            }
            // The bore is the longer, so that it opens the portal and its neighbours' linings.
            let [short, long] = [0.0, 0.3].map(|lap| stretch_of(town, index, lap, 0.0));
            let half = way.section.half() + LEDGE;
            let floor = if way.traffic == Traffic::Road { 0.0 } else { town.kerb_height };
            let tube = [-LINING, floor + headroom + LINING];
            let lining = slab(&short, half + LINING, tube, area);
            linings.extend(lining.map(|it| Edit::add(it, Material::CONCRETE)));
            bores.extend(slab(&long, half, [floor - 0.1, floor + headroom], area).map(Edit::cut));
            let paving = slab(&long, half + 0.1, [-LINING / 2.0, floor], area);
            floors.extend(paving.map(|it| Edit::add(it, way.paving.material(streets))));
            if area.owns(short.line().middle()) && way.length() > 4.0 {
                let ceiling = short.point(0.5, 0.0) + DVec3::Y * (floor + headroom - 0.12);
                lamps.push(Prop::new(
                    model!("strip-light"),
                    facing(ceiling, way.direction().perp()),
                ));
            }
        }
    }
    ([linings, bores, floors].concat(), lamps)
}

/// What lies in an area of a stretch, between two heights above its surface.
fn slab(stretch: &Stretch, half: f64, heights: [f64; 2], area: Rect) -> Option<Shape> {
    let outline = polygon::convex_hull(&stretch.outline(half));
    let outline = polygon::clip(&outline, area).into_iter().next()?;
    let corners = |&at: &DVec2| heights.map(|y| raised(at - area.min, stretch.height(at) + y));
    let is_wide = polygon::area(&outline) > 0.01 * polygon::perimeter(&outline);
    let shape = Shape::hull(Vec::from_iter(outline.iter().flat_map(corners)));
    is_wide.then(|| shape.at(raised(area.min, 0.0)))
}
