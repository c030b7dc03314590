//! Takes pictures and measures them.

use std::{fs::File, path::Path, sync::LazyLock};

use burgage_core::{Piece, glam::DVec3};
use burgage_render::{Camera, Gpu, Overlay, Picture, Quality, Renderer, View, wgpu};

pub const SIZE: [u32; 2] = [192, 108];

pub fn gpu() -> &'static Gpu {
    static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::new().unwrap());
    &GPU
}

/// A device of the test's own, which panics on any validation error.
pub fn own_device(features: wgpu::Features, limits: wgpu::Limits) -> Gpu {
    let instance = wgpu::Instance::default();
    let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
    let descriptor = wgpu::DeviceDescriptor {
        required_features: features & adapter.features(),
        required_limits: limits,
        ..Default::default()
    };
    let (device, queue) = pollster::block_on(adapter.request_device(&descriptor)).unwrap();
    Gpu::from_device(device, queue)
}

pub fn showing(quality: Quality, pieces: &[Piece]) -> Renderer {
    let mut renderer = Renderer::new(gpu(), quality);
    pieces.iter().for_each(|piece| renderer.show(piece));
    renderer
}

pub fn looking(eye: [f64; 3], target: [f64; 3]) -> View {
    View::new(Camera::looking_at(eye.into(), target.into()))
}

pub fn take(renderer: &mut Renderer, view: &mut View) -> Picture {
    renderer.picture(view, SIZE, &[], &Overlay::new()).unwrap()
}

pub fn target(gpu: &Gpu, [width, height]: [u32; 2], format: wgpu::TextureFormat) -> wgpu::Texture {
    gpu.device().create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
    })
}

/// One frame as a game would draw it: within the upload budget, and with kept shadows.
pub fn frame(renderer: &mut Renderer, view: &mut View) -> (Picture, burgage_render::FrameStats) {
    let texture = target(renderer.gpu(), SIZE, wgpu::TextureFormat::Rgba8Unorm);
    let stats = renderer.draw(view, &texture, &[], &Overlay::new()).unwrap();
    (Picture::read(renderer.gpu(), &texture).unwrap(), stats)
}

pub fn named(name: &str, picture: Picture) -> Picture {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
    let [width, height] = picture.size();
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(picture.bytes()).unwrap();
    picture
}

/// The colour where a point of the world lands.
pub fn at(picture: &Picture, view: &View, point: impl Into<DVec3>) -> [i32; 3] {
    let pixel = view.camera().project(point.into(), picture.size()).unwrap();
    assert!(pixel.min_element() >= 0.0, "{pixel} is off the picture");
    let [r, g, b, _] = picture.pixel(pixel.x as u32, pixel.y as u32).map(i32::from);
    [r, g, b]
}

pub fn brightness(colour: [i32; 3]) -> i32 {
    colour.iter().sum::<i32>() / 3
}

pub fn is_red([r, g, b]: [i32; 3]) -> bool {
    r > g + 40 && r > b + 40
}

pub fn is_green([r, g, b]: [i32; 3]) -> bool {
    g > r + 20 && g > b + 20
}

/// The share of pixels in which no channel differs by more than `levels`.
pub fn agreement(a: &Picture, b: &Picture, levels: u8) -> f64 {
    assert_eq!(a.size(), b.size());
    let pairs = || a.bytes().chunks(4).zip(b.bytes().chunks(4));
    let alike = pairs().filter(|(a, b)| a.iter().zip(*b).all(|(a, b)| a.abs_diff(*b) <= levels));
    alike.count() as f64 / pairs().count() as f64
}
