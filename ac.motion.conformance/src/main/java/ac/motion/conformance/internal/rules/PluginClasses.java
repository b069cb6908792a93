package ac.motion.conformance.internal.rules;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.TableSource;
import ac.motion.api.spi.CollisionScene;
import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Playbacks;
import ac.motion.api.spi.Provider;
import ac.motion.api.state.Restorable;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes under test, and which of them a world can come to run. */
public final class PluginClasses {
    private static final List<Class<?>> ENTRY_POINTS = List.of(
            Provider.class,
            Restorable.class,
            PerEntity.class,
            Playbacks.class,
            Decoder.class,
            CollisionScene.class,
            TableSource.class,
            GeometrySource.class);

    private final Set<JavaClass> all;
    private @Nullable Set<JavaClass> runByWorlds;

    PluginClasses(Collection<JavaClass> all) {
        this.all = Set.copyOf(all);
    }

    boolean contains(JavaClass type) {
        return all.contains(type);
    }

    /** A module may hold helpers for hosts beside its providers, such as a recorder. A world never runs those. */
    boolean isRunByWorlds(JavaClass type) {
        if (runByWorlds == null) {
            runByWorlds =
                    reachedFrom(all.stream().filter(PluginClasses::isEntryPoint).toList(), any -> true);
        }
        return runByWorlds.contains(type);
    }

    /** The roots and all that their code leads to, going on only through classes that pass the test. */
    Set<JavaClass> reachedFrom(List<JavaClass> roots, Predicate<JavaClass> goesOn) {
        Set<JavaClass> reached = new LinkedHashSet<>(roots);
        Deque<JavaClass> open = new ArrayDeque<>(roots);
        while (!open.isEmpty()) {
            JavaClass from = open.remove();
            Stream.concat(
                            from.getAccessesFromSelf().stream().map(JavaAccess::getTargetOwner),
                            from.getRawSuperclass().stream())
                    .filter(to -> contains(to) && reached.add(to) && goesOn.test(to))
                    .forEach(open::add);
        }
        return reached;
    }

    static boolean isEntryPoint(JavaClass type) {
        return ENTRY_POINTS.stream().anyMatch(type::isAssignableTo);
    }

    static boolean isConcrete(JavaClass type) {
        return !type.isInterface() && !type.getModifiers().contains(JavaModifier.ABSTRACT);
    }
}
