use std::sync::mpsc;

use crate::{FrameStats, Gpu, RenderError};

/// Rows are read back in strips of at most this many bytes, or the device's buffer limit.
const STRIP_BYTES: u64 = 16 << 20;

/// A finished frame in memory.
#[derive(Clone)]
pub struct Picture {
    size: [u32; 2],
    bytes: Vec<u8>,
    stats: FrameStats,
}

impl Picture {
    pub(crate) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    /// With anti-aliasing, a square picture of this side takes some 3 GB.
    pub(crate) const LONGEST_SIDE: u32 = 8192;

    /// Waits for the GPU and copies out a texture that has the format `Rgba8Unorm` or
    /// `Rgba8UnormSrgb` and the usage `COPY_SRC`. Its [`stats`](Self::stats) are all zero.
    pub fn read(gpu: &Gpu, texture: &wgpu::Texture) -> Result<Self, RenderError> {
        if texture.format().remove_srgb_suffix() != Self::FORMAT
            || !texture.usage().contains(wgpu::TextureUsages::COPY_SRC)
        {
            return Err(RenderError::Target(
                "to be read, it must be RGBA8 with the usage COPY_SRC",
            ));
        }
        let (width, height) = (texture.width(), texture.height());
        let room = STRIP_BYTES.min(gpu.device().limits().max_buffer_size);
        let rows = (room as u32 / padded_row(texture)).max(1);
        let mut bytes = Vec::with_capacity(width as usize * height as usize * 4);
        for top in (0..height).step_by(rows as usize) {
            let strip = read_strip(gpu, texture, top, rows.min(height - top), &mut bytes);
            gpu.check().and(strip)?;
        }
        Ok(Self { size: [width, height], bytes, stats: FrameStats::default() })
    }

    pub(crate) fn with_stats(self, stats: FrameStats) -> Self {
        Self { stats, ..self }
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Red, green, blue and alpha in sRGB, row by row from the top.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// One pixel, counted from the top left corner.
    ///
    /// # Panics
    /// If it is outside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        let [width, height] = self.size;
        assert!(x < width && y < height, "pixel {x},{y} of {width}x{height}");
        self.bytes.as_chunks().0[y as usize * width as usize + x as usize]
    }

    /// What drawing it took.
    pub fn stats(&self) -> FrameStats {
        self.stats
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Picture({}x{})", self.size[0], self.size[1])
    }
}

fn padded_row(texture: &wgpu::Texture) -> u32 {
    (texture.width() * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

fn read_strip(
    gpu: &Gpu,
    texture: &wgpu::Texture,
    top: u32,
    rows: u32,
    bytes: &mut Vec<u8>,
) -> Result<(), RenderError> {
    let stride = padded_row(texture);
    let buffer = gpu.device().create_buffer(&wgpu::BufferDescriptor {
        label: Some("picture"),
        size: u64::from(stride * rows),
        usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let mut encoder = gpu.device().create_command_encoder(&Default::default());
    let origin = wgpu::Origin3d { x: 0, y: top, z: 0 };
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
    encoder.copy_texture_to_buffer(
        wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() },
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        wgpu::Extent3d { width: texture.width(), height: rows, depth_or_array_layers: 1 },
    );
    gpu.queue().submit([encoder.finish()]);

    let (sender, mapped) = mpsc::channel();
    buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(sender.send(result)));
    gpu.catch_loss(|| gpu.device().poll(wgpu::PollType::wait_indefinitely()))?.map_err(failed)?;
    mapped.recv().map_err(failed)?.map_err(failed)?;
    for row in buffer.get_mapped_range(..).map_err(failed)?.chunks(stride as usize) {
        bytes.extend_from_slice(&row[..texture.width() as usize * 4]);
    }
    Ok(())
}

fn failed(error: impl std::error::Error) -> RenderError {
    RenderError::Device(error.to_string())
}
