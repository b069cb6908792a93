package ac.motion.api.internal.plugin;

import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.CollisionResolver;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.MoveToDriver;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.ReportJudge;
import ac.motion.api.spi.RouteFinder;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.TransportDecoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which providers a world is to use: those handed in, then those found, less those left out. */
public final class Selection {
    private static final List<Class<? extends Provider>> KINDS = List.of(
            AdjustOffsetContributor.class,
            Animator.class,
            CollisionResolver.class,
            GeometryProvider.class,
            MotionTableProvider.class,
            MoveToDriver.class,
            RouteFinder.class,
            ReportJudge.class,
            TransportDecoder.class);
    private static final Comparator<Provider> BY_CLASS =
            Comparator.comparing(provider -> provider.getClass().getName());

    private final List<Provider> given = new ArrayList<>();
    private final Set<String> excluded = new HashSet<>();
    private @Nullable ModuleLayer layer;
    private boolean discover = true;

    public void give(Provider provider) {
        if (KINDS.stream().noneMatch(kind -> kind.isInstance(provider))) {
            throw new IllegalArgumentException(provider.getClass().getName() + " implements none of the SPIs");
        }
        given.add(provider);
    }

    public void exclude(String name) {
        excluded.add(name);
    }

    public void setLayer(ModuleLayer layer) {
        this.layer = layer;
    }

    public void setDiscovery(boolean discover) {
        this.discover = discover;
    }

    public boolean isGiven(Class<? extends Provider> kind) {
        return given.stream().anyMatch(kind::isInstance);
    }

    /** Every provider that would be considered, kind by kind. */
    public List<Provider> all() {
        return KINDS.stream()
                .<Provider>flatMap(
                        kind -> (kind == AdjustOffsetContributor.class ? contributors() : ranked(kind)).stream())
                .distinct()
                .toList();
    }

    /** The providers of a kind, best first. One that is handed in stands in for those found with its id. */
    <P extends Provider> List<P> ranked(Class<P> kind) {
        List<P> candidates = new ArrayList<>();
        given.stream().filter(kind::isInstance).map(kind::cast).forEach(candidates::add);
        Set<String> taken = candidates.stream().map(Provider::id).collect(Collectors.toSet());
        found(kind).filter(provider -> !taken.contains(provider.id())).forEach(candidates::add);
        candidates.removeIf(this::isExcluded);
        candidates.sort(rank().thenComparing(BY_CLASS));
        return candidates;
    }

    /** The best of several providers that do the same job. */
    <P extends Provider> Optional<P> best(List<P> ranked) {
        if (ranked.size() > 1 && rank().compare(ranked.get(0), ranked.get(1)) == 0) {
            throw new IllegalStateException("Only one of " + describe(ranked.get(0)) + " and " + describe(ranked.get(1))
                    + " can serve, and their priorities are equal. Hand one to the builder, or leave one out.");
        }
        return ranked.stream().findFirst();
    }

    /** The contributors, in the order in which they run. */
    List<AdjustOffsetContributor> contributors() {
        List<AdjustOffsetContributor> contributors = ranked(AdjustOffsetContributor.class);
        contributors.forEach(Selection::declaration);
        contributors.sort(Comparator.<AdjustOffsetContributor, Stage>comparing(
                        c -> declaration(c).stage())
                .thenComparing(c -> declaration(c).priority(), Comparator.reverseOrder())
                .thenComparing(BY_CLASS));
        return contributors;
    }

    private Comparator<Provider> rank() {
        return Comparator.<Provider, Boolean>comparing(given::contains)
                .thenComparingInt(Provider::priority)
                .reversed();
    }

    private <P extends Provider> Stream<P> found(Class<P> kind) {
        if (!discover) {
            return Stream.empty();
        }
        ServiceLoader<P> loader = layer == null ? ServiceLoader.load(kind) : ServiceLoader.load(layer, kind);
        return loader.stream().map(ServiceLoader.Provider::get);
    }

    private boolean isExcluded(Provider provider) {
        String type = provider.getClass().getName();
        return excluded.stream()
                .anyMatch(name -> name.equals(provider.id()) || type.startsWith("ac.motion." + name + "."));
    }

    private static Contributes declaration(AdjustOffsetContributor contributor) {
        Contributes declaration = contributor.getClass().getAnnotation(Contributes.class);
        if (declaration == null) {
            throw new IllegalStateException(describe(contributor) + " must declare its stage with @Contributes");
        }
        return declaration;
    }

    private static String describe(Provider provider) {
        return provider.id() + " (" + provider.getClass().getName() + ")";
    }
}
