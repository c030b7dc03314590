//! Turns the world's changes into entities.
//!
//! The changes of one update are made ready over as many frames as the budget needs, out of sight,
//! and then all take effect in one.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use bevy::{platform::collections::HashMap, prelude::*};
use burgage::{Address, Change, Frame, Node, Piece, PieceId, Prop, Role, glam::DVec3, node_kind};

use crate::{
    Building, Burgage, CityNode, Origin, Room,
    looks::Look,
    props::{Props, dress},
};

#[derive(Resource)]
pub(crate) struct Stage {
    budget: Option<Duration>,
    updates: VecDeque<Vec<Change>>,
    /// How many changes of the first are ready.
    ready: usize,
    pieces: HashMap<PieceId, Shown>,
    nodes: HashMap<Address, Entity>,
}

struct Shown {
    piece: Piece,
    /// Those of its mesh and of a stand-in's props.
    entities: Vec<Entity>,
    /// A piece can be hidden and shown again within one update.
    showings: u32,
}

/// The props of a stand-in are only drawn, and have no ids.
fn own_props(piece: &Piece) -> &[Prop] {
    if piece.role() == Role::StandIn { &[] } else { piece.props() }
}

pub(crate) fn stream(world: &mut World) {
    world.resource_scope(|world, mut stage: Mut<Stage>| {
        let began = Instant::now();
        let budget = stage.budget.unwrap_or(world.resource::<Time<Real>>().delta() / 5);
        let (city, simulation) = world.resource_mut::<Burgage>().into_inner().parts();
        let changes = city.update(budget / 4);
        changes.iter().for_each(|change| simulation.apply(change));
        stage.updates.extend((!changes.is_empty()).then_some(changes));
        world.resource_scope(
            |world, mut props: Mut<Props>| {
                while stage.step(world, &mut props) && began.elapsed() < budget {}
            },
        );
        world.resource_mut::<Burgage>().has_backlog = !stage.updates.is_empty();
    });
}

impl Stage {
    pub fn new(budget: Option<Duration>) -> Self {
        Self {
            budget,
            updates: VecDeque::new(),
            ready: 0,
            pieces: HashMap::new(),
            nodes: HashMap::new(),
        }
    }

    /// Makes one piece ready or applies one update, and says whether there was any.
    fn step(&mut self, world: &mut World, props: &mut Props) -> bool {
        let Some(update) = self.updates.front() else { return false };
        let mut waiting = update.iter().enumerate().skip(self.ready);
        match waiting.find_map(|(at, it)| {
            if let Change::Show(piece) = it { Some((at, piece.clone())) } else { None }
        }) {
            Some((at, piece)) => {
                self.ready = at + 1;
                self.prepare(world, props, piece);
            }
            None => {
                self.ready = 0;
                self.updates
                    .pop_front()
                    .into_iter()
                    .flatten()
                    .for_each(|change| self.apply(world, props, change));
            }
        }
        true
    }

    fn prepare(&mut self, world: &mut World, props: &mut Props, piece: Piece) {
        own_props(&piece).iter().for_each(|prop| props.hold(world, prop));
        let shown = self.pieces.entry(piece.id()).or_insert_with(|| {
            let mut entities = Vec::new();
            if !piece.mesh().is_empty() {
                let placed =
                    world.resource::<Origin>().place(Frame::at(piece.origin()), DVec3::ONE);
                entities.push(world.spawn((placed, Visibility::Hidden)).id());
                Look::of_mesh(world, piece.mesh(), &[]).put_on(world, entities[0], 0xff_ffff);
            }
            for prop in piece.props().iter().filter(|_| piece.role() == Role::StandIn) {
                let entity = world.spawn(Visibility::Hidden).id();
                dress(world, entity, prop);
                entities.push(entity);
            }
            Shown { piece, entities, showings: 0 }
        });
        shown.showings += 1;
    }

    fn apply(&mut self, world: &mut World, props: &mut Props, change: Change) {
        match change {
            Change::Show(piece) => {
                own_props(&piece).iter().for_each(|prop| props.show(world, prop));
                for &entity in self.pieces.get(&piece.id()).iter().flat_map(|it| &it.entities) {
                    _ = world
                        .get_entity_mut(entity)
                        .map(|mut it| _ = it.insert(Visibility::Inherited));
                }
            }
            Change::Hide(id) => {
                let Some(shown) = self.pieces.get_mut(&id) else { return };
                own_props(&shown.piece).iter().for_each(|prop| props.release(world, prop.id()));
                shown.showings -= 1;
                if shown.showings == 0 {
                    self.pieces
                        .remove(&id)
                        .into_iter()
                        .flat_map(|it| it.entities)
                        .for_each(|it| _ = world.try_despawn(it));
                }
            }
            Change::Opened(node) => {
                self.nodes.extend(spawn_node(world, &node).map(|it| (node.address().clone(), it)))
            }
            Change::Closed(node) => {
                _ = self.nodes.remove(node.address()).map(|it| world.try_despawn(it))
            }
            Change::Failed(error) => warn!("{error}"),
            _ => {}
        }
    }
}

fn spawn_node(world: &mut World, node: &Node) -> Option<Entity> {
    [node_kind::BUILDING, node_kind::FLOOR, node_kind::ROOM].contains(&node.kind()).then(|| {
        let foot = Frame::at(node.bounds().centre().with_y(node.bounds().min.y));
        let placed = world.resource::<Origin>().place(foot, DVec3::ONE);
        let mut entity = world.spawn((CityNode(node.clone()), placed, Visibility::Inherited));
        node.data().cloned().map(Building).into_iter().for_each(|it| _ = entity.insert(it));
        node.data().cloned().map(Room).into_iter().for_each(|it| _ = entity.insert(it));
        entity.id()
    })
}
