package ac.motion.api.internal.plugin;

/** What a provider gave when it was opened, with the guard through which it is called. */
public record Opened<T>(Guard guard, T instance) {}
