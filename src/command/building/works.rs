use std::{
    fmt::Display,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    time::{Duration, Instant},
};

use burgage::{
    Building, Note, Plan,
    io::{Export, Lod, MadeBuilding, WholeFile, WriteError, basement_plan_svg, floor_plan_svg},
};
use burgage_core::internal::in_parallel;

use crate::command::{Failure, files::remove_stale, output::progress_bar};

/// So many buildings for each thread are in memory at once.
const AT_ONCE: usize = 24;

/// What came of making buildings, beside the scene.
#[derive(Default)]
pub struct Outcome {
    /// Ids and reasons.
    pub failed: Vec<(String, String)>,
    pub rooms: usize,
    /// From planning to meshes in memory.
    pub spent: Duration,
}

/// Makes a building for each id, a lot at a time. One that fails is left out, and the rest go on.
pub fn build_all<'a>(
    ids: &[&str],
    building: impl Fn(usize) -> &'a Building + Sync,
    export: &mut Export,
    plans: Option<&Path>,
    lod: Lod,
    threads: usize,
) -> Result<Outcome, Failure> {
    if let Some(folder) = plans {
        std::fs::create_dir_all(folder).map_err(|error| WriteError::new(folder, error))?;
    }
    let (mut outcome, mut floors, progress) =
        (Outcome::default(), Vec::new(), progress_bar(Some(ids.len())));
    let warn = |id: &str, what: &dyn Display| {
        progress.suspend(|| eprintln!("warning: {}: {what}", id.escape_debug()))
    };
    for lot in Vec::from_iter(0..ids.len()).chunks(AT_ONCE * threads) {
        let start = Instant::now();
        let attempts = in_parallel(lot, threads, |&index| {
            let made = catch_unwind(AssertUnwindSafe(|| {
                MadeBuilding::new(building(index), lod).map_err(|why| why.to_string())
            }));
            made.unwrap_or_else(|_| Err("a fault in burgage stopped its planning".into()))
        });
        outcome.spent += start.elapsed();

        let mut made = Vec::new();
        for (id, attempt) in lot.iter().map(|&index| ids[index]).zip(attempts) {
            match attempt {
                Ok(building) => made.push((export.building_count() + made.len(), id, building)),
                Err(why) => {
                    // A lone building's fault becomes the command's error.
                    if ids.len() > 1 {
                        warn(id, &format_args!("skipped: {why}"));
                    }
                    outcome.failed.push((id.into(), why));
                }
            }
        }
        let title =
            |id: &str| export.credit().map_or(id.into(), |credit| format!("{id} ({credit})"));
        let titled =
            Vec::from_iter(made.iter().map(|(number, id, it)| (*number, title(id), it.plan())));
        let drawn = in_parallel(&titled, threads, |(number, title, plan)| {
            plans.map_or(Ok(()), |folder| draw_plans(folder, *number, title, plan))
        });
        drawn.into_iter().collect::<Result<(), _>>()?;
        for (_, id, building) in &made {
            let plan = building.plan();
            export.add_building(id, building)?;
            plan.notes()
                .iter()
                .filter(|note| **note != Note::Scripted)
                .for_each(|note| warn(id, note));
            outcome.rooms += plan.rooms().len();
            floors.push((plan.floors().len(), plan.basement().is_some()));
        }
        progress.inc(lot.len() as u64);
    }
    progress.finish_and_clear();
    if let Some(folder) = plans.filter(|_| !floors.is_empty()) {
        remove_stale(folder, "<svg", |name| {
            let (number, floor) =
                name.strip_prefix("building-")?.strip_suffix(".svg")?.split_once('-')?;
            let drawn = floors.get(number.parse::<usize>().ok()?).unwrap_or(&(0, false));
            match floor.strip_prefix("floor-") {
                Some(floor) => Some(floor.parse::<usize>().ok()? >= drawn.0),
                None => (floor == "basement").then_some(!drawn.1),
            }
        })?;
    }
    Ok(outcome)
}

fn draw_plans(folder: &Path, number: usize, id: &str, plan: &Plan) -> Result<(), WriteError> {
    if let Some(svg) = basement_plan_svg(plan, id) {
        WholeFile::write(folder.join(format!("building-{number}-basement.svg")), svg.as_bytes())?;
    }
    for (floor, svg) in (0..).map_while(|floor| floor_plan_svg(plan, floor, id)).enumerate() {
        WholeFile::write(
            folder.join(format!("building-{number}-floor-{floor}.svg")),
            svg.as_bytes(),
        )?;
    }
    Ok(())
}
