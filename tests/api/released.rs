// Written by record.py from burgage 0.1.0. Do not edit it.

// burgage::Address
const _: () = { fn f() -> burgage::Address { <burgage::Address>::root() } };
const _: () = { fn f(x: burgage::Address) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = burgage::AddressError> { x } };
const _: () = { fn f(x: burgage::Address) { match x { burgage::Address { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Address) -> &'this [u32] { <burgage::Address>::steps(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Address) -> std::option::Option<burgage::Address> { <burgage::Address>::parent(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Address) -> usize { <burgage::Address>::depth(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Address, a1: &burgage::Address) -> bool { <burgage::Address>::contains(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Address, a1: u32) -> burgage::Address { <burgage::Address>::child(a0, a1) } };

// burgage::AddressError
const _: () = { fn f(x: burgage::AddressError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::AddressError) { match x { burgage::AddressError { .. } => { } } } };

// burgage::Batch
const _: () = { fn f() -> burgage::Batch { <burgage::Batch>::new() } };
const _: () = { fn f(a0: burgage::Batch, a1: impl std::convert::Into<std::string::String>) -> burgage::Batch { <burgage::Batch>::with_label(a0, a1) } };
const _: () = { fn f(x: burgage::Batch) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::iter::Extend<burgage::Step> + std::iter::FromIterator<burgage::Edit> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Batch) { match x { burgage::Batch { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Batch) -> &'this [burgage::Step] { <burgage::Batch>::steps(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Batch) -> &'this str { <burgage::Batch>::label(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Batch, a1: &burgage::Batch, a2: burgage::Frame, a3: u64) -> &'this mut burgage::Batch { <burgage::Batch>::stamp(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Batch, a1: burgage::Address) -> &'this mut burgage::Batch { <burgage::Batch>::remove_node(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Batch, a1: burgage::Edit) -> &'this mut burgage::Batch { <burgage::Batch>::push(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Batch, a1: burgage::PropId) -> &'this mut burgage::Batch { <burgage::Batch>::remove_prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Batch, a1: burgage::PropId, a2: burgage::Frame) -> &'this mut burgage::Batch { <burgage::Batch>::move_prop(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Batch, a1: burgage::Shape) -> &'this mut burgage::Batch { <burgage::Batch>::cut(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Batch, a1: burgage::Shape, a2: burgage::Material) -> &'this mut burgage::Batch { <burgage::Batch>::add(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Batch, a1: burgage::Shape, a2: burgage::Material) -> &'this mut burgage::Batch { <burgage::Batch>::paint(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Batch, a1: u64, a2: burgage::Prop) -> &'this mut burgage::Batch { <burgage::Batch>::place_prop(a0, a1, a2) } };

// burgage::BatchError
const _: () = { fn f(x: burgage::BatchError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::BatchError) { match x { burgage::BatchError::Shape(f_0, f_1) => { let _: usize = f_0; let _: burgage::ShapeError = f_1; } burgage::BatchError::BadProp(f_0, f_1) => { let _: usize = f_0; let _: std::string::String = f_1; } burgage::BatchError::NoProp(f_0, f_1) => { let _: usize = f_0; let _: burgage::PropId = f_1; } burgage::BatchError::NoNode(f_0, f_1) => { let _: usize = f_0; let _: burgage::NodeError = f_1; } burgage::BatchError::TooLong(f_0) => { let _: usize = f_0; } burgage::BatchError::TooLarge(f_0) => { let _: usize = f_0; } _ => { } } } };

// burgage::Bounds
const _: () = { const _: burgage::Bounds = <burgage::Bounds>::EMPTY; };
const _: () = { const fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DVec3) -> burgage::Bounds { <burgage::Bounds>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec3, a1: f64) -> burgage::Bounds { <burgage::Bounds>::around(a0, a1) } };
const _: () = { fn f(a0: impl std::iter::IntoIterator<Item = burgage::glam::DVec3>) -> burgage::Bounds { <burgage::Bounds>::of_points(a0) } };
const _: () = { fn f(x: burgage::Bounds) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Bounds) { match x { burgage::Bounds { min: f_min, max: f_max } => { let _: burgage::glam::DVec3 = f_min; let _: burgage::glam::DVec3 = f_max; } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds) -> [burgage::glam::DVec3; 8] { <burgage::Bounds>::corners(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds) -> bool { <burgage::Bounds>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds) -> burgage::glam::DVec3 { <burgage::Bounds>::centre(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds) -> burgage::glam::DVec3 { <burgage::Bounds>::size(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds) -> f64 { <burgage::Bounds>::scale(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds, a1: burgage::Bounds) -> bool { <burgage::Bounds>::encloses(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds, a1: burgage::Bounds) -> bool { <burgage::Bounds>::touches(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds, a1: burgage::Bounds) -> burgage::Bounds { <burgage::Bounds>::intersection(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds, a1: burgage::Bounds) -> burgage::Bounds { <burgage::Bounds>::union(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds, a1: burgage::glam::DVec3) -> bool { <burgage::Bounds>::contains(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds, a1: burgage::glam::DVec3) -> burgage::Bounds { <burgage::Bounds>::moved(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds, a1: burgage::glam::DVec3) -> f64 { <burgage::Bounds>::distance(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Bounds, a1: f64) -> burgage::Bounds { <burgage::Bounds>::grown(a0, a1) } };

// burgage::Building
const _: () = { const _: f64 = <burgage::Building>::MAX_FLOOR_AREA; };
const _: () = { const _: f64 = <burgage::Building>::MAX_HEIGHT; };
const _: () = { const _: usize = <burgage::Building>::MAX_FLOORS; };
const _: () = { fn f(a0: burgage::Building, a1: burgage::RoofShape) -> burgage::Building { <burgage::Building>::with_roof(a0, a1) } };
const _: () = { fn f(a0: burgage::Building, a1: f64) -> burgage::Building { <burgage::Building>::with_ground(a0, a1) } };
const _: () = { fn f(a0: burgage::Building, a1: f64) -> burgage::Building { <burgage::Building>::with_height(a0, a1) } };
const _: () = { fn f(a0: burgage::Building, a1: impl std::convert::AsRef<str>) -> burgage::Building { <burgage::Building>::with_architecture(a0, a1) } };
const _: () = { fn f(a0: burgage::Building, a1: std::sync::Arc<burgage::Style>) -> burgage::Building { <burgage::Building>::with_style(a0, a1) } };
const _: () = { fn f(a0: burgage::Building, a1: usize) -> burgage::Building { <burgage::Building>::with_floors(a0, a1) } };
const _: () = { fn f(a0: burgage::Building, a1: usize, a2: burgage::FixedFloor) -> burgage::Building { <burgage::Building>::with_floor(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::Footprint, a1: burgage::BuildingKind, a2: u64) -> burgage::Building { <burgage::Building>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::Building) -> impl burgage::Generator + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Building) { match x { burgage::Building { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Building) -> &'this burgage::Footprint { <burgage::Building>::footprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building) -> &'this std::sync::Arc<burgage::Style> { <burgage::Building>::style(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building) -> burgage::Bounds { <burgage::Building>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building) -> burgage::BuildingKind { <burgage::Building>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building) -> burgage::Child { <burgage::Building>::child(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building) -> burgage::Frame { <burgage::Building>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building) -> f64 { <burgage::Building>::ground(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building) -> f64 { <burgage::Building>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building) -> std::result::Result<burgage::Plan, burgage::BuildingError> { <burgage::Building>::plan(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building) -> u64 { <burgage::Building>::seed(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building) -> usize { <burgage::Building>::floors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building, a1: &[burgage::Node]) -> std::result::Result<burgage::Plan, burgage::BuildingError> { <burgage::Building>::plan_among(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Building, a1: &mut burgage::MeshBuilder, a2: bool) { <burgage::Building>::massing(a0, a1, a2) } };

// burgage::BuildingError
const _: () = { fn f(x: burgage::BuildingError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::BuildingError) { match x { burgage::BuildingError::Floors(f_0) => { let _: usize = f_0; } burgage::BuildingError::Height(f_0) => { let _: f64 = f_0; } burgage::BuildingError::FloorArea(f_0) => { let _: f64 = f_0; } burgage::BuildingError::Architecture(f_0, f_1) => { let _: std::string::String = f_0; let _: std::vec::Vec<std::string::String> = f_1; } burgage::BuildingError::Floor(f_0, f_1) => { let _: usize = f_0; let _: burgage::FloorFault = f_1; } burgage::BuildingError::Ground(f_0) => { let _: burgage::PositionError = f_0; } _ => { } } } };

// burgage::BuildingKind
const _: () = { const _: &[burgage::BuildingKind] = <burgage::BuildingKind>::ALL; };
const _: () = { const fn f(a0: burgage::BuildingKind) -> &'static str { <burgage::BuildingKind>::name(a0) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::BuildingKind> { <burgage::BuildingKind>::named(a0) } };
const _: () = { fn f(x: burgage::BuildingKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::BuildingKind) { match x { burgage::BuildingKind::House => { } burgage::BuildingKind::Terrace => { } burgage::BuildingKind::Flats => { } burgage::BuildingKind::Shops => { } burgage::BuildingKind::Office => { } burgage::BuildingKind::Hotel => { } burgage::BuildingKind::School => { } burgage::BuildingKind::Warehouse => { } burgage::BuildingKind::Tower => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::BuildingKind) -> impl serde::Deserialize<'de> { x } };

// burgage::Built
const _: () = { fn f(x: burgage::Built) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Built) { match x { burgage::Built { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Built) -> &'this [burgage::Piece] { <burgage::Built>::pieces(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Built) -> &'this [burgage::Prop] { <burgage::Built>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Built) -> impl std::iter::Iterator<Item = (burgage::glam::DVec3, burgage::CollisionMesh,)> + 'this { <burgage::Built>::colliders(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Built) -> usize { <burgage::Built>::triangle_count(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Built, a1: usize) -> std::option::Option<usize> { <burgage::Built>::room_of(a0, a1) } };

// burgage::CHUNK_SIZE
const _: () = { const _: f64 = burgage::CHUNK_SIZE; };

// burgage::CellError
const _: () = { fn f(x: burgage::CellError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::PositionError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::CellError) { match x { burgage::CellError::Position(f_0) => { let _: burgage::PositionError = f_0; } burgage::CellError::Length { name: f_name, value: f_value, least: f_least } => { let _: &'static str = f_name; let _: f64 = f_value; let _: f64 = f_least; } burgage::CellError::TooMany { limit: f_limit } => { let _: usize = f_limit; } burgage::CellError::NoFarPlane => { } burgage::CellError::Bits(f_0) => { let _: [u32; 3] = f_0; } burgage::CellError::DoesNotFit { axis: f_axis, index: f_index, bits: f_bits } => { let _: char = f_axis; let _: i64 = f_index; let _: u32 = f_bits; } _ => { } } } };

// burgage::CellPacking
const _: () = { const _: burgage::CellPacking = <burgage::CellPacking>::EVEN; };
const _: () = { fn f(a0: [u32; 3]) -> std::result::Result<burgage::CellPacking, burgage::CellError> { <burgage::CellPacking>::new(a0) } };
const _: () = { fn f(a0: burgage::CellPacking, a1: burgage::CellPos) -> std::result::Result<u64, burgage::CellError> { <burgage::CellPacking>::pack(a0, a1) } };
const _: () = { fn f(a0: burgage::CellPacking, a1: u64) -> std::option::Option<burgage::CellPos> { <burgage::CellPacking>::unpack(a0, a1) } };
const _: () = { fn f(x: burgage::CellPacking) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::CellPacking) { match x { burgage::CellPacking { .. } => { } } } };

// burgage::CellPoint
const _: () = { const fn f(a0: burgage::CellPoint) -> burgage::CellPos { <burgage::CellPoint>::cell(a0) } };
const _: () = { const fn f(a0: burgage::CellPoint) -> burgage::glam::DVec3 { <burgage::CellPoint>::local(a0) } };
const _: () = { const fn f(a0: burgage::Grid, a1: burgage::CellPos) -> burgage::CellPoint { <burgage::CellPoint>::at_origin(a0, a1) } };
const _: () = { fn f(a0: burgage::CellPoint) -> burgage::glam::DVec3 { <burgage::CellPoint>::position(a0) } };
const _: () = { fn f(a0: burgage::CellPoint, a1: burgage::glam::DVec3) -> burgage::CellPoint { <burgage::CellPoint>::moved(a0, a1) } };
const _: () = { fn f(a0: burgage::CellPoint, a1: burgage::glam::DVec3) -> burgage::glam::DVec3 { <burgage::CellPoint>::to(a0, a1) } };
const _: () = { fn f(a0: burgage::Grid, a1: burgage::glam::DVec3) -> std::result::Result<burgage::CellPoint, burgage::PositionError> { <burgage::CellPoint>::new(a0, a1) } };
const _: () = { fn f(x: burgage::CellPoint) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::CellPoint) { match x { burgage::CellPoint { .. } => { } } } };

// burgage::CellPos
const _: () = { const fn f(a0: burgage::CellPos) -> [i64; 3] { <burgage::CellPos>::to_array(a0) } };
const _: () = { const fn f(a0: i64, a1: i64, a2: i64) -> burgage::CellPos { <burgage::CellPos>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::CellPos) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::CellPos) { match x { burgage::CellPos { x: f_x, y: f_y, z: f_z } => { let _: i64 = f_x; let _: i64 = f_y; let _: i64 = f_z; } } } };

// burgage::CellStore
const _: () = { fn f(_: &dyn burgage::CellStore) {} };
const _: () = { struct Mine; impl burgage::CellStore for Mine { fn is_loaded(self: &Self, a1: burgage::CellPos) -> bool { loop {} } fn load(self: &mut Self, a1: burgage::CellPos, a2: f64) { loop {} } fn unload(self: &mut Self, a1: burgage::CellPos) { loop {} } } };
const _: () = { struct Mine; impl burgage::CellStore for Mine { fn is_loaded(self: &Self, a1: burgage::CellPos) -> bool { loop {} } fn load(self: &mut Self, a1: burgage::CellPos, a2: f64) { loop {} } fn unload(self: &mut Self, a1: burgage::CellPos) { loop {} } } };

// burgage::CellStreamer
const _: () = { fn f(a0: burgage::CellStreamer, a1: f64) -> std::result::Result<burgage::CellStreamer, burgage::CellError> { <burgage::CellStreamer>::with_look_ahead(a0, a1) } };
const _: () = { fn f(a0: burgage::Grid, a1: f64, a2: f64) -> std::result::Result<burgage::CellStreamer, burgage::CellError> { <burgage::CellStreamer>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::CellStreamer) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::CellStreamer) { match x { burgage::CellStreamer { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::CellStreamer) -> impl std::iter::Iterator<Item = burgage::CellPos> { <burgage::CellStreamer>::wanted(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::CellStreamer, a1: &mut impl burgage::CellStore, a2: impl std::iter::IntoIterator<Item = impl std::convert::Into<burgage::Watcher>>) -> std::result::Result<(), burgage::CellError> { <burgage::CellStreamer>::update(a0, a1, a2) } };

// burgage::Change
const _: () = { fn f(x: burgage::Change) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Change) { match x { burgage::Change::Opened(f_0) => { let _: burgage::Node = f_0; } burgage::Change::Closed(f_0) => { let _: burgage::Node = f_0; } burgage::Change::Show(f_0) => { let _: burgage::Piece = f_0; } burgage::Change::Hide(f_0) => { let _: burgage::PieceId = f_0; } burgage::Change::Colliders(f_0) => { let _: burgage::Colliders = f_0; } burgage::Change::DropColliders(f_0) => { let _: burgage::ChunkPos = f_0; } burgage::Change::Failed(f_0) => { let _: burgage::NodeError = f_0; } burgage::Change::OverBudget(f_0) => { let _: usize = f_0; } _ => { } } } };

// burgage::Child
const _: () = { fn f(a0: burgage::Child) -> burgage::Child { <burgage::Child>::structure(a0) } };
const _: () = { fn f(a0: burgage::Child, a1: impl std::any::Any + std::marker::Send + std::marker::Sync) -> burgage::Child { <burgage::Child>::with_data(a0, a1) } };
const _: () = { fn f(a0: impl std::convert::Into<std::borrow::Cow<'static, str>>, a1: burgage::Bounds) -> burgage::Child { <burgage::Child>::new(a0, a1) } };
const _: () = { fn f(x: burgage::Child) -> impl std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Child) { match x { burgage::Child { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Child) -> burgage::Bounds { <burgage::Child>::bounds(a0) } };

// burgage::ChunkPos
const _: () = { const fn f(a0: i64, a1: i64, a2: i64) -> burgage::ChunkPos { <burgage::ChunkPos>::new(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::Bounds) -> impl std::iter::Iterator<Item = burgage::ChunkPos> { <burgage::ChunkPos>::covering(a0) } };
const _: () = { fn f(a0: burgage::ChunkPos) -> burgage::Bounds { <burgage::ChunkPos>::bounds(a0) } };
const _: () = { fn f(a0: burgage::ChunkPos) -> burgage::glam::DVec3 { <burgage::ChunkPos>::origin(a0) } };
const _: () = { fn f(a0: burgage::glam::DVec3) -> burgage::ChunkPos { <burgage::ChunkPos>::containing(a0) } };
const _: () = { fn f(x: burgage::ChunkPos) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::ChunkPos) { match x { burgage::ChunkPos { x: f_x, y: f_y, z: f_z } => { let _: i64 = f_x; let _: i64 = f_y; let _: i64 = f_z; } } } };

// burgage::City
const _: () = { const _: f64 = <burgage::City>::LONGEST_PATH; };
const _: () = { const _: f64 = <burgage::City>::LONGEST_WALK; };
const _: () = { const _: f64 = <burgage::City>::WATER_LEVEL; };
const _: () = { fn f(a0: burgage::City, a1: std::sync::Arc<burgage::Style>) -> burgage::City { <burgage::City>::with_style(a0, a1) } };
const _: () = { fn f(a0: u64) -> burgage::City { <burgage::City>::new(a0) } };
const _: () = { fn f(x: burgage::City) -> impl burgage::Generator + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::City) { match x { burgage::City { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: &burgage::Address, a2: &burgage::Address) -> std::result::Result<burgage::Route, burgage::RouteError> { <burgage::City>::route(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: burgage::glam::DVec2) -> (burgage::glam::DVec3, burgage::glam::DVec2,) { <burgage::City>::street_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: burgage::glam::DVec2) -> burgage::Viewpoint { <burgage::City>::air_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: burgage::glam::DVec2) -> burgage::Viewpoint { <burgage::City>::country_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: burgage::glam::DVec2) -> burgage::Viewpoint { <burgage::City>::street_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: burgage::glam::DVec2) -> burgage::glam::DVec2 { <burgage::City>::city_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: burgage::glam::DVec2) -> f64 { <burgage::City>::ground_height(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: burgage::glam::DVec2) -> std::option::Option<burgage::Building> { <burgage::City>::building_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: burgage::glam::DVec2, a2: burgage::glam::DVec2) -> std::result::Result<burgage::CityMap, burgage::MapError> { <burgage::City>::map(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: burgage::glam::DVec2, a2: burgage::glam::DVec2) -> std::result::Result<std::vec::Vec<burgage::glam::DVec3>, burgage::WalkError> { <burgage::City>::walking_route(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::CityBlock> { <burgage::City>::blocks_near(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::City, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::City>::street_path(a0, a1, a2) } };

// burgage::CityBlock
const _: () = { fn f(x: burgage::CityBlock) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::CityBlock) { match x { burgage::CityBlock { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::CityBlock) -> &'this [burgage::Building] { <burgage::CityBlock>::buildings(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CityBlock) -> burgage::DistrictKind { <burgage::CityBlock>::district(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CityBlock) -> std::option::Option<burgage::Material> { <burgage::CityBlock>::ground(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CityBlock) -> std::vec::Vec<burgage::glam::DVec2> { <burgage::CityBlock>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CityBlock) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::CityBlock>::pavement(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CityBlock) -> u64 { <burgage::CityBlock>::seed(a0) } };

// burgage::CityMap
const _: () = { const _: f64 = <burgage::CityMap>::LARGEST; };
const _: () = { fn f(x: burgage::CityMap) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::CityMap) { match x { burgage::CityMap { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::CityMap) -> std::vec::Vec<burgage::CityBlock> { <burgage::CityMap>::blocks(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CityMap) -> std::vec::Vec<burgage::MapSettlement> { <burgage::CityMap>::settlements(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CityMap) -> std::vec::Vec<burgage::MapStreet> { <burgage::CityMap>::streets(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CityMap, a1: burgage::glam::DVec2) -> (f64, burgage::Material,) { <burgage::CityMap>::land(a0, a1) } };

// burgage::CityWays
const _: () = { fn f(a0: burgage::City) -> burgage::CityWays { <burgage::CityWays>::new(a0) } };
const _: () = { fn f(x: burgage::CityWays) -> impl burgage::physics::Ways + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::CityWays) { match x { burgage::CityWays { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::CityWays) -> std::option::Option<&'this burgage::StyleError> { <burgage::CityWays>::fault(a0) } };

// burgage::Colliders
const _: () = { fn f(a0: burgage::ChunkPos, a1: std::vec::Vec<[f32; 3]>, a2: std::vec::Vec<[u32; 3]>, a3: std::vec::Vec<burgage::Prop>) -> burgage::Colliders { <burgage::Colliders>::new(a0, a1, a2, a3) } };
const _: () = { fn f(x: burgage::Colliders) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Colliders) { match x { burgage::Colliders { .. } => { } } } };
const _: () = { fn f<'this, T: std::any::Any>(a0: &'this burgage::Colliders) -> std::option::Option<&'this T> { <burgage::Colliders>::prepared::<T>(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Colliders) -> &'this [[f32; 3]] { <burgage::Colliders>::positions(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Colliders) -> &'this [[u32; 3]] { <burgage::Colliders>::triangles(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Colliders) -> &'this [burgage::Prop] { <burgage::Colliders>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Colliders) -> burgage::ChunkPos { <burgage::Colliders>::chunk(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Colliders) -> burgage::Fingerprint { <burgage::Colliders>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Colliders) -> u64 { <burgage::Colliders>::revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Colliders) -> usize { <burgage::Colliders>::bytes(a0) } };

// burgage::CollisionMesh
const _: () = { fn f(x: burgage::CollisionMesh) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::CollisionMesh) { match x { burgage::CollisionMesh { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::CollisionMesh) -> &'this [[f32; 3]] { <burgage::CollisionMesh>::positions(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CollisionMesh) -> &'this [[u32; 3]] { <burgage::CollisionMesh>::triangles(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CollisionMesh) -> bool { <burgage::CollisionMesh>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CollisionMesh) -> burgage::Fingerprint { <burgage::CollisionMesh>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::CollisionMesh, a1: &burgage::HeightField, a2: burgage::ChunkPos) { <burgage::CollisionMesh>::add_terrain(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::CollisionMesh, a1: &burgage::Surface) { <burgage::CollisionMesh>::add_surface(a0, a1) } };

// burgage::DistrictKind
const _: () = { fn f(x: burgage::DistrictKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::DistrictKind) { match x { burgage::DistrictKind::OldTown => { } burgage::DistrictKind::Centre => { } burgage::DistrictKind::Perimeter => { } burgage::DistrictKind::Terraces => { } burgage::DistrictKind::Suburb => { } burgage::DistrictKind::Industry => { } burgage::DistrictKind::Village => { } burgage::DistrictKind::Park => { } _ => { } } } };

// burgage::Door
const _: () = { fn f(x: burgage::Door) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Door) { match x { burgage::Door { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Door) -> (std::option::Option<usize>, usize,) { <burgage::Door>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Door) -> burgage::DoorKind { <burgage::Door>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Door) -> burgage::glam::DVec2 { <burgage::Door>::hinge(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Door) -> burgage::glam::DVec2 { <burgage::Door>::inward(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Door) -> burgage::glam::DVec2 { <burgage::Door>::latch(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Door) -> f64 { <burgage::Door>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Door) -> f64 { <burgage::Door>::thickness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Door) -> f64 { <burgage::Door>::width(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Door) -> std::option::Option<f64> { <burgage::Door>::swing(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Door) -> usize { <burgage::Door>::floor(a0) } };

// burgage::DoorKind
const _: () = { fn f(x: burgage::DoorKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::DoorKind) { match x { burgage::DoorKind::Opening => { } burgage::DoorKind::Room => { } burgage::DoorKind::Flat => { } burgage::DoorKind::Entrance => { } burgage::DoorKind::Shop => { } _ => { } } } };

// burgage::Edit
const _: () = { fn f(a0: burgage::Edit, a1: burgage::Frame) -> burgage::Edit { <burgage::Edit>::within(a0, a1) } };
const _: () = { fn f(a0: burgage::Edit, a1: burgage::Material) -> burgage::Edit { <burgage::Edit>::only(a0, a1) } };
const _: () = { fn f(a0: burgage::Op, a1: burgage::Shape) -> burgage::Edit { <burgage::Edit>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::Shape) -> burgage::Edit { <burgage::Edit>::cut(a0) } };
const _: () = { fn f(a0: burgage::Shape, a1: burgage::Material) -> burgage::Edit { <burgage::Edit>::add(a0, a1) } };
const _: () = { fn f(a0: burgage::Shape, a1: burgage::Material) -> burgage::Edit { <burgage::Edit>::cut_lined(a0, a1) } };
const _: () = { fn f(a0: burgage::Shape, a1: burgage::Material) -> burgage::Edit { <burgage::Edit>::paint(a0, a1) } };
const _: () = { fn f(x: burgage::Batch) -> impl std::iter::FromIterator<burgage::Edit> { x } };
const _: () = { fn f(x: burgage::Edit) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Edit) { match x { burgage::Edit { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Edit) -> &'this burgage::Shape { <burgage::Edit>::shape(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Edit) -> burgage::Op { <burgage::Edit>::op(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Edit) -> std::option::Option<burgage::Material> { <burgage::Edit>::mask(a0) } };

// burgage::EditBuffer
const _: () = { fn f() -> burgage::EditBuffer { <burgage::EditBuffer>::new() } };
const _: () = { fn f(x: burgage::EditBuffer) -> impl std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::EditBuffer) { match x { burgage::EditBuffer { .. } => { } } } };
const _: () = { fn f<'this, T: std::marker::Send>(a0: &'this mut burgage::EditBuffer, a1: usize, a2: impl std::ops::Fn(&burgage::Surface) -> T + std::marker::Sync) -> std::vec::Vec<(burgage::ChunkPos, T,)> { <burgage::EditBuffer>::flush_with::<T>(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::EditBuffer) -> usize { <burgage::EditBuffer>::evaluations(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::EditBuffer, a1: &[burgage::Edit], a2: usize) -> std::result::Result<(), (usize, burgage::ShapeError,)> { <burgage::EditBuffer>::push_all(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::EditBuffer, a1: &burgage::Edit) -> std::result::Result<(), burgage::ShapeError> { <burgage::EditBuffer>::push(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::EditBuffer, a1: usize) -> std::vec::Vec<(burgage::ChunkPos, burgage::Surface,)> { <burgage::EditBuffer>::flush(a0, a1) } };

// burgage::EditLog
const _: () = { fn f() -> burgage::EditLog { <burgage::EditLog>::new() } };
const _: () = { fn f(x: burgage::EditLog) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::EditLog) { match x { burgage::EditLog { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::EditLog) -> &'this [(burgage::TransactionId, burgage::Transaction,)] { <burgage::EditLog>::entries(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::EditLog) -> std::vec::Vec<(burgage::TransactionId, burgage::Transaction,)> { <burgage::EditLog>::in_effect(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::EditLog) -> usize { <burgage::EditLog>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::EditLog, a1: burgage::Bounds) -> std::vec::Vec<burgage::TransactionId> { <burgage::EditLog>::transactions_in(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::EditLog) -> std::option::Option<burgage::TransactionId> { <burgage::EditLog>::redo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::EditLog) -> std::option::Option<burgage::TransactionId> { <burgage::EditLog>::undo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::EditLog, a1: burgage::Transaction) -> burgage::TransactionId { <burgage::EditLog>::commit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::EditLog, a1: burgage::TransactionId) -> std::result::Result<burgage::TransactionId, burgage::LogError> { <burgage::EditLog>::revert(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::EditLog, a1: burgage::TransactionId, a2: burgage::Transaction) -> std::result::Result<(), burgage::LogError> { <burgage::EditLog>::replay(a0, a1, a2) } };

// burgage::EmptyWorld
const _: () = { fn f(x: burgage::EmptyWorld) -> impl burgage::Generator + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::EmptyWorld) { match x { burgage::EmptyWorld => { } } } };

// burgage::FINAL_RADIUS
const _: () = { const _: f64 = burgage::FINAL_RADIUS; };

// burgage::Fingerprint
const _: () = { fn f(a0: &[u8]) -> burgage::Fingerprint { <burgage::Fingerprint>::of_bytes(a0) } };
const _: () = { fn f(a0: burgage::Fingerprint) -> u64 { <burgage::Fingerprint>::to_bits(a0) } };
const _: () = { fn f(a0: burgage::Fingerprint, a1: burgage::Fingerprint) -> burgage::Fingerprint { <burgage::Fingerprint>::then(a0, a1) } };
const _: () = { fn f(a0: impl std::iter::IntoIterator<Item = u64>) -> burgage::Fingerprint { <burgage::Fingerprint>::of_words(a0) } };
const _: () = { fn f(x: burgage::Fingerprint) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::iter::Sum + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Fingerprint) { match x { burgage::Fingerprint { .. } => { } } } };

// burgage::Finish
const _: () = { const _: burgage::Finish = <burgage::Finish>::ASPHALT; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::BRICK; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::CERAMIC; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::CLADDING; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::COBBLE; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::CONCRETE; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::CURTAIN_WALL; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::FABRIC; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::FACADE; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::FOLIAGE; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::GLASS; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::GLOW; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::GRASS; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::HAZE; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::LAMP; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::METAL; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::PAVING; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::PLAIN; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::PLASTER; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::ROCK; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::SLATE; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::SOIL; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::STAR; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::STONE; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::TILE; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::WATER; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::WINDOW; };
const _: () = { const _: burgage::Finish = <burgage::Finish>::WOOD; };
const _: () = { const fn f(a0: burgage::Finish) -> &'static str { <burgage::Finish>::name(a0) } };
const _: () = { const fn f(a0: burgage::Finish) -> usize { <burgage::Finish>::index(a0) } };
const _: () = { fn f() -> impl std::iter::ExactSizeIterator<Item = burgage::Finish> { <burgage::Finish>::all() } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::Finish> { <burgage::Finish>::named(a0) } };
const _: () = { fn f(x: burgage::Finish) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Finish) { match x { burgage::Finish { .. } => { } } } };

// burgage::FixedFloor
const _: () = { const _: usize = <burgage::FixedFloor>::MAX_PARTS; };
const _: () = { fn f() -> burgage::FixedFloor { <burgage::FixedFloor>::new() } };
const _: () = { fn f(a0: burgage::FixedFloor, a1: burgage::RoomKind, a2: impl std::iter::IntoIterator<Item = burgage::glam::DVec2>) -> burgage::FixedFloor { <burgage::FixedFloor>::with_room(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::FixedFloor, a1: burgage::glam::DVec2) -> burgage::FixedFloor { <burgage::FixedFloor>::with_door(a0, a1) } };
const _: () = { fn f(x: burgage::FixedFloor) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::FixedFloor) { match x { burgage::FixedFloor { .. } => { } } } };

// burgage::Floor
const _: () = { fn f(x: burgage::Floor) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Floor) { match x { burgage::Floor { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Floor) -> &'this [burgage::glam::DVec2] { <burgage::Floor>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Floor) -> &'this [std::vec::Vec<burgage::glam::DVec2>] { <burgage::Floor>::holes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Floor) -> f64 { <burgage::Floor>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Floor) -> f64 { <burgage::Floor>::level(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Floor) -> std::ops::Range<usize> { <burgage::Floor>::doors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Floor) -> std::ops::Range<usize> { <burgage::Floor>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Floor) -> std::ops::Range<usize> { <burgage::Floor>::windows(a0) } };

// burgage::FloorFault
const _: () = { fn f(x: burgage::FloorFault) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::FloorFault) { match x { burgage::FloorFault::NoSuchFloor => { } burgage::FloorFault::TooLarge => { } burgage::FloorFault::Outline(f_0, f_1) => { let _: usize = f_0; let _: burgage::FootprintError = f_1; } burgage::FloorFault::Misplaced(f_0) => { let _: usize = f_0; } burgage::FloorFault::Neck(f_0) => { let _: usize = f_0; } burgage::FloorFault::Overlap(f_0, f_1) => { let _: usize = f_0; let _: usize = f_1; } burgage::FloorFault::Door(f_0) => { let _: usize = f_0; } burgage::FloorFault::NoEntrance => { } burgage::FloorFault::Unreachable(f_0) => { let _: usize = f_0; } burgage::FloorFault::Stairs => { } _ => { } } } };

// burgage::Footprint
const _: () = { const _: f64 = <burgage::Footprint>::MAX_SIZE; };
const _: () = { const _: usize = <burgage::Footprint>::MAX_VERTICES; };
const _: () = { fn f(a0: burgage::Footprint, a1: impl std::iter::IntoIterator<Item = std::vec::Vec<burgage::glam::DVec2>>) -> burgage::Footprint { <burgage::Footprint>::with_neighbours(a0, a1) } };
const _: () = { fn f(a0: burgage::Footprint, a1: impl std::iter::IntoIterator<Item = usize>) -> burgage::Footprint { <burgage::Footprint>::with_party_walls(a0, a1) } };
const _: () = { fn f(a0: burgage::Footprint, a1: impl std::iter::IntoIterator<Item = usize>) -> burgage::Footprint { <burgage::Footprint>::with_street_edges(a0, a1) } };
const _: () = { fn f(a0: f64, a1: f64) -> std::result::Result<burgage::Footprint, burgage::FootprintError> { <burgage::Footprint>::rectangle(a0, a1) } };
const _: () = { fn f(a0: std::vec::Vec<burgage::glam::DVec2>, a1: std::vec::Vec<std::vec::Vec<burgage::glam::DVec2>>) -> std::result::Result<burgage::Footprint, burgage::FootprintError> { <burgage::Footprint>::new(a0, a1) } };
const _: () = { fn f(x: burgage::Footprint) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Footprint) { match x { burgage::Footprint { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Footprint) -> &'this [burgage::glam::DVec2] { <burgage::Footprint>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Footprint) -> &'this [std::vec::Vec<burgage::glam::DVec2>] { <burgage::Footprint>::holes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Footprint) -> f64 { <burgage::Footprint>::area(a0) } };

// burgage::FootprintError
const _: () = { fn f(x: burgage::FootprintError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::FootprintError) { match x { burgage::FootprintError::Position(f_0, f_1) => { let _: usize = f_0; let _: burgage::PositionError = f_1; } burgage::FootprintError::TooManyVertices(f_0) => { let _: usize = f_0; } burgage::FootprintError::TooLarge(f_0) => { let _: f64 = f_0; } burgage::FootprintError::TooSmall => { } burgage::FootprintError::Crossing(f_0, f_1) => { let _: usize = f_0; let _: usize = f_1; } burgage::FootprintError::StrayHole(f_0) => { let _: usize = f_0; } _ => { } } } };

// burgage::Forecast
const _: () = { fn f<'this, Need>(a0: &'this burgage::Forecast<Need>) -> &'this [(Need, u32,)] { <burgage::Forecast<Need>>::needs(a0) } };
const _: () = { fn f<'this, Need>(a0: &'this burgage::Forecast<Need>) -> u32 { <burgage::Forecast<Need>>::frames(a0) } };
const _: () = { fn f<Need: std::clone::Clone>(x: burgage::Forecast<Need>) -> impl std::clone::Clone { x } };
const _: () = { fn f<Need: std::fmt::Debug>(x: burgage::Forecast<Need>) -> impl std::fmt::Debug { x } };
const _: () = { fn f<Need>(x: burgage::Forecast<Need>) -> impl std::marker::Send where Need: std::marker::Send { x } };
const _: () = { fn f<Need>(x: burgage::Forecast<Need>) -> impl std::marker::Sync where Need: std::marker::Sync { x } };
const _: () = { fn f<Need>(x: burgage::Forecast<Need>) -> impl std::marker::Unpin where Need: std::marker::Unpin { x } };
const _: () = { fn f<Need>(x: burgage::Forecast<Need>) -> impl std::panic::RefUnwindSafe where Need: std::panic::RefUnwindSafe { x } };
const _: () = { fn f<Need>(x: burgage::Forecast<Need>) -> impl std::panic::UnwindSafe where Need: std::panic::UnwindSafe { x } };
const _: () = { fn f<Need>(x: burgage::Forecast<Need>) { match x { burgage::Forecast { .. } => { } } } };

// burgage::Form
const _: () = { fn f(x: burgage::Form) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Form) { match x { burgage::Form::Cuboid(f_0) => { let _: burgage::Bounds = f_0; } burgage::Form::Prism { outline: f_outline, holes: f_holes, bottom: f_bottom, top: f_top } => { let _: std::vec::Vec<burgage::glam::DVec2> = f_outline; let _: std::vec::Vec<std::vec::Vec<burgage::glam::DVec2>> = f_holes; let _: f64 = f_bottom; let _: f64 = f_top; } burgage::Form::Hull(f_0) => { let _: std::vec::Vec<burgage::glam::DVec3> = f_0; } burgage::Form::Sphere(f_0) => { let _: f64 = f_0; } burgage::Form::Cylinder { radius: f_radius, bottom: f_bottom, top: f_top } => { let _: f64 = f_radius; let _: f64 = f_bottom; let _: f64 = f_top; } _ => { } } } };
const _: () = { fn f(x: burgage::Shape) -> impl std::convert::From<burgage::Form> { x } };

// burgage::Frame
const _: () = { const _: burgage::Frame = <burgage::Frame>::WORLD; };
const _: () = { const fn f(a0: burgage::Frame, a1: burgage::glam::DQuat) -> burgage::Frame { <burgage::Frame>::with_tilt(a0, a1) } };
const _: () = { const fn f(a0: burgage::Frame, a1: burgage::glam::DVec3) -> burgage::Frame { <burgage::Frame>::with_origin(a0, a1) } };
const _: () = { const fn f(a0: burgage::Frame, a1: f64) -> burgage::Frame { <burgage::Frame>::with_yaw(a0, a1) } };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::Frame { <burgage::Frame>::at(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::Frame) -> burgage::glam::DQuat { <burgage::Frame>::tilt(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::Frame) -> burgage::glam::DVec3 { <burgage::Frame>::origin(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::Frame) -> f64 { <burgage::Frame>::yaw(a0) } };
const _: () = { fn f(x: burgage::Frame) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Frame) { match x { burgage::Frame { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Frame) -> burgage::glam::DQuat { <burgage::Frame>::rotation(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Frame, a1: burgage::Frame) -> burgage::Frame { <burgage::Frame>::within(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Frame, a1: burgage::glam::DVec3) -> burgage::glam::DVec3 { <burgage::Frame>::to_local(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Frame, a1: burgage::glam::DVec3) -> burgage::glam::DVec3 { <burgage::Frame>::to_world(a0, a1) } };

// burgage::Frustum
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DMat4) -> std::result::Result<burgage::Frustum, burgage::CellError> { <burgage::Frustum>::new(a0, a1) } };
const _: () = { fn f(x: burgage::Frustum) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Frustum) { match x { burgage::Frustum { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Frustum, a1: burgage::Bounds) -> bool { <burgage::Frustum>::touches(a0, a1) } };

// burgage::Furnishing
const _: () = { fn f(x: burgage::Furnishing) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Furnishing) { match x { burgage::Furnishing { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Furnishing) -> &'this burgage::Model { <burgage::Furnishing>::model(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Furnishing) -> &'this str { <burgage::Furnishing>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Furnishing) -> [burgage::glam::DVec2; 4] { <burgage::Furnishing>::footprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Furnishing) -> bool { <burgage::Furnishing>::stands_on_floor(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Furnishing) -> burgage::glam::DVec3 { <burgage::Furnishing>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Furnishing) -> f64 { <burgage::Furnishing>::yaw(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Furnishing, a1: burgage::Frame) -> burgage::Prop { <burgage::Furnishing>::prop(a0, a1) } };

// burgage::Galaxy
const _: () = { const _: f64 = <burgage::Galaxy>::DETAIL; };
const _: () = { const _: f64 = <burgage::Galaxy>::LIGHT_YEAR; };
const _: () = { fn f(a0: burgage::Galaxy, a1: f64, a2: f64, a3: u32) -> std::result::Result<burgage::Galaxy, burgage::GalaxyError> { <burgage::Galaxy>::with_shape(a0, a1, a2, a3) } };
const _: () = { fn f(a0: burgage::Galaxy, a1: u64) -> std::result::Result<burgage::Galaxy, burgage::GalaxyError> { <burgage::Galaxy>::with_stars(a0, a1) } };
const _: () = { fn f(a0: u64) -> burgage::Galaxy { <burgage::Galaxy>::new(a0) } };
const _: () = { fn f(x: burgage::Galaxy) -> impl burgage::Generator + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Galaxy) { match x { burgage::Galaxy { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Galaxy) -> f64 { <burgage::Galaxy>::width(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Galaxy, a1: &burgage::Node) -> std::vec::Vec<burgage::Star> { <burgage::Galaxy>::stars_of(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Galaxy, a1: bool) -> (burgage::glam::DVec3, burgage::glam::DVec3,) { <burgage::Galaxy>::viewpoint(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Galaxy, a1: burgage::StarId) -> std::option::Option<burgage::Address> { <burgage::Galaxy>::address_of(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Galaxy, a1: burgage::StarId) -> std::option::Option<burgage::Star> { <burgage::Galaxy>::star(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Galaxy, a1: burgage::glam::DVec3) -> std::option::Option<burgage::Star> { <burgage::Galaxy>::nearest_star(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Galaxy, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::option::Option<burgage::Star> { <burgage::Galaxy>::pick(a0, a1, a2, a3) } };

// burgage::GalaxyError
const _: () = { fn f(x: burgage::GalaxyError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::GalaxyError) { match x { burgage::GalaxyError { .. } => { } } } };

// burgage::GenerateError
const _: () = { fn f(x: burgage::GenerateError) -> std::boxed::Box<dyn std::error::Error + std::marker::Send + std::marker::Sync> { x } };

// burgage::Generator
const _: () = { fn f(_: &dyn burgage::Generator) {} };
const _: () = { fn f(x: burgage::EmptyWorld) -> impl burgage::Generator { x } };
const _: () = { fn f(x: impl burgage::Generator) -> impl std::marker::Send + std::marker::Sync + 'static { x } };
const _: () = { fn f<G: burgage::Generator + ?std::marker::Sized>(x: std::sync::Arc<G>) -> impl burgage::Generator { x } };
const _: () = { struct Mine; impl burgage::Generator for Mine { fn root(self: &Self) -> burgage::Child { loop {} } fn generate(self: &Self, a1: &burgage::Node, a2: &mut burgage::Output) -> std::result::Result<(), burgage::GenerateError> { loop {} } fn stand_in(self: &Self, a1: &burgage::Node, a2: &mut burgage::StandIn) { loop {} } fn seed(self: &Self) -> u64 { loop {} } fn version(self: &Self) -> u64 { loop {} } } };
const _: () = { struct Mine; impl burgage::Generator for Mine { fn root(self: &Self) -> burgage::Child { loop {} } fn generate(self: &Self, a1: &burgage::Node, a2: &mut burgage::Output) -> std::result::Result<(), burgage::GenerateError> { loop {} } } };

// burgage::Grid
const _: () = { const _: burgage::Grid = <burgage::Grid>::CHUNKS; };
const _: () = { const _: usize = <burgage::Grid>::MAX_CELLS; };
const _: () = { const fn f(a0: burgage::Grid) -> f64 { <burgage::Grid>::size(a0) } };
const _: () = { fn f(a0: burgage::Grid, a1: &burgage::Frustum, a2: usize) -> std::result::Result<std::vec::Vec<burgage::CellPos>, burgage::CellError> { <burgage::Grid>::in_frustum(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::Grid, a1: burgage::CellPos) -> burgage::Bounds { <burgage::Grid>::bounds(a0, a1) } };
const _: () = { fn f(a0: burgage::Grid, a1: burgage::CellPos) -> burgage::glam::DVec3 { <burgage::Grid>::origin(a0, a1) } };
const _: () = { fn f(a0: burgage::Grid, a1: burgage::glam::DVec3) -> std::result::Result<burgage::CellPos, burgage::PositionError> { <burgage::Grid>::cell(a0, a1) } };
const _: () = { fn f(a0: burgage::Grid, a1: burgage::glam::DVec3, a2: f64) -> std::result::Result<std::vec::Vec<burgage::CellPos>, burgage::CellError> { <burgage::Grid>::within(a0, a1, a2) } };
const _: () = { fn f(a0: f64) -> std::result::Result<burgage::Grid, burgage::CellError> { <burgage::Grid>::new(a0) } };
const _: () = { fn f(x: burgage::Grid) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Grid) { match x { burgage::Grid { .. } => { } } } };

// burgage::HeightField
const _: () = { fn f(a0: burgage::glam::DVec2, a1: f64, a2: f64, a3: f64, a4: impl std::ops::FnMut(burgage::glam::DVec2) -> (f64, burgage::Material,)) -> std::result::Result<burgage::HeightField, burgage::HeightFieldError> { <burgage::HeightField>::sample(a0, a1, a2, a3, a4) } };
const _: () = { fn f(x: burgage::HeightField) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::HeightField) { match x { burgage::HeightField { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::HeightField) -> burgage::Bounds { <burgage::HeightField>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::HeightField) -> f64 { <burgage::HeightField>::bottom(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::HeightField) -> f64 { <burgage::HeightField>::step(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::HeightField) -> usize { <burgage::HeightField>::cells(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::HeightField, a1: usize, a2: usize) -> burgage::Material { <burgage::HeightField>::material(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::HeightField, a1: usize, a2: usize) -> burgage::glam::DVec3 { <burgage::HeightField>::normal(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::HeightField, a1: usize, a2: usize) -> burgage::glam::DVec3 { <burgage::HeightField>::point(a0, a1, a2) } };

// burgage::HeightFieldError
const _: () = { fn f(x: burgage::HeightFieldError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::HeightFieldError) { match x { burgage::HeightFieldError::OffGrid => { } burgage::HeightFieldError::BadHeight { at: f_at, height: f_height, bottom: f_bottom } => { let _: burgage::glam::DVec2 = f_at; let _: f64 = f_height; let _: f64 = f_bottom; } _ => { } } } };

// burgage::Hit
const _: () = { fn f(x: burgage::Hit) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Hit) { match x { burgage::Hit { distance: f_distance, point: f_point, normal: f_normal, material: f_material, maker: f_maker, .. } => { let _: f64 = f_distance; let _: burgage::glam::DVec3 = f_point; let _: burgage::glam::DVec3 = f_normal; let _: burgage::Material = f_material; let _: burgage::Maker = f_maker; } } } };

// burgage::Lift
const _: () = { fn f(x: burgage::Lift) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Lift) { match x { burgage::Lift { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Lift) -> &'this [usize] { <burgage::Lift>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Lift) -> [burgage::glam::DVec2; 2] { <burgage::Lift>::doorway(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Lift) -> [burgage::glam::DVec2; 4] { <burgage::Lift>::outline(a0) } };

// burgage::Light
const _: () = { fn f(x: burgage::Light) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Light) { match x { burgage::Light { position: f_position, colour: f_colour, range: f_range, .. } => { let _: burgage::glam::DVec3 = f_position; let _: u32 = f_colour; let _: f64 = f_range; } } } };

// burgage::LoadError
const _: () = { fn f(x: burgage::LoadError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::LoadError) { match x { burgage::LoadError { .. } => { } } } };
const _: () = { fn f(x: burgage::QueryError) -> impl std::convert::From<burgage::LoadError> { x } };

// burgage::LogError
const _: () = { fn f(x: burgage::LogError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::LogError) { match x { burgage::LogError::NotInEffect(f_0) => { let _: burgage::TransactionId = f_0; } burgage::LogError::OutOfOrder(f_0) => { let _: burgage::TransactionId = f_0; } _ => { } } } };

// burgage::MAX_BATCH_CHUNKS
const _: () = { const _: u64 = burgage::MAX_BATCH_CHUNKS; };

// burgage::MAX_BATCH_STEPS
const _: () = { const _: usize = burgage::MAX_BATCH_STEPS; };

// burgage::MAX_EDIT_CHUNKS
const _: () = { const _: u64 = burgage::MAX_EDIT_CHUNKS; };

// burgage::MAX_RAY_LENGTH
const _: () = { const _: f64 = burgage::MAX_RAY_LENGTH; };

// burgage::MAX_SHAPE_POINTS
const _: () = { const _: usize = burgage::MAX_SHAPE_POINTS; };

// burgage::MAX_SHAPE_SIZE
const _: () = { const _: f64 = burgage::MAX_SHAPE_SIZE; };

// burgage::Maker
const _: () = { fn f(x: burgage::Maker) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Maker) { match x { burgage::Maker::Node(f_0) => { let _: burgage::Node = f_0; } burgage::Maker::Prop(f_0) => { let _: burgage::PropId = f_0; } burgage::Maker::Transaction(f_0) => { let _: burgage::TransactionId = f_0; } _ => { } } } };

// burgage::MapError
const _: () = { fn f(x: burgage::MapError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::MapError) { match x { burgage::MapError::Size(f_0) => { let _: burgage::glam::DVec2 = f_0; } _ => { } } } };

// burgage::MapSettlement
const _: () = { fn f(x: burgage::MapSettlement) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::MapSettlement) { match x { burgage::MapSettlement { kind: f_kind, centre: f_centre, outline: f_outline, .. } => { let _: burgage::SettlementKind = f_kind; let _: burgage::glam::DVec3 = f_centre; let _: std::vec::Vec<burgage::glam::DVec2> = f_outline; } } } };

// burgage::MapStreet
const _: () = { fn f(x: burgage::MapStreet) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::MapStreet) { match x { burgage::MapStreet { kind: f_kind, width: f_width, points: f_points, .. } => { let _: burgage::StreetKind = f_kind; let _: f64 = f_width; let _: std::vec::Vec<burgage::glam::DVec3> = f_points; } } } };

// burgage::MappedBuilding
const _: () = { fn f(a0: burgage::MappedBuilding, a1: impl std::convert::Into<std::option::Option<burgage::BuildingKind>>) -> burgage::MappedBuilding { <burgage::MappedBuilding>::with_kind(a0, a1) } };
const _: () = { fn f(a0: burgage::MappedBuilding, a1: impl std::convert::Into<std::option::Option<burgage::RoofShape>>) -> burgage::MappedBuilding { <burgage::MappedBuilding>::with_roof(a0, a1) } };
const _: () = { fn f(a0: burgage::MappedBuilding, a1: impl std::convert::Into<std::option::Option<f64>>) -> burgage::MappedBuilding { <burgage::MappedBuilding>::with_height(a0, a1) } };
const _: () = { fn f(a0: burgage::MappedBuilding, a1: impl std::convert::Into<std::option::Option<usize>>) -> burgage::MappedBuilding { <burgage::MappedBuilding>::with_floors(a0, a1) } };
const _: () = { fn f(a0: burgage::MappedBuilding, a1: u64) -> burgage::MappedBuilding { <burgage::MappedBuilding>::with_seed(a0, a1) } };
const _: () = { fn f(a0: impl std::convert::Into<std::string::String>, a1: burgage::Footprint) -> burgage::MappedBuilding { <burgage::MappedBuilding>::new(a0, a1) } };
const _: () = { fn f(x: burgage::MappedBuilding) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::MappedBuilding) { match x { burgage::MappedBuilding { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::MappedBuilding) -> &'this burgage::Footprint { <burgage::MappedBuilding>::footprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::MappedBuilding) -> &'this str { <burgage::MappedBuilding>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::MappedBuilding) -> std::option::Option<burgage::BuildingKind> { <burgage::MappedBuilding>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::MappedBuilding) -> std::option::Option<burgage::RoofShape> { <burgage::MappedBuilding>::roof(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::MappedBuilding) -> std::option::Option<f64> { <burgage::MappedBuilding>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::MappedBuilding) -> std::option::Option<usize> { <burgage::MappedBuilding>::floors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::MappedBuilding) -> u64 { <burgage::MappedBuilding>::seed(a0) } };

// burgage::Material
const _: () = { const _: &[(&str, burgage::Material,)] = <burgage::Material>::NAMED; };
const _: () = { const _: burgage::Material = <burgage::Material>::ASPHALT; };
const _: () = { const _: burgage::Material = <burgage::Material>::BRICK; };
const _: () = { const _: burgage::Material = <burgage::Material>::CONCRETE; };
const _: () = { const _: burgage::Material = <burgage::Material>::GLASS; };
const _: () = { const _: burgage::Material = <burgage::Material>::GRASS; };
const _: () = { const _: burgage::Material = <burgage::Material>::METAL; };
const _: () = { const _: burgage::Material = <burgage::Material>::PAVING; };
const _: () = { const _: burgage::Material = <burgage::Material>::PLASTER; };
const _: () = { const _: burgage::Material = <burgage::Material>::ROCK; };
const _: () = { const _: burgage::Material = <burgage::Material>::SLATE; };
const _: () = { const _: burgage::Material = <burgage::Material>::SOIL; };
const _: () = { const _: burgage::Material = <burgage::Material>::STONE; };
const _: () = { const _: burgage::Material = <burgage::Material>::TILE; };
const _: () = { const _: burgage::Material = <burgage::Material>::WATER; };
const _: () = { const _: burgage::Material = <burgage::Material>::WOOD; };
const _: () = { const fn f(a0: burgage::Finish, a1: u32) -> burgage::Material { <burgage::Material>::new(a0, a1) } };
const _: () = { const fn f(a0: burgage::Material) -> bool { <burgage::Material>::is_indoors(a0) } };
const _: () = { const fn f(a0: burgage::Material) -> burgage::Finish { <burgage::Material>::finish(a0) } };
const _: () = { const fn f(a0: burgage::Material) -> burgage::Material { <burgage::Material>::indoors(a0) } };
const _: () = { const fn f(a0: burgage::Material) -> u32 { <burgage::Material>::colour(a0) } };
const _: () = { const fn f(a0: burgage::Material) -> u32 { <burgage::Material>::to_bits(a0) } };
const _: () = { const fn f(a0: burgage::Material, a1: u32) -> burgage::Material { <burgage::Material>::with_colour(a0, a1) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::Material> { <burgage::Material>::named(a0) } };
const _: () = { fn f(a0: u32) -> std::option::Option<burgage::Material> { <burgage::Material>::from_bits(a0) } };
const _: () = { fn f(x: burgage::Material) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = burgage::MaterialError> { x } };
const _: () = { fn f(x: burgage::Material) { match x { burgage::Material { .. } => { } } } };

// burgage::MaterialError
const _: () = { fn f(x: burgage::MaterialError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::MaterialError) { match x { burgage::MaterialError { .. } => { } } } };

// burgage::Mesh
const _: () = { fn f(x: burgage::Mesh) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Mesh) { match x { burgage::Mesh { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Mesh) -> &'this [[f32; 2]] { <burgage::Mesh>::uvs(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Mesh) -> &'this [[f32; 3]] { <burgage::Mesh>::normals(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Mesh) -> &'this [[f32; 3]] { <burgage::Mesh>::positions(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Mesh) -> &'this [burgage::Material] { <burgage::Mesh>::materials(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Mesh) -> &'this [u32] { <burgage::Mesh>::indices(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Mesh) -> bool { <burgage::Mesh>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Mesh) -> burgage::Bounds { <burgage::Mesh>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Mesh) -> burgage::Fingerprint { <burgage::Mesh>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Mesh) -> usize { <burgage::Mesh>::bytes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Mesh) -> usize { <burgage::Mesh>::triangle_count(a0) } };

// burgage::MeshBuilder
const _: () = { fn f(a0: burgage::MeshBuilder) -> burgage::Mesh { <burgage::MeshBuilder>::build(a0) } };
const _: () = { fn f(a0: burgage::glam::DVec3) -> burgage::MeshBuilder { <burgage::MeshBuilder>::new(a0) } };
const _: () = { fn f(x: burgage::MeshBuilder) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::MeshBuilder) { match x { burgage::MeshBuilder { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::MeshBuilder) -> burgage::glam::DVec3 { <burgage::MeshBuilder>::origin(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::MeshBuilder, a1: &[burgage::glam::DVec3], a2: &[burgage::glam::DVec2], a3: burgage::Material) { <burgage::MeshBuilder>::polygon_with_uvs(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::MeshBuilder, a1: &[burgage::glam::DVec3], a2: burgage::Material) { <burgage::MeshBuilder>::polygon(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::MeshBuilder, a1: &burgage::Mesh, a2: burgage::glam::DVec3) { <burgage::MeshBuilder>::append(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::MeshBuilder, a1: [u32; 3]) { <burgage::MeshBuilder>::triangle(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::MeshBuilder, a1: burgage::Frame, a2: burgage::Bounds, a3: burgage::Material) { <burgage::MeshBuilder>::cuboid(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::MeshBuilder, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: burgage::glam::DVec2, a4: burgage::Material) -> u32 { <burgage::MeshBuilder>::vertex(a0, a1, a2, a3, a4) } };

// burgage::Model
const _: () = { fn f(a0: impl std::convert::Into<std::string::String>, a1: burgage::Mesh) -> burgage::ModelBuilder { <burgage::Model>::builder(a0, a1) } };
const _: () = { fn f(x: burgage::Model) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Model) { match x { burgage::Model { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Model) -> &'this [burgage::Bounds] { <burgage::Model>::colliders(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Model) -> &'this burgage::Mesh { <burgage::Model>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Model) -> &'this str { <burgage::Model>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Model) -> burgage::Bounds { <burgage::Model>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Model) -> burgage::Fingerprint { <burgage::Model>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Model) -> std::option::Option<burgage::Light> { <burgage::Model>::light(a0) } };

// burgage::ModelBuilder
const _: () = { fn f(a0: burgage::ModelBuilder) -> burgage::Model { <burgage::ModelBuilder>::build(a0) } };
const _: () = { fn f(a0: burgage::ModelBuilder, a1: burgage::Bounds) -> burgage::ModelBuilder { <burgage::ModelBuilder>::collider(a0, a1) } };
const _: () = { fn f(a0: burgage::ModelBuilder, a1: burgage::glam::DVec3, a2: u32, a3: f64) -> burgage::ModelBuilder { <burgage::ModelBuilder>::light(a0, a1, a2, a3) } };
const _: () = { fn f(x: burgage::ModelBuilder) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::ModelBuilder) { match x { burgage::ModelBuilder { .. } => { } } } };

// burgage::Motion
const _: () = { fn f(x: burgage::Motion) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Motion) { match x { burgage::Motion::Fixed => { } burgage::Motion::Hinged(f_0) => { let _: f32 = f_0; } burgage::Motion::Lift(f_0) => { let _: std::sync::Arc<[f32]> = f_0; } burgage::Motion::Loose(f_0) => { let _: f32 = f_0; } _ => { } } } };

// burgage::Node
const _: () = { fn f(a0: &dyn burgage::Generator) -> burgage::Node { <burgage::Node>::root(a0) } };
const _: () = { fn f(x: burgage::Node) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Node) { match x { burgage::Node { .. } => { } } } };
const _: () = { fn f<'this, T: std::any::Any>(a0: &'this burgage::Node) -> std::option::Option<&'this T> { <burgage::Node>::data::<T>(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Node) -> &'this burgage::Address { <burgage::Node>::address(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Node) -> &'this str { <burgage::Node>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Node) -> bool { <burgage::Node>::begins_structure(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Node) -> burgage::Bounds { <burgage::Node>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Node) -> burgage::Rng { <burgage::Node>::rng(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Node) -> u64 { <burgage::Node>::seed(a0) } };

// burgage::NodeError
const _: () = { fn f(x: burgage::NodeError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::NodeError) { match x { burgage::NodeError { .. } => { } } } };
const _: () = { fn f(x: burgage::QueryError) -> impl std::convert::From<burgage::NodeError> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::NodeError) -> &'this burgage::Address { <burgage::NodeError>::address(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::NodeError) -> &'this str { <burgage::NodeError>::message(a0) } };

// burgage::NodeState
const _: () = { fn f(x: burgage::NodeState) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::NodeState) { match x { burgage::NodeState::Closed => { } burgage::NodeState::Generated => { } burgage::NodeState::Shown => { } burgage::NodeState::Failed => { } _ => { } } } };

// burgage::Note
const _: () = { fn f(x: burgage::Note) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Note) { match x { burgage::Note::NoRoom => { } burgage::Note::NoEntrance => { } burgage::Note::NoStairs => { } burgage::Note::NoLift => { } burgage::Note::FewerFloors(f_0) => { let _: usize = f_0; } burgage::Note::Scripted => { } _ => { } } } };

// burgage::Observer
const _: () = { const fn f(a0: burgage::Observer, a1: bool) -> burgage::Observer { <burgage::Observer>::with_graphics(a0, a1) } };
const _: () = { const fn f(a0: burgage::Observer, a1: bool) -> burgage::Observer { <burgage::Observer>::with_physics(a0, a1) } };
const _: () = { const fn f(a0: burgage::Observer, a1: burgage::glam::DVec3) -> burgage::Observer { <burgage::Observer>::with_position(a0, a1) } };
const _: () = { const fn f(a0: burgage::Observer, a1: f64) -> burgage::Observer { <burgage::Observer>::with_detail(a0, a1) } };
const _: () = { const fn f(a0: burgage::Observer, a1: f64) -> burgage::Observer { <burgage::Observer>::with_view_distance(a0, a1) } };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::Observer { <burgage::Observer>::at(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::Observer) -> bool { <burgage::Observer>::wants_graphics(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::Observer) -> bool { <burgage::Observer>::wants_physics(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::Observer) -> burgage::glam::DVec3 { <burgage::Observer>::position(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::Observer) -> f64 { <burgage::Observer>::detail(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::Observer) -> f64 { <burgage::Observer>::view_distance(a0) } };
const _: () = { fn f(x: burgage::Observer) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Observer) { match x { burgage::Observer { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Observer, a1: burgage::Bounds) -> f64 { <burgage::Observer>::rank(a0, a1) } };

// burgage::ObserverId
const _: () = { fn f(x: burgage::ObserverId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::ObserverId) { match x { burgage::ObserverId { .. } => { } } } };

// burgage::Op
const _: () = { fn f(x: burgage::Op) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Op) { match x { burgage::Op::Add(f_0) => { let _: burgage::Material = f_0; } burgage::Op::Cut(f_0) => { let _: std::option::Option<burgage::Material> = f_0; } burgage::Op::Paint(f_0) => { let _: burgage::Material = f_0; } _ => { } } } };

// burgage::Output
const _: () = { fn f(a0: &dyn burgage::Generator, a1: &burgage::Node) -> std::result::Result<burgage::Output, burgage::NodeError> { <burgage::Output>::of(a0, a1) } };
const _: () = { fn f(x: burgage::Output) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Output) { match x { burgage::Output { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Output) -> &'this [burgage::Edit] { <burgage::Output>::edits(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Output) -> &'this [burgage::Node] { <burgage::Output>::children(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Output) -> &'this [burgage::Prop] { <burgage::Output>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Output) -> std::option::Option<&'this burgage::HeightField> { <burgage::Output>::height_field(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Output) -> &'this mut burgage::MeshBuilder { <burgage::Output>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Output) -> &'this mut std::vec::Vec<burgage::Edit> { <burgage::Output>::edits_mut(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Output) -> &'this mut std::vec::Vec<burgage::Prop> { <burgage::Output>::props_mut(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Output, a1: burgage::Child) { <burgage::Output>::child(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Output, a1: burgage::Edit) { <burgage::Output>::edit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Output, a1: burgage::HeightField) { <burgage::Output>::terrain(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Output, a1: burgage::Prop) { <burgage::Output>::prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Output, a1: impl std::ops::FnMut(&burgage::Node) -> bool) { <burgage::Output>::retain_children(a0, a1) } };

// burgage::Piece
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::Mesh, a2: std::vec::Vec<burgage::Prop>) -> burgage::Piece { <burgage::Piece>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::Piece) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Piece) { match x { burgage::Piece { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Piece) -> &'this [burgage::Prop] { <burgage::Piece>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Piece) -> &'this burgage::Mesh { <burgage::Piece>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Piece) -> bool { <burgage::Piece>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Piece) -> burgage::Bounds { <burgage::Piece>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Piece) -> burgage::Fingerprint { <burgage::Piece>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Piece) -> burgage::PieceId { <burgage::Piece>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Piece) -> burgage::Role { <burgage::Piece>::role(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Piece) -> burgage::glam::DVec3 { <burgage::Piece>::origin(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Piece) -> std::option::Option<&'this burgage::Node> { <burgage::Piece>::node(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Piece) -> usize { <burgage::Piece>::bytes(a0) } };

// burgage::PieceId
const _: () = { fn f(x: burgage::PieceId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::PieceId) { match x { burgage::PieceId { .. } => { } } } };

// burgage::Plan
const _: () = { fn f(x: burgage::Plan) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Plan) { match x { burgage::Plan { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan) -> &'this [burgage::Door] { <burgage::Plan>::doors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan) -> &'this [burgage::Floor] { <burgage::Plan>::floors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan) -> &'this [burgage::Lift] { <burgage::Plan>::lifts(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan) -> &'this [burgage::Note] { <burgage::Plan>::notes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan) -> &'this [burgage::Room] { <burgage::Plan>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan) -> &'this [burgage::Stair] { <burgage::Plan>::stairs(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan) -> &'this [burgage::Window] { <burgage::Plan>::windows(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan) -> &'this burgage::Building { <burgage::Plan>::building(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan) -> burgage::Frame { <burgage::Plan>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan) -> std::option::Option<&'this burgage::Door> { <burgage::Plan>::entrance(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan) -> std::result::Result<burgage::Built, burgage::ShapeError> { <burgage::Plan>::build(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan, a1: burgage::glam::DVec3) -> std::option::Option<&'this burgage::Room> { <burgage::Plan>::room_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan, a1: usize) -> std::option::Option<burgage::glam::DVec3> { <burgage::Plan>::standing_point(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan, a1: usize) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::Plan>::route(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Plan, a1: usize, a2: usize) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::Plan>::route_between(a0, a1, a2) } };

// burgage::Planet
const _: () = { fn f(x: burgage::Planet) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Planet) { match x { burgage::Planet { name: f_name, kind: f_kind, orbit: f_orbit, radius: f_radius, moons: f_moons, .. } => { let _: std::string::String = f_name; let _: burgage::PlanetKind = f_kind; let _: f64 = f_orbit; let _: f64 = f_radius; let _: u32 = f_moons; } } } };

// burgage::PlanetKind
const _: () = { fn f(x: burgage::PlanetKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::PlanetKind) { match x { burgage::PlanetKind::Rock => { } burgage::PlanetKind::Ocean => { } burgage::PlanetKind::Gas => { } burgage::PlanetKind::Ice => { } _ => { } } } };

// burgage::PositionError
const _: () = { fn f(x: burgage::CellError) -> impl std::convert::From<burgage::PositionError> { x } };
const _: () = { fn f(x: burgage::PositionError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::PositionError) { match x { burgage::PositionError::NotFinite { axis: f_axis, value: f_value } => { let _: char = f_axis; let _: f64 = f_value; } burgage::PositionError::OutOfRange { axis: f_axis, value: f_value } => { let _: char = f_axis; let _: f64 = f_value; } _ => { } } } };
const _: () = { fn f(x: burgage::QueryError) -> impl std::convert::From<burgage::PositionError> { x } };
const _: () = { fn f(x: burgage::WorldError) -> impl std::convert::From<burgage::PositionError> { x } };

// burgage::Predictable
const _: () = { struct Mine; impl burgage::Predictable for Mine { type Saved = (); type Need = (); fn save(self: &Self) -> Self::Saved { loop {} } fn run_ahead(self: &mut Self, a1: &mut std::vec::Vec<Self::Need>) { loop {} } fn restore(self: &mut Self, a1: Self::Saved) { loop {} } } };
const _: () = { struct Mine; impl burgage::Predictable for Mine { type Saved = (); type Need = (); fn save(self: &Self) -> Self::Saved { loop {} } fn run_ahead(self: &mut Self, a1: &mut std::vec::Vec<Self::Need>) { loop {} } fn restore(self: &mut Self, a1: Self::Saved) { loop {} } } };

// burgage::Progress
const _: () = { fn f(x: burgage::Progress) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Progress) { match x { burgage::Progress { fraction: f_fraction, graphics: f_graphics, physics: f_physics, .. } => { let _: f64 = f_fraction; let _: bool = f_graphics; let _: bool = f_physics; } } } };

// burgage::Prop
const _: () = { fn f(a0: &burgage::Model, a1: burgage::Frame) -> burgage::Prop { <burgage::Prop>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::Prop) -> burgage::Prop { <burgage::Prop>::indoors(a0) } };
const _: () = { fn f(a0: burgage::Prop, a1: &burgage::Model) -> burgage::Prop { <burgage::Prop>::with_model(a0, a1) } };
const _: () = { fn f(a0: burgage::Prop, a1: burgage::Frame) -> burgage::Prop { <burgage::Prop>::with_frame(a0, a1) } };
const _: () = { fn f(a0: burgage::Prop, a1: burgage::Motion) -> burgage::Prop { <burgage::Prop>::with_motion(a0, a1) } };
const _: () = { fn f(a0: burgage::Prop, a1: burgage::PropId) -> burgage::Prop { <burgage::Prop>::with_id(a0, a1) } };
const _: () = { fn f(a0: burgage::Prop, a1: burgage::glam::DVec3) -> burgage::Prop { <burgage::Prop>::with_scale(a0, a1) } };
const _: () = { fn f(a0: burgage::Prop, a1: u32) -> burgage::Prop { <burgage::Prop>::with_tint(a0, a1) } };
const _: () = { fn f(x: burgage::Prop) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Prop) { match x { burgage::Prop { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> &'this burgage::Model { <burgage::Prop>::model(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> &'this burgage::Motion { <burgage::Prop>::motion(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> &'this burgage::PropId { <burgage::Prop>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> bool { <burgage::Prop>::is_indoors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> burgage::Bounds { <burgage::Prop>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> burgage::Bounds { <burgage::Prop>::reach(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> burgage::Fingerprint { <burgage::Prop>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> burgage::Frame { <burgage::Prop>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> burgage::glam::DQuat { <burgage::Prop>::rotation(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> burgage::glam::DVec3 { <burgage::Prop>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> burgage::glam::DVec3 { <burgage::Prop>::scale(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Prop) -> u32 { <burgage::Prop>::tint(a0) } };

// burgage::PropId
const _: () = { fn f(x: burgage::PropId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::PropId) { match x { burgage::PropId::Generated(f_0, f_1) => { let _: burgage::Address = f_0; let _: u32 = f_1; } burgage::PropId::Placed(f_0) => { let _: u64 = f_0; } _ => { } } } };

// burgage::QueryError
const _: () = { fn f(x: burgage::QueryError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::LoadError> + std::convert::From<burgage::NodeError> + std::convert::From<burgage::PositionError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::QueryError) { match x { burgage::QueryError::NotLoaded => { } burgage::QueryError::Position(f_0) => { let _: burgage::PositionError = f_0; } burgage::QueryError::BadRay => { } burgage::QueryError::Node(f_0) => { let _: burgage::NodeError = f_0; } burgage::QueryError::Load(f_0) => { let _: burgage::LoadError = f_0; } _ => { } } } };

// burgage::Realised
const _: () = { fn f(x: burgage::Realised) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Realised) { match x { burgage::Realised { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Realised) -> &'this [burgage::Node] { <burgage::Realised>::nodes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Realised) -> &'this [burgage::Piece] { <burgage::Realised>::pieces(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Realised) -> std::option::Option<&'this burgage::Node> { <burgage::Realised>::node(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Realised) -> usize { <burgage::Realised>::evaluations(a0) } };

// burgage::Rng
const _: () = { const fn f(a0: u64) -> burgage::Rng { <burgage::Rng>::new(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::Rng, a1: u64) -> burgage::Rng { <burgage::Rng>::fork(a0, a1) } };
const _: () = { fn f(x: burgage::Rng) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Rng) { match x { burgage::Rng { .. } => { } } } };
const _: () = { fn f<'this, 'a, T>(a0: &'this mut burgage::Rng, a1: &'a [T]) -> std::option::Option<&'a T> { <burgage::Rng>::pick::<T>(a0, a1) } };
const _: () = { fn f<'this, 'a, T>(a0: &'this mut burgage::Rng, a1: &'a [T], a2: impl std::ops::Fn(&T) -> f64) -> std::option::Option<&'a T> { <burgage::Rng>::pick_weighted::<T>(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Rng) -> f64 { <burgage::Rng>::unit(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Rng) -> u64 { <burgage::Rng>::bits(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Rng, a1: f64) -> bool { <burgage::Rng>::chance(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Rng, a1: f64, a2: f64) -> f64 { <burgage::Rng>::range(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Rng, a1: usize) -> usize { <burgage::Rng>::below(a0, a1) } };

// burgage::Role
const _: () = { fn f(x: burgage::Role) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Role) { match x { burgage::Role::StandIn => { } burgage::Role::Scenery => { } burgage::Role::Terrain => { } burgage::Role::Solid(f_0) => { let _: burgage::ChunkPos = f_0; } _ => { } } } };

// burgage::RoofShape
const _: () = { const _: &[burgage::RoofShape] = <burgage::RoofShape>::ALL; };
const _: () = { const fn f(a0: burgage::RoofShape) -> &'static str { <burgage::RoofShape>::name(a0) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::RoofShape> { <burgage::RoofShape>::named(a0) } };
const _: () = { fn f(x: burgage::RoofShape) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::RoofShape) { match x { burgage::RoofShape::Flat => { } burgage::RoofShape::Gabled => { } burgage::RoofShape::Hipped => { } burgage::RoofShape::Mansard => { } burgage::RoofShape::Shed => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::RoofShape) -> impl serde::Deserialize<'de> { x } };

// burgage::Room
const _: () = { fn f(x: burgage::Room) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Room) { match x { burgage::Room { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Room) -> &'this [burgage::Furnishing] { <burgage::Room>::furniture(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Room) -> &'this [burgage::glam::DVec2] { <burgage::Room>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Room) -> burgage::Frame { <burgage::Room>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Room) -> burgage::RoomKind { <burgage::Room>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Room) -> f64 { <burgage::Room>::area(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Room) -> f64 { <burgage::Room>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Room) -> f64 { <burgage::Room>::level(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Room) -> impl std::iter::Iterator<Item = burgage::Prop> + 'this { <burgage::Room>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Room) -> std::option::Option<usize> { <burgage::Room>::unit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Room) -> usize { <burgage::Room>::floor(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Room) -> usize { <burgage::Room>::index(a0) } };

// burgage::RoomKind
const _: () = { const _: &[burgage::RoomKind] = <burgage::RoomKind>::ALL; };
const _: () = { const fn f(a0: burgage::RoomKind) -> &'static str { <burgage::RoomKind>::name(a0) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::RoomKind> { <burgage::RoomKind>::named(a0) } };
const _: () = { fn f(x: burgage::RoomKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::RoomKind) { match x { burgage::RoomKind::Hall => { } burgage::RoomKind::Corridor => { } burgage::RoomKind::Stairs => { } burgage::RoomKind::Lobby => { } burgage::RoomKind::LivingRoom => { } burgage::RoomKind::DiningRoom => { } burgage::RoomKind::Kitchen => { } burgage::RoomKind::LivingKitchen => { } burgage::RoomKind::Studio => { } burgage::RoomKind::Bedroom => { } burgage::RoomKind::ChildsRoom => { } burgage::RoomKind::Study => { } burgage::RoomKind::Bathroom => { } burgage::RoomKind::Toilet => { } burgage::RoomKind::Laundry => { } burgage::RoomKind::Storeroom => { } burgage::RoomKind::Garage => { } burgage::RoomKind::Shop => { } burgage::RoomKind::Cafe => { } burgage::RoomKind::Restaurant => { } burgage::RoomKind::Stockroom => { } burgage::RoomKind::Office => { } burgage::RoomKind::OpenOffice => { } burgage::RoomKind::MeetingRoom => { } burgage::RoomKind::Reception => { } burgage::RoomKind::BreakRoom => { } burgage::RoomKind::ServerRoom => { } burgage::RoomKind::Washroom => { } burgage::RoomKind::HotelRoom => { } burgage::RoomKind::Lounge => { } burgage::RoomKind::Classroom => { } burgage::RoomKind::Laboratory => { } burgage::RoomKind::Library => { } burgage::RoomKind::StaffRoom => { } burgage::RoomKind::Canteen => { } burgage::RoomKind::Gym => { } burgage::RoomKind::Warehouse => { } burgage::RoomKind::Workshop => { } burgage::RoomKind::PlantRoom => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::RoomKind) -> impl serde::Deserialize<'de> { x } };

// burgage::Route
const _: () = { fn f(x: burgage::Route) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Route) { match x { burgage::Route { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Route) -> &'this [burgage::glam::DVec3] { <burgage::Route>::points(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Route) -> f64 { <burgage::Route>::metres(a0) } };

// burgage::RouteError
const _: () = { fn f(x: burgage::RouteError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::NodeError> + std::convert::From<burgage::WalkError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::RouteError) { match x { burgage::RouteError::Address(f_0) => { let _: burgage::NodeError = f_0; } burgage::RouteError::Solid(f_0) => { let _: burgage::Address = f_0; } burgage::RouteError::Walk(f_0) => { let _: burgage::WalkError = f_0; } _ => { } } } };

// burgage::Scatter
const _: () = { fn f(a0: burgage::Scatter, a1: burgage::Bounds) -> impl std::iter::Iterator<Item = (burgage::glam::DVec2, burgage::Rng,)> { <burgage::Scatter>::within(a0, a1) } };
const _: () = { fn f(a0: burgage::Scatter, a1: f64) -> burgage::Scatter { <burgage::Scatter>::with_jitter(a0, a1) } };
const _: () = { fn f(a0: u64, a1: &str, a2: f64) -> burgage::Scatter { <burgage::Scatter>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::Scatter) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Scatter) { match x { burgage::Scatter { .. } => { } } } };

// burgage::SettlementKind
const _: () = { fn f(x: burgage::SettlementKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::SettlementKind) { match x { burgage::SettlementKind::Village => { } burgage::SettlementKind::Town => { } burgage::SettlementKind::City => { } _ => { } } } };

// burgage::Shape
const _: () = { fn f(a0: burgage::Shape, a1: burgage::Frame) -> burgage::Shape { <burgage::Shape>::within(a0, a1) } };
const _: () = { fn f(a0: burgage::Shape, a1: burgage::glam::DVec3) -> burgage::Shape { <burgage::Shape>::at(a0, a1) } };
const _: () = { fn f(a0: burgage::Shape, a1: f64) -> burgage::Shape { <burgage::Shape>::with_yaw(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DVec3) -> burgage::Shape { <burgage::Shape>::cuboid(a0, a1) } };
const _: () = { fn f(a0: f64) -> burgage::Shape { <burgage::Shape>::sphere(a0) } };
const _: () = { fn f(a0: f64, a1: f64, a2: f64) -> burgage::Shape { <burgage::Shape>::cylinder(a0, a1, a2) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec2>>, a1: f64, a2: f64) -> burgage::Shape { <burgage::Shape>::prism(a0, a1, a2) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec2>>, a1: std::vec::Vec<std::vec::Vec<burgage::glam::DVec2>>, a2: f64, a3: f64) -> burgage::Shape { <burgage::Shape>::prism_with_holes(a0, a1, a2, a3) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec3>>) -> burgage::Shape { <burgage::Shape>::hull(a0) } };
const _: () = { fn f(x: burgage::Shape) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::Form> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Shape) { match x { burgage::Shape { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Shape) -> &'this burgage::Form { <burgage::Shape>::form(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Shape) -> burgage::Bounds { <burgage::Shape>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Shape) -> burgage::Frame { <burgage::Shape>::frame(a0) } };

// burgage::ShapeError
const _: () = { fn f(x: burgage::ShapeError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::ShapeError) { match x { burgage::ShapeError { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::ShapeError) -> &'this str { <burgage::ShapeError>::field(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::ShapeError) -> bool { <burgage::ShapeError>::is_too_thin(a0) } };

// burgage::Snapshot
const _: () = { fn f(a0: impl burgage::Generator) -> burgage::Snapshot { <burgage::Snapshot>::new(a0) } };
const _: () = { fn f(x: burgage::Snapshot) -> impl std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Snapshot) { match x { burgage::Snapshot { .. } => { } } } };
const _: () = { fn f<'this, E: std::convert::From<burgage::QueryError>>(a0: &'this burgage::Snapshot, a1: &burgage::Transaction, a2: usize, a3: impl std::ops::FnMut(burgage::Realised) -> std::result::Result<(), E>) -> std::result::Result<(), E> { <burgage::Snapshot>::realise_touched::<E>(a0, a1, a2, a3) } };
const _: () = { fn f<'this, E: std::convert::From<burgage::QueryError>>(a0: &'this burgage::Snapshot, a1: impl std::ops::Fn(burgage::Bounds) -> bool + std::marker::Sync, a2: usize, a3: impl std::ops::FnMut(burgage::Realised) -> std::result::Result<(), E>) -> std::result::Result<(), E> { <burgage::Snapshot>::realise::<E>(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot) -> &'this burgage::EditLog { <burgage::Snapshot>::log(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot) -> &'this burgage::Node { <burgage::Snapshot>::root(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot, a1: &burgage::Address) -> std::result::Result<burgage::Node, burgage::NodeError> { <burgage::Snapshot>::node(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot, a1: &burgage::Batch) -> std::result::Result<burgage::Transaction, burgage::BatchError> { <burgage::Snapshot>::check(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot, a1: &burgage::Batch, a2: usize) -> std::result::Result<burgage::Transaction, burgage::BatchError> { <burgage::Snapshot>::check_on(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot, a1: &burgage::Node) -> std::result::Result<std::vec::Vec<burgage::Node>, burgage::NodeError> { <burgage::Snapshot>::children(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot, a1: &burgage::PropId) -> std::option::Option<burgage::Prop> { <burgage::Snapshot>::prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot, a1: burgage::ChunkPos) -> std::result::Result<burgage::Colliders, burgage::QueryError> { <burgage::Snapshot>::colliders(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot, a1: burgage::EditLog) -> burgage::Snapshot { <burgage::Snapshot>::with_log(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::Material>, burgage::QueryError> { <burgage::Snapshot>::material_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::vec::Vec<burgage::Node>, burgage::QueryError> { <burgage::Snapshot>::nodes_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::result::Result<std::option::Option<burgage::Hit>, burgage::QueryError> { <burgage::Snapshot>::cast_ray(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::Snapshot, a1: burgage::glam::DVec3, a2: f64, a3: impl std::ops::Fn(&burgage::Node) -> bool, a4: impl std::ops::Fn(&burgage::Node) -> bool) -> std::result::Result<std::option::Option<burgage::Node>, burgage::QueryError> { <burgage::Snapshot>::nearest(a0, a1, a2, a3, a4) } };

// burgage::Stair
const _: () = { fn f(x: burgage::Stair) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Stair) { match x { burgage::Stair { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Stair) -> (usize, usize,) { <burgage::Stair>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Stair) -> [burgage::glam::DVec2; 4] { <burgage::Stair>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Stair) -> burgage::StairKind { <burgage::Stair>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Stair) -> f64 { <burgage::Stair>::riser(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Stair) -> std::vec::Vec<(std::vec::Vec<burgage::glam::DVec2>, f64,)> { <burgage::Stair>::treads(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Stair) -> std::vec::Vec<[burgage::glam::DVec3; 2]> { <burgage::Stair>::railings(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Stair) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::Stair>::walking_line(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Stair) -> usize { <burgage::Stair>::floor(a0) } };

// burgage::StairKind
const _: () = { const fn f(a0: burgage::StairKind) -> &'static str { <burgage::StairKind>::name(a0) } };
const _: () = { fn f(x: burgage::StairKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::StairKind) { match x { burgage::StairKind::Straight => { } burgage::StairKind::DogLeg => { } burgage::StairKind::Spiral => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::StairKind) -> impl serde::Deserialize<'de> { x } };

// burgage::StandIn
const _: () = { fn f(a0: &dyn burgage::Generator, a1: &burgage::Node) -> std::result::Result<burgage::Piece, burgage::NodeError> { <burgage::StandIn>::of(a0, a1) } };
const _: () = { fn f(x: burgage::StandIn) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::StandIn) { match x { burgage::StandIn { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this mut burgage::StandIn) -> &'this mut burgage::MeshBuilder { <burgage::StandIn>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::StandIn, a1: burgage::Prop) { <burgage::StandIn>::prop(a0, a1) } };

// burgage::Star
const _: () = { fn f(x: burgage::Star) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Star) { match x { burgage::Star { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Star) -> burgage::StarId { <burgage::Star>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Star) -> burgage::glam::DVec3 { <burgage::Star>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Star) -> f64 { <burgage::Star>::luminosity(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Star) -> std::string::String { <burgage::Star>::class(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Star) -> std::string::String { <burgage::Star>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Star) -> std::vec::Vec<burgage::Planet> { <burgage::Star>::planets(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Star) -> u32 { <burgage::Star>::colour(a0) } };

// burgage::StarId
const _: () = { fn f(x: burgage::StarId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = burgage::StarIdError> { x } };
const _: () = { fn f(x: burgage::StarId) { match x { burgage::StarId(f_0) => { let _: u64 = f_0; } } } };

// burgage::StarIdError
const _: () = { fn f(x: burgage::StarIdError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::StarIdError) { match x { burgage::StarIdError { .. } => { } } } };

// burgage::Stats
const _: () = { fn f(x: burgage::Stats) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Stats) { match x { burgage::Stats { nodes: f_nodes, nodes_queued: f_nodes_queued, structures_queued: f_structures_queued, colliders_queued: f_colliders_queued, bytes: f_bytes, generated: f_generated, evaluations: f_evaluations, rankings: f_rankings, .. } => { let _: usize = f_nodes; let _: usize = f_nodes_queued; let _: usize = f_structures_queued; let _: usize = f_colliders_queued; let _: usize = f_bytes; let _: u64 = f_generated; let _: u64 = f_evaluations; let _: u64 = f_rankings; } } } };

// burgage::Step
const _: () = { fn f(x: burgage::Batch) -> impl std::iter::Extend<burgage::Step> { x } };
const _: () = { fn f(x: burgage::Step) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Step) { match x { burgage::Step::Edit(f_0) => { let _: burgage::Edit = f_0; } burgage::Step::PlaceProp(f_0) => { let _: burgage::Prop = f_0; } burgage::Step::MoveProp(f_0, f_1) => { let _: burgage::PropId = f_0; let _: burgage::Frame = f_1; } burgage::Step::RemoveProp(f_0) => { let _: burgage::PropId = f_0; } burgage::Step::RemoveNode(f_0) => { let _: burgage::Address = f_0; } _ => { } } } };

// burgage::StreetKind
const _: () = { fn f(x: burgage::StreetKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::StreetKind) { match x { burgage::StreetKind::Lane => { } burgage::StreetKind::Road => { } burgage::StreetKind::Street => { } burgage::StreetKind::Avenue => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::StreetKind) -> impl serde::Deserialize<'de> { x } };

// burgage::Style
const _: () = { fn f() -> impl std::iter::Iterator<Item = &'static str> { <burgage::Style>::built_in_names() } };
const _: () = { fn f() -> impl std::iter::Iterator<Item = &'static str> { <burgage::Style>::built_in_script_names() } };
const _: () = { fn f() -> std::sync::Arc<burgage::Style> { <burgage::Style>::standard() } };
const _: () = { fn f(a0: &str) -> std::option::Option<&'static str> { <burgage::Style>::built_in_text(a0) } };
const _: () = { fn f(a0: &str, a1: &mut dyn burgage::StyleSource) -> std::result::Result<burgage::Style, burgage::StyleError> { <burgage::Style>::read(a0, a1) } };
const _: () = { fn f(x: burgage::Style) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Style) { match x { burgage::Style { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::Style) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::Style) -> bool { <burgage::Style>::has_scripted_nodes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Style, a1: &burgage::Style) -> impl std::ops::Fn(&burgage::Node) -> bool + std::marker::Send + use<> { <burgage::Style>::changes_since(a0, a1) } };

// burgage::StyleError
const _: () = { fn f(x: burgage::StyleError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::StyleError) { match x { burgage::StyleError { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::StyleError) -> &'this str { <burgage::StyleError>::file(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::StyleError) -> &'this str { <burgage::StyleError>::message(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::StyleError) -> std::option::Option<(usize, usize,)> { <burgage::StyleError>::place(a0) } };

// burgage::StyleSource
const _: () = { fn f(_: &dyn burgage::StyleSource) {} };
const _: () = { fn f(x: std::collections::BTreeMap<&str, &str>) -> impl burgage::StyleSource { x } };
const _: () = { struct Mine; impl burgage::StyleSource for Mine { fn text(self: &mut Self, a1: &str) -> std::result::Result<std::string::String, std::string::String> { loop {} } fn model(self: &mut Self, a1: &str) -> std::result::Result<burgage::Model, std::string::String> { loop {} } } };
const _: () = { struct Mine; impl burgage::StyleSource for Mine { fn text(self: &mut Self, a1: &str) -> std::result::Result<std::string::String, std::string::String> { loop {} } fn model(self: &mut Self, a1: &str) -> std::result::Result<burgage::Model, std::string::String> { loop {} } } };

// burgage::Surface
const _: () = { fn f(x: burgage::Surface) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Surface) { match x { burgage::Surface { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Surface) -> bool { <burgage::Surface>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Surface) -> burgage::ChunkPos { <burgage::Surface>::chunk(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Surface) -> usize { <burgage::Surface>::bytes(a0) } };

// burgage::Texture
const _: () = { const _: [u8; 3] = <burgage::Texture>::PANE; };
const _: () = { const _: f32 = <burgage::Texture>::GAIN; };
const _: () = { const _: u32 = <burgage::Texture>::SIDE; };
const _: () = { fn f(a0: burgage::Finish) -> &'static burgage::Texture { <burgage::Texture>::of(a0) } };
const _: () = { fn f(x: burgage::Texture) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Texture) { match x { burgage::Texture { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Texture) -> &'this [[u8; 4]] { <burgage::Texture>::pixels(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Texture) -> bool { <burgage::Texture>::is_flat(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Texture) -> bool { <burgage::Texture>::is_masked(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Texture) -> f32 { <burgage::Texture>::metalness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Texture) -> f32 { <burgage::Texture>::roughness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Texture) -> f64 { <burgage::Texture>::size(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Texture, a1: u32) -> std::vec::Vec<[u8; 4]> { <burgage::Texture>::coloured(a0, a1) } };

// burgage::Town
const _: () = { fn f(a0: burgage::Town, a1: std::sync::Arc<burgage::Style>) -> burgage::Town { <burgage::Town>::with_style(a0, a1) } };
const _: () = { fn f(a0: std::vec::Vec<burgage::MappedBuilding>, a1: u64) -> burgage::Town { <burgage::Town>::new(a0, a1) } };
const _: () = { fn f(x: burgage::Town) -> impl burgage::Generator + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Town) { match x { burgage::Town { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Town) -> &'this [burgage::MappedBuilding] { <burgage::Town>::mapped(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Town) -> burgage::glam::DVec2 { <burgage::Town>::centre(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Town, a1: &burgage::Building) -> std::option::Option<&'this burgage::MappedBuilding> { <burgage::Town>::source_of(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Town, a1: burgage::glam::DVec2) -> (burgage::glam::DVec3, burgage::glam::DVec2,) { <burgage::Town>::street_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Town, a1: burgage::glam::DVec2) -> std::option::Option<usize> { <burgage::Town>::nearest(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Town, a1: usize) -> &'this burgage::Building { <burgage::Town>::building(a0, a1) } };

// burgage::Transaction
const _: () = { fn f(x: burgage::Transaction) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Transaction) { match x { burgage::Transaction { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Transaction) -> &'this str { <burgage::Transaction>::label(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Transaction) -> impl std::iter::Iterator<Item = burgage::Bounds> { <burgage::Transaction>::extent(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Transaction) -> std::result::Result<std::vec::Vec<(u32, &'this burgage::Edit,)>, burgage::LoadError> { <burgage::Transaction>::edits(a0) } };

// burgage::TransactionId
const _: () = { fn f(x: burgage::TransactionId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::TransactionId) { match x { burgage::TransactionId(f_0) => { let _: u64 = f_0; } } } };

// burgage::Viewpoint
const _: () = { fn f(x: burgage::Viewpoint) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Viewpoint) { match x { burgage::Viewpoint { eye: f_eye, target: f_target, .. } => { let _: burgage::glam::DVec3 = f_eye; let _: burgage::glam::DVec3 = f_target; } } } };

// burgage::WORLD_LIMIT
const _: () = { const _: f64 = burgage::WORLD_LIMIT; };

// burgage::WalkError
const _: () = { fn f(x: burgage::RouteError) -> impl std::convert::From<burgage::WalkError> { x } };
const _: () = { fn f(x: burgage::WalkError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::WalkError) { match x { burgage::WalkError::TooFar(f_0) => { let _: f64 = f_0; } burgage::WalkError::NoWay(f_0) => { let _: burgage::glam::DVec2 = f_0; } _ => { } } } };

// burgage::Watcher
const _: () = { const fn f(a0: burgage::Watcher, a1: burgage::glam::DVec3) -> burgage::Watcher { <burgage::Watcher>::with_velocity(a0, a1) } };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::Watcher { <burgage::Watcher>::at(a0) } };
const _: () = { fn f(x: burgage::Watcher) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Watcher) { match x { burgage::Watcher { .. } => { } } } };

// burgage::Window
const _: () = { fn f(x: burgage::Window) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::Window) { match x { burgage::Window { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::Window) -> [burgage::glam::DVec2; 2] { <burgage::Window>::ends(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Window) -> burgage::WindowKind { <burgage::Window>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Window) -> f64 { <burgage::Window>::head(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Window) -> f64 { <burgage::Window>::sill(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Window) -> f64 { <burgage::Window>::thickness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Window) -> std::option::Option<usize> { <burgage::Window>::room(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Window) -> usize { <burgage::Window>::floor(a0) } };

// burgage::WindowKind
const _: () = { fn f(x: burgage::WindowKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::WindowKind) { match x { burgage::WindowKind::Plain => { } burgage::WindowKind::Small => { } burgage::WindowKind::French => { } burgage::WindowKind::Shopfront => { } _ => { } } } };

// burgage::World
const _: () = { fn f(a0: impl burgage::Generator) -> burgage::WorldBuilder { <burgage::World>::builder(a0) } };
const _: () = { fn f(x: burgage::World) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::World) { match x { burgage::World { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::World) -> &'this burgage::EditLog { <burgage::World>::log(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::World) -> bool { <burgage::World>::is_idle(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::World) -> burgage::Snapshot { <burgage::World>::snapshot(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::World) -> burgage::Stats { <burgage::World>::stats(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::World) -> impl std::iter::Iterator<Item = (burgage::ObserverId, &'this burgage::Observer,)> { <burgage::World>::observers(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::World) -> u64 { <burgage::World>::graphics_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::World) -> u64 { <burgage::World>::log_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::World) -> u64 { <burgage::World>::physics_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::World) -> u64 { <burgage::World>::revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::World, a1: burgage::ObserverId) -> std::result::Result<burgage::Observer, burgage::WorldError> { <burgage::World>::observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::World, a1: burgage::TransactionId) -> burgage::Progress { <burgage::World>::progress(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::World, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::Material>, burgage::QueryError> { <burgage::World>::material_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::World, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::result::Result<std::option::Option<burgage::Hit>, burgage::QueryError> { <burgage::World>::cast_ray(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::World, a1: burgage::glam::DVec3, a2: f64) -> bool { <burgage::World>::is_ready(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::World, a1: burgage::glam::DVec3, a2: f64) -> std::vec::Vec<burgage::Node> { <burgage::World>::pending(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::World, a1: impl std::ops::FnMut(&burgage::Node, burgage::NodeState) -> bool) { <burgage::World>::visit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World) -> std::option::Option<burgage::TransactionId> { <burgage::World>::commit_draft(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World) -> std::option::Option<burgage::TransactionId> { <burgage::World>::redo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World) -> std::option::Option<burgage::TransactionId> { <burgage::World>::undo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World) -> std::result::Result<std::vec::Vec<burgage::Change>, burgage::WorldError> { <burgage::World>::settle(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World) -> std::result::Result<std::vec::Vec<burgage::Change>, burgage::WorldError> { <burgage::World>::wait_for_edits(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World) { <burgage::World>::drop_draft(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: &burgage::Batch) -> std::result::Result<(), burgage::BatchError> { <burgage::World>::set_draft(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::Batch) -> std::result::Result<burgage::TransactionId, burgage::BatchError> { <burgage::World>::commit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::ChunkPos) { <burgage::World>::release_chunk(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::ChunkPos, a2: f64) -> std::result::Result<(), burgage::WorldError> { <burgage::World>::hold_chunk(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::EditLog) { <burgage::World>::set_log(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::Observer) -> std::result::Result<burgage::ObserverId, burgage::WorldError> { <burgage::World>::add_observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::ObserverId) -> std::result::Result<(), burgage::WorldError> { <burgage::World>::remove_observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::ObserverId, a2: burgage::Observer) -> std::result::Result<(), burgage::WorldError> { <burgage::World>::set_observer(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::ObserverId, a2: burgage::glam::DVec3) -> std::result::Result<(), burgage::WorldError> { <burgage::World>::move_observer(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::Transaction) -> burgage::TransactionId { <burgage::World>::commit_checked(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::TransactionId) -> bool { <burgage::World>::cancel(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::TransactionId) -> std::result::Result<burgage::TransactionId, burgage::LogError> { <burgage::World>::revert(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: burgage::glam::DVec3, a2: f64) -> std::result::Result<std::vec::Vec<burgage::Change>, burgage::WorldError> { <burgage::World>::wait_until_ready(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: impl burgage::Generator, a2: impl std::ops::Fn(&burgage::Node) -> bool + std::marker::Send + 'static) { <burgage::World>::set_generator(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: impl std::ops::FnOnce(&mut burgage::Batch)) -> std::result::Result<burgage::TransactionId, burgage::BatchError> { <burgage::World>::edit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: std::time::Duration) -> std::result::Result<std::vec::Vec<burgage::Change>, burgage::WorldError> { <burgage::World>::wait(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::World, a1: std::time::Duration) -> std::vec::Vec<burgage::Change> { <burgage::World>::update(a0, a1) } };

// burgage::WorldBuilder
const _: () = { fn f(a0: burgage::WorldBuilder) -> std::result::Result<burgage::World, burgage::WorldError> { <burgage::WorldBuilder>::build(a0) } };
const _: () = { fn f(a0: burgage::WorldBuilder, a1: burgage::EditLog) -> burgage::WorldBuilder { <burgage::WorldBuilder>::log(a0, a1) } };
const _: () = { fn f(a0: burgage::WorldBuilder, a1: usize) -> burgage::WorldBuilder { <burgage::WorldBuilder>::memory_budget(a0, a1) } };
const _: () = { fn f(a0: burgage::WorldBuilder, a1: usize) -> burgage::WorldBuilder { <burgage::WorldBuilder>::threads(a0, a1) } };
const _: () = { fn f(x: burgage::WorldBuilder) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::WorldBuilder) { match x { burgage::WorldBuilder { .. } => { } } } };
const _: () = { fn f<T: std::any::Any + std::marker::Send + std::marker::Sync>(a0: burgage::WorldBuilder, a1: impl std::ops::Fn(&burgage::Colliders) -> T + std::marker::Send + std::marker::Sync + 'static) -> burgage::WorldBuilder { <burgage::WorldBuilder>::physics_mesher::<T>(a0, a1) } };

// burgage::WorldError
const _: () = { fn f(x: burgage::WorldError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::PositionError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::WorldError) { match x { burgage::WorldError::Position(f_0) => { let _: burgage::PositionError = f_0; } burgage::WorldError::Setting(f_0) => { let _: std::string::String = f_0; } burgage::WorldError::NoObserver => { } burgage::WorldError::NoThread(f_0) => { let _: std::string::String = f_0; } burgage::WorldError::Stopped => { } _ => { } } } };

// burgage::check_position
const _: () = { fn f(a0: burgage::glam::DVec3) -> std::result::Result<burgage::glam::DVec3, burgage::PositionError> { burgage::check_position(a0) } };

// burgage::generate_building_node
const _: () = { fn f(a0: &burgage::Node, a1: &mut burgage::Output) -> std::result::Result<(), burgage::GenerateError> { burgage::generate_building_node(a0, a1) } };

// burgage::glam
const _: () = { use burgage::glam as _; };

// burgage::graphics_mesh
const _: () = { fn f(a0: &burgage::Surface) -> burgage::Mesh { burgage::graphics_mesh(a0) } };

// burgage::io::BackgroundSave
const _: () = { fn f(a0: burgage::io::BackgroundSave) -> std::result::Result<(), burgage::io::SaveError> { <burgage::io::BackgroundSave>::finish(a0) } };
const _: () = { fn f(a0: burgage::io::Save) -> std::result::Result<burgage::io::BackgroundSave, burgage::io::SaveError> { <burgage::io::BackgroundSave>::new(a0) } };
const _: () = { fn f(x: burgage::io::BackgroundSave) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::BackgroundSave) { match x { burgage::io::BackgroundSave { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::BackgroundSave) -> burgage::io::SaveStatus { <burgage::io::BackgroundSave>::status(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::BackgroundSave, a1: &burgage::EditLog) { <burgage::io::BackgroundSave>::write(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::BackgroundSave, a1: impl std::convert::Into<burgage::io::SaveKey>, a2: impl std::convert::Into<std::option::Option<std::vec::Vec<u8>>>) { <burgage::io::BackgroundSave>::put(a0, a1, a2) } };

// burgage::io::BatchFileError
const _: () = { fn f(x: burgage::io::BatchFileError) -> impl std::convert::From<burgage::io::TextError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::BatchFileError) { match x { burgage::io::BatchFileError::Text(f_0) => { let _: burgage::io::TextError = f_0; } burgage::io::BatchFileError::File(f_0) => { let _: std::string::String = f_0; } burgage::io::BatchFileError::Edit { index: f_index, fault: f_fault } => { let _: usize = f_index; let _: std::string::String = f_fault; } _ => { } } } };

// burgage::io::Extras
const _: () = { fn f(x: burgage::io::Extras) -> serde_json::Map<std::string::String, serde_json::Value> { x } };

// burgage::io::FootprintFile
const _: () = { fn f(x: burgage::io::FootprintFile) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::FootprintFile) { match x { burgage::io::FootprintFile { buildings: f_buildings, skipped: f_skipped, warnings: f_warnings, anchor: f_anchor, .. } => { let _: std::vec::Vec<burgage::MappedBuilding> = f_buildings; let _: std::vec::Vec<burgage::io::Remark> = f_skipped; let _: std::vec::Vec<burgage::io::Remark> = f_warnings; let _: std::option::Option<burgage::glam::DVec2> = f_anchor; } } } };

// burgage::io::FootprintFileError
const _: () = { fn f(x: burgage::io::FootprintFileError) -> impl std::convert::From<burgage::io::TextError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::FootprintFileError) { match x { burgage::io::FootprintFileError::Text(f_0) => { let _: burgage::io::TextError = f_0; } burgage::io::FootprintFileError::Format(f_0) => { let _: std::string::String = f_0; } burgage::io::FootprintFileError::Coordinates(f_0) => { let _: std::string::String = f_0; } burgage::io::FootprintFileError::Empty => { } burgage::io::FootprintFileError::AllSkipped(f_0) => { let _: std::vec::Vec<burgage::io::Remark> = f_0; } _ => { } } } };

// burgage::io::FootprintReader
const _: () = { fn f() -> burgage::io::FootprintReader { <burgage::io::FootprintReader>::new() } };
const _: () = { fn f(a0: burgage::io::FootprintReader, a1: impl std::convert::Into<std::option::Option<burgage::glam::DVec2>>) -> burgage::io::FootprintReader { <burgage::io::FootprintReader>::with_anchor(a0, a1) } };
const _: () = { fn f(a0: burgage::io::FootprintReader, a1: impl std::convert::Into<std::option::Option<burgage::io::LengthUnit>>) -> burgage::io::FootprintReader { <burgage::io::FootprintReader>::with_unit(a0, a1) } };
const _: () = { fn f(x: burgage::io::FootprintReader) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::FootprintReader) { match x { burgage::io::FootprintReader { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::FootprintReader, a1: &str) -> std::result::Result<burgage::io::FootprintFile, burgage::io::FootprintFileError> { <burgage::io::FootprintReader>::parse(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::FootprintReader, a1: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::FootprintFile, burgage::io::FootprintFileError> { <burgage::io::FootprintReader>::read(a0, a1) } };

// burgage::io::GlbNode
const _: () = { fn f<'a>(a0: burgage::io::GlbNode<'a>, a1: &str, a2: impl std::convert::Into<serde_json::Value>) -> burgage::io::GlbNode<'a> { <burgage::io::GlbNode<'a>>::with_extra(a0, a1, a2) } };
const _: () = { fn f<'a>(a0: impl std::convert::Into<std::string::String>, a1: burgage::glam::DVec3) -> burgage::io::GlbNode<'a> { <burgage::io::GlbNode<'a>>::new(a0, a1) } };
const _: () = { fn f<'a>(x: burgage::io::GlbNode<'a>) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'a>(x: burgage::io::GlbNode<'a>) { match x { burgage::io::GlbNode { .. } => { } } } };
const _: () = { fn f<'this, 'a>(a0: &'this burgage::io::GlbNode<'a>) -> bool { <burgage::io::GlbNode<'a>>::is_empty(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this mut burgage::io::GlbNode<'a>, a1: &'a burgage::Piece) { <burgage::io::GlbNode<'a>>::add_piece(a0, a1) } };
const _: () = { fn f<'this, 'a>(a0: &'this mut burgage::io::GlbNode<'a>, a1: &'a burgage::Prop, a2: burgage::io::Extras) { <burgage::io::GlbNode<'a>>::add_prop(a0, a1, a2) } };
const _: () = { fn f<'this, 'a>(a0: &'this mut burgage::io::GlbNode<'a>, a1: burgage::glam::DVec3, a2: &'a burgage::Mesh) { <burgage::io::GlbNode<'a>>::add_mesh(a0, a1, a2) } };

// burgage::io::GlbWriter
const _: () = { fn f(a0: burgage::io::GlbWriter) -> std::result::Result<(), burgage::io::WriteError> { <burgage::io::GlbWriter>::finish(a0) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::GlbWriter, burgage::io::WriteError> { <burgage::io::GlbWriter>::create(a0) } };
const _: () = { fn f(x: burgage::io::GlbWriter) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::GlbWriter) { match x { burgage::io::GlbWriter { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::GlbWriter) -> u64 { <burgage::io::GlbWriter>::bytes(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::GlbWriter, a1: &str, a2: impl std::convert::Into<serde_json::Value>) { <burgage::io::GlbWriter>::set_extra(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::GlbWriter, a1: burgage::glam::DVec3) { <burgage::io::GlbWriter>::set_origin(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::GlbWriter, a1: burgage::io::GlbNode<'_>) -> std::result::Result<(), burgage::io::WriteError> { <burgage::io::GlbWriter>::add(a0, a1) } };

// burgage::io::LengthUnit
const _: () = { fn f(x: burgage::io::LengthUnit) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::LengthUnit) { match x { burgage::io::LengthUnit::Metres => { } burgage::io::LengthUnit::Feet => { } _ => { } } } };

// burgage::io::LogReadError
const _: () = { fn f(x: burgage::io::LogReadError) -> impl std::convert::From<burgage::BatchError> + std::convert::From<burgage::LogError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::LogReadError) { match x { burgage::io::LogReadError::Foreign => { } burgage::io::LogReadError::Damaged(f_0) => { let _: &'static str = f_0; } burgage::io::LogReadError::Batch(f_0) => { let _: burgage::BatchError = f_0; } burgage::io::LogReadError::Log(f_0) => { let _: burgage::LogError = f_0; } _ => { } } } };

// burgage::io::MAX_TEXT_BYTES
const _: () = { const _: usize = burgage::io::MAX_TEXT_BYTES; };

// burgage::io::Remark
const _: () = { fn f(x: burgage::io::Remark) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::Remark) { match x { burgage::io::Remark { id: f_id, text: f_text, .. } => { let _: std::string::String = f_id; let _: std::string::String = f_text; } } } };

// burgage::io::Save
const _: () = { fn f(x: burgage::io::Save) -> impl std::fmt::Debug + std::marker::Send + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::Save) { match x { burgage::io::Save { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Save) -> &'this burgage::EditLog { <burgage::io::Save>::log(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Save) -> &'this std::path::Path { <burgage::io::Save>::path(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Save) -> burgage::Snapshot { <burgage::io::Save>::snapshot(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Save) -> std::sync::Arc<dyn burgage::Generator> { <burgage::io::Save>::generator(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Save, a1: impl std::convert::Into<burgage::io::SaveKey>) -> std::result::Result<std::option::Option<std::vec::Vec<u8>>, burgage::io::SaveError> { <burgage::io::Save>::get(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::Save, a1: &burgage::EditLog) -> std::result::Result<(), burgage::io::SaveError> { <burgage::io::Save>::write(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::Save, a1: impl std::convert::Into<burgage::io::SaveKey>, a2: impl std::convert::Into<std::option::Option<std::vec::Vec<u8>>>) { <burgage::io::Save>::put(a0, a1, a2) } };

// burgage::io::SaveError
const _: () = { fn f(x: burgage::io::SaveError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::SaveError) { match x { burgage::io::SaveError { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::SaveError) -> &'this burgage::io::SaveFault { <burgage::io::SaveError>::fault(a0) } };

// burgage::io::SaveFault
const _: () = { fn f(x: burgage::io::SaveFault) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::SaveFault) { match x { burgage::io::SaveFault::Missing => { } burgage::io::SaveFault::Foreign => { } burgage::io::SaveFault::Damaged(f_0) => { let _: std::string::String = f_0; } burgage::io::SaveFault::Newer(f_0) => { let _: i64 = f_0; } burgage::io::SaveFault::OtherSeed { saved: f_saved, given: f_given } => { let _: u64 = f_saved; let _: u64 = f_given; } burgage::io::SaveFault::OtherWorld { saved: f_saved, given: f_given } => { let _: std::string::String = f_saved; let _: std::string::String = f_given; } burgage::io::SaveFault::SecondWriter => { } burgage::io::SaveFault::Locked => { } burgage::io::SaveFault::DiskFull => { } burgage::io::SaveFault::ReadOnly => { } burgage::io::SaveFault::Other(f_0) => { let _: std::string::String = f_0; } _ => { } } } };

// burgage::io::SaveFile
const _: () = { fn f(a0: burgage::io::SaveFile, a1: &str, a2: u64, a3: impl burgage::Generator) -> std::result::Result<burgage::io::Save, burgage::io::SaveError> { <burgage::io::SaveFile>::load(a0, a1, a2, a3) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::SaveFile, burgage::io::SaveError> { <burgage::io::SaveFile>::open(a0) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::SaveFile, burgage::io::SaveError> { <burgage::io::SaveFile>::open_to_read(a0) } };
const _: () = { fn f(x: burgage::io::SaveFile) -> impl std::fmt::Debug + std::marker::Send + std::marker::Unpin + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::SaveFile) { match x { burgage::io::SaveFile { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::SaveFile) -> std::option::Option<(&'this str, u64,)> { <burgage::io::SaveFile>::world(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::SaveFile, a1: &str) -> std::result::Result<std::option::Option<std::vec::Vec<u8>>, burgage::io::SaveError> { <burgage::io::SaveFile>::setting(a0, a1) } };

// burgage::io::SaveKey
const _: () = { fn f(x: burgage::io::SaveKey) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::From<burgage::Address> + std::convert::From<burgage::PropId> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::SaveKey) { match x { burgage::io::SaveKey::Node(f_0) => { let _: burgage::Address = f_0; } burgage::io::SaveKey::Prop(f_0) => { let _: burgage::PropId = f_0; } burgage::io::SaveKey::Named(f_0) => { let _: std::string::String = f_0; } _ => { } } } };
const _: () = { fn f<'any>(x: burgage::io::SaveKey) -> impl std::convert::From<&'any str> { x } };

// burgage::io::SaveStatus
const _: () = { fn f(x: burgage::io::SaveStatus) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::SaveStatus) { match x { burgage::io::SaveStatus::Saved => { } burgage::io::SaveStatus::Pending => { } burgage::io::SaveStatus::Failed(f_0) => { let _: burgage::io::SaveError = f_0; } _ => { } } } };

// burgage::io::StoredPlan
const _: () = { fn f(x: burgage::io::StoredPlan) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::StoredPlan) { match x { burgage::io::StoredPlan { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::StoredPlan) -> std::result::Result<std::option::Option<std::string::String>, burgage::GenerateError> { <burgage::io::StoredPlan>::json(a0) } };

// burgage::io::StyleFiles
const _: () = { fn f(a0: &[u8]) -> std::result::Result<burgage::io::StyleFiles, burgage::StyleError> { <burgage::io::StyleFiles>::from_bytes(a0) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::StyleFiles, burgage::StyleError> { <burgage::io::StyleFiles>::read(a0) } };
const _: () = { fn f(x: burgage::io::StyleFiles) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::StyleFiles) { match x { burgage::io::StyleFiles { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::StyleFiles) -> &'this std::sync::Arc<burgage::Style> { <burgage::io::StyleFiles>::style(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::StyleFiles) -> std::vec::Vec<u8> { <burgage::io::StyleFiles>::to_bytes(a0) } };

// burgage::io::StyleWatcher
const _: () = { fn f(a0: impl std::convert::Into<std::path::PathBuf>) -> burgage::io::StyleWatcher { <burgage::io::StyleWatcher>::new(a0) } };
const _: () = { fn f(x: burgage::io::StyleWatcher) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::StyleWatcher) { match x { burgage::io::StyleWatcher { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::StyleWatcher) -> std::option::Option<std::result::Result<burgage::io::StyleFiles, burgage::StyleError>> { <burgage::io::StyleWatcher>::poll(a0) } };

// burgage::io::TextError
const _: () = { fn f(x: burgage::io::BatchFileError) -> impl std::convert::From<burgage::io::TextError> { x } };
const _: () = { fn f(x: burgage::io::FootprintFileError) -> impl std::convert::From<burgage::io::TextError> { x } };
const _: () = { fn f(x: burgage::io::TextError) -> impl std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::TextError) { match x { burgage::io::TextError::Unreadable { path: f_path, source: f_source } => { let _: std::path::PathBuf = f_path; let _: std::io::Error = f_source; } burgage::io::TextError::TooLarge => { } burgage::io::TextError::Gzip(f_0) => { let _: std::io::Error = f_0; } burgage::io::TextError::Encoding(f_0) => { let _: &'static str = f_0; } burgage::io::TextError::NotText(f_0) => { let _: &'static str = f_0; } _ => { } } } };

// burgage::io::WholeFile
const _: () = { fn f(a0: burgage::io::WholeFile) -> std::result::Result<(), burgage::io::WriteError> { <burgage::io::WholeFile>::finish(a0) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::WholeFile, burgage::io::WriteError> { <burgage::io::WholeFile>::create(a0) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>, a1: &[u8]) -> std::result::Result<(), burgage::io::WriteError> { <burgage::io::WholeFile>::write(a0, a1) } };
const _: () = { fn f(x: burgage::io::WholeFile) -> impl std::fmt::Debug + std::io::Write + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::WholeFile) { match x { burgage::io::WholeFile { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::WholeFile) -> &'this std::path::Path { <burgage::io::WholeFile>::path(a0) } };

// burgage::io::WriteError
const _: () = { fn f(a0: impl std::convert::Into<std::path::PathBuf>, a1: std::io::Error) -> burgage::io::WriteError { <burgage::io::WriteError>::new(a0, a1) } };
const _: () = { fn f(x: burgage::io::WriteError) -> impl std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::WriteError) { match x { burgage::io::WriteError { .. } => { } } } };

// burgage::io::building_json
const _: () = { fn f(a0: &str, a1: &str, a2: &burgage::Plan, a3: burgage::glam::DVec3) -> std::string::String { burgage::io::building_json(a0, a1, a2, a3) } };

// burgage::io::building_node
const _: () = { fn f<'a>(a0: &str, a1: &str, a2: &burgage::Plan, a3: &'a [burgage::Piece]) -> burgage::io::GlbNode<'a> { burgage::io::building_node(a0, a1, a2, a3) } };

// burgage::io::decode_log
const _: () = { fn f(a0: &[u8]) -> std::result::Result<burgage::EditLog, burgage::io::LogReadError> { burgage::io::decode_log(a0) } };

// burgage::io::decode_text
const _: () = { fn f(a0: std::vec::Vec<u8>) -> std::result::Result<std::string::String, burgage::io::TextError> { burgage::io::decode_text(a0) } };

// burgage::io::encode_log
const _: () = { fn f(a0: &burgage::EditLog) -> std::result::Result<std::vec::Vec<u8>, burgage::LoadError> { burgage::io::encode_log(a0) } };

// burgage::io::encode_transaction
const _: () = { fn f(a0: burgage::TransactionId, a1: &burgage::Transaction) -> std::result::Result<std::vec::Vec<u8>, burgage::LoadError> { burgage::io::encode_transaction(a0, a1) } };

// burgage::io::floor_plan_svg
const _: () = { fn f(a0: &burgage::Plan, a1: usize, a2: &str) -> std::option::Option<std::string::String> { burgage::io::floor_plan_svg(a0, a1, a2) } };

// burgage::io::parse_batch
const _: () = { fn f(a0: &str) -> std::result::Result<burgage::Batch, burgage::io::BatchFileError> { burgage::io::parse_batch(a0) } };

// burgage::io::read_batch
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::Batch, burgage::io::BatchFileError> { burgage::io::read_batch(a0) } };

// burgage::io::read_text
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<std::string::String, burgage::io::TextError> { burgage::io::read_text(a0) } };

// burgage::io::replay_transaction
const _: () = { fn f(a0: &mut burgage::EditLog, a1: &[u8]) -> std::result::Result<(), burgage::io::LogReadError> { burgage::io::replay_transaction(a0, a1) } };

// burgage::mix
const _: () = { const fn f(a0: u64, a1: u64) -> u64 { burgage::mix(a0, a1) } };

// burgage::models::named
const _: () = { fn f(a0: &str) -> std::option::Option<&'static burgage::Model> { burgage::models::named(a0) } };

// burgage::models::names
const _: () = { fn f() -> impl std::iter::Iterator<Item = &'static str> { burgage::models::names() } };

// burgage::physics::Action
const _: () = { fn f(x: burgage::physics::Action) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Action) { match x { burgage::physics::Action::UseDoor => { } burgage::physics::Action::LiftBy(f_0) => { let _: i32 = f_0; } burgage::physics::Action::LiftTo(f_0) => { let _: usize = f_0; } _ => { } } } };

// burgage::physics::Body
const _: () = { const _: f64 = <burgage::physics::Body>::MAX_SPEED; };
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DVec3) -> burgage::physics::Body { <burgage::physics::Body>::cuboid(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec3, a1: f64) -> burgage::physics::Body { <burgage::physics::Body>::ball(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Body, a1: burgage::glam::DQuat) -> burgage::physics::Body { <burgage::physics::Body>::with_rotation(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Body, a1: burgage::glam::DVec3) -> burgage::physics::Body { <burgage::physics::Body>::with_spin(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Body, a1: burgage::glam::DVec3) -> burgage::physics::Body { <burgage::physics::Body>::with_velocity(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Body, a1: f64) -> burgage::physics::Body { <burgage::physics::Body>::with_mass(a0, a1) } };
const _: () = { fn f(x: burgage::physics::Body) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Body) { match x { burgage::physics::Body { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Body) -> bool { <burgage::physics::Body>::is_asleep(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Body) -> burgage::glam::DQuat { <burgage::physics::Body>::rotation(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Body) -> burgage::glam::DVec3 { <burgage::physics::Body>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Body) -> burgage::glam::DVec3 { <burgage::physics::Body>::velocity(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Body) -> std::option::Option<&'this burgage::PropId> { <burgage::physics::Body>::prop_id(a0) } };

// burgage::physics::BodyId
const _: () = { fn f(x: burgage::physics::BodyId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::BodyId) { match x { burgage::physics::BodyId { .. } => { } } } };
const _: () = { fn f(x: burgage::physics::Carrier) -> impl std::convert::From<burgage::physics::BodyId> { x } };

// burgage::physics::Carrier
const _: () = { fn f(x: burgage::physics::Carrier) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::From<burgage::physics::BodyId> + std::convert::From<burgage::physics::EntityId> + std::convert::From<burgage::physics::WalkerId> + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Carrier) { match x { burgage::physics::Carrier::Walker(f_0) => { let _: burgage::physics::WalkerId = f_0; } burgage::physics::Carrier::Body(f_0) => { let _: burgage::physics::BodyId = f_0; } burgage::physics::Carrier::Entity(f_0) => { let _: burgage::physics::EntityId = f_0; } _ => { } } } };

// burgage::physics::CellState
const _: () = { fn f(x: burgage::physics::CellState) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::CellState) { match x { burgage::physics::CellState::Running => { } burgage::physics::CellState::Frozen => { } burgage::physics::CellState::Unloaded => { } _ => { } } } };

// burgage::physics::ChunkShape
const _: () = { fn f(x: burgage::physics::ChunkShape) -> impl std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::physics::ChunkShape) { match x { burgage::physics::ChunkShape { .. } => { } } } };

// burgage::physics::ColliderSource
const _: () = { fn f(_: &dyn burgage::physics::ColliderSource) {} };
const _: () = { fn f(x: burgage::World) -> impl burgage::physics::ColliderSource { x } };
const _: () = { struct Mine; impl burgage::physics::ColliderSource for Mine { fn hold(self: &mut Self, a1: burgage::ChunkPos, a2: f64) { loop {} } fn release(self: &mut Self, a1: burgage::ChunkPos) { loop {} } fn is_up_to_date(self: &Self) -> bool { loop {} } fn carry_observer(self: &mut Self, a1: burgage::ObserverId, a2: burgage::glam::DVec3) -> bool { loop {} } } };
const _: () = { struct Mine; impl burgage::physics::ColliderSource for Mine { fn hold(self: &mut Self, a1: burgage::ChunkPos, a2: f64) { loop {} } fn release(self: &mut Self, a1: burgage::ChunkPos) { loop {} } fn is_up_to_date(self: &Self) -> bool { loop {} } } };

// burgage::physics::Controls
const _: () = { const _: f64 = <burgage::physics::Controls>::MAX_SPEED; };
const _: () = { const _: f64 = <burgage::physics::Controls>::RUN_SPEED; };
const _: () = { const _: f64 = <burgage::physics::Controls>::WALK_SPEED; };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::physics::Controls { <burgage::physics::Controls>::fly(a0) } };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::physics::Controls { <burgage::physics::Controls>::moving(a0) } };
const _: () = { const fn f(a0: burgage::physics::Controls, a1: bool) -> burgage::physics::Controls { <burgage::physics::Controls>::with_jump(a0, a1) } };
const _: () = { const fn f(a0: burgage::physics::Controls, a1: burgage::physics::Gait) -> burgage::physics::Controls { <burgage::physics::Controls>::with_gait(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec3) -> burgage::physics::Controls { <burgage::physics::Controls>::run(a0) } };
const _: () = { fn f(a0: burgage::glam::DVec3) -> burgage::physics::Controls { <burgage::physics::Controls>::walk(a0) } };
const _: () = { fn f(x: burgage::physics::Controls) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Controls) { match x { burgage::physics::Controls { .. } => { } } } };

// burgage::physics::Entity
const _: () = { fn f(_: &dyn burgage::physics::Entity) {} };
const _: () = { fn f(x: impl burgage::physics::Entity) -> impl std::any::Any + std::marker::Send { x } };
const _: () = { struct Mine; impl burgage::physics::Entity for Mine { fn position(self: &Self) -> burgage::glam::DVec3 { loop {} } fn step(self: &mut Self, a1: &burgage::physics::Surroundings<'_>) { loop {} } fn fingerprint(self: &Self) -> burgage::Fingerprint { loop {} } fn reach(self: &Self) -> f64 { loop {} } fn freeze(self: &mut Self) { loop {} } fn thaw(self: &mut Self) { loop {} } } };
const _: () = { struct Mine; impl burgage::physics::Entity for Mine { fn position(self: &Self) -> burgage::glam::DVec3 { loop {} } fn step(self: &mut Self, a1: &burgage::physics::Surroundings<'_>) { loop {} } fn fingerprint(self: &Self) -> burgage::Fingerprint { loop {} } } };

// burgage::physics::EntityId
const _: () = { fn f(x: burgage::physics::Carrier) -> impl std::convert::From<burgage::physics::EntityId> { x } };
const _: () = { fn f(x: burgage::physics::EntityId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::EntityId) { match x { burgage::physics::EntityId { .. } => { } } } };

// burgage::physics::Follower
const _: () = { fn f(a0: impl std::iter::IntoIterator<Item = burgage::glam::DVec3>, a1: f64) -> burgage::physics::Follower { <burgage::physics::Follower>::new(a0, a1) } };
const _: () = { fn f(x: burgage::physics::Follower) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Follower) { match x { burgage::physics::Follower { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Follower) -> &'this [burgage::glam::DVec3] { <burgage::physics::Follower>::remaining(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Follower) -> bool { <burgage::physics::Follower>::is_stuck(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Follower, a1: &burgage::physics::Walker) -> std::option::Option<burgage::physics::Controls> { <burgage::physics::Follower>::steer(a0, a1) } };

// burgage::physics::Gait
const _: () = { fn f(x: burgage::physics::Gait) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Gait) { match x { burgage::physics::Gait::OnFoot => { } burgage::physics::Gait::Flying => { } burgage::physics::Gait::Ghost => { } _ => { } } } };

// burgage::physics::Order
const _: () = { fn f(a0: burgage::physics::Order) -> burgage::physics::Order { <burgage::physics::Order>::turning_round(a0) } };
const _: () = { fn f(a0: burgage::physics::Order, a1: burgage::glam::DVec2) -> burgage::physics::Order { <burgage::physics::Order>::facing(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Order, a1: f64) -> burgage::physics::Order { <burgage::physics::Order>::remembering(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Order, a1: f64) -> burgage::physics::Order { <burgage::physics::Order>::with_haste(a0, a1) } };
const _: () = { fn f(a0: f64) -> burgage::physics::Order { <burgage::physics::Order>::stand(a0) } };
const _: () = { fn f(a0: f64) -> burgage::physics::Order { <burgage::physics::Order>::walk(a0) } };
const _: () = { fn f(x: burgage::physics::Order) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Order) { match x { burgage::physics::Order { .. } => { } } } };

// burgage::physics::Person
const _: () = { fn f(x: burgage::physics::Person) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Person) { match x { burgage::physics::Person { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Person) -> bool { <burgage::physics::Person>::is_indoors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Person) -> bool { <burgage::physics::Person>::is_standing(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Person) -> burgage::CellPoint { <burgage::physics::Person>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Person) -> f64 { <burgage::physics::Person>::memory(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Person) -> u64 { <burgage::physics::Person>::seed(a0) } };

// burgage::physics::Simulation
const _: () = { fn f() -> burgage::physics::Simulation { <burgage::physics::Simulation>::new() } };
const _: () = { fn f(a0: &burgage::Colliders) -> burgage::physics::ChunkShape { <burgage::physics::Simulation>::mesher(a0) } };
const _: () = { fn f(a0: burgage::physics::Simulation, a1: f64) -> std::result::Result<burgage::physics::Simulation, burgage::physics::SimulationError> { <burgage::physics::Simulation>::with_rate(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Simulation, a1: f64) -> std::result::Result<burgage::physics::Simulation, burgage::physics::SimulationError> { <burgage::physics::Simulation>::with_thaw_radius(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Simulation, a1: impl burgage::physics::Ways) -> burgage::physics::Simulation { <burgage::physics::Simulation>::with_people(a0, a1) } };
const _: () = { fn f(x: burgage::physics::Simulation) -> impl std::default::Default + std::marker::Send + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::physics::Simulation) { match x { burgage::physics::Simulation { .. } => { } } } };
const _: () = { fn f<'this, T: burgage::physics::Entity>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::EntityId) -> std::option::Option<&'this T> { <burgage::physics::Simulation>::entity::<T>(a0, a1) } };
const _: () = { fn f<'this, T: burgage::physics::Entity>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::EntityId) -> std::option::Option<&'this mut T> { <burgage::physics::Simulation>::entity_mut::<T>(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> burgage::Fingerprint { <burgage::physics::Simulation>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> burgage::physics::SimulationStats { <burgage::physics::Simulation>::stats(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = &'this burgage::physics::Person> { <burgage::physics::Simulation>::people(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = (&'this burgage::PropId, burgage::Frame,)> { <burgage::physics::Simulation>::moved_props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = (burgage::Bounds, burgage::physics::CellState,)> { <burgage::physics::Simulation>::cells(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = (burgage::physics::BodyId, &'this burgage::physics::Body,)> { <burgage::physics::Simulation>::bodies(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> std::vec::Vec<burgage::Prop> { <burgage::physics::Simulation>::loose_props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> std::vec::Vec<u8> { <burgage::physics::Simulation>::save_moved(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> u64 { <burgage::physics::Simulation>::tick(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> usize { <burgage::physics::Simulation>::chunks_pending(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::BodyId) -> bool { <burgage::physics::Simulation>::is_frozen(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::BodyId) -> std::option::Option<&'this burgage::physics::Body> { <burgage::physics::Simulation>::body(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::WalkerId) -> std::option::Option<&'this burgage::physics::Walker> { <burgage::physics::Simulation>::walker(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::WalkerId) -> std::option::Option<burgage::glam::DVec3> { <burgage::physics::Simulation>::eye(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &[u8]) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::load_moved(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &burgage::Change) { <burgage::physics::Simulation>::apply(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &mut impl burgage::physics::ColliderSource) -> burgage::physics::Step { <burgage::physics::Simulation>::step(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &mut impl burgage::physics::ColliderSource) { <burgage::physics::Simulation>::release_chunks(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &mut impl burgage::physics::ColliderSource, a2: std::time::Duration) -> burgage::physics::Step { <burgage::physics::Simulation>::advance(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: bool) { <burgage::physics::Simulation>::set_prediction(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::ObserverId) { <burgage::physics::Simulation>::detach_observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::ObserverId, a2: impl std::convert::Into<burgage::physics::Carrier>) { <burgage::physics::Simulation>::attach_observer(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::glam::DVec3) -> std::result::Result<burgage::physics::WalkerId, burgage::physics::SimulationError> { <burgage::physics::Simulation>::add_walker(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::Body) -> std::result::Result<burgage::physics::BodyId, burgage::physics::SimulationError> { <burgage::physics::Simulation>::add_body(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::BodyId) -> std::option::Option<burgage::physics::Body> { <burgage::physics::Simulation>::remove_body(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::BodyId, a2: burgage::glam::DVec3) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::push_body(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::EntityId) -> std::option::Option<std::boxed::Box<dyn burgage::physics::Entity>> { <burgage::physics::Simulation>::remove_entity(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::WalkerId) -> bool { <burgage::physics::Simulation>::remove_walker(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::WalkerId, a2: burgage::glam::DVec3) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::teleport(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::WalkerId, a2: burgage::glam::DVec3) -> std::result::Result<burgage::physics::BodyId, burgage::physics::SimulationError> { <burgage::physics::Simulation>::throw_crate(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::WalkerId, a2: burgage::physics::Action) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::act(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::WalkerId, a2: burgage::physics::Controls) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::control(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: impl burgage::physics::Entity) -> std::result::Result<burgage::physics::EntityId, burgage::physics::SimulationError> { <burgage::physics::Simulation>::add_entity(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: impl burgage::physics::Ways) { <burgage::physics::Simulation>::set_people(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: std::time::Duration) { <burgage::physics::Simulation>::set_prediction_budget(a0, a1) } };

// burgage::physics::SimulationError
const _: () = { fn f(x: burgage::physics::SimulationError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::PositionError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::SimulationError) { match x { burgage::physics::SimulationError::Position(f_0) => { let _: burgage::PositionError = f_0; } burgage::physics::SimulationError::OutOfRange { name: f_name, value: f_value, least: f_least, most: f_most } => { let _: &'static str = f_name; let _: f64 = f_value; let _: f64 = f_least; let _: f64 = f_most; } burgage::physics::SimulationError::Unknown(f_0) => { let _: &'static str = f_0; } burgage::physics::SimulationError::Bytes(f_0) => { let _: std::string::String = f_0; } _ => { } } } };

// burgage::physics::SimulationStats
const _: () = { fn f(x: burgage::physics::SimulationStats) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::SimulationStats) { match x { burgage::physics::SimulationStats { waits: f_waits, frozen: f_frozen, thawed: f_thawed, .. } => { let _: u64 = f_waits; let _: u64 = f_frozen; let _: u64 = f_thawed; } } } };

// burgage::physics::SlowDisk
const _: () = { fn f(a0: std::time::Duration) -> burgage::physics::SlowDisk { <burgage::physics::SlowDisk>::new(a0) } };
const _: () = { fn f(x: burgage::physics::SlowDisk) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::physics::SlowDisk) { match x { burgage::physics::SlowDisk { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::SlowDisk, a1: std::time::Duration) { <burgage::physics::SlowDisk>::set_delay(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::SlowDisk, a1: std::time::Duration, a2: &[burgage::Change]) -> std::vec::Vec<burgage::Change> { <burgage::physics::SlowDisk>::pass(a0, a1, a2) } };

// burgage::physics::Step
const _: () = { fn f(x: burgage::physics::Step) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Step) { match x { burgage::physics::Step::Ran => { } burgage::physics::Step::Waiting => { } _ => { } } } };

// burgage::physics::Surroundings
const _: () = { fn f<'a>(x: burgage::physics::Surroundings<'a>) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'a>(x: burgage::physics::Surroundings<'a>) { match x { burgage::physics::Surroundings { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Surroundings<'_>) -> f64 { <burgage::physics::Surroundings<'_>>::seconds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Surroundings<'_>, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3) -> std::option::Option<(burgage::glam::DVec3, burgage::glam::DVec3,)> { <burgage::physics::Surroundings<'_>>::cast_ray(a0, a1, a2) } };

// burgage::physics::Walker
const _: () = { const _: f64 = <burgage::physics::Walker>::EYE_HEIGHT; };
const _: () = { const _: f64 = <burgage::physics::Walker>::HEIGHT; };
const _: () = { const _: f64 = <burgage::physics::Walker>::RADIUS; };
const _: () = { const _: f64 = <burgage::physics::Walker>::STEP; };
const _: () = { fn f(x: burgage::physics::Walker) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Walker) { match x { burgage::physics::Walker { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> bool { <burgage::physics::Walker>::is_on_ground(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> burgage::glam::DVec3 { <burgage::physics::Walker>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> burgage::glam::DVec3 { <burgage::physics::Walker>::velocity(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> burgage::physics::Controls { <burgage::physics::Walker>::controls(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> std::option::Option<(usize, usize,)> { <burgage::physics::Walker>::lift_stop(a0) } };

// burgage::physics::WalkerId
const _: () = { fn f(x: burgage::physics::Carrier) -> impl std::convert::From<burgage::physics::WalkerId> { x } };
const _: () = { fn f(x: burgage::physics::WalkerId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::WalkerId) { match x { burgage::physics::WalkerId { .. } => { } } } };

// burgage::physics::Way
const _: () = { fn f(a0: burgage::physics::Way, a1: bool, a2: bool) -> burgage::physics::Way { <burgage::physics::Way>::with_ends_indoors(a0, a1, a2) } };
const _: () = { fn f(a0: u64, a1: impl std::iter::IntoIterator<Item = burgage::glam::DVec3>) -> burgage::physics::Way { <burgage::physics::Way>::new(a0, a1) } };
const _: () = { fn f(x: burgage::physics::Way) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Way) { match x { burgage::physics::Way { .. } => { } } } };

// burgage::physics::Ways
const _: () = { fn f(_: &dyn burgage::physics::Ways) {} };
const _: () = { fn f(x: impl burgage::physics::Ways) -> impl std::marker::Send + std::marker::Sync + 'static { x } };
const _: () = { struct Mine; impl burgage::physics::Ways for Mine { fn ways(self: &Self, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::physics::Way> { loop {} } fn steer(self: &Self, a1: &burgage::physics::Person, a2: burgage::Rng) -> std::option::Option<burgage::physics::Order> { loop {} } } };
const _: () = { struct Mine; impl burgage::physics::Ways for Mine { fn ways(self: &Self, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::physics::Way> { loop {} } } };

// burgage::physics::rapier
const _: () = { use burgage::physics::rapier as _; };

// burgage::place_at
const _: () = { fn f(a0: &burgage::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::Node>, burgage::QueryError> { burgage::place_at(a0, a1) } };

// burgage::predict
const _: () = { fn f<S: burgage::Predictable>(a0: &mut S, a1: u32, a2: std::time::Duration) -> burgage::Forecast<S::Need> { burgage::predict::<S>(a0, a1, a2) } };

// burgage::render::Camera
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DQuat) -> burgage::render::Camera { <burgage::render::Camera>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DVec3) -> burgage::render::Camera { <burgage::render::Camera>::looking_at(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec3, a1: f64, a2: f64) -> burgage::render::Camera { <burgage::render::Camera>::turned(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::render::Camera, a1: f64) -> burgage::render::Camera { <burgage::render::Camera>::with_field_of_view(a0, a1) } };
const _: () = { fn f(a0: burgage::render::Camera, a1: f64) -> burgage::render::Camera { <burgage::render::Camera>::with_view_distance(a0, a1) } };
const _: () = { fn f(x: burgage::render::Camera) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::Camera) { match x { burgage::render::Camera { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Camera) -> burgage::glam::DQuat { <burgage::render::Camera>::rotation(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Camera) -> burgage::glam::DVec3 { <burgage::render::Camera>::eye(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Camera) -> burgage::glam::DVec3 { <burgage::render::Camera>::forward(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Camera) -> f64 { <burgage::render::Camera>::field_of_view(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Camera) -> f64 { <burgage::render::Camera>::view_distance(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Camera, a1: burgage::glam::DVec2, a2: [u32; 2]) -> burgage::glam::DVec3 { <burgage::render::Camera>::ray(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Camera, a1: burgage::glam::DVec3, a2: [u32; 2]) -> std::option::Option<burgage::glam::DVec2> { <burgage::render::Camera>::project(a0, a1, a2) } };

// burgage::render::FrameStats
const _: () = { fn f(x: burgage::render::FrameStats) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::FrameStats) { match x { burgage::render::FrameStats { draw_calls: f_draw_calls, batches: f_batches, triangles: f_triangles, sifted_triangles: f_sifted_triangles, depth_triangles: f_depth_triangles, pieces: f_pieces, pieces_drawn: f_pieces_drawn, props_drawn: f_props_drawn, uploaded_bytes: f_uploaded_bytes, waiting: f_waiting, mesh_buffers: f_mesh_buffers, gpu_bytes: f_gpu_bytes, .. } => { let _: u32 = f_draw_calls; let _: u32 = f_batches; let _: u64 = f_triangles; let _: u64 = f_sifted_triangles; let _: u64 = f_depth_triangles; let _: u32 = f_pieces; let _: u32 = f_pieces_drawn; let _: u32 = f_props_drawn; let _: u64 = f_uploaded_bytes; let _: u32 = f_waiting; let _: u32 = f_mesh_buffers; let _: u64 = f_gpu_bytes; } } } };

// burgage::render::Gpu
const _: () = { const _: burgage::render::wgpu::Features = <burgage::render::Gpu>::HELPFUL_FEATURES; };
const _: () = { fn f() -> std::result::Result<burgage::render::Gpu, burgage::render::RenderError> { <burgage::render::Gpu>::new() } };
const _: () = { fn f(a0: burgage::render::Gpu) -> burgage::render::Gpu { <burgage::render::Gpu>::watched(a0) } };
const _: () = { fn f(a0: burgage::render::wgpu::Device, a1: burgage::render::wgpu::Queue) -> burgage::render::Gpu { <burgage::render::Gpu>::from_device(a0, a1) } };
const _: () = { fn f(x: burgage::render::Gpu) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::render::Gpu) { match x { burgage::render::Gpu { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Gpu) -> &'this burgage::render::wgpu::Device { <burgage::render::Gpu>::device(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Gpu) -> &'this burgage::render::wgpu::Queue { <burgage::render::Gpu>::queue(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Gpu) -> bool { <burgage::render::Gpu>::is_software(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Gpu) -> std::result::Result<(), burgage::render::RenderError> { <burgage::render::Gpu>::check(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Gpu) -> std::string::String { <burgage::render::Gpu>::name(a0) } };

// burgage::render::Origin
const _: () = { fn f(x: burgage::render::Origin) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::Origin) { match x { burgage::render::Origin::Cells(f_0) => { let _: f64 = f_0; } burgage::render::Origin::Continuous => { } burgage::render::Origin::Turning => { } _ => { } } } };

// burgage::render::Overlay
const _: () = { fn f() -> burgage::render::Overlay { <burgage::render::Overlay>::new() } };
const _: () = { fn f(x: burgage::render::Overlay) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::Overlay) { match x { burgage::render::Overlay { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Overlay) { <burgage::render::Overlay>::clear(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Overlay, a1: &[burgage::glam::DVec3], a2: f32, a3: u32) { <burgage::render::Overlay>::line(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Overlay, a1: [burgage::glam::DVec3; 3], a2: u32) { <burgage::render::Overlay>::triangle(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Overlay, a1: burgage::Frame, a2: &burgage::Mesh, a3: u32) { <burgage::render::Overlay>::fill(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Overlay, a1: burgage::Frame, a2: burgage::Bounds, a3: f32, a4: u32) { <burgage::render::Overlay>::edges(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Overlay, a1: burgage::glam::DVec3, a2: f64, a3: u32) { <burgage::render::Overlay>::puff(a0, a1, a2, a3) } };

// burgage::render::Picture
const _: () = { fn f(a0: &burgage::render::Gpu, a1: &burgage::render::wgpu::Texture) -> std::result::Result<burgage::render::Picture, burgage::render::RenderError> { <burgage::render::Picture>::read(a0, a1) } };
const _: () = { fn f(x: burgage::render::Picture) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::Picture) { match x { burgage::render::Picture { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Picture) -> &'this [u8] { <burgage::render::Picture>::bytes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Picture) -> [u32; 2] { <burgage::render::Picture>::size(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Picture) -> burgage::render::FrameStats { <burgage::render::Picture>::stats(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Picture, a1: u32, a2: u32) -> [u8; 4] { <burgage::render::Picture>::pixel(a0, a1, a2) } };

// burgage::render::Presenter
const _: () = { fn f<'this, S: burgage::render::Screen, T>(a0: &'this mut burgage::render::Presenter<S>, a1: &burgage::render::Gpu, a2: impl std::ops::FnOnce(&burgage::render::wgpu::Texture) -> std::result::Result<T, burgage::render::RenderError>) -> std::result::Result<std::option::Option<T>, burgage::render::RenderError> { <burgage::render::Presenter<S>>::frame::<T>(a0, a1, a2) } };
const _: () = { fn f<'this, S: burgage::render::Screen>(a0: &'this burgage::render::Presenter<S>) -> &'this S { <burgage::render::Presenter<S>>::screen(a0) } };
const _: () = { fn f<'this, S: burgage::render::Screen>(a0: &'this mut burgage::render::Presenter<S>) -> &'this mut S { <burgage::render::Presenter<S>>::screen_mut(a0) } };
const _: () = { fn f<'this, S: burgage::render::Screen>(a0: &'this mut burgage::render::Presenter<S>, a1: [u32; 2]) { <burgage::render::Presenter<S>>::resize(a0, a1) } };
const _: () = { fn f<S: burgage::render::Screen>(a0: S, a1: [u32; 2]) -> burgage::render::Presenter<S> { <burgage::render::Presenter<S>>::new(a0, a1) } };
const _: () = { fn f<S>(x: burgage::render::Presenter<S>) -> impl std::marker::Send where S: std::marker::Send { x } };
const _: () = { fn f<S>(x: burgage::render::Presenter<S>) -> impl std::marker::Sync where S: std::marker::Sync { x } };
const _: () = { fn f<S>(x: burgage::render::Presenter<S>) -> impl std::marker::Unpin where S: std::marker::Unpin { x } };
const _: () = { fn f<S>(x: burgage::render::Presenter<S>) -> impl std::panic::RefUnwindSafe where S: std::panic::RefUnwindSafe { x } };
const _: () = { fn f<S>(x: burgage::render::Presenter<S>) -> impl std::panic::UnwindSafe where S: std::panic::UnwindSafe { x } };
const _: () = { fn f<S>(x: burgage::render::Presenter<S>) { match x { burgage::render::Presenter { .. } => { } } } };

// burgage::render::Quality
const _: () = { fn f(a0: &burgage::render::Gpu) -> burgage::render::Quality { <burgage::render::Quality>::for_gpu(a0) } };
const _: () = { fn f(x: burgage::render::Quality) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::Quality) { match x { burgage::render::Quality::Low => { } burgage::render::Quality::Medium => { } burgage::render::Quality::High => { } _ => { } } } };

// burgage::render::RenderError
const _: () = { fn f(x: burgage::render::RenderError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::PositionError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::RenderError) { match x { burgage::render::RenderError::NoAdapter(f_0) => { let _: std::string::String = f_0; } burgage::render::RenderError::DeviceLost(f_0) => { let _: std::string::String = f_0; } burgage::render::RenderError::Device(f_0) => { let _: std::string::String = f_0; } burgage::render::RenderError::Window(f_0) => { let _: std::string::String = f_0; } burgage::render::RenderError::Position(f_0) => { let _: burgage::PositionError = f_0; } burgage::render::RenderError::Setting { name: f_name, value: f_value, allowed: f_allowed } => { let _: &'static str = f_name; let _: f64 = f_value; let _: &'static str = f_allowed; } burgage::render::RenderError::NoDirection => { } burgage::render::RenderError::Size { width: f_width, height: f_height, limit: f_limit } => { let _: u32 = f_width; let _: u32 = f_height; let _: u32 = f_limit; } burgage::render::RenderError::Target(f_0) => { let _: &'static str = f_0; } _ => { } } } };

// burgage::render::Renderer
const _: () = { fn f(a0: &burgage::render::Gpu, a1: burgage::render::Quality) -> burgage::render::Renderer { <burgage::render::Renderer>::new(a0, a1) } };
const _: () = { fn f(x: burgage::render::Renderer) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::render::Renderer) { match x { burgage::render::Renderer { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Renderer) -> &'this burgage::render::Gpu { <burgage::render::Renderer>::gpu(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Renderer) -> burgage::render::Quality { <burgage::render::Renderer>::quality(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Renderer, a1: [u32; 2]) -> std::result::Result<(), burgage::render::RenderError> { <burgage::render::Renderer>::check_size(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer) { <burgage::render::Renderer>::flush(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &burgage::Change) { <burgage::render::Renderer>::apply(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &burgage::Piece) { <burgage::render::Renderer>::show(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &burgage::PropId) { <burgage::render::Renderer>::rest_prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &burgage::PropId, a2: burgage::Frame) { <burgage::render::Renderer>::move_prop(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &burgage::render::Gpu) { <burgage::render::Renderer>::move_to(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &mut burgage::render::View, a2: &burgage::render::wgpu::Texture, a3: &[burgage::Prop], a4: &burgage::render::Overlay) -> std::result::Result<burgage::render::FrameStats, burgage::render::RenderError> { <burgage::render::Renderer>::draw(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &mut burgage::render::View, a2: [u32; 2], a3: &[burgage::Prop], a4: &burgage::render::Overlay) -> std::result::Result<burgage::render::Picture, burgage::render::RenderError> { <burgage::render::Renderer>::picture(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: burgage::PieceId) { <burgage::render::Renderer>::hide(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: burgage::render::Quality) { <burgage::render::Renderer>::set_quality(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: impl std::ops::FnMut(&burgage::Piece) -> std::option::Option<u32>) { <burgage::render::Renderer>::highlight(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: u64) { <burgage::render::Renderer>::set_upload_budget(a0, a1) } };

// burgage::render::Screen
const _: () = { fn f(x: burgage::render::WindowScreen) -> impl burgage::render::Screen<Frame = burgage::render::wgpu::SurfaceTexture> { x } };
const _: () = { struct Mine; impl burgage::render::Screen for Mine { type Frame = (); fn configure(self: &mut Self, a1: &burgage::render::Gpu, a2: [u32; 2]) -> std::result::Result<(), burgage::render::RenderError> { loop {} } fn recreate(self: &mut Self) -> std::result::Result<(), burgage::render::RenderError> { loop {} } fn acquire(self: &mut Self) -> std::result::Result<Self::Frame, burgage::render::ScreenFault> { loop {} } fn texture(a0: &Self::Frame) -> &burgage::render::wgpu::Texture { loop {} } fn present(self: &mut Self, a1: &burgage::render::Gpu, a2: Self::Frame) { loop {} } } };
const _: () = { struct Mine; impl burgage::render::Screen for Mine { type Frame = (); fn configure(self: &mut Self, a1: &burgage::render::Gpu, a2: [u32; 2]) -> std::result::Result<(), burgage::render::RenderError> { loop {} } fn recreate(self: &mut Self) -> std::result::Result<(), burgage::render::RenderError> { loop {} } fn acquire(self: &mut Self) -> std::result::Result<Self::Frame, burgage::render::ScreenFault> { loop {} } fn texture(a0: &Self::Frame) -> &burgage::render::wgpu::Texture { loop {} } fn present(self: &mut Self, a1: &burgage::render::Gpu, a2: Self::Frame) { loop {} } } };

// burgage::render::ScreenFault
const _: () = { fn f(x: burgage::render::ScreenFault) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::ScreenFault) { match x { burgage::render::ScreenFault::Timeout => { } burgage::render::ScreenFault::Outdated => { } burgage::render::ScreenFault::Lost => { } _ => { } } } };

// burgage::render::Sky
const _: () = { fn f() -> burgage::render::Sky { <burgage::render::Sky>::space() } };
const _: () = { fn f(a0: burgage::render::Sky, a1: f64) -> burgage::render::Sky { <burgage::render::Sky>::with_cloud(a0, a1) } };
const _: () = { fn f(a0: burgage::render::Sky, a1: f64) -> burgage::render::Sky { <burgage::render::Sky>::with_seconds(a0, a1) } };
const _: () = { fn f(a0: f64) -> burgage::render::Sky { <burgage::render::Sky>::at(a0) } };
const _: () = { fn f(x: burgage::render::Sky) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::Sky) { match x { burgage::render::Sky { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Sky) -> burgage::glam::DVec3 { <burgage::render::Sky>::sun(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Sky) -> f64 { <burgage::render::Sky>::hour(a0) } };

// burgage::render::View
const _: () = { fn f(a0: burgage::render::Camera) -> burgage::render::View { <burgage::render::View>::new(a0) } };
const _: () = { fn f(x: burgage::render::View) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::render::View) { match x { burgage::render::View { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::render::View) -> &'this burgage::render::Camera { <burgage::render::View>::camera(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::View) -> &'this burgage::render::Sky { <burgage::render::View>::sky(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::View) -> burgage::Frame { <burgage::render::View>::origin(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::View) -> std::result::Result<(), burgage::render::RenderError> { <burgage::render::View>::check(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::View, a1: [u32; 2]) -> burgage::glam::Mat4 { <burgage::render::View>::clip_from_origin(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::View, a1: bool) { <burgage::render::View>::set_occlusion_culling(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::View, a1: burgage::render::Camera) { <burgage::render::View>::set_camera(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::View, a1: burgage::render::Origin) { <burgage::render::View>::set_origin(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::View, a1: burgage::render::Sky) { <burgage::render::View>::set_sky(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::View, a1: std::option::Option<[u32; 4]>) { <burgage::render::View>::set_viewport(a0, a1) } };

// burgage::render::WindowScreen
const _: () = { fn f(a0: impl std::convert::Into<burgage::render::wgpu::SurfaceTarget<'static>> + std::clone::Clone + 'static) -> std::result::Result<(burgage::render::WindowScreen, burgage::render::Gpu,), burgage::render::RenderError> { <burgage::render::WindowScreen>::open(a0) } };
const _: () = { fn f(x: burgage::render::WindowScreen) -> impl burgage::render::Screen<Frame = burgage::render::wgpu::SurfaceTexture> + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::render::WindowScreen) { match x { burgage::render::WindowScreen { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::render::WindowScreen) -> burgage::render::wgpu::TextureFormat { <burgage::render::WindowScreen>::format(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::WindowScreen) -> std::result::Result<burgage::render::Gpu, burgage::render::RenderError> { <burgage::render::WindowScreen>::reopen(a0) } };

// burgage::render::wgpu
const _: () = { use burgage::render::wgpu as _; };
