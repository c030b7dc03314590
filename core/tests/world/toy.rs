//! A quadtree of plots, each with a tile of ground and a house of floors and rooms.

use std::sync::LazyLock;

use burgage_core::{glam::*, *};

pub const PLOT: f64 = 64.0;
pub const STOREY: f64 = 3.0;
pub const FLOORS: usize = 3;
/// A house is this wide and deep, and stands this far into its plot.
pub const HOUSE: f64 = 12.0;
pub const SETBACK: f64 = 10.0;

pub static CHAIR: LazyLock<Model> = LazyLock::new(|| {
    let body = Bounds::new(dvec3(-0.25, 0.0, -0.25), dvec3(0.25, 0.9, 0.25));
    let mut mesh = MeshBuilder::default();
    mesh.cuboid(Frame::WORLD, body, Material::WOOD);
    Model::builder("chair", mesh.build()).collider(body).build()
});

#[derive(Clone, Copy)]
pub struct Toy {
    pub centre: DVec3,
    pub half_side: f64,
    pub walls: Material,
}

impl Default for Toy {
    fn default() -> Self {
        Self { centre: DVec3::ZERO, half_side: 4096.0, walls: Material::BRICK }
    }
}

impl Generator for Toy {
    fn root(&self) -> Child {
        let reach = dvec3(self.half_side, 0.0, self.half_side);
        Child::new(
            "area",
            Bounds::new((self.centre - reach).with_y(-16.0), (self.centre + reach).with_y(16.0)),
        )
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        let Bounds { min, max } = node.bounds();
        match node.kind() {
            "area" if max.x - min.x > PLOT => {
                let half = (max - min).with_y(0.0) / 2.0;
                for corner in
                    [dvec3(0., 0., 0.), dvec3(1., 0., 0.), dvec3(0., 0., 1.), dvec3(1., 0., 1.)]
                {
                    out.child(Child::new(
                        "area",
                        Bounds::new(min, max - half).moved(half * corner),
                    ));
                }
            }
            "area" => {
                out.terrain(HeightField::sample(min.xz(), PLOT, 16.0, min.y, |_| {
                    (0.0, Material::GRASS)
                })?);
                let corner = (min + SETBACK).with_y(0.0);
                let size = dvec3(HOUSE, STOREY * FLOORS as f64 + 0.2, HOUSE);
                out.child(Child::new("house", Bounds::new(corner, corner + size)).structure());
            }
            "house" => {
                out.edit(Edit::add(Shape::cuboid(min, max), self.walls));
                for floor in 0..FLOORS {
                    let level = floor as f64 * STOREY + 0.2;
                    let inside = Bounds::new(
                        (min + 0.3).with_y(level),
                        (max - 0.3).with_y(level + STOREY - 0.2),
                    );
                    out.edit(Edit::cut(Shape::cuboid(inside.min, inside.max)));
                    out.child(Child::new("floor", inside));
                }
            }
            "floor" => {
                let x = min.x + node.rng().range(4.0, 7.0).round();
                out.edit(Edit::add(
                    Shape::cuboid(min.with_x(x), max.with_x(x + 0.1)),
                    Material::PLASTER,
                ));
                out.child(Child::new("room", Bounds::new(min, max.with_x(x))));
                out.child(Child::new("room", Bounds::new(min.with_x(x + 0.1), max)));
            }
            _ => out.prop(Prop::new(&CHAIR, Frame::at(node.bounds().centre().with_y(min.y)))),
        }
        Ok(())
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        let bounds = node.bounds();
        match node.kind() {
            "area" => out.mesh().cuboid(
                Frame::WORLD,
                Bounds::new(bounds.min, bounds.max.with_y(0.0)),
                Material::GRASS,
            ),
            "house" => out.mesh().cuboid(Frame::WORLD, bounds, self.walls),
            _ => {}
        }
    }
}

/// The middle of the lowest room's air, in the house on the plot that begins at the origin.
pub const INDOORS: DVec3 = dvec3(SETBACK + 1.0, 1.5, SETBACK + 1.0);

pub fn observer(position: DVec3) -> Observer {
    Observer::at(position).with_detail(4.0).with_view_distance(300.0)
}

pub fn cube(centre: DVec3, side: f64) -> Shape {
    Shape::cuboid(DVec3::splat(-side / 2.0), DVec3::splat(side / 2.0)).at(centre)
}
