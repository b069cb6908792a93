package ac.motion.cli.score;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** How well creatures are shown on traffic whose true paths nobody knows. A figure with no samples is NaN. */
public final class TrafficScore {
    /** Whose samples they are. */
    public enum Row {
        /** Players. */
        PLAYER,
        /** Other creatures, from an order to move until their next movement. */
        ORDERED,
        /** Other creatures, the rest of the time. */
        OTHER
    }

    /** What is sampled. Distances are level, in metres. */
    public enum Measure {
        /** As a position arrives: the distance to it from where the body is shown. */
        MISS,
        /** The same for the heading, in degrees. */
        TURN,
        /** The distance from each of those positions to the one before. */
        PATH,
        /** A tick whose step is a spike, or half as fast again as the creature has ever been told to go. */
        POPS,
        /** A step on the ground, over half a second after the last gait. */
        SLIDE,
        /** The part of a step that is against the last gait. */
        BACK,
        /** For a stop that lasts: the seconds until the body last moves. */
        REST,
        /** How far it travels after that stop. */
        TRAVEL,
        /** How far it is, half a second after that stop, from where the server finally has it. */
        OFF,
        /** The same when the rest ends, or after three seconds. */
        END,
        /** The distance from where a player's own client reported it to be. */
        CLIENT
    }

    private static final double LATE_SECONDS = 0.45;

    private final Map<Row, Map<Measure, List<Double>>> samples = new EnumMap<>(Row.class);

    /** Starts with no samples. */
    public TrafficScore() {}

    /** All the samples of one sort. */
    public DoubleStream samples(Row row, Measure measure) {
        return listOf(row, measure).stream().mapToDouble(Double::doubleValue);
    }

    /** How many samples there are. */
    public int count(Row row, Measure measure) {
        return listOf(row, measure).size();
    }

    /** Their mean. */
    public double mean(Row row, Measure measure) {
        return samples(row, measure).average().orElse(Double.NaN);
    }

    /** The sample below which a share of them lie: 0.5 gives the median. */
    public double percentile(Row row, Measure measure, double share) {
        return samples(row, measure)
                .sorted()
                .skip((long) (share * count(row, measure)))
                .findFirst()
                .orElse(Double.NaN);
    }

    /** Their sum, for each 100 m of the path that the server's positions trace. */
    public double per100Metres(Row row, Measure measure) {
        return 100
                * samples(row, measure).sum()
                / Math.max(1, samples(row, Measure.PATH).sum());
    }

    /** The share of the stops after which the body still moved when it should long have been at rest. */
    public double shareOfLateStops(Row row) {
        return (double) samples(row, Measure.REST)
                        .filter(seconds -> seconds > LATE_SECONDS)
                        .count()
                / count(row, Measure.REST);
    }

    void add(Row row, Measure measure, double sample) {
        listOf(row, measure).add(sample);
    }

    private List<Double> listOf(Row row, Measure measure) {
        return samples.computeIfAbsent(row, unused -> new EnumMap<>(Measure.class))
                .computeIfAbsent(measure, unused -> new ArrayList<>());
    }
}
