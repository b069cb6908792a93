package ac.motion.conformance.internal.rules;

import ac.motion.api.MotionWorld;
import ac.motion.api.Snapshot;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.BodyView;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Transport;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.PluginContext;
import ac.motion.api.spi.SteeringContext;
import ac.motion.conformance.internal.bytecode.Instruction;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.objectweb.asm.Opcodes;

/** Finds the ways in which plugin code could move a body behind the pipeline's back. */
public final class Bypasses {
    private static final List<Class<?>> FOR_HOSTS =
            List.of(MotionWorld.class, WorldBuilder.class, Snapshot.class, Transport.class, Entity.class);
    private static final Set<String> VIEWS = names(
            FrameView.class,
            PositionView.class,
            Vector3fc.class,
            Quaternionfc.class,
            BodyView.class,
            PluginContext.class,
            AdjustContext.class,
            SteeringContext.class,
            Mover.class,
            Obstacle.class);
    private static final Set<String> WRITABLE = names(
            Frame.class, Pose.class, Vector3f.class, Quaternionf.class, AdjustContext.class, SteeringContext.class);

    private Bypasses() {}

    public static Stream<String> in(JavaClass type, PluginClasses plugin) {
        return plugin.isRunByWorlds(type) ? Stream.concat(usesOfTheWorld(type), downcasts(type)) : Stream.empty();
    }

    private static Stream<String> usesOfTheWorld(JavaClass type) {
        return type.getDirectDependenciesFromSelf().stream()
                .filter(use -> FOR_HOSTS.stream().anyMatch(use.getTargetClass().getBaseComponentType()::isEquivalentTo))
                .map(use -> use.getDescription()
                        + ". That is for hosts: ask for what you need through the context that the world passes in.");
    }

    private static Stream<String> downcasts(JavaClass type) {
        return Instruction.allIn(type).stream()
                .filter(step -> step.node().getOpcode() == Opcodes.CHECKCAST
                        && WRITABLE.contains(step.castTarget())
                        && mayBeAView(step)
                        && !step.castTarget().equals(step.operand(0).typeName()))
                .map(step -> step.place() + " casts a " + step.operand(0).typeName() + " to " + step.castTarget()
                        + ". The world lends that to be read: copy its values, and change only the offset or the"
                        + " result that you are handed.");
    }

    /** The compiler's own casts, in the bridge methods of generic types, are no attempt on a view. */
    private static boolean mayBeAView(Instruction cast) {
        return VIEWS.contains(cast.operand(0).typeName())
                || (cast.operand(0).isAnyArgument() && (cast.method().access & Opcodes.ACC_BRIDGE) == 0);
    }

    private static Set<String> names(Class<?>... types) {
        return Stream.of(types).map(Class::getName).collect(Collectors.toUnmodifiableSet());
    }
}
