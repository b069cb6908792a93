package ac.motion.api.internal.engine;

import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;

/** How a world was built. A {@code fixedStep} of 0 stands for the variable step. */
public record Settings(
        Profile profile,
        MissingGeometry missingGeometry,
        double fixedStep,
        boolean dropsOutOfView,
        int maxEntities,
        boolean sendsLoginComplete) {}
