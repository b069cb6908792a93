package ac.motion.conformance.internal.rules;

import ac.motion.conformance.internal.bytecode.Instruction;
import ac.motion.conformance.internal.bytecode.Operand;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds state that all worlds of a JVM would share, and that no snapshot would keep. */
public final class StaticState {
    private static final String REMEDY = ". Every world shares that, and no snapshot keeps it: move it into what open()"
            + " or create() returns, or make it immutable.";
    private static final Pattern MUTABLE_TYPES = Pattern.compile(String.join(
            "|",
            "ac\\.motion\\.api\\.(space\\.(Frame|Pose)|collision\\.(Footing|SweepResult)|state\\.StateHash)",
            "org\\.joml\\.(Vector|Quaternion|Matrix|AxisAngle)\\w*[fdiL]",
            "java\\.lang\\.(\\w*ThreadLocal|StringBuilder|StringBuffer)",
            "java\\.nio\\.\\w*Buffer",
            "java\\.util\\.(\\w*Random|BitSet|concurrent\\.atomic\\.\\w+|random\\.\\w+)"));
    private static final Pattern CHANGERS = Pattern.compile("java/util/[\\w/]+\\."
            + "(add|put|remove|retain|clear|set|compute|merge|replace|offer|poll|push|pop|sort)\\w*");

    private StaticState() {}

    public static Stream<String> in(JavaClass type, PluginClasses plugin) {
        return Stream.concat(
                        type.getFields().stream()
                                .filter(field -> has(field, JavaModifier.STATIC) && !has(field, JavaModifier.SYNTHETIC))
                                .filter(field ->
                                        !has(field, JavaModifier.FINAL) || isMutable(field.getRawType(), plugin))
                                .map(field -> "The static field " + field.getFullName() + " can change"),
                        Instruction.allIn(type).stream()
                                .filter(step -> !step.method().name.equals("<clinit>"))
                                .flatMap(step -> changedBy(step)
                                        .filter(Operand::isStaticField)
                                        .map(changed -> step.place() + " changes the contents of " + changed.field())))
                .map(violation -> violation + REMEDY);
    }

    private static boolean isMutable(JavaClass type, PluginClasses plugin) {
        return MUTABLE_TYPES.matcher(type.getName()).matches()
                || (plugin.contains(type)
                        && type.getAllFields().stream()
                                .anyMatch(field -> plugin.contains(field.getOwner())
                                        && !has(field, JavaModifier.STATIC)
                                        && !has(field, JavaModifier.FINAL)));
    }

    /** The array or collection that an instruction writes to, if any. */
    private static Stream<Operand> changedBy(Instruction step) {
        int opcode = step.node().getOpcode();
        if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
            return Stream.of(step.operand(2));
        }
        if (!(step.node() instanceof MethodInsnNode call)) {
            return Stream.empty();
        }
        String name = call.owner + "." + call.name;
        if (name.equals("java/lang/System.arraycopy")) {
            return Stream.of(step.operand(2));
        } else if (name.equals("java/util/Arrays.fill")) {
            return Stream.of(step.operand(Type.getArgumentCount(call.desc) - 1));
        }
        return opcode != Opcodes.INVOKESTATIC && CHANGERS.matcher(name).matches()
                ? Stream.of(step.operand(Type.getArgumentCount(call.desc)))
                : Stream.empty();
    }

    private static boolean has(JavaField field, JavaModifier modifier) {
        return field.getModifiers().contains(modifier);
    }
}
