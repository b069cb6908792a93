//! Plays an event log in the retail profile, and prints its trace. Usage: `trace LOG DATDIR RATE`

use acmotion::{Body, BodyFlags, Point, Profile, Vector, World, WorldDef};
use std::error::Error;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    match play() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::FAILURE
        }
    }
}

fn play() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let [_, log, game_files, rate] = &arguments[..] else {
        return Err("Usage: trace LOG DATDIR RATE".into());
    };
    let def = WorldDef { game_files: Some(Path::new(game_files)), profile: Profile::RETAIL, ..Default::default() };
    let mut world = World::open(&def)?;
    world.open_log(log, rate.to_string_lossy().parse()?)?;

    let mut out = BufWriter::new(std::io::stdout().lock());
    writeln!(out, "t,id,cell,x,y,z,heading,vx,vy,vz,contact,walkable,style,substate,anim,frame")?;
    let mut bodies = Vec::new();
    while world.step_log()? {
        let time = world.time()?;
        world.read_bodies(&mut bodies)?;
        for body in bodies.iter().filter(|body| body.flags.contains(BodyFlags::IN_WORLD)) {
            write_row(&mut out, time, body)?;
        }
    }
    Ok(out.flush()?)
}

fn write_row(out: &mut impl Write, time: f64, body: &Body) -> Result<(), Box<dyn Error>> {
    let Body { id, stance, substate, animation, frame, .. } = body;
    let Point { cell, x, y, z } = body.position;
    let Vector { x: vx, y: vy, z: vz } = body.velocity;
    let heading = body.rotation.heading()?;
    let contact = u8::from(body.flags.contains(BodyFlags::CONTACT));
    let walkable = u8::from(body.flags.contains(BodyFlags::WALKABLE));
    write!(out, "{time:.5},{id:#010X},{cell:#010X},{x:.5},{y:.5},{z:.5},{heading:.5},{vx:.5},{vy:.5},{vz:.5},")?;
    Ok(writeln!(out, "{contact},{walkable},{stance:#010X},{substate:#010X},{animation:#010X},{frame:.5}")?)
}
