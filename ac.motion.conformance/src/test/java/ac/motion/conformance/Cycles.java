package ac.motion.conformance;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Who uses whom, and the cycles in that. */
final class Cycles {
    private final Map<String, Set<String>> uses = new HashMap<>();

    void add(String user, String used) {
        if (!user.equals(used)) {
            uses.computeIfAbsent(user, unused -> new HashSet<>()).add(used);
        }
    }

    Set<String> users() {
        return uses.keySet();
    }

    /** Each largest group of two or more in which every member leads to every other. */
    Set<Set<String>> find() {
        Map<String, Set<String>> reach = users().stream().collect(Collectors.toMap(user -> user, this::reachOf));
        return users().stream()
                .filter(user -> reach.get(user).contains(user))
                .map(user -> reach.get(user).stream()
                        .filter(other -> reach.getOrDefault(other, Set.of()).contains(user))
                        .collect(Collectors.toCollection(TreeSet::new)))
                .collect(Collectors.toSet());
    }

    private Set<String> reachOf(String user) {
        Set<String> reached = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(uses.get(user));
        while (!open.isEmpty()) {
            String next = open.pop();
            if (reached.add(next)) {
                open.addAll(uses.getOrDefault(next, Set.of()));
            }
        }
        return reached;
    }
}
