package ac.motion.cli.demo;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.Key;
import ac.motion.api.event.MotionEvent;
import java.util.ArrayList;
import java.util.List;

/** One case of the matrix: who is there, and what is done to them when. Times are seconds. */
final class Script {
    /** The entity that is followed and scored. */
    static final int SUBJECT = 0x50000001;

    private record Cue(long millis, MotionEvent event) {}

    private final String name;
    private final String about;
    private final int seconds;
    private final List<Cue> cues = new ArrayList<>();
    private float exaggeration = 1;

    Script(String name, int seconds, String about) {
        this.name = name;
        this.seconds = seconds;
        this.about = about;
    }

    Script at(double time, MotionEvent event) {
        cues.add(new Cue(Math.round(time * 1000), event));
        return this;
    }

    /** Presses one of the subject's keys, and keeps it down. */
    Script press(double time, MotionCommand key) {
        return at(time, Key.builder(SUBJECT, Key.Kind.PRESS).command(key).build());
    }

    /** Keeps one of the subject's keys down between two times. */
    Script hold(double from, double to, MotionCommand key) {
        return press(from, key)
                .at(to, Key.builder(SUBJECT, Key.Kind.RELEASE).command(key).build());
    }

    /** Charges a jump from one time, and lets go at another. */
    Script jump(double from, double to) {
        return at(from, Key.builder(SUBJECT, Key.Kind.CHARGE_JUMP).build())
                .at(to, Key.builder(SUBJECT, Key.Kind.RELEASE_JUMP).build());
    }

    /** Has clients told that the subject goes so many times as fast as it really does. */
    Script exaggerated(float factor) {
        exaggeration = factor;
        return this;
    }

    float exaggeration() {
        return exaggeration;
    }

    String name() {
        return name;
    }

    String about() {
        return about;
    }

    int seconds() {
        return seconds;
    }

    /** The events after one time and up to another, in milliseconds. */
    List<MotionEvent> eventsBetween(int after, int upTo) {
        return cues.stream()
                .filter(cue -> cue.millis() > after && cue.millis() <= upTo)
                .map(Cue::event)
                .toList();
    }
}
