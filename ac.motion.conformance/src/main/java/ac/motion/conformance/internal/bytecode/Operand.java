package ac.motion.conformance.internal.bytecode;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.analysis.BasicValue;

/** An object on the operand stack: its declared type, and the field that it was read from, if any. */
public final class Operand extends BasicValue {
    static final Operand UNKNOWN = new Operand(Type.getType(Object.class), "", false);

    /** A parameter that is declared as {@code Object}, and so may be anything that the caller has. */
    static final Operand ANY_ARGUMENT = new Operand(Type.getType(Object.class), "(argument)", false);

    private final String field;
    private final boolean staticField;

    Operand(Type type, String field, boolean staticField) {
        super(type);
        this.field = field;
        this.staticField = staticField;
    }

    public String typeName() {
        return getType().getClassName();
    }

    /** As {@code package.Class.name}, or empty. */
    public String field() {
        return field;
    }

    public boolean isStaticField() {
        return staticField;
    }

    public boolean isAnyArgument() {
        return equals(ANY_ARGUMENT);
    }

    Operand as(Type type) {
        return new Operand(type, field, staticField);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Operand that && getType().equals(that.getType()) && field.equals(that.field);
    }

    @Override
    public int hashCode() {
        return Objects.hash(getType(), field);
    }
}
