//! Checks a shape and breaks it into brushes.

use std::fmt::Display;

use glam::{DQuat, DVec2, DVec3, I64Vec2};
use smallvec::{SmallVec, smallvec};

use super::brush::{Brush, Rings};
use super::grid::{GridBox, UNITS_PER_METRE, nearest, snap};
use super::hull::hull_brush;
use super::placement::Placement;
use super::plane::Plane;
use super::prism::{OutlineFault, Ring, prism_brushes};
use super::round_forms::{circle_points, sphere_brush};
use crate::{Bounds, Form, Frame, Shape, ShapeError, WORLD_LIMIT};

/// The most points in a hull, or in a prism's outline and holes together.
pub const MAX_SHAPE_POINTS: usize = 4096;

/// The most that a shape may measure along an axis of its frame, in metres.
pub const MAX_SHAPE_SIZE: f64 = 100_000.0;

pub(super) type Brushes = SmallVec<[Brush; 1]>;

const AXES: [&str; 3] = ["x", "y", "z"];

pub(super) fn brushes_of(shape: &Shape) -> Result<(Placement, Brushes), ShapeError> {
    let (name, extent) = check_form(shape.form())?;
    let mut frame = check_frame(shape.frame())?;
    let size = extent.size().max_element();
    if size > MAX_SHAPE_SIZE {
        let fault = format!("is {size} m across, and the limit is {MAX_SHAPE_SIZE} m");
        return Err(ShapeError::new(name, fault));
    }
    if let Form::Sphere(_) = shape.form() {
        frame = Frame::at(frame.origin());
    }
    let placement = Placement::new(frame, extent.centre());
    let brushes = match shape.form() {
        Form::Cuboid(local) => smallvec![cuboid_brush(snap_box(*local), &placement)],
        Form::Prism { outline, holes, .. } => {
            let rings = [outline].into_iter().chain(holes).map(|ring| snap_ring(ring));
            prism_brushes(&mut rings.collect::<SmallVec<[_; 1]>>(), snap_box(extent), &placement)
                .map_err(outline_error)?
        }
        Form::Hull(points) => smallvec![hull_brush(points, &placement).ok_or_else(|| {
            ShapeError::thin("hull points", "lie in one plane, so the hull has no volume")
        })?],
        Form::Sphere(radius) => smallvec![
            sphere_brush(*radius, &placement).ok_or_else(|| too_small("sphere radius", *radius))?
        ],
        Form::Cylinder { radius, .. } => {
            prism_brushes(&mut [snap_ring(&circle_points(*radius))], snap_box(extent), &placement)
                .map_err(|_| too_small("cylinder radius", *radius))?
        }
    };
    check_within_world(name, &brushes)?;
    Ok((placement, brushes))
}

pub(super) fn cuboid_brush(local: GridBox, placement: &Placement) -> Brush {
    let low = |axis| -Plane::across(axis, local.min[axis]);
    let high = |axis| Plane::across(axis, local.max[axis]);
    Brush::new([low(1), high(1), low(2), high(0), high(2), low(0)], Rings::Prism, local, placement)
}

fn snap_box(bounds: Bounds) -> GridBox {
    GridBox { min: snap(bounds.min), max: snap(bounds.max) }
}

fn snap_ring(ring: &[DVec2]) -> Ring {
    ring.iter()
        .map(|&p| I64Vec2::from_array((p * UNITS_PER_METRE).to_array().map(nearest)))
        .collect()
}

/// The form's name in files, and the box round it in its frame.
fn check_form(form: &Form) -> Result<(&'static str, Bounds), ShapeError> {
    match form {
        Form::Cuboid(local) => {
            for (axis, letter) in AXES.iter().enumerate() {
                let (min, max) = (format_args!("min.{letter}"), format_args!("max.{letter}"));
                check_span("box", (min, local.min[axis]), (max, local.max[axis]))?;
            }
            Ok(("box", *local))
        }
        Form::Prism { outline, holes, bottom, top } => {
            check_span("prism", ("bottom", *bottom), ("top", *top))?;
            check_count(
                "prism outline",
                outline.len() + holes.iter().map(Vec::len).sum::<usize>(),
            )?;
            let mut extent = check_ring("prism outline", outline)?;
            for (index, hole) in holes.iter().enumerate() {
                extent = extent.union(check_ring(format_args!("prism holes[{index}]"), hole)?);
            }
            Ok(("prism", Bounds::new(extent.min.with_y(*bottom), extent.max.with_y(*top))))
        }
        Form::Hull(points) => {
            check_count("hull points", points.len())?;
            Ok(("hull", check_points("hull points", points.iter().copied(), 4)?))
        }
        Form::Sphere(radius) => {
            check_radius("sphere radius", *radius)?;
            Ok(("sphere", Bounds::around(DVec3::ZERO, *radius)))
        }
        Form::Cylinder { radius, bottom, top } => {
            check_radius("cylinder radius", *radius)?;
            check_span("cylinder", ("bottom", *bottom), ("top", *top))?;
            let rim = DVec3::splat(*radius);
            Ok(("cylinder", Bounds::new((-rim).with_y(*bottom), rim.with_y(*top))))
        }
    }
}

fn check_frame(frame: Frame) -> Result<Frame, ShapeError> {
    if !frame.yaw().is_finite() {
        return Err(bad_number("yaw", frame.yaw()));
    }
    if frame.tilt() != DQuat::IDENTITY && !frame.tilt().length_squared().is_normal() {
        return Err(ShapeError::new("tilt", format!("({}) is not a rotation", frame.tilt())));
    }
    for (letter, value) in AXES.iter().zip(frame.origin().to_array()) {
        check_number(format_args!("at.{letter}"), value)?;
    }
    Ok(frame)
}

fn check_number(field: impl Display, value: f64) -> Result<(), ShapeError> {
    if value.abs() <= WORLD_LIMIT { Ok(()) } else { Err(bad_number(field, value)) }
}

#[cold]
fn bad_number(field: impl Display, value: f64) -> ShapeError {
    if value.is_finite() {
        let fault = format!("({value:e}) is outside the world, which reaches ±{WORLD_LIMIT} m");
        ShapeError::new(field, fault)
    } else {
        ShapeError::new(field, format!("is {value}, which is not a finite number"))
    }
}

fn check_span(
    form: &str,
    (low_name, low): (impl Display, f64),
    (high_name, high): (impl Display, f64),
) -> Result<(), ShapeError> {
    let field = format_args!("{form} {low_name}");
    check_number(field, low)?;
    check_number(format_args!("{form} {high_name}"), high)?;
    let (from, to) = (nearest(low * UNITS_PER_METRE), nearest(high * UNITS_PER_METRE));
    if from < to {
        return Ok(());
    }
    let fault = if low < high { "is less than 0.25 mm below" } else { "is not below" };
    let fault = format!("({low}) {fault} {high_name} ({high})");
    Err(if from == to { ShapeError::thin(field, fault) } else { ShapeError::new(field, fault) })
}

fn check_radius(field: &str, radius: f64) -> Result<(), ShapeError> {
    check_number(field, radius)?;
    if radius > 0.0 {
        Ok(())
    } else {
        Err(ShapeError::new(field, format!("({radius}) is not above 0")))
    }
}

fn too_small(field: &str, radius: f64) -> ShapeError {
    ShapeError::thin(field, format!("({radius}) is too small for the 0.25 mm grid"))
}

fn check_count(field: &str, count: usize) -> Result<(), ShapeError> {
    if count <= MAX_SHAPE_POINTS {
        return Ok(());
    }
    Err(ShapeError::new(field, format!("has {count} points, and the limit is {MAX_SHAPE_POINTS}")))
}

fn check_ring(field: impl Display, ring: &[DVec2]) -> Result<Bounds, ShapeError> {
    check_points(field, ring.iter().map(|p| DVec3::new(p.x, 0.0, p.y)), 3)
}

fn check_points(
    field: impl Display,
    points: impl ExactSizeIterator<Item = DVec3> + Clone,
    least: usize,
) -> Result<Bounds, ShapeError> {
    if points.len() < least {
        let fault = format!("needs at least {least} points, and has {}", points.len());
        return Err(ShapeError::new(field, fault));
    }
    for (index, point) in points.clone().enumerate() {
        for (letter, value) in AXES.iter().zip(point.to_array()) {
            check_number(format_args!("{field}[{index}].{letter}"), value)?;
        }
    }
    Ok(Bounds::of_points(points))
}

fn check_within_world(name: &str, brushes: &[Brush]) -> Result<(), ShapeError> {
    let bounds = brushes.iter().fold(GridBox::EMPTY, |all, brush| all.union(brush.bounds));
    let reach = bounds.min.abs().max(bounds.max.abs()).max_element() as f64 / UNITS_PER_METRE;
    if reach <= WORLD_LIMIT {
        return Ok(());
    }
    let fault = format!("puts the {name} outside the world, which reaches ±{WORLD_LIMIT} m");
    Err(ShapeError::new("at", fault))
}

fn outline_error(fault: OutlineFault) -> ShapeError {
    let (ring, near) = match fault {
        OutlineFault::NoArea => return ShapeError::thin("prism outline", "encloses no area"),
        OutlineFault::Crossing { ring, near } => (ring, near / UNITS_PER_METRE),
    };
    let place = format!("near ({:.3}, {:.3})", near.x, near.y);
    match ring.checked_sub(1) {
        None => ShapeError::new("prism outline", format!("crosses itself {place}")),
        Some(hole) => ShapeError::new(
            format!("prism holes[{hole}]"),
            format!("leaves the outline, or crosses itself or another hole, {place}"),
        ),
    }
}
