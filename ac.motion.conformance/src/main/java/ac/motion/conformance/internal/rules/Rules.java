package ac.motion.conformance.internal.rules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes ArchUnit rules out of functions that list violations. */
public final class Rules {
    private Rules() {}

    /** A rule that looks at one class at a time. */
    public static ArchRule of(String description, Function<JavaClass, Stream<String>> violations) {
        return of(description, (type, plugin) -> violations.apply(type));
    }

    /** A rule that also needs to know the other classes under test. */
    public static ArchRule of(String description, BiFunction<JavaClass, PluginClasses, Stream<String>> violations) {
        return ArchRuleDefinition.classes().should(new ArchCondition<JavaClass>(description) {
            private PluginClasses plugin = new PluginClasses(List.of());

            @Override
            public void init(Collection<JavaClass> all) {
                plugin = new PluginClasses(all);
            }

            @Override
            public void check(JavaClass type, ConditionEvents events) {
                violations
                        .apply(type, plugin)
                        .distinct()
                        .forEach(violation -> events.add(SimpleConditionEvent.violated(type, violation)));
            }
        });
    }
}
