package com.example.emulator;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Trait;
import ac.motion.api.command.RawState;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.Impact;
import ac.motion.api.entity.SavedEntities;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Input;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Place;
import ac.motion.api.view.ClientViews;
import ac.motion.api.view.ViewSettings;
import ac.motion.dat.GameFiles;
import ac.motion.net.GameMessage;
import ac.motion.net.MessageEncoder;
import ac.motion.net.UdpTransport;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;

/** One world, its thread and the players in it. Other threads ask things of it by leaving it a task. */
final class Zone implements WorldListener {
    static final double TICK = 1.0 / 30;

    private static final double SAVE_SECONDS = 1;
    private static final MessageEncoder ENCODER = new MessageEncoder();

    private final ZonePlan plan;
    private final SaveFolder saveFolder;
    private final Function<ZonePlan, Zone> zones;
    private final Consumer<String> log;
    private final MotionWorld world;
    private final ClientViews views;
    private final Doors doors;
    private final Monsters monsters;
    private final Thread thread;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Map<Entity, Session> players = new LinkedHashMap<>();
    private final IdentityHashMap<MotionEvent, GameMessage> encoded = new IdentityHashMap<>();
    private volatile boolean running = true;
    private double lastSave;

    Zone(ZonePlan plan, GameFiles files, SaveFolder saveFolder, Function<ZonePlan, Zone> zones, Consumer<String> log)
            throws IOException {
        this.plan = plan;
        this.saveFolder = saveFolder;
        this.zones = zones;
        this.log = log;
        world = MotionWorld.builder()
                .with(files)
                .fixedStep(TICK)
                .referee(Finding.Kind.values())
                .build();
        views = world.openViews(ViewSettings.builder().sleepsUnseen(true).build());
        Optional<SavedEntities> saved = saveFolder.read(saveFolder.fileOf(plan));
        saved.ifPresentOrElse(world.saves()::load, () -> plan.entities().forEach(world::spawn));
        doors = new Doors(world);
        monsters = new Monsters(world, views, log);
        world.addListener(this);
        world.addListener(monsters);
        world.release();
        thread = new Thread(this::run, plan.name());
    }

    void start() {
        thread.start();
    }

    void stop() {
        running = false;
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void logIn(Session session, Optional<SavedEntities> saved) {
        tasks.add(() -> {
            Entity player = saved.map(last -> world.saves().load(last).get(0))
                    .orElseGet(() -> world.spawn(ZonePlan.newPlayer(session.player())));
            world.apply(ZonePlan.skillsOf(player.id()));
            admit(player, session);
            // It may have been saved while it ran, and its new client holds no keys.
            world.apply(Input.builder(player.id(), RawState.builder().build()).build());
            views.open(player, event -> send(session, event));
            log.accept(player.name() + " has logged in to " + plan);
        });
    }

    /** A listener may not hand a player over, so that waits for the end of the tick. */
    @Override
    public void collisionBegan(Entity entity, Entity other, Impact impact) {
        if (other.id() == plan.portalId() && players.containsKey(entity)) {
            tasks.add(() -> sendThroughPortal(entity));
        }
    }

    /** The report has been refused, and the client is being pulled back. Any punishment would go here. */
    @Override
    public void found(Entity player, Finding finding) {
        log.accept("the referee stopped " + player.name() + ": " + finding);
    }

    private void sendThroughPortal(Entity player) {
        Session session = players.remove(player);
        if (session != null) {
            SavedEntities traveller = world.saves().takeOut(player);
            flush(session);
            zones.apply(plan.beyondPortal()).arrive(session, traveller);
        }
    }

    private void arrive(Session session, SavedEntities traveller) {
        tasks.add(() -> {
            Entity player = world.saves().takeIn(traveller, plan.arrival());
            admit(player, session);
            views.resume(player, event -> send(session, event));
            log.accept(player.name() + " has come to " + plan);
        });
    }

    private void admit(Entity player, Session session) {
        if (!player.isInWorld()) {
            world.apply(Place.builder(player.id(), plan.arrival())
                    .scatterAttempts(20)
                    .scatterRange(4)
                    .build());
        }
        players.put(player, session);
        session.routeTo(world.transport(UdpTransport.ID));
    }

    private void run() {
        world.claim();
        try (world) {
            long start = System.nanoTime();
            while (running) {
                world.advanceTo((System.nanoTime() - start) / 1e9);
                afterTick();
                LockSupport.parkNanos((long) (1e9 * (TICK - (System.nanoTime() - start) / 1e9 % TICK)));
            }
            save();
        }
    }

    private void afterTick() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
        doors.update();
        monsters.think();
        views.sendChanges();
        players.values().forEach(this::flush);
        encoded.clear();
        if (world.time() - lastSave >= SAVE_SECONDS) {
            lastSave = world.time();
            save();
            logOutSilent();
        }
    }

    /** Clients that hear of the same thing are given the same event, so it is encoded once. */
    private void send(Session session, MotionEvent event) {
        session.send(encoded.computeIfAbsent(event, ENCODER::encode));
    }

    private void flush(Session session) {
        try {
            session.flush();
        } catch (IOException e) {
            log.accept("could not send: " + e);
        }
    }

    private void save() {
        List<Entity> residents = world.entities().stream()
                .filter(entity -> !entity.has(Trait.PLAYER) && !Monsters.isArrow(entity))
                .toList();
        saveFolder.write(saveFolder.fileOf(plan), world.saves().save(residents));
        for (Entity player : players.keySet()) {
            saveFolder.write(saveFolder.fileOf(player.id()), world.saves().save(List.of(player)));
        }
    }

    private void logOutSilent() {
        Map.copyOf(players).forEach((player, session) -> {
            if (session.isSilent()) {
                players.remove(player);
                world.remove(player);
                session.end();
                log.accept(player.name() + " has logged out");
            }
        });
    }
}
