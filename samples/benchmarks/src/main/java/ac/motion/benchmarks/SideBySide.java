package ac.motion.benchmarks;

import java.io.File;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/**
 * Times one workload on two builds in turns, so that a machine's changing speed counts against both alike. The arguments
 * are the workload and the two class paths. {@code samples/benchmarks/compare} runs it.
 */
public final class SideBySide {
    private static final double WARM_UP_SECONDS = Double.parseDouble(System.getProperty("warm", "6"));
    private static final double TURN_SECONDS = 0.2;
    private static final int TURNS = Integer.getInteger("turns", 15);

    private SideBySide() {}

    public static void main(String[] args) throws ReflectiveOperationException, MalformedURLException {
        Side released = new Side(args[1], args[0]);
        Side built = new Side(args[2], args[0]);
        released.nanos(WARM_UP_SECONDS);
        built.nanos(WARM_UP_SECONDS);
        double[] before = new double[TURNS];
        double[] after = new double[TURNS];
        double[] gains = new double[TURNS];
        for (int turn = 0; turn < TURNS; turn++) {
            before[turn] = released.nanos(TURN_SECONDS);
            after[turn] = built.nanos(TURN_SECONDS);
            gains[turn] = before[turn] / after[turn];
        }
        System.out.printf(Locale.ROOT, "%s %.0f %.0f %.2f%n", args[0], median(before), median(after), median(gains));
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    /** One build, in a class loader of its own, so that the JIT compiles it by itself. */
    private static final class Side {
        private final ClassLoader loader;
        private final Object workload;
        private final Object files;
        private final Method measure;

        Side(String classPath, String name) throws ReflectiveOperationException, MalformedURLException {
            String[] entries = classPath.split(File.pathSeparator, -1);
            URL[] urls = new URL[entries.length];
            for (int i = 0; i < urls.length; i++) {
                urls[i] = Path.of(entries[i]).toUri().toURL();
            }
            loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
            Thread.currentThread().setContextClassLoader(loader);
            Class<?> workloads = loader.loadClass("ac.motion.cli.bench.work.Workload");
            Class<?> gameFiles = loader.loadClass("ac.motion.dat.GameFiles");
            workload = workloads
                    .getField(name.toUpperCase(Locale.ROOT).replace('-', '_'))
                    .get(null);
            files = gameFiles.getMethod("open", Path.class).invoke(null, Fixtures.DAT);
            measure = loader.loadClass("ac.motion.cli.bench.work.Cost")
                    .getMethod("of", workloads, gameFiles, double.class);
        }

        double nanos(double cpuSeconds) throws ReflectiveOperationException {
            Thread.currentThread().setContextClassLoader(loader);
            Object cost = measure.invoke(null, workload, files, cpuSeconds);
            return (Double) cost.getClass().getMethod("nanos").invoke(cost);
        }
    }
}
