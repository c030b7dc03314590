use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    time::{Duration, Instant},
};

use burgage::{
    Building, Fingerprint, Note, Piece, Plan, QueryError, Snapshot,
    glam::DVec3,
    io::{GlbWriter, WholeFile, WriteError, building_json, building_node, floor_plan_svg},
};
use burgage_core::internal::in_parallel;

use super::progress_bar;
use crate::{Failure, Options, export::triangles_in};

/// So many buildings for each thread are in memory at once.
const AT_ONCE: usize = 24;

/// Makes buildings a few at a time, and writes each lot before it begins the next.
pub struct Works<'a> {
    options: &'a Options,
    plans: Option<&'a Path>,
    pub origin: DVec3,
    pub glb: Option<GlbWriter>,
    /// Each as JSON under `--json`, and otherwise empty.
    pub buildings: Vec<String>,
    /// Ids and reasons.
    pub failed: Vec<(String, String)>,
    pub rooms: usize,
    pub triangles: usize,
    pub fingerprint: Fingerprint,
    /// From planning to meshes in memory.
    pub spent: Duration,
}

/// A finished building.
struct Made<'a> {
    node: String,
    id: &'a str,
    plan: Plan,
    pieces: Vec<Piece>,
}

impl<'a> Works<'a> {
    pub fn new(
        options: &'a Options,
        origin: DVec3,
        mut glb: Option<GlbWriter>,
        plans: Option<&'a Path>,
    ) -> Self {
        glb.iter_mut().for_each(|glb| glb.set_origin(origin));
        Self {
            options,
            plans,
            origin,
            glb,
            buildings: Vec::new(),
            failed: Vec::new(),
            rooms: 0,
            triangles: 0,
            fingerprint: Fingerprint::default(),
            spent: Duration::ZERO,
        }
    }

    /// Builds one building for each id. One that fails is left out, and the rest go on.
    pub fn build<'b>(
        &mut self,
        ids: &[String],
        building: impl Fn(usize) -> &'b Building + Sync,
    ) -> Result<(), Failure> {
        if let Some(folder) = self.plans {
            std::fs::create_dir_all(folder).map_err(|error| WriteError::new(folder, error))?;
        }
        let (threads, progress) = (self.options.threads(), progress_bar(Some(ids.len())));
        let warn = |id: &str, what: &dyn std::fmt::Display| {
            progress.suspend(|| eprintln!("warning: {}: {what}", id.escape_debug()))
        };
        for lot in Vec::from_iter(0..ids.len()).chunks(AT_ONCE * threads) {
            let start = Instant::now();
            let outcomes = in_parallel(lot, threads, |&index| make(|| building(index)));
            self.spent += start.elapsed();

            let mut made = Vec::new();
            for (id, outcome) in lot.iter().map(|&index| &ids[index]).zip(outcomes) {
                match outcome {
                    Ok((plan, pieces)) => {
                        plan.notes()
                            .iter()
                            .filter(|note| **note != Note::Scripted)
                            .for_each(|note| warn(id, note));
                        made.push(Made {
                            node: format!("building-{}", self.buildings.len() + made.len()),
                            id,
                            plan,
                            pieces,
                        });
                    }
                    Err(why) => {
                        // A lone building's fault becomes the command's error.
                        if ids.len() > 1 {
                            warn(id, &format_args!("skipped: {why}"));
                        }
                        self.failed.push((id.clone(), why));
                    }
                }
            }
            self.write(&made)?;
            progress.inc(lot.len() as u64);
        }
        progress.finish_and_clear();
        Ok(())
    }

    fn write(&mut self, made: &[Made<'_>]) -> Result<(), Failure> {
        let (describes, plans, origin) = (self.options.json, self.plans, self.origin);
        let papers = in_parallel(made, self.options.threads(), |one| {
            plans.map_or(Ok(()), |folder| one.draw_plans(folder))?;
            let json = describes.then(|| building_json(&one.node, one.id, &one.plan, origin));
            Ok::<_, WriteError>((
                json.unwrap_or_default(),
                one.pieces.iter().map(Piece::fingerprint).sum(),
            ))
        });
        for (one, paper) in made.iter().zip(papers) {
            let (json, fingerprint) = paper?;
            self.buildings.push(json);
            self.fingerprint = [self.fingerprint, fingerprint].into_iter().sum();
            self.rooms += one.plan.rooms().len();
            self.triangles += triangles_in(&one.pieces);
            if let Some(glb) = &mut self.glb {
                glb.add(building_node(&one.node, one.id, &one.plan, &one.pieces))?;
            }
        }
        Ok(())
    }
}

type Outcome = Result<(Plan, Vec<Piece>), Box<dyn std::error::Error>>;

fn build(building: &Building) -> Outcome {
    let plan = building.plan()?;
    let pieces = plan.build()?.pieces().to_vec();
    Ok((plan, pieces))
}

/// Through the tree, where scripts can take its nodes over.
fn grow(building: &Building) -> Outcome {
    let (mut nodes, mut pieces) = (Vec::new(), Vec::new());
    Snapshot::new(building.clone()).realise(
        |_| true,
        1,
        |part| {
            nodes.extend_from_slice(part.nodes());
            pieces.extend_from_slice(part.pieces());
            Ok::<_, QueryError>(())
        },
    )?;
    Ok((building.plan_among(&nodes)?, pieces))
}

fn make<'a>(building: impl FnOnce() -> &'a Building) -> Result<(Plan, Vec<Piece>), String> {
    let attempt = || {
        let building = building();
        let made =
            if building.style().has_scripted_nodes() { grow(building) } else { build(building) };
        made.map_err(|error| error.to_string())
    };
    catch_unwind(AssertUnwindSafe(attempt))
        .unwrap_or_else(|_| Err("a fault in burgage stopped its planning".into()))
}

impl Made<'_> {
    fn draw_plans(&self, folder: &Path) -> Result<(), WriteError> {
        let drawings =
            (0..).map_while(|floor| Some((floor, floor_plan_svg(&self.plan, floor, self.id)?)));
        for (floor, svg) in drawings {
            WholeFile::write(
                folder.join(format!("{}-floor-{floor}.svg", self.node)),
                svg.as_bytes(),
            )?;
        }
        Ok(())
    }
}
