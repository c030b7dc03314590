use crate::{ChunkPos, Colliders, Node, NodeError, Piece, PieceId};

/// One thing that happened in the world. Apply all that an update returns, in order, before drawing:
/// a stand-in and what replaces it always come in the same update.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Change {
    /// A node was subdivided. For any one node, this and `Closed` strictly alternate.
    Opened(Node),
    /// A node collapsed, after all of its descendants.
    Closed(Node),
    /// Start drawing this.
    Show(Piece),
    /// Stop drawing this.
    Hide(PieceId),
    /// The final collision geometry of a chunk, in place of any that came for it before.
    Colliders(Colliders),
    /// Nobody wants this chunk's colliders any more.
    DropColliders(ChunkPos),
    /// A node could not be subdivided.
    Failed(NodeError),
    /// What must be final takes this many bytes, which is more than the memory budget. All other
    /// detail has been given up.
    OverBudget(usize),
}
