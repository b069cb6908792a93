package ac.motion.cli.demo;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.entity.Entity;
import ac.motion.api.profile.Profile;
import ac.motion.cli.score.Score;
import ac.motion.cli.score.Tracks;
import ac.motion.cli.viewer.PageScene;
import ac.motion.cli.viewer.Run;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;

/** One case, played over one link: how well each profile followed its subject, and the scene that shows it. */
record Trial(Script script, Link.Quality quality, Score smooth, Score retail, PageScene scene) {
    /** The length of a tick, in milliseconds. */
    private static final int TICK = 40;

    /** How far behind the truth a perfect follower is. A message waits half a tick for its world, on average. */
    private static final double DELAY_SECONDS = (Link.DELAY + TICK / 2.0) / 1000;

    private static final double WARM_UP_SECONDS = 1;

    /** The truth moves as a retail client does, since that is what other players run. */
    static Trial play(Script script, Link.Quality quality, WorldBuilder worlds) {
        return play(script, quality, worlds, (truth, smooth) -> {});
    }

    /** The watcher is shown the world of the truth and the smooth one after each tick. */
    static Trial play(
            Script script, Link.Quality quality, WorldBuilder worlds, BiConsumer<MotionWorld, MotionWorld> watcher) {
        PageScene scene = new PageScene(script.name(), quality.title(), script.about() + " " + quality.describe());
        scene.focusOn(Script.SUBJECT);
        if (script.name().equals(Matrix.OPENING_CASE) && quality == Link.Quality.BAD) {
            scene.openFirst();
        }
        try (MotionWorld truthWorld = worlds.profile(Profile.RETAIL).build();
                MotionWorld smoothWorld = worlds.profile(Profile.SMOOTH).build();
                MotionWorld retailWorld = worlds.profile(Profile.RETAIL).build()) {
            Watched truth = new Watched(truthWorld, scene.recordTruth(truthWorld, DELAY_SECONDS), new Tracks());
            Watched smooth = new Watched(smoothWorld, scene.record(smoothWorld), new Tracks());
            Watched retail = new Watched(retailWorld, scene.record(retailWorld), new Tracks());
            Sender sender = new Sender(truthWorld, script, quality);
            Link link = new Link(quality, script.name().hashCode());
            for (int tick = 0; tick < script.seconds() * 1000 / TICK; tick++) {
                int now = tick * TICK;
                sender.play(now, script.eventsBetween(now - TICK, now), message -> link.send(now, message));
                link.deliver(now, message -> {
                    scene.heard(now / 1000.0, message);
                    smoothWorld.apply(message);
                    retailWorld.apply(message);
                });
                List.of(truth, smooth, retail).forEach(watched -> watched.advanceTo((now + TICK) / 1000.0));
                watcher.accept(truthWorld, smoothWorld);
            }
            return new Trial(script, quality, smooth.scoreAgainst(truth), retail.scoreAgainst(truth), scene);
        }
    }

    /** A world, its record for the page, and its subject's path for the score. */
    private record Watched(MotionWorld world, Run run, Tracks path) {
        void advanceTo(double time) {
            world.advanceTo(time);
            run.sample();
            Entity subject = world.entity(Script.SUBJECT);
            if (subject != null) {
                path.add(subject.id(), time, subject.position());
            }
        }

        Score scoreAgainst(Watched truth) {
            Score score = Score.of(truth.path, path, DELAY_SECONDS, WARM_UP_SECONDS);
            run.addFigure("position error", String.format(Locale.ROOT, "%.3f m", score.error()));
            run.addFigure("velocity error", String.format(Locale.ROOT, "%.2f m/s", score.velocityError()));
            run.addFigure("hitches", Integer.toString(score.hitches()));
            return score;
        }
    }
}
