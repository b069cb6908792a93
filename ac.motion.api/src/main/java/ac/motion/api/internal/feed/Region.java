package ac.motion.api.internal.feed;

import java.util.ArrayList;
import java.util.List;

/** A landblock that matters to the views: who is in it, and who sees into it. */
final class Region {
    final int landblock;
    final List<Subject> members = new ArrayList<>();
    final List<OpenView> views = new ArrayList<>();

    /** Counts its members' moves, so that a view can tell whether there have been any. */
    int moves;

    Region(int landblock) {
        this.landblock = landblock;
    }

    void add(Subject subject) {
        subject.indexInRegion = members.size();
        members.add(subject);
    }

    void remove(Subject subject) {
        Subject last = members.remove(members.size() - 1);
        if (!last.equals(subject)) {
            last.indexInRegion = subject.indexInRegion;
            members.set(last.indexInRegion, last);
        }
    }
}
