package ac.motion.conformance.internal.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;

/** Follows objects through a method's stack and local variables. */
final class OperandTracker extends BasicInterpreter {
    OperandTracker() {
        super(ASM9);
    }

    @Override
    public BasicValue newValue(@Nullable Type type) {
        return type != null && type.getSort() >= Type.ARRAY ? new Operand(type, "", false) : super.newValue(type);
    }

    @Override
    public BasicValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
        return type.equals(Type.getType(Object.class)) ? Operand.ANY_ARGUMENT : newValue(type);
    }

    @Override
    public BasicValue newOperation(AbstractInsnNode node) throws AnalyzerException {
        return withField(node, super.newOperation(node));
    }

    @Override
    public @Nullable BasicValue unaryOperation(AbstractInsnNode node, BasicValue value) throws AnalyzerException {
        BasicValue result = super.unaryOperation(node, value);
        if (node.getOpcode() == CHECKCAST && value instanceof Operand operand) {
            return operand.as(result.getType());
        }
        return result == null ? null : withField(node, result);
    }

    /** An element counts as a part of the field that holds its array. */
    @Override
    public @Nullable BasicValue binaryOperation(AbstractInsnNode node, BasicValue first, BasicValue second)
            throws AnalyzerException {
        if (node.getOpcode() != AALOAD) {
            return super.binaryOperation(node, first, second);
        }
        return first instanceof Operand array && array.getType().getSort() == Type.ARRAY
                ? array.as(Type.getType(array.getType().getDescriptor().substring(1)))
                : Operand.UNKNOWN;
    }

    @Override
    public @Nullable BasicValue naryOperation(AbstractInsnNode node, List<? extends BasicValue> values)
            throws AnalyzerException {
        String name = node instanceof MethodInsnNode call ? call.owner + "." + call.name : "";
        return switch (name) {
            case "java/lang/Class.cast" -> values.get(1);
            case "java/util/Objects.requireNonNull" -> values.get(0);
            default -> super.naryOperation(node, values);
        };
    }

    /** Where two paths meet, the operand of which more is known stands for both. */
    @Override
    public BasicValue merge(BasicValue first, BasicValue second) {
        if (first instanceof Operand one && second instanceof Operand other) {
            return knowledgeOf(other) > knowledgeOf(one) ? other : one;
        }
        return super.merge(first, second);
    }

    private static int knowledgeOf(Operand operand) {
        if (!operand.field().isEmpty()) {
            return 2;
        }
        return operand.getType().equals(NULL_TYPE) || operand.equals(Operand.UNKNOWN) ? 0 : 1;
    }

    private static BasicValue withField(AbstractInsnNode node, BasicValue value) {
        return node instanceof FieldInsnNode field && value instanceof Operand
                ? new Operand(
                        value.getType(),
                        field.owner.replace('/', '.') + "." + field.name,
                        node.getOpcode() == GETSTATIC)
                : value;
    }
}
