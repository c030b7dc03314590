//! The dust from a cut. It is only drawn, so it is no part of the simulation.

use burgage::{Bounds, Material, Rng, glam::DVec3, render::Overlay};

const PUFFS_A_CUT: usize = 36;
/// The share of its speed that a puff keeps after a second.
const DRAG: f64 = 0.08;
/// Metres a second at which dust settles.
const SINKING: f64 = 0.3;
const OPACITY: f64 = 110.0;

struct Puff {
    position: DVec3,
    velocity: DVec3,
    radius: f64,
    colour: u32,
    age: f64,
    lifetime: f64,
}

#[derive(Default)]
pub struct Dust {
    puffs: Vec<Puff>,
}

impl Dust {
    pub fn raise(&mut self, cut: Bounds, material: Material, mut rng: Rng) {
        // Halfway to a pale grey, in each channel.
        let colour = (material.colour() >> 1 & 0x7f7f7f) + 0x6c6a66;
        let size = cut.size().min_element();
        self.puffs.extend((0..PUFFS_A_CUT).map(|_| {
            let way = DVec3::from_array([(); 3].map(|()| rng.range(-1.0, 1.0)));
            Puff {
                position: cut.centre() + way * size * 0.4,
                velocity: way * size * 0.7,
                radius: size * rng.range(0.07, 0.17),
                colour,
                age: 0.0,
                lifetime: rng.range(0.7, 1.8),
            }
        }));
    }

    pub fn drift(&mut self, seconds: f64) {
        self.puffs.retain_mut(|puff| {
            puff.position += (puff.velocity - DVec3::Y * SINKING) * seconds;
            puff.velocity *= DRAG.powf(seconds);
            puff.age += seconds;
            puff.age < puff.lifetime
        });
    }

    pub fn draw(&self, overlay: &mut Overlay) {
        for puff in &self.puffs {
            let spent = puff.age / puff.lifetime;
            let opacity = (OPACITY * (1.0 - spent).powi(2)) as u32;
            overlay.puff(puff.position, puff.radius * (1.0 + spent), puff.colour << 8 | opacity);
        }
    }
}
