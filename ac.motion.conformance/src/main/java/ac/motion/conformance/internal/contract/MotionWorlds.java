package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.assertTrue;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.TableSource;
import ac.motion.api.entity.Entity;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.WorldContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Vector3f;

/** What several checks need of worlds. */
final class MotionWorlds {
    private MotionWorlds() {}

    /** A builder that finds no providers, so that a failure is the fault of the one under test. */
    static WorldBuilder bare(Consumer<WorldBuilder> settings) {
        WorldBuilder builder = MotionWorld.builder().withoutDiscovery();
        settings.accept(builder);
        return builder;
    }

    /** Opens a source as a world does, since only a world can make the context, and closes it after its use. */
    static <S> void withSource(Consumer<WorldBuilder> settings, Function<WorldContext, S> opener, Consumer<S> use) {
        List<S> opened = new ArrayList<>();
        MotionTableProvider host = new MotionTableProvider() {
            @Override
            public String id() {
                return "conformance-host";
            }

            @Override
            public TableSource open(WorldContext world) {
                S source = opener.apply(world);
                opened.add(source);
                if (source instanceof AutoCloseable closeable) {
                    world.shared(AutoCloseable.class, () -> closeable);
                }
                return id -> null;
            }
        };
        MotionWorld world = bare(settings).with(host).build();
        try (world) {
            use.accept(opened.get(0));
        } catch (RuntimeException e) {
            throw new AssertionError("The source threw " + e + ". Return null for what it does not have.", e);
        }
    }

    static void requireFinite(MotionWorld world, String place) {
        Vector3f velocity = new Vector3f();
        for (Entity entity : world.entities()) {
            assertTrue(
                    entity.position().isValid()
                            && entity.velocity(velocity).isFinite()
                            && Double.isFinite(entity.animationFrame() + entity.animationRate())
                            && Double.isFinite(entity.orderDistanceLeft() + entity.orderStalledSeconds()),
                    () -> place + entity + " has a number that is not finite. Check divisions and square roots.");
        }
    }
}
