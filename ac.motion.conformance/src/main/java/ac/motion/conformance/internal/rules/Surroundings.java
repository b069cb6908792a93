package ac.motion.conformance.internal.rules;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds input that does not come through the world, and so differs between two runs of the same calls. */
public final class Surroundings {
    private static final Pattern CLOCKS = Pattern.compile(String.join(
            "|",
            "java\\.lang\\.System\\.(currentTimeMillis|nanoTime)\\(\\)",
            "java\\.time\\.[\\w.]+\\.(now|dateNow)\\(.*",
            "java\\.time\\.(Clock|InstantSource)\\.(system|tick)\\w*\\(.*",
            "java\\.util\\.(Date|GregorianCalendar)\\.<init>\\(\\)",
            "java\\.util\\.(Gregorian)?Calendar\\.getInstance\\(.*"));
    private static final Pattern ENVIRONMENT = Pattern.compile(String.join(
            "|",
            "java\\.lang\\.System\\.(getenv|[gs]etProperty|[gs]etProperties|clearProperty)\\(.*",
            "java\\.lang\\.(Boolean\\.getBoolean|Integer\\.getInteger|Long\\.getLong)\\(.*",
            "java\\.lang\\.ProcessBuilder\\.environment\\(\\)"));
    private static final Pattern RANDOMNESS = Pattern.compile(String.join(
            "|",
            "(java\\.lang\\.(Strict)?Math|org\\.joml\\.Math)\\.random\\(\\)",
            "(java\\.util\\.(Splittable)?Random|org\\.joml\\.Random)\\.<init>\\(\\)",
            "java\\.util\\.(UUID\\.randomUUID\\(\\)|Collections\\.shuffle\\(java\\.util\\.List\\))",
            "java\\.util\\.random\\.RandomGenerator\\.(getDefault|of)\\(.*",
            "(java\\.util\\.concurrent\\.ThreadLocalRandom|java\\.security\\.SecureRandom)\\..*"));

    private Surroundings() {}

    public static Stream<String> clocksReadBy(JavaClass type) {
        return calls(type, CLOCKS, "Take the time from the context's now(), or add up the substeps.");
    }

    public static Stream<String> environmentReadBy(JavaClass type) {
        return calls(type, ENVIRONMENT, "Take settings from the profile, or from the provider's constructor.");
    }

    public static Stream<String> randomnessDrawnBy(JavaClass type) {
        return calls(type, RANDOMNESS, "Keep a seed in the entity's state, and copy and hash it with the rest.");
    }

    /** Each call of, or reference to, a method whose full name matches. */
    static Stream<String> calls(JavaClass type, Pattern methods, String remedy) {
        return type.getCodeUnitAccessesFromSelf().stream()
                .filter(call -> methods.matcher(call.getTarget().getFullName()).matches())
                .map(call -> call.getDescription() + ". " + remedy);
    }
}
