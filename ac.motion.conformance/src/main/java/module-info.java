import org.jspecify.annotations.NullMarked;

/** Architecture rules and contract tests, for plugin authors to run in their own builds. */
@NullMarked
module ac.motion.conformance {
    requires transitive ac.motion.api;
    requires transitive com.tngtech.archunit;
    requires transitive org.junit.jupiter.api;
    requires jdk.management;
    requires org.objectweb.asm;
    requires org.objectweb.asm.tree;
    requires org.objectweb.asm.tree.analysis;

    exports ac.motion.conformance;
}
