package ac.motion.cli.inspect;

import ac.motion.api.MotionWorld;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.CollisionResolver;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.MoveToDriver;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.RouteFinder;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.cli.io.Terminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

/** Lists the providers that a world finds. */
@Command(
        name = "providers",
        description = "List the providers that a world finds, contributors in the order in which they run.")
public final class ProvidersCommand implements Callable<Integer> {
    private static final List<Class<? extends Provider>> KINDS = List.of(
            AdjustOffsetContributor.class,
            Animator.class,
            MotionTableProvider.class,
            GeometryProvider.class,
            CollisionResolver.class,
            MoveToDriver.class,
            RouteFinder.class,
            TransportDecoder.class);

    private final Terminal terminal;

    public ProvidersCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Provider> providers = MotionWorld.builder().providers();
        printRow("kind", "id", "rank", "class");
        for (Class<? extends Provider> kind : KINDS) {
            List<String> shown = new ArrayList<>();
            for (Provider provider : providers) {
                String type = provider.getClass().getName();
                // A class that provides two kinds is found once for each.
                if (kind.isInstance(provider) && !shown.contains(type)) {
                    shown.add(type);
                    printRow(kind.getSimpleName(), provider.id(), rankOf(provider), type);
                }
            }
        }
        return ExitCode.OK;
    }

    private static String rankOf(Provider provider) {
        Contributes declared = provider.getClass().getAnnotation(Contributes.class);
        return declared == null ? String.valueOf(provider.priority()) : declared.stage() + " " + declared.priority();
    }

    private void printRow(String kind, String id, String rank, String type) throws IOException {
        terminal.print(String.format(Locale.ROOT, "%-24s %-11s %-13s %s", kind, id, rank, type));
    }
}
