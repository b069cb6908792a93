package com.example.emulator;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;

/** Walks a player through a field of a thousand monsters, as fast as the machine can. */
public final class Main {
    private static final int LANDBLOCK = 0xA9B40001;
    private static final int MONSTERS = 1000;
    private static final int TICKS = 300;

    private Main() {}

    public static void main(String[] args) {
        System.out.println(run());
    }

    static String run() {
        List<MotionEvent> sent = new ArrayList<>();
        try (Emulator emulator = new Emulator()) {
            for (int i = 0; i < MONSTERS; i++) {
                int row = i / 40;
                emulator.addMonster(at(4 * (i % 40), 4 * row));
            }
            Login player = emulator.logIn(at(2, 50));
            for (int tick = 0; tick < TICKS; tick++) {
                emulator.receive(player, ReportDecoder.encode(at(2 + tick * 0.1f, 50)));
                emulator.tick(sent::add);
            }
        }
        long chasers = sent.stream()
                .filter(event -> event instanceof MovementUpdate update
                        && update.movement().target() != 0)
                .map(MotionEvent::id)
                .distinct()
                .count();
        return chasers + " of " + MONSTERS + " monsters gave chase, and " + sent.size() + " events went to clients.";
    }

    /** So many metres east and north of the landblock's corner. */
    static Position at(float x, float y) {
        Pose pose = new Pose().set(Position.of(LANDBLOCK, x, y, 0, 90));
        pose.normalizeOutdoors();
        return Position.copyOf(pose);
    }
}
