//! Writes the edit scenes as batch files, for `scripts/compare-manifold`.

use std::{fs, io, path::Path};

use burgage::{Edit, Form, Op, glam::DVec2};
use serde_json::{Value, json};

pub fn write(folder: &Path) -> io::Result<()> {
    for (name, edits) in crate::edits::named_scenes() {
        let batch = json!({"edits": Vec::from_iter(edits.iter().map(json_of))});
        fs::write(folder.join(format!("{name}.json")), batch.to_string())?;
    }
    Ok(())
}

fn json_of(edit: &Edit) -> Value {
    let ring = |ring: &Vec<DVec2>| Vec::from_iter(ring.iter().map(DVec2::to_array));
    let (form, members) = match edit.shape().form() {
        Form::Cuboid(cuboid) => {
            ("box", json!({"min": cuboid.min.to_array(), "max": cuboid.max.to_array()}))
        }
        Form::Hull(points) => {
            ("hull", json!({"points": Vec::from_iter(points.iter().map(|p| p.to_array()))}))
        }
        Form::Prism { outline, holes, bottom, top } => {
            let holes = Vec::from_iter(holes.iter().map(ring));
            (
                "prism",
                json!({"outline": ring(outline), "holes": holes, "bottom": bottom, "top": top}),
            )
        }
        other => unreachable!("no scene has {other:?}"),
    };
    let (op, frame) =
        (if let Op::Add(_) = edit.op() { "add" } else { "cut" }, edit.shape().frame());
    json!({"op": op, form: members, "at": frame.origin().to_array(), "yaw": frame.yaw()})
}
