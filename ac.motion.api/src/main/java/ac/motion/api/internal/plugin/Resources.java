package ac.motion.api.internal.plugin;

import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.profile.Profile;
import ac.motion.api.spi.WorldContext;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps whatever providers open, and closes it in reverse order. */
public final class Resources implements AutoCloseable {
    private final Warnings warnings;
    private final WorldContext context;
    private final Map<Class<?>, AutoCloseable> shared = new HashMap<>();
    private final Deque<Opened<AutoCloseable>> open = new ArrayDeque<>();

    public Resources(Profile profile, @Nullable Path gameFiles, Warnings warnings) {
        this.warnings = warnings;
        context = new ProviderContext(profile, gameFiles);
    }

    /** What providers are opened with. */
    WorldContext context() {
        return context;
    }

    public <T> Opened<T> keep(String id, T instance) {
        Guard guard = new Guard(id, warnings);
        if (instance instanceof AutoCloseable closeable) {
            open.push(new Opened<>(guard, closeable));
        }
        return new Opened<>(guard, Objects.requireNonNull(instance, () -> "the provider " + id + " opened nothing"));
    }

    @Override
    public void close() {
        while (!open.isEmpty()) {
            Opened<AutoCloseable> resource = open.pop();
            resource.guard().close(resource.instance());
        }
    }

    /** Closes something before the world closes. */
    public void release(AutoCloseable instance) {
        for (Iterator<Opened<AutoCloseable>> all = open.iterator(); all.hasNext(); ) {
            Opened<AutoCloseable> resource = all.next();
            if (resource.instance().equals(instance)) {
                all.remove();
                resource.guard().close(instance);
                return;
            }
        }
    }

    private final class ProviderContext implements WorldContext {
        private final Profile profile;
        private final @Nullable Path gameFiles;

        ProviderContext(Profile profile, @Nullable Path gameFiles) {
            this.profile = profile;
            this.gameFiles = gameFiles;
        }

        @Override
        public Profile profile() {
            return profile;
        }

        @Override
        public Optional<Path> gameFiles() {
            return Optional.ofNullable(gameFiles);
        }

        @Override
        public void warnOnce(String message) {
            warnings.warnOnce(message);
        }

        @Override
        public <T extends AutoCloseable> T shared(Class<T> type, Supplier<T> opener) {
            AutoCloseable resource = shared.get(type);
            if (resource == null) {
                resource = keep(type.getName(), opener.get()).instance();
                shared.put(type, resource);
            }
            return type.cast(resource);
        }
    }
}
