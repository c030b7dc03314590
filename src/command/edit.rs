use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use burgage::{
    Bounds, CHUNK_SIZE, ChunkPos, Piece, Realised, Transaction,
    glam::DVec3,
    io::{Format, SceneWriter, parse_batch_in, structure_node},
};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde_json::json;

use crate::command::{
    Failure, Options, Place,
    files::{counted, create_scene, fault_in, read_input},
};

/// Meshes are written once they take this many bytes, so that memory does not follow the edit's size.
const BYTES_IN_HAND: usize = 32 << 20;

/// Progress shows once the work has taken this long.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  echo '{"edits": [{"op": "add", "material": "brick", "sphere": {"radius": 2}}]}' > ball.json
  burgage edit ball.json --world empty -o ball.glb
  burgage edit ball.json --save mine.save"#)]
pub struct Args {
    /// The edits
    #[arg(value_name = "BATCH.json")]
    batch: PathBuf,
    /// Write the chunks that the batch touches, as binary glTF
    #[arg(short, long, value_name = "F.glb")]
    output: Option<PathBuf>,
    /// Remove the solid that the batch parts from the land. A save keeps it as debris
    #[arg(long)]
    collapse: bool,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let batch = parse_batch_in(&read_input(&args.batch)?, args.batch.parent());
    let mut batch = batch.map_err(|error| fault_in(&args.batch, error))?;
    if batch.label().is_empty() {
        batch = batch.with_label(args.batch.file_name().unwrap_or_default().to_string_lossy());
    }
    if args.collapse {
        batch = batch.with_collapse();
    }
    let glb = args.output.as_deref().map(|path| create_scene(path, Some(&args.batch), options));
    let mut glb = glb.transpose()?;
    if glb.as_ref().is_some_and(|it| it.format() != Format::Glb) {
        return Err(Failure::usage(
            "`edit` writes only .glb; `export --save` writes the other formats",
        ));
    }
    let mut place = Place::open_to_edit(options)?;
    glb.iter_mut().for_each(|glb| place.sign(glb));
    let before = place.snapshot();

    let start = Instant::now();
    let transaction =
        before.check_on(&batch, options.threads()).map_err(|error| fault_in(&args.batch, error))?;
    let mut log = before.log().clone();
    // An empty batch is nothing to undo, and must not cost what could be redone.
    let id = (!batch.steps().is_empty()).then(|| log.commit(transaction.clone()));
    let (mut made, progress) = (Made { glb, ..Made::default() }, progress_bar(&transaction));
    before.with_log(log.clone()).realise_touched(&transaction, options.threads(), |part| {
        if let Some((region, _)) = part.place().filter(|_| start.elapsed() > PATIENCE) {
            if progress.position() == 0 {
                progress.set_draw_target(ProgressDrawTarget::stderr());
            }
            progress.set_position(region as u64 + 1);
        }
        made.add(part, &transaction)
    })?;
    let ms = (start.elapsed() - made.writing).as_secs_f64() * 1e3;
    let origin = made.write(None)?;
    let Made { glb, chunks, evaluations, triangles, .. } = made;
    progress.finish_and_clear();
    place.keep(&log)?;
    glb.map(SceneWriter::finish).transpose().map_err(|error| match place.save {
        Some(_) => Failure::new(format!("the edits were saved, but {error}")),
        None => error.into(),
    })?;

    let edits = batch.steps().len();
    let kept = match (&options.save, id) {
        (Some(path), Some(id)) => format!("; saved in {} as transaction {id}", path.display()),
        (None, _) if args.output.is_none() => "; nothing is kept without --save or -o".into(),
        _ => String::new(),
    };
    let counts = [(edits, "edit"), (chunks, "chunk"), (triangles, "triangle")]
        .map(|(n, noun)| counted(n, noun));
    let loose = Vec::from_iter(transaction.debris().map(|(prop, debris)| {
        json!({"volume": debris.volume(), "centre": prop.position().to_array(), "props": debris.riders().len()})
    }));
    let fell = if args.collapse {
        format!("; {} fell", counted(loose.len(), "part"))
    } else {
        String::new()
    };
    let report = json!({
        "edits": edits, "chunks": chunks, "evaluations": evaluations, "triangles": triangles,
        "origin": origin.to_array(), "ms": ms, "transaction": id.map(|id| id.0), "loose": loose,
    });
    options.report(&report, &format!("{} in {ms:.1} ms{fell}{kept}", counts.join(", ")))
}

/// It is hidden at first.
fn progress_bar(transaction: &Transaction) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}% of the edits, {eta} left");
    let regions = Some(transaction.regions().len() as u64);
    ProgressBar::with_draw_target(regions, ProgressDrawTarget::hidden())
        .with_style(style.expect("the template is well formed"))
}

/// What has been made so far.
#[derive(Default)]
struct Made {
    glb: Option<SceneWriter>,
    /// Set by the first write.
    origin: Option<DVec3>,
    /// What is yet to be written, and its size.
    parts: Vec<Realised>,
    bytes: usize,
    writing: Duration,
    nodes: usize,
    last_chunk: Option<ChunkPos>,
    chunks: usize,
    evaluations: usize,
    triangles: usize,
}

impl Made {
    fn add(&mut self, part: Realised, transaction: &Transaction) -> Result<(), Failure> {
        let chunk = part.place().map(|(_, chunk)| chunk);
        self.chunks += usize::from(chunk != std::mem::replace(&mut self.last_chunk, chunk));
        self.evaluations += part.evaluations();
        self.triangles += part.pieces().iter().map(Piece::triangle_count).sum::<usize>();
        self.bytes += part.pieces().iter().map(Piece::bytes).sum::<usize>();
        self.parts.extend((!part.pieces().is_empty()).then_some(part));
        if self.bytes > BYTES_IN_HAND {
            self.write(Some(transaction))?;
        }
        Ok(())
    }

    /// Writes the parts in hand, as one node for each structure, and gives the file's origin. That
    /// is amid the parts, or amid the transaction if it is `unfinished`.
    fn write(&mut self, unfinished: Option<&Transaction>) -> Result<DVec3, Failure> {
        let (start, mut parts) = (Instant::now(), std::mem::take(&mut self.parts));
        let origin = *self.origin.get_or_insert_with(|| match unfinished {
            Some(transaction) => origin_amid(transaction.extent()),
            None => origin_amid(parts.iter().flat_map(Realised::pieces).map(Piece::bounds)),
        });
        if let Some(glb) = &mut self.glb {
            glb.set_origin(origin);
            let address = |part: &Realised| part.node().map(|node| node.address().clone());
            parts.sort_by_cached_key(address);
            for structure in parts.chunk_by(|a, b| address(a) == address(b)) {
                let pieces = structure.iter().flat_map(Realised::pieces);
                glb.add(structure_node(structure[0].node(), self.nodes, origin, pieces))?;
                self.nodes += 1;
            }
        }
        (self.bytes, self.writing) = (0, self.writing + start.elapsed());
        Ok(origin)
    }
}

/// A corner of a chunk, level with the world's zero unless the boxes are far above or below it.
fn origin_amid(boxes: impl Iterator<Item = Bounds>) -> DVec3 {
    const NEAR_ZERO: f64 = 128.0;
    let bounds = boxes.fold(Bounds::EMPTY, |all, each| all.union(each));
    let middle = if bounds.is_empty() { DVec3::ZERO } else { bounds.centre() };
    middle.map(|metres| {
        if metres.abs() < NEAR_ZERO { 0.0 } else { (metres / CHUNK_SIZE).round() * CHUNK_SIZE }
    })
}
