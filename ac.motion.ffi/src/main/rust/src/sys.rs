//! The functions of `acmotion.h`, and the structs that differ from the public ones.

use crate::codes::*;
use crate::values::*;
use std::ffi::c_char;

/// A struct that starts with its size.
#[repr(C)]
pub struct WithSize<T> {
    size: u32,
    pub fields: T,
}

impl<T> WithSize<T> {
    pub fn new(fields: T) -> Self {
        Self { size: size_of::<Self>() as u32, fields }
    }
}

#[repr(C)]
pub struct RawWorldDef {
    pub size: u32,
    pub flags: WorldFlags,
    pub game_files: *const c_char,
    pub fixed_step: f64,
    pub profile: Profile,
    pub missing_geometry: MissingGeometry,
    pub max_entities: u32,
    pub refused_findings: u32,
    pub muted_notices: u32,
    pub view_range: f32,
    pub view_memory: f32,
    pub position_interval: f32,
}

#[repr(C)]
pub struct RawSpawnDef {
    pub size: u32,
    pub id: u32,
    pub name: *const c_char,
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

#[repr(C)]
pub struct Summary {
    pub size: u32,
    pub entity_count: u32,
    pub time: f64,
}

extern "C" {
    pub fn acm_version() -> u32;
    pub fn acm_last_error() -> *const c_char;
    pub fn acm_start(runtime: *const c_char, options: *const *const c_char, option_count: usize) -> Status;
    pub fn acm_heading(rotation: *const Rotation, heading: *mut f32) -> Status;
    pub fn acm_command(name: *const c_char, command: *mut u32) -> Status;
    pub fn acm_open_world(def: *const RawWorldDef, world: *mut u64) -> Status;
    pub fn acm_close_world(world: u64) -> Status;
    pub fn acm_advance(world: u64, seconds: f64) -> Status;
    pub fn acm_read_summary(world: u64, summary: *mut Summary) -> Status;
    pub fn acm_state_hash(world: u64, hash: *mut u64) -> Status;
    pub fn acm_save(world: u64, path: *const c_char) -> Status;
    pub fn acm_load(world: u64, path: *const c_char) -> Status;
    pub fn acm_open_log(world: u64, path: *const c_char, rate: f64) -> Status;
    pub fn acm_step_log(world: u64, ticked: *mut u32) -> Status;
    pub fn acm_spawn(world: u64, def: *const RawSpawnDef, outcome: *mut Outcome) -> Status;
    pub fn acm_place(world: u64, id: u32, to: *const Point, heading: f32, outcome: *mut Outcome) -> Status;
    pub fn acm_remove(world: u64, id: u32, outcome: *mut Outcome) -> Status;
    pub fn acm_set_skills(world: u64, id: u32, run: i32, jump: i32, burden: f32, outcome: *mut Outcome) -> Status;
    pub fn acm_key(world: u64, id: u32, action: KeyAction, command: u32, speed: f32, outcome: *mut Outcome) -> Status;
    pub fn acm_jump(world: u64, id: u32, extent: f32, outcome: *mut Outcome) -> Status;
    pub fn acm_perform(world: u64, id: u32, command: u32, speed: f32, outcome: *mut Outcome) -> Status;
    pub fn acm_order(world: u64, id: u32, def: *const WithSize<OrderDef>, outcome: *mut Outcome) -> Status;
    pub fn acm_shoot(
        world: u64,
        shooter: u32,
        target: u32,
        missile: *const RawSpawnDef,
        speed: f32,
        outcome: *mut Outcome,
    ) -> Status;
    pub fn acm_read_bodies(
        world: u64,
        item_size: usize,
        bodies: *mut Body,
        capacity: usize,
        count: *mut usize,
    ) -> Status;
    pub fn acm_read_changed_bodies(
        world: u64,
        item_size: usize,
        bodies: *mut Body,
        capacity: usize,
        count: *mut usize,
    ) -> Status;
    pub fn acm_read_parts(
        world: u64,
        id: u32,
        item_size: usize,
        parts: *mut Part,
        capacity: usize,
        count: *mut usize,
    ) -> Status;
    pub fn acm_poll_notices(
        world: u64,
        item_size: usize,
        notices: *mut Notice,
        capacity: usize,
        count: *mut usize,
    ) -> Status;
    pub fn acm_receive(world: u64, transport: Transport, player: u32, bytes: *const u8, length: usize) -> Status;
    pub fn acm_open_view(world: u64, player: u32) -> Status;
    pub fn acm_close_view(world: u64, player: u32) -> Status;
    pub fn acm_poll_message(
        world: u64,
        player: *mut u32,
        bytes: *mut u8,
        capacity: usize,
        length: *mut usize,
    ) -> Status;
    pub fn acm_query(world: u64, def: *const WithSize<QueryDef>, answer: *mut WithSize<Answer>) -> Status;
    pub fn acm_find_neighbours(
        world: u64,
        centre: *const Point,
        radius: f32,
        ids: *mut u32,
        capacity: usize,
        count: *mut usize,
    ) -> Status;
    pub fn acm_find_route(
        world: u64,
        id: u32,
        to: *const Point,
        route: *mut WithSize<Route>,
        waypoints: *mut Point,
        capacity: usize,
        count: *mut usize,
    ) -> Status;
}
