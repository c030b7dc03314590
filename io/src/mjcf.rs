//! MuJoCo's XML. Its sections may repeat, so each top node is written as it comes.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    fmt::Display,
    io::{self, Write},
};

use burgage_core::{Fingerprint, Finish, Frame, Hull, JointKind, Material, Motion, Skin};
use glam::{DQuat, DVec3};

use crate::scene::{
    SceneNode, Settings,
    body::{Body, Mobility, Rigged, Rigger},
    patch::{Paint, Patch, painted, split_by_paint},
    shading::{Channel, GLASS_OPACITY},
    text::{joined, printable, short, z_up, z_up_size, z_up_turn},
};

/// Resting bodies sleep, which is most of a furnished house. Colliders are group 3, and hidden.
const HEAD: &str = r#"<mujoco model="burgage">
<compiler angle="degree"/>
<option timestep="0.004" integrator="implicitfast"><flag sleep="enable"/></option>
<size memory="1G"/>
<visual><headlight ambient=".45 .45 .45" diffuse=".4 .4 .4" specular="0 0 0"/><map znear="0.001"/><global offwidth="1920" offheight="1080"/></visual>
<default>
<default class="drawn"><geom type="mesh" contype="0" conaffinity="0" group="2" density="0"/><mesh inertia="shell"/></default>
<default class="solid"><geom type="box" group="3" friction="0.9 0.005 0.0001"/></default>
<default class="thing"><geom type="box" group="3" friction="0.6 0.005 0.0001"/></default>
<default class="hinge"><joint type="hinge" damping="1" armature="0.01"/></default>
<default class="slide"><joint type="slide" damping="10" armature="0.01"/></default>
</default>
<asset><texture type="skybox" builtin="gradient" rgb1=".45 .62 .85" rgb2=".9 .92 .95" width="32" height="192"/></asset>
<worldbody><light name="sun" type="directional" dir="0.3 0.5 -0.8" diffuse=".35 .35 .33" castshadow="false"/></worldbody>
"#;

/// A model, one of its parts, and the bits of its scale.
type Likeness = (Fingerprint, usize, [u64; 3]);

#[derive(Default)]
pub(crate) struct Mjcf {
    has_begun: bool,
    rigger: Rigger,
    names: HashSet<String>,
    meshes: usize,
    /// The numbers of the meshes that draw each.
    likenesses: BTreeMap<Likeness, Vec<(Paint, usize)>>,
    materials: BTreeMap<Paint, usize>,
    textures: BTreeSet<String>,
    /// The sections of the node in hand.
    assets: Vec<u8>,
    bodies: Vec<u8>,
    contacts: Vec<u8>,
    actuators: Vec<u8>,
}

fn numbers(all: impl IntoIterator<Item = f64, IntoIter: Clone>) -> impl Display {
    joined(all.into_iter().map(short), " ")
}

fn escaped(text: &str) -> String {
    quick_xml::escape::escape(printable(text)).into_owned()
}

fn pose(at: DVec3, turn: DQuat) -> String {
    let turn = z_up_turn(turn).map(|it| (it * 1e8).round() / 1e8 + 0.0);
    format!(r#"pos="{}" quat="{}""#, numbers(z_up(at)), joined(turn, " "))
}

impl Mjcf {
    pub fn add(
        &mut self,
        top: &SceneNode<'_>,
        settings: &mut Settings,
        out: &mut impl Write,
    ) -> io::Result<()> {
        self.begin(out)?;
        for Rigged { node, hulls, bodies } in self.rigger.rig(top, settings.fixed) {
            let name = self.unique(&node.name);
            writeln!(
                self.bodies,
                r#"<body name="{name}" pos="{}">"#,
                numbers(z_up(node.origin - settings.origin))
            )?;
            for (paint, patch) in painted(node) {
                let mesh = self.write_mesh(&patch, DVec3::ONE)?;
                self.write_drawn(paint, mesh, &[], settings)?;
            }
            hulls
                .iter()
                .try_for_each(|hull| self.write_hull(hull, node.origin, r#"class="solid""#))?;
            // MuJoCo's own renderer takes only eight lights.
            for (prop, light) in node.lamps() {
                let name = self.unique(&format!("{}/light{}", top.name, prop.id()));
                let [_, colour @ ..] =
                    light.colour.to_be_bytes().map(|level| f64::from(level) / 255.0);
                let (at, colour, range) =
                    (numbers(z_up(light.position - node.origin)), numbers(colour), light.range);
                writeln!(
                    self.bodies,
                    r#"<light name="{name}" type="point" active="false" pos="{at}" diffuse="{colour}" range="{range}"/>"#
                )?;
            }
            writeln!(self.bodies, "</body>")?;
            // Only a child of the world can be free, so props do not hang from their floors.
            bodies.iter().try_for_each(|body| self.write_body(body, &top.name, settings))?;
        }
        let Self { assets, bodies, contacts, actuators, .. } = self;
        for (tag, lines) in [
            ("asset", assets),
            ("worldbody", bodies),
            ("contact", contacts),
            ("actuator", actuators),
        ] {
            writeln!(out, "<{tag}>")?;
            out.write_all(&std::mem::take(lines))?;
            writeln!(out, "</{tag}>")?;
        }
        Ok(())
    }

    pub fn finish(mut self, settings: &Settings, out: &mut impl Write) -> io::Result<()> {
        self.begin(out)?;
        let extras = settings.extras.iter().map(|(key, value)| (&key[..], value.to_string()));
        for (key, text) in extras.chain(settings.copyright.clone().map(|it| ("copyright", it))) {
            writeln!(
                out,
                r#"<custom><text name="{}" data="{}"/></custom>"#,
                escaped(key),
                escaped(&text)
            )?;
        }
        writeln!(out, "</mujoco>")
    }

    fn begin(&mut self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(if std::mem::replace(&mut self.has_begun, true) {
            b""
        } else {
            HEAD.as_bytes()
        })
    }

    fn unique(&mut self, name: &str) -> String {
        let mut name = escaped(name);
        while !self.names.insert(name.clone()) {
            name = format!("{name}-{}", self.names.len());
        }
        name
    }

    fn write_body(
        &mut self,
        body: &Body<'_>,
        top: &str,
        settings: &mut Settings,
    ) -> io::Result<()> {
        let (prop, model) = (body.prop, body.prop.model());
        let whole = self.unique(&format!("{top}/{}{}", model.name(), prop.id()));
        for (number, part) in body.parts.iter().enumerate() {
            let (name, place) = match number {
                0 => (whole.clone(), pose(prop.position() - settings.origin, prop.rotation())),
                _ => (format!("{whole}/{number}"), String::new()),
            };
            // No weight may open what opens up or down.
            let is_borne = matches!(part.mobility, Mobility::Jointed { kind, axis, .. } if (kind == JointKind::Hinge) != (axis.y.abs() > 0.5));
            writeln!(
                self.bodies,
                r#"<body name="{name}" {place} gravcomp="{}">"#,
                u8::from(is_borne)
            )?;
            self.write_joint(&name, part.mobility, prop.motion())?;
            let likeness = (model.id(), number, prop.scale().to_array().map(f64::to_bits));
            if !self.likenesses.contains_key(&likeness) {
                let patches = split_by_paint(&[(DVec3::ZERO, body.mesh(number))], model.skins());
                let write = |(paint, patch)| Ok((paint, self.write_mesh(&patch, prop.scale())?));
                let meshes = patches.into_iter().map(write).collect::<io::Result<_>>()?;
                self.likenesses.insert(likeness, meshes);
            }
            for ((shading, colour), mesh) in self.likenesses[&likeness].clone() {
                let colour = Material::new(shading.finish, colour).tinted(prop.tint()).colour();
                self.write_drawn((shading, colour), mesh, model.skins(), settings)?;
            }
            // MuJoCo works out the inertia from the colliders.
            let boxes = part.boxes.iter().map(|&it| Hull::cuboid(Frame::WORLD, it));
            let hulls =
                Vec::from_iter(boxes.chain(body.hulls.iter().filter(|_| number == 0).cloned()));
            let volume = hulls.iter().map(Hull::volume).sum::<f64>();
            for hull in &hulls {
                let mass = (part.kilograms * hull.volume() / volume) as f32;
                self.write_hull(hull, DVec3::ZERO, &format!(r#"class="thing" mass="{mass}""#))?;
            }
            if number > 0 {
                writeln!(self.bodies, "</body>")?;
                writeln!(self.contacts, r#"<exclude body1="{whole}" body2="{name}"/>"#)?;
            }
        }
        writeln!(self.bodies, "</body>")
    }

    fn write_joint(&mut self, body: &str, mobility: Mobility, motion: &Motion) -> io::Result<()> {
        let (kind, pivot, axis, range) = match mobility {
            Mobility::Fixed => return Ok(()),
            Mobility::Free => return writeln!(self.bodies, r#"<freejoint name="free:{body}"/>"#),
            Mobility::Jointed { kind, pivot, axis, range } => {
                (kind, numbers(z_up(pivot)), numbers(z_up(axis)), numbers(range))
            }
        };
        let class = if kind == JointKind::Hinge { "hinge" } else { "slide" };
        let name = match motion {
            Motion::Hinged(_) => format!("door:{body}"),
            Motion::Lift(_) => format!("lift:{body}"),
            _ => format!("{class}:{body}"),
        };
        if let Motion::Lift(_) = motion {
            let gains = r#"kp="40000" kv="40000" forcerange="-8000 8000""#;
            writeln!(
                self.actuators,
                r#"<position name="{name}" joint="{name}" ctrlrange="{range}" {gains}/>"#
            )?;
        }
        writeln!(
            self.bodies,
            r#"<joint name="{name}" class="{class}" pos="{pivot}" axis="{axis}" range="{range}"/>"#
        )
    }

    fn write_hull(&mut self, hull: &Hull, origin: DVec3, kind: &str) -> io::Result<()> {
        if let Some((frame, half)) = hull.as_cuboid() {
            let (place, size) =
                (pose(frame.origin() - origin, frame.rotation()), numbers(z_up_size(half)));
            return writeln!(self.bodies, r#"<geom {kind} {place} size="{size}"/>"#);
        }
        // Near its own zero, since MuJoCo reads vertices as `f32`.
        let middle = hull.bounds().centre();
        let corners = numbers(hull.mesh(middle).0.into_iter().flat_map(z_up));
        let (mesh, at) = (self.next_mesh(), numbers(z_up(middle - origin)));
        writeln!(self.assets, r#"<mesh name="mesh-{mesh}" vertex="{corners}"/>"#)?;
        writeln!(self.bodies, r#"<geom {kind} type="mesh" mesh="mesh-{mesh}" pos="{at}"/>"#)
    }

    fn next_mesh(&mut self) -> usize {
        self.meshes += 1;
        self.meshes
    }

    fn write_mesh(&mut self, patch: &Patch, scale: DVec3) -> io::Result<usize> {
        // MuJoCo takes no mesh of under four vertices.
        let count = patch.vertices.len().max(4);
        let corners =
            numbers(patch.positions().cycle().take(count).flat_map(move |at| z_up(at * scale)));
        let (uvs, faces) =
            (numbers(patch.uvs().cycle().take(count).flatten()), joined(&patch.indices, " "));
        let mesh = self.next_mesh();
        writeln!(
            self.assets,
            r#"<mesh name="mesh-{mesh}" class="drawn" vertex="{corners}" texcoord="{uvs}" face="{faces}"/>"#
        )?;
        Ok(mesh)
    }

    fn write_drawn(
        &mut self,
        paint: Paint,
        mesh: usize,
        skins: &[Skin],
        settings: &mut Settings,
    ) -> io::Result<()> {
        let ((shading, colour), next) = (paint, self.materials.len());
        let material = *self.materials.entry(paint).or_insert(next);
        if material == next {
            let picture = settings
                .pictures
                .as_mut()
                .map(|all| all.path(shading, Channel::Colour, skins))
                .transpose()?
                .flatten();
            if let Some(path) = picture.as_ref().filter(|&path| self.textures.insert(path.clone()))
            {
                writeln!(
                    self.assets,
                    r#"<texture name="{path}" type="2d" file="{path}" colorspace="linear"/>"#
                )?;
            }
            // It multiplies colours as they are shown.
            let gain =
                picture.as_ref().map_or(1.0, |_| libm::pow(shading.gain().into(), 1.0 / 2.2));
            let [_, colour @ ..] =
                colour.to_be_bytes().map(|level| (f64::from(level) / 255.0 * gain).min(1.0));
            let (colour, opacity) = (
                numbers(colour),
                if shading.finish == Finish::GLASS { GLASS_OPACITY } else { 1.0 },
            );
            let texture = picture.map(|path| format!(r#" texture="{path}""#)).unwrap_or_default();
            let (glow, gloss) = (
                u8::from(shading.glow.is_some()),
                short((1.0 - shading.texture().roughness()).into()),
            );
            writeln!(
                self.assets,
                r#"<material name="paint-{material}" rgba="{colour} {opacity}" emission="{glow}" specular="{gloss}"{texture}/>"#
            )?;
        }
        writeln!(
            self.bodies,
            r#"<geom class="drawn" mesh="mesh-{mesh}" material="paint-{material}"/>"#
        )
    }
}
