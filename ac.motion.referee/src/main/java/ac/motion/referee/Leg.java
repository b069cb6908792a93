package ac.motion.referee;

import ac.motion.api.space.PositionView;
import ac.motion.api.spi.ReportContext;

/** The straight line from the place that a client last named to the one that it names now. Lengths are in metres. */
final class Leg {
    private double level;
    private double rise;
    private double fromBody;

    void measure(ReportContext player, PositionView claimed) {
        level = levelDistance(player.previous(), claimed);
        rise = claimed.z() - player.previous().z();
        fromBody = levelDistance(player.position(), claimed);
    }

    double level() {
        return level;
    }

    double rise() {
        return rise;
    }

    double length() {
        return Math.sqrt(level * level + rise * rise);
    }

    /** The level length that no descent explains. A slide or a fall may carry a body as far as it drops. */
    double ownEffort() {
        return Math.max(0, level + Math.min(0, rise));
    }

    /** How far, measured level, it ends from where the player's keys have carried the world's own body. */
    double fromBody() {
        return fromBody;
    }

    private static double levelDistance(PositionView from, PositionView to) {
        double east = to.worldX() - from.worldX();
        double north = to.worldY() - from.worldY();
        return Math.sqrt(east * east + north * north);
    }
}
