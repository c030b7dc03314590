//! What `save` and `export` share.

use std::path::PathBuf;

use burgage::{
    glam::DVec3,
    io::{Export, Extras, Format, Merge, SceneWriter},
};
use pyo3::prelude::*;

use crate::{
    errors::{bad, one_of, raised},
    job::Stop,
};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Output {
    path: Option<PathBuf>,
    maps: Option<PathBuf>,
    merge: Option<String>,
    compress: bool,
    fixed: bool,
}

impl Output {
    /// `usual` is what is merged in glTF.
    pub fn begin(
        self,
        origin: DVec3,
        usual: Merge,
        credit: Option<&str>,
        sign: impl FnOnce(&mut SceneWriter),
    ) -> PyResult<Export> {
        let mut scene = self.path.map(SceneWriter::create).transpose().map_err(raised)?;
        let is_gltf = scene.as_ref().is_some_and(|scene| scene.format() == Format::Glb);
        if self.compress && !is_gltf {
            return Err(bad("compress goes only with .glb"));
        }
        let merge = self.merge.map(|name| one_of(Merge::NAMED, "merge", &name)).transpose()?;
        let merge = merge.unwrap_or(if is_gltf { usual } else { Merge::Trim });
        let export =
            Export::new(origin).with_merge(merge).with_credit(credit).with_descriptions(true);
        let mut export =
            self.maps.into_iter().try_fold(export, Export::with_maps).map_err(raised)?;
        if let Some(scene) = &mut scene {
            scene.set_compressed(self.compress);
            scene.set_fixed(self.fixed);
            sign(scene);
        }
        export.replace_writer(scene);
        Ok(export)
    }
}

/// Puts the file in place, and gives the report.
pub fn finish(mut export: Export, stop: &Stop) -> PyResult<String> {
    let file =
        export.replace_writer(None).map(SceneWriter::into_inner).transpose().map_err(raised)?;
    stop.check()?;
    file.map(|file| file.finish()).transpose().map_err(raised)?;
    export.remove_stale_maps().map_err(raised)?;
    Ok(export.report(Extras::new()).to_string())
}
