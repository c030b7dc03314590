//! Occupancy maps, as the map server of ROS reads them.

use std::{collections::HashSet, fs, io, path::Path};

use burgage_core::{Bounds, Hull, Motion};
use glam::{DVec2, DVec3, UVec2, Vec3Swizzles};

use crate::{
    SceneNode, WholeFile, WriteError,
    scene::{
        body::{Rigged, Rigger},
        text::short,
    },
};

/// The side of a cell, in metres.
const CELL: f64 = 0.05;
/// What lies between these heights above the floor is in a robot's way.
const BODY: [f64; 2] = [0.05, 1.0];
/// There is a floor where solid lies between these.
const FLOOR: [f64; 2] = [-0.04, 0.04];
const MARGIN: f64 = 0.5;
const OCCUPIED: u8 = 0;
const UNKNOWN: u8 = 205;
const FREE: u8 = 254;

/// Writes a map for each floor of a building's node, and gives the maps' names. Doors count as open.
pub(crate) fn write_maps(
    folder: &Path,
    building: &SceneNode<'_>,
    origin: DVec3,
    credit: Option<&str>,
    rigger: &mut Rigger,
) -> Result<Vec<String>, WriteError> {
    let (mut names, added) = (Vec::new(), rigger.neighbours_of(building));
    for Rigged { node, mut hulls, bodies } in rigger.rig(building, true) {
        if !node.extras.contains_key("storey") || hulls.is_empty() {
            continue;
        }
        let standing = bodies.iter().filter(|it| !matches!(it.prop.motion(), Motion::Hinged(_)));
        hulls.extend(standing.flat_map(|body| body.colliders()));
        let map = Map::of(&hulls, &added, node.origin.y);
        let (image, about) =
            (folder.join(format!("{}.png", node.name)), folder.join(format!("{}.yaml", node.name)));
        WholeFile::write(&image, &map.png().map_err(|source| WriteError::new(&image, source))?)?;
        // The map's Y is our −Z, and its origin is its bottom left corner.
        let corner = map.least + DVec2::Y * f64::from(map.size.y) * CELL - origin.xz();
        let (name, x, y) = (&node.name, short(corner.x), short(-corner.y));
        let credit = credit.map(|credit| format!("# {credit}\n")).unwrap_or_default();
        let yaml = format!(
            "# burgage\n{credit}image: {name}.png\nmode: trinary\nresolution: {CELL}\norigin: [{x:?}, {y:?}, 0.0]\n\
             negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
        );
        WholeFile::write(about, yaml.as_bytes())?;
        names.push(name.clone());
    }
    Ok(names)
}

/// Removes the maps that we wrote in a folder, but for those with some names.
pub(crate) fn remove_maps(folder: &Path, kept: &[String]) -> io::Result<()> {
    let kept = HashSet::<_>::from_iter(kept.iter().map(String::as_str));
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".yaml"));
        let is_stale = name.is_some_and(|name| name.contains("-floor-") && !kept.contains(name));
        if is_stale && fs::read(&path).is_ok_and(|text| text.starts_with(b"# burgage\n")) {
            _ = fs::remove_file(path.with_extension("png"));
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

struct Map {
    /// The least x and z that it covers.
    least: DVec2,
    size: UVec2,
    /// In rows from the least z.
    cells: Vec<u8>,
}

impl Map {
    /// It covers a floor's own hulls, and shows those that users added too.
    fn of(hulls: &[Hull], added: &[Hull], level: f64) -> Self {
        let whole =
            hulls.iter().fold(Bounds::EMPTY, |all, hull| all.union(hull.bounds())).grown(MARGIN);
        let least = (whole.min.xz() / CELL).floor() * CELL;
        let size = ((whole.max.xz() - least) / CELL).ceil().as_uvec2();
        let mut map = Self { least, size, cells: vec![UNKNOWN; size.x as usize * size.y as usize] };
        for (heights, shade) in [(FLOOR, FREE), (BODY, OCCUPIED)] {
            hulls
                .iter()
                .chain(added)
                .for_each(|hull| map.mark(hull, heights.map(|it| level + it), shade));
        }
        map
    }

    /// Shades each cell that a hull reaches into between two heights.
    fn mark(&mut self, hull: &Hull, [bottom, top]: [f64; 2], shade: u8) {
        let Bounds { min, max } = hull.bounds();
        if min.y > top || max.y < bottom {
            return;
        }
        let [first, last] = [min, max]
            .map(|corner| ((corner.xz() - self.least) / CELL).as_uvec2().min(self.size - 1));
        for (row, column) in
            (first.y..=last.y).flat_map(|row| (first.x..=last.x).map(move |it| (row, it)))
        {
            let corner = self.least + UVec2::new(column, row).as_dvec2() * CELL;
            let cell = Bounds::new(corner.extend(bottom).xzy(), (corner + CELL).extend(top).xzy());
            if hull.may_touch(cell.grown(-1e-3)) {
                self.cells[row as usize * self.size.x as usize + column as usize] = shade;
            }
        }
    }

    fn png(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x, self.size.y);
        encoder.add_text_chunk("Software".into(), "burgage".into())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.cells)?;
        writer.finish()?;
        Ok(bytes)
    }
}
