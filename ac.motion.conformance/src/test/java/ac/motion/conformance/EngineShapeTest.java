package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.MotionWorld;
import ac.motion.conformance.internal.rules.Rules;
import ac.motion.conformance.planted.cycle.Lower;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchRule;
import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;

/** The shape of the engine inside {@code ac.motion.api}. */
class EngineShapeTest {
    private static final String INTERNAL = "ac.motion.api.internal.";
    private static final int LARGEST_CYCLE = 8;
    private static final int MOST_COLLABORATORS = 14;

    /** Each uses only those before it. The last two take events in and run the world. */
    private static final List<String> LAYERS =
            List.of("body", "physics", "managers", "control", "step", "report", "view", "route", "engine");

    /** The guard; the three callers of a host's own code; and the opening of providers, whose faults fail the build. */
    private static final Set<String> MAY_CATCH_ANYTHING =
            Set.of("Guard", "Notices", "Observers", "Reporter", "Assembly");

    @Test
    void eachLayerUsesOnlyThoseBeforeIt() {
        layered(LAYERS).check(engine());

        assertThatThrownBy(() -> layered(List.of("physics", "body")).check(engine()))
                .hasMessageContaining("physics may not use body");
    }

    @Test
    void byJdepsNoCycleOfClassesHasMoreThanEightMembers() throws URISyntaxException {
        Cycles api = jdeps(MotionWorld.class, "ac.motion.api.");

        assertThat(api.users()).hasSizeGreaterThan(200);
        assertThat(api.find()).allSatisfy(cycle -> assertThat(cycle).hasSizeLessThanOrEqualTo(LARGEST_CYCLE));
        assertThat(jdeps(Lower.class, Lower.class.getPackageName()).find())
                .singleElement()
                .matches(cycle -> cycle.size() == 2);
    }

    @Test
    void noClassHoldsAllTheOthers() {
        assertThat(engine()).hasSizeGreaterThan(8 * MOST_COLLABORATORS);
        holdsAtMost(MOST_COLLABORATORS).check(engine());

        assertThatThrownBy(() -> holdsAtMost(2).check(engine())).hasMessageContaining("Pipeline holds");
    }

    @Test
    void theLayersKeepTheirFieldsPrivate() {
        ArchRule rule = Rules.of(
                "have only private fields and constants",
                type -> type.getFields().stream()
                        .filter(field -> Stream.of(JavaModifier.PRIVATE, JavaModifier.STATIC, JavaModifier.SYNTHETIC)
                                .noneMatch(field.getModifiers()::contains))
                        .map(field -> field.getFullName() + " is open to other classes."));
        rule.check(Imported.matching(type -> LAYERS.contains(layerOf(type))));

        assertThatThrownBy(() -> rule.check(Imported.planted("OpenField"))).hasMessageContaining("OpenField.speed");
    }

    @Test
    void oneGuardHandlesThePluginsFaults() {
        ArchRule rule = Rules.of(
                "leave a plugin's faults to the guard",
                type -> type.getCodeUnits().stream()
                        .flatMap(code -> code.getTryCatchBlocks().stream())
                        .filter(block -> block.getCaughtThrowables().stream()
                                .anyMatch(caught -> caught.isAssignableFrom(RuntimeException.class)
                                        && !caught.isEquivalentTo(Throwable.class)))
                        .map(block -> block.getOwner().getFullName() + " catches anything. Call through a Guard."));
        rule.check(Imported.matching(
                type -> type.getName().startsWith(INTERNAL) && !MAY_CATCH_ANYTHING.contains(type.getSimpleName())));

        assertThatThrownBy(() -> rule.check(engine())).hasMessageContaining("Guard.run");
    }

    private static JavaClasses engine() {
        return Imported.in("api.internal");
    }

    private static ArchRule layered(List<String> layers) {
        return Rules.of(
                "use only the layers before their own",
                type -> type.getDirectDependenciesFromSelf().stream()
                        .filter(use -> layers.contains(layerOf(type))
                                && layers.indexOf(layerOf(use.getTargetClass())) > layers.indexOf(layerOf(type)))
                        .map(use -> layerOf(type) + " may not use " + layerOf(use.getTargetClass()) + ": "
                                + use.getDescription()));
    }

    /** A body's own components are its state, and no collaborators. */
    private static ArchRule holdsAtMost(int most) {
        return Rules.of("hold only a few of the engine's classes", type -> {
            long held = type.getFields().stream()
                    .flatMap(field -> field.getAllInvolvedRawTypes().stream())
                    .filter(other -> other.getName().startsWith(INTERNAL))
                    .distinct()
                    .count();
            return held > most && !type.getSimpleName().equals("BodyState")
                    ? Stream.of(type.getName() + " holds " + held + " of the engine's classes.")
                    : Stream.empty();
        });
    }

    private static String layerOf(JavaClass type) {
        return type.getPackageName().replace(INTERNAL, "");
    }

    /** What jdeps finds among the classes with a prefix, in the jar or folder that a class comes from. */
    private static Cycles jdeps(Class<?> member, String prefix) throws URISyntaxException {
        StringWriter output = new StringWriter();
        PrintWriter printer = new PrintWriter(output, true);
        String libraries =
                String.join(File.pathSeparator, homeOf(Vector3f.class), homeOf(Logger.class), homeOf(Nullable.class));
        int status = ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(
                        printer,
                        printer,
                        "-verbose:class",
                        "-filter:none",
                        "--multi-release",
                        "17",
                        "--module-path",
                        libraries,
                        homeOf(member));
        assertThat(status).as(output.toString()).isZero();
        Cycles cycles = new Cycles();
        String name = "(" + Pattern.quote(prefix) + "\\S+)";
        Pattern.compile(name + " +-> " + name)
                .matcher(output.toString())
                .results()
                .forEach(use -> cycles.add(use.group(1), use.group(2)));
        return cycles;
    }

    private static String homeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }
}
