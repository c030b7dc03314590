//! `burgage locate`: says what is at an address or a point, without loading it.

use std::fmt::Write;

use burgage::{
    Address, Bounds, Building, Galaxy, Node, Room, Snapshot, Star, StarId,
    glam::{DVec2, DVec3},
};
use serde_json::{Value, json};

use crate::{Failure, Options, Place, options::Coordinates, place::Land};

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
#[command(
    after_help = "Examples:\n  burgage locate --near 250,-40\n  burgage locate --at 250,12,-40 --json\n  burgage locate --world galaxy star-200"
)]
pub struct Args {
    /// An address, or in a galaxy a star's id
    address: Option<String>,
    /// The smallest thing that holds this point; in a galaxy, the nearest star
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true)]
    at: Option<Coordinates<3>>,
    /// The building nearest to this point
    #[arg(long, value_name = "X,Z", allow_hyphen_values = true)]
    near: Option<Coordinates<2>>,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let at = args.at.map(|at| at.point("--at")).transpose()?;
    let near = args.near.map(|near| near.ground("--near")).transpose()?;
    let place = Place::open(options)?;
    let world = place.snapshot();
    if let Land::Galaxy(galaxy) = &place.land
        && let Some(star) = star(
            galaxy,
            args.address.as_deref(),
            at.or(near.map(|near| DVec3::new(near.x, 0.0, near.y))),
        )?
    {
        let (json, text) = describe_star(galaxy, &star);
        return options.report(&json, &text);
    }
    let node = match (at, near) {
        (Some(point), _) => smallest_at(&world, point)?,
        (_, Some(point)) => building_near(&place, &world, point)?,
        _ => world.node(&args.address.unwrap_or_default().parse::<Address>()?)?,
    };
    let (json, text) = describe(&node, &world.children(&node)?);
    options.report(&json, &text)
}

fn star(
    galaxy: &Galaxy,
    text: Option<&str>,
    point: Option<DVec3>,
) -> Result<Option<Star>, Failure> {
    let Some(text) = text.filter(|text| text.contains('-')) else {
        return Ok(point.and_then(|point| galaxy.nearest_star(point)));
    };
    let id: StarId = text.parse()?;
    galaxy.star(id).map(Some).ok_or_else(|| Failure::new(format!("this galaxy has no {id}")))
}

fn smallest_at(world: &Snapshot, point: DVec3) -> Result<Node, Failure> {
    burgage::place_at(world, point)?
        .ok_or_else(|| Failure::new(format!("there is nothing at {point}")))
}

fn building_near(place: &Place, world: &Snapshot, point: DVec2) -> Result<Node, Failure> {
    let none = || Failure::new("this world has no buildings there");
    // The city knows its nearest building from its plans, where a search of the tree would wade through land.
    let (from, exact) = match place.land.city() {
        Some(city) => city
            .building_near(point)
            .map(|found| (found.bounds().centre(), Some(found.bounds())))
            .ok_or_else(none)?,
        _ => (DVec3::new(point.x, 0.0, point.y), None),
    };
    let may_hold_it =
        |node: &Node| !matches!(node.kind(), "building" | "land" | "road" | "pavement");
    let search = |reach, bounds: Option<Bounds>| {
        let is_it = |node: &Node| {
            node.kind() == "building" && bounds.is_none_or(|bounds| bounds == node.bounds())
        };
        world.nearest(from, reach, is_it, may_hold_it)
    };
    let found = match exact {
        None => search(f64::INFINITY, None)?,
        // A script or an edit may have taken it away.
        Some(_) => {
            search(0.0, exact)?.map_or_else(|| search(500.0, None), |node| Ok(Some(node)))?
        }
    };
    found.ok_or_else(none)
}

fn describe(node: &Node, children: &[Node]) -> (Value, String) {
    let (bounds, address) = (node.bounds(), node.address().to_string());
    let purpose = node.data::<Building>().map(|building| building.kind().name().to_owned());
    let purpose = purpose.or_else(|| node.data::<Room>().map(|room| room.kind().to_string()));
    let json = json!({
        "address": address, "kind": node.kind(), "purpose": purpose,
        "min": (bounds.min + 0.0).to_array(), "max": (bounds.max + 0.0).to_array(),
        "children": children.iter().map(|child| child.address().to_string()).collect::<Vec<_>>(),
    });
    let purpose = purpose.map(|purpose| format!(" ({purpose})")).unwrap_or_default();
    // Adding zero turns -0.0 into 0.0.
    let [min, max] = [bounds.min, bounds.max].map(|corner| (corner * 10.0).round() / 10.0 + 0.0);
    let mut text = format!("{address}  {}{purpose}, from {min:.1} to {max:.1}", node.kind());
    for child in children {
        let purpose =
            child.data::<Room>().map(|room| format!(" ({})", room.kind())).unwrap_or_default();
        _ = write!(text, "\n  {}  {}{purpose}", child.address(), child.kind());
    }
    (json, text)
}

fn describe_star(galaxy: &Galaxy, star: &Star) -> (Value, String) {
    let (planets, position) = (star.planets(), star.position().to_array());
    let kind_of = |planet: &burgage::Planet| format!("{:?}", planet.kind).to_lowercase();
    let listed = planets.iter().map(|planet| {
        json!({"name": planet.name, "kind": kind_of(planet), "orbit": planet.orbit, "radius": planet.radius, "moons": planet.moons})
    });
    let json = json!({
        "address": star.id().to_string(), "kind": "star", "min": position, "max": position, "children": [],
        "node": galaxy.address_of(star.id()).map(|address| address.to_string()),
        "name": star.name(), "class": star.class(), "luminosity": star.luminosity(), "planets": listed.collect::<Vec<_>>(),
    });
    let mut text = format!(
        "{}  {}, class {}, {:.3} Suns, at {:.0}",
        star.id(),
        star.name(),
        star.class(),
        star.luminosity(),
        star.position().round() + 0.0
    );
    for planet in &planets {
        _ = write!(
            text,
            "\n  {}  {}, {:.2} au, {:.1} Earth radii, {} moons",
            planet.name,
            kind_of(planet),
            planet.orbit,
            planet.radius,
            planet.moons
        );
    }
    (json, text)
}
