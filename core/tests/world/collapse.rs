use std::collections::BTreeSet;

use burgage_core::{glam::*, *};

use crate::{mirror::volume, toy::*};

fn after(world: &Snapshot, batch: &Batch) -> (Snapshot, Transaction) {
    let (transaction, mut log) = (world.check(batch).unwrap(), world.log().clone());
    log.commit(transaction.clone());
    (world.with_log(log), transaction)
}

fn volumes(transaction: &Transaction) -> Vec<f64> {
    let mut volumes = Vec::from_iter(transaction.debris().map(|(_, debris)| debris.volume()));
    volumes.sort_by(f64::total_cmp);
    volumes
}

/// The sets of cubes that share faces.
fn components(mut cubes: BTreeSet<[i32; 3]>) -> Vec<Vec<IVec3>> {
    let mut components = Vec::new();
    while let Some(first) = cubes.pop_first() {
        let (mut component, mut next) = (vec![IVec3::from(first)], 0);
        while let Some(&cube) = component.get(next) {
            let beside = IVec3::AXES.into_iter().flat_map(|axis| [cube + axis, cube - axis]);
            component.extend(beside.filter(|it| cubes.remove(&it.to_array())));
            next += 1;
        }
        components.push(component);
    }
    components
}

/// Boxes on a grid often meet at an edge or a corner alone, and the grid is turned across chunks.
#[test]
fn what_falls_is_what_a_count_of_joined_cubes_parts_from_the_land() {
    let mut fallen = 0;
    for seed in 0..24 {
        let mut rng = Rng::new(seed);
        let origin = [dvec3(10.0, 0.0, 12.0), dvec3(1e9 + 9.0, 0.0, -1e9)][seed as usize % 2];
        let frame = Frame::at(origin).with_yaw([0.0, 0.0, 31.0][seed as usize % 3]);
        let (mut batch, mut cubes) = (Batch::new().with_collapse(), BTreeSet::new());
        for step in 0..45 {
            let min = IVec3::from([(); 3].map(|()| rng.below(11) as i32));
            let max = min + IVec3::from([(); 3].map(|()| 1 + rng.below(5) as i32));
            let shape = Shape::cuboid(min.as_dvec3(), max.as_dvec3()).within(frame);
            let adds = step < 20 || rng.chance(0.2);
            batch.push(if adds { Edit::add(shape, Material::BRICK) } else { Edit::cut(shape) });
            for cube in (min.x..max.x).flat_map(|x| {
                (min.y..max.y).flat_map(move |y| (min.z..max.z).map(move |z| [x, y, z]))
            }) {
                _ = if adds { cubes.insert(cube) } else { cubes.remove(&cube) };
            }
        }
        let (world, transaction) = after(&Snapshot::new(EmptyWorld), &batch);
        let (held, loose): (Vec<_>, Vec<_>) =
            components(cubes).into_iter().partition(|part| part.iter().any(|cube| cube.y == 0));
        let mut expected = Vec::from_iter(loose.iter().map(|part| part.len() as f64));
        expected.sort_by(f64::total_cmp);
        assert_eq!(
            Vec::from_iter(volumes(&transaction).into_iter().map(f64::round)),
            expected,
            "seed {seed}"
        );
        fallen += expected.len();

        // Each is drawn whole, and the world keeps all the rest and nothing more.
        for (prop, debris) in transaction.debris() {
            let drawn = Piece::new(DVec3::ZERO, prop.model().mesh().clone(), Vec::new());
            assert!((volume([&drawn]) - debris.volume()).abs() < 1e-3, "seed {seed}");
        }
        let mut left = Vec::new();
        let keep = |part: Realised| {
            let shifted =
                |it: &Piece| Piece::new(it.origin() - origin, it.mesh().clone(), Vec::new());
            left.extend(part.pieces().iter().map(shifted));
            Ok::<_, QueryError>(())
        };
        world.realise(|_| true, 1, keep).unwrap();
        assert!((volume(&left) - held.concat().len() as f64).abs() < 1e-3, "seed {seed}");
    }
    assert!(fallen > 60, "{fallen}");
}

#[test]
fn a_house_falls_with_its_chairs_once_its_last_wall_goes() {
    let world = Snapshot::new(Toy::default());
    let storey = |from: f64| {
        let mut batch = Batch::new().with_collapse();
        batch.cut(Shape::cuboid(dvec3(SETBACK + from, 1.0, 0.0), dvec3(30.0, 2.0, 30.0)));
        batch
    };
    let (propped, nothing) = after(&world, &storey(0.1));
    assert_eq!(nothing.debris().count(), 0);
    let (fallen, transaction) = after(&propped, &storey(-1.0));
    let [(prop, debris)] = Vec::from_iter(transaction.debris())[..] else { panic!("not one part") };
    assert_eq!(debris.riders().len(), 2 * (FLOORS - 1));
    assert!(prop.model().mesh().materials().contains(&Material::PLASTER));
    let house = Bounds::new(dvec3(SETBACK, 0.0, SETBACK), dvec3(30.0, 20.0, 30.0));
    let standing = fallen.props_in(house).unwrap().into_iter().filter(|it| !it.has_fallen());
    assert_eq!(standing.count(), 2);
    let down = |world: &Snapshot| {
        world.cast_ray(INDOORS.with_y(20.0), DVec3::NEG_Y, 30.0).unwrap().unwrap()
    };
    assert!((down(&fallen).point.y - 0.2).abs() < 1e-6 && down(&propped).point.y > 9.0);

    let mut log = fallen.log().clone();
    log.undo();
    assert_eq!((fallen.debris().count(), fallen.with_log(log).debris().count()), (1, 0));
}

#[test]
fn ground_falls_too_when_it_is_cut_free() {
    let mut batch = Batch::new().with_collapse();
    let ring = |half: f64| {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|it| DVec2::from(it) * half)
            .to_vec()
    };
    batch.cut(
        Shape::prism_with_holes(ring(3.0), vec![ring(2.0)], -4.0, 1.0).at(dvec3(64.0, 0.0, 48.0)),
    );
    let (moated, nothing) = after(&Snapshot::new(Toy::default()), &batch);
    let mut batch = Batch::new().with_collapse();
    batch.cut(Shape::prism(ring(3.0), -4.0, -3.0).at(dvec3(64.0, 0.0, 48.0)));
    let volumes = volumes(&after(&moated, &batch).1);
    assert!(
        nothing.debris().count() == 0 && volumes.len() == 1 && (volumes[0] - 48.0).abs() < 1e-6,
        "{volumes:?}"
    );
}

#[test]
fn solid_that_goes_on_past_the_reach_stays() {
    let count = |length: f64| {
        let beam = Edit::add(
            Shape::cuboid(dvec3(0.0, 5.0, 0.0), dvec3(length, 6.0, 1.0)),
            Material::METAL,
        );
        let (world, _) = after(&Snapshot::new(EmptyWorld), &Batch::from_iter([beam]));
        let nick = Batch::from_iter([Edit::cut(cube(dvec3(0.0, 5.0, 0.0), 1.0))]);
        after(&world, &nick.with_collapse()).1.debris().count()
    };
    assert_eq!([count(COLLAPSE_REACH - 32.0), count(COLLAPSE_REACH + 32.0)], [1, 0]);
}

#[test]
fn rubble_is_of_what_was_cut_away_and_lies_within_the_cut() {
    let centre = dvec3(SETBACK, 1.5, 15.0);
    let blast = Batch::from_iter([Edit::cut(Shape::sphere(1.2).at(centre))]).with_rubble();
    let (_, transaction) = after(&Snapshot::new(Toy::default()), &blast);
    assert!(transaction.debris().count() > 8);
    for (prop, debris) in transaction.debris() {
        assert_eq!(prop.model().mesh().materials()[0], Material::BRICK);
        let corners = debris.hulls()[0].iter().map(|corner| prop.position() + corner.as_dvec3());
        assert!(
            corners
                .into_iter()
                .all(|at| at.distance(centre) < 1.21 && (at.x - SETBACK - 0.15).abs() < 0.151)
        );
    }
}

/// Two buildings, wall to wall.
struct Terrace;

impl Generator for Terrace {
    fn root(&self) -> Child {
        Child::new("street", Bounds::new(DVec3::ZERO, dvec3(12.0, 9.0, 6.0)))
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        let Bounds { min, max } = node.bounds();
        if node.kind() == "building" {
            out.edit(Edit::add(Shape::cuboid(min, max), Material::BRICK));
        } else {
            out.child(Child::new("building", Bounds::new(min, max.with_x(6.0))).structure());
            out.child(Child::new("building", Bounds::new(min.with_x(6.0), max)).structure());
        }
        Ok(())
    }
}

#[test]
fn a_building_does_not_hang_from_its_neighbour() {
    let mut batch = Batch::new().with_collapse();
    batch.cut(Shape::cuboid(dvec3(-1.0, 1.0, -1.0), dvec3(6.0, 2.0, 7.0)));
    let (world, transaction) = after(&Snapshot::new(Terrace), &batch);
    assert_eq!(volumes(&transaction).into_iter().map(f64::round).collect::<Vec<_>>(), [252.0]);
    let is_solid = |x| world.material_at(dvec3(x, 5.0, 3.0)).unwrap().is_some();
    assert_eq!([5.99, 6.01].map(is_solid), [false, true]);
}
