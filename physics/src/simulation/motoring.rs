//! Getting into cars and out of them.

use burgage_core::glam::DVec3;

use super::Simulation;
use crate::{Action, Car, Walker, walker::Obstacles};

/// A car can be taken from within this many metres of its side.
const REACH: f64 = 3.0;

impl Simulation {
    /// This comes after the walkers' moves, since it can put them where other chunks are needed.
    pub(super) fn change_cars(&mut self, island: usize) {
        let mut left = Vec::new();
        let cars = &mut self.traffic.cars.running[island];
        let walkers = self.walkers.running[island].values_mut();
        for walker in walkers {
            if !std::mem::take(&mut walker.actions).contains(&Action::UseCar) {
                continue;
            }
            let feet = walker.position();
            if let Some(car) = walker.car.take() {
                let mut obstacles =
                    Obstacles::gather(&self.scenery, walker.feet(), car.half.x + 0.5);
                // They step out where there is room: to either side, or else onto the roof.
                obstacles.add_box(car.solid(), None);
                let side = DVec3::Y.cross(car.nose).normalize_or_zero() * (car.half.x + 0.5);
                let door = [side, -side].into_iter().find(|&at| obstacles.leave_room(at));
                walker.shift(door.unwrap_or(DVec3::Y * 2.0 * car.half.y));
                left.push(car);
                continue;
            }
            let gaps = cars.iter().map(|(&id, car)| (car.solid().bounds().distance(feet), id));
            let nearest = gaps.filter(|it| it.0 < REACH).min_by(|a, b| a.0.total_cmp(&b.0));
            if let Some(car) = nearest.and_then(|(_, id)| cars.remove(&id))
                && let Ok(seated) = Walker::at(car.position)
            {
                let controls = walker.controls;
                *walker = seated;
                (walker.controls, walker.car) = (controls, Some(car.parked()));
            }
        }
        left.into_iter().for_each(|car| self.park(island, car));
    }

    /// Leaves a car standing. It belongs to no square, so it is known by its seed.
    pub(super) fn park(&mut self, island: usize, car: Car) {
        let id = (i64::MIN, car.seed().cast_signed(), 0);
        self.traffic.cars.running[island].insert(id, car.parked());
    }
}
