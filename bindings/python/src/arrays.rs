//! Meshes and rays, as flat arrays that the Python shapes.

use std::thread;

use burgage::{
    MAX_RAY_LENGTH, Mesh, Piece, check_position,
    glam::{DQuat, DVec3, Mat3A, Vec3A},
};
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

/// Vertices relative to an origin, faces, normals and colours, in memory that NumPy can take over.
#[derive(Default)]
pub struct Triangles {
    vertices: Vec<[f32; 3]>,
    faces: Vec<u32>,
    normals: Vec<[f32; 3]>,
    colours: Vec<[u8; 3]>,
}

impl Triangles {
    pub fn append(&mut self, pieces: &[Piece], origin: DVec3) {
        let props = || pieces.iter().flat_map(Piece::props);
        let meshes = pieces.iter().map(Piece::mesh).chain(props().map(|prop| prop.model().mesh()));
        let (vertices, corners) =
            meshes.fold((0, 0), |(a, b), it| (a + it.positions().len(), b + it.indices().len()));
        self.vertices.reserve(vertices);
        self.normals.reserve(vertices);
        self.colours.reserve(vertices);
        self.faces.reserve(corners);
        for piece in pieces {
            self.add(
                piece.mesh(),
                (piece.origin() - origin, DQuat::IDENTITY, DVec3::ONE),
                0xff_ffff,
            );
        }
        for prop in props() {
            self.add(
                prop.model().mesh(),
                (prop.position() - origin, prop.rotation(), prop.scale()),
                prop.tint(),
            );
        }
    }

    fn add(&mut self, mesh: &Mesh, (shift, turn, scale): (DVec3, DQuat, DVec3), tint: u32) {
        let (shift, turn, scale) =
            (shift.as_vec3a(), Mat3A::from_quat(turn.as_quat()), scale.as_vec3a());
        let turned =
            |&it: &[f32; 3]| (turn * (Vec3A::from(it) / scale)).normalize_or(Vec3A::Y).to_array();
        let first = self.vertices.len() as u32;
        self.vertices.extend(
            mesh.positions()
                .iter()
                .map(|&at| (turn * (Vec3A::from(at) * scale) + shift).to_array()),
        );
        self.normals.extend(mesh.normals().iter().map(turned));
        self.faces.extend(mesh.indices().iter().map(|index| first + index));
        for run in mesh.materials().chunk_by(|a, b| a == b) {
            let [_, colour @ ..] = run[0].tinted(tint).colour().to_be_bytes();
            self.colours.resize(self.colours.len() + run.len(), colour);
        }
    }

    pub fn into_arrays(self, py: Python<'_>) -> MeshArrays<'_> {
        let [vertices, normals] =
            [self.vertices, self.normals].map(|it| it.into_flattened().into_pyarray(py));
        (
            vertices,
            self.faces.into_pyarray(py),
            normals,
            self.colours.into_flattened().into_pyarray(py),
        )
    }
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
        // Rays that start together and go the same way meet the same triangles.
        let mut order = Vec::from_iter(0..rays.len());
        order.sort_by_cached_key(|&number| {
            let [x, y, z, ways @ ..] = rays[number];
            let cell = [y, x, z]
                .iter()
                .fold(0, |key, metres| key << 16 | u64::from((metres / 2.0) as i64 as u16));
            ways.iter().fold(cell, |key, way| key << 1 | u64::from(*way > 0.0))
        });
        let cast = |&number: &usize| {
            stop.check()?;
            let [origin, direction] = [0, 3].map(|first| DVec3::from_slice(&rays[number][first..]));
            check_position(origin).map_err(|error| bad(format!("ray {number}: {error}")))?;
            let aimless = || bad(format!("ray {number}: its direction is {direction}"));
            Ok(distance(origin, direction.try_normalize().ok_or_else(aimless)?)?
                .unwrap_or(f64::INFINITY))
        };
        let shares = order.chunks(rays.len().div_ceil(threads).max(LEAST_SHARE));
        let mut distances = vec![0.0; rays.len()];
        thread::scope(|scope| {
            let begin = |share| {
                (
                    share,
                    scope.spawn(move || {
                        <[usize]>::iter(share).map(cast).collect::<PyResult<Vec<_>>>()
                    }),
                )
            };
            for (share, worker) in Vec::from_iter(shares.map(begin)) {
                let found =
                    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
                share.iter().zip(found).for_each(|(&number, metres)| distances[number] = metres);
            }
            Ok::<_, PyErr>(())
        })?;
        Ok(distances)
    };
    Ok(job::run(py, work)?.into_pyarray(py))
}
