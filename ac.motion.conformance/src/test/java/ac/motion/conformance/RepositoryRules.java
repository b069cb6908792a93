package ac.motion.conformance;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import ac.motion.api.body.Trait;
import ac.motion.conformance.internal.bytecode.Instruction;
import ac.motion.conformance.internal.rules.Rules;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/** Rules for this repository's own code, which mean nothing to a plugin. */
final class RepositoryRules {
    static final ArchRule NO_PACKAGE_CYCLES =
            slices().matching("ac.motion.(**)").should().beFreeOfCycles();

    /** A record's constructor and patterns break its users when a component is added. */
    static final ArchRule NO_PUBLIC_RECORDS = Rules.of(
            "not be public records",
            type -> type.isRecord() && isVisible(type)
                    ? Stream.of(type.getName() + " is a public record. Make it a final class with a builder.")
                    : Stream.empty());

    static final ArchRule NO_LEAKS = Rules.of("show no internal type", RepositoryRules::leaksOf);

    static final ArchRule NO_BRANCH_ON_PLAYERS =
            Rules.of("treat players as anybody else", RepositoryRules::playerTestsOf);

    static final ArchRule NO_POSE_OR_VELOCITY_WRITES = Rules.of(
            "leave a body's pose and velocity to the physics",
            type -> type.getCodeUnitAccessesFromSelf().stream()
                    .filter(call -> call.getTarget().isAnnotatedWith("ac.motion.api.internal.body.PhysicsOnly"))
                    .map(call -> call.getDescription() + ". Ask a class of the package physics to do that."));

    private static final int FIRST_PLAYER_ID = 0x50000000;

    private RepositoryRules() {}

    private static Stream<String> playerTestsOf(JavaClass type) {
        return Instruction.allIn(type).stream()
                .filter(step -> (step.node() instanceof FieldInsnNode field
                                && field.owner.equals(Type.getInternalName(Trait.class))
                                && field.name.startsWith("PLAYER"))
                        || (step.node() instanceof LdcInsnNode constant && constant.cst.equals(FIRST_PLAYER_ID)))
                .map(step -> step.place() + " tells players from others. One pipeline serves every entity.");
    }

    private static Stream<String> leaksOf(JavaClass type) {
        if (!isVisible(type)) {
            return Stream.empty();
        }
        Stream<JavaClass> inherited = Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
                .flatMap(parent -> parent.getAllInvolvedRawTypes().stream());
        Stream<JavaClass> inSignatures = type.getMembers().stream()
                .filter(member -> isOpen(member.getModifiers()))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream());
        return Stream.concat(inherited, inSignatures)
                .filter(shown -> shown.getName().contains(".internal."))
                .map(shown -> type.getName() + " shows " + shown.getName() + ", which users cannot see.");
    }

    private static boolean isVisible(JavaClass type) {
        return isOpen(type.getModifiers())
                && type.getEnclosingClass().map(RepositoryRules::isVisible).orElse(true);
    }

    private static boolean isOpen(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }
}
