package ac.motion.conformance.internal.rules;

import ac.motion.conformance.internal.bytecode.ClassFiles;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds calls that end in one of the functions that {@link Math} may round differently from JVM to JVM. */
public final class Trigonometry {
    private static final Pattern UNSTEADY =
            Pattern.compile("a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot|cosFromSin");

    private final Map<String, ClassNode> jomlClasses = new HashMap<>();
    private final Set<String> visited = new HashSet<>();

    private Trigonometry() {}

    public static Stream<String> unsteadyCallsIn(JavaClass type) {
        Trigonometry search = new Trigonometry();
        return type.getCodeUnitAccessesFromSelf().stream()
                .filter(search::isUnsteady)
                .map(call -> call.getDescription()
                        + ". Its last bits depend on the JVM: use Angles, the methods of Frame, or StrictMath.");
    }

    private boolean isUnsteady(JavaCodeUnitAccess<?> call) {
        String parameters = call.getTarget().getRawParameterTypes().stream()
                .map(Trigonometry::descriptorOf)
                .collect(Collectors.joining("", "(", ")"));
        visited.clear();
        return isUnsteady(call.getTargetOwner().getName().replace('.', '/'), call.getName(), parameters);
    }

    /** Follows calls through JOML's own code, because its names do not tell which methods take a sine. */
    private boolean isUnsteady(String owner, String name, String descriptor) {
        if (owner.equals("java/lang/Math") || owner.equals("org/joml/Math")) {
            return UNSTEADY.matcher(name).matches();
        } else if (!owner.matches("org/joml/(Vector|Quaternion|Matrix|AxisAngle)\\w+")
                || !visited.add(owner + name + descriptor)) {
            return false;
        }
        String implementation = owner.endsWith("c") ? owner.substring(0, owner.length() - 1) : owner;
        return jomlClasses.computeIfAbsent(implementation, Trigonometry::read).methods.stream()
                .filter(method -> method.name.equals(name) && method.desc.startsWith(descriptor))
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .anyMatch(node -> node instanceof MethodInsnNode next && isUnsteady(next.owner, next.name, next.desc));
    }

    private static ClassNode read(String jomlClass) {
        return ClassFiles.read(Objects.requireNonNull(Vector3f.class.getResource("/" + jomlClass + ".class")));
    }

    private static String descriptorOf(JavaClass type) {
        if (type.isArray()) {
            return "[" + descriptorOf(type.getComponentType());
        }
        return type.isPrimitive()
                ? Type.getDescriptor(type.reflect())
                : "L" + type.getName().replace('.', '/') + ";";
    }
}
