package ac.motion.interp;

import ac.motion.api.body.BodyView;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;

/** Limits on a correction. All but the top speed are retail's, and hold for both ways of following. */
final class CatchUp {
    /** A body nearer to a position than this is there, in metres. */
    static final float ARRIVAL_DISTANCE = 0.05f;

    /** A body that can get no nearer than this is left where it is, in metres. */
    static final float NEAR_ENOUGH = 0.2f;

    /** In metres a second for each unit of run rate. */
    private static final float RUN_SPEED = 4;

    private static final float FALLBACK_SPEED = 7.5f;
    private static final float BLIP_OUTDOORS = 100;
    private static final float BLIP_INDOORS = 20;
    private static final float BLIP_INDOORS_OWN_PLAYER = 25;

    private CatchUp() {}

    /** The fastest that a correction moves a body, in metres a second. Retail: twice {@code get_adjusted_max_speed}. */
    static float speed(BodyView body) {
        float rate = body.forward().equals(MotionCommand.RUN_FORWARD) ? body.forwardSpeed() : body.runRate();
        float speed = 2 * RUN_SPEED * rate;
        return speed < Frame.EPSILON ? FALLBACK_SPEED : speed;
    }

    /** How fast a body runs, in metres a second. A slow or a small one is allowed a plain human's speed. */
    static float topSpeed(BodyView body) {
        return RUN_SPEED * Math.max(1, body.runRate()) * Math.max(1, body.scale());
    }

    /** The distance in metres beyond which a body is put at a position, and does not travel there. */
    static float blipDistance(BodyView body) {
        if (!CellId.isInterior(body.position().cell())) {
            return BLIP_OUTDOORS;
        }
        return body.controller() == Controller.KEYS ? BLIP_INDOORS_OWN_PLAYER : BLIP_INDOORS;
    }
}
