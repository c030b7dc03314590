//! Views that show the machinery: the tree's levels and ranks, and the simulation's cells.

use burgage::{
    Bounds, Frame, Node, NodeState, Observer, Piece, Role, World,
    glam::DVec3,
    physics::{CellState, Simulation},
    render::Overlay,
};

/// The most boxes that are drawn round nodes.
const MOST_BOXES: usize = 1500;
const LEVELS: [(&str, u32); 7] = [
    ("city", 0x9b6bd6),
    ("district", 0x4f7fe0),
    ("block", 0x35b8b0),
    ("building", 0x74c44c),
    ("floor", 0xf0c23c),
    ("room", 0xf0663c),
    ("streets, and land by depth", LAND[0]),
];
const LAND: [u32; 3] = [0x8a8f98, 0xb8bcc2, 0x646a74];
/// Each band holds the ranks under this share of the observer's detail.
const RANKS: [(&str, f64, u32); 6] = [
    ("0: the observer is inside", 1e-9, 0xf04848),
    ("under ¼ of the detail", 0.25, 0xf08c3c),
    ("under ½", 0.5, 0xf0d040),
    ("under the detail: open", 1.0, 0x74c44c),
    ("under 1¼: about to close", 1.25, 0x35b8b0),
    ("beyond: a stand-in", f64::INFINITY, 0x4f6fe0),
];
const CELLS: [(&str, CellState, u32); 3] = [
    ("running", CellState::Running, 0x58d878),
    ("frozen, still loaded", CellState::Frozen, 0x58a8ff),
    ("frozen and unloaded", CellState::Unloaded, 0xd868e0),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lens {
    #[default]
    Plain,
    Level,
    Rank,
    Cells,
}

impl Lens {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Level, Self::Rank, Self::Cells];

    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Level => "level",
            Self::Rank => "rank",
            Self::Cells => "cells",
        }
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn legend(self) -> Vec<(&'static str, u32)> {
        match self {
            Self::Plain => Vec::new(),
            Self::Level => {
                LEVELS.into_iter().chain([("darker: a stand-in", darker(LEVELS[3].1))]).collect()
            }
            Self::Rank => RANKS.map(|(name, _, colour)| (name, colour)).into(),
            Self::Cells => CELLS.map(|(name, _, colour)| (name, colour)).into(),
        }
    }

    /// The colour to wash a piece in.
    pub fn wash(self, piece: &Piece, observer: &Observer) -> Option<u32> {
        let node = piece.node()?;
        match self {
            Self::Level if piece.role() == Role::StandIn => Some(darker(level_colour(node))),
            Self::Level => Some(level_colour(node)),
            Self::Rank => {
                let share = observer.rank(node.bounds()) / observer.detail();
                // What an open node shows itself is never past the detail for long.
                let share = if piece.role() == Role::StandIn { share } else { share.min(1.49) };
                RANKS.iter().find(|band| share < band.1).map(|band| band.2)
            }
            Self::Plain | Self::Cells => None,
        }
    }

    pub fn draw(self, world: &World, simulation: &Simulation, feet: DVec3, overlay: &mut Overlay) {
        match self {
            Self::Level => draw_interiors(world, overlay),
            Self::Cells => draw_cells(simulation, feet, overlay),
            Self::Plain | Self::Rank => {}
        }
    }
}

fn darker(colour: u32) -> u32 {
    colour >> 1 & 0x7f7f7f
}

fn level_colour(node: &Node) -> u32 {
    let level = LEVELS.iter().find(|(kind, _)| *kind == node.kind());
    level.map_or(LAND[node.address().depth() % LAND.len()], |&(_, colour)| colour)
}

/// Open floors and rooms are behind walls, so each gets a mark that shows through them.
fn draw_interiors(world: &World, overlay: &mut Overlay) {
    let mut room = MOST_BOXES;
    world.visit(|node, state| {
        if state == NodeState::Shown && node.kind() == "room" && room > 0 {
            room -= 1;
            let mark = Bounds::around(node.bounds().centre(), 0.2);
            overlay.edges(Frame::WORLD, mark, 2.0, level_colour(node) << 8 | 0xff);
        }
        state == NodeState::Shown
    });
}

/// Each cell is a tile at the height of the player's feet, if it reaches that.
fn draw_cells(simulation: &Simulation, feet: DVec3, overlay: &mut Overlay) {
    for (cell, state) in simulation.cells() {
        let holds_feet = (cell.min.y..cell.max.y).contains(&feet.y);
        let Some(&(_, _, colour)) = CELLS.iter().find(|known| known.1 == state) else { continue };
        if state == CellState::Running && !holds_feet {
            continue;
        }
        let (tile, y) = (cell.grown(-0.3), feet.y.clamp(cell.min.y, cell.max.y) + 0.25);
        let (min, max) = (tile.min.with_y(y), tile.max.with_y(y));
        let [a, b, c, d] = [min, min.with_x(max.x), max, min.with_z(max.z)];
        overlay.triangle([a, b, c], colour << 8 | 0x48);
        overlay.triangle([a, c, d], colour << 8 | 0x48);
        overlay.line(&[a, b, c, d, a], 1.5, colour << 8 | 0xff);
    }
}
