//! The `node` that a script is given: what it can ask, and what it can emit.

use std::sync::Arc;

use burgage_core::{Bounds, Child, Edit, Frame, Node, Op, Prop, Rng, Shape, internal::ExactEdit};
use glam::{DVec2, DVec3, Vec3Swizzles};
use parking_lot::Mutex;
use rhai::{Array, Dynamic, Engine};

use super::{
    node::{ScriptedNode, floor_of},
    shapes::Solid,
    values::{Outcome, fault, list, material, number, outline, pick, point, random},
};
use crate::{
    building::outside::{brief::Building, footprint::Footprint},
    kinds::node_kind,
    polygon,
    suggestion::suggestion,
};

const MAX_EDITS: usize = 10_000;
const MAX_PROPS: usize = 10_000;
const MAX_CHILDREN: usize = 256;
/// With so many children to each, this is what keeps scripts from subdividing without end.
const MAX_DESCENT: u32 = 12;

#[derive(Clone)]
pub(super) struct Workshop(Arc<Mutex<Bench>>);

struct Bench {
    node: Node,
    site: ScriptedNode,
    rng: Rng,
    made: Made,
}

/// What a script emitted.
#[derive(Default)]
pub(super) struct Made {
    pub edits: Vec<Edit>,
    pub props: Vec<Prop>,
    pub children: Vec<Child>,
    pub buildings: Vec<Building>,
    /// With `Some`, the built-in content comes first, but for children of these kinds.
    pub built_in_without: Option<Vec<String>>,
}

impl Workshop {
    pub fn new(node: &Node, site: ScriptedNode) -> Self {
        Self(Arc::new(Mutex::new(Bench {
            node: node.clone(),
            site,
            rng: node.rng(),
            made: Made::default(),
        })))
    }

    pub fn take(&self) -> Made {
        std::mem::take(&mut self.0.lock().made)
    }

    fn site<T>(&self, read: impl FnOnce(&ScriptedNode) -> T) -> T {
        read(&self.0.lock().site)
    }

    /// The box round the outline, from the ground to the top of the bounds.
    fn extent(&self) -> Bounds {
        self.site(|site| {
            let flat = Bounds::of_points(site.outline.iter().map(|at| DVec3::new(at.x, 0.0, at.y)));
            Bounds::new(flat.min, flat.max.with_y(site.height))
        })
    }

    fn edit(&mut self, op: Op, solid: &Solid) -> Outcome<()> {
        let mut bench = self.0.lock();
        let edit = Edit::new(op, solid.within(bench.site.frame));
        ExactEdit::new(&edit).map_err(fault)?;
        bench.admit("shapes", bench.made.edits.len(), MAX_EDITS, edit.shape().bounds())?;
        bench.made.edits.push(edit);
        Ok(())
    }

    fn prop(&mut self, name: &str, at: Dynamic, yaw: Dynamic) -> Outcome<()> {
        let mut bench = self.0.lock();
        let model = bench.site.style.models.named(name).ok_or_else(|| {
            fault(format!("there is no model `{name}`; {}", crate::models::hint(name)))
        })?;
        let prop = Prop::new(
            model,
            Frame::at(point(&at)?).with_yaw(number(&yaw)?).within(bench.site.frame),
        );
        bench.admit(
            "props",
            bench.made.props.len(),
            MAX_PROPS,
            Bounds::around(prop.position(), 0.0),
        )?;
        bench.made.props.push(prop);
        Ok(())
    }

    fn child(&mut self, kind: &str, min: Dynamic, max: Dynamic, data: Dynamic) -> Outcome<()> {
        let mut bench = self.0.lock();
        let (min, max, parent) = (point(&min)?, point(&max)?, &bench.site);
        if !min.cmplt(max).all() {
            return Err(fault(format!("a child's min ({min}) must be below its max ({max})")));
        }
        if parent.depth == MAX_DESCENT {
            return Err(fault(format!(
                "scripts subdivide over {MAX_DESCENT} levels deep; does it ever end?"
            )));
        }
        let (frame, size) = (Frame::at(min).within(parent.frame), max - min);
        let outline = floor_of(Bounds::new(DVec3::ZERO, size));
        let site = ScriptedNode {
            frame,
            outline,
            height: size.y,
            purpose: String::new(),
            data: data.flatten(),
            depth: parent.depth + 1,
            style: parent.style.clone(),
        };
        let bounds = Shape::cuboid(DVec3::ZERO, size).within(frame).bounds();
        bench.admit("children", bench.made.children.len(), MAX_CHILDREN, bounds)?;
        bench.made.children.push(Child::new(kind.to_owned(), bounds).with_data(site));
        Ok(())
    }

    fn building(
        &mut self,
        ring: Array,
        kind: &str,
        floors: Dynamic,
        architecture: Option<&str>,
    ) -> Outcome<()> {
        let mut bench = self.0.lock();
        let frame = bench.site.frame;
        let ring =
            outline(&ring)?.into_iter().map(|at| frame.to_world(DVec3::new(at.x, 0.0, at.y)).xz());
        let footprint =
            Footprint::new(ring.collect(), Vec::new()).map_err(fault)?.with_street_edges([0]);
        let floors = Some(number(&floors)?.round() as usize)
            .filter(|floors| (1..=Building::MAX_FLOORS).contains(floors));
        let floors = floors
            .ok_or_else(|| fault(format!("a building has 1 to {} floors", Building::MAX_FLOORS)))?;
        let style = &bench.site.style;
        let rules = style.buildings.named(kind).ok_or_else(|| {
            fault(format!(
                "`{kind}` is no kind of building; {}",
                suggestion(kind, style.building_types())
            ))
        })?;
        let (family, name) = (rules.family(), rules.name.clone());
        let building = Building::new(footprint, family, bench.rng.bits()).with_type(name).lenient();
        let building = building
            .with_floors(floors)
            .with_ground(frame.origin().y)
            .with_style(bench.site.style.clone());
        let known = || bench.site.style.facades.architectures();
        if let Some(name) = architecture.filter(|name| known().all(|other| other != *name)) {
            return Err(fault(format!(
                "`{name}` is no architecture; {}",
                suggestion(name, known())
            )));
        }
        let mut building = architecture.into_iter().fold(building, Building::with_architecture);
        // Or the script that makes this building would make that one too, without end.
        building.is_never_scripted = bench.node.kind() == "building";
        bench.admit("children", bench.made.children.len(), MAX_CHILDREN, building.bounds())?;
        bench.made.children.push(building.child());
        bench.made.buildings.push(building);
        Ok(())
    }

    fn built_in(&mut self, without: Array) -> Outcome<()> {
        let kinds: Vec<_> = without.iter().map(Dynamic::to_string).collect();
        if let Some(kind) = kinds.iter().find(|kind| !node_kind::ALL.contains(&kind.as_str())) {
            return Err(fault(format!(
                "`{kind}` is no kind of node; {}",
                suggestion(kind, node_kind::ALL.iter().copied())
            )));
        }
        self.0.lock().made.built_in_without = Some(kinds);
        Ok(())
    }
}

impl Bench {
    /// Refuses one thing too many, or one that leaves the node.
    fn admit(&self, what: &str, so_far: usize, most: usize, bounds: Bounds) -> Outcome<()> {
        if so_far >= most {
            return Err(fault(format!("a node may have at most {most} {what}")));
        }
        let own = self.node.bounds();
        let past = (own.min - bounds.min).max(bounds.max - own.max);
        if past.max_element() > 0.005 {
            let way = match past.y == past.max_element() {
                true if bounds.max.y - own.max.y == past.y => {
                    format!("above `node.height`, which is {:.2}", self.site.height)
                }
                true => "too far below the ground".into(),
                false => "too far beyond `node.outline`".into(),
            };
            return Err(fault(format!(
                "{what} must stay within the node's bounds; this reaches {:.2} m {way}",
                past.max_element()
            )));
        }
        Ok(())
    }
}

pub(super) fn register(engine: &mut Engine) {
    type Given<'a> = &'a mut Workshop;
    engine
        .register_type_with_name::<Workshop>("node")
        .register_get("kind", |node: Given| node.0.lock().node.kind().to_owned())
        .register_get("purpose", |node: Given| node.site(|site| site.purpose.clone()))
        .register_get("data", |node: Given| node.site(|site| site.data.clone()))
        .register_get("outline", |node: Given| {
            node.site(|site| site.outline.iter().map(|at| list(at.to_array())).collect::<Array>())
        })
        .register_get("min", |node: Given| list(node.extent().min.to_array()))
        .register_get("max", |node: Given| list(node.extent().max.to_array()))
        .register_get("width", |node: Given| node.extent().size().x)
        .register_get("height", |node: Given| node.extent().size().y)
        .register_get("depth", |node: Given| node.extent().size().z)
        .register_fn("margin", |node: Given, x: Dynamic, z: Dynamic| -> Outcome<f64> {
            let at = DVec2::new(number(&x)?, number(&z)?);
            let side = |ring: &[DVec2]| if polygon::contains(ring, at) { 1.0 } else { -1.0 };
            Ok(node.site(|site| side(&site.outline) * polygon::distance_to_edge(&site.outline, at)))
        })
        .register_fn("random", |node: Given, low: Dynamic, high: Dynamic| {
            random(&mut node.0.lock().rng, &low, &high)
        })
        .register_fn("pick", |node: Given, items: Array| pick(&mut node.0.lock().rng, &items))
        .register_fn("add", |node: Given, solid: Solid, text: &str| {
            node.edit(Op::Add(material(text)?), &solid)
        })
        .register_fn("paint", |node: Given, solid: Solid, text: &str| {
            node.edit(Op::Paint(material(text)?), &solid)
        })
        .register_fn("cut", |node: Given, solid: Solid| node.edit(Op::Cut(None), &solid))
        .register_fn("cut", |node: Given, solid: Solid, text: &str| {
            node.edit(Op::Cut(Some(material(text)?)), &solid)
        })
        .register_fn("prop", Workshop::prop)
        .register_fn("child", Workshop::child)
        .register_fn("building", |node: Given, ring: Array, kind: &str, floors: Dynamic| {
            node.building(ring, kind, floors, None)
        })
        .register_fn(
            "building",
            |node: Given, ring: Array, kind: &str, floors: Dynamic, architecture: &str| {
                node.building(ring, kind, floors, Some(architecture))
            },
        )
        .register_fn("built_in", |node: Given| node.built_in(Array::new()))
        .register_fn("built_in_without", Workshop::built_in);
}
