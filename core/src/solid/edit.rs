use crate::{Frame, Material, Shape};

/// What an edit does within its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Op {
    /// Fills it with a material.
    Add(Material),
    /// Empties it. The faces that this lays bare take the lining, if there is one, and otherwise
    /// show what they are made of.
    Cut(Option<Material>),
    /// Changes the material of what is solid there.
    Paint(Material),
}

/// One change to a solid. Generators and tools use the same type.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Edit {
    op: Op,
    shape: Shape,
    mask: Option<Material>,
}

impl Edit {
    /// An operation within a shape.
    pub fn new(op: Op, shape: Shape) -> Self {
        Self { op, shape, mask: None }
    }

    /// Fills a shape with a material.
    pub fn add(shape: Shape, material: Material) -> Self {
        Self::new(Op::Add(material), shape)
    }

    /// Empties a shape.
    pub fn cut(shape: Shape) -> Self {
        Self::new(Op::Cut(None), shape)
    }

    /// Empties a shape, and shows `lining` on the faces that this lays bare.
    pub fn cut_lined(shape: Shape, lining: Material) -> Self {
        Self::new(Op::Cut(Some(lining)), shape)
    }

    /// Changes the material of what is solid within a shape.
    pub fn paint(shape: Shape, material: Material) -> Self {
        Self::new(Op::Paint(material), shape)
    }

    /// Lets it act only where there is solid of this material.
    pub fn only(self, material: Material) -> Self {
        Self { mask: Some(material), ..self }
    }

    /// Reads its shape as relative to `frame`.
    pub fn within(self, frame: Frame) -> Self {
        Self { shape: self.shape.within(frame), ..self }
    }

    /// What it does.
    pub fn op(&self) -> Op {
        self.op
    }

    /// Where it does it.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The only material that it acts on, if it has a mask.
    pub fn mask(&self) -> Option<Material> {
        self.mask
    }
}
