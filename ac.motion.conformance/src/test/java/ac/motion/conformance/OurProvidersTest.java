package ac.motion.conformance;

import ac.motion.api.WorldBuilder;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.space.Position;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.CollisionResolver;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.MoveToDriver;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.net.GameMessage;
import ac.motion.net.MessageEncoder;
import ac.motion.net.PacketWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;

class OurProvidersTest {
    private static final Path GAME_FILES = Path.of(System.getProperty("fixtures"), "dat");

    /** A body that appears, is told to run, and is corrected. */
    private static List<GameMessage> messages() {
        Position start = Position.of(0xA9B40013, 60, 60, 20, 0);
        Stamps stamps = Stamps.NONE.with(Stamp.POSITION, 1).with(Stamp.MOVEMENT, 1);
        Movement run = Movement.of(
                InterpretedState.builder().forward(MotionCommand.RUN_FORWARD).build());
        return Stream.of(
                        Spawn.builder(7).name("Runner").position(start).build(),
                        MovementUpdate.builder(7, run).stamps(stamps).build(),
                        PositionUpdate.builder(7, start).stamps(stamps).build())
                .map(new MessageEncoder()::encode)
                .toList();
    }

    private static TransportDecoder transport(String id) {
        return Ours.provider(TransportDecoder.class, decoder -> decoder.id().equals(id));
    }

    @Nested
    class InterpStickyConstraint implements CallOrderContract {
        @Override
        public List<AdjustOffsetContributor> contributors() {
            return Stream.of("constraint", "interp", "sticky")
                    .map(module -> Ours.provider(AdjustOffsetContributor.class, module))
                    .toList();
        }
    }

    @Nested
    class Interp implements ContributorContract {
        @Override
        public AdjustOffsetContributor provider() {
            return Ours.provider(AdjustOffsetContributor.class, "interp");
        }
    }

    @Nested
    class Sticky implements ContributorContract {
        @Override
        public AdjustOffsetContributor provider() {
            return Ours.provider(AdjustOffsetContributor.class, "sticky");
        }
    }

    @Nested
    class Constraint implements ContributorContract {
        @Override
        public AdjustOffsetContributor provider() {
            return Ours.provider(AdjustOffsetContributor.class, "constraint");
        }
    }

    @Nested
    class Table implements AnimatorContract {
        @Override
        public Animator provider() {
            return Ours.provider(Animator.class, "table");
        }
    }

    @Nested
    class MoveTo implements MoveToDriverContract {
        @Override
        public MoveToDriver provider() {
            return Ours.provider(MoveToDriver.class, "moveto");
        }
    }

    @Nested
    class Collision implements CollisionResolverContract {
        @Override
        public CollisionResolver provider() {
            return Ours.provider(CollisionResolver.class, "collision");
        }
    }

    @Nested
    class Humanoid implements MotionTableProviderContract {
        @Override
        public MotionTableProvider provider() {
            return Ours.provider(MotionTableProvider.class, "table");
        }

        @Override
        public List<Integer> tableIds() {
            return List.of();
        }
    }

    @Nested
    class DatTables implements MotionTableProviderContract {
        @Override
        public MotionTableProvider provider() {
            return Ours.provider(MotionTableProvider.class, "dat");
        }

        @Override
        public void configure(WorldBuilder world) {
            world.gameFiles(GAME_FILES);
        }

        @Override
        public List<Integer> tableIds() {
            return List.of(0x09000001);
        }
    }

    @Nested
    class DatGeometry implements GeometryProviderContract {
        @Override
        public GeometryProvider provider() {
            return Ours.provider(GeometryProvider.class, "dat");
        }

        @Override
        public void configure(WorldBuilder world) {
            world.gameFiles(GAME_FILES);
        }

        @Override
        public List<Integer> setupIds() {
            return List.of(0x02000001);
        }

        @Override
        public List<Integer> cellIds() {
            return List.of(0xA9B40013, 0x01AB0100);
        }
    }

    @Nested
    class Messages implements TransportDecoderContract {
        @Override
        public TransportDecoder provider() {
            return transport("ac-message");
        }

        @Override
        public List<byte[]> samples() {
            return messages().stream().map(message -> message.toBytes(0)).toList();
        }
    }

    @Nested
    class Datagrams implements TransportDecoderContract {
        @Override
        public TransportDecoder provider() {
            return transport("ac-udp");
        }

        @Override
        public List<byte[]> samples() {
            PacketWriter writer = new PacketWriter(11, 1);
            return messages().stream()
                    .flatMap(message -> writer.wrap(List.of(message)).stream())
                    .toList();
        }
    }

    @Nested
    class LogLines implements TransportDecoderContract {
        @Override
        public TransportDecoder provider() {
            return transport("event-log");
        }

        @Override
        public List<byte[]> samples() {
            try (Stream<String> lines = Files.lines(GAME_FILES.resolveSibling("scenarios/position-run-turn.jsonl"))) {
                return lines.limit(8)
                        .map(line -> line.getBytes(StandardCharsets.UTF_8))
                        .toList();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
