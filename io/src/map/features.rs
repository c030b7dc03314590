//! Makes features of staged elements, and deals them to their sheets.

use burgage_core::Fingerprint;
use burgage_generators::{
    Footprint, MappedBuilding,
    polygon::{self, Polygon},
    survey::{
        Area, Course, Feature, Ground, Mark, MarkKind, Paving, SHEET_SIDE, WATER_DROP, Waterway,
        level_rivers, sea,
    },
};
use glam::DVec2;

use super::{
    import::{Failure, ImportReport},
    index::{IndexWriter, Rank},
    osm::{Element, Sort, UNITS},
    rings::{Line, bridged, chains, is_closed, nested},
    staging::Staging,
    tagging,
    terrain::Relief,
};
use crate::geo::{
    attributes::{Attributes, address, is_underground},
    tags::Tags,
};

/// An area with more rings than this is skipped, since nesting them costs the square.
const MOST_RINGS: usize = 20_000;
/// A gap in a coast that is shorter than this, in metres, is mended.
const COAST_GAP: f64 = 150.0;
/// With no raster, the sea is drawn this far beyond the map.
const OFFING: f64 = 4000.0;
const CUT_OFF: &str = "the extract's edge cuts it, or its outline is open";

pub(super) struct Surveyor<'a> {
    staging: &'a Staging,
    index: &'a IndexWriter,
    relief: &'a mut Relief,
    report: &'a mut ImportReport,
    /// The corners of its ways and buildings.
    pub extent: Option<[DVec2; 2]>,
    /// These two are solved whole, so they are kept in memory.
    waterways: Vec<Waterway>,
    coasts: Vec<Line>,
}

impl<'a> Surveyor<'a> {
    pub fn new(
        staging: &'a Staging,
        index: &'a IndexWriter,
        relief: &'a mut Relief,
        report: &'a mut ImportReport,
    ) -> Self {
        Self {
            staging,
            index,
            relief,
            report,
            extent: None,
            waterways: Vec::new(),
            coasts: Vec::new(),
        }
    }

    pub fn survey(&mut self, element: &Element) -> Result<(), Failure> {
        let tags = Tags::of_pairs(&element.tags);
        match element.sort {
            Sort::Node => self.node(element, &tags),
            Sort::Way if !element.tags.is_empty() => self.way(element, &tags),
            Sort::Relation if tags.get("type") == Some("multipolygon") => {
                self.relation(element, &tags)
            }
            _ => Ok(()),
        }
    }

    /// Deals a way or a building.
    pub fn add(&mut self, feature: Feature) -> Result<(), Failure> {
        let points = match &feature {
            Feature::Way(course) => course.nodes.iter().map(|node| node.1).collect(),
            Feature::Building(building) => vec![building.middle()],
            _ => Vec::new(),
        };
        points.into_iter().for_each(|point| self.reach(point));
        Ok(self.staging.deal(feature)?)
    }

    fn reach(&mut self, point: DVec2) {
        self.extent =
            Some(self.extent.map_or([point; 2], |[min, max]| [min.min(point), max.max(point)]));
    }

    /// Adds the rivers and the sea. It gives the corners of the sea, if a raster goes on from there.
    pub fn finish(mut self) -> Result<Option<[DVec2; 2]>, Failure> {
        let (mut fault, lowest) = (Ok(()), if self.coasts.is_empty() { f64::MIN } else { 0.0 });
        let natural =
            |at| self.relief.height(at).unwrap_or_else(|error| (fault = Err(error), 0.0).1);
        let rivers = level_rivers(&self.waterways, natural, lowest);
        fault?;
        rivers.into_iter().try_for_each(|river| self.staging.deal(Feature::River(river)))?;

        let Some([min, max]) = self.extent.filter(|_| !self.coasts.is_empty()) else {
            return Ok(None);
        };
        let offing = if self.relief.is_level() { OFFING } else { 0.0 };
        let frame = [((min - offing) / SHEET_SIDE).floor(), ((max + offing) / SHEET_SIDE).ceil()]
            .map(|it| it * SHEET_SIDE);
        let coasts = bridged(chains(std::mem::take(&mut self.coasts), false), false, COAST_GAP);
        let coasts =
            Vec::from_iter(coasts.iter().map(|line| line.iter().map(|node| node.1).collect()));
        for region in sea(&coasts, frame) {
            self.staging.deal(Feature::Area(Area {
                size: region.area(),
                region,
                ground: Ground::Sea,
                level: 0.0,
            }))?;
        }
        Ok((!self.relief.is_level()).then_some(frame))
    }

    fn node(&mut self, node: &Element, tags: &Tags) -> Result<(), Failure> {
        let Some(place) = self.relief.metres(DVec2::from(node.position.map(f64::from)) / UNITS)
        else {
            return Ok(());
        };
        let (kind, name, address) = (tagging::mark(tags), tags.get("name"), address(tags));
        let is_shop = matches!(kind, Some(MarkKind::Shop | MarkKind::Cafe | MarkKind::Restaurant));
        let rank = if tags.get("place").is_some() {
            Rank::Place
        } else if is_shop {
            Rank::Tenant
        } else {
            Rank::Point
        };
        for (kind, name) in [
            (kind, name.unwrap_or_default()),
            (address.as_ref().map(|_| MarkKind::Address), address.as_deref().unwrap_or_default()),
        ] {
            let mark = kind.map(|kind| Mark { kind, place, run: DVec2::ZERO, name: name.into() });
            mark.into_iter().try_for_each(|mark| self.staging.deal(Feature::Mark(mark)))?;
        }
        if let Some(name) = name {
            self.index.name(&[&node.name(), name], place, rank)?;
        }
        Ok(self.index.name(&[&address.unwrap_or_default()], place, Rank::Tenant)?)
    }

    /// The runs of a way whose nodes are all there, and whether that is the whole of it.
    fn runs(&self, way: &Element) -> Result<(Vec<Line>, bool), Failure> {
        let node = |&id: &i64| {
            Ok(self.staging.degrees(id)?.and_then(|it| Some((id as u64, self.relief.metres(it)?))))
        };
        let nodes = way.members.iter().map(node).collect::<Result<Vec<_>, Failure>>()?;
        let runs = nodes.split(Option::is_none).filter(|run| run.len() > 1);
        Ok((
            runs.map(|run| run.iter().flatten().copied().collect()).collect(),
            !nodes.contains(&None),
        ))
    }

    fn way(&mut self, way: &Element, tags: &Tags) -> Result<(), Failure> {
        let is_ring = way.members.len() > 3 && way.members.first() == way.members.last();
        let ground = tagging::ground(tags, false).filter(|_| is_ring);
        let (course, waterway, barrier) =
            (tagging::course(tags), tagging::waterway(tags), tagging::barrier(tags));
        let is_coast = tags.get("natural") == Some("coastline");
        let is_line = course.is_some() || waterway.is_some() || barrier.is_some() || is_coast;
        if !(is_line || ground.is_some() || is_building(tags)) {
            return Ok(());
        }
        let (runs, is_whole) = self.runs(way)?;
        if let Some(longest) = runs
            .iter()
            .max_by_key(|run| run.len())
            .filter(|_| course.is_some() || waterway.is_some())
        {
            let middle =
                longest[(longest.len() - 1) / 2].1.midpoint(longest[longest.len().div_ceil(2)].1);
            self.index.name(
                &[&way.name(), tags.get("name").unwrap_or_default()],
                middle,
                Rank::Way,
            )?;
            self.report.ways += usize::from(course.is_some());
        } else if course.is_some() {
            self.report.skip(way.name(), "fewer than two of its nodes are in the extract");
        }
        for (number, nodes) in runs.iter().enumerate() {
            if let Some(course) = &course {
                // People walk round the edge of a square, which needs no paving of its own.
                let (paving, width) = if ground.is_some() {
                    (Paving::None, 1.0)
                } else {
                    (course.paving, course.width)
                };
                let key = (way.id as u64).rotate_left(12) ^ number as u64;
                self.add(Feature::Way(Course {
                    key,
                    nodes: nodes.clone(),
                    paving,
                    width,
                    ..course.clone()
                }))?;
            }
            self.waterways.extend(waterway.map(|width| Waterway { nodes: nodes.clone(), width }));
            self.coasts.extend(is_coast.then(|| nodes.clone()));
            barrier.into_iter().try_for_each(|(kind, spacing)| self.line(nodes, kind, spacing))?;
        }
        self.area(way, tags, ground, runs, is_whole)
    }

    fn line(&mut self, nodes: &Line, kind: MarkKind, spacing: f64) -> Result<(), Failure> {
        for (from, to) in
            nodes.windows(2).map(|pair| (pair[0].1, pair[1].1)).filter(|it| it.0 != it.1)
        {
            let count = (from.distance(to) / spacing).round().max(1.0);
            let run = if kind == MarkKind::Tree { DVec2::ZERO } else { (to - from) / count };
            for place in (0..count as u32).map(|n| from.lerp(to, (f64::from(n) + 0.5) / count)) {
                self.staging.deal(Feature::Mark(Mark { kind, place, run, name: String::new() }))?;
            }
        }
        Ok(())
    }

    fn relation(&mut self, relation: &Element, tags: &Tags) -> Result<(), Failure> {
        let (ground, mut lines, mut is_whole) = (tagging::ground(tags, true), Vec::new(), true);
        let mut members = relation.members.clone();
        members.sort_unstable();
        members.dedup();
        for member in members.into_iter().filter(|_| ground.is_some() || is_building(tags)) {
            let (runs, has_all) =
                self.staging.way(member)?.map_or(Ok((Vec::new(), false)), |way| self.runs(&way))?;
            is_whole &= has_all;
            lines.extend(runs);
        }
        self.area(relation, tags, ground, lines, is_whole)
    }

    fn area(
        &mut self,
        of: &Element,
        tags: &Tags,
        ground: Option<Ground>,
        lines: Vec<Line>,
        is_whole: bool,
    ) -> Result<(), Failure> {
        if ground.is_none() && !is_building(tags) {
            return Ok(());
        }
        let rings = chains(lines, true);
        if rings.len() > MOST_RINGS {
            self.report.skip(
                of.name(),
                &format!("it has {} rings, and the limit is {MOST_RINGS}", rings.len()),
            );
        } else if is_building(tags) && is_whole && !rings.is_empty() && rings.iter().all(is_closed)
        {
            self.building(of.name(), tags, nested(rings))?;
        } else if is_building(tags) {
            self.report.skip(of.name(), CUT_OFF);
        } else if let Some(ground) = ground {
            for (number, region) in nested(bridged(rings, true, f64::MAX)).into_iter().enumerate() {
                let middle = polygon::middle(&region.outline);
                if let Some(name) = tags.get("name").filter(|_| number == 0) {
                    self.index.name(&[&of.name(), name], middle, Rank::Way)?;
                }
                let level = if ground.is_water() { self.level_of(&region, ground)? } else { 0.0 };
                self.staging.deal(Feature::Area(Area {
                    size: region.area(),
                    region,
                    ground,
                    level,
                }))?;
            }
        }
        Ok(())
    }

    /// Still water lies below nearly all of its shore.
    fn level_of(&mut self, water: &Polygon, ground: Ground) -> Result<f64, Failure> {
        let shore = water.outline.iter().step_by(water.outline.len() / 64 + 1);
        let mut heights = shore.map(|&at| self.relief.height(at)).collect::<Result<Vec<_>, _>>()?;
        heights.sort_by(f64::total_cmp);
        Ok(heights[heights.len() / 6] - if ground == Ground::Pool { 0.3 } else { WATER_DROP })
    }

    fn building(&mut self, id: String, tags: &Tags, regions: Vec<Polygon>) -> Result<(), Failure> {
        let mut attributes = Attributes::of(tags);
        let checked =
            if is_underground(tags) { Err("it is underground".into()) } else { attributes.check() };
        if let Err(why) =
            checked.and(if regions.is_empty() { Err("it has no area".into()) } else { Ok(()) })
        {
            self.report.skip(id, &why);
            return Ok(());
        }
        attributes.remarks.drain(..).for_each(|remark| self.report.warn(id.clone(), remark));
        for (Polygon { outline, holes }, number) in regions.into_iter().zip(0..) {
            match Footprint::new(outline, holes) {
                Ok(footprint) => {
                    let seed = Fingerprint::of_bytes(id.as_bytes()).to_bits().wrapping_add(number);
                    let building = attributes
                        .apply(MappedBuilding::new(id.clone(), footprint).with_seed(seed));
                    self.add(Feature::Building(Box::new(building.into())))?;
                }
                Err(why) => self.report.skip(id.clone(), &why.to_string()),
            }
        }
        Ok(())
    }
}

fn is_building(tags: &Tags) -> bool {
    tags.is_set("building") || tags.is_set("building:part")
}
