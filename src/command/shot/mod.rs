//! `burgage shot`: one finished picture.

mod credit;
mod interiors;
mod labels;
mod spot;

use std::path::{Path, PathBuf};

use burgage::{
    io::{Labels, Sight, WholeFile},
    render::{FrameStats, Gpu, Overlay, Picture, Quality, Sky, View},
};
use serde_json::json;

use crate::command::{
    Failure, Options, graphics::Graphics, names::Location, options::Coordinates, place::Place,
};
use labels::LabelArgs;
use spot::Spot;
pub use spot::Subject;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage shot -o street.png
  burgage shot -o dusk.png --seed 3 --view air --time 19.2 --size 1920x1080
  burgage shot -o room.png --view room --depth depth.npy --labels labels.png --json
  burgage shot -o exact.png --eye 0,80,200 --target 0,0,0")]
pub struct Args {
    /// The picture to write
    #[arg(short, long, value_name = "F.png")]
    output: PathBuf,
    /// Where to look for a good spot [default: the nearest city]
    #[arg(long, value_name = "X,Z|NAME", allow_hyphen_values = true)]
    at: Option<Location<2>>,
    /// What to show
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    view: Subject,
    /// Exactly where to look from
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true)]
    #[arg(requires = "target", conflicts_with_all = ["at", "view"])]
    eye: Option<Coordinates<3>>,
    /// Exactly what to look at
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, requires = "eye")]
    target: Option<Coordinates<3>>,
    /// The angle from the top of the picture to the bottom [default: to suit the view]
    #[arg(long, value_name = "DEGREES", allow_hyphen_values = true)]
    fov: Option<f64>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: [u32; 2],
    /// The time of day, from 0 to 24
    #[arg(long, value_name = "HOUR", allow_hyphen_values = true, default_value_t = 15.5)]
    time: f64,
    #[command(flatten)]
    graphics: Graphics,
    #[command(flatten)]
    labels: LabelArgs,
}

pub fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let sides = text.split_once(['x', 'X']);
    let sides = sides.and_then(|(w, h)| Some([w.trim().parse().ok()?, h.trim().parse().ok()?]));
    sides.ok_or("expected a width and a height in pixels, such as 1280x720")
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let place = Place::open(options)?;
    let mut spot = match args.eye.zip(args.target) {
        Some((eye, target)) => Spot::new(eye.point("--eye")?, target.point("--target")?),
        None => Spot::find(args.view, place.ground(args.at.as_ref(), "--at")?, &place)?,
    };
    spot.field_of_view = args.fov.unwrap_or(spot.field_of_view);
    let shot = Shot {
        spot,
        size: args.size,
        hour: args.time,
        graphics: &args.graphics.clone().or(Quality::High),
    };
    let (stats, gpu, labels) = shot.write(&place, &args.output, &args.labels, options.threads())?;
    report(&args, options, &spot, stats, &gpu, labels)
}

/// Writes a picture and prints nothing.
pub fn write_view(
    options: &Options,
    subject: Subject,
    near: Option<&Location<2>>,
    size: [u32; 2],
    hour: f64,
    graphics: &Graphics,
    output: &Path,
) -> Result<(), Failure> {
    let place = Place::open(options)?;
    let shot = Shot {
        spot: Spot::find(subject, place.ground(near, "--at")?, &place)?,
        size,
        hour,
        graphics,
    };
    shot.write(&place, output, &LabelArgs::default(), 1).map(drop)
}

struct Shot<'a> {
    spot: Spot,
    size: [u32; 2],
    hour: f64,
    graphics: &'a Graphics,
}

impl Shot<'_> {
    fn write(
        &self,
        place: &Place,
        output: &Path,
        labels: &LabelArgs,
        threads: usize,
    ) -> Result<(FrameStats, Gpu, Option<Labels>), Failure> {
        let is_galaxy = matches!(place.land, crate::command::place::Land::Galaxy(_));
        let camera = self.spot.camera();
        let camera =
            if is_galaxy { camera.with_view_distance(burgage::WORLD_LIMIT) } else { camera };
        let mut view = View::new(camera);
        view.set_sky(if is_galaxy { Sky::space() } else { Sky::at(self.hour) });
        view.check()?;
        let (mut file, label_files) = (labels::create(output, "png")?, labels.create(output)?);

        // The world grows while the device starts.
        let mut world = place.world_builder().build()?;
        let observer = place.observer(camera.eye()).with_physics(false);
        world.add_observer(observer.with_view_distance(camera.view_distance()))?;
        let gpu = Gpu::new()?;
        let mut renderer = self.graphics.renderer(&gpu);
        renderer.check_size(self.size)?;
        let pieces = world.into_pieces(|error| eprintln!("warning: {error}"))?;
        pieces.iter().for_each(|piece| renderer.show(piece));
        let picture = renderer.picture(&mut view, self.size, &[], &Overlay::new())?;
        encode(&picture, place.credit(), &mut file)?;
        file.finish()?;
        let labels = label_files.map(|files| {
            let (eye, size) = (camera.eye(), self.size);
            let ray = |pixel| camera.ray(pixel, size);
            let labels = Labels::new(
                &Sight::new(pieces, eye),
                eye,
                size,
                camera.view_distance(),
                threads,
                ray,
            );
            files.write(&labels, size).map(|()| labels)
        });
        Ok((picture.stats(), gpu, labels.transpose()?))
    }
}

fn encode(
    picture: &Picture,
    credit: Option<&str>,
    file: &mut WholeFile,
) -> Result<(), png::EncodingError> {
    let [width, height] = picture.size();
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    let mut opaque: Vec<u8> =
        picture.bytes().chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    if let Some(credit) = credit {
        credit::stamp(&mut opaque, [width, height], credit);
        encoder.add_itxt_chunk("Copyright".into(), credit.into())?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&opaque)?;
    writer.finish()
}

fn report(
    args: &Args,
    options: &Options,
    spot: &Spot,
    stats: FrameStats,
    gpu: &Gpu,
    labels: Option<Labels>,
) -> Result<(), Failure> {
    let file = args.output.display().to_string();
    let [eye, target] =
        [spot.eye, spot.target].map(|p| format!("{:.2},{:.2},{:.2}", p.x, p.y, p.z));
    let text = format!(
        "{file}: --eye {eye} --target {target}; {} triangles in {} draw calls",
        stats.triangles, stats.draw_calls
    );
    let mut json = json!({
        "file": file,
        "size": args.size,
        "eye": spot.eye.to_array(),
        "target": spot.target.to_array(),
        "fov": spot.field_of_view,
        "adapter": gpu.name(),
        "draw_calls": stats.draw_calls,
        "batches": stats.batches,
        "triangles": stats.triangles,
        "sifted_triangles": stats.sifted_triangles,
        "depth_triangles": stats.depth_triangles,
        "pieces": stats.pieces,
        "pieces_drawn": stats.pieces_drawn,
        "props_drawn": stats.props_drawn,
        "gpu_bytes": stats.gpu_bytes,
    });
    labels.iter().for_each(|labels| json["labels"] = labels.table().into());
    options.report(&json, &text)
}
