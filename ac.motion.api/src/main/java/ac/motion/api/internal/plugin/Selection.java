package ac.motion.api.internal.plugin;

import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.CollisionResolver;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.MoveToDriver;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.ReportJudge;
import ac.motion.api.spi.RouteFinder;
import ac.motion.api.spi.TransportDecoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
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

    /** Every provider that would be considered, kind by kind. */
    public List<Provider> all() {
        return candidates().all();
    }

    boolean isGiven(Class<? extends Provider> kind) {
        return !givenOf(kind).isEmpty();
    }

    /** Looks for providers. One that is handed in stands in for those found with its id. */
    Candidates candidates() {
        Candidates candidates = new Candidates(List.copyOf(given));
        for (Class<? extends Provider> kind : KINDS) {
            List<Provider> ofKind = givenOf(kind);
            Set<String> taken = new HashSet<>();
            for (Provider provider : ofKind) {
                taken.add(provider.id());
            }
            for (Provider provider : found(kind)) {
                if (!taken.contains(provider.id())) {
                    ofKind.add(provider);
                }
            }
            ofKind.removeIf(this::isExcluded);
            candidates.put(kind, ofKind);
        }
        return candidates;
    }

    private List<Provider> givenOf(Class<? extends Provider> kind) {
        List<Provider> ofKind = new ArrayList<>();
        for (Provider provider : given) {
            if (kind.isInstance(provider)) {
                ofKind.add(provider);
            }
        }
        return ofKind;
    }

    private <P extends Provider> Iterable<P> found(Class<P> kind) {
        if (!discover) {
            return List.of();
        }
        return layer == null ? ServiceLoader.load(kind) : ServiceLoader.load(layer, kind);
    }

    private boolean isExcluded(Provider provider) {
        for (String name : excluded) {
            if (name.equals(provider.id()) || provider.getClass().getName().startsWith("ac.motion." + name + ".")) {
                return true;
            }
        }
        return false;
    }
}
