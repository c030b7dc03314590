use burgage_core::{
    Node, Op, Output, StandIn,
    internal::{ExactEdit, cast_ray},
};
use glam::{DVec3, Vec3Swizzles};

use crate::common::{cities, column, map, open};

#[test]
fn every_settlement_has_a_church_that_can_be_walked_into() {
    for (city, centre) in cities() {
        for settlement in map(&city, centre, 4100.0).settlements() {
            let heart = column(settlement.centre.xz(), 260.0);
            let towards = ["world", "region", "city", "district", "block", "landmark"];
            let opened =
                open(&city, |node| towards.contains(&node.kind()) && node.bounds().touches(heart));
            let has_pews = |(node, out): &&(Node, Output)| {
                node.kind() == "landmark" && !out.props().is_empty()
            };
            let (node, out) = opened
                .iter()
                .find(has_pews)
                .unwrap_or_else(|| panic!("{city:?}: none at {}", settlement.centre));
            assert!(node.bounds().size().y > 22.0);
            let drawn = StandIn::of(&city, node).unwrap().bounds();
            assert!(drawn.grown(0.01).encloses(node.bounds()), "its likeness is smaller");

            let frame = out
                .edits()
                .iter()
                .find(|edit| matches!(edit.op(), Op::Add(_)))
                .unwrap()
                .shape()
                .frame();
            let edits: Vec<_> =
                out.edits().iter().map(|edit| ExactEdit::new(edit).unwrap()).collect();
            for (aside, up) in [(-0.4, 0.3), (0.4, 0.3), (-0.4, 2.0), (0.4, 2.0)] {
                let outside = frame.to_world(DVec3::new(aside, up, -2.0));
                let hit =
                    cast_ray(&edits, outside, frame.rotation() * DVec3::Z, 0.0..100.0).unwrap();
                assert!(hit.distance > 12.0 && hit.material.is_indoors(), "{node:?}: {hit:?}");
            }
        }
    }
}
