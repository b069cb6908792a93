//! The Rust tests. `GAME_FILES` names the fixture's folder.

use acmotion::*;
use std::path::Path;

const HOME: Point = Point::new(0xA9B4_0000, 50.0, 60.0, 20.005);

fn world_with_a_human(controller: Controller) -> Result<World> {
    let game_files = std::env::var("GAME_FILES").unwrap();
    let muted_notices = &[NoticeKind::CREATED];
    let mut world =
        World::open(&WorldDef { game_files: Some(Path::new(&game_files)), muted_notices, ..Default::default() })?;
    world.spawn(&SpawnDef {
        id: 1,
        name: "Ulgrím",
        position: HOME,
        setup: 0x0200_0001,
        controller,
        ..Default::default()
    })?;
    Ok(world)
}

#[test]
fn an_order_is_carried_out_on_another_thread() -> Result<()> {
    let mut world = world_with_a_human(Controller::HOST)?;
    let destination = Point { y: 66.0, ..HOME };
    let mut waypoints = Vec::new();
    assert_eq!(world.find_route(1, destination, &mut waypoints)?.status, RouteStatus::FOUND);
    assert_eq!(waypoints.len(), 2);
    world.order(1, &OrderDef { kind: OrderKind::MOVE_TO_POSITION, destination, ..Default::default() })?;
    std::thread::scope(|scope| scope.spawn(|| (0..80).try_for_each(|_| world.advance(1.0 / 16.0))).join().unwrap())?;

    let mut bodies = Vec::new();
    world.read_changed_bodies(&mut bodies)?;
    assert!(bodies[0].position.y > 64.5 && bodies[0].flags.contains(BodyFlags::IN_WORLD | BodyFlags::WALKABLE));
    let notices: Vec<_> = std::iter::from_fn(|| world.poll_notice().unwrap()).collect();
    assert!(notices.iter().any(|notice| notice.kind == NoticeKind::ORDER_FINISHED && notice.text() == "SUCCESS"));
    assert!(notices.iter().all(|notice| notice.kind != NoticeKind::CREATED));
    Ok(())
}

#[test]
fn a_view_feeds_a_client() -> Result<()> {
    let mut server = world_with_a_human(Controller::REPORTS)?;
    let mut client = World::open(&WorldDef::default())?;
    server.open_view(1)?;
    server.advance(0.1)?;
    let mut message = Vec::new();
    while let Some(player) = server.poll_message(&mut message)? {
        assert_eq!(player, 1);
        client.receive(Transport::MESSAGE, 0, &message)?;
    }
    let mut ids = Vec::new();
    client.find_neighbours(HOME, 1.0, &mut ids)?;
    assert_eq!(ids, [1]);
    Ok(())
}

#[test]
fn questions_have_answers_and_mistakes_have_errors() -> Result<()> {
    let mut world = world_with_a_human(Controller::HOST)?;
    let from = Point { z: 30.0, ..HOME };
    let answer = world.query(&QueryDef { kind: QueryKind::GROUND, from, depth: 20.0, ..Default::default() })?;
    assert_eq!((answer.result, answer.entity), (QueryResult::HIT, 1));
    assert_eq!(world.jump(2, 1.0).unwrap_err().status, Status::NO_ENTITY);
    assert!(command("Moonwalk").unwrap_err().to_string().contains("Moonwalk"));
    Ok(())
}

/// The JVM stops threads for its collector by a signal, whose handler then runs on Rust's small alternate stack.
#[test]
fn threads_run_on_through_collections() {
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..300 {
                    let mut world = world_with_a_human(Controller::HOST).unwrap();
                    (0..16).try_for_each(|_| world.advance(1.0 / 16.0)).unwrap();
                    assert_eq!(world.time(), Ok(1.0));
                }
            });
        }
    });
}
