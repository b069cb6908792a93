package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.MotionWorld;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.ArchRule;
import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    @Test
    void noModuleHasACycleOfPackages() {
        RepositoryRules.NO_PACKAGE_CYCLES.check(Imported.in("api"));
        RepositoryRules.NO_PACKAGE_CYCLES.check(Imported.in(Imported.PROVIDER_MODULES.toArray(String[]::new)));

        assertThatThrownBy(() -> RepositoryRules.NO_PACKAGE_CYCLES.check(Imported.in("conformance.planted.cycle")))
                .hasMessageContaining("Cycle detected");
    }

    @Test
    void exportedPackagesHaveNoPublicRecords() {
        RepositoryRules.NO_PUBLIC_RECORDS.check(exported());

        assertBreaks(RepositoryRules.NO_PUBLIC_RECORDS, "PublicRecord");
    }

    @Test
    void exportedPackagesShowNoInternalTypes() {
        RepositoryRules.NO_LEAKS.check(exported());

        assertBreaks(RepositoryRules.NO_LEAKS, "Leak");
    }

    @Test
    void onlyThePhysicsWritesAPoseOrAVelocity() {
        ArchRule rule = RepositoryRules.NO_POSE_OR_VELOCITY_WRITES;
        rule.check(Imported.matching(
                type -> type.getName().matches("ac\\.motion\\.api\\.(?!internal\\.(body|physics)\\.).*")));
        assertBreaks(rule, "WritesAPosition");
        assertBreaks(rule, "WritesAVelocity");
    }

    /** Only the rules of collision, and the wire, know what a player is. */
    @Test
    void playersAndNpcsShareOnePipeline() {
        RepositoryRules.NO_BRANCH_ON_PLAYERS.check(Imported.in(
                "api.internal.body",
                "api.internal.physics",
                "api.internal.managers",
                "api.internal.control",
                "api.internal.step",
                "api.internal.interpreter",
                "api.internal.route",
                "interp",
                "sticky",
                "constraint",
                "table",
                "moveto"));

        assertBreaks(RepositoryRules.NO_BRANCH_ON_PLAYERS, "FavoursPlayers");
        assertBreaks(RepositoryRules.NO_BRANCH_ON_PLAYERS, "KnowsPlayersById");
    }

    @Test
    void theKitKnowsEveryProviderModule() {
        List<String> found = MotionWorld.builder().providers().stream()
                .map(provider -> provider.getClass().getName().split("\\.")[2])
                .distinct()
                .toList();

        assertThat(Imported.PROVIDER_MODULES).containsExactlyInAnyOrderElementsOf(found);
    }

    private static void assertBreaks(ArchRule rule, String planted) {
        assertThatThrownBy(() -> rule.check(Imported.planted(planted)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Slips$" + planted);
    }

    private static JavaClasses exported() {
        Set<String> packages = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.contains("ac.motion."))
                .flatMap(entry -> ModuleFinder.of(Path.of(entry)).findAll().stream())
                .flatMap(module -> module.descriptor().exports().stream())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        assertThat(packages).contains("ac.motion.api", "ac.motion.net").noneMatch(name -> name.contains(".internal"));
        return Imported.matching(type -> packages.contains(type.getPackageName()));
    }
}
