use std::cmp::Ordering;

use burgage_core::{
    Finish, Texture,
    internal::{linear_from_srgb, srgb_from_linear},
};
use wgpu::util::{DeviceExt, TextureDataOrder::LayerMajor};

use crate::{Gpu, scene::Skins};

/// The side of every layer once there are skins, in texels.
const SKIN_SIDE: u32 = 512;

/// Uploads the texture of every finish and then each skin as one array.
pub(super) fn upload_finishes(gpu: &Gpu, skins: &Skins) -> wgpu::TextureView {
    let side = if skins.all().len() > 0 { SKIN_SIDE } else { Texture::SIDE };
    let finishes = Finish::all().map(|finish| Texture::of(finish).pixels().to_vec());
    let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
    let layers = finishes.chain(skins.all().map(|it| it.pixels().iter().map(opaque).collect()));
    upload(gpu, side, layers.map(|pixels| resized(pixels, side as usize)).collect(), true)
}

pub(super) fn upload_reliefs(gpu: &Gpu) -> wgpu::TextureView {
    let layers = Finish::all().map(|finish| Texture::of(finish).relief().to_vec());
    upload(gpu, Texture::SIDE, layers.collect(), false)
}

/// With mip-maps down to a single texel.
fn upload(gpu: &Gpu, side: u32, layers: Vec<Vec<[u8; 4]>>, is_srgb: bool) -> wgpu::TextureView {
    let descriptor = wgpu::TextureDescriptor {
        label: Some("finishes"),
        size: wgpu::Extent3d {
            width: side,
            height: side,
            depth_or_array_layers: layers.len() as u32,
        },
        mip_level_count: side.ilog2() + 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        // sRGB is decoded in the shader, after filtering. The patterns are too faint for the order
        // to show, and software adapters filter plain bytes several times faster.
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
    };
    let mut bytes = Vec::new();
    for mut pixels in layers {
        for level in 0..descriptor.mip_level_count {
            bytes.extend_from_slice(pixels.as_flattened());
            pixels = halved(&pixels, side as usize >> level, is_srgb);
        }
    }
    let array = gpu.device().create_texture_with_data(gpu.queue(), &descriptor, LayerMajor, &bytes);
    array.create_view(&Default::default())
}

/// Both sides are powers of two.
fn resized(pixels: Vec<[u8; 4]>, side: usize) -> Vec<[u8; 4]> {
    let own = pixels.len().isqrt();
    let nearest = |at: usize| pixels[at / side * own / side * own + at % side * own / side];
    match own.cmp(&side) {
        Ordering::Equal => pixels,
        Ordering::Greater => resized(halved(&pixels, own, true), side),
        Ordering::Less => (0..side * side).map(nearest).collect(),
    }
}

/// Averages colours in linear light, so that a wall keeps its brightness as it recedes.
fn halved(pixels: &[[u8; 4]], side: usize, is_srgb: bool) -> Vec<[u8; 4]> {
    let light: [f32; 256] = std::array::from_fn(|level| linear_from_srgb(level as u8));
    let mut half = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(side * 2) {
        for x in (0..side).step_by(2) {
            let [a, b, c, d] = [rows[x], rows[x + 1], rows[side + x], rows[side + x + 1]];
            let at = |level: u8| light[usize::from(level)];
            let mean =
                |i: usize| srgb_from_linear((at(a[i]) + at(b[i]) + at(c[i]) + at(d[i])) / 4.0);
            let plain = |i: usize| {
                (([a, b, c, d].map(|it| u16::from(it[i])).iter().sum::<u16>() + 2) / 4) as u8
            };
            half.push(std::array::from_fn(|i| if is_srgb && i < 3 { mean(i) } else { plain(i) }));
        }
    }
    half
}
