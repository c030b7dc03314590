use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use burgage::{
    BuildingKind, Footprint, Style,
    glam::{DVec2, DVec3},
    io::{Lod, MadeBuilding, Merge, Section, Sight, StyleFiles, basement_plan_svg, floor_plan_svg},
};
use numpy::PyReadonlyArray2;
use pyo3::{exceptions::PyIndexError, prelude::*};

use crate::{
    arrays::{self, Array, MeshArrays, Triangles},
    errors::{bad, one_of, raised},
    export::{self, Output},
    job,
    picture::{PictureArrays, Shot},
};

/// A mesh's origin is a multiple of this, and so is zero for an outline that lies near zero.
const ROUNDNESS: f64 = 1000.0;
const ID: &str = "building";

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Brief {
    outline: Vec<[f64; 2]>,
    holes: Vec<Vec<[f64; 2]>>,
    kind: String,
    floors: Option<i64>,
    basement: Option<bool>,
    seed: u64,
    style: Option<PathBuf>,
    lod: String,
}

impl Brief {
    fn make(self) -> PyResult<MadeBuilding> {
        let files = self.style.map(StyleFiles::read).transpose().map_err(raised)?;
        let style = files.map_or_else(Style::standard, |files| files.style().clone());
        one_of(&Vec::from_iter(style.building_types().map(|kind| (kind, ()))), "kind", &self.kind)?;
        let ring = |ring: Vec<[f64; 2]>| Vec::from_iter(ring.into_iter().map(DVec2::from));
        let footprint =
            Footprint::new(ring(self.outline), self.holes.into_iter().map(ring).collect());
        let building =
            burgage::Building::new(footprint.map_err(bad)?, BuildingKind::House, self.seed);
        let mut building = building.with_basement(self.basement).with_type(self.kind);
        if let Some(floors) = self.floors {
            let most = burgage::Building::MAX_FLOORS;
            let count = usize::try_from(floors).ok().filter(|count| (1..=most).contains(count));
            building = building.with_floors(
                count.ok_or_else(|| bad(format!("floors is {floors}; give 1 to {most}")))?,
            );
        }
        let lod = one_of(&Lod::NAMED[1..], "lod", &self.lod)?;
        MadeBuilding::new(&building.with_style(style), lod).map_err(raised)
    }
}

struct Shared {
    made: MadeBuilding,
    sight: OnceLock<Sight>,
}

impl Shared {
    fn sight(&self) -> &Sight {
        self.sight.get_or_init(|| Sight::new(self.made.pieces(), self.middle()))
    }

    fn middle(&self) -> DVec3 {
        self.made.plan().building().bounds().centre()
    }
}

#[pyclass(frozen, module = "burgage._core")]
pub struct Building(Arc<Shared>);

#[pymethods]
impl Building {
    #[new]
    fn new(py: Python<'_>, brief: Brief) -> PyResult<Self> {
        let made = job::run_here(py, || brief.make())?;
        Ok(Self(Arc::new(Shared { made, sight: OnceLock::new() })))
    }

    fn report(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.made.json("building-0", ID, DVec3::ZERO))
    }

    fn plan(&self, storey: i64) -> Option<String> {
        let plan = self.0.made.plan();
        match storey {
            -1 => basement_plan_svg(plan, plan.building().type_name()),
            _ => floor_plan_svg(plan, storey.try_into().ok()?, plan.building().type_name()),
        }
    }

    fn mesh<'py>(&self, py: Python<'py>) -> (MeshArrays<'py>, [f64; 3]) {
        let origin = (self.0.middle() / ROUNDNESS).trunc() * ROUNDNESS + 0.0;
        let mut mesh = Triangles::default();
        py.detach(|| mesh.append(self.0.made.pieces(), origin));
        (mesh.into_arrays(py), origin.into())
    }

    fn route(&self, start: Option<i64>, room: i64) -> PyResult<Vec<[f64; 3]>> {
        let plan = self.0.made.plan();
        let known = |room: i64| {
            let missing = format!("there is no room {room}; it has {} rooms", plan.rooms().len());
            usize::try_from(room)
                .ok()
                .filter(|&it| it < plan.rooms().len())
                .ok_or(PyIndexError::new_err(missing))
        };
        let points = match start {
            Some(start) => plan.route_between(known(start)?, known(room)?),
            None => plan.route(known(room)?),
        };
        Ok(points.into_iter().map(Into::into).collect())
    }

    fn save(
        &self,
        py: Python<'_>,
        output: Output,
        floor: Option<i32>,
        room: Option<usize>,
    ) -> PyResult<String> {
        let (shared, section) =
            (self.0.clone(), floor.map(Section::Floor).or(room.map(Section::Room)));
        job::run(py, move |stop| {
            let export = output.begin(DVec3::ZERO, Merge::Trim, None, |_| {})?;
            let mut export = export.with_section(section.unwrap_or_default());
            export.add_yard(shared.made.plan().building()).map_err(raised)?;
            export.add_building(ID, &shared.made).map_err(raised)?;
            export::finish(export, stop)
        })
    }

    fn cast_rays<'py>(
        &self,
        py: Python<'py>,
        rays: PyReadonlyArray2<'py, f64>,
        length: f64,
    ) -> PyResult<Array<'py, f64>> {
        let shared = self.0.clone();
        arrays::cast(py, rays, length, job::cores(), move |from, way| {
            Ok(shared.sight().distance(from, way, length))
        })
    }

    fn picture<'py>(&self, py: Python<'py>, shot: Shot) -> PyResult<PictureArrays<'py>> {
        let shared = self.0.clone();
        let taken =
            job::run(py, move |_| shot.take(shared.made.pieces(), shared.sight(), job::cores()))?;
        Ok(taken.into_arrays(py))
    }
}
