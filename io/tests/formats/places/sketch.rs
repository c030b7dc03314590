//! Small maps and rasters, drawn in metres east and south of 11.5°E 48.5°N.

#![allow(dead_code, reason = "several test programs share it")]

use std::fmt::Write;

pub const ANCHOR: [f64; 2] = [11.5, 48.5];
/// The metres in a degree there, east and south, on WGS 84.
pub const SCALE: [f64; 2] = [73_902.2, -111_200.0];

pub type Tags = Vec<(String, String)>;

#[derive(Clone, Default)]
pub struct Sketch {
    /// Longitudes and latitudes in 10⁻⁷ degrees. Ids count from 1.
    pub nodes: Vec<([i64; 2], Tags)>,
    pub ways: Vec<(Vec<i64>, Tags)>,
    pub relations: Vec<(Vec<i64>, Tags)>,
}

/// From `key=value;key=value`.
fn tags(text: &str) -> Tags {
    let pairs = text.split(';').filter_map(|pair| pair.split_once('='));
    pairs.map(|(key, value)| (key.into(), value.into())).collect()
}

impl Sketch {
    /// Nodes in one place are one.
    pub fn node(&mut self, point: [f64; 2], own: &str) -> i64 {
        let at = [0, 1].map(|i| ((ANCHOR[i] + point[i] / SCALE[i]) * 1e7).round() as i64);
        let known = self.nodes.iter().position(|node| node.0 == at);
        let index =
            known.unwrap_or_else(|| (self.nodes.push((at, Vec::new())), self.nodes.len() - 1).1);
        self.nodes[index].1.extend(tags(own));
        index as i64 + 1
    }

    pub fn way(&mut self, points: &[[f64; 2]], own: &str) -> i64 {
        let nodes = points.iter().map(|&point| self.node(point, "")).collect();
        self.ways.push((nodes, tags(own)));
        self.ways.len() as i64
    }

    pub fn rectangle(&mut self, [x, z, width, depth]: [f64; 4], own: &str) -> i64 {
        self.way(&[[x, z], [x + width, z], [x + width, z + depth], [x, z + depth], [x, z]], own)
    }

    pub fn multipolygon(&mut self, ways: &[i64], own: &str) {
        self.relations.push((ways.into(), tags(&format!("type=multipolygon;{own}"))));
    }

    /// The lines of its elements: nodes, ways, and relations.
    pub fn elements(&self) -> [String; 3] {
        let tagged = |tags: &Tags| {
            let escaped =
                |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
            String::from_iter(
                tags.iter().map(|(k, v)| format!(r#"<tag k="{k}" v="{}"/>"#, escaped(v))),
            )
        };
        let [mut nodes, mut ways, mut relations] = [const { String::new() }; 3];
        for ((at, tags), id) in self.nodes.iter().zip(1..) {
            let [lon, lat] = at.map(|units| units as f64 / 1e7);
            _ = writeln!(
                nodes,
                r#"<node id="{id}" lon="{lon}" lat="{lat}">{}</node>"#,
                tagged(tags)
            );
        }
        for ((members, tags), id) in self.ways.iter().zip(1..) {
            let members =
                String::from_iter(members.iter().map(|it| format!(r#"<nd ref="{it}"/>"#)));
            _ = writeln!(ways, r#"<way id="{id}">{members}{}</way>"#, tagged(tags));
        }
        for ((members, tags), id) in self.relations.iter().zip(1..) {
            let member = |it| format!(r#"<member type="way" ref="{it}" role="inner"/>"#);
            let members = String::from_iter(members.iter().map(member));
            _ = writeln!(relations, r#"<relation id="{id}">{members}{}</relation>"#, tagged(tags));
        }
        [nodes, ways, relations]
    }

    pub fn xml(&self) -> String {
        format!(
            "<?xml version=\"1.0\"?>\n<osm version=\"0.6\">\n{}</osm>\n",
            self.elements().concat()
        )
    }
}

/// A high street of houses and a shop, with a lane up the hill to the north and steps beside it.
pub fn village() -> Sketch {
    let mut map = Sketch::default();
    map.way(
        &[[-120.0, 0.0], [-40.0, 0.0], [0.0, 0.0], [40.0, 0.0], [120.0, 4.0]],
        "highway=residential;name=Hauptstraße",
    );
    map.way(
        &[[-40.0, 0.0], [-42.0, -30.0], [-36.0, -62.0], [40.0, -62.0], [70.0, -60.0]],
        "highway=residential;name=坂道",
    );
    map.way(&[[40.0, 0.0], [40.0, -62.0]], "highway=steps");
    for (number, x) in [-28.0, -17.0, -6.0, 5.0, 16.0].into_iter().enumerate() {
        let address = format!("addr:street=Hauptstraße;addr:housenumber={}", number + 1);
        map.rectangle(
            [x, -18.0, 11.0, 11.0],
            &format!("building=house;building:levels=2;{address}"),
        );
    }
    map.rectangle([-20.0, 9.0, 16.0, 11.0], "building=yes;building:levels=3");
    map.node([-16.0, 12.0], "shop=bakery;name=Brot & <Salz> \"1\"");
    map.rectangle([-5.0, -88.0, 12.0, 10.0], "building=house;building:levels=2;name=Villa");
    map.rectangle([-62.0, -45.0, 10.0, 14.0], "building=house;building:levels=2;name=Eck");
    map.way(&[[-20.0, -68.0], [25.0, -68.0]], "barrier=hedge");
    map
}

/// The SRTM tile `N48E011`, from the height at each `(x, z)`.
pub fn hgt(height: impl Fn(f64, f64) -> i16) -> Vec<u8> {
    let samples = (0..1201 * 1201).map(|i| {
        let degrees = [11.0 + f64::from(i % 1201) / 1200.0, 49.0 - f64::from(i / 1201) / 1200.0];
        let [x, z] = [0, 1].map(|axis| (degrees[axis] - ANCHOR[axis]) * SCALE[axis]);
        height(x, z)
    });
    samples.flat_map(i16::to_be_bytes).collect()
}

/// It rises by one in five to the north, and by one in ten to the east.
pub fn hillside(x: f64, z: f64) -> i16 {
    (300.0 + (0.1 * x - 0.2 * z).clamp(-200.0, 200.0)).round() as i16
}
