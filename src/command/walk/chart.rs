//! Paints the picture behind the map, from the plans alone. It takes too long for a frame.

use std::collections::BTreeMap;

use burgage::{
    Building, CityMap, DistrictKind, Finish, MapStreet, StreetKind,
    glam::{DVec2, Vec3Swizzles},
    models::Lettering,
    polygon::Segment,
};
use egui::{Color32, ColorImage};

use super::hud::rgb;
use crate::command::place::Land;

/// Twice what is shown, so that edges come out smooth.
const PIXELS: usize = 1024;
const LAND_SAMPLES: usize = 128;
/// The widest charts that show each building and each block, in metres.
const WIDEST_WITH_BUILDINGS: f64 = 2600.0;
const WIDEST_WITH_BLOCKS: f64 = 9000.0;
const PAPER: u32 = 0xe8e4d8;
const WATER: u32 = 0x9cc4dc;
const STREET: u32 = 0xfdfcf8;
const LETTERS: u32 = 0x2a2830;
const MAIN_ROAD: u32 = 0xf6d488;

/// A square of the world, with north, which is −Z, at the top.
#[derive(Clone, Copy, PartialEq)]
pub struct Extent {
    pub centre: DVec2,
    pub side: f64,
}

impl Extent {
    pub fn min(&self) -> DVec2 {
        self.centre - self.side / 2.0
    }

    pub fn max(&self) -> DVec2 {
        self.centre + self.side / 2.0
    }
}

struct Chart {
    extent: Extent,
    pixels: Vec<Color32>,
}

pub fn paint(land: &Land, extent: Extent) -> ColorImage {
    let mut chart = Chart { extent, pixels: vec![rgb(PAPER); PIXELS * PIXELS] };
    if let Some(map) = land.city().and_then(|city| city.map(extent.min(), extent.max()).ok()) {
        chart.land(&map);
        chart.towns(&map, !matches!(land, Land::Map(_)));
    }
    ColorImage::new([PIXELS; 2], chart.pixels)
}

impl Chart {
    /// The land's own colours, paled, and shaded as if lit from the north-west.
    fn land(&mut self, map: &CityMap) {
        let step = self.extent.side / LAND_SAMPLES as f64;
        let row = LAND_SAMPLES + 1;
        let at =
            |i: usize| self.extent.min() + DVec2::new((i % row) as f64, (i / row) as f64) * step;
        let samples: Vec<_> = (0..row * row).map(|i| map.land(at(i))).collect();
        let shade = |(i, &(height, material)): (usize, &(f64, burgage::Material))| {
            if material.finish() == Finish::WATER {
                return rgb(WATER);
            }
            let before = if i > row && i % row > 0 { samples[i - row - 1].0 } else { height };
            let rise = ((height - before) / step * 1.2).clamp(-0.3, 0.3) as f32;
            let pale = rgb(material.colour()).lerp_to_gamma(rgb(PAPER), 0.5);
            pale.lerp_to_gamma(
                if rise > 0.0 { Color32::WHITE } else { Color32::BLACK },
                rise.abs() * 0.6,
            )
        };
        let colours: Vec<_> = samples.iter().enumerate().map(shade).collect();
        let scale = PIXELS / LAND_SAMPLES;
        for (i, pixel) in self.pixels.iter_mut().enumerate() {
            let (x, y) = (i % PIXELS, i / PIXELS);
            let [across, down] = [x, y].map(|v| (v % scale) as f32 / scale as f32);
            let along = |start: usize| colours[start].lerp_to_gamma(colours[start + 1], across);
            let corner = y / scale * row + x / scale;
            *pixel = along(corner).lerp_to_gamma(along(corner + row), down);
        }
    }

    fn towns(&mut self, map: &CityMap, has_edges: bool) {
        let has_blocks = self.extent.side <= WIDEST_WITH_BLOCKS;
        for settlement in map.settlements().iter().filter(|_| has_edges) {
            self.fill(&settlement.outline, &[], rgb(if has_blocks { 0xd8d2c4 } else { 0xc8a890 }));
        }
        for block in if has_blocks { map.blocks() } else { Vec::new() } {
            let colour = rgb(district_colour(block.district()));
            if self.extent.side > WIDEST_WITH_BUILDINGS {
                self.fill(&block.outline(), &[], colour);
                continue;
            }
            let paleness = if matches!(block.district(), DistrictKind::Park | DistrictKind::Water) {
                0.0
            } else {
                0.65
            };
            self.fill(&block.outline(), &[], colour.lerp_to_gamma(rgb(PAPER), paleness));
            block.buildings().iter().for_each(|building| self.building(building, colour));
        }
        let mut streets = map.streets();
        let is_main =
            |street: &MapStreet| street.kind == StreetKind::Avenue || street.points.len() > 4;
        streets.retain(|street| (has_blocks || is_main(street)) && !street.is_tunnel);
        streets.sort_by_key(is_main);
        let thinnest = self.extent.side / PIXELS as f64;
        for street in &streets {
            let (colour, least) = if is_main(street) { (MAIN_ROAD, 3.0) } else { (STREET, 1.0) };
            for ends in street.points.windows(2) {
                self.stroke(
                    ends[0].xz(),
                    ends[1].xz(),
                    street.width.max(thinnest * least),
                    rgb(colour),
                );
            }
        }
        if self.extent.side <= WIDEST_WITH_BUILDINGS {
            self.names(map, &streets);
        }
    }

    /// Writes the names of the longest streets first, and then of buildings, where there is room.
    fn names(&mut self, map: &CityMap, streets: &[MapStreet]) {
        let (mut named, min) = (BTreeMap::<&str, Vec<DVec2>>::new(), self.extent.min());
        for (name, street) in
            streets.iter().filter_map(|street| Some((street.name.as_deref()?, street)))
        {
            named.entry(name).or_default().push(street.points[0].xz());
        }
        let blocks =
            if self.extent.side <= WIDEST_WITH_BUILDINGS / 4.0 { map.blocks() } else { Vec::new() };
        for building in blocks.iter().flat_map(|block| block.buildings()) {
            let middle = burgage::polygon::middle(building.footprint().outline());
            building
                .name()
                .into_iter()
                .for_each(|name| named.entry(name).or_default().push(middle));
        }
        let (mut named, mut taken) = (Vec::from_iter(named), Vec::<[DVec2; 2]>::new());
        named.sort_by_key(|(_, places)| std::cmp::Reverse(places.len()));
        for (name, places) in named {
            let line = Lettering::of(name);
            let size = DVec2::new(line.width.into(), Lettering::HEIGHT.into());
            let (before, after) = places.split_at(places.len() / 2);
            let corners = after
                .iter()
                .chain(before)
                .map(|&at| ((at - min) / self.extent.side * PIXELS as f64 - size / 2.0).round());
            let is_free = |at: &DVec2| {
                let overlaps =
                    |[min, max]: &[DVec2; 2]| at.cmplt(*max).all() && (at + size).cmpgt(*min).all();
                at.min_element() > 1.0
                    && (at + size).max_element() < PIXELS as f64 - 1.0
                    && !taken.iter().any(overlaps)
            };
            if let Some(corner) = corners.into_iter().find(is_free) {
                taken.push([corner - 14.0, corner + size + 14.0]);
                self.write(&line, corner.as_uvec2().into());
            }
        }
    }

    /// Dark letters in a pale halo.
    fn write(&mut self, line: &Lettering, [x, y]: [u32; 2]) {
        for (halo, colour) in [(1, STREET), (0, LETTERS)] {
            for [left, top, right, bottom] in &line.strokes {
                for row in y + top - halo..y + bottom + halo {
                    let columns = (x + left - halo) as usize..(x + right + halo) as usize;
                    self.pixels[row as usize * PIXELS..][columns].fill(rgb(colour));
                }
            }
        }
    }

    /// The taller, the darker.
    fn building(&mut self, building: &Building, colour: Color32) {
        let shade = (building.height() / 120.0).min(0.5) as f32;
        let footprint = building.footprint();
        self.fill(
            footprint.outline(),
            footprint.holes(),
            colour.lerp_to_gamma(rgb(0x40383c), shade),
        );
    }

    fn stroke(&mut self, from: DVec2, to: DVec2, width: f64, colour: Color32) {
        let lap = (to - from).normalize_or_zero() * width / 4.0;
        self.fill(&Segment::new(from - lap, to + lap).band(width), &[], colour);
    }

    /// Fills the pixels whose centres are inside, a row at a time.
    fn fill(&mut self, outline: &[DVec2], holes: &[Vec<DVec2>], colour: Color32) {
        let (min, scale) = (self.extent.min(), PIXELS as f64 / self.extent.side);
        let rings = holes.iter().map(Vec::as_slice).chain([outline]);
        let edges = rings.flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
        let edges: Vec<_> = edges.map(|(a, b)| [a, b].map(|end| (end - min) * scale)).collect();
        let pixel = |value: f64| (value.round().max(0.0) as usize).min(PIXELS);
        let rows = || edges.iter().map(|[a, _]| pixel(a.y));
        for row in rows().min().unwrap_or(0)..rows().max().unwrap_or(0) {
            let y = row as f64 + 0.5;
            let crossing = edges.iter().filter(|[a, b]| (a.y < y) != (b.y < y));
            let mut columns: Vec<_> =
                crossing.map(|[a, b]| pixel(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))).collect();
            columns.sort_unstable();
            for &[from, to] in columns.as_chunks().0 {
                self.pixels[row * PIXELS..][from..to].fill(colour);
            }
        }
    }
}

fn district_colour(kind: DistrictKind) -> u32 {
    match kind {
        DistrictKind::OldTown => 0xd09878,
        DistrictKind::Centre => 0xa8b0c8,
        DistrictKind::Perimeter => 0xd4b494,
        DistrictKind::Terraces => 0xd0a8a0,
        DistrictKind::Industry => 0xb4acb8,
        DistrictKind::Park => 0xa8cc90,
        DistrictKind::Water => WATER,
        _ => 0xc0bc98,
    }
}
