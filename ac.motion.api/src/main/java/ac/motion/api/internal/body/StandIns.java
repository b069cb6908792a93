package ac.motion.api.internal.body;

import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;

/** The shapes of bodies whose setup is missing. They move and keep their distance, but are no obstacle. */
final class StandIns {
    private static final Setup CREATURE = Setup.builder(0)
            .radius(0.5f)
            .height(1.8f)
            .stepUpHeight(0.6f)
            .stepDownHeight(1.5f)
            .addSphere(Sphere.of(0, 0, 0.5f, 0.5f))
            .addSphere(Sphere.of(0, 0, 1.3f, 0.5f))
            .build();
    private static final Setup THING =
            Setup.builder(0).addSphere(Sphere.of(0, 0, 0.1f, 0.1f)).build();

    private StandIns() {}

    static Setup shape(boolean creature) {
        return creature ? CREATURE : THING;
    }
}
