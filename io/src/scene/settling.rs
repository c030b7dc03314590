//! Works out what can move where it stands, so that a scene rests when it is loaded.

use burgage_core::{Bounds, Frame, Hull, Joint, JointKind, Motion};
use glam::DVec3;
use rstar::{
    AABB, RTree,
    primitives::{GeomWithData, Rectangle},
};

use super::body::{Body, Mobility, PLAY, Part, Rigged};

/// What is heavier stays where it is, in kilograms.
const HEAVIEST_LOOSE: f64 = 15.0;
/// A joint's travel is tried in so many steps. One that is stopped within the first few stays shut.
const STEPS: u32 = 12;
const LEAST_STEPS: u32 = 2;

/// A collider, and the number of the body that has it.
type Owned = (Hull, Option<usize>);

struct Colliders<'a>(RTree<GeomWithData<Rectangle<[f64; 3]>, &'a Owned>>);

fn envelope(bounds: Bounds) -> AABB<[f64; 3]> {
    AABB::from_corners(bounds.min.to_array(), bounds.max.to_array())
}

impl<'a> Colliders<'a> {
    /// Those that touch a box, but for one body's.
    fn near(&self, bounds: Bounds, body: usize) -> impl Iterator<Item = &'a Owned> {
        let near = self.0.locate_in_envelope_intersecting(envelope(bounds));
        near.map(|entry| entry.data).filter(move |it| it.1 != Some(body))
    }

    /// Those that one of a body's hulls reaches into.
    fn struck(&self, hull: Hull, body: usize) -> impl Iterator<Item = &'a Owned> {
        self.near(hull.bounds(), body).filter(move |it| hull.enters(&it.0, PLAY / 2.0))
    }
}

/// Frees loose things unless they are to stay `fixed`, and stops the doors and drawers of furniture
/// short of what is fixed in their way.
pub(super) fn settle(nodes: &mut [Rigged<'_>], neighbours: Vec<Hull>, fixed: bool) {
    let (mut hulls, mut bodies) =
        (Vec::from_iter(neighbours.into_iter().map(|it| (it, None))), Vec::new());
    for Rigged { hulls: solid, bodies: own, .. } in nodes {
        hulls.extend(solid.iter().map(|hull| (hull.clone(), None)));
        for body in own {
            hulls.extend(body.colliders().map(|hull| (hull, Some(bodies.len()))));
            bodies.push(body);
        }
    }
    let entry = |it: &Owned| Rectangle::from_aabb(envelope(it.0.bounds()));
    let colliders = Colliders(RTree::bulk_load(
        hulls.iter().map(|it| GeomWithData::new(entry(it), it)).collect(),
    ));
    if !fixed {
        loosen(&mut bodies, &colliders);
    }
    let stays =
        Vec::from_iter(bodies.iter().map(|it| matches!(it.parts[0].mobility, Mobility::Fixed)));
    for (number, body) in bodies.into_iter().enumerate() {
        let is_stopped =
            |hull| colliders.struck(hull, number).any(|it| it.1.is_none_or(|other| stays[other]));
        body.parts.iter_mut().skip(1).for_each(|part| shorten(part, body.prop.frame(), is_stopped));
    }
}

fn loosen(bodies: &mut [&mut Body<'_>], colliders: &Colliders<'_>) {
    // From the top down, since what bears a fixed thing must stay too.
    let mut order = Vec::from_iter(0..bodies.len());
    order.sort_by(|&a, &b| bodies[b].prop.bounds().min.y.total_cmp(&bodies[a].prop.bounds().min.y));
    let mut must_stay = vec![false; bodies.len()];
    for number in order {
        let body = &mut *bodies[number];
        let (main, prop) = (&body.parts[0], body.prop);
        let bearer = |point| {
            colliders.near(Bounds::around(point, 0.0), number).find(|it| it.0.contains(point))
        };
        let bearers = footing(main)
            .map(|points| points.map(|at| bearer(prop.frame().to_world(at))))
            .unwrap_or_default();
        let is_free = match prop.motion() {
            _ if body.parts.len() > 1 || main.boxes.is_empty() && body.hulls.is_empty() => false,
            Motion::Loose(_) | Motion::Debris(_) => true,
            Motion::Fixed | Motion::Carried => {
                prop.model().kilograms().is_some_and(|mass| mass <= HEAVIEST_LOOSE)
                    && (prop.has_fallen()
                        || !must_stay[number] && bearers.iter().all(Option::is_some))
                    && body.colliders().all(|own| colliders.struck(own, number).next().is_none())
            }
            _ => false,
        };
        if is_free {
            body.parts[0].mobility = Mobility::Free;
        } else {
            bearers.iter().filter_map(|it| (*it)?.1).for_each(|below| must_stay[below] = true);
        }
    }
}

/// Four points just under what a part stands on, unless it would topple.
fn footing(part: &Part) -> Option<[DVec3; 4]> {
    let volume = |bounds: &Bounds| bounds.size().element_product();
    let centre = part.boxes.iter().map(|it| it.centre() * volume(it)).sum::<DVec3>()
        / part.boxes.iter().map(volume).sum::<f64>();
    let bottom = part.bounds().min.y;
    let feet = part.boxes.iter().filter(|it| it.min.y < bottom + 1e-3);
    let base = feet.fold(Bounds::EMPTY, |all, &one| all.union(one));
    let margin = (centre - base.min).min(base.max - centre);
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
    let under = |(x, z)| (centre + margin * DVec3::new(x, 0.0, z) / 2.0).with_y(bottom - PLAY);
    (margin.x.min(margin.z) > 0.08 * (centre.y - bottom)).then(|| corners.map(under))
}

fn shorten(part: &mut Part, prop: Frame, is_stopped: impl Fn(Hull) -> bool) {
    let Mobility::Jointed { kind, pivot, axis, range } = &mut part.mobility else { return };
    let joint = match kind {
        JointKind::Hinge => Joint::hinge(0..0, *pivot, *axis, range[0] + range[1]),
        _ => Joint::slide(0..0, *axis, range[0] + range[1]),
    };
    let share = |step: u32| f64::from(step) / f64::from(STEPS);
    let is_clear = |&step: &u32| {
        let frame = joint.frame(share(step)).within(prop);
        !part.boxes.iter().any(|&local| is_stopped(Hull::cuboid(frame, local)))
    };
    match (0..=STEPS).take_while(is_clear).last().filter(|&last| last >= LEAST_STEPS) {
        Some(last) => *range = range.map(|end| end * share(last)),
        None => part.mobility = Mobility::Fixed,
    }
}
