package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PluginRulesTest {
    static Stream<Arguments> violations() {
        return Stream.of(
                arguments("NoStage", PluginRules.STAGES_IN_ORDER, "Annotate it with @Contributes"),
                arguments("LeashRunsFirst", PluginRules.STAGES_IN_ORDER, "@Contributes(stage = Stage.CONSTRAINT)"),
                arguments("CallsTheWorld", PluginRules.NO_BYPASS, "through the context"),
                arguments("CastsTheView", PluginRules.NO_BYPASS, "copy its values"),
                arguments("CastsInAHelper", PluginRules.NO_BYPASS, "Helper.lift (Violations.java:"),
                arguments("CastsAnObject", PluginRules.NO_BYPASS, "java.lang.Object to ac.motion.api.space.Pose"),
                arguments("CastsAVector", PluginRules.NO_BYPASS, "Vector3fc to org.joml.Vector3f"),
                arguments("CastsTheContext", PluginRules.NO_BYPASS, "SteeringContext"),
                arguments("UsesInternals", PluginRules.NO_INTERNALS, "use the exported packages"),
                arguments("BreaksIn", PluginRules.NO_INTERNALS, "Do not break in"),
                arguments("UsesSticky", PluginRules.NO_OTHER_PROVIDER, "depend on ac.motion.api alone"),
                arguments("LooksUpProviders", PluginRules.NO_OTHER_PROVIDER, "depend on ac.motion.api alone"),
                arguments("ReadsATimer", PluginRules.NO_WALL_CLOCK, "now()"),
                arguments("ReadsTheTime", PluginRules.NO_WALL_CLOCK, "add up the substeps"),
                arguments("ReadsAVariable", PluginRules.NO_ENVIRONMENT, "Take settings from the profile"),
                arguments("ReadsAProperty", PluginRules.NO_ENVIRONMENT, "Take settings from the profile"),
                arguments("RollsDice", PluginRules.NO_UNSEEDED_RANDOMNESS, "Keep a seed"),
                arguments("CountsStatically", PluginRules.NO_STATIC_MUTABLE_STATE, "count can change"),
                arguments("SharesScratch", PluginRules.NO_STATIC_MUTABLE_STATE, "SCRATCH can change"),
                arguments("FillsAStaticMap", PluginRules.NO_STATIC_MUTABLE_STATE, "changes the contents"),
                arguments("WritesAStaticArray", PluginRules.NO_STATIC_MUTABLE_STATE, "changes the contents"),
                arguments("Singleton", PluginRules.NO_STATIC_MUTABLE_STATE, "INSTANCE can change"),
                arguments("TakesASine", PluginRules.REPRODUCIBLE_TRIGONOMETRY, "use Angles"),
                arguments("RotatesWithJoml", PluginRules.REPRODUCIBLE_TRIGONOMETRY, "use Angles"),
                arguments("MeasuresWithJoml", PluginRules.REPRODUCIBLE_TRIGONOMETRY, "use Angles"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("violations")
    void aViolationFailsAndSaysWhatToChange(String planted, ArchRule rule, String advice) {
        for (ArchRule checked : List.of(rule, PluginRules.ALL)) {
            assertThatThrownBy(() -> checked.check(Imported.planted(planted)))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContainingAll(planted, advice);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Innocent", "HelperForHosts"})
    void codeThatOnlyResemblesAViolationPasses(String planted) {
        PluginRules.ALL.check(Imported.planted(planted));
    }

    @ParameterizedTest
    @MethodSource("providerModules")
    void ourProvidersKeepEveryRule(String module) {
        PluginRules.ALL.check(Imported.in(module));
    }

    @Test
    void theApiHasNoClockEnvironmentOrStaticState() {
        CompositeArchRule.of(PluginRules.NO_WALL_CLOCK)
                .and(PluginRules.NO_ENVIRONMENT)
                .and(PluginRules.NO_UNSEEDED_RANDOMNESS)
                .and(PluginRules.NO_STATIC_MUTABLE_STATE)
                .and(PluginRules.REPRODUCIBLE_TRIGONOMETRY)
                .check(Imported.in("api"));
    }

    @Test
    void aMisspeltPackageDoesNotPass() {
        assertThatThrownBy(() -> PluginRules.check("com.example.nothing")).hasMessageContaining("no classes");
    }

    static List<String> providerModules() {
        return Imported.PROVIDER_MODULES;
    }
}
