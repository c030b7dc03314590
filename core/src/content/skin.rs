use std::{fmt, ops::Range, sync::Arc};

use crate::Fingerprint;

/// A picture on some of a [`Model`](crate::Model)'s triangles, in place of their materials.
///
/// Their texture coordinates count repeats of it, from its top left corner. Their materials should
/// still be of a like colour, for whatever draws no skins.
#[derive(Clone)]
pub struct Skin {
    pixels: Arc<[[u8; 3]]>,
    id: Fingerprint,
    triangles: Range<usize>,
}

impl Skin {
    /// The most pixels along its side.
    pub const MAX_SIDE: u32 = 1024;

    /// Rows of sRGB pixels from the top. There is none unless they make a square whose side is a
    /// power of two, up to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(triangles: Range<usize>, pixels: Vec<[u8; 3]>) -> Option<Self> {
        let side = pixels.len().isqrt();
        let is_sound = side * side == pixels.len()
            && side.is_power_of_two()
            && side <= Self::MAX_SIDE as usize;
        let id = Fingerprint::of_bytes(pixels.as_flattened());
        is_sound.then(|| Self { pixels: pixels.into(), id, triangles })
    }

    /// The pixels along its side.
    pub fn side(&self) -> u32 {
        self.pixels.len().isqrt() as u32
    }

    /// Its sRGB pixels, in rows from the top.
    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    /// A hash of its pixels.
    pub fn id(&self) -> Fingerprint {
        self.id
    }

    /// The triangles that wear it, by their places in the mesh.
    pub fn triangles(&self) -> Range<usize> {
        self.triangles.clone()
    }
}

impl fmt::Debug for Skin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Skin({} on {:?})", self.id, self.triangles)
    }
}
