//! Times burgage: `cargo bench --bench all [NAME]`. Beside each time is a fingerprint of what was
//! made, so that a change can be seen to be faster and nothing else.

mod batch_files;
mod buildings;
mod edits;
mod places;
mod players;
#[path = "../../core/tests/solids/scenes.rs"]
mod scenes;
mod streaming;
mod timing;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../core/tests/world/toy.rs"]
mod toy;

type Benchmark = (&'static str, fn());

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    if std::env::args().any(|word| word == "--write-batches") {
        return batch_files::write(wanted.as_ref()).expect("the folder can be written to");
    }
    let groups = [
        ("edits", edits::ALL),
        ("buildings", buildings::ALL),
        ("places", places::ALL),
        ("players", players::ALL),
        ("streaming", streaming::ALL),
    ];
    for (group, benchmarks) in groups {
        for (name, run) in benchmarks {
            let name = format!("{group}/{name}");
            if name.contains(&wanted) {
                println!("{name}");
                run();
            }
        }
    }
}
