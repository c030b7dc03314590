//! Edit batches: what they mean, and what is said of bad ones.

use burgage_core::{
    Batch, Edit, EmptyWorld, Finish, Frame, Material, PropId, Shape, Snapshot, Step,
    glam::{DVec2, DVec3},
};
use burgage_io::parse_batch;
use proptest::prelude::*;
use serde_json::json;

/// One of everything that format 1 has.
pub const EVERYTHING: &str = r##"{"version": 1, "label": "all", "materials": {"Oak": "wood #a07040", "red": {"colour": "#ff0000"}},
"edits": [
 {"op": "add", "material": "oak", "box": {"min": [0, 0, 0], "max": [8, 3, 6]}, "at": [100, 0, -40], "yaw": 30},
 {"op": "cut", "material": "red", "prism": {"outline": [[1, 1], [7, 1], [7, 5]], "holes": [[[5, 2], [6, 2], [6, 3]]], "bottom": 0.2, "top": 2.8}},
 {"op": "paint", "material": "brick", "mask": "oak", "sphere": {"radius": 2}},
 {"op": "add", "hull": {"points": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}},
 {"op": "add", "cylinder": {"radius": 1, "bottom": 0, "top": 9}, "pitch": 90, "roll": 10, "rotation": [0, 0.6, 0, 0.8]},
 {"op": "place", "prop": 7, "model": "armchair", "at": [1, 20, 3], "scale": 2, "tint": "#808080", "indoors": true},
 {"op": "move", "prop": "#7", "at": [4, 20, 6], "yaw": 90},
 {"op": "place", "prop": 8, "model": "street-lamp"},
 {"op": "remove", "prop": 8}
]}"##;

fn checked(text: &str) -> Result<Batch, String> {
    let batch = parse_batch(text).map_err(|error| error.to_string())?;
    Snapshot::new(EmptyWorld).check(&batch).map_err(|error| error.to_string())?;
    Ok(batch)
}

#[test]
fn a_file_means_what_the_same_calls_would() {
    let batch = checked(EVERYTHING).unwrap();
    let (oak, red) =
        (Material::new(Finish::WOOD, 0xa07040), Material::new(Finish::PLAIN, 0xff0000));
    let ring = |corners: [(f64, f64); 3]| corners.map(DVec2::from).to_vec();
    let (outline, hole) =
        (ring([(1.0, 1.0), (7.0, 1.0), (7.0, 5.0)]), ring([(5.0, 2.0), (6.0, 2.0), (6.0, 3.0)]));
    let cuboid = Shape::cuboid(DVec3::ZERO, DVec3::new(8.0, 3.0, 6.0));
    let edits = [
        Edit::add(cuboid.at(DVec3::new(100.0, 0.0, -40.0)).with_yaw(30.0), oak),
        Edit::cut_lined(Shape::prism_with_holes(outline, vec![hole], 0.2, 2.8), red),
        Edit::paint(Shape::sphere(2.0), Material::BRICK).only(oak),
        Edit::add(Shape::hull([DVec3::ZERO, DVec3::X, DVec3::Y, DVec3::Z]), Material::CONCRETE),
    ];
    assert_eq!((batch.label(), &batch.steps()[..4]), ("all", &edits.map(Step::Edit)[..]));
    let Step::PlaceProp(chair) = &batch.steps()[5] else { panic!("no prop") };
    assert_eq!(
        (chair.model().name(), chair.scale().x, chair.tint(), chair.is_indoors()),
        ("armchair", 2.0, 0x808080, true)
    );
    let moved =
        Step::MoveProp(PropId::Placed(7), Frame::at(DVec3::new(4.0, 20.0, 6.0)).with_yaw(90.0));
    assert_eq!(batch.steps()[6], moved);

    let removals =
        parse_batch(r#"[{"op": "remove", "building": "@1a"}, {"op": "remove", "prop": "@1a#3"}]"#)
            .unwrap();
    let address = || "@1a".parse().unwrap();
    assert_eq!(
        removals.steps(),
        [Step::RemoveNode(address()), Step::RemoveProp(PropId::Generated(address(), 3))]
    );
}

#[test]
fn roll_comes_before_pitch_and_pitch_before_yaw() {
    let text = r#"[{"op": "cut", "sphere": {"radius": 1}, "yaw": 90, "pitch": 90, "roll": 90}]"#;
    let batch = checked(text).unwrap();
    let Step::Edit(edit) = &batch.steps()[0] else { panic!("no edit") };
    // +Y rolls to −X, stays there under the pitch, and is turned to +Z.
    assert!(edit.shape().frame().to_world(DVec3::Y).distance(DVec3::Z) < 1e-12);
}

#[test]
fn letter_case_makes_no_difference() {
    let shouted = EVERYTHING.to_uppercase().replace("TRUE", "true");
    assert_eq!(checked(&shouted).unwrap().steps(), checked(EVERYTHING).unwrap().steps());
}

#[test]
fn notes_nulls_and_the_other_spellings_are_read() {
    let plain = r##"[{"op": "add", "material": "brick #102030", "sphere": {"radius": 1}},
        {"op": "place", "prop": 1, "model": "street-lamp", "scale": 2, "tint": "#808080"}]"##;
    let varied = r##"{"note": [NaN], "$schema": "x", "label": null, "edits": [
        {"op": " add ", "note": {"a": 1}, "at": null, "Sphere": {"Radius": 1}, "material": {"Finish": "Brick", "color": "102030"}},
        {"op": "place", "prop": "1", "model": "Street Lamp", "scale": [2, 2, 2], "tint": "808080", "indoors": false}]}"##;
    assert_eq!(checked(varied).unwrap().steps(), checked(plain).unwrap().steps());
}

#[test]
fn a_fault_names_its_edit_and_field() {
    for (from, to, said) in [
        ("[8, 3, 6]", "[8, -3, 6]", "edit 0: box min.y (0) is not below max.y (-3)"),
        (
            "[8, 3, 6]",
            "[8, NaN, 6]",
            "edit 0: box.max[1]: expected a finite number, found string \"nan\"",
        ),
        (
            "[8, 3, 6]",
            "[8, 3, 1e999]",
            "edit 0: box.max[2]: expected a finite number, found string \"1e999\"",
        ),
        ("[8, 3, 6]", "[8, 3]", "edit 0: box.max: expected 3 numbers, found 2"),
        ("[8, 3, 6]", "[8, 3, 6, 1]", "edit 0: box.max: expected 3 numbers, found 4"),
        ("\"max\"", "\"MIN\"", "edit 0: box: duplicate key `min`"),
        (", \"top\": 9", "", "edit 4: cylinder: missing key `top`"),
        ("{\"radius\": 2}", "2", "edit 2: sphere: expected an object, found integer `2`"),
        ("\"yaw\": 30", "\"tint\": 30", "edit 0: unknown key `tint`"),
        ("\"red\":", "\"oak\":", "materials.oak: it is given twice"),
        ("\"label\"", "\"Version\"", "version: expected a finite number"),
        ("\"#7\"", "7.5", "edit 6: prop: expected a whole number"),
        ("[8, 3, 6]", "[1e6, 3, 1e6]", "edit 0: "),
        ("[100, 0, -40]", "[1e11, 0, 0]", "edit 0: at: x (1e11) is outside the world"),
        ("\"yaw\": 30", "\"yaw\": 30, \"YAW\": 3", "edit 0: `YAW` is given twice"),
        (
            "\"yaw\": 30",
            "\"yaw\": \"30\"",
            "edit 0: yaw: expected a finite number, found string \"30\"",
        ),
        ("\"yaw\": 30", "\"sphere\": {\"radius\": 1}", "edit 0: it has both `box` and `sphere`"),
        ("[7, 5]]", "[1, 5], [7, 5]]", "edit 1: prism"),
        (
            "[6, 3]",
            "[6, null]",
            "edit 1: prism.holes[0][2][1]: expected a finite number, found null",
        ),
        (
            "\"brick\"",
            "\"brik\"",
            "edit 2: material: unknown material `brik`; did you mean `brick`?",
        ),
        ("\"material\": \"brick\", ", "", "edit 2: `material` is missing"),
        (
            "\"radius\": 2",
            "\"raduis\": 2",
            "edit 2: sphere: unknown key `raduis`; did you mean `radius`?",
        ),
        ("\"paint\"", "\"pant\"", "edit 2: op: unknown op `pant`; did you mean `paint`?"),
        ("[0, 0, 1]]", "[1, 1, 0]]", "edit 3: hull"),
        ("0.6, 0, 0.8", "90, 0, 0", "edit 4: rotation: a quaternion has length 1"),
        ("armchair", "armchar", "edit 5: model: unknown model `armchar`; did you mean `armchair`?"),
        ("\"#7\"", "9", "edit 6: there is no prop #9"),
        (
            "\"version\": 1",
            "\"version\": 2, \"new\": 0",
            "version: this burgage reads format 1, not 2",
        ),
        ("\"edits\"", "\"edit\"", "unknown key `edit`; did you mean `edits`?"),
        ("#a07040", "#a070", "materials.Oak: "),
        ("8}\n", "8},\n", "line 12, column 1: not JSON"),
    ] {
        assert!(EVERYTHING.contains(from), "{from}");
        let error = checked(&EVERYTHING.replacen(from, to, 1)).unwrap_err();
        assert!(error.starts_with(said), "{error}");
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn numbers_are_read_exactly(at in [-1e10..1e10, -1e3..1e3, -1e10..1e10], yaw in -720.0..720.0, radius in 0.01..9.0) {
        let text = json!({"edits": [{"op": "cut", "sphere": {"radius": radius}, "at": at, "yaw": yaw}]}).to_string();
        let expected = Step::Edit(Edit::cut(Shape::sphere(radius).at(at.into()).with_yaw(yaw)));
        let batch = parse_batch(&text).unwrap();
        prop_assert_eq!(batch.steps(), [expected]);
    }

    #[test]
    fn a_damaged_file_is_read_whole_or_refused_in_one_line(
        at: prop::sample::Index,
        length in 0..6usize,
        damage in r#"[-0-9e\[\]{}",.:#é\\]{0,3}|NaN|1e308|1e-320|null|"\\ud800""#,
    ) {
        let mut text = EVERYTHING.to_owned();
        let at = at.index(text.len() - length);
        text.replace_range(at..at + length, &damage);
        match checked(&text) {
            Ok(batch) => prop_assert_eq!(batch.steps().len(), 9),
            Err(error) => prop_assert_eq!(error.lines().count(), 1),
        }
    }
}
