package ac.motion.acceptance.modules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The table of docs/modules.md. */
class ModuleSubsetTest {
    private static final Map<String, String> WITH = Map.ofEntries(
            Map.entry("interp", "glides"),
            Map.entry("sticky", "closes in"),
            Map.entry("constraint", "stops"),
            Map.entry("table", "runs at 4 m/s, animated"),
            Map.entry("moveto", "APPLIED, arrives, warnings: 0"),
            Map.entry("nav", "has a route, warnings: 0"),
            Map.entry("collision", "lands on the terrain"),
            Map.entry("dat", "has its setup"),
            Map.entry("net", "opens, opens"),
            Map.entry("log", "opens"),
            Map.entry("referee", "finds a leap, warnings: 0"));
    private static final Map<String, String> WITHOUT = Map.ofEntries(
            Map.entry("interp", "is placed at once"),
            Map.entry("sticky", "stays"),
            Map.entry("constraint", "runs on"),
            Map.entry("table", "runs at 4 m/s with no animation"),
            Map.entry("moveto", "IGNORED, stays, warnings: 1"),
            Map.entry("nav", "has no route, warnings: 1"),
            Map.entry("collision", "lands on the fallback ground"),
            Map.entry("dat", "has no setup, and the host is told why"),
            Map.entry("net", "is refused by name, is refused by name"),
            Map.entry("log", "is refused by name"),
            Map.entry("referee", "finds nothing, warnings: 1"));

    static Set<String> modules() {
        return new TreeSet<>(WITH.keySet());
    }

    @ParameterizedTest
    @EnumSource
    void everyProviderIsFound(Installation path) throws Exception {
        assertThat(path.observe(modules())).isEqualTo(WITH);
    }

    @ParameterizedTest
    @EnumSource
    void theApiRunsAlone(Installation path) throws Exception {
        assertThat(path.observe(List.of())).isEqualTo(WITHOUT);
    }

    @ParameterizedTest
    @MethodSource("modules")
    void aModuleThatIsNotInstalledTakesAwayOnlyItsOwnJob(String module) throws Exception {
        Set<String> others = modules();
        others.remove(module);

        assertThat(Installation.MODULE_PATH.observe(others)).isEqualTo(expectedWithout(module));
    }

    @ParameterizedTest
    @MethodSource("modules")
    void leavingAModuleOutOfTheBuilderDoesTheSame(String module) {
        assertThat(new Observations().apply(List.of(module))).isEqualTo(expectedWithout(module));
    }

    private static Map<String, String> expectedWithout(String module) {
        Map<String, String> expected = new HashMap<>(WITH);
        expected.put(module, WITHOUT.get(module));
        if (module.equals("dat")) {
            // With nothing to read the files, there is no terrain to collide with.
            expected.put("collision", WITHOUT.get("collision"));
        }
        if (module.equals("moveto")) {
            expected.put("nav", WITHOUT.get("nav"));
        }
        return expected;
    }
}
