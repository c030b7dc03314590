//! The base colour textures of a glTF file.

use std::{collections::BTreeMap, io::Cursor, rc::Rc};

use burgage_core::{
    Skin,
    internal::{linear_from_srgb, srgb_from_linear},
};
use glam::{Affine2, Vec2};
use gltf::{Material, image::Source, texture::Info};
use image::{ImageReader, Limits, RgbImage, imageops::FilterType};

use super::{Fetch, resolve};

const MAX_PICTURES: usize = 32;
/// The most pixels along a side of an image in the file.
const MAX_IMAGE_SIDE: u32 = 8192;

/// Each material's texture times its base colour, read when it is first asked for.
pub(super) struct Pictures<'a> {
    buffers: &'a [Vec<u8>],
    imageless: Vec<usize>,
    fetch: Fetch<'a>,
    read: BTreeMap<Option<usize>, Option<Rc<RgbImage>>>,
    pub faults: Vec<String>,
}

impl<'a> Pictures<'a> {
    pub fn new(buffers: &'a [Vec<u8>], imageless: Vec<usize>, fetch: Fetch<'a>) -> Self {
        Self { buffers, imageless, fetch, read: BTreeMap::new(), faults: Vec::new() }
    }

    pub fn of(&mut self, material: &Material) -> Option<Rc<RgbImage>> {
        let pbr = material.pbr_metallic_roughness();
        let info = pbr.base_color_texture()?;
        if !self.read.contains_key(&material.index()) {
            let picture = self.decode(&info, pbr.base_color_factor());
            let fault = |why| format!("texture {} is left out: {why}", info.texture().index());
            let picture = picture.map_err(|why| self.faults.push(fault(why))).ok();
            self.read.insert(material.index(), picture.map(Rc::new));
        }
        self.read[&material.index()].clone()
    }

    fn decode(&mut self, info: &Info, factor: [f32; 4]) -> Result<RgbImage, String> {
        if self.imageless.contains(&info.texture().index()) {
            return Err("it is not PNG or JPEG".into());
        } else if self.read.len() >= MAX_PICTURES {
            return Err(format!("a model may have {MAX_PICTURES}"));
        }
        let bytes = match info.texture().source().source() {
            Source::View { view, .. } => {
                self.buffers[view.buffer().index()][view.offset()..][..view.length()].to_vec()
            }
            Source::Uri { uri, .. } => resolve(uri, self.fetch)?,
        };
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let (mut reader, mut limits) = (reader.map_err(|it| it.to_string())?, Limits::default());
        (limits.max_image_width, limits.max_image_height) =
            (Some(MAX_IMAGE_SIDE), Some(MAX_IMAGE_SIDE));
        reader.limits(limits);
        let image = reader.decode().map_err(|error| error.to_string())?;
        let side = image.width().max(image.height()).next_power_of_two().min(Skin::MAX_SIDE);
        let mut picture = image.resize_exact(side, side, FilterType::Triangle).into_rgb8();
        let tinted = factor.map(|factor| {
            std::array::from_fn::<_, 256, _>(|i| {
                srgb_from_linear(linear_from_srgb(i as u8) * factor)
            })
        });
        for pixel in picture.pixels_mut() {
            pixel.0 = std::array::from_fn(|channel| tinted[channel][usize::from(pixel[channel])]);
        }
        Ok(picture)
    }
}

/// The set of texture coordinates that a material's picture uses, and what is done to them.
pub(super) fn mapping(material: &Material) -> (u32, Affine2) {
    let Some(info) = material.pbr_metallic_roughness().base_color_texture() else {
        return (0, Affine2::IDENTITY);
    };
    info.texture_transform().map_or((info.tex_coord(), Affine2::IDENTITY), |change| {
        let (sin, cos) = libm::sincosf(change.rotation());
        let [x, y] = change.scale();
        let columns = [Vec2::new(cos, -sin) * x, Vec2::new(sin, cos) * y, change.offset().into()];
        let matrix = Affine2::from_cols(columns[0], columns[1], columns[2]);
        (change.tex_coord().unwrap_or(info.tex_coord()), matrix)
    })
}

/// The colour of a picture at some texture coordinates.
pub(super) fn colour_at(picture: &RgbImage, uv: Vec2) -> [u8; 3] {
    let pixel = (uv.rem_euclid(Vec2::ONE) * picture.width() as f32).as_uvec2() % picture.width();
    picture.get_pixel(pixel.x, pixel.y).0
}
