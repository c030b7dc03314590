//! Says how to call what a script got wrong.

use crate::suggestion::suggestion;

const CALLS: [&str; 23] = [
    "box([x, y, z], [x, y, z])",
    "prism(outline, bottom, top)",
    "hull(points)",
    "sphere(radius)",
    "cylinder(radius, bottom, top)",
    "shape.moved([x, y, z])",
    "shape.turned(degrees)",
    "node.add(shape, material)",
    "node.paint(shape, material)",
    "node.cut(shape, lining), or with no lining",
    "node.prop(model, [x, y, z], degrees)",
    "node.child(kind, [x, y, z], [x, y, z], data)",
    "node.building(outline, kind, floors, architecture), or with no architecture",
    "node.built_in()",
    "node.built_in_without(kinds)",
    "node.margin(x, z)",
    "node.random(low, high)",
    "node.pick(list)",
    "person.walk(seconds, haste), or with no haste",
    "person.stand(seconds)",
    "person.look()",
    "person.turn_round()",
    "person.remember(number)",
];

const OF_NODES: [&str; 9] =
    ["kind", "purpose", "data", "outline", "min", "max", "width", "height", "depth"];
const OF_PEOPLE: [&str; 3] = ["beside", "habit", "memory"];

fn name_of(call: &str) -> &str {
    let head = call.split(['(', ' ']).next().unwrap_or_default();
    head.rsplit('.').next().unwrap_or_default()
}

/// For a call that matched no function, as Rhai writes it: `name (type, type)`.
pub(super) fn for_call(call: &str) -> String {
    let name = name_of(call);
    match CALLS.into_iter().find(|known| name_of(known) == name) {
        Some(known) => format!("`{name}` does not take these values; write {known}"),
        None => format!("there is no function {call}; {}", suggestion(name, CALLS.map(name_of))),
    }
}

/// For Rhai's message about an unknown property, if it is one of a node or a person.
pub(super) fn for_property(message: &str) -> Option<String> {
    let quoted: Vec<_> = message.split('\'').skip(1).step_by(2).collect();
    let (name, owner, known) = match quoted[..] {
        [name, "node"] => (name, "node", &OF_NODES[..]),
        [name, "person"] => (name, "person", &OF_PEOPLE[..]),
        _ => return None,
    };
    let is_unknown = !known.contains(&name);
    is_unknown
        .then(|| format!("a {owner} has no `{name}`; {}", suggestion(name, known.iter().copied())))
}
