use std::ops::Range;

use range_alloc::RangeAllocator;
use slab::Slab;

use crate::Gpu;

const PAGE_BYTES: u64 = 16 << 20;
const SLOT_BYTES: u64 = size_of::<Vertex>() as u64;
const INDICES_PER_SLOT: usize = size_of::<Vertex>() / size_of::<u16>();

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    pub position: [f32; 3],
    /// The fourth byte is a random number that all corners of a polygon share.
    pub normal: [i8; 4],
    pub uv: [f32; 2],
    pub material: u32,
}

impl Vertex {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: SLOT_BYTES,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Float32x2, 3 => Uint32],
    };
}

/// Where one mesh lies in the pool: its vertices, then its 16-bit indices.
#[derive(Debug)]
pub(crate) struct Allocation {
    pub page: u32,
    pub indices: Range<u32>,
    slots: Range<u32>,
}

impl Allocation {
    pub fn base_vertex(&self) -> i32 {
        self.slots.start as i32
    }
}

struct Page {
    buffer: wgpu::Buffer,
    free: RangeAllocator<u32>,
}

/// A few large buffers that all meshes share, so that one call can draw thousands of them.
pub(crate) struct Pool {
    gpu: Gpu,
    pages: Slab<Page>,
    page_slots: u32,
    written: u64,
    is_software: bool,
}

impl Pool {
    pub fn new(gpu: &Gpu) -> Self {
        let page_slots =
            (PAGE_BYTES.min(gpu.device().limits().max_buffer_size) / SLOT_BYTES) as u32;
        Self {
            gpu: gpu.clone(),
            pages: Slab::new(),
            page_slots,
            written: 0,
            is_software: gpu.is_software(),
        }
    }

    pub fn is_software(&self) -> bool {
        self.is_software
    }

    /// Whether a mesh of this size can be stored in one piece.
    pub fn fits(&self, vertices: usize, indices: usize) -> bool {
        vertices < usize::from(u16::MAX) && slots(vertices, indices) <= self.page_slots as usize
    }

    /// Uploads a mesh that [`fits`](Self::fits) and is not empty.
    pub fn store(&mut self, vertices: &[Vertex], indices: &[u16]) -> Allocation {
        let (page, slots) = self.allocate(slots(vertices.len(), indices.len()) as u32);
        let mut bytes =
            [bytemuck::cast_slice::<_, u8>(vertices), bytemuck::cast_slice(indices)].concat();
        bytes.resize(bytes.len().next_multiple_of(wgpu::COPY_BUFFER_ALIGNMENT as usize), 0);
        self.gpu.queue().write_buffer(
            self.buffer(page),
            u64::from(slots.start) * SLOT_BYTES,
            &bytes,
        );
        self.written += bytes.len() as u64;
        let first = (slots.start + vertices.len() as u32) * INDICES_PER_SLOT as u32;
        Allocation { page, indices: first..first + indices.len() as u32, slots }
    }

    /// The room can be reused at once, since the queue orders writes after the draws before them.
    pub fn free(&mut self, allocation: Allocation) {
        let page = &mut self.pages[allocation.page as usize];
        page.free.free_range(allocation.slots);
        if page.free.is_empty() {
            self.pages.remove(allocation.page as usize);
        }
    }

    pub fn buffer(&self, page: u32) -> &wgpu::Buffer {
        &self.pages[page as usize].buffer
    }

    pub fn buffers(&self) -> impl Iterator<Item = &wgpu::Buffer> {
        self.pages.iter().map(|(_, page)| &page.buffer)
    }

    /// Bytes uploaded since it was made.
    pub fn written(&self) -> u64 {
        self.written
    }

    fn allocate(&mut self, count: u32) -> (u32, Range<u32>) {
        let mut pages = self.pages.iter_mut();
        let reused =
            pages.find_map(|(i, page)| Some((i as u32, page.free.allocate_range(count).ok()?)));
        reused.unwrap_or_else(|| {
            let mut page = self.new_page();
            let slots = page.free.allocate_range(count).expect("meshes are split to fit a page");
            (self.pages.insert(page) as u32, slots)
        })
    }

    fn new_page(&self) -> Page {
        use wgpu::BufferUsages as Use;
        let buffer = self.gpu.device().create_buffer(&wgpu::BufferDescriptor {
            label: Some("meshes"),
            size: u64::from(self.page_slots) * SLOT_BYTES,
            usage: Use::VERTEX | Use::INDEX | Use::COPY_DST,
            mapped_at_creation: false,
        });
        Page { buffer, free: RangeAllocator::new(0..self.page_slots) }
    }
}

fn slots(vertices: usize, indices: usize) -> usize {
    vertices + indices.div_ceil(INDICES_PER_SLOT)
}
