// Written by record.py from burgage 0.1.0. Do not edit it.

// burgage::Address
const _: () = { fn f() -> burgage::tree::Address { <burgage::tree::Address>::root() } };
const _: () = { fn f(x: burgage::Address) { match x { burgage::Address { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::Address) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = burgage::tree::AddressError> { x } };
const _: () = { fn f<'de>(x: burgage::tree::Address) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address) -> &'this [u32] { <burgage::tree::Address>::steps(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address) -> std::option::Option<burgage::tree::Address> { <burgage::tree::Address>::parent(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address) -> usize { <burgage::tree::Address>::depth(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address, a1: &burgage::tree::Address) -> bool { <burgage::tree::Address>::contains(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address, a1: u32) -> burgage::tree::Address { <burgage::tree::Address>::child(a0, a1) } };

// burgage::AddressError
const _: () = { fn f(x: burgage::AddressError) { match x { burgage::AddressError { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::AddressError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Batch
const _: () = { fn f() -> burgage::prelude::Batch { <burgage::prelude::Batch>::new() } };
const _: () = { fn f(a0: burgage::prelude::Batch) -> burgage::prelude::Batch { <burgage::prelude::Batch>::with_collapse(a0) } };
const _: () = { fn f(a0: burgage::prelude::Batch) -> burgage::prelude::Batch { <burgage::prelude::Batch>::with_rubble(a0) } };
const _: () = { fn f(a0: burgage::prelude::Batch, a1: impl std::convert::Into<std::string::String>) -> burgage::prelude::Batch { <burgage::prelude::Batch>::with_label(a0, a1) } };
const _: () = { fn f(x: burgage::Batch) { match x { burgage::Batch { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Batch) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::iter::Extend<burgage::edits::Step> + std::iter::FromIterator<burgage::prelude::Edit> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Batch) -> &'this [burgage::edits::Step] { <burgage::prelude::Batch>::steps(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Batch) -> &'this str { <burgage::prelude::Batch>::label(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: &burgage::prelude::Batch, a2: burgage::prelude::Frame, a3: u64) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::stamp(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::content::PropId) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::remove_prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::content::PropId, a2: burgage::prelude::Frame) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::move_prop(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Edit) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::push(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Shape) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::cut(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Shape, a2: burgage::prelude::Material) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::add(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Shape, a2: burgage::prelude::Material) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::paint(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::tree::Address) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::remove_node(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: u64, a2: burgage::prelude::Prop) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::place_prop(a0, a1, a2) } };

// burgage::BatchError
const _: () = { fn f(x: burgage::BatchError) { match x { burgage::BatchError::Shape(f_0, f_1) => { let _: usize = f_0; let _: burgage::content::ShapeError = f_1; } burgage::BatchError::BadProp(f_0, f_1) => { let _: usize = f_0; let _: std::string::String = f_1; } burgage::BatchError::NoProp(f_0, f_1) => { let _: usize = f_0; let _: burgage::content::PropId = f_1; } burgage::BatchError::NoNode(f_0, f_1) => { let _: usize = f_0; let _: burgage::tree::NodeError = f_1; } burgage::BatchError::TooLong(f_0) => { let _: usize = f_0; } burgage::BatchError::TooLarge(f_0) => { let _: usize = f_0; } burgage::BatchError::Collapse(f_0) => { let _: burgage::edits::QueryError = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::edits::BatchError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Bounds
const _: () = { const _: burgage::prelude::Bounds = <burgage::prelude::Bounds>::EMPTY; };
const _: () = { const fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DVec3) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec3, a1: f64) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::around(a0, a1) } };
const _: () = { fn f(a0: impl std::iter::IntoIterator<Item = burgage::glam::DVec3>) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::of_points(a0) } };
const _: () = { fn f(x: burgage::Bounds) { match x { burgage::Bounds { min: f_min, max: f_max } => { let _: burgage::glam::DVec3 = f_min; let _: burgage::glam::DVec3 = f_max; } } } };
const _: () = { fn f(x: burgage::prelude::Bounds) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> [burgage::glam::DVec3; 8] { <burgage::prelude::Bounds>::corners(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> bool { <burgage::prelude::Bounds>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> burgage::glam::DVec3 { <burgage::prelude::Bounds>::centre(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> burgage::glam::DVec3 { <burgage::prelude::Bounds>::size(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> f64 { <burgage::prelude::Bounds>::scale(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::glam::DVec3) -> bool { <burgage::prelude::Bounds>::contains(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::glam::DVec3) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::moved(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::glam::DVec3) -> f64 { <burgage::prelude::Bounds>::distance(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> bool { <burgage::prelude::Bounds>::encloses(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> bool { <burgage::prelude::Bounds>::touches(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::intersection(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::union(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: f64) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::grown(a0, a1) } };

// burgage::Building
const _: () = { const _: f64 = <burgage::prelude::Building>::MAX_FLOOR_AREA; };
const _: () = { const _: f64 = <burgage::prelude::Building>::MAX_HEIGHT; };
const _: () = { const _: usize = <burgage::prelude::Building>::MAX_FLOORS; };
const _: () = { fn f(a0: burgage::prelude::Building, a1: burgage::buildings::RoofShape) -> burgage::prelude::Building { <burgage::prelude::Building>::with_roof(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: f64) -> burgage::prelude::Building { <burgage::prelude::Building>::with_ground(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: f64) -> burgage::prelude::Building { <burgage::prelude::Building>::with_height(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: impl std::convert::AsRef<str>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_architecture(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: impl std::convert::AsRef<str>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_type(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: impl std::convert::Into<std::option::Option<bool>>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_basement(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: std::sync::Arc<burgage::towns::Style>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_style(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: usize) -> burgage::prelude::Building { <burgage::prelude::Building>::with_floors(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: usize, a2: burgage::buildings::FixedFloor) -> burgage::prelude::Building { <burgage::prelude::Building>::with_floor(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: burgage::prelude::BuildingKind, a2: u64) -> burgage::prelude::Building { <burgage::prelude::Building>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::Building) { match x { burgage::Building { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Building) -> impl burgage::tree::Generator + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> &'this burgage::prelude::Footprint { <burgage::prelude::Building>::footprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> &'this std::sync::Arc<burgage::towns::Style> { <burgage::prelude::Building>::style(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> &'this str { <burgage::prelude::Building>::type_name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::prelude::Bounds { <burgage::prelude::Building>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::prelude::BuildingKind { <burgage::prelude::Building>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::prelude::Frame { <burgage::prelude::Building>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::tree::Child { <burgage::prelude::Building>::child(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> f64 { <burgage::prelude::Building>::ground(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> f64 { <burgage::prelude::Building>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<&'this str> { <burgage::prelude::Building>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<&'this str> { <burgage::prelude::Building>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<&'this str> { <burgage::prelude::Building>::street_address(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<f64> { <burgage::prelude::Building>::pit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::result::Result<burgage::buildings::Plan, burgage::buildings::BuildingError> { <burgage::prelude::Building>::plan(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> u64 { <burgage::prelude::Building>::seed(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> usize { <burgage::prelude::Building>::floors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building, a1: &[burgage::tree::Node]) -> std::result::Result<burgage::buildings::Plan, burgage::buildings::BuildingError> { <burgage::prelude::Building>::plan_among(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building, a1: &mut burgage::content::MeshBuilder, a2: bool) { <burgage::prelude::Building>::massing(a0, a1, a2) } };

// burgage::BuildingError
const _: () = { fn f(x: burgage::BuildingError) { match x { burgage::BuildingError::Floors(f_0) => { let _: usize = f_0; } burgage::BuildingError::Height(f_0) => { let _: f64 = f_0; } burgage::BuildingError::FloorArea(f_0) => { let _: f64 = f_0; } burgage::BuildingError::Architecture(f_0, f_1) => { let _: std::string::String = f_0; let _: std::vec::Vec<std::string::String> = f_1; } burgage::BuildingError::Floor(f_0, f_1) => { let _: usize = f_0; let _: burgage::buildings::FloorFault = f_1; } burgage::BuildingError::Ground(f_0) => { let _: burgage::content::PositionError = f_0; } burgage::BuildingError::Type(f_0, f_1) => { let _: std::string::String = f_0; let _: std::string::String = f_1; } burgage::BuildingError::Programme(f_0) => { let _: std::string::String = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::buildings::BuildingError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::BuildingKind
const _: () = { const _: &[burgage::prelude::BuildingKind] = <burgage::prelude::BuildingKind>::ALL; };
const _: () = { const fn f(a0: burgage::prelude::BuildingKind) -> &'static str { <burgage::prelude::BuildingKind>::name(a0) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::prelude::BuildingKind> { <burgage::prelude::BuildingKind>::named(a0) } };
const _: () = { fn f(x: burgage::BuildingKind) { match x { burgage::BuildingKind::House => { } burgage::BuildingKind::Terrace => { } burgage::BuildingKind::Flats => { } burgage::BuildingKind::Shops => { } burgage::BuildingKind::Office => { } burgage::BuildingKind::Hotel => { } burgage::BuildingKind::School => { } burgage::BuildingKind::Warehouse => { } burgage::BuildingKind::Tower => { } burgage::BuildingKind::Church => { } burgage::BuildingKind::Garage => { } burgage::BuildingKind::Canopy => { } _ => { } } } };
const _: () = { fn f(x: burgage::prelude::BuildingKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::prelude::BuildingKind) -> impl serde::Deserialize<'de> { x } };

// burgage::Built
const _: () = { fn f(x: burgage::Built) { match x { burgage::Built { .. } => { } } } };
const _: () = { fn f(x: burgage::buildings::Built) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built) -> &'this [burgage::content::Piece] { <burgage::buildings::Built>::pieces(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built) -> &'this [burgage::prelude::Prop] { <burgage::buildings::Built>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built) -> impl std::iter::Iterator<Item = (burgage::glam::DVec3, burgage::content::CollisionMesh,)> + 'this { <burgage::buildings::Built>::colliders(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built) -> std::vec::Vec<burgage::content::Hull> { <burgage::buildings::Built>::hulls(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built) -> usize { <burgage::buildings::Built>::triangle_count(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built, a1: usize) -> std::option::Option<usize> { <burgage::buildings::Built>::room_of(a0, a1) } };

// burgage::CHUNK_SIZE
const _: () = { const _: f64 = burgage::CHUNK_SIZE; };

// burgage::COLLAPSE_REACH
const _: () = { const _: f64 = burgage::COLLAPSE_REACH; };

// burgage::CellError
const _: () = { fn f(x: burgage::CellError) { match x { burgage::CellError::Position(f_0) => { let _: burgage::content::PositionError = f_0; } burgage::CellError::Length { name: f_name, value: f_value, least: f_least } => { let _: &'static str = f_name; let _: f64 = f_value; let _: f64 = f_least; } burgage::CellError::TooMany { limit: f_limit } => { let _: usize = f_limit; } burgage::CellError::NoFarPlane => { } burgage::CellError::Bits(f_0) => { let _: [u32; 3] = f_0; } burgage::CellError::DoesNotFit { axis: f_axis, index: f_index, bits: f_bits } => { let _: char = f_axis; let _: i64 = f_index; let _: u32 = f_bits; } _ => { } } } };
const _: () = { fn f(x: burgage::streaming::CellError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::content::PositionError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::CellPacking
const _: () = { const _: burgage::streaming::CellPacking = <burgage::streaming::CellPacking>::EVEN; };
const _: () = { fn f(a0: [u32; 3]) -> std::result::Result<burgage::streaming::CellPacking, burgage::streaming::CellError> { <burgage::streaming::CellPacking>::new(a0) } };
const _: () = { fn f(a0: burgage::streaming::CellPacking, a1: burgage::streaming::CellPos) -> std::result::Result<u64, burgage::streaming::CellError> { <burgage::streaming::CellPacking>::pack(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::CellPacking, a1: u64) -> std::option::Option<burgage::streaming::CellPos> { <burgage::streaming::CellPacking>::unpack(a0, a1) } };
const _: () = { fn f(x: burgage::CellPacking) { match x { burgage::CellPacking { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::CellPacking) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::CellPoint
const _: () = { const fn f(a0: burgage::streaming::CellPoint) -> burgage::glam::DVec3 { <burgage::streaming::CellPoint>::local(a0) } };
const _: () = { const fn f(a0: burgage::streaming::CellPoint) -> burgage::streaming::CellPos { <burgage::streaming::CellPoint>::cell(a0) } };
const _: () = { const fn f(a0: burgage::streaming::Grid, a1: burgage::streaming::CellPos) -> burgage::streaming::CellPoint { <burgage::streaming::CellPoint>::at_origin(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::CellPoint) -> burgage::glam::DVec3 { <burgage::streaming::CellPoint>::position(a0) } };
const _: () = { fn f(a0: burgage::streaming::CellPoint, a1: burgage::glam::DVec3) -> burgage::glam::DVec3 { <burgage::streaming::CellPoint>::to(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::CellPoint, a1: burgage::glam::DVec3) -> burgage::streaming::CellPoint { <burgage::streaming::CellPoint>::moved(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: burgage::glam::DVec3) -> std::result::Result<burgage::streaming::CellPoint, burgage::content::PositionError> { <burgage::streaming::CellPoint>::new(a0, a1) } };
const _: () = { fn f(x: burgage::CellPoint) { match x { burgage::CellPoint { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::CellPoint) -> impl serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::streaming::CellPoint) -> impl serde::Deserialize<'de> { x } };

// burgage::CellPos
const _: () = { const fn f(a0: burgage::streaming::CellPos) -> [i64; 3] { <burgage::streaming::CellPos>::to_array(a0) } };
const _: () = { const fn f(a0: i64, a1: i64, a2: i64) -> burgage::streaming::CellPos { <burgage::streaming::CellPos>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::CellPos) { match x { burgage::CellPos { x: f_x, y: f_y, z: f_z } => { let _: i64 = f_x; let _: i64 = f_y; let _: i64 = f_z; } } } };
const _: () = { fn f(x: burgage::streaming::CellPos) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::streaming::CellPos) -> impl serde::Deserialize<'de> { x } };

// burgage::CellStore
const _: () = { fn f(_: &dyn burgage::CellStore) {} };
const _: () = { struct Mine; impl burgage::CellStore for Mine { fn is_loaded(self: &Self, a1: burgage::streaming::CellPos) -> bool { loop {} } fn load(self: &mut Self, a1: burgage::streaming::CellPos, a2: f64) { loop {} } fn unload(self: &mut Self, a1: burgage::streaming::CellPos) { loop {} } } };
const _: () = { struct Mine; impl burgage::CellStore for Mine { fn is_loaded(self: &Self, a1: burgage::streaming::CellPos) -> bool { loop {} } fn load(self: &mut Self, a1: burgage::streaming::CellPos, a2: f64) { loop {} } fn unload(self: &mut Self, a1: burgage::streaming::CellPos) { loop {} } } };

// burgage::CellStreamer
const _: () = { fn f(a0: burgage::streaming::CellStreamer, a1: f64) -> std::result::Result<burgage::streaming::CellStreamer, burgage::streaming::CellError> { <burgage::streaming::CellStreamer>::with_look_ahead(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: f64, a2: f64) -> std::result::Result<burgage::streaming::CellStreamer, burgage::streaming::CellError> { <burgage::streaming::CellStreamer>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::CellStreamer) { match x { burgage::CellStreamer { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::CellStreamer) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::CellStreamer) -> impl std::iter::Iterator<Item = burgage::streaming::CellPos> { <burgage::streaming::CellStreamer>::wanted(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::CellStreamer, a1: &mut impl burgage::streaming::CellStore, a2: impl std::iter::IntoIterator<Item = impl std::convert::Into<burgage::streaming::Watcher>>) -> std::result::Result<(), burgage::streaming::CellError> { <burgage::streaming::CellStreamer>::update(a0, a1, a2) } };

// burgage::Change
const _: () = { fn f(x: burgage::Change) { match x { burgage::Change::Opened(f_0) => { let _: burgage::tree::Node = f_0; } burgage::Change::Closed(f_0) => { let _: burgage::tree::Node = f_0; } burgage::Change::Show(f_0) => { let _: burgage::content::Piece = f_0; } burgage::Change::Hide(f_0) => { let _: burgage::content::PieceId = f_0; } burgage::Change::Colliders(f_0) => { let _: burgage::streaming::Colliders = f_0; } burgage::Change::DropColliders(f_0) => { let _: burgage::content::ChunkPos = f_0; } burgage::Change::Failed(f_0) => { let _: burgage::tree::NodeError = f_0; } burgage::Change::OverBudget(f_0) => { let _: usize = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::streaming::Change) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };

// burgage::Child
const _: () = { fn f(a0: burgage::tree::Child) -> burgage::tree::Child { <burgage::tree::Child>::structure(a0) } };
const _: () = { fn f(a0: burgage::tree::Child, a1: impl std::any::Any + std::marker::Send + std::marker::Sync) -> burgage::tree::Child { <burgage::tree::Child>::with_data(a0, a1) } };
const _: () = { fn f(a0: burgage::tree::Child, a1: impl std::iter::IntoIterator<Item = burgage::glam::DVec2>) -> burgage::tree::Child { <burgage::tree::Child>::with_outline(a0, a1) } };
const _: () = { fn f(a0: impl std::convert::Into<std::borrow::Cow<'static, str>>, a1: burgage::prelude::Bounds) -> burgage::tree::Child { <burgage::tree::Child>::new(a0, a1) } };
const _: () = { fn f(x: burgage::Child) { match x { burgage::Child { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::Child) -> impl std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Child) -> burgage::prelude::Bounds { <burgage::tree::Child>::bounds(a0) } };

// burgage::ChunkPos
const _: () = { const fn f(a0: i64, a1: i64, a2: i64) -> burgage::content::ChunkPos { <burgage::content::ChunkPos>::new(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::content::ChunkPos) -> burgage::glam::DVec3 { <burgage::content::ChunkPos>::origin(a0) } };
const _: () = { fn f(a0: burgage::content::ChunkPos) -> burgage::prelude::Bounds { <burgage::content::ChunkPos>::bounds(a0) } };
const _: () = { fn f(a0: burgage::glam::DVec3) -> burgage::content::ChunkPos { <burgage::content::ChunkPos>::containing(a0) } };
const _: () = { fn f(a0: burgage::prelude::Bounds) -> impl std::iter::Iterator<Item = burgage::content::ChunkPos> { <burgage::content::ChunkPos>::covering(a0) } };
const _: () = { fn f(x: burgage::ChunkPos) { match x { burgage::ChunkPos { x: f_x, y: f_y, z: f_z } => { let _: i64 = f_x; let _: i64 = f_y; let _: i64 = f_z; } } } };
const _: () = { fn f(x: burgage::content::ChunkPos) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::content::ChunkPos) -> impl serde::Deserialize<'de> { x } };

// burgage::City
const _: () = { const _: f64 = <burgage::towns::City>::LONGEST_PATH; };
const _: () = { const _: f64 = <burgage::towns::City>::LONGEST_WALK; };
const _: () = { const _: f64 = <burgage::towns::City>::WATER_LEVEL; };
const _: () = { fn f(a0: burgage::towns::City) -> burgage::towns::City { <burgage::towns::City>::levelled(a0) } };
const _: () = { fn f(a0: burgage::towns::City, a1: std::sync::Arc<burgage::towns::Style>) -> burgage::towns::City { <burgage::towns::City>::with_style(a0, a1) } };
const _: () = { fn f(a0: u64) -> burgage::towns::City { <burgage::towns::City>::new(a0) } };
const _: () = { fn f(x: burgage::City) { match x { burgage::City { .. } => { } } } };
const _: () = { fn f(x: burgage::towns::City) -> impl burgage::tree::Generator + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City) -> &'this std::sync::Arc<burgage::towns::Style> { <burgage::towns::City>::style(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City) -> std::option::Option<&'this str> { <burgage::towns::City>::credit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &burgage::prelude::Snapshot, a2: &burgage::tree::Address, a3: &burgage::tree::Address) -> std::result::Result<burgage::towns::Route, burgage::towns::RouteError> { <burgage::towns::City>::route_in(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &burgage::tree::Address, a2: &burgage::tree::Address) -> std::result::Result<burgage::towns::Route, burgage::towns::RouteError> { <burgage::towns::City>::route(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &str) -> std::option::Option<burgage::glam::DVec2> { <burgage::towns::City>::find(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &str) -> std::option::Option<burgage::prelude::Building> { <burgage::towns::City>::find_building(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> (burgage::glam::DVec3, burgage::glam::DVec2,) { <burgage::towns::City>::street_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::glam::DVec2 { <burgage::towns::City>::city_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::towns::Viewpoint { <burgage::towns::City>::air_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::towns::Viewpoint { <burgage::towns::City>::country_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::towns::Viewpoint { <burgage::towns::City>::street_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> f64 { <burgage::towns::City>::ground_height(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> std::option::Option<burgage::prelude::Building> { <burgage::towns::City>::building_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: burgage::glam::DVec2) -> std::result::Result<burgage::towns::CityMap, burgage::towns::MapError> { <burgage::towns::City>::map(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: burgage::glam::DVec2) -> std::result::Result<std::vec::Vec<burgage::glam::DVec3>, burgage::towns::WalkError> { <burgage::towns::City>::walking_route(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::towns::City>::street_path(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::towns::CityBlock> { <burgage::towns::City>::blocks_near(a0, a1, a2) } };

// burgage::CityBlock
const _: () = { fn f(x: burgage::CityBlock) { match x { burgage::CityBlock { .. } => { } } } };
const _: () = { fn f(x: burgage::towns::CityBlock) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> &'this [burgage::prelude::Building] { <burgage::towns::CityBlock>::buildings(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> burgage::towns::DistrictKind { <burgage::towns::CityBlock>::district(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> std::option::Option<burgage::prelude::Material> { <burgage::towns::CityBlock>::ground(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> std::vec::Vec<burgage::glam::DVec2> { <burgage::towns::CityBlock>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::towns::CityBlock>::pavement(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> u64 { <burgage::towns::CityBlock>::seed(a0) } };

// burgage::CityMap
const _: () = { const _: f64 = <burgage::towns::CityMap>::LARGEST; };
const _: () = { fn f(x: burgage::CityMap) { match x { burgage::CityMap { .. } => { } } } };
const _: () = { fn f(x: burgage::towns::CityMap) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityMap) -> std::vec::Vec<burgage::towns::CityBlock> { <burgage::towns::CityMap>::blocks(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityMap) -> std::vec::Vec<burgage::towns::MapSettlement> { <burgage::towns::CityMap>::settlements(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityMap) -> std::vec::Vec<burgage::towns::MapStreet> { <burgage::towns::CityMap>::streets(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityMap, a1: burgage::glam::DVec2) -> (f64, burgage::prelude::Material,) { <burgage::towns::CityMap>::land(a0, a1) } };

// burgage::CityWays
const _: () = { fn f(a0: burgage::towns::City) -> burgage::CityWays { <burgage::CityWays>::new(a0) } };
const _: () = { fn f(x: burgage::CityWays) -> impl burgage::physics::Roads + burgage::physics::Ways + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::CityWays) { match x { burgage::CityWays { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::CityWays) -> &'this burgage::towns::Router { <burgage::CityWays>::router(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::CityWays) -> std::option::Option<&'this burgage::towns::StyleError> { <burgage::CityWays>::fault(a0) } };

// burgage::Colliders
const _: () = { fn f(a0: burgage::content::ChunkPos, a1: std::vec::Vec<[f32; 3]>, a2: std::vec::Vec<[u32; 3]>, a3: std::vec::Vec<burgage::prelude::Prop>) -> burgage::streaming::Colliders { <burgage::streaming::Colliders>::new(a0, a1, a2, a3) } };
const _: () = { fn f(x: burgage::Colliders) { match x { burgage::Colliders { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::Colliders) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this, T: std::any::Any>(a0: &'this burgage::streaming::Colliders) -> std::option::Option<&'this T> { <burgage::streaming::Colliders>::prepared::<T>(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> &'this [[f32; 3]] { <burgage::streaming::Colliders>::positions(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> &'this [[u32; 3]] { <burgage::streaming::Colliders>::triangles(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> &'this [burgage::prelude::Prop] { <burgage::streaming::Colliders>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> burgage::content::ChunkPos { <burgage::streaming::Colliders>::chunk(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> burgage::content::Fingerprint { <burgage::streaming::Colliders>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> u64 { <burgage::streaming::Colliders>::revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> usize { <burgage::streaming::Colliders>::bytes(a0) } };

// burgage::CollisionMesh
const _: () = { fn f(x: burgage::CollisionMesh) { match x { burgage::CollisionMesh { .. } => { } } } };
const _: () = { fn f(x: burgage::content::CollisionMesh) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::CollisionMesh) -> &'this [[f32; 3]] { <burgage::content::CollisionMesh>::positions(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::CollisionMesh) -> &'this [[u32; 3]] { <burgage::content::CollisionMesh>::triangles(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::CollisionMesh) -> bool { <burgage::content::CollisionMesh>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::CollisionMesh) -> burgage::content::Fingerprint { <burgage::content::CollisionMesh>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::CollisionMesh, a1: &burgage::content::HeightField, a2: burgage::content::ChunkPos) { <burgage::content::CollisionMesh>::add_terrain(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::CollisionMesh, a1: &burgage::content::Surface) { <burgage::content::CollisionMesh>::add_surface(a0, a1) } };

// burgage::Debris
const _: () = { fn f(x: burgage::Debris) { match x { burgage::Debris { .. } => { } } } };
const _: () = { fn f(x: burgage::content::Debris) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Debris) -> &'this [(burgage::content::PropId, burgage::prelude::Frame,)] { <burgage::content::Debris>::riders(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Debris) -> &'this [std::vec::Vec<burgage::glam::Vec3>] { <burgage::content::Debris>::hulls(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Debris) -> f64 { <burgage::content::Debris>::kilograms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Debris) -> f64 { <burgage::content::Debris>::volume(a0) } };

// burgage::Destination
const _: () = { fn f(x: burgage::Destination) { match x { burgage::Destination::Address(f_0) => { let _: burgage::tree::Address = f_0; } burgage::Destination::Point(f_0) => { let _: burgage::glam::DVec3 = f_0; } burgage::Destination::Pavement(f_0) => { let _: burgage::glam::DVec3 = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::towns::Destination) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::glam::DVec3> + std::convert::From<burgage::tree::Address> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::DistrictKind
const _: () = { fn f(x: burgage::DistrictKind) { match x { burgage::DistrictKind::OldTown => { } burgage::DistrictKind::Centre => { } burgage::DistrictKind::Perimeter => { } burgage::DistrictKind::Terraces => { } burgage::DistrictKind::Suburb => { } burgage::DistrictKind::Industry => { } burgage::DistrictKind::Village => { } burgage::DistrictKind::Park => { } burgage::DistrictKind::Water => { } _ => { } } } };
const _: () = { fn f(x: burgage::towns::DistrictKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Door
const _: () = { fn f(x: burgage::Door) { match x { burgage::Door { .. } => { } } } };
const _: () = { fn f(x: burgage::buildings::Door) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> (std::option::Option<usize>, usize,) { <burgage::buildings::Door>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> burgage::buildings::DoorKind { <burgage::buildings::Door>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> burgage::glam::DVec2 { <burgage::buildings::Door>::hinge(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> burgage::glam::DVec2 { <burgage::buildings::Door>::inward(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> burgage::glam::DVec2 { <burgage::buildings::Door>::latch(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> f64 { <burgage::buildings::Door>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> f64 { <burgage::buildings::Door>::thickness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> f64 { <burgage::buildings::Door>::width(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> i32 { <burgage::buildings::Door>::storey(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> std::option::Option<f64> { <burgage::buildings::Door>::swing(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> usize { <burgage::buildings::Door>::floor(a0) } };

// burgage::DoorKind
const _: () = { fn f(x: burgage::DoorKind) { match x { burgage::DoorKind::Opening => { } burgage::DoorKind::Room => { } burgage::DoorKind::Flat => { } burgage::DoorKind::Entrance => { } burgage::DoorKind::Shop => { } burgage::DoorKind::Back => { } burgage::DoorKind::Gate => { } burgage::DoorKind::Garden => { } _ => { } } } };
const _: () = { fn f(x: burgage::buildings::DoorKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Edit
const _: () = { fn f(a0: burgage::edits::Op, a1: burgage::prelude::Shape) -> burgage::prelude::Edit { <burgage::prelude::Edit>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Edit, a1: burgage::prelude::Frame) -> burgage::prelude::Edit { <burgage::prelude::Edit>::within(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Edit, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::only(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape) -> burgage::prelude::Edit { <burgage::prelude::Edit>::cut(a0) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::add(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::cut_lined(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::paint(a0, a1) } };
const _: () = { fn f(x: burgage::Edit) { match x { burgage::Edit { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Batch) -> impl std::iter::FromIterator<burgage::prelude::Edit> { x } };
const _: () = { fn f(x: burgage::prelude::Edit) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Edit) -> &'this burgage::prelude::Shape { <burgage::prelude::Edit>::shape(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Edit) -> burgage::edits::Op { <burgage::prelude::Edit>::op(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Edit) -> std::option::Option<burgage::prelude::Material> { <burgage::prelude::Edit>::mask(a0) } };

// burgage::EditBuffer
const _: () = { fn f() -> burgage::edits::EditBuffer { <burgage::edits::EditBuffer>::new() } };
const _: () = { fn f(x: burgage::EditBuffer) { match x { burgage::EditBuffer { .. } => { } } } };
const _: () = { fn f(x: burgage::edits::EditBuffer) -> impl std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this, T: std::marker::Send>(a0: &'this mut burgage::edits::EditBuffer, a1: usize, a2: impl std::ops::Fn(&burgage::content::Surface) -> T + std::marker::Sync) -> std::vec::Vec<(burgage::content::ChunkPos, T,)> { <burgage::edits::EditBuffer>::flush_with::<T>(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::EditBuffer) -> usize { <burgage::edits::EditBuffer>::evaluations(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditBuffer, a1: &[burgage::prelude::Edit], a2: usize) -> std::result::Result<(), (usize, burgage::content::ShapeError,)> { <burgage::edits::EditBuffer>::push_all(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditBuffer, a1: &burgage::prelude::Edit) -> std::result::Result<(), burgage::content::ShapeError> { <burgage::edits::EditBuffer>::push(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditBuffer, a1: usize) -> std::vec::Vec<(burgage::content::ChunkPos, burgage::content::Surface,)> { <burgage::edits::EditBuffer>::flush(a0, a1) } };

// burgage::EditLog
const _: () = { fn f() -> burgage::edits::EditLog { <burgage::edits::EditLog>::new() } };
const _: () = { fn f(x: burgage::EditLog) { match x { burgage::EditLog { .. } => { } } } };
const _: () = { fn f(x: burgage::edits::EditLog) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::EditLog) -> &'this [(burgage::edits::TransactionId, burgage::edits::Transaction,)] { <burgage::edits::EditLog>::entries(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::EditLog) -> std::vec::Vec<(burgage::edits::TransactionId, burgage::edits::Transaction,)> { <burgage::edits::EditLog>::in_effect(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::EditLog) -> usize { <burgage::edits::EditLog>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::EditLog, a1: burgage::prelude::Bounds) -> std::vec::Vec<burgage::edits::TransactionId> { <burgage::edits::EditLog>::transactions_in(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditLog) -> std::option::Option<burgage::edits::TransactionId> { <burgage::edits::EditLog>::redo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditLog) -> std::option::Option<burgage::edits::TransactionId> { <burgage::edits::EditLog>::undo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditLog, a1: burgage::edits::Transaction) -> burgage::edits::TransactionId { <burgage::edits::EditLog>::commit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditLog, a1: burgage::edits::TransactionId) -> std::result::Result<burgage::edits::TransactionId, burgage::edits::LogError> { <burgage::edits::EditLog>::revert(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditLog, a1: burgage::edits::TransactionId, a2: burgage::edits::Transaction) -> std::result::Result<(), burgage::edits::LogError> { <burgage::edits::EditLog>::replay(a0, a1, a2) } };

// burgage::EmptyWorld
const _: () = { fn f(x: burgage::EmptyWorld) { match x { burgage::EmptyWorld => { } } } };
const _: () = { fn f(x: burgage::tree::EmptyWorld) -> impl burgage::tree::Generator + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::FINAL_RADIUS
const _: () = { const _: f64 = burgage::FINAL_RADIUS; };

// burgage::Fingerprint
const _: () = { fn f(a0: &[u8]) -> burgage::content::Fingerprint { <burgage::content::Fingerprint>::of_bytes(a0) } };
const _: () = { fn f(a0: burgage::content::Fingerprint) -> u64 { <burgage::content::Fingerprint>::to_bits(a0) } };
const _: () = { fn f(a0: burgage::content::Fingerprint, a1: burgage::content::Fingerprint) -> burgage::content::Fingerprint { <burgage::content::Fingerprint>::then(a0, a1) } };
const _: () = { fn f(a0: impl std::iter::IntoIterator<Item = u64>) -> burgage::content::Fingerprint { <burgage::content::Fingerprint>::of_words(a0) } };
const _: () = { fn f(x: burgage::Fingerprint) { match x { burgage::Fingerprint { .. } => { } } } };
const _: () = { fn f(x: burgage::content::Fingerprint) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::iter::Sum + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::content::Fingerprint) -> impl serde::Deserialize<'de> { x } };

// burgage::Finish
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::ASPHALT; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::BARK; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::BRICK; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::CERAMIC; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::CLADDING; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::COBBLE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::CONCRETE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::CURTAIN_WALL; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::FABRIC; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::FACADE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::FOLIAGE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::GLASS; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::GLOW; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::GRASS; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::HAZE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::LAMP; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::LEAVES; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::METAL; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::NEEDLES; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::PAVING; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::PLAIN; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::PLASTER; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::ROCK; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::SLATE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::SOIL; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::STAR; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::STONE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::TILE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::WATER; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::WINDOW; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::WOOD; };
const _: () = { const fn f(a0: burgage::content::Finish) -> &'static str { <burgage::content::Finish>::name(a0) } };
const _: () = { const fn f(a0: burgage::content::Finish) -> usize { <burgage::content::Finish>::index(a0) } };
const _: () = { fn f() -> impl std::iter::ExactSizeIterator<Item = burgage::content::Finish> { <burgage::content::Finish>::all() } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::content::Finish> { <burgage::content::Finish>::named(a0) } };
const _: () = { fn f(x: burgage::Finish) { match x { burgage::Finish { .. } => { } } } };
const _: () = { fn f(x: burgage::content::Finish) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::FixedFloor
const _: () = { const _: usize = <burgage::buildings::FixedFloor>::MAX_PARTS; };
const _: () = { fn f() -> burgage::buildings::FixedFloor { <burgage::buildings::FixedFloor>::new() } };
const _: () = { fn f(a0: burgage::buildings::FixedFloor, a1: burgage::buildings::RoomKind, a2: impl std::iter::IntoIterator<Item = burgage::glam::DVec2>) -> burgage::buildings::FixedFloor { <burgage::buildings::FixedFloor>::with_room(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::buildings::FixedFloor, a1: burgage::glam::DVec2) -> burgage::buildings::FixedFloor { <burgage::buildings::FixedFloor>::with_door(a0, a1) } };
const _: () = { fn f(x: burgage::FixedFloor) { match x { burgage::FixedFloor { .. } => { } } } };
const _: () = { fn f(x: burgage::buildings::FixedFloor) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Floor
const _: () = { fn f(x: burgage::Floor) { match x { burgage::Floor { .. } => { } } } };
const _: () = { fn f(x: burgage::buildings::Floor) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> &'this [burgage::glam::DVec2] { <burgage::buildings::Floor>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> &'this [std::vec::Vec<burgage::glam::DVec2>] { <burgage::buildings::Floor>::holes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> f64 { <burgage::buildings::Floor>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> f64 { <burgage::buildings::Floor>::level(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> i32 { <burgage::buildings::Floor>::storey(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> std::ops::Range<usize> { <burgage::buildings::Floor>::doors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> std::ops::Range<usize> { <burgage::buildings::Floor>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> std::ops::Range<usize> { <burgage::buildings::Floor>::windows(a0) } };

// burgage::FloorFault
const _: () = { fn f(x: burgage::FloorFault) { match x { burgage::FloorFault::NoSuchFloor => { } burgage::FloorFault::TooLarge => { } burgage::FloorFault::Outline(f_0, f_1) => { let _: usize = f_0; let _: burgage::buildings::FootprintError = f_1; } burgage::FloorFault::Misplaced(f_0) => { let _: usize = f_0; } burgage::FloorFault::Neck(f_0) => { let _: usize = f_0; } burgage::FloorFault::Overlap(f_0, f_1) => { let _: usize = f_0; let _: usize = f_1; } burgage::FloorFault::Door(f_0) => { let _: usize = f_0; } burgage::FloorFault::NoEntrance => { } burgage::FloorFault::Unreachable(f_0) => { let _: usize = f_0; } burgage::FloorFault::Stairs => { } _ => { } } } };
const _: () = { fn f(x: burgage::buildings::FloorFault) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Footprint
const _: () = { const _: f64 = <burgage::prelude::Footprint>::MAX_SIZE; };
const _: () = { const _: usize = <burgage::prelude::Footprint>::MAX_VERTICES; };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: impl std::iter::IntoIterator<Item = std::vec::Vec<burgage::glam::DVec2>>) -> burgage::prelude::Footprint { <burgage::prelude::Footprint>::with_neighbours(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: impl std::iter::IntoIterator<Item = usize>) -> burgage::prelude::Footprint { <burgage::prelude::Footprint>::with_party_walls(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: impl std::iter::IntoIterator<Item = usize>) -> burgage::prelude::Footprint { <burgage::prelude::Footprint>::with_street_edges(a0, a1) } };
const _: () = { fn f(a0: f64, a1: f64) -> std::result::Result<burgage::prelude::Footprint, burgage::buildings::FootprintError> { <burgage::prelude::Footprint>::rectangle(a0, a1) } };
const _: () = { fn f(a0: std::vec::Vec<burgage::glam::DVec2>, a1: std::vec::Vec<std::vec::Vec<burgage::glam::DVec2>>) -> std::result::Result<burgage::prelude::Footprint, burgage::buildings::FootprintError> { <burgage::prelude::Footprint>::new(a0, a1) } };
const _: () = { fn f(x: burgage::Footprint) { match x { burgage::Footprint { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Footprint) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Footprint) -> &'this [burgage::glam::DVec2] { <burgage::prelude::Footprint>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Footprint) -> &'this [std::vec::Vec<burgage::glam::DVec2>] { <burgage::prelude::Footprint>::holes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Footprint) -> f64 { <burgage::prelude::Footprint>::area(a0) } };

// burgage::FootprintError
const _: () = { fn f(x: burgage::FootprintError) { match x { burgage::FootprintError::Position(f_0, f_1) => { let _: usize = f_0; let _: burgage::content::PositionError = f_1; } burgage::FootprintError::TooManyVertices(f_0) => { let _: usize = f_0; } burgage::FootprintError::TooLarge(f_0) => { let _: f64 = f_0; } burgage::FootprintError::TooSmall => { } burgage::FootprintError::Crossing(f_0, f_1) => { let _: usize = f_0; let _: usize = f_1; } burgage::FootprintError::StrayHole(f_0) => { let _: usize = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::buildings::FootprintError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Forecast
const _: () = { fn f<'this, Need>(a0: &'this burgage::streaming::Forecast<Need>) -> &'this [(Need, u32,)] { <burgage::streaming::Forecast<Need>>::needs(a0) } };
const _: () = { fn f<'this, Need>(a0: &'this burgage::streaming::Forecast<Need>) -> u32 { <burgage::streaming::Forecast<Need>>::frames(a0) } };
const _: () = { fn f<Need: std::clone::Clone>(x: burgage::streaming::Forecast<Need>) -> impl std::clone::Clone { x } };
const _: () = { fn f<Need: std::fmt::Debug>(x: burgage::streaming::Forecast<Need>) -> impl std::fmt::Debug { x } };
const _: () = { fn f<Need>(x: burgage::Forecast<Need>) { match x { burgage::Forecast { .. } => { } } } };
const _: () = { fn f<Need>(x: burgage::streaming::Forecast<Need>) -> impl std::marker::Send where Need: std::marker::Send { x } };
const _: () = { fn f<Need>(x: burgage::streaming::Forecast<Need>) -> impl std::marker::Sync where Need: std::marker::Sync { x } };
const _: () = { fn f<Need>(x: burgage::streaming::Forecast<Need>) -> impl std::marker::Unpin where Need: std::marker::Unpin { x } };
const _: () = { fn f<Need>(x: burgage::streaming::Forecast<Need>) -> impl std::panic::RefUnwindSafe where Need: std::panic::RefUnwindSafe { x } };
const _: () = { fn f<Need>(x: burgage::streaming::Forecast<Need>) -> impl std::panic::UnwindSafe where Need: std::panic::UnwindSafe { x } };

// burgage::Form
const _: () = { fn f(x: burgage::Form) { match x { burgage::Form::Cuboid(f_0) => { let _: burgage::prelude::Bounds = f_0; } burgage::Form::Prism { outline: f_outline, holes: f_holes, bottom: f_bottom, top: f_top } => { let _: std::vec::Vec<burgage::glam::DVec2> = f_outline; let _: std::vec::Vec<std::vec::Vec<burgage::glam::DVec2>> = f_holes; let _: f64 = f_bottom; let _: f64 = f_top; } burgage::Form::Hull(f_0) => { let _: std::vec::Vec<burgage::glam::DVec3> = f_0; } burgage::Form::Sphere(f_0) => { let _: f64 = f_0; } burgage::Form::Cylinder { radius: f_radius, bottom: f_bottom, top: f_top } => { let _: f64 = f_radius; let _: f64 = f_bottom; let _: f64 = f_top; } _ => { } } } };
const _: () = { fn f(x: burgage::content::Form) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::prelude::Shape) -> impl std::convert::From<burgage::content::Form> { x } };

// burgage::Frame
const _: () = { const _: burgage::prelude::Frame = <burgage::prelude::Frame>::WORLD; };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::prelude::Frame { <burgage::prelude::Frame>::at(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Frame, a1: burgage::glam::DQuat) -> burgage::prelude::Frame { <burgage::prelude::Frame>::with_tilt(a0, a1) } };
const _: () = { const fn f(a0: burgage::prelude::Frame, a1: burgage::glam::DVec3) -> burgage::prelude::Frame { <burgage::prelude::Frame>::with_origin(a0, a1) } };
const _: () = { const fn f(a0: burgage::prelude::Frame, a1: f64) -> burgage::prelude::Frame { <burgage::prelude::Frame>::with_yaw(a0, a1) } };
const _: () = { const fn f<'this>(a0: &'this burgage::prelude::Frame) -> burgage::glam::DQuat { <burgage::prelude::Frame>::tilt(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::prelude::Frame) -> burgage::glam::DVec3 { <burgage::prelude::Frame>::origin(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::prelude::Frame) -> f64 { <burgage::prelude::Frame>::yaw(a0) } };
const _: () = { fn f(x: burgage::Frame) { match x { burgage::Frame { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Frame) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame) -> burgage::glam::DQuat { <burgage::prelude::Frame>::rotation(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame, a1: burgage::glam::DVec3) -> burgage::glam::DVec3 { <burgage::prelude::Frame>::to_local(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame, a1: burgage::glam::DVec3) -> burgage::glam::DVec3 { <burgage::prelude::Frame>::to_world(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame, a1: burgage::prelude::Frame) -> burgage::prelude::Frame { <burgage::prelude::Frame>::within(a0, a1) } };

// burgage::Frustum
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DMat4) -> std::result::Result<burgage::streaming::Frustum, burgage::streaming::CellError> { <burgage::streaming::Frustum>::new(a0, a1) } };
const _: () = { fn f(x: burgage::Frustum) { match x { burgage::Frustum { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::Frustum) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Frustum, a1: burgage::prelude::Bounds) -> bool { <burgage::streaming::Frustum>::touches(a0, a1) } };

// burgage::Furnishing
const _: () = { fn f(x: burgage::Furnishing) { match x { burgage::Furnishing { .. } => { } } } };
const _: () = { fn f(x: burgage::buildings::Furnishing) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> &'this burgage::content::Model { <burgage::buildings::Furnishing>::model(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> &'this str { <burgage::buildings::Furnishing>::family(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> &'this str { <burgage::buildings::Furnishing>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> [burgage::glam::DVec2; 4] { <burgage::buildings::Furnishing>::footprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> bool { <burgage::buildings::Furnishing>::stands_on_floor(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> burgage::glam::DVec3 { <burgage::buildings::Furnishing>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> f64 { <burgage::buildings::Furnishing>::yaw(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing, a1: burgage::prelude::Frame) -> burgage::prelude::Prop { <burgage::buildings::Furnishing>::prop(a0, a1) } };

// burgage::Galaxy
const _: () = { const _: f64 = <burgage::galaxy::Galaxy>::DETAIL; };
const _: () = { const _: f64 = <burgage::galaxy::Galaxy>::LIGHT_YEAR; };
const _: () = { fn f(a0: burgage::galaxy::Galaxy, a1: f64, a2: f64, a3: u32) -> std::result::Result<burgage::galaxy::Galaxy, burgage::galaxy::GalaxyError> { <burgage::galaxy::Galaxy>::with_shape(a0, a1, a2, a3) } };
const _: () = { fn f(a0: burgage::galaxy::Galaxy, a1: u64) -> std::result::Result<burgage::galaxy::Galaxy, burgage::galaxy::GalaxyError> { <burgage::galaxy::Galaxy>::with_stars(a0, a1) } };
const _: () = { fn f(a0: u64) -> burgage::galaxy::Galaxy { <burgage::galaxy::Galaxy>::new(a0) } };
const _: () = { fn f(x: burgage::Galaxy) { match x { burgage::Galaxy { .. } => { } } } };
const _: () = { fn f(x: burgage::galaxy::Galaxy) -> impl burgage::tree::Generator + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy) -> f64 { <burgage::galaxy::Galaxy>::width(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: &burgage::tree::Node) -> std::vec::Vec<burgage::galaxy::Star> { <burgage::galaxy::Galaxy>::stars_of(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: bool) -> (burgage::glam::DVec3, burgage::glam::DVec3,) { <burgage::galaxy::Galaxy>::viewpoint(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: burgage::galaxy::StarId) -> std::option::Option<burgage::galaxy::Star> { <burgage::galaxy::Galaxy>::star(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: burgage::galaxy::StarId) -> std::option::Option<burgage::tree::Address> { <burgage::galaxy::Galaxy>::address_of(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: burgage::glam::DVec3) -> std::option::Option<burgage::galaxy::Star> { <burgage::galaxy::Galaxy>::nearest_star(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::option::Option<burgage::galaxy::Star> { <burgage::galaxy::Galaxy>::pick(a0, a1, a2, a3) } };

// burgage::GalaxyError
const _: () = { fn f(x: burgage::GalaxyError) { match x { burgage::GalaxyError { .. } => { } } } };
const _: () = { fn f(x: burgage::galaxy::GalaxyError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::GenerateError
const _: () = { fn f(x: burgage::GenerateError) -> std::boxed::Box<dyn std::error::Error + std::marker::Send + std::marker::Sync> { x } };

// burgage::Generator
const _: () = { fn f(_: &dyn burgage::Generator) {} };
const _: () = { fn f(x: burgage::tree::EmptyWorld) -> impl burgage::tree::Generator { x } };
const _: () = { fn f(x: impl burgage::Generator) -> impl std::marker::Send + std::marker::Sync + 'static { x } };
const _: () = { fn f<G: burgage::tree::Generator + ?std::marker::Sized>(x: std::sync::Arc<G>) -> impl burgage::tree::Generator { x } };
const _: () = { struct Mine; impl burgage::Generator for Mine { fn root(self: &Self) -> burgage::tree::Child { loop {} } fn generate(self: &Self, a1: &burgage::tree::Node, a2: &mut burgage::tree::Output) -> std::result::Result<(), burgage::tree::GenerateError> { loop {} } fn stand_in(self: &Self, a1: &burgage::tree::Node, a2: &mut burgage::tree::StandIn) { loop {} } fn seed(self: &Self) -> u64 { loop {} } fn version(self: &Self) -> u64 { loop {} } } };
const _: () = { struct Mine; impl burgage::Generator for Mine { fn root(self: &Self) -> burgage::tree::Child { loop {} } fn generate(self: &Self, a1: &burgage::tree::Node, a2: &mut burgage::tree::Output) -> std::result::Result<(), burgage::tree::GenerateError> { loop {} } } };

// burgage::Grid
const _: () = { const _: burgage::streaming::Grid = <burgage::streaming::Grid>::CHUNKS; };
const _: () = { const _: usize = <burgage::streaming::Grid>::MAX_CELLS; };
const _: () = { const fn f(a0: burgage::streaming::Grid) -> f64 { <burgage::streaming::Grid>::size(a0) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: &burgage::streaming::Frustum, a2: usize) -> std::result::Result<std::vec::Vec<burgage::streaming::CellPos>, burgage::streaming::CellError> { <burgage::streaming::Grid>::in_frustum(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: burgage::glam::DVec3) -> std::result::Result<burgage::streaming::CellPos, burgage::content::PositionError> { <burgage::streaming::Grid>::cell(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: burgage::glam::DVec3, a2: f64) -> std::result::Result<std::vec::Vec<burgage::streaming::CellPos>, burgage::streaming::CellError> { <burgage::streaming::Grid>::within(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: burgage::streaming::CellPos) -> burgage::glam::DVec3 { <burgage::streaming::Grid>::origin(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: burgage::streaming::CellPos) -> burgage::prelude::Bounds { <burgage::streaming::Grid>::bounds(a0, a1) } };
const _: () = { fn f(a0: f64) -> std::result::Result<burgage::streaming::Grid, burgage::streaming::CellError> { <burgage::streaming::Grid>::new(a0) } };
const _: () = { fn f(x: burgage::Grid) { match x { burgage::Grid { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::Grid) -> impl serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::streaming::Grid) -> impl serde::Deserialize<'de> { x } };

// burgage::HeightField
const _: () = { fn f(a0: burgage::glam::DVec2, a1: f64, a2: f64, a3: f64, a4: impl std::ops::FnMut(burgage::glam::DVec2) -> (f64, burgage::prelude::Material,)) -> std::result::Result<burgage::content::HeightField, burgage::content::HeightFieldError> { <burgage::content::HeightField>::sample(a0, a1, a2, a3, a4) } };
const _: () = { fn f(x: burgage::HeightField) { match x { burgage::HeightField { .. } => { } } } };
const _: () = { fn f(x: burgage::content::HeightField) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField) -> burgage::prelude::Bounds { <burgage::content::HeightField>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField) -> f64 { <burgage::content::HeightField>::bottom(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField) -> f64 { <burgage::content::HeightField>::step(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField) -> usize { <burgage::content::HeightField>::cells(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField, a1: usize, a2: usize) -> burgage::glam::DVec3 { <burgage::content::HeightField>::normal(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField, a1: usize, a2: usize) -> burgage::glam::DVec3 { <burgage::content::HeightField>::point(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField, a1: usize, a2: usize) -> burgage::prelude::Material { <burgage::content::HeightField>::material(a0, a1, a2) } };

// burgage::HeightFieldError
const _: () = { fn f(x: burgage::HeightFieldError) { match x { burgage::HeightFieldError::OffGrid => { } burgage::HeightFieldError::BadHeight { at: f_at, height: f_height, bottom: f_bottom } => { let _: burgage::glam::DVec2 = f_at; let _: f64 = f_height; let _: f64 = f_bottom; } _ => { } } } };
const _: () = { fn f(x: burgage::content::HeightFieldError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Hit
const _: () = { fn f(x: burgage::Hit) { match x { burgage::Hit { distance: f_distance, point: f_point, normal: f_normal, material: f_material, maker: f_maker, .. } => { let _: f64 = f_distance; let _: burgage::glam::DVec3 = f_point; let _: burgage::glam::DVec3 = f_normal; let _: burgage::prelude::Material = f_material; let _: burgage::edits::Maker = f_maker; } } } };
const _: () = { fn f(x: burgage::edits::Hit) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };

// burgage::Hull
const _: () = { fn f(a0: burgage::prelude::Frame, a1: burgage::prelude::Bounds) -> burgage::content::Hull { <burgage::content::Hull>::cuboid(a0, a1) } };
const _: () = { fn f(x: burgage::Hull) { match x { burgage::Hull { .. } => { } } } };
const _: () = { fn f(x: burgage::content::Hull) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull) -> burgage::prelude::Bounds { <burgage::content::Hull>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull) -> f64 { <burgage::content::Hull>::volume(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull) -> std::option::Option<(burgage::prelude::Frame, burgage::glam::DVec3,)> { <burgage::content::Hull>::as_cuboid(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull, a1: burgage::glam::DVec3) -> (std::vec::Vec<burgage::glam::DVec3>, std::vec::Vec<[u32; 3]>,) { <burgage::content::Hull>::mesh(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull, a1: burgage::glam::DVec3) -> bool { <burgage::content::Hull>::contains(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull, a1: burgage::prelude::Frame, a2: burgage::prelude::Bounds) -> std::option::Option<burgage::content::Hull> { <burgage::content::Hull>::within(a0, a1, a2) } };

// burgage::Joint
const _: () = { fn f(a0: std::ops::Range<usize>, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> burgage::content::Joint { <burgage::content::Joint>::hinge(a0, a1, a2, a3) } };
const _: () = { fn f(a0: std::ops::Range<usize>, a1: burgage::glam::DVec3, a2: f64) -> burgage::content::Joint { <burgage::content::Joint>::slide(a0, a1, a2) } };
const _: () = { fn f(x: burgage::Joint) { match x { burgage::Joint { .. } => { } } } };
const _: () = { fn f(x: burgage::content::Joint) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint) -> burgage::content::JointKind { <burgage::content::Joint>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint) -> burgage::glam::DVec3 { <burgage::content::Joint>::axis(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint) -> burgage::glam::DVec3 { <burgage::content::Joint>::pivot(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint) -> f64 { <burgage::content::Joint>::limit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint) -> std::ops::Range<usize> { <burgage::content::Joint>::triangles(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint, a1: f64) -> burgage::prelude::Frame { <burgage::content::Joint>::frame(a0, a1) } };

// burgage::JointKind
const _: () = { fn f(x: burgage::JointKind) { match x { burgage::JointKind::Hinge => { } burgage::JointKind::Slide => { } _ => { } } } };
const _: () = { fn f(x: burgage::content::JointKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Lift
const _: () = { fn f(x: burgage::Lift) { match x { burgage::Lift { .. } => { } } } };
const _: () = { fn f(x: burgage::buildings::Lift) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Lift) -> &'this [usize] { <burgage::buildings::Lift>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Lift) -> [burgage::glam::DVec2; 2] { <burgage::buildings::Lift>::doorway(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Lift) -> [burgage::glam::DVec2; 4] { <burgage::buildings::Lift>::outline(a0) } };

// burgage::Light
const _: () = { fn f(x: burgage::Light) { match x { burgage::Light { position: f_position, colour: f_colour, range: f_range, .. } => { let _: burgage::glam::DVec3 = f_position; let _: u32 = f_colour; let _: f64 = f_range; } } } };
const _: () = { fn f(x: burgage::content::Light) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::LoadError
const _: () = { fn f(x: burgage::LoadError) { match x { burgage::LoadError { .. } => { } } } };
const _: () = { fn f(x: burgage::edits::LoadError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::edits::QueryError) -> impl std::convert::From<burgage::edits::LoadError> { x } };

// burgage::LogError
const _: () = { fn f(x: burgage::LogError) { match x { burgage::LogError::NotInEffect(f_0) => { let _: burgage::edits::TransactionId = f_0; } burgage::LogError::OutOfOrder(f_0) => { let _: burgage::edits::TransactionId = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::edits::LogError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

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
const _: () = { fn f(x: burgage::Maker) { match x { burgage::Maker::Node(f_0) => { let _: burgage::tree::Node = f_0; } burgage::Maker::Prop(f_0) => { let _: burgage::content::PropId = f_0; } burgage::Maker::Transaction(f_0) => { let _: burgage::edits::TransactionId = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::edits::Maker) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };

// burgage::MapError
const _: () = { fn f(x: burgage::MapError) { match x { burgage::MapError::Size(f_0) => { let _: burgage::glam::DVec2 = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::towns::MapError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::MapSettlement
const _: () = { fn f(x: burgage::MapSettlement) { match x { burgage::MapSettlement { kind: f_kind, centre: f_centre, outline: f_outline, .. } => { let _: burgage::towns::SettlementKind = f_kind; let _: burgage::glam::DVec3 = f_centre; let _: std::vec::Vec<burgage::glam::DVec2> = f_outline; } } } };
const _: () = { fn f(x: burgage::towns::MapSettlement) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::MapStreet
const _: () = { fn f(x: burgage::MapStreet) { match x { burgage::MapStreet { kind: f_kind, width: f_width, points: f_points, is_steps: f_is_steps, is_bridge: f_is_bridge, is_path: f_is_path, is_tunnel: f_is_tunnel, name: f_name, .. } => { let _: burgage::towns::StreetKind = f_kind; let _: f64 = f_width; let _: std::vec::Vec<burgage::glam::DVec3> = f_points; let _: bool = f_is_steps; let _: bool = f_is_bridge; let _: bool = f_is_path; let _: bool = f_is_tunnel; let _: std::option::Option<std::sync::Arc<str>> = f_name; } } } };
const _: () = { fn f(x: burgage::towns::MapStreet) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::MappedBuilding
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: impl std::convert::Into<std::option::Option<burgage::buildings::RoofShape>>) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_roof(a0, a1) } };
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: impl std::convert::Into<std::option::Option<burgage::prelude::BuildingKind>>) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_kind(a0, a1) } };
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: impl std::convert::Into<std::option::Option<f64>>) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_height(a0, a1) } };
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: impl std::convert::Into<std::option::Option<usize>>) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_floors(a0, a1) } };
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: impl std::convert::Into<std::string::String>) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_type(a0, a1) } };
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: u64) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_seed(a0, a1) } };
const _: () = { fn f(a0: impl std::convert::Into<std::string::String>, a1: burgage::prelude::Footprint) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::new(a0, a1) } };
const _: () = { fn f(x: burgage::MappedBuilding) { match x { burgage::MappedBuilding { .. } => { } } } };
const _: () = { fn f(x: burgage::towns::MappedBuilding) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> &'this burgage::prelude::Footprint { <burgage::towns::MappedBuilding>::footprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> &'this str { <burgage::towns::MappedBuilding>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> std::option::Option<burgage::buildings::RoofShape> { <burgage::towns::MappedBuilding>::roof(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> std::option::Option<burgage::prelude::BuildingKind> { <burgage::towns::MappedBuilding>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> std::option::Option<f64> { <burgage::towns::MappedBuilding>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> std::option::Option<usize> { <burgage::towns::MappedBuilding>::floors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> u64 { <burgage::towns::MappedBuilding>::seed(a0) } };

// burgage::Material
const _: () = { const _: &[(&str, burgage::prelude::Material,)] = <burgage::prelude::Material>::NAMED; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::ASPHALT; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::BRICK; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::CONCRETE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::GLASS; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::GRASS; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::METAL; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::PAVING; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::PLASTER; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::ROCK; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::SLATE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::SOIL; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::STONE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::TILE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::WATER; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::WOOD; };
const _: () = { const fn f(a0: burgage::content::Finish, a1: u32) -> burgage::prelude::Material { <burgage::prelude::Material>::new(a0, a1) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> bool { <burgage::prelude::Material>::is_indoors(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> burgage::content::Finish { <burgage::prelude::Material>::finish(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> burgage::prelude::Material { <burgage::prelude::Material>::indoors(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> u32 { <burgage::prelude::Material>::colour(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> u32 { <burgage::prelude::Material>::to_bits(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material, a1: u32) -> burgage::prelude::Material { <burgage::prelude::Material>::with_colour(a0, a1) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::prelude::Material> { <burgage::prelude::Material>::named(a0) } };
const _: () = { fn f(a0: burgage::prelude::Material, a1: u32) -> burgage::prelude::Material { <burgage::prelude::Material>::tinted(a0, a1) } };
const _: () = { fn f(a0: u32) -> std::option::Option<burgage::prelude::Material> { <burgage::prelude::Material>::from_bits(a0) } };
const _: () = { fn f(x: burgage::Material) { match x { burgage::Material { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Material) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = burgage::content::MaterialError> { x } };

// burgage::MaterialError
const _: () = { fn f(x: burgage::MaterialError) { match x { burgage::MaterialError { .. } => { } } } };
const _: () = { fn f(x: burgage::content::MaterialError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Mesh
const _: () = { fn f(x: burgage::Mesh) { match x { burgage::Mesh { .. } => { } } } };
const _: () = { fn f(x: burgage::content::Mesh) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> &'this [[f32; 2]] { <burgage::content::Mesh>::uvs(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> &'this [[f32; 3]] { <burgage::content::Mesh>::normals(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> &'this [[f32; 3]] { <burgage::content::Mesh>::positions(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> &'this [burgage::prelude::Material] { <burgage::content::Mesh>::materials(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> &'this [u32] { <burgage::content::Mesh>::indices(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> bool { <burgage::content::Mesh>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> burgage::content::Fingerprint { <burgage::content::Mesh>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> burgage::prelude::Bounds { <burgage::content::Mesh>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> usize { <burgage::content::Mesh>::bytes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> usize { <burgage::content::Mesh>::triangle_count(a0) } };

// burgage::MeshBuilder
const _: () = { fn f(a0: burgage::content::MeshBuilder) -> burgage::content::Mesh { <burgage::content::MeshBuilder>::build(a0) } };
const _: () = { fn f(a0: burgage::glam::DVec3) -> burgage::content::MeshBuilder { <burgage::content::MeshBuilder>::new(a0) } };
const _: () = { fn f(x: burgage::MeshBuilder) { match x { burgage::MeshBuilder { .. } => { } } } };
const _: () = { fn f(x: burgage::content::MeshBuilder) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::MeshBuilder) -> burgage::glam::DVec3 { <burgage::content::MeshBuilder>::origin(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::MeshBuilder) -> usize { <burgage::content::MeshBuilder>::triangle_count(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: &[burgage::glam::DVec3], a2: &[burgage::glam::DVec2], a3: burgage::prelude::Material) { <burgage::content::MeshBuilder>::polygon_with_uvs(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: &[burgage::glam::DVec3], a2: burgage::prelude::Material) { <burgage::content::MeshBuilder>::polygon(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: &burgage::content::Mesh, a2: burgage::glam::DVec3) { <burgage::content::MeshBuilder>::append(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: &burgage::content::Mesh, a2: std::ops::Range<usize>, a3: burgage::prelude::Frame) { <burgage::content::MeshBuilder>::append_part(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: &burgage::prelude::Prop) { <burgage::content::MeshBuilder>::append_prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: [u32; 3]) { <burgage::content::MeshBuilder>::triangle(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: burgage::glam::DVec2, a4: burgage::prelude::Material) -> u32 { <burgage::content::MeshBuilder>::vertex(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: burgage::prelude::Frame, a2: burgage::prelude::Bounds, a3: burgage::prelude::Material) { <burgage::content::MeshBuilder>::cuboid(a0, a1, a2, a3) } };

// burgage::Model
const _: () = { fn f(a0: impl std::convert::Into<std::string::String>, a1: burgage::content::Mesh) -> burgage::content::ModelBuilder { <burgage::content::Model>::builder(a0, a1) } };
const _: () = { fn f(x: burgage::Model) { match x { burgage::Model { .. } => { } } } };
const _: () = { fn f(x: burgage::content::Model) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> &'this [burgage::content::Joint] { <burgage::content::Model>::joints(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> &'this [burgage::content::Skin] { <burgage::content::Model>::skins(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> &'this [burgage::prelude::Bounds] { <burgage::content::Model>::colliders(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> &'this burgage::content::Mesh { <burgage::content::Model>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> &'this str { <burgage::content::Model>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> burgage::content::Fingerprint { <burgage::content::Model>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> burgage::prelude::Bounds { <burgage::content::Model>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> std::option::Option<burgage::content::Light> { <burgage::content::Model>::light(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> std::option::Option<f64> { <burgage::content::Model>::kilograms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model, a1: impl std::ops::Fn(usize) -> f64) -> burgage::content::Model { <burgage::content::Model>::opened(a0, a1) } };

// burgage::ModelBuilder
const _: () = { fn f(a0: burgage::content::ModelBuilder) -> burgage::content::Model { <burgage::content::ModelBuilder>::build(a0) } };
const _: () = { fn f(a0: burgage::content::ModelBuilder, a1: burgage::content::Joint) -> burgage::content::ModelBuilder { <burgage::content::ModelBuilder>::joint(a0, a1) } };
const _: () = { fn f(a0: burgage::content::ModelBuilder, a1: burgage::content::Skin) -> burgage::content::ModelBuilder { <burgage::content::ModelBuilder>::skin(a0, a1) } };
const _: () = { fn f(a0: burgage::content::ModelBuilder, a1: burgage::glam::DVec3, a2: u32, a3: f64) -> burgage::content::ModelBuilder { <burgage::content::ModelBuilder>::light(a0, a1, a2, a3) } };
const _: () = { fn f(a0: burgage::content::ModelBuilder, a1: burgage::prelude::Bounds) -> burgage::content::ModelBuilder { <burgage::content::ModelBuilder>::collider(a0, a1) } };
const _: () = { fn f(a0: burgage::content::ModelBuilder, a1: f64) -> burgage::content::ModelBuilder { <burgage::content::ModelBuilder>::kilograms(a0, a1) } };
const _: () = { fn f(x: burgage::ModelBuilder) { match x { burgage::ModelBuilder { .. } => { } } } };
const _: () = { fn f(x: burgage::content::ModelBuilder) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Motion
const _: () = { fn f(x: burgage::Motion) { match x { burgage::Motion::Fixed => { } burgage::Motion::Hinged(f_0) => { let _: f32 = f_0; } burgage::Motion::Lift(f_0) => { let _: std::sync::Arc<[f32]> = f_0; } burgage::Motion::Loose(f_0) => { let _: f32 = f_0; } burgage::Motion::Debris(f_0) => { let _: std::sync::Arc<burgage::content::Debris> = f_0; } burgage::Motion::Carried => { } _ => { } } } };
const _: () = { fn f(x: burgage::content::Motion) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Node
const _: () = { fn f(a0: &dyn burgage::tree::Generator) -> burgage::tree::Node { <burgage::tree::Node>::root(a0) } };
const _: () = { fn f(x: burgage::Node) { match x { burgage::Node { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::Node) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this, T: std::any::Any>(a0: &'this burgage::tree::Node) -> std::option::Option<&'this T> { <burgage::tree::Node>::data::<T>(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> &'this burgage::tree::Address { <burgage::tree::Node>::address(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> &'this str { <burgage::tree::Node>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> bool { <burgage::tree::Node>::begins_structure(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> burgage::prelude::Bounds { <burgage::tree::Node>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> burgage::tree::Rng { <burgage::tree::Node>::rng(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> std::borrow::Cow<'this, [burgage::glam::DVec2]> { <burgage::tree::Node>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> u64 { <burgage::tree::Node>::seed(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node, a1: burgage::glam::DVec3) -> bool { <burgage::tree::Node>::holds(a0, a1) } };

// burgage::NodeError
const _: () = { fn f(x: burgage::NodeError) { match x { burgage::NodeError { .. } => { } } } };
const _: () = { fn f(x: burgage::edits::QueryError) -> impl std::convert::From<burgage::tree::NodeError> { x } };
const _: () = { fn f(x: burgage::tree::NodeError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::NodeError) -> &'this burgage::tree::Address { <burgage::tree::NodeError>::address(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::NodeError) -> &'this str { <burgage::tree::NodeError>::message(a0) } };

// burgage::NodeState
const _: () = { fn f(x: burgage::NodeState) { match x { burgage::NodeState::Closed => { } burgage::NodeState::Generated => { } burgage::NodeState::Shown => { } burgage::NodeState::Failed => { } _ => { } } } };
const _: () = { fn f(x: burgage::streaming::NodeState) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Note
const _: () = { fn f(x: burgage::Note) { match x { burgage::Note::NoRoom => { } burgage::Note::NoEntrance => { } burgage::Note::NoStairs => { } burgage::Note::NoLift => { } burgage::Note::FewerFloors(f_0) => { let _: usize = f_0; } burgage::Note::Scripted => { } burgage::Note::ClosedYard => { } burgage::Note::Programme(f_0) => { let _: std::string::String = f_0; } burgage::Note::NoAttic => { } _ => { } } } };
const _: () = { fn f(x: burgage::buildings::Note) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Observer
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::streaming::Observer { <burgage::streaming::Observer>::at(a0) } };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::streaming::Observer { <burgage::streaming::Observer>::for_physics(a0) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: bool) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_graphics(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: bool) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_physics(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: burgage::glam::DVec3) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_position(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: f64) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_detail(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: f64) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_view_distance(a0, a1) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> bool { <burgage::streaming::Observer>::wants_graphics(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> bool { <burgage::streaming::Observer>::wants_physics(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> burgage::glam::DVec3 { <burgage::streaming::Observer>::position(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> f64 { <burgage::streaming::Observer>::detail(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> f64 { <burgage::streaming::Observer>::view_distance(a0) } };
const _: () = { fn f(x: burgage::Observer) { match x { burgage::Observer { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::Observer) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Observer, a1: burgage::prelude::Bounds) -> f64 { <burgage::streaming::Observer>::rank(a0, a1) } };

// burgage::ObserverId
const _: () = { fn f(x: burgage::ObserverId) { match x { burgage::ObserverId { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::ObserverId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Op
const _: () = { fn f(x: burgage::Op) { match x { burgage::Op::Add(f_0) => { let _: burgage::prelude::Material = f_0; } burgage::Op::Cut(f_0) => { let _: std::option::Option<burgage::prelude::Material> = f_0; } burgage::Op::Paint(f_0) => { let _: burgage::prelude::Material = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::edits::Op) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Outdoor
const _: () = { fn f(x: burgage::Outdoor) { match x { burgage::Outdoor { .. } => { } } } };
const _: () = { fn f(x: burgage::buildings::Outdoor) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Outdoor) -> &'this [burgage::glam::DVec2] { <burgage::buildings::Outdoor>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Outdoor) -> &'this burgage::buildings::Door { <burgage::buildings::Outdoor>::door(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Outdoor) -> burgage::buildings::OutdoorKind { <burgage::buildings::Outdoor>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Outdoor) -> f64 { <burgage::buildings::Outdoor>::level(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Outdoor) -> usize { <burgage::buildings::Outdoor>::floor(a0) } };

// burgage::OutdoorKind
const _: () = { const fn f(a0: burgage::buildings::OutdoorKind) -> &'static str { <burgage::buildings::OutdoorKind>::name(a0) } };
const _: () = { fn f(x: burgage::OutdoorKind) { match x { burgage::OutdoorKind::Balcony => { } burgage::OutdoorKind::Terrace => { } burgage::OutdoorKind::Courtyard => { } _ => { } } } };
const _: () = { fn f(x: burgage::buildings::OutdoorKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Output
const _: () = { fn f(a0: &dyn burgage::tree::Generator, a1: &burgage::tree::Node) -> std::result::Result<burgage::tree::Output, burgage::tree::NodeError> { <burgage::tree::Output>::of(a0, a1) } };
const _: () = { fn f(x: burgage::Output) { match x { burgage::Output { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::Output) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> &'this [burgage::prelude::Edit] { <burgage::tree::Output>::edits(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> &'this [burgage::prelude::Prop] { <burgage::tree::Output>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> &'this [burgage::tree::Node] { <burgage::tree::Output>::children(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> std::option::Option<&'this burgage::content::HeightField> { <burgage::tree::Output>::height_field(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output) -> &'this mut burgage::content::MeshBuilder { <burgage::tree::Output>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output) -> &'this mut std::vec::Vec<burgage::prelude::Edit> { <burgage::tree::Output>::edits_mut(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output) -> &'this mut std::vec::Vec<burgage::prelude::Prop> { <burgage::tree::Output>::props_mut(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::content::HeightField) { <burgage::tree::Output>::terrain(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::prelude::Edit) { <burgage::tree::Output>::edit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::prelude::Prop) { <burgage::tree::Output>::prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::tree::Child) { <burgage::tree::Output>::child(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: impl std::ops::FnMut(&burgage::tree::Node) -> bool) { <burgage::tree::Output>::retain_children(a0, a1) } };

// burgage::Piece
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::content::Mesh, a2: std::vec::Vec<burgage::prelude::Prop>) -> burgage::content::Piece { <burgage::content::Piece>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::Piece) { match x { burgage::Piece { .. } => { } } } };
const _: () = { fn f(x: burgage::content::Piece) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> &'this [burgage::prelude::Prop] { <burgage::content::Piece>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> &'this burgage::content::Mesh { <burgage::content::Piece>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> bool { <burgage::content::Piece>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> burgage::content::Fingerprint { <burgage::content::Piece>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> burgage::content::PieceId { <burgage::content::Piece>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> burgage::content::Role { <burgage::content::Piece>::role(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> burgage::glam::DVec3 { <burgage::content::Piece>::origin(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> burgage::prelude::Bounds { <burgage::content::Piece>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> std::option::Option<&'this burgage::tree::Node> { <burgage::content::Piece>::node(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> usize { <burgage::content::Piece>::bytes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> usize { <burgage::content::Piece>::triangle_count(a0) } };

// burgage::PieceId
const _: () = { fn f(x: burgage::PieceId) { match x { burgage::PieceId { .. } => { } } } };
const _: () = { fn f(x: burgage::content::PieceId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Place
const _: () = { fn f() -> burgage::PlaceBuilder { <burgage::Place>::builder() } };
const _: () = { fn f(x: burgage::Place) -> impl std::marker::Send + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::Place) { match x { burgage::Place { .. } => { } } } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this burgage::Place, a1: &mut burgage::io::SceneWriter<W>) { <burgage::Place>::sign::<W>(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Place) -> burgage::prelude::Snapshot { <burgage::Place>::snapshot(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Place) -> burgage::streaming::WorldBuilder { <burgage::Place>::world_builder(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Place) -> std::option::Option<&'this burgage::towns::City> { <burgage::Place>::city(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Place) -> std::option::Option<&'this str> { <burgage::Place>::credit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Place) -> std::result::Result<burgage::towns::Router, burgage::PlaceError> { <burgage::Place>::router(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Place) -> std::sync::Arc<dyn burgage::tree::Generator> { <burgage::Place>::generator(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::Place, a1: &str) -> std::result::Result<burgage::glam::DVec2, burgage::PlaceError> { <burgage::Place>::locate(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Place, a1: burgage::glam::DVec3) -> burgage::streaming::Observer { <burgage::Place>::observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Place, a1: burgage::io::Lod) -> burgage::prelude::Snapshot { <burgage::Place>::snapshot_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::Place, a1: std::option::Option<burgage::glam::DVec2>) -> (burgage::glam::DVec3, burgage::glam::DVec2,) { <burgage::Place>::start(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::Place, a1: &burgage::edits::EditLog) -> std::result::Result<(), burgage::io::SaveError> { <burgage::Place>::keep(a0, a1) } };

// burgage::PlaceBuilder
const _: () = { fn f(a0: burgage::PlaceBuilder) -> std::result::Result<burgage::Place, burgage::PlaceError> { <burgage::PlaceBuilder>::open(a0) } };
const _: () = { fn f(a0: burgage::PlaceBuilder) -> std::result::Result<burgage::Place, burgage::PlaceError> { <burgage::PlaceBuilder>::open_to_edit(a0) } };
const _: () = { fn f(a0: burgage::PlaceBuilder, a1: burgage::glam::DVec2) -> burgage::PlaceBuilder { <burgage::PlaceBuilder>::anchor(a0, a1) } };
const _: () = { fn f(a0: burgage::PlaceBuilder, a1: impl std::convert::Into<std::path::PathBuf>) -> burgage::PlaceBuilder { <burgage::PlaceBuilder>::elevation(a0, a1) } };
const _: () = { fn f(a0: burgage::PlaceBuilder, a1: impl std::convert::Into<std::path::PathBuf>) -> burgage::PlaceBuilder { <burgage::PlaceBuilder>::footprints(a0, a1) } };
const _: () = { fn f(a0: burgage::PlaceBuilder, a1: impl std::convert::Into<std::path::PathBuf>) -> burgage::PlaceBuilder { <burgage::PlaceBuilder>::map(a0, a1) } };
const _: () = { fn f(a0: burgage::PlaceBuilder, a1: impl std::convert::Into<std::path::PathBuf>) -> burgage::PlaceBuilder { <burgage::PlaceBuilder>::save(a0, a1) } };
const _: () = { fn f(a0: burgage::PlaceBuilder, a1: impl std::convert::Into<std::path::PathBuf>) -> burgage::PlaceBuilder { <burgage::PlaceBuilder>::style(a0, a1) } };
const _: () = { fn f(a0: burgage::PlaceBuilder, a1: impl std::convert::Into<std::string::String>) -> burgage::PlaceBuilder { <burgage::PlaceBuilder>::world(a0, a1) } };
const _: () = { fn f(a0: burgage::PlaceBuilder, a1: std::num::NonZeroU16) -> burgage::PlaceBuilder { <burgage::PlaceBuilder>::threads(a0, a1) } };
const _: () = { fn f(a0: burgage::PlaceBuilder, a1: u64) -> burgage::PlaceBuilder { <burgage::PlaceBuilder>::seed(a0, a1) } };
const _: () = { fn f(x: burgage::PlaceBuilder) -> impl std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::PlaceBuilder) { match x { burgage::PlaceBuilder { .. } => { } } } };

// burgage::PlaceError
const _: () = { fn f(x: burgage::PlaceError) -> impl std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::PlaceError) { match x { burgage::PlaceError { .. } => { } } } };

// burgage::Plan
const _: () = { fn f(x: burgage::Plan) { match x { burgage::Plan { .. } => { } } } };
const _: () = { fn f(x: burgage::buildings::Plan) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Door] { <burgage::buildings::Plan>::doors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Floor] { <burgage::buildings::Plan>::floors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Lift] { <burgage::buildings::Plan>::lifts(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Note] { <burgage::buildings::Plan>::notes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Outdoor] { <burgage::buildings::Plan>::outdoors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Room] { <burgage::buildings::Plan>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Stair] { <burgage::buildings::Plan>::stairs(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Window] { <burgage::buildings::Plan>::windows(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this burgage::prelude::Building { <burgage::buildings::Plan>::building(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> burgage::prelude::Frame { <burgage::buildings::Plan>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> std::option::Option<&'this burgage::buildings::Door> { <burgage::buildings::Plan>::entrance(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> std::option::Option<&'this burgage::buildings::Floor> { <burgage::buildings::Plan>::basement(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> std::result::Result<burgage::buildings::Built, burgage::content::ShapeError> { <burgage::buildings::Plan>::build(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan, a1: burgage::glam::DVec3) -> std::option::Option<&'this burgage::buildings::Room> { <burgage::buildings::Plan>::room_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan, a1: usize) -> std::option::Option<burgage::glam::DVec3> { <burgage::buildings::Plan>::standing_point(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan, a1: usize) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::buildings::Plan>::route(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan, a1: usize, a2: usize) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::buildings::Plan>::route_between(a0, a1, a2) } };

// burgage::Planet
const _: () = { fn f(x: burgage::Planet) { match x { burgage::Planet { name: f_name, kind: f_kind, orbit: f_orbit, radius: f_radius, moons: f_moons, .. } => { let _: std::string::String = f_name; let _: burgage::galaxy::PlanetKind = f_kind; let _: f64 = f_orbit; let _: f64 = f_radius; let _: u32 = f_moons; } } } };
const _: () = { fn f(x: burgage::galaxy::Planet) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::PlanetKind
const _: () = { fn f(x: burgage::PlanetKind) { match x { burgage::PlanetKind::Rock => { } burgage::PlanetKind::Ocean => { } burgage::PlanetKind::Gas => { } burgage::PlanetKind::Ice => { } _ => { } } } };
const _: () = { fn f(x: burgage::galaxy::PlanetKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::PositionError
const _: () = { fn f(x: burgage::PositionError) { match x { burgage::PositionError::NotFinite { axis: f_axis, value: f_value } => { let _: char = f_axis; let _: f64 = f_value; } burgage::PositionError::OutOfRange { axis: f_axis, value: f_value } => { let _: char = f_axis; let _: f64 = f_value; } _ => { } } } };
const _: () = { fn f(x: burgage::content::PositionError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::edits::QueryError) -> impl std::convert::From<burgage::content::PositionError> { x } };
const _: () = { fn f(x: burgage::streaming::CellError) -> impl std::convert::From<burgage::content::PositionError> { x } };
const _: () = { fn f(x: burgage::streaming::WorldError) -> impl std::convert::From<burgage::content::PositionError> { x } };

// burgage::Predictable
const _: () = { struct Mine; impl burgage::Predictable for Mine { type Saved = (); type Need = (); fn save(self: &Self) -> Self::Saved { loop {} } fn run_ahead(self: &mut Self, a1: &mut std::vec::Vec<Self::Need>) { loop {} } fn restore(self: &mut Self, a1: Self::Saved) { loop {} } } };
const _: () = { struct Mine; impl burgage::Predictable for Mine { type Saved = (); type Need = (); fn save(self: &Self) -> Self::Saved { loop {} } fn run_ahead(self: &mut Self, a1: &mut std::vec::Vec<Self::Need>) { loop {} } fn restore(self: &mut Self, a1: Self::Saved) { loop {} } } };

// burgage::Progress
const _: () = { fn f(x: burgage::Progress) { match x { burgage::Progress { fraction: f_fraction, graphics: f_graphics, physics: f_physics, .. } => { let _: f64 = f_fraction; let _: bool = f_graphics; let _: bool = f_physics; } } } };
const _: () = { fn f(x: burgage::streaming::Progress) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Prop
const _: () = { fn f(a0: &burgage::content::Model, a1: burgage::prelude::Frame) -> burgage::prelude::Prop { <burgage::prelude::Prop>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop) -> burgage::prelude::Prop { <burgage::prelude::Prop>::indoors(a0) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: &burgage::content::Model) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_model(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::content::Motion) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_motion(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::content::PropId) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_id(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::glam::DVec3) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_scale(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::prelude::Frame) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_frame(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: u32) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_tint(a0, a1) } };
const _: () = { fn f(x: burgage::Prop) { match x { burgage::Prop { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Prop) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> &'this burgage::content::Model { <burgage::prelude::Prop>::model(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> &'this burgage::content::Motion { <burgage::prelude::Prop>::motion(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> &'this burgage::content::PropId { <burgage::prelude::Prop>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> bool { <burgage::prelude::Prop>::has_fallen(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> bool { <burgage::prelude::Prop>::is_indoors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::content::Fingerprint { <burgage::prelude::Prop>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::glam::DQuat { <burgage::prelude::Prop>::rotation(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::glam::DVec3 { <burgage::prelude::Prop>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::glam::DVec3 { <burgage::prelude::Prop>::scale(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::prelude::Bounds { <burgage::prelude::Prop>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::prelude::Bounds { <burgage::prelude::Prop>::reach(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::prelude::Frame { <burgage::prelude::Prop>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> std::option::Option<&'this burgage::content::Debris> { <burgage::prelude::Prop>::debris(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> u32 { <burgage::prelude::Prop>::tint(a0) } };

// burgage::PropId
const _: () = { fn f(x: burgage::PropId) { match x { burgage::PropId::Generated(f_0, f_1) => { let _: burgage::tree::Address = f_0; let _: u32 = f_1; } burgage::PropId::Placed(f_0) => { let _: u64 = f_0; } burgage::PropId::Debris(f_0) => { let _: u64 = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::content::PropId) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::content::PropId) -> impl serde::Deserialize<'de> { x } };

// burgage::QueryError
const _: () = { fn f(x: burgage::QueryError) { match x { burgage::QueryError::NotLoaded => { } burgage::QueryError::Position(f_0) => { let _: burgage::content::PositionError = f_0; } burgage::QueryError::BadRay => { } burgage::QueryError::Node(f_0) => { let _: burgage::tree::NodeError = f_0; } burgage::QueryError::Load(f_0) => { let _: burgage::edits::LoadError = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::edits::QueryError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::content::PositionError> + std::convert::From<burgage::edits::LoadError> + std::convert::From<burgage::tree::NodeError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Realised
const _: () = { fn f(x: burgage::Realised) { match x { burgage::Realised { .. } => { } } } };
const _: () = { fn f(x: burgage::edits::Realised) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Realised) -> &'this [burgage::content::Piece] { <burgage::edits::Realised>::pieces(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Realised) -> &'this [burgage::tree::Node] { <burgage::edits::Realised>::nodes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Realised) -> std::option::Option<&'this burgage::tree::Node> { <burgage::edits::Realised>::node(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Realised) -> usize { <burgage::edits::Realised>::evaluations(a0) } };

// burgage::Replacing
const _: () = { fn f<G: burgage::tree::Generator>(a0: G, a1: &str, a2: impl std::ops::Fn(&G, &burgage::tree::Node, &mut burgage::tree::Output) -> std::result::Result<(), burgage::tree::GenerateError> + std::marker::Send + std::marker::Sync + 'static) -> burgage::tree::Replacing<G> { <burgage::tree::Replacing<G>>::new(a0, a1, a2) } };
const _: () = { fn f<G: burgage::tree::Generator>(a0: burgage::tree::Replacing<G>, a1: impl std::ops::Fn(&G, &burgage::tree::Node, &mut burgage::tree::StandIn) + std::marker::Send + std::marker::Sync + 'static) -> burgage::tree::Replacing<G> { <burgage::tree::Replacing<G>>::with_stand_in(a0, a1) } };
const _: () = { fn f<G: burgage::tree::Generator>(a0: burgage::tree::Replacing<G>, a1: u64) -> burgage::tree::Replacing<G> { <burgage::tree::Replacing<G>>::with_version(a0, a1) } };
const _: () = { fn f<G: burgage::tree::Generator>(x: burgage::tree::Replacing<G>) -> impl burgage::tree::Generator { x } };
const _: () = { fn f<G: std::fmt::Debug>(x: burgage::tree::Replacing<G>) -> impl std::fmt::Debug { x } };
const _: () = { fn f<G>(x: burgage::Replacing<G>) { match x { burgage::Replacing { .. } => { } } } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::marker::Send where G: std::marker::Send { x } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::marker::Sync where G: std::marker::Sync { x } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::marker::Unpin where G: std::marker::Unpin { x } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::ops::Deref<Target = G> { x } };

// burgage::Rng
const _: () = { const fn f(a0: u64) -> burgage::tree::Rng { <burgage::tree::Rng>::new(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::tree::Rng, a1: u64) -> burgage::tree::Rng { <burgage::tree::Rng>::fork(a0, a1) } };
const _: () = { fn f(x: burgage::Rng) { match x { burgage::Rng { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::Rng) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::tree::Rng) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this, 'a, T>(a0: &'this mut burgage::tree::Rng, a1: &'a [T]) -> std::option::Option<&'a T> { <burgage::tree::Rng>::pick::<T>(a0, a1) } };
const _: () = { fn f<'this, 'a, T>(a0: &'this mut burgage::tree::Rng, a1: &'a [T], a2: impl std::ops::Fn(&T) -> f64) -> std::option::Option<&'a T> { <burgage::tree::Rng>::pick_weighted::<T>(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Rng) -> f64 { <burgage::tree::Rng>::unit(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Rng) -> u64 { <burgage::tree::Rng>::bits(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Rng, a1: f64) -> bool { <burgage::tree::Rng>::chance(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Rng, a1: f64, a2: f64) -> f64 { <burgage::tree::Rng>::range(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Rng, a1: usize) -> usize { <burgage::tree::Rng>::below(a0, a1) } };

// burgage::Role
const _: () = { fn f(x: burgage::Role) { match x { burgage::Role::StandIn => { } burgage::Role::Scenery => { } burgage::Role::Terrain => { } burgage::Role::Solid(f_0) => { let _: burgage::content::ChunkPos = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::content::Role) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::RoofShape
const _: () = { const _: &[burgage::buildings::RoofShape] = <burgage::buildings::RoofShape>::ALL; };
const _: () = { const fn f(a0: burgage::buildings::RoofShape) -> &'static str { <burgage::buildings::RoofShape>::name(a0) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::buildings::RoofShape> { <burgage::buildings::RoofShape>::named(a0) } };
const _: () = { fn f(x: burgage::RoofShape) { match x { burgage::RoofShape::Flat => { } burgage::RoofShape::Gabled => { } burgage::RoofShape::Hipped => { } burgage::RoofShape::Mansard => { } burgage::RoofShape::Shed => { } burgage::RoofShape::HalfHipped => { } burgage::RoofShape::Gambrel => { } burgage::RoofShape::Saltbox => { } burgage::RoofShape::Round => { } burgage::RoofShape::Pyramidal => { } burgage::RoofShape::Dome => { } burgage::RoofShape::Onion => { } _ => { } } } };
const _: () = { fn f(x: burgage::buildings::RoofShape) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::buildings::RoofShape) -> impl serde::Deserialize<'de> { x } };

// burgage::Room
const _: () = { fn f(x: burgage::Room) { match x { burgage::Room { .. } => { } } } };
const _: () = { fn f(x: burgage::buildings::Room) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> &'this [burgage::buildings::Furnishing] { <burgage::buildings::Room>::furniture(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> &'this [burgage::glam::DVec2] { <burgage::buildings::Room>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> &'this str { <burgage::buildings::Room>::type_name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> burgage::buildings::RoomKind { <burgage::buildings::Room>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> burgage::prelude::Frame { <burgage::buildings::Room>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> f64 { <burgage::buildings::Room>::area(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> f64 { <burgage::buildings::Room>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> f64 { <burgage::buildings::Room>::level(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> i32 { <burgage::buildings::Room>::storey(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> impl std::iter::Iterator<Item = burgage::prelude::Prop> + 'this { <burgage::buildings::Room>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> std::option::Option<usize> { <burgage::buildings::Room>::unit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> usize { <burgage::buildings::Room>::floor(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> usize { <burgage::buildings::Room>::index(a0) } };

// burgage::RoomKind
const _: () = { const _: &[burgage::buildings::RoomKind] = <burgage::buildings::RoomKind>::ALL; };
const _: () = { const fn f(a0: burgage::buildings::RoomKind) -> &'static str { <burgage::buildings::RoomKind>::name(a0) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::buildings::RoomKind> { <burgage::buildings::RoomKind>::named(a0) } };
const _: () = { fn f(x: burgage::RoomKind) { match x { burgage::RoomKind::Hall => { } burgage::RoomKind::Corridor => { } burgage::RoomKind::Stairs => { } burgage::RoomKind::Lobby => { } burgage::RoomKind::LivingRoom => { } burgage::RoomKind::DiningRoom => { } burgage::RoomKind::Kitchen => { } burgage::RoomKind::LivingKitchen => { } burgage::RoomKind::Studio => { } burgage::RoomKind::Bedroom => { } burgage::RoomKind::ChildsRoom => { } burgage::RoomKind::Study => { } burgage::RoomKind::Bathroom => { } burgage::RoomKind::Toilet => { } burgage::RoomKind::Laundry => { } burgage::RoomKind::Storeroom => { } burgage::RoomKind::Garage => { } burgage::RoomKind::Shop => { } burgage::RoomKind::Cafe => { } burgage::RoomKind::Restaurant => { } burgage::RoomKind::Stockroom => { } burgage::RoomKind::Office => { } burgage::RoomKind::OpenOffice => { } burgage::RoomKind::MeetingRoom => { } burgage::RoomKind::Reception => { } burgage::RoomKind::BreakRoom => { } burgage::RoomKind::ServerRoom => { } burgage::RoomKind::Washroom => { } burgage::RoomKind::HotelRoom => { } burgage::RoomKind::Lounge => { } burgage::RoomKind::Classroom => { } burgage::RoomKind::Laboratory => { } burgage::RoomKind::Library => { } burgage::RoomKind::StaffRoom => { } burgage::RoomKind::Canteen => { } burgage::RoomKind::Gym => { } burgage::RoomKind::Warehouse => { } burgage::RoomKind::Workshop => { } burgage::RoomKind::PlantRoom => { } burgage::RoomKind::Nave => { } _ => { } } } };
const _: () = { fn f(x: burgage::buildings::RoomKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::buildings::RoomKind) -> impl serde::Deserialize<'de> { x } };

// burgage::Route
const _: () = { fn f(x: burgage::Route) { match x { burgage::Route { .. } => { } } } };
const _: () = { fn f(x: burgage::towns::Route) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Route) -> &'this [burgage::glam::DVec3] { <burgage::towns::Route>::points(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Route) -> f64 { <burgage::towns::Route>::metres(a0) } };

// burgage::RouteError
const _: () = { fn f(x: burgage::RouteError) { match x { burgage::RouteError::Address(f_0) => { let _: burgage::tree::NodeError = f_0; } burgage::RouteError::Solid(f_0) => { let _: burgage::tree::Address = f_0; } burgage::RouteError::Walk(f_0) => { let _: burgage::towns::WalkError = f_0; } burgage::RouteError::NoWay { from: f_from, to: f_to, .. } => { let _: burgage::glam::DVec3 = f_from; let _: burgage::glam::DVec3 = f_to; } burgage::RouteError::Query(f_0) => { let _: burgage::edits::QueryError = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::towns::RouteError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::edits::QueryError> + std::convert::From<burgage::towns::WalkError> + std::convert::From<burgage::tree::NodeError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Router
const _: () = { fn f(a0: burgage::towns::City) -> burgage::towns::Router { <burgage::towns::Router>::new(a0) } };
const _: () = { fn f(x: burgage::Router) { match x { burgage::Router { .. } => { } } } };
const _: () = { fn f(x: burgage::towns::Router) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this, 'a>(a0: &'this burgage::towns::Router, a1: impl std::iter::IntoIterator<Item = &'a burgage::content::PropId>) -> burgage::towns::Router { <burgage::towns::Router>::with_locked(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Router, a1: &burgage::prelude::Snapshot, a2: impl std::convert::Into<burgage::towns::Destination>, a3: impl std::convert::Into<burgage::towns::Destination>) -> std::result::Result<burgage::towns::Route, burgage::towns::RouteError> { <burgage::towns::Router>::route(a0, a1, a2, a3) } };

// burgage::Scatter
const _: () = { fn f(a0: burgage::tree::Scatter, a1: burgage::prelude::Bounds) -> impl std::iter::Iterator<Item = (burgage::glam::DVec2, burgage::tree::Rng,)> { <burgage::tree::Scatter>::within(a0, a1) } };
const _: () = { fn f(a0: burgage::tree::Scatter, a1: f64) -> burgage::tree::Scatter { <burgage::tree::Scatter>::with_jitter(a0, a1) } };
const _: () = { fn f(a0: u64, a1: &str, a2: f64) -> burgage::tree::Scatter { <burgage::tree::Scatter>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::Scatter) { match x { burgage::Scatter { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::Scatter) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::SettlementKind
const _: () = { fn f(x: burgage::SettlementKind) { match x { burgage::SettlementKind::Village => { } burgage::SettlementKind::Town => { } burgage::SettlementKind::City => { } _ => { } } } };
const _: () = { fn f(x: burgage::towns::SettlementKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Shape
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DVec3) -> burgage::prelude::Shape { <burgage::prelude::Shape>::cuboid(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::glam::DVec3) -> burgage::prelude::Shape { <burgage::prelude::Shape>::at(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Frame) -> burgage::prelude::Shape { <burgage::prelude::Shape>::within(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::with_yaw(a0, a1) } };
const _: () = { fn f(a0: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::sphere(a0) } };
const _: () = { fn f(a0: f64, a1: f64, a2: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::cylinder(a0, a1, a2) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec2>>, a1: f64, a2: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::prism(a0, a1, a2) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec2>>, a1: std::vec::Vec<std::vec::Vec<burgage::glam::DVec2>>, a2: f64, a3: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::prism_with_holes(a0, a1, a2, a3) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec3>>) -> burgage::prelude::Shape { <burgage::prelude::Shape>::hull(a0) } };
const _: () = { fn f(x: burgage::Shape) { match x { burgage::Shape { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Shape) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::content::Form> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Shape) -> &'this burgage::content::Form { <burgage::prelude::Shape>::form(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Shape) -> burgage::prelude::Bounds { <burgage::prelude::Shape>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Shape) -> burgage::prelude::Frame { <burgage::prelude::Shape>::frame(a0) } };

// burgage::ShapeError
const _: () = { fn f(x: burgage::ShapeError) { match x { burgage::ShapeError { .. } => { } } } };
const _: () = { fn f(x: burgage::content::ShapeError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::ShapeError) -> &'this str { <burgage::content::ShapeError>::field(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::ShapeError) -> bool { <burgage::content::ShapeError>::is_too_thin(a0) } };

// burgage::Skin
const _: () = { const _: u32 = <burgage::content::Skin>::MAX_SIDE; };
const _: () = { fn f(a0: std::ops::Range<usize>, a1: std::vec::Vec<[u8; 3]>) -> std::option::Option<burgage::content::Skin> { <burgage::content::Skin>::new(a0, a1) } };
const _: () = { fn f(x: burgage::Skin) { match x { burgage::Skin { .. } => { } } } };
const _: () = { fn f(x: burgage::content::Skin) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Skin) -> &'this [[u8; 3]] { <burgage::content::Skin>::pixels(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Skin) -> burgage::content::Fingerprint { <burgage::content::Skin>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Skin) -> std::ops::Range<usize> { <burgage::content::Skin>::triangles(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Skin) -> u32 { <burgage::content::Skin>::side(a0) } };

// burgage::Snapshot
const _: () = { fn f(a0: impl burgage::tree::Generator) -> burgage::prelude::Snapshot { <burgage::prelude::Snapshot>::new(a0) } };
const _: () = { fn f(x: burgage::Snapshot) { match x { burgage::Snapshot { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Snapshot) -> impl std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this, E: std::convert::From<burgage::edits::QueryError>>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::edits::Transaction, a2: usize, a3: impl std::ops::FnMut(burgage::edits::Realised) -> std::result::Result<(), E>) -> std::result::Result<(), E> { <burgage::prelude::Snapshot>::realise_touched::<E>(a0, a1, a2, a3) } };
const _: () = { fn f<'this, E: std::convert::From<burgage::edits::QueryError>>(a0: &'this burgage::prelude::Snapshot, a1: impl std::ops::Fn(burgage::prelude::Bounds) -> bool + std::marker::Sync, a2: usize, a3: impl std::ops::FnMut(burgage::edits::Realised) -> std::result::Result<(), E>) -> std::result::Result<(), E> { <burgage::prelude::Snapshot>::realise::<E>(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot) -> &'this burgage::edits::EditLog { <burgage::prelude::Snapshot>::log(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot) -> &'this burgage::tree::Node { <burgage::prelude::Snapshot>::root(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot) -> impl std::iter::Iterator<Item = &'this burgage::prelude::Prop> { <burgage::prelude::Snapshot>::debris(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::content::PropId) -> std::option::Option<burgage::prelude::Prop> { <burgage::prelude::Snapshot>::prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::edits::Realised) -> std::result::Result<std::vec::Vec<burgage::content::Hull>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::hulls(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::prelude::Batch) -> std::result::Result<burgage::edits::Transaction, burgage::edits::BatchError> { <burgage::prelude::Snapshot>::check(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::prelude::Batch, a2: usize) -> std::result::Result<burgage::edits::Transaction, burgage::edits::BatchError> { <burgage::prelude::Snapshot>::check_on(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::tree::Address) -> bool { <burgage::prelude::Snapshot>::is_removed(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::tree::Address) -> std::result::Result<burgage::tree::Node, burgage::tree::NodeError> { <burgage::prelude::Snapshot>::node(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::tree::Node) -> std::result::Result<std::vec::Vec<burgage::tree::Node>, burgage::tree::NodeError> { <burgage::prelude::Snapshot>::children(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::content::ChunkPos) -> std::result::Result<burgage::streaming::Colliders, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::colliders(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::content::ChunkPos) -> std::result::Result<std::vec::Vec<burgage::content::Piece>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::pieces_in(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::edits::EditLog) -> burgage::prelude::Snapshot { <burgage::prelude::Snapshot>::with_log(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::prelude::Material>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::material_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::tree::Node>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::room_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::vec::Vec<burgage::tree::Node>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::nodes_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::result::Result<std::option::Option<burgage::edits::Hit>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::cast_ray(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3, a2: f64, a3: impl std::ops::Fn(&burgage::tree::Node) -> bool, a4: impl std::ops::Fn(&burgage::tree::Node) -> bool) -> std::result::Result<std::option::Option<burgage::tree::Node>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::nearest(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::prelude::Bounds) -> std::result::Result<std::vec::Vec<burgage::prelude::Prop>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::props_in(a0, a1) } };

// burgage::Stair
const _: () = { fn f(x: burgage::Stair) { match x { burgage::Stair { .. } => { } } } };
const _: () = { fn f(x: burgage::buildings::Stair) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> (usize, usize,) { <burgage::buildings::Stair>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> [burgage::glam::DVec2; 4] { <burgage::buildings::Stair>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> burgage::buildings::StairKind { <burgage::buildings::Stair>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> f64 { <burgage::buildings::Stair>::riser(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> i32 { <burgage::buildings::Stair>::storey(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> std::vec::Vec<(std::vec::Vec<burgage::glam::DVec2>, f64,)> { <burgage::buildings::Stair>::treads(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> std::vec::Vec<[burgage::glam::DVec3; 2]> { <burgage::buildings::Stair>::railings(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::buildings::Stair>::walking_line(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> usize { <burgage::buildings::Stair>::floor(a0) } };

// burgage::StairKind
const _: () = { const fn f(a0: burgage::buildings::StairKind) -> &'static str { <burgage::buildings::StairKind>::name(a0) } };
const _: () = { fn f(x: burgage::StairKind) { match x { burgage::StairKind::Straight => { } burgage::StairKind::DogLeg => { } burgage::StairKind::Spiral => { } burgage::StairKind::Ramp => { } _ => { } } } };
const _: () = { fn f(x: burgage::buildings::StairKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::buildings::StairKind) -> impl serde::Deserialize<'de> { x } };

// burgage::StandIn
const _: () = { fn f(a0: &dyn burgage::tree::Generator, a1: &burgage::tree::Node) -> std::result::Result<burgage::content::Piece, burgage::tree::NodeError> { <burgage::tree::StandIn>::of(a0, a1) } };
const _: () = { fn f(x: burgage::StandIn) { match x { burgage::StandIn { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::StandIn) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::StandIn) -> &'this mut burgage::content::MeshBuilder { <burgage::tree::StandIn>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::StandIn, a1: burgage::prelude::Prop) { <burgage::tree::StandIn>::prop(a0, a1) } };

// burgage::Star
const _: () = { fn f(x: burgage::Star) { match x { burgage::Star { .. } => { } } } };
const _: () = { fn f(x: burgage::galaxy::Star) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> burgage::galaxy::StarId { <burgage::galaxy::Star>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> burgage::glam::DVec3 { <burgage::galaxy::Star>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> f64 { <burgage::galaxy::Star>::luminosity(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> std::string::String { <burgage::galaxy::Star>::class(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> std::string::String { <burgage::galaxy::Star>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> std::vec::Vec<burgage::galaxy::Planet> { <burgage::galaxy::Star>::planets(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> u32 { <burgage::galaxy::Star>::colour(a0) } };

// burgage::StarId
const _: () = { fn f(x: burgage::StarId) { match x { burgage::StarId(f_0) => { let _: u64 = f_0; } } } };
const _: () = { fn f(x: burgage::galaxy::StarId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = burgage::galaxy::StarIdError> { x } };

// burgage::StarIdError
const _: () = { fn f(x: burgage::StarIdError) { match x { burgage::StarIdError { .. } => { } } } };
const _: () = { fn f(x: burgage::galaxy::StarIdError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Stats
const _: () = { fn f(x: burgage::Stats) { match x { burgage::Stats { nodes: f_nodes, nodes_queued: f_nodes_queued, structures_queued: f_structures_queued, colliders_queued: f_colliders_queued, bytes: f_bytes, generated: f_generated, evaluations: f_evaluations, rankings: f_rankings, .. } => { let _: usize = f_nodes; let _: usize = f_nodes_queued; let _: usize = f_structures_queued; let _: usize = f_colliders_queued; let _: usize = f_bytes; let _: u64 = f_generated; let _: u64 = f_evaluations; let _: u64 = f_rankings; } } } };
const _: () = { fn f(x: burgage::streaming::Stats) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Step
const _: () = { fn f(x: burgage::Step) { match x { burgage::Step::Edit(f_0) => { let _: burgage::prelude::Edit = f_0; } burgage::Step::PlaceProp(f_0) => { let _: burgage::prelude::Prop = f_0; } burgage::Step::MoveProp(f_0, f_1) => { let _: burgage::content::PropId = f_0; let _: burgage::prelude::Frame = f_1; } burgage::Step::RemoveProp(f_0) => { let _: burgage::content::PropId = f_0; } burgage::Step::RemoveNode(f_0) => { let _: burgage::tree::Address = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::edits::Step) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::prelude::Batch) -> impl std::iter::Extend<burgage::edits::Step> { x } };

// burgage::StreetKind
const _: () = { fn f(x: burgage::StreetKind) { match x { burgage::StreetKind::Lane => { } burgage::StreetKind::Road => { } burgage::StreetKind::Street => { } burgage::StreetKind::Avenue => { } _ => { } } } };
const _: () = { fn f(x: burgage::towns::StreetKind) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::towns::StreetKind) -> impl serde::Deserialize<'de> { x } };

// burgage::Style
const _: () = { fn f() -> impl std::iter::Iterator<Item = &'static str> { <burgage::towns::Style>::built_in_names() } };
const _: () = { fn f() -> impl std::iter::Iterator<Item = &'static str> { <burgage::towns::Style>::built_in_script_names() } };
const _: () = { fn f() -> std::sync::Arc<burgage::towns::Style> { <burgage::towns::Style>::standard() } };
const _: () = { fn f(a0: &str) -> std::option::Option<&'static str> { <burgage::towns::Style>::built_in_text(a0) } };
const _: () = { fn f(a0: &str, a1: &mut dyn burgage::towns::StyleSource) -> std::result::Result<burgage::towns::Style, burgage::towns::StyleError> { <burgage::towns::Style>::read(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec2) -> std::sync::Arc<burgage::towns::Style> { <burgage::towns::Style>::of_place(a0) } };
const _: () = { fn f(x: burgage::Style) { match x { burgage::Style { .. } => { } } } };
const _: () = { fn f(x: burgage::towns::Style) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'de>(x: burgage::towns::Style) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style) -> bool { <burgage::towns::Style>::has_scripted_nodes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style) -> impl std::iter::Iterator<Item = &'this str> { <burgage::towns::Style>::building_types(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style) -> impl std::iter::Iterator<Item = &'this str> { <burgage::towns::Style>::room_types(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style, a1: &burgage::towns::Style) -> impl std::ops::Fn(&burgage::tree::Node) -> bool + std::marker::Send + use<> { <burgage::towns::Style>::changes_since(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style, a1: &str) -> std::option::Option<burgage::prelude::BuildingKind> { <burgage::towns::Style>::family_of(a0, a1) } };

// burgage::StyleError
const _: () = { fn f(x: burgage::StyleError) { match x { burgage::StyleError { .. } => { } } } };
const _: () = { fn f(x: burgage::towns::StyleError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::StyleError) -> &'this str { <burgage::towns::StyleError>::file(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::StyleError) -> &'this str { <burgage::towns::StyleError>::message(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::StyleError) -> std::option::Option<(usize, usize,)> { <burgage::towns::StyleError>::place(a0) } };

// burgage::StyleSource
const _: () = { fn f(_: &dyn burgage::StyleSource) {} };
const _: () = { fn f(x: std::collections::BTreeMap<&str, &str>) -> impl burgage::towns::StyleSource { x } };
const _: () = { struct Mine; impl burgage::StyleSource for Mine { fn text(self: &mut Self, a1: &str) -> std::result::Result<std::string::String, std::string::String> { loop {} } fn model(self: &mut Self, a1: &str) -> std::result::Result<burgage::content::Model, std::string::String> { loop {} } } };
const _: () = { struct Mine; impl burgage::StyleSource for Mine { fn text(self: &mut Self, a1: &str) -> std::result::Result<std::string::String, std::string::String> { loop {} } fn model(self: &mut Self, a1: &str) -> std::result::Result<burgage::content::Model, std::string::String> { loop {} } } };

// burgage::Surface
const _: () = { fn f(x: burgage::Surface) { match x { burgage::Surface { .. } => { } } } };
const _: () = { fn f(x: burgage::content::Surface) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'a>(a0: impl std::iter::IntoIterator<Item = &'a burgage::content::Surface>) -> std::vec::Vec<burgage::content::Hull> { <burgage::content::Surface>::hulls(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Surface) -> bool { <burgage::content::Surface>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Surface) -> burgage::content::ChunkPos { <burgage::content::Surface>::chunk(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Surface) -> usize { <burgage::content::Surface>::bytes(a0) } };

// burgage::Texture
const _: () = { const _: [u8; 3] = <burgage::content::Texture>::PANE; };
const _: () = { const _: f32 = <burgage::content::Texture>::GAIN; };
const _: () = { const _: u32 = <burgage::content::Texture>::SIDE; };
const _: () = { fn f(a0: burgage::content::Finish) -> &'static burgage::content::Texture { <burgage::content::Texture>::of(a0) } };
const _: () = { fn f(x: burgage::Texture) { match x { burgage::Texture { .. } => { } } } };
const _: () = { fn f(x: burgage::content::Texture) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> &'this [[u8; 4]] { <burgage::content::Texture>::pixels(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> &'this [[u8; 4]] { <burgage::content::Texture>::relief(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> bool { <burgage::content::Texture>::has_gaps(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> bool { <burgage::content::Texture>::has_relief(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> bool { <burgage::content::Texture>::is_flat(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> bool { <burgage::content::Texture>::is_masked(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> f32 { <burgage::content::Texture>::metalness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> f32 { <burgage::content::Texture>::roughness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> f64 { <burgage::content::Texture>::size(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture, a1: u32) -> std::vec::Vec<[u8; 4]> { <burgage::content::Texture>::coloured(a0, a1) } };

// burgage::Town
const _: () = { fn f(a0: burgage::towns::Town, a1: std::sync::Arc<burgage::towns::Style>) -> burgage::towns::Town { <burgage::towns::Town>::with_style(a0, a1) } };
const _: () = { fn f(a0: std::vec::Vec<burgage::towns::MappedBuilding>, a1: u64) -> burgage::towns::Town { <burgage::towns::Town>::new(a0, a1) } };
const _: () = { fn f(x: burgage::Town) { match x { burgage::Town { .. } => { } } } };
const _: () = { fn f(x: burgage::towns::Town) -> impl burgage::tree::Generator + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town) -> &'this [burgage::towns::MappedBuilding] { <burgage::towns::Town>::mapped(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town) -> &'this burgage::towns::City { <burgage::towns::Town>::city(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town) -> burgage::glam::DVec2 { <burgage::towns::Town>::centre(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town, a1: &burgage::prelude::Building) -> std::option::Option<&'this burgage::towns::MappedBuilding> { <burgage::towns::Town>::source_of(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town, a1: burgage::glam::DVec2) -> (burgage::glam::DVec3, burgage::glam::DVec2,) { <burgage::towns::Town>::street_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town, a1: burgage::glam::DVec2) -> std::option::Option<usize> { <burgage::towns::Town>::nearest(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town, a1: usize) -> &'this burgage::prelude::Building { <burgage::towns::Town>::building(a0, a1) } };

// burgage::Transaction
const _: () = { fn f(x: burgage::Transaction) { match x { burgage::Transaction { .. } => { } } } };
const _: () = { fn f(x: burgage::edits::Transaction) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Transaction) -> &'this str { <burgage::edits::Transaction>::label(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Transaction) -> impl std::iter::Iterator<Item = (&'this burgage::prelude::Prop, &'this burgage::content::Debris,)> { <burgage::edits::Transaction>::debris(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Transaction) -> impl std::iter::Iterator<Item = burgage::prelude::Bounds> { <burgage::edits::Transaction>::extent(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Transaction) -> std::result::Result<std::vec::Vec<(u32, &'this burgage::prelude::Edit,)>, burgage::edits::LoadError> { <burgage::edits::Transaction>::edits(a0) } };

// burgage::TransactionId
const _: () = { fn f(x: burgage::TransactionId) { match x { burgage::TransactionId(f_0) => { let _: u64 = f_0; } } } };
const _: () = { fn f(x: burgage::edits::TransactionId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Viewpoint
const _: () = { fn f(x: burgage::Viewpoint) { match x { burgage::Viewpoint { eye: f_eye, target: f_target, .. } => { let _: burgage::glam::DVec3 = f_eye; let _: burgage::glam::DVec3 = f_target; } } } };
const _: () = { fn f(x: burgage::towns::Viewpoint) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::WORLD_LIMIT
const _: () = { const _: f64 = burgage::WORLD_LIMIT; };

// burgage::WalkError
const _: () = { fn f(x: burgage::WalkError) { match x { burgage::WalkError::TooFar(f_0) => { let _: f64 = f_0; } burgage::WalkError::TooFarOnMap(f_0, f_1) => { let _: f64 = f_0; let _: f64 = f_1; } burgage::WalkError::NoWay(f_0) => { let _: burgage::glam::DVec2 = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::towns::RouteError) -> impl std::convert::From<burgage::towns::WalkError> { x } };
const _: () = { fn f(x: burgage::towns::WalkError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Watcher
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::streaming::Watcher { <burgage::streaming::Watcher>::at(a0) } };
const _: () = { const fn f(a0: burgage::streaming::Watcher, a1: burgage::glam::DVec3) -> burgage::streaming::Watcher { <burgage::streaming::Watcher>::with_velocity(a0, a1) } };
const _: () = { fn f(x: burgage::Watcher) { match x { burgage::Watcher { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::Watcher) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::Window
const _: () = { fn f(x: burgage::Window) { match x { burgage::Window { .. } => { } } } };
const _: () = { fn f(x: burgage::buildings::Window) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> [burgage::glam::DVec2; 2] { <burgage::buildings::Window>::ends(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> burgage::buildings::WindowKind { <burgage::buildings::Window>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> f64 { <burgage::buildings::Window>::head(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> f64 { <burgage::buildings::Window>::sill(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> f64 { <burgage::buildings::Window>::thickness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> std::option::Option<usize> { <burgage::buildings::Window>::room(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> usize { <burgage::buildings::Window>::floor(a0) } };

// burgage::WindowKind
const _: () = { fn f(x: burgage::WindowKind) { match x { burgage::WindowKind::Plain => { } burgage::WindowKind::Small => { } burgage::WindowKind::French => { } burgage::WindowKind::Shopfront => { } burgage::WindowKind::Dormer => { } _ => { } } } };
const _: () = { fn f(x: burgage::buildings::WindowKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::World
const _: () = { fn f(a0: burgage::streaming::World, a1: impl std::ops::FnMut(burgage::tree::NodeError)) -> std::result::Result<std::vec::Vec<burgage::content::Piece>, burgage::streaming::WorldError> { <burgage::streaming::World>::into_pieces(a0, a1) } };
const _: () = { fn f(a0: impl burgage::tree::Generator) -> burgage::streaming::WorldBuilder { <burgage::streaming::World>::builder(a0) } };
const _: () = { fn f(x: burgage::World) { match x { burgage::World { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::World) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> &'this burgage::edits::EditLog { <burgage::streaming::World>::log(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> bool { <burgage::streaming::World>::is_idle(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> burgage::prelude::Snapshot { <burgage::streaming::World>::snapshot(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> burgage::streaming::Stats { <burgage::streaming::World>::stats(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> impl std::iter::Iterator<Item = (burgage::streaming::ObserverId, &'this burgage::streaming::Observer,)> { <burgage::streaming::World>::observers(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::graphics_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::log_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::physics_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::content::ChunkPos) -> bool { <burgage::streaming::World>::has_every_edit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::edits::TransactionId) -> burgage::streaming::Progress { <burgage::streaming::World>::progress(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::prelude::Material>, burgage::edits::QueryError> { <burgage::streaming::World>::material_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::result::Result<std::option::Option<burgage::edits::Hit>, burgage::edits::QueryError> { <burgage::streaming::World>::cast_ray(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3, a2: f64) -> bool { <burgage::streaming::World>::is_ready(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3, a2: f64) -> std::vec::Vec<burgage::tree::Node> { <burgage::streaming::World>::pending(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::streaming::ObserverId) -> std::result::Result<burgage::streaming::Observer, burgage::streaming::WorldError> { <burgage::streaming::World>::observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: impl std::ops::FnMut(&burgage::tree::Node, burgage::streaming::NodeState) -> bool) { <burgage::streaming::World>::visit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::option::Option<burgage::edits::TransactionId> { <burgage::streaming::World>::commit_draft(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::option::Option<burgage::edits::TransactionId> { <burgage::streaming::World>::redo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::option::Option<burgage::edits::TransactionId> { <burgage::streaming::World>::undo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::settle(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::wait_for_edits(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) { <burgage::streaming::World>::drop_draft(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: &burgage::prelude::Batch) -> std::result::Result<(), burgage::edits::BatchError> { <burgage::streaming::World>::set_draft(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::content::ChunkPos) { <burgage::streaming::World>::release_chunk(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::content::ChunkPos, a2: f64) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::hold_chunk(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::EditLog) { <burgage::streaming::World>::set_log(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::Transaction) -> burgage::edits::TransactionId { <burgage::streaming::World>::commit_checked(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::TransactionId) -> bool { <burgage::streaming::World>::cancel(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::TransactionId) -> std::result::Result<burgage::edits::TransactionId, burgage::edits::LogError> { <burgage::streaming::World>::revert(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::glam::DVec3, a2: f64) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::wait_until_ready(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::prelude::Batch) -> std::result::Result<burgage::edits::TransactionId, burgage::edits::BatchError> { <burgage::streaming::World>::commit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::Observer) -> std::result::Result<burgage::streaming::ObserverId, burgage::streaming::WorldError> { <burgage::streaming::World>::add_observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::ObserverId) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::remove_observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::ObserverId, a2: burgage::glam::DVec3) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::move_observer(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::ObserverId, a2: burgage::streaming::Observer) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::set_observer(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: impl burgage::tree::Generator, a2: impl std::ops::Fn(&burgage::tree::Node) -> bool + std::marker::Send + 'static) { <burgage::streaming::World>::set_generator(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: impl std::ops::FnOnce(&mut burgage::prelude::Batch)) -> std::result::Result<burgage::edits::TransactionId, burgage::edits::BatchError> { <burgage::streaming::World>::edit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: std::time::Duration) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::wait(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: std::time::Duration) -> std::vec::Vec<burgage::streaming::Change> { <burgage::streaming::World>::update(a0, a1) } };

// burgage::WorldBuilder
const _: () = { fn f(a0: burgage::streaming::WorldBuilder) -> std::result::Result<burgage::streaming::World, burgage::streaming::WorldError> { <burgage::streaming::WorldBuilder>::build(a0) } };
const _: () = { fn f(a0: burgage::streaming::WorldBuilder, a1: burgage::edits::EditLog) -> burgage::streaming::WorldBuilder { <burgage::streaming::WorldBuilder>::log(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::WorldBuilder, a1: usize) -> burgage::streaming::WorldBuilder { <burgage::streaming::WorldBuilder>::memory_budget(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::WorldBuilder, a1: usize) -> burgage::streaming::WorldBuilder { <burgage::streaming::WorldBuilder>::threads(a0, a1) } };
const _: () = { fn f(x: burgage::WorldBuilder) { match x { burgage::WorldBuilder { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::WorldBuilder) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<T: std::any::Any + std::marker::Send + std::marker::Sync>(a0: burgage::streaming::WorldBuilder, a1: impl std::ops::Fn(&burgage::streaming::Colliders) -> T + std::marker::Send + std::marker::Sync + 'static) -> burgage::streaming::WorldBuilder { <burgage::streaming::WorldBuilder>::physics_mesher::<T>(a0, a1) } };

// burgage::WorldError
const _: () = { fn f(x: burgage::WorldError) { match x { burgage::WorldError::Position(f_0) => { let _: burgage::content::PositionError = f_0; } burgage::WorldError::Setting(f_0) => { let _: std::string::String = f_0; } burgage::WorldError::NoObserver => { } burgage::WorldError::NoThread(f_0) => { let _: std::string::String = f_0; } burgage::WorldError::Stopped => { } _ => { } } } };
const _: () = { fn f(x: burgage::streaming::WorldError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::content::PositionError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };

// burgage::buildings::Building
const _: () = { const _: f64 = <burgage::prelude::Building>::MAX_FLOOR_AREA; };
const _: () = { const _: f64 = <burgage::prelude::Building>::MAX_HEIGHT; };
const _: () = { const _: usize = <burgage::prelude::Building>::MAX_FLOORS; };
const _: () = { fn f(a0: burgage::prelude::Building, a1: burgage::buildings::RoofShape) -> burgage::prelude::Building { <burgage::prelude::Building>::with_roof(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: f64) -> burgage::prelude::Building { <burgage::prelude::Building>::with_ground(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: f64) -> burgage::prelude::Building { <burgage::prelude::Building>::with_height(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: impl std::convert::AsRef<str>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_architecture(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: impl std::convert::AsRef<str>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_type(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: impl std::convert::Into<std::option::Option<bool>>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_basement(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: std::sync::Arc<burgage::towns::Style>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_style(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: usize) -> burgage::prelude::Building { <burgage::prelude::Building>::with_floors(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: usize, a2: burgage::buildings::FixedFloor) -> burgage::prelude::Building { <burgage::prelude::Building>::with_floor(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: burgage::prelude::BuildingKind, a2: u64) -> burgage::prelude::Building { <burgage::prelude::Building>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::buildings::Building) { match x { burgage::buildings::Building { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Building) -> impl burgage::tree::Generator + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> &'this burgage::prelude::Footprint { <burgage::prelude::Building>::footprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> &'this std::sync::Arc<burgage::towns::Style> { <burgage::prelude::Building>::style(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> &'this str { <burgage::prelude::Building>::type_name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::prelude::Bounds { <burgage::prelude::Building>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::prelude::BuildingKind { <burgage::prelude::Building>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::prelude::Frame { <burgage::prelude::Building>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::tree::Child { <burgage::prelude::Building>::child(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> f64 { <burgage::prelude::Building>::ground(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> f64 { <burgage::prelude::Building>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<&'this str> { <burgage::prelude::Building>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<&'this str> { <burgage::prelude::Building>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<&'this str> { <burgage::prelude::Building>::street_address(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<f64> { <burgage::prelude::Building>::pit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::result::Result<burgage::buildings::Plan, burgage::buildings::BuildingError> { <burgage::prelude::Building>::plan(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> u64 { <burgage::prelude::Building>::seed(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> usize { <burgage::prelude::Building>::floors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building, a1: &[burgage::tree::Node]) -> std::result::Result<burgage::buildings::Plan, burgage::buildings::BuildingError> { <burgage::prelude::Building>::plan_among(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building, a1: &mut burgage::content::MeshBuilder, a2: bool) { <burgage::prelude::Building>::massing(a0, a1, a2) } };

// burgage::buildings::BuildingError
const _: () = { fn f(x: burgage::buildings::BuildingError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::BuildingError) { match x { burgage::buildings::BuildingError::Floors(f_0) => { let _: usize = f_0; } burgage::buildings::BuildingError::Height(f_0) => { let _: f64 = f_0; } burgage::buildings::BuildingError::FloorArea(f_0) => { let _: f64 = f_0; } burgage::buildings::BuildingError::Architecture(f_0, f_1) => { let _: std::string::String = f_0; let _: std::vec::Vec<std::string::String> = f_1; } burgage::buildings::BuildingError::Floor(f_0, f_1) => { let _: usize = f_0; let _: burgage::buildings::FloorFault = f_1; } burgage::buildings::BuildingError::Ground(f_0) => { let _: burgage::content::PositionError = f_0; } burgage::buildings::BuildingError::Type(f_0, f_1) => { let _: std::string::String = f_0; let _: std::string::String = f_1; } burgage::buildings::BuildingError::Programme(f_0) => { let _: std::string::String = f_0; } _ => { } } } };

// burgage::buildings::BuildingKind
const _: () = { const _: &[burgage::prelude::BuildingKind] = <burgage::prelude::BuildingKind>::ALL; };
const _: () = { const fn f(a0: burgage::prelude::BuildingKind) -> &'static str { <burgage::prelude::BuildingKind>::name(a0) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::prelude::BuildingKind> { <burgage::prelude::BuildingKind>::named(a0) } };
const _: () = { fn f(x: burgage::buildings::BuildingKind) { match x { burgage::buildings::BuildingKind::House => { } burgage::buildings::BuildingKind::Terrace => { } burgage::buildings::BuildingKind::Flats => { } burgage::buildings::BuildingKind::Shops => { } burgage::buildings::BuildingKind::Office => { } burgage::buildings::BuildingKind::Hotel => { } burgage::buildings::BuildingKind::School => { } burgage::buildings::BuildingKind::Warehouse => { } burgage::buildings::BuildingKind::Tower => { } burgage::buildings::BuildingKind::Church => { } burgage::buildings::BuildingKind::Garage => { } burgage::buildings::BuildingKind::Canopy => { } _ => { } } } };
const _: () = { fn f(x: burgage::prelude::BuildingKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'de>(x: burgage::prelude::BuildingKind) -> impl serde::Deserialize<'de> { x } };

// burgage::buildings::Built
const _: () = { fn f(x: burgage::buildings::Built) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::buildings::Built) { match x { burgage::buildings::Built { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built) -> &'this [burgage::content::Piece] { <burgage::buildings::Built>::pieces(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built) -> &'this [burgage::prelude::Prop] { <burgage::buildings::Built>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built) -> impl std::iter::Iterator<Item = (burgage::glam::DVec3, burgage::content::CollisionMesh,)> + 'this { <burgage::buildings::Built>::colliders(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built) -> std::vec::Vec<burgage::content::Hull> { <burgage::buildings::Built>::hulls(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built) -> usize { <burgage::buildings::Built>::triangle_count(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Built, a1: usize) -> std::option::Option<usize> { <burgage::buildings::Built>::room_of(a0, a1) } };

// burgage::buildings::Door
const _: () = { fn f(x: burgage::buildings::Door) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::Door) { match x { burgage::buildings::Door { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> (std::option::Option<usize>, usize,) { <burgage::buildings::Door>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> burgage::buildings::DoorKind { <burgage::buildings::Door>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> burgage::glam::DVec2 { <burgage::buildings::Door>::hinge(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> burgage::glam::DVec2 { <burgage::buildings::Door>::inward(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> burgage::glam::DVec2 { <burgage::buildings::Door>::latch(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> f64 { <burgage::buildings::Door>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> f64 { <burgage::buildings::Door>::thickness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> f64 { <burgage::buildings::Door>::width(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> i32 { <burgage::buildings::Door>::storey(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> std::option::Option<f64> { <burgage::buildings::Door>::swing(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Door) -> usize { <burgage::buildings::Door>::floor(a0) } };

// burgage::buildings::DoorKind
const _: () = { fn f(x: burgage::buildings::DoorKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::DoorKind) { match x { burgage::buildings::DoorKind::Opening => { } burgage::buildings::DoorKind::Room => { } burgage::buildings::DoorKind::Flat => { } burgage::buildings::DoorKind::Entrance => { } burgage::buildings::DoorKind::Shop => { } burgage::buildings::DoorKind::Back => { } burgage::buildings::DoorKind::Gate => { } burgage::buildings::DoorKind::Garden => { } _ => { } } } };

// burgage::buildings::FixedFloor
const _: () = { const _: usize = <burgage::buildings::FixedFloor>::MAX_PARTS; };
const _: () = { fn f() -> burgage::buildings::FixedFloor { <burgage::buildings::FixedFloor>::new() } };
const _: () = { fn f(a0: burgage::buildings::FixedFloor, a1: burgage::buildings::RoomKind, a2: impl std::iter::IntoIterator<Item = burgage::glam::DVec2>) -> burgage::buildings::FixedFloor { <burgage::buildings::FixedFloor>::with_room(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::buildings::FixedFloor, a1: burgage::glam::DVec2) -> burgage::buildings::FixedFloor { <burgage::buildings::FixedFloor>::with_door(a0, a1) } };
const _: () = { fn f(x: burgage::buildings::FixedFloor) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::FixedFloor) { match x { burgage::buildings::FixedFloor { .. } => { } } } };

// burgage::buildings::Floor
const _: () = { fn f(x: burgage::buildings::Floor) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::Floor) { match x { burgage::buildings::Floor { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> &'this [burgage::glam::DVec2] { <burgage::buildings::Floor>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> &'this [std::vec::Vec<burgage::glam::DVec2>] { <burgage::buildings::Floor>::holes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> f64 { <burgage::buildings::Floor>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> f64 { <burgage::buildings::Floor>::level(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> i32 { <burgage::buildings::Floor>::storey(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> std::ops::Range<usize> { <burgage::buildings::Floor>::doors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> std::ops::Range<usize> { <burgage::buildings::Floor>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Floor) -> std::ops::Range<usize> { <burgage::buildings::Floor>::windows(a0) } };

// burgage::buildings::FloorFault
const _: () = { fn f(x: burgage::buildings::FloorFault) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::FloorFault) { match x { burgage::buildings::FloorFault::NoSuchFloor => { } burgage::buildings::FloorFault::TooLarge => { } burgage::buildings::FloorFault::Outline(f_0, f_1) => { let _: usize = f_0; let _: burgage::buildings::FootprintError = f_1; } burgage::buildings::FloorFault::Misplaced(f_0) => { let _: usize = f_0; } burgage::buildings::FloorFault::Neck(f_0) => { let _: usize = f_0; } burgage::buildings::FloorFault::Overlap(f_0, f_1) => { let _: usize = f_0; let _: usize = f_1; } burgage::buildings::FloorFault::Door(f_0) => { let _: usize = f_0; } burgage::buildings::FloorFault::NoEntrance => { } burgage::buildings::FloorFault::Unreachable(f_0) => { let _: usize = f_0; } burgage::buildings::FloorFault::Stairs => { } _ => { } } } };

// burgage::buildings::Footprint
const _: () = { const _: f64 = <burgage::prelude::Footprint>::MAX_SIZE; };
const _: () = { const _: usize = <burgage::prelude::Footprint>::MAX_VERTICES; };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: impl std::iter::IntoIterator<Item = std::vec::Vec<burgage::glam::DVec2>>) -> burgage::prelude::Footprint { <burgage::prelude::Footprint>::with_neighbours(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: impl std::iter::IntoIterator<Item = usize>) -> burgage::prelude::Footprint { <burgage::prelude::Footprint>::with_party_walls(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: impl std::iter::IntoIterator<Item = usize>) -> burgage::prelude::Footprint { <burgage::prelude::Footprint>::with_street_edges(a0, a1) } };
const _: () = { fn f(a0: f64, a1: f64) -> std::result::Result<burgage::prelude::Footprint, burgage::buildings::FootprintError> { <burgage::prelude::Footprint>::rectangle(a0, a1) } };
const _: () = { fn f(a0: std::vec::Vec<burgage::glam::DVec2>, a1: std::vec::Vec<std::vec::Vec<burgage::glam::DVec2>>) -> std::result::Result<burgage::prelude::Footprint, burgage::buildings::FootprintError> { <burgage::prelude::Footprint>::new(a0, a1) } };
const _: () = { fn f(x: burgage::buildings::Footprint) { match x { burgage::buildings::Footprint { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Footprint) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Footprint) -> &'this [burgage::glam::DVec2] { <burgage::prelude::Footprint>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Footprint) -> &'this [std::vec::Vec<burgage::glam::DVec2>] { <burgage::prelude::Footprint>::holes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Footprint) -> f64 { <burgage::prelude::Footprint>::area(a0) } };

// burgage::buildings::FootprintError
const _: () = { fn f(x: burgage::buildings::FootprintError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::FootprintError) { match x { burgage::buildings::FootprintError::Position(f_0, f_1) => { let _: usize = f_0; let _: burgage::content::PositionError = f_1; } burgage::buildings::FootprintError::TooManyVertices(f_0) => { let _: usize = f_0; } burgage::buildings::FootprintError::TooLarge(f_0) => { let _: f64 = f_0; } burgage::buildings::FootprintError::TooSmall => { } burgage::buildings::FootprintError::Crossing(f_0, f_1) => { let _: usize = f_0; let _: usize = f_1; } burgage::buildings::FootprintError::StrayHole(f_0) => { let _: usize = f_0; } _ => { } } } };

// burgage::buildings::Furnishing
const _: () = { fn f(x: burgage::buildings::Furnishing) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::Furnishing) { match x { burgage::buildings::Furnishing { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> &'this burgage::content::Model { <burgage::buildings::Furnishing>::model(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> &'this str { <burgage::buildings::Furnishing>::family(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> &'this str { <burgage::buildings::Furnishing>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> [burgage::glam::DVec2; 4] { <burgage::buildings::Furnishing>::footprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> bool { <burgage::buildings::Furnishing>::stands_on_floor(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> burgage::glam::DVec3 { <burgage::buildings::Furnishing>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing) -> f64 { <burgage::buildings::Furnishing>::yaw(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Furnishing, a1: burgage::prelude::Frame) -> burgage::prelude::Prop { <burgage::buildings::Furnishing>::prop(a0, a1) } };

// burgage::buildings::Lift
const _: () = { fn f(x: burgage::buildings::Lift) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::Lift) { match x { burgage::buildings::Lift { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Lift) -> &'this [usize] { <burgage::buildings::Lift>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Lift) -> [burgage::glam::DVec2; 2] { <burgage::buildings::Lift>::doorway(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Lift) -> [burgage::glam::DVec2; 4] { <burgage::buildings::Lift>::outline(a0) } };

// burgage::buildings::Note
const _: () = { fn f(x: burgage::buildings::Note) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::Note) { match x { burgage::buildings::Note::NoRoom => { } burgage::buildings::Note::NoEntrance => { } burgage::buildings::Note::NoStairs => { } burgage::buildings::Note::NoLift => { } burgage::buildings::Note::FewerFloors(f_0) => { let _: usize = f_0; } burgage::buildings::Note::Scripted => { } burgage::buildings::Note::ClosedYard => { } burgage::buildings::Note::Programme(f_0) => { let _: std::string::String = f_0; } burgage::buildings::Note::NoAttic => { } _ => { } } } };

// burgage::buildings::Outdoor
const _: () = { fn f(x: burgage::buildings::Outdoor) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::Outdoor) { match x { burgage::buildings::Outdoor { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Outdoor) -> &'this [burgage::glam::DVec2] { <burgage::buildings::Outdoor>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Outdoor) -> &'this burgage::buildings::Door { <burgage::buildings::Outdoor>::door(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Outdoor) -> burgage::buildings::OutdoorKind { <burgage::buildings::Outdoor>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Outdoor) -> f64 { <burgage::buildings::Outdoor>::level(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Outdoor) -> usize { <burgage::buildings::Outdoor>::floor(a0) } };

// burgage::buildings::OutdoorKind
const _: () = { const fn f(a0: burgage::buildings::OutdoorKind) -> &'static str { <burgage::buildings::OutdoorKind>::name(a0) } };
const _: () = { fn f(x: burgage::buildings::OutdoorKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::OutdoorKind) { match x { burgage::buildings::OutdoorKind::Balcony => { } burgage::buildings::OutdoorKind::Terrace => { } burgage::buildings::OutdoorKind::Courtyard => { } _ => { } } } };

// burgage::buildings::Plan
const _: () = { fn f(x: burgage::buildings::Plan) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::buildings::Plan) { match x { burgage::buildings::Plan { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Door] { <burgage::buildings::Plan>::doors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Floor] { <burgage::buildings::Plan>::floors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Lift] { <burgage::buildings::Plan>::lifts(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Note] { <burgage::buildings::Plan>::notes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Outdoor] { <burgage::buildings::Plan>::outdoors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Room] { <burgage::buildings::Plan>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Stair] { <burgage::buildings::Plan>::stairs(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this [burgage::buildings::Window] { <burgage::buildings::Plan>::windows(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> &'this burgage::prelude::Building { <burgage::buildings::Plan>::building(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> burgage::prelude::Frame { <burgage::buildings::Plan>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> std::option::Option<&'this burgage::buildings::Door> { <burgage::buildings::Plan>::entrance(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> std::option::Option<&'this burgage::buildings::Floor> { <burgage::buildings::Plan>::basement(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan) -> std::result::Result<burgage::buildings::Built, burgage::content::ShapeError> { <burgage::buildings::Plan>::build(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan, a1: burgage::glam::DVec3) -> std::option::Option<&'this burgage::buildings::Room> { <burgage::buildings::Plan>::room_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan, a1: usize) -> std::option::Option<burgage::glam::DVec3> { <burgage::buildings::Plan>::standing_point(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan, a1: usize) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::buildings::Plan>::route(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Plan, a1: usize, a2: usize) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::buildings::Plan>::route_between(a0, a1, a2) } };

// burgage::buildings::RoofShape
const _: () = { const _: &[burgage::buildings::RoofShape] = <burgage::buildings::RoofShape>::ALL; };
const _: () = { const fn f(a0: burgage::buildings::RoofShape) -> &'static str { <burgage::buildings::RoofShape>::name(a0) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::buildings::RoofShape> { <burgage::buildings::RoofShape>::named(a0) } };
const _: () = { fn f(x: burgage::buildings::RoofShape) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::RoofShape) { match x { burgage::buildings::RoofShape::Flat => { } burgage::buildings::RoofShape::Gabled => { } burgage::buildings::RoofShape::Hipped => { } burgage::buildings::RoofShape::Mansard => { } burgage::buildings::RoofShape::Shed => { } burgage::buildings::RoofShape::HalfHipped => { } burgage::buildings::RoofShape::Gambrel => { } burgage::buildings::RoofShape::Saltbox => { } burgage::buildings::RoofShape::Round => { } burgage::buildings::RoofShape::Pyramidal => { } burgage::buildings::RoofShape::Dome => { } burgage::buildings::RoofShape::Onion => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::buildings::RoofShape) -> impl serde::Deserialize<'de> { x } };

// burgage::buildings::Room
const _: () = { fn f(x: burgage::buildings::Room) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::buildings::Room) { match x { burgage::buildings::Room { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> &'this [burgage::buildings::Furnishing] { <burgage::buildings::Room>::furniture(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> &'this [burgage::glam::DVec2] { <burgage::buildings::Room>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> &'this str { <burgage::buildings::Room>::type_name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> burgage::buildings::RoomKind { <burgage::buildings::Room>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> burgage::prelude::Frame { <burgage::buildings::Room>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> f64 { <burgage::buildings::Room>::area(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> f64 { <burgage::buildings::Room>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> f64 { <burgage::buildings::Room>::level(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> i32 { <burgage::buildings::Room>::storey(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> impl std::iter::Iterator<Item = burgage::prelude::Prop> + 'this { <burgage::buildings::Room>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> std::option::Option<usize> { <burgage::buildings::Room>::unit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> usize { <burgage::buildings::Room>::floor(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Room) -> usize { <burgage::buildings::Room>::index(a0) } };

// burgage::buildings::RoomKind
const _: () = { const _: &[burgage::buildings::RoomKind] = <burgage::buildings::RoomKind>::ALL; };
const _: () = { const fn f(a0: burgage::buildings::RoomKind) -> &'static str { <burgage::buildings::RoomKind>::name(a0) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::buildings::RoomKind> { <burgage::buildings::RoomKind>::named(a0) } };
const _: () = { fn f(x: burgage::buildings::RoomKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::RoomKind) { match x { burgage::buildings::RoomKind::Hall => { } burgage::buildings::RoomKind::Corridor => { } burgage::buildings::RoomKind::Stairs => { } burgage::buildings::RoomKind::Lobby => { } burgage::buildings::RoomKind::LivingRoom => { } burgage::buildings::RoomKind::DiningRoom => { } burgage::buildings::RoomKind::Kitchen => { } burgage::buildings::RoomKind::LivingKitchen => { } burgage::buildings::RoomKind::Studio => { } burgage::buildings::RoomKind::Bedroom => { } burgage::buildings::RoomKind::ChildsRoom => { } burgage::buildings::RoomKind::Study => { } burgage::buildings::RoomKind::Bathroom => { } burgage::buildings::RoomKind::Toilet => { } burgage::buildings::RoomKind::Laundry => { } burgage::buildings::RoomKind::Storeroom => { } burgage::buildings::RoomKind::Garage => { } burgage::buildings::RoomKind::Shop => { } burgage::buildings::RoomKind::Cafe => { } burgage::buildings::RoomKind::Restaurant => { } burgage::buildings::RoomKind::Stockroom => { } burgage::buildings::RoomKind::Office => { } burgage::buildings::RoomKind::OpenOffice => { } burgage::buildings::RoomKind::MeetingRoom => { } burgage::buildings::RoomKind::Reception => { } burgage::buildings::RoomKind::BreakRoom => { } burgage::buildings::RoomKind::ServerRoom => { } burgage::buildings::RoomKind::Washroom => { } burgage::buildings::RoomKind::HotelRoom => { } burgage::buildings::RoomKind::Lounge => { } burgage::buildings::RoomKind::Classroom => { } burgage::buildings::RoomKind::Laboratory => { } burgage::buildings::RoomKind::Library => { } burgage::buildings::RoomKind::StaffRoom => { } burgage::buildings::RoomKind::Canteen => { } burgage::buildings::RoomKind::Gym => { } burgage::buildings::RoomKind::Warehouse => { } burgage::buildings::RoomKind::Workshop => { } burgage::buildings::RoomKind::PlantRoom => { } burgage::buildings::RoomKind::Nave => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::buildings::RoomKind) -> impl serde::Deserialize<'de> { x } };

// burgage::buildings::Stair
const _: () = { fn f(x: burgage::buildings::Stair) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::Stair) { match x { burgage::buildings::Stair { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> (usize, usize,) { <burgage::buildings::Stair>::rooms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> [burgage::glam::DVec2; 4] { <burgage::buildings::Stair>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> burgage::buildings::StairKind { <burgage::buildings::Stair>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> f64 { <burgage::buildings::Stair>::riser(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> i32 { <burgage::buildings::Stair>::storey(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> std::vec::Vec<(std::vec::Vec<burgage::glam::DVec2>, f64,)> { <burgage::buildings::Stair>::treads(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> std::vec::Vec<[burgage::glam::DVec3; 2]> { <burgage::buildings::Stair>::railings(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::buildings::Stair>::walking_line(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Stair) -> usize { <burgage::buildings::Stair>::floor(a0) } };

// burgage::buildings::StairKind
const _: () = { const fn f(a0: burgage::buildings::StairKind) -> &'static str { <burgage::buildings::StairKind>::name(a0) } };
const _: () = { fn f(x: burgage::buildings::StairKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::StairKind) { match x { burgage::buildings::StairKind::Straight => { } burgage::buildings::StairKind::DogLeg => { } burgage::buildings::StairKind::Spiral => { } burgage::buildings::StairKind::Ramp => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::buildings::StairKind) -> impl serde::Deserialize<'de> { x } };

// burgage::buildings::Window
const _: () = { fn f(x: burgage::buildings::Window) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::Window) { match x { burgage::buildings::Window { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> [burgage::glam::DVec2; 2] { <burgage::buildings::Window>::ends(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> burgage::buildings::WindowKind { <burgage::buildings::Window>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> f64 { <burgage::buildings::Window>::head(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> f64 { <burgage::buildings::Window>::sill(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> f64 { <burgage::buildings::Window>::thickness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> std::option::Option<usize> { <burgage::buildings::Window>::room(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::buildings::Window) -> usize { <burgage::buildings::Window>::floor(a0) } };

// burgage::buildings::WindowKind
const _: () = { fn f(x: burgage::buildings::WindowKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::buildings::WindowKind) { match x { burgage::buildings::WindowKind::Plain => { } burgage::buildings::WindowKind::Small => { } burgage::buildings::WindowKind::French => { } burgage::buildings::WindowKind::Shopfront => { } burgage::buildings::WindowKind::Dormer => { } _ => { } } } };

// burgage::buildings::generate_building_node
const _: () = { fn f(a0: &burgage::tree::Node, a1: &mut burgage::tree::Output) -> std::result::Result<(), burgage::tree::GenerateError> { burgage::buildings::generate_building_node(a0, a1) } };

// burgage::check_position
const _: () = { fn f(a0: burgage::glam::DVec3) -> std::result::Result<burgage::glam::DVec3, burgage::content::PositionError> { burgage::check_position(a0) } };

// burgage::content::Bounds
const _: () = { const _: burgage::prelude::Bounds = <burgage::prelude::Bounds>::EMPTY; };
const _: () = { const fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DVec3) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec3, a1: f64) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::around(a0, a1) } };
const _: () = { fn f(a0: impl std::iter::IntoIterator<Item = burgage::glam::DVec3>) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::of_points(a0) } };
const _: () = { fn f(x: burgage::content::Bounds) { match x { burgage::content::Bounds { min: f_min, max: f_max } => { let _: burgage::glam::DVec3 = f_min; let _: burgage::glam::DVec3 = f_max; } } } };
const _: () = { fn f(x: burgage::prelude::Bounds) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> [burgage::glam::DVec3; 8] { <burgage::prelude::Bounds>::corners(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> bool { <burgage::prelude::Bounds>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> burgage::glam::DVec3 { <burgage::prelude::Bounds>::centre(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> burgage::glam::DVec3 { <burgage::prelude::Bounds>::size(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> f64 { <burgage::prelude::Bounds>::scale(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::glam::DVec3) -> bool { <burgage::prelude::Bounds>::contains(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::glam::DVec3) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::moved(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::glam::DVec3) -> f64 { <burgage::prelude::Bounds>::distance(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> bool { <burgage::prelude::Bounds>::encloses(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> bool { <burgage::prelude::Bounds>::touches(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::intersection(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::union(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: f64) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::grown(a0, a1) } };

// burgage::content::CHUNK_SIZE
const _: () = { const _: f64 = burgage::content::CHUNK_SIZE; };

// burgage::content::ChunkPos
const _: () = { const fn f(a0: i64, a1: i64, a2: i64) -> burgage::content::ChunkPos { <burgage::content::ChunkPos>::new(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::content::ChunkPos) -> burgage::glam::DVec3 { <burgage::content::ChunkPos>::origin(a0) } };
const _: () = { fn f(a0: burgage::content::ChunkPos) -> burgage::prelude::Bounds { <burgage::content::ChunkPos>::bounds(a0) } };
const _: () = { fn f(a0: burgage::glam::DVec3) -> burgage::content::ChunkPos { <burgage::content::ChunkPos>::containing(a0) } };
const _: () = { fn f(a0: burgage::prelude::Bounds) -> impl std::iter::Iterator<Item = burgage::content::ChunkPos> { <burgage::content::ChunkPos>::covering(a0) } };
const _: () = { fn f(x: burgage::content::ChunkPos) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::ChunkPos) { match x { burgage::content::ChunkPos { x: f_x, y: f_y, z: f_z } => { let _: i64 = f_x; let _: i64 = f_y; let _: i64 = f_z; } } } };
const _: () = { fn f<'de>(x: burgage::content::ChunkPos) -> impl serde::Deserialize<'de> { x } };

// burgage::content::CollisionMesh
const _: () = { fn f(x: burgage::content::CollisionMesh) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::CollisionMesh) { match x { burgage::content::CollisionMesh { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::CollisionMesh) -> &'this [[f32; 3]] { <burgage::content::CollisionMesh>::positions(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::CollisionMesh) -> &'this [[u32; 3]] { <burgage::content::CollisionMesh>::triangles(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::CollisionMesh) -> bool { <burgage::content::CollisionMesh>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::CollisionMesh) -> burgage::content::Fingerprint { <burgage::content::CollisionMesh>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::CollisionMesh, a1: &burgage::content::HeightField, a2: burgage::content::ChunkPos) { <burgage::content::CollisionMesh>::add_terrain(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::CollisionMesh, a1: &burgage::content::Surface) { <burgage::content::CollisionMesh>::add_surface(a0, a1) } };

// burgage::content::Debris
const _: () = { fn f(x: burgage::content::Debris) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Debris) { match x { burgage::content::Debris { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Debris) -> &'this [(burgage::content::PropId, burgage::prelude::Frame,)] { <burgage::content::Debris>::riders(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Debris) -> &'this [std::vec::Vec<burgage::glam::Vec3>] { <burgage::content::Debris>::hulls(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Debris) -> f64 { <burgage::content::Debris>::kilograms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Debris) -> f64 { <burgage::content::Debris>::volume(a0) } };

// burgage::content::Fingerprint
const _: () = { fn f(a0: &[u8]) -> burgage::content::Fingerprint { <burgage::content::Fingerprint>::of_bytes(a0) } };
const _: () = { fn f(a0: burgage::content::Fingerprint) -> u64 { <burgage::content::Fingerprint>::to_bits(a0) } };
const _: () = { fn f(a0: burgage::content::Fingerprint, a1: burgage::content::Fingerprint) -> burgage::content::Fingerprint { <burgage::content::Fingerprint>::then(a0, a1) } };
const _: () = { fn f(a0: impl std::iter::IntoIterator<Item = u64>) -> burgage::content::Fingerprint { <burgage::content::Fingerprint>::of_words(a0) } };
const _: () = { fn f(x: burgage::content::Fingerprint) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::iter::Sum + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Fingerprint) { match x { burgage::content::Fingerprint { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::content::Fingerprint) -> impl serde::Deserialize<'de> { x } };

// burgage::content::Finish
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::ASPHALT; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::BARK; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::BRICK; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::CERAMIC; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::CLADDING; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::COBBLE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::CONCRETE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::CURTAIN_WALL; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::FABRIC; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::FACADE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::FOLIAGE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::GLASS; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::GLOW; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::GRASS; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::HAZE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::LAMP; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::LEAVES; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::METAL; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::NEEDLES; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::PAVING; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::PLAIN; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::PLASTER; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::ROCK; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::SLATE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::SOIL; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::STAR; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::STONE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::TILE; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::WATER; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::WINDOW; };
const _: () = { const _: burgage::content::Finish = <burgage::content::Finish>::WOOD; };
const _: () = { const fn f(a0: burgage::content::Finish) -> &'static str { <burgage::content::Finish>::name(a0) } };
const _: () = { const fn f(a0: burgage::content::Finish) -> usize { <burgage::content::Finish>::index(a0) } };
const _: () = { fn f() -> impl std::iter::ExactSizeIterator<Item = burgage::content::Finish> { <burgage::content::Finish>::all() } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::content::Finish> { <burgage::content::Finish>::named(a0) } };
const _: () = { fn f(x: burgage::content::Finish) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Finish) { match x { burgage::content::Finish { .. } => { } } } };

// burgage::content::Form
const _: () = { fn f(x: burgage::content::Form) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Form) { match x { burgage::content::Form::Cuboid(f_0) => { let _: burgage::prelude::Bounds = f_0; } burgage::content::Form::Prism { outline: f_outline, holes: f_holes, bottom: f_bottom, top: f_top } => { let _: std::vec::Vec<burgage::glam::DVec2> = f_outline; let _: std::vec::Vec<std::vec::Vec<burgage::glam::DVec2>> = f_holes; let _: f64 = f_bottom; let _: f64 = f_top; } burgage::content::Form::Hull(f_0) => { let _: std::vec::Vec<burgage::glam::DVec3> = f_0; } burgage::content::Form::Sphere(f_0) => { let _: f64 = f_0; } burgage::content::Form::Cylinder { radius: f_radius, bottom: f_bottom, top: f_top } => { let _: f64 = f_radius; let _: f64 = f_bottom; let _: f64 = f_top; } _ => { } } } };
const _: () = { fn f(x: burgage::prelude::Shape) -> impl std::convert::From<burgage::content::Form> { x } };

// burgage::content::Frame
const _: () = { const _: burgage::prelude::Frame = <burgage::prelude::Frame>::WORLD; };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::prelude::Frame { <burgage::prelude::Frame>::at(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Frame, a1: burgage::glam::DQuat) -> burgage::prelude::Frame { <burgage::prelude::Frame>::with_tilt(a0, a1) } };
const _: () = { const fn f(a0: burgage::prelude::Frame, a1: burgage::glam::DVec3) -> burgage::prelude::Frame { <burgage::prelude::Frame>::with_origin(a0, a1) } };
const _: () = { const fn f(a0: burgage::prelude::Frame, a1: f64) -> burgage::prelude::Frame { <burgage::prelude::Frame>::with_yaw(a0, a1) } };
const _: () = { const fn f<'this>(a0: &'this burgage::prelude::Frame) -> burgage::glam::DQuat { <burgage::prelude::Frame>::tilt(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::prelude::Frame) -> burgage::glam::DVec3 { <burgage::prelude::Frame>::origin(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::prelude::Frame) -> f64 { <burgage::prelude::Frame>::yaw(a0) } };
const _: () = { fn f(x: burgage::content::Frame) { match x { burgage::content::Frame { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Frame) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame) -> burgage::glam::DQuat { <burgage::prelude::Frame>::rotation(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame, a1: burgage::glam::DVec3) -> burgage::glam::DVec3 { <burgage::prelude::Frame>::to_local(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame, a1: burgage::glam::DVec3) -> burgage::glam::DVec3 { <burgage::prelude::Frame>::to_world(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame, a1: burgage::prelude::Frame) -> burgage::prelude::Frame { <burgage::prelude::Frame>::within(a0, a1) } };

// burgage::content::HeightField
const _: () = { fn f(a0: burgage::glam::DVec2, a1: f64, a2: f64, a3: f64, a4: impl std::ops::FnMut(burgage::glam::DVec2) -> (f64, burgage::prelude::Material,)) -> std::result::Result<burgage::content::HeightField, burgage::content::HeightFieldError> { <burgage::content::HeightField>::sample(a0, a1, a2, a3, a4) } };
const _: () = { fn f(x: burgage::content::HeightField) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::HeightField) { match x { burgage::content::HeightField { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField) -> burgage::prelude::Bounds { <burgage::content::HeightField>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField) -> f64 { <burgage::content::HeightField>::bottom(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField) -> f64 { <burgage::content::HeightField>::step(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField) -> usize { <burgage::content::HeightField>::cells(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField, a1: usize, a2: usize) -> burgage::glam::DVec3 { <burgage::content::HeightField>::normal(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField, a1: usize, a2: usize) -> burgage::glam::DVec3 { <burgage::content::HeightField>::point(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::HeightField, a1: usize, a2: usize) -> burgage::prelude::Material { <burgage::content::HeightField>::material(a0, a1, a2) } };

// burgage::content::HeightFieldError
const _: () = { fn f(x: burgage::content::HeightFieldError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::HeightFieldError) { match x { burgage::content::HeightFieldError::OffGrid => { } burgage::content::HeightFieldError::BadHeight { at: f_at, height: f_height, bottom: f_bottom } => { let _: burgage::glam::DVec2 = f_at; let _: f64 = f_height; let _: f64 = f_bottom; } _ => { } } } };

// burgage::content::Hull
const _: () = { fn f(a0: burgage::prelude::Frame, a1: burgage::prelude::Bounds) -> burgage::content::Hull { <burgage::content::Hull>::cuboid(a0, a1) } };
const _: () = { fn f(x: burgage::content::Hull) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Hull) { match x { burgage::content::Hull { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull) -> burgage::prelude::Bounds { <burgage::content::Hull>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull) -> f64 { <burgage::content::Hull>::volume(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull) -> std::option::Option<(burgage::prelude::Frame, burgage::glam::DVec3,)> { <burgage::content::Hull>::as_cuboid(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull, a1: burgage::glam::DVec3) -> (std::vec::Vec<burgage::glam::DVec3>, std::vec::Vec<[u32; 3]>,) { <burgage::content::Hull>::mesh(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull, a1: burgage::glam::DVec3) -> bool { <burgage::content::Hull>::contains(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Hull, a1: burgage::prelude::Frame, a2: burgage::prelude::Bounds) -> std::option::Option<burgage::content::Hull> { <burgage::content::Hull>::within(a0, a1, a2) } };

// burgage::content::Joint
const _: () = { fn f(a0: std::ops::Range<usize>, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> burgage::content::Joint { <burgage::content::Joint>::hinge(a0, a1, a2, a3) } };
const _: () = { fn f(a0: std::ops::Range<usize>, a1: burgage::glam::DVec3, a2: f64) -> burgage::content::Joint { <burgage::content::Joint>::slide(a0, a1, a2) } };
const _: () = { fn f(x: burgage::content::Joint) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Joint) { match x { burgage::content::Joint { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint) -> burgage::content::JointKind { <burgage::content::Joint>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint) -> burgage::glam::DVec3 { <burgage::content::Joint>::axis(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint) -> burgage::glam::DVec3 { <burgage::content::Joint>::pivot(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint) -> f64 { <burgage::content::Joint>::limit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint) -> std::ops::Range<usize> { <burgage::content::Joint>::triangles(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Joint, a1: f64) -> burgage::prelude::Frame { <burgage::content::Joint>::frame(a0, a1) } };

// burgage::content::JointKind
const _: () = { fn f(x: burgage::content::JointKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::JointKind) { match x { burgage::content::JointKind::Hinge => { } burgage::content::JointKind::Slide => { } _ => { } } } };

// burgage::content::Light
const _: () = { fn f(x: burgage::content::Light) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Light) { match x { burgage::content::Light { position: f_position, colour: f_colour, range: f_range, .. } => { let _: burgage::glam::DVec3 = f_position; let _: u32 = f_colour; let _: f64 = f_range; } } } };

// burgage::content::MAX_SHAPE_POINTS
const _: () = { const _: usize = burgage::content::MAX_SHAPE_POINTS; };

// burgage::content::MAX_SHAPE_SIZE
const _: () = { const _: f64 = burgage::content::MAX_SHAPE_SIZE; };

// burgage::content::Material
const _: () = { const _: &[(&str, burgage::prelude::Material,)] = <burgage::prelude::Material>::NAMED; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::ASPHALT; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::BRICK; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::CONCRETE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::GLASS; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::GRASS; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::METAL; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::PAVING; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::PLASTER; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::ROCK; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::SLATE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::SOIL; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::STONE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::TILE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::WATER; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::WOOD; };
const _: () = { const fn f(a0: burgage::content::Finish, a1: u32) -> burgage::prelude::Material { <burgage::prelude::Material>::new(a0, a1) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> bool { <burgage::prelude::Material>::is_indoors(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> burgage::content::Finish { <burgage::prelude::Material>::finish(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> burgage::prelude::Material { <burgage::prelude::Material>::indoors(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> u32 { <burgage::prelude::Material>::colour(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> u32 { <burgage::prelude::Material>::to_bits(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material, a1: u32) -> burgage::prelude::Material { <burgage::prelude::Material>::with_colour(a0, a1) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::prelude::Material> { <burgage::prelude::Material>::named(a0) } };
const _: () = { fn f(a0: burgage::prelude::Material, a1: u32) -> burgage::prelude::Material { <burgage::prelude::Material>::tinted(a0, a1) } };
const _: () = { fn f(a0: u32) -> std::option::Option<burgage::prelude::Material> { <burgage::prelude::Material>::from_bits(a0) } };
const _: () = { fn f(x: burgage::content::Material) { match x { burgage::content::Material { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Material) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = burgage::content::MaterialError> { x } };

// burgage::content::MaterialError
const _: () = { fn f(x: burgage::content::MaterialError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::MaterialError) { match x { burgage::content::MaterialError { .. } => { } } } };

// burgage::content::Mesh
const _: () = { fn f(x: burgage::content::Mesh) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Mesh) { match x { burgage::content::Mesh { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> &'this [[f32; 2]] { <burgage::content::Mesh>::uvs(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> &'this [[f32; 3]] { <burgage::content::Mesh>::normals(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> &'this [[f32; 3]] { <burgage::content::Mesh>::positions(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> &'this [burgage::prelude::Material] { <burgage::content::Mesh>::materials(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> &'this [u32] { <burgage::content::Mesh>::indices(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> bool { <burgage::content::Mesh>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> burgage::content::Fingerprint { <burgage::content::Mesh>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> burgage::prelude::Bounds { <burgage::content::Mesh>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> usize { <burgage::content::Mesh>::bytes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Mesh) -> usize { <burgage::content::Mesh>::triangle_count(a0) } };

// burgage::content::MeshBuilder
const _: () = { fn f(a0: burgage::content::MeshBuilder) -> burgage::content::Mesh { <burgage::content::MeshBuilder>::build(a0) } };
const _: () = { fn f(a0: burgage::glam::DVec3) -> burgage::content::MeshBuilder { <burgage::content::MeshBuilder>::new(a0) } };
const _: () = { fn f(x: burgage::content::MeshBuilder) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::MeshBuilder) { match x { burgage::content::MeshBuilder { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::MeshBuilder) -> burgage::glam::DVec3 { <burgage::content::MeshBuilder>::origin(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::MeshBuilder) -> usize { <burgage::content::MeshBuilder>::triangle_count(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: &[burgage::glam::DVec3], a2: &[burgage::glam::DVec2], a3: burgage::prelude::Material) { <burgage::content::MeshBuilder>::polygon_with_uvs(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: &[burgage::glam::DVec3], a2: burgage::prelude::Material) { <burgage::content::MeshBuilder>::polygon(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: &burgage::content::Mesh, a2: burgage::glam::DVec3) { <burgage::content::MeshBuilder>::append(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: &burgage::content::Mesh, a2: std::ops::Range<usize>, a3: burgage::prelude::Frame) { <burgage::content::MeshBuilder>::append_part(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: &burgage::prelude::Prop) { <burgage::content::MeshBuilder>::append_prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: [u32; 3]) { <burgage::content::MeshBuilder>::triangle(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: burgage::glam::DVec2, a4: burgage::prelude::Material) -> u32 { <burgage::content::MeshBuilder>::vertex(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::content::MeshBuilder, a1: burgage::prelude::Frame, a2: burgage::prelude::Bounds, a3: burgage::prelude::Material) { <burgage::content::MeshBuilder>::cuboid(a0, a1, a2, a3) } };

// burgage::content::Model
const _: () = { fn f(a0: impl std::convert::Into<std::string::String>, a1: burgage::content::Mesh) -> burgage::content::ModelBuilder { <burgage::content::Model>::builder(a0, a1) } };
const _: () = { fn f(x: burgage::content::Model) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Model) { match x { burgage::content::Model { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> &'this [burgage::content::Joint] { <burgage::content::Model>::joints(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> &'this [burgage::content::Skin] { <burgage::content::Model>::skins(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> &'this [burgage::prelude::Bounds] { <burgage::content::Model>::colliders(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> &'this burgage::content::Mesh { <burgage::content::Model>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> &'this str { <burgage::content::Model>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> burgage::content::Fingerprint { <burgage::content::Model>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> burgage::prelude::Bounds { <burgage::content::Model>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> std::option::Option<burgage::content::Light> { <burgage::content::Model>::light(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model) -> std::option::Option<f64> { <burgage::content::Model>::kilograms(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Model, a1: impl std::ops::Fn(usize) -> f64) -> burgage::content::Model { <burgage::content::Model>::opened(a0, a1) } };

// burgage::content::ModelBuilder
const _: () = { fn f(a0: burgage::content::ModelBuilder) -> burgage::content::Model { <burgage::content::ModelBuilder>::build(a0) } };
const _: () = { fn f(a0: burgage::content::ModelBuilder, a1: burgage::content::Joint) -> burgage::content::ModelBuilder { <burgage::content::ModelBuilder>::joint(a0, a1) } };
const _: () = { fn f(a0: burgage::content::ModelBuilder, a1: burgage::content::Skin) -> burgage::content::ModelBuilder { <burgage::content::ModelBuilder>::skin(a0, a1) } };
const _: () = { fn f(a0: burgage::content::ModelBuilder, a1: burgage::glam::DVec3, a2: u32, a3: f64) -> burgage::content::ModelBuilder { <burgage::content::ModelBuilder>::light(a0, a1, a2, a3) } };
const _: () = { fn f(a0: burgage::content::ModelBuilder, a1: burgage::prelude::Bounds) -> burgage::content::ModelBuilder { <burgage::content::ModelBuilder>::collider(a0, a1) } };
const _: () = { fn f(a0: burgage::content::ModelBuilder, a1: f64) -> burgage::content::ModelBuilder { <burgage::content::ModelBuilder>::kilograms(a0, a1) } };
const _: () = { fn f(x: burgage::content::ModelBuilder) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::ModelBuilder) { match x { burgage::content::ModelBuilder { .. } => { } } } };

// burgage::content::Motion
const _: () = { fn f(x: burgage::content::Motion) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Motion) { match x { burgage::content::Motion::Fixed => { } burgage::content::Motion::Hinged(f_0) => { let _: f32 = f_0; } burgage::content::Motion::Lift(f_0) => { let _: std::sync::Arc<[f32]> = f_0; } burgage::content::Motion::Loose(f_0) => { let _: f32 = f_0; } burgage::content::Motion::Debris(f_0) => { let _: std::sync::Arc<burgage::content::Debris> = f_0; } burgage::content::Motion::Carried => { } _ => { } } } };

// burgage::content::Piece
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::content::Mesh, a2: std::vec::Vec<burgage::prelude::Prop>) -> burgage::content::Piece { <burgage::content::Piece>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::content::Piece) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::content::Piece) { match x { burgage::content::Piece { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> &'this [burgage::prelude::Prop] { <burgage::content::Piece>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> &'this burgage::content::Mesh { <burgage::content::Piece>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> bool { <burgage::content::Piece>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> burgage::content::Fingerprint { <burgage::content::Piece>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> burgage::content::PieceId { <burgage::content::Piece>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> burgage::content::Role { <burgage::content::Piece>::role(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> burgage::glam::DVec3 { <burgage::content::Piece>::origin(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> burgage::prelude::Bounds { <burgage::content::Piece>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> std::option::Option<&'this burgage::tree::Node> { <burgage::content::Piece>::node(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> usize { <burgage::content::Piece>::bytes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Piece) -> usize { <burgage::content::Piece>::triangle_count(a0) } };

// burgage::content::PieceId
const _: () = { fn f(x: burgage::content::PieceId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::PieceId) { match x { burgage::content::PieceId { .. } => { } } } };

// burgage::content::PositionError
const _: () = { fn f(x: burgage::content::PositionError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::PositionError) { match x { burgage::content::PositionError::NotFinite { axis: f_axis, value: f_value } => { let _: char = f_axis; let _: f64 = f_value; } burgage::content::PositionError::OutOfRange { axis: f_axis, value: f_value } => { let _: char = f_axis; let _: f64 = f_value; } _ => { } } } };
const _: () = { fn f(x: burgage::edits::QueryError) -> impl std::convert::From<burgage::content::PositionError> { x } };
const _: () = { fn f(x: burgage::streaming::CellError) -> impl std::convert::From<burgage::content::PositionError> { x } };
const _: () = { fn f(x: burgage::streaming::WorldError) -> impl std::convert::From<burgage::content::PositionError> { x } };

// burgage::content::Prop
const _: () = { fn f(a0: &burgage::content::Model, a1: burgage::prelude::Frame) -> burgage::prelude::Prop { <burgage::prelude::Prop>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop) -> burgage::prelude::Prop { <burgage::prelude::Prop>::indoors(a0) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: &burgage::content::Model) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_model(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::content::Motion) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_motion(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::content::PropId) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_id(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::glam::DVec3) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_scale(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::prelude::Frame) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_frame(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: u32) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_tint(a0, a1) } };
const _: () = { fn f(x: burgage::content::Prop) { match x { burgage::content::Prop { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Prop) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> &'this burgage::content::Model { <burgage::prelude::Prop>::model(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> &'this burgage::content::Motion { <burgage::prelude::Prop>::motion(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> &'this burgage::content::PropId { <burgage::prelude::Prop>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> bool { <burgage::prelude::Prop>::has_fallen(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> bool { <burgage::prelude::Prop>::is_indoors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::content::Fingerprint { <burgage::prelude::Prop>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::glam::DQuat { <burgage::prelude::Prop>::rotation(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::glam::DVec3 { <burgage::prelude::Prop>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::glam::DVec3 { <burgage::prelude::Prop>::scale(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::prelude::Bounds { <burgage::prelude::Prop>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::prelude::Bounds { <burgage::prelude::Prop>::reach(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::prelude::Frame { <burgage::prelude::Prop>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> std::option::Option<&'this burgage::content::Debris> { <burgage::prelude::Prop>::debris(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> u32 { <burgage::prelude::Prop>::tint(a0) } };

// burgage::content::PropId
const _: () = { fn f(x: burgage::content::PropId) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::PropId) { match x { burgage::content::PropId::Generated(f_0, f_1) => { let _: burgage::tree::Address = f_0; let _: u32 = f_1; } burgage::content::PropId::Placed(f_0) => { let _: u64 = f_0; } burgage::content::PropId::Debris(f_0) => { let _: u64 = f_0; } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::content::PropId) -> impl serde::Deserialize<'de> { x } };

// burgage::content::Role
const _: () = { fn f(x: burgage::content::Role) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Role) { match x { burgage::content::Role::StandIn => { } burgage::content::Role::Scenery => { } burgage::content::Role::Terrain => { } burgage::content::Role::Solid(f_0) => { let _: burgage::content::ChunkPos = f_0; } _ => { } } } };

// burgage::content::Shape
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DVec3) -> burgage::prelude::Shape { <burgage::prelude::Shape>::cuboid(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::glam::DVec3) -> burgage::prelude::Shape { <burgage::prelude::Shape>::at(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Frame) -> burgage::prelude::Shape { <burgage::prelude::Shape>::within(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::with_yaw(a0, a1) } };
const _: () = { fn f(a0: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::sphere(a0) } };
const _: () = { fn f(a0: f64, a1: f64, a2: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::cylinder(a0, a1, a2) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec2>>, a1: f64, a2: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::prism(a0, a1, a2) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec2>>, a1: std::vec::Vec<std::vec::Vec<burgage::glam::DVec2>>, a2: f64, a3: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::prism_with_holes(a0, a1, a2, a3) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec3>>) -> burgage::prelude::Shape { <burgage::prelude::Shape>::hull(a0) } };
const _: () = { fn f(x: burgage::content::Shape) { match x { burgage::content::Shape { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Shape) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::content::Form> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Shape) -> &'this burgage::content::Form { <burgage::prelude::Shape>::form(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Shape) -> burgage::prelude::Bounds { <burgage::prelude::Shape>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Shape) -> burgage::prelude::Frame { <burgage::prelude::Shape>::frame(a0) } };

// burgage::content::ShapeError
const _: () = { fn f(x: burgage::content::ShapeError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::ShapeError) { match x { burgage::content::ShapeError { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::ShapeError) -> &'this str { <burgage::content::ShapeError>::field(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::ShapeError) -> bool { <burgage::content::ShapeError>::is_too_thin(a0) } };

// burgage::content::Skin
const _: () = { const _: u32 = <burgage::content::Skin>::MAX_SIDE; };
const _: () = { fn f(a0: std::ops::Range<usize>, a1: std::vec::Vec<[u8; 3]>) -> std::option::Option<burgage::content::Skin> { <burgage::content::Skin>::new(a0, a1) } };
const _: () = { fn f(x: burgage::content::Skin) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Skin) { match x { burgage::content::Skin { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Skin) -> &'this [[u8; 3]] { <burgage::content::Skin>::pixels(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Skin) -> burgage::content::Fingerprint { <burgage::content::Skin>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Skin) -> std::ops::Range<usize> { <burgage::content::Skin>::triangles(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Skin) -> u32 { <burgage::content::Skin>::side(a0) } };

// burgage::content::Surface
const _: () = { fn f(x: burgage::content::Surface) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Surface) { match x { burgage::content::Surface { .. } => { } } } };
const _: () = { fn f<'a>(a0: impl std::iter::IntoIterator<Item = &'a burgage::content::Surface>) -> std::vec::Vec<burgage::content::Hull> { <burgage::content::Surface>::hulls(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Surface) -> bool { <burgage::content::Surface>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Surface) -> burgage::content::ChunkPos { <burgage::content::Surface>::chunk(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Surface) -> usize { <burgage::content::Surface>::bytes(a0) } };

// burgage::content::Texture
const _: () = { const _: [u8; 3] = <burgage::content::Texture>::PANE; };
const _: () = { const _: f32 = <burgage::content::Texture>::GAIN; };
const _: () = { const _: u32 = <burgage::content::Texture>::SIDE; };
const _: () = { fn f(a0: burgage::content::Finish) -> &'static burgage::content::Texture { <burgage::content::Texture>::of(a0) } };
const _: () = { fn f(x: burgage::content::Texture) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::content::Texture) { match x { burgage::content::Texture { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> &'this [[u8; 4]] { <burgage::content::Texture>::pixels(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> &'this [[u8; 4]] { <burgage::content::Texture>::relief(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> bool { <burgage::content::Texture>::has_gaps(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> bool { <burgage::content::Texture>::has_relief(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> bool { <burgage::content::Texture>::is_flat(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> bool { <burgage::content::Texture>::is_masked(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> f32 { <burgage::content::Texture>::metalness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> f32 { <burgage::content::Texture>::roughness(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture) -> f64 { <burgage::content::Texture>::size(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::content::Texture, a1: u32) -> std::vec::Vec<[u8; 4]> { <burgage::content::Texture>::coloured(a0, a1) } };

// burgage::content::WORLD_LIMIT
const _: () = { const _: f64 = burgage::content::WORLD_LIMIT; };

// burgage::content::check_position
const _: () = { fn f(a0: burgage::glam::DVec3) -> std::result::Result<burgage::glam::DVec3, burgage::content::PositionError> { burgage::content::check_position(a0) } };

// burgage::content::graphics_mesh
const _: () = { fn f(a0: &burgage::content::Surface) -> burgage::content::Mesh { burgage::content::graphics_mesh(a0) } };

// burgage::edits::Batch
const _: () = { fn f() -> burgage::prelude::Batch { <burgage::prelude::Batch>::new() } };
const _: () = { fn f(a0: burgage::prelude::Batch) -> burgage::prelude::Batch { <burgage::prelude::Batch>::with_collapse(a0) } };
const _: () = { fn f(a0: burgage::prelude::Batch) -> burgage::prelude::Batch { <burgage::prelude::Batch>::with_rubble(a0) } };
const _: () = { fn f(a0: burgage::prelude::Batch, a1: impl std::convert::Into<std::string::String>) -> burgage::prelude::Batch { <burgage::prelude::Batch>::with_label(a0, a1) } };
const _: () = { fn f(x: burgage::edits::Batch) { match x { burgage::edits::Batch { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Batch) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::iter::Extend<burgage::edits::Step> + std::iter::FromIterator<burgage::prelude::Edit> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Batch) -> &'this [burgage::edits::Step] { <burgage::prelude::Batch>::steps(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Batch) -> &'this str { <burgage::prelude::Batch>::label(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: &burgage::prelude::Batch, a2: burgage::prelude::Frame, a3: u64) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::stamp(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::content::PropId) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::remove_prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::content::PropId, a2: burgage::prelude::Frame) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::move_prop(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Edit) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::push(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Shape) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::cut(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Shape, a2: burgage::prelude::Material) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::add(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Shape, a2: burgage::prelude::Material) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::paint(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::tree::Address) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::remove_node(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: u64, a2: burgage::prelude::Prop) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::place_prop(a0, a1, a2) } };

// burgage::edits::BatchError
const _: () = { fn f(x: burgage::edits::BatchError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::edits::BatchError) { match x { burgage::edits::BatchError::Shape(f_0, f_1) => { let _: usize = f_0; let _: burgage::content::ShapeError = f_1; } burgage::edits::BatchError::BadProp(f_0, f_1) => { let _: usize = f_0; let _: std::string::String = f_1; } burgage::edits::BatchError::NoProp(f_0, f_1) => { let _: usize = f_0; let _: burgage::content::PropId = f_1; } burgage::edits::BatchError::NoNode(f_0, f_1) => { let _: usize = f_0; let _: burgage::tree::NodeError = f_1; } burgage::edits::BatchError::TooLong(f_0) => { let _: usize = f_0; } burgage::edits::BatchError::TooLarge(f_0) => { let _: usize = f_0; } burgage::edits::BatchError::Collapse(f_0) => { let _: burgage::edits::QueryError = f_0; } _ => { } } } };

// burgage::edits::COLLAPSE_REACH
const _: () = { const _: f64 = burgage::edits::COLLAPSE_REACH; };

// burgage::edits::Edit
const _: () = { fn f(a0: burgage::edits::Op, a1: burgage::prelude::Shape) -> burgage::prelude::Edit { <burgage::prelude::Edit>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Edit, a1: burgage::prelude::Frame) -> burgage::prelude::Edit { <burgage::prelude::Edit>::within(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Edit, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::only(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape) -> burgage::prelude::Edit { <burgage::prelude::Edit>::cut(a0) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::add(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::cut_lined(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::paint(a0, a1) } };
const _: () = { fn f(x: burgage::edits::Edit) { match x { burgage::edits::Edit { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Batch) -> impl std::iter::FromIterator<burgage::prelude::Edit> { x } };
const _: () = { fn f(x: burgage::prelude::Edit) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Edit) -> &'this burgage::prelude::Shape { <burgage::prelude::Edit>::shape(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Edit) -> burgage::edits::Op { <burgage::prelude::Edit>::op(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Edit) -> std::option::Option<burgage::prelude::Material> { <burgage::prelude::Edit>::mask(a0) } };

// burgage::edits::EditBuffer
const _: () = { fn f() -> burgage::edits::EditBuffer { <burgage::edits::EditBuffer>::new() } };
const _: () = { fn f(x: burgage::edits::EditBuffer) -> impl std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::edits::EditBuffer) { match x { burgage::edits::EditBuffer { .. } => { } } } };
const _: () = { fn f<'this, T: std::marker::Send>(a0: &'this mut burgage::edits::EditBuffer, a1: usize, a2: impl std::ops::Fn(&burgage::content::Surface) -> T + std::marker::Sync) -> std::vec::Vec<(burgage::content::ChunkPos, T,)> { <burgage::edits::EditBuffer>::flush_with::<T>(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::EditBuffer) -> usize { <burgage::edits::EditBuffer>::evaluations(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditBuffer, a1: &[burgage::prelude::Edit], a2: usize) -> std::result::Result<(), (usize, burgage::content::ShapeError,)> { <burgage::edits::EditBuffer>::push_all(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditBuffer, a1: &burgage::prelude::Edit) -> std::result::Result<(), burgage::content::ShapeError> { <burgage::edits::EditBuffer>::push(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditBuffer, a1: usize) -> std::vec::Vec<(burgage::content::ChunkPos, burgage::content::Surface,)> { <burgage::edits::EditBuffer>::flush(a0, a1) } };

// burgage::edits::EditLog
const _: () = { fn f() -> burgage::edits::EditLog { <burgage::edits::EditLog>::new() } };
const _: () = { fn f(x: burgage::edits::EditLog) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::edits::EditLog) { match x { burgage::edits::EditLog { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::EditLog) -> &'this [(burgage::edits::TransactionId, burgage::edits::Transaction,)] { <burgage::edits::EditLog>::entries(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::EditLog) -> std::vec::Vec<(burgage::edits::TransactionId, burgage::edits::Transaction,)> { <burgage::edits::EditLog>::in_effect(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::EditLog) -> usize { <burgage::edits::EditLog>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::EditLog, a1: burgage::prelude::Bounds) -> std::vec::Vec<burgage::edits::TransactionId> { <burgage::edits::EditLog>::transactions_in(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditLog) -> std::option::Option<burgage::edits::TransactionId> { <burgage::edits::EditLog>::redo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditLog) -> std::option::Option<burgage::edits::TransactionId> { <burgage::edits::EditLog>::undo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditLog, a1: burgage::edits::Transaction) -> burgage::edits::TransactionId { <burgage::edits::EditLog>::commit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditLog, a1: burgage::edits::TransactionId) -> std::result::Result<burgage::edits::TransactionId, burgage::edits::LogError> { <burgage::edits::EditLog>::revert(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::edits::EditLog, a1: burgage::edits::TransactionId, a2: burgage::edits::Transaction) -> std::result::Result<(), burgage::edits::LogError> { <burgage::edits::EditLog>::replay(a0, a1, a2) } };

// burgage::edits::Hit
const _: () = { fn f(x: burgage::edits::Hit) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::edits::Hit) { match x { burgage::edits::Hit { distance: f_distance, point: f_point, normal: f_normal, material: f_material, maker: f_maker, .. } => { let _: f64 = f_distance; let _: burgage::glam::DVec3 = f_point; let _: burgage::glam::DVec3 = f_normal; let _: burgage::prelude::Material = f_material; let _: burgage::edits::Maker = f_maker; } } } };

// burgage::edits::LoadError
const _: () = { fn f(x: burgage::edits::LoadError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::edits::LoadError) { match x { burgage::edits::LoadError { .. } => { } } } };
const _: () = { fn f(x: burgage::edits::QueryError) -> impl std::convert::From<burgage::edits::LoadError> { x } };

// burgage::edits::LogError
const _: () = { fn f(x: burgage::edits::LogError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::edits::LogError) { match x { burgage::edits::LogError::NotInEffect(f_0) => { let _: burgage::edits::TransactionId = f_0; } burgage::edits::LogError::OutOfOrder(f_0) => { let _: burgage::edits::TransactionId = f_0; } _ => { } } } };

// burgage::edits::MAX_BATCH_CHUNKS
const _: () = { const _: u64 = burgage::edits::MAX_BATCH_CHUNKS; };

// burgage::edits::MAX_BATCH_STEPS
const _: () = { const _: usize = burgage::edits::MAX_BATCH_STEPS; };

// burgage::edits::MAX_EDIT_CHUNKS
const _: () = { const _: u64 = burgage::edits::MAX_EDIT_CHUNKS; };

// burgage::edits::MAX_RAY_LENGTH
const _: () = { const _: f64 = burgage::edits::MAX_RAY_LENGTH; };

// burgage::edits::Maker
const _: () = { fn f(x: burgage::edits::Maker) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::edits::Maker) { match x { burgage::edits::Maker::Node(f_0) => { let _: burgage::tree::Node = f_0; } burgage::edits::Maker::Prop(f_0) => { let _: burgage::content::PropId = f_0; } burgage::edits::Maker::Transaction(f_0) => { let _: burgage::edits::TransactionId = f_0; } _ => { } } } };

// burgage::edits::Op
const _: () = { fn f(x: burgage::edits::Op) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::edits::Op) { match x { burgage::edits::Op::Add(f_0) => { let _: burgage::prelude::Material = f_0; } burgage::edits::Op::Cut(f_0) => { let _: std::option::Option<burgage::prelude::Material> = f_0; } burgage::edits::Op::Paint(f_0) => { let _: burgage::prelude::Material = f_0; } _ => { } } } };

// burgage::edits::QueryError
const _: () = { fn f(x: burgage::edits::QueryError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::content::PositionError> + std::convert::From<burgage::edits::LoadError> + std::convert::From<burgage::tree::NodeError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::edits::QueryError) { match x { burgage::edits::QueryError::NotLoaded => { } burgage::edits::QueryError::Position(f_0) => { let _: burgage::content::PositionError = f_0; } burgage::edits::QueryError::BadRay => { } burgage::edits::QueryError::Node(f_0) => { let _: burgage::tree::NodeError = f_0; } burgage::edits::QueryError::Load(f_0) => { let _: burgage::edits::LoadError = f_0; } _ => { } } } };

// burgage::edits::Realised
const _: () = { fn f(x: burgage::edits::Realised) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::edits::Realised) { match x { burgage::edits::Realised { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Realised) -> &'this [burgage::content::Piece] { <burgage::edits::Realised>::pieces(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Realised) -> &'this [burgage::tree::Node] { <burgage::edits::Realised>::nodes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Realised) -> std::option::Option<&'this burgage::tree::Node> { <burgage::edits::Realised>::node(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Realised) -> usize { <burgage::edits::Realised>::evaluations(a0) } };

// burgage::edits::Snapshot
const _: () = { fn f(a0: impl burgage::tree::Generator) -> burgage::prelude::Snapshot { <burgage::prelude::Snapshot>::new(a0) } };
const _: () = { fn f(x: burgage::edits::Snapshot) { match x { burgage::edits::Snapshot { .. } => { } } } };
const _: () = { fn f(x: burgage::prelude::Snapshot) -> impl std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this, E: std::convert::From<burgage::edits::QueryError>>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::edits::Transaction, a2: usize, a3: impl std::ops::FnMut(burgage::edits::Realised) -> std::result::Result<(), E>) -> std::result::Result<(), E> { <burgage::prelude::Snapshot>::realise_touched::<E>(a0, a1, a2, a3) } };
const _: () = { fn f<'this, E: std::convert::From<burgage::edits::QueryError>>(a0: &'this burgage::prelude::Snapshot, a1: impl std::ops::Fn(burgage::prelude::Bounds) -> bool + std::marker::Sync, a2: usize, a3: impl std::ops::FnMut(burgage::edits::Realised) -> std::result::Result<(), E>) -> std::result::Result<(), E> { <burgage::prelude::Snapshot>::realise::<E>(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot) -> &'this burgage::edits::EditLog { <burgage::prelude::Snapshot>::log(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot) -> &'this burgage::tree::Node { <burgage::prelude::Snapshot>::root(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot) -> impl std::iter::Iterator<Item = &'this burgage::prelude::Prop> { <burgage::prelude::Snapshot>::debris(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::content::PropId) -> std::option::Option<burgage::prelude::Prop> { <burgage::prelude::Snapshot>::prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::edits::Realised) -> std::result::Result<std::vec::Vec<burgage::content::Hull>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::hulls(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::prelude::Batch) -> std::result::Result<burgage::edits::Transaction, burgage::edits::BatchError> { <burgage::prelude::Snapshot>::check(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::prelude::Batch, a2: usize) -> std::result::Result<burgage::edits::Transaction, burgage::edits::BatchError> { <burgage::prelude::Snapshot>::check_on(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::tree::Address) -> bool { <burgage::prelude::Snapshot>::is_removed(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::tree::Address) -> std::result::Result<burgage::tree::Node, burgage::tree::NodeError> { <burgage::prelude::Snapshot>::node(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::tree::Node) -> std::result::Result<std::vec::Vec<burgage::tree::Node>, burgage::tree::NodeError> { <burgage::prelude::Snapshot>::children(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::content::ChunkPos) -> std::result::Result<burgage::streaming::Colliders, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::colliders(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::content::ChunkPos) -> std::result::Result<std::vec::Vec<burgage::content::Piece>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::pieces_in(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::edits::EditLog) -> burgage::prelude::Snapshot { <burgage::prelude::Snapshot>::with_log(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::prelude::Material>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::material_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::tree::Node>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::room_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::vec::Vec<burgage::tree::Node>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::nodes_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::result::Result<std::option::Option<burgage::edits::Hit>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::cast_ray(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3, a2: f64, a3: impl std::ops::Fn(&burgage::tree::Node) -> bool, a4: impl std::ops::Fn(&burgage::tree::Node) -> bool) -> std::result::Result<std::option::Option<burgage::tree::Node>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::nearest(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::prelude::Bounds) -> std::result::Result<std::vec::Vec<burgage::prelude::Prop>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::props_in(a0, a1) } };

// burgage::edits::Step
const _: () = { fn f(x: burgage::edits::Step) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::edits::Step) { match x { burgage::edits::Step::Edit(f_0) => { let _: burgage::prelude::Edit = f_0; } burgage::edits::Step::PlaceProp(f_0) => { let _: burgage::prelude::Prop = f_0; } burgage::edits::Step::MoveProp(f_0, f_1) => { let _: burgage::content::PropId = f_0; let _: burgage::prelude::Frame = f_1; } burgage::edits::Step::RemoveProp(f_0) => { let _: burgage::content::PropId = f_0; } burgage::edits::Step::RemoveNode(f_0) => { let _: burgage::tree::Address = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::prelude::Batch) -> impl std::iter::Extend<burgage::edits::Step> { x } };

// burgage::edits::Transaction
const _: () = { fn f(x: burgage::edits::Transaction) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::edits::Transaction) { match x { burgage::edits::Transaction { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Transaction) -> &'this str { <burgage::edits::Transaction>::label(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Transaction) -> impl std::iter::Iterator<Item = (&'this burgage::prelude::Prop, &'this burgage::content::Debris,)> { <burgage::edits::Transaction>::debris(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Transaction) -> impl std::iter::Iterator<Item = burgage::prelude::Bounds> { <burgage::edits::Transaction>::extent(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::edits::Transaction) -> std::result::Result<std::vec::Vec<(u32, &'this burgage::prelude::Edit,)>, burgage::edits::LoadError> { <burgage::edits::Transaction>::edits(a0) } };

// burgage::edits::TransactionId
const _: () = { fn f(x: burgage::edits::TransactionId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::edits::TransactionId) { match x { burgage::edits::TransactionId(f_0) => { let _: u64 = f_0; } } } };

// burgage::galaxy::Galaxy
const _: () = { const _: f64 = <burgage::galaxy::Galaxy>::DETAIL; };
const _: () = { const _: f64 = <burgage::galaxy::Galaxy>::LIGHT_YEAR; };
const _: () = { fn f(a0: burgage::galaxy::Galaxy, a1: f64, a2: f64, a3: u32) -> std::result::Result<burgage::galaxy::Galaxy, burgage::galaxy::GalaxyError> { <burgage::galaxy::Galaxy>::with_shape(a0, a1, a2, a3) } };
const _: () = { fn f(a0: burgage::galaxy::Galaxy, a1: u64) -> std::result::Result<burgage::galaxy::Galaxy, burgage::galaxy::GalaxyError> { <burgage::galaxy::Galaxy>::with_stars(a0, a1) } };
const _: () = { fn f(a0: u64) -> burgage::galaxy::Galaxy { <burgage::galaxy::Galaxy>::new(a0) } };
const _: () = { fn f(x: burgage::galaxy::Galaxy) -> impl burgage::tree::Generator + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::galaxy::Galaxy) { match x { burgage::galaxy::Galaxy { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy) -> f64 { <burgage::galaxy::Galaxy>::width(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: &burgage::tree::Node) -> std::vec::Vec<burgage::galaxy::Star> { <burgage::galaxy::Galaxy>::stars_of(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: bool) -> (burgage::glam::DVec3, burgage::glam::DVec3,) { <burgage::galaxy::Galaxy>::viewpoint(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: burgage::galaxy::StarId) -> std::option::Option<burgage::galaxy::Star> { <burgage::galaxy::Galaxy>::star(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: burgage::galaxy::StarId) -> std::option::Option<burgage::tree::Address> { <burgage::galaxy::Galaxy>::address_of(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: burgage::glam::DVec3) -> std::option::Option<burgage::galaxy::Star> { <burgage::galaxy::Galaxy>::nearest_star(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Galaxy, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::option::Option<burgage::galaxy::Star> { <burgage::galaxy::Galaxy>::pick(a0, a1, a2, a3) } };

// burgage::galaxy::GalaxyError
const _: () = { fn f(x: burgage::galaxy::GalaxyError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::galaxy::GalaxyError) { match x { burgage::galaxy::GalaxyError { .. } => { } } } };

// burgage::galaxy::Planet
const _: () = { fn f(x: burgage::galaxy::Planet) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::galaxy::Planet) { match x { burgage::galaxy::Planet { name: f_name, kind: f_kind, orbit: f_orbit, radius: f_radius, moons: f_moons, .. } => { let _: std::string::String = f_name; let _: burgage::galaxy::PlanetKind = f_kind; let _: f64 = f_orbit; let _: f64 = f_radius; let _: u32 = f_moons; } } } };

// burgage::galaxy::PlanetKind
const _: () = { fn f(x: burgage::galaxy::PlanetKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::galaxy::PlanetKind) { match x { burgage::galaxy::PlanetKind::Rock => { } burgage::galaxy::PlanetKind::Ocean => { } burgage::galaxy::PlanetKind::Gas => { } burgage::galaxy::PlanetKind::Ice => { } _ => { } } } };

// burgage::galaxy::Star
const _: () = { fn f(x: burgage::galaxy::Star) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::galaxy::Star) { match x { burgage::galaxy::Star { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> burgage::galaxy::StarId { <burgage::galaxy::Star>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> burgage::glam::DVec3 { <burgage::galaxy::Star>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> f64 { <burgage::galaxy::Star>::luminosity(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> std::string::String { <burgage::galaxy::Star>::class(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> std::string::String { <burgage::galaxy::Star>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> std::vec::Vec<burgage::galaxy::Planet> { <burgage::galaxy::Star>::planets(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::galaxy::Star) -> u32 { <burgage::galaxy::Star>::colour(a0) } };

// burgage::galaxy::StarId
const _: () = { fn f(x: burgage::galaxy::StarId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = burgage::galaxy::StarIdError> { x } };
const _: () = { fn f(x: burgage::galaxy::StarId) { match x { burgage::galaxy::StarId(f_0) => { let _: u64 = f_0; } } } };

// burgage::galaxy::StarIdError
const _: () = { fn f(x: burgage::galaxy::StarIdError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::galaxy::StarIdError) { match x { burgage::galaxy::StarIdError { .. } => { } } } };

// burgage::generate_building_node
const _: () = { fn f(a0: &burgage::tree::Node, a1: &mut burgage::tree::Output) -> std::result::Result<(), burgage::tree::GenerateError> { burgage::generate_building_node(a0, a1) } };

// burgage::glam
const _: () = { use burgage::glam as _; };

// burgage::graphics_mesh
const _: () = { fn f(a0: &burgage::content::Surface) -> burgage::content::Mesh { burgage::graphics_mesh(a0) } };

// burgage::io::BackgroundSave
const _: () = { fn f(a0: burgage::io::BackgroundSave) -> std::result::Result<(), burgage::io::SaveError> { <burgage::io::BackgroundSave>::finish(a0) } };
const _: () = { fn f(a0: burgage::io::Save) -> std::result::Result<burgage::io::BackgroundSave, burgage::io::SaveError> { <burgage::io::BackgroundSave>::new(a0) } };
const _: () = { fn f(x: burgage::io::BackgroundSave) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::BackgroundSave) { match x { burgage::io::BackgroundSave { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::BackgroundSave) -> burgage::io::SaveStatus { <burgage::io::BackgroundSave>::status(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::BackgroundSave, a1: &burgage::edits::EditLog) { <burgage::io::BackgroundSave>::write(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::BackgroundSave, a1: impl std::convert::Into<burgage::io::SaveKey>, a2: impl std::convert::Into<std::option::Option<std::vec::Vec<u8>>>) { <burgage::io::BackgroundSave>::put(a0, a1, a2) } };

// burgage::io::Bake
const _: () = { fn f(a0: burgage::io::Bake, a1: burgage::io::Lod) -> burgage::io::Bake { <burgage::io::Bake>::with_lod(a0, a1) } };
const _: () = { fn f(a0: burgage::io::Bake, a1: std::option::Option<&str>) -> burgage::io::Bake { <burgage::io::Bake>::with_credit(a0, a1) } };
const _: () = { fn f(a0: burgage::io::Bake, a1: std::option::Option<burgage::glam::DVec2>) -> burgage::io::Bake { <burgage::io::Bake>::with_anchor(a0, a1) } };
const _: () = { fn f(a0: burgage::io::Bake, a1: u64, a2: u64) -> burgage::io::Bake { <burgage::io::Bake>::with_shard(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::io::Bake, a1: usize) -> burgage::io::Bake { <burgage::io::Bake>::with_threads(a0, a1) } };
const _: () = { fn f(a0: std::sync::Arc<dyn burgage::tree::Generator>, a1: burgage::edits::EditLog, a2: burgage::glam::DVec2, a3: f64) -> burgage::io::Bake { <burgage::io::Bake>::new(a0, a1, a2, a3) } };
const _: () = { fn f(x: burgage::io::Bake) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::Bake) { match x { burgage::io::Bake { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Bake, a1: impl std::convert::AsRef<std::path::Path>, a2: impl std::ops::FnOnce(u64, std::time::Duration), a3: impl std::ops::Fn(burgage::io::Baked, u64) + std::marker::Sync) -> std::result::Result<burgage::io::Baked, burgage::io::BakeError> { <burgage::io::Bake>::run(a0, a1, a2, a3) } };

// burgage::io::BakeError
const _: () = { fn f(x: burgage::io::BakeError) -> impl std::convert::From<burgage::edits::LoadError> + std::convert::From<burgage::edits::QueryError> + std::convert::From<burgage::io::WriteError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::BakeError) { match x { burgage::io::BakeError::Area(f_0, f_1) => { let _: f64 = f_0; let _: f64 = f_1; } burgage::io::BakeError::Folder(f_0) => { let _: std::string::String = f_0; } burgage::io::BakeError::Empty => { } burgage::io::BakeError::Write(f_0) => { let _: burgage::io::WriteError = f_0; } burgage::io::BakeError::Query(f_0) => { let _: burgage::edits::QueryError = f_0; } burgage::io::BakeError::Load(f_0) => { let _: burgage::edits::LoadError = f_0; } _ => { } } } };

// burgage::io::Baked
const _: () = { fn f(x: burgage::io::Baked) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::ops::AddAssign + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::Baked) { match x { burgage::io::Baked { squares: f_squares, tiles: f_tiles, skipped: f_skipped, bytes: f_bytes, .. } => { let _: u64 = f_squares; let _: u64 = f_tiles; let _: u64 = f_skipped; let _: u64 = f_bytes; } } } };

// burgage::io::BatchFileError
const _: () = { fn f(x: burgage::io::BatchFileError) -> impl std::convert::From<burgage::io::TextError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::BatchFileError) { match x { burgage::io::BatchFileError::Text(f_0) => { let _: burgage::io::TextError = f_0; } burgage::io::BatchFileError::File(f_0) => { let _: std::string::String = f_0; } burgage::io::BatchFileError::Edit { index: f_index, fault: f_fault } => { let _: usize = f_index; let _: std::string::String = f_fault; } _ => { } } } };

// burgage::io::Export
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this burgage::io::Export<W>) -> std::option::Option<&'this str> { <burgage::io::Export<W>>::credit(a0) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this burgage::io::Export<W>) -> std::result::Result<(), burgage::io::WriteError> { <burgage::io::Export<W>>::remove_stale_maps(a0) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this burgage::io::Export<W>) -> usize { <burgage::io::Export<W>>::building_count(a0) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this burgage::io::Export<W>) -> usize { <burgage::io::Export<W>>::triangle_count(a0) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this burgage::io::Export<W>, a1: burgage::io::Extras) -> impl std::fmt::Display { <burgage::io::Export<W>>::report(a0, a1) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this mut burgage::io::Export<W>, a1: &burgage::prelude::Building) -> std::result::Result<(), burgage::io::ExportError> { <burgage::io::Export<W>>::add_yard(a0, a1) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this mut burgage::io::Export<W>, a1: &burgage::prelude::Snapshot, a2: &burgage::edits::Realised) -> std::result::Result<(), burgage::io::ExportError> { <burgage::io::Export<W>>::add_part(a0, a1, a2) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this mut burgage::io::Export<W>, a1: &str, a2: &burgage::io::MadeBuilding) -> std::result::Result<(), burgage::io::ExportError> { <burgage::io::Export<W>>::add_building(a0, a1, a2) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this mut burgage::io::Export<W>, a1: std::option::Option<burgage::io::SceneWriter<W>>) -> std::option::Option<burgage::io::SceneWriter<W>> { <burgage::io::Export<W>>::replace_writer(a0, a1) } };
const _: () = { fn f<W: std::io::Write>(a0: burgage::glam::DVec3) -> burgage::io::Export<W> { <burgage::io::Export<W>>::new(a0) } };
const _: () = { fn f<W: std::io::Write>(a0: burgage::io::Export<W>, a1: bool) -> burgage::io::Export<W> { <burgage::io::Export<W>>::with_descriptions(a0, a1) } };
const _: () = { fn f<W: std::io::Write>(a0: burgage::io::Export<W>, a1: burgage::io::Merge) -> burgage::io::Export<W> { <burgage::io::Export<W>>::with_merge(a0, a1) } };
const _: () = { fn f<W: std::io::Write>(a0: burgage::io::Export<W>, a1: burgage::io::Section) -> burgage::io::Export<W> { <burgage::io::Export<W>>::with_section(a0, a1) } };
const _: () = { fn f<W: std::io::Write>(a0: burgage::io::Export<W>, a1: impl std::convert::Into<std::path::PathBuf>) -> std::result::Result<burgage::io::Export<W>, burgage::io::WriteError> { <burgage::io::Export<W>>::with_maps(a0, a1) } };
const _: () = { fn f<W: std::io::Write>(a0: burgage::io::Export<W>, a1: std::option::Option<&str>) -> burgage::io::Export<W> { <burgage::io::Export<W>>::with_credit(a0, a1) } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::Export<W>) -> impl std::marker::Send where W: std::marker::Send { x } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::Export<W>) -> impl std::marker::Sync where W: std::marker::Sync { x } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::Export<W>) -> impl std::marker::Unpin where W: std::marker::Unpin { x } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::Export<W>) -> impl std::panic::RefUnwindSafe where W: std::panic::RefUnwindSafe { x } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::Export<W>) -> impl std::panic::UnwindSafe where W: std::panic::UnwindSafe { x } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::Export<W>) { match x { burgage::io::Export { .. } => { } } } };

// burgage::io::ExportError
const _: () = { fn f(x: burgage::io::ExportError) -> impl std::convert::From<burgage::buildings::BuildingError> + std::convert::From<burgage::content::ShapeError> + std::convert::From<burgage::edits::QueryError> + std::convert::From<burgage::io::WriteError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::ExportError) { match x { burgage::io::ExportError::Write(f_0) => { let _: burgage::io::WriteError = f_0; } burgage::io::ExportError::Query(f_0) => { let _: burgage::edits::QueryError = f_0; } burgage::io::ExportError::Building(f_0) => { let _: burgage::buildings::BuildingError = f_0; } burgage::io::ExportError::Shape(f_0) => { let _: burgage::content::ShapeError = f_0; } burgage::io::ExportError::Plan(f_0, f_1) => { let _: std::string::String = f_0; let _: std::string::String = f_1; } _ => { } } } };

// burgage::io::Extras
const _: () = { fn f(x: burgage::io::Extras) -> serde_json::Map<std::string::String, serde_json::Value> { x } };

// burgage::io::FootprintFile
const _: () = { fn f(x: burgage::io::FootprintFile) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::FootprintFile) { match x { burgage::io::FootprintFile { buildings: f_buildings, skipped: f_skipped, warnings: f_warnings, anchor: f_anchor, .. } => { let _: std::vec::Vec<burgage::towns::MappedBuilding> = f_buildings; let _: std::vec::Vec<burgage::io::Remark> = f_skipped; let _: std::vec::Vec<burgage::io::Remark> = f_warnings; let _: std::option::Option<burgage::glam::DVec2> = f_anchor; } } } };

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

// burgage::io::Format
const _: () = { fn f(a0: burgage::io::Format) -> bool { <burgage::io::Format>::has_physics(a0) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::Format, burgage::io::WriteError> { <burgage::io::Format>::of(a0) } };
const _: () = { fn f(x: burgage::io::Format) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::Format) { match x { burgage::io::Format::Glb => { } burgage::io::Format::Usda => { } burgage::io::Format::Usdc => { } burgage::io::Format::Usdz => { } burgage::io::Format::Mjcf => { } _ => { } } } };

// burgage::io::GlbNode
const _: () = { fn f<'a>(x: burgage::io::GlbNode<'a>) -> burgage::io::SceneNode<'a> { x } };

// burgage::io::GlbWriter
const _: () = { fn f(a0: burgage::io::GlbWriter) -> std::result::Result<(), burgage::io::WriteError> { <burgage::io::GlbWriter>::finish(a0) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::GlbWriter, burgage::io::WriteError> { <burgage::io::GlbWriter>::create(a0) } };
const _: () = { fn f(x: burgage::io::GlbWriter) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::GlbWriter) { match x { burgage::io::GlbWriter { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::GlbWriter) -> u64 { <burgage::io::GlbWriter>::bytes(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::GlbWriter, a1: &str, a2: impl std::convert::Into<serde_json::Value>) { <burgage::io::GlbWriter>::set_extra(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::GlbWriter, a1: burgage::glam::DVec3) { <burgage::io::GlbWriter>::set_origin(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::GlbWriter, a1: burgage::io::SceneNode<'_>) -> std::result::Result<(), burgage::io::WriteError> { <burgage::io::GlbWriter>::add(a0, a1) } };

// burgage::io::ImportProgress
const _: () = { fn f(x: burgage::io::ImportProgress) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::ImportProgress) { match x { burgage::io::ImportProgress { stage: f_stage, share: f_share, .. } => { let _: &'static str = f_stage; let _: f64 = f_share; } } } };

// burgage::io::ImportReport
const _: () = { const _: usize = <burgage::io::ImportReport>::MOST_REMARKS; };
const _: () = { fn f(x: burgage::io::ImportReport) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::ImportReport) { match x { burgage::io::ImportReport { buildings: f_buildings, ways: f_ways, skipped: f_skipped, warnings: f_warnings, unlisted: f_unlisted, anchor: f_anchor, .. } => { let _: usize = f_buildings; let _: usize = f_ways; let _: std::vec::Vec<burgage::io::Remark> = f_skipped; let _: std::vec::Vec<burgage::io::Remark> = f_warnings; let _: usize = f_unlisted; let _: burgage::glam::DVec2 = f_anchor; } } } };

// burgage::io::Labels
const _: () = { fn f(a0: &burgage::io::Sight, a1: burgage::glam::DVec3, a2: [u32; 2], a3: f64, a4: usize, a5: impl std::ops::Fn(burgage::glam::DVec2) -> burgage::glam::DVec3 + std::marker::Sync) -> burgage::io::Labels { <burgage::io::Labels>::new(a0, a1, a2, a3, a4, a5) } };
const _: () = { fn f(x: burgage::io::Labels) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::Labels) { match x { burgage::io::Labels { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Labels) -> &'this [burgage::io::Extras] { <burgage::io::Labels>::table(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Labels) -> &'this [f32] { <burgage::io::Labels>::depth(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Labels) -> &'this [u32] { <burgage::io::Labels>::instances(a0) } };

// burgage::io::LengthUnit
const _: () = { fn f(x: burgage::io::LengthUnit) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::LengthUnit) { match x { burgage::io::LengthUnit::Metres => { } burgage::io::LengthUnit::Feet => { } _ => { } } } };

// burgage::io::Lod
const _: () = { const _: &[(&str, burgage::io::Lod,)] = <burgage::io::Lod>::NAMED; };
const _: () = { fn f(a0: burgage::io::Lod, a1: std::sync::Arc<dyn burgage::tree::Generator>) -> std::sync::Arc<dyn burgage::tree::Generator> { <burgage::io::Lod>::of(a0, a1) } };
const _: () = { fn f(x: burgage::io::Lod) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::Lod) { match x { burgage::io::Lod::Ground => { } burgage::io::Lod::Shells => { } burgage::io::Lod::Rooms => { } burgage::io::Lod::Full => { } _ => { } } } };

// burgage::io::LogReadError
const _: () = { fn f(x: burgage::io::LogReadError) -> impl std::convert::From<burgage::edits::BatchError> + std::convert::From<burgage::edits::LogError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::LogReadError) { match x { burgage::io::LogReadError::Foreign => { } burgage::io::LogReadError::Damaged(f_0) => { let _: &'static str = f_0; } burgage::io::LogReadError::Batch(f_0) => { let _: burgage::edits::BatchError = f_0; } burgage::io::LogReadError::Log(f_0) => { let _: burgage::edits::LogError = f_0; } _ => { } } } };

// burgage::io::MAX_TEXT_BYTES
const _: () = { const _: usize = burgage::io::MAX_TEXT_BYTES; };

// burgage::io::MadeBuilding
const _: () = { fn f(a0: &burgage::prelude::Building, a1: burgage::io::Lod) -> std::result::Result<burgage::io::MadeBuilding, burgage::io::ExportError> { <burgage::io::MadeBuilding>::new(a0, a1) } };
const _: () = { fn f(x: burgage::io::MadeBuilding) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::MadeBuilding) { match x { burgage::io::MadeBuilding { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::MadeBuilding) -> &'this [burgage::content::Piece] { <burgage::io::MadeBuilding>::pieces(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::MadeBuilding) -> &'this burgage::buildings::Plan { <burgage::io::MadeBuilding>::plan(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::MadeBuilding) -> std::result::Result<std::vec::Vec<burgage::content::Hull>, burgage::edits::QueryError> { <burgage::io::MadeBuilding>::hulls(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::MadeBuilding, a1: &str, a2: &str, a3: burgage::glam::DVec3) -> std::string::String { <burgage::io::MadeBuilding>::json(a0, a1, a2, a3) } };

// burgage::io::MapFileError
const _: () = { fn f(x: burgage::io::MapFileError) -> impl std::convert::From<burgage::io::WriteError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::MapFileError) { match x { burgage::io::MapFileError::Unreadable { path: f_path, source: f_source, .. } => { let _: std::path::PathBuf = f_path; let _: std::io::Error = f_source; } burgage::io::MapFileError::Content { path: f_path, fault: f_fault, .. } => { let _: std::path::PathBuf = f_path; let _: std::string::String = f_fault; } burgage::io::MapFileError::Anchor(f_0, f_1) => { let _: f64 = f_0; let _: f64 = f_1; } burgage::io::MapFileError::Write(f_0) => { let _: burgage::io::WriteError = f_0; } _ => { } } } };

// burgage::io::MapImporter
const _: () = { fn f(a0: burgage::io::FootprintFile) -> burgage::io::MapImporter { <burgage::io::MapImporter>::of_footprints(a0) } };
const _: () = { fn f(a0: burgage::io::MapImporter, a1: impl std::convert::Into<std::option::Option<burgage::glam::DVec2>>) -> burgage::io::MapImporter { <burgage::io::MapImporter>::with_anchor(a0, a1) } };
const _: () = { fn f(a0: burgage::io::MapImporter, a1: impl std::convert::Into<std::path::PathBuf>) -> burgage::io::MapImporter { <burgage::io::MapImporter>::with_elevation(a0, a1) } };
const _: () = { fn f(a0: burgage::io::MapImporter, a1: usize) -> burgage::io::MapImporter { <burgage::io::MapImporter>::with_threads(a0, a1) } };
const _: () = { fn f(a0: impl std::convert::Into<std::path::PathBuf>) -> burgage::io::MapImporter { <burgage::io::MapImporter>::new(a0) } };
const _: () = { fn f(x: burgage::io::MapImporter) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::MapImporter) { match x { burgage::io::MapImporter { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::MapImporter, a1: impl std::convert::AsRef<std::path::Path>, a2: impl std::ops::FnMut(burgage::io::ImportProgress)) -> std::result::Result<(burgage::io::MapIndex, std::option::Option<burgage::io::ImportReport>,), burgage::io::MapFileError> { <burgage::io::MapImporter>::open_in(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::MapImporter, a1: impl std::convert::AsRef<std::path::Path>, a2: impl std::ops::FnMut(burgage::io::ImportProgress)) -> std::result::Result<burgage::io::ImportReport, burgage::io::MapFileError> { <burgage::io::MapImporter>::import(a0, a1, a2) } };

// burgage::io::MapIndex
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> bool { <burgage::io::MapIndex>::is_index(a0) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::MapIndex, burgage::io::MapFileError> { <burgage::io::MapIndex>::open(a0) } };
const _: () = { fn f(x: burgage::io::MapIndex) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::MapIndex) { match x { burgage::io::MapIndex { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::MapIndex) -> burgage::glam::DVec2 { <burgage::io::MapIndex>::anchor(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::MapIndex) -> u64 { <burgage::io::MapIndex>::hash(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::MapIndex, a1: u64) -> burgage::towns::City { <burgage::io::MapIndex>::city(a0, a1) } };

// burgage::io::Merge
const _: () = { const _: &[(&str, burgage::io::Merge,)] = <burgage::io::Merge>::NAMED; };
const _: () = { fn f(x: burgage::io::Merge) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::Merge) { match x { burgage::io::Merge::Nothing => { } burgage::io::Merge::Trim => { } burgage::io::Merge::Things => { } _ => { } } } };

// burgage::io::ModelFileError
const _: () = { fn f(x: burgage::io::ModelFileError) -> impl std::clone::Clone + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::ModelFileError) { match x { burgage::io::ModelFileError { .. } => { } } } };

// burgage::io::Remark
const _: () = { fn f(x: burgage::io::Remark) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::Remark) { match x { burgage::io::Remark { id: f_id, text: f_text, .. } => { let _: std::string::String = f_id; let _: std::string::String = f_text; } } } };

// burgage::io::Save
const _: () = { fn f(x: burgage::io::Save) -> impl std::fmt::Debug + std::marker::Send + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::Save) { match x { burgage::io::Save { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Save) -> &'this burgage::edits::EditLog { <burgage::io::Save>::log(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Save) -> &'this std::path::Path { <burgage::io::Save>::path(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Save) -> burgage::prelude::Snapshot { <burgage::io::Save>::snapshot(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Save) -> std::sync::Arc<dyn burgage::tree::Generator> { <burgage::io::Save>::generator(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Save, a1: impl std::convert::Into<burgage::io::SaveKey>) -> std::result::Result<std::option::Option<std::vec::Vec<u8>>, burgage::io::SaveError> { <burgage::io::Save>::get(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::Save, a1: &burgage::edits::EditLog) -> std::result::Result<(), burgage::io::SaveError> { <burgage::io::Save>::write(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::Save, a1: impl std::convert::Into<burgage::io::SaveKey>, a2: impl std::convert::Into<std::option::Option<std::vec::Vec<u8>>>) { <burgage::io::Save>::put(a0, a1, a2) } };

// burgage::io::SaveError
const _: () = { fn f(x: burgage::io::SaveError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::SaveError) { match x { burgage::io::SaveError { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::SaveError) -> &'this burgage::io::SaveFault { <burgage::io::SaveError>::fault(a0) } };

// burgage::io::SaveFault
const _: () = { fn f(x: burgage::io::SaveFault) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::SaveFault) { match x { burgage::io::SaveFault::Missing => { } burgage::io::SaveFault::Foreign => { } burgage::io::SaveFault::Damaged(f_0) => { let _: std::string::String = f_0; } burgage::io::SaveFault::Newer(f_0) => { let _: i64 = f_0; } burgage::io::SaveFault::OtherSeed { saved: f_saved, given: f_given } => { let _: u64 = f_saved; let _: u64 = f_given; } burgage::io::SaveFault::OtherWorld { saved: f_saved, given: f_given } => { let _: std::string::String = f_saved; let _: std::string::String = f_given; } burgage::io::SaveFault::SecondWriter => { } burgage::io::SaveFault::Locked => { } burgage::io::SaveFault::DiskFull => { } burgage::io::SaveFault::ReadOnly => { } burgage::io::SaveFault::Other(f_0) => { let _: std::string::String = f_0; } _ => { } } } };

// burgage::io::SaveFile
const _: () = { fn f(a0: burgage::io::SaveFile, a1: &str, a2: u64, a3: impl burgage::tree::Generator) -> std::result::Result<burgage::io::Save, burgage::io::SaveError> { <burgage::io::SaveFile>::load(a0, a1, a2, a3) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::SaveFile, burgage::io::SaveError> { <burgage::io::SaveFile>::open(a0) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::SaveFile, burgage::io::SaveError> { <burgage::io::SaveFile>::open_to_read(a0) } };
const _: () = { fn f(x: burgage::io::SaveFile) -> impl std::fmt::Debug + std::marker::Send + std::marker::Unpin + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::SaveFile) { match x { burgage::io::SaveFile { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::SaveFile) -> bool { <burgage::io::SaveFile>::is_level(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::SaveFile) -> std::option::Option<(&'this str, u64,)> { <burgage::io::SaveFile>::world(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::SaveFile, a1: &str) -> std::result::Result<std::option::Option<std::vec::Vec<u8>>, burgage::io::SaveError> { <burgage::io::SaveFile>::setting(a0, a1) } };

// burgage::io::SaveKey
const _: () = { fn f(x: burgage::io::SaveKey) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::From<burgage::content::PropId> + std::convert::From<burgage::tree::Address> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::SaveKey) { match x { burgage::io::SaveKey::Node(f_0) => { let _: burgage::tree::Address = f_0; } burgage::io::SaveKey::Prop(f_0) => { let _: burgage::content::PropId = f_0; } burgage::io::SaveKey::Named(f_0) => { let _: std::string::String = f_0; } _ => { } } } };
const _: () = { fn f<'any>(x: burgage::io::SaveKey) -> impl std::convert::From<&'any str> { x } };

// burgage::io::SaveStatus
const _: () = { fn f(x: burgage::io::SaveStatus) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::SaveStatus) { match x { burgage::io::SaveStatus::Saved => { } burgage::io::SaveStatus::Pending => { } burgage::io::SaveStatus::Failed(f_0) => { let _: burgage::io::SaveError = f_0; } _ => { } } } };

// burgage::io::Scanner
const _: () = { fn f(a0: burgage::prelude::Snapshot) -> burgage::io::Scanner { <burgage::io::Scanner>::new(a0) } };
const _: () = { fn f(x: burgage::io::Scanner) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::Scanner) { match x { burgage::io::Scanner { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Scanner, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::result::Result<std::option::Option<f64>, burgage::edits::QueryError> { <burgage::io::Scanner>::distance(a0, a1, a2, a3) } };

// burgage::io::SceneNode
const _: () = { fn f<'a>(a0: burgage::io::SceneNode<'a>, a1: &str, a2: impl std::convert::Into<serde_json::Value>) -> burgage::io::SceneNode<'a> { <burgage::io::SceneNode<'a>>::with_extra(a0, a1, a2) } };
const _: () = { fn f<'a>(a0: impl std::convert::Into<std::string::String>, a1: burgage::glam::DVec3) -> burgage::io::SceneNode<'a> { <burgage::io::SceneNode<'a>>::new(a0, a1) } };
const _: () = { fn f<'a>(x: burgage::io::SceneNode<'a>) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'a>(x: burgage::io::SceneNode<'a>) { match x { burgage::io::SceneNode { .. } => { } } } };
const _: () = { fn f<'this, 'a>(a0: &'this burgage::io::SceneNode<'a>) -> bool { <burgage::io::SceneNode<'a>>::is_empty(a0) } };
const _: () = { fn f<'this, 'a>(a0: &'this mut burgage::io::SceneNode<'a>, a1: &'a burgage::content::Piece) { <burgage::io::SceneNode<'a>>::add_piece(a0, a1) } };
const _: () = { fn f<'this, 'a>(a0: &'this mut burgage::io::SceneNode<'a>, a1: &'a burgage::prelude::Prop, a2: burgage::io::Extras) { <burgage::io::SceneNode<'a>>::add_prop(a0, a1, a2) } };
const _: () = { fn f<'this, 'a>(a0: &'this mut burgage::io::SceneNode<'a>, a1: burgage::glam::DVec3, a2: &'a burgage::content::Mesh) { <burgage::io::SceneNode<'a>>::add_mesh(a0, a1, a2) } };
const _: () = { fn f<'this, 'a>(a0: &'this mut burgage::io::SceneNode<'a>, a1: burgage::io::SceneNode<'a>) { <burgage::io::SceneNode<'a>>::add_child(a0, a1) } };
const _: () = { fn f<'this, 'a>(a0: &'this mut burgage::io::SceneNode<'a>, a1: impl std::iter::IntoIterator<Item = burgage::content::Hull>) { <burgage::io::SceneNode<'a>>::add_hulls(a0, a1) } };

// burgage::io::SceneWriter
const _: () = { fn f(a0: burgage::io::SceneWriter) -> std::result::Result<(), burgage::io::WriteError> { <burgage::io::SceneWriter>::finish(a0) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::SceneWriter, burgage::io::WriteError> { <burgage::io::SceneWriter>::create(a0) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this burgage::io::SceneWriter<W>) -> burgage::io::Format { <burgage::io::SceneWriter<W>>::format(a0) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this mut burgage::io::SceneWriter<W>, a1: &str, a2: impl std::convert::Into<serde_json::Value>) { <burgage::io::SceneWriter<W>>::set_extra(a0, a1, a2) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this mut burgage::io::SceneWriter<W>, a1: bool) { <burgage::io::SceneWriter<W>>::set_compressed(a0, a1) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this mut burgage::io::SceneWriter<W>, a1: bool) { <burgage::io::SceneWriter<W>>::set_fixed(a0, a1) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this mut burgage::io::SceneWriter<W>, a1: burgage::glam::DVec3) { <burgage::io::SceneWriter<W>>::set_origin(a0, a1) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this mut burgage::io::SceneWriter<W>, a1: burgage::io::SceneNode<'_>) -> std::result::Result<(), burgage::io::WriteError> { <burgage::io::SceneWriter<W>>::add(a0, a1) } };
const _: () = { fn f<'this, W: std::io::Write>(a0: &'this mut burgage::io::SceneWriter<W>, a1: impl std::convert::Into<std::string::String>) { <burgage::io::SceneWriter<W>>::set_copyright(a0, a1) } };
const _: () = { fn f<W: std::io::Write>(a0: W, a1: burgage::io::Format) -> burgage::io::SceneWriter<W> { <burgage::io::SceneWriter<W>>::new(a0, a1) } };
const _: () = { fn f<W: std::io::Write>(a0: burgage::io::SceneWriter<W>) -> std::result::Result<W, burgage::io::WriteError> { <burgage::io::SceneWriter<W>>::into_inner(a0) } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::SceneWriter<W>) -> impl std::marker::Send where W: std::marker::Send { x } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::SceneWriter<W>) -> impl std::marker::Sync where W: std::marker::Sync { x } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::SceneWriter<W>) -> impl std::marker::Unpin where W: std::marker::Unpin { x } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::SceneWriter<W>) -> impl std::panic::RefUnwindSafe where W: std::panic::RefUnwindSafe { x } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::SceneWriter<W>) -> impl std::panic::UnwindSafe where W: std::panic::UnwindSafe { x } };
const _: () = { fn f<W: std::io::Write>(x: burgage::io::SceneWriter<W>) { match x { burgage::io::SceneWriter { .. } => { } } } };

// burgage::io::Section
const _: () = { fn f(x: burgage::io::Section) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::Section) { match x { burgage::io::Section::Whole => { } burgage::io::Section::Floor(f_0) => { let _: i32 = f_0; } burgage::io::Section::Room(f_0) => { let _: usize = f_0; } _ => { } } } };

// burgage::io::Sight
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::content::Piece>>, a1: burgage::glam::DVec3) -> burgage::io::Sight { <burgage::io::Sight>::new(a0, a1) } };
const _: () = { fn f(x: burgage::io::Sight) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::Sight) { match x { burgage::io::Sight { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::Sight, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::option::Option<f64> { <burgage::io::Sight>::distance(a0, a1, a2, a3) } };

// burgage::io::StoredPlan
const _: () = { fn f(x: burgage::io::StoredPlan) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::StoredPlan) { match x { burgage::io::StoredPlan { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::StoredPlan) -> std::result::Result<std::option::Option<std::string::String>, burgage::tree::GenerateError> { <burgage::io::StoredPlan>::json(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::StoredPlan, a1: &str, a2: &str, a3: burgage::glam::DVec3) -> std::result::Result<std::option::Option<std::string::String>, burgage::tree::GenerateError> { <burgage::io::StoredPlan>::json_in(a0, a1, a2, a3) } };

// burgage::io::StyleFiles
const _: () = { fn f(a0: &[u8]) -> std::result::Result<burgage::io::StyleFiles, burgage::towns::StyleError> { <burgage::io::StyleFiles>::from_bytes(a0) } };
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::io::StyleFiles, burgage::towns::StyleError> { <burgage::io::StyleFiles>::read(a0) } };
const _: () = { fn f(x: burgage::io::StyleFiles) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::StyleFiles) { match x { burgage::io::StyleFiles { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::io::StyleFiles) -> &'this [std::string::String] { <burgage::io::StyleFiles>::warnings(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::StyleFiles) -> &'this std::sync::Arc<burgage::towns::Style> { <burgage::io::StyleFiles>::style(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::io::StyleFiles) -> std::vec::Vec<u8> { <burgage::io::StyleFiles>::to_bytes(a0) } };

// burgage::io::StyleWatcher
const _: () = { fn f(a0: impl std::convert::Into<std::path::PathBuf>) -> burgage::io::StyleWatcher { <burgage::io::StyleWatcher>::new(a0) } };
const _: () = { fn f(x: burgage::io::StyleWatcher) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::io::StyleWatcher) { match x { burgage::io::StyleWatcher { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this mut burgage::io::StyleWatcher) -> std::option::Option<std::result::Result<burgage::io::StyleFiles, burgage::towns::StyleError>> { <burgage::io::StyleWatcher>::poll(a0) } };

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
const _: () = { fn f(x: burgage::io::BakeError) -> impl std::convert::From<burgage::io::WriteError> { x } };
const _: () = { fn f(x: burgage::io::ExportError) -> impl std::convert::From<burgage::io::WriteError> { x } };
const _: () = { fn f(x: burgage::io::MapFileError) -> impl std::convert::From<burgage::io::WriteError> { x } };
const _: () = { fn f(x: burgage::io::WriteError) -> impl std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::io::WriteError) { match x { burgage::io::WriteError { .. } => { } } } };

// burgage::io::basement_plan_svg
const _: () = { fn f(a0: &burgage::buildings::Plan, a1: &str) -> std::option::Option<std::string::String> { burgage::io::basement_plan_svg(a0, a1) } };

// burgage::io::building_json
const _: () = { fn f(a0: &str, a1: &str, a2: &burgage::buildings::Plan, a3: burgage::glam::DVec3) -> std::string::String { burgage::io::building_json(a0, a1, a2, a3) } };

// burgage::io::building_node
const _: () = { fn f<'a>(a0: &str, a1: &str, a2: &burgage::buildings::Plan, a3: &'a [burgage::content::Piece]) -> burgage::io::SceneNode<'a> { burgage::io::building_node(a0, a1, a2, a3) } };

// burgage::io::decode_log
const _: () = { fn f(a0: &[u8]) -> std::result::Result<burgage::edits::EditLog, burgage::io::LogReadError> { burgage::io::decode_log(a0) } };

// burgage::io::decode_text
const _: () = { fn f(a0: std::vec::Vec<u8>) -> std::result::Result<std::string::String, burgage::io::TextError> { burgage::io::decode_text(a0) } };

// burgage::io::encode_log
const _: () = { fn f(a0: &burgage::edits::EditLog) -> std::result::Result<std::vec::Vec<u8>, burgage::edits::LoadError> { burgage::io::encode_log(a0) } };

// burgage::io::encode_transaction
const _: () = { fn f(a0: burgage::edits::TransactionId, a1: &burgage::edits::Transaction) -> std::result::Result<std::vec::Vec<u8>, burgage::edits::LoadError> { burgage::io::encode_transaction(a0, a1) } };

// burgage::io::floor_plan_svg
const _: () = { fn f(a0: &burgage::buildings::Plan, a1: usize, a2: &str) -> std::option::Option<std::string::String> { burgage::io::floor_plan_svg(a0, a1, a2) } };

// burgage::io::parse_batch
const _: () = { fn f(a0: &str) -> std::result::Result<burgage::prelude::Batch, burgage::io::BatchFileError> { burgage::io::parse_batch(a0) } };

// burgage::io::parse_batch_in
const _: () = { fn f(a0: &str, a1: std::option::Option<&std::path::Path>) -> std::result::Result<burgage::prelude::Batch, burgage::io::BatchFileError> { burgage::io::parse_batch_in(a0, a1) } };

// burgage::io::read_batch
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::prelude::Batch, burgage::io::BatchFileError> { burgage::io::read_batch(a0) } };

// burgage::io::read_model
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<burgage::content::Model, burgage::io::ModelFileError> { burgage::io::read_model(a0) } };

// burgage::io::read_text
const _: () = { fn f(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<std::string::String, burgage::io::TextError> { burgage::io::read_text(a0) } };

// burgage::io::replay_transaction
const _: () = { fn f(a0: &mut burgage::edits::EditLog, a1: &[u8]) -> std::result::Result<(), burgage::io::LogReadError> { burgage::io::replay_transaction(a0, a1) } };

// burgage::mix
const _: () = { const fn f(a0: u64, a1: u64) -> u64 { burgage::mix(a0, a1) } };

// burgage::models::family
const _: () = { fn f(a0: &str) -> &str { burgage::models::family(a0) } };

// burgage::models::named
const _: () = { fn f(a0: &str) -> std::option::Option<&'static burgage::content::Model> { burgage::models::named(a0) } };

// burgage::models::names
const _: () = { fn f() -> impl std::iter::Iterator<Item = &'static str> { burgage::models::names() } };

// burgage::node_kind::ALL
const _: () = { const _: &[&str] = burgage::node_kind::ALL; };

// burgage::node_kind::BLOCK
const _: () = { const _: &str = burgage::node_kind::BLOCK; };

// burgage::node_kind::BRIDGE
const _: () = { const _: &str = burgage::node_kind::BRIDGE; };

// burgage::node_kind::BUILDING
const _: () = { const _: &str = burgage::node_kind::BUILDING; };

// burgage::node_kind::CITY
const _: () = { const _: &str = burgage::node_kind::CITY; };

// burgage::node_kind::CONTENTS
const _: () = { const _: &str = burgage::node_kind::CONTENTS; };

// burgage::node_kind::DISTRICT
const _: () = { const _: &str = burgage::node_kind::DISTRICT; };

// burgage::node_kind::FLOOR
const _: () = { const _: &str = burgage::node_kind::FLOOR; };

// burgage::node_kind::GROVE
const _: () = { const _: &str = burgage::node_kind::GROVE; };

// burgage::node_kind::LAND
const _: () = { const _: &str = burgage::node_kind::LAND; };

// burgage::node_kind::LANDMARK
const _: () = { const _: &str = burgage::node_kind::LANDMARK; };

// burgage::node_kind::PAVEMENT
const _: () = { const _: &str = burgage::node_kind::PAVEMENT; };

// burgage::node_kind::REGION
const _: () = { const _: &str = burgage::node_kind::REGION; };

// burgage::node_kind::ROAD
const _: () = { const _: &str = burgage::node_kind::ROAD; };

// burgage::node_kind::ROOM
const _: () = { const _: &str = burgage::node_kind::ROOM; };

// burgage::node_kind::STREET_FURNITURE
const _: () = { const _: &str = burgage::node_kind::STREET_FURNITURE; };

// burgage::node_kind::TREES
const _: () = { const _: &str = burgage::node_kind::TREES; };

// burgage::node_kind::UNDERGROWTH
const _: () = { const _: &str = burgage::node_kind::UNDERGROWTH; };

// burgage::node_kind::WORLD
const _: () = { const _: &str = burgage::node_kind::WORLD; };

// burgage::physics::Action
const _: () = { fn f(x: burgage::physics::Action) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Action) { match x { burgage::physics::Action::UseDoor => { } burgage::physics::Action::LiftBy(f_0) => { let _: i32 = f_0; } burgage::physics::Action::LiftTo(f_0) => { let _: usize = f_0; } burgage::physics::Action::UseCar => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::Action) -> impl serde::Deserialize<'de> { x } };

// burgage::physics::Body
const _: () = { const _: f64 = <burgage::physics::Body>::MAX_SPEED; };
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DVec3) -> burgage::physics::Body { <burgage::physics::Body>::cuboid(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec3, a1: f64) -> burgage::physics::Body { <burgage::physics::Body>::ball(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Body, a1: burgage::glam::DQuat) -> burgage::physics::Body { <burgage::physics::Body>::with_rotation(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Body, a1: burgage::glam::DVec3) -> burgage::physics::Body { <burgage::physics::Body>::with_spin(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Body, a1: burgage::glam::DVec3) -> burgage::physics::Body { <burgage::physics::Body>::with_velocity(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Body, a1: f64) -> burgage::physics::Body { <burgage::physics::Body>::with_mass(a0, a1) } };
const _: () = { fn f(x: burgage::physics::Body) -> impl serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Body) { match x { burgage::physics::Body { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::Body) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Body) -> bool { <burgage::physics::Body>::is_asleep(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Body) -> burgage::glam::DQuat { <burgage::physics::Body>::rotation(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Body) -> burgage::glam::DVec3 { <burgage::physics::Body>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Body) -> burgage::glam::DVec3 { <burgage::physics::Body>::velocity(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Body) -> f64 { <burgage::physics::Body>::mass(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Body) -> std::option::Option<&'this burgage::content::PropId> { <burgage::physics::Body>::prop_id(a0) } };

// burgage::physics::BodyId
const _: () = { fn f(x: burgage::physics::BodyId) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::BodyId) { match x { burgage::physics::BodyId { .. } => { } } } };
const _: () = { fn f(x: burgage::physics::Carrier) -> impl std::convert::From<burgage::physics::BodyId> { x } };
const _: () = { fn f<'de>(x: burgage::physics::BodyId) -> impl serde::Deserialize<'de> { x } };

// burgage::physics::Car
const _: () = { fn f(x: burgage::physics::Car) -> impl serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Car) { match x { burgage::physics::Car { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::Car) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Car) -> burgage::glam::DVec3 { <burgage::physics::Car>::heading(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Car) -> burgage::glam::DVec3 { <burgage::physics::Car>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Car) -> f64 { <burgage::physics::Car>::speed(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Car) -> u64 { <burgage::physics::Car>::seed(a0) } };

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
const _: () = { fn f(x: burgage::streaming::World) -> impl burgage::physics::ColliderSource { x } };
const _: () = { struct Mine; impl burgage::physics::ColliderSource for Mine { fn hold(self: &mut Self, a1: burgage::content::ChunkPos, a2: f64) { loop {} } fn release(self: &mut Self, a1: burgage::content::ChunkPos) { loop {} } fn is_up_to_date(self: &Self) -> bool { loop {} } fn has_every_edit(self: &Self, a1: burgage::content::ChunkPos) -> bool { loop {} } fn snapshot(self: &Self) -> std::option::Option<burgage::prelude::Snapshot> { loop {} } fn carry_observer(self: &mut Self, a1: burgage::streaming::ObserverId, a2: burgage::glam::DVec3) -> bool { loop {} } } };
const _: () = { struct Mine; impl burgage::physics::ColliderSource for Mine { fn hold(self: &mut Self, a1: burgage::content::ChunkPos, a2: f64) { loop {} } fn release(self: &mut Self, a1: burgage::content::ChunkPos) { loop {} } fn is_up_to_date(self: &Self) -> bool { loop {} } } };

// burgage::physics::Contact
const _: () = { fn f(x: burgage::physics::Contact) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::physics::Contact) { match x { burgage::physics::Contact { thing: f_thing, prop: f_prop, distance: f_distance, point: f_point, normal: f_normal, material: f_material, room: f_room, .. } => { let _: burgage::physics::Thing = f_thing; let _: std::option::Option<burgage::content::PropId> = f_prop; let _: f64 = f_distance; let _: burgage::glam::DVec3 = f_point; let _: burgage::glam::DVec3 = f_normal; let _: std::option::Option<burgage::prelude::Material> = f_material; let _: std::option::Option<burgage::tree::Node> = f_room; } } } };

// burgage::physics::Controls
const _: () = { const _: f64 = <burgage::physics::Controls>::MAX_SPEED; };
const _: () = { const _: f64 = <burgage::physics::Controls>::RUN_SPEED; };
const _: () = { const _: f64 = <burgage::physics::Controls>::WALK_SPEED; };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::physics::Controls { <burgage::physics::Controls>::fly(a0) } };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::physics::Controls { <burgage::physics::Controls>::moving(a0) } };
const _: () = { const fn f(a0: burgage::physics::Controls, a1: bool) -> burgage::physics::Controls { <burgage::physics::Controls>::with_jump(a0, a1) } };
const _: () = { const fn f(a0: burgage::physics::Controls, a1: burgage::physics::Gait) -> burgage::physics::Controls { <burgage::physics::Controls>::with_gait(a0, a1) } };
const _: () = { const fn f(a0: f64, a1: f64) -> burgage::physics::Controls { <burgage::physics::Controls>::drive(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec3) -> burgage::physics::Controls { <burgage::physics::Controls>::run(a0) } };
const _: () = { fn f(a0: burgage::glam::DVec3) -> burgage::physics::Controls { <burgage::physics::Controls>::walk(a0) } };
const _: () = { fn f(x: burgage::physics::Controls) -> impl serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Controls) { match x { burgage::physics::Controls { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::Controls) -> impl serde::Deserialize<'de> { x } };

// burgage::physics::DoorState
const _: () = { fn f(x: burgage::physics::DoorState) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::DoorState) { match x { burgage::physics::DoorState::Shut => { } burgage::physics::DoorState::Open => { } burgage::physics::DoorState::Locked => { } _ => { } } } };

// burgage::physics::Entity
const _: () = { fn f(_: &dyn burgage::physics::Entity) {} };
const _: () = { fn f(x: impl burgage::physics::Entity) -> impl std::any::Any + std::marker::Send { x } };
const _: () = { struct Mine; impl burgage::physics::Entity for Mine { fn position(self: &Self) -> burgage::glam::DVec3 { loop {} } fn step(self: &mut Self, a1: &burgage::physics::Surroundings<'_>) { loop {} } fn fingerprint(self: &Self) -> burgage::content::Fingerprint { loop {} } fn reach(self: &Self) -> f64 { loop {} } fn props(self: &Self, a1: f64) -> std::vec::Vec<burgage::prelude::Prop> { loop {} } fn keeps_cells_running(self: &Self) -> bool { loop {} } fn to_bytes(self: &Self) -> std::option::Option<std::vec::Vec<u8>> { loop {} } fn freeze(self: &mut Self) { loop {} } fn thaw(self: &mut Self) { loop {} } } };
const _: () = { struct Mine; impl burgage::physics::Entity for Mine { fn position(self: &Self) -> burgage::glam::DVec3 { loop {} } fn step(self: &mut Self, a1: &burgage::physics::Surroundings<'_>) { loop {} } fn fingerprint(self: &Self) -> burgage::content::Fingerprint { loop {} } } };

// burgage::physics::EntityId
const _: () = { fn f(x: burgage::physics::Carrier) -> impl std::convert::From<burgage::physics::EntityId> { x } };
const _: () = { fn f(x: burgage::physics::EntityId) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::EntityId) { match x { burgage::physics::EntityId { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::EntityId) -> impl serde::Deserialize<'de> { x } };

// burgage::physics::Event
const _: () = { fn f(x: burgage::physics::Event) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Event) { match x { burgage::physics::Event::DoorChanged { door: f_door, state: f_state, by: f_by, .. } => { let _: burgage::content::PropId = f_door; let _: burgage::physics::DoorState = f_state; let _: std::option::Option<burgage::physics::WalkerId> = f_by; } burgage::physics::Event::DoorTried { door: f_door, by: f_by, .. } => { let _: burgage::content::PropId = f_door; let _: burgage::physics::WalkerId = f_by; } burgage::physics::Event::LightSwitched { light: f_light, on: f_on, .. } => { let _: burgage::content::PropId = f_light; let _: bool = f_on; } _ => { } } } };

// burgage::physics::Follower
const _: () = { fn f(a0: impl std::iter::IntoIterator<Item = burgage::glam::DVec3>, a1: f64) -> burgage::physics::Follower { <burgage::physics::Follower>::new(a0, a1) } };
const _: () = { fn f(x: burgage::physics::Follower) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Follower) { match x { burgage::physics::Follower { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Follower) -> &'this [burgage::glam::DVec3] { <burgage::physics::Follower>::remaining(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Follower) -> bool { <burgage::physics::Follower>::is_stuck(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Follower, a1: &burgage::physics::Walker) -> std::option::Option<burgage::physics::Controls> { <burgage::physics::Follower>::steer(a0, a1) } };

// burgage::physics::Gait
const _: () = { fn f(x: burgage::physics::Gait) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Gait) { match x { burgage::physics::Gait::OnFoot => { } burgage::physics::Gait::Flying => { } burgage::physics::Gait::Ghost => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::Gait) -> impl serde::Deserialize<'de> { x } };

// burgage::physics::Lane
const _: () = { fn f(a0: burgage::physics::Lane) -> burgage::physics::Lane { <burgage::physics::Lane>::ending_at_bend(a0) } };
const _: () = { fn f(a0: burgage::physics::Lane, a1: f64) -> burgage::physics::Lane { <burgage::physics::Lane>::with_spacing(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Lane, a1: f64) -> burgage::physics::Lane { <burgage::physics::Lane>::with_speed(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Lane, a1: u8) -> burgage::physics::Lane { <burgage::physics::Lane>::with_rank(a0, a1) } };
const _: () = { fn f(a0: impl std::iter::IntoIterator<Item = burgage::glam::DVec3>, a1: [burgage::glam::DVec3; 2]) -> burgage::physics::Lane { <burgage::physics::Lane>::new(a0, a1) } };
const _: () = { fn f(x: burgage::physics::Lane) -> impl serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Lane) { match x { burgage::physics::Lane { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::Lane) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Lane) -> &'this [burgage::glam::DVec3] { <burgage::physics::Lane>::points(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Lane) -> [burgage::glam::DVec3; 2] { <burgage::physics::Lane>::junctions(a0) } };

// burgage::physics::Order
const _: () = { fn f(a0: burgage::physics::Order) -> burgage::physics::Order { <burgage::physics::Order>::turning_round(a0) } };
const _: () = { fn f(a0: burgage::physics::Order, a1: burgage::glam::DVec2) -> burgage::physics::Order { <burgage::physics::Order>::facing(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Order, a1: f64) -> burgage::physics::Order { <burgage::physics::Order>::remembering(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Order, a1: f64) -> burgage::physics::Order { <burgage::physics::Order>::with_haste(a0, a1) } };
const _: () = { fn f(a0: f64) -> burgage::physics::Order { <burgage::physics::Order>::stand(a0) } };
const _: () = { fn f(a0: f64) -> burgage::physics::Order { <burgage::physics::Order>::walk(a0) } };
const _: () = { fn f(x: burgage::physics::Order) -> impl serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Order) { match x { burgage::physics::Order { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::Order) -> impl serde::Deserialize<'de> { x } };

// burgage::physics::Person
const _: () = { fn f(x: burgage::physics::Person) -> impl serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Person) { match x { burgage::physics::Person { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::Person) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Person) -> bool { <burgage::physics::Person>::is_indoors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Person) -> bool { <burgage::physics::Person>::is_standing(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Person) -> burgage::streaming::CellPoint { <burgage::physics::Person>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Person) -> f64 { <burgage::physics::Person>::memory(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Person) -> u64 { <burgage::physics::Person>::seed(a0) } };

// burgage::physics::Probe
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DQuat) -> std::result::Result<burgage::physics::Probe, burgage::physics::SimulationError> { <burgage::physics::Probe>::cuboid(a0, a1) } };
const _: () = { fn f(a0: f64) -> std::result::Result<burgage::physics::Probe, burgage::physics::SimulationError> { <burgage::physics::Probe>::ball(a0) } };
const _: () = { fn f(a0: f64, a1: f64) -> std::result::Result<burgage::physics::Probe, burgage::physics::SimulationError> { <burgage::physics::Probe>::capsule(a0, a1) } };
const _: () = { fn f(x: burgage::physics::Probe) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::physics::Probe) { match x { burgage::physics::Probe { .. } => { } } } };

// burgage::physics::Query
const _: () = { fn f(a0: burgage::physics::Query<'_>) -> burgage::physics::Query<'_> { <burgage::physics::Query<'_>>::without_glass(a0) } };
const _: () = { fn f(a0: burgage::physics::Query<'_>) -> burgage::physics::Query<'_> { <burgage::physics::Query<'_>>::without_people(a0) } };
const _: () = { fn f(a0: burgage::physics::Query<'_>) -> burgage::physics::Query<'_> { <burgage::physics::Query<'_>>::without_props(a0) } };
const _: () = { fn f(a0: burgage::physics::Query<'_>, a1: burgage::physics::Thing) -> burgage::physics::Query<'_> { <burgage::physics::Query<'_>>::without(a0, a1) } };
const _: () = { fn f<'a>(x: burgage::physics::Query<'a>) -> impl std::clone::Clone + std::marker::Unpin { x } };
const _: () = { fn f<'a>(x: burgage::physics::Query<'a>) { match x { burgage::physics::Query { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Query<'_>, a1: &burgage::physics::Probe, a2: burgage::glam::DVec3) -> std::result::Result<std::vec::Vec<burgage::physics::Contact>, burgage::edits::QueryError> { <burgage::physics::Query<'_>>::overlap(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Query<'_>, a1: &burgage::physics::Probe, a2: burgage::glam::DVec3, a3: burgage::glam::DVec3, a4: f64) -> std::result::Result<std::option::Option<burgage::physics::Contact>, burgage::edits::QueryError> { <burgage::physics::Query<'_>>::sweep(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Query<'_>, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::result::Result<std::option::Option<burgage::physics::Contact>, burgage::edits::QueryError> { <burgage::physics::Query<'_>>::cast_ray(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Query<'_>, a1: burgage::glam::DVec3, a2: f64) -> std::result::Result<f64, burgage::edits::QueryError> { <burgage::physics::Query<'_>>::light_at(a0, a1, a2) } };

// burgage::physics::Roads
const _: () = { fn f(_: &dyn burgage::physics::Roads) {} };
const _: () = { fn f(x: impl burgage::physics::Roads) -> impl std::marker::Send + std::marker::Sync + 'static { x } };
const _: () = { struct Mine; impl burgage::physics::Roads for Mine { fn lanes(self: &Self, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::physics::Lane> { loop {} } fn onward(self: &Self, a1: &burgage::physics::Lane) -> std::vec::Vec<burgage::physics::Lane> { loop {} } fn vehicle(self: &Self, a1: u64) -> burgage::prelude::Prop { loop {} } } };
const _: () = { struct Mine; impl burgage::physics::Roads for Mine { fn lanes(self: &Self, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::physics::Lane> { loop {} } fn onward(self: &Self, a1: &burgage::physics::Lane) -> std::vec::Vec<burgage::physics::Lane> { loop {} } fn vehicle(self: &Self, a1: u64) -> burgage::prelude::Prop { loop {} } } };

// burgage::physics::Simulation
const _: () = { fn f() -> burgage::physics::Simulation { <burgage::physics::Simulation>::new() } };
const _: () = { fn f(a0: &burgage::streaming::Colliders) -> burgage::physics::ChunkShape { <burgage::physics::Simulation>::mesher(a0) } };
const _: () = { fn f(a0: burgage::physics::Simulation) -> burgage::physics::Simulation { <burgage::physics::Simulation>::with_islands(a0) } };
const _: () = { fn f(a0: burgage::physics::Simulation, a1: f64) -> std::result::Result<burgage::physics::Simulation, burgage::physics::SimulationError> { <burgage::physics::Simulation>::with_rate(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Simulation, a1: f64) -> std::result::Result<burgage::physics::Simulation, burgage::physics::SimulationError> { <burgage::physics::Simulation>::with_thaw_radius(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Simulation, a1: impl burgage::physics::Roads) -> burgage::physics::Simulation { <burgage::physics::Simulation>::with_traffic(a0, a1) } };
const _: () = { fn f(a0: burgage::physics::Simulation, a1: impl burgage::physics::Ways) -> burgage::physics::Simulation { <burgage::physics::Simulation>::with_people(a0, a1) } };
const _: () = { fn f(x: burgage::physics::Simulation) -> impl std::default::Default + std::marker::Send + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::physics::Simulation) { match x { burgage::physics::Simulation { .. } => { } } } };
const _: () = { fn f<'a>(a0: &'a burgage::physics::Simulation, a1: &'a burgage::streaming::World) -> burgage::physics::Query<'a> { <burgage::physics::Simulation>::query(a0, a1) } };
const _: () = { fn f<'this, T: burgage::physics::Entity>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::EntityId) -> std::option::Option<&'this T> { <burgage::physics::Simulation>::entity::<T>(a0, a1) } };
const _: () = { fn f<'this, T: burgage::physics::Entity>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::EntityId) -> std::option::Option<&'this mut T> { <burgage::physics::Simulation>::entity_mut::<T>(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> burgage::content::Fingerprint { <burgage::physics::Simulation>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> burgage::physics::SimulationStats { <burgage::physics::Simulation>::stats(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = &'this burgage::content::PropId> { <burgage::physics::Simulation>::lights_off(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = &'this burgage::content::PropId> { <burgage::physics::Simulation>::locked_doors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = &'this burgage::physics::Car> { <burgage::physics::Simulation>::cars(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = &'this burgage::physics::Person> { <burgage::physics::Simulation>::people(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = (&'this burgage::content::PropId, burgage::prelude::Frame,)> { <burgage::physics::Simulation>::moved_props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = (burgage::physics::BodyId, &'this burgage::physics::Body,)> { <burgage::physics::Simulation>::bodies(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = (burgage::physics::WalkerId, &'this burgage::physics::Walker,)> { <burgage::physics::Simulation>::walkers(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> impl std::iter::Iterator<Item = (burgage::prelude::Bounds, burgage::physics::CellState,)> { <burgage::physics::Simulation>::cells(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> std::result::Result<std::vec::Vec<u8>, burgage::physics::SimulationError> { <burgage::physics::Simulation>::to_bytes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> std::vec::Vec<burgage::prelude::Prop> { <burgage::physics::Simulation>::loose_props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> std::vec::Vec<u8> { <burgage::physics::Simulation>::save_moved(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> u64 { <burgage::physics::Simulation>::tick(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> usize { <burgage::physics::Simulation>::chunks_pending(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation) -> usize { <burgage::physics::Simulation>::island_count(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: &burgage::content::PropId) -> bool { <burgage::physics::Simulation>::is_light_on(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: &burgage::content::PropId) -> burgage::physics::DoorState { <burgage::physics::Simulation>::door_state(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::BodyId) -> bool { <burgage::physics::Simulation>::is_frozen(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::BodyId) -> std::option::Option<&'this burgage::physics::Body> { <burgage::physics::Simulation>::body(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::WalkerId) -> bool { <burgage::physics::Simulation>::is_waiting(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::WalkerId) -> std::option::Option<&'this burgage::physics::Walker> { <burgage::physics::Simulation>::walker(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::WalkerId) -> std::option::Option<burgage::glam::DVec3> { <burgage::physics::Simulation>::eye(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: burgage::physics::WalkerId) -> std::option::Option<u64> { <burgage::physics::Simulation>::tick_of(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Simulation, a1: burgage::prelude::Batch) -> burgage::prelude::Batch { <burgage::physics::Simulation>::follow_props(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation) -> std::vec::Vec<burgage::physics::Event> { <burgage::physics::Simulation>::take_events(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &[u8]) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::load_moved(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &[u8], a2: impl std::ops::FnMut(&[u8]) -> std::option::Option<std::boxed::Box<dyn burgage::physics::Entity>>) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::restore(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &burgage::prelude::Prop, a2: bool) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::switch_light(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &burgage::prelude::Prop, a2: burgage::physics::DoorState) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::set_door(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &burgage::streaming::Change) { <burgage::physics::Simulation>::apply(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &mut impl burgage::physics::ColliderSource) -> burgage::physics::Step { <burgage::physics::Simulation>::step(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &mut impl burgage::physics::ColliderSource) { <burgage::physics::Simulation>::release_chunks(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: &mut impl burgage::physics::ColliderSource, a2: std::time::Duration) -> burgage::physics::Step { <burgage::physics::Simulation>::advance(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: bool) { <burgage::physics::Simulation>::set_prediction(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::glam::DVec3) -> std::result::Result<burgage::physics::WalkerId, burgage::physics::SimulationError> { <burgage::physics::Simulation>::add_walker(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::glam::DVec3, a2: f64, a3: f64) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::blast(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::Body) -> std::result::Result<burgage::physics::BodyId, burgage::physics::SimulationError> { <burgage::physics::Simulation>::add_body(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::BodyId) -> std::option::Option<burgage::physics::Body> { <burgage::physics::Simulation>::remove_body(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::BodyId, a2: burgage::glam::DVec3) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::push_body(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::EntityId) -> std::option::Option<std::boxed::Box<dyn burgage::physics::Entity>> { <burgage::physics::Simulation>::remove_entity(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::WalkerId) -> bool { <burgage::physics::Simulation>::remove_walker(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::WalkerId, a2: &mut impl burgage::physics::ColliderSource) -> std::result::Result<burgage::physics::Step, burgage::physics::SimulationError> { <burgage::physics::Simulation>::step_island(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::WalkerId, a2: burgage::glam::DVec3) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::teleport(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::WalkerId, a2: burgage::glam::DVec3) -> std::result::Result<burgage::physics::BodyId, burgage::physics::SimulationError> { <burgage::physics::Simulation>::throw_crate(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::WalkerId, a2: burgage::physics::Action) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::act(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::physics::WalkerId, a2: burgage::physics::Controls) -> std::result::Result<(), burgage::physics::SimulationError> { <burgage::physics::Simulation>::control(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::streaming::ObserverId) { <burgage::physics::Simulation>::detach_observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: burgage::streaming::ObserverId, a2: impl std::convert::Into<burgage::physics::Carrier>) { <burgage::physics::Simulation>::attach_observer(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: impl burgage::physics::Entity) -> std::result::Result<burgage::physics::EntityId, burgage::physics::SimulationError> { <burgage::physics::Simulation>::add_entity(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: impl burgage::physics::Roads) { <burgage::physics::Simulation>::set_traffic(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: impl burgage::physics::Ways) { <burgage::physics::Simulation>::set_people(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::Simulation, a1: std::time::Duration) { <burgage::physics::Simulation>::set_prediction_budget(a0, a1) } };

// burgage::physics::SimulationError
const _: () = { fn f(x: burgage::physics::SimulationError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::content::PositionError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::SimulationError) { match x { burgage::physics::SimulationError::Position(f_0) => { let _: burgage::content::PositionError = f_0; } burgage::physics::SimulationError::OutOfRange { name: f_name, value: f_value, least: f_least, most: f_most } => { let _: &'static str = f_name; let _: f64 = f_value; let _: f64 = f_least; let _: f64 = f_most; } burgage::physics::SimulationError::Unknown(f_0) => { let _: &'static str = f_0; } burgage::physics::SimulationError::Bytes(f_0) => { let _: std::string::String = f_0; } burgage::physics::SimulationError::WrongProp(f_0, f_1) => { let _: burgage::content::PropId = f_0; let _: &'static str = f_1; } burgage::physics::SimulationError::State(f_0) => { let _: std::string::String = f_0; } _ => { } } } };

// burgage::physics::SimulationStats
const _: () = { fn f(x: burgage::physics::SimulationStats) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::SimulationStats) { match x { burgage::physics::SimulationStats { waits: f_waits, frozen: f_frozen, thawed: f_thawed, .. } => { let _: u64 = f_waits; let _: u64 = f_frozen; let _: u64 = f_thawed; } } } };

// burgage::physics::SlowDisk
const _: () = { fn f(a0: std::time::Duration) -> burgage::physics::SlowDisk { <burgage::physics::SlowDisk>::new(a0) } };
const _: () = { fn f(x: burgage::physics::SlowDisk) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::physics::SlowDisk) { match x { burgage::physics::SlowDisk { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::SlowDisk, a1: std::time::Duration) { <burgage::physics::SlowDisk>::set_delay(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::physics::SlowDisk, a1: std::time::Duration, a2: &[burgage::streaming::Change]) -> std::vec::Vec<burgage::streaming::Change> { <burgage::physics::SlowDisk>::pass(a0, a1, a2) } };

// burgage::physics::Step
const _: () = { fn f(x: burgage::physics::Step) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Step) { match x { burgage::physics::Step::Ran => { } burgage::physics::Step::Waiting => { } _ => { } } } };

// burgage::physics::Surroundings
const _: () = { fn f<'a>(x: burgage::physics::Surroundings<'a>) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'a>(x: burgage::physics::Surroundings<'a>) { match x { burgage::physics::Surroundings { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Surroundings<'_>) -> f64 { <burgage::physics::Surroundings<'_>>::seconds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Surroundings<'_>, a1: &mut burgage::physics::Walker, a2: burgage::physics::Controls) -> bool { <burgage::physics::Surroundings<'_>>::walk(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Surroundings<'_>, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3) -> std::option::Option<(burgage::glam::DVec3, burgage::glam::DVec3,)> { <burgage::physics::Surroundings<'_>>::cast_ray(a0, a1, a2) } };

// burgage::physics::Thing
const _: () = { fn f(x: burgage::physics::Thing) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Thing) { match x { burgage::physics::Thing::Solid => { } burgage::physics::Thing::Prop => { } burgage::physics::Thing::Door => { } burgage::physics::Thing::Lift => { } burgage::physics::Thing::Body(f_0) => { let _: burgage::physics::BodyId = f_0; } burgage::physics::Thing::Walker(f_0) => { let _: burgage::physics::WalkerId = f_0; } burgage::physics::Thing::Person(f_0) => { let _: u64 = f_0; } burgage::physics::Thing::Car(f_0) => { let _: u64 = f_0; } burgage::physics::Thing::Entity(f_0) => { let _: burgage::physics::EntityId = f_0; } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::Thing) -> impl serde::Deserialize<'de> { x } };

// burgage::physics::Walker
const _: () = { const _: f64 = <burgage::physics::Walker>::EYE_HEIGHT; };
const _: () = { const _: f64 = <burgage::physics::Walker>::HEIGHT; };
const _: () = { const _: f64 = <burgage::physics::Walker>::RADIUS; };
const _: () = { const _: f64 = <burgage::physics::Walker>::STEP; };
const _: () = { fn f(a0: burgage::glam::DVec3) -> std::result::Result<burgage::physics::Walker, burgage::content::PositionError> { <burgage::physics::Walker>::at(a0) } };
const _: () = { fn f(x: burgage::physics::Walker) -> impl serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Walker) { match x { burgage::physics::Walker { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::Walker) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> bool { <burgage::physics::Walker>::is_on_ground(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> burgage::content::Fingerprint { <burgage::physics::Walker>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> burgage::glam::DVec3 { <burgage::physics::Walker>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> burgage::glam::DVec3 { <burgage::physics::Walker>::velocity(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> burgage::physics::Controls { <burgage::physics::Walker>::controls(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> std::option::Option<&'this burgage::physics::Car> { <burgage::physics::Walker>::car(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::physics::Walker) -> std::option::Option<(usize, usize,)> { <burgage::physics::Walker>::lift_stop(a0) } };

// burgage::physics::WalkerId
const _: () = { fn f(x: burgage::physics::Carrier) -> impl std::convert::From<burgage::physics::WalkerId> { x } };
const _: () = { fn f(x: burgage::physics::WalkerId) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::WalkerId) { match x { burgage::physics::WalkerId { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::WalkerId) -> impl serde::Deserialize<'de> { x } };

// burgage::physics::Way
const _: () = { fn f(a0: burgage::physics::Way, a1: bool, a2: bool) -> burgage::physics::Way { <burgage::physics::Way>::with_ends_indoors(a0, a1, a2) } };
const _: () = { fn f(a0: u64, a1: impl std::iter::IntoIterator<Item = burgage::glam::DVec3>) -> burgage::physics::Way { <burgage::physics::Way>::new(a0, a1) } };
const _: () = { fn f(x: burgage::physics::Way) -> impl serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::physics::Way) { match x { burgage::physics::Way { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::physics::Way) -> impl serde::Deserialize<'de> { x } };

// burgage::physics::Ways
const _: () = { fn f(_: &dyn burgage::physics::Ways) {} };
const _: () = { fn f(x: impl burgage::physics::Ways) -> impl std::marker::Send + std::marker::Sync + 'static { x } };
const _: () = { struct Mine; impl burgage::physics::Ways for Mine { fn ways(self: &Self, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::physics::Way> { loop {} } fn steer(self: &Self, a1: &burgage::physics::Person, a2: burgage::tree::Rng) -> std::option::Option<burgage::physics::Order> { loop {} } fn detour(self: &Self, a1: &burgage::prelude::Snapshot, a2: burgage::glam::DVec3, a3: burgage::glam::DVec3) -> std::option::Option<std::vec::Vec<burgage::glam::DVec3>> { loop {} } } };
const _: () = { struct Mine; impl burgage::physics::Ways for Mine { fn ways(self: &Self, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::physics::Way> { loop {} } } };

// burgage::physics::rapier
const _: () = { use burgage::physics::rapier as _; };

// burgage::place_at
const _: () = { fn f(a0: &burgage::prelude::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::tree::Node>, burgage::edits::QueryError> { burgage::place_at(a0, a1) } };

// burgage::predict
const _: () = { fn f<S: burgage::streaming::Predictable>(a0: &mut S, a1: u32, a2: std::time::Duration) -> burgage::streaming::Forecast<S::Need> { burgage::predict::<S>(a0, a1, a2) } };

// burgage::prelude::Address
const _: () = { fn f() -> burgage::tree::Address { <burgage::tree::Address>::root() } };
const _: () = { fn f(x: burgage::prelude::Address) { match x { burgage::prelude::Address { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::Address) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = burgage::tree::AddressError> { x } };
const _: () = { fn f<'de>(x: burgage::tree::Address) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address) -> &'this [u32] { <burgage::tree::Address>::steps(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address) -> std::option::Option<burgage::tree::Address> { <burgage::tree::Address>::parent(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address) -> usize { <burgage::tree::Address>::depth(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address, a1: &burgage::tree::Address) -> bool { <burgage::tree::Address>::contains(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address, a1: u32) -> burgage::tree::Address { <burgage::tree::Address>::child(a0, a1) } };

// burgage::prelude::Batch
const _: () = { fn f() -> burgage::prelude::Batch { <burgage::prelude::Batch>::new() } };
const _: () = { fn f(a0: burgage::prelude::Batch) -> burgage::prelude::Batch { <burgage::prelude::Batch>::with_collapse(a0) } };
const _: () = { fn f(a0: burgage::prelude::Batch) -> burgage::prelude::Batch { <burgage::prelude::Batch>::with_rubble(a0) } };
const _: () = { fn f(a0: burgage::prelude::Batch, a1: impl std::convert::Into<std::string::String>) -> burgage::prelude::Batch { <burgage::prelude::Batch>::with_label(a0, a1) } };
const _: () = { fn f(x: burgage::prelude::Batch) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::iter::Extend<burgage::edits::Step> + std::iter::FromIterator<burgage::prelude::Edit> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::prelude::Batch) { match x { burgage::prelude::Batch { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Batch) -> &'this [burgage::edits::Step] { <burgage::prelude::Batch>::steps(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Batch) -> &'this str { <burgage::prelude::Batch>::label(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: &burgage::prelude::Batch, a2: burgage::prelude::Frame, a3: u64) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::stamp(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::content::PropId) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::remove_prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::content::PropId, a2: burgage::prelude::Frame) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::move_prop(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Edit) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::push(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Shape) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::cut(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Shape, a2: burgage::prelude::Material) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::add(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::prelude::Shape, a2: burgage::prelude::Material) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::paint(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: burgage::tree::Address) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::remove_node(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::prelude::Batch, a1: u64, a2: burgage::prelude::Prop) -> &'this mut burgage::prelude::Batch { <burgage::prelude::Batch>::place_prop(a0, a1, a2) } };

// burgage::prelude::Bounds
const _: () = { const _: burgage::prelude::Bounds = <burgage::prelude::Bounds>::EMPTY; };
const _: () = { const fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DVec3) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec3, a1: f64) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::around(a0, a1) } };
const _: () = { fn f(a0: impl std::iter::IntoIterator<Item = burgage::glam::DVec3>) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::of_points(a0) } };
const _: () = { fn f(x: burgage::prelude::Bounds) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::prelude::Bounds) { match x { burgage::prelude::Bounds { min: f_min, max: f_max } => { let _: burgage::glam::DVec3 = f_min; let _: burgage::glam::DVec3 = f_max; } } } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> [burgage::glam::DVec3; 8] { <burgage::prelude::Bounds>::corners(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> bool { <burgage::prelude::Bounds>::is_empty(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> burgage::glam::DVec3 { <burgage::prelude::Bounds>::centre(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> burgage::glam::DVec3 { <burgage::prelude::Bounds>::size(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds) -> f64 { <burgage::prelude::Bounds>::scale(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::glam::DVec3) -> bool { <burgage::prelude::Bounds>::contains(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::glam::DVec3) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::moved(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::glam::DVec3) -> f64 { <burgage::prelude::Bounds>::distance(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> bool { <burgage::prelude::Bounds>::encloses(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> bool { <burgage::prelude::Bounds>::touches(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::intersection(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: burgage::prelude::Bounds) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::union(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Bounds, a1: f64) -> burgage::prelude::Bounds { <burgage::prelude::Bounds>::grown(a0, a1) } };

// burgage::prelude::Building
const _: () = { const _: f64 = <burgage::prelude::Building>::MAX_FLOOR_AREA; };
const _: () = { const _: f64 = <burgage::prelude::Building>::MAX_HEIGHT; };
const _: () = { const _: usize = <burgage::prelude::Building>::MAX_FLOORS; };
const _: () = { fn f(a0: burgage::prelude::Building, a1: burgage::buildings::RoofShape) -> burgage::prelude::Building { <burgage::prelude::Building>::with_roof(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: f64) -> burgage::prelude::Building { <burgage::prelude::Building>::with_ground(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: f64) -> burgage::prelude::Building { <burgage::prelude::Building>::with_height(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: impl std::convert::AsRef<str>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_architecture(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: impl std::convert::AsRef<str>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_type(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: impl std::convert::Into<std::option::Option<bool>>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_basement(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: std::sync::Arc<burgage::towns::Style>) -> burgage::prelude::Building { <burgage::prelude::Building>::with_style(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: usize) -> burgage::prelude::Building { <burgage::prelude::Building>::with_floors(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Building, a1: usize, a2: burgage::buildings::FixedFloor) -> burgage::prelude::Building { <burgage::prelude::Building>::with_floor(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: burgage::prelude::BuildingKind, a2: u64) -> burgage::prelude::Building { <burgage::prelude::Building>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::prelude::Building) -> impl burgage::tree::Generator + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::prelude::Building) { match x { burgage::prelude::Building { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> &'this burgage::prelude::Footprint { <burgage::prelude::Building>::footprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> &'this std::sync::Arc<burgage::towns::Style> { <burgage::prelude::Building>::style(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> &'this str { <burgage::prelude::Building>::type_name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::prelude::Bounds { <burgage::prelude::Building>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::prelude::BuildingKind { <burgage::prelude::Building>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::prelude::Frame { <burgage::prelude::Building>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> burgage::tree::Child { <burgage::prelude::Building>::child(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> f64 { <burgage::prelude::Building>::ground(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> f64 { <burgage::prelude::Building>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<&'this str> { <burgage::prelude::Building>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<&'this str> { <burgage::prelude::Building>::name(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<&'this str> { <burgage::prelude::Building>::street_address(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::option::Option<f64> { <burgage::prelude::Building>::pit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> std::result::Result<burgage::buildings::Plan, burgage::buildings::BuildingError> { <burgage::prelude::Building>::plan(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> u64 { <burgage::prelude::Building>::seed(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building) -> usize { <burgage::prelude::Building>::floors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building, a1: &[burgage::tree::Node]) -> std::result::Result<burgage::buildings::Plan, burgage::buildings::BuildingError> { <burgage::prelude::Building>::plan_among(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Building, a1: &mut burgage::content::MeshBuilder, a2: bool) { <burgage::prelude::Building>::massing(a0, a1, a2) } };

// burgage::prelude::BuildingKind
const _: () = { const _: &[burgage::prelude::BuildingKind] = <burgage::prelude::BuildingKind>::ALL; };
const _: () = { const fn f(a0: burgage::prelude::BuildingKind) -> &'static str { <burgage::prelude::BuildingKind>::name(a0) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::prelude::BuildingKind> { <burgage::prelude::BuildingKind>::named(a0) } };
const _: () = { fn f(x: burgage::prelude::BuildingKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::prelude::BuildingKind) { match x { burgage::prelude::BuildingKind::House => { } burgage::prelude::BuildingKind::Terrace => { } burgage::prelude::BuildingKind::Flats => { } burgage::prelude::BuildingKind::Shops => { } burgage::prelude::BuildingKind::Office => { } burgage::prelude::BuildingKind::Hotel => { } burgage::prelude::BuildingKind::School => { } burgage::prelude::BuildingKind::Warehouse => { } burgage::prelude::BuildingKind::Tower => { } burgage::prelude::BuildingKind::Church => { } burgage::prelude::BuildingKind::Garage => { } burgage::prelude::BuildingKind::Canopy => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::prelude::BuildingKind) -> impl serde::Deserialize<'de> { x } };

// burgage::prelude::Change
const _: () = { fn f(x: burgage::prelude::Change) { match x { burgage::prelude::Change::Opened(f_0) => { let _: burgage::tree::Node = f_0; } burgage::prelude::Change::Closed(f_0) => { let _: burgage::tree::Node = f_0; } burgage::prelude::Change::Show(f_0) => { let _: burgage::content::Piece = f_0; } burgage::prelude::Change::Hide(f_0) => { let _: burgage::content::PieceId = f_0; } burgage::prelude::Change::Colliders(f_0) => { let _: burgage::streaming::Colliders = f_0; } burgage::prelude::Change::DropColliders(f_0) => { let _: burgage::content::ChunkPos = f_0; } burgage::prelude::Change::Failed(f_0) => { let _: burgage::tree::NodeError = f_0; } burgage::prelude::Change::OverBudget(f_0) => { let _: usize = f_0; } _ => { } } } };
const _: () = { fn f(x: burgage::streaming::Change) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };

// burgage::prelude::Child
const _: () = { fn f(a0: burgage::tree::Child) -> burgage::tree::Child { <burgage::tree::Child>::structure(a0) } };
const _: () = { fn f(a0: burgage::tree::Child, a1: impl std::any::Any + std::marker::Send + std::marker::Sync) -> burgage::tree::Child { <burgage::tree::Child>::with_data(a0, a1) } };
const _: () = { fn f(a0: burgage::tree::Child, a1: impl std::iter::IntoIterator<Item = burgage::glam::DVec2>) -> burgage::tree::Child { <burgage::tree::Child>::with_outline(a0, a1) } };
const _: () = { fn f(a0: impl std::convert::Into<std::borrow::Cow<'static, str>>, a1: burgage::prelude::Bounds) -> burgage::tree::Child { <burgage::tree::Child>::new(a0, a1) } };
const _: () = { fn f(x: burgage::prelude::Child) { match x { burgage::prelude::Child { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::Child) -> impl std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Child) -> burgage::prelude::Bounds { <burgage::tree::Child>::bounds(a0) } };

// burgage::prelude::City
const _: () = { const _: f64 = <burgage::towns::City>::LONGEST_PATH; };
const _: () = { const _: f64 = <burgage::towns::City>::LONGEST_WALK; };
const _: () = { const _: f64 = <burgage::towns::City>::WATER_LEVEL; };
const _: () = { fn f(a0: burgage::towns::City) -> burgage::towns::City { <burgage::towns::City>::levelled(a0) } };
const _: () = { fn f(a0: burgage::towns::City, a1: std::sync::Arc<burgage::towns::Style>) -> burgage::towns::City { <burgage::towns::City>::with_style(a0, a1) } };
const _: () = { fn f(a0: u64) -> burgage::towns::City { <burgage::towns::City>::new(a0) } };
const _: () = { fn f(x: burgage::prelude::City) { match x { burgage::prelude::City { .. } => { } } } };
const _: () = { fn f(x: burgage::towns::City) -> impl burgage::tree::Generator + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City) -> &'this std::sync::Arc<burgage::towns::Style> { <burgage::towns::City>::style(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City) -> std::option::Option<&'this str> { <burgage::towns::City>::credit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &burgage::prelude::Snapshot, a2: &burgage::tree::Address, a3: &burgage::tree::Address) -> std::result::Result<burgage::towns::Route, burgage::towns::RouteError> { <burgage::towns::City>::route_in(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &burgage::tree::Address, a2: &burgage::tree::Address) -> std::result::Result<burgage::towns::Route, burgage::towns::RouteError> { <burgage::towns::City>::route(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &str) -> std::option::Option<burgage::glam::DVec2> { <burgage::towns::City>::find(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &str) -> std::option::Option<burgage::prelude::Building> { <burgage::towns::City>::find_building(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> (burgage::glam::DVec3, burgage::glam::DVec2,) { <burgage::towns::City>::street_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::glam::DVec2 { <burgage::towns::City>::city_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::towns::Viewpoint { <burgage::towns::City>::air_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::towns::Viewpoint { <burgage::towns::City>::country_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::towns::Viewpoint { <burgage::towns::City>::street_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> f64 { <burgage::towns::City>::ground_height(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> std::option::Option<burgage::prelude::Building> { <burgage::towns::City>::building_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: burgage::glam::DVec2) -> std::result::Result<burgage::towns::CityMap, burgage::towns::MapError> { <burgage::towns::City>::map(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: burgage::glam::DVec2) -> std::result::Result<std::vec::Vec<burgage::glam::DVec3>, burgage::towns::WalkError> { <burgage::towns::City>::walking_route(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::towns::City>::street_path(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::towns::CityBlock> { <burgage::towns::City>::blocks_near(a0, a1, a2) } };

// burgage::prelude::DVec2
const _: () = { use burgage::prelude::DVec2 as _; };

// burgage::prelude::DVec3
const _: () = { use burgage::prelude::DVec3 as _; };

// burgage::prelude::Edit
const _: () = { fn f(a0: burgage::edits::Op, a1: burgage::prelude::Shape) -> burgage::prelude::Edit { <burgage::prelude::Edit>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Edit, a1: burgage::prelude::Frame) -> burgage::prelude::Edit { <burgage::prelude::Edit>::within(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Edit, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::only(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape) -> burgage::prelude::Edit { <burgage::prelude::Edit>::cut(a0) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::add(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::cut_lined(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Material) -> burgage::prelude::Edit { <burgage::prelude::Edit>::paint(a0, a1) } };
const _: () = { fn f(x: burgage::prelude::Batch) -> impl std::iter::FromIterator<burgage::prelude::Edit> { x } };
const _: () = { fn f(x: burgage::prelude::Edit) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::prelude::Edit) { match x { burgage::prelude::Edit { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Edit) -> &'this burgage::prelude::Shape { <burgage::prelude::Edit>::shape(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Edit) -> burgage::edits::Op { <burgage::prelude::Edit>::op(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Edit) -> std::option::Option<burgage::prelude::Material> { <burgage::prelude::Edit>::mask(a0) } };

// burgage::prelude::Footprint
const _: () = { const _: f64 = <burgage::prelude::Footprint>::MAX_SIZE; };
const _: () = { const _: usize = <burgage::prelude::Footprint>::MAX_VERTICES; };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: impl std::iter::IntoIterator<Item = std::vec::Vec<burgage::glam::DVec2>>) -> burgage::prelude::Footprint { <burgage::prelude::Footprint>::with_neighbours(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: impl std::iter::IntoIterator<Item = usize>) -> burgage::prelude::Footprint { <burgage::prelude::Footprint>::with_party_walls(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Footprint, a1: impl std::iter::IntoIterator<Item = usize>) -> burgage::prelude::Footprint { <burgage::prelude::Footprint>::with_street_edges(a0, a1) } };
const _: () = { fn f(a0: f64, a1: f64) -> std::result::Result<burgage::prelude::Footprint, burgage::buildings::FootprintError> { <burgage::prelude::Footprint>::rectangle(a0, a1) } };
const _: () = { fn f(a0: std::vec::Vec<burgage::glam::DVec2>, a1: std::vec::Vec<std::vec::Vec<burgage::glam::DVec2>>) -> std::result::Result<burgage::prelude::Footprint, burgage::buildings::FootprintError> { <burgage::prelude::Footprint>::new(a0, a1) } };
const _: () = { fn f(x: burgage::prelude::Footprint) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::prelude::Footprint) { match x { burgage::prelude::Footprint { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Footprint) -> &'this [burgage::glam::DVec2] { <burgage::prelude::Footprint>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Footprint) -> &'this [std::vec::Vec<burgage::glam::DVec2>] { <burgage::prelude::Footprint>::holes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Footprint) -> f64 { <burgage::prelude::Footprint>::area(a0) } };

// burgage::prelude::Frame
const _: () = { const _: burgage::prelude::Frame = <burgage::prelude::Frame>::WORLD; };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::prelude::Frame { <burgage::prelude::Frame>::at(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Frame, a1: burgage::glam::DQuat) -> burgage::prelude::Frame { <burgage::prelude::Frame>::with_tilt(a0, a1) } };
const _: () = { const fn f(a0: burgage::prelude::Frame, a1: burgage::glam::DVec3) -> burgage::prelude::Frame { <burgage::prelude::Frame>::with_origin(a0, a1) } };
const _: () = { const fn f(a0: burgage::prelude::Frame, a1: f64) -> burgage::prelude::Frame { <burgage::prelude::Frame>::with_yaw(a0, a1) } };
const _: () = { const fn f<'this>(a0: &'this burgage::prelude::Frame) -> burgage::glam::DQuat { <burgage::prelude::Frame>::tilt(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::prelude::Frame) -> burgage::glam::DVec3 { <burgage::prelude::Frame>::origin(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::prelude::Frame) -> f64 { <burgage::prelude::Frame>::yaw(a0) } };
const _: () = { fn f(x: burgage::prelude::Frame) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::prelude::Frame) { match x { burgage::prelude::Frame { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame) -> burgage::glam::DQuat { <burgage::prelude::Frame>::rotation(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame, a1: burgage::glam::DVec3) -> burgage::glam::DVec3 { <burgage::prelude::Frame>::to_local(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame, a1: burgage::glam::DVec3) -> burgage::glam::DVec3 { <burgage::prelude::Frame>::to_world(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Frame, a1: burgage::prelude::Frame) -> burgage::prelude::Frame { <burgage::prelude::Frame>::within(a0, a1) } };

// burgage::prelude::GenerateError
const _: () = { fn f(x: burgage::prelude::GenerateError) -> std::boxed::Box<dyn std::error::Error + std::marker::Send + std::marker::Sync> { x } };

// burgage::prelude::Generator
const _: () = { fn f(_: &dyn burgage::prelude::Generator) {} };
const _: () = { fn f(x: burgage::tree::EmptyWorld) -> impl burgage::tree::Generator { x } };
const _: () = { fn f(x: impl burgage::prelude::Generator) -> impl std::marker::Send + std::marker::Sync + 'static { x } };
const _: () = { fn f<G: burgage::tree::Generator + ?std::marker::Sized>(x: std::sync::Arc<G>) -> impl burgage::tree::Generator { x } };
const _: () = { struct Mine; impl burgage::prelude::Generator for Mine { fn root(self: &Self) -> burgage::tree::Child { loop {} } fn generate(self: &Self, a1: &burgage::tree::Node, a2: &mut burgage::tree::Output) -> std::result::Result<(), burgage::tree::GenerateError> { loop {} } fn stand_in(self: &Self, a1: &burgage::tree::Node, a2: &mut burgage::tree::StandIn) { loop {} } fn seed(self: &Self) -> u64 { loop {} } fn version(self: &Self) -> u64 { loop {} } } };
const _: () = { struct Mine; impl burgage::prelude::Generator for Mine { fn root(self: &Self) -> burgage::tree::Child { loop {} } fn generate(self: &Self, a1: &burgage::tree::Node, a2: &mut burgage::tree::Output) -> std::result::Result<(), burgage::tree::GenerateError> { loop {} } } };

// burgage::prelude::Material
const _: () = { const _: &[(&str, burgage::prelude::Material,)] = <burgage::prelude::Material>::NAMED; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::ASPHALT; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::BRICK; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::CONCRETE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::GLASS; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::GRASS; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::METAL; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::PAVING; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::PLASTER; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::ROCK; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::SLATE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::SOIL; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::STONE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::TILE; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::WATER; };
const _: () = { const _: burgage::prelude::Material = <burgage::prelude::Material>::WOOD; };
const _: () = { const fn f(a0: burgage::content::Finish, a1: u32) -> burgage::prelude::Material { <burgage::prelude::Material>::new(a0, a1) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> bool { <burgage::prelude::Material>::is_indoors(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> burgage::content::Finish { <burgage::prelude::Material>::finish(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> burgage::prelude::Material { <burgage::prelude::Material>::indoors(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> u32 { <burgage::prelude::Material>::colour(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material) -> u32 { <burgage::prelude::Material>::to_bits(a0) } };
const _: () = { const fn f(a0: burgage::prelude::Material, a1: u32) -> burgage::prelude::Material { <burgage::prelude::Material>::with_colour(a0, a1) } };
const _: () = { fn f(a0: &str) -> std::option::Option<burgage::prelude::Material> { <burgage::prelude::Material>::named(a0) } };
const _: () = { fn f(a0: burgage::prelude::Material, a1: u32) -> burgage::prelude::Material { <burgage::prelude::Material>::tinted(a0, a1) } };
const _: () = { fn f(a0: u32) -> std::option::Option<burgage::prelude::Material> { <burgage::prelude::Material>::from_bits(a0) } };
const _: () = { fn f(x: burgage::prelude::Material) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = burgage::content::MaterialError> { x } };
const _: () = { fn f(x: burgage::prelude::Material) { match x { burgage::prelude::Material { .. } => { } } } };

// burgage::prelude::Node
const _: () = { fn f(a0: &dyn burgage::tree::Generator) -> burgage::tree::Node { <burgage::tree::Node>::root(a0) } };
const _: () = { fn f(x: burgage::prelude::Node) { match x { burgage::prelude::Node { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::Node) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this, T: std::any::Any>(a0: &'this burgage::tree::Node) -> std::option::Option<&'this T> { <burgage::tree::Node>::data::<T>(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> &'this burgage::tree::Address { <burgage::tree::Node>::address(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> &'this str { <burgage::tree::Node>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> bool { <burgage::tree::Node>::begins_structure(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> burgage::prelude::Bounds { <burgage::tree::Node>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> burgage::tree::Rng { <burgage::tree::Node>::rng(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> std::borrow::Cow<'this, [burgage::glam::DVec2]> { <burgage::tree::Node>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> u64 { <burgage::tree::Node>::seed(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node, a1: burgage::glam::DVec3) -> bool { <burgage::tree::Node>::holds(a0, a1) } };

// burgage::prelude::Observer
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::streaming::Observer { <burgage::streaming::Observer>::at(a0) } };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::streaming::Observer { <burgage::streaming::Observer>::for_physics(a0) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: bool) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_graphics(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: bool) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_physics(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: burgage::glam::DVec3) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_position(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: f64) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_detail(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: f64) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_view_distance(a0, a1) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> bool { <burgage::streaming::Observer>::wants_graphics(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> bool { <burgage::streaming::Observer>::wants_physics(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> burgage::glam::DVec3 { <burgage::streaming::Observer>::position(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> f64 { <burgage::streaming::Observer>::detail(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> f64 { <burgage::streaming::Observer>::view_distance(a0) } };
const _: () = { fn f(x: burgage::prelude::Observer) { match x { burgage::prelude::Observer { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::Observer) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Observer, a1: burgage::prelude::Bounds) -> f64 { <burgage::streaming::Observer>::rank(a0, a1) } };

// burgage::prelude::Output
const _: () = { fn f(a0: &dyn burgage::tree::Generator, a1: &burgage::tree::Node) -> std::result::Result<burgage::tree::Output, burgage::tree::NodeError> { <burgage::tree::Output>::of(a0, a1) } };
const _: () = { fn f(x: burgage::prelude::Output) { match x { burgage::prelude::Output { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::Output) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> &'this [burgage::prelude::Edit] { <burgage::tree::Output>::edits(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> &'this [burgage::prelude::Prop] { <burgage::tree::Output>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> &'this [burgage::tree::Node] { <burgage::tree::Output>::children(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> std::option::Option<&'this burgage::content::HeightField> { <burgage::tree::Output>::height_field(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output) -> &'this mut burgage::content::MeshBuilder { <burgage::tree::Output>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output) -> &'this mut std::vec::Vec<burgage::prelude::Edit> { <burgage::tree::Output>::edits_mut(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output) -> &'this mut std::vec::Vec<burgage::prelude::Prop> { <burgage::tree::Output>::props_mut(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::content::HeightField) { <burgage::tree::Output>::terrain(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::prelude::Edit) { <burgage::tree::Output>::edit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::prelude::Prop) { <burgage::tree::Output>::prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::tree::Child) { <burgage::tree::Output>::child(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: impl std::ops::FnMut(&burgage::tree::Node) -> bool) { <burgage::tree::Output>::retain_children(a0, a1) } };

// burgage::prelude::Prop
const _: () = { fn f(a0: &burgage::content::Model, a1: burgage::prelude::Frame) -> burgage::prelude::Prop { <burgage::prelude::Prop>::new(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop) -> burgage::prelude::Prop { <burgage::prelude::Prop>::indoors(a0) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: &burgage::content::Model) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_model(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::content::Motion) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_motion(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::content::PropId) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_id(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::glam::DVec3) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_scale(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: burgage::prelude::Frame) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_frame(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Prop, a1: u32) -> burgage::prelude::Prop { <burgage::prelude::Prop>::with_tint(a0, a1) } };
const _: () = { fn f(x: burgage::prelude::Prop) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::prelude::Prop) { match x { burgage::prelude::Prop { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> &'this burgage::content::Model { <burgage::prelude::Prop>::model(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> &'this burgage::content::Motion { <burgage::prelude::Prop>::motion(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> &'this burgage::content::PropId { <burgage::prelude::Prop>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> bool { <burgage::prelude::Prop>::has_fallen(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> bool { <burgage::prelude::Prop>::is_indoors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::content::Fingerprint { <burgage::prelude::Prop>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::glam::DQuat { <burgage::prelude::Prop>::rotation(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::glam::DVec3 { <burgage::prelude::Prop>::position(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::glam::DVec3 { <burgage::prelude::Prop>::scale(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::prelude::Bounds { <burgage::prelude::Prop>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::prelude::Bounds { <burgage::prelude::Prop>::reach(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> burgage::prelude::Frame { <burgage::prelude::Prop>::frame(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> std::option::Option<&'this burgage::content::Debris> { <burgage::prelude::Prop>::debris(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Prop) -> u32 { <burgage::prelude::Prop>::tint(a0) } };

// burgage::prelude::Replacing
const _: () = { fn f<G: burgage::tree::Generator>(a0: G, a1: &str, a2: impl std::ops::Fn(&G, &burgage::tree::Node, &mut burgage::tree::Output) -> std::result::Result<(), burgage::tree::GenerateError> + std::marker::Send + std::marker::Sync + 'static) -> burgage::tree::Replacing<G> { <burgage::tree::Replacing<G>>::new(a0, a1, a2) } };
const _: () = { fn f<G: burgage::tree::Generator>(a0: burgage::tree::Replacing<G>, a1: impl std::ops::Fn(&G, &burgage::tree::Node, &mut burgage::tree::StandIn) + std::marker::Send + std::marker::Sync + 'static) -> burgage::tree::Replacing<G> { <burgage::tree::Replacing<G>>::with_stand_in(a0, a1) } };
const _: () = { fn f<G: burgage::tree::Generator>(a0: burgage::tree::Replacing<G>, a1: u64) -> burgage::tree::Replacing<G> { <burgage::tree::Replacing<G>>::with_version(a0, a1) } };
const _: () = { fn f<G: burgage::tree::Generator>(x: burgage::tree::Replacing<G>) -> impl burgage::tree::Generator { x } };
const _: () = { fn f<G: std::fmt::Debug>(x: burgage::tree::Replacing<G>) -> impl std::fmt::Debug { x } };
const _: () = { fn f<G>(x: burgage::prelude::Replacing<G>) { match x { burgage::prelude::Replacing { .. } => { } } } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::marker::Send where G: std::marker::Send { x } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::marker::Sync where G: std::marker::Sync { x } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::marker::Unpin where G: std::marker::Unpin { x } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::ops::Deref<Target = G> { x } };

// burgage::prelude::Shape
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DVec3) -> burgage::prelude::Shape { <burgage::prelude::Shape>::cuboid(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::glam::DVec3) -> burgage::prelude::Shape { <burgage::prelude::Shape>::at(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: burgage::prelude::Frame) -> burgage::prelude::Shape { <burgage::prelude::Shape>::within(a0, a1) } };
const _: () = { fn f(a0: burgage::prelude::Shape, a1: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::with_yaw(a0, a1) } };
const _: () = { fn f(a0: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::sphere(a0) } };
const _: () = { fn f(a0: f64, a1: f64, a2: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::cylinder(a0, a1, a2) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec2>>, a1: f64, a2: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::prism(a0, a1, a2) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec2>>, a1: std::vec::Vec<std::vec::Vec<burgage::glam::DVec2>>, a2: f64, a3: f64) -> burgage::prelude::Shape { <burgage::prelude::Shape>::prism_with_holes(a0, a1, a2, a3) } };
const _: () = { fn f(a0: impl std::convert::Into<std::vec::Vec<burgage::glam::DVec3>>) -> burgage::prelude::Shape { <burgage::prelude::Shape>::hull(a0) } };
const _: () = { fn f(x: burgage::prelude::Shape) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::content::Form> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::prelude::Shape) { match x { burgage::prelude::Shape { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Shape) -> &'this burgage::content::Form { <burgage::prelude::Shape>::form(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Shape) -> burgage::prelude::Bounds { <burgage::prelude::Shape>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Shape) -> burgage::prelude::Frame { <burgage::prelude::Shape>::frame(a0) } };

// burgage::prelude::Snapshot
const _: () = { fn f(a0: impl burgage::tree::Generator) -> burgage::prelude::Snapshot { <burgage::prelude::Snapshot>::new(a0) } };
const _: () = { fn f(x: burgage::prelude::Snapshot) -> impl std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::prelude::Snapshot) { match x { burgage::prelude::Snapshot { .. } => { } } } };
const _: () = { fn f<'this, E: std::convert::From<burgage::edits::QueryError>>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::edits::Transaction, a2: usize, a3: impl std::ops::FnMut(burgage::edits::Realised) -> std::result::Result<(), E>) -> std::result::Result<(), E> { <burgage::prelude::Snapshot>::realise_touched::<E>(a0, a1, a2, a3) } };
const _: () = { fn f<'this, E: std::convert::From<burgage::edits::QueryError>>(a0: &'this burgage::prelude::Snapshot, a1: impl std::ops::Fn(burgage::prelude::Bounds) -> bool + std::marker::Sync, a2: usize, a3: impl std::ops::FnMut(burgage::edits::Realised) -> std::result::Result<(), E>) -> std::result::Result<(), E> { <burgage::prelude::Snapshot>::realise::<E>(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot) -> &'this burgage::edits::EditLog { <burgage::prelude::Snapshot>::log(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot) -> &'this burgage::tree::Node { <burgage::prelude::Snapshot>::root(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot) -> impl std::iter::Iterator<Item = &'this burgage::prelude::Prop> { <burgage::prelude::Snapshot>::debris(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::content::PropId) -> std::option::Option<burgage::prelude::Prop> { <burgage::prelude::Snapshot>::prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::edits::Realised) -> std::result::Result<std::vec::Vec<burgage::content::Hull>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::hulls(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::prelude::Batch) -> std::result::Result<burgage::edits::Transaction, burgage::edits::BatchError> { <burgage::prelude::Snapshot>::check(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::prelude::Batch, a2: usize) -> std::result::Result<burgage::edits::Transaction, burgage::edits::BatchError> { <burgage::prelude::Snapshot>::check_on(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::tree::Address) -> bool { <burgage::prelude::Snapshot>::is_removed(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::tree::Address) -> std::result::Result<burgage::tree::Node, burgage::tree::NodeError> { <burgage::prelude::Snapshot>::node(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: &burgage::tree::Node) -> std::result::Result<std::vec::Vec<burgage::tree::Node>, burgage::tree::NodeError> { <burgage::prelude::Snapshot>::children(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::content::ChunkPos) -> std::result::Result<burgage::streaming::Colliders, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::colliders(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::content::ChunkPos) -> std::result::Result<std::vec::Vec<burgage::content::Piece>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::pieces_in(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::edits::EditLog) -> burgage::prelude::Snapshot { <burgage::prelude::Snapshot>::with_log(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::prelude::Material>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::material_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::tree::Node>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::room_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::vec::Vec<burgage::tree::Node>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::nodes_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::result::Result<std::option::Option<burgage::edits::Hit>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::cast_ray(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::glam::DVec3, a2: f64, a3: impl std::ops::Fn(&burgage::tree::Node) -> bool, a4: impl std::ops::Fn(&burgage::tree::Node) -> bool) -> std::result::Result<std::option::Option<burgage::tree::Node>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::nearest(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this burgage::prelude::Snapshot, a1: burgage::prelude::Bounds) -> std::result::Result<std::vec::Vec<burgage::prelude::Prop>, burgage::edits::QueryError> { <burgage::prelude::Snapshot>::props_in(a0, a1) } };

// burgage::prelude::StandIn
const _: () = { fn f(a0: &dyn burgage::tree::Generator, a1: &burgage::tree::Node) -> std::result::Result<burgage::content::Piece, burgage::tree::NodeError> { <burgage::tree::StandIn>::of(a0, a1) } };
const _: () = { fn f(x: burgage::prelude::StandIn) { match x { burgage::prelude::StandIn { .. } => { } } } };
const _: () = { fn f(x: burgage::tree::StandIn) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::StandIn) -> &'this mut burgage::content::MeshBuilder { <burgage::tree::StandIn>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::StandIn, a1: burgage::prelude::Prop) { <burgage::tree::StandIn>::prop(a0, a1) } };

// burgage::prelude::Style
const _: () = { fn f() -> impl std::iter::Iterator<Item = &'static str> { <burgage::towns::Style>::built_in_names() } };
const _: () = { fn f() -> impl std::iter::Iterator<Item = &'static str> { <burgage::towns::Style>::built_in_script_names() } };
const _: () = { fn f() -> std::sync::Arc<burgage::towns::Style> { <burgage::towns::Style>::standard() } };
const _: () = { fn f(a0: &str) -> std::option::Option<&'static str> { <burgage::towns::Style>::built_in_text(a0) } };
const _: () = { fn f(a0: &str, a1: &mut dyn burgage::towns::StyleSource) -> std::result::Result<burgage::towns::Style, burgage::towns::StyleError> { <burgage::towns::Style>::read(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec2) -> std::sync::Arc<burgage::towns::Style> { <burgage::towns::Style>::of_place(a0) } };
const _: () = { fn f(x: burgage::prelude::Style) { match x { burgage::prelude::Style { .. } => { } } } };
const _: () = { fn f(x: burgage::towns::Style) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'de>(x: burgage::towns::Style) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style) -> bool { <burgage::towns::Style>::has_scripted_nodes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style) -> impl std::iter::Iterator<Item = &'this str> { <burgage::towns::Style>::building_types(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style) -> impl std::iter::Iterator<Item = &'this str> { <burgage::towns::Style>::room_types(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style, a1: &burgage::towns::Style) -> impl std::ops::Fn(&burgage::tree::Node) -> bool + std::marker::Send + use<> { <burgage::towns::Style>::changes_since(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style, a1: &str) -> std::option::Option<burgage::prelude::BuildingKind> { <burgage::towns::Style>::family_of(a0, a1) } };

// burgage::prelude::Vec3Swizzles
const _: () = { use burgage::prelude::Vec3Swizzles as _; };

// burgage::prelude::World
const _: () = { fn f(a0: burgage::streaming::World, a1: impl std::ops::FnMut(burgage::tree::NodeError)) -> std::result::Result<std::vec::Vec<burgage::content::Piece>, burgage::streaming::WorldError> { <burgage::streaming::World>::into_pieces(a0, a1) } };
const _: () = { fn f(a0: impl burgage::tree::Generator) -> burgage::streaming::WorldBuilder { <burgage::streaming::World>::builder(a0) } };
const _: () = { fn f(x: burgage::prelude::World) { match x { burgage::prelude::World { .. } => { } } } };
const _: () = { fn f(x: burgage::streaming::World) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> &'this burgage::edits::EditLog { <burgage::streaming::World>::log(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> bool { <burgage::streaming::World>::is_idle(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> burgage::prelude::Snapshot { <burgage::streaming::World>::snapshot(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> burgage::streaming::Stats { <burgage::streaming::World>::stats(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> impl std::iter::Iterator<Item = (burgage::streaming::ObserverId, &'this burgage::streaming::Observer,)> { <burgage::streaming::World>::observers(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::graphics_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::log_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::physics_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::content::ChunkPos) -> bool { <burgage::streaming::World>::has_every_edit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::edits::TransactionId) -> burgage::streaming::Progress { <burgage::streaming::World>::progress(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::prelude::Material>, burgage::edits::QueryError> { <burgage::streaming::World>::material_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::result::Result<std::option::Option<burgage::edits::Hit>, burgage::edits::QueryError> { <burgage::streaming::World>::cast_ray(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3, a2: f64) -> bool { <burgage::streaming::World>::is_ready(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3, a2: f64) -> std::vec::Vec<burgage::tree::Node> { <burgage::streaming::World>::pending(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::streaming::ObserverId) -> std::result::Result<burgage::streaming::Observer, burgage::streaming::WorldError> { <burgage::streaming::World>::observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: impl std::ops::FnMut(&burgage::tree::Node, burgage::streaming::NodeState) -> bool) { <burgage::streaming::World>::visit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::option::Option<burgage::edits::TransactionId> { <burgage::streaming::World>::commit_draft(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::option::Option<burgage::edits::TransactionId> { <burgage::streaming::World>::redo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::option::Option<burgage::edits::TransactionId> { <burgage::streaming::World>::undo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::settle(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::wait_for_edits(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) { <burgage::streaming::World>::drop_draft(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: &burgage::prelude::Batch) -> std::result::Result<(), burgage::edits::BatchError> { <burgage::streaming::World>::set_draft(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::content::ChunkPos) { <burgage::streaming::World>::release_chunk(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::content::ChunkPos, a2: f64) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::hold_chunk(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::EditLog) { <burgage::streaming::World>::set_log(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::Transaction) -> burgage::edits::TransactionId { <burgage::streaming::World>::commit_checked(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::TransactionId) -> bool { <burgage::streaming::World>::cancel(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::TransactionId) -> std::result::Result<burgage::edits::TransactionId, burgage::edits::LogError> { <burgage::streaming::World>::revert(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::glam::DVec3, a2: f64) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::wait_until_ready(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::prelude::Batch) -> std::result::Result<burgage::edits::TransactionId, burgage::edits::BatchError> { <burgage::streaming::World>::commit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::Observer) -> std::result::Result<burgage::streaming::ObserverId, burgage::streaming::WorldError> { <burgage::streaming::World>::add_observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::ObserverId) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::remove_observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::ObserverId, a2: burgage::glam::DVec3) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::move_observer(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::ObserverId, a2: burgage::streaming::Observer) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::set_observer(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: impl burgage::tree::Generator, a2: impl std::ops::Fn(&burgage::tree::Node) -> bool + std::marker::Send + 'static) { <burgage::streaming::World>::set_generator(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: impl std::ops::FnOnce(&mut burgage::prelude::Batch)) -> std::result::Result<burgage::edits::TransactionId, burgage::edits::BatchError> { <burgage::streaming::World>::edit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: std::time::Duration) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::wait(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: std::time::Duration) -> std::vec::Vec<burgage::streaming::Change> { <burgage::streaming::World>::update(a0, a1) } };

// burgage::prelude::node_kind::ALL
const _: () = { const _: &[&str] = burgage::prelude::node_kind::ALL; };

// burgage::prelude::node_kind::BLOCK
const _: () = { const _: &str = burgage::prelude::node_kind::BLOCK; };

// burgage::prelude::node_kind::BRIDGE
const _: () = { const _: &str = burgage::prelude::node_kind::BRIDGE; };

// burgage::prelude::node_kind::BUILDING
const _: () = { const _: &str = burgage::prelude::node_kind::BUILDING; };

// burgage::prelude::node_kind::CITY
const _: () = { const _: &str = burgage::prelude::node_kind::CITY; };

// burgage::prelude::node_kind::CONTENTS
const _: () = { const _: &str = burgage::prelude::node_kind::CONTENTS; };

// burgage::prelude::node_kind::DISTRICT
const _: () = { const _: &str = burgage::prelude::node_kind::DISTRICT; };

// burgage::prelude::node_kind::FLOOR
const _: () = { const _: &str = burgage::prelude::node_kind::FLOOR; };

// burgage::prelude::node_kind::GROVE
const _: () = { const _: &str = burgage::prelude::node_kind::GROVE; };

// burgage::prelude::node_kind::LAND
const _: () = { const _: &str = burgage::prelude::node_kind::LAND; };

// burgage::prelude::node_kind::LANDMARK
const _: () = { const _: &str = burgage::prelude::node_kind::LANDMARK; };

// burgage::prelude::node_kind::PAVEMENT
const _: () = { const _: &str = burgage::prelude::node_kind::PAVEMENT; };

// burgage::prelude::node_kind::REGION
const _: () = { const _: &str = burgage::prelude::node_kind::REGION; };

// burgage::prelude::node_kind::ROAD
const _: () = { const _: &str = burgage::prelude::node_kind::ROAD; };

// burgage::prelude::node_kind::ROOM
const _: () = { const _: &str = burgage::prelude::node_kind::ROOM; };

// burgage::prelude::node_kind::STREET_FURNITURE
const _: () = { const _: &str = burgage::prelude::node_kind::STREET_FURNITURE; };

// burgage::prelude::node_kind::TREES
const _: () = { const _: &str = burgage::prelude::node_kind::TREES; };

// burgage::prelude::node_kind::UNDERGROWTH
const _: () = { const _: &str = burgage::prelude::node_kind::UNDERGROWTH; };

// burgage::prelude::node_kind::WORLD
const _: () = { const _: &str = burgage::prelude::node_kind::WORLD; };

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
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Overlay, a1: burgage::glam::DVec3, a2: f64, a3: u32) { <burgage::render::Overlay>::puff(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Overlay, a1: burgage::prelude::Frame, a2: &burgage::content::Mesh, a3: u32) { <burgage::render::Overlay>::fill(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Overlay, a1: burgage::prelude::Frame, a2: burgage::prelude::Bounds, a3: f32, a4: u32) { <burgage::render::Overlay>::edges(a0, a1, a2, a3, a4) } };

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
const _: () = { fn f(x: burgage::render::RenderError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::content::PositionError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::RenderError) { match x { burgage::render::RenderError::NoAdapter(f_0) => { let _: std::string::String = f_0; } burgage::render::RenderError::DeviceLost(f_0) => { let _: std::string::String = f_0; } burgage::render::RenderError::Device(f_0) => { let _: std::string::String = f_0; } burgage::render::RenderError::Window(f_0) => { let _: std::string::String = f_0; } burgage::render::RenderError::Position(f_0) => { let _: burgage::content::PositionError = f_0; } burgage::render::RenderError::Setting { name: f_name, value: f_value, allowed: f_allowed } => { let _: &'static str = f_name; let _: f64 = f_value; let _: &'static str = f_allowed; } burgage::render::RenderError::NoDirection => { } burgage::render::RenderError::Size { width: f_width, height: f_height, limit: f_limit } => { let _: u32 = f_width; let _: u32 = f_height; let _: u32 = f_limit; } burgage::render::RenderError::Target(f_0) => { let _: &'static str = f_0; } _ => { } } } };

// burgage::render::Renderer
const _: () = { fn f(a0: &burgage::render::Gpu, a1: burgage::render::Quality) -> burgage::render::Renderer { <burgage::render::Renderer>::new(a0, a1) } };
const _: () = { fn f(x: burgage::render::Renderer) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::render::Renderer) { match x { burgage::render::Renderer { .. } => { } } } };
const _: () = { fn f<'this, 'a>(a0: &'this mut burgage::render::Renderer, a1: impl std::iter::IntoIterator<Item = &'a burgage::content::PropId>) { <burgage::render::Renderer>::set_lights_off(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Renderer) -> &'this burgage::render::Gpu { <burgage::render::Renderer>::gpu(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Renderer) -> burgage::render::Quality { <burgage::render::Renderer>::quality(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Renderer, a1: [u32; 2]) -> std::result::Result<(), burgage::render::RenderError> { <burgage::render::Renderer>::check_size(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Renderer, a1: burgage::render::Setting) -> burgage::render::Quality { <burgage::render::Renderer>::setting(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer) { <burgage::render::Renderer>::flush(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &burgage::content::Piece) { <burgage::render::Renderer>::show(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &burgage::content::PropId) { <burgage::render::Renderer>::rest_prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &burgage::content::PropId, a2: burgage::prelude::Frame) { <burgage::render::Renderer>::move_prop(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &burgage::render::Gpu) { <burgage::render::Renderer>::move_to(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &burgage::streaming::Change) { <burgage::render::Renderer>::apply(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &mut burgage::render::View, a2: &burgage::render::wgpu::Texture, a3: &[burgage::prelude::Prop], a4: &burgage::render::Overlay) -> std::result::Result<burgage::render::FrameStats, burgage::render::RenderError> { <burgage::render::Renderer>::draw(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: &mut burgage::render::View, a2: [u32; 2], a3: &[burgage::prelude::Prop], a4: &burgage::render::Overlay) -> std::result::Result<burgage::render::Picture, burgage::render::RenderError> { <burgage::render::Renderer>::picture(a0, a1, a2, a3, a4) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: burgage::content::PieceId) { <burgage::render::Renderer>::hide(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: burgage::render::Quality) { <burgage::render::Renderer>::set_quality(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: burgage::render::Setting, a2: burgage::render::Quality) { <burgage::render::Renderer>::set(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: impl std::ops::FnMut(&burgage::content::Piece) -> std::option::Option<u32>) { <burgage::render::Renderer>::highlight(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::Renderer, a1: u64) { <burgage::render::Renderer>::set_upload_budget(a0, a1) } };

// burgage::render::Screen
const _: () = { fn f(x: burgage::render::WindowScreen) -> impl burgage::render::Screen<Frame = burgage::render::wgpu::SurfaceTexture> { x } };
const _: () = { struct Mine; impl burgage::render::Screen for Mine { type Frame = (); fn configure(self: &mut Self, a1: &burgage::render::Gpu, a2: [u32; 2]) -> std::result::Result<(), burgage::render::RenderError> { loop {} } fn recreate(self: &mut Self) -> std::result::Result<(), burgage::render::RenderError> { loop {} } fn acquire(self: &mut Self) -> std::result::Result<Self::Frame, burgage::render::ScreenFault> { loop {} } fn texture(a0: &Self::Frame) -> &burgage::render::wgpu::Texture { loop {} } fn present(self: &mut Self, a1: &burgage::render::Gpu, a2: Self::Frame) { loop {} } } };
const _: () = { struct Mine; impl burgage::render::Screen for Mine { type Frame = (); fn configure(self: &mut Self, a1: &burgage::render::Gpu, a2: [u32; 2]) -> std::result::Result<(), burgage::render::RenderError> { loop {} } fn recreate(self: &mut Self) -> std::result::Result<(), burgage::render::RenderError> { loop {} } fn acquire(self: &mut Self) -> std::result::Result<Self::Frame, burgage::render::ScreenFault> { loop {} } fn texture(a0: &Self::Frame) -> &burgage::render::wgpu::Texture { loop {} } fn present(self: &mut Self, a1: &burgage::render::Gpu, a2: Self::Frame) { loop {} } } };

// burgage::render::ScreenFault
const _: () = { fn f(x: burgage::render::ScreenFault) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::ScreenFault) { match x { burgage::render::ScreenFault::Timeout => { } burgage::render::ScreenFault::Outdated => { } burgage::render::ScreenFault::Lost => { } _ => { } } } };

// burgage::render::Setting
const _: () = { const _: &[burgage::render::Setting] = <burgage::render::Setting>::ALL; };
const _: () = { fn f(a0: burgage::render::Setting) -> &'static str { <burgage::render::Setting>::name(a0) } };
const _: () = { fn f(x: burgage::render::Setting) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::Setting) { match x { burgage::render::Setting::Edges => { } burgage::render::Setting::Shadows => { } burgage::render::Setting::Occlusion => { } burgage::render::Setting::Surfaces => { } burgage::render::Setting::Reflections => { } burgage::render::Setting::Lights => { } burgage::render::Setting::Props => { } _ => { } } } };

// burgage::render::Sky
const _: () = { fn f() -> burgage::render::Sky { <burgage::render::Sky>::space() } };
const _: () = { fn f(a0: burgage::render::Sky, a1: f64) -> burgage::render::Sky { <burgage::render::Sky>::with_cloud(a0, a1) } };
const _: () = { fn f(a0: burgage::render::Sky, a1: f64) -> burgage::render::Sky { <burgage::render::Sky>::with_seconds(a0, a1) } };
const _: () = { fn f(a0: f64) -> burgage::render::Sky { <burgage::render::Sky>::at(a0) } };
const _: () = { fn f(x: burgage::render::Sky) -> impl std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::render::Sky) { match x { burgage::render::Sky { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Sky) -> burgage::glam::DVec3 { <burgage::render::Sky>::sun(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Sky) -> f64 { <burgage::render::Sky>::daylight(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::Sky) -> f64 { <burgage::render::Sky>::hour(a0) } };

// burgage::render::View
const _: () = { fn f(a0: burgage::render::Camera) -> burgage::render::View { <burgage::render::View>::new(a0) } };
const _: () = { fn f(x: burgage::render::View) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::render::View) { match x { burgage::render::View { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::render::View) -> &'this burgage::render::Camera { <burgage::render::View>::camera(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::View) -> &'this burgage::render::Sky { <burgage::render::View>::sky(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::View) -> burgage::prelude::Frame { <burgage::render::View>::origin(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::View) -> std::result::Result<(), burgage::render::RenderError> { <burgage::render::View>::check(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::render::View, a1: [u32; 2]) -> burgage::glam::Mat4 { <burgage::render::View>::clip_from_origin(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::View, a1: bool) { <burgage::render::View>::set_occlusion_culling(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::View, a1: burgage::render::Camera) { <burgage::render::View>::set_camera(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::View, a1: burgage::render::Origin) { <burgage::render::View>::set_origin(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::View, a1: burgage::render::Sky) { <burgage::render::View>::set_sky(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::View, a1: std::option::Option<[u32; 4]>) { <burgage::render::View>::set_viewport(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::View, a1: std::option::Option<f64>) { <burgage::render::View>::set_exposure(a0, a1) } };

// burgage::render::WindowScreen
const _: () = { fn f(a0: impl std::convert::Into<burgage::render::wgpu::SurfaceTarget<'static>> + std::clone::Clone + 'static) -> std::result::Result<(burgage::render::WindowScreen, burgage::render::Gpu,), burgage::render::RenderError> { <burgage::render::WindowScreen>::open(a0) } };
const _: () = { fn f(x: burgage::render::WindowScreen) -> impl burgage::render::Screen<Frame = burgage::render::wgpu::SurfaceTexture> + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::render::WindowScreen) { match x { burgage::render::WindowScreen { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::render::WindowScreen) -> burgage::render::wgpu::TextureFormat { <burgage::render::WindowScreen>::format(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::render::WindowScreen) -> std::result::Result<burgage::render::Gpu, burgage::render::RenderError> { <burgage::render::WindowScreen>::reopen(a0) } };

// burgage::render::wgpu
const _: () = { use burgage::render::wgpu as _; };

// burgage::run_command
const _: () = { fn f(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::ffi::OsString>>) -> u8 { burgage::run_command(a0) } };

// burgage::streaming::CellError
const _: () = { fn f(x: burgage::streaming::CellError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::content::PositionError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::CellError) { match x { burgage::streaming::CellError::Position(f_0) => { let _: burgage::content::PositionError = f_0; } burgage::streaming::CellError::Length { name: f_name, value: f_value, least: f_least } => { let _: &'static str = f_name; let _: f64 = f_value; let _: f64 = f_least; } burgage::streaming::CellError::TooMany { limit: f_limit } => { let _: usize = f_limit; } burgage::streaming::CellError::NoFarPlane => { } burgage::streaming::CellError::Bits(f_0) => { let _: [u32; 3] = f_0; } burgage::streaming::CellError::DoesNotFit { axis: f_axis, index: f_index, bits: f_bits } => { let _: char = f_axis; let _: i64 = f_index; let _: u32 = f_bits; } _ => { } } } };

// burgage::streaming::CellPacking
const _: () = { const _: burgage::streaming::CellPacking = <burgage::streaming::CellPacking>::EVEN; };
const _: () = { fn f(a0: [u32; 3]) -> std::result::Result<burgage::streaming::CellPacking, burgage::streaming::CellError> { <burgage::streaming::CellPacking>::new(a0) } };
const _: () = { fn f(a0: burgage::streaming::CellPacking, a1: burgage::streaming::CellPos) -> std::result::Result<u64, burgage::streaming::CellError> { <burgage::streaming::CellPacking>::pack(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::CellPacking, a1: u64) -> std::option::Option<burgage::streaming::CellPos> { <burgage::streaming::CellPacking>::unpack(a0, a1) } };
const _: () = { fn f(x: burgage::streaming::CellPacking) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::CellPacking) { match x { burgage::streaming::CellPacking { .. } => { } } } };

// burgage::streaming::CellPoint
const _: () = { const fn f(a0: burgage::streaming::CellPoint) -> burgage::glam::DVec3 { <burgage::streaming::CellPoint>::local(a0) } };
const _: () = { const fn f(a0: burgage::streaming::CellPoint) -> burgage::streaming::CellPos { <burgage::streaming::CellPoint>::cell(a0) } };
const _: () = { const fn f(a0: burgage::streaming::Grid, a1: burgage::streaming::CellPos) -> burgage::streaming::CellPoint { <burgage::streaming::CellPoint>::at_origin(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::CellPoint) -> burgage::glam::DVec3 { <burgage::streaming::CellPoint>::position(a0) } };
const _: () = { fn f(a0: burgage::streaming::CellPoint, a1: burgage::glam::DVec3) -> burgage::glam::DVec3 { <burgage::streaming::CellPoint>::to(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::CellPoint, a1: burgage::glam::DVec3) -> burgage::streaming::CellPoint { <burgage::streaming::CellPoint>::moved(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: burgage::glam::DVec3) -> std::result::Result<burgage::streaming::CellPoint, burgage::content::PositionError> { <burgage::streaming::CellPoint>::new(a0, a1) } };
const _: () = { fn f(x: burgage::streaming::CellPoint) -> impl serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::CellPoint) { match x { burgage::streaming::CellPoint { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::streaming::CellPoint) -> impl serde::Deserialize<'de> { x } };

// burgage::streaming::CellPos
const _: () = { const fn f(a0: burgage::streaming::CellPos) -> [i64; 3] { <burgage::streaming::CellPos>::to_array(a0) } };
const _: () = { const fn f(a0: i64, a1: i64, a2: i64) -> burgage::streaming::CellPos { <burgage::streaming::CellPos>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::streaming::CellPos) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::CellPos) { match x { burgage::streaming::CellPos { x: f_x, y: f_y, z: f_z } => { let _: i64 = f_x; let _: i64 = f_y; let _: i64 = f_z; } } } };
const _: () = { fn f<'de>(x: burgage::streaming::CellPos) -> impl serde::Deserialize<'de> { x } };

// burgage::streaming::CellStore
const _: () = { fn f(_: &dyn burgage::streaming::CellStore) {} };
const _: () = { struct Mine; impl burgage::streaming::CellStore for Mine { fn is_loaded(self: &Self, a1: burgage::streaming::CellPos) -> bool { loop {} } fn load(self: &mut Self, a1: burgage::streaming::CellPos, a2: f64) { loop {} } fn unload(self: &mut Self, a1: burgage::streaming::CellPos) { loop {} } } };
const _: () = { struct Mine; impl burgage::streaming::CellStore for Mine { fn is_loaded(self: &Self, a1: burgage::streaming::CellPos) -> bool { loop {} } fn load(self: &mut Self, a1: burgage::streaming::CellPos, a2: f64) { loop {} } fn unload(self: &mut Self, a1: burgage::streaming::CellPos) { loop {} } } };

// burgage::streaming::CellStreamer
const _: () = { fn f(a0: burgage::streaming::CellStreamer, a1: f64) -> std::result::Result<burgage::streaming::CellStreamer, burgage::streaming::CellError> { <burgage::streaming::CellStreamer>::with_look_ahead(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: f64, a2: f64) -> std::result::Result<burgage::streaming::CellStreamer, burgage::streaming::CellError> { <burgage::streaming::CellStreamer>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::streaming::CellStreamer) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::CellStreamer) { match x { burgage::streaming::CellStreamer { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::CellStreamer) -> impl std::iter::Iterator<Item = burgage::streaming::CellPos> { <burgage::streaming::CellStreamer>::wanted(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::CellStreamer, a1: &mut impl burgage::streaming::CellStore, a2: impl std::iter::IntoIterator<Item = impl std::convert::Into<burgage::streaming::Watcher>>) -> std::result::Result<(), burgage::streaming::CellError> { <burgage::streaming::CellStreamer>::update(a0, a1, a2) } };

// burgage::streaming::Change
const _: () = { fn f(x: burgage::streaming::Change) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::streaming::Change) { match x { burgage::streaming::Change::Opened(f_0) => { let _: burgage::tree::Node = f_0; } burgage::streaming::Change::Closed(f_0) => { let _: burgage::tree::Node = f_0; } burgage::streaming::Change::Show(f_0) => { let _: burgage::content::Piece = f_0; } burgage::streaming::Change::Hide(f_0) => { let _: burgage::content::PieceId = f_0; } burgage::streaming::Change::Colliders(f_0) => { let _: burgage::streaming::Colliders = f_0; } burgage::streaming::Change::DropColliders(f_0) => { let _: burgage::content::ChunkPos = f_0; } burgage::streaming::Change::Failed(f_0) => { let _: burgage::tree::NodeError = f_0; } burgage::streaming::Change::OverBudget(f_0) => { let _: usize = f_0; } _ => { } } } };

// burgage::streaming::Colliders
const _: () = { fn f(a0: burgage::content::ChunkPos, a1: std::vec::Vec<[f32; 3]>, a2: std::vec::Vec<[u32; 3]>, a3: std::vec::Vec<burgage::prelude::Prop>) -> burgage::streaming::Colliders { <burgage::streaming::Colliders>::new(a0, a1, a2, a3) } };
const _: () = { fn f(x: burgage::streaming::Colliders) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::streaming::Colliders) { match x { burgage::streaming::Colliders { .. } => { } } } };
const _: () = { fn f<'this, T: std::any::Any>(a0: &'this burgage::streaming::Colliders) -> std::option::Option<&'this T> { <burgage::streaming::Colliders>::prepared::<T>(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> &'this [[f32; 3]] { <burgage::streaming::Colliders>::positions(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> &'this [[u32; 3]] { <burgage::streaming::Colliders>::triangles(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> &'this [burgage::prelude::Prop] { <burgage::streaming::Colliders>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> burgage::content::ChunkPos { <burgage::streaming::Colliders>::chunk(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> burgage::content::Fingerprint { <burgage::streaming::Colliders>::fingerprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> u64 { <burgage::streaming::Colliders>::revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Colliders) -> usize { <burgage::streaming::Colliders>::bytes(a0) } };

// burgage::streaming::FINAL_RADIUS
const _: () = { const _: f64 = burgage::streaming::FINAL_RADIUS; };

// burgage::streaming::Forecast
const _: () = { fn f<'this, Need>(a0: &'this burgage::streaming::Forecast<Need>) -> &'this [(Need, u32,)] { <burgage::streaming::Forecast<Need>>::needs(a0) } };
const _: () = { fn f<'this, Need>(a0: &'this burgage::streaming::Forecast<Need>) -> u32 { <burgage::streaming::Forecast<Need>>::frames(a0) } };
const _: () = { fn f<Need: std::clone::Clone>(x: burgage::streaming::Forecast<Need>) -> impl std::clone::Clone { x } };
const _: () = { fn f<Need: std::fmt::Debug>(x: burgage::streaming::Forecast<Need>) -> impl std::fmt::Debug { x } };
const _: () = { fn f<Need>(x: burgage::streaming::Forecast<Need>) -> impl std::marker::Send where Need: std::marker::Send { x } };
const _: () = { fn f<Need>(x: burgage::streaming::Forecast<Need>) -> impl std::marker::Sync where Need: std::marker::Sync { x } };
const _: () = { fn f<Need>(x: burgage::streaming::Forecast<Need>) -> impl std::marker::Unpin where Need: std::marker::Unpin { x } };
const _: () = { fn f<Need>(x: burgage::streaming::Forecast<Need>) -> impl std::panic::RefUnwindSafe where Need: std::panic::RefUnwindSafe { x } };
const _: () = { fn f<Need>(x: burgage::streaming::Forecast<Need>) -> impl std::panic::UnwindSafe where Need: std::panic::UnwindSafe { x } };
const _: () = { fn f<Need>(x: burgage::streaming::Forecast<Need>) { match x { burgage::streaming::Forecast { .. } => { } } } };

// burgage::streaming::Frustum
const _: () = { fn f(a0: burgage::glam::DVec3, a1: burgage::glam::DMat4) -> std::result::Result<burgage::streaming::Frustum, burgage::streaming::CellError> { <burgage::streaming::Frustum>::new(a0, a1) } };
const _: () = { fn f(x: burgage::streaming::Frustum) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::Frustum) { match x { burgage::streaming::Frustum { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Frustum, a1: burgage::prelude::Bounds) -> bool { <burgage::streaming::Frustum>::touches(a0, a1) } };

// burgage::streaming::Grid
const _: () = { const _: burgage::streaming::Grid = <burgage::streaming::Grid>::CHUNKS; };
const _: () = { const _: usize = <burgage::streaming::Grid>::MAX_CELLS; };
const _: () = { const fn f(a0: burgage::streaming::Grid) -> f64 { <burgage::streaming::Grid>::size(a0) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: &burgage::streaming::Frustum, a2: usize) -> std::result::Result<std::vec::Vec<burgage::streaming::CellPos>, burgage::streaming::CellError> { <burgage::streaming::Grid>::in_frustum(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: burgage::glam::DVec3) -> std::result::Result<burgage::streaming::CellPos, burgage::content::PositionError> { <burgage::streaming::Grid>::cell(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: burgage::glam::DVec3, a2: f64) -> std::result::Result<std::vec::Vec<burgage::streaming::CellPos>, burgage::streaming::CellError> { <burgage::streaming::Grid>::within(a0, a1, a2) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: burgage::streaming::CellPos) -> burgage::glam::DVec3 { <burgage::streaming::Grid>::origin(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::Grid, a1: burgage::streaming::CellPos) -> burgage::prelude::Bounds { <burgage::streaming::Grid>::bounds(a0, a1) } };
const _: () = { fn f(a0: f64) -> std::result::Result<burgage::streaming::Grid, burgage::streaming::CellError> { <burgage::streaming::Grid>::new(a0) } };
const _: () = { fn f(x: burgage::streaming::Grid) -> impl serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::Grid) { match x { burgage::streaming::Grid { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::streaming::Grid) -> impl serde::Deserialize<'de> { x } };

// burgage::streaming::NodeState
const _: () = { fn f(x: burgage::streaming::NodeState) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::NodeState) { match x { burgage::streaming::NodeState::Closed => { } burgage::streaming::NodeState::Generated => { } burgage::streaming::NodeState::Shown => { } burgage::streaming::NodeState::Failed => { } _ => { } } } };

// burgage::streaming::Observer
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::streaming::Observer { <burgage::streaming::Observer>::at(a0) } };
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::streaming::Observer { <burgage::streaming::Observer>::for_physics(a0) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: bool) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_graphics(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: bool) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_physics(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: burgage::glam::DVec3) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_position(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: f64) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_detail(a0, a1) } };
const _: () = { const fn f(a0: burgage::streaming::Observer, a1: f64) -> burgage::streaming::Observer { <burgage::streaming::Observer>::with_view_distance(a0, a1) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> bool { <burgage::streaming::Observer>::wants_graphics(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> bool { <burgage::streaming::Observer>::wants_physics(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> burgage::glam::DVec3 { <burgage::streaming::Observer>::position(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> f64 { <burgage::streaming::Observer>::detail(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::streaming::Observer) -> f64 { <burgage::streaming::Observer>::view_distance(a0) } };
const _: () = { fn f(x: burgage::streaming::Observer) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::Observer) { match x { burgage::streaming::Observer { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::Observer, a1: burgage::prelude::Bounds) -> f64 { <burgage::streaming::Observer>::rank(a0, a1) } };

// burgage::streaming::ObserverId
const _: () = { fn f(x: burgage::streaming::ObserverId) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::ObserverId) { match x { burgage::streaming::ObserverId { .. } => { } } } };

// burgage::streaming::Predictable
const _: () = { struct Mine; impl burgage::streaming::Predictable for Mine { type Saved = (); type Need = (); fn save(self: &Self) -> Self::Saved { loop {} } fn run_ahead(self: &mut Self, a1: &mut std::vec::Vec<Self::Need>) { loop {} } fn restore(self: &mut Self, a1: Self::Saved) { loop {} } } };
const _: () = { struct Mine; impl burgage::streaming::Predictable for Mine { type Saved = (); type Need = (); fn save(self: &Self) -> Self::Saved { loop {} } fn run_ahead(self: &mut Self, a1: &mut std::vec::Vec<Self::Need>) { loop {} } fn restore(self: &mut Self, a1: Self::Saved) { loop {} } } };

// burgage::streaming::Progress
const _: () = { fn f(x: burgage::streaming::Progress) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::Progress) { match x { burgage::streaming::Progress { fraction: f_fraction, graphics: f_graphics, physics: f_physics, .. } => { let _: f64 = f_fraction; let _: bool = f_graphics; let _: bool = f_physics; } } } };

// burgage::streaming::Stats
const _: () = { fn f(x: burgage::streaming::Stats) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::Stats) { match x { burgage::streaming::Stats { nodes: f_nodes, nodes_queued: f_nodes_queued, structures_queued: f_structures_queued, colliders_queued: f_colliders_queued, bytes: f_bytes, generated: f_generated, evaluations: f_evaluations, rankings: f_rankings, .. } => { let _: usize = f_nodes; let _: usize = f_nodes_queued; let _: usize = f_structures_queued; let _: usize = f_colliders_queued; let _: usize = f_bytes; let _: u64 = f_generated; let _: u64 = f_evaluations; let _: u64 = f_rankings; } } } };

// burgage::streaming::Watcher
const _: () = { const fn f(a0: burgage::glam::DVec3) -> burgage::streaming::Watcher { <burgage::streaming::Watcher>::at(a0) } };
const _: () = { const fn f(a0: burgage::streaming::Watcher, a1: burgage::glam::DVec3) -> burgage::streaming::Watcher { <burgage::streaming::Watcher>::with_velocity(a0, a1) } };
const _: () = { fn f(x: burgage::streaming::Watcher) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::Watcher) { match x { burgage::streaming::Watcher { .. } => { } } } };

// burgage::streaming::World
const _: () = { fn f(a0: burgage::streaming::World, a1: impl std::ops::FnMut(burgage::tree::NodeError)) -> std::result::Result<std::vec::Vec<burgage::content::Piece>, burgage::streaming::WorldError> { <burgage::streaming::World>::into_pieces(a0, a1) } };
const _: () = { fn f(a0: impl burgage::tree::Generator) -> burgage::streaming::WorldBuilder { <burgage::streaming::World>::builder(a0) } };
const _: () = { fn f(x: burgage::streaming::World) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::streaming::World) { match x { burgage::streaming::World { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> &'this burgage::edits::EditLog { <burgage::streaming::World>::log(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> bool { <burgage::streaming::World>::is_idle(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> burgage::prelude::Snapshot { <burgage::streaming::World>::snapshot(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> burgage::streaming::Stats { <burgage::streaming::World>::stats(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> impl std::iter::Iterator<Item = (burgage::streaming::ObserverId, &'this burgage::streaming::Observer,)> { <burgage::streaming::World>::observers(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::graphics_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::log_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::physics_revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World) -> u64 { <burgage::streaming::World>::revision(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::content::ChunkPos) -> bool { <burgage::streaming::World>::has_every_edit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::edits::TransactionId) -> burgage::streaming::Progress { <burgage::streaming::World>::progress(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::prelude::Material>, burgage::edits::QueryError> { <burgage::streaming::World>::material_at(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3, a2: burgage::glam::DVec3, a3: f64) -> std::result::Result<std::option::Option<burgage::edits::Hit>, burgage::edits::QueryError> { <burgage::streaming::World>::cast_ray(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3, a2: f64) -> bool { <burgage::streaming::World>::is_ready(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::glam::DVec3, a2: f64) -> std::vec::Vec<burgage::tree::Node> { <burgage::streaming::World>::pending(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: burgage::streaming::ObserverId) -> std::result::Result<burgage::streaming::Observer, burgage::streaming::WorldError> { <burgage::streaming::World>::observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::streaming::World, a1: impl std::ops::FnMut(&burgage::tree::Node, burgage::streaming::NodeState) -> bool) { <burgage::streaming::World>::visit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::option::Option<burgage::edits::TransactionId> { <burgage::streaming::World>::commit_draft(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::option::Option<burgage::edits::TransactionId> { <burgage::streaming::World>::redo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::option::Option<burgage::edits::TransactionId> { <burgage::streaming::World>::undo(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::settle(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::wait_for_edits(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World) { <burgage::streaming::World>::drop_draft(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: &burgage::prelude::Batch) -> std::result::Result<(), burgage::edits::BatchError> { <burgage::streaming::World>::set_draft(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::content::ChunkPos) { <burgage::streaming::World>::release_chunk(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::content::ChunkPos, a2: f64) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::hold_chunk(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::EditLog) { <burgage::streaming::World>::set_log(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::Transaction) -> burgage::edits::TransactionId { <burgage::streaming::World>::commit_checked(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::TransactionId) -> bool { <burgage::streaming::World>::cancel(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::edits::TransactionId) -> std::result::Result<burgage::edits::TransactionId, burgage::edits::LogError> { <burgage::streaming::World>::revert(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::glam::DVec3, a2: f64) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::wait_until_ready(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::prelude::Batch) -> std::result::Result<burgage::edits::TransactionId, burgage::edits::BatchError> { <burgage::streaming::World>::commit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::Observer) -> std::result::Result<burgage::streaming::ObserverId, burgage::streaming::WorldError> { <burgage::streaming::World>::add_observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::ObserverId) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::remove_observer(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::ObserverId, a2: burgage::glam::DVec3) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::move_observer(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: burgage::streaming::ObserverId, a2: burgage::streaming::Observer) -> std::result::Result<(), burgage::streaming::WorldError> { <burgage::streaming::World>::set_observer(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: impl burgage::tree::Generator, a2: impl std::ops::Fn(&burgage::tree::Node) -> bool + std::marker::Send + 'static) { <burgage::streaming::World>::set_generator(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: impl std::ops::FnOnce(&mut burgage::prelude::Batch)) -> std::result::Result<burgage::edits::TransactionId, burgage::edits::BatchError> { <burgage::streaming::World>::edit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: std::time::Duration) -> std::result::Result<std::vec::Vec<burgage::streaming::Change>, burgage::streaming::WorldError> { <burgage::streaming::World>::wait(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::streaming::World, a1: std::time::Duration) -> std::vec::Vec<burgage::streaming::Change> { <burgage::streaming::World>::update(a0, a1) } };

// burgage::streaming::WorldBuilder
const _: () = { fn f(a0: burgage::streaming::WorldBuilder) -> std::result::Result<burgage::streaming::World, burgage::streaming::WorldError> { <burgage::streaming::WorldBuilder>::build(a0) } };
const _: () = { fn f(a0: burgage::streaming::WorldBuilder, a1: burgage::edits::EditLog) -> burgage::streaming::WorldBuilder { <burgage::streaming::WorldBuilder>::log(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::WorldBuilder, a1: usize) -> burgage::streaming::WorldBuilder { <burgage::streaming::WorldBuilder>::memory_budget(a0, a1) } };
const _: () = { fn f(a0: burgage::streaming::WorldBuilder, a1: usize) -> burgage::streaming::WorldBuilder { <burgage::streaming::WorldBuilder>::threads(a0, a1) } };
const _: () = { fn f(x: burgage::streaming::WorldBuilder) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::streaming::WorldBuilder) { match x { burgage::streaming::WorldBuilder { .. } => { } } } };
const _: () = { fn f<T: std::any::Any + std::marker::Send + std::marker::Sync>(a0: burgage::streaming::WorldBuilder, a1: impl std::ops::Fn(&burgage::streaming::Colliders) -> T + std::marker::Send + std::marker::Sync + 'static) -> burgage::streaming::WorldBuilder { <burgage::streaming::WorldBuilder>::physics_mesher::<T>(a0, a1) } };

// burgage::streaming::WorldError
const _: () = { fn f(x: burgage::streaming::WorldError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::content::PositionError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::streaming::WorldError) { match x { burgage::streaming::WorldError::Position(f_0) => { let _: burgage::content::PositionError = f_0; } burgage::streaming::WorldError::Setting(f_0) => { let _: std::string::String = f_0; } burgage::streaming::WorldError::NoObserver => { } burgage::streaming::WorldError::NoThread(f_0) => { let _: std::string::String = f_0; } burgage::streaming::WorldError::Stopped => { } _ => { } } } };

// burgage::streaming::predict
const _: () = { fn f<S: burgage::streaming::Predictable>(a0: &mut S, a1: u32, a2: std::time::Duration) -> burgage::streaming::Forecast<S::Need> { burgage::streaming::predict::<S>(a0, a1, a2) } };

// burgage::towns::City
const _: () = { const _: f64 = <burgage::towns::City>::LONGEST_PATH; };
const _: () = { const _: f64 = <burgage::towns::City>::LONGEST_WALK; };
const _: () = { const _: f64 = <burgage::towns::City>::WATER_LEVEL; };
const _: () = { fn f(a0: burgage::towns::City) -> burgage::towns::City { <burgage::towns::City>::levelled(a0) } };
const _: () = { fn f(a0: burgage::towns::City, a1: std::sync::Arc<burgage::towns::Style>) -> burgage::towns::City { <burgage::towns::City>::with_style(a0, a1) } };
const _: () = { fn f(a0: u64) -> burgage::towns::City { <burgage::towns::City>::new(a0) } };
const _: () = { fn f(x: burgage::towns::City) -> impl burgage::tree::Generator + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::towns::City) { match x { burgage::towns::City { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City) -> &'this std::sync::Arc<burgage::towns::Style> { <burgage::towns::City>::style(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City) -> std::option::Option<&'this str> { <burgage::towns::City>::credit(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &burgage::prelude::Snapshot, a2: &burgage::tree::Address, a3: &burgage::tree::Address) -> std::result::Result<burgage::towns::Route, burgage::towns::RouteError> { <burgage::towns::City>::route_in(a0, a1, a2, a3) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &burgage::tree::Address, a2: &burgage::tree::Address) -> std::result::Result<burgage::towns::Route, burgage::towns::RouteError> { <burgage::towns::City>::route(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &str) -> std::option::Option<burgage::glam::DVec2> { <burgage::towns::City>::find(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: &str) -> std::option::Option<burgage::prelude::Building> { <burgage::towns::City>::find_building(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> (burgage::glam::DVec3, burgage::glam::DVec2,) { <burgage::towns::City>::street_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::glam::DVec2 { <burgage::towns::City>::city_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::towns::Viewpoint { <burgage::towns::City>::air_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::towns::Viewpoint { <burgage::towns::City>::country_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> burgage::towns::Viewpoint { <burgage::towns::City>::street_view(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> f64 { <burgage::towns::City>::ground_height(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2) -> std::option::Option<burgage::prelude::Building> { <burgage::towns::City>::building_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: burgage::glam::DVec2) -> std::result::Result<burgage::towns::CityMap, burgage::towns::MapError> { <burgage::towns::City>::map(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: burgage::glam::DVec2) -> std::result::Result<std::vec::Vec<burgage::glam::DVec3>, burgage::towns::WalkError> { <burgage::towns::City>::walking_route(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::towns::City>::street_path(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::City, a1: burgage::glam::DVec2, a2: f64) -> std::vec::Vec<burgage::towns::CityBlock> { <burgage::towns::City>::blocks_near(a0, a1, a2) } };

// burgage::towns::CityBlock
const _: () = { fn f(x: burgage::towns::CityBlock) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::towns::CityBlock) { match x { burgage::towns::CityBlock { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> &'this [burgage::prelude::Building] { <burgage::towns::CityBlock>::buildings(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> burgage::towns::DistrictKind { <burgage::towns::CityBlock>::district(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> std::option::Option<burgage::prelude::Material> { <burgage::towns::CityBlock>::ground(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> std::vec::Vec<burgage::glam::DVec2> { <burgage::towns::CityBlock>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> std::vec::Vec<burgage::glam::DVec3> { <burgage::towns::CityBlock>::pavement(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityBlock) -> u64 { <burgage::towns::CityBlock>::seed(a0) } };

// burgage::towns::CityMap
const _: () = { const _: f64 = <burgage::towns::CityMap>::LARGEST; };
const _: () = { fn f(x: burgage::towns::CityMap) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::towns::CityMap) { match x { burgage::towns::CityMap { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityMap) -> std::vec::Vec<burgage::towns::CityBlock> { <burgage::towns::CityMap>::blocks(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityMap) -> std::vec::Vec<burgage::towns::MapSettlement> { <burgage::towns::CityMap>::settlements(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityMap) -> std::vec::Vec<burgage::towns::MapStreet> { <burgage::towns::CityMap>::streets(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::CityMap, a1: burgage::glam::DVec2) -> (f64, burgage::prelude::Material,) { <burgage::towns::CityMap>::land(a0, a1) } };

// burgage::towns::Destination
const _: () = { fn f(x: burgage::towns::Destination) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::glam::DVec3> + std::convert::From<burgage::tree::Address> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::Destination) { match x { burgage::towns::Destination::Address(f_0) => { let _: burgage::tree::Address = f_0; } burgage::towns::Destination::Point(f_0) => { let _: burgage::glam::DVec3 = f_0; } burgage::towns::Destination::Pavement(f_0) => { let _: burgage::glam::DVec3 = f_0; } _ => { } } } };

// burgage::towns::DistrictKind
const _: () = { fn f(x: burgage::towns::DistrictKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::DistrictKind) { match x { burgage::towns::DistrictKind::OldTown => { } burgage::towns::DistrictKind::Centre => { } burgage::towns::DistrictKind::Perimeter => { } burgage::towns::DistrictKind::Terraces => { } burgage::towns::DistrictKind::Suburb => { } burgage::towns::DistrictKind::Industry => { } burgage::towns::DistrictKind::Village => { } burgage::towns::DistrictKind::Park => { } burgage::towns::DistrictKind::Water => { } _ => { } } } };

// burgage::towns::MapError
const _: () = { fn f(x: burgage::towns::MapError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::MapError) { match x { burgage::towns::MapError::Size(f_0) => { let _: burgage::glam::DVec2 = f_0; } _ => { } } } };

// burgage::towns::MapSettlement
const _: () = { fn f(x: burgage::towns::MapSettlement) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::MapSettlement) { match x { burgage::towns::MapSettlement { kind: f_kind, centre: f_centre, outline: f_outline, .. } => { let _: burgage::towns::SettlementKind = f_kind; let _: burgage::glam::DVec3 = f_centre; let _: std::vec::Vec<burgage::glam::DVec2> = f_outline; } } } };

// burgage::towns::MapStreet
const _: () = { fn f(x: burgage::towns::MapStreet) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::MapStreet) { match x { burgage::towns::MapStreet { kind: f_kind, width: f_width, points: f_points, is_steps: f_is_steps, is_bridge: f_is_bridge, is_path: f_is_path, is_tunnel: f_is_tunnel, name: f_name, .. } => { let _: burgage::towns::StreetKind = f_kind; let _: f64 = f_width; let _: std::vec::Vec<burgage::glam::DVec3> = f_points; let _: bool = f_is_steps; let _: bool = f_is_bridge; let _: bool = f_is_path; let _: bool = f_is_tunnel; let _: std::option::Option<std::sync::Arc<str>> = f_name; } } } };

// burgage::towns::MappedBuilding
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: impl std::convert::Into<std::option::Option<burgage::buildings::RoofShape>>) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_roof(a0, a1) } };
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: impl std::convert::Into<std::option::Option<burgage::prelude::BuildingKind>>) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_kind(a0, a1) } };
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: impl std::convert::Into<std::option::Option<f64>>) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_height(a0, a1) } };
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: impl std::convert::Into<std::option::Option<usize>>) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_floors(a0, a1) } };
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: impl std::convert::Into<std::string::String>) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_type(a0, a1) } };
const _: () = { fn f(a0: burgage::towns::MappedBuilding, a1: u64) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::with_seed(a0, a1) } };
const _: () = { fn f(a0: impl std::convert::Into<std::string::String>, a1: burgage::prelude::Footprint) -> burgage::towns::MappedBuilding { <burgage::towns::MappedBuilding>::new(a0, a1) } };
const _: () = { fn f(x: burgage::towns::MappedBuilding) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::MappedBuilding) { match x { burgage::towns::MappedBuilding { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> &'this burgage::prelude::Footprint { <burgage::towns::MappedBuilding>::footprint(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> &'this str { <burgage::towns::MappedBuilding>::id(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> std::option::Option<burgage::buildings::RoofShape> { <burgage::towns::MappedBuilding>::roof(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> std::option::Option<burgage::prelude::BuildingKind> { <burgage::towns::MappedBuilding>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> std::option::Option<f64> { <burgage::towns::MappedBuilding>::height(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> std::option::Option<usize> { <burgage::towns::MappedBuilding>::floors(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::MappedBuilding) -> u64 { <burgage::towns::MappedBuilding>::seed(a0) } };

// burgage::towns::Route
const _: () = { fn f(x: burgage::towns::Route) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::Route) { match x { burgage::towns::Route { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Route) -> &'this [burgage::glam::DVec3] { <burgage::towns::Route>::points(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Route) -> f64 { <burgage::towns::Route>::metres(a0) } };

// burgage::towns::RouteError
const _: () = { fn f(x: burgage::towns::RouteError) -> impl std::clone::Clone + std::cmp::PartialEq + std::convert::From<burgage::edits::QueryError> + std::convert::From<burgage::towns::WalkError> + std::convert::From<burgage::tree::NodeError> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::RouteError) { match x { burgage::towns::RouteError::Address(f_0) => { let _: burgage::tree::NodeError = f_0; } burgage::towns::RouteError::Solid(f_0) => { let _: burgage::tree::Address = f_0; } burgage::towns::RouteError::Walk(f_0) => { let _: burgage::towns::WalkError = f_0; } burgage::towns::RouteError::NoWay { from: f_from, to: f_to, .. } => { let _: burgage::glam::DVec3 = f_from; let _: burgage::glam::DVec3 = f_to; } burgage::towns::RouteError::Query(f_0) => { let _: burgage::edits::QueryError = f_0; } _ => { } } } };

// burgage::towns::Router
const _: () = { fn f(a0: burgage::towns::City) -> burgage::towns::Router { <burgage::towns::Router>::new(a0) } };
const _: () = { fn f(x: burgage::towns::Router) -> impl std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::towns::Router) { match x { burgage::towns::Router { .. } => { } } } };
const _: () = { fn f<'this, 'a>(a0: &'this burgage::towns::Router, a1: impl std::iter::IntoIterator<Item = &'a burgage::content::PropId>) -> burgage::towns::Router { <burgage::towns::Router>::with_locked(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Router, a1: &burgage::prelude::Snapshot, a2: impl std::convert::Into<burgage::towns::Destination>, a3: impl std::convert::Into<burgage::towns::Destination>) -> std::result::Result<burgage::towns::Route, burgage::towns::RouteError> { <burgage::towns::Router>::route(a0, a1, a2, a3) } };

// burgage::towns::SettlementKind
const _: () = { fn f(x: burgage::towns::SettlementKind) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::SettlementKind) { match x { burgage::towns::SettlementKind::Village => { } burgage::towns::SettlementKind::Town => { } burgage::towns::SettlementKind::City => { } _ => { } } } };

// burgage::towns::StreetKind
const _: () = { fn f(x: burgage::towns::StreetKind) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::StreetKind) { match x { burgage::towns::StreetKind::Lane => { } burgage::towns::StreetKind::Road => { } burgage::towns::StreetKind::Street => { } burgage::towns::StreetKind::Avenue => { } _ => { } } } };
const _: () = { fn f<'de>(x: burgage::towns::StreetKind) -> impl serde::Deserialize<'de> { x } };

// burgage::towns::Style
const _: () = { fn f() -> impl std::iter::Iterator<Item = &'static str> { <burgage::towns::Style>::built_in_names() } };
const _: () = { fn f() -> impl std::iter::Iterator<Item = &'static str> { <burgage::towns::Style>::built_in_script_names() } };
const _: () = { fn f() -> std::sync::Arc<burgage::towns::Style> { <burgage::towns::Style>::standard() } };
const _: () = { fn f(a0: &str) -> std::option::Option<&'static str> { <burgage::towns::Style>::built_in_text(a0) } };
const _: () = { fn f(a0: &str, a1: &mut dyn burgage::towns::StyleSource) -> std::result::Result<burgage::towns::Style, burgage::towns::StyleError> { <burgage::towns::Style>::read(a0, a1) } };
const _: () = { fn f(a0: burgage::glam::DVec2) -> std::sync::Arc<burgage::towns::Style> { <burgage::towns::Style>::of_place(a0) } };
const _: () = { fn f(x: burgage::towns::Style) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::towns::Style) { match x { burgage::towns::Style { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::towns::Style) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style) -> bool { <burgage::towns::Style>::has_scripted_nodes(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style) -> impl std::iter::Iterator<Item = &'this str> { <burgage::towns::Style>::building_types(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style) -> impl std::iter::Iterator<Item = &'this str> { <burgage::towns::Style>::room_types(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style, a1: &burgage::towns::Style) -> impl std::ops::Fn(&burgage::tree::Node) -> bool + std::marker::Send + use<> { <burgage::towns::Style>::changes_since(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Style, a1: &str) -> std::option::Option<burgage::prelude::BuildingKind> { <burgage::towns::Style>::family_of(a0, a1) } };

// burgage::towns::StyleError
const _: () = { fn f(x: burgage::towns::StyleError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::StyleError) { match x { burgage::towns::StyleError { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::StyleError) -> &'this str { <burgage::towns::StyleError>::file(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::StyleError) -> &'this str { <burgage::towns::StyleError>::message(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::StyleError) -> std::option::Option<(usize, usize,)> { <burgage::towns::StyleError>::place(a0) } };

// burgage::towns::StyleSource
const _: () = { fn f(_: &dyn burgage::towns::StyleSource) {} };
const _: () = { fn f(x: std::collections::BTreeMap<&str, &str>) -> impl burgage::towns::StyleSource { x } };
const _: () = { struct Mine; impl burgage::towns::StyleSource for Mine { fn text(self: &mut Self, a1: &str) -> std::result::Result<std::string::String, std::string::String> { loop {} } fn model(self: &mut Self, a1: &str) -> std::result::Result<burgage::content::Model, std::string::String> { loop {} } } };
const _: () = { struct Mine; impl burgage::towns::StyleSource for Mine { fn text(self: &mut Self, a1: &str) -> std::result::Result<std::string::String, std::string::String> { loop {} } fn model(self: &mut Self, a1: &str) -> std::result::Result<burgage::content::Model, std::string::String> { loop {} } } };

// burgage::towns::Town
const _: () = { fn f(a0: burgage::towns::Town, a1: std::sync::Arc<burgage::towns::Style>) -> burgage::towns::Town { <burgage::towns::Town>::with_style(a0, a1) } };
const _: () = { fn f(a0: std::vec::Vec<burgage::towns::MappedBuilding>, a1: u64) -> burgage::towns::Town { <burgage::towns::Town>::new(a0, a1) } };
const _: () = { fn f(x: burgage::towns::Town) -> impl burgage::tree::Generator + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::towns::Town) { match x { burgage::towns::Town { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town) -> &'this [burgage::towns::MappedBuilding] { <burgage::towns::Town>::mapped(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town) -> &'this burgage::towns::City { <burgage::towns::Town>::city(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town) -> burgage::glam::DVec2 { <burgage::towns::Town>::centre(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town, a1: &burgage::prelude::Building) -> std::option::Option<&'this burgage::towns::MappedBuilding> { <burgage::towns::Town>::source_of(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town, a1: burgage::glam::DVec2) -> (burgage::glam::DVec3, burgage::glam::DVec2,) { <burgage::towns::Town>::street_near(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town, a1: burgage::glam::DVec2) -> std::option::Option<usize> { <burgage::towns::Town>::nearest(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::towns::Town, a1: usize) -> &'this burgage::prelude::Building { <burgage::towns::Town>::building(a0, a1) } };

// burgage::towns::Viewpoint
const _: () = { fn f(x: burgage::towns::Viewpoint) -> impl std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::Viewpoint) { match x { burgage::towns::Viewpoint { eye: f_eye, target: f_target, .. } => { let _: burgage::glam::DVec3 = f_eye; let _: burgage::glam::DVec3 = f_target; } } } };

// burgage::towns::WalkError
const _: () = { fn f(x: burgage::towns::RouteError) -> impl std::convert::From<burgage::towns::WalkError> { x } };
const _: () = { fn f(x: burgage::towns::WalkError) -> impl std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::towns::WalkError) { match x { burgage::towns::WalkError::TooFar(f_0) => { let _: f64 = f_0; } burgage::towns::WalkError::TooFarOnMap(f_0, f_1) => { let _: f64 = f_0; let _: f64 = f_1; } burgage::towns::WalkError::NoWay(f_0) => { let _: burgage::glam::DVec2 = f_0; } _ => { } } } };

// burgage::towns::place_at
const _: () = { fn f(a0: &burgage::prelude::Snapshot, a1: burgage::glam::DVec3) -> std::result::Result<std::option::Option<burgage::tree::Node>, burgage::edits::QueryError> { burgage::towns::place_at(a0, a1) } };

// burgage::tree::Address
const _: () = { fn f() -> burgage::tree::Address { <burgage::tree::Address>::root() } };
const _: () = { fn f(x: burgage::tree::Address) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = burgage::tree::AddressError> { x } };
const _: () = { fn f(x: burgage::tree::Address) { match x { burgage::tree::Address { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::tree::Address) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address) -> &'this [u32] { <burgage::tree::Address>::steps(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address) -> std::option::Option<burgage::tree::Address> { <burgage::tree::Address>::parent(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address) -> usize { <burgage::tree::Address>::depth(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address, a1: &burgage::tree::Address) -> bool { <burgage::tree::Address>::contains(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Address, a1: u32) -> burgage::tree::Address { <burgage::tree::Address>::child(a0, a1) } };

// burgage::tree::AddressError
const _: () = { fn f(x: burgage::tree::AddressError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::tree::AddressError) { match x { burgage::tree::AddressError { .. } => { } } } };

// burgage::tree::Child
const _: () = { fn f(a0: burgage::tree::Child) -> burgage::tree::Child { <burgage::tree::Child>::structure(a0) } };
const _: () = { fn f(a0: burgage::tree::Child, a1: impl std::any::Any + std::marker::Send + std::marker::Sync) -> burgage::tree::Child { <burgage::tree::Child>::with_data(a0, a1) } };
const _: () = { fn f(a0: burgage::tree::Child, a1: impl std::iter::IntoIterator<Item = burgage::glam::DVec2>) -> burgage::tree::Child { <burgage::tree::Child>::with_outline(a0, a1) } };
const _: () = { fn f(a0: impl std::convert::Into<std::borrow::Cow<'static, str>>, a1: burgage::prelude::Bounds) -> burgage::tree::Child { <burgage::tree::Child>::new(a0, a1) } };
const _: () = { fn f(x: burgage::tree::Child) -> impl std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::tree::Child) { match x { burgage::tree::Child { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Child) -> burgage::prelude::Bounds { <burgage::tree::Child>::bounds(a0) } };

// burgage::tree::EmptyWorld
const _: () = { fn f(x: burgage::tree::EmptyWorld) -> impl burgage::tree::Generator + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::tree::EmptyWorld) { match x { burgage::tree::EmptyWorld => { } } } };

// burgage::tree::GenerateError
const _: () = { fn f(x: burgage::tree::GenerateError) -> std::boxed::Box<dyn std::error::Error + std::marker::Send + std::marker::Sync> { x } };

// burgage::tree::Generator
const _: () = { fn f(_: &dyn burgage::tree::Generator) {} };
const _: () = { fn f(x: burgage::tree::EmptyWorld) -> impl burgage::tree::Generator { x } };
const _: () = { fn f(x: impl burgage::tree::Generator) -> impl std::marker::Send + std::marker::Sync + 'static { x } };
const _: () = { fn f<G: burgage::tree::Generator + ?std::marker::Sized>(x: std::sync::Arc<G>) -> impl burgage::tree::Generator { x } };
const _: () = { struct Mine; impl burgage::tree::Generator for Mine { fn root(self: &Self) -> burgage::tree::Child { loop {} } fn generate(self: &Self, a1: &burgage::tree::Node, a2: &mut burgage::tree::Output) -> std::result::Result<(), burgage::tree::GenerateError> { loop {} } fn stand_in(self: &Self, a1: &burgage::tree::Node, a2: &mut burgage::tree::StandIn) { loop {} } fn seed(self: &Self) -> u64 { loop {} } fn version(self: &Self) -> u64 { loop {} } } };
const _: () = { struct Mine; impl burgage::tree::Generator for Mine { fn root(self: &Self) -> burgage::tree::Child { loop {} } fn generate(self: &Self, a1: &burgage::tree::Node, a2: &mut burgage::tree::Output) -> std::result::Result<(), burgage::tree::GenerateError> { loop {} } } };

// burgage::tree::Node
const _: () = { fn f(a0: &dyn burgage::tree::Generator) -> burgage::tree::Node { <burgage::tree::Node>::root(a0) } };
const _: () = { fn f(x: burgage::tree::Node) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::tree::Node) { match x { burgage::tree::Node { .. } => { } } } };
const _: () = { fn f<'this, T: std::any::Any>(a0: &'this burgage::tree::Node) -> std::option::Option<&'this T> { <burgage::tree::Node>::data::<T>(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> &'this burgage::tree::Address { <burgage::tree::Node>::address(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> &'this str { <burgage::tree::Node>::kind(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> bool { <burgage::tree::Node>::begins_structure(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> burgage::prelude::Bounds { <burgage::tree::Node>::bounds(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> burgage::tree::Rng { <burgage::tree::Node>::rng(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> std::borrow::Cow<'this, [burgage::glam::DVec2]> { <burgage::tree::Node>::outline(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node) -> u64 { <burgage::tree::Node>::seed(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Node, a1: burgage::glam::DVec3) -> bool { <burgage::tree::Node>::holds(a0, a1) } };

// burgage::tree::NodeError
const _: () = { fn f(x: burgage::edits::QueryError) -> impl std::convert::From<burgage::tree::NodeError> { x } };
const _: () = { fn f(x: burgage::tree::NodeError) -> impl std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::tree::NodeError) { match x { burgage::tree::NodeError { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::NodeError) -> &'this burgage::tree::Address { <burgage::tree::NodeError>::address(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::NodeError) -> &'this str { <burgage::tree::NodeError>::message(a0) } };

// burgage::tree::Output
const _: () = { fn f(a0: &dyn burgage::tree::Generator, a1: &burgage::tree::Node) -> std::result::Result<burgage::tree::Output, burgage::tree::NodeError> { <burgage::tree::Output>::of(a0, a1) } };
const _: () = { fn f(x: burgage::tree::Output) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { x } };
const _: () = { fn f(x: burgage::tree::Output) { match x { burgage::tree::Output { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> &'this [burgage::prelude::Edit] { <burgage::tree::Output>::edits(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> &'this [burgage::prelude::Prop] { <burgage::tree::Output>::props(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> &'this [burgage::tree::Node] { <burgage::tree::Output>::children(a0) } };
const _: () = { fn f<'this>(a0: &'this burgage::tree::Output) -> std::option::Option<&'this burgage::content::HeightField> { <burgage::tree::Output>::height_field(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output) -> &'this mut burgage::content::MeshBuilder { <burgage::tree::Output>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output) -> &'this mut std::vec::Vec<burgage::prelude::Edit> { <burgage::tree::Output>::edits_mut(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output) -> &'this mut std::vec::Vec<burgage::prelude::Prop> { <burgage::tree::Output>::props_mut(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::content::HeightField) { <burgage::tree::Output>::terrain(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::prelude::Edit) { <burgage::tree::Output>::edit(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::prelude::Prop) { <burgage::tree::Output>::prop(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: burgage::tree::Child) { <burgage::tree::Output>::child(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Output, a1: impl std::ops::FnMut(&burgage::tree::Node) -> bool) { <burgage::tree::Output>::retain_children(a0, a1) } };

// burgage::tree::Replacing
const _: () = { fn f<G: burgage::tree::Generator>(a0: G, a1: &str, a2: impl std::ops::Fn(&G, &burgage::tree::Node, &mut burgage::tree::Output) -> std::result::Result<(), burgage::tree::GenerateError> + std::marker::Send + std::marker::Sync + 'static) -> burgage::tree::Replacing<G> { <burgage::tree::Replacing<G>>::new(a0, a1, a2) } };
const _: () = { fn f<G: burgage::tree::Generator>(a0: burgage::tree::Replacing<G>, a1: impl std::ops::Fn(&G, &burgage::tree::Node, &mut burgage::tree::StandIn) + std::marker::Send + std::marker::Sync + 'static) -> burgage::tree::Replacing<G> { <burgage::tree::Replacing<G>>::with_stand_in(a0, a1) } };
const _: () = { fn f<G: burgage::tree::Generator>(a0: burgage::tree::Replacing<G>, a1: u64) -> burgage::tree::Replacing<G> { <burgage::tree::Replacing<G>>::with_version(a0, a1) } };
const _: () = { fn f<G: burgage::tree::Generator>(x: burgage::tree::Replacing<G>) -> impl burgage::tree::Generator { x } };
const _: () = { fn f<G: std::fmt::Debug>(x: burgage::tree::Replacing<G>) -> impl std::fmt::Debug { x } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::marker::Send where G: std::marker::Send { x } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::marker::Sync where G: std::marker::Sync { x } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::marker::Unpin where G: std::marker::Unpin { x } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) -> impl std::ops::Deref<Target = G> { x } };
const _: () = { fn f<G>(x: burgage::tree::Replacing<G>) { match x { burgage::tree::Replacing { .. } => { } } } };

// burgage::tree::Rng
const _: () = { const fn f(a0: u64) -> burgage::tree::Rng { <burgage::tree::Rng>::new(a0) } };
const _: () = { const fn f<'this>(a0: &'this burgage::tree::Rng, a1: u64) -> burgage::tree::Rng { <burgage::tree::Rng>::fork(a0, a1) } };
const _: () = { fn f(x: burgage::tree::Rng) -> impl serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::tree::Rng) { match x { burgage::tree::Rng { .. } => { } } } };
const _: () = { fn f<'de>(x: burgage::tree::Rng) -> impl serde::Deserialize<'de> { x } };
const _: () = { fn f<'this, 'a, T>(a0: &'this mut burgage::tree::Rng, a1: &'a [T]) -> std::option::Option<&'a T> { <burgage::tree::Rng>::pick::<T>(a0, a1) } };
const _: () = { fn f<'this, 'a, T>(a0: &'this mut burgage::tree::Rng, a1: &'a [T], a2: impl std::ops::Fn(&T) -> f64) -> std::option::Option<&'a T> { <burgage::tree::Rng>::pick_weighted::<T>(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Rng) -> f64 { <burgage::tree::Rng>::unit(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Rng) -> u64 { <burgage::tree::Rng>::bits(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Rng, a1: f64) -> bool { <burgage::tree::Rng>::chance(a0, a1) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Rng, a1: f64, a2: f64) -> f64 { <burgage::tree::Rng>::range(a0, a1, a2) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::Rng, a1: usize) -> usize { <burgage::tree::Rng>::below(a0, a1) } };

// burgage::tree::Scatter
const _: () = { fn f(a0: burgage::tree::Scatter, a1: burgage::prelude::Bounds) -> impl std::iter::Iterator<Item = (burgage::glam::DVec2, burgage::tree::Rng,)> { <burgage::tree::Scatter>::within(a0, a1) } };
const _: () = { fn f(a0: burgage::tree::Scatter, a1: f64) -> burgage::tree::Scatter { <burgage::tree::Scatter>::with_jitter(a0, a1) } };
const _: () = { fn f(a0: u64, a1: &str, a2: f64) -> burgage::tree::Scatter { <burgage::tree::Scatter>::new(a0, a1, a2) } };
const _: () = { fn f(x: burgage::tree::Scatter) -> impl std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::tree::Scatter) { match x { burgage::tree::Scatter { .. } => { } } } };

// burgage::tree::StandIn
const _: () = { fn f(a0: &dyn burgage::tree::Generator, a1: &burgage::tree::Node) -> std::result::Result<burgage::content::Piece, burgage::tree::NodeError> { <burgage::tree::StandIn>::of(a0, a1) } };
const _: () = { fn f(x: burgage::tree::StandIn) -> impl std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { x } };
const _: () = { fn f(x: burgage::tree::StandIn) { match x { burgage::tree::StandIn { .. } => { } } } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::StandIn) -> &'this mut burgage::content::MeshBuilder { <burgage::tree::StandIn>::mesh(a0) } };
const _: () = { fn f<'this>(a0: &'this mut burgage::tree::StandIn, a1: burgage::prelude::Prop) { <burgage::tree::StandIn>::prop(a0, a1) } };

// burgage::tree::mix
const _: () = { const fn f(a0: u64, a1: u64) -> u64 { burgage::tree::mix(a0, a1) } };
