use std::sync::LazyLock;

use burgage_core::{Bounds, Frame, Material, MeshBuilder, Model, Prop, glam::DVec3};

use super::Body;
use crate::people::add_ellipsoid;

/// A crate of side 1 about its centre: boards within a frame of battens.
static CRATE: LazyLock<Model> = LazyLock::new(|| {
    const BATTEN: f64 = 0.11;
    let mut mesh = MeshBuilder::new(DVec3::ZERO);
    mesh.cuboid(
        Frame::WORLD,
        Bounds::around(DVec3::ZERO, 0.47),
        Material::WOOD.with_colour(0xc9a26b),
    );
    for along in DVec3::AXES {
        let across = DVec3::ONE - along;
        // Uprights run the whole height, and the rest fit between them.
        let length = if along == DVec3::Y { 0.5 } else { 0.5 - BATTEN };
        let half = along * length + across * (BATTEN / 2.0);
        let corners = Bounds::around(DVec3::ZERO, 0.5 - BATTEN / 2.0).corners();
        for corner in corners.into_iter().filter(|corner| corner.dot(along) > 0.0) {
            let batten = Bounds::new(-half, half).moved(corner * across);
            mesh.cuboid(Frame::WORLD, batten, Material::WOOD.with_colour(0x93693a));
        }
    }
    Model::builder("crate", mesh.build()).build()
});

/// A ball of diameter 1.
static BALL: LazyLock<Model> = LazyLock::new(|| {
    let mut mesh = MeshBuilder::new(DVec3::ZERO);
    add_ellipsoid(
        &mut mesh,
        DVec3::ZERO,
        DVec3::splat(0.5),
        16,
        Material::PLASTER.with_colour(0xc8452f),
    );
    Model::builder("ball", mesh.build()).build()
});

impl Body {
    /// What to draw for it, unless it moves a prop of the world's.
    pub(crate) fn look(&self, blend: f64) -> Option<Prop> {
        let model = if self.is_ball { &BALL } else { &CRATE };
        self.prop.is_none().then(|| Prop::new(model, self.frame(blend)).with_scale(self.half * 2.0))
    }
}
