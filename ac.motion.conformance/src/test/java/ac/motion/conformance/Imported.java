package ac.motion.conformance;

import ac.motion.conformance.planted.Violations;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The library's classes and the planted ones. Importing is slow, so it is done once. */
final class Imported {
    static final List<String> PROVIDER_MODULES = List.of(
            "interp", "sticky", "constraint", "table", "net", "dat", "moveto", "nav", "collision", "log", "referee");

    private static final String PLANTED = Violations.class.getPackageName();
    private static final JavaClasses ALL = new ClassFileImporter()
            .importPackages(Stream.concat(
                            Stream.of("ac.motion.api", PLANTED),
                            PROVIDER_MODULES.stream().map(name -> "ac.motion." + name))
                    .toList());

    private Imported() {}

    /** The classes in or below some packages, which are named without {@code ac.motion}. */
    static JavaClasses in(String... packages) {
        return matching(
                type -> Stream.of(packages).anyMatch(name -> type.getName().startsWith("ac.motion." + name + ".")));
    }

    /** A planted class, those inside it, and those at the top level of its package. */
    static JavaClasses planted(String name) {
        return matching(type -> type.getPackageName().equals(PLANTED)
                && (type.isTopLevelClass() || (type.getName() + "$").contains("$" + name + "$")));
    }

    static JavaClasses matching(Predicate<JavaClass> test) {
        return ALL.that(DescribedPredicate.describe("chosen", test));
    }
}
