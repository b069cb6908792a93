package ac.motion.api.combat;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import ac.motion.api.body.BodyView;
import org.joml.Vector3f;

/**
 * What an attack hook strikes: a level wedge that opens from the attacker's axis, clockwise from its left edge to its
 * right. The edges are directions in the attacker's own axes, where +X is right and +Y is ahead. Retail: {@code
 * AttackCone}.
 *
 * @since 0.2.0
 */
public final class Blow {
    private final AnimationHook hook;

    private Blow(AnimationHook hook) {
        this.hook = hook;
    }

    /**
     * The blow of an animation's hook.
     *
     * @throws IllegalArgumentException if the hook is not of the type {@link HookType#ATTACK}
     */
    public static Blow of(AnimationHook hook) {
        if (hook.type() != HookType.ATTACK) {
            throw new IllegalArgumentException("The hook " + hook + " is no attack.");
        }
        return new Blow(hook);
    }

    /** The index of the attacker's part that strikes, or -1 for none. It has no effect on who is hit. */
    public int part() {
        return hook.intValue(0);
    }

    /** The x of the wedge's left edge. */
    public float leftX() {
        return hook.floatValue(1);
    }

    /** The y of the wedge's left edge. */
    public float leftY() {
        return hook.floatValue(2);
    }

    /** The x of the wedge's right edge. */
    public float rightX() {
        return hook.floatValue(3);
    }

    /** The y of the wedge's right edge. */
    public float rightY() {
        return hook.floatValue(4);
    }

    /** How far it reaches from the attacker's axis, in metres at scale 1. */
    public float reach() {
        return hook.floatValue(5);
    }

    /** How high it strikes above the attacker's feet, in metres at scale 1. */
    public float height() {
        return hook.floatValue(6);
    }

    /** Whether it hits a body: that body's cylinder is within reach, meets the wedge and spans the blow's height. */
    public boolean hits(BodyView attacker, BodyView target) {
        Vector3f at = attacker.position().offsetTo(target.position(), new Vector3f());
        attacker.position().toOwnAxes(at.x, at.y, at.z, at);
        float height = height() * attacker.scale() - at.z;
        float radius = target.radius();
        return height >= 0
                && height <= target.height()
                && Math.sqrt(at.x * at.x + at.y * at.y) <= reach() * attacker.scale() + radius
                && (isInWedge(at)
                        || distanceFromEdge(leftX(), leftY(), at) <= radius
                        || distanceFromEdge(rightX(), rightY(), at) <= radius);
    }

    @Override
    public String toString() {
        return hook.toString();
    }

    private boolean isInWedge(Vector3f point) {
        boolean rightOfLeftEdge = leftY() * point.x >= leftX() * point.y;
        boolean leftOfRightEdge = rightY() * point.x <= rightX() * point.y;
        boolean overHalfATurn = leftY() * rightX() < leftX() * rightY();
        return overHalfATurn ? rightOfLeftEdge || leftOfRightEdge : rightOfLeftEdge && leftOfRightEdge;
    }

    private static double distanceFromEdge(float x, float y, Vector3f point) {
        boolean beside = x * point.x + y * point.y > 0;
        return beside
                ? Math.abs(x * point.y - y * point.x) / Math.sqrt(x * x + y * y)
                : Math.sqrt(point.x * point.x + point.y * point.y);
    }
}
