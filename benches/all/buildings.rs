//! Furnished buildings, one by one and as parts of a city.

use burgage::{
    Bounds, Building, BuildingKind, City, Fingerprint, Footprint, Piece, QueryError, Snapshot,
    glam::DVec3,
};

use crate::{Benchmark, timing::time};

pub const ALL: &[Benchmark] = &[("one", one), ("export", export)];

fn one() {
    for (kind, width, depth, floors) in [
        (BuildingKind::House, 9.0, 11.0, 2),
        (BuildingKind::Flats, 24.0, 14.0, 5),
        (BuildingKind::Tower, 30.0, 30.0, 30),
    ] {
        let build = || {
            let footprint = Footprint::rectangle(width, depth).expect("the size is in range");
            let plan = Building::new(footprint, kind, 0)
                .with_floors(floors)
                .plan()
                .expect("it can be planned");
            (plan.build().expect("it can be built"), plan)
        };
        time(
            &format!("{}, {width} by {depth} m, {floors} floors", kind.name()),
            build,
            |(built, plan)| {
                let fingerprint: Fingerprint = built.pieces().iter().map(Piece::fingerprint).sum();
                format!("{fingerprint}  {} rooms", plan.rooms().len())
            },
        );
    }
}

/// What `burgage export` does but for writing the file.
fn export() {
    let realise = |radius: f64, threads| {
        let wanted = |bounds: Bounds| bounds.distance(DVec3::Y * bounds.min.y) <= radius;
        let work = || {
            let mut parts = Vec::new();
            let made = Snapshot::new(City::new(0)).realise(wanted, threads, |part| {
                parts.push(part.pieces().iter().map(Piece::fingerprint).sum::<Fingerprint>());
                Ok::<_, QueryError>(())
            });
            made.map(|()| parts).expect("the city has no faults")
        };
        time(&format!("a radius of {radius:.0} m, threads: {threads}"), work, |parts| {
            format!("{}  {} parts", parts.iter().copied().sum::<Fingerprint>(), parts.len())
        })
    };
    let (one, two, wide) = (realise(100.0, 1), realise(100.0, 2), realise(100.0 * 10f64.sqrt(), 2));
    println!(
        "  two threads are {:.2} times as fast; ten times the area takes {:.1} times as long",
        one / two,
        wide / two
    );
}
