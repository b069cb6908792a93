//! The structs of `acmotion.h`, which says what each field means. In a definition, what is left at 0 has its default.

use crate::codes::*;
use crate::{output, sys, Result};
use std::borrow::Cow;
use std::ffi::CStr;
use std::path::Path;

/// In world axes, unless it says otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// A unit quaternion.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Rotation {
    pub w: f32,
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Rotation {
    /// Degrees clockwise from north.
    pub fn heading(&self) -> Result<f32> {
        // SAFETY: both pointers come from references.
        output(|heading| unsafe { sys::acm_heading(self, heading) })
    }
}

/// A cell, or only its landblock such as `0xA9B4_0000`, and metres from that landblock's south-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Point {
    pub cell: u32,
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Point {
    pub const fn new(cell: u32, x: f32, y: f32, z: f32) -> Self {
        Self { cell, x, y, z }
    }
}

/// A world's settings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WorldDef<'a> {
    pub flags: WorldFlags,
    pub game_files: Option<&'a Path>,
    pub fixed_step: f64,
    pub profile: Profile,
    pub missing_geometry: MissingGeometry,
    pub max_entities: u32,
    pub refused_findings: &'a [Finding],
    pub muted_notices: &'a [NoticeKind],
    pub view_range: f32,
    pub view_memory: f32,
    pub position_interval: f32,
}

/// A physics state with no bit set, since 0 means the default.
pub const NO_PHYSICS_STATE: u32 = 0x8000_0000;

/// A new entity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SpawnDef<'a> {
    pub id: u32,
    pub name: &'a str,
    pub position: Point,
    pub heading: f32,
    pub setup: u32,
    pub table: u32,
    pub scale: f32,
    pub physics_state: u32,
    pub traits: Traits,
    pub controller: Controller,
    pub run_rate: f32,
}

/// A state to keep up, or an order to move or turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct OrderDef {
    pub kind: OrderKind,
    pub stance: u32,
    pub target: u32,
    pub speed: f32,
    pub destination: Point,
    pub navigates: u32,
    pub heading: f32,
    pub move_flags: u32,
    pub distance: f32,
    pub min_distance: f32,
    pub fail_distance: f32,
    pub run_rate: f32,
    pub forward: u32,
    pub sidestep_speed: f32,
    pub turn_speed: f32,
}

/// A question about geometry and bodies.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct QueryDef {
    pub kind: QueryKind,
    pub from: Point,
    pub to: Point,
    pub radius: f32,
    pub depth: f32,
    pub filter: Filter,
    pub entity: u32,
}

/// What a query found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Answer {
    pub result: QueryResult,
    pub position: Point,
    pub distance: f32,
    pub normal: Vector,
    pub entity: u32,
}

/// How a search for a way ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Route {
    pub status: RouteStatus,
    pub length: f32,
    pub barrier: u32,
}

/// An entity in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Body {
    pub id: u32,
    pub flags: BodyFlags,
    pub position: Point,
    pub rotation: Rotation,
    pub render_position: Point,
    pub render_rotation: Rotation,
    pub velocity: Vector,
    pub stance: u32,
    pub substate: u32,
    pub animation: u32,
    pub frame: f64,
}

/// Where to draw one part of an entity, in the entity's own axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Part {
    pub id: u32,
    pub index: u32,
    pub offset: Vector,
    pub rotation: Rotation,
}

/// Something that has happened. The header says which fields each kind has.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Notice {
    pub kind: NoticeKind,
    pub id: u32,
    pub other: u32,
    pub code: u32,
    pub velocity: Vector,
    pub position: Point,
    pub values: [u32; 10],
    text: [u8; 256],
}

impl Notice {
    pub fn text(&self) -> Cow<'_, str> {
        CStr::from_bytes_until_nul(&self.text).unwrap_or_default().to_string_lossy()
    }
}
