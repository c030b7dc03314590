//! The signs of shops and streets.

use std::sync::LazyLock;

use burgage_core::{Finish, Material, Model};
use quick_cache::sync::Cache;

use super::{
    kit::{Kit, about},
    lettering::Lettering,
    palette::{IRON, LAMP, WHITE},
};

/// Letters that glow after dark, on a line 1 m high that is centred along x on the plane z = 0.
pub(crate) fn shop_sign(text: &str) -> Model {
    remembered("sign", text, |kit| write(kit, &Lettering::of(text), [0.0, 1.0], 0.0, LAMP))
}

/// A post with a plate that runs along x, and can be read from both sides.
pub(crate) fn street_sign(text: &str) -> Model {
    remembered("street-sign", text, |kit| {
        let (line, y) = (Lettering::of(text), [2.44, 2.62]);
        let half = f64::from(line.width) * dot(y) / 2.0 + 0.06;
        kit.drum((0.0, 0.0), 0.03, [-0.3, 2.42], IRON);
        kit.block(about(half), [2.42, 2.64], about(0.012), Material::new(Finish::PLAIN, 0x1d3f82));
        [0.016, -0.016].into_iter().for_each(|z| write(kit, &line, y, z, WHITE));
    })
}

fn remembered(name: &'static str, text: &str, draw: impl FnOnce(&mut Kit)) -> Model {
    static MADE: LazyLock<Cache<(&str, String), Model>> = LazyLock::new(|| Cache::new(512));
    let key = (name, text.to_owned());
    MADE.get(&key).unwrap_or_else(|| {
        let model = Kit::make(name, 0, draw);
        MADE.insert(key, model.clone());
        model
    })
}

fn dot([bottom, top]: [f64; 2]) -> f64 {
    (top - bottom) / f64::from(Lettering::HEIGHT)
}

/// Behind the plane z = 0, it faces backwards.
fn write(kit: &mut Kit, line: &Lettering, y: [f64; 2], z: f64, ink: Material) {
    let across = |dots: f64| (dots - f64::from(line.width) / 2.0) * dot(y).copysign(z);
    for [left, top, right, bottom] in line.strokes.iter().map(|stroke| stroke.map(f64::from)) {
        kit.panel([left, right].map(across), [bottom, top].map(|at| y[1] - at * dot(y)), z, ink);
    }
}
