//! Styles and scripts, through the public API.

use std::{collections::BTreeMap, sync::Arc};

use burgage_core::{glam::*, *};
use burgage_generators::{
    Building, BuildingKind, City, Footprint, MappedBuilding, Note, Pedestrian, Room, Style, Town,
    generate_building_node,
};

fn read(files: &[(&'static str, &'static str)]) -> Result<Style, String> {
    Style::read(files[0].0, &mut BTreeMap::from_iter(files.iter().copied()))
        .map_err(|error| error.to_string())
}

fn city(style: Style) -> City {
    City::new(3).with_style(Arc::new(style))
}

fn scripted(script: &'static str) -> Style {
    read(&[("s.toml", "[[scripts]]\nfile = 'a.rhai'\nkind = 'building'"), ("a.rhai", script)])
        .unwrap()
}

/// The nodes of a kind nearest to the origin, in the tree's order.
fn nodes(city: &City, kind: &str, radius: f64) -> Vec<Node> {
    let (mut found, mut stack) = (Vec::new(), vec![Node::root(city)]);
    while let Some(node) = stack.pop() {
        if node.bounds().distance(DVec3::Y * city.ground_height(DVec2::ZERO)) < radius
            && !["land", "pavement"].contains(&node.kind())
        {
            if node.kind() == kind {
                found.push(node);
            } else {
                stack.extend(Output::of(city, &node).unwrap().children().iter().cloned());
            }
        }
    }
    found
}

fn failure_of(script: &'static str) -> String {
    let city = city(scripted(script));
    Output::of(&city, &nodes(&city, "building", 100.0)[0]).unwrap_err().message().into()
}

#[test]
fn a_style_changes_only_what_it_lists_through_a_chain_of_bases() {
    let base = "[city.districts.old_town]\nfloors = [7, 7]";
    let style = read(&[
        ("a.toml", "base = 'more/b.toml'"),
        ("more/b.toml", "base = 'c.toml'"),
        ("more/c.toml", base),
    ])
    .unwrap();
    let floors = |city: &City| city.building_near(DVec2::splat(60.0)).unwrap().floors();
    let (own, standard) = (city(style), City::new(3));
    assert!(floors(&own) > floors(&standard));
    assert_eq!(own.street_near(DVec2::ZERO), standard.street_near(DVec2::ZERO));
    assert_ne!(own.version(), standard.version());
    assert_eq!(city(read(&[("a.toml", "# nothing")]).unwrap()).version(), standard.version());
}

#[test]
fn a_fault_in_a_style_names_its_place_and_the_fix() {
    for (text, expected) in [
        (
            "[city.land]\n  hill_hieght = 3",
            "s.toml:2:3: `hill_hieght` is unknown in city.land; did you mean `hill_height`?",
        ),
        ("\n[cty]", "s.toml:2:2: `cty` is unknown; did you mean `city`?"),
        (
            "[buildings.kinds.flats]\nstair_width = 0.3",
            "s.toml:2:1: buildings.kinds.flats.stair_width is out of range; allowed: ",
        ),
        (
            "[city.streets]\n\nkerb = 'concret #ffffff'",
            "s.toml:3:1: city.streets.kerb: `concret` is not a finish",
        ),
        ("[city.land]\nlakes = 'many'", "s.toml:2:1: city.land.lakes: invalid type"),
        (
            "[city.districts.centre]\narchitectures = ['brik']",
            "s.toml:2:1: city.districts.centre.architectures is out of range; allowed: ",
        ),
        (
            "[[scripts]]\nkind = 'biulding'\nfile = 'church.rhai'",
            "s.toml:2:1: `biulding` is no kind of node, and no script makes such a child; did you mean `building`?",
        ),
        (
            "[facades.architectures.clasical]",
            "s.toml:1:24: facades.architectures.clasical: missing field `floors`. `clasical` is new",
        ),
        ("[scripts]", "s.toml:1:2: scripts: write `[[scripts]]`"),
        ("base = 'defualt'", "s.toml:1:1: defualt: there is no such file; did you mean `default`?"),
        ("[city\n", "s.toml:1:6: "),
        ("base = 's.toml'", "s.toml:1:1: bases go over 16 deep"),
        ("base = 'gone.toml'", "s.toml:1:1: gone.toml: there is no such file"),
        (
            "[[scripts]]\nkind = 'room'\nfile = 'gone.rhai'",
            "s.toml:3:1: gone.rhai: there is no such file",
        ),
        ("[[scripts]]\nkind = 'room'\nfile = 'broken.rhai'", "broken.rhai:2:"),
        (
            "[[scripts]]\nkind = 'room'\nfile = 'church.rhai'\nshare = 2",
            "s.toml:4:1: scripts[0].share is out of range; allowed: 0 to 1",
        ),
    ] {
        let error = read(&[("s.toml", text), ("broken.rhai", "fn generate(node) {\n let = 3; }")])
            .unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn each_limit_fails_the_node_with_a_message() {
    for (script, expected) in [
        ("fn generate(node) {\n loop {} }", "operations"),
        ("fn deep() { deep() } fn generate(node) { deep() }", "calls go over 24 deep"),
        ("fn generate(node) { let a = [1]; loop { a += a; } }", "too large"),
        ("fn generate(node) { let a = \"x\"; loop { a += a; } }", "too large"),
        (
            "fn generate(node) { loop { node.add(box([1, 0, 1], [2, 1, 2]), \"stone\") } }",
            "at most 10000 shapes",
        ),
        (
            "fn generate(node) { loop { node.prop(\"chair\", [1, 0, 1], 0) } }",
            "at most 10000 props",
        ),
        (
            "fn generate(node) { loop { node.child(\"a\", [1, 0, 1], [2, 1, 2], ()) } }",
            "at most 256 children",
        ),
        (
            "fn generate(node) { node.child(\"a\", [1, 0, 1], [2, 900, 2], ()) }",
            "must stay within the node's bounds",
        ),
        (
            "fn generate(node) { node.add(box([1, 3, 1], [2, 3, 2]), \"stone\") }",
            "box min.y (3) is not below max.y (3)",
        ),
        ("fn generate(node) { node.prop(\"chiar\", [1, 0, 1], 0) }", "did you mean `chair`?"),
        ("fn generate(node) { node.prop(\"bed\", [1, 0, 1], 0) }", "`double-bed` or `single-bed`"),
        ("fn generate(node) { node.prop(\"chair\", [1, 0, 1]) }", "write node.prop(model, "),
        ("fn generate(node) { node.widht }", "did you mean `width`?"),
        (
            "const H = 900; fn generate(node) { node.add(box([1, 0, 1], [2, H, 2]), \"stone\") }",
            "above `node.height`",
        ),
        (
            "fn generate(node) { node.add(prism([[0, 0], [5, 5], [5, 0], [0, 5]], 0, 3), \"stone\") }",
            "near (2.500, 2.500)",
        ),
        ("fn generate(node) { [].pad(5001, [1, 2, 3]) }", "with all that is nested in it"),
        ("fn generate(node) { timestamp() }", "timestamp"),
        ("fn generate(node) { sleep(1000) }", "no clock"),
    ] {
        let message = failure_of(script);
        assert!(
            message.starts_with("a.rhai:") && message.contains(expected),
            "{script}: {message}"
        );
    }
    let importing = read(&[
        ("s.toml", "[[scripts]]\nfile = 'a.rhai'\nkind = 'room'"),
        ("a.rhai", "import \"x\"; fn generate(node) {}"),
    ]);
    assert!(importing.unwrap_err().starts_with("a.rhai:1:"));
}

#[test]
fn endless_subdivision_is_stopped() {
    let city = city(scripted(
        "fn generate(node) { node.child(\"building\", [0.5, 0, 0.5].map(|v| if node.data == () { v } else { 0 }), [1, 1, 1].map(|v| if node.data == () { v + 0.5 } else { v }), 1) }",
    ));
    let mut node = nodes(&city, "building", 100.0).remove(0);
    let error = (0..20)
        .find_map(|_| Output::of(&city, &node).map(|out| node = out.children()[0].clone()).err());
    assert!(error.unwrap().message().contains("does it ever end?"));
}

#[test]
fn the_built_in_scripts_make_their_nodes_without_a_fault() {
    for (script, kind) in [
        ("church.rhai", "building"),
        ("spiral-staircase.rhai", "building"),
        ("walled-town.rhai", "block"),
    ] {
        let text = format!("[[scripts]]\nfile = '{script}'\nkind = '{kind}'").leak();
        let (own, standard) = (city(read(&[("s.toml", text)]).unwrap()), City::new(3));
        let nodes = nodes(&own, kind, if kind == "block" { 500.0 } else { 70.0 });
        let edits = |city: &City, node: &Node| Output::of(city, node).unwrap().edits().len();
        let taken: Vec<_> =
            nodes.iter().filter(|node| edits(&own, node) != edits(&standard, node)).collect();
        assert!(!taken.is_empty(), "{script} suits nothing");
        assert!(!StandIn::of(&own, taken[0]).unwrap().is_empty());
    }
    assert!(Style::built_in_names().all(|name| read(&[(name, "")]).is_ok()));
}

const HUT: &str =
    "fn generate(node) { node.add(box([1, 0, 1], [3, node.random(2, 3), 3]), \"stone\") }";
const OTHER_HUT: &str =
    "fn generate(node) { node.add(box([1, 0, 1], [3, node.random(2, 3), 3]), \"brick\") }";

#[test]
fn a_script_changed_under_a_running_world_remakes_only_its_nodes_and_threads_make_no_difference() {
    let style = |script| {
        read(&[
            ("s.toml", "[[scripts]]\nfile = 'a.rhai'\nkind = 'building'\nshare = 0.5"),
            ("a.rhai", script),
        ])
        .unwrap()
    };
    let start = |script, threads| {
        let city = city(style(script));
        let eye = city.building_near(DVec2::ZERO).unwrap().bounds().centre();
        let mut world = World::builder(city).threads(threads).build().unwrap();
        world
            .add_observer(
                Observer::at(eye).with_detail(2.0).with_view_distance(60.0).with_physics(false),
            )
            .unwrap();
        world
    };
    let settle = |world: &mut World, pieces: &mut BTreeMap<PieceId, Piece>| {
        let mut opened = Vec::new();
        for change in world.settle().unwrap() {
            match change {
                Change::Show(piece) => _ = pieces.insert(piece.id(), piece),
                Change::Hide(id) => _ = pieces.remove(&id),
                Change::Opened(node) => opened.push(node),
                Change::Failed(error) => panic!("{error}"),
                _ => {}
            }
        }
        (pieces.values().map(Piece::fingerprint).sum::<Fingerprint>(), opened)
    };
    let (mut world, mut pieces) = (start(HUT, 2), BTreeMap::new());
    let (before, at_first) = settle(&mut world, &mut pieces);
    world.set_generator(city(style(OTHER_HUT)), style(OTHER_HUT).changes_since(&style(HUT)));
    let (after, again) = settle(&mut world, &mut pieces);
    assert!(before != after && again.iter().all(|node| node.kind() == "building"));
    assert!(
        (1..at_first.iter().filter(|node| node.kind() == "building").count())
            .contains(&again.len())
    );
    for threads in [1, 8] {
        assert_eq!(settle(&mut start(OTHER_HUT, threads), &mut BTreeMap::new()).0, after);
    }
}

#[test]
fn scripts_make_a_mapped_or_lone_building_too_and_its_plan_then_has_no_rooms() {
    let (style, footprint) = (Arc::new(scripted(HUT)), Footprint::rectangle(12.0, 9.0).unwrap());
    let town =
        Town::new(vec![MappedBuilding::new("a", footprint.clone())], 1).with_style(style.clone());
    let lone = Building::new(footprint, BuildingKind::Flats, 1);
    let grown = |world: Snapshot| {
        let is_building = |node: &Node| node.kind() == "building";
        let node = world.nearest(DVec3::ZERO, 9.0, is_building, |_| true).unwrap().unwrap();
        node.data::<Building>().unwrap().plan_among(&world.children(&node).unwrap()).unwrap()
    };
    for plan in [grown(Snapshot::new(town)), grown(Snapshot::new(lone.clone().with_style(style)))] {
        assert!(plan.rooms().is_empty() && plan.notes() == [Note::Scripted]);
    }
    assert_eq!(
        grown(Snapshot::new(lone.clone())).rooms().len(),
        lone.plan().unwrap().rooms().len()
    );
}

fn steering(script: &'static str) -> City {
    city(
        read(&[
            ("s.toml", "[[scripts]]\nfile = 'a.rhai'\nkind = 'pedestrian'"),
            ("a.rhai", script),
        ])
        .unwrap(),
    )
}

#[test]
fn window_shoppers_stand_only_at_shops_and_face_them_and_change_no_node() {
    let city = steering(Style::built_in_text("window-shopper.rhai").unwrap());
    assert_eq!(city.version(), City::new(3).version());
    let (blocks, mut stood) = (city.blocks_near(DVec2::ZERO, 200.0), 0);
    for (seed, building) in (0..).zip(blocks.iter().flat_map(|block| block.buildings())) {
        let frame = building.frame();
        let place = frame.to_world(DVec3::new(2.5, 0.0, -1.0)).xz();
        let steered = city
            .steer(Pedestrian { seed, place, memory: 0.0, rng: Rng::new(!seed) })
            .unwrap()
            .unwrap();
        if steered.haste == 0.0 && city.building_near(place).unwrap().seed() == building.seed() {
            assert_eq!(building.kind(), BuildingKind::Shops);
            assert!(steered.facing.unwrap().dot((frame.rotation() * DVec3::Z).xz()) > 0.0);
            stood += 1;
        }
    }
    assert!(stood > 5, "{stood}");
}

#[test]
fn each_limit_on_steering_gives_a_message() {
    for (script, expected) in [
        ("fn steer(person) { loop {} }", "over 5000 operations"),
        (
            "fn steer(person) { let a = [[]]; a[0].pad(19000, 0); for i in 0..500 { a.len() } }",
            "over 2500000 items handled",
        ),
        ("fn steer(person) { person.stand(0) }", "0.1 to 600 seconds"),
        ("fn steer(person) { person.walk(1, 9) }", "haste is 0 to 3"),
    ] {
        let passer = Pedestrian { seed: 1, place: DVec2::ZERO, memory: 0.0, rng: Rng::new(1) };
        let message = steering(script).steer(passer).unwrap_err().to_string();
        assert!(message.starts_with("a.rhai:") && message.contains(expected), "{message}");
    }
}

#[test]
fn a_script_may_put_a_built_in_building_on_its_plot_and_furnish_rooms_from_their_corners() {
    let uses = "[[scripts]]\nfile = 'a.rhai'\nkind = 'building'\n[[scripts]]\nfile = 'b.rhai'\nkind = 'room'";
    let style = read(&[
        ("s.toml", uses),
        (
            "a.rhai",
            "fn generate(node) { node.building([[3, 3], [11, 3], [11, 11], [3, 11]], \"house\", 1) }",
        ),
        (
            "b.rhai",
            "fn generate(node) { node.prop(\"barrel\", [node.width / 2, 0, node.depth / 2], 0) }",
        ),
    ]);
    let plot = Building::new(Footprint::rectangle(14.0, 14.0).unwrap(), BuildingKind::Flats, 1);
    let (mut rooms, mut barrels) = (0, 0);
    let count = |part: Realised| {
        rooms += part.nodes().iter().filter(|node| node.kind() == "room").count();
        barrels += part
            .pieces()
            .iter()
            .flat_map(Piece::props)
            .filter(|prop| prop.model().name() == "barrel")
            .count();
        Ok::<_, QueryError>(())
    };
    Snapshot::new(plot.with_style(style.unwrap().into())).realise(|_| true, 1, count).unwrap();
    assert!(rooms > 2 && barrels == rooms, "{rooms} {barrels}");
}

#[test]
fn a_script_may_fill_a_list_to_the_limit_one_item_at_a_time() {
    let script = "fn generate(node) { let a = []; for i in 0..20000 { a.push(i) } throw a.len() }";
    assert!(failure_of(script).ends_with(" 20000"));
}

#[test]
fn the_maths_of_scripts_is_libm_s_and_not_the_platform_s() {
    type Function = fn(f64) -> f64;
    let cases: [(&str, Function); 12] = [
        ("x ** 2.7", |x| libm::pow(x, 2.7)),
        ("x ** 7", |x| libm::pow(x, 7.0)),
        ("3 ** x", |x| libm::pow(3.0, x)),
        ("{ x **= 2.7; x }", |x| libm::pow(x, 2.7)),
        ("x * CUBE * 2 ** 3 ** 2", |x| x * 8.0 * 512.0),
        ("log(x, 7.0)", |x| libm::log(x) / libm::log(7.0)),
        ("sinh(x)", libm::sinh),
        ("cosh(x)", libm::cosh),
        ("tanh(x)", libm::tanh),
        ("asinh(x)", libm::asinh),
        ("acosh(x + 1)", |x| libm::acosh(x + 1.0)),
        ("atanh(x)", libm::atanh),
    ];
    for (formula, expected) in cases {
        let constant = if formula.contains("CUBE") { "const CUBE = 2.0 ** 3;" } else { "" };
        let script =
            format!("{constant} fn steer(p) {{ let x = p.memory; p.remember({formula}) }}");
        let city = steering(script.leak());
        for memory in (1..300).map(|i| f64::from(i) / 300.0) {
            let passer =
                Pedestrian { seed: 1, place: DVec2::splat(2500.0), memory, rng: Rng::new(1) };
            let result = city.steer(passer).unwrap().unwrap().memory;
            assert_eq!(result, expected(memory), "{formula} at {memory}");
        }
    }
}

#[test]
fn the_version_follows_what_a_style_means_and_not_how_it_is_written() {
    let version = |style: &str, script: &str| {
        let files = [("s.toml", style), ("a.rhai", script)];
        city(Style::read("s.toml", &mut BTreeMap::from(files)).unwrap()).version()
    };
    let uses = "[[scripts]]\nfile = 'a.rhai'\nkind = 'building'\n";
    let style = format!("{uses}[city.land]\nlakes = 0.25\nhill_height = 50\n");
    let script = "fn generate(node) {\n}\n";
    let first = version(&style, script);
    assert_eq!(first, version(&style.replace('\n', "\r\n"), &script.replace('\n', "\r\n")));
    assert_eq!(
        first,
        version(&format!("city.land = {{ hill_height = 5e1, lakes = 0.25 }}\n{uses}"), script)
    );
    for (from, to) in
        [("50", "51"), ("lakes", "woods"), ("'building'", "'room'"), ("kind", "share = 0.5\nkind")]
    {
        assert_ne!(first, version(&style.replace(from, to), script), "{to}");
    }
    assert_ne!(first, version(&style, HUT));
}

/// A generator of one's own that has a building in it.
struct Plot(Building);

impl Generator for Plot {
    fn root(&self) -> Child {
        self.0.child()
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        generate_building_node(node, out)
    }
}

/// The plan of some flats in a style, and all their nodes and props.
fn grown(style: Style) -> (burgage_generators::Plan, Vec<Node>, Vec<Prop>) {
    let flats = Building::new(Footprint::rectangle(14.0, 11.0).unwrap(), BuildingKind::Flats, 1);
    let flats = flats.with_floors(4).with_ground(3.3).with_style(style.into());
    let (mut nodes, mut props) = (Vec::new(), Vec::new());
    let gather = |part: Realised| {
        nodes.extend_from_slice(part.nodes());
        props.extend(part.pieces().iter().flat_map(Piece::props).cloned());
        Ok::<_, QueryError>(())
    };
    Snapshot::new(Plot(flats.clone())).realise(|_| true, 1, gather).unwrap();
    (flats.plan_among(&nodes).unwrap(), nodes, props)
}

#[test]
fn the_furniture_of_a_room_is_what_its_script_and_that_script_s_children_placed() {
    let uses = "[[scripts]]\nfile = 'a.rhai'\nkind = 'room'\nshare = 0.5\n[[scripts]]\nfile = 'b.rhai'\nkind = 'nook'";
    let room = r#"fn generate(node) {
        if node.purpose == "bedroom" { node.built_in() }
        node.prop("barrel", [node.width / 2, 0, node.depth / 2], node.random(0, 360));
        node.child("nook", [0, 0, 0], [0.5, 1, 0.5], ());
    }"#;
    let nook = r#"fn generate(node) { node.prop("fountain", [0.2, 0.5, 0.2], 30) }"#;
    let (plan, nodes, props) =
        grown(read(&[("s.toml", uses), ("a.rhai", room), ("b.rhai", nook)]).unwrap());
    let mut scripted = 0;
    let is_furniture = |prop: &&Prop| !["skirting", "door-casing"].contains(&prop.model().name());
    for (node, room) in nodes.iter().filter_map(|node| Some((node, node.data::<Room>()?))) {
        let is_in_it = |prop: &&Prop| matches!(prop.id(), PropId::Generated(at, _) if node.address().contains(at));
        let built: Vec<_> = props.iter().filter(is_in_it).filter(is_furniture).collect();
        assert_eq!(room.furniture(), plan.rooms()[room.index()].furniture());
        assert_eq!(room.props().count(), built.len(), "{room:?}");
        for (listed, built) in room.props().zip(built) {
            assert_eq!(listed.model(), built.model());
            let corner = |prop: &Prop| prop.frame().to_world(DVec3::ONE);
            assert!(corner(&listed).distance(corner(built)) < 1e-9, "{listed:?} {built:?}");
        }
        scripted += room.furniture().iter().filter(|thing| thing.name() == "fountain").count();
    }
    assert!((5..plan.rooms().len() - 5).contains(&scripted), "{scripted}");
}

#[test]
fn a_plan_has_no_rooms_from_a_scripted_floor_upwards() {
    let mut lowest_seen = Vec::new();
    for share in ["0.2", "0.4", "0.6", "0.8", "1"] {
        let uses = format!("[[scripts]]\nfile = 'a.rhai'\nkind = 'floor'\nshare = {share}").leak();
        let (plan, nodes, _) =
            grown(read(&[("s.toml", uses), ("a.rhai", "fn generate(node) {}")]).unwrap());
        let built: Vec<&Room> = nodes.iter().filter_map(Node::data).collect();
        let lowest =
            (0..4).find(|&floor| built.iter().all(|room| room.floor() != floor)).unwrap_or(4);
        assert_eq!((plan.floors().len(), plan.notes() == [Note::Scripted]), (lowest, lowest < 4));
        assert_eq!(plan.rooms().len(), built.iter().filter(|room| room.floor() < lowest).count());
        assert!((0..plan.rooms().len()).all(|room| !plan.route(room).is_empty()));
        lowest_seen.push(lowest);
    }
    assert!(lowest_seen.iter().any(|lowest| (1..4).contains(lowest)), "{lowest_seen:?}");
}
