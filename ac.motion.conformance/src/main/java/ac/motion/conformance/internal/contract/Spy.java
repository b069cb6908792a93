package ac.motion.conformance.internal.contract;

import ac.motion.api.space.Frame;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.WorldContext;
import ac.motion.api.state.StateHash;
import java.lang.invoke.MethodHandles;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A contributor that wraps another's adjusters. The pipeline reads a contributor's place from its class, so each spy is
 * of a subclass made on the spot, with the annotation of the original and a name that sorts like it.
 */
abstract class Spy implements AdjustOffsetContributor {
    private String id = "";
    private Function<WorldContext, PerEntity<OffsetAdjuster>> opener = world -> Idle::new;
    private UnaryOperator<OffsetAdjuster> wrapper = UnaryOperator.identity();

    static Spy on(AdjustOffsetContributor original, UnaryOperator<OffsetAdjuster> wrapper) {
        Contributes place = original.getClass().getAnnotation(Contributes.class);
        if (place == null) {
            throw new AssertionError(original.id() + " declares no stage. Annotate it with @Contributes(stage = ...).");
        }
        Spy spy = idle(original.getClass().getName(), place.stage(), place.priority(), wrapper);
        spy.id = original.id();
        spy.opener = original::open;
        return spy;
    }

    /** A contributor whose adjusters change nothing. */
    static Spy idle(String name, Stage stage, int priority, UnaryOperator<OffsetAdjuster> wrapper) {
        try {
            Spy spy = (Spy) MethodHandles.lookup()
                    .defineHiddenClass(subclass(name, stage, priority), true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
            spy.id = name;
            spy.wrapper = wrapper;
            return spy;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("A spy on " + name + " could not be made.", e);
        }
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final PerEntity<OffsetAdjuster> open(WorldContext world) {
        PerEntity<OffsetAdjuster> opened = opener.apply(world);
        return new PerEntity<>() {
            @Override
            public OffsetAdjuster create() {
                return wrapper.apply(opened.create());
            }

            @Override
            public void close() {
                opened.close();
            }
        };
    }

    private static byte[] subclass(String name, Stage stage, int priority) {
        String parent = Type.getInternalName(Spy.class);
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(Opcodes.V17, Opcodes.ACC_FINAL, parent + "$" + name.replaceAll("\\W", "\\$"), null, parent, null);
        AnnotationVisitor place = type.visitAnnotation(Type.getDescriptor(Contributes.class), true);
        place.visitEnum("stage", Type.getDescriptor(Stage.class), stage.name());
        place.visit("priority", priority);
        place.visitEnd();
        MethodVisitor constructor = type.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, parent, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        return type.toByteArray();
    }

    private static final class Idle implements OffsetAdjuster {
        @Override
        public void adjust(AdjustContext body, Frame offset, float dt) {}

        @Override
        public OffsetAdjuster copy() {
            return this;
        }

        @Override
        public void hash(StateHash hash) {}
    }
}
