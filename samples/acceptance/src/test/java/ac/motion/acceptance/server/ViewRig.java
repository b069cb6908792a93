package ac.motion.acceptance.server;

import static ac.motion.acceptance.support.Fixtures.flat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.entity.Entity;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.api.view.ClientView;
import ac.motion.api.view.ClientViews;
import ac.motion.api.view.ViewListener;
import ac.motion.api.view.ViewSettings;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** A server with one player, whose client is fed by a view. */
abstract class ViewRig {
    static final int PLAYER = 0x50000001;
    static final int MONSTER = 2;
    static final int SWORD = 3;
    static final Position HOME = flat(20, 20, 0);
    static final Position NEARBY = flat(30, 20, 0);
    static final Position DUNGEON = Position.of(0x01AB0100, 10, -10, 0.005f, 0);

    final MotionWorld server = Fixtures.world(Profile.SMOOTH).build();
    final WireClient client = new WireClient(Fixtures.world(Profile.SMOOTH).dropOutOfView(true), PLAYER, server);
    final List<String> told = new ArrayList<>();
    ClientViews views;
    ClientView view;
    Entity player;

    @AfterEach
    void close() {
        server.close();
        client.close();
    }

    void logIn(ViewSettings.Builder settings) {
        views = server.openViews(settings.listener(new ViewListener() {
                    @Override
                    public void entered(ClientView entered, Entity entity) {
                        told.add("entered " + entity.id());
                    }

                    @Override
                    public void left(ClientView left, Entity entity) {
                        told.add("left " + entity.id());
                    }
                })
                .build());
        player = server.spawn(
                Fixtures.human(PLAYER, HOME).controller(Controller.REPORTS).build());
        view = views.open(player, client);
        run(0.0625);
    }

    Entity spawn(int id, Position position) {
        return server.spawn(
                Fixtures.human(id, position).controller(Controller.HOST).build());
    }

    void run(double seconds) {
        for (int tick = 0; tick < 16 * seconds; tick++) {
            Fixtures.tick(server, 1);
            views.sendChanges();
            Fixtures.tick(client.world, 1);
        }
    }
}
