package ac.motion.log.internal;

import ac.motion.api.entity.Finding;
import ac.motion.api.profile.Correction;
import ac.motion.api.profile.Locomotion;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code recording} line: how a recorded world was built. A {@code fixedStep} of 0 is the variable step. A world with a referee lists the findings that it refused. */
public record WorldLine(
        Profile profile,
        double fixedStep,
        MissingGeometry missingGeometry,
        boolean dropOutOfView,
        boolean dropBehindWalls,
        int maxEntities,
        boolean gameFiles,
        List<String> providers,
        @Nullable List<Finding.Kind> referee)
        implements LogLine {

    static WorldLine read(Fields in) {
        return new WorldLine(
                in.get("profile").object().readAll(WorldLine::readProfile),
                in.get("fixedStep", Value::seconds, 0.0),
                in.get(
                        "missingGeometry",
                        value -> value.constant(MissingGeometry.class),
                        MissingGeometry.FALLBACK_GROUND),
                in.get("dropOutOfView", Value::flag, false),
                in.get("dropBehindWalls", Value::flag, false),
                in.get("maxEntities").integer(),
                in.get("gameFiles", Value::flag, false),
                in.get("providers").list().stream().map(Value::text).toList(),
                in.get("referee", WorldLine::readRefused, Optional.<List<Finding.Kind>>empty())
                        .orElse(null));
    }

    private static Optional<List<Finding.Kind>> readRefused(Value kinds) {
        return Optional.of(kinds.list().stream()
                .map(kind -> kind.constant(Finding.Kind.class))
                .toList());
    }

    private static Profile readProfile(Fields in) {
        String name = in.get("name").text();
        Profile.Builder profile = Profile.builtIn().stream()
                .filter(builtIn -> builtIn.name().equals(name))
                .findFirst()
                .map(Profile::toBuilder)
                .orElseGet(() -> Profile.builder(name));
        in.read("locomotion", value -> value.constant(Locomotion.class), profile::locomotion);
        in.read("correction", value -> value.constant(Correction.class), profile::correction);
        in.read("maxQuantum", Value::real, profile::maxQuantum);
        in.read("wholeFrames", Value::flag, profile::wholeFrames);
        in.read("smoothingTime", Value::real, profile::smoothingTime);
        in.read("keepsJumps", Value::flag, profile::keepsJumps);
        in.read("hopsOnLanding", Value::flag, profile::hopsOnLanding);
        in.read("keepsRetailFaults", Value::flag, profile::keepsRetailFaults);
        in.read("learnsCoasting", Value::flag, profile::learnsCoasting);
        in.read("restTolerance", Value::real, profile::restTolerance);
        in.read("maxPredictSeconds", Value::real, profile::maxPredictSeconds);
        in.read("leashGrace", Value::real, profile::leashGrace);
        in.read("capsRunSkill", Value::flag, profile::capsRunSkill);
        return profile.build();
    }

    public void write(LineBuilder line) {
        line.line(0, out -> {
            out.text("type", "recording");
            out.object("profile", () -> writeProfile(out));
            if (fixedStep != 0) {
                out.seconds("fixedStep", fixedStep);
            }
            out.constant("missingGeometry", missingGeometry, MissingGeometry.FALLBACK_GROUND);
            out.flag("dropOutOfView", dropOutOfView, false);
            out.flag("dropBehindWalls", dropBehindWalls, false);
            out.whole("maxEntities", maxEntities);
            out.flag("gameFiles", gameFiles, false);
            out.texts("providers", providers);
            if (referee != null) {
                out.texts("referee", referee.stream().map(Finding.Kind::label).toList());
            }
        });
    }

    /** Leaves no setting out, so that a recording keeps its meaning if a built-in profile is tuned. */
    private void writeProfile(LineBuilder out) {
        out.text("name", profile.name());
        out.constant("locomotion", profile.locomotion());
        out.constant("correction", profile.correction());
        out.real("maxQuantum", profile.maxQuantum());
        out.flag("wholeFrames", profile.wholeFrames());
        out.real("smoothingTime", profile.smoothingTime());
        out.flag("keepsJumps", profile.keepsJumps());
        out.flag("hopsOnLanding", profile.hopsOnLanding());
        out.flag("keepsRetailFaults", profile.keepsRetailFaults());
        out.flag("learnsCoasting", profile.learnsCoasting());
        out.real("restTolerance", profile.restTolerance());
        out.real("maxPredictSeconds", profile.maxPredictSeconds());
        out.real("leashGrace", profile.leashGrace());
        out.flag("capsRunSkill", profile.capsRunSkill());
    }
}
