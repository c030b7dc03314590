//! The flags that say how much work goes into a frame.

use burgage::render::{Gpu, Quality, Renderer, Setting};
use clap::builder::{PossibleValuesParser, TypedValueParser};

pub const QUALITIES: [(Quality, &str); 3] =
    [(Quality::Low, "low"), (Quality::Medium, "medium"), (Quality::High, "high")];

#[derive(Clone, Default, clap::Args)]
pub struct Graphics {
    /// How much work goes into a frame [default: high for `shot`, or to suit the graphics adapter]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(QUALITIES.map(|it| it.1)).try_map(|it| quality(&it)))]
    pub quality: Option<Quality>,
    /// Give one of edges, shadows, occlusion, surfaces, reflections, lights and props a quality of
    /// its own, as in `--set shadows=high,edges=low`
    #[arg(long = "set", value_name = "SETTING=QUALITY", value_delimiter = ',', value_parser = setting)]
    pub settings: Vec<(Setting, Quality)>,
}

impl Graphics {
    /// With a preset, if none was asked for.
    pub fn or(self, quality: Quality) -> Self {
        Self { quality: self.quality.or(Some(quality)), ..self }
    }

    /// The quality of a setting, once there is a preset.
    pub fn of(&self, setting: Setting) -> Option<Quality> {
        self.settings.iter().rfind(|own| own.0 == setting).map(|own| own.1).or(self.quality)
    }

    pub fn renderer(&self, gpu: &Gpu) -> Renderer {
        let mut renderer =
            Renderer::new(gpu, self.quality.unwrap_or_else(|| Quality::for_gpu(gpu)));
        self.apply(&mut renderer);
        renderer
    }

    pub fn apply(&self, renderer: &mut Renderer) {
        for &setting in Setting::ALL {
            self.of(setting).into_iter().for_each(|quality| renderer.set(setting, quality));
        }
    }
}

fn quality(name: &str) -> Result<Quality, String> {
    let known = QUALITIES.iter().find(|known| known.1.eq_ignore_ascii_case(name.trim()));
    known.map(|known| known.0).ok_or_else(|| format!("`{name}` is not low, medium or high"))
}

fn setting(text: &str) -> Result<(Setting, Quality), String> {
    let (name, level) =
        text.split_once('=').ok_or("expected a setting and a quality, as in shadows=high")?;
    let setting = Setting::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(name.trim()));
    let setting = setting.ok_or_else(|| {
        let names = Vec::from_iter(Setting::ALL.iter().map(|known| known.name()));
        format!("`{name}` is not one of {}", names.join(", "))
    })?;
    Ok((*setting, quality(level)?))
}
