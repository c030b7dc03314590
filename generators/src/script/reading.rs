//! Reads a whole style, which takes compiling its scripts.

use std::sync::Arc;

use crate::style::{
    Style, StyleSource, built_in, error::StyleError, layers::Layers, script::Script,
};

impl Style {
    /// Reads a built-in style, or one from `source`, with its bases, models and scripts.
    pub fn read(name: &str, source: &mut dyn StyleSource) -> Result<Self, StyleError> {
        let layers = Layers::read(name, source)?;
        let mut style = Self::without_scripts(&layers, source)?;
        let mut texts = Vec::new();
        for (index, used) in style.script_uses.iter().enumerate() {
            let key = format!("scripts[{index}].file");
            let file = layers.resolve(&key, &used.file);
            let text = source
                .text(&file)
                .or_else(|why| built_in::text(&used.file).map(String::from).ok_or(why));
            let missing = |why| format!("{file}: {why}{}", built_in::hint(&used.file));
            texts.push((text.map_err(|why| layers.fault(&key, missing(why)))?, file));
        }
        for (index, (used, (text, file))) in style.script_uses.iter().zip(&texts).enumerate() {
            used.check_kind(texts.iter().map(|(text, _)| text.as_str()))
                .map_err(|fault| layers.fault(&format!("scripts[{index}].kind"), fault))?;
            let scripts = if used.steers() { &mut style.steering } else { &mut style.scripts };
            scripts.push(Arc::new(Script::compile(used.clone(), file, text)?));
        }
        Ok(style)
    }
}
