package ac.motion.table.internal;

import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.TableSource;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.WorldContext;
import com.google.auto.service.AutoService;
import org.jspecify.annotations.Nullable;

/** Offers the built-in humanoid table to creatures whose own is missing. It answers to no table id. */
@AutoService(MotionTableProvider.class)
public final class HumanoidProvider implements MotionTableProvider {
    /** Is called by the service loader. */
    public HumanoidProvider() {}

    @Override
    public String id() {
        return "humanoid";
    }

    @Override
    public int priority() {
        return -100;
    }

    @Override
    public TableSource open(WorldContext world) {
        return new StandIn();
    }

    private static final class StandIn implements TableSource {
        @Override
        public @Nullable MotionTable table(int id) {
            return null;
        }

        @Override
        public MotionTable standIn() {
            return HumanoidTable.TABLE;
        }
    }
}
