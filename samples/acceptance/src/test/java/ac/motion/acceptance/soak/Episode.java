package ac.motion.acceptance.soak;

import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;

import ac.motion.acceptance.soak.Sanity.Rule;
import ac.motion.api.entity.Entity;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.dat.GameFiles;
import ac.motion.log.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** One seed's play at one site: random play, a pause in which all must agree, and every player's try to walk away. */
final class Episode implements AutoCloseable {
    private static final double PLAY_SECONDS = 40;
    private static final double SETTLE_SECONDS = 12;
    private static final double WALK_AWAY_SECONDS = 5;
    private static final float WALKED_AWAY = 0.5f;

    /** A remote this many metres from its owner counts as being where that is. */
    private static final float EXACTLY = 0.05f;

    private static final int BOULDER_SETUP = 0x02000014;

    private final Random random;
    private final Site site;
    private final Session session;
    private final Sanity sanity;

    Episode(GameFiles files, Profile profile, long seed) {
        // Neighbouring seeds would start java.util.Random alike.
        random = new Random(new SplittableRandom(seed).nextLong());
        site = Site.ALL.get(Math.floorMod(seed, Site.ALL.size()));
        session = new Session(files, profile, random);
        sanity = new Sanity(session, files.setup(BOULDER_SETUP));
    }

    Site site() {
        return site;
    }

    long entityFrames() {
        return session.entityFrames();
    }

    /** Plays it, and throws the first {@link Sanity.Violation}. */
    void play() {
        RandomPlay play = new RandomPlay(session, site, random);
        runFor(1, () -> {}); // The client hears of its player.
        runFor(PLAY_SECONDS, play::act);
        runFor(2, play::stop); // Again and again, because orders and keys cross on the link.
        runFor(SETTLE_SECONDS, () -> {});
        sanity.checkAgreement(session.client.profile().restTolerance() + EXACTLY);
        play.reviveAll();
        runFor(2, () -> {});
        walkAway(play);
    }

    /** Plays it while both worlds are recorded into a folder. */
    void playRecorded(Path folder) throws IOException {
        Files.createDirectories(folder);
        try (Recorder server = Recorder.start(session.server, Files.newOutputStream(folder.resolve("server.jsonl")));
                Recorder client =
                        Recorder.start(session.client, Files.newOutputStream(folder.resolve("client.jsonl")))) {
            play();
            server.flush();
            client.flush();
        }
    }

    @Override
    public void close() {
        session.close();
    }

    /** Each player runs in a circle, which tries every direction. */
    private void walkAway(RandomPlay play) {
        List<Start> waiting = new ArrayList<>();
        for (Entity player : play.keyedPlayers()) {
            waiting.add(new Start(player, Position.copyOf(player.position())));
            play.setKey(player.id(), WALK_FORWARD, true);
            play.setKey(player.id(), TURN_RIGHT, true);
        }
        runFor(WALK_AWAY_SECONDS, () -> waiting.removeIf(Start::isLeft));
        if (!waiting.isEmpty()) {
            waiting.forEach(start -> play.freeIfSurrounded(start.player()));
            runFor(WALK_AWAY_SECONDS, () -> waiting.removeIf(Start::isLeft));
        }
        for (Start stuck : waiting) {
            throw sanity.violation(
                    Rule.PLAYERS_CAN_WALK_AWAY,
                    "owner",
                    stuck.player(),
                    "it plays " + stuck.player().playingSubstate());
        }
    }

    private void runFor(double seconds, Runnable beforeFrame) {
        double end = session.server.time() + seconds;
        while (session.server.time() < end) {
            beforeFrame.run();
            session.frame();
            sanity.checkFrame();
        }
    }

    private record Start(Entity player, Position place) {
        boolean isLeft() {
            return player.position().distanceTo(place) > WALKED_AWAY;
        }
    }
}
