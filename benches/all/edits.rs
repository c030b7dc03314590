//! Exact solids, from edits to closed meshes.

use burgage_core::{
    glam::{DVec3, dvec3},
    internal::{ExactEdit, evaluate, reevaluate},
    *,
};

use crate::{Benchmark, scenes, timing::time};

const TOWER_AT: DVec3 = dvec3(3.0, 0.0, 5.0);
const ORIGIN: ChunkPos = ChunkPos::new(0, 0, 0);

pub const ALL: &[Benchmark] = &[
    ("stairs", || whole_batch(&scenes::stairs(&mut seeded()))),
    ("tower", || whole_batch(&scenes::tower(&mut seeded(), TOWER_AT))),
    ("district", || whole_batch(&scenes::district(&mut seeded(), 16))),
    ("terrace", || whole_batch(&scenes::terrace(&mut seeded()))),
    ("rubble", || whole_batch(&scenes::rubble(&mut seeded()))),
    ("lattice", || whole_batch(&scenes::lattice(&mut seeded()))),
    ("batching", || batching(&mut seeded())),
    ("small-cut", || small_cut(&mut seeded())),
    ("scaling", || scaling(&mut seeded())),
    ("one-more-bite", || one_more_bite(&mut seeded())),
    ("digging", || digging(&mut seeded())),
];

fn seeded() -> Rng {
    Rng::new(1)
}

fn describe_meshes(meshes: &[(ChunkPos, Mesh)]) -> String {
    let fingerprint: Fingerprint = meshes.iter().map(|(_, mesh)| mesh.fingerprint()).sum();
    let triangles: usize = meshes.iter().map(|(_, mesh)| mesh.triangle_count()).sum();
    format!("{fingerprint}  {triangles} triangles")
}

fn describe_surface(surface: &Surface) -> String {
    describe_meshes(&[(surface.chunk(), graphics_mesh(surface))])
}

fn batch(edits: &[Edit], threads: usize) -> Vec<(ChunkPos, Mesh)> {
    let mut buffer = EditBuffer::new();
    buffer.push_all(edits, threads).expect("scenes are valid");
    buffer.flush_with(threads, graphics_mesh)
}

fn exact(edit: &Edit) -> ExactEdit {
    ExactEdit::new(edit).expect("scenes are valid")
}

fn in_chunk(edits: &[Edit], chunk: ChunkPos) -> Vec<ExactEdit> {
    edits.iter().map(exact).filter(|edit| edit.touches(chunk)).collect()
}

fn whole_batch(edits: &[Edit]) {
    for (threads, label) in [(1, "one thread"), (2, "two threads")] {
        let label = format!("{} edits, {label}", edits.len());
        time(&label, || batch(edits, threads), |meshes| describe_meshes(meshes));
    }
}

fn batching(rng: &mut Rng) {
    let edits = scenes::tower(rng, TOWER_AT);
    let batched =
        time("the tower in one batch", || batch(&edits, 1), |meshes| describe_meshes(meshes));
    let one_by_one = || {
        let mut chunks = std::collections::BTreeMap::<_, (Vec<_>, Mesh)>::new();
        for edit in edits.iter().map(exact) {
            for chunk in edit.chunks() {
                let (so_far, mesh) = chunks.entry(chunk).or_default();
                so_far.push(edit.clone());
                *mesh = graphics_mesh(&evaluate(chunk, so_far));
            }
        }
        let meshes = chunks.into_iter().map(|(chunk, (_, mesh))| (chunk, mesh));
        meshes.filter(|(_, mesh)| !mesh.is_empty()).collect::<Vec<_>>()
    };
    let rebuilt = time("rebuilt after each edit", one_by_one, |meshes| describe_meshes(meshes));
    println!("  batching is {:.0} times as fast", rebuilt / batched);
}

fn small_cut(rng: &mut Rng) {
    let tower = scenes::tower(rng, TOWER_AT);
    // Through the corner of four rooms and the floor above them.
    let middle = tower[0].shape().frame().to_world(dvec3(13.6, 21.1, 9.1));
    let chunk = ChunkPos::containing(middle);
    let mut edits = in_chunk(&tower, chunk);
    let before = evaluate(chunk, &edits);
    edits.push(exact(&Edit::cut(Shape::cuboid(middle - 0.5, middle + 0.5))));
    let whole = time("the whole chunk", || evaluate(chunk, &edits), describe_surface);
    let part = time("round a one-metre cut", || reevaluate(&before, &edits), describe_surface);
    println!("  the cut takes {:.3} of the time", part / whole);
}

fn scaling(rng: &mut Rng) {
    let [few, many] = [4, 40].map(|towers| {
        let edits = scenes::district(rng, towers);
        let label = format!("{} edits", edits.len());
        let milliseconds = time(&label, || batch(&edits, 1), |meshes| describe_meshes(meshes));
        let mut buffer = EditBuffer::new();
        buffer.push_all(&edits, 1).expect("scenes are valid");
        let chunks =
            buffer.flush_with(1, |surface| surface.bytes() + graphics_mesh(surface).bytes());
        let planes = edits.iter().map(|edit| exact(edit).bytes());
        (milliseconds, chunks.iter().map(|&(_, bytes)| bytes).chain(planes).sum::<usize>() as f64)
    });
    println!("  {:.1} times the time, {:.1} times the memory", many.0 / few.0, many.1 / few.1);
}

fn one_more_bite(rng: &mut Rng) {
    let chunk = ChunkPos::new(1, 0, 1);
    let edits = in_chunk(&scenes::rubble(rng), chunk);
    let (before, bite) = (evaluate(chunk, &edits), scenes::bite(rng, dvec3(24.0, 3.5, 24.0)));
    let both_meshes = || {
        let surface = reevaluate(&before, &[&edits[..], &[exact(&bite)]].concat());
        let mut collider = CollisionMesh::default();
        collider.add_surface(&surface);
        ([(chunk, graphics_mesh(&surface))], collider)
    };
    time("rubble's next cut, to both meshes", both_meshes, |(meshes, _)| describe_meshes(meshes));
}

fn digging(rng: &mut Rng) {
    for (radius, spread) in [(0.25, 16.0), (0.5, 16.0), (1.0, 16.0), (1.0, 6.0), (2.0, 8.0)] {
        let edits = scenes::dug(rng, 5000, radius, spread);
        let label = format!("5,000 balls of {radius} m, over {spread} m");
        time(&label, || evaluate(ORIGIN, &in_chunk(&edits, ORIGIN)), describe_surface);
    }
}
