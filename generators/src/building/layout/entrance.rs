//! Where the street can be let in.

use super::{
    cell::{Compartment, Purpose, access, contacts},
    link,
};
use crate::{
    building::outside::{
        shell::{HALF_WALL, Shell},
        walls::gaps,
    },
    polygon::{self, Ring, Segment},
};

/// The open ground that a door would like before it, and the least that it can do with.
const FORECOURTS: [f64; 2] = [2.0, 0.8];
/// A door keeps within this distance of a mapped entrance.
const DOOR_REACH: f64 = 1.25;

/// Stretches of outer wall with open ground before them, on the borders of the cells within. They
/// come in groups, the best first.
pub(super) struct Sites {
    pub groups: Vec<Vec<Segment>>,
    /// The first group that is not confined to mapped entrances.
    street: usize,
}

impl Sites {
    pub fn street(&self) -> &[Segment] {
        &self.groups[self.street]
    }
}

/// Those that open into none of `yards`.
pub(super) fn sites(shell: &Shell, yards: &[Ring]) -> Sites {
    let tier = &shell.tiers[0];
    let obstacles: Vec<_> =
        shell.neighbours.iter().chain(yards).chain([&tier.region.outline]).collect();
    let open = |face: Segment, forecourt: f64| {
        let lines = (1..=4).map(|i| face.moved(-face.inward() * forecourt * f64::from(i) / 4.0));
        let blocked = lines.flat_map(|line| {
            obstacles.iter().flat_map(move |ring| polygon::stretches_inside(ring, line))
        });
        let within = face.moved(face.inward() * (shell.wall_thickness - HALF_WALL));
        let open = gaps(face.length(), blocked.collect(), 1.0).into_iter();
        open.map(move |(start, end)| within.part(start, end)).filter(|site| site.length() >= 1.0)
    };
    let group = |(on_street, forecourt): (bool, f64)| -> Vec<Segment> {
        let free = tier.walls.iter().filter(|wall| !wall.is_party && !wall.faces_courtyard);
        let walls = free.filter(|wall| wall.faces_street || !on_street);
        walls.flat_map(|wall| open(wall.face, forecourt)).collect()
    };
    let groups = [(true, FORECOURTS[0]), (false, FORECOURTS[0]), (false, FORECOURTS[1])];
    let mut groups = Vec::from_iter(groups.into_iter().map(group).filter(|it| !it.is_empty()));
    let at_entrances = shell.entrances.iter().flat_map(|&door| {
        let near = groups.last().into_iter().flatten().filter(move |it| it.distance(door) < 1.0);
        near.map(move |site| {
            let along = site.nearest_share(door) * site.length();
            let start = (along - DOOR_REACH).min(site.length() - 2.0 * DOOR_REACH).max(0.0);
            site.part(start, (start + 2.0 * DOOR_REACH).min(site.length()))
        })
    });
    let mapped = Vec::from_iter(at_entrances);
    let street = usize::from(!mapped.is_empty());
    groups.splice(..0, (street == 1).then_some(mapped));
    Sites { groups, street }
}

/// Leads the corridors or the landing out to the best site that they can reach.
pub(super) fn cut_hall(cells: &mut Vec<Compartment>, sites: &Sites, width: f64, is_home: bool) {
    let access = access(cells);
    let ways = cells.iter().filter(|cell| cell.is_circulation());
    let ways: Vec<_> = ways.map(|cell| cell.ring.clone()).collect();
    // A home's door may as well open into its front room as lie round the back.
    for group in sites.groups.iter().take(if is_home { 1 } else { usize::MAX }) {
        let on_site = ways.iter().flat_map(|ring| contacts(ring, group));
        let mut open =
            on_site.flat_map(|wall| access.iter().filter_map(move |&way| wall.overlap(way)));
        if open.any(|wall| wall.length() >= 1.2) {
            return;
        }
        if let Some((band, hall)) = link::passage(cells, &access, group, width) {
            let takes_room =
                cells[band].area() > 9.0 && polygon::area(&hall.kept) > 0.45 * cells[band].area();
            if !(is_home && takes_room) {
                hall.replace(cells, band, Purpose::Corridor);
            }
            return;
        }
    }
}
