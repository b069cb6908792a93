package ac.motion.table.internal;

import ac.motion.api.asset.Animation;
import ac.motion.api.space.Frame;
import java.util.Arrays;

/**
 * What a sequence has lately played, from which a part's pose can be drawn for any moment of the last tick. It is made
 * when a pose is first asked for, and nothing in the simulation depends on it.
 *
 * <p>Between two frames the poses are blended. Where one animation cuts another short, the difference between their
 * poses is laid over the new one and fades. Unlike a cross-fade, that leaves the new animation its full pace, and
 * changes nothing where the two meet exactly.
 */
final class PoseHistory {
    private static final double FADE_SECONDS = 0.15;

    /** Enough for a fade and a tick, even if the rate changes in every tick. */
    private static final int STRETCHES = 8;

    /** A time in which one clip played at one rate, without looping. */
    private static final class Stretch {
        final Clip clip;
        double start;
        double firstFrame;

        /** The pose that follows the clip's highest frame. */
        Animation following;

        int followingFrame;

        Stretch(Clip any) {
            clip = new Clip(any.animation, any.low, any.high, any.rate);
            following = any.animation;
        }

        double frameAt(double time) {
            return Math.max(clip.low, Math.min(clip.high + 1, firstFrame + clip.rate * (time - start)));
        }
    }

    /** The newest first. */
    private final Stretch[] stretches = new Stretch[STRETCHES];

    private final Frame before = new Frame();
    private final Frame scratch = new Frame();
    private int size;
    private double clock;

    /** Starts with the clip that is playing, as if it had been playing all along. */
    PoseHistory(Clip clip, Clip next, double frame) {
        Arrays.setAll(stretches, unused -> new Stretch(clip));
        note(clip, next, frame, 0);
    }

    void pass(double seconds) {
        clock += seconds;
    }

    /** Notes that a clip has been playing from a frame since so many seconds ago. A cycle is its own next clip. */
    void note(Clip clip, Clip next, double frame, double secondsAgo) {
        double start = clock - secondsAgo;
        Stretch newest = stretches[0];
        // Played in reverse, a link has come from whatever is above its highest frame, and holds that frame instead.
        boolean leadsOn = clip.rate > 0 || clip.equals(next);
        Animation following = leadsOn ? next.animation : clip.animation;
        int followingFrame = !leadsOn ? clip.high : clip.rate > 0 ? (int) next.start() : clip.low;
        if (size > 0
                && newest.clip.playsAs(clip)
                && newest.following.equals(following)
                && newest.followingFrame == followingFrame
                && Math.abs(newest.frameAt(start) - frame) < 0.01) {
            return;
        }
        Stretch reused = stretches[STRETCHES - 1];
        System.arraycopy(stretches, 0, stretches, 1, STRETCHES - 1);
        stretches[0] = reused;
        size = Math.min(STRETCHES, size + 1);
        reused.clip.set(clip);
        reused.start = start;
        reused.firstFrame = frame;
        reused.following = following;
        reused.followingFrame = followingFrame;
    }

    /** Copies a part's pose of so many seconds ago, or returns false if the animation of that time has none. */
    boolean pose(int part, double secondsAgo, Frame dest) {
        double time = clock - secondsAgo;
        int index = 0;
        while (index < size - 1 && stretches[index].start > time) {
            index++;
        }
        return faded(index, part, time, dest);
    }

    private boolean faded(int index, int part, double time, Frame dest) {
        Stretch stretch = stretches[index];
        if (part >= stretch.clip.animation.partCount()) {
            return false;
        }
        double left = 1 - (time - stretch.start) / FADE_SECONDS;
        if (left <= 0 || index == size - 1 || !faded(index + 1, part, stretch.start, dest)) {
            blended(stretch, part, time, dest);
            return true;
        }
        Frame shown = before.setFrame(dest);
        Frame own = blended(stretch, part, stretch.start, dest);
        float weight = (float) (left * left);
        float x = weight * (shown.x() - own.x());
        float y = weight * (shown.y() - own.y());
        float z = weight * (shown.z() - own.z());
        Frame turn = shown.rotateInOwnAxes(own.qw(), -own.qx(), -own.qy(), -own.qz());
        mix(turn, scratch.setIdentity(), 1 - weight);
        blended(stretch, part, time, dest);
        turn.rotateInOwnAxes(dest.qw(), dest.qx(), dest.qy(), dest.qz());
        dest.translate(x, y, z).setRotation(turn);
        return true;
    }

    private Frame blended(Stretch stretch, int part, double time, Frame dest) {
        Clip clip = stretch.clip;
        double frame = stretch.frameAt(time);
        int whole = Math.min((int) frame, clip.high);
        clip.animation.partFrame(whole, part, dest);
        Animation above = whole < clip.high ? clip.animation : stretch.following;
        if (part < above.partCount()) {
            above.partFrame(whole < clip.high ? whole + 1 : stretch.followingFrame, part, scratch);
            mix(dest, scratch, (float) (frame - whole));
        }
        return dest;
    }

    /** Moves a frame a share of the way to another, turning it the shorter way. */
    private static void mix(Frame from, Frame to, float share) {
        boolean opposed = from.qw() * to.qw() + from.qx() * to.qx() + from.qy() * to.qy() + from.qz() * to.qz() < 0;
        double weight = opposed ? -share : share;
        double rest = 1 - share;
        from.translate(share * (to.x() - from.x()), share * (to.y() - from.y()), share * (to.z() - from.z()))
                .setRotation(
                        rest * from.qw() + weight * to.qw(),
                        rest * from.qx() + weight * to.qx(),
                        rest * from.qy() + weight * to.qy(),
                        rest * from.qz() + weight * to.qz());
    }
}
