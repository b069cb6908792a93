package ac.motion.table.internal;

import ac.motion.api.profile.Profile;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.Playbacks;
import ac.motion.api.spi.WorldContext;
import com.google.auto.service.AutoService;

/** Provides playbacks that follow a motion table as the retail client does. */
@AutoService(Animator.class)
public final class TableAnimator implements Animator {
    /** Is called by the service loader. */
    public TableAnimator() {}

    @Override
    public String id() {
        return "table";
    }

    @Override
    public Playbacks open(WorldContext world) {
        Profile profile = world.profile();
        return (table, setup) -> new TablePlayback(table, setup == null ? null : setup.defaultAnimation(), profile);
    }
}
