package ac.motion.cli.replay;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.profile.Profile;
import ac.motion.api.spi.Provider;
import ac.motion.cli.io.TimedEvents;
import ac.motion.cli.play.Yard;
import ac.motion.cli.referee.Refereeing;
import ac.motion.dat.GameFiles;
import ac.motion.log.RecordedSettings;
import ac.motion.log.Replay;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that choose a replay's world and clock. Where one is not given, a recording's own setting stands. */
public final class WorldOptions {
    private static final double DEFAULT_RATE = 25;

    @Option(
            names = "--dat",
            paramLabel = "DIR",
            description =
                    "The folder of the game's DAT files. Default: none, so bodies move over a level fallback ground.")
    private @Nullable Path gameFolder;

    @Option(
            names = "--dat-2013",
            description = "The game's files are from 2005 to 2013, and have the older command numbers.")
    private boolean commands2013;

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            converter = ProfileName.class,
            description = "smooth (the default), retail, dead-reckon or snap.")
    private @Nullable Profile profile;

    @Option(
            names = "--rate",
            paramLabel = "HZ",
            converter = Rate.class,
            description = "Ticks a second; may be fractional. Default: 25, or a recording's own frames.")
    private @Nullable Double rate;

    @Option(
            names = "--without",
            paramLabel = "MODULE",
            split = ",",
            converter = ModuleName.class,
            description = "Leave modules out, such as table or interp.")
    private List<String> without = new ArrayList<>();

    @Option(names = "--all-ticks", description = "Run every tick of a silence of more than 15 minutes too.")
    private boolean allTicks;

    private @Nullable GameFiles gameFiles;

    /** The world of {@code acmotion play}, if the input was recorded there. */
    private @Nullable Yard yard;

    /** A builder of the world for this input. All of them share one handle on the game's files. */
    public WorldBuilder builder(TimedEvents input) {
        WorldBuilder builder = MotionWorld.builder();
        if (gameFolder != null) {
            gameFiles = gameFiles == null
                    ? GameFiles.builder().commands2013(commands2013).open(gameFolder)
                    : gameFiles;
            builder.with(gameFiles);
        } else if (input.settings().stream()
                .anyMatch(was -> was.providersMissingFrom(builder).contains(Yard.ID))) {
            yard = new Yard();
            builder.with(yard);
        }
        input.settings().ifPresent(settings -> settings.applyTo(builder));
        without.forEach(builder::without);
        return profile == null ? builder : builder.profile(profile);
    }

    /** A referee for this input, with the game's files if a builder has opened them. */
    Refereeing refereeing(TimedEvents input) {
        return new Refereeing(gameFiles, input.settings().orElse(null));
    }

    /** The geometry that a builder has been given. */
    @Nullable
    GeometrySource geometry() {
        return gameFiles != null ? gameFiles : yard;
    }

    /** The clock for this input. */
    public Replay replay(TimedEvents input) {
        Replay replay = followsFrames(input) ? Replay.asRecorded() : Replay.atRate(evenRate());
        return allTicks ? replay.playingAllSilences() : replay;
    }

    String describeClock(TimedEvents input) {
        return followsFrames(input)
                ? "as recorded"
                : "at " + BigDecimal.valueOf(evenRate()).stripTrailingZeros().toPlainString() + " Hz";
    }

    /** Tells what keeps a recording from replaying exactly, if the user did not ask for it. */
    void checkAgainstRecording(TimedEvents input, Consumer<String> warnings) {
        Optional<RecordedSettings> recorded = input.settings();
        if (recorded.isEmpty()) {
            return;
        }
        if (recorded.get().hadGameFiles() && gameFolder == null && yard == null) {
            warnings.accept("this was recorded with game files, so it replays exactly only with --dat");
        }
        List<String> missing = recorded.get()
                .providersMissingFrom(
                        yard == null
                                ? MotionWorld.builder()
                                : MotionWorld.builder().with(yard));
        if (!missing.isEmpty()) {
            warnings.accept("this was recorded with providers that are not here: " + String.join(", ", missing));
        }
    }

    /** The game's files, which no output may overwrite. */
    public List<Path> paths() throws IOException {
        if (gameFolder == null) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(gameFolder)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".dat"))
                    .toList();
        }
    }

    private boolean followsFrames(TimedEvents input) {
        return rate == null && input.settings().isPresent();
    }

    private double evenRate() {
        return rate == null ? DEFAULT_RATE : rate;
    }

    static final class ProfileName implements ITypeConverter<Profile> {
        @Override
        public Profile convert(String name) {
            return Profile.find(name)
                    .orElseThrow(() -> new TypeConversionException("'" + name + "' is not one of "
                            + Profile.builtIn().stream().map(Profile::name).collect(Collectors.joining(", "))));
        }
    }

    static final class Rate implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            double rate = text.matches("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?") ? Double.parseDouble(text) : 0;
            if (rate < Replay.MIN_RATE || rate > Replay.MAX_RATE) {
                throw new TypeConversionException("'" + text + "' is not a number from 0.001 to 10000");
            }
            return rate;
        }
    }

    /** One of our modules, present or not, or the id of any provider that is present. A misspelt name is an error. */
    static final class ModuleName implements ITypeConverter<String> {
        private static final List<String> OURS = List.of(
                "interp",
                "sticky",
                "constraint",
                "table",
                "net",
                "dat",
                "moveto",
                "nav",
                "collision",
                "log",
                "referee",
                "conformance",
                "bom");

        @Override
        public String convert(String text) {
            String name = text.strip();
            String module = name.toLowerCase(Locale.ROOT).replaceFirst("^ac\\.motion\\.", "");
            if (OURS.contains(module)) {
                return module;
            }
            if (MotionWorld.builder().providers().stream().map(Provider::id).noneMatch(name::equals)) {
                throw new TypeConversionException(
                        "'" + text + "' is neither a provider's id nor one of " + String.join(", ", OURS));
            }
            return name;
        }
    }
}
