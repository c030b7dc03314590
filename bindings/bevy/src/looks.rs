//! Meshes and materials. All finishes are layers of one texture, so most things are one mesh.

use std::sync::{Arc, Weak};

use bevy::{
    asset::{RenderAssetUsages, embedded_asset},
    camera::{primitives::Aabb, visibility::NoAutoAabb},
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    light::NotShadowCaster,
    mesh::{Indices, MeshTag, PrimitiveTopology},
    pbr::{ExtendedMaterial, MaterialExtension, PbrPlugin},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{AsBindGroup, Extent3d, TextureDimension, TextureFormat},
    render::renderer::RenderAdapterInfo,
    shader::ShaderRef,
};
use burgage::{Fingerprint, Finish, Model, Skin, Texture};

const MOST_FINISHES: usize = 48;
const GLASS_OPACITY: f32 = 0.3;
/// The finishes that are seen through, each of which has a material of its own after the opaque one.
const SHEER: [Finish; 3] = [Finish::GLASS, Finish::LEAVES, Finish::NEEDLES];
const SHARED: usize = 1 + SHEER.len();

/// How dark it is, from 0 to 1. Street lamps and far windows light up with it. The sun and the
/// ambient light are yours.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Night(pub f32);

type CityMaterial = ExtendedMaterial<StandardMaterial, Finishes>;

#[derive(Asset, AsBindGroup, Clone, TypePath)]
pub(crate) struct Finishes {
    #[texture(100, dimension = "2d_array")]
    #[sampler(101)]
    patterns: Handle<Image>,
    /// Each one's repeats in a metre, roughness, metalness and nature.
    #[uniform(102)]
    rows: [Vec4; MOST_FINISHES],
    #[uniform(102)]
    night: f32,
}

impl MaterialExtension for Finishes {
    fn fragment_shader() -> ShaderRef {
        "embedded://burgage_bevy/finishes.wgsl".into()
    }
}

/// What draws a mesh or a model.
pub(crate) struct Look(Vec<Part>);

struct Part {
    mesh: Handle<Mesh>,
    material: Handle<CityMaterial>,
    bounds: Aabb,
    is_glass: bool,
}

/// Keeps a look's assets, and its model's place in the cache.
#[derive(Component)]
pub(crate) struct Wearing(#[expect(dead_code, reason = "it is only held")] Arc<Look>, Vec<Entity>);

#[derive(Resource)]
pub(crate) struct Looks {
    finishes: Finishes,
    shared: [Handle<CityMaterial>; SHARED],
    models: HashMap<Fingerprint, Weak<Look>>,
}

pub(crate) fn register(app: &mut App) {
    if app.is_plugin_added::<PbrPlugin>() {
        embedded_asset!(app, "finishes.wgsl");
        app.add_plugins(MaterialPlugin::<CityMaterial>::default());
    } else {
        app.init_asset::<CityMaterial>();
    }
    let world = app.init_resource::<Night>().world_mut();
    let layers = Finish::all().map(|finish| Texture::of(finish).pixels().to_vec());
    let patterns =
        world.resource_mut::<Assets<Image>>().add(image(Texture::SIDE, layers.collect()));
    let mut finishes = Finishes { patterns, rows: [Vec4::ONE; MOST_FINISHES], night: 0.0 };
    for (row, finish) in finishes.rows.iter_mut().zip(Finish::all()) {
        let natures =
            [Finish::FACADE, Finish::CURTAIN_WALL, Finish::WINDOW, Finish::LAMP, Finish::GLOW];
        let (nature, texture) = (
            natures.iter().position(|&it| it == finish).map_or(0, |it| it + 1),
            Texture::of(finish),
        );
        *row = Vec4::new(
            1.0 / texture.size() as f32,
            texture.roughness(),
            texture.metalness(),
            nature as f32,
        );
    }
    let sheer = Color::WHITE.with_alpha(GLASS_OPACITY);
    let glass = StandardMaterial { base_color: sheer, alpha_mode: AlphaMode::Blend, ..default() };
    // Bevy's shadows heed only the gaps in a material's own texture.
    let [leaves, needles] = [Finish::LEAVES, Finish::NEEDLES].map(Texture::of).map(|texture| {
        let texels = texture.pixels().iter().zip(texture.relief());
        let pixels = texels.map(|(&[r, g, b, _], relief)| [r, g, b, relief[3]]).collect();
        let picture = world.resource_mut::<Assets<Image>>().add(image(Texture::SIDE, vec![pixels]));
        // With any gloss, the rim of a crown would be white.
        StandardMaterial { alpha_mode: AlphaMode::Mask(0.4), reflectance: 0.0, ..picture.into() }
    });
    let mut materials = world.resource_mut::<Assets<CityMaterial>>();
    let shared = [default(), glass, leaves, needles]
        .map(|base| materials.add(CityMaterial { base, extension: finishes.clone() }));
    world.insert_resource(Looks { finishes, shared, models: HashMap::new() });
}

/// Keeps roads sharp at a slant. Mesa's software adapter would take minutes over each frame.
pub(crate) fn sharpen(world: &mut World) {
    if world.get_resource::<RenderAdapterInfo>().is_some_and(|it| it.driver != "llvmpipe") {
        let patterns = world.resource::<Looks>().finishes.patterns.id();
        if let Some(mut image) = world.resource_mut::<Assets<Image>>().get_mut(patterns) {
            image.sampler.get_or_init_descriptor().anisotropy_clamp = 8;
        }
    }
}

pub(crate) fn darken(
    night: Res<Night>,
    mut looks: ResMut<Looks>,
    mut materials: ResMut<Assets<CityMaterial>>,
) {
    if night.0 != looks.finishes.night {
        looks.finishes.night = night.0;
        materials.iter_mut().for_each(|(_, material)| material.extension.night = night.0);
    }
}

/// Square layers of sRGB pixels, each with its smaller levels.
fn image(side: u32, layers: Vec<Vec<[u8; 4]>>) -> Image {
    let size = Extent3d { width: side, height: side, depth_or_array_layers: layers.len() as u32 };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    let levels =
        layers.into_iter().flat_map(|pixels| std::iter::successors(Some(pixels), |it| halved(it)));
    image.data = Some(levels.flat_map(Vec::into_flattened).collect());
    image.texture_descriptor.mip_level_count = side.ilog2() + 1;
    let mut sampler = ImageSamplerDescriptor::linear();
    (sampler.address_mode_u, sampler.address_mode_v) =
        (ImageAddressMode::Repeat, ImageAddressMode::Repeat);
    Image { sampler: ImageSampler::Descriptor(sampler), ..image }
}

fn halved(pixels: &[[u8; 4]]) -> Option<Vec<[u8; 4]>> {
    let (side, half) = (pixels.len().isqrt(), pixels.len().isqrt() / 2);
    let mean = |at: usize| {
        let four =
            [0, 1, side, side + 1].map(|step| pixels[2 * (at / half * side + at % half) + step]);
        [0, 1, 2, 3].map(|channel| {
            ((four.iter().map(|it| u32::from(it[channel])).sum::<u32>() + 2) / 4) as u8
        })
    };
    (half > 0).then(|| (0..half * half).map(mean).collect())
}

pub(crate) fn colour(srgb: u32) -> Color {
    let [_, red, green, blue] = srgb.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

/// Some triangles of a mesh. The second texture coordinates hold the finish, and whether it is indoors.
fn mesh_of(whole: &burgage::Mesh, triangles: &[[u32; 3]], is_skin: bool) -> (Mesh, Aabb) {
    let (mut numbers, mut kept) = (vec![u32::MAX; whole.positions().len()], Vec::new());
    let indices = Vec::from_iter(triangles.as_flattened().iter().map(|&index| {
        if numbers[index as usize] == u32::MAX {
            numbers[index as usize] = kept.len() as u32;
            kept.push(index as usize);
        }
        numbers[index as usize]
    }));
    let plain = burgage::Material::new(Finish::PLAIN, 0xff_ffff);
    let materials = Vec::from_iter(kept.iter().map(|&at| match whole.materials()[at] {
        _ if is_skin => plain,
        own if Texture::of(own.finish()).has_gaps() => plain.with_colour(own.colour()),
        own => own,
    }));
    let runs = materials.chunk_by(|a, b| a == b);
    let colours = runs.flat_map(|run| {
        std::iter::repeat_n(colour(run[0].colour()).to_linear().to_f32_array(), run.len())
    });
    let marks = materials.iter().map(|it| [it.finish().index() as f32, it.is_indoors().into()]);
    let [positions, normals] = [whole.positions(), whole.normals()]
        .map(|all| Vec::from_iter(kept.iter().map(|&at| all[at])));
    let bounds = Aabb::enclosing(positions.iter().map(|&at| Vec3::from(at))).unwrap_or_default();
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_UV_0,
            Vec::from_iter(kept.iter().map(|&at| whole.uvs()[at])),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_1, Vec::from_iter(marks))
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, Vec::from_iter(colours))
        .with_inserted_indices(Indices::U32(indices));
    (mesh, bounds)
}

impl Look {
    pub fn of_mesh(world: &mut World, mesh: &burgage::Mesh, skins: &[Skin]) -> Arc<Self> {
        // What is opaque, what is sheer, and then each skin.
        let mut groups = vec![Vec::new(); SHARED + skins.len()];
        for (number, &triangle) in mesh.indices().as_chunks::<3>().0.iter().enumerate() {
            let finish = mesh.materials()[triangle[0] as usize].finish();
            let shared = SHEER.iter().position(|&it| it == finish).map_or(0, |sheer| 1 + sheer);
            let skin = skins.iter().position(|skin| skin.triangles().contains(&number));
            groups[skin.map_or(shared, |skin| SHARED + skin)].push(triangle);
        }
        let parts = groups.iter().enumerate().filter(|(_, triangles)| !triangles.is_empty()).map(
            |(group, triangles)| {
                let looks = world.resource::<Looks>();
                let material = match group {
                    ..SHARED => looks.shared[group].clone(),
                    _ => {
                        let (skin, extension) = (&skins[group - SHARED], looks.finishes.clone());
                        let pixels =
                            skin.pixels().iter().map(|&[r, g, b]| [r, g, b, 255]).collect();
                        let picture = world
                            .resource_mut::<Assets<Image>>()
                            .add(image(skin.side(), vec![pixels]));
                        world
                            .resource_mut::<Assets<CityMaterial>>()
                            .add(CityMaterial { base: picture.into(), extension })
                    }
                };
                let (mesh, bounds) = mesh_of(mesh, triangles, group >= SHARED);
                Part {
                    mesh: world.resource_mut::<Assets<Mesh>>().add(mesh),
                    material,
                    bounds,
                    is_glass: group == 1,
                }
            },
        );
        Arc::new(Self(parts.collect()))
    }

    /// Props of one model share its meshes, which Bevy then draws as instances.
    pub fn of_model(world: &mut World, model: &Model) -> Arc<Self> {
        world.resource::<Looks>().models.get(&model.id()).and_then(Weak::upgrade).unwrap_or_else(
            || {
                let look = Self::of_mesh(world, model.mesh(), model.skins());
                let models = &mut world.resource_mut::<Looks>().into_inner().models;
                if models.len() == models.capacity() {
                    models.retain(|_, look| look.strong_count() > 0);
                }
                models.insert(model.id(), Arc::downgrade(&look));
                look
            },
        )
    }

    /// Has an entity drawn so, in place of how it was. Parts after an opaque first are its children.
    pub fn put_on(self: Arc<Self>, world: &mut World, entity: Entity, tint: u32) {
        let old = world.entity_mut(entity).remove::<Mesh3d>().take::<Wearing>();
        old.into_iter().flat_map(|it| it.1).for_each(|part| _ = world.try_despawn(part));
        let mut children = Vec::new();
        for (number, part) in self.0.iter().enumerate() {
            let drawn = (
                Mesh3d(part.mesh.clone()),
                MeshMaterial3d(part.material.clone()),
                MeshTag(tint),
                part.bounds,
                NoAutoAabb,
            );
            match (number, part.is_glass) {
                (0, false) => _ = world.entity_mut(entity).insert(drawn),
                (_, false) => children.push(world.spawn((drawn, ChildOf(entity))).id()),
                (_, true) => {
                    children.push(world.spawn((drawn, ChildOf(entity), NotShadowCaster)).id())
                }
            }
        }
        world.entity_mut(entity).insert(Wearing(self, children));
    }
}
