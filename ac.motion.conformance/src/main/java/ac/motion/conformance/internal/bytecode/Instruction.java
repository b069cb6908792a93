package ac.motion.conformance.internal.bytecode;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/** One instruction of a method, with the operand stack that it finds. */
public record Instruction(
        ClassNode owner, MethodNode method, int line, AbstractInsnNode node, Frame<BasicValue> frame) {
    /** Every instruction of a class that can be reached. */
    public static List<Instruction> allIn(JavaClass type) {
        ClassNode owner = ClassFiles.read(type);
        List<Instruction> all = new ArrayList<>();
        for (MethodNode method : owner.methods) {
            Frame<BasicValue>[] frames = analyse(owner, method);
            int line = 0;
            for (int i = 0; i < frames.length; i++) {
                AbstractInsnNode node = method.instructions.get(i);
                if (node instanceof LineNumberNode number) {
                    line = number.line;
                } else if (frames[i] != null) {
                    all.add(new Instruction(owner, method, line, node, frames[i]));
                }
            }
        }
        return all;
    }

    /** An operand, counted from the top of the stack. */
    public Operand operand(int depth) {
        return frame.getStack(frame.getStackSize() - 1 - depth) instanceof Operand operand ? operand : Operand.UNKNOWN;
    }

    /** The name of the type that a cast leads to. */
    public String castTarget() {
        return Type.getObjectType(((TypeInsnNode) node).desc).getClassName();
    }

    /** The place in the source, in the form that an IDE links. */
    public String place() {
        return owner.name.replace('/', '.') + "." + method.name + " (" + owner.sourceFile + ":" + line + ")";
    }

    private static Frame<BasicValue>[] analyse(ClassNode owner, MethodNode method) {
        try {
            return new Analyzer<>(new OperandTracker()).analyze(owner.name, method);
        } catch (AnalyzerException e) {
            throw new IllegalStateException(owner.name + "." + method.name + " is not valid bytecode.", e);
        }
    }
}
