//! USD. It is streamed as text; the binary forms are made from that text at the end.

mod binary;
mod looks;
mod syntax;

use std::io::{self, Cursor, Write};

use burgage_core::{Frame, Hull, JointKind, Light, Prop};
use burgage_generators::models::family;
use glam::{DQuat, DVec3};
use openusd::usdz::ArchiveWriter;

use crate::{
    Format,
    scene::{
        Extras, SceneNode, Settings,
        body::{Body, Mobility, Rigged, Rigger},
        patch::painted,
        shading::{candelas, linear},
        text::{joined, short, z_up, z_up_turn},
    },
};
use looks::Looks;
use syntax::{Names, attributes, pose, quoted, tuple};

const HEAD: &str = r#"#usda 1.0
(
defaultPrim = "World"
kilogramsPerUnit = 1
metersPerUnit = 1
upAxis = "Z"
)
def Xform "World" (prepend apiSchemas = ["MaterialBindingAPI"]) {
rel material:binding:physics = </World/Friction>
def Material "Friction" (prepend apiSchemas = ["PhysicsMaterialAPI"]) {
float physics:staticFriction = 0.8
float physics:dynamicFriction = 0.6
}
def PhysicsScene "Physics" {
}
def DistantLight "Sun" {
float inputs:intensity = 1000
float3 xformOp:rotateXYZ = (35, 20, 0)
uniform token[] xformOpOrder = ["xformOp:rotateXYZ"]
}
def DomeLight "Sky" {
float inputs:intensity = 400
}
"#;
/// The most bytes of text that a binary form is made from.
const MOST_HELD: usize = 128 << 20;
/// A lamp is a ball of this radius, in metres.
const BULB: f64 = 0.04;

pub(crate) struct Usd {
    format: Format,
    /// What has yet to be written out: one top node, or for a binary form all.
    text: Vec<u8>,
    rigger: Rigger,
    looks: Looks,
    names: Names,
}

/// Opens a prim that has a semantic label.
fn open_labelled(out: &mut impl Write, name: &str, label: &str) -> io::Result<()> {
    let schemas = r#"["SemanticsLabelsAPI:class"]"#;
    writeln!(out, "def Xform \"{name}\" (prepend apiSchemas = {schemas}) {{")?;
    writeln!(out, "token[] semantics:labels:class = [{}]", quoted(label))
}

impl Usd {
    pub fn new(format: Format) -> Self {
        let mut names = Names::default();
        for taken in ["Friction", "Physics", "Sun", "Sky", "Looks", "Models"] {
            names.unique(taken);
        }
        Self {
            format,
            text: HEAD.into(),
            rigger: Rigger::default(),
            looks: Looks::default(),
            names,
        }
    }

    pub fn add(
        &mut self,
        top: &SceneNode<'_>,
        settings: &mut Settings,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (mut nodes, name) =
            (self.rigger.rig(top, settings.fixed).into_iter(), self.names.unique(&top.name));
        self.write_node(&mut nodes, ("/World", settings.origin), &name, settings)?;
        if self.format == Format::Usda {
            out.write_all(&std::mem::take(&mut self.text))?;
        } else if self.text.len() > MOST_HELD {
            let advice =
                "binary USD is made in memory, and this would take gigabytes; write .usda, or less";
            return Err(io::Error::new(io::ErrorKind::InvalidInput, advice));
        }
        Ok(())
    }

    pub fn finish(mut self, settings: &Settings, out: &mut impl Write) -> io::Result<()> {
        let mut extras = settings.extras.clone();
        extras.extend(settings.copyright.clone().map(|notice| ("copyright".into(), notice.into())));
        attributes(&mut self.text, &extras)?;
        self.looks.finish(&mut self.text)?;
        writeln!(self.text, "}}")?;
        if self.format == Format::Usda {
            return out.write_all(&self.text);
        }
        let mut binary = binary::from_text(&self.text)?;
        if self.format == Format::Usdz {
            let mut archive = ArchiveWriter::new(Cursor::new(Vec::new()));
            let pictures = settings
                .pictures
                .iter()
                .flat_map(|it| &it.files)
                .map(|(name, png)| (&name[..], &png[..]));
            for (name, bytes) in [("scene.usdc", &binary[..])].into_iter().chain(pictures) {
                archive.add_layer(name, bytes).map_err(io::Error::other)?;
            }
            binary = archive.finish().map_err(io::Error::other)?.into_inner();
        }
        out.write_all(&binary)
    }

    /// Writes the next of some nodes and those below it, under a prim with a path and a pivot.
    fn write_node<'a>(
        &mut self,
        nodes: &mut impl Iterator<Item = Rigged<'a>>,
        (parent, pivot): (&str, DVec3),
        name: &str,
        settings: &mut Settings,
    ) -> io::Result<()> {
        let Some(Rigged { node, hulls, bodies }) = nodes.next() else { return Ok(()) };
        let (path, mut names) = (format!("{parent}/{name}"), Names::default());
        let kind = node.extras.get("kind").and_then(|kind| kind.as_str()).unwrap_or("node");
        open_labelled(&mut self.text, name, kind)?;
        pose(&mut self.text, node.origin - pivot, DQuat::IDENTITY, DVec3::ONE)?;
        attributes(&mut self.text, &node.extras)?;
        for (paint, patch) in painted(node) {
            self.looks.write_mesh(
                &mut self.text,
                &names.unique("surface"),
                (paint, &patch),
                &[],
                settings,
            )?;
        }
        for hull in &hulls {
            write_hull(&mut self.text, &names.unique("collider"), hull, node.origin)?;
        }
        for body in &bodies {
            let name = names.unique(&format!("{}{}", body.prop.model().name(), body.prop.id()));
            self.write_body(body, (&path, node.origin), &name, settings)?;
        }
        for (prop, light) in node.lamps() {
            write_light(
                &mut self.text,
                &names.unique(&format!("light{}", prop.id())),
                prop,
                light,
                node.origin,
            )?;
        }
        for child in &node.children {
            self.write_node(nodes, (&path, node.origin), &names.unique(&child.name), settings)?;
        }
        writeln!(self.text, "}}")
    }

    /// The prop's own prim stays where it is. Each part is a child, and a joint ties it to that.
    fn write_body(
        &mut self,
        body: &Body<'_>,
        (parent, pivot): (&str, DVec3),
        name: &str,
        settings: &mut Settings,
    ) -> io::Result<()> {
        let (prop, path, out) = (body.prop, format!("{parent}/{name}"), &mut self.text);
        open_labelled(out, name, family(prop.model().name()))?;
        pose(out, prop.position() - pivot, prop.rotation(), DVec3::ONE)?;
        attributes(out, &body.extras)?;
        for (number, part) in body.parts.iter().enumerate() {
            if let Mobility::Fixed = part.mobility {
                writeln!(out, "def Xform \"part_{number}\" {{")?;
            } else {
                let schemas = r#"prepend apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsMassAPI"]"#;
                writeln!(
                    out,
                    "def Xform \"part_{number}\" ({schemas}) {{\nfloat physics:mass = {}",
                    short(part.kilograms)
                )?;
            }
            let model = self.looks.model(body, number, settings)?;
            writeln!(
                out,
                "def Xform \"look\" (\ninstanceable = true\nprepend references = <{model}>\n) {{"
            )?;
            pose(out, DVec3::ZERO, DQuat::IDENTITY, prop.scale())?;
            writeln!(out, "}}")?;
            let boxes = part.boxes.iter().map(|&it| Hull::cuboid(Frame::WORLD, it));
            for (place, hull) in
                boxes.chain(body.hulls.iter().filter(|_| number == 0).cloned()).enumerate()
            {
                write_hull(out, &format!("collider_{place}"), &hull, DVec3::ZERO)?;
            }
            writeln!(out, "}}")?;
            write_joint(out, &path, number, body)?;
        }
        writeln!(out, "}}")
    }
}

fn write_joint(out: &mut impl Write, path: &str, number: usize, body: &Body<'_>) -> io::Result<()> {
    let part = &body.parts[number];
    let Mobility::Jointed { kind, pivot, axis, range } = part.mobility else { return Ok(()) };
    let (schema, drive, name) = match kind {
        JointKind::Hinge => ("PhysicsRevoluteJoint", "angular", "hinge"),
        _ if body.extras["kind"] == "lift" => ("PhysicsPrismaticJoint", "linear", "lift"),
        _ => ("PhysicsPrismaticJoint", "linear", "slide"),
    };
    writeln!(
        out,
        "def {schema} \"{name}_{number}\" (prepend apiSchemas = [\"PhysicsDriveAPI:{drive}\"]) {{"
    )?;
    // With no first body, it would be tied to the world's frame and not to the prop's.
    let base = if number == 0 { path.into() } else { format!("{path}/part_0") };
    writeln!(out, "rel physics:body0 = <{base}>\nrel physics:body1 = <{path}/part_{number}>")?;
    let (at, turn) =
        (tuple(z_up(pivot)), tuple(z_up_turn(DQuat::from_rotation_arc(DVec3::X, axis))));
    for side in 0..2 {
        writeln!(
            out,
            "point3f physics:localPos{side} = {at}\nquatf physics:localRot{side} = {turn}"
        )?;
    }
    let [low, high] = range.map(short);
    writeln!(
        out,
        "uniform token physics:axis = \"X\"\nfloat physics:lowerLimit = {low}\nfloat physics:upperLimit = {high}"
    )?;
    // A spring holds a lift at its stop, and an oven's door shut. Angular gains are by the degree.
    let (stiffness, damping) = match name {
        "lift" => (1e6, 1e6),
        "slide" => (0.0, 10.0),
        _ => (if axis.y.abs() < 0.5 { 0.05 * part.kilograms } else { 0.0 }, 0.02),
    };
    let gains = [("stiffness", short(stiffness)), ("damping", damping)];
    let gains = gains.map(|(gain, value)| format!("float drive:{drive}:physics:{gain} = {value}"));
    writeln!(out, "{}\n}}", joined(gains, "\n"))
}

fn write_hull(out: &mut impl Write, name: &str, hull: &Hull, origin: DVec3) -> io::Result<()> {
    if let Some((frame, half)) = hull.as_cuboid() {
        writeln!(out, "def Cube \"{name}\" (prepend apiSchemas = [\"PhysicsCollisionAPI\"]) {{")?;
        pose(out, frame.origin() - origin, frame.rotation(), half)?;
    } else {
        let schemas = r#"prepend apiSchemas = ["PhysicsCollisionAPI", "PhysicsMeshCollisionAPI"]"#;
        writeln!(
            out,
            "def Mesh \"{name}\" ({schemas}) {{\nuniform token physics:approximation = \"convexHull\""
        )?;
        let (corners, triangles) = hull.mesh(origin);
        syntax::triangles(out, corners.into_iter(), triangles.as_flattened())?;
    }
    writeln!(out, "uniform token purpose = \"guide\"\n}}")
}

fn write_light(
    out: &mut impl Write,
    name: &str,
    prop: &Prop,
    light: Light,
    origin: DVec3,
) -> io::Result<()> {
    // A ball's intensity is its luminance.
    let nits = short(candelas(light) / (std::f64::consts::PI * BULB * BULB));
    writeln!(
        out,
        "def SphereLight \"{name}\" {{\nfloat inputs:radius = {BULB}\nfloat inputs:intensity = {nits}"
    )?;
    writeln!(out, "color3f inputs:color = {}", tuple(linear(light.colour).as_dvec3().to_array()))?;
    attributes(out, &Extras::from_iter([("lamp".into(), prop.id().to_string().into())]))?;
    pose(out, light.position - origin, DQuat::IDENTITY, DVec3::ONE)?;
    writeln!(out, "}}")
}
