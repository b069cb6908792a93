package ac.motion.fuzz;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes a target's seeds, if it has any, into its corpus. The arguments are its class, the fixtures and the corpus. */
public final class Seeds {
    private Seeds() {}

    public static void main(String[] args) throws ReflectiveOperationException, IOException {
        for (Method method : Class.forName(args[0]).getMethods()) {
            if (method.getName().equals("seeds")) {
                List<?> seeds = (List<?>) method.invoke(null, Path.of(args[1]));
                for (int i = 0; i < seeds.size(); i++) {
                    Files.write(Path.of(args[2], "seed-" + i), (byte[]) seeds.get(i));
                }
            }
        }
    }
}
