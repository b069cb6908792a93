package ac.motion.cli.bench.work;

import ac.motion.api.profile.Profile;
import ac.motion.dat.GameFiles;
import java.util.Locale;
import java.util.function.Consumer;

/** A named piece of work: how its world is filled, and for how many ticks it settles and is then timed. */
public enum Workload {
    CROWD_100(16, 480, episode -> OpenCountry.crowd(episode, 100, true)),
    CROWD_1000(16, 96, episode -> OpenCountry.crowd(episode, 1000, true)),
    CROWD_10000(16, 16, episode -> OpenCountry.crowd(episode, 10_000, true)),
    DUNGEON(16, 480, episode -> BuiltPlaces.dungeon(episode, 1)),
    DUNGEON_SPARSE(16, 480, episode -> BuiltPlaces.dungeon(episode, 5)),
    TOWN(16, 480, episode -> BuiltPlaces.town(episode, false)),
    TOWN_MOVETO(16, 480, episode -> BuiltPlaces.town(episode, true)),
    MELEE(16, 160, OpenCountry::melee),
    IDLE(16, 64, episode -> OpenCountry.crowd(episode, 10_000, false)),
    MISSILES(4, 64, OpenCountry::missiles),
    ONE_SPOT_100(16, 64, episode -> OpenCountry.oneSpot(episode, 100)),
    ONE_SPOT_1000(16, 64, episode -> OpenCountry.oneSpot(episode, 1000)),
    CHURN(16, 4000, Churn::fill),

    /** Its ticks are frames. */
    CLIENT(DrawnRemotes.FRAME_RATE, 4 * DrawnRemotes.FRAME_RATE, DrawnRemotes::fill);

    private final int settlingTicks;
    private final int timedTicks;

    @SuppressWarnings("ImmutableEnumChecker") // None of them keeps any state.
    private final Consumer<Episode> fill;

    Workload(int settlingTicks, int timedTicks, Consumer<Episode> fill) {
        this.settlingTicks = settlingTicks;
        this.timedTicks = timedTicks;
        this.fill = fill;
    }

    /** A new world that has settled, and is ready to be timed. */
    public Episode begin(GameFiles files) {
        Episode episode = this == CLIENT
                ? new Episode(files, Profile.SMOOTH, DrawnRemotes.FRAME_RATE)
                : new Episode(files, Profile.RETAIL, Episode.SERVER_RATE);
        fill.accept(episode);
        episode.run(settlingTicks);
        return episode;
    }

    public int timedTicks() {
        return timedTicks;
    }

    /** Its name, such as {@code town-moveto}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
