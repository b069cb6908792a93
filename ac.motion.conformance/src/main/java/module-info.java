import org.jspecify.annotations.NullMarked;

/** Architecture rules and contract tests, for plugin authors to run in their own builds. */
@NullMarked
module ac.motion.conformance {
    requires transitive ac.motion.api;
    requires jdk.management;

    exports ac.motion.conformance;
}
