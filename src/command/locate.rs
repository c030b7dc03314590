//! `burgage locate`: says what is at an address or a point, without loading it.

use std::fmt::Write;

use burgage::{Building, Galaxy, Node, Room, Star, StarId, glam::DVec3};
use serde_json::{Value, json};

use crate::command::{
    Failure, Options, Place,
    names::{Location, smallest_at},
    place::Land,
};

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
#[command(
    after_help = "Examples:\n  burgage locate --near 250,-40\n  burgage locate --at 250,12,-40 --json\n  burgage locate --map lauf.osm.pbf \"Marktplatz 7\"\n  burgage locate --world galaxy star-200"
)]
pub struct Args {
    /// An address, a name on the map, or in a galaxy a star's id
    address: Option<String>,
    /// The smallest thing that holds this point; in a galaxy, the nearest star
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true)]
    at: Option<Location<3>>,
    /// The building nearest to this point
    #[arg(long, value_name = "X,Z", allow_hyphen_values = true)]
    near: Option<Location<2>>,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let place = Place::open(options)?;
    let near = place.ground(args.near.as_ref(), "--near")?;
    let (at, address) = match args.at {
        Some(Location::Numbers(at)) => (Some(at.point("--at")?), None),
        Some(Location::Name(name)) => (None, place.find(&name, "--at").map(|_| Some(name))?),
        None => (None, args.address),
    };
    let world = place.snapshot();
    if let Land::Galaxy(galaxy) = &place.land
        && let Some(star) = star(
            galaxy,
            address.as_deref(),
            at.or(near.map(|near| DVec3::new(near.x, 0.0, near.y))),
        )?
    {
        let (json, text) = describe_star(galaxy, &star);
        return options.report(&json, &text);
    }
    let node = match (at, near) {
        (Some(point), _) => smallest_at(&world, point)?,
        (_, Some(point)) => place.building_near(&world, point)?,
        _ => place.node(&world, address.as_deref().unwrap_or_default())?,
    };
    let (mut json, mut text) = describe(&node, &world.children(&node)?);
    if let Some((city, point)) =
        place.land.city().and_then(|it| Some((it, it.find(address.as_deref()?)?)))
    {
        let point = DVec3::new(point.x, city.ground_height(point), point.y);
        json["at"] = json!((point + 0.0).to_array());
        text = format!("at {:.1},{:.1},{:.1}, in\n{text}", point.x, point.y, point.z);
    }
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

fn describe(node: &Node, children: &[Node]) -> (Value, String) {
    let (bounds, address) = (node.bounds(), node.address().to_string());
    let purpose = node.data::<Building>().map(|building| building.kind().name().to_owned());
    let purpose = purpose.or_else(|| node.data::<Room>().map(|room| room.kind().to_string()));
    let mut json = json!({
        "address": address, "kind": node.kind(), "purpose": purpose,
        "min": (bounds.min + 0.0).to_array(), "max": (bounds.max + 0.0).to_array(),
        "children": children.iter().map(|child| child.address().to_string()).collect::<Vec<_>>(),
    });
    let purpose = purpose.map(|purpose| format!(" ({purpose})")).unwrap_or_default();
    // Adding zero turns -0.0 into 0.0.
    let [min, max] = [bounds.min, bounds.max].map(|corner| (corner * 10.0).round() / 10.0 + 0.0);
    let mut text = format!("{address}  {}{purpose}, from {min:.1} to {max:.1}", node.kind());
    let known = node.data().map(|it: &Building| [it.id(), it.name(), it.street_address()]);
    for (key, value) in ["id", "name", "street_address"].into_iter().zip(known.unwrap_or_default())
    {
        if let Some(value) = value {
            json[key] = value.into();
            _ = write!(text, "; {}", value.replace(char::is_control, " "));
        }
    }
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
