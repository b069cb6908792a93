package ac.motion.api.internal.engine;

import ac.motion.api.entity.Finding;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a world was built. A {@code fixedStep} of 0 stands for the variable step. With no referee, {@code refusedFindings} is null. */
public record Settings(
        Profile profile,
        MissingGeometry missingGeometry,
        double fixedStep,
        boolean dropsOutOfView,
        boolean dropsBehindWalls,
        int maxEntities,
        @Nullable Set<Finding.Kind> refusedFindings,
        boolean sendsLoginComplete) {}
