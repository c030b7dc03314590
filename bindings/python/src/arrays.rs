//! Meshes and rays, as flat arrays that the Python shapes.

use std::thread;

use burgage::{MAX_RAY_LENGTH, Mesh, MeshBuilder, Piece, check_position, glam::DVec3};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::{
    errors::bad,
    job::{self, Stop},
};

/// Fewer rays are not worth a thread.
const LEAST_SHARE: usize = 1000;

pub type Array<'py, T> = Bound<'py, PyArray1<T>>;
pub type MeshArrays<'py> = (Array<'py, f32>, Array<'py, u32>, Array<'py, f32>, Array<'py, u8>);

pub fn append(mesh: &mut MeshBuilder, pieces: &[Piece]) {
    for piece in pieces {
        mesh.append(piece.mesh(), piece.origin());
        piece.props().iter().for_each(|prop| mesh.append_prop(prop));
    }
}

/// Its vertices, faces, normals and colours.
pub fn mesh_arrays(py: Python<'_>, mesh: Mesh) -> MeshArrays<'_> {
    let colours = mesh.materials().iter().map(|material| {
        let [_, colour @ ..] = material.colour().to_be_bytes();
        colour
    });
    let colours = py.detach(|| Vec::from_iter(colours).into_flattened());
    let [vertices, normals] =
        [mesh.positions(), mesh.normals()].map(|it| PyArray1::from_slice(py, it.as_flattened()));
    (vertices, PyArray1::from_slice(py, mesh.indices()), normals, colours.into_pyarray(py))
}

/// Each row of `rays` is an origin and a direction.
pub fn cast<'py>(
    py: Python<'py>,
    rays: PyReadonlyArray2<'py, f64>,
    length: f64,
    threads: usize,
    distance: impl Fn(DVec3, DVec3) -> PyResult<Option<f64>> + Send + Sync + 'static,
) -> PyResult<Array<'py, f64>> {
    if !(0.0..=MAX_RAY_LENGTH).contains(&length) {
        return Err(bad(format!("length is {length}; give 0 to {MAX_RAY_LENGTH}")));
    }
    let rays = rays.as_slice()?.as_chunks::<6>().0.to_vec();
    let work = move |stop: &Stop| {
        let cast = |number: usize| {
            stop.check()?;
            let [origin, direction] = [0, 3].map(|first| DVec3::from_slice(&rays[number][first..]));
            check_position(origin).map_err(|error| bad(format!("ray {number}: {error}")))?;
            let aimless = || bad(format!("ray {number}: its direction is {direction}"));
            Ok(distance(origin, direction.try_normalize().ok_or_else(aimless)?)?
                .unwrap_or(f64::INFINITY))
        };
        let (count, share) = (rays.len(), rays.len().div_ceil(threads).max(LEAST_SHARE));
        let from = &|first: usize| (first..count.min(first + share)).map(cast);
        let shares = thread::scope(|scope| {
            let workers =
                (0..count).step_by(share).map(|first| scope.spawn(move || from(first).collect()));
            let results = Vec::from_iter(workers).into_iter().map(|worker| worker.join());
            results
                .map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect::<PyResult<Vec<Vec<_>>>>()
        });
        Ok(shares?.concat())
    };
    Ok(job::run(py, work)?.into_pyarray(py))
}
