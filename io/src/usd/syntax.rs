//! The pieces of USD's text that many prims have.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Display},
    io::{self, Write},
    iter::repeat_n,
};

use burgage_core::Bounds;
use glam::{DQuat, DVec3};

use crate::scene::{
    Extras,
    text::{joined, printable, short, z_up, z_up_size, z_up_turn},
};

/// The names of one prim's children.
#[derive(Default)]
pub(super) struct Names {
    taken: BTreeSet<String>,
    repeats: BTreeMap<String, usize>,
}

impl Names {
    pub fn unique(&mut self, text: &str) -> String {
        let plain = identifier(text);
        let (mut name, repeats) = (plain.clone(), self.repeats.entry(plain.clone()).or_default());
        while !self.taken.insert(name.clone()) {
            *repeats += 1;
            name = format!("{plain}_{repeats}");
        }
        name
    }
}

fn identifier(text: &str) -> String {
    let lead = if text.starts_with(|first: char| first.is_ascii_alphabetic()) { "" } else { "_" };
    format!("{lead}{}", text.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_"))
}

/// The reader that makes the binary forms takes no escapes, so like signs stand for `"` and `\`.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text).replace('"', "″").replace('\\', "∖"))
}

pub(super) fn tuple<const N: usize>(numbers: [f64; N]) -> impl Display {
    fmt::from_fn(move |f| write!(f, "({})", joined(numbers.map(short), ", ")))
}

pub(super) fn list<T: Display>(items: impl IntoIterator<Item = T> + Clone) -> impl Display {
    fmt::from_fn(move |f| write!(f, "[{}]", joined(items.clone(), ", ")))
}

/// A prim's transform.
pub(super) fn pose(out: &mut impl Write, at: DVec3, turn: DQuat, scale: DVec3) -> io::Result<()> {
    let turn = joined(z_up_turn(turn).map(|it| it as f32 + 0.0), ", ");
    writeln!(
        out,
        "double3 xformOp:translate = {}\nquatf xformOp:orient = ({turn})",
        tuple(z_up(at))
    )?;
    writeln!(out, "float3 xformOp:scale = {}", tuple(z_up_size(scale)))?;
    writeln!(
        out,
        r#"uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:orient", "xformOp:scale"]"#
    )
}

/// Extras, as attributes in the namespace `burgage`.
pub(super) fn attributes(out: &mut impl Write, extras: &Extras) -> io::Result<()> {
    let mut names = Names::default();
    for (key, value) in extras {
        let numbers = value
            .as_array()
            .and_then(|all| all.iter().map(|it| it.as_f64()).collect::<Option<Vec<_>>>());
        let (kind, text) = match (value.as_str(), value.as_i64(), value.as_f64(), numbers) {
            (Some(text), ..) => ("string", quoted(text)),
            (_, Some(whole), ..) => ("int64", whole.to_string()),
            (_, _, Some(number), _) => ("double", number.to_string()),
            (.., Some(numbers)) => ("double[]", list(numbers).to_string()),
            _ => ("string", quoted(&value.to_string())),
        };
        writeln!(out, "custom {kind} burgage:{} = {text}", names.unique(key))?;
    }
    Ok(())
}

/// The shape of a mesh.
pub(super) fn triangles(
    out: &mut impl Write,
    corners: impl Iterator<Item = DVec3> + Clone,
    indices: &[u32],
) -> io::Result<()> {
    let corners = corners.map(z_up);
    let Bounds { min, max } = Bounds::of_points(corners.clone().map(DVec3::from));
    writeln!(out, "float3[] extent = [{}, {}]", tuple(min.to_array()), tuple(max.to_array()))?;
    writeln!(out, "point3f[] points = {}", list(corners.map(tuple)))?;
    writeln!(out, "int[] faceVertexCounts = {}", list(repeat_n(3, indices.len() / 3)))?;
    writeln!(
        out,
        "int[] faceVertexIndices = {}\nuniform token subdivisionScheme = \"none\"",
        list(indices)
    )
}
