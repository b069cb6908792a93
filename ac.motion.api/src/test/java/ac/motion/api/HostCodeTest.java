package ac.motion.api;

import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.body.Controller;
import ac.motion.api.body.Presence;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.InputObserver;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.entity.Transport;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The host's own code, which the world calls, throws or calls back. */
class HostCodeTest {
    private final Scene scene = new Scene();
    private final MotionWorld world = scene.world;

    @Test
    void aSenderThatThrowsCostsOnlyThatMessage() {
        List<MotionEvent> offered = new ArrayList<>();
        Scene client = new Scene(MotionWorld.builder().outgoing(message -> {
            offered.add(message);
            throw new IllegalStateException("planted");
        }));
        Entity player = client.world.spawn(Spawn.builder(1)
                .position(Scene.at(10, 10))
                .controller(Controller.KEYS)
                .build());

        assertThat(client.world.press(player, WALK_FORWARD)).isEqualTo(Outcome.APPLIED);
        client.tick(16);

        assertThat(player.position().y()).isEqualTo(14);
        assertThat(offered).hasSize(2);
    }

    @Test
    void anErrorFromAListenerNeitherRepeatsNorLosesTheOtherCalls() {
        List<Integer> created = new ArrayList<>();
        world.addListener(new WorldListener() {
            @Override
            public void created(Entity entity) {
                created.add(entity.id());
                if (entity.id() == 2) {
                    throw new AssertionError("planted");
                }
            }
        });
        List.of(1, 2, 3).forEach(id -> world.submit(Spawn.builder(id).build()));

        assertThatThrownBy(() -> world.advance(0)).hasMessage("planted");
        world.advance(0);

        assertThat(created).containsExactly(1, 2, 3);
    }

    @Test
    void anObserverThatThrowsLosesNoEvent() {
        world.addInputObserver(new InputObserver() {
            @Override
            public void applying(double time, MotionEvent event) {
                throw new IllegalStateException("planted");
            }

            @Override
            public void advancing(double from, double to) {
                throw new IllegalStateException("planted");
            }
        });
        List.of(1, 2).forEach(id -> world.submit(Spawn.builder(id).build()));

        world.advance(1);

        assertThat(world.entities()).hasSize(2);
        assertThat(world.time()).isEqualTo(1);
    }

    @Test
    void anEntityThatAFeedsConsumerRemovesIsAnnouncedAsRemoved() {
        Entity first = scene.spawn(1, Scene.at(10, 10));
        Entity second = scene.spawn(2, Scene.at(20, 10));
        StateFeed feed = world.openFeed(1);
        List<MotionEvent> sent = new ArrayList<>();
        feed.sendChanges(sent::add);
        world.remove(second);

        feed.sendChanges(event -> world.remove(first));
        assertThat(first.presence()).isEqualTo(Presence.REMOVED);
        scene.spawn(3, Scene.at(30, 10));
        sent.clear();
        feed.sendChanges(sent::add);

        assertThat(sent)
                .map(event -> event.getClass().getSimpleName() + " " + event.id())
                .containsExactly("Remove 1", "Spawn 3");
    }

    @Test
    void whatADecoderFindsOutsideItsCallWaitsForTheNextFrame() {
        Remover remover = new Remover();
        world.transport(remover);
        Entity entity = scene.spawn(1, Scene.at(10, 10));

        remover.sinks.get(0).accept(Remove.of(1));
        assertThat(entity.presence()).isEqualTo(Presence.PLACED);
        world.advance(0);

        assertThat(scene.heard).containsExactly("1 DELETED");
    }

    @Test
    void aClosedTransportDecodesWhatItHadAndThenClosesItsDecoderOnce() {
        Remover remover = new Remover();
        Transport transport = world.transport(remover);
        scene.spawn(1, Scene.at(10, 10));

        transport.accept(new byte[] {1});
        transport.close();
        transport.close();
        assertThatThrownBy(() -> transport.accept(new byte[] {2})).hasMessageContaining("closed");
        world.advance(0);
        assertThat(remover.closes).isEqualTo(1);
        world.close();

        assertThat(scene.heard).containsExactly("1 DELETED");
        assertThat(remover.closes).isEqualTo(1);
    }

    /** Each byte deletes the entity of that id. */
    private static final class Remover implements TransportDecoder {
        final List<EventSink> sinks = new ArrayList<>();
        int closes;

        @Override
        public String id() {
            return "remover";
        }

        @Override
        public Decoder open(EventSink sink) {
            sinks.add(sink);
            return new Decoder() {
                @Override
                public void decode(ByteBuffer bytes, SocketAddress source) {
                    sink.accept(Remove.of(bytes.get()));
                }

                @Override
                public void close() {
                    closes++;
                }
            };
        }
    }
}
