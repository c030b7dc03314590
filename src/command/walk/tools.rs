//! Cut, add, paint and blast: what the tool would do where it is aimed.

use burgage::{
    Batch, Bounds, Edit, Finish, Form, Frame, Material, Op, Shape, World,
    glam::{DVec2, DVec3},
    physics::{Simulation, Walker},
    render::{Camera, Overlay},
};

/// How far a click reaches, and how near the outline shows without one, in metres.
const REACH: f64 = 120.0;
const OUTLINE_REACH: f64 = 5.0;
/// The outline shows at any distance for this many seconds after the tool is changed.
const OUTLINE_SECONDS: f64 = 2.5;
const SIZES: [f64; 12] = [0.1, 0.25, 0.5, 1.0, 1.5, 2.2, 3.0, 4.0, 6.0, 10.0, 16.0, 32.0];
/// One that a walker fits through, and that stays under a ceiling.
const DOORWAY: usize = 5;
const MATERIALS: [(&str, Material); 12] = [
    ("brick", Material::BRICK),
    ("concrete", Material::CONCRETE),
    ("stone", Material::STONE),
    ("wood", Material::WOOD),
    ("glass", Material::GLASS),
    ("metal", Material::METAL),
    ("grass", Material::GRASS),
    ("red paint", Material::PLASTER.with_colour(0xc8402e)),
    ("yellow paint", Material::PLASTER.with_colour(0xf0c040)),
    ("blue paint", Material::PLASTER.with_colour(0x3a6fb8)),
    ("white paint", Material::PLASTER.with_colour(0xf2f0ea)),
    ("light", Material::new(Finish::GLOW, 0xffe2a8)),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Cut,
    Add,
    Paint,
    /// A cut that throws rubble, and brings down what it leaves without support.
    Blast,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tip {
    Box,
    Ball,
    Cylinder,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Cut, Self::Add, Self::Paint, Self::Blast];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cut => "cut",
            Self::Add => "add",
            Self::Paint => "paint",
            Self::Blast => "blast",
        }
    }

    fn colour(self) -> u32 {
        match self {
            Self::Cut => 0xff9a5c00,
            Self::Add => 0x8ce8a000,
            Self::Paint => 0x8cc8ff00,
            Self::Blast => 0xff5a4600,
        }
    }
}

/// The point of a surface that the player aims at.
#[derive(Clone, Copy)]
struct Aim {
    point: DVec3,
    normal: DVec3,
    material: Material,
}

pub struct Tools {
    pub tool: Tool,
    tip: Tip,
    size: usize,
    material: usize,
    is_pressed: bool,
    /// Whether the player stands where the shape would be added.
    pub is_blocked: bool,
    outline_seconds: f64,
    /// What a click would do, and to what material.
    proposal: Option<(Edit, Material)>,
    /// What the world shows while the button is down.
    draft: Option<Edit>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::Cut,
            tip: Tip::Box,
            size: DOORWAY,
            material: 0,
            is_pressed: false,
            is_blocked: false,
            outline_seconds: 0.0,
            proposal: None,
            draft: None,
        }
    }
}

impl Tools {
    pub fn shape_name(&self) -> &'static str {
        match self.tip {
            Tip::Box => "box",
            Tip::Ball => "ball",
            Tip::Cylinder => "cylinder",
        }
    }

    pub fn size(&self) -> f64 {
        SIZES[self.size]
    }

    pub fn material(&self) -> (&'static str, Material) {
        MATERIALS[self.material]
    }

    pub fn choose(&mut self, tool: Tool) {
        (self.tool, self.outline_seconds) = (tool, OUTLINE_SECONDS);
    }

    pub fn next_shape(&mut self) {
        self.outline_seconds = OUTLINE_SECONDS;
        self.tip = match self.tip {
            Tip::Box => Tip::Ball,
            Tip::Ball => Tip::Cylinder,
            Tip::Cylinder => Tip::Box,
        };
    }

    pub fn next_material(&mut self) {
        self.material = (self.material + 1) % MATERIALS.len();
    }

    pub fn resize(&mut self, steps: f64) {
        self.size = self.size.saturating_add_signed(steps as isize).min(SIZES.len() - 1);
        self.outline_seconds = OUTLINE_SECONDS;
    }

    pub fn press(&mut self) {
        self.is_pressed = true;
    }

    pub fn cancel(&mut self, world: &mut World) {
        (self.is_pressed, self.draft) = (false, None);
        world.drop_draft();
    }

    /// Follows the camera. While the button is down, the world shows the edit as a draft.
    pub fn aim(&mut self, world: &mut World, camera: &Camera, floor: Option<f64>, seconds: f64) {
        self.outline_seconds -= seconds;
        let reach =
            if self.is_pressed || self.outline_seconds > 0.0 { REACH } else { OUTLINE_REACH };
        self.proposal = self.target(world, camera, reach).map(|aim| {
            let (_, material) = self.material();
            let material = if aim.material.is_indoors() { material.indoors() } else { material };
            let op = match self.tool {
                Tool::Cut | Tool::Blast => Op::Cut(None),
                Tool::Add => Op::Add(material),
                Tool::Paint => Op::Paint(material),
            };
            (Edit::new(op, self.shape(aim, camera, floor)), aim.material)
        });
        let body = floor.map(|floor| camera.eye().with_y(floor));
        self.is_blocked = self.tool == Tool::Add
            && self
                .proposal
                .as_ref()
                .zip(body)
                .is_some_and(|((edit, _), feet)| self.buries(edit, feet));
        let wanted = self
            .proposal
            .as_ref()
            .map(|(edit, _)| edit)
            .filter(|_| self.is_pressed && !self.is_blocked);
        if wanted != self.draft.as_ref() {
            self.draft = wanted.cloned().filter(|edit| world.set_draft(&self.batch(edit)).is_ok());
            if self.draft.is_none() {
                world.drop_draft();
            }
        }
    }

    /// Commits the draft, and gives its edit and the material that it was aimed at.
    pub fn release(
        &mut self,
        world: &mut World,
        simulation: &Simulation,
    ) -> Option<(Edit, Material)> {
        self.is_pressed = false;
        let drafted = self.draft.take().map(|edit| self.batch(&edit))?;
        let batch = simulation.follow_props(drafted.clone());
        let batch =
            if self.tool == Tool::Blast { batch.with_collapse().with_rubble() } else { batch };
        if batch != drafted {
            world.set_draft(&batch).ok();
        }
        world.commit_draft().and(self.proposal.take())
    }

    pub fn is_pressed(&self) -> bool {
        self.is_pressed
    }

    pub fn draw(&self, overlay: &mut Overlay) {
        let Some((edit, _)) = &self.proposal else { return };
        let (frame, colour) = (edit.shape().frame(), self.tool.colour());
        let colour =
            colour | if self.is_pressed || self.outline_seconds > 0.0 { 0xe0 } else { 0x70 };
        let mut ring = |centre: DVec3, across: DVec3, up: DVec3| {
            let points = (0..=32).map(|step| {
                let turn = DVec2::from_angle(f64::from(step) * std::f64::consts::TAU / 32.0);
                frame.to_world(centre + across * turn.x + up * turn.y)
            });
            overlay.line(&points.collect::<Vec<_>>(), 1.5, colour);
        };
        match *edit.shape().form() {
            Form::Sphere(radius) => {
                let [x, y, z] = DVec3::AXES.map(|axis| axis * radius);
                [(x, y), (y, z), (z, x)].into_iter().for_each(|(a, b)| ring(DVec3::ZERO, a, b));
            }
            Form::Cylinder { radius, bottom, top } => {
                for y in [bottom, 0.0, top] {
                    ring(DVec3::Y * y, DVec3::X * radius, DVec3::Z * radius);
                }
            }
            Form::Cuboid(local) => overlay.edges(frame, local, 1.5, colour),
            _ => {}
        }
    }

    fn buries(&self, edit: &Edit, feet: DVec3) -> bool {
        let middle = edit.shape().frame().to_local(feet + DVec3::Y * Walker::HEIGHT / 2.0);
        let body = DVec3::new(Walker::RADIUS, Walker::HEIGHT / 2.0 - 0.01, Walker::RADIUS);
        middle.abs().cmplt(body + self.size() / 2.0).all()
    }

    fn batch(&self, edit: &Edit) -> Batch {
        Batch::from_iter([edit.clone()]).with_label(format!(
            "{} {}",
            self.tool.name(),
            self.shape_name()
        ))
    }

    /// With nothing in reach, one can still add in mid-air.
    fn target(&self, world: &World, camera: &Camera, reach: f64) -> Option<Aim> {
        match world.cast_ray(camera.eye(), camera.forward(), reach) {
            Ok(Some(hit)) => {
                Some(Aim { point: hit.point, normal: hit.normal, material: hit.material })
            }
            Ok(None) if self.tool == Tool::Add && reach == REACH => Some(Aim {
                point: camera.eye() + camera.forward() * (3.0 + self.size()),
                normal: DVec3::ZERO,
                material: self.material().1,
            }),
            _ => None,
        }
    }

    /// The shape stands upright, square to a wall, and on the player's `floor` if that is near. So
    /// a cut in a wall is a doorway, with no sill to trip on and no pit.
    fn shape(&self, aim: Aim, camera: &Camera, floor: Option<f64>) -> Shape {
        let half = self.size() / 2.0;
        let is_wall = aim.normal.with_y(0.0).length() > 0.5;
        let facing = if is_wall { aim.normal } else { -camera.forward() };
        let mut centre = aim.point + aim.normal * if self.tool == Tool::Add { half } else { 0.0 };
        let stands = is_wall && self.tip != Tip::Ball && self.size >= DOORWAY;
        if let Some(floor) = floor.filter(|floor| stands && aim.point.y < floor + self.size()) {
            centre.y = if aim.point.y > floor { floor + half } else { centre.y };
        }
        let shape = match self.tip {
            Tip::Box => Form::Cuboid(Bounds::around(DVec3::ZERO, half)).into(),
            Tip::Ball => Shape::sphere(half),
            Tip::Cylinder => Shape::cylinder(half, -half, half),
        };
        shape.within(Frame::at(centre).with_yaw(facing.x.atan2(facing.z).to_degrees()))
    }
}
