package ac.motion.conformance.internal.bytecode;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Reads class files. */
public final class ClassFiles {
    private ClassFiles() {}

    public static ClassNode read(JavaClass type) {
        try {
            return read(type.getSource().orElseThrow().getUri().toURL());
        } catch (IOException e) {
            throw new UncheckedIOException("The class file of " + type.getName() + " cannot be found.", e);
        }
    }

    public static ClassNode read(URL file) {
        try (InputStream in = file.openStream()) {
            ClassNode node = new ClassNode();
            new ClassReader(in).accept(node, ClassReader.SKIP_FRAMES);
            return node;
        } catch (IOException e) {
            throw new UncheckedIOException(file + " cannot be read.", e);
        }
    }
}
