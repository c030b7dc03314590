use std::{num::NonZeroU16, path::PathBuf, sync::Arc};

use burgage::{
    Bounds, Destination, EditLog, Place, QueryError, Realised, RouteError, Router, Snapshot,
    check_position,
    glam::{DVec2, DVec3, Vec3Swizzles},
    io::{Lod, Merge, Scanner, Sight, decode_log, encode_log, parse_batch, read_batch},
};
use numpy::PyReadonlyArray2;
use parking_lot::Mutex;
use pyo3::prelude::*;

use crate::{
    arrays::{self, Array, MeshArrays, Triangles},
    errors::{NoWay, bad, one_of, raised},
    export::{self, Output},
    job::{self, Stop},
    picture::{PictureArrays, Shot},
};

/// The greatest radius of an export, and of a mesh, which is held in memory whole.
const MAX_RADII: [f64; 2] = [5000.0, 300.0];

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Source {
    kind: Option<String>,
    seed: Option<u64>,
    style: Option<PathBuf>,
    map: Option<PathBuf>,
    footprints: Option<PathBuf>,
    elevation: Vec<PathBuf>,
    anchor: Option<[f64; 2]>,
    save: Option<PathBuf>,
    threads: Option<NonZeroU16>,
}

/// One end of a route.
#[derive(FromPyObject)]
pub enum End {
    Address(String),
    Point([f64; 3]),
    Ground([f64; 2]),
}

/// A world under one log.
struct Edited {
    world: Snapshot,
    scanner: Scanner,
}

impl Edited {
    fn new(world: Snapshot) -> Arc<Self> {
        Arc::new(Self { scanner: Scanner::new(world.clone()), world })
    }
}

/// Why making a part of the world stopped.
struct Halt(PyErr);

impl From<QueryError> for Halt {
    fn from(error: QueryError) -> Self {
        Self(raised(error))
    }
}

/// A circle of a world, at a level of detail.
struct Area {
    world: Snapshot,
    origin: DVec3,
    centre: DVec2,
    radius: f64,
    threads: usize,
}

impl Area {
    fn realise(&self, stop: &Stop, mut sink: impl FnMut(Realised) -> PyResult<()>) -> PyResult<()> {
        let is_near = |it: Bounds| it.distance(self.centre.extend(it.min.y).xzy()) <= self.radius;
        let sink = |part| stop.check().and_then(|()| sink(part)).map_err(Halt);
        self.world.realise(is_near, self.threads, sink).map_err(|Halt(error)| error)
    }
}

#[pyclass(frozen, module = "burgage._core")]
pub struct World {
    place: Arc<Mutex<Place>>,
    router: Router,
    edited: Mutex<Arc<Edited>>,
    /// A copy from a pickle does not write to the save.
    writes: bool,
    threads: usize,
}

impl World {
    fn edited(&self) -> Arc<Edited> {
        self.edited.lock().clone()
    }

    /// Changes the log. If the save cannot be written, the world stays as it was.
    fn change<T: Send>(
        &self,
        py: Python<'_>,
        act: impl FnOnce(&mut EditLog) -> T + Send,
    ) -> PyResult<T> {
        py.detach(|| {
            let (mut place, world) = (self.place.lock(), self.edited().world.clone());
            let mut log = world.log().clone();
            let outcome = act(&mut log);
            self.writes.then(|| place.keep(&log)).transpose().map_err(raised)?;
            *self.edited.lock() = Edited::new(world.with_log(log));
            Ok(outcome)
        })
    }

    fn area(&self, centre: [f64; 2], radius: f64, most: f64, lod: &str) -> PyResult<Area> {
        if !(radius > 0.0 && radius <= most) {
            return Err(bad(format!("radius is {radius}; give more than 0 and at most {most}")));
        }
        let origin = ground(centre)?.round() + 0.0;
        let world = self.place.lock().snapshot_at(one_of(Lod::NAMED, "lod", lod)?);
        let world = world.with_log(self.edited().world.log().clone());
        Ok(Area { world, origin, centre: centre.into(), radius, threads: self.threads })
    }

    fn destination(&self, end: End) -> PyResult<Destination> {
        Ok(match end {
            End::Address(text) => Destination::Address(text.parse().map_err(bad)?),
            End::Point(point) => Destination::Point(check_position(point.into()).map_err(bad)?),
            End::Ground(at) => {
                let point = ground(at)?;
                let height =
                    self.place.lock().city().map_or(0.0, |it| it.ground_height(point.xz()));
                Destination::Pavement(point.with_y(height))
            }
        })
    }
}

fn ground([x, z]: [f64; 2]) -> PyResult<DVec3> {
    check_position(DVec3::new(x, 0.0, z)).map_err(bad)
}

#[pymethods]
impl World {
    #[new]
    fn new(py: Python<'_>, source: Source, log: Option<Vec<u8>>) -> PyResult<Self> {
        job::run(py, move |_| {
            let Source { kind, seed, style, map, footprints, elevation, anchor, save, threads } =
                source;
            let mut builder =
                elevation.into_iter().fold(Place::builder(), |it, path| it.elevation(path));
            builder = kind.into_iter().fold(builder, |it, kind| it.world(kind));
            builder = seed.into_iter().fold(builder, |it, seed| it.seed(seed));
            builder = style.into_iter().fold(builder, |it, path| it.style(path));
            builder = map.into_iter().fold(builder, |it, path| it.map(path));
            builder = footprints.into_iter().fold(builder, |it, path| it.footprints(path));
            builder = anchor.into_iter().fold(builder, |it, anchor| it.anchor(anchor.into()));
            builder = save.into_iter().fold(builder, |it, path| it.save(path));
            builder = threads.into_iter().fold(builder, |it, threads| it.threads(threads));
            let writes = log.is_none();
            let place =
                if writes { builder.open_to_edit() } else { builder.open() }.map_err(bad)?;
            let log = log.map(|bytes| decode_log(&bytes)).transpose().map_err(bad)?;
            let world = log.into_iter().fold(place.snapshot(), |world, log| world.with_log(log));
            let (router, threads) = (
                place.router().map_err(bad)?,
                threads.map_or_else(job::cores, |it| it.get().into()),
            );
            Ok(Self {
                place: Arc::new(place.into()),
                router,
                edited: Edited::new(world).into(),
                writes,
                threads,
            })
        })
    }

    fn log(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        py.detach(|| encode_log(self.edited().world.log())).map_err(raised)
    }

    fn credit(&self) -> Option<String> {
        self.place.lock().credit().map(String::from)
    }

    fn find(&self, name: &str) -> PyResult<[f64; 2]> {
        let found = self.place.lock().locate(name);
        found
            .map(Into::into)
            .map_err(|error| pyo3::exceptions::PyLookupError::new_err(error.to_string()))
    }

    fn street_near(&self, py: Python<'_>, at: Option<[f64; 2]>) -> PyResult<([f64; 3], [f64; 2])> {
        let near = at.map(ground).transpose()?.map(|point| point.xz());
        let (point, heading) = py.detach(|| self.place.lock().start(near));
        Ok((point.into(), heading.into()))
    }

    /// Gives the volume of each part that fell.
    fn edit(
        &self,
        py: Python<'_>,
        text: String,
        path: Option<PathBuf>,
        collapse: bool,
    ) -> PyResult<Vec<f64>> {
        let (edited, threads) = (self.edited(), self.threads);
        let checked = job::run(py, move |_| {
            let batch = path.map_or_else(|| parse_batch(&text), read_batch).map_err(raised)?;
            let batch = if collapse { batch.with_collapse() } else { batch };
            // An empty batch is nothing to undo, and must not cost what could be redone.
            (!batch.steps().is_empty())
                .then(|| edited.world.check_on(&batch, threads))
                .transpose()
                .map_err(bad)
        })?;
        let Some(transaction) = checked else { return Ok(Vec::new()) };
        let fallen = transaction.debris().map(|(_, debris)| debris.volume()).collect();
        self.change(py, |log| log.commit(transaction)).map(|_| fallen)
    }

    fn undo(&self, py: Python<'_>) -> PyResult<bool> {
        self.change(py, |log| log.undo().is_some())
    }

    fn redo(&self, py: Python<'_>) -> PyResult<bool> {
        self.change(py, |log| log.redo().is_some())
    }

    fn cast_rays<'py>(
        &self,
        py: Python<'py>,
        rays: PyReadonlyArray2<'py, f64>,
        length: f64,
    ) -> PyResult<Array<'py, f64>> {
        let edited = self.edited();
        arrays::cast(py, rays, length, self.threads, move |from, way| {
            edited.scanner.distance(from, way, length).map_err(raised)
        })
    }

    fn route(&self, py: Python<'_>, start: End, end: End) -> PyResult<Vec<[f64; 3]>> {
        let (from, to) = (self.destination(start)?, self.destination(end)?);
        let (router, edited) = (self.router.clone(), self.edited());
        job::run(py, move |_| match router.route(&edited.world, from, to) {
            Ok(route) => Ok(route.points().iter().map(DVec3::to_array).collect()),
            Err(error @ RouteError::NoWay { .. }) => Err(NoWay::new_err(error.to_string())),
            Err(error) => Err(bad(error)),
        })
    }

    fn mesh<'py>(
        &self,
        py: Python<'py>,
        at: [f64; 2],
        radius: f64,
        lod: &str,
    ) -> PyResult<(MeshArrays<'py>, [f64; 3])> {
        let area = self.area(at, radius, MAX_RADII[1], lod)?;
        let origin = area.origin;
        let mesh = job::run(py, move |stop| {
            let mut mesh = Triangles::default();
            area.realise(stop, |part| {
                mesh.append(part.pieces(), origin);
                Ok(())
            })?;
            Ok(mesh)
        })?;
        Ok((mesh.into_arrays(py), origin.into()))
    }

    fn export(
        &self,
        py: Python<'_>,
        output: Output,
        at: [f64; 2],
        radius: f64,
        lod: &str,
    ) -> PyResult<String> {
        let (area, credit, place) =
            (self.area(at, radius, MAX_RADII[0], lod)?, self.credit(), self.place.clone());
        job::run(py, move |stop| {
            let mut export =
                output.begin(area.origin, Merge::Things, credit.as_deref(), |scene| {
                    place.lock().sign(scene)
                })?;
            drop(place);
            area.realise(stop, |part| export.add_part(&area.world, &part).map_err(raised))?;
            export::finish(export, stop)
        })
    }

    fn picture<'py>(&self, py: Python<'py>, shot: Shot) -> PyResult<PictureArrays<'py>> {
        let (eye, place, threads) = (shot.view()?.camera().eye(), self.place.lock(), self.threads);
        let (builder, observer) =
            (place.world_builder().log(self.edited().world.log().clone()), place.observer(eye));
        drop(place);
        let taken = job::run(py, move |stop| {
            let mut world = builder.build().map_err(raised)?;
            world.add_observer(observer.with_physics(false)).map_err(bad)?;
            let pieces =
                world.into_pieces(|error| eprintln!("warning: {error}")).map_err(raised)?;
            stop.check()?;
            shot.take(&pieces, &Sight::new(&pieces[..], eye), threads)
        })?;
        Ok(taken.into_arrays(py))
    }
}
