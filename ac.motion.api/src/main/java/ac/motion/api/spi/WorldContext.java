package ac.motion.api.spi;

import ac.motion.api.profile.Profile;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/** What a world tells a provider that it opens. Only the world implements this. */
public interface WorldContext {
    /** The world's profile. */
    Profile profile();

    /** The folder of the game's files, if the host named one. */
    Optional<Path> gameFiles();

    /** Logs a warning and tells the listeners, unless the same text has been given before. */
    void warnOnce(String message);

    /**
     * The world's one resource of a type, opened on first use and closed with the world, for providers that share one.
     */
    <T extends AutoCloseable> T shared(Class<T> type, Supplier<T> opener);
}
