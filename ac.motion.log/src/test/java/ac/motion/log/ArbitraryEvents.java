package ac.motion.log;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Makes events through their public factories and setters, found by reflection, so that new ones are tried too. */
final class ArbitraryEvents {
    private static final float[] ODD_FLOATS = {
        0f,
        -0f,
        1,
        Float.MIN_VALUE,
        Float.MAX_VALUE,
        Float.NaN,
        Float.intBitsToFloat(0xFFC00123),
        Float.POSITIVE_INFINITY,
        Float.NEGATIVE_INFINITY
    };

    private final Random random;
    private final Map<Class<?>, List<Method>> methods = new HashMap<>();

    ArbitraryEvents(long seed) {
        random = new Random(seed);
    }

    /** Every class of event in the API. */
    static List<Class<? extends MotionEvent>> kinds() throws IOException, URISyntaxException {
        Path api = Path.of(MotionEvent.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        if (Files.isDirectory(api)) {
            return kindsUnder(api);
        }
        try (FileSystem jar = FileSystems.newFileSystem(api)) {
            return kindsUnder(jar.getPath("/"));
        }
    }

    private static List<Class<? extends MotionEvent>> kindsUnder(Path root) throws IOException {
        String name = MotionEvent.class.getPackageName();
        List<Class<? extends MotionEvent>> kinds = new ArrayList<>();
        try (Stream<Path> files = Files.list(root.resolve(name.replace('.', '/')))) {
            for (Path file : files.sorted().toList()) {
                Class<?> type = Class.forName(
                        MotionEvent.class.getModule(),
                        name + "." + file.getFileName().toString().replace(".class", ""));
                if (type != null && type != MotionEvent.class && MotionEvent.class.isAssignableFrom(type)) {
                    kinds.add(type.asSubclass(MotionEvent.class));
                }
            }
        }
        return kinds;
    }

    <T> T next(Class<T> type) {
        return type.cast(value(type));
    }

    private Object value(Type type) {
        if (type instanceof ParameterizedType map && map.getRawType() == Map.class) {
            return Map.of("order.bits", random.nextInt(), "order.real", real());
        } else if (type instanceof ParameterizedType collection) {
            List<Object> items = Stream.generate(() -> value(collection.getActualTypeArguments()[0]))
                    .limit(random.nextInt(4))
                    .toList();
            return collection.getRawType() == Set.class ? new HashSet<>(items) : items;
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isEnum()) {
            return plain.getEnumConstants()[random.nextInt(plain.getEnumConstants().length)];
        }
        if (plain == Vector3fc.class) {
            return new Vector3f(coordinate(), coordinate(), coordinate());
        }
        return switch (plain.getSimpleName()) {
            case "boolean" -> random.nextBoolean();
            case "int" -> random.nextBoolean() ? random.nextInt() : random.nextInt(4);
            case "long" -> random.nextLong();
            case "float", "Float" -> real();
            case "String" -> text();
            case "MotionCommand" ->
                random.nextInt(8) == 0
                        ? MotionCommand.of(random.nextInt() >>> random.nextInt(32))
                        : MotionCommand.ofIndex(random.nextInt(420));
            case "Position" -> position();
            case "Stamps" -> stamps();
            default -> built(plain);
        };
    }

    private float real() {
        return switch (random.nextInt(4)) {
            case 0 -> ODD_FLOATS[random.nextInt(ODD_FLOATS.length)];
            case 1 -> Float.intBitsToFloat(random.nextInt());
            default -> random.nextFloat() * 3;
        };
    }

    private float coordinate() {
        return random.nextBoolean() ? ODD_FLOATS[random.nextInt(2)] : random.nextFloat() * 400 - 200;
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(8); i > 0; i--) {
            text.append((char) random.nextInt(random.nextBoolean() ? 0x80 : 0x10000));
        }
        return text.toString();
    }

    private Position position() {
        int cell = CellId.outdoor(random.nextInt(CellId.CELLS_ACROSS), random.nextInt(CellId.CELLS_ACROSS));
        float[] rot = {coordinate(), coordinate(), coordinate(), coordinate()};
        rot[random.nextBoolean() ? 0 : 3] += 300;
        float length = (float) Math.sqrt(rot[0] * rot[0] + rot[1] * rot[1] + rot[2] * rot[2] + rot[3] * rot[3]);
        return Position.of(
                cell,
                coordinate(),
                coordinate(),
                coordinate(),
                rot[0] / length,
                rot[1] / length,
                rot[2] / length,
                rot[3] / length);
    }

    private Stamps stamps() {
        Stamps stamps = Stamps.NONE;
        for (Stamp stamp : Stamp.values()) {
            if (random.nextInt(3) == 0) {
                stamps = stamps.with(stamp, random.nextBoolean() ? 0 : random.nextInt(0x10000));
            }
        }
        return stamps;
    }

    private Object built(Class<?> type) {
        Optional<Method> builder =
                methods(type).filter(m -> m.getName().equals("builder")).findFirst();
        Method factory = builder.or(() ->
                        methods(type).filter(m -> m.getName().equals("of")).findFirst())
                .orElseThrow(() -> new AssertionError("no way to make a " + type));
        Object made = call(factory, null);
        for (Method setter : methods(made.getClass()).toList()) {
            boolean sets = !Modifier.isStatic(setter.getModifiers())
                    && setter.getParameterCount() > 0
                    && setter.getReturnType() == made.getClass();
            if (sets && random.nextBoolean()) {
                made = call(setter, made);
            }
        }
        return builder.isEmpty()
                ? made
                : call(
                        methods(made.getClass())
                                .filter(m -> m.getName().equals("build"))
                                .findFirst()
                                .orElseThrow(),
                        made);
    }

    private Stream<Method> methods(Class<?> type) {
        return methods
                .computeIfAbsent(
                        type,
                        unused -> Arrays.stream(type.getMethods())
                                .sorted(Comparator.comparing(Method::toString))
                                .toList())
                .stream();
    }

    /** Tries arguments until the method accepts some. */
    private Object call(Method method, Object target) {
        for (int attempt = 0; attempt < 1000; attempt++) {
            try {
                return method.invoke(
                        target,
                        Arrays.stream(method.getGenericParameterTypes())
                                .map(this::value)
                                .toArray());
            } catch (InvocationTargetException e) {
                if (!(e.getCause() instanceof IllegalArgumentException)) {
                    throw new AssertionError(e);
                }
            } catch (IllegalAccessException e) {
                throw new AssertionError(e);
            }
        }
        throw new AssertionError(method + " accepts nothing");
    }
}
