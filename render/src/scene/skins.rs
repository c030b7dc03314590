use burgage_core::{Fingerprint, Finish, Skin, Texture, internal::srgb_from_linear};
use indexmap::IndexMap;

/// A vertex has seven bits for its layer of the texture array, which begins with the finishes.
const LAYERS: usize = 128;

/// The skins of the models that are uploaded. Each has a layer, which it keeps until a new skin
/// finds no other.
#[derive(Default)]
pub(crate) struct Skins {
    /// Each with the number of models that wear it.
    layers: IndexMap<Fingerprint, (Skin, usize)>,
    revision: u64,
}

impl Skins {
    /// Counts one more wearer, and gives the bits of the material that draws it, if there is room.
    pub fn acquire(&mut self, skin: &Skin) -> Option<u32> {
        let first = Finish::all().len();
        if !self.layers.contains_key(&skin.id()) {
            let is_full = first + self.layers.len() == LAYERS;
            let unworn = self.layers.values().position(|(_, wearers)| *wearers == 0);
            let replaced = if is_full { Some(unworn?) } else { None };
            self.layers.insert(skin.id(), (skin.clone(), 0));
            replaced.into_iter().for_each(|layer| _ = self.layers.swap_remove_index(layer));
            self.revision += 1;
        }
        let (layer, _, (_, wearers)) = self.layers.get_full_mut(&skin.id())?;
        *wearers += 1;
        let grey = srgb_from_linear(1.0 / Texture::GAIN);
        Some(u32::from_be_bytes([(first + layer) as u8, grey, grey, grey]))
    }

    pub fn release(&mut self, skin: Fingerprint) {
        self.layers.entry(skin).and_modify(|(_, wearers)| *wearers -= 1);
    }

    /// In the order of their layers.
    pub fn all(&self) -> impl ExactSizeIterator<Item = &Skin> {
        self.layers.values().map(|(skin, _)| skin)
    }

    /// It changes whenever a layer does.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}
