package ac.motion.conformance;

import ac.motion.conformance.internal.rules.Boundaries;
import ac.motion.conformance.internal.rules.Bypasses;
import ac.motion.conformance.internal.rules.Rules;
import ac.motion.conformance.internal.rules.Stages;
import ac.motion.conformance.internal.rules.StaticState;
import ac.motion.conformance.internal.rules.Surroundings;
import ac.motion.conformance.internal.rules.Trigonometry;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import java.util.Arrays;
import java.util.List;

/**
 * ArchUnit rules for a plugin's classes. One line runs them all:
 *
 * <pre>{@code
 * PluginRules.check("com.example.wind");
 * }</pre>
 */
public final class PluginRules {
    /** Each contributor declares a stage, and its adjusters' roles belong to that stage. */
    public static final ArchRule STAGES_IN_ORDER =
            Rules.of("run in the order Interp, Sticky, Constraint", Stages::misplaced);

    /** Plugin code neither calls a world nor casts a read-only view to something that can be written. */
    public static final ArchRule NO_BYPASS = Rules.of("move bodies only through the pipeline", Bypasses::in);

    /** No class uses an unexported package of ac.motion, or breaks in by reflection. */
    public static final ArchRule NO_INTERNALS = Rules.of("use only what is exported", Boundaries::internalsUsedBy);

    /** No class uses another provider, or looks one up. */
    public static final ArchRule NO_OTHER_PROVIDER =
            Rules.of("not reach into another provider", Boundaries::providersReachedBy);

    /** No class reads the time of day or a timer. */
    public static final ArchRule NO_WALL_CLOCK = Rules.of("not read a clock", Surroundings::clocksReadBy);

    /** No class reads an environment variable or a system property. */
    public static final ArchRule NO_ENVIRONMENT = Rules.of("not read the environment", Surroundings::environmentReadBy);

    /** No class draws random numbers that have no seed. */
    public static final ArchRule NO_UNSEEDED_RANDOMNESS =
            Rules.of("not draw unseeded random numbers", Surroundings::randomnessDrawnBy);

    /** No class keeps anything that changes in a static field. */
    public static final ArchRule NO_STATIC_MUTABLE_STATE = Rules.of("keep no static mutable state", StaticState::in);

    /** No class uses the trigonometry, powers or logarithms of {@link Math} or of JOML, whose last bits vary. */
    public static final ArchRule REPRODUCIBLE_TRIGONOMETRY =
            Rules.of("use reproducible trigonometry", Trigonometry::unsteadyCallsIn);

    /** Every rule. A failure lists the violations of all of them. */
    public static final ArchRule ALL = CompositeArchRule.of(List.of(
                    STAGES_IN_ORDER,
                    NO_BYPASS,
                    NO_INTERNALS,
                    NO_OTHER_PROVIDER,
                    NO_WALL_CLOCK,
                    NO_ENVIRONMENT,
                    NO_UNSEEDED_RANDOMNESS,
                    NO_STATIC_MUTABLE_STATE,
                    REPRODUCIBLE_TRIGONOMETRY))
            .as("plugins keep to the architecture of ac.motion");

    private PluginRules() {}

    /**
     * Checks the classes of one plugin, in these packages and those below them, against every rule. Tests are left out.
     *
     * @throws AssertionError if a rule is broken, or if there are no such classes
     */
    public static void check(String... packages) {
        JavaClasses classes = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages(packages);
        if (classes.isEmpty()) {
            throw new AssertionError(
                    "There are no classes in " + Arrays.toString(packages) + ". Name the plugin's top package.");
        }
        ALL.check(classes);
    }
}
