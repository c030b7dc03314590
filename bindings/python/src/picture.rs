//! Pictures, with their depth and labels.

use std::collections::BTreeSet;

use burgage::{
    Piece, PieceId,
    io::{Labels, Sight},
    render::{Camera, Gpu, Overlay, Quality, RenderError, Renderer, Sky, View},
};
use numpy::{IntoPyArray, PyArray1};
use parking_lot::Mutex;
use pyo3::{exceptions::PyRuntimeError, prelude::*};

use crate::{
    arrays::Array,
    errors::{bad, one_of},
};

const QUALITIES: &[(&str, Quality)] =
    &[("low", Quality::Low), ("medium", Quality::Medium), ("high", Quality::High)];

/// Starting a device takes far longer than a picture, so one is kept.
static STUDIO: Mutex<Option<Studio>> = Mutex::new(None);

struct Studio {
    process: u32,
    renderer: Renderer,
    shown: BTreeSet<PieceId>,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Shot {
    eye: [f64; 3],
    target: [f64; 3],
    size: [u32; 2],
    fov: f64,
    hour: f64,
    quality: String,
}

pub struct Taken {
    colours: Vec<u8>,
    labels: Labels,
}

pub type PictureArrays<'py> = (Array<'py, u8>, Array<'py, f32>, Array<'py, u32>, String);

fn broken(error: RenderError) -> PyErr {
    PyRuntimeError::new_err(error.to_string())
}

impl Shot {
    /// Its view, if that is a sound one.
    pub fn view(&self) -> PyResult<View> {
        if self.eye == self.target {
            return Err(bad("the eye and the target are the same point"));
        }
        let camera = Camera::looking_at(self.eye.into(), self.target.into());
        let mut view = View::new(camera.with_field_of_view(self.fov));
        view.set_sky(Sky::at(self.hour));
        view.check().map_err(bad).map(|()| view)
    }

    pub fn take(&self, pieces: &[Piece], sight: &Sight, threads: usize) -> PyResult<Taken> {
        let (mut view, quality) = (self.view()?, one_of(QUALITIES, "quality", &self.quality)?);
        let mut kept = STUDIO.lock();
        let mut studio = match kept.take() {
            Some(studio) if studio.process == std::process::id() => studio,
            // A forked process has none of its parent's threads, for which a drop would wait.
            inherited => {
                std::mem::forget(inherited);
                let renderer = Renderer::new(&Gpu::new().map_err(broken)?, quality);
                Studio { process: std::process::id(), renderer, shown: BTreeSet::new() }
            }
        };
        let Studio { renderer, shown, .. } = &mut studio;
        renderer.check_size(self.size).map_err(bad)?;
        renderer.set_quality(quality);
        let before = std::mem::replace(shown, pieces.iter().map(Piece::id).collect());
        before.difference(shown).for_each(|&id| renderer.hide(id));
        pieces.iter().for_each(|piece| renderer.show(piece));
        let picture =
            renderer.picture(&mut view, self.size, &[], &Overlay::new()).map_err(broken)?;
        *kept = Some(studio);
        drop(kept);

        let camera = view.camera();
        let ray = |pixel| camera.ray(pixel, self.size);
        let labels =
            Labels::new(sight, camera.eye(), self.size, camera.view_distance(), threads, ray);
        let colours = picture.bytes().chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
        Ok(Taken { colours, labels })
    }
}

impl Taken {
    pub fn into_arrays(self, py: Python<'_>) -> PictureArrays<'_> {
        let Self { colours, labels } = self;
        let (depth, instances) = (
            PyArray1::from_slice(py, labels.depth()),
            PyArray1::from_slice(py, labels.instances()),
        );
        (
            colours.into_pyarray(py),
            depth,
            instances,
            serde_json::Value::from(labels.table()).to_string(),
        )
    }
}
