//! Landmarks that are round or square about one axis.

use burgage_core::Frame;
use glam::{DVec2, DVec3};

use crate::{
    plan::landmark::{Design, Landmark},
    polygon::Rect,
    style::city::LandmarksStyle,
};

pub(crate) fn chimney(foot: DVec3, height: f64, style: &LandmarksStyle) -> Landmark {
    let (mut design, brick) = (Design::new(Frame::at(foot)), style.chimney.0);
    design.block(Rect::square(DVec2::ZERO, 2.4), [0.0, 4.0], brick);
    design.shaft(DVec2::ZERO, 10, [2.1, 1.15], [4.0, height - 1.0], brick);
    design.shaft(DVec2::ZERO, 10, [1.45; 2], [height - 1.2, height], brick);
    design.finish()
}

pub(crate) fn tank(foot: DVec3, radius: f64, style: &LandmarksStyle) -> Landmark {
    let (mut design, height) = (Design::new(Frame::at(foot)), 7.0 + radius * 0.6);
    design.shaft(DVec2::ZERO, 18, [radius; 2], [0.0, height], style.tank.0);
    design.shaft(
        DVec2::ZERO,
        18,
        [radius + 0.2, 0.6],
        [height, height + radius * 0.2],
        style.tank.0,
    );
    design.finish()
}

pub(crate) fn obelisk(foot: DVec3, style: &LandmarksStyle) -> Landmark {
    let (mut design, stone) = (Design::new(Frame::at(foot)), style.church.0);
    for (step, half) in [4.2, 3.8, 3.4].into_iter().enumerate() {
        design.block(Rect::square(DVec2::ZERO, half), [0.0, 0.16 * (step + 1) as f64], stone);
    }
    design.block(Rect::square(DVec2::ZERO, 2.0), [0.0, 4.0], stone);
    design.shaft(DVec2::ZERO, 4, [2.0, 1.2], [4.0, 25.0], stone);
    design.shaft(DVec2::ZERO, 4, [1.2, 0.0], [25.0, 27.0], style.spire.0);
    design.finish()
}
