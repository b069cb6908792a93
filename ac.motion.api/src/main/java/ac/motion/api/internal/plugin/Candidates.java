package ac.motion.api.internal.plugin;

import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.Provider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The providers that one world chooses from, kind by kind, best first. Each kind is looked for once. */
final class Candidates {
    private final List<Provider> given;
    private final Map<Class<? extends Provider>, List<Provider>> byKind = new LinkedHashMap<>();

    Candidates(List<Provider> given) {
        this.given = given;
    }

    /** Takes all of a kind. Contributors go into the order in which they run, and others by their rank. */
    void put(Class<? extends Provider> kind, List<Provider> providers) {
        if (kind == AdjustOffsetContributor.class) {
            for (Provider contributor : providers) {
                declaration(contributor);
            }
            providers.sort(Candidates::compareTurns);
        } else {
            providers.sort(this::compareRanksThenClasses);
        }
        byKind.put(kind, providers);
    }

    List<Provider> all() {
        Set<Provider> all = new LinkedHashSet<>();
        for (List<Provider> ofKind : byKind.values()) {
            all.addAll(ofKind);
        }
        return List.copyOf(all);
    }

    <P extends Provider> List<P> ranked(Class<P> kind) {
        List<P> ranked = new ArrayList<>();
        for (Provider provider : byKind.getOrDefault(kind, List.of())) {
            ranked.add(kind.cast(provider));
        }
        return ranked;
    }

    /** The one that is to serve, where only one can. */
    <P extends Provider> @Nullable P best(Class<P> kind) {
        List<P> ranked = ranked(kind);
        if (ranked.size() > 1) {
            requireNoTie(ranked.get(0), ranked.get(1));
        }
        return ranked.isEmpty() ? null : ranked.get(0);
    }

    /** The best for each id. */
    <P extends Provider> Map<String, P> bestById(Class<P> kind) {
        Map<String, P> best = new HashMap<>();
        for (P provider : ranked(kind)) {
            P better = best.putIfAbsent(provider.id(), provider);
            if (better != null) {
                requireNoTie(better, provider);
            }
        }
        return Map.copyOf(best);
    }

    private void requireNoTie(Provider first, Provider second) {
        if (compareRanks(first, second) == 0) {
            throw new IllegalStateException("Only one of " + describe(first) + " and " + describe(second)
                    + " can serve, and their priorities are equal. Hand one to the builder, or leave one out.");
        }
    }

    /** One that is handed in goes first, and then the higher priority. */
    private int compareRanks(Provider a, Provider b) {
        int byOrigin = Boolean.compare(given.contains(b), given.contains(a));
        return byOrigin != 0 ? byOrigin : Integer.compare(b.priority(), a.priority());
    }

    private int compareRanksThenClasses(Provider a, Provider b) {
        int byRank = compareRanks(a, b);
        return byRank != 0 ? byRank : compareClasses(a, b);
    }

    private static int compareTurns(Provider a, Provider b) {
        int byStage = declaration(a).stage().compareTo(declaration(b).stage());
        int byPriority =
                Integer.compare(declaration(b).priority(), declaration(a).priority());
        return byStage != 0 ? byStage : byPriority != 0 ? byPriority : compareClasses(a, b);
    }

    private static int compareClasses(Provider a, Provider b) {
        return a.getClass().getName().compareTo(b.getClass().getName());
    }

    private static Contributes declaration(Provider contributor) {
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
