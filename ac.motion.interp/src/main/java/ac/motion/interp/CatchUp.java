package ac.motion.interp;

import ac.motion.api.body.BodyView;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;

/** Retail's limits on a correction, which hold for both ways of following. */
final class CatchUp {
    /** A body nearer to a position than this is there, in metres. */
    static final float ARRIVAL_DISTANCE = 0.05f;

    /** A body that can get no nearer than this is left where it is, in metres. */
    static final float NEAR_ENOUGH = 0.2f;

    /** Twice a runner's 4 m/s, in metres a second for each unit of run rate. */
    private static final float SPEED_PER_RUN_RATE = 8;

    private static final float FALLBACK_SPEED = 7.5f;
    private static final float BLIP_OUTDOORS = 100;
    private static final float BLIP_INDOORS = 20;
    private static final float BLIP_INDOORS_OWN_PLAYER = 25;

    private CatchUp() {}

    /** The fastest that a correction moves a body, in metres a second. Retail: twice {@code get_adjusted_max_speed}. */
    static float speed(BodyView body) {
        float rate = body.forward().equals(MotionCommand.RUN_FORWARD) ? body.forwardSpeed() : body.runRate();
        float speed = SPEED_PER_RUN_RATE * rate;
        return speed < Frame.EPSILON ? FALLBACK_SPEED : speed;
    }

    /** The distance in metres beyond which a body is put at a position, and does not travel there. */
    static float blipDistance(BodyView body) {
        if (!CellId.isInterior(body.position().cell())) {
            return BLIP_OUTDOORS;
        }
        return body.controller() == Controller.KEYS ? BLIP_INDOORS_OWN_PLAYER : BLIP_INDOORS;
    }
}
