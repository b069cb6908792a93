package ac.motion.acceptance.referee;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Controller;
import ac.motion.api.body.Trait;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.HostPause;
import ac.motion.api.event.Input;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.dat.GameFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A server, the client of its one player, and a bad link each way. A cheat tampers with the client or its messages. */
final class Bout implements WorldListener, AutoCloseable {
    static final int PLAYER = 0x50000001;

    /** The share of a client's messages that is lost. A server's are sent again, which is one more stall. */
    static final double LOSS = 0.05;

    private static final GameFiles FILES = GameFiles.open(Fixtures.DAT);

    final SplittableRandom random;
    final MotionWorld server;
    final MotionWorld client;
    final Entity player;
    final List<Finding> findings = new ArrayList<>();
    final List<String> complaints = new ArrayList<>();
    int reports;
    int blocked;

    /** How fast the client's clock runs, which of the server's messages it heeds, and what it makes of its own. */
    double clockRate = 1;

    Predicate<MotionEvent> heeds = event -> true;
    UnaryOperator<MotionEvent> tampering = UnaryOperator.identity();

    private final StateFeed feed;
    private final BadLink up;
    private final BadLink down;
    private final double frame;

    /** The seconds that have passed for the client and the link. */
    private double wallClock;

    Bout(
            long seed,
            int setup,
            Position start,
            UnaryOperator<WorldBuilder> serverSettings,
            UnaryOperator<WorldBuilder> ofClient) {
        random = new SplittableRandom(seed);
        up = new BadLink(random.split(), LOSS);
        down = new BadLink(random.split(), 0);
        frame = 1 / random.nextDouble(15, 60);
        server = serverSettings
                .apply(MotionWorld.builder().with(FILES).profile(anyProfile()).fixedStep(1.0 / 30))
                .listener(this)
                .build();
        client = ofClient.apply(MotionWorld.builder().with(FILES).profile(anyProfile()))
                .outgoing(this::send)
                .build();
        feed = server.openFeed(1);
        player = server.spawn(Fixtures.human(PLAYER, start)
                .setup(setup)
                .traits(Set.of(Trait.CREATURE, Trait.PLAYER))
                .controller(Controller.REPORTS)
                .build());
        client.apply(LocalPlayer.of(PLAYER));
        feed.sendChanges(client::apply);
    }

    /** A report of keys or of a position, made from another place. */
    static MotionEvent moved(MotionEvent report, UnaryOperator<Position> move) {
        if (report instanceof Input input) {
            return Input.builder(PLAYER, input.keys())
                    .stamps(input.stamps())
                    .position(move.apply(input.position()))
                    .build();
        }
        return PositionReport.of(PLAYER, move.apply(((PositionReport) report).position()), true)
                .withStamps(report.stamps());
    }

    /** The player as its own client has it. */
    Entity own() {
        return client.localPlayer();
    }

    void giveSkills(Skills skills) {
        server.apply(skills);
        giveSkillsToClient(skills);
    }

    void giveSkillsToClient(Skills skills) {
        down.send(wallClock, skills);
    }

    void send(MotionEvent report) {
        up.send(wallClock, tampering.apply(report));
    }

    /** One frame of the client, and as much time at the server. */
    void step() {
        step(false);
    }

    /** The server stands still while the client plays on. It then takes the reports that have piled up, and catches up. */
    void pauseServer(double seconds, Runnable clientsPlay) {
        for (double end = wallClock + seconds; wallClock < end; ) {
            clientsPlay.run();
            step(true);
        }
        if (wallClock - server.time() > 1) {
            server.apply(HostPause.of((float) (wallClock - server.time())));
        }
        up.deliver(wallClock, this::receive);
        server.advanceTo(wallClock);
    }

    private void step(boolean paused) {
        double seconds = frame * random.nextDouble(0.8, 1.2);
        client.advance(seconds * clockRate);
        wallClock += seconds;
        if (!paused) {
            server.advanceTo(wallClock);
            up.deliver(wallClock, this::receive);
            feed.sendChanges(event -> down.send(wallClock, event));
        }
        down.deliver(wallClock, event -> {
            if (heeds.test(event)) {
                client.apply(event);
            }
        });
    }

    void play(double seconds) {
        for (double end = server.time() + seconds; server.time() < end; ) {
            step();
        }
    }

    @Override
    public void found(Entity accused, Finding finding) {
        findings.add(finding);
        complaints.add(String.format("at %.2f s, %s at %s", server.time(), finding, finding.position()));
    }

    @Override
    public void close() {
        server.close();
        client.close();
    }

    private void receive(MotionEvent report) {
        reports++;
        if (server.apply(report) == Outcome.BLOCKED) {
            blocked++;
            complaints.add(String.format("at %.2f s, blocked at %s: %s", server.time(), player.position(), report));
        }
    }

    private Profile anyProfile() {
        return random.nextBoolean() ? Profile.RETAIL : Profile.SMOOTH;
    }
}
