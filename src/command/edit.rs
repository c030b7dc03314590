use std::{collections::BTreeSet, path::PathBuf, time::Instant};

use burgage::{
    Bounds, CHUNK_SIZE, Piece, Realised, Role,
    glam::DVec3,
    io::{GlbWriter, parse_batch},
};
use serde_json::json;

use crate::{
    Failure, Options, Place,
    export::node_of,
    files::{counted, create_glb, fault_in, read_input},
};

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
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let mut batch =
        parse_batch(&read_input(&args.batch)?).map_err(|error| fault_in(&args.batch, error))?;
    if batch.label().is_empty() {
        batch = batch.with_label(args.batch.file_name().unwrap_or_default().to_string_lossy());
    }
    let mut glb = create_glb(args.output.as_deref(), Some(&args.batch), options)?;
    let mut place = Place::open_to_edit(options)?;
    let before = place.snapshot();

    let start = Instant::now();
    let transaction =
        before.check_on(&batch, options.threads()).map_err(|error| fault_in(&args.batch, error))?;
    let mut log = before.log().clone();
    // An empty batch is nothing to undo, and must not cost what could be redone.
    let id = (!batch.steps().is_empty()).then(|| log.commit(transaction.clone()));
    let mut parts = Vec::new();
    before.with_log(log.clone()).realise_touched(&transaction, options.threads(), |part| {
        parts.push(part);
        Ok::<_, Failure>(())
    })?;
    let ms = start.elapsed().as_secs_f64() * 1e3;

    let origin = origin_amid(parts.iter().flat_map(Realised::pieces));
    if let Some(glb) = &mut glb {
        write(&parts, origin, glb)?;
    }
    place.keep(&log)?;
    glb.map(GlbWriter::finish).transpose().map_err(|error| match place.save {
        Some(_) => Failure::new(format!("the edits were saved, but {error}")),
        None => error.into(),
    })?;

    let (edits, chunks) = (batch.steps().len(), chunks_in(&parts));
    let evaluations: usize = parts.iter().map(Realised::evaluations).sum();
    let triangles = crate::export::triangles_in(parts.iter().flat_map(Realised::pieces));
    let kept = match (&options.save, id) {
        (Some(path), Some(id)) => format!("; saved in {} as transaction {id}", path.display()),
        (None, _) if args.output.is_none() => "; nothing is kept without --save or -o".into(),
        _ => String::new(),
    };
    let counts = [(edits, "edit"), (chunks, "chunk"), (triangles, "triangle")]
        .map(|(n, noun)| counted(n, noun));
    let report = json!({
        "edits": edits, "chunks": chunks, "evaluations": evaluations, "triangles": triangles,
        "origin": origin.to_array(), "ms": ms, "transaction": id.map(|id| id.0),
    });
    options.report(&report, &format!("{} in {ms:.1} ms{kept}", counts.join(", ")))
}

/// A corner of a chunk, level with the world's zero unless the pieces are far above or below it.
fn origin_amid<'a>(pieces: impl Iterator<Item = &'a Piece>) -> DVec3 {
    const NEAR_ZERO: f64 = 128.0;
    let bounds = pieces.fold(Bounds::EMPTY, |all, piece| all.union(piece.bounds()));
    let middle = if bounds.is_empty() { DVec3::ZERO } else { bounds.centre() };
    middle.map(|metres| {
        if metres.abs() < NEAR_ZERO { 0.0 } else { (metres / CHUNK_SIZE).round() * CHUNK_SIZE }
    })
}

/// Each counts once however many structures have a solid in it, and so does each that is left empty.
fn chunks_in(parts: &[Realised]) -> usize {
    let chunk =
        |piece: &Piece| if let Role::Solid(chunk) = piece.role() { Some(chunk) } else { None };
    let solid: BTreeSet<_> = parts.iter().flat_map(Realised::pieces).filter_map(chunk).collect();
    solid.len() + parts.iter().filter(|part| part.pieces().is_empty()).count()
}

/// One node for each structure.
fn write(parts: &[Realised], origin: DVec3, glb: &mut GlbWriter) -> Result<(), Failure> {
    glb.set_origin(origin);
    let address = |part: &Realised| part.node().map(|node| node.address().clone());
    let mut parts: Vec<_> = parts.iter().collect();
    parts.sort_by_cached_key(|part| address(part));
    for (number, structure) in parts.chunk_by(|a, b| address(a) == address(b)).enumerate() {
        glb.add(node_of(
            structure[0].node(),
            number,
            origin,
            structure.iter().flat_map(|part| part.pieces()),
        ))?;
    }
    Ok(())
}
