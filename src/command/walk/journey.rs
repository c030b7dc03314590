//! A route that is drawn on the ground until the player has walked it.

use burgage::{Destination, RouteError, Router, Snapshot, glam::DVec3, render::Overlay};

pub const COLOUR: u32 = 0x2fa8ff;
/// How much of it is drawn, and how far above the ground, in metres.
const DRAWN: f64 = 400.0;
const HOVER: f64 = 0.12;
/// A leg is done when the player comes within this many metres of a later one.
const NEAR: f64 = 1.5;

pub struct Journey {
    /// What is left of it: at least two points.
    points: Vec<DVec3>,
    pub to: Destination,
}

impl Journey {
    /// From the player's feet. There is none if they are there.
    pub fn plan(
        router: &Router,
        world: &Snapshot,
        feet: DVec3,
        to: Destination,
    ) -> Result<Option<Self>, RouteError> {
        let route = router.route(world, feet, to.clone())?;
        Ok((route.metres() > NEAR).then(|| Self { points: route.points().to_vec(), to }))
    }

    pub fn points(&self) -> &[DVec3] {
        &self.points
    }

    pub fn metres(&self) -> f64 {
        self.points.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }

    /// Drops what has been walked, and says whether that is all of it.
    pub fn advance(&mut self, feet: DVec3) -> bool {
        let nearest = |leg: &[DVec3]| {
            let along =
                (feet - leg[0]).dot(leg[1] - leg[0]) / leg[0].distance_squared(leg[1]).max(1e-9);
            leg[0].lerp(leg[1], along.clamp(0.0, 1.0))
        };
        if let Some(leg) = self.points.windows(2).position(|leg| nearest(leg).distance(feet) < NEAR)
        {
            self.points[leg] = nearest(&self.points[leg..]);
            let is_done = self.points.len() > leg + 2 && self.points[leg + 1].distance(feet) < NEAR;
            self.points.drain(..leg + usize::from(is_done));
        }
        self.points[self.points.len() - 1].distance(feet) < NEAR
    }

    pub fn draw(&self, overlay: &mut Overlay) {
        let mut metres = 0.0;
        for leg in self.points.windows(2) {
            overlay.line(
                &[leg[0] + DVec3::Y * HOVER, leg[1] + DVec3::Y * HOVER],
                5.0,
                COLOUR << 8 | 0xe8,
            );
            metres += leg[0].distance(leg[1]);
            if metres > DRAWN {
                break;
            }
        }
        let end = self.points[self.points.len() - 1];
        overlay.line(&[end, end + DVec3::Y * 2.0], 5.0, COLOUR << 8 | 0xe8);
    }
}
