//! Every unsafe block here is one call into the library. Its pointers come from references or from buffers of the stated
//! capacity, all of which outlive the call, and the library keeps none.

use crate::codes::*;
use crate::sys::*;
use crate::values::*;
use crate::{c_path, c_text, check, or_null, output, Result};
use std::path::Path;

/// Entities that move as they do in Asheron's Call. It may be sent to other threads, and is closed when it is dropped.
///
/// A method that takes a `Vec` replaces its contents. Keep that for the next frame, and nothing is allocated.
#[derive(Debug)]
pub struct World {
    handle: u64,
}

impl World {
    pub fn open(def: &WorldDef) -> Result<Self> {
        let game_files = def.game_files.map(c_path).transpose()?;
        let raw = RawWorldDef {
            size: size_of::<RawWorldDef>() as u32,
            flags: def.flags,
            game_files: or_null(&game_files),
            fixed_step: def.fixed_step,
            profile: def.profile,
            missing_geometry: def.missing_geometry,
            max_entities: def.max_entities,
            refused_findings: def.refused_findings.iter().fold(0, |bits, finding| bits | 1 << finding.0),
            muted_notices: def.muted_notices.iter().fold(0, |bits, kind| bits | 1 << kind.0),
            view_range: def.view_range,
            view_memory: def.view_memory,
            position_interval: def.position_interval,
        };
        output(|handle| unsafe { acm_open_world(&raw, handle) }).map(|handle| Self { handle })
    }

    /// Lets time pass, and brings every view up to date. Call it once a frame.
    pub fn advance(&mut self, seconds: f64) -> Result<()> {
        check(unsafe { acm_advance(self.handle, seconds) })
    }

    /// The seconds that have passed in the world.
    pub fn time(&mut self) -> Result<f64> {
        Ok(self.summary()?.time)
    }

    pub fn entity_count(&mut self) -> Result<usize> {
        Ok(self.summary()?.entity_count as usize)
    }

    pub fn state_hash(&mut self) -> Result<u64> {
        output(|hash| unsafe { acm_state_hash(self.handle, hash) })
    }

    pub fn save(&mut self, path: impl AsRef<Path>) -> Result<()> {
        let path = c_path(path.as_ref())?;
        check(unsafe { acm_save(self.handle, path.as_ptr()) })
    }

    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<()> {
        let path = c_path(path.as_ref())?;
        check(unsafe { acm_load(self.handle, path.as_ptr()) })
    }

    /// Prepares to play an event log, at so many ticks a second.
    pub fn open_log(&mut self, path: impl AsRef<Path>, rate: f64) -> Result<()> {
        let path = c_path(path.as_ref())?;
        check(unsafe { acm_open_log(self.handle, path.as_ptr(), rate) })
    }

    /// Runs the log's next tick, or gives false if it is over.
    pub fn step_log(&mut self) -> Result<bool> {
        output(|ticked| unsafe { acm_step_log(self.handle, ticked) }).map(|ticked: u32| ticked != 0)
    }

    pub fn spawn(&mut self, def: &SpawnDef) -> Result<Outcome> {
        with_spawn(def, |raw, outcome| unsafe { acm_spawn(self.handle, raw, outcome) })
    }

    pub fn place(&mut self, id: u32, to: Point, heading: f32) -> Result<Outcome> {
        output(|outcome| unsafe { acm_place(self.handle, id, &to, heading, outcome) })
    }

    pub fn remove(&mut self, id: u32) -> Result<Outcome> {
        output(|outcome| unsafe { acm_remove(self.handle, id, outcome) })
    }

    pub fn set_skills(&mut self, id: u32, run: i32, jump: i32, burden: f32) -> Result<Outcome> {
        output(|outcome| unsafe { acm_set_skills(self.handle, id, run, jump, burden, outcome) })
    }

    pub fn key(&mut self, id: u32, action: KeyAction, command: u32, speed: f32) -> Result<Outcome> {
        output(|outcome| unsafe { acm_key(self.handle, id, action, command, speed, outcome) })
    }

    pub fn jump(&mut self, id: u32, extent: f32) -> Result<Outcome> {
        output(|outcome| unsafe { acm_jump(self.handle, id, extent, outcome) })
    }

    pub fn perform(&mut self, id: u32, command: u32, speed: f32) -> Result<Outcome> {
        output(|outcome| unsafe { acm_perform(self.handle, id, command, speed, outcome) })
    }

    pub fn order(&mut self, id: u32, def: &OrderDef) -> Result<Outcome> {
        output(|outcome| unsafe { acm_order(self.handle, id, &WithSize::new(*def), outcome) })
    }

    pub fn shoot(&mut self, shooter: u32, target: u32, missile: &SpawnDef, speed: f32) -> Result<Outcome> {
        with_spawn(missile, |raw, outcome| unsafe { acm_shoot(self.handle, shooter, target, raw, speed, outcome) })
    }

    pub fn read_bodies(&mut self, bodies: &mut Vec<Body>) -> Result<()> {
        fill(bodies, 0, |items, room, count| unsafe {
            acm_read_bodies(self.handle, size_of::<Body>(), items, room, count)
        })
    }

    /// Reads only the bodies that have changed since this last gave them.
    pub fn read_changed_bodies(&mut self, bodies: &mut Vec<Body>) -> Result<()> {
        // A second try would miss those that the first had taken, so there must be room for all.
        fill(bodies, self.entity_count()?, |items, room, count| unsafe {
            acm_read_changed_bodies(self.handle, size_of::<Body>(), items, room, count)
        })
    }

    /// Reads the parts of one entity, or with the id 0 of all.
    pub fn read_parts(&mut self, id: u32, parts: &mut Vec<Part>) -> Result<()> {
        fill(parts, 0, |items, room, count| unsafe {
            acm_read_parts(self.handle, id, size_of::<Part>(), items, room, count)
        })
    }

    /// Takes the oldest notice, if there is one.
    pub fn poll_notice(&mut self) -> Result<Option<Notice>> {
        let mut notice = std::mem::MaybeUninit::uninit();
        let count = output(|count| unsafe {
            acm_poll_notices(self.handle, size_of::<Notice>(), notice.as_mut_ptr(), 1, count)
        })?;
        // SAFETY: the library has written as many as it counted.
        Ok((count == 1).then(|| unsafe { notice.assume_init() }))
    }

    /// Applies the bytes of a player's client or, with the player 0, bytes that you trust.
    pub fn receive(&mut self, transport: Transport, player: u32, bytes: &[u8]) -> Result<()> {
        check(unsafe { acm_receive(self.handle, transport, player, bytes.as_ptr(), bytes.len()) })
    }

    pub fn open_view(&mut self, player: u32) -> Result<()> {
        check(unsafe { acm_open_view(self.handle, player) })
    }

    pub fn close_view(&mut self, player: u32) -> Result<()> {
        check(unsafe { acm_close_view(self.handle, player) })
    }

    /// Takes the oldest message, if there is one, and gives the player whose client it is for, or 0 for your server.
    pub fn poll_message(&mut self, message: &mut Vec<u8>) -> Result<Option<u32>> {
        let mut player = 0;
        fill(message, 0, |bytes, room, length| unsafe {
            acm_poll_message(self.handle, &mut player, bytes, room, length)
        })?;
        Ok((!message.is_empty()).then_some(player))
    }

    pub fn query(&mut self, def: &QueryDef) -> Result<Answer> {
        let mut answer = WithSize::new(Answer::default());
        check(unsafe { acm_query(self.handle, &WithSize::new(*def), &mut answer) }).map(|()| answer.fields)
    }

    pub fn find_neighbours(&mut self, centre: Point, radius: f32, ids: &mut Vec<u32>) -> Result<()> {
        fill(ids, 0, |items, room, count| unsafe {
            acm_find_neighbours(self.handle, &centre, radius, items, room, count)
        })
    }

    pub fn find_route(&mut self, id: u32, to: Point, waypoints: &mut Vec<Point>) -> Result<Route> {
        let mut route = WithSize::new(Route::default());
        // A second try would search again, so the first has room for any usual route.
        fill(waypoints, 256, |items, room, count| unsafe {
            acm_find_route(self.handle, id, &to, &mut route, items, room, count)
        })?;
        Ok(route.fields)
    }

    fn summary(&mut self) -> Result<Summary> {
        let mut summary = Summary { size: size_of::<Summary>() as u32, entity_count: 0, time: 0.0 };
        check(unsafe { acm_read_summary(self.handle, &mut summary) }).map(|()| summary)
    }
}

impl Drop for World {
    fn drop(&mut self) {
        unsafe { acm_close_world(self.handle) };
    }
}

fn with_spawn(def: &SpawnDef, call: impl FnOnce(&RawSpawnDef, &mut Outcome) -> Status) -> Result<Outcome> {
    let name = c_text(def.name)?;
    let raw = RawSpawnDef {
        size: size_of::<RawSpawnDef>() as u32,
        id: def.id,
        name: name.as_ptr(),
        position: def.position,
        heading: def.heading,
        setup: def.setup,
        table: def.table,
        scale: def.scale,
        physics_state: def.physics_state,
        traits: def.traits,
        controller: def.controller,
        run_rate: def.run_rate,
    };
    output(|outcome| call(&raw, outcome))
}

/// Has a call fill a list that has room for at least `count` items, and tries again if it needs more.
fn fill<T: Copy>(
    list: &mut Vec<T>,
    mut count: usize,
    mut call: impl FnMut(*mut T, usize, &mut usize) -> Status,
) -> Result<()> {
    list.clear();
    loop {
        list.reserve(count);
        let status = call(list.as_mut_ptr(), list.capacity(), &mut count);
        if status != Status::SHORT_BUFFER {
            check(status)?;
            // SAFETY: the library has written as many as it counted.
            unsafe { list.set_len(count) };
            return Ok(());
        }
    }
}
