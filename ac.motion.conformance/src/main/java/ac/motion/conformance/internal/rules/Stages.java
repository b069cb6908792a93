package ac.motion.conformance.internal.rules;

import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.Interpolator;
import ac.motion.api.spi.Leash;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.Sticker;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compares the stage that a contributor declares with the roles of the adjusters that it makes. */
public final class Stages {
    /** The roles, each with the stage that it belongs to. */
    public static final List<Map.Entry<Class<?>, Stage>> ROLES = List.of(
            Map.entry(Interpolator.class, Stage.INTERP),
            Map.entry(Sticker.class, Stage.STICKY),
            Map.entry(Leash.class, Stage.CONSTRAINT));

    private Stages() {}

    public static Stream<String> misplaced(JavaClass type, PluginClasses plugin) {
        if (!type.isAssignableTo(AdjustOffsetContributor.class) || !PluginClasses.isConcrete(type)) {
            return Stream.empty();
        } else if (!type.isAnnotatedWith(Contributes.class)) {
            return Stream.of(type.getName() + " declares no stage. Annotate it with @Contributes(stage = ...).");
        }
        Stage declared = type.getAnnotationOfType(Contributes.class).stage();
        return plugin.reachedFrom(List.of(type), next -> !next.isAssignableTo(OffsetAdjuster.class)).stream()
                .flatMap(made -> ROLES.stream()
                        .filter(role -> made.isAssignableTo(role.getKey()) && role.getValue() != declared)
                        .map(role -> type.getName() + " runs at " + declared + ", but makes " + made.getName()
                                + ", which is a " + role.getKey().getSimpleName()
                                + ". Declare @Contributes(stage = Stage."
                                + role.getValue() + "), and give each role a contributor of its own."));
    }
}
