/// What one draw of one view took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameStats {
    /// Draw calls in all passes. A multi-draw counts as one.
    pub draw_calls: u32,
    /// The meshes within those calls. All instances of a model's mesh count as one.
    pub batches: u32,
    /// Triangles in the picture's own pass.
    pub triangles: u64,
    /// How many of those a software adapter was spared, because they would colour no pixel.
    pub sifted_triangles: u64,
    /// Triangles in the passes for shadows and ambient occlusion.
    pub depth_triangles: u64,
    /// Pieces that are shown, in view or not.
    pub pieces: u32,
    /// Pieces that were in view and not hidden behind others.
    pub pieces_drawn: u32,
    /// Props in the picture.
    pub props_drawn: u32,
    /// Bytes of meshes sent to the GPU since the draw before.
    pub uploaded_bytes: u64,
    /// Pieces that still wait for their turn to be uploaded.
    pub waiting: u32,
    /// The buffers that hold meshes.
    pub mesh_buffers: u32,
    /// GPU memory in meshes, textures and this view's targets.
    pub gpu_bytes: u64,
}
