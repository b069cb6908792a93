package ac.motion.conformance.internal.rules;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds uses of code that is not the plugin's to use. The class path, unlike the module path, allows them all. */
public final class Boundaries {
    private static final Pattern PROVIDER_MODULE =
            Pattern.compile("ac\\.motion\\.(interp|sticky|constraint|table|net|dat|moveto|collision|log)\\..*");
    private static final Pattern INTERNAL = Pattern.compile("ac\\.motion\\.(.*\\.)?internal\\..*");
    private static final Pattern BREAKING_IN =
            Pattern.compile("java\\.lang\\.reflect\\.\\w+\\.(try)?[sS]etAccessible\\(.*"
                    + "|java\\.lang\\.invoke\\.MethodHandles\\.privateLookupIn\\(.*|sun\\.misc\\.Unsafe\\..*");
    private static final Pattern LOOKING_UP = Pattern.compile("java\\.util\\.ServiceLoader\\.load.*");

    private Boundaries() {}

    public static Stream<String> internalsUsedBy(JavaClass type, PluginClasses plugin) {
        return Stream.concat(
                foreignUses(
                                type,
                                plugin,
                                used -> INTERNAL.matcher(used.getName()).matches())
                        .map(use -> use + ". Internals change in any release: use the exported packages."),
                Surroundings.calls(type, BREAKING_IN, "Do not break in: use the exported packages."));
    }

    public static Stream<String> providersReachedBy(JavaClass type, PluginClasses plugin) {
        String remedy = "Any provider may be absent: depend on ac.motion.api alone, and ask the context.";
        return Stream.concat(
                foreignUses(type, plugin, Boundaries::belongsToAProvider).map(use -> use + ". " + remedy),
                Surroundings.calls(type, LOOKING_UP, remedy));
    }

    private static boolean belongsToAProvider(JavaClass type) {
        return PROVIDER_MODULE.matcher(type.getName()).matches()
                || (!type.getName().startsWith("ac.motion.api.")
                        && PluginClasses.isConcrete(type)
                        && PluginClasses.isEntryPoint(type));
    }

    private static Stream<String> foreignUses(JavaClass type, PluginClasses plugin, Predicate<JavaClass> isOffLimits) {
        return type.getDirectDependenciesFromSelf().stream()
                .filter(use -> {
                    JavaClass used = use.getTargetClass().getBaseComponentType();
                    return !plugin.contains(used) && isOffLimits.test(used);
                })
                .map(Dependency::getDescription);
    }
}
