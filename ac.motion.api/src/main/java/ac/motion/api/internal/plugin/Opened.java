package ac.motion.api.internal.plugin;

/** What a provider gave when it was opened, with the id by which its faults are reported. */
public record Opened<T>(String id, T instance) {}
