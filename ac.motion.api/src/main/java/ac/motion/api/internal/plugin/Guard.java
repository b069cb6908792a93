package ac.motion.api.internal.plugin;

import ac.motion.api.asset.AssetException;
import ac.motion.api.internal.notice.Warnings;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes the calls into one plugin, so that a fault costs only that call. The fault is reported under the plugin's id.
 *
 * <p>The arguments are passed beside the lambda, which then captures nothing, so a call allocates nothing.
 */
public final class Guard {
    private final String provider;
    private final Warnings warnings;

    Guard(String provider, Warnings warnings) {
        this.provider = provider;
        this.warnings = warnings;
    }

    /** The guard of a plugin that a world may lack. Nothing is ever called through that of one that it lacks. */
    public static Guard of(@Nullable Opened<?> plugin, Warnings warnings) {
        return plugin == null ? new Guard("none", warnings) : plugin.guard();
    }

    /** Returns false if the call threw. */
    public <P, A> boolean run(P plugin, A argument, BiConsumer<P, A> call) {
        try {
            call.accept(plugin, argument);
            return true;
        } catch (RuntimeException e) {
            return report(e);
        }
    }

    /** Returns false if the call threw. */
    public <P, A, B> boolean run(P plugin, A first, B second, Call<P, A, B> call) {
        try {
            call.make(plugin, first, second);
            return true;
        } catch (RuntimeException e) {
            return report(e);
        }
    }

    /** Makes a call that covers a substep of {@code dt} seconds. Returns false if it threw. */
    public <P, A, B> boolean step(P plugin, A first, B second, float dt, Step<P, A, B> call) {
        try {
            call.make(plugin, first, second, dt);
            return true;
        } catch (RuntimeException e) {
            return report(e);
        }
    }

    /** Returns the plugin's answer, or false if it threw. */
    public <P, A> boolean test(P plugin, A argument, double number, Question<P, A> question) {
        try {
            return question.ask(plugin, argument, number);
        } catch (RuntimeException e) {
            return report(e);
        }
    }

    /** Returns the plugin's answer, or {@code otherwise} if it threw. */
    public <P> float measure(P plugin, ToDoubleFunction<P> question, float otherwise) {
        try {
            return (float) question.applyAsDouble(plugin);
        } catch (RuntimeException e) {
            report(e);
            return otherwise;
        }
    }

    /** Returns what the plugin has made, or null if it threw or made nothing. */
    public <T> @Nullable T create(Supplier<T> maker) {
        try {
            return Objects.requireNonNull(maker.get(), "it made nothing");
        } catch (RuntimeException e) {
            report(e);
            return null;
        }
    }

    /** Returns a record of the game files, or null. A damaged record is the files' fault, not the plugin's. */
    <P, T> @Nullable T find(P source, int id, Lookup<P, T> lookup) {
        try {
            return lookup.find(source, id);
        } catch (AssetException e) {
            warnings.warnOnce(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            report(e);
        }
        return null;
    }

    /** Reports that the plugin has written a number that is not finite or is out of range. */
    public void rejectOutput() {
        warnings.pluginWroteNonsense(provider);
    }

    void close(AutoCloseable resource) {
        try {
            resource.close();
        } catch (Exception e) {
            report(new IllegalStateException("it could not be closed", e));
        }
    }

    private boolean report(RuntimeException fault) {
        warnings.pluginFailed(provider, fault);
        return false;
    }

    /** A call with two arguments. */
    public interface Call<P, A, B> {
        void make(P plugin, A first, B second);
    }

    /** A call with two arguments and the length of a substep. */
    public interface Step<P, A, B> {
        void make(P plugin, A first, B second, float dt);
    }

    /** A question with an argument and a number. */
    public interface Question<P, A> {
        boolean ask(P plugin, A argument, double number);
    }

    interface Lookup<P, T> {
        @Nullable
        T find(P source, int id);
    }
}
