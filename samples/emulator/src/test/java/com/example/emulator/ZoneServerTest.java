package com.example.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Stamp;
import ac.motion.api.space.Position;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The server runs in a JVM of its own, in real time, and is only ever ended by a kill. */
class ZoneServerTest {
    private static final Path DAT = Path.of(System.getProperty("fixtures"), "dat");

    private final List<String> log = new CopyOnWriteArrayList<>();
    private Process server;

    @TempDir
    Path saves;

    @AfterEach
    void kill() throws InterruptedException {
        server.destroyForcibly().waitFor();
    }

    @Test
    void aCheatIsStoppedAndAPlayerGoesThroughTheDoorAndThePortalAndSurvivesAKill() throws Exception {
        Position last;
        try (Visitor visitor = new Visitor(DAT, 1, start())) {
            visitor.awaitLogin();
            Entity player = visitor.player();
            assertThat(visitor.names()).contains("Door", "Portal");
            assertThat(visitor.world().entity(ZonePlan.DOOR).physicsState() & PhysicsState.ETHEREAL)
                    .isZero();

            visitor.send(PositionReport.of(player.id(), ZonePlan.TOWN.portal(), true));
            visitor.playUntil("a pull back", () -> player.stamp(Stamp.FORCE_POSITION) == 1);
            visitor.goThrough(ZonePlan.TOWN.portal());
            visitor.playUntil("the dungeon's monsters", () -> visitor.names().contains("Archer"));
            assertThat(visitor.player()).isSameAs(player);
            assertThat(visitor.names()).doesNotContain("Door");

            Path file = saves.resolve("0x50000001.jsonl");
            visitor.playUntil("a save", () -> textOf(file).contains("0x01AB0100"));
            last = visitor.place();
        }
        kill();
        assertThat(log).filteredOn(line -> line.contains("referee")).hasSize(1);

        try (Visitor visitor = new Visitor(DAT, 1, start())) {
            visitor.awaitLogin();
            assertThat(visitor.place().distanceTo(last)).isLessThan(3);
        }
    }

    @Test
    @EnabledIfSystemProperty(
            named = "fight",
            matches = "true",
            disabledReason = "it is slow; .ci/checks/server runs it")
    void monstersFindStrikeShootAndDrop() throws Exception {
        try (Visitor visitor = new Visitor(DAT, 2, start())) {
            visitor.awaitLogin();
            visitor.goThrough(ZonePlan.TOWN.portal());
            visitor.playUntil("a blow", () -> log.contains("Brigand struck Player 2"));
            Entity purse = visitor.world().entity(ZonePlan.LOOT);
            visitor.playUntil("the drop", () -> purse.presence() == Presence.PLACED);

            visitor.world().order(visitor.player(), Movement.navigateTo(Position.of(0x01AB0105, 12, -35, -2, 0)));
            visitor.playUntil("an arrow", () -> log.contains("an arrow hit Player 2"));
        }
        assertThat(log).contains("Brigand is dead").noneMatch(line -> line.contains("referee"));
    }

    private int start() throws IOException {
        String path =
                System.getProperty("jdk.module.path", "") + File.pathSeparator + System.getProperty("java.class.path");
        server = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        path,
                        Main.class.getName(),
                        "serve",
                        DAT.toString(),
                        saves.toString(),
                        "0")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        BufferedReader lines = server.inputReader();
        String first = lines.readLine();
        assertThat(first).startsWith("listening on port ");
        new Thread(() -> collect(lines)).start();
        return Integer.parseInt(first.replaceAll("\\D", ""));
    }

    private void collect(BufferedReader lines) {
        try {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                log.add(line);
            }
        } catch (IOException e) {
            log.add("the server has gone");
        }
    }

    private static String textOf(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            return "";
        }
    }
}
