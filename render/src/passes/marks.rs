use glam::{DMat4, DVec2, DVec3, DVec4, Vec3, Vec4, Vec4Swizzles};

use super::{Subject, lamps::outdoor_lamps, resources::linear};
use crate::{Camera, camera::NEAR, sky::Lighting};

/// Marks are drawn this much nearer than they are, so that one lying on a surface shows.
const LIFT: f64 = 1.003;
/// The halo of a street lamp, in metres, and the least that it shrinks to, in pixels.
const HALO_RADIUS: f64 = 0.9;
const HALO_PIXELS: f64 = 2.5;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct MarkVertex {
    clip: [f32; 4],
    /// Linear light, and an opacity that is negative for a glow, which hides nothing.
    colour: [f32; 4],
    /// The mark fades out where this reaches a length of one.
    offset: [f32; 2],
}

impl MarkVertex {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x2],
    };
}

/// The overlay and the halos of lamps, as triangles that are projected here, in `f64`.
pub(super) struct Marks {
    pub vertices: Vec<MarkVertex>,
    /// The vertices before this one are lines and fills, which show through walls.
    pub first_disc: u32,
    eye: DVec3,
    clip_from_eye: DMat4,
    zoom: DVec2,
    size: DVec2,
}

impl Marks {
    pub fn new(
        subject: &Subject<'_>,
        camera: &Camera,
        size: [u32; 2],
        lighting: &Lighting,
    ) -> Self {
        let mut marks = Self {
            vertices: Vec::new(),
            first_disc: 0,
            eye: camera.eye(),
            clip_from_eye: camera.clip_from_eye(size),
            zoom: camera.half_extent(size).recip(),
            size: size.map(f64::from).into(),
        };
        for &(corners, colour) in &subject.overlay.triangles {
            corners.into_iter().for_each(|corner| {
                marks.push(marks.project(corner), translucent(colour), [0.0; 2])
            });
        }
        for &(ends, width, colour) in &subject.overlay.lines {
            marks.line(ends, width.into(), translucent(colour));
        }
        marks.first_disc = marks.vertices.len() as u32;
        let daylight = Vec3::splat(1.0 - 0.85 * lighting.lamps).extend(1.0);
        for &(centre, radius, colour) in &subject.overlay.puffs {
            marks.disc(centre, radius, translucent(colour) * daylight);
        }
        if lighting.lamps > 0.0 {
            for lamp in outdoor_lamps(subject.scene) {
                marks.halo(
                    lamp.position,
                    linear(lamp.colour),
                    lighting.lamps,
                    camera.view_distance(),
                );
            }
        }
        marks
    }

    fn project(&self, point: DVec3) -> DVec4 {
        self.clip_from_eye * (point - self.eye).extend(1.0)
    }

    fn push(&mut self, clip: DVec4, colour: Vec4, offset: [f32; 2]) {
        let clip = clip.with_z(clip.z * LIFT).as_vec4().into();
        self.vertices.push(MarkVertex { clip, colour: colour.into(), offset });
    }

    fn line(&mut self, ends: [DVec3; 2], width: f64, colour: Vec4) {
        const NEAREST: f64 = NEAR * LIFT * LIFT;
        let [a, b] = ends.map(|end| self.project(end));
        if a.w < NEAREST && b.w < NEAREST {
            return;
        }
        let ahead = |end: DVec4, other: DVec4| {
            if end.w < NEAREST {
                end.lerp(other, (NEAREST - end.w) / (other.w - end.w))
            } else {
                end
            }
        };
        let (a, b) = (ahead(a, b), ahead(b, a));
        let along = ((b.xy() / b.w - a.xy() / a.w) * self.size).normalize_or_zero();
        let aside = (along.perp() * width / self.size).extend(0.0).extend(0.0);
        for (end, side) in [(a, -1.0), (b, -1.0), (b, 1.0), (a, -1.0), (b, 1.0), (a, 1.0)] {
            self.push(end + aside * side * end.w, colour, [0.0; 2]);
        }
    }

    fn disc(&mut self, centre: DVec3, radius: f64, colour: Vec4) {
        let (middle, reach) = (self.project(centre), self.zoom * radius);
        if (middle.xy().abs() - reach).max_element() < middle.w {
            for [x, y] in
                [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            {
                let corner = middle + (reach * DVec2::new(x, y)).extend(0.0).extend(0.0);
                self.push(corner, colour, [x as f32, y as f32]);
            }
        }
    }

    fn halo(&mut self, lamp: DVec3, colour: Vec3, strength: f32, view_distance: f64) {
        let distance = lamp.distance(self.eye);
        let radius = HALO_RADIUS.max(distance * 2.0 * HALO_PIXELS / (self.zoom.y * self.size.y));
        let fade =
            (1.0 - distance / view_distance).min(distance / HALO_RADIUS - 1.0).clamp(0.0, 1.0);
        // In front of the lamp's own housing.
        let centre = lamp.move_towards(self.eye, HALO_RADIUS * 0.6);
        self.disc(centre, radius, colour.extend(-0.75 * strength * fade as f32));
    }
}

fn translucent(colour: u32) -> Vec4 {
    linear(colour >> 8).extend(f32::from(colour as u8) / 255.0)
}
